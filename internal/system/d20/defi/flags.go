package defi

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// input is a défi as it is typed, and what Prepare makes of that.
type input struct {
	*Rules
	bout.Bout

	kind    catalogue.Item[Kind]
	players [sides]player

	gauge, stat, distance, shift int
	delay                        big.Rat
	hasStat, hasDistance         bool
	prepared, torture, driving   bool
	offRoad, advanced            bool
	hidden, pries                bool

	start   Position
	opening i18n.Phrase // how the first gauge was worked out, or nil
	swaps   bool
	helping *checks.Rules
	walked  *duel
	solver  *contest.Solver[Position, moment, stance, cause]
	phases  []*input // the same défi, in each bout.Phase
}

// player is one side's figures, and what it chooses when it is not asked.
type player struct {
	mod, risk, pilot, luck int
	hasMod, hasLuck        bool
	dice                   bout.Dice
	helpers                []int
	ride                   vehicle.Ride
	owner                  *people.Person // of that vehicle, or nil
	hull                   int            // the hit points that it starts with, if it has an owner
	// count works these out from the fields above, and from the side's character.
	tester, watcher checks.Side  // for its own tests, and for those of PER
	terms           report.Terms // of its total
	steps           int          // of its risk die, from the usual one
	ownLuck         bool         // its luck points are its character's
	tables          [Accident + 1][]Row
	knack

	bid, imposes, bonus, riskBonus int
	spends                         []Use
	tactic                         Tactic
	hasTactic, reveals             bool
}

var (
	notABid = i18n.Text{
		EN: "%q is no bid; give a face of the risk die, or best",
		FR: "« %s » n'est pas une mise ; donnez une face du dé de risque, ou best",
	}
	notADelay = i18n.Text{
		EN: "%q is not a number of rounds, such as 2 or 1.5",
		FR: "« %s » n'est pas un nombre de tours, comme 2 ou 1,5",
	}
)

// The flags of a side that a character's figures stand for in a state.
const (
	modFlag   = ""
	statFlag  = "stat"
	riskFlag  = "risk"
	perFlag   = "per"
	luckFlag  = "luck"
	pilotFlag = "pilot"
)

func (r *Rules) flags(in *input) []args.Flag {
	in.Rules, in.Words = r, sideWords
	in.Changeable = []string{"hide-gauge", "advanced"}
	p := r.tests.Pack
	setUp := args.Paired(in.figureFlags(attacker), in.figureFlags(defender))
	flags := in.Flags("defi", p.Name, slices.Concat([]args.Flag{
		kindList.Into(p, "kind", &in.kind, i18n.Text{
			EN: "chase, infiltration, interrogation, seduction, or another from the catalogue defis",
			FR: "poursuite, infiltration, renseignement, séduction, ou un autre type du catalogue defis",
		}),
		args.Between("gauge", &in.gauge, 1, r.Defi.Gauge, i18n.Text{
			EN: "where the gauge starts, if not where the kind says; the attacker pulls it down",
			FR: "la jauge de départ, si ce n'est pas celle du type de défi ; l'attaquant la fait baisser",
		}),
	}, setUp, in.sceneFlags()))
	for side := range sides {
		own := &in.players[side]
		in.Holds(args.ForSide(sideWords[side], slices.Concat(own.dice.Held(), own.held(), own.ride.Hull.Held())...)...)
	}
	// Help lists the choices early: after the kind, the gauge and the two modifiers.
	const leading = 4
	choices := args.Paired(in.choiceFlags(attacker), in.choiceFlags(defender))
	return slices.Concat(flags[:leading], choices, flags[leading:], []args.Flag{
		args.Switch("pry", &in.pries, i18n.Text{
			EN: "in a seduction, the attacker asks outright before the round, where the zone allows it",
			FR: "en séduction, l'attaquant pose sa question sans détour avant le tour, si la zone le permet",
		}),
		args.Number("shift", &in.shift, i18n.Text{
			EN: "add this to the gauge before playing",
			FR: "ajoute ce nombre à la jauge avant de jouer",
		}),
	})
}

func (in *input) sceneFlags() []args.Flag {
	return []args.Flag{
		args.Number(args.SideName(sideWords[attacker], statFlag), &in.stat, i18n.Text{
			EN: "the modifier that lowers the start: INT to infiltrate, CHA to seduce",
			FR: "le Mod. qui abaisse la jauge de départ : INT en infiltration, CHA en séduction",
		}).Noting(&in.hasStat),
		args.Switch("prepared", &in.prepared, i18n.Text{
			EN: "the attacker is prepared: the gauge starts lower",
			FR: "l'attaquant s'est préparé : la jauge part de plus bas",
		}),
		args.Count("distance", &in.distance, i18n.Text{
			EN: "in a chase, the metres at the start",
			FR: "en poursuite, la distance de départ en mètres",
		}).Noting(&in.hasDistance),
		args.Func("delay", "N", i18n.Text{
			EN: "in a chase, the rounds by which the attacker is late, such as 1.5",
			FR: "en poursuite, les tours de retard de l'attaquant, comme 1,5",
		}, in.setDelay),
		args.Switch("vehicles", &in.driving, i18n.Text{EN: "the chase is in vehicles", FR: "la poursuite est en véhicule"}),
		vehicle.OffRoadFlag(&in.offRoad),
		args.Switch("torture", &in.torture, i18n.Text{
			EN: "in an interrogation, the attacker uses torture",
			FR: "en renseignement, l'attaquant recourt à la torture",
		}),
		args.Switch("advanced", &in.advanced, i18n.Text{
			EN: "with --ask: offer the advanced actions to each round's winner",
			FR: "avec --ask : propose les actions avancées au vainqueur de chaque tour",
		}),
		args.Switch("hide-gauge", &in.hidden, i18n.Text{
			EN: "leave the gauge out of the text, though not of JSON",
			FR: "cache la jauge dans le texte, mais pas en JSON",
		}),
	}
}

func (in *input) setDelay(text string) error {
	if !regexp.MustCompile(`^[-+]?\d{1,6}([.,]\d{1,6})?$`).MatchString(text) {
		return notADelay.With(text)
	}
	in.delay.SetString(strings.Replace(text, ",", ".", 1))
	return nil
}

// figureFlags are a side's part of the set-up.
func (in *input) figureFlags(side contest.Side) []args.Flag {
	p, who := &in.players[side], in.Side(side)
	return args.ForSide(sideWords[side], append([]args.Flag{
		args.Number(modFlag, &p.mod, i18n.Text{EN: "its modifier", FR: "son modificateur"}).Noting(&p.hasMod),
		args.Number(riskFlag, &p.risk, i18n.Text{
			EN: "its risk bonuses less its penalties",
			FR: "ses bonus de risque, moins ses malus",
		}),
		args.Number(perFlag, &who.Modifiers[character.PER], i18n.Text{
			EN: "its PER modifier, for the tables",
			FR: "son Mod. de PER, pour les tables",
		}),
		args.Count(luckFlag, &p.luck, i18n.Text{EN: "its luck points", FR: "ses points de chance"}).Noting(&p.hasLuck),
		in.tests.HelperFlag("helper", &p.helpers, i18n.Text{
			EN: "the modifier of a helper, who tests each round",
			FR: "le Mod. d'un allié, qui teste à chaque tour",
		}),
		gear.Vehicles.Into(in.tests.Pack, bout.VehicleFlag, &p.ride.Item, i18n.Text{
			EN: "its vehicle, which adds its AGI",
			FR: "son véhicule, qui ajoute son AGI",
		}),
		args.Count(pilotFlag, &p.pilot, i18n.Text{
			EN: "its rank in the pilot's path",
			FR: "son rang dans la voie du pilotage",
		}),
	}, p.dice.Flags(who, i18n.Text{
		EN: "keeps the best of two dice",
		FR: "garde le meilleur de deux dés",
	})...)...)
}

// choiceFlags are what a side does in the rounds that this call plays.
func (in *input) choiceFlags(side contest.Side) []args.Flag {
	p := &in.players[side]
	bid := args.Func("bid", "BID", i18n.Text{
		EN: "a face of its risk die, or best to let alea pick",
		FR: "une face de son dé de risque, ou best pour la meilleure mise",
	}, p.setBid)
	bid.Numeric = true
	bid.More = func() []i18n.Text { return []i18n.Text{bestWord} }
	return args.ForSide(sideWords[side], append([]args.Flag{
		bid,
		args.WordFlag("action", "ACT", &p.tactic, tacticWords, i18n.Text{
			EN: "what it does with a round won",
			FR: "ce qu'il fait d'un tour gagné",
		}).Noting(&p.hasTactic),
		args.Several(func(use *Use) args.Flag {
			return args.WordFlag("spend", "ON", use, useWords, i18n.Text{
				EN: "what it spends luck on, whenever it can (may be repeated)",
				FR: "l'usage de ses PC, dès que possible (répétable)",
			})
		}, &p.spends),
		args.Number("bonus", &p.bonus, i18n.Text{
			EN: "added to its total, for this call only",
			FR: "ajouté à son total, pour cet appel seulement",
		}),
		args.Number("risk-bonus", &p.riskBonus, i18n.Text{
			EN: "risk bonuses, for this call only",
			FR: "des bonus de risque, pour cet appel seulement",
		}),
		args.Between("imposes", &p.imposes, 1, slices.Max(in.Defi.Dice), i18n.Text{
			EN: "the other side's bid, when a table gives it the choice",
			FR: "la mise de l'adversaire, quand une table lui en donne le choix",
		}),
		args.Switch("reveals", &p.reveals, i18n.Text{
			EN: "gives up a secret when a table offers it",
			FR: "livre un secret quand une table le propose",
		}),
	}, bout.StateFlags(in.Side(side))...)...)
}

var bestWord = i18n.Text{EN: "best", FR: "meilleure"}

func (p *player) setBid(text string) (err error) {
	if i18n.Same(text, bestWord.EN) || i18n.Same(text, bestWord.FR) {
		p.bid = best
		return nil
	}
	if p.bid, err = args.ParseNumber(text, 1, args.Largest); err != nil {
		return notABid.With(text)
	}
	return nil
}
