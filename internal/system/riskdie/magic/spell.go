package magic

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	rangeHelp = i18n.Text{
		EN: "how far it reaches, as a level or a name",
		FR: "la portée, par son niveau ou son nom",
	}
	areaHelp       = i18n.Text{EN: "how much it covers", FR: "la zone d'effet"}
	durationHelp   = i18n.Text{EN: "how long it lasts", FR: "la durée"}
	componentsHelp = i18n.Text{
		EN: "the PE that components or a focus save",
		FR: "les PE qu'épargnent composantes ou focus",
	}
	vsRangeHelp = i18n.Text{EN: "the counterspell's range", FR: "la portée du contre-sort"}

	fromRange    = i18n.Text{EN: "range", FR: "portée"}
	fromArea     = i18n.Text{EN: "area", FR: "zone"}
	fromDuration = i18n.Text{EN: "duration", FR: "durée"}

	thisSpell  = i18n.Text{EN: "this", FR: "ceci"}
	notAllowed = i18n.Text{
		EN: "note that %s should not be able to: %s",
		FR: "notez que %s ne devrait pas le pouvoir : %s",
	}
	needsArea = i18n.Text{
		EN: "several targets need an area; add --area",
		FR: "plusieurs cibles demandent une zone ; ajoutez --area",
	}
	counterCost = i18n.Text{EN: "the counterspell costs %d %s", FR: "le contre-sort coûte %d %s"}
	secondSpell = i18n.Text{
		EN: "%s has already cast a spell since last acting: the GM decides",
		FR: "%s a déjà lancé un sort depuis sa dernière action : au MJ de trancher",
	}
	noComponents = i18n.Text{
		EN: "components save nothing: %s lacks the talent for them",
		FR: "les composantes n'épargnent rien : %s n'a pas le talent requis",
	}
)

type spell struct {
	casting
	components int
	counter    counterspell
}

// price is a spell's cost in PE: each extension counts once, whatever its level.
func (r *Rules) price(rank, saved int, levels ...int) int {
	for _, level := range levels {
		if level > 0 {
			rank += r.Spells.ExtensionCost
		}
	}
	return max(rank-saved, r.Spells.LeastCost)
}

// unitOf returns what an effect is counted in. Only focused magic, which is instant and has
// one target, counts rows.
func unitOf(e talent.Effect, focused bool) Unit {
	switch {
	case e == talent.Cancel:
		return Ranks
	case focused && e != talent.Boost && e != talent.Enchant:
		return Rows
	}
	return Points
}

func (r *Rules) prepareSpell(in *spell, _ []string) error {
	act, err := r.recall(&in.casting, talent.Spell)
	if err != nil {
		return err
	}
	in.source = character.BySpell
	if err := r.raiseCounter(in); err != nil {
		return err
	}
	if err := r.declare(&in.casting, act); err != nil {
		return err
	}
	if len(in.targets) > 1 && in.Area == 0 {
		return needsArea.With()
	}
	in.cost = r.price(in.Rank, in.saved(), in.Range, in.Area, in.Duration)
	in.store = talent.Store(gauge.Energy)
	in.Unit = unitOf(in.Effect, in.Area == 0 && in.Duration == 0)
	levels := report.Terms{}.Plus(in.Rank, fromRank).Plus(in.Range, fromRange).Plus(in.Area, fromArea).Plus(in.Duration, fromDuration)
	in.hindrance = append(levels, in.hindrance...)
	noteSecondSpell(&in.caster.Who)
	counter, err := r.prepareCounter(in)
	if err != nil {
		return err
	}
	return r.prepare(&in.casting, counter)
}

// saved is what components take off the cost (LSS, "Utilisation des composantes").
func (in *spell) saved() int {
	who := &in.caster.Who
	if in.components == 0 || !who.Named || who.Simple || who.Ranks[talent.Components] > 0 {
		return in.components
	}
	who.Note(noComponents.With(who.Name()))
	return 0
}

// judge returns the path of a spell's magic, if that is clear, and points out one that
// the caster's talents do not allow. A simple NPC needs no talent.
func judge(who *character.Participant, id string, path *trait.Path, effect talent.Effect) *trait.Path {
	casting := who.Casting(path, effect)
	if !casting.Allowed && !who.Simple {
		var name i18n.Phrase = thisSpell
		if id != "" {
			name = i18n.Raw(id)
		}
		why, _ := casting.Refusal(name)
		who.Note(notAllowed.With(who.Name(), why))
	}
	if len(casting.Paths) == 1 {
		return &casting.Paths[0]
	}
	return path
}

// noteSecondSpell points out a second spell between two actions (LSS, "Usage de pouvoirs spéciaux").
func noteSecondSpell(who *character.Participant) {
	if who.HasCast {
		who.Note(secondSpell.With(who.Name()))
	}
}

func (r *Rules) recordSpell(in *spell, out *cast) (action.Changes, error) {
	var ledger character.Ledger
	hasCast := func(a *character.Actor) { a.HasCast = true }
	ledger.Change(&in.caster.Who, hasCast)
	if in.counter.raised {
		ledger.Change(&in.defender(&in.lone).Who, hasCast)
	}
	return r.record(&ledger, &in.casting, out)
}

var takesTargets = action.Takes{Target: true, ManyTargets: true}

func (r *Rules) spellAction() action.Action {
	return &action.Spec[spell, cast]{
		Info: action.Info{
			Name: string(talent.Spell), Aliases: []string{"sort"}, Advice: r.tests.Advice(), Takes: takesTargets, InTurn: castInTurn.Get(),
			Summary: i18n.Text{
				EN: "Cast a spell: difficulty, cost and effect",
				FR: "Lance un sort : difficulté, coût et effet",
			},
			Examples: []string{
				"--rank 2 --range 2 --duration 1 --score 4 --die d8",
				"--rank 2 -m 6 --effect harm --vs 2 --vs-rows 3/3/3/2/2/2",
				"--rank 1 --area 1 -m 5 --who orc:vs=2 --who loup:vs=1,vs-die=d4",
			},
		},
		Flags: func(in *spell) []args.Flag {
			in.base = r.Spells.Difficulty
			return r.flags(&in.casting,
				character.LevelFlag(r.pack, "range", r.Ranges, &in.Range, rangeHelp).Noting(&in.hasRange),
				character.LevelFlag(r.pack, "area", r.Areas, &in.Area, areaHelp).Noting(&in.hasArea),
				r.durationFlag(&in.casting),
				args.Count("components", &in.components, componentsHelp),
				r.counterFlag(in),
				character.LevelFlag(r.pack, "vs-range", r.Ranges, &in.counter.reach, vsRangeHelp).Noting(&in.counter.hasReach),
			)
		},
		SheetFlags: func(in *spell) []args.Flag { return append(in.sheetFlags(), in.counter.byFlag()) },
		Join:       func(in *spell, with *action.Participants) error { return r.join(&in.casting, with) },
		Prepare:    r.prepareSpell,
		Resolve:    func(in *spell, roll dice.Roller) cast { return r.resolve(&in.casting, roll) },
		Keys: func(in *spell) []report.Key[cast] {
			if !in.counter.raised {
				return in.keys()
			}
			return in.keys(report.IntKey("vs_cost", func(*cast) int { return r.counterPrice(in) }).InFrench("coût du contre-sort"))
		},
		Tell: func(in *spell, out *cast) []report.Block {
			return r.tell(&in.casting, out, report.NoteIf(in.counter.raised, counterCost.With(r.counterPrice(in), gauge.Energy))...)
		},
		Changes: r.recordSpell,
	}
}
