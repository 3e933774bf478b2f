package harm

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
)

// Parried is what came of a victim's tests against an attack that had hit.
type Parried struct {
	Stopped bool           // the attack misses after all
	Lessens *ability.Bound // or else what takes some of its damage, or nil
	tries   []parry
}

type parry struct {
	*ability.Bound
	checks.Check
}

func isParry(e *ability.Bound) bool { return e.Parries() }

// Parries reports whether the victim has any to offer.
func (v *Victim) Parries() bool { return slices.ContainsFunc(v.Guard.Late, isParry) }

// Parry has a victim who stands apart meet an attack's total, with each ability that it chooses to
// use, until one succeeds. Those that cost nothing come first. unrolled is a power that
// has no total to meet, or else nil.
func (r *Rules) Parry(v *Victim, made *checks.Result, unrolled *Doing, roll dice.Roller) (out Parried) {
	price := func(e *ability.Bound) int { return report.BoolOf(e.By.Priced()).Int }
	for _, e := range slices.SortedStableFunc(slices.Values(v.Guard.Late), func(a, b *ability.Bound) int { return price(a) - price(b) }) {
		if !isParry(e) || e.Parry != nil && v.Barred() != nil || !v.reacts(e, roll) {
			continue
		}
		check := r.meet(e, v, made, unrolled, roll)
		out.tries = append(out.tries, parry{e, check})
		if !check.Passed {
			continue
		}
		if out.Stopped = e.DR == "" && !e.Halves; !out.Stopped {
			out.Lessens = e
			v.lessen(e)
		}
		break
	}
	return out
}

// lessen adds to the victim's guard a parry that only takes some of the damage.
func (v *Victim) lessen(e *ability.Bound) {
	v.Guard.DR = slices.Clip(v.Guard.DR).If(e.DR != "", e.Values(v).DR, e.Source())
	v.Guard.Halvings += report.BoolOf(e.Halves).Int
}

var (
	forChance = dice.Purpose{ID: "chance", Name: i18n.Text{EN: "chance", FR: "hasard"}}
	evaded    = i18n.Text{EN: "evaded", FR: "évité"}
	notEvaded = i18n.Text{EN: "not evaded", FR: "non évité"}
)

func (r *Rules) meet(e *ability.Bound, v *Victim, made *checks.Result, unrolled *Doing, roll dice.Roller) checks.Check {
	vars := (&Doing{Doer: v.Actor, By: e.By, Moment: Moment{Natural: made.Natural, Margin: made.Margin, Total: made.Total}}).Vars(v.Actor)
	if e.Parry == nil {
		chance, word := roll.Total(e.Chance.Expr(vars), &forChance), notEvaded
		if chance.Value != 0 {
			word = evaded
		}
		shown := i18n.If(chance.Dice > 0, i18n.Raw(chance.Shown))
		check := checks.Foregone(chance.Value != 0)
		check.Story = i18n.Join(", ", append([]i18n.Phrase{word}, shown...)...)
		return check
	}
	skill, _ := character.ParseSkill(e.Parry.With) // it was checked as the ability was read
	test := checks.Test{
		Side:       v.SideWith(skill, character.Query{Tags: []ability.Tag{character.Opposing}}),
		Difficulty: made.Total,
	}
	bonus := e.Parry.Bonus.Of(vars)
	test.Terms, test.Weakened = test.Terms.If(bonus != 0, bonus, e.Source()), test.Weakened || e.Parry.Weakens
	if e.Parry.DC != "" {
		test.Difficulty = e.Parry.DC.Of(vars)
	} else if unrolled != nil {
		return r.withstand(unrolled, character.Magic.Skill(), v, skill, test.Side, roll)
	}
	return r.Tests.TryWith(v.Tester, skill, test, roll)
}

// Idle reports whether an effect is a parry that was not tried.
func (p *Parried) Idle(e *ability.Bound) bool {
	return isParry(e) && !slices.ContainsFunc(p.tries, func(try parry) bool { return try.Bound == e })
}

// Tell words each test, under its ability's name.
func (p *Parried) Tell() (blocks []report.Block) {
	for _, try := range p.tries {
		blocks = append(blocks, try.TellFor(try.Source())...)
		if try.Passed && try.Says != nil {
			blocks = append(blocks, try.By.Leaves(try.Says))
		}
	}
	return blocks
}
