package superhuman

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
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// temper is what a rage point does to a werewolf, from worst to best.
type temper int

const (
	frenzied temper = iota
	shifts
	calm
)

var (
	tempers = []report.Word{
		frenzied: {ID: "frenzy", Name: i18n.Text{EN: "Feral rage", FR: "Rage férale"}, Tone: report.Dire},
		shifts:   {ID: "shifts", Name: i18n.Text{EN: "Changes shape", FR: "Se transforme"}, Tone: report.Bad},
		calm:     {ID: "calm", Name: i18n.Text{EN: "In control", FR: "Se maîtrise"}, Tone: report.Good},
	}

	rageTitle    = i18n.Text{EN: "rage", FR: "rage"}
	rageHelp     = i18n.Text{EN: "the rage points held", FR: "les points de rage en réserve"}
	werewolfHelp = i18n.Text{EN: "the rank in the werewolf's path", FR: "le rang dans la Voie du loup-garou"}
	dayHelp      = i18n.Text{EN: "it is daytime", FR: "il fait jour"}
	noTest       = i18n.Text{EN: "no test is due", FR: "aucun test à faire"}
	pastRank     = i18n.Text{
		EN: "--%s %d is above the rank, %d; correct it, or give --%s",
		FR: "--%s %d dépasse le rang, %d ; corrigez, ou donnez --%s",
	}
)

type werewolf struct {
	rage, rank             int
	day, fullMoon, shifted bool
}

func (w *werewolf) flags() []args.Flag {
	w.rank = 1
	return []args.Flag{
		args.Count("rage", &w.rage, rageHelp),
		args.Count("werewolf", &w.rank, werewolfHelp),
		args.Switch("day", &w.day, dayHelp),
		args.Switch("full-moon", &w.fullMoon, i18n.Text{EN: "it is a night of full moon", FR: "c'est une nuit de pleine lune"}),
	}
}

func (w *werewolf) read(a *character.Actor) {
	w.rage, w.rank, w.shifted = a.Left(rage), a.Rank(werewolfPath), formOf(a) != human
	w.day = a.Has(daytime)
	w.fullMoon = a.Has(fullMoon) && !w.day
}

func (w *werewolf) check() error {
	return cmp.Or(
		args.If(w.rank == 0, notOne.With("werewolf", werewolfPath)),
		args.If(w.rage > w.rank, pastRank.With("rage", w.rage, w.rank, "werewolf")),
		args.If(w.day && w.fullMoon, args.Clash("day", "full-moon")),
	)
}

// shiftCost is the rage that leaving human shape takes (COC p. 179).
func (r *Rules) shiftCost(w *werewolf) int {
	switch {
	case w.day:
		return r.Rage.Shift.Day
	case w.fullMoon:
		return r.Rage.Shift.FullMoon
	}
	return r.Rage.Shift.Night
}

func (r *Rules) angered(w *werewolf) int { return min(w.rage+r.Rage.Gain, w.rank) }

// atStake is what a failed test would lead to (COC p. 180).
func (r *Rules) atStake(w *werewolf) temper {
	switch {
	case w.shifted && w.rank >= r.Rage.FrenzyRank:
		return frenzied
	case !w.shifted && r.angered(w) >= r.shiftCost(w):
		return shifts
	}
	return calm
}

type anger struct {
	temper temper
	rage   int
}

func (r *Rules) anger(w *werewolf, keepsControl bool) anger {
	out := anger{calm, r.angered(w)}
	if !keepsControl {
		out.temper = r.atStake(w)
	}
	if out.temper == shifts {
		out.rage -= r.shiftCost(w)
	}
	return out
}

// giveWay records what a failed test has led to.
func (r *Rules) giveWay(a *character.Actor, w *werewolf, to temper) error {
	switch to {
	case frenzied:
		return r.enter(a, feralRage)
	case shifts:
		return r.takeForm(a, r.beast(w))
	}
	return nil
}

func (r *Rules) rageAction() action.Action {
	return checks.Variant[werewolf, anger]{
		Info: action.Info{
			Name: "werewolf-rage", Aliases: []string{"rage-du-garou"},
			Examples: []string{"--mod 1", "-m 1 --werewolf 3 --rage 1 --shifted --odds"},
			Summary: i18n.Text{
				EN: "Gain a rage point, and test CHA to keep control",
				FR: "Gagne un point de rage, et teste le CHA pour se maîtriser",
			},
		},
		Skill: character.CHA.Skill(),
		Sheets: people.Sheets[werewolf, anger]{
			FromActor: (*werewolf).read,
			Record: func(w *werewolf, out *anger, after *people.After) {
				after.Keep(rage, out.rage)
				after.Fail(r.giveWay(after.Actor, w, out.temper))
			},
		},
		Difficulty: r.Rage.Difficulty,
		Flags: func(w *werewolf, _ *checks.Input) []args.Flag {
			return append(w.flags(), args.Switch("shifted", &w.shifted, i18n.Text{
				EN: "already a wolf or a hybrid",
				FR: "déjà en loup ou en hybride",
			}))
		},
		Prepare: func(w *werewolf, t *checks.Input) error {
			t.Waived, t.Given = r.atStake(w) == calm, checks.Success
			return w.check()
		},
		Resolve: func(w *werewolf, result *checks.Result, _ dice.Roller) anger {
			return r.anger(w, result.Passed())
		},
		Keys: func(*werewolf) []report.Key[anger] {
			return []report.Key[anger]{
				report.IntKey("rage", func(out *anger) int { return out.rage }),
				report.OutcomeKey(tempers, func(out *anger) temper { return out.temper }),
			}
		},
		Tell: func(w *werewolf, _ *checks.Result, out *anger) (*report.Word, []report.Block) {
			notes := append(report.NoteIf(r.atStake(w) == calm, noTest), genre.Moved(rageTitle, w.rage, r.angered(w))...)
			return &tempers[out.temper], append(notes, genre.Moved(rageTitle, r.angered(w), out.rage)...)
		},
	}.On(r.tests)
}

// enrage gives a werewolf one point for a fight's first loss of hit points, a critical hit
// or a serious wound, and has it test to keep control (COC p. 180).
func (r *Rules) enrage(v *harm.Victim, felt harm.Felt, roll dice.Roller) *harm.Followed {
	first := v.HP < felt.HPBefore && v.Counts.Get(bloodied) == 0
	if v.Dead || !first && !felt.Critical && !felt.Serious {
		return nil
	}
	if first {
		v.Counts = v.Counts.With(bloodied, 1)
	}
	var w werewolf
	w.read(v.Actor)
	w.shifted = w.shifted || v.Bears(inBeastForm)
	followed := &harm.Followed{Rule: rageTitle}
	tested := r.atStake(&w) != calm && !v.Down() && !v.Has(feralRage)
	if tested {
		followed.Test = r.tests.Try(v.Tester, character.CHA, checks.Test{Side: v.Save(character.CHA), Difficulty: r.Rage.Difficulty}, roll)
	}
	out := r.anger(&w, !tested || followed.Test.Passed)
	v.Keep(rage, out.rage)
	roll.Fail(r.giveWay(v.Actor, &w, out.temper))
	followed.Words = slices.Concat(
		i18n.If(r.angered(&w) > w.rage, genre.Moves.With(rageTitle, w.rage, r.angered(&w))),
		i18n.If(out.temper != calm, tempers[out.temper].Name.Lower()),
		i18n.If(out.rage < r.angered(&w), genre.Moves.With(rageTitle, r.angered(&w), out.rage)),
	)
	return followed
}
