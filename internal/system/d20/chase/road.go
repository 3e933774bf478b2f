package chase

import (
	"slices"

	"alea/internal/sheet"
	"alea/internal/system/d20/vehicle"
)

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
		r.damage += car.Damage
		r.crashes = r.crashes || car.Crashes
	}
}

// carryPillions has a bike lose AGI for a passenger who has a sheet (COC p. 47).
func (in *input) carryPillions() {
	for side := range sides {
		ride := &in.runners[side].ride
		if in.mode == Vehicle && in.Carries(side) && ride.Figures().Is(vehicle.TwoWheels) {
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
