package stepping

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/sheet"
	"alea/internal/steps"
	"alea/internal/system/d20/gear"
)

// inGear comes before a weapon's id, for the counter of how many a character's gear holds.
const inGear = "gear."

// carried is a lot that a step has changed.
type carried struct {
	sheet.Lot
	who     steps.Who
	counter string
}

func (s system) gearCounter(name string) (steps.Thing, bool) {
	weapon, unknown := gear.Weapons.Find(s.pack, name)
	if unknown != nil {
		return steps.Thing{}, false
	}
	return steps.Thing{ID: inGear + weapon.ID, Name: weapon.Name}, true
}

func isGear(counter string) bool { return strings.HasPrefix(counter, inGear) }

func (p *play) recordOf(who steps.Who) sheet.Record { return p.pair.Game.Party.Of(p.people[who].ID) }

// lot returns it as the steps have left it, for someone who has a sheet.
func (p *play) lot(who steps.Who, counter string) *carried {
	at := slices.IndexFunc(p.lots, func(c *carried) bool { return c.counter == counter && p.people[c.who] == p.people[who] })
	if at >= 0 {
		return p.lots[at]
	}
	weapon, _ := gear.Weapons.Find(p.tests.Pack, strings.TrimPrefix(counter, inGear)) // it was found as the pack loaded
	names := append([]string{weapon.Name.FR, weapon.Name.EN, weapon.ID}, weapon.Value.Name.Also...)
	lot := &carried{p.people[who].Belongings().Lot(p.recordOf(who), names...), who, counter}
	p.lots = append(p.lots, lot)
	return lot
}

func (p *play) countGear(who steps.Who, counter string) (steps.Count, bool) {
	if !p.people[who].Named() {
		return steps.Count{}, false
	}
	return steps.Count{Value: p.lot(who, counter).Count, Most: args.Largest}, true
}

func (p *play) gearChanges() (changes []sheet.Change) {
	for _, lot := range p.lots {
		changes = append(changes, lot.Holding(p.recordOf(lot.who), lot.Count)...)
	}
	return changes
}
