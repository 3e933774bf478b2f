package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// mostHP bounds the states of an intrusion.
const mostHP = 200

var (
	// An intrusion only stops on a setback if that has hurt too much.
	endings = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return []report.Word{
			ejected: progresses[ejected], alarmed: progresses[alarmed],
			setBack:  {ID: "wounded", Name: i18n.Text{EN: "Stopped by a wound", FR: "Arrêté par une blessure"}, Tone: report.Bad},
			underWay: progresses[underWay], done: progresses[done],
		}
	}}

	afterRounds = i18n.Text{EN: "%s, after %s", FR: "%s, après %s"}
	numbered    = i18n.Text{EN: "%d. %s, %d of %d", FR: "%d. %s, %d sur %d"}
	tooSturdy   = i18n.Text{
		EN: "--hp: an intrusion follows at most %d hit points; use hack",
		FR: "--hp : une intrusion suit au plus %d PV ; utilisez pirater",
	}
)

type intruder struct {
	checks.Input
	hacker
}

// foothold is all that steers an intrusion.
type foothold struct {
	streak, hp int
	outcome    progress
	wound      character.State // Unhurt, unless it is serious
	alarm      bool
}

type foray struct {
	result checks.Result
	attempt
	body *harm.Victim
}

type intrusion struct {
	contest.Run[foothold, foray]
	time *dice.Later[clock.Span]
}

// intrude hacks until the task is done, or until something changes the odds and
// calls for a choice: an alarm, a serious wound, a burnt G-link.
func (r *Rules) intrude(in *intruder, roll dice.Roller) intrusion {
	run := contest.Contest[foothold, foray]{
		Start: foothold{streak: in.streak, hp: in.body.HP, outcome: underWay, wound: character.Unhurt},
		Over:  func(s foothold) bool { return s.outcome != underWay },
		Step: func(s foothold, roll dice.Roller) (foothold, foray) {
			f := foray{result: r.tests.Resolve(&in.Test, roll), body: in.body.Copy()}
			f.body.HP = s.hp
			f.attempt = r.resolveHack(&in.hacker, s.streak, f.body, &f.result, roll)
			wound := f.hurt.Get().Wound()
			next := foothold{f.streak, wound.HP, f.outcome, wound.State, f.alarm}
			if wound.State >= character.Hurt {
				next.wound = character.Unhurt
				if f.outcome == setBack {
					next.outcome = underWay
				}
			}
			return next, f
		},
	}.Play(roll)
	return intrusion{run, r.aftermath(&in.hacker, run.End.outcome, run.End.alarm, roll)}
}

// recordIntrusion keeps the last round's body, and a frenzy that any round brought.
func (r *Rules) recordIntrusion(in *intruder, out *intrusion, after *people.After) {
	var implants augmented
	implants.read(after.Actor)
	frenzy := r.frenzy(&implants).Condition
	snapped := false
	for i := range out.Log {
		after.Actor.Body = out.Log[i].hurt.Get().Body()
		snapped = snapped || after.Actor.Has(frenzy)
	}
	after.Inflict(after.Actor, genre.NameIf(snapped && !after.Actor.Has(frenzy), frenzy), character.Endless)
	r.job(&in.hacker).record(after.Actor, out.End.outcome, out.End.streak)
}

func (r *Rules) intrusionAction() action.Action {
	sheets := people.Sheets[intruder, intrusion]{Takes: action.Takes{Subject: true}, Record: r.recordIntrusion}
	sheets.Needs, sheets.FromActor = people.ToAct, func(in *intruder, a *character.Actor) { in.read(a) }
	sheets.Query = func(in *intruder) character.Query { return in.Asking() }
	return people.Declare(r.tests.Basics, sheets, &action.Spec[intruder, intrusion]{
		Info: action.Info{
			Name: "intrusion", Examples: []string{"--mod 7 --interface --security serieux --task detruire --hp 9 --con-score 10"},
			Summary: i18n.Text{
				EN: "Hack until it is done, or until an alarm or a serious wound",
				FR: "Pirate jusqu'au succès, à l'alarme ou à la blessure grave",
			},
		},
		Flags: func(in *intruder) []args.Flag {
			// A cash point is a choice for one round, which hack offers.
			in.Luck, in.Query = checks.Never, character.Query{Skill: character.Magic.Skill(), Hampers: condition.OnTests}
			common := r.tests.Flags(&in.Test, &in.Form, &in.Actor)
			common = slices.DeleteFunc(common, func(f args.Flag) bool { return f.Name == "luck" || f.Name == "helper" })
			return slices.Concat(common[:1], r.hackFlags(&in.hacker, &in.Input), common[1:])
		},
		SheetFlags: func(in *intruder) []args.Flag { return []args.Flag{checks.StatFlag(&in.Form.Stat)} },
		Prepare: func(in *intruder, _ []string) error {
			if err := r.prepareHack(&in.hacker, &in.Input); err != nil {
				return err
			}
			return cmp.Or(
				r.tests.Prepare(&in.Input),
				args.If(in.neural && !in.body.HasHP, args.Required("--hp")),
				args.If(in.body.HP > mostHP, tooSturdy.With(mostHP)),
			)
		},
		Resolve: r.intrude,
		Keys:    intrusionKeys,
		Tell:    r.tellIntrusion,
	}, func(in *intruder) *people.Pair { return &in.Pair })
}

func intrusionKeys(in *intruder) []report.Key[intrusion] {
	keys := []report.Key[intrusion]{
		report.OutcomeKey(endings.Get(), func(out *intrusion) progress { return out.End.outcome }),
		report.IntKey("rounds", func(out *intrusion) int { return out.Rounds() }).InFrench("tours"),
		report.BoolKey("alarm", func(out *intrusion) bool { return out.End.alarm }).InFrench("alarme"),
	}
	keys = append(keys, report.Within(func(out *intrusion) *clock.Span { return out.time.Get() }, clock.TimeKeys()...)...)
	if !in.body.HasHP {
		return keys
	}
	return append(keys,
		genre.HPKey(func(out *intrusion) int { return out.End.hp }),
		report.WordKey("wound", character.States, func(out *intrusion) character.State {
			if out.End.hp < in.body.HP {
				return min(out.End.wound, character.Hurt)
			}
			return out.End.wound
		}).InFrench("blessure"))
}

func (r *Rules) tellIntrusion(in *intruder, out *intrusion) []report.Block {
	verdict := report.Verdict(endings.Get()[out.End.outcome], afterRounds.With(r.name(in.task), clock.Rounds.Of(out.Rounds())))
	blocks := append([]report.Block{verdict}, report.RowIf(!in.neural, withGLink)...)
	for i := range out.Log {
		f := &out.Log[i]
		sum := report.Versus.With(r.tests.Sum(&in.Test, &f.result), report.Say(in.Difficulty))
		blocks = append(blocks, report.Row(numbered.With(i+1, sum, f.streak, in.needs)))
		blocks = append(blocks, r.tellAttempt(&f.attempt, f.body)...)
	}
	return append(blocks, r.tellAftermath(&in.hacker, out.End.alarm, out.time)...)
}
