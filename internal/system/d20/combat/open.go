package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
)

var (
	openHelp = i18n.Text{
		EN: "no known DEF: the total and the damage, with no verdict",
		FR: "DEF inconnue : le total et les DM, sans verdict",
	}
	openTotal    = i18n.Text{EN: "Total %d", FR: "Total %d"}
	anyDEF       = i18n.Text{EN: "any DEF", FR: "toute DEF"}
	ifItHits     = i18n.Text{EN: "%s if it hits", FR: "%s si l'attaque touche"}
	criticalUpTo = i18n.Text{EN: "critical against DEF %d or less", FR: "critique contre une DEF de %d ou moins"}
	leftOpen     = i18n.Text{
		EN: "%s waits for the verdict, and is left to the GM",
		FR: "%s dépend du verdict, et reste au MJ",
	}
	luckUnknown = i18n.Text{
		EN: "with no DEF, nobody knows whether luck is needed; use --luck always, or give --def",
		FR: "sans DEF, nul ne sait s'il faut de la chance ; utilisez --chance toujours, ou donnez --def",
	}

	openOutcomes = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return []report.Word{
			checks.CriticalFailure: outcomes[Fumble],
			checks.Failure:         outcomes[Miss],
			checks.Success:         {Name: i18n.Text{EN: "No verdict", FR: "Sans verdict"}},
			checks.CriticalSuccess: outcomes[Critical],
		}
	}}
)

// checkOpen refuses whatever says, or needs, the DEF that an open attack lacks.
func checkOpen(a *Attack) error {
	if !a.open {
		return nil
	}
	d, v := &a.defence, &a.aboard
	return cmp.Or(
		args.If(d.hasDEF, args.Clash("open", "def")),
		args.If(a.Target.Named(), args.Clash("open", "target")),
		args.If(a.Then != nil, args.Clash("open", "then")),
		args.If(d.magical, args.Clash("open", "vs-magic")),
		args.If(d.stance != "", args.Clash("open", "defence")),
		args.If(v.chased.at != 0, args.Clash("open", "at")),
		args.If(v.target.Entry != nil, args.Clash("open", "vs-vehicle")),
		args.If(v.weaving, args.Clash("open", "weaving")),
		args.If(a.Target.HasHP, args.Clash("open", "hp")),
		args.If(a.Target.Given.Conditions != nil, args.Clash("open", "vs-condition")),
		args.If(a.Test.Luck == checks.Needed, luckUnknown.With()),
	)
}

// unsure reports whether only the DEF could say how an attack ends. It is then rolled as a hit.
func (a *Attack) unsure(outcome Outcome) bool { return a.open && outcome == Hit }

// awaitsVerdict reports whether an effect is set off by how the attack ends.
func awaitsVerdict(e *ability.Bound) bool { return e.After != 0 }

// openKeys drops those that hold a verdict, and adds what the die says of itself.
func openKeys(keys []report.Key[Result]) []report.Key[Result] {
	keys = slices.DeleteFunc(keys, func(k report.Key[Result]) bool {
		return slices.Contains([]string{"def", "margin", "outcome"}, k.Name)
	})
	is := func(outcome Outcome) func(*Result) bool {
		return func(out *Result) bool { return out.Outcome == outcome }
	}
	return append(keys,
		report.BoolKey("critical", is(Critical)).InFrench("critique"),
		report.BoolKey("fumble", is(Fumble)).InFrench("échec critique"),
		report.BoolKey("misfire", is(Misfire)).InFrench("incident de tir"),
	)
}

// openVolleyKey lists each attack, as nobody knows which of them add up.
func openVolleyKey() report.Key[Result] {
	return report.ListKey("attacks", func(out *Result) report.Value {
		return report.ListOf(out.all(), func(one *Result) report.Value {
			return report.Value{}.With("natural", report.IntOf(one.Natural)).With("total", report.IntOf(one.Total)).
				With("damage", report.IntOf(one.Suffering().Damage))
		})
	})
}

// sayCritical gives the highest DEF that the total beats by a critical's margin, with the
// damage where that takes no other die.
func (r *Rules) sayCritical(a *Attack, out *Result, def int) i18n.Phrase {
	suffering, plain := out.Landing().(*harm.Suffering)
	if !plain || a.Blow.Dice == nil || a.Mods.CritDice != nil || a.Stunt || a.Arm.Blast > 0 {
		return criticalUpTo.With(def)
	}
	return report.Owned.With(criticalUpTo.With(def), a.Strike.Amount(r.Harm.HadItBeenCritical(suffering, &a.Target)))
}

// unjudge takes the verdict out of the text of an attack that is unsure.
func (r *Rules) unjudge(a *Attack, out *Result, blocks []report.Block) []report.Block {
	blocks[0].Head, blocks[0].Body = openTotal.With(out.Total), r.tests.Sum(&a.Test, &out.Result)
	if def := out.Total - r.tests.Test.CriticalMargin; r.tests.Test.CriticalMargin > 0 && def > 0 {
		blocks = append(blocks, report.Row(r.sayCritical(a, out, def)))
	}
	for _, e := range a.Mods.Late {
		blocks = append(blocks, report.RowIf(awaitsVerdict(e) && e.Meets(out.Natural), leftOpen.With(e.Source()))...)
	}
	return blocks
}
