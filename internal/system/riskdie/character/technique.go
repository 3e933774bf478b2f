package character

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Technique is one that a character has learnt, at one rank (LSS, "Techniques").
type Technique struct {
	Rank       int           `yaml:"rank" also:"rang" min:"0"`
	Path       *trait.Path   `yaml:"path,omitempty" also:"voie"` // none for a generic one
	Spell      bool          `yaml:"spell,omitempty" also:"sort"`
	Epic       bool          `yaml:"epic,omitempty" also:"epique"`
	Effect     talent.Effect `yaml:"effect,omitempty" also:"effet"`
	Stat       string        `yaml:"stat,omitempty" also:"carac"`
	Pays       *gauge.Kind   `yaml:"pays,omitempty" also:"jauge"`
	Subjective int           `yaml:"subjective,omitempty" also:"subjectif" min:"0"`
	Physical   bool          `yaml:"physical,omitempty" also:"physique"`
	On         string        `yaml:"on,omitempty" also:"sur"`

	// Each is a level or its name.
	Range    string `yaml:"range,omitempty" also:"portee"`
	Area     string `yaml:"area,omitempty" also:"zone"`
	Duration string `yaml:"duration,omitempty" also:"duree"`

	aim    Aim
	extent Extent
}

// Extent is how far a working is stretched, as levels (LSS, "Étendre un sort").
type Extent struct{ Range, Area, Duration int }

var noSuchLevel = i18n.Text{
	EN: "there is no level %d; use 0 to %d, or a name",
	FR: "le niveau %d n'existe pas ; donnez 0 à %d, ou un nom",
}

// LevelFlag declares one side of an extent.
func LevelFlag(p *pack.Pack, name string, levels map[string]int, level *int, help i18n.Text) args.Flag {
	scale := args.NewScale(levels, p)
	highest := 0
	for _, step := range scale {
		highest = max(highest, step.Value)
	}
	flag := scale.Flag(name, level, help)
	set := flag.Set
	flag.Set = func(text string) error {
		if err := set(text); err != nil {
			return err
		}
		return args.If(*level < 0 || *level > highest, noSuchLevel.With(*level, highest))
	}
	return flag
}

var (
	aSpell = i18n.Text{EN: "spell", FR: "sort"}
	isEpic = i18n.Text{EN: "epic", FR: "épique"}
	atRank = i18n.Text{EN: "rank %d", FR: "rang %d"}

	spellOrEpic = i18n.Text{
		EN: "an epic technique is no spell; keep one of the two",
		FR: "une technique épique n'est pas un sort ; ne gardez que l'un des deux",
	}
	fixedGauge = i18n.Text{
		EN: "a spell costs PE, and an epic technique power; remove pays",
		FR: "un sort coûte des PE, et une technique épique de la puissance ; retirez jauge",
	}
	personal = i18n.Text{
		EN: "only a spell or an epic technique has a range, an area or a duration; remove them",
		FR: "seul un sort ou une technique épique a une portée, une zone ou une durée ; retirez-les",
	}
	overRank = i18n.Text{
		EN: "subjective is a part of the rank; count it there too",
		FR: "subjectif est une part du rang ; comptez-le aussi dans celui-ci",
	}
)

// resolve reads the names in a technique of that character's.
func (t *Technique) resolve(p *Profile) (err error) {
	if err := t.check(); err != nil {
		return err
	}
	if t.aim, err = p.Aim(t.Effect, t.On); err != nil {
		return report.Owned.With("on", err)
	}
	for _, side := range []struct {
		key, text string
		levels    map[string]int
		level     *int
	}{
		{"range", t.Range, p.rules.Ranges, &t.extent.Range},
		{"area", t.Area, p.rules.Areas, &t.extent.Area},
		{"duration", t.Duration, p.rules.Durations, &t.extent.Duration},
	} {
		if side.text == "" {
			continue
		}
		if err := LevelFlag(p.rules.pack, side.key, side.levels, side.level, i18n.Text{}).Set(side.text); err != nil {
			return report.Owned.With(side.key, err)
		}
	}
	return args.If(t.ordinary() && t.extent != Extent{}, personal.With())
}

// Extent returns the range, area and duration that the sheet gives.
func (t *Technique) Extent() Extent { return t.extent }

// Kind returns the effect as talents see it.
func (t *Technique) Kind() talent.Effect { return kindOf(t.Effect, t.aim) }

// Counters reports whether the technique can serve as a counterspell.
func (t *Technique) Counters() bool { return t.Spell && t.Effect == talent.Cancel }

func (t *Technique) ordinary() bool { return !t.Spell && !t.Epic }

func (t *Technique) check() error {
	_, err := trait.ParsePair(t.Stat)
	switch {
	case err != nil:
		return args.Refused("stat", err)
	case t.Spell && t.Epic:
		return spellOrEpic.With()
	case t.Pays != nil && (t.Spell || t.Epic):
		return fixedGauge.With()
	}
	return args.If(t.Subjective > t.Rank, overRank.With())
}

// Pair returns what the technique tests, if the sheet says.
func (t *Technique) Pair() trait.Pair {
	pair, _ := trait.ParsePair(t.Stat) // the sheet has been checked
	return pair
}

// Action returns the action that uses the technique.
func (t *Technique) Action() talent.Action {
	if t.Spell {
		return talent.Spell
	}
	return talent.Technique
}

// Summary describes the technique in a few words.
func (t *Technique) Summary() i18n.Phrase {
	parts := slices.Concat(i18n.If(t.Spell, aSpell), i18n.If(t.Epic, isEpic), []i18n.Phrase{atRank.With(t.Rank)})
	if t.Path != nil {
		parts = append(parts, i18n.Raw(t.Path.String()))
	}
	return i18n.Join(", ", append(parts, i18n.If(t.Stat != "", i18n.Raw(strings.ToUpper(t.Stat)))...)...)
}
