package magic

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/riskdie/combat"
)

var (
	effects = []action.Word{
		Harm:    {ID: "harm", Name: i18n.Text{EN: "Harm", FR: "Offensif"}},
		Ward:    {ID: "ward", Name: i18n.Text{EN: "Ward", FR: "Défensif"}},
		Heal:    {ID: "heal", Name: i18n.Text{EN: "Heal", FR: "Curatif"}},
		Boost:   {ID: "boost", Name: i18n.Text{EN: "Boost", FR: "Renfort"}},
		Enchant: {ID: "enchant", Name: i18n.Text{EN: "Enchant", FR: "Enchantement"}},
		Cancel:  {ID: "cancel", Name: i18n.Text{EN: "Cancel", FR: "Annulation"}},
	}
	units = []action.Word{
		Points: {ID: "points", Name: i18n.Text{EN: "Points", FR: "Points"}},
		Rows:   {ID: "rows", Name: i18n.Text{EN: "Rows", FR: "Paliers"}},
		Ranks:  {ID: "ranks", Name: i18n.Text{EN: "Ranks", FR: "Rangs"}},
	}
	points = i18n.Plural{One: i18n.Text{EN: "%d point", FR: "%d point"}, Other: i18n.Text{EN: "%d points", FR: "%d points"}}
	rows   = i18n.Plural{One: i18n.Text{EN: "%d row", FR: "%d palier"}, Other: i18n.Text{EN: "%d rows", FR: "%d paliers"}}

	does = []i18n.Text{
		Harm:    {EN: "harms for %s", FR: "inflige %s"},
		Ward:    {EN: "absorbs %s", FR: "absorbe %s"},
		Heal:    {EN: "heals %s", FR: "soigne %s"},
		Boost:   {EN: "adds %s to a score", FR: "ajoute %s à un score"},
		Enchant: {EN: "adds %s to a weapon or armour", FR: "ajoute %s à une arme ou une armure"},
		Cancel:  {EN: "cancels magic up to rank %s", FR: "annule une magie jusqu'au rang %s"},
	}
	turned   = i18n.Text{EN: "%s makes %s into points", FR: "%s change %s en points"}
	warded   = i18n.Text{EN: "ward or %s absorbs %s", FR: "protection ou %s absorbe %s"}
	armoured = i18n.Text{EN: "armour absorbs %s", FR: "l'armure absorbe %s"}
	stopped  = i18n.Text{EN: "protection stops %s", FR: "la protection arrête %s"}
	loses    = i18n.Text{EN: "loses %s", FR: "perd %s"}
	unhurt   = i18n.Text{EN: "no loss", FR: "aucune perte"}
	costs    = i18n.Text{EN: "costs %d %s", FR: "coûte %d %s"}
	against  = i18n.Text{EN: "vs %s", FR: "contre %s"}
	lowest   = i18n.Text{EN: "%d, the lowest difficulty", FR: "%d, la difficulté la plus basse"}
)

func (u Unit) of(n int) i18n.Phrase {
	return [...]i18n.Phrase{points.Of(n), rows.Of(n), action.Say(n)}[u]
}

// difficulty shows what the roll had to reach against one target.
func (in *casting) difficulty(t *Target, on *landing) i18n.Phrase {
	if !t.Resists() {
		return action.Worked(in.base, in.hindrance)
	}
	defender := t.Side
	defender.Terms = slices.Concat(defender.Terms, in.hindrance)
	throw := on.Defence.Throw
	throw.Total = on.Difficulty
	return defender.Show(&throw)
}

func (r *Rules) tellImpact(in *casting, t *Target, on *landing) []action.Block {
	if in.Effect == Narrated || !on.Passed() {
		return r.tests.TellDefence(&on.Defence)
	}
	var net i18n.Phrase = unhurt
	if on.Wounds+on.Damage > 0 {
		net = loses.With(i18n.Join(" + ", slices.Concat(i18n.If(on.Wounds > 0, rows.Of(on.Wounds)), i18n.If(on.Damage > 0, points.Of(on.Damage)))...))
	}
	return slices.Concat(
		r.tests.TellDefence(&on.Defence),
		[]action.Block{action.Note(does[in.Effect].With(in.Unit.of(on.Amount)))},
		action.NoteIf(on.Turned > 0, turned.With(combat.Evasion, rows.Of(on.Turned))),
		action.NoteIf(on.Warded > 0, warded.With(combat.Protector, rows.Of(on.Warded))),
		action.NoteIf(on.Armoured > 0, armoured.With(rows.Of(on.Armoured))),
		action.NoteIf(on.Stopped > 0, stopped.With(points.Of(on.Stopped))),
		action.NoteIf(on.Turned+on.Warded+on.Armoured+on.Stopped > 0, net),
		r.gauges.TellTarget(&t.Body.Health, on.After),
	)
}

// tell words a cast. The remarks follow its cost.
func (r *Rules) tell(in *casting, out *cast, currency i18n.Phrase, remarks ...action.Block) []action.Block {
	remarks = slices.Insert(remarks, 0, action.Note(costs.With(in.cost, currency)))
	if !in.named {
		return slices.Concat(r.tests.Tell(&in.caster, &out.best.Result, in.difficulty(&in.lone, out.best)), remarks, r.tellImpact(in, &in.lone, out.best))
	}
	blocks := append(r.tests.Tell(&in.caster, &out.best.Result, lowest.With(out.best.Difficulty)), remarks...)
	for i, t := range in.targets {
		on := &out.each[i]
		verdict := on.Verdict(nil)
		blocks = append(blocks, action.Headed(action.Owned.With(t.Name, verdict.Head), verdict.Tone, against.With(in.difficulty(t, on))))
		blocks = append(blocks, r.tellImpact(in, t, on)...)
	}
	return blocks
}
