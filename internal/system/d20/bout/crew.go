package bout

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	noVehicle = i18n.Text{
		EN: "%s (only a vehicle has passengers)",
		FR: "%s (seul un véhicule a des passagers)",
	}
	ridesIn = i18n.Text{
		EN: "in %s's vehicle: %s",
		FR: "dans le véhicule de %s : %s",
	}
	isWrecked = i18n.Text{
		EN: "%s's vehicle is wrecked; name another, or mend it with: game set %[1]s %s=N",
		FR: "le véhicule de %s est hors d'usage ; nommez-en un autre, ou réparez-le avec : game set %[1]s %s=N",
	}
	drives = i18n.Text{
		EN: "%s drives; also aboard: %s",
		FR: "%s conduit ; à bord aussi : %s",
	}
)

// crew is those on one side: whoever leads, who may be nil, and any passengers.
type crew struct {
	leader     *sheet.Character
	passengers []*sheet.Character
}

func (c crew) all() []*sheet.Character {
	if c.leader == nil {
		return c.passengers
	}
	return append([]*sheet.Character{c.leader}, c.passengers...)
}

// crews returns those who are named, or else those of the contest that goes on.
func (b *Bout) crews(with *action.Participants) (all [Sides]crew, err error) {
	named := [Sides][]*sheet.Character{with.Actors, with.Targets}
	for side := range Sides {
		if all[side], err = b.crewOf(side, named[side]); err != nil {
			return all, err
		}
	}
	for _, c := range all[0].all() {
		if slices.ContainsFunc(all[1].all(), func(other *sheet.Character) bool { return other.ID == c.ID }) {
			return all, bothSides.With(c.Name)
		}
	}
	return all, nil
}

// crewOf returns who is on a side. A list of names replaces the passengers, and may put one
// of them at the wheel. Otherwise they are those that the game has kept.
func (b *Bout) crewOf(side contest.Side, named []*sheet.Character) (c crew, err error) {
	party, leader := b.Game.Party, b.Kept(whoKeys[side])
	var riders []string
	if b.GoesOn() {
		riders = party.Game().List(b.key() + whoKeys[side] + sheet.Crew)
	}
	if named != nil {
		c = crew{named[0], named[1:]}
		takesOver := slices.Contains(riders, c.leader.ID) && (len(named) > 1 || !party.Has(leader))
		if b.GoesOn() && c.leader.ID != leader && !takesOver {
			return c, otherSides.With(b.Action())
		}
		if len(named) > 1 {
			b.boarded[side] = true
			return c, nil
		}
	} else if party.Has(leader) {
		if c.leader, err = party.Get(leader); err != nil {
			return c, err
		}
	}
	c.passengers = nil
	for _, id := range riders {
		if !party.Has(id) || c.leader != nil && id == c.leader.ID {
			continue
		}
		passenger, err := party.Get(id)
		if err != nil {
			return c, err
		}
		c.passengers = append(c.passengers, passenger)
	}
	return c, nil
}

func (b *Bout) seatPassengers(side contest.Side, c crew) (err error) {
	if b.passengers[side], err = b.SeatAll(c.passengers); err != nil {
		return err
	}
	others := b.company(side)
	*others = append(*others, b.passengers[side]...)
	if b.boarded[side] {
		var names []string
		for _, passenger := range c.passengers {
			names = append(names, passenger.Name)
		}
		b.Notes = append(b.Notes, report.Row(drives.With(c.leader.Name, strings.Join(names, ", "))))
	}
	return nil
}

// Carries reports whether a side has passengers.
func (b *Bout) Carries(side contest.Side) bool { return len(b.passengers[side]) > 0 }

// Passengers returns those whom a side carries.
func (b *Bout) Passengers(side contest.Side) []*people.Person { return b.passengers[side] }

// CheckAboard refuses passengers in a contest that has no vehicles.
func (b *Bout) CheckAboard(driving bool) error {
	if !driving && (b.Carries(0) || b.Carries(1)) {
		return noVehicle.With(b.OneASide())
	}
	return nil
}

func (b *Bout) passengerIDs(side contest.Side) string {
	var ids []string
	for _, passenger := range b.passengers[side] {
		ids = append(ids, passenger.ID)
	}
	return strings.Join(ids, ",")
}

// VehicleFlag names a side's vehicle.
const VehicleFlag = "vehicle"

// Board puts a side that starts with no vehicle in that of the first aboard who has one. It returns
// whoever owns the side's vehicle, or nil.
func (b *Bout) Board(side contest.Side, model *catalogue.Item[gear.Vehicle]) (*people.Person, error) {
	for _, who := range append([]*people.Person{b.Bearer(side)}, b.passengers[side]...) {
		if model.Entry == nil && who.Vehicle.Entry != nil && !b.Resumed {
			if err := b.Imply(args.SideName(b.Words[side], VehicleFlag), who.Vehicle.ID); err != nil {
				return nil, err
			}
			b.Notes = append(b.Notes, report.Row(ridesIn.With(who.Name, who.Vehicle.Name)))
		}
		if who.Owns(*model) {
			b.drivesOwn[side] = who == b.Bearer(side)
			return who, nil
		}
	}
	return nil, nil
}

// Wrecked is the error for a vehicle that has no hit points left.
func Wrecked(owner *people.Person) error { return isWrecked.With(owner.Name, character.VehicleHP) }
