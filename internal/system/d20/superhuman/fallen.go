package superhuman

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// onLastLegs is the condition of a superhero who fights on at 0 HP.
const onLastLegs = "debout-a-0-pv"

// finishing counts the rounds that have been spent on killing a fallen superhero.
const finishing sheet.Key = "finishing"

// outCold is the time for which a superhero is unconscious.
var outCold = genre.Countdown{State: "sans-connaissance", Key: "out_cold"}

func fallSequel(p *pack.Pack) (harm.Sequel, error) {
	return harm.Deferred(p, func(a *character.Actor) bool { return a.Is(superhero) }, (*heroic).recordFall), nil
}

// recordFall keeps how long a blow leaves a superhero out, or that he stands at 0 HP (COC p. 222).
func (h *heroic) recordFall(v *harm.Victim, felt harm.Felt, roll dice.Roller) *harm.Followed {
	switch w := felt.Wound; w.State {
	case character.Unconscious:
		roll.Fail(h.knockOut(v.Actor, timeOut(w)))
	case character.SeriousWound:
		state, err := h.tests.Basics.Condition(onLastLegs)
		roll.Fail(err)
		if err == nil {
			v.Inflict(state, character.Until(clock.Treated))
		}
	}
	return nil
}

func (h *heroic) knockOut(a *character.Actor, time clock.Span) error {
	a.Unconscious, a.Faltered = true, false
	a.Lift(onLastLegs)
	lasting := max(a.During(time), a.TimeLeft(outCold.State))
	a.Lift(outCold.State)
	return outCold.Start(a, h.tests.Basics, lasting)
}

// comeRound wakes a superhero whose time is over.
func comeRound(a *character.Actor) {
	if outCold.RanOut(a) && !a.Dead {
		a.Unconscious = false
	}
	if !a.Unconscious {
		a.Counts = a.Counts.With(finishing, 0)
	}
}

// falters returns the naturals that knock out a superhero who stands at 0 HP (COC p. 222).
func falters(a *character.Actor) int {
	if !a.Has(onLastLegs) {
		return 0
	}
	h, err := action.Load[heroic](a.Pack())
	if err != nil {
		return 0 // any wound reports the fault
	}
	return h.Wounds.Superheroes.FaintsUpTo
}

// falter calls for the time that each one who has rolled so is out.
func (h *heroic) falter(after *people.After) {
	for _, who := range after.Pair().People() {
		if a := after.Of(who); a.Faltered && !a.Dead {
			after.FollowUps = append(after.FollowUps, action.FollowUp{As: who.ID, Action: h.blackOut()})
		}
	}
}

var passesOut = i18n.Text{EN: "Passes out", FR: "Perd connaissance"}

// blackOut rolls the rounds for which that lasts.
func (h *heroic) blackOut() action.Action {
	sheets := people.Sheets[struct{}, clock.Span]{Record: func(_ *struct{}, time *clock.Span, after *people.After) {
		after.Fail(h.knockOut(after.Actor, *time))
	}}
	return people.Simple(h.tests.Basics, sheets, &action.Spec[struct{}, clock.Span]{
		Info:  action.Info{Name: "black-out", Summary: passesOut},
		Flags: func(*struct{}) []args.Flag { return nil },
		Resolve: func(_ *struct{}, roll dice.Roller) clock.Span {
			return clock.Span{Sum: roll.Total(h.Wounds.Superheroes.Rounds.Expr, &forRounds), Unit: clock.Rounds}
		},
		Keys: func(*struct{}) []report.Key[clock.Span] { return clock.TimeKeys() },
		Tell: func(_ *struct{}, time *clock.Span) []report.Block {
			return []report.Block{genre.Headline(passesOut, harm.OutFor.With(*time))}
		},
	})
}

var (
	endings = []report.Word{
		{ID: "alive", Name: i18n.Text{EN: "Still alive", FR: "Encore en vie"}},
		{ID: "dead", Name: i18n.Text{EN: "Dead", FR: "Mort"}, Tone: report.Dire},
	}
	roundOf   = i18n.Text{EN: "round %d of %d", FR: "tour %d sur %d"}
	notFallen = i18n.Text{
		EN: "only a superhero who lies unconscious is killed this way; use attack",
		FR: "seul un superhéros inconscient se tue ainsi ; utilisez attaque",
	}
)

type killing struct {
	level, spent int
	upright      bool // the target's sheet is no fallen superhero's
}

// finishAction is one whole round of killing a fallen superhero, which takes one for each level (COC p. 223).
func (r *Rules) finishAction() action.Action {
	ending := func(in *killing, spent int) int { return report.BoolOf(spent >= in.level).Int }
	sheets := people.Sheets[killing, int]{
		Takes: action.Takes{Target: true}, Needs: people.ToAct,
		FromTarget: func(in *killing, a *character.Actor) {
			in.level, in.spent = a.Level, a.Counts.Get(finishing)
			in.upright = !a.Is(superhero) || a.State() != character.Unconscious
		},
		Record: func(in *killing, spent *int, after *people.After) {
			after.Target.Counts = after.Target.Counts.With(finishing, *spent)
			after.Target.Dead = *spent >= in.level
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[killing, int]{
		Info: action.Info{
			Name: "finish-off", Aliases: []string{"mise-a-mort"}, Yields: true, Examples: []string{"--level 3 --rounds 2"},
			Summary: i18n.Text{EN: "Spend a round on killing a fallen superhero", FR: "Passe un tour à achever un superhéros à terre"},
		},
		Flags: func(in *killing) []args.Flag {
			return []args.Flag{
				args.Between("level", &in.level, 1, args.Largest, i18n.Text{EN: "the superhero's level", FR: "le niveau du superhéros"}),
				args.Count("rounds", &in.spent, i18n.Text{EN: "the rounds already spent on it", FR: "les tours déjà passés à cela"}),
			}
		},
		Prepare: func(in *killing, _ []string) error {
			return cmp.Or(args.If(in.level == 0, args.Required("--level")), args.If(in.upright, notFallen.With()))
		},
		Resolve: func(in *killing, _ dice.Roller) int { return in.spent + 1 },
		Keys: func(in *killing) []report.Key[int] {
			return []report.Key[int]{
				report.OutcomeKey(endings, func(spent *int) int { return ending(in, *spent) }),
				report.IntKey("rounds", func(spent *int) int { return *spent }).InFrench("tours"),
			}
		},
		Tell: func(in *killing, spent *int) []report.Block {
			return []report.Block{report.Verdict(endings[ending(in, *spent)], roundOf.With(*spent, in.level))}
		},
	})
}
