// Package test holds COC's tests: plain, opposed, and in series.
package test

import (
	"strconv"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
)

// Rules are the pack's numbers for tests.
type Rules struct {
	Scores struct {
		Average        int `yaml:"average"`
		Step           int `yaml:"step" min:"1"`
		LowestModifier int `yaml:"lowest_modifier"`
	} `yaml:"scores"`
	Test struct {
		Die               int  `yaml:"die" min:"1"`
		WeakenedDie       int  `yaml:"weakened_die" min:"1"`
		NaturalSuccess    int  `yaml:"natural_success" min:"1"`
		NaturalFailure    int  `yaml:"natural_failure" min:"0"`
		CriticalMargin    int  `yaml:"critical_margin" min:"0"`
		D12Reroll         bool `yaml:"d12_reroll"`
		DefaultDifficulty int  `yaml:"default_difficulty"`
	} `yaml:"test"`
	Difficulties map[string]int `yaml:"difficulties"`
	Help         struct {
		Difficulty    int `yaml:"difficulty"`
		Bonus         int `yaml:"bonus"`
		CriticalBonus int `yaml:"critical_bonus"`
	} `yaml:"help"`
	Series struct {
		Wins int `yaml:"wins" min:"1" max:"10"`
	} `yaml:"series"`
	Take map[int]Take `yaml:"take"`
	Luck struct {
		Enabled bool `yaml:"enabled"`
		Bonus   int  `yaml:"bonus" min:"0"`
	} `yaml:"luck"`

	scale action.Scale
}

// Take is the time that it costs to take a face instead of rolling.
type Take struct {
	Time     notation.Written `yaml:"time"`
	Unit     Unit             `yaml:"unit"`
	FastUnit Unit             `yaml:"fast_unit"`
}

// Unit is a unit of game time.
type Unit int

var units = []action.Word{
	{ID: "rounds", Name: i18n.Text{EN: "rounds", FR: "tours"}},
	{ID: "minutes", Name: i18n.Text{EN: "minutes", FR: "minutes"}},
	{ID: "hours", Name: i18n.Text{EN: "hours", FR: "heures"}},
}

// UnmarshalText reads a unit from a pack.
func (u *Unit) UnmarshalText(text []byte) error { return action.ParseWord(units, string(text), u) }

var (
	naturalsOverlap = i18n.Text{EN: "must be above natural_failure (%d)", FR: "doit dépasser natural_failure (%d)"}
	takeOffDie      = i18n.Text{EN: "a face to take is 1 or more", FR: "un résultat à prendre vaut 1 ou plus"}
)

// Module declares the tests.
func Module() action.Module {
	return action.NewModule("test", func(r *Rules, p *pack.Pack) ([]action.Action, error) {
		if r.Test.NaturalSuccess <= r.Test.NaturalFailure {
			return nil, p.Fault("test.natural_success", naturalsOverlap.With(r.Test.NaturalFailure))
		}
		for face := range r.Take {
			if face < 1 {
				return nil, p.Fault("take."+strconv.Itoa(face), takeOffDie)
			}
		}
		r.scale = action.NewScale(r.Difficulties, p)
		return []action.Action{r.testAction(), r.opposedAction(), r.seriesAction()}, nil
	})
}
