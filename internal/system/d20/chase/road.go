package chase

import (
	"slices"

	"alea/internal/sheet"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// board finds whose vehicles these are. One with typed hit points is nobody's.
func (in *input) board() error {
	if in.mode == Foot {
		return nil
	}
	for side := range sides {
		r := &in.runners[side]
		owner, err := in.Board(side, &r.ride.Item)
		if err != nil {
			return err
		}
		if owner == nil || r.hp > 0 {
			continue
		}
		if r.owner = owner; !in.Resumed && owner.Left(character.VehicleHP) == 0 {
			return bout.Wrecked(owner)
		}
	}
	return nil
}

// takeWear starts each character's vehicle from the hit points that the game holds. Those already
// count the shots since the last round, which this round must still settle.
func (in *input) takeWear() error {
	for side := range sides {
		r := &in.runners[side]
		if r.owner == nil || !in.Side(side).Sheet {
			continue
		}
		if in.start.HP[side] = r.owner.Left(character.VehicleHP) + r.shot; in.start.HP[side] == 0 {
			return bout.Wrecked(r.owner)
		}
	}
	return nil
}

// recordWear leaves each character's vehicle as the chase has.
func (in *input) recordWear(end *position, after *people.After) {
	for side := range sides {
		if r := &in.runners[side]; r.owner != nil && in.mode == Vehicle {
			after.Of(r.owner).Dent(in.start.HP[side] - r.shot - end.HP[side])
		}
	}
}

// hearOfShots adds what the game has recorded since the last round to what was typed of it.
func (in *input) hearOfShots() {
	if !in.GoesOn() {
		return
	}
	road := vehicle.RoadOf(in.Game.Party.Game())
	if road == nil {
		return
	}
	for side, car := range road.Cars {
		r := &in.runners[side]
		r.shot = car.Damage
		r.damage += car.Damage
		r.crashes = r.crashes || car.Crashes
	}
}

// carryPillions has a bike lose AGI for a passenger who has a sheet (COC p. 47).
func (in *input) carryPillions() {
	for side := range sides {
		ride := &in.runners[side].ride
		if in.mode == Vehicle && in.Carries(side) && ride.Figures().Is(gear.TwoWheels) {
			ride.Pillion = true
		}
	}
}

// forShots returns what a shot must know of the chase until its next round.
func (in *input) forShots(out *result) map[sheet.Key]string {
	if in.mode == Foot {
		return nil
	}
	end, last := out.End(), out.Log[len(out.Log)-1]
	road := vehicle.Road{Full: in.mode == Vehicle, Band: end.Band, Metres: end.Distance}
	for side := range sides {
		r := &in.runners[side]
		car := vehicle.Car{HP: end.HP[side], DEX: r.dex, Guard: r.def, GuardBy: r.guardBy, Hull: r.ride.Hull}
		if r.ride.Entry != nil {
			car.Model = r.ride.ID
		}
		if r.owner != nil {
			car.Owner = r.owner.ID
		}
		car.Handling = in.road.Agility(&r.ride, in.offRoad).Value + r.skill
		if end.Crippled[side] {
			car.Handling += in.road.Vehicles.Crippled
		}
		if end.Nitro[side] > 0 {
			car.Handling += in.road.Vehicles.Fittings.Nitro.Bonus
		}
		car.Weaving = slices.ContainsFunc(last.Events, func(e event) bool { return e.Side == side && e.What == Guarded })
		road.Cars[side] = car
	}
	return road.Kept()
}
