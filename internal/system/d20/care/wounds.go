package care

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/test"
)

var (
	revivals = []action.Word{
		{ID: "dying", Name: i18n.Text{EN: "Still dying", FR: "Toujours mourant"}, Tone: action.Bad},
		{ID: "revived", Name: i18n.Text{EN: "Revived", FR: "Ranimé"}, Tone: action.Good},
	}
	wakings = []action.Word{
		{ID: "coma", Name: i18n.Text{EN: "Coma", FR: "Coma"}, Tone: action.Bad},
		{ID: "awake", Name: i18n.Text{EN: "Awake", FR: "Réveillé"}, Tone: action.Good},
	}

	comesRound = i18n.Text{EN: "comes round in %s with %d HP, still seriously wounded", FR: "revient à lui dans %s, avec %d PV et sa blessure grave"}
	staysOut   = i18n.Text{EN: "out for another %s", FR: "inconscient encore %s"}
)

// waiting is a test, and the time that one of its outcomes brings.
type waiting struct {
	passed bool
	time   *dice.Later[test.Span]
}

func (w *waiting) index() int { return action.BoolOf(w.passed).Int }

func wait(result *test.Result, applies bool, d test.Duration, roll dice.Roller) waiting {
	return waiting{result.Passed(), dice.Then(roll, func() test.Span {
		if applies {
			return d.Roll(roll)
		}
		return test.Span{Unit: d.Unit}
	})}
}

func waitingKeys(words []action.Word) []action.Key[waiting] {
	return append([]action.Key[waiting]{action.OutcomeKey(words, (*waiting).index)},
		action.Within(func(w *waiting) *test.Span { return w.time.Get() }, test.TimeKeys()...)...)
}

// firstAidAction is an INT test on someone at 0 hit points (COC p. 43).
func (r *Rules) firstAidAction() action.Action {
	aid := &r.Recovery.FirstAid
	return test.Variant[treating, waiting]{
		Info: action.Info{
			Name: "first-aid", Aliases: []string{"soigner", "premiers-soins"}, Examples: []string{"--mod 2 --kit"},
			Summary: i18n.Text{EN: "Test INT to revive someone at 0 HP", FR: "Test d'INT pour ranimer un personnage à 0 PV"},
		},
		Difficulty: aid.Difficulty,
		Flags:      kitFlags,
		Prepare:    r.useKit,
		Resolve: func(_ *treating, result *test.Result, roll dice.Roller) waiting {
			return wait(result, result.Passed(), aid.Wakes, roll)
		},
		Keys: func(*treating) []action.Key[waiting] {
			return append(waitingKeys(revivals), action.IntKey("hp", func(w *waiting) int { return w.index() * aid.HP }).InFrench("PV"))
		},
		Tell: func(_ *treating, _ *test.Result, w *waiting) (*action.Word, []action.Block) {
			return &revivals[w.index()], test.RowIf(w.passed, comesRound.With(w.time.Get(), aid.HP))
		},
	}.On(r.tests)
}

// wakeAction repeats the CON test of a serious wound (COC p. 43).
func (r *Rules) wakeAction() action.Action {
	return test.Variant[treating, waiting]{
		Info: action.Info{
			Name: "wake", Aliases: []string{"reveil"}, Examples: []string{"--score 12"},
			Summary: i18n.Text{EN: "Test CON to wake from a serious wound", FR: "Test de CON pour se réveiller d'une blessure grave"},
		},
		Difficulty: r.harm.Wounds.Difficulty,
		Flags:      kitFlags,
		Prepare: func(in *treating, t *test.Input) error {
			t.Weakened = true
			return r.useKit(in, t)
		},
		Resolve: func(_ *treating, result *test.Result, roll dice.Roller) waiting {
			return wait(result, !result.Passed(), r.Recovery.Coma, roll)
		},
		Keys: func(*treating) []action.Key[waiting] { return waitingKeys(wakings) },
		Tell: func(_ *treating, _ *test.Result, w *waiting) (*action.Word, []action.Block) {
			return &wakings[w.index()], action.NoteIf(!w.passed, staysOut.With(w.time.Get()))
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
	healings = []action.Word{
		Complication: {ID: "complication", Name: i18n.Text{EN: "Complication", FR: "Complication"}, Tone: action.Dire},
		Unhealed:     {ID: "unhealed", Name: i18n.Text{EN: "Not healed", FR: "Pas guéri"}, Tone: action.Bad},
		Healed:       {ID: "healed", Name: i18n.Text{EN: "Healed", FR: "Guéri"}, Tone: action.Good},
	}

	careHelp    = i18n.Text{EN: "the bonus for medical care", FR: "le bonus dû aux soins médicaux"}
	attemptHelp = i18n.Text{EN: "which week's attempt this is, for severe wounds", FR: "le numéro de la tentative hebdomadaire, pour les blessures sévères"}
	fromCare    = i18n.Text{EN: "care", FR: "soins"}
	fromWeeks   = i18n.Text{EN: "weeks", FR: "semaines"}
	mayWorsen   = i18n.Text{EN: "the GM may have the wound worsen", FR: "le MJ peut aggraver la blessure"}
	sequel      = i18n.Text{EN: "a score of the player's choice loses a point for good", FR: "séquelle : une caractéristique au choix perd un point"}
	tomorrow    = i18n.Text{EN: "try again after the next night's rest", FR: "nouvel essai après la prochaine nuit"}
	nextWeek    = i18n.Text{EN: "try again in a week", FR: "nouvel essai dans une semaine"}
)

// healAction is the CON test that clears a serious wound (COC pp. 43, 77).
func (r *Rules) healAction() action.Action {
	severe := &r.harm.Severe
	return test.Variant[treating, Healing]{
		Info: action.Info{
			Name: "heal", Aliases: []string{"guerir"}, Examples: []string{"--score 12 --care 3"},
			Summary: i18n.Text{EN: "Test CON to heal a serious wound", FR: "Test de CON pour guérir une blessure grave"},
		},
		Difficulty: r.harm.Wounds.Difficulty,
		Flags: func(in *treating, t *test.Input) []action.Flag {
			in.attempt = 1
			return append(kitFlags(in, t),
				action.Between("care", &in.care, 0, r.Recovery.MostCare, careHelp).Also("soins"),
				action.Between("attempt", &in.attempt, 1, action.Largest, attemptHelp),
			)
		},
		Prepare: func(in *treating, t *test.Input) error {
			t.Weakened, t.Terms = true, t.Terms.Plus(in.care, fromCare).If(severe.Enabled, (in.attempt-1)*severe.RetryBonus, fromWeeks)
			return r.useKit(in, t)
		},
		Resolve: func(_ *treating, result *test.Result, _ dice.Roller) Healing {
			switch {
			case result.Passed():
				return Healed
			case result.Fumbled():
				return Complication
			}
			return Unhealed
		},
		Keys: func(*treating) []action.Key[Healing] {
			return []action.Key[Healing]{action.OutcomeKey(healings, func(h *Healing) Healing { return *h })}
		},
		Tell: func(_ *treating, _ *test.Result, h *Healing) (*action.Word, []action.Block) {
			worse, retry := mayWorsen, tomorrow
			if severe.Enabled {
				worse, retry = sequel, nextWeek
			}
			return &healings[*h], append(action.NoteIf(*h == Complication, worse), test.RowIf(*h != Healed, retry)...)
		},
	}.On(r.tests)
}
