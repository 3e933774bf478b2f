package defi

import (
	"cmp"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
)

var brokenDown = i18n.Text{
	EN: "%s's vehicle is at 0 HP, and stops",
	FR: "le véhicule de %s est à 0 PV, et s'arrête",
}

// board finds whose vehicle a side drives. Only a character's own has its hit points counted.
func (in *input) board(side contest.Side) (err error) {
	if !in.driving || !in.kind.Value.hasVehicles() {
		return nil
	}
	p := &in.players[side]
	if p.owner, err = in.Board(side, &p.ride.Item); p.owner == nil {
		return err
	}
	if p.hull = p.owner.Left(character.VehicleHP); p.hull == 0 {
		return bout.Wrecked(p.owner)
	}
	return nil
}

// bodywork returns the damage that a row deals to a vehicle, or nil.
func (in *input) bodywork(row *Row) *notation.Expr {
	if !in.driving {
		return nil
	}
	return cmp.Or(row.VehicleDamage.Expr, row.Impact.Expr)
}

// wear adds what a row does to a side's vehicle.
func (in *input) wear(p *Position, side contest.Side, h *Harm) {
	hull := in.players[side].hull
	p.Dents[side] = min(hull, p.Dents[side]+h.dents())
	if h.Wrecked {
		p.Dents[side] = hull
	}
}

type scrape struct {
	side   contest.Side
	dents  int
	dice   *notation.Expr
	wrecks bool
}

// foreseeWear is wear for the odds, which do not wait for the round's end to roll the damage.
func (d *duel) foreseeWear(p *Position, side contest.Side, row *Row, roll dice.Roller) {
	if !d.foresees || d.players[side].hull == 0 || p.Over {
		return
	}
	p.Dents[side] = d.scrapes.Merge(scrape{side, p.Dents[side], d.bodywork(row), row.Wrecked}, roll, func(roll dice.Roller) int {
		after := *p
		d.wear(&after, side, new(d.harmOf(&Row{VehicleDamage: row.VehicleDamage, Impact: row.Impact, Wrecked: row.Wrecked}, side, roll)))
		return after.Dents[side]
	})
}

func (in *input) broken(p *Position, side contest.Side) bool {
	return p.Dents[side] > 0 && p.Dents[side] == in.players[side].hull
}

// breakDown ends the défi for a side whose vehicle has no hit points left (COC p. 48).
func (in *input) breakDown(p *Position) {
	for side := range sides {
		if in.broken(p, side) {
			p.lose(side)
		}
	}
}

func (in *input) tellBreakdown(p *Position) (blocks []report.Block) {
	for side := range sides {
		if in.broken(p, side) {
			blocks = append(blocks, report.Row(brokenDown.With(in.players[side].owner.Name)))
		}
	}
	return blocks
}
