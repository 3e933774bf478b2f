package cyberpunk

import (
	"cmp"
	"slices"
	"strconv"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	order "alea/internal/initiative"
	"alea/internal/odds"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// tooHastyState is the condition that a spoilt rush leaves for one turn.
const tooHastyState = "precipite"

// mostInit keeps the chains of dice few enough to walk.
const mostInit = 100

var (
	forInitiative = dice.Purpose{ID: "initiative", Name: i18n.Text{EN: "initiative", FR: "initiative"}}

	initiativeIs = i18n.Text{EN: "Initiative %d", FR: "Initiative %d"}
	heldTo       = i18n.Text{EN: "held to %d", FR: "plafonnée à %d"}
	tooHasty     = i18n.Text{
		EN: "too hasty: the first turn is one attack with the smaller die, or one short move",
		FR: "précipitation : le premier tour se réduit à une attaque au petit dé, ou à un court déplacement",
	}
	cashKept  = i18n.Text{EN: "already at the cap, so the cash point is kept", FR: "déjà au plafond : le point de cash est conservé"}
	fromFixed = i18n.Text{EN: "fixed", FR: "fixe"}
	pastInit  = i18n.Text{
		EN: "--init and --bonus come to more than %d; lower one",
		FR: "--init et --bonus dépassent %d à eux deux ; baissez l'un des deux",
	}
)

type racer struct {
	people.Pair
	init                           int
	bonus                          report.Terms
	boosts                         ability.Boosts
	given, adrenaline, fixed, cash bool
	purse
}

func (in *racer) score() int { return in.init + in.bonus.Sum() }

type rush struct {
	total int
	hasty bool
	cash  int
}

type initiative struct {
	rush
	terms report.Terms // for telling
}

// rollInitiative adds exploding dice to the score, until they reach its cap
// (COC pp. 229-230).
func (r *Rules) rollInitiative(in *racer, roll dice.Roller) (rush, report.Terms) {
	added, boosts := in.boosts.Roll("", roll)
	rules := &r.Initiative
	out, terms := rush{total: in.score() + added}, slices.Concat(in.bonus, boosts)
	most := max(out.total, out.total*rules.Cap)
	add := func(n int, source i18n.Phrase) { out.total, terms = out.total+n, terms.Plus(n, source) }
	due := 1
	if in.adrenaline {
		due = rules.Adrenaline
	} else if in.fixed {
		due = 0
		add(rules.Fixed, fromFixed)
	}
	for rolled, first := 0, due; rolled < first || rolled < due && out.total < most; rolled++ {
		face := roll.Die(rules.Die, &forInitiative)
		add(face, i18n.Raw("d"+strconv.Itoa(rules.Die)))
		if face == rules.Die {
			due++
		}
		out.hasty = out.hasty || in.adrenaline && face <= rules.Haste
	}
	if in.cash && out.total < most {
		point := r.tests.RollLuck(in.Actor.LuckFaces, roll)
		out.cash = 1
		add(point.Value, i18n.Join[i18n.Phrase](" ", fromCash, i18n.Raw(point.Shown)))
	}
	out.total = min(out.total, most)
	return out, terms
}

// extraTurns returns the initiatives of the actions after the first.
func (r *Rules) extraTurns(total int) (turns []int) {
	for ; total >= r.Initiative.ExtraFrom; total -= r.Initiative.ExtraEvery {
		turns = append(turns, total-r.Initiative.ExtraEvery)
	}
	return turns
}

// initiativeActions leaves the action's name to a pack that has dice of its own.
func (r *Rules) initiativeActions() []action.Action {
	if house, err := action.Load[order.Rules](r.tests.Pack); err == nil && house.Rolled() {
		return nil
	}
	return []action.Action{r.initiativeAction()}
}

func (r *Rules) initiativeAction() action.Action {
	sheets := people.Sheets[racer, initiative]{
		FromActor: func(in *racer, a *character.Actor) {
			in.read(a)
			in.init, in.given = a.Init+a.Slowing().Sum(), true
		},
		Record: func(_ *racer, out *initiative, after *people.After) {
			after.Actor.Counts = after.Actor.Counts.With(character.InitRoll, out.total)
			after.SpendLuck(out.cash)
			if out.hasty {
				after.Inflict(after.Actor, tooHastyState, after.Actor.For(1, clock.Rounds))
			}
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[racer, initiative]{
		Info: action.Info{
			Name: order.Name, Aliases: []string{"jet-initiative"},
			Summary: i18n.Text{
				EN: "Roll a round's initiative, and count its extra actions",
				FR: "Lance l'initiative du tour, et compte les actions en plus",
			},
			Examples: []string{"--init 13", "--init 16 --adrenaline --cash", "--init 15 --adrenaline --odds --of actions"},
		},
		Flags: func(in *racer) []args.Flag {
			return []args.Flag{
				args.Between("init", &in.init, -mostInit, mostInit, i18n.Text{
					EN: "the initiative score, armour counted",
					FR: "le score d'Init., armure déduite",
				}).Noting(&in.given),
				args.Bonuses("bonus", &in.bonus, i18n.Text{
					EN: "add this to the score, and so to its cap",
					FR: "ajoute ce bonus au score, et donc à son plafond",
				}).Short('b'),
				args.Switch("adrenaline", &in.adrenaline, i18n.Text{
					EN: "a rush: more dice, at the risk of haste",
					FR: "poussée d'adrénaline : plus de dés, au risque de se précipiter",
				}),
				args.Switch("fixed", &in.fixed, i18n.Text{
					EN: "an NPC's fixed figure, in place of the die",
					FR: "la valeur fixe d'un PNJ, à la place du dé",
				}),
				args.Switch("cash", &in.cash, i18n.Text{
					EN: "spend a cash point, unless the cap is reached",
					FR: "dépense un point de cash, sauf au plafond",
				}),
				in.flag(),
			}
		},
		Prepare: func(in *racer, _ []string) error {
			m := in.Ask(&in.Actor, nil, character.Query{Tags: in.Tags(character.Initiative), Reads: ability.TheDie})
			in.spent, in.bonus = report.BoolOf(in.cash).Int, append(in.bonus, m.Terms...)
			in.boosts = m.Boosts
			if err := cmp.Or(
				args.If(!in.given, args.Required("--init")),
				args.If(in.score() > mostInit, pastInit.With(mostInit)),
				args.If(in.fixed && in.adrenaline, args.Clash("fixed", "adrenaline")),
			); err != nil {
				return err
			}
			return r.afford(&in.purse)
		},
		Resolve: func(in *racer, roll dice.Roller) (out initiative) {
			out.rush, out.terms = odds.Merge(roll, func(roll dice.Roller) (rush, report.Terms) { return r.rollInitiative(in, roll) })
			return out
		},
		Keys: func(*racer) []report.Key[initiative] {
			return []report.Key[initiative]{
				report.IntKey("total", func(out *initiative) int { return out.total }).AsMain(),
				report.IntKey("actions", func(out *initiative) int { return 1 + len(r.extraTurns(out.total)) }),
				report.ListKey("again_at", func(out *initiative) report.Value {
					return report.ListOf(r.extraTurns(out.total), report.IntOf)
				}),
				report.BoolKey("hasty", func(out *initiative) bool { return out.hasty }).InFrench("précipitation"),
				cashKey(func(out *initiative) int { return out.cash }),
			}
		},
		Tell: r.tellInitiative,
	}, func(in *racer) *people.Pair { return &in.Pair })
}

// again is extraTurns for the order of a round.
func again(p *pack.Pack) func(int) []int {
	return func(total int) []int {
		r, err := action.Load[Rules](p)
		if err != nil {
			return nil // the roll has reported it
		}
		return r.extraTurns(total)
	}
}

func (r *Rules) tellInitiative(in *racer, out *initiative) []report.Block {
	again := action.ActsAgain(r.extraTurns(out.total))
	return slices.Concat(
		[]report.Block{genre.Headline(initiativeIs.With(out.total), report.Worked(in.init, out.terms))},
		report.NoteIf(in.init+out.terms.Sum() > out.total, heldTo.With(out.total)),
		report.RowIf(again != nil, report.Semicolons(again)),
		report.RowIf(out.hasty, tooHasty), report.RowIf(in.cash && out.cash == 0, cashKept),
	)
}
