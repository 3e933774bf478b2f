package chase

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/vehicle"
)

var (
	offCourse = i18n.Text{
		EN: "--distance %d leaves nothing to play; give from %d m up to the limit, %d m",
		FR: "--distance %d ne laisse rien à jouer ; donnez de %d m jusqu'à la limite, %d m",
	}
	tooLate = i18n.Text{
		EN: "--delay %d starts the pursuer past the last band, so the quarry is already gone; use a smaller one",
		FR: "--delay %d fait partir le poursuivant au-delà de la dernière catégorie : le fuyard est déjà loin ; prenez un nombre plus petit",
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
	for _, flag := range in.narrow {
		if !slices.Contains(flag.modes, in.mode) {
			return args.Needs(flag.name, "--mode "+strings.Join(report.IDs(modes[flag.modes[0]:][:len(flag.modes)]), " / "))
		}
	}
	if err := in.CheckAboard(in.mode != Foot); err != nil {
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

func (in *input) prepareMetres() error {
	if chaser, chased := &in.runners[pursuer], &in.runners[quarry]; chaser.ride.Entry != nil && chased.ride.Entry != nil {
		in.faster = cmp.Or(in.faster, edgeOf(chaser.figures.Agility-chased.figures.Agility))
		in.heavier = cmp.Or(in.heavier, edgeOf(chaser.figures.Strength-chased.figures.Strength))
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
	return edge(ahead(lead)) + 1
}

func (in *input) prepareVehicles() (err error) {
	chaser, chased := &in.runners[pursuer], &in.runners[quarry]
	named, flying := chaser.ride.Entry != nil && chased.ride.Entry != nil, chaser.figures.Is(vehicle.Flying) || chased.figures.Is(vehicle.Flying)
	in.mayShunt = named && !flying
	in.outruns = chased.figures.Is(vehicle.Flying) && !chased.figures.Is(vehicle.Slow) && !chaser.figures.Is(vehicle.Flying)
	for side := range sides {
		r, name := &in.runners[side], sideWords[side].ID
		if r.hp = cmp.Or(r.hp, r.figures.HP*r.hullTimes); !in.Resumed {
			in.start.HP[side] = r.hp
		}
		in.start.Pending = in.start.Pending || r.damage > 0 || r.crashes
		err = cmp.Or(err,
			args.If(r.rams && r.weaves, args.Clash(name+"-rams", name+"-weaves")),
			args.If(r.rams && flying, airborne.With(name)),
			args.If(r.rams && !named, args.Needs(name+"-rams", "--pursuer-vehicle + --quarry-vehicle")),
			args.If(r.damage > 0 && r.hp == 0, args.Needs(name+"-damage", "--"+name+"-vehicle / --"+name+"-hp")),
		)
	}
	if !in.Resumed {
		in.start.Band = in.firstBand()
	}
	return cmp.Or(err,
		args.If(in.hasBand && in.hasDistance, args.Clash("band", "distance")),
		args.If(in.start.Band > vehicle.Limit, tooLate.With(in.delay)),
	)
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
