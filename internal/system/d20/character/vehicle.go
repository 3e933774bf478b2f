package character

import (
	"cmp"
	"errors"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
)

// VehicleHP is the reserve that holds the hit points of a character's own vehicle.
const VehicleHP Reserve = "vehicle_hp"

var (
	nothingToArm = i18n.Text{
		EN: "there is no vehicle to carry them; add the key vehicle",
		FR: "il n'y a pas de véhicule pour les porter ; ajoutez la clé vehicule",
	}
	overArmed = i18n.Text{
		EN: "%s has %d weapons, and can carry %d (p. 253)",
		FR: "%s porte %d armes, pour %d au plus (p. 253)",
	}
)

// lookUpVehicle finds the sheet's vehicle, with the weapons that it comes with and those that were added.
func (d *deriver) lookUpVehicle() error {
	w := d.written
	if w.Vehicle == "" {
		return d.fault("vehicle_weapons", args.If(len(w.Mounted) > 0, nothingToArm.With()))
	}
	var err error
	if d.Vehicle, err = gear.Vehicles.Find(d.rules.pack, w.Vehicle); err != nil {
		return d.fault("vehicle", err)
	}
	for _, name := range slices.Concat(d.Vehicle.Value.Weapons, w.Mounted) {
		weapon, unknown := gear.Weapons.Find(d.rules.pack, name)
		d.mounted = append(d.mounted, weapon)
		err = errors.Join(err, d.faultIn("vehicle_weapons", name, unknown))
	}
	most := cmp.Or(d.rules.Characters.Mounts[d.Vehicle.ID], d.rules.Characters.MostMounts)
	if most > 0 && len(d.mounted) > most {
		d.breaches = append(d.breaches, overArmed.With(d.Vehicle.Name, len(d.mounted), most))
	}
	return err
}

// Owns reports whether the character's vehicle is of that model.
func (o *Origin) Owns(model catalogue.Item[gear.Vehicle]) bool {
	return o.Vehicle.Entry != nil && model.Entry != nil && o.Vehicle.ID == model.ID
}

// Mounts reports whether a weapon is fixed to the character's vehicle, and is not also one that it carries.
func (o *Origin) Mounts(id string) bool {
	named := func(weapon catalogue.Item[gear.Weapon]) bool { return weapon.ID == id }
	return slices.ContainsFunc(o.mounted, named) && !slices.ContainsFunc(o.weapons, named)
}

// Evasion is what a driver's abilities add to the DEF of its vehicle.
type Evasion struct {
	DEF  int
	By   []string // their ids
	Mods Mods
}

// Evade returns that, from the effects that are written for a kind of contest.
func (a *Actor) Evade(q Query, contest ability.Tag) (e Evasion) {
	q.Tags, q.Reads = append(slices.Clip(q.Tags), contest, Driving), ability.TheDEF
	e.Mods = a.Against(q)
	e.Mods.Counted = slices.DeleteFunc(e.Mods.Counted, func(b *ability.Bound) bool { return !b.Names(contest) })
	for _, effect := range e.Mods.Counted {
		e.DEF += effect.Values(a).DEF
		e.By = append(e.By, effect.By.ID)
	}
	return e
}

// Dent takes hit points off the character's vehicle.
func (a *Actor) Dent(points int) { a.Keep(VehicleHP, a.Left(VehicleHP)-points) }

func (o *Origin) vehicleFacts() []sheet.Fact {
	if o.Vehicle.Entry == nil {
		return nil
	}
	facts := []sheet.Fact{sheet.Worded("vehicle", i18n.Text{EN: "vehicle", FR: "véhicule"}, o.Vehicle.ID, o.Vehicle.Name)}
	if o.mounted == nil {
		return facts
	}
	ids, shown := listWeapons(o.mounted)
	return append(facts, sheet.Fact{
		Key:   "vehicle_weapons",
		Title: i18n.Text{EN: "its weapons", FR: "ses armes"},
		Value: report.ListOf(ids, report.TextOf),
		Shown: i18n.Join(", ", shown...),
	})
}
