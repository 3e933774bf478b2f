package defi

import (
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/vehicle"
)

var (
	nitroFor  = i18n.Text{EN: "%s: %s round(s) of nitro", FR: "%s : %s tour(s) de nitro"}
	flatTyres = i18n.Text{EN: "%s flat tyre(s)", FR: "%s pneu(s) à plat"}
	thisRound = i18n.Text{EN: "%+d this round", FR: "%+d à ce tour"}
)

// setOff starts a round of a pursuit with the drivers' gadgets (COC p. 130).
func (d *duel) setOff(p Position, roll dice.Roller) Position {
	rules, dropped := &d.vehicles.Vehicles.Fittings, d.players[defender].ride.Gadgets
	for side := range sides {
		if d.players[side].ride.Nitro {
			sum := roll.Total(rules.Nitro.Rounds, &purposes.Get()[side].nitro)
			p.Camps[side].Nitro = max(0, sum.Value)
			d.announce(nitroFor.With(sideWords[side].Name, worked(sum)))
		}
	}
	if dropped.Caltrops {
		d.crossCaltrops(&p, roll)
	}
	if dropped.Oil && !d.meets(&p, vehicle.OilName, character.DEX, d.evasion(attacker), roll) {
		// The spin is the mildest accident.
		l := lookup{Side: attacker, Table: Accident, Row: &d.players[attacker].tables[Accident][0], Dropped: true}
		d.strike(&p, &l, roll)
		d.foreseeWear(&p, attacker, l.Row, roll)
		d.record(l)
	}
	if dropped.Smoke && !d.meets(&p, vehicle.SmokeName, character.PER, 0, roll) {
		p.Camps[attacker].Edge += rules.Smoke
		d.announce(report.Owned.With(vehicle.SmokeName, thisRound.With(rules.Smoke)))
	}
	return p
}

func (d *duel) crossCaltrops(p *Position, roll dice.Roller) {
	rules := &d.vehicles.Vehicles.Fittings.Caltrops
	if d.players[attacker].ride.RunFlat || d.meets(p, vehicle.CaltropsName, character.DEX, 0, roll) {
		name := pack.Name{EN: vehicle.CaltropsName.EN, FR: vehicle.CaltropsName.FR}
		row := &Row{Name: name, Impact: rules.Damage}
		d.foreseeWear(p, attacker, row, roll)
		d.record(lookup{Side: attacker, Table: Incident, Row: row, Dropped: true})
		return
	}
	p.lose(attacker)
	if d.log != nil {
		d.announce(flatTyres.With(worked(roll.Total(rules.Tyres, &purposes.Get()[attacker].wreck))))
	}
}

// meets has the attacker test against what the defender has dropped, and reports whether it is spared.
func (d *duel) meets(p *Position, gadget i18n.Text, stat character.Stat, bonus int, roll dice.Roller) bool {
	if p.Over {
		return true
	}
	trial := Trial{Stat: stat, Difficulty: d.vehicles.Vehicles.Fittings.Difficulty}
	check := d.try(p, &trial, attacker, attacker, bonus, roll)
	d.announce(report.Owned.With(gadget, check.Story))
	return check.Passed
}

func (d *duel) announce(news i18n.Phrase) {
	d.note(func(r *Round) { r.Gadgets = append(r.Gadgets, report.Row(news)) })
}

// nitro is what a side's nitro now adds to its driving.
func (in *input) nitro(p *Position, side contest.Side) int {
	if p.Camps[side].Nitro == 0 {
		return 0
	}
	return in.vehicles.Vehicles.Fittings.Nitro.Bonus
}
