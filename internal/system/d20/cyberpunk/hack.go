package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// progress is where a test leaves a task, from worst to best.
type progress int

const (
	ejected progress = iota
	alarmed
	setBack
	underWay
	done
)

var (
	progresses = []report.Word{
		ejected:  {ID: "ejected", Name: i18n.Text{EN: "G-link burnt out", FR: "G-link grillé"}, Tone: report.Dire},
		alarmed:  {ID: "alarm", Name: i18n.Text{EN: "Alarm", FR: "Alarme"}, Tone: report.Dire},
		setBack:  {ID: "setback", Name: i18n.Text{EN: "Setback", FR: "Revers"}, Tone: report.Bad},
		underWay: {ID: "under-way", Name: i18n.Text{EN: "Under way", FR: "En cours"}},
		done:     {ID: "done", Name: i18n.Text{EN: "Done", FR: "Accompli"}, Tone: report.Good},
	}

	soFar = i18n.Text{
		EN: "%[1]s: %[2]d of %[3]d in a row; go on with --streak %[2]d",
		FR: "%[1]s : %[2]d sur %[3]d de suite ; continuez avec --streak %[2]d",
	}
	soFarKept = i18n.Text{EN: "%s: %d of %d in a row", FR: "%s : %d sur %d de suite"}
	fromStart = i18n.Text{EN: "%s starts again from nothing", FR: "%s : tout est à refaire"}
	taskLasts = i18n.Text{EN: "%s, for %s", FR: "%s, pendant %s"}
	alarmFor  = i18n.Text{
		EN: "the system is on alert for %s: go on with --alarms %d",
		FR: "le système est en alarme pendant %s : continuez avec --alarms %d",
	}
	burntBy  = i18n.Text{EN: "the G-link takes the damage: %s", FR: "le G-link encaisse les DM : %s"}
	pastNeed = i18n.Text{
		EN: "--streak %d: %s takes only %d in a row; lower it",
		FR: "--streak %d : %s n'en demande que %d de suite ; baissez-le",
	}
)

// hacker is someone at work on a system.
type hacker struct {
	icon
	security, task string
	streak, alarms int
	hasStreak      bool
	body           harm.Victim

	needs int
	blow  harm.Blow
}

func (r *Rules) hackFlags(in *hacker, t *checks.Input) []args.Flag {
	in.task = r.Hacking.Task
	levels := args.Names(r.Hacking.Security, r.pack)
	slices.SortStableFunc(levels, func(a, b args.Choice[string]) int {
		return r.Hacking.Security[a.Value].DEF - r.Hacking.Security[b.Value].DEF
	})
	return slices.Concat([]args.Flag{
		args.OneOf("security", "NAME", &in.security, levels, i18n.Text{EN: "the system's security", FR: "le niveau de sécurité"}),
		args.OneOf("task", "NAME", &in.task, args.Names(r.Hacking.Tasks, r.pack), i18n.Text{
			EN: "what is attempted",
			FR: "l'opération tentée",
		}),
		args.Count("streak", &in.streak, i18n.Text{
			EN: "the successes in a row so far",
			FR: "les succès de suite déjà obtenus",
		}).Noting(&in.hasStreak),
		args.Count("alarms", &in.alarms, i18n.Text{
			EN: "the alarms in force, one for each attempt given up",
			FR: "les alarmes en cours, une par tentative abandonnée",
		}),
	}, in.flags(), r.harm.TesterFlags(&in.body, t))
}

func (r *Rules) prepareHack(in *hacker, t *checks.Input) error {
	system, task := r.Hacking.Security[in.security], r.Hacking.Tasks[in.task]
	t.Settle(system.DEF)
	t.Difficulty += in.alarms * r.Hacking.Alarm
	in.needs, in.blow = task.Successes, harm.Blow{Dice: r.harm.Dice(system.Damage.Expr)}
	for rank, fewer := range task.Eased {
		if in.rank >= rank {
			in.needs = min(in.needs, fewer)
		}
	}
	if !in.hasStreak {
		in.streak = r.job(in).streak(&t.Actor.Actor)
	}
	in.enter(t)
	in.plug(&in.body)
	t.Weakened = t.Weakened || !in.neural
	if err := cmp.Or(
		args.If(in.security == "", args.Required("--security")),
		args.If(in.streak >= in.needs, pastNeed.With(in.streak, r.name(in.task), in.needs)),
	); err != nil {
		return err
	}
	return r.harm.PrepareTester(&in.body, t)
}

// attempt is what one test does to a task.
type attempt struct {
	streak  int
	alarm   bool
	outcome progress
	burnt   harm.Rolled
	hurt    *dice.Later[harm.Suffering]
}

// resolveHack counts a success, or starts again and lets the system strike back,
// at the body or at the G-link (COC pp. 246-247).
func (r *Rules) resolveHack(in *hacker, streak int, body *harm.Victim, result *checks.Result, roll dice.Roller) (out attempt) {
	var blow harm.Blow
	switch critical := r.Hacking.Critical; {
	case result.Outcome == checks.CriticalFailure:
		blow, out.outcome, out.alarm = in.blow, alarmed, true
		blow.Times = r.Hacking.Backlash
	case !result.Passed():
		blow, out.outcome = in.blow, setBack
	case result.Outcome == checks.CriticalSuccess && in.rank >= critical.From:
		out.streak, out.outcome = streak+critical.Successes, underWay
	default:
		out.streak, out.outcome = streak+1, underWay
	}
	if out.streak >= in.needs {
		out.streak, out.outcome = in.needs, done
	}
	if !in.neural {
		out.burnt = r.harm.Roll(blow, roll)
		blow = harm.Blow{} // the G-link has taken it
		if out.burnt.Total > 0 {
			out.outcome = ejected
		}
	}
	out.hurt = dice.Then(roll, func() harm.Suffering {
		return r.harm.Hurt(body, r.harm.Roll(blow, roll), harm.Strike{Inward: true}, roll)
	})
	return out
}

func (r *Rules) tellAttempt(out *attempt, body *harm.Victim) []report.Block {
	burnt := report.RowIf(out.outcome == ejected, burntBy.With(i18n.Join(", ", out.burnt.Steps()...)))
	return append(burnt, r.tellSuffering(out.hurt.Get(), body)...)
}

// aftermath rolls how long an alarm lasts, or the task's effect.
func (r *Rules) aftermath(in *hacker, outcome progress, alarm bool, roll dice.Roller) *dice.Later[clock.Span] {
	lasts := r.Hacking.Tasks[in.task].Lasts
	if alarm {
		lasts = r.Hacking.AlarmLasts
	} else if outcome != done || lasts.Time.Expr == nil {
		return nil
	}
	return dice.Then(roll, func() clock.Span { return lasts.Roll(roll) })
}

func (r *Rules) tellAftermath(in *hacker, alarm bool, time *dice.Later[clock.Span]) []report.Block {
	if alarm {
		return []report.Block{report.Row(alarmFor.With(time.Get(), in.alarms+1))}
	}
	return report.RowIf(time != nil, taskLasts.With(r.name(in.task), time.Get()))
}

type hackResult struct {
	attempt
	time *dice.Later[clock.Span]
}

func (r *Rules) hackAction() action.Action {
	sheets := people.Sheets[hacker, hackResult]{
		Takes: action.Takes{Subject: true}, FromActor: (*hacker).read,
		Record: func(in *hacker, out *hackResult, after *people.After) {
			after.Actor.Body = out.hurt.Get().Body()
			r.job(in).record(after.Actor, out.outcome, out.streak)
		},
	}
	return checks.Variant[hacker, hackResult]{
		Info: action.Info{
			Name: "hack", Aliases: []string{"pirater"},
			Examples: []string{
				"--mod 6 --interface --security serieux --task falsifier --streak 1 --hp 9 --con-score 10",
				"--mod 2 --security ordinaire",
			},
			Summary: i18n.Text{EN: "One round of hacking, by a mental attack", FR: "Un tour de piratage, par une attaque mentale"},
		},
		Skill: character.Magic.Skill(), Needs: people.ToAct, Hampers: condition.OnTests, Sheets: sheets,
		Flags:   r.hackFlags,
		Prepare: r.prepareHack,
		Resolve: func(in *hacker, result *checks.Result, roll dice.Roller) hackResult {
			out := r.resolveHack(in, in.streak, in.body.After(result), result, roll)
			return hackResult{out, r.aftermath(in, out.outcome, out.alarm, roll)}
		},
		Keys: func(in *hacker) []report.Key[hackResult] {
			wounds := r.harm.WoundKeys(&in.body, harm.Strike{})
			return slices.Concat([]report.Key[hackResult]{
				report.OutcomeKey(progresses, func(out *hackResult) progress { return out.outcome }),
				report.IntKey("streak", func(out *hackResult) int { return out.streak }).InFrench("succès de suite"),
				report.BoolKey("alarm", func(out *hackResult) bool { return out.alarm }).InFrench("alarme"),
			},
				report.Within(func(out *hackResult) *clock.Span { return out.time.Get() }, clock.TimeKeys()...),
				report.Within(func(out *hackResult) *harm.Suffering { return out.hurt.Get() }, wounds...))
		},
		Tell: func(in *hacker, _ *checks.Result, out *hackResult) (*report.Word, []report.Block) {
			return &progresses[out.outcome], slices.Concat(
				report.RowIf(!in.neural, withGLink),
				report.RowIf(out.outcome == underWay && !in.body.Named(), soFar.With(r.name(in.task), out.streak, in.needs)),
				report.RowIf(out.outcome == underWay && in.body.Named(), soFarKept.With(r.name(in.task), out.streak, in.needs)),
				report.RowIf(out.streak < in.streak, fromStart.With(r.name(in.task))),
				r.tellAttempt(&out.attempt, &in.body), r.tellAftermath(in, out.alarm, out.time),
			)
		},
	}.On(r.tests)
}
