package power

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/harm"
)

// Credit is a genre's way to pay a reserve's cost with something else.
type Credit struct {
	Reserve character.Reserve
	// Flags declares how a player makes an offer.
	Flags func(*Offer) []args.Flag
	// Plan splits a cost, or says why the bearer cannot meet it. own is what its abilities declare.
	Plan func(bearer *character.Actor, own *character.Declared, cost int, offer Offer) (Bill, error)
}

// Offer is how many points of a cost the player would rather pay in luck, and in hit points.
type Offer struct{ Luck, Drain int }

// Bill is the part of a cost that its reserve does not pay.
type Bill struct {
	Offer
	// Dice give the hit points that the drained points cost, or are nil.
	Dice *notation.Expr
}

// ForDrain is the purpose of those dice.
var ForDrain = dice.Purpose{ID: "drain", Name: i18n.Text{EN: "drain", FR: "drain"}}

// Drains words what they cost.
var Drains = i18n.Text{EN: "the drain costs %s = %d HP", FR: "le drain coûte %s = %d PV"}

// bill plans a cost for a use, and takes the luck points at once.
func (r *Rules) bill(u *Use, own *character.Declared, cost int, offer Offer) (cover ability.Cover, err error) {
	if cost == 0 && offer == (Offer{}) {
		return cover, nil
	}
	if u.bill, err = r.credit.Plan(u.Bearer, own, cost, offer); err != nil {
		return cover, err
	}
	u.Bearer.Luck -= u.bill.Luck
	return ability.Cover{Figure: string(r.credit.Reserve), Points: u.bill.Luck + u.bill.Drain}, nil
}

// Pay takes a power's price from its bearer, for a use that no request makes. Resolve rolls any drain.
func (r *Rules) Pay(u *Use) (err error) {
	var cover ability.Cover
	if r.credit != nil {
		own := u.Bearer.Declares(Tag)
		if cover, err = r.bill(u, &own, u.Held.Owed(string(r.credit.Reserve), u.Bearer), Offer{}); err != nil {
			return err
		}
	}
	if err := u.Held.Pay(u.Bearer.Name, cover.For(u.Bearer), &u.Bearer.Counts); err != nil || !u.Held.Limited {
		return err
	}
	return u.Bearer.PayTolls(u.Held)
}

// fund is Pay for a request, where all that --use names joins the bill. The request then takes the rest.
func (r *Rules) fund(in *input) error {
	if r.credit == nil || !in.Actor.Sheet {
		return nil
	}
	own := in.Ask(&in.Actor, nil, character.Query{Tags: in.use.Tags, Reads: ability.Declared})
	cover, err := r.bill(&in.use, &own.Declared, in.Actor.Owed(string(r.credit.Reserve)), in.offer)
	in.Actor.Cover(cover)
	return err
}

// drained is what a drain took.
type drained struct {
	dice.Sum
	before, after int // hit points
}

// drain comes last: the spell is cast even if it takes the last hit point (COC p. 257).
func drain(bill *Bill, bearer *character.Actor, roll dice.Roller) *drained {
	if bill.Dice == nil {
		return nil
	}
	out := &drained{Sum: roll.Total(bill.Dice, &ForDrain), before: bearer.HP}
	bearer.Lose(out.Value)
	out.after = bearer.HP
	return out
}

func (d *drained) tell() []report.Block {
	if d == nil {
		return nil
	}
	blocks := []report.Block{report.Row(Drains.With(d.Shown, d.Value))}
	state := character.States[character.Dying]
	if d.after == 0 {
		blocks = append(blocks, report.Headed(state.Name, state.Tone, harm.HitPoints.With(d.before, 0)))
	}
	return blocks
}

func drainKey() report.Key[Result] {
	lost := func(out *Result) int {
		d := out.effects.Get().drained
		return d.before - d.after
	}
	return report.IntKey("hp_lost", lost).InFrench("PV perdus")
}
