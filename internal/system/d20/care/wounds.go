package care

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/steps"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

var (
	revivals = []report.Word{
		{ID: "dying", Name: i18n.Text{EN: "Still dying", FR: "Toujours mourant"}, Tone: report.Bad},
		{ID: "revived", Name: i18n.Text{EN: "Revived", FR: "Reprend vie"}, Tone: report.Good},
	}
	wakings = []report.Word{
		{ID: "coma", Name: i18n.Text{EN: "Coma", FR: "Coma"}, Tone: report.Bad},
		{ID: "awake", Name: i18n.Text{EN: "Awake", FR: "Se réveille"}, Tone: report.Good},
	}

	forAid = dice.Purpose{ID: "heal", Name: i18n.Text{EN: "HP regained", FR: "PV récupérés"}}

	comesRound = i18n.Text{
		EN: "comes round in %s with %s HP, still seriously wounded",
		FR: "reprend connaissance dans %s, avec %s PV et sa blessure grave",
	}
	staysOut = i18n.Text{EN: "out for another %s", FR: "inconscient encore %s"}
)

// waiting is a test, and the time that one of its outcomes brings.
type waiting struct {
	passed bool
	time   *dice.Later[clock.Span]
	hp     dice.Sum // that first aid gives back
}

func (w *waiting) index() int { return report.BoolOf(w.passed).Int }

func wait(result *checks.Result, applies bool, d clock.Duration, roll dice.Roller) waiting {
	return waiting{passed: result.Passed(), time: dice.Then(roll, func() clock.Span {
		if applies {
			return d.Roll(roll)
		}
		return clock.Span{Unit: d.Unit}
	})}
}

func waitingKeys(words []report.Word) []report.Key[waiting] {
	return append([]report.Key[waiting]{report.OutcomeKey(words, (*waiting).index)},
		report.Within(func(w *waiting) *clock.Span { return w.time.Get() }, clock.TimeKeys()...)...)
}

// firstAidAction is an INT test on someone at 0 hit points (COC p. 43).
func (r *Rules) firstAidAction() action.Action {
	aid := &r.Recovery.FirstAid
	return checks.Variant[treating, waiting]{
		Info: action.Info{
			Name: "first-aid", Aliases: []string{"soigner", "premiers-soins"}, Examples: []string{"--mod 2 --kit"},
			Summary: i18n.Text{EN: "Test INT to revive someone at 0 HP", FR: "Test d'INT pour ranimer un personnage à 0 PV"},
		},
		Skill: character.INT.Skill(),
		Needs: people.ToAct,
		Sheets: people.Sheets[treating, waiting]{
			Takes: action.Takes{Target: true},
			Record: func(in *treating, w *waiting, after *people.After) {
				if w.passed {
					after.Target.Regain(w.hp.Value)
					after.Target.Unconscious = false
				}
				// Until turns are counted, the minutes before it comes round pass unrecorded.
				if w.passed && in.inTurns {
					after.Inflict(after.Target, after.Target.Senseless(), after.Target.During(*w.time.Get()))
				}
			},
		},
		Difficulty: aid.Difficulty,
		Flags:      kitFlags,
		Prepare: func(in *treating, t *checks.Input) error {
			m := t.Ask(&t.Actor, nil, character.Query{Tags: t.Tags(), Reads: ability.Declared | ability.Dealt})
			in.heals, t.Waived, t.Given = cmp.Or(m.Deals, notation.Number(aid.HP)), m.Is(character.Sure), checks.Success
			in.inTurns = t.Target.Sheet && t.Game.Party.Game().Is(sheet.Round)
			r.useKit(in, t)
			return wants(&t.Target, t.Target.HP == 0, character.Dying)
		},
		Resolve: func(in *treating, result *checks.Result, roll dice.Roller) waiting {
			var hp dice.Sum
			if result.Passed() {
				hp = roll.Total(in.heals, &forAid)
			}
			w := wait(result, result.Passed(), aid.Wakes, roll)
			w.hp = hp
			return w
		},
		Keys: func(*treating) []report.Key[waiting] {
			return append(waitingKeys(revivals), report.IntKey("hp", func(w *waiting) int { return w.hp.Value }).InFrench("PV"))
		},
		Tell: func(_ *treating, _ *checks.Result, w *waiting) (*report.Word, []report.Block) {
			return &revivals[w.index()], report.RowIf(w.passed, comesRound.With(w.time.Get(), steps.Working(w.hp)))
		},
	}.On(r.tests)
}

// wakeAction repeats the CON test of a serious wound (COC p. 43).
func (r *Rules) wakeAction() action.Action {
	return checks.Variant[treating, waiting]{
		Info: action.Info{
			Name: "wake", Aliases: []string{"reveil"}, Examples: []string{"--score 12"},
			Summary: i18n.Text{EN: "Test CON to wake from a serious wound", FR: "Test de CON pour se réveiller d'une blessure grave"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[treating, waiting]{Record: func(_ *treating, w *waiting, after *people.After) {
			after.Actor.Unconscious = !w.passed
		}},
		Difficulty: r.harm.Wounds.Difficulty,
		Flags:      kitFlags,
		Prepare: func(in *treating, t *checks.Input) error {
			t.Query.Wounded = true
			r.useKit(in, t)
			return wants(&t.Actor, t.Actor.State() == character.Unconscious, character.Unconscious)
		},
		Resolve: func(_ *treating, result *checks.Result, roll dice.Roller) waiting {
			return wait(result, !result.Passed(), r.Recovery.Coma, roll)
		},
		Keys: func(*treating) []report.Key[waiting] { return waitingKeys(wakings) },
		Tell: func(_ *treating, _ *checks.Result, w *waiting) (*report.Word, []report.Block) {
			return &wakings[w.index()], report.NoteIf(!w.passed, staysOut.With(w.time.Get()))
		},
	}.On(r.tests)
}

// Healing is how a serious wound fares, from worst to best.
type Healing int

// The ends of an attempt to heal.
const (
	Complication Healing = iota
	Unhealed
	Healed
)

var (
	healings = []report.Word{
		Complication: {ID: "complication", Name: i18n.Text{EN: "Complication", FR: "Complication"}, Tone: report.Dire},
		Unhealed:     {ID: "unhealed", Name: i18n.Text{EN: "Not healed", FR: "Pas de guérison"}, Tone: report.Bad},
		Healed:       {ID: "healed", Name: i18n.Text{EN: "Healed", FR: "Guérison"}, Tone: report.Good},
	}

	careHelp    = i18n.Text{EN: "the bonus for medical care", FR: "le bonus dû aux soins médicaux"}
	attemptHelp = i18n.Text{
		EN: "which week's attempt this is, for severe wounds",
		FR: "le numéro de la tentative hebdomadaire, pour les blessures sévères",
	}
	fromCare    = i18n.Text{EN: "care", FR: "soins"}
	fromWeeks   = i18n.Text{EN: "weeks", FR: "semaines"}
	mayWorsen   = i18n.Text{EN: "the GM may have the wound worsen", FR: "le MJ peut aggraver la blessure"}
	lastingLoss = i18n.Text{
		EN: "a score of the player's choice loses a point for good",
		FR: "séquelle : une caractéristique au choix perd un point",
	}
	tomorrow = i18n.Text{EN: "try again after the next night's rest", FR: "nouvel essai après la prochaine nuit"}
	nextWeek = i18n.Text{EN: "try again in a week", FR: "nouvel essai dans une semaine"}
)

// healAction is the CON test that clears a serious wound (COC pp. 43, 77).
func (r *Rules) healAction() action.Action {
	severe := &r.harm.Severe
	return checks.Variant[treating, Healing]{
		Info: action.Info{
			Name: "heal", Aliases: []string{"guerir"}, Examples: []string{"--score 12 --care 3"},
			Summary: i18n.Text{EN: "Test CON to heal a serious wound", FR: "Test de CON pour guérir une blessure grave"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[treating, Healing]{
			FromActor: func(in *treating, a *character.Actor) { in.attempt = a.Attempts + 1 },
			Record: func(_ *treating, h *Healing, after *people.After) {
				after.Actor.Attempts++
				if *h == Healed {
					after.Actor.Cure()
					after.Actor.Unconscious = false
				}
			},
		},
		Difficulty: r.harm.Wounds.Difficulty,
		Flags: func(in *treating, t *checks.Input) []args.Flag {
			in.attempt = 1
			return append(kitFlags(in, t),
				args.Between("care", &in.care, 0, r.Recovery.MostCare, careHelp).Also("soins"),
				args.Between("attempt", &in.attempt, 1, args.Largest, attemptHelp),
			)
		},
		Prepare: func(in *treating, t *checks.Input) error {
			t.Query.Wounded = true
			t.Terms = t.Terms.Plus(in.care, fromCare).If(severe.Enabled, (in.attempt-1)*severe.RetryBonus, fromWeeks)
			r.useKit(in, t)
			return cmp.Or(mayRest(&t.Actor), wants(&t.Actor, t.Actor.Wounded || t.Actor.Given.Wounded, character.SeriousWound))
		},
		Resolve: func(_ *treating, result *checks.Result, _ dice.Roller) Healing {
			switch {
			case result.Passed():
				return Healed
			case result.Fumbled():
				return Complication
			}
			return Unhealed
		},
		Keys: func(*treating) []report.Key[Healing] {
			return []report.Key[Healing]{report.OutcomeKey(healings, func(h *Healing) Healing { return *h })}
		},
		Tell: func(_ *treating, _ *checks.Result, h *Healing) (*report.Word, []report.Block) {
			worse, retry := mayWorsen, tomorrow
			if severe.Enabled {
				worse, retry = lastingLoss, nextWeek
			}
			return &healings[*h], append(report.NoteIf(*h == Complication, worse), report.RowIf(*h != Healed, retry)...)
		},
	}.On(r.tests)
}
