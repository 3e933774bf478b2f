package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

// Disarming is how an attempt to disarm ends, from worst to best.
type Disarming int

// The ends of an attempt to disarm.
const (
	Riposte Disarming = iota
	Held
	Disarmed
	Seized
)

var (
	disarmings = []report.Word{
		Riposte:  {ID: "riposte", Name: i18n.Text{EN: "Riposte", FR: "Riposte"}, Tone: report.Bad},
		Held:     {ID: "held", Name: i18n.Text{EN: "Held", FR: "Arme conservée"}},
		Disarmed: {ID: "disarmed", Name: i18n.Text{EN: "Disarmed", FR: "Arme lâchée"}, Tone: report.Good},
		Seized:   {ID: "seized", Name: i18n.Text{EN: "Weapon seized", FR: "Arme arrachée"}, Tone: report.Great},
	}
	alertness = []report.Word{
		{ID: "surprised", Name: i18n.Text{EN: "Surprised", FR: "Se fait surprendre"}, Tone: report.Bad},
		{ID: "alert", Name: i18n.Text{EN: "Alert", FR: "Sur ses gardes"}, Tone: report.Good},
	}
	concealments = []report.Word{
		{ID: "noticed", Name: i18n.Text{EN: "Noticed", FR: "Arme repérée"}, Tone: report.Bad},
		{ID: "hidden", Name: i18n.Text{EN: "Hidden", FR: "Arme cachée"}, Tone: report.Good},
	}

	freeShot = i18n.Text{EN: "the shooter attacks at once, for free", FR: "le tireur attaque aussitôt, en action gratuite"}
	fromGrip = i18n.Text{EN: "two hands", FR: "deux mains"}
	sizeless = i18n.Text{
		EN: "give --weapon, or --damage that begins with dice, to size the weapon; or give --dc",
		FR: "donnez --weapon, ou des --damage qui commencent par des dés, pour juger la taille de l'arme ; ou donnez --dc",
	}
)

// disarming reads an opposed melee attack on a shooter (COC p. 41).
func disarming(duel *checks.Duel) Disarming {
	switch {
	case duel.Outcome == checks.Loss:
		return Riposte
	case duel.Outcome == checks.Tie:
		return Held
	case duel.Critical:
		return Seized
	}
	return Disarmed
}

type disarmInput struct {
	checks.OpposedInput
	twoHands bool
}

func (r *Rules) disarmAction() action.Action {
	return checks.DeclareOpposed(r.tests, &action.Spec[disarmInput, checks.Duel]{
		Info: action.Info{
			Name: "disarm", Aliases: []string{"desarmer"}, Examples: []string{"--mod 4 --vs 2 --two-hands"},
			Summary: i18n.Text{
				EN: "Disarm a shooter, by opposed melee attacks",
				FR: "Désarme un tireur, par des attaques au contact opposées",
			},
		},
		Flags: func(in *disarmInput) []args.Flag {
			in.Skill, in.Hampers = character.Melee.Skill(), condition.OnMelee
			grip := args.Switch("two-hands", &in.twoHands, i18n.Text{
				EN: "the shooter holds the weapon in both hands",
				FR: "le tireur tient son arme à deux mains",
			})
			return append(r.tests.OpposedFlags(&in.OpposedInput), grip)
		},
		Prepare: func(in *disarmInput, _ []string) error {
			in.Theirs.Terms = in.Theirs.Terms.If(in.twoHands, r.Attack.DisarmGrip, fromGrip)
			if err := CheckAble(&in.Actor.Actor); err != nil {
				return err
			}
			return r.tests.PrepareOpposed(&in.OpposedInput, nil)
		},
		Resolve: func(in *disarmInput, roll dice.Roller) checks.Duel { return r.tests.Oppose(&in.Opposed, roll) },
		Keys: func(in *disarmInput) []report.Key[checks.Duel] {
			keys := checks.DuelKeys(&in.Opposed)
			for i, key := range keys {
				if key.Name == "outcome" {
					keys[i] = report.OutcomeKey(disarmings, disarming)
				}
			}
			return keys
		},
		Tell: func(in *disarmInput, out *checks.Duel) []report.Block {
			blocks := r.tests.TellOpposed(&in.OpposedInput, out)
			blocks[0] = report.Verdict(disarmings[disarming(out)], blocks[0].Body)
			return append(blocks, report.NoteIf(disarming(out) == Riposte, freeShot)...)
		},
	}, func(in *disarmInput) *checks.OpposedInput { return &in.OpposedInput }, checks.Itself)
}

type ambush struct {
	stealth    int
	hasStealth bool
}

// Surprise names the test against an ambush.
const Surprise = "surprise"

// surpriseAction is a PER test against an ambush. Surprise lasts for the first round (COC p. 39).
func (r *Rules) surpriseAction() action.Action {
	return checks.Graded(alertness, checks.Passes, checks.Variant[ambush, int]{
		Info: action.Info{
			Name: Surprise, Aliases: []string{"embuscade"}, Examples: []string{"--mod 1 --vs 2"},
			Summary: i18n.Text{EN: "Test PER against an ambush", FR: "Test de PER contre une embuscade"},
		},
		Skill: character.PER.Skill(),
		Sheets: people.Sheets[ambush, int]{Takes: action.Takes{Target: true}, Record: func(_ *ambush, alert *int, after *people.After) {
			if who := after.Actor; *alert == 0 && who.Named() {
				after.Inflict(who, who.Surprised(), who.For(1, clock.Rounds))
			}
		}},
		Flags: func(in *ambush, t *checks.Input) []args.Flag {
			return []args.Flag{
				args.Number("vs", &t.Target.Modifiers[character.DEX], i18n.Text{
					EN: "the ambushers' DEX modifier",
					FR: "le Mod. de DEX des assaillants",
				}),
				args.Number("stealth", &in.stealth, i18n.Text{
					EN: "their bonus to stealth",
					FR: "leur bonus de discrétion",
				}).Noting(&in.hasStealth),
			}
		},
		Prepare: func(in *ambush, t *checks.Input) error {
			if !in.hasStealth {
				// The ambusher rolls nothing, so only what helps a test of stealth counts.
				tags := []ability.Tag{character.Ambush, character.Test, character.DEX.Skill().Tag()}
				m := t.Ask(&t.Target, nil, character.Query{Tags: tags, Reads: ability.TheDie})
				in.stealth, t.Boosts = m.Rank+m.Terms.Sum(), m.Boosts.Against()
				if t.HasDC {
					t.Boosts = nil // the GM's figure is the whole of the ambush
				}
			}
			if who := &t.Actor; who.Sheet {
				state, err := r.tests.Basics.Condition(who.Surprised())
				if err == nil && who.Immunity(state.ID) != nil {
					t.Waived, t.Given = true, checks.Success
					t.Notes = append(t.Notes, report.Row(character.Immune.With(who.Name, state.Name, who.Immunity(state.ID))))
				}
			}
			t.Settle(r.Stealth.Ambush + t.Target.Modifiers[character.DEX] + in.stealth)
			several := t.Actor.Sheet && len(t.Game.Among) > 1 && !slices.Contains(t.Game.Among, t.Actor.ID)
			return args.If(several, t.OneASide())
		},
	}).On(r.tests)
}

// concealAction is a CHA test against the most that a weapon's dice can show
// (COC p. 42).
func (r *Rules) concealAction() action.Action {
	type carrying struct {
		arming  Arming
		frisked bool
	}
	return checks.Graded(concealments, checks.Passes, checks.Variant[carrying, int]{
		Info: action.Info{
			Name: "conceal", Aliases: []string{"cacher"}, Examples: []string{"--mod 2 --weapon pistolet-leger"},
			Summary: i18n.Text{EN: "Test CHA to carry a weapon unnoticed", FR: "Test de CHA pour cacher une arme"},
		},
		Skill: character.CHA.Skill(),
		Flags: func(in *carrying, t *checks.Input) []args.Flag {
			return append(in.arming.Flags(&t.Pair), args.Switch("frisked", &in.frisked, i18n.Text{
				EN: "someone is looking for it",
				FR: "on la cherche activement",
			}))
		},
		Prepare: func(in *carrying, t *checks.Input) error {
			w, err := in.arming.Typed(gear.Firearm)
			t.Query.Tags = w.Tags
			count, sides := w.FirstDice()
			size := count * sides
			t.Settle(size)
			if in.frisked {
				t.Difficulty += r.Stealth.Frisk
			}
			return cmp.Or(err, args.If(size == 0 && !t.HasDC, sizeless.With()))
		},
	}).On(r.tests)
}
