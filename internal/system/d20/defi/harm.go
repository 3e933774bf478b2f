package defi

import (
	"cmp"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/notation"
)

// Harm is the rolled consequences of a row.
type Harm struct {
	People, Vehicle, Stunned dice.Sum
	Halved, Felled, Wrecked  bool
}

// harm rolls what does not steer the défi, once the round is settled: the
// attacker's, then the defender's (COC p. 143).
func (in *input) harm(r *Round, roll dice.Roller) {
	for side := range sides {
		for i := range r.Lookups {
			if l := &r.Lookups[i]; l.Side == side && l.Row != nil && !l.Paid && !l.Revealed {
				l.Harm = in.harmOf(l.Row, side, roll)
			}
		}
	}
}

func (in *input) harmOf(row *Row, side contest.Side, roll dice.Roller) Harm {
	total := func(e *notation.Expr, why *dice.Purpose) (sum dice.Sum) {
		if e != nil {
			sum = roll.Total(e, why)
		}
		return sum
	}
	people, vehicle := cmp.Or(row.Damage.Expr, row.Impact.Expr), (*notation.Expr)(nil)
	if in.driving {
		people, vehicle = row.Damage.Expr, cmp.Or(row.VehicleDamage.Expr, row.Impact.Expr)
	}
	exploding, why := in.vehicles.Harm.Dice, &purposes[side]
	return Harm{
		People: total(exploding(people), &why.damage), Vehicle: total(exploding(vehicle), &why.wreck), Stunned: total(row.Stunned.Expr, &why.stun),
		Halved: in.players[side].pilot >= in.Defi.Pilot.Spares, Felled: row.Felled, Wrecked: row.Wrecked && in.driving,
	}
}

// damage is what each person aboard takes.
func (h *Harm) damage() int {
	if h.Halved {
		return h.People.Value / 2
	}
	return h.People.Value
}

// hpLeft is where a row that fells leaves everyone's hit points.
func (r *Rules) hpLeft(h *Harm) int {
	if h.Halved {
		return r.Defi.Pilot.HP
	}
	return 0
}
