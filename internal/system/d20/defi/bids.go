package defi

import (
	"cmp"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/bout"
)

// best is the bid that leaves the choice to the solver.
const best = -1

// deepest is how many more times the solver lets a penalty, or luck, pile up.
// Going further moves no value by 1e-9.
const deepest = 8

var (
	bidOffer    = i18n.Text{EN: "%s: your bid on the d%d?", FR: "%s : votre mise sur le d%d ?"}
	gadgetFirst = i18n.Text{
		EN: "--advise: a gadget is rolled before the bids, and changes them; bid best instead",
		FR: "--advise : un gadget se lance avant les mises, et les change ; misez plutôt best",
	}
	imposeOffer = i18n.Text{
		EN: "%s: the other side's bid, on its d%d?",
		FR: "%s : la mise de l'adversaire, sur son d%d ?",
	}
)

// Plans lists a side's bids, and those that it may impose (COC p. 141).
func (d *duel) Plans(p Position, side contest.Side) (plans []contest.Plan) {
	own, other := &p.Camps[side], side.Other()
	top := d.die(&p, side)
	if own.Forced || own.Steered {
		top = 1 // the side does not choose its bid, so one stands for all
	}
	for bid := 1; bid <= top; bid++ {
		if !p.Camps[other].Steered {
			plans = append(plans, contest.Plan{Own: bid})
			continue
		}
		for imposed := bid; imposed <= d.die(&p, other); imposed++ {
			plans = append(plans, contest.Plan{Own: bid, Imposed: imposed})
		}
	}
	return plans
}

// Bids returns what two plans come to. Whoever imposes a bid may not bid higher.
func (d *duel) Bids(p Position, plans [sides]contest.Plan) (bids contest.Bids) {
	for side := range sides {
		own, other := &p.Camps[side], side.Other()
		bids[side] = plans[side].Own
		if own.Steered {
			bids[side] = plans[other].Imposed
		}
		if p.Camps[other].Steered {
			bids[side] = min(bids[side], plans[side].Imposed)
		}
		if own.Forced {
			bids[side] = d.die(&p, side)
		}
	}
	return bids
}

// plan is what a side decides: by its flags, by the solver, or when asked. A
// standing bid above the die drops to its top face.
func (d *duel) plan(p *Position, side contest.Side, left int, roll dice.Roller) (plan contest.Plan) {
	player, die := &d.players[side], d.die(p, side)
	if player.bid == best {
		strategy, err := d.solver.At(*p, left, roll.Haste())
		if err != nil {
			roll.Fail(err)
			return contest.Plan{Own: 1, Imposed: 1}
		}
		return strategy.Draw(side, roll)
	}
	top := die
	if p.Camps[side.Other()].Steered {
		theirs := d.die(p, side.Other())
		wanted := cmp.Or(player.imposes, min(player.bid, die))
		plan.Imposed = min(wanted, theirs)
		if player.imposes == 0 {
			plan.Imposed = askFace(side, imposeOffer.With(d.Called(side), theirs), theirs, plan.Imposed, roll)
		}
		top = min(top, plan.Imposed)
	}
	plan.Own = min(player.bid, top)
	chooses := !p.Camps[side].Steered && !p.Camps[side].Forced
	if plan.Own == 0 && chooses {
		plan.Own = askFace(side, bidOffer.With(d.Called(side), die), top, 0, roll)
	}
	return plan
}

// askFace asks in secret for a face up to top. A fallback of 0 means that there is none.
func askFace(side contest.Side, offer i18n.Phrase, top, fallback int, roll dice.Roller) int {
	options := []dice.Option{""}
	for face := 1; face <= top; face++ {
		options = append(options, dice.Option(strconv.Itoa(face)))
	}
	q := dice.Question{Say: func() i18n.Phrase { return offer }, Options: options[1:], Secret: true}
	face := slices.Index(options, roll.Choose(q, options[fallback]))
	if face == 0 {
		roll.Fail(args.Required("--" + sideWords[side].ID + "-bid"))
	}
	return max(face, 1)
}

// newSolver returns the solver of best bids from the input's start.
func (in *input) newSolver() *contest.Solver[Position, moment, stance, cause] {
	d, nobody, start := &duel{input: in}, new(dice.Seeded), in.start.Camps
	var step lasting
	for _, row := range in.kind.Value.rows() {
		step.Penalty, step.Clearable = max(step.Penalty, row.Penalty), max(step.Clearable, row.Clearable)
	}
	return contest.NewSolver(d, func(p Position) Position {
		p = d.ready(p, nobody)
		a, b := &p.Camps[attacker], &p.Camps[defender]
		flatten(&a.Penalty, &b.Penalty, start[attacker].Penalty+start[defender].Penalty+deepest*step.Penalty)
		flatten(&a.Clearable, &b.Clearable, start[attacker].Clearable+start[defender].Clearable+deepest*step.Clearable)
		for side := range sides {
			p.Camps[side].Luck = min(p.Camps[side].Luck, start[side].Luck+deepest)
			if in.players[side].spends == nil {
				p.Camps[side].Luck = 0
			}
		}
		p.Learned, p.Elapsed, p.Shapes = false, 0, [sides]bout.Shape{}
		return p
	})
}

// flatten holds two penalties to most in all. It keeps their difference if it
// can, since that is all that the totals see.
func flatten(a, b *int, most int) {
	if *a+*b > most {
		shared := min(*a, *b)
		*a, *b = min(*a-shared, most), min(*b-shared, most)
	}
}

// advise gives both sides' equilibrium for the coming round.
func advise(in *input, haste int) (action.Equilibrium, error) {
	if in.pries {
		return action.Equilibrium{}, args.Clash("pry", "advise")
	}
	if in.players[attacker].ride.Nitro || in.players[defender].ride.Nitro || in.players[defender].ride.Drops() {
		return action.Equilibrium{}, gadgetFirst.With()
	}
	p := in.walked.ready(in.start, new(dice.Seeded))
	strategy, err := in.solver.At(p, in.Left(), haste)
	if err != nil {
		return action.Equilibrium{}, err
	}
	return action.Equilibrium{Value: strategy.Value, Sides: sideWords, Mixes: in.solver.Mixes(p, strategy)}, nil
}
