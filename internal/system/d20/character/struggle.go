package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/condition"
)

// breakFree is the power by which anyone tries to end a state that allows it.
const breakFree = "se-degager"

var breakFreeName = pack.Name{FR: "se dégager", EN: "break free"}

// struggle returns that power for a state. A success also ends the others that it lists.
func struggle(c *condition.Condition, lifted []string) *ability.Ability {
	power := &ability.Power{Aims: ability.AtSelf, Roll: c.BreakFree, Does: []ability.Deed{{OnBearer: true, Lift: lifted}}}
	for _, deed := range c.BreakFails {
		deed.OnBearer = true
		power.Fails = append(power.Fails, deed)
	}
	if c.BreakFree.Against != "" {
		power.Aims = ability.AtFoe
	}
	return &ability.Ability{Name: breakFreeName, Power: power}
}

// Struggles returns a power for each state that the character can try to break free from. Each
// also answers to the state's id, and ends all that the state's holder keeps the character in.
func (a *Actor) Struggles() []*ability.Held {
	var kit ability.Kit
	for _, c := range a.Conditions() {
		if c.Value.BreakFree == nil || !a.Has(c.ID) {
			continue
		}
		others := slices.DeleteFunc(a.HeldBy(a.Holder(c.ID)), func(id string) bool { return id == c.ID })
		power := struggle(c.Value, append([]string{c.ID}, others...))
		power.Name.Also = []string{c.ID}
		kit.Add(ability.Hold(breakFree, power, 1))
	}
	return kit.Powers()
}

// IsStruggle reports whether a name is one of that power's.
func IsStruggle(name string) bool {
	return slices.Contains(spellings(breakFree, breakFreeName), i18n.Fold(name))
}

// Captor returns the id of the character whom a power breaks free from, or "".
func (a *Actor) Captor(power *ability.Held) string {
	if power.ID != breakFree || power.Power == nil || len(power.Power.Does) == 0 || power.Power.Does[0].Lift == nil {
		return ""
	}
	return a.Holder(power.Power.Does[0].Lift[0])
}

// Powers returns those of the character's abilities, and then its struggles.
func (a *Actor) Powers() []*ability.Held { return append(a.Kit.Powers(), a.Struggles()...) }

func vetStruggle(c *condition.Condition, terms *ability.Terms) []error {
	if c.BreakFree == nil {
		return nil
	}
	return struggle(c, []string{}).Faults(terms)
}
