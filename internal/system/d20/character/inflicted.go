package character

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/d20/condition"
)

// StateRank returns what a state's effects read as @rank. For one that the GM gave by hand, that is
// the rank of the bearer's ability of the same name, or else 1.
func (a *Actor) StateRank(id string) int {
	switch n := a.States.Get(stateRank + sheet.Key(id)); {
	case n < 0:
		return n + 1
	case n > 0:
		return n
	}
	if i := slices.IndexFunc(a.Kit.All, func(h ability.Held) bool { return h.ID == id }); i >= 0 {
		return a.Kit.All[i].Level
	}
	return 1
}

// SetStateRank records it, for a state that the character is in.
func (b *Body) SetStateRank(id string, rank int) {
	if rank <= 0 {
		rank--
	}
	if b.Has(id) {
		b.States = b.States.With(stateRank+sheet.Key(id), rank)
	}
}

// Ranked reports whether a state's effects read its rank.
func (a *Actor) Ranked(state condition.Item) bool {
	return hasEffects(state) && a.basics.stateKit(state).ranked
}

// Escape is a test that ends a state.
type Escape struct {
	State  condition.Item
	Skills []Skill // the best of them
	DC     int
}

// SetEscape records one, for a state that the character is in.
func (b *Body) SetEscape(e Escape) {
	bits := 0
	for _, skill := range e.Skills {
		bits |= 1 << skill
	}
	id := sheet.Key(e.State.ID)
	if b.Has(e.State.ID) {
		b.States = b.States.With(escapeStats+id, bits).With(escapeDC+id, e.DC)
	}
}

// Escapes returns the tests that the character makes as its turn starts.
func (a *Actor) Escapes() (all []Escape) {
	for id := range a.recorded {
		bits := a.States.Get(escapeStats + sheet.Key(id))
		state, known := a.basics.state(id)
		if bits == 0 || !known || a.Down() {
			continue
		}
		e := Escape{State: state, DC: a.States.Get(escapeDC + sheet.Key(id))}
		for skill := range Skill(len(skillTags)) {
			if bits&(1<<skill) != 0 {
				e.Skills = append(e.Skills, skill)
			}
		}
		all = append(all, e)
	}
	return all
}

// Standing returns the tags of what the character now is: its marks and its states.
func (a *Actor) Standing() []ability.Tag {
	tags := a.tagged(&noRoll, nil, a.Conditions(), nil)
	for _, mark := range a.Marks {
		tags = append(tags, ability.Tag(mark))
	}
	return tags
}

// WearDown takes from a state's rank, and ends the state once none is left.
func (a *Actor) WearDown(id string, by int) {
	if left := a.StateRank(id) - by; left > 0 {
		a.SetStateRank(id, left)
	} else {
		a.Lift(id)
	}
}

var notInState = i18n.Text{EN: "%s needs: %s", FR: "%s demande : %s"}

// Unable says what keeps the character from using an ability in a kind of roll, or is nil.
func (a *Actor) Unable(h *ability.Held, tags ...ability.Tag) i18n.Phrase {
	conditions := a.Conditions()
	if h.Needs != nil && !slices.ContainsFunc(h.Needs, conditions.Has) {
		return notInState.With(h.Name, strings.Join(h.Needs, " / "))
	}
	if h.Limited {
		if why := conditions.Find(func(c *condition.Condition) bool { return c.OneAction }); why != nil {
			return why
		}
		if a.Further {
			return noLimitedAction
		}
		tags = append(slices.Clip(tags), Limited)
	}
	for _, e := range a.Mods(Query{Tags: tags, Reads: ability.Declared}).Counted {
		if e.Marks(Barred) {
			return e.Source()
		}
	}
	return nil
}

var noLimitedAction = i18n.Text{
	EN: "extra action, which cannot be a limited one",
	FR: "action supplémentaire, qui ne peut pas être limitée",
}
