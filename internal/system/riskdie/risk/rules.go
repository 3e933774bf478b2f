// Package risk holds the risk dice of LSS, and the pack's figures for them. Both
// characters and tests are written in its terms.
package risk

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Rules are the pack's numbers for tests.
type Rules struct {
	Test struct {
		DefaultDifficulty int    `yaml:"default_difficulty"`
		DefaultDie        Die    `yaml:"default_die"`
		LowestDifficulty  int    `yaml:"lowest_difficulty" min:"1"`
		Significant       int    `yaml:"significant" min:"1"`
		Softening         int    `yaml:"softening" min:"0"`
		Flaw              Mishap `yaml:"flaw"`
	} `yaml:"test"`
	Difficulties map[string]int `yaml:"difficulties"`
	Dice         map[Die]Row    `yaml:"dice"`
	Opportunity  struct {
		Points     int `yaml:"points" min:"0"`
		NextAction int `yaml:"next_action" min:"0"`
	} `yaml:"opportunity"`
	Advantage struct {
		Max         int `yaml:"max" min:"0"`
		StakesGain  int `yaml:"stakes_gain" min:"0"`
		BlunderLoss int `yaml:"blunder_loss" min:"0"`
		StreakCost  int `yaml:"streak_cost" min:"0"`
		StreakSteps int `yaml:"streak_steps" min:"0"`
	} `yaml:"advantage"`

	Sizes []Die // ascending
	scale args.Scale
}

// Row is what one die's lowest faces and top face bring.
type Row struct {
	Mishaps []Mishap `yaml:"mishaps"` // from face 1 up
	Boon    Boon     `yaml:"boon"`
}

var (
	dcHelp = i18n.Text{
		EN: "the difficulty, as a number or a name",
		FR: "la difficulté, en nombre ou par son nom",
	}

	badRange = i18n.Text{
		EN: "%q is not a range of the pack's dice, such as d6..d10",
		FR: "« %s » n'est pas une plage de dés du pack, comme d6..d10",
	}
	unlistedDie = i18n.Text{
		EN: "%s is not among the pack's dice; add it under dice",
		FR: "%s ne fait pas partie des dés du pack ; ajoutez-le sous dice",
	}
	extraMishaps = i18n.Text{
		EN: "more mishaps than a %s has faces; remove some",
		FR: "plus d'échecs que de faces sur un %s ; retirez-en",
	}
)

// Complete checks the dice, and names the difficulties.
func (r *Rules) Complete(p *pack.Pack) error {
	r.Sizes = slices.Sorted(maps.Keys(r.Dice))
	r.scale = args.NewScale(r.Difficulties, p)
	if !slices.Contains(r.Sizes, r.Test.DefaultDie) {
		return p.Fault("test.default_die", unlistedDie.With(r.Test.DefaultDie))
	}
	for _, die := range r.Sizes {
		if len(r.Dice[die].Mishaps) > int(die) {
			return p.Fault("dice."+die.String()+".mishaps", extraMishaps.With(die))
		}
	}
	return nil
}

// Say returns a difficulty with its name.
func (r *Rules) Say(difficulty int) i18n.Phrase { return r.scale.Say(difficulty) }

// DCFlag declares --dc, whose default is what difficulty holds.
func (r *Rules) DCFlag(difficulty *int) args.Flag {
	return r.scale.Flag("dc", difficulty, dcHelp).Short('d')
}

// DieFlag declares a flag that names a risk die, or none.
func (r *Rules) DieFlag(name string, die *Die, help i18n.Text) args.Flag {
	var choices []args.Choice[Die]
	for _, size := range r.Sizes {
		choices = append(choices, args.Choice[Die]{Value: size, Name: report.Literal(size.String()).Name})
	}
	choices = append(choices, args.Choice[Die]{Value: NoDie, Name: i18n.Text{EN: "none", FR: "aucun"}})
	return args.OneOf(name, "DIE", die, choices, help)
}

// DieRange reads the dice that an NPC is held to (LSS, "Limite dans le choix
// du dé").
func (r *Rules) DieRange(text string) ([]Die, error) {
	from, to, ranged := strings.Cut(strings.NewReplacer("-", "..", "–", "..").Replace(text), "..") // the book writes D6-D8
	if !ranged {
		to = from
	}
	index := func(name string) int {
		return slices.IndexFunc(r.Sizes, func(die Die) bool { return i18n.Same(die.String(), name) })
	}
	first, last := index(from), index(to)
	if first < 0 || last < first {
		return nil, badRange.With(text)
	}
	return r.Sizes[first : last+1], nil
}
