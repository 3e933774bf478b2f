package pulp

import (
	"strconv"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
)

// What the rules read of a sheet, by the pack's ids.
const (
	recovery character.Reserve = "pr"
	mana     character.Reserve = "mana"

	justAScratch character.AbilityID = "juste-une-egratignure"
	lastStand    character.AbilityID = "baroud-d-honneur"

	// The pack's conditions.
	inLastStand = "baroud"
	cornered    = "inutile-de-resister"
)

// The words that its abilities use.
const (
	minor                 = character.Minor
	holdsOn  ability.Mark = "holds-on"
	neverDry ability.Mark = "never-dry"
)

func characters(p *pack.Pack) character.Genre {
	return character.Genre{
		Marks: []ability.Mark{minor, holdsOn, neverDry}, Judge: genre.Judge(p, (*Rules).judge),
		Figures: map[string]func(*character.Actor) int{"jinx-gain": func(*character.Actor) int {
			r, err := action.Load[Rules](p)
			if err != nil {
				return 0 // any of the genre's actions reports the fault
			}
			return r.Pulp.Jinx.Gain
		}},
	}
}

func isMinor(a *character.Actor) bool { return a.Is(minor) }

// outFor writes a time out of action as game set takes it.
func (r *Rules) outFor(span clock.Span) string {
	if span.Value <= 0 {
		return ""
	}
	suffixes := [...]string{clock.Rounds: "", clock.Minutes: "min", clock.Hours: "h", clock.Days: "d"}
	return r.Pulp.Senseless + ":" + strconv.Itoa(span.Value) + suffixes[span.Unit]
}
