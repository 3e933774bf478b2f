package chase

import (
	"cmp"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/vehicle"
)

var (
	weaveOffer   = i18n.Text{EN: "weave this round?", FR: "louvoyer à ce tour ?"}
	fromCrippled = i18n.Text{EN: "crashed", FR: "crash"}
	fromFOR      = i18n.Text{EN: "FOR", FR: "FOR"}
	fromDR       = i18n.Text{EN: "DR", FR: "RD"}
)

// throw is what the drivers' tests come to.
type throw struct {
	leader    contest.Side
	bands     int
	slides    [sides]bool // off the road
	luckSpent [sides]bool
}

// bend is all that those tests depend on.
type bend struct {
	crippled [sides]bool
	luck     wishes
	sway
}

func (r *race) driver(p *position, side contest.Side) checks.Side {
	tester := r.runners[side].tester
	tester.Terms = tester.Terms.If(p.Crippled[side], r.road.Vehicles.Crippled, &fromCrippled)
	tester.Terms = tester.Terms.If(p.Nitro[side] > 0, r.road.Vehicles.Fittings.Nitro.Bonus, &vehicle.NitroName)
	return tester
}

// racer is driver for the round's main test.
func (r *race) racer(p *position, side contest.Side) checks.Side {
	tester := r.driver(p, side)
	tester.Terms = tester.Terms.If(side == pursuer && p.smoked, r.road.Vehicles.Fittings.Smoke, &vehicle.SmokeName)
	return tester
}

// leavesRoad reports whether a failed test of driving is a crash (COC pp. 49, 130).
func (p *position) leavesRoad(side contest.Side, failed checks.Outcome) bool {
	return failed == checks.CriticalFailure || p.Nitro[side] > 0
}

// drive is a round of the full vehicle rules (COC pp. 47-49).
func (r *race) drive(p *position, roll dice.Roller) {
	r.catchUp(p, roll)
	if p.Outcome != Ongoing || !r.setOff(p, roll) {
		return
	}
	luck := r.wishes(p)
	t := r.throws.Merge(bend{p.Crippled, luck, p.sway()}, roll, func(roll dice.Roller) throw {
		return r.read(r.oppose([sides]checks.Side{r.racer(p, pursuer), r.racer(p, quarry)}, luck, roll))
	})
	p.spend(t.luckSpent)
	var crashed [sides]bool
	for side := range sides {
		overreached := p.Nitro[side] > 0 && t.bands > 0 && t.leader != side
		crashed[side] = (t.slides[side] || overreached) && r.slide(p, side, roll)
	}
	gap := 0
	if crashed == nobody && t.bands > 0 {
		r.note(t.leader, Leads, t.bands, nil)
		gap = bout.Toward(t.leader) * t.bands
	}
	if r.outruns && !crashed[quarry] {
		r.note(quarry, Outruns, r.Chase.Outrun, nil)
		gap += r.Chase.Outrun
	}
	r.settle(p, gap, crashed)
	if p.Outcome == Ongoing && crashed == nobody {
		r.manoeuvre(p, roll)
	}
}

// read compares the drivers' tests. A lone natural 20 leads whatever the totals.
func (r *race) read(duel checks.Duel) (t throw) {
	throws := [sides]*checks.Throw{&duel.Ours, &duel.Theirs}
	perfect := [sides]bool{r.tests.NaturalSuccess(duel.Ours.Natural), r.tests.NaturalSuccess(duel.Theirs.Natural)}
	lead := duel.Total - duel.VsTotal
	margin := max(lead, -lead)
	wide := r.tests.Wide(margin)
	t.luckSpent = [sides]bool{duel.LuckSpent, duel.VsLuckSpent}
	switch {
	case perfect[pursuer] != perfect[quarry]:
		t.leader, t.bands = bout.Leader(duel.Ours.Natural-duel.Theirs.Natural), r.Chase.MostBands
	case margin <= r.Chase.Within:
	case wide:
		t.leader, t.bands = bout.Leader(lead), r.Chase.MostBands
	default:
		t.leader, t.bands = bout.Leader(lead), 1
	}
	for side := range sides {
		farBehind := wide && side != bout.Leader(lead) && !perfect[side]
		t.slides[side] = r.tests.NaturalFailure(throws[side]) || r.Chase.CrashOnMargin && farBehind
	}
	return t
}

// keepsControl has a driver test to avoid a crash, and reports whether it passed.
func (r *race) keepsControl(p *position, side contest.Side, what happening, difficulty int, roll dice.Roller) bool {
	tester := r.evading(side, r.driver(p, side))
	return r.check(side, what, tester, difficulty, roll) >= checks.Success
}

// slide takes a vehicle off the road, and reports whether it crashed. An
// aircraft's pilot has a test to pull up (COC p. 48).
func (r *race) slide(p *position, side contest.Side, roll dice.Roller) bool {
	rules := &r.road.Vehicles
	smash := rules.Crash
	if r.runners[side].figures.Is(gear.Flying) {
		if r.keepsControl(p, side, PullsUp, rules.Control, roll) {
			return false
		}
		smash, p.Crippled[side] = rules.AirCrash, true
	} else if r.slow {
		smash = rules.SlowCrash
	}
	r.note(side, Crashes, 0, nil)
	r.dent(p, side, smash.Vehicle.Expr, 0, roll)
	r.hurt(p, side, smash.People.Expr, roll)
	return true
}

type blow struct {
	dice    *notation.Expr
	mod, hp int
}

// dent damages a vehicle. It steers the chase only where hit points are counted.
func (r *race) dent(p *position, side contest.Side, damage *notation.Expr, strength int, roll dice.Roller) {
	hp, dr := p.HP[side], r.runners[side].figures.DR
	if hp == 0 && r.log == nil {
		return
	}
	p.HP[side] = r.blows.Merge(blow{damage, strength - dr, hp}, roll, func(roll dice.Roller) int {
		sum := roll.Total(r.road.Harm.Dice(damage), &purposes.Get()[side].wreck)
		points := max(0, sum.Value+strength-dr)
		terms := report.Terms{}.Plus(strength, &fromFOR).Plus(-dr, &fromDR)
		r.note(side, Dented, points, i18n.Join[i18n.Phrase]("", i18n.Raw(sum.Shown), terms))
		return max(0, hp-points)
	})
}

// settle moves the gap by bands, and by any crash, then judges the chase.
func (r *race) settle(p *position, gap int, crashed [sides]bool) {
	var wrecked [sides]bool
	for side := range sides {
		if crashed[side] {
			gap -= bout.Toward(side) * r.Chase.MostBands
		}
		wrecked[side] = r.runners[side].hp > 0 && p.HP[side] == 0
		if wrecked[side] {
			r.note(side, Wrecked, 0, nil)
		}
	}
	p.Band = max(vehicle.Contact, p.Band+vehicle.Band(gap))
	switch {
	case p.Band > vehicle.Limit:
		p.Band, p.Outcome = vehicle.Limit, Escaped
	case p.Band == vehicle.Contact && crashed[quarry]:
		p.Outcome = Caught
	}
	p.giveUp(wrecked)
}

// stall has the driver of a vehicle just brought to 0 hit points test to stop it
// (COC p. 48), and reports whether it crashed.
func (r *race) stall(p *position, side contest.Side, roll dice.Roller) bool {
	if r.runners[side].hp == 0 || p.HP[side] > 0 || r.slow {
		return false
	}
	if r.keepsControl(p, side, Stops, r.road.Vehicles.Control, roll) {
		return false
	}
	return r.slide(p, side, roll)
}

// aftermath follows damage to a vehicle, which may have left the road or reached 0 hit points.
// It reports whether the vehicle crashed.
func (r *race) aftermath(p *position, side contest.Side, leftRoad bool, roll dice.Roller) bool {
	crashed := leftRoad && r.slide(p, side, roll)
	return crashed || r.stall(p, side, roll)
}

// catchUp applies the damage and the crashes that the GM reports.
func (r *race) catchUp(p *position, roll dice.Roller) {
	if !p.Pending {
		return
	}
	var crashed [sides]bool
	for side := range sides {
		runner := &r.runners[side]
		if runner.damage > 0 {
			p.HP[side] = max(0, p.HP[side]-runner.damage)
			r.note(side, Dented, runner.damage, nil)
		}
		crashed[side] = r.aftermath(p, side, runner.crashes, roll)
	}
	p.Pending = false
	r.settle(p, 0, crashed)
}

// manoeuvre is each driver's other action: weaves first, then rams in contact. A
// crash ends the round (COC p. 49).
func (r *race) manoeuvre(p *position, roll dice.Roller) {
	var weaved, crashed [sides]bool
	var guard [sides]int
	for side := range sides {
		runner := &r.runners[side]
		mayWeave := !runner.rams && (runner.weaves || r.mayShunt)
		weaved[side] = mayWeave && r.chooses(side, runner.weaves, &weaveOffer, roll)
		if weaved[side] {
			guard[side], crashed[side] = r.weave(p, side, roll)
		}
	}
	if crashed != nobody {
		r.settle(p, 0, crashed)
		return
	}
	for side := range sides {
		mayCollide := r.mayShunt && !weaved[side] && p.Band == vehicle.Contact
		rams := mayCollide && r.chooses(side, r.runners[side].rams, &ramOffer, roll)
		if !rams {
			continue
		}
		crashed = r.ram(p, side, guard[side.Other()], roll)
		r.settle(p, 0, crashed)
		if crashed != nobody || p.Outcome != Ongoing {
			return
		}
	}
}

// weave is a test for a higher DEF. It returns the bonus, and whether the vehicle crashed.
func (r *race) weave(p *position, side contest.Side, roll dice.Roller) (guard int, crashed bool) {
	rules := &r.road.Vehicles.Weave
	outcome := r.check(side, Weaves, r.driver(p, side), rules.Difficulty, roll)
	if outcome < checks.Success {
		return 0, p.leavesRoad(side, outcome) && r.slide(p, side, roll)
	}
	r.note(side, Guarded, rules.DEF, nil)
	return rules.DEF, false
}

// ram is a test against the other vehicle's DEF, and reports who crashed.
func (r *race) ram(p *position, side contest.Side, guard int, roll dice.Roller) (crashed [sides]bool) {
	rules, victim := &r.road.Vehicles.Ramming, side.Other()
	own, other := r.runners[side].figures, r.runners[victim].figures
	def := other.DEF + r.runners[victim].dex + r.runners[victim].def + guard
	if outcome := r.check(side, Rams, r.driver(p, side), def, roll); outcome < checks.Success {
		crashed[side] = p.leavesRoad(side, outcome) && r.slide(p, side, roll)
		return crashed
	}
	recoil := rules.Recoil
	if other.Is(gear.TwoWheels) {
		recoil = rules.LightRecoil
	}
	crashed[victim] = r.jolt(p, victim, true, roll, func(p *position, roll dice.Roller) bool {
		r.dent(p, victim, rules.Damage.Expr, own.Strength, roll)
		unmoved := own.Is(gear.TwoWheels) && !other.Is(gear.TwoWheels)
		return !unmoved && !r.keepsControl(p, victim, Holds, rules.Difficulty+own.Strength-other.Strength, roll)
	})
	crashed[side] = r.jolt(p, side, false, roll, func(p *position, roll dice.Roller) bool {
		r.dent(p, side, recoil.Expr, 0, roll)
		return false
	})
	return crashed
}

// jolted is one vehicle's part in a ram, and then how it comes out.
type jolted struct {
	side            contest.Side
	hp              int
	rammed, crashed bool
	sway            sway
	due             *notation.Expr
}

// jolt resolves a ram for one vehicle, and reports whether it crashed. hit deals
// the damage, and reports whether the vehicle leaves the road.
func (r *race) jolt(p *position, side contest.Side, rammed bool, roll dice.Roller, hit func(*position, dice.Roller) bool) bool {
	out := r.jolts.Merge(jolted{side: side, hp: p.HP[side], rammed: rammed, sway: p.sway()}, roll, func(roll dice.Roller) jolted {
		after := *p
		after.due[side] = nil
		leftRoad := hit(&after, roll)
		crashed := r.aftermath(&after, side, leftRoad, roll)
		return jolted{hp: after.HP[side], crashed: crashed, due: after.due[side]}
	})
	p.HP[side], p.due[side] = out.hp, cmp.Or(out.due, p.due[side])
	return out.crashed
}
