package combat

import (
	"cmp"
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// party names a side of a chase, counting from 1; 0 is neither.
type party int

var parties = lazy.Value[[]report.Word]{Make: func() []report.Word {
	return []report.Word{{}, vehicle.Sides[0], vehicle.Sides[1]}
}}

func (p party) other() party { return [...]party{0, 2, 1}[p] }

// chased is a shot's place in the game's chase.
type chased struct {
	road     *vehicle.Road // nil if the chase has no part in it
	from, at party
}

func (c *chased) car(p party) *vehicle.Car { return &c.road.Cars[p-1] }

func (c *chased) partyOf(id string) party {
	if side, aboard := c.road.Aboard(id); aboard {
		return party(side + 1)
	}
	return 0
}

var (
	noChase = i18n.Text{
		EN: "--at needs a game's chase by the full vehicle rules; play its first round, or use --vs-vehicle",
		FR: "--sur demande une poursuite en cours, en mode véhicule ; jouez son premier tour, ou utilisez --vs-vehicle",
	}
	ownVehicle = i18n.Text{
		EN: "%s is aboard that vehicle; aim at the other one, with --at %s",
		FR: "%s est à bord de ce véhicule ; visez l'autre, avec --sur %s",
	}
	tooFarBehind = i18n.Text{
		EN: "the chase's gap (%s) is out of this weapon's reach; close it, or use another weapon",
		FR: "l'écart de la poursuite (%s) est hors de portée de cette arme ; réduisez-le, ou changez d'arme",
	}
	thisZone = i18n.Text{EN: "this zone of the défi", FR: "cette zone du défi"}
	fromZone = i18n.Text{EN: "the défi's zone", FR: "zone du défi"}
	endsDefi = i18n.Text{
		EN: "the driver leaves the road: end the défi, or move its gauge with --shift",
		FR: "sortie de route : mettez fin au défi, ou déplacez sa jauge avec --shift",
	}
	inMetres    = i18n.Text{EN: "%d m", FR: "%d m"}
	fromVehicle = i18n.Text{EN: "vehicle", FR: "véhicule"}
	wornDown    = i18n.Text{EN: "vehicle (%s): %d → %d HP", FR: "véhicule (%s) : %d → %d PV"}
	breaksDown  = i18n.Text{
		EN: "it breaks down, which the chase's next round settles",
		FR: "il tombe en panne, ce que règle le prochain tour de poursuite",
	}
	isWrecked = i18n.Text{
		EN: "the vehicle is wrecked",
		FR: "le véhicule est hors d'usage",
	}
	crashesNext = i18n.Text{
		EN: "the driver leaves the road, which the chase's next round settles",
		FR: "sortie de route, que règle le prochain tour de poursuite",
	}
)

// joinChase gives a shot what the game's chase knows: the gap, the vehicle, and who drives (COC pp. 47-49).
func (r *Rules) joinChase(in *attackInput) error {
	v := &in.aboard
	c := &v.chased
	if in.Game != nil {
		c.road = vehicle.RoadOf(in.Game.Party.Game())
	}
	if c.at != 0 && (c.road == nil || !c.road.Full) {
		return noChase.With()
	}
	if c.road == nil || v.owner != nil {
		*c = chased{}
		return nil
	}
	if err := in.takeSides(); err != nil {
		return err
	}
	// A blade, or a bite, is none of the chase's business unless it has the gap to cross.
	crosses := c.from != 0 && c.at != 0
	blade := in.Arm.Kind == gear.Melee && (in.Arm.Listed || !crosses)
	if blade && crosses && !c.touching() {
		return tooFarBehind.With(c.gap())
	}
	if blade || in.defence.magical || in.byHand() {
		*c = chased{}
		return nil
	}
	if err := r.mount(in); err != nil {
		return err
	}
	if crosses {
		if err := r.takeGap(in); err != nil {
			return err
		}
	}
	if !c.road.Full {
		return in.pickArm()
	}
	in.takeWheel()
	if err := r.takeVehicle(in); err != nil {
		return err
	}
	return in.pickArm()
}

// takeSides finds the vehicles that the shot leaves and aims at. A shooter with no sheet is in the other one.
func (in *attackInput) takeSides() error {
	c, v, target := &in.aboard.chased, &in.aboard, &in.Pair.Target
	c.from = c.partyOf(in.Actor.ID)
	switch elsewhere := in.open || in.defence.hasDEF && !v.occupant; {
	case c.at != 0 && target.Named():
		return args.Clash("at", "target")
	case c.at != 0 && v.target.Entry != nil:
		return args.Clash("at", "vs-vehicle")
	case c.at != 0 && c.at == c.from:
		return ownVehicle.With(in.Actor.Name, parties.Get()[c.at.other()].Name)
	case target.Named():
		c.at = c.partyOf(target.ID)
	case c.at == 0 && !elsewhere:
		c.at = c.from.other()
	}
	if c.at == c.from {
		c.at = 0
	}
	if !in.Actor.Named() {
		c.from = c.at.other()
	}
	return nil
}

func (c *chased) touching() bool {
	if c.road.Gap != nil {
		return c.road.Gap.Touching
	}
	return c.road.Full && c.road.Band == vehicle.Contact || !c.road.Full && c.road.Metres == 0
}

func (c *chased) gap() i18n.Phrase {
	if c.road.Gap != nil {
		return thisZone
	}
	if c.road.Full {
		return vehicle.Bands[c.road.Band].Name
	}
	return inMetres.With(c.road.Metres)
}

func (in *attackInput) hasRange() bool {
	return in.aboard.hasBand || in.Shot.HasDistance || in.Shot.PointBlank || in.Shot.Contact
}

// byHand reports whether the request describes its vehicle without the chase. Its damage is
// then for the GM to report, and must not count twice.
func (in *attackInput) byHand() bool {
	v := &in.aboard
	return v.target.Entry != nil && (in.hasRange() || v.chased.at == 0 || v.chased.car(v.chased.at).Model != v.target.ID)
}

// mount takes a weapon that the shooter's vehicle carries to be fixed to it, unless --mounted says otherwise.
func (r *Rules) mount(in *attackInput) error {
	v := &in.aboard
	v.mounted = v.mounted || in.Arm.Is(gear.Mounted)
	if v.chased.from == 0 || v.chased.car(v.chased.from).Model == "" || in.typed("mounted") {
		return nil
	}
	own, err := gear.Vehicles.Find(r.pack, v.chased.car(v.chased.from).Model)
	if err != nil {
		return err
	}
	owner, err := in.personOf(v.chased.car(v.chased.from).Owner)
	v.mounted = v.mounted || slices.Contains(own.Value.Weapons, in.Arm.ID) || owner != nil && owner.Mounts(in.Arm.ID)
	return err
}

func (r *Rules) takeGap(in *attackInput) error {
	v, road := &in.aboard, in.aboard.chased.road
	if road.Gap != nil && !v.hasBand {
		return in.takeZone(road.Gap)
	}
	if in.hasRange() {
		return nil
	}
	v.gapKnown = true
	if !road.Full {
		if cmp.Or(in.Shot.Range, in.Arm.Range) > 0 {
			in.Shot.Distance, in.Shot.HasDistance = road.Metres, true
		}
		return nil
	}
	v.band, v.hasBand = road.Band, true
	_, reaches := r.penalty(v)
	return args.If(!reaches, tooFarBehind.With(v.chased.gap()))
}

// takeZone counts a défi's zone, on top of any range (COC p. 142).
func (in *attackInput) takeZone(gap *vehicle.Gap) error {
	modifier := gap.Sides[in.aboard.chased.from-1]
	if in.aboard.mounted && in.aboard.chased.road.Full {
		modifier = gap.Mounted
	}
	if modifier == nil {
		return tooFarBehind.With(thisZone)
	}
	in.Form.Bonuses = in.Form.Bonuses.If(*modifier != 0, *modifier, fromZone)
	return nil
}

// takeWheel has a driver shoot as one. A vehicle's own weapon is then aimed by driving (COC p. 49).
func (in *attackInput) takeWheel() {
	v := &in.aboard
	c := &v.chased
	if v.isDriving || !in.Actor.Named() || c.from == 0 || c.car(c.from).Driver != in.Actor.ID {
		return
	}
	handling := c.car(c.from).Handling
	if !v.mounted {
		v.driving, v.isDriving = in.Actor.Modifiers[character.DEX]+handling, true
	} else if !in.typed("mod", "score", "stat") {
		in.Form.Stat, v.axial = character.DEX.Skill(), true
		in.Form.Bonuses = in.Form.Bonuses.Plus(handling, fromVehicle)
	}
}

// takeVehicle puts the other vehicle around the target, or makes it the target.
func (r *Rules) takeVehicle(in *attackInput) (err error) {
	v, target := &in.aboard, &in.Pair.Target
	if v.chased.at == 0 {
		return nil
	}
	car := v.chased.car(v.chased.at)
	v.known, v.occupant = car, v.occupant || target.Named()
	v.unplated = slices.Contains(car.Unplated, target.ID)
	if !in.typed("weaving") {
		v.weaving = car.Weaving
	}
	if car.Model == "" {
		return nil
	}
	if !in.typed("vs-driver") {
		v.vsDriver = car.DEX
	}
	if !v.occupant {
		if err := in.seatOwner(car.Owner); err != nil {
			return err
		}
	}
	if v.owner != nil {
		car.HP = v.owner.Left(character.VehicleHP) + car.Damage // it may have been set by hand
	}
	v.target, err = gear.Vehicles.Find(r.pack, car.Model)
	return err
}

// wears reports whether the shot's damage comes off a vehicle whose hit points are counted.
func (a *Attack) wears() bool {
	v := &a.aboard
	return v.known != nil && v.known.HP > 0 && v.atVehicle() && a.Blow.Dice != nil && !a.Strike.Temporary
}

func (out *Result) vehicleHP() int { return max(0, out.attack.aboard.known.Left()-out.dealt()) }

func chaseKeys(a *Attack) []report.Key[Result] {
	if !a.wears() {
		return nil
	}
	return []report.Key[Result]{report.IntKey("vehicle_hp", (*Result).vehicleHP).InFrench("PV du véhicule")}
}

func tellWear(a *Attack, out *Result) []report.Block {
	if !a.wears() || out.dealt() == 0 {
		return nil
	}
	v, left := &a.aboard, out.vehicleHP()
	if v.chased.at == 0 || v.chased.road.Gap != nil {
		return report.NoteIf(left == 0, isWrecked)
	}
	worn := report.Row(wornDown.With(parties.Get()[v.chased.at].Name, v.known.Left(), left))
	return append([]report.Block{worn}, report.NoteIf(left == 0, breaksDown)...)
}

// recordChase leaves the chase's next round what came of the shot.
func (in *attackInput) recordChase(out *Result, after *people.After) {
	c := &in.aboard.chased
	if c.road == nil || !c.road.Full {
		return
	}
	game := in.Game.Party.Game()
	if in.wears() {
		car := *c.car(c.at)
		car.Damage += out.dealt()
		after.Recorded = append(after.Recorded, c.road.Befallen(&car, game, int(c.at-1))...)
	}
	if c.from == 0 {
		return
	}
	car := *c.car(c.from)
	car.Crashes = car.Crashes || slices.ContainsFunc(out.all(), func(one *Result) bool { return failed(one.steering) })
	if in.Actor.Named() && !in.aboard.mounted && !slices.Contains(car.Unplated, in.Actor.ID) {
		car.Unplated = append(slices.Clip(car.Unplated), in.Actor.ID)
	}
	after.Recorded = append(after.Recorded, c.road.Befallen(&car, game, int(c.from-1))...)
}
