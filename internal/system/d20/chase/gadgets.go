package chase

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/checks"
)

// sway is the gadgets that bear on the drivers' tests in a round.
type sway struct {
	nitro  [sides]bool
	smoked bool // the pursuer
}

func (p *position) sway() sway {
	return sway{[sides]bool{p.Nitro[pursuer] > 0, p.Nitro[quarry] > 0}, p.smoked}
}

// setOff starts a round with the drivers' gadgets, and reports whether the round goes on (COC p. 130).
func (r *race) setOff(p *position, roll dice.Roller) bool {
	rules, dropped := &r.road.Vehicles.Fittings, r.runners[quarry].ride.Gadgets
	for side := range sides {
		p.Nitro[side] = max(0, p.Nitro[side]-1)
		if r.runners[side].ride.Nitro {
			sum := roll.Total(rules.Nitro.Rounds, &purposes[side].nitro)
			p.Nitro[side] = max(0, sum.Value)
			r.note(side, Nitro, sum.Value, i18n.Raw(sum.Shown))
		}
	}
	if dropped.Caltrops && !r.crossCaltrops(p, roll) {
		return false
	}
	if dropped.Oil && r.check(pursuer, Oil, r.evading(pursuer, r.swerving(p)), rules.Difficulty, roll) < checks.Success {
		if r.mode == Simple {
			r.skid(p, [sides]bool{pursuer: true}, roll)
			return false
		}
		r.settle(p, 0, [sides]bool{pursuer: r.slide(p, pursuer, roll)})
		return false
	}
	p.smoked = dropped.Smoke && r.check(pursuer, Smoke, r.runners[pursuer].watcher, rules.Difficulty, roll) < checks.Success
	return true
}

// swerving returns the pursuer as it meets what the quarry has dropped. AGI then counts in either mode.
func (r *race) swerving(p *position) checks.Side {
	tester := r.driver(p, pursuer)
	if r.mode == Simple {
		agility := r.road.Agility(&r.runners[pursuer].ride, r.offRoad)
		tester.Terms = tester.Terms.Plus(agility.Value, agility.Source)
	}
	return tester
}

// crossCaltrops reports whether the pursuer drives on.
func (r *race) crossCaltrops(p *position, roll dice.Roller) bool {
	rules := &r.road.Vehicles.Fittings
	if !r.runners[pursuer].ride.RunFlat && r.check(pursuer, Caltrops, r.swerving(p), rules.Difficulty, roll) < checks.Success {
		if r.log != nil {
			sum := roll.Total(rules.Caltrops.Tyres, &purposes[pursuer].wreck)
			r.note(pursuer, Punctured, sum.Value, i18n.Raw(sum.Shown))
		}
		p.Outcome = Escaped
		return false
	}
	r.dent(p, pursuer, rules.Caltrops.Damage.Expr, 0, roll)
	if r.mode == Vehicle {
		r.settle(p, 0, [sides]bool{pursuer: r.stall(p, pursuer, roll)})
	}
	return p.Outcome == Ongoing
}
