package character

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/riskdie/talent"
	"alea/internal/yamldoc"
)

// gather fills the kit from the race, the talents and the background.
func (r *reading) gather() {
	if r.Race.Entry != nil {
		_, err := r.Race.Value.Birth()
		r.fault("race", err)
		r.holdNamed("race", r.Race.Value.Abilities)
	}
	r.holdNamed("abilities", r.Sheet.Abilities)
	for _, t := range r.Talents {
		r.hold("talents", ability.Hold(t.ID, t.Value.Ability(), t.Rank), t.Value.Single == 0)
		r.remindOf(t.ID, t.Value.Name, t.Value.Reminders)
	}
	r.holdBackground()

	r.Kit.Bind(r.Figure, func(string) bool { return false }) // no formula reads what play changes
	r.sources = map[talent.Knack]report.Terms{}
	for knack := range talent.KnackCount {
		if terms := r.Kit.Adds(knack.ID(), r.Figure); terms != nil {
			r.sources[knack] = terms
			r.Ranks[knack] = terms.Sum()
		}
	}
}

func (r *reading) hold(key string, held ability.Held, ranked bool) {
	if err := talent.Resolve(r.rules.pack, held.Ability, ranked); err != nil {
		r.fault(key, report.Owned.With(held.ID, err))
		return
	}
	r.Kit.Add(held)
}

func (r *reading) holdNamed(key string, names []string) {
	for _, name := range names {
		found, err := talent.Abilities.Find(r.rules.pack, name)
		r.faultIn(key, name, err)
		if err == nil {
			r.hold(key, ability.Hold(found.ID, &found.Value.Ability, 1), false)
			r.remindOf(found.ID, found.Value.Name, found.Value.Reminders)
		}
	}
}

// reminder is one of an ability's, with the names that the ability goes by.
type reminder struct {
	*talent.Reminder
	of    i18n.Text
	names ability.Wishes
}

func (r *reading) remindOf(id string, name pack.Name, all []talent.Reminder) {
	for i := range all {
		if slices.ContainsFunc(r.reminders, func(known reminder) bool { return known.Reminder == &all[i] }) {
			continue
		}
		one := reminder{Reminder: &all[i], of: name.Text(id)}
		for _, word := range append([]string{id, name.FR, name.EN}, name.Also...) {
			one.names.Add(word)
		}
		r.reminders = append(r.reminders, one)
	}
}

// holdBackground makes abilities of what the GM rules on, roll by roll (LSS,
// "Mesurer l'expérience", "Avoir un dé de plus", "Défaut").
func (r *reading) holdBackground() {
	hold := func(key, name string, effects ...ability.Effect) {
		for i := range effects {
			effects[i].When = yamldoc.Words{"used"}
		}
		held := talent.Field(r.rules.pack, name)
		held.Effects = effects
		r.hold(key, held, false)
	}
	for _, name := range r.Sheet.Specialties {
		hold("specialties", name, ability.Effect{Is: yamldoc.Words{string(talent.Specialty)}})
	}
	for _, name := range r.Sheet.Flaws {
		hold("flaws", name, ability.Effect{Is: yamldoc.Words{string(talent.Flaw)}})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Sheet.Expertise)) {
		level := ability.Amount(strconv.Itoa(r.Sheet.Expertise[name]))
		// A defender has no difficulty to lower, so the level adds to the defence.
		hold("expertise", name,
			ability.Effect{Sets: map[string]ability.Amount{string(talent.Expertise): level}},
			ability.Effect{On: yamldoc.Words{string(talent.Defence)}, Bonus: level})
	}
}
