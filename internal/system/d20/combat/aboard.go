package combat

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/vehicle"
)

// aboard is what vehicles bring to a shot.
type aboard struct {
	band                       vehicle.Band
	driving, vsDriver          int
	hasBand, isDriving         bool
	mounted, occupant, weaving bool
	sheltered                  bool // the DEF is the vehicle's
	target                     action.Item[vehicle.Vehicle]
}

var (
	outOfBand = i18n.Text{
		EN: "--band %s is out of this weapon's reach; close the gap, or add --mounted for a vehicle's weapon",
		FR: "--band %s est hors de portée de cette arme ; réduisez l'écart, ou ajoutez --mounted pour une arme de véhicule",
	}
	fromOccupant = i18n.Text{EN: "inside a vehicle", FR: "dans un véhicule"}
	fromPlating  = i18n.Text{EN: "plating", FR: "blindage"}
	fromDriver   = i18n.Text{EN: "driver", FR: "pilote"}
	fromWeaving  = i18n.Text{EN: "weaving", FR: "louvoie"}
	atTheWheel   = i18n.Text{EN: "at the wheel", FR: "au volant"}
	leavesRoad   = i18n.Text{
		EN: "the driver leaves the road: give the chase --pursuer-crashes or --quarry-crashes",
		FR: "sortie de route : donnez --pursuer-crashes ou --quarry-crashes à la poursuite",
	}
)

func (r *Rules) aboardFlags(a *aboard) []action.Flag {
	if r.road == nil {
		return nil
	}
	band := action.WordFlag("band", "BAND", &a.band, vehicle.Bands, i18n.Text{EN: "the gap in a vehicle chase", FR: "l'écart d'une poursuite en véhicule"})
	band.Default = i18n.Text{}
	return []action.Flag{
		band.Noting(&a.hasBand).Also("categorie"),
		action.Switch("mounted", &a.mounted, i18n.Text{EN: "the weapon is fixed to a vehicle", FR: "l'arme est fixée à un véhicule"}),
		action.Number("driving", &a.driving, i18n.Text{
			EN: "the shooter is at the wheel, and drives with this modifier",
			FR: "le tireur est au volant, et pilote avec ce modificateur",
		}).Noting(&a.isDriving).Also("au-volant"),
		vehicle.List.Into(r.pack, "vs-vehicle", &a.target, i18n.Text{EN: "the vehicle shot at, in place of --def", FR: "le véhicule visé, à la place de --def"}),
		action.Number("vs-driver", &a.vsDriver, i18n.Text{EN: "its driver's DEX modifier", FR: "le Mod. de DEX de son pilote"}),
		action.Switch("weaving", &a.weaving, i18n.Text{EN: "its driver has weaved", FR: "son pilote a réussi à louvoyer"}),
		action.Switch("occupant", &a.occupant, i18n.Text{EN: "aim at someone inside it", FR: "vise quelqu'un à son bord"}),
	}
}

// atVehicle reports whether the vehicle itself is the target.
func (a *aboard) atVehicle() bool { return a.target.Entry != nil && !a.occupant }

// prepareAboard counts the band, and the vehicle around the target (COC
// pp. 47-49).
func (r *Rules) prepareAboard(f *attackForm) error {
	a, in := &f.aboard, &f.input
	if r.road == nil {
		return nil
	}
	shots := &r.road.Vehicles.Shots
	penalty, reaches := shots.Personal[a.band]
	if a.mounted {
		penalty, reaches = shots.Mounted[a.band]
	}
	in.Terms = in.Terms.If(a.hasBand, penalty, vehicle.Bands[a.band].Name).If(a.occupant, shots.Occupant, fromOccupant)
	if a.isDriving {
		f.Steering = &Steering{(&harm.Victim{Weakened: f.Shooter.Weakened, Conditions: in.Form.Conditions}).Side(a.driving, false), shots.Driving}
		in.Weakened = true
	}
	if v := a.target.Entry; v != nil {
		// An occupant takes the better of its own DEF and the vehicle's.
		if a.sheltered = !a.occupant || !f.hasDEF || f.def+r.ownDEF(f).Sum() < v.Value.DEF+a.vsDriver; a.sheltered {
			f.def, f.armour = v.Value.DEF, f.armour.Plus(a.vsDriver, fromDriver)
		}
		f.armour, f.Target.DR = f.armour.If(a.occupant, v.Value.DR, fromPlating), f.Target.DR+v.Value.DR
	}
	f.armour = f.armour.If(a.weaving, r.road.Vehicles.Weave.DEF, fromWeaving)
	return cmp.Or(
		action.If(a.hasBand && !reaches, outOfBand.With(vehicle.Bands[a.band].ID)),
		action.If(a.hasBand && f.hasDistance, action.Clash("band", "distance")),
		action.If(a.hasBand && f.pointBlank, action.Clash("band", "point-blank")),
		action.If(a.hasBand && f.contact, action.Clash("band", "contact")),
		action.If(a.occupant && f.cover > 0, action.Clash("occupant", "cover")),
		action.If(a.vsDriver != 0 && a.target.Entry == nil, action.Needs("vs-driver", "--vs-vehicle")),
		action.If(a.target.Entry != nil && f.hasMagic, action.Clash("vs-vehicle", "vs-magic")),
		action.If(a.atVehicle() && f.hasDEF, action.Needs("def", "--occupant")),
		action.If(a.atVehicle() && f.Target.HasHP, action.Needs("hp", "--occupant")),
	)
}
