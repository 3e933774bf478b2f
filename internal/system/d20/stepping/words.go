// Package stepping has COC's own rules carry out the steps of a pack's rolls.
package stepping

import (
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/steps"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

// Offer is the extension that lets a pack's rolls use them.
func Offer() action.Extension {
	return action.Extend(func(p *pack.Pack) (generic.System, error) { return system{p}, nil })
}

type system struct{ pack *pack.Pack }

// characters reads their rules only for a roll that names something of theirs. A fault in
// those rules is reported by their own module.
func (s system) characters() (*character.Rules, bool) {
	rules, err := action.Load[character.Rules](s.pack)
	return rules, err == nil
}

// The counters that are no reserve.
const (
	hitPoints = "hp"
	luck      = "luck"
)

// cardFigures are those that a formula of an ability does not read, and a card gives.
var cardFigures = []string{"hp-max", "luck-max", "def", "init", "melee", "ranged", "magic", "temporary", "fatigue"}

func (s system) Figure(name string) bool {
	rules, ok := s.characters()
	return ok && (slices.Contains(cardFigures, name) || rules.Knows(name))
}

func (s system) Figures() []string {
	names := slices.Concat(cardFigures, s.counters(), []string{"level"})
	for stat := range character.Stats {
		name := i18n.Fold(stat.String())
		names = append(names, name, name+"-score")
	}
	return names
}

func (s system) counters() []string {
	rules, ok := s.characters()
	if !ok {
		return nil
	}
	return append([]string{hitPoints, luck}, slices.Sorted(maps.Keys(rules.Reserves))...)
}

func (s system) Counter(name string) (steps.Thing, error) {
	for _, id := range s.counters() {
		title := s.pack.Names[id].Text(id)
		switch id {
		case hitPoints:
			title = i18n.Text{EN: "HP", FR: "PV"}
		case luck:
			rules, _ := s.characters() // they gave the counters
			title = s.pack.Names[rules.LuckPoints.Name].Text(rules.LuckPoints.Name)
		}
		if i18n.Same(name, id) || i18n.Same(name, title.EN) || i18n.Same(name, title.FR) {
			return steps.Thing{ID: id, Name: title}, nil
		}
	}
	if weapon, found := s.gearCounter(name); found {
		return weapon, nil
	}
	return steps.Thing{}, steps.NoCounter(name, s.counters())
}

func (s system) State(name string) (steps.Thing, error) {
	state, err := condition.List.Find(s.pack, name)
	if err != nil {
		return steps.Thing{}, err
	}
	return steps.Thing{ID: state.ID, Name: state.Name}, nil
}

func (system) CheckStat(name string, save bool) error {
	if save {
		return new(character.Stat).UnmarshalText([]byte(name))
	}
	_, err := character.ParseSkill(name)
	return err
}

func (system) Unit(name string) (unit int, err error) {
	if name == "" {
		return int(clock.Rounds), nil
	}
	err = report.ParseWord(clock.Units, name, &unit)
	return unit, err
}

func (s system) Time(key string) (i18n.Text, bool) {
	var time clock.Duration
	rule := s.pack.Rule(key)
	if rule == nil || rule.Kind != yamldoc.Map || yamldoc.Decode(yamldoc.Decoder{}, rule, &time) != nil {
		return i18n.Text{}, false
	}
	return i18n.Text{EN: time.In(i18n.EN), FR: time.In(i18n.FR)}, true
}
