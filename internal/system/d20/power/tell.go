package power

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
)

var (
	plainDEF    = i18n.Text{EN: "DEF %s", FR: "DEF %s"}
	noEffect    = i18n.Text{EN: "no effect; to see why: explain %s", FR: "sans effet ; pour savoir pourquoi : expliquer %s"}
	reaches     = i18n.Text{EN: "targets: %s at most", FR: "cibles : %s au plus"}
	notReached  = i18n.Text{EN: "missed", FR: "raté"}
	summonedFor = i18n.Text{EN: "summoned for %s", FR: "invocation pour %s"}
	withName    = i18n.Text{EN: "with: %s", FR: "avec : %s"}
)

func (r *Rules) keys(in *input) []report.Key[Result] {
	if in.listing() && in.Actor.Sheet {
		return r.listKeys(&in.Actor.Actor)
	}
	own := slices.DeleteFunc(checks.Keys(in.Helped()), func(k report.Key[checks.Result]) bool { return in.Waived && k.Name != "outcome" })
	all := report.Within(func(out *Result) *checks.Result { return &out.Result }, own...)
	if in.listing() {
		return all
	}
	power, first := in.use.Power, ""
	if in.use.Victims != nil {
		first = in.use.Victims[0].ID
	}
	has := func(part func(ability.Deed) bool) bool { return slices.ContainsFunc(power.Does, part) }
	if has(func(d ability.Deed) bool { return d.Damage != "" }) {
		all = append(all, report.IntKey("damage", func(out *Result) int {
			if power.Aims == ability.AtArea {
				return out.effects.Get().rolled()
			}
			return out.effects.Get().sum(first, taken)
		}).InFrench("DM"))
	}
	if has(func(d ability.Deed) bool { return d.Heal != "" && !d.OnBearer }) {
		all = append(
			all,
			report.IntKey("regained", func(out *Result) int { return out.effects.Get().sum(first, healed) }).InFrench("PV récupérés"),
		)
	}
	if in.use.bill.Dice != nil {
		all = append(all, drainKey())
	}
	saved := func(d *harm.Done) int { return report.BoolOf(d.Saved.Passed).Int }
	return append(all, report.ListKey("targets", func(out *Result) report.Value {
		e := out.effects.Get()
		return report.ListOf(e.victims, func(v *harm.Victim) report.Value {
			return report.Value{}.With("name", report.TextOf(v.ID)).With("saved", report.BoolOf(e.sum(v.ID, saved) > 0)).
				With("damage", report.IntOf(e.sum(v.ID, taken))).With("hp", report.IntOf(v.HP))
		})
	}))
}

// rolled is the damage before any victim has had its say.
func (e *effects) rolled() (total int) {
	for _, d := range e.deeds {
		if !d.OnBearer {
			total += d.Rolled.Total
		}
	}
	return total
}

func (r *Rules) against(in *input, out *Result) i18n.Phrase {
	switch {
	case in.Resister != nil:
		return r.harm.Tests.Resistance(&in.Test, &out.Result)
	case len(in.use.bars) == 1 && in.use.attacks():
		return plainDEF.With(report.Worked(in.use.bars[0].base, in.use.bars[0].terms))
	case len(in.use.bars) > 1:
		var all []i18n.Phrase
		for _, b := range in.use.bars {
			all = append(all, report.Say(b.height()))
		}
		return i18n.Join(" / ", all...)
	case in.use.attacks():
		return plainDEF.With(report.Say(in.Difficulty))
	}
	return report.Say(in.Difficulty)
}

func (r *Rules) tell(in *input, out *Result) []report.Block {
	if in.listing() {
		return r.tellList(&in.Actor.Actor)
	}
	held, blocks := in.use.Held, r.harm.Tests.Tell(&in.Test, &out.Result, r.against(in, out))
	if in.use.Power.Roll == nil {
		blocks[0].Head = held.Name
	} else {
		blocks = append(blocks, report.Row(withName.With(held.Name)))
	}
	blocks = append(blocks, r.Tell(out)...)
	if out.Passed() && len(in.use.Power.Does) > 0 {
		blocks = append(blocks, tellSpared(out, noEffect.With(held.ID))...)
	}
	if says := in.use.Power.Says; says != nil && out.Passed() {
		blocks = append(blocks, held.Leaves(says))
	}
	return blocks
}

// tellSpared names each target that the power got to, and that none of its deeds was for.
func tellSpared(out *Result, why i18n.Phrase) (blocks []report.Block) {
	e := out.effects.Get()
	if e.deeds == nil {
		return []report.Block{report.Row(why)}
	}
	for i, v := range out.victims {
		spared := len(out.victims) > 1 && out.reached[i] && e.sum(v.ID, func(*harm.Done) int { return 1 }) == 0
		blocks = append(blocks, report.RowIf(spared, report.Owned.With(v.Name, why))...)
	}
	return blocks
}

// Tell words all that follows a power's roll.
func (r *Rules) Tell(out *Result) (blocks []report.Block) {
	if most := out.most; most != nil {
		blocks = append(blocks, report.Row(reaches.With(report.Sum(i18n.Raw(most.Shown), nil, most.Value))))
	}
	for i, v := range out.victims {
		blocks = append(blocks, out.parried[i].Tell()...)
		blocks = append(blocks, report.RowIf(out.Passed() && !out.reached[i], report.Owned.With(v.Name, notReached))...)
	}
	e := out.effects.Get()
	for _, d := range e.deeds {
		shared := len(d.done) != 1
		if steps := d.Rolled.Steps(); shared && steps != nil {
			blocks = append(blocks, report.Headed(harm.Strike{}.Amount(d.Rolled.Total), report.Plain, i18n.Join(", ", steps...)))
		}
		for i := range d.done {
			blocks = append(blocks, r.harm.TellShareDone(&d.done[i], !shared)...)
		}
		if d.time != nil {
			blocks = append(blocks, report.Row(summonedFor.With(d.time)))
		}
	}
	return slices.Concat(blocks, r.harm.TellFired(e.fired), e.drained.tell())
}
