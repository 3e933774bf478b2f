package superhuman

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// gift is something that rage, blood or recovery points buy.
type gift struct {
	Rage     int  `yaml:"rage,omitempty" min:"0"`
	Blood    int  `yaml:"blood,omitempty" min:"0"`
	Recovery int  `yaml:"recovery,omitempty" min:"0"`
	HP       int  `yaml:"hp,omitempty" min:"0"` // burns first
	AllHP    bool `yaml:"all_hp,omitempty"`
	Cures    bool `yaml:"cures,omitempty"` // a serious wound
	Sates    bool `yaml:"sates,omitempty"` // the thirst, for a day
}

// thirstHeldOff is the state in which the thirst gives no penalty.
const thirstHeldOff = "soif-apaisee"

var onlyShifted = i18n.Text{
	EN: "rage buys this only for a wolf or a hybrid; use shapeshift first",
	FR: "la rage ne le permet qu'en loup ou en hybride ; utilisez d'abord changer-de-forme",
}

type draw struct {
	body
	id      string
	held    gift
	asHuman bool // a werewolf, by its sheet
}

// rested gives a mutant all its points back with any recovery point that it spends, and so
// also with pulp's own action for that (COC p. 199).
func rested(*pack.Pack) (people.Watcher, error) {
	return people.Watcher{After: func(after *people.After) {
		spent := after.Actor.Left(recovery) < after.Pair().Actor.Left(recovery)
		if spent && slices.Contains(resting, after.Pair().Action()) {
			after.Actor.Keep(mutantPoints, after.Actor.Most(mutantPoints))
		}
	}}, nil
}

// resting are the actions in which a recovery point buys a rest.
var resting = []string{"draw-on", "breather"}

// drawAction spends a kind's own points (COC pp. 157, 180, 189-190, 222).
func (r *Rules) drawAction() action.Action {
	sheets := people.Sheets[draw, mending]{
		FromActor: func(in *draw, a *character.Actor) {
			in.read(a)
			in.asHuman = formOf(a) == human
			in.held = gift{Rage: a.Left(rage), Blood: a.Left(blood), Recovery: a.Left(recovery)}
		},
		Record: func(in *draw, out *mending, after *people.After) {
			g := r.Gifts[in.id]
			in.record(out, after)
			if g.Sates {
				sate(after.Actor)
				after.Inflict(after.Actor, thirstHeldOff, after.Actor.For(1, clock.Days))
			}
			after.Keep(rage, in.held.Rage-g.Rage)
			after.Keep(blood, in.held.Blood-g.Blood)
			after.Keep(recovery, in.held.Recovery-g.Recovery)
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[draw, mending]{
		Info: action.Info{
			Name: "draw-on", Aliases: []string{"puiser"}, Examples: []string{"--gift sang-soigne --blood 2 --hp 8 --hp-max 30 --burns 5"},
			Summary: i18n.Text{EN: "Spend rage, blood or a recovery point", FR: "Dépense de la rage, du sang ou un point de récupération"},
		},
		Flags: func(in *draw) []args.Flag {
			return append([]args.Flag{
				args.OneOf("gift", "GIFT", &in.id, args.Names(r.Gifts, r.pack), i18n.Text{EN: "what is bought", FR: "ce qui est obtenu"}),
				args.Count("rage", &in.held.Rage, rageHelp),
				args.Count("blood", &in.held.Blood, bloodHelp),
				genre.RecoveryFlag(&in.held.Recovery),
			}, in.flags()...)
		},
		Prepare: func(in *draw, _ []string) error {
			g, held := r.Gifts[in.id], in.held
			if in.id == "" {
				return args.Required("--gift")
			}
			if err := cmp.Or(
				genre.Afford(g.Rage, held.Rage, rageTitle, "rage"),
				args.If(g.Rage > 0 && in.asHuman, onlyShifted.With()),
			); err != nil {
				return err
			}
			if err := genre.Afford(g.Blood, held.Blood, bloodTitle, "blood"); err != nil {
				return err
			}
			return cmp.Or(
				genre.Afford(g.Recovery, held.Recovery, genre.RecoveryPoints, "recovery"),
				args.If(g.HP > 0 || g.AllHP, in.prepare()),
			)
		},
		Resolve: func(in *draw, _ dice.Roller) mending {
			g := r.Gifts[in.id]
			out := in.mend(g.HP, max(g.HP, in.most*report.BoolOf(g.AllHP).Int))
			out.cured = g.Cures
			return out
		},
		Keys: func(in *draw) []report.Key[mending] {
			g := r.Gifts[in.id]
			return append(slices.DeleteFunc(in.keys(), func(k report.Key[mending]) bool { return k.Name == "hp" && in.most == 0 }),
				report.IntKey("rage", func(*mending) int { return in.held.Rage - g.Rage }),
				report.IntKey("blood", func(*mending) int { return in.held.Blood - g.Blood }).InFrench("sang"),
				report.IntKey("recovery", func(*mending) int { return in.held.Recovery - g.Recovery }).InFrench("points de récupération"),
			)
		},
		Tell: func(in *draw, out *mending) []report.Block {
			g, held := r.Gifts[in.id], in.held
			return slices.Concat(
				[]report.Block{report.Verdict(report.Word{Name: r.pack.Names[in.id].Text(in.id)}, nil)},
				genre.Moved(rageTitle, held.Rage, held.Rage-g.Rage), genre.Moved(bloodTitle, held.Blood, held.Blood-g.Blood),
				genre.Moved(genre.RecoveryPoints, held.Recovery, held.Recovery-g.Recovery), in.tell(out),
			)
		},
	})
}
