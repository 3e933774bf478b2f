package pulp

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	heroic     = report.Word{Name: i18n.Text{EN: "Heroic success", FR: "Réussite héroïque"}, Tone: report.Great}
	forRouted  = dice.Purpose{ID: "routed", Name: i18n.Text{EN: "minor NPCs", FR: "PNJ mineurs"}}
	routs      = i18n.Text{EN: "takes out %s = %d of the minor NPCs in reach", FR: "élimine %s = %d des PNJ mineurs à portée"}
	fells      = i18n.Text{EN: "the foe drops: %s, unless the GM says otherwise", FR: "l'adversaire tombe : %s, sauf veto du MJ"}
	targetOne  = i18n.Text{EN: "the target is one of them", FR: "la cible est du nombre"}
	firstNamed = i18n.Text{EN: "the targets fall in the order given", FR: "les cibles tombent dans l'ordre donné"}
	minorHelp  = i18n.Text{EN: "the target is a minor NPC", FR: "la cible est un PNJ mineur"}
	foeIsAtNil = i18n.Text{
		EN: "this foe is already at 0 HP; keep the luck point",
		FR: "cet adversaire est déjà à 0 PV ; gardez le point de chance",
	}
	oneMajor = i18n.Text{
		EN: "a heroic success drops minor NPCs, or a single major foe; name only that one",
		FR: "une réussite héroïque élimine des PNJ mineurs, ou un seul adversaire majeur ; ne nommez que lui",
	}
)

type exploit struct {
	people.Pair
	lucky
	foeHP         int
	hasFoe, minor bool
}

func (in *exploit) major() bool { return in.hasFoe && !in.minor }

func (in *exploit) seat(with *action.Participants) (err error) {
	if in.Targets, err = in.SeatAll(with.Targets); err != nil {
		return err
	}
	if in.Targets != nil {
		in.foeHP, in.hasFoe = in.Targets[0].HP, true
		in.minor = !slices.ContainsFunc(in.Targets, func(who *people.Person) bool { return !isMinor(&who.Actor) })
	}
	if err := in.Seat(&in.Actor, with.Actor()); err != nil {
		return err
	}
	if in.Actor.Sheet {
		in.read(&in.Actor.Actor)
	}
	return nil
}

// heroicAction improves on a critical hit: it takes out some minor NPCs, or one
// major foe (COC p. 87).
func (r *Rules) heroicAction() action.Action {
	sheets := people.Sheets[exploit, dice.Sum]{
		Takes: action.Takes{ManyTargets: true}, Needs: people.ToAct, Seat: (*exploit).seat,
		Record: func(in *exploit, n *dice.Sum, after *people.After) {
			after.SpendLuck(r.Pulp.Luck.Cost)
			for _, who := range in.Targets[:max(0, min(n.Value, len(in.Targets)))] {
				after.Of(who).SetHP(0)
			}
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[exploit, dice.Sum]{
		Info: action.Info{
			Name: "heroic-success", Aliases: []string{"reussite-heroique"}, Examples: []string{"--points 3", "--foe-hp 24"},
			Summary: i18n.Text{EN: "Spend luck to make a critical hit heroic", FR: "Dépense de la chance pour rendre un critique héroïque"},
		},
		Flags: func(in *exploit) []args.Flag {
			return append(r.luckFlags(&in.lucky),
				args.Count("foe-hp", &in.foeHP, i18n.Text{
					EN: "the HP of the one major foe that it drops",
					FR: "les PV du seul adversaire majeur éliminé",
				}).Noting(&in.hasFoe),
				args.Switch("minor", &in.minor, minorHelp),
			)
		},
		Prepare: func(in *exploit, _ []string) error {
			return cmp.Or(r.checkLuck(&in.lucky),
				args.If(in.major() && len(in.Targets) > 1, oneMajor.With()), args.If(in.major() && in.foeHP == 0, foeIsAtNil.With()))
		},
		Resolve: func(in *exploit, roll dice.Roller) dice.Sum {
			if in.major() {
				return dice.Sum{Value: 1}
			}
			return roll.Total(r.Pulp.Luck.Routed.Expr, &forRouted)
		},
		Keys: func(in *exploit) []report.Key[dice.Sum] {
			keys := []report.Key[dice.Sum]{
				report.IntKey("removed", func(n *dice.Sum) int { return n.Value }).InFrench("éliminés").AsMain(),
				genre.CostKey[dice.Sum](r.Pulp.Luck.Cost),
			}
			if in.hasFoe {
				keys = append(keys, zeroHP[dice.Sum]())
			}
			return keys
		},
		Tell: func(in *exploit, n *dice.Sum) []report.Block {
			if in.major() {
				return []report.Block{report.Verdict(heroic, fells.With(harm.HitPoints.With(in.foeHP, 0)))}
			}
			several := len(in.Targets) > 1
			return slices.Concat([]report.Block{report.Verdict(heroic, routs.With(n.Shown, n.Value))},
				report.NoteIf(in.hasFoe && !several, targetOne), report.NoteIf(several, firstNamed))
		},
	}, func(in *exploit) *people.Pair { return &in.Pair })
}
