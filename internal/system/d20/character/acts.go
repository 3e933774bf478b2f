package character

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/gear"
)

// AgainstDEF is what a power's roll may have to reach, in place of the target's own roll.
const AgainstDEF = "def"

var (
	notGained = i18n.Text{
		EN: "%q cannot be gained or lost; use hp, luck or a reserve",
		FR: "« %s » ne se gagne ni ne se perd ; utilisez hp, luck ou une réserve",
	}
	notAScore = i18n.Text{
		EN: "versus: %q is no score; write one such as dex-score",
		FR: "versus : « %s » n'est pas une valeur ; écrivez par exemple dex-score",
	}
	oneRival = i18n.Text{
		EN: "an opposed roll has one target; give the deed a save with against instead",
		FR: "un jet opposé n'a qu'une cible ; donnez plutôt à l'acte un save avec against",
	}
)

// acts checks the names in deeds and powers, and spells them as ids.
type acts struct{ *Rules }

func (r acts) Deed(d *ability.Deed) error {
	var faults []error
	spell := func(name *string, find func(string) (string, error)) {
		id, err := find(*name)
		*name, faults = cmp.Or(id, *name), append(faults, err)
	}
	if d.Type != "" {
		spell(&d.Type, r.typeID)
	}
	for i := range d.Inflict {
		spell(&d.Inflict[i].State, r.stateID)
		if until := d.Inflict[i].Until; until != "" {
			faults = append(faults, new(clock.Until).UnmarshalText([]byte(until)))
		}
		faults = append(faults, checkUnit(d.Inflict[i].Unit))
		if ends := d.Inflict[i].Ends; ends != nil {
			faults = append(faults, checkSkills(ends.Stat))
		}
	}
	if d.Summon != nil {
		faults = append(faults, checkUnit(d.Summon.Unit), r.checkSummons(d.Summon))
	}
	for i := range d.Lift {
		spell(&d.Lift[i], r.stateID)
	}
	for i := range d.Wears {
		spell(&d.Wears[i], r.stateID)
	}
	if s := d.Save; s != nil {
		faults = append(faults, checkSkills(s.Stat), checkSkill(s.Against))
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(d.Gain)), slices.Sorted(maps.Keys(d.Lose))) {
		faults = append(faults, args.If(!r.spendable(i18n.Fold(name)), notGained.With(name)))
	}
	return cmp.Or(faults...)
}

func (r acts) Attempt(a *ability.Attempt, aim ability.Aim) error {
	if _, err := ParseSkill(a.With); err != nil {
		return err
	}
	if _, isScore := ScoreNamed(a.Against); isScore || i18n.Same(a.Against, AgainstDEF) {
		return nil
	}
	return cmp.Or(checkSkill(a.Against), args.If(a.Against != "" && aim.Several(), oneRival.With()))
}

func (r acts) Strikes(e *ability.Effect) (err error) {
	if e.Type != "" {
		if e.Type, err = r.typeID(e.Type); err != nil {
			return err
		}
	}
	if _, isScore := ScoreNamed(e.Versus); e.Versus != "" && !isScore {
		return notAScore.With(e.Versus)
	}
	if e.Parry == nil {
		return nil
	}
	_, err = ParseSkill(e.Parry.With)
	return err
}

// ScoreNamed returns the target's characteristic whose score a roll must reach, as in int-score.
func ScoreNamed(text string) (stat Stat, isScore bool) {
	name, isScore := strings.CutSuffix(i18n.Fold(text), "-score")
	stat, found := statNamed(name)
	return stat, isScore && found
}

// Skills reads names that have been checked.
func Skills(names []string) (all []Skill) {
	for _, name := range names {
		skill, _ := ParseSkill(name)
		all = append(all, skill)
	}
	return all
}

func checkSkills(names []string) error {
	for _, name := range names {
		if _, err := ParseSkill(name); err != nil {
			return err
		}
	}
	return args.If(len(names) == 0, new(Stat).UnmarshalText(nil))
}

func checkUnit(name string) error {
	return args.If(name != "", new(clock.Unit).UnmarshalText([]byte(name)))
}

func checkSkill(name string) error {
	_, err := ParseSkill(name)
	return args.If(name != "", err)
}

func (r *Rules) typeID(name string) (string, error) {
	kind, err := gear.Types.Find(r.pack, name)
	if err != nil {
		return "", err
	}
	return kind.ID, nil
}

// Receive adds to hit points, luck or a reserve, as far as it goes, and returns by how much.
func (a *Actor) Receive(figure string, n int) (moved int) {
	figure = i18n.Fold(figure)
	before := a.Figure(figure)
	switch figure {
	case "hp":
		a.Regain(n)
		a.Lose(-n)
	case "luck":
		a.Luck = max(0, min(a.Luck+n, max(a.Luck, a.LuckMax)))
	default:
		a.Keep(Reserve(figure), before+n)
	}
	return a.Figure(figure) - before
}

// Fires reports whether a trigger can be paid for, and if so takes its price. One that
// --use called on is already paid.
func (a *Actor) Fires(e *ability.Bound) bool {
	if e.When != nil {
		return true
	}
	paid := *a
	if e.By.Pay(a.Name, &paid, &paid.Counts) != nil {
		return false
	}
	a.Body = paid.Body
	return true
}
