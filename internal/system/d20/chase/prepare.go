package chase

import (
	"cmp"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/vehicle"
)

var (
	offCourse = i18n.Text{
		EN: "--distance %d leaves nothing to play; give from %d m up to the limit, %d m",
		FR: "--distance %d ne laisse rien à jouer ; donnez de %d m jusqu'à la limite, %d m",
	}
	tooLate = i18n.Text{
		EN: "--delay %d starts the pursuer past the last band, so the quarry is already gone; use a smaller one",
		FR: "--delay %d fait partir le poursuivant au-delà de la dernière catégorie : le fuyard est déjà loin ; " +
			"prenez un nombre plus petit",
	}
	airborne = i18n.Text{
		EN: "--%s-rams: an aircraft neither rams nor is rammed; remove the flag",
		FR: "--%s-rams : un véhicule volant ne percute pas, et n'est pas percuté ; retirez l'option",
	}
)

func prepare(in *input, _ []string) error {
	if err := in.Resume(in.start.marks()); err != nil {
		return err
	}
	if err := in.checkModes(); err != nil {
		return err
	}
	if err := in.CheckAboard(in.mode != Foot); err != nil {
		return err
	}
	if err := in.board(); err != nil {
		return err
	}
	in.hearOfShots()
	in.carryPillions()
	in.start.Outcome = Ongoing
	if err := in.prepareRunners(); err != nil {
		return err
	}
	course := in.prepareMetres
	if in.mode == Vehicle {
		course = in.prepareVehicles
	}
	if err := course(); err != nil {
		return err
	}
	in.foreseePhases()
	return nil
}

// bothRide reports whether both sides have a vehicle of the catalogue.
func (in *input) bothRide() bool {
	return in.runners[pursuer].ride.Entry != nil && in.runners[quarry].ride.Entry != nil
}

func (in *input) prepareMetres() error {
	if in.bothRide() {
		chaser, chased := in.runners[pursuer].figures, in.runners[quarry].figures
		in.faster = cmp.Or(in.faster, edgeOf(chaser.Agility-chased.Agility))
		in.heavier = cmp.Or(in.heavier, edgeOf(chaser.Strength-chased.Strength))
	}
	if !in.Resumed {
		in.start.Distance = in.distance
	}
	// Only a driver can go on from 0 m, by ramming.
	least := report.BoolOf(in.mode == Foot).Int
	return cmp.Or(
		args.If(!in.hasDistance, args.Required("--distance")),
		args.If(in.limit == 0, args.Required("--limit")),
		args.If(in.start.Distance < least || in.start.Distance > in.limit, offCourse.With(in.start.Distance, least, in.limit)),
	)
}

func edgeOf(lead int) edge {
	if lead == 0 {
		return 0
	}
	return edge(bout.Leader(lead)) + 1
}

func (in *input) prepareVehicles() error {
	chaser, chased := in.runners[pursuer].figures, in.runners[quarry].figures
	flying := chaser.Is(gear.Flying) || chased.Is(gear.Flying)
	in.mayShunt = in.bothRide() && !flying
	in.outruns = chased.Is(gear.Flying) && !chased.Is(gear.Slow) && !chaser.Is(gear.Flying)
	for side := range sides {
		r, name := &in.runners[side], vehicle.Sides[side].ID
		if r.owner != nil {
			r.hp = r.owner.Most(character.VehicleHP)
		}
		r.hp = cmp.Or(r.hp, r.figures.HP*r.hullTimes)
		switch {
		case r.rams && r.weaves:
			return args.Clash(name+"-rams", name+"-weaves")
		case r.rams && flying:
			return airborne.With(name)
		case r.rams && !in.bothRide():
			return args.Needs(name+"-rams", "--pursuer-vehicle + --quarry-vehicle")
		case r.damage > 0 && r.hp == 0:
			return args.Needs(name+"-damage", "--"+name+"-vehicle / --"+name+"-hp")
		}
		in.start.Pending = in.start.Pending || r.damage > 0 || r.crashes
	}
	if !in.Resumed {
		in.start.HP = [sides]int{in.runners[pursuer].hp, in.runners[quarry].hp}
		in.start.Band = in.firstBand()
	}
	if err := in.takeWear(); err != nil {
		return err
	}
	if in.hasBand && in.hasDistance {
		return args.Clash("band", "distance")
	}
	return args.If(in.start.Band > vehicle.Limit, tooLate.With(in.delay))
}

// firstBand is the band named, or that of the distance, and one more for each
// round of delay (COC p. 47).
func (in *input) firstBand() vehicle.Band {
	band := in.band
	for ; in.hasDistance && band < vehicle.Limit; band++ {
		farthest := in.road.Vehicles.Bands[band]
		if band == vehicle.Far {
			farthest = cmp.Or(in.limit, farthest)
		}
		if in.distance <= farthest {
			break
		}
	}
	return band + vehicle.Band(in.delay)
}
