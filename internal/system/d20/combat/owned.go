package combat

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// seat takes a target for a driver if the shot is at a vehicle, and not at someone inside. In the
// game's chase, a target is always an occupant.
func (in *attackInput) seat(with *action.Participants) error {
	if err := in.Seat(&in.Actor, with.Actor()); err != nil {
		return err
	}
	target := with.Target()
	if target == nil || !in.typed("vs-vehicle") || in.typed("occupant") || racing(with.Party.Game(), target.ID) {
		return in.seatTarget(target)
	}
	return in.seatOwner(target.ID)
}

func (in *attackInput) seatTarget(c *sheet.Character) error {
	target := &in.Pair.Target
	if err := in.Seat(target, c); err != nil || c == nil {
		return err
	}
	target.Given.Weapon = c.Party.Game().Text(sheet.LastWeapon.For(c.ID))
	return nil
}

func racing(game sheet.Record, id string) bool {
	road := vehicle.RoadOf(game)
	if road == nil {
		return false
	}
	_, aboard := road.Aboard(id)
	return aboard && road.Full
}

// seatOwner brings in whoever has the vehicle that is shot at, if it is someone of the game.
func (in *attackInput) seatOwner(id string) (err error) {
	if in.aboard.owner, err = in.personOf(id); in.aboard.owner != nil {
		in.Targets = append(in.Targets, in.aboard.owner)
	}
	return err
}

// personOf returns a character of the game, or nil.
func (in *attackInput) personOf(id string) (*people.Person, error) {
	if !in.Game.Party.Has(id) {
		return nil, nil
	}
	c, err := in.Game.Party.Get(id)
	if err != nil {
		return nil, err
	}
	who := in.NewPerson()
	return who, in.Seat(who, c)
}

func (in *attackInput) typed(flags ...string) bool {
	return in.Game != nil && slices.ContainsFunc(in.Game.Typed, func(s args.Setting) bool { return slices.Contains(flags, s.Flag) })
}

// readVehicles takes from the sheets what they say of vehicles: the shooter's weapons, the one around
// an occupant, and the one that is shot at, with its driver's DEX and fittings (COC pp. 47-49).
func (in *attackInput) readVehicles() {
	v := &in.aboard
	v.mounted = v.mounted || in.Actor.Mounts(in.Arm.ID) && !in.typed("mounted")
	if v.occupant && v.target.Entry == nil && in.Pair.Target.Named() && !racing(in.Game.Party.Game(), in.Pair.Target.ID) {
		v.target = in.Pair.Target.Vehicle
	}
	if v.owner != nil {
		in.readDriver(v.owner)
	} else if target := &in.Pair.Target; v.occupant && target.Owns(v.target) && !racing(in.Game.Party.Game(), target.ID) {
		in.readDriver(target)
	}
}

func (in *attackInput) readDriver(driver *people.Person) {
	v := &in.aboard
	v.known = &vehicle.Car{Hull: vehicle.HullOf(new(driver.Declares(character.Test, character.Driving)))}
	var q character.Query
	if driver.Owns(v.target) {
		v.known.HP, q.Tags = driver.Left(character.VehicleHP), []ability.Tag{character.OwnVehicle}
	}
	if in.Stationary || driver.Down() {
		return
	}
	evasion := driver.Evade(in.Pair.Query(driver, nil, q), vehicle.ChaseTag)
	in.Count(driver, nil, &evasion.Mods)
	v.known.Guard, v.known.GuardBy = evasion.DEF, evasion.By
	if !in.typed("vs-driver") {
		v.vsDriver = driver.Modifiers[character.DEX]
	}
}

// recordWear takes a shot's damage off a character's vehicle.
func (in *attackInput) recordWear(out *Result, after *people.After) {
	if owner := in.aboard.owner; owner != nil && in.wears() {
		after.Of(owner).Dent(out.dealt())
	}
}
