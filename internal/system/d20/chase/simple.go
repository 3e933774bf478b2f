package chase

import (
	"slices"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
)

var (
	paceOffer = i18n.Text{EN: "%s: which difficulty?", FR: "%s : quelle difficulté ?"}
	ramOffer  = i18n.Text{EN: "ram the other vehicle?", FR: "percuter l'autre véhicule ?"}

	fromFaster = i18n.Text{EN: "faster", FR: "plus rapide"}
	fromSlower = i18n.Text{EN: "slower", FR: "plus lent"}
	fromWeight = i18n.Text{EN: "weight", FR: "poids"}
)

// cruise is a round of the simple vehicle rules: each driver picks a difficulty,
// and gains ground or crashes (COC p. 45).
func (r *race) cruise(p *position, roll dice.Roller) {
	if !r.setOff(p, roll) {
		return
	}
	simple := &r.Chase.Simple
	paces := [sides]int{r.pace(pursuer, roll), r.pace(quarry, roll)}
	var crashed [sides]bool
	for side := range sides {
		tester := r.racer(p, side)
		tester.Terms = tester.Terms.If(r.faster.is(side), simple.Faster, &fromFaster)
		drove := r.try(Drives, tester, attempt{side, tester.Terms.Sum(), paces[side], r.wishes(p)[side]}, roll)
		if drove.luckSpent {
			p.Luck[side]--
		}
		crashed[side] = drove.outcome < checks.Success
		if !crashed[side] {
			r.note(side, Gains, simple.Paces[paces[side]], nil)
			p.Distance += bout.Toward(side) * simple.Paces[paces[side]]
		}
	}
	r.skid(p, crashed, roll)
	if p.Outcome == Caught && crashed == nobody {
		r.jostle(p, roll)
	}
}

// jostle lets each side ram at 0 m. A pursuer who rams has caught nothing until the quarry crashes.
func (r *race) jostle(p *position, roll dice.Roller) {
	for side := range sides {
		rams := r.chooses(side, r.runners[side].rams, &ramOffer, roll)
		if !rams {
			continue
		}
		var crashed [sides]bool
		crashed[side.Other()] = r.shunt(p, side, roll)
		if crashed != nobody {
			p.Outcome = Ongoing
			r.skid(p, crashed, roll)
			return
		}
		if side == pursuer {
			p.Outcome = Ongoing
		}
	}
}

func (r *race) pace(side contest.Side, roll dice.Roller) int {
	if dc := r.runners[side].dc; dc != nil {
		return *dc
	}
	q := dice.Question{Say: func() i18n.Phrase { return paceOffer.With(r.Called(side)) }, Options: r.paceNames}
	chosen := roll.Choose(q, q.Options[0])
	return r.paces[slices.Index(q.Options, chosen)]
}

// skid resolves crashes, then judges the chase.
func (r *race) skid(p *position, crashed [sides]bool, roll dice.Roller) {
	simple := &r.Chase.Simple
	var wrecked [sides]bool
	for side := range sides {
		if !crashed[side] {
			continue
		}
		r.note(side, Crashes, 0, nil)
		r.note(side, Loses, simple.Lost, nil)
		p.Distance -= bout.Toward(side) * simple.Lost
		r.hurt(p, side, simple.Damage.Expr, roll)
		worst := simple.Wrecked - r.runners[side].sturdier
		face := roll.Band(simple.WreckDie, []int{worst + 1}, &purposes[side].wreck)
		fate := Restarts
		if face <= worst {
			fate, wrecked[side] = Wrecked, true
		}
		r.note(side, fate, 0, i18n.Raw(dice.Show(simple.WreckDie, face)))
	}
	r.judge(p)
	p.giveUp(wrecked)
}

// giveUp ends the chase against a side that cannot go on. If neither can, the quarry escapes.
func (p *position) giveUp(wrecked [sides]bool) {
	switch {
	case wrecked[pursuer]:
		p.Outcome = Escaped
	case wrecked[quarry]:
		p.Outcome = Caught
	}
}

// shove is all that the tests of a ram depend on.
type shove struct {
	by contest.Side
	sway
}

// shunt is a ram by the simple rules, and reports whether the other side crashes.
func (r *race) shunt(p *position, side contest.Side, roll dice.Roller) bool {
	simple, victim := &r.Chase.Simple, side.Other()
	testers := [sides]checks.Side{r.driver(p, pursuer), r.driver(p, quarry)}
	for each := range sides {
		testers[each].Terms = testers[each].Terms.If(r.faster.is(each.Other()), simple.Slower, &fromSlower)
	}
	r.note(side, Charges, 0, nil)
	won := r.shunts.Merge(shove{side, p.sway()}, roll, func(roll dice.Roller) bool {
		return r.oppose(testers, luckless, roll).Outcome == [sides]checks.Standing{checks.Win, checks.Loss}[side]
	})
	holder := r.evading(victim, r.driver(p, victim))
	holder.Terms = holder.Terms.
		If(r.heavier.is(victim), simple.Heavier, &fromWeight).
		If(r.heavier.is(side), -simple.Heavier, &fromWeight)
	return won && r.check(victim, Holds, holder, simple.Hold, roll) < checks.Success
}
