package hazard

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// Nerve is how afraid someone is, from worst to best.
type Nerve int

// The degrees of fear.
const (
	Panicked Nerve = iota
	Frightened
	Calm
)

var (
	nerves = []report.Word{
		Panicked:   {ID: "panicked", Name: i18n.Text{EN: "Panicked", FR: "Panique"}, Tone: report.Dire},
		Frightened: {ID: "frightened", Name: i18n.Text{EN: "Frightened", FR: "Prend peur"}, Tone: report.Bad},
		Calm:       {ID: "calm", Name: i18n.Text{EN: "Calm", FR: "Calme"}, Tone: report.Good},
	}
	notFrightened = i18n.Text{
		EN: "%s is not frightened, or is past soothing; see game show",
		FR: "%s n'est pas effrayé, ou l'est trop pour être calmé ; voir game show",
	}
	erratic  = i18n.Text{EN: "acts wildly, as the GM decides", FR: "agit de façon erratique, au choix du MJ"}
	safeHelp = i18n.Text{EN: "out of danger, to shake off fright", FR: "hors de danger, pour retrouver son calme"}
)

type facing struct {
	nerve Nerve
	safe  bool
	proof i18n.Phrase // what says that no failure makes things worse, or nil
}

// face reads a test of courage (COC p. 56). In panic or in safety it is a try
// at getting better; otherwise a failure makes things worse.
func (in *facing) face(result *checks.Result) Nerve {
	recovering := in.safe || in.nerve == Panicked
	switch {
	case recovering && result.Passed():
		return min(in.nerve+1, Calm)
	case !recovering && !result.Passed() && in.proof == nil:
		return in.nerve - 1
	}
	return in.nerve
}

func (r *Rules) nerve(a *character.Actor) Nerve {
	switch conditions := a.Conditions(); {
	case conditions.Has(r.Fear.Panicked):
		return Panicked
	case conditions.Has(r.Fear.Frightened):
		return Frightened
	}
	return Calm
}

// steel records how afraid a result leaves someone. A fear that stays keeps its time.
func (r *Rules) steel(after *people.After, who *character.Actor, nerve Nerve) {
	for degree, id := range r.fears() {
		if Nerve(degree) != nerve {
			after.Lift(who, id)
		} else if !who.Has(i18n.Fold(id)) {
			after.Inflict(who, id, character.Endless)
		}
	}
}

// proof says why someone cannot be so afraid, or is nil.
func (r *Rules) proof(a *character.Actor, worse Nerve) i18n.Phrase {
	state, unknown := r.tests.Basics.Condition(r.fears()[worse])
	if unknown != nil {
		return nil
	}
	if source := a.Immunity(state.ID); source != nil {
		return character.Immune.With(a.Name, state.Name, source)
	}
	return nil
}

func (r *Rules) fears() [Calm]string {
	return [...]string{Panicked: r.Fear.Panicked, Frightened: r.Fear.Frightened}
}

func (r *Rules) prepareCourage(in *facing, t *checks.Input) error {
	in.nerve = r.nerve(&t.Actor.Actor)
	if in.safe || in.nerve == Panicked {
		t.Settle(r.Fear.Recover)
	} else {
		in.proof = r.proof(&t.Actor.Actor, in.nerve-1)
	}
	return args.If(in.safe && in.nerve == Calm, args.Needs("safe", "--condition "+r.Fear.Frightened))
}

func (r *Rules) courageAction() action.Action {
	type shaken struct {
		nerve Nerve
		wild  bool
	}
	return checks.Variant[facing, shaken]{
		Info: action.Info{
			Name: "courage", Aliases: []string{"peur", "fear"}, Examples: []string{"--mod 1 --dc 15", "-m 1 --condition frightened --safe"},
			Summary: i18n.Text{EN: "Test CHA against fear", FR: "Test de courage, en CHA"},
		},
		Skill: character.CHA.Skill(),
		Sheets: people.Sheets[facing, shaken]{
			Record: func(_ *facing, s *shaken, after *people.After) { r.steel(after, after.Actor, s.nerve) },
		},
		Difficulty: r.tests.Test.DefaultDifficulty,
		Hampers: func(c *condition.Condition) int {
			if c.Fear {
				return 0
			}
			return c.Tests
		},
		Flags: func(in *facing, _ *checks.Input) []args.Flag {
			return []args.Flag{args.Switch("safe", &in.safe, safeHelp)}
		},
		Prepare: r.prepareCourage,
		Resolve: func(in *facing, result *checks.Result, _ dice.Roller) shaken {
			return shaken{in.face(result), in.nerve == Panicked && result.Fumbled()}
		},
		Keys: func(*facing) []report.Key[shaken] {
			return []report.Key[shaken]{
				report.OutcomeKey(nerves, func(s *shaken) Nerve { return s.nerve }),
				report.BoolKey("erratic", func(s *shaken) bool { return s.wild }).InFrench("erratique"),
			}
		},
		Tell: func(in *facing, result *checks.Result, s *shaken) (*report.Word, []report.Block) {
			return &nerves[s.nerve], append(report.NoteIf(s.wild, erratic), report.NoteIf(in.proof != nil && !result.Passed(), in.proof)...)
		},
	}.On(r.tests)
}

// sootheAction is a psychologist's CHA test to calm someone frightened.
func (r *Rules) sootheAction() action.Action {
	return checks.Graded(nerves[Frightened:], checks.Passes, checks.Variant[struct{}, int]{
		Info: action.Info{
			Name: "soothe", Aliases: []string{"calmer"}, Examples: []string{"--mod 2 --rank 3"},
			Summary: i18n.Text{EN: "A psychologist's CHA test to calm someone", FR: "Test de CHA d'un psychologue pour calmer quelqu'un"},
		},
		Skill: character.CHA.Skill(),
		Needs: people.ToAct,
		Sheets: people.Sheets[struct{}, int]{
			Takes: action.Takes{Target: true},
			Record: func(_ *struct{}, calmed *int, after *people.After) {
				r.steel(after, after.Target, Frightened+Nerve(*calmed))
			},
		},
		Prepare: func(_ *struct{}, t *checks.Input) error {
			if r.Fear.Soother != "" {
				t.Query.Use.Add(r.Fear.Soother)
			}
			return args.If(t.Target.Sheet && r.nerve(&t.Target.Actor) != Frightened, notFrightened.With(t.Target.Name))
		},
		Difficulty: r.Fear.Soothe,
	}).On(r.tests)
}
