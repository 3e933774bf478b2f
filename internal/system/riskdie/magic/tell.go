package magic

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

var (
	units = []report.Word{
		Points: {ID: "points", Name: i18n.Text{EN: "Points", FR: "Points"}},
		Rows:   {ID: "rows", Name: i18n.Text{EN: "Rows", FR: "Paliers"}},
		Ranks:  {ID: "ranks", Name: i18n.Text{EN: "Ranks", FR: "Rangs"}},
	}

	does = []i18n.Text{
		talent.Harm:  {EN: "%s dealt", FR: "effet de %s"},
		talent.Ward:  {EN: "wards off %s", FR: "protège de %s"},
		talent.Heal:  {EN: "heals %s", FR: "soigne %s"},
		talent.Boost: {EN: "adds %s to a score", FR: "ajoute %s à un score"},
		talent.Cancel: {
			EN: "cancels magic up to rank %s",
			FR: "annule une magie jusqu'au rang %s",
		},
	}
	raises     = i18n.Text{EN: "adds %s to %s", FR: "ajoute %s à %s"}
	slain      = i18n.Text{EN: "the target dies", FR: "la cible meurt"}
	rowReached = i18n.Text{EN: "the effect ends with the row", FR: "l'effet cesse avec le palier"}
	goesOn     = i18n.Text{
		EN: "again as each of the target's turns starts, to the end of the row",
		FR: "de nouveau au début de chaque tour de la cible, jusqu'au bout du palier",
	}
	turned     = i18n.Text{EN: "%s turns %s into points", FR: "%s change %s en points"}
	absorbs    = i18n.Text{EN: "%s absorbs %s", FR: "%s absorbe %s"}
	theWard    = i18n.Text{EN: "the ward", FR: "la protection magique"}
	theArmour  = i18n.Text{EN: "armour", FR: "l'armure"}
	idleArmour = i18n.Text{
		EN: "plain armour counts only with --physical",
		FR: "une armure ordinaire ne compte qu'avec --physical",
	}
	stopped = i18n.Text{EN: "protection stops %s", FR: "la protection arrête %s"}
	loses   = i18n.Text{EN: "target loses %s", FR: "la cible perd %s"}
	unhurt  = i18n.Text{EN: "target unhurt", FR: "cible indemne"}
	costs   = i18n.Text{EN: "costs %d %s", FR: "coûte %d %s"}
	against = i18n.Text{EN: "vs %s", FR: "contre %s"}
	lowest  = i18n.Text{EN: "%d, the lowest difficulty", FR: "%d, la difficulté la plus basse"}
)

func (u Unit) of(n int) i18n.Phrase {
	return [...]i18n.Phrase{gauge.Points.Of(n), gauge.RowsOf.Of(n), report.Say(n)}[u]
}

// difficulty shows what the roll had to reach against one target.
func (in *casting) difficulty(t *Target, on *landing) i18n.Phrase {
	if !in.defender(t).Resists() {
		return report.Worked(in.base, in.hindrance)
	}
	defender := in.defender(t).Side
	defender.Terms = slices.Concat(defender.Terms, in.hindrance)
	throw := on.Defence.Throw
	throw.Total = on.Difficulty
	return defender.Show(&throw)
}

// tellWound shows what a target loses, with each defence that lessened it.
func tellWound(in *casting, t *Target, on *landing) []report.Block {
	var net, shelter i18n.Phrase = unhurt, theWard
	if w := on.Wound; w.Rows+w.Points > 0 {
		parts := slices.Concat(i18n.If(w.Rows > 0, gauge.RowsOf.Of(w.Rows)), i18n.If(w.Points > 0, gauge.Points.Of(w.Points)))
		net = loses.With(i18n.Join(" + ", parts...))
	}
	if on.Braced {
		shelter = character.FromProtector
	}
	steps := report.Semicolons(
		[]i18n.Phrase{does[talent.Harm].With(in.Unit.of(on.Amount))},
		i18n.If(on.Turned > 0, turned.With(character.FromEvasion, gauge.RowsOf.Of(on.Turned))),
		i18n.If(on.Warded > 0, absorbs.With(shelter, gauge.RowsOf.Of(on.Warded))),
		i18n.If(on.Armoured > 0, absorbs.With(theArmour, gauge.RowsOf.Of(on.Armoured))),
		i18n.If(on.Stopped > 0, stopped.With(gauge.Points.Of(on.Stopped))),
	)
	return append([]report.Block{{Role: report.AsRow, Head: net, Body: steps}},
		report.NoteIf(t.Cover.Armour > 0 && t.Cover.Enchantment == 0 && !in.Physical, idleArmour)...)
}

func (r *Rules) tellImpact(in *casting, t *Target, on *landing) []report.Block {
	blocks := r.tests.TellDefence(&on.Defence)
	switch {
	case in.Effect == talent.Narrated || !on.Passed():
		return blocks
	case in.Effect == talent.Harm:
		blocks = append(blocks, tellWound(in, t, on)...)
	case t.on != "":
		blocks = append(blocks, report.Note(raises.With(in.Unit.of(on.Amount), t.on)))
	default:
		blocks = append(blocks, report.Note(does[in.Effect].With(in.Unit.of(on.Amount))))
	}
	if on.Wound.Kills {
		return append(blocks, report.Note(slain))
	}
	if in.Duration > 0 && (in.Effect == talent.Harm || in.Effect == talent.Heal) {
		blocks = slices.Concat(blocks, report.NoteIf(on.Spent, rowReached), report.NoteIf(!on.Spent, goesOn))
	}
	blocks = append(blocks, in.tellUndoing(t)...)
	return append(blocks, t.TellHealth(on.After)...)
}

// tell words a cast. The remarks follow its cost.
func (r *Rules) tell(in *casting, out *cast, remarks ...report.Block) []report.Block {
	remarks = slices.Insert(remarks, 0, report.Note(costs.With(in.cost, in.store)))
	if !in.named {
		test := r.tests.Tell(&in.caster, &out.best.Result, in.difficulty(&in.lone, out.best))
		return slices.Concat(test, remarks, r.tellImpact(in, &in.lone, out.best))
	}
	blocks := append(r.tests.Tell(&in.caster, &out.best.Result, lowest.With(out.best.Difficulty)), remarks...)
	for i, t := range in.targets {
		on := &out.each[i]
		verdict := on.Verdict(nil)
		blocks = append(blocks, report.Headed(report.Owned.With(t.Name, verdict.Head), verdict.Tone, against.With(in.difficulty(t, on))))
		blocks = append(blocks, r.tellImpact(in, t, on)...)
	}
	return blocks
}
