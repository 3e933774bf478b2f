package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// aboard is what vehicles bring to a shot.
type aboard struct {
	band                       vehicle.Band
	driving, vsDriver          int
	hasBand, isDriving         bool
	mounted, occupant, weaving bool

	target catalogue.Item[gear.Vehicle]
	owner  *people.Person // whoever has that vehicle, or nil

	// What the game's chase says.
	chased   chased
	known    *vehicle.Car // the vehicle shot at, or nil
	gapKnown bool         // the range is the chase's, and was not typed
	axial    bool         // the driver aims the vehicle's weapon by driving
	unplated bool         // the target has opened a hatch
}

var (
	outOfBand = i18n.Text{
		EN: "--band %s is out of this weapon's reach; close the gap, or add --mounted for a vehicle's weapon",
		FR: "--band %s est hors de portée de cette arme ; réduisez l'écart, ou ajoutez --mounted pour une arme de véhicule",
	}
	fromOccupant = i18n.Text{EN: "inside a vehicle", FR: "dans un véhicule"}
	fromPlating  = i18n.Text{EN: "plating", FR: "blindage"}
	fromDriver   = i18n.Text{EN: "driver", FR: "pilote"}
	fromEvasion  = i18n.Text{EN: "evasion", FR: "évitement"}
	fromWeaving  = i18n.Text{EN: "weaving", FR: "louvoie"}
	atTheWheel   = i18n.Text{EN: "at the wheel", FR: "au volant"}
	leavesRoad   = i18n.Text{
		EN: "the driver leaves the road: give the chase --pursuer-crashes or --quarry-crashes",
		FR: "sortie de route : donnez --pursuer-crashes ou --quarry-crashes à la poursuite",
	}
)

func (r *Rules) aboardFlags(a *aboard) []args.Flag {
	if r.road == nil {
		return nil
	}
	band := args.WordFlag("band", "BAND", &a.band, vehicle.Bands, i18n.Text{
		EN: "the gap in a vehicle chase",
		FR: "l'écart d'une poursuite en véhicule",
	})
	band.Default = i18n.Text{}
	return []args.Flag{
		band.Noting(&a.hasBand).Also("categorie"),
		args.Switch("mounted", &a.mounted, i18n.Text{EN: "the weapon is fixed to a vehicle", FR: "l'arme est fixée à un véhicule"}),
		args.Number("driving", &a.driving, i18n.Text{
			EN: "the shooter is at the wheel, and drives with this modifier",
			FR: "le tireur est au volant, et pilote avec ce modificateur",
		}).Noting(&a.isDriving).Also("au-volant"),
		gear.Vehicles.Into(r.pack, "vs-vehicle", &a.target, i18n.Text{
			EN: "the vehicle shot at, in place of --def",
			FR: "le véhicule visé, à la place de --def",
		}),
		args.Number("vs-driver", &a.vsDriver, i18n.Text{EN: "its driver's DEX modifier", FR: "le Mod. de DEX de son pilote"}),
		args.Switch("weaving", &a.weaving, i18n.Text{EN: "its driver has weaved", FR: "son pilote a réussi à louvoyer"}),
		args.WordFlag("at", "SIDE", &a.chased.at, parties.Get(), i18n.Text{
			EN: "shoot at this side's vehicle, in the game's chase",
			FR: "tire sur le véhicule de ce camp, dans la poursuite en cours",
		}).Also("sur"),
		args.Switch("occupant", &a.occupant, i18n.Text{EN: "aim at someone inside it", FR: "vise quelqu'un à son bord"}),
	}
}

// atVehicle reports whether the vehicle itself is the target.
func (a *aboard) atVehicle() bool { return a.hasVehicle() && !a.occupant }

func (a *aboard) hasVehicle() bool { return a.target.Entry != nil || a.known != nil }

// astride reports whether the chase has the target on two wheels, which give no cover.
func (a *aboard) astride() bool {
	return a.known != nil && a.target.Entry != nil && a.target.Value.Is(gear.TwoWheels)
}

// sayCrash says who must tell the chase that the driver has left the road.
func (a *aboard) sayCrash() i18n.Phrase {
	switch {
	case a.chased.from == 0 || !a.chased.road.Full:
		return leavesRoad
	case a.chased.road.Gap != nil:
		return endsDefi
	}
	return crashesNext
}

// penalty is what the gap takes from a shot that can cross it (COC p. 48).
func (r *Rules) penalty(a *aboard) (modifier int, reaches bool) {
	shots := &r.road.Vehicles.Shots
	modifier, reaches = shots.Personal[a.band]
	if a.mounted {
		modifier, reaches = shots.Mounted[a.band]
	}
	return modifier, reaches
}

// countAboard counts the gap, and a shooter who drives (COC pp. 48-49).
func (r *Rules) countAboard(a *Attack) {
	if r.road == nil {
		return
	}
	v, t, shots := &a.aboard, &a.Test, &r.road.Vehicles.Shots
	if v.hasBand {
		penalty, _ := r.penalty(v)
		t.Terms = t.Terms.Plus(penalty, vehicle.Bands[v.band].Name)
	}
	t.Terms = t.Terms.If(v.occupant && a.Shot.Cover == 0 && !v.astride(), shots.Occupant, &fromOccupant)
	t.Weakened = t.Weakened || v.isDriving && !a.Mods.Ignores(character.ByDriving)
	if v.isDriving && !a.Mods.Ignores(character.BySteering) {
		a.steering = a.sideTest(character.DEX, &v.driving, shots.Driving, character.Driving)
	}
}

// countShelter counts the vehicle around the target. An occupant takes the better of
// its own DEF and the vehicle's (COC pp. 47-49).
func (r *Rules) countShelter(a *Attack) {
	v, d := &a.aboard, &a.defence
	if !v.hasVehicle() && !v.weaving {
		return
	}
	guard, hull := 0, vehicle.Hull{}
	if v.known != nil {
		guard, hull = v.known.Guard, v.known.Hull
		d.terms = slices.Clip(d.terms).If(guard != 0 && v.occupant && !a.alreadyGuarded(), guard, fromEvasion)
	} else if v.hasVehicle() && a.Target.Named() {
		hull = vehicle.HullOf(new(a.Target.Declares(character.Test, character.Driving)))
	}
	car := hull.On(nil)
	if v.target.Entry != nil {
		car = hull.On(v.target.Value)
		known := d.hasDEF || a.Target.Named()
		if !v.occupant || !known || d.base+d.terms.Sum() < car.DEF+v.vsDriver+guard {
			d.base, d.terms = car.DEF, report.Terms{}.Plus(v.vsDriver, fromDriver).Plus(guard, fromEvasion)
		}
	}
	if car.DR > 0 && !v.unplated {
		d.terms = d.terms.If(v.occupant, car.DR, fromPlating)
		a.Target.Guard.DR = a.Target.Guard.DR.Plus(car.DR, fromPlating)
	}
	if v.weaving {
		d.terms = d.terms.Plus(r.road.Vehicles.Weave.DEF, fromWeaving)
	}
}

// alreadyGuarded reports whether the driver's ability was also named for the target.
func (a *Attack) alreadyGuarded() bool {
	return slices.ContainsFunc(a.Mods.Counted, func(e *ability.Bound) bool {
		return e.Gives(ability.TheDEF) && slices.Contains(a.aboard.known.GuardBy, e.By.ID)
	})
}

func (r *Rules) checkAboard(a *Attack) error {
	v, s := &a.aboard, &a.Shot
	if r.road == nil || !v.hasBand && !v.occupant && !v.hasVehicle() && v.vsDriver == 0 {
		return nil
	}
	_, reaches := r.penalty(v)
	return cmp.Or(
		args.If(v.atVehicle() && a.Target.Named(), args.Needs("target", "--occupant")),
		args.If(v.hasBand && !reaches, outOfBand.With(vehicle.Bands[v.band].ID)),
		args.If(v.hasBand && s.HasDistance, args.Clash("band", "distance")),
		args.If(v.hasBand && s.PointBlank, args.Clash("band", "point-blank")),
		args.If(v.hasBand && s.Contact, args.Clash("band", "contact")),
		args.If(v.occupant && s.Cover > 0 && v.known == nil, args.Clash("occupant", "cover")),
		args.If(v.vsDriver != 0 && v.target.Entry == nil, args.Needs("vs-driver", "--vs-vehicle")),
		args.If(v.target.Entry != nil && a.defence.magical, args.Clash("vs-vehicle", "vs-magic")),
		args.If(v.atVehicle() && a.defence.hasDEF && v.target.Entry != nil, args.Needs("def", "--occupant")),
		args.If(v.atVehicle() && a.Target.HasHP, args.Needs("hp", "--occupant")),
	)
}
