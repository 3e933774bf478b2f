package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	fightersHelp = i18n.Text{
		EN: "a fighter, once for each: NAME:init=N[,per=N,npc,armour=NAME,harness,condition=NAME]",
		FR: "un combattant, une fois pour chacun : NOM:init=N[,per=N,pnj,armure=NOM,harnais,etat=NOM]",
	}
	noInitiative = i18n.Text{EN: "%[1]s has no initiative; write %[1]s:init=N", FR: "%[1]s n'a pas d'initiative ; écrivez %[1]s:init=N"}
	actsFirst    = i18n.Text{EN: "%s acts first", FR: "%s agit en premier"}
	inOrder      = i18n.Text{EN: "%d. %s, %s", FR: "%d. %s, %s"}
	fromHarness  = i18n.Text{EN: "harness", FR: "harnais"}
)

type fighter struct {
	*people.Person
	name         string
	per          int
	given        bool
	npc, harness bool

	terms   report.Terms
	sheet   *sheet.Character    // nil for one of --who
	entrant *initiative.Entrant // nil unless the pack rolls initiative
}

// place is a fighter's in the round.
type place struct {
	*fighter
	initiative.Result
}

type lineUp struct {
	people.Pair
	fighters []*fighter
	sheets   []*sheet.Character // of the actors
}

func (f *fighter) initiative() int { return f.Init + f.terms.Sum() }

// Rank is what places a fighter in the round.
type Rank struct {
	Initiative, PER int
	NPC             bool
}

// Compare goes by initiative, then players before NPCs, then by PER (COC pp. 39-40).
func (a Rank) Compare(b Rank) int {
	return cmp.Or(b.Initiative-a.Initiative, report.BoolOf(a.NPC).Int-report.BoolOf(b.NPC).Int, b.PER-a.PER)
}

// order leaves those who are level as they were named. Where the pack rolls
// initiative, the book's order only breaks ties.
func (r *Rules) order(in *lineUp, roll dice.Roller) []place {
	places := make([]place, len(in.fighters))
	for i, f := range in.fighters {
		places[i].fighter = f
		if f.entrant != nil {
			places[i].Result = f.entrant.Roll(f.name, roll)
		} else {
			places[i].Result = initiative.Result{Total: f.initiative(), Worked: report.Worked(f.Init, f.terms)}
		}
	}
	rank := func(p place) Rank { return Rank{p.initiative(), p.per, p.npc} }
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Or(r.turns.Compare(a.Total, b.Total), rank(a).Compare(rank(b))) })
	return places
}

// enter readies each fighter for the pack's own dice, if it has any.
func (r *Rules) enter(fighters []*fighter) (err error) {
	if !r.turns.Rolled() {
		return nil
	}
	for _, f := range fighters {
		if f.entrant, err = r.turns.Enter(f.sheet, map[string]int{"init": f.initiative()}); err != nil {
			return report.Owned.With(f.name, err)
		}
	}
	return nil
}

// keepRolls records those of the fighters who have a sheet.
func keepRolls(_ *lineUp, out *[]place, after *people.After) {
	for _, p := range *out {
		if p.entrant != nil && p.sheet != nil {
			after.Recorded = append(after.Recorded, p.Kept(p.sheet))
		}
	}
}

func fighterFlags(f *fighter) []args.Flag {
	var none i18n.Text
	return []args.Flag{
		args.Number("init", &f.Init, none).Noting(&f.given).Also("initiative"),
		args.Number("per", &f.per, none),
		args.Switch("npc", &f.npc, none).Also("pnj"),
		gear.Armours.Into(f.Pack(), "armour", &f.Armour, none).Also("armure", "armor"),
		args.Switch("harness", &f.harness, none).Also("harnais"),
		f.ConditionFlag("condition", none).Also("etat"),
	}
}

func (in *lineUp) seat(with *action.Participants) (err error) {
	in.sheets = slices.Concat(with.Actors, with.Targets)
	in.Actors, err = in.SeatAll(in.sheets)
	return err
}

func (r *Rules) prepareFighters(in *lineUp, _ []string) error {
	for _, f := range in.fighters {
		if !f.given {
			return noInitiative.With(f.name)
		}
		f.terms = append(f.Slowing().If(f.harness, r.Shooting.Strength.Harness, fromHarness), f.Encumbrance()...)
	}
	// A sheet's initiative already counts its armour.
	for i, who := range in.Actors {
		if slices.ContainsFunc(in.fighters, func(f *fighter) bool { return i18n.Same(f.name, who.ID) }) {
			return args.NamedTwice(who.ID)
		}
		f := &fighter{Person: who, name: who.ID, per: who.Score(character.PER), npc: who.NPC, terms: who.Slowing(), sheet: in.sheets[i]}
		// A pack's own dice already count what needs no --use.
		uncounted := func(e *ability.Bound) bool {
			return e.Names(character.Initiative) && (!r.turns.Rolled() || !e.Unasked())
		}
		m := in.Ask(who, nil, character.Query{Tags: in.Tags(), Reads: ability.TheDie})
		bonuses, _ := m.Bonuses(&who.Actor, uncounted)
		f.terms = append(f.terms, bonuses...)
		in.fighters = append(in.fighters, f)
	}
	if in.fighters == nil {
		return args.Required("--who")
	}
	return r.enter(in.fighters)
}

func (r *Rules) initiativeAction() action.Action {
	sheets := people.Sheets[lineUp, []place]{
		Takes: action.Takes{ManyActors: true, ManyTargets: true}, Seat: (*lineUp).seat, Record: keepRolls,
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[lineUp, []place]{
		Info: action.Info{
			Name: "initiative", Summary: i18n.Text{
				EN: "Put fighters in their order of action",
				FR: "Classe les combattants par ordre d'action",
			},
			Examples: []string{"--who Ada:init=14 --who Bo:init=16,npc,armour=cuir"},
		},
		Flags: func(in *lineUp) []args.Flag {
			return []args.Flag{args.Who(fightersHelp, func(name string) []args.Flag {
				f := &fighter{Person: in.NewPerson(), name: name}
				in.fighters = append(in.fighters, f)
				return fighterFlags(f)
			})}
		},
		Prepare: r.prepareFighters,
		Resolve: r.order,
		Keys: func(in *lineUp) []report.Key[[]place] {
			names := make([]report.Word, len(in.fighters))
			for i, f := range in.fighters {
				names[i] = report.Literal(f.name)
			}
			each := []report.Key[place]{report.IntKey("initiative", func(p *place) int { return p.Total })}
			return []report.Key[[]place]{
				report.WordKey("first", names, func(out *[]place) int { return slices.Index(in.fighters, (*out)[0].fighter) }).
					InFrench("premier"),
				report.ListKey("order", func(out *[]place) report.Value {
					return report.ListOf(*out, func(p place) report.Value { return report.Named(p.name, each, &p) })
				}),
			}
		},
		Tell: func(_ *lineUp, out *[]place) []report.Block {
			blocks := []report.Block{{Role: report.AsVerdict, Head: actsFirst.With((*out)[0].name)}}
			for i, f := range *out {
				blocks = append(blocks, report.Row(inOrder.With(i+1, f.name, f.Worked)))
			}
			return blocks
		},
	}, func(in *lineUp) *people.Pair { return &in.Pair })
}
