package combat

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	turtleHelp  = i18n.Text{EN: "the rank in Tortue-ninja", FR: "le rang dans Tortue-ninja"}
	strideHelp  = i18n.Text{EN: "PHY, for the speed only", FR: "le PHY, pour la seule vitesse"}
	vsSpeedHelp = i18n.Text{EN: "a rival's speed", FR: "la vitesse d'un rival"}
	gapHelp     = i18n.Text{
		EN: "the length or height, on the scale of speed",
		FR: "la longueur ou la hauteur, sur l'échelle de la vitesse",
	}

	burdenIs = i18n.Text{EN: "Encumbrance %d", FR: "Encombrement %d"}
	speedIs  = i18n.Text{EN: "Speed %d", FR: "Vitesse %d"}
	leapOf   = i18n.Text{EN: "speed %d, gap %d", FR: "vitesse %d, écart %d"}
	noRoll   = i18n.Text{EN: "%s: no roll", FR: "%s : pas de jet"}
	tooFar   = i18n.Text{
		EN: "a gap of %d is beyond any jump at speed %d; give --dc to try all the same",
		FR: "un écart de %d dépasse tout saut à la vitesse %d ; donnez --dc pour le tenter quand même",
	}

	paces = []report.Word{
		{ID: "loss", Name: i18n.Text{EN: "Slower", FR: "Plus lent"}, Tone: report.Bad},
		{ID: "tie", Name: i18n.Text{EN: "As fast", FR: "Aussi rapide"}},
		{ID: "win", Name: i18n.Text{EN: "Faster", FR: "Plus rapide"}, Tone: report.Good},
	}
	settleTie = i18n.Text{
		EN: "an opposed test can settle it",
		FR: "une opposition peut les départager",
	}
)

func (r *Rules) encumbranceAction() action.Action {
	type load = character.Participant
	return &action.Spec[load, int]{
		Info: action.Info{
			Name: "encumbrance", Aliases: []string{"encombrement"}, Examples: []string{"--armour cotte-de-maille --shield 2 --turtle 1"},
			Summary: i18n.Text{
				EN: "Work out the penalty of armour and shield",
				FR: "Calcule le malus de l'armure et du bouclier",
			},
		},
		Flags: func(in *load) []args.Flag {
			turtle := args.Count("turtle", &in.Ranks[talent.Turtle], turtleHelp)
			return []args.Flag{gear.ArmourFlag(r.pack, &in.Armour), gear.ShieldFlag(r.pack, &in.Shield), turtle}
		},
		Join:    func(in *load, with *action.Participants) error { return in.Join(r.pack, with.Actor(), with) },
		Resolve: func(in *load, _ dice.Roller) int { return in.Encumbrance() },
		Keys: func(*load) []report.Key[int] {
			return []report.Key[int]{report.IntKey("penalty", func(n *int) int { return *n }).InFrench("malus")}
		},
		Tell: func(in *load, penalty *int) []report.Block {
			terms := report.Terms{}.Plus(in.Shield, character.FromShield).Plus(-*penalty-in.Armour-in.Shield, i18n.Raw("Tortue-ninja"))
			return []report.Block{{Role: report.AsVerdict, Head: burdenIs.With(*penalty), Body: worked(in.Armour, fromArmour, terms)}}
		},
	}
}

// runner is someone whose speed matters (LSS, "Déplacements, vitesse, temps,
// narration"). Its PHY is a copy, since the flag leaves a jump's score alone.
type runner struct {
	stature
	size, physique int
}

func (r *Rules) runnerFlags(in *runner) []args.Flag {
	return append(r.statureFlags(&in.stature, &in.size, ownStature), args.Number("physique", &in.physique, strideHelp))
}

// take copies a character's size and PHY, if one is named.
func (in *runner) take(who *character.Participant) {
	if who.Named {
		in.size, in.physique = who.Size, who.Attributes[trait.PHY]+who.Actor().Raised(trait.PHY)
	}
}

func (in *runner) speed() int { return in.size + in.physique }

type racing struct {
	runner
	rival    int
	hasRival bool
}

func (r *Rules) joinRace(in *racing, with *action.Participants) error {
	var actor, target character.Participant
	if err := actor.Join(r.pack, with.Actor(), with); err != nil {
		return err
	}
	if err := target.Join(r.pack, with.Target(), with); err != nil {
		return err
	}
	var rival runner
	in.take(&actor)
	rival.take(&target)
	in.rival, in.hasRival = rival.speed(), target.Named
	return nil
}

func (r *Rules) speedAction() action.Action {
	place := func(in *racing, speed int) int { return cmp.Compare(speed, in.rival) + 1 }
	return &action.Spec[racing, int]{
		Info: action.Info{
			Name: "speed", Aliases: []string{"vitesse"}, Takes: action.Takes{Target: true},
			Summary: i18n.Text{
				EN: "Work out a speed, or compare two",
				FR: "Calcule une vitesse, ou en compare deux",
			},
			Examples: []string{"--physique 2", "--race nelin --physique 2 --vs 5"},
		},
		Flags: func(in *racing) []args.Flag {
			return append(r.runnerFlags(&in.runner), args.Number("vs", &in.rival, vsSpeedHelp).Noting(&in.hasRival))
		},
		Join:    r.joinRace,
		Prepare: func(in *racing, _ []string) error { return in.check(ownStature) },
		Resolve: func(in *racing, _ dice.Roller) int { return in.speed() },
		Keys: func(in *racing) []report.Key[int] {
			keys := []report.Key[int]{report.IntKey("speed", func(n *int) int { return *n }).InFrench("vitesse")}
			if in.hasRival {
				keys = append(keys, report.OutcomeKey(paces, func(n *int) int { return place(in, *n) }))
			}
			return keys
		},
		Tell: func(in *racing, speed *int) []report.Block {
			sum := worked(in.size, fromSize, report.Terms{}.Plus(in.physique, i18n.Raw("PHY")))
			if !in.hasRival {
				return []report.Block{{Role: report.AsVerdict, Head: speedIs.With(*speed), Body: sum}}
			}
			verdict := report.Verdict(paces[place(in, *speed)], report.Versus.With(sum, report.Say(in.rival)))
			return append([]report.Block{verdict}, report.NoteIf(*speed == in.rival, settleTie)...)
		},
	}
}

type jumping struct {
	runner
	test            checks.Input
	gap, difficulty int
	hasGap, rolled  bool
}

func (r *Rules) prepareJump(in *jumping, _ []string) error {
	if err := r.tests.Declare(&in.test, character.Act{Action: talent.Jump, Pair: trait.PHY.With(trait.MOU)}); err != nil {
		return err
	}
	if !in.hasGap {
		return args.Required("--gap")
	}
	if err := in.check(ownStature); err != nil {
		return err
	}
	excess := in.gap - in.speed()
	if excess > 0 && !in.rolled {
		if excess > len(r.Jumps.Difficulties) {
			return tooFar.With(in.gap, in.speed())
		}
		in.difficulty, in.rolled = r.Jumps.Difficulties[excess-1], true
	}
	return r.tests.Prepare(&in.test, nil)
}

func (r *Rules) jumpAction() action.Action {
	return &action.Spec[jumping, checks.Result]{
		Info: action.Info{
			Name: string(talent.Jump), Aliases: []string{"saut"}, Advice: r.tests.Advice(),
			Summary: i18n.Text{
				EN: "Jump a gap, with a test if it exceeds the speed",
				FR: "Saute un écart, avec un jet s'il dépasse la vitesse",
			},
			Examples: []string{"--gap 6 --score 2 --die d6", "--gap 6 --physique 1"},
		},
		Flags: func(in *jumping) []args.Flag {
			own := append(r.runnerFlags(&in.runner),
				args.Count("gap", &in.gap, gapHelp).Noting(&in.hasGap),
				r.tests.DCFlag(&in.difficulty).Noting(&in.rolled))
			return r.tests.Flags(&in.test, own...)
		},
		SheetFlags: func(in *jumping) []args.Flag { return in.test.SheetFlags() },
		Join: func(in *jumping, with *action.Participants) error {
			if err := r.tests.Join(&in.test, with); err != nil {
				return err
			}
			in.take(&in.test.Who)
			return nil
		},
		Prepare: r.prepareJump,
		Resolve: func(in *jumping, roll dice.Roller) checks.Result {
			if !in.rolled {
				return in.test.Unrolled()
			}
			return r.tests.Resolve(&in.test.Attempt, in.difficulty, roll)
		},
		Keys: func(in *jumping) []report.Key[checks.Result] {
			return append(checks.Keys(func(out *checks.Result) *checks.Result { return out }),
				report.IntKey("speed", func(*checks.Result) int { return in.speed() }).InFrench("vitesse"))
		},
		Tell: func(in *jumping, out *checks.Result) []report.Block {
			leap := leapOf.With(in.speed(), in.gap)
			if !in.rolled {
				return []report.Block{out.Verdict(noRoll.With(leap))}
			}
			return slices.Insert(r.tests.Tell(&in.test, out, r.tests.Say(in.difficulty)), 1, report.Note(leap))
		},
		Changes: func(in *jumping, out *checks.Result) (action.Changes, error) {
			var ledger character.Ledger
			r.tests.Record(&ledger, &in.test, out)
			return ledger.Changes()
		},
	}
}
