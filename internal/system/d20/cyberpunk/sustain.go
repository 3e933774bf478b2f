package cyberpunk

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

// A caster regains no mana while a spell lasts (COC p. 284).
const (
	// ownSpell comes before the id of a condition that its bearer's own spell gave.
	ownSpell sheet.Key = "own_spell."
	// onAnother is the caster's condition for as long as a spell was cast on someone else.
	onAnother = "sort-maintenu"
	// openEnded is the same for a spell with no set time.
	openEnded = "sort-sans-duree"
)

// sustain records the conditions and the creatures that a spell has just given.
func (r *Rules) sustain(after *people.After) {
	pair, caster := after.Pair(), after.Actor
	for _, state := range r.spellStates(pair.Actor.Called()) {
		for _, who := range pair.People() {
			switch left := after.Of(who).TimeLeft(state); {
			case left == 0 || left == who.TimeLeft(state):
			case who.ID == caster.ID:
				caster.Counts = caster.Counts.With(ownSpell+sheet.Key(state), 1)
			default:
				sustainOn(after, left)
			}
		}
	}
	if slices.ContainsFunc(pair.Actor.Called(), isSpell) {
		sustainOn(after, character.SummonedFor(after.Recorded))
	}
}

func isSpell(h *ability.Held) bool { return h.Power != nil && h.Power.Spell }

// sustainOn has the caster keep up a spell on someone else.
func sustainOn(after *people.After, time character.Lasting) {
	if time < 0 {
		after.Inflict(after.Actor, openEnded, character.Endless)
	} else {
		after.Inflict(after.Actor, onAnother, time)
	}
}

// forgetSpells drops the marks of those that are over, and reports whether any still lasts.
func forgetSpells(b *character.Body) (lasts bool) {
	for key := range b.Counts.All {
		state, isOwn := strings.CutPrefix(string(key), string(ownSpell))
		switch {
		case !isOwn:
		case b.Has(state):
			lasts = true
		default:
			b.Counts = b.Counts.With(key, 0)
		}
	}
	return lasts
}

// sustaining is 1 while one of a caster's spells lasts.
func sustaining(a *character.Actor) int {
	body := a.Body
	return report.BoolOf(forgetSpells(&body) || a.Has(onAnother) || a.Has(openEnded)).Int
}

// spellStates lists the conditions that last as long as one of some spells.
func (r *Rules) spellStates(called []*ability.Held) (states []string) {
	for _, h := range called {
		if !isSpell(h) {
			continue
		}
		for _, deed := range h.Power.Does {
			for _, given := range deed.Inflict {
				states = append(states, given.State)
			}
		}
	}
	return slices.DeleteFunc(states, func(id string) bool { return slices.Contains(r.Sustained.But, id) })
}
