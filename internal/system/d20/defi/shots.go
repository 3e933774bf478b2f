package defi

import (
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/vehicle"
)

// forShots returns what a shot must know of a chase until its next round.
func (in *input) forShots(p *Position) map[sheet.Key]string {
	kind := in.kind.Value
	if !kind.isRace() {
		return map[sheet.Key]string{}
	}
	zone := kind.zone(p.Gauge)
	of := func(shooter Shooter) *int {
		if modifier, may := zone.Shots[shooter]; may {
			return &modifier
		}
		return nil
	}
	if !in.driving {
		onFoot := vehicle.Road{Gap: &vehicle.Gap{Sides: [2]*int{of(Pursuer), of(Quarry)}, Touching: zone == kind.zone(1)}}
		return onFoot.Kept()
	}
	gap := vehicle.Gap{Sides: [2]*int{of(Passengers), of(Passengers)}, Mounted: of(Mounted), Touching: zone == kind.zone(1)}
	road := vehicle.Road{Full: true, Gap: &gap}
	for side := range sides {
		player, car := &in.players[side], &road.Cars[side]
		car.Hull, car.Handling = player.ride.Hull, in.vehicles.Agility(&player.ride, in.offRoad).Value+in.nitro(p, side)
		if player.ride.Entry != nil {
			car.Model = player.ride.ID
		}
		if player.owner != nil {
			car.Owner, car.HP = player.owner.ID, player.hull-p.Dents[side]
		}
		if driver := in.Owner(side); driver != nil {
			evasion := driver.Evade(character.Query{Tags: in.OwnVehicle(side)}, vehicle.ChaseTag)
			car.DEX, car.Guard, car.GuardBy = driver.Modifiers[character.DEX], evasion.DEF, evasion.By
		}
	}
	return road.Kept()
}
