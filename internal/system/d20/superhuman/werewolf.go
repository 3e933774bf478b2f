package superhuman

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/test"
)

// temper is what a rage point does to a werewolf, from worst to best.
type temper int

const (
	frenzied temper = iota
	shifts
	calm
)

var (
	tempers = []action.Word{
		frenzied: {ID: "frenzy", Name: i18n.Text{EN: "Feral rage", FR: "Rage férale"}, Tone: action.Dire},
		shifts:   {ID: "shifts", Name: i18n.Text{EN: "Changes shape", FR: "Se transforme"}, Tone: action.Bad},
		calm:     {ID: "calm", Name: i18n.Text{EN: "In control", FR: "Se maîtrise"}, Tone: action.Good},
	}

	rageTitle    = i18n.Text{EN: "rage", FR: "rage"}
	rageHelp     = i18n.Text{EN: "the rage points held", FR: "les points de rage en réserve"}
	werewolfHelp = i18n.Text{EN: "the rank in the werewolf's path", FR: "le rang dans la Voie du loup-garou"}
	dayHelp      = i18n.Text{EN: "it is daytime", FR: "il fait jour"}
	noTest       = i18n.Text{EN: "no test is due", FR: "aucun test à faire"}
	pastRank     = i18n.Text{EN: "--%s %d is above the rank, %d; correct it, or give --%s", FR: "--%s %d dépasse le rang, %d ; corrigez, ou donnez --%s"}
)

type werewolf struct {
	rage, rank             int
	day, fullMoon, shifted bool
}

func (w *werewolf) flags() []action.Flag {
	w.rank = 1
	return []action.Flag{
		action.Count("rage", &w.rage, rageHelp),
		action.Count("werewolf", &w.rank, werewolfHelp).Also("garou"),
		action.Switch("day", &w.day, dayHelp).Also("jour"),
		action.Switch("full-moon", &w.fullMoon, i18n.Text{EN: "it is a night of full moon", FR: "c'est une nuit de pleine lune"}).Also("pleine-lune"),
	}
}

func (w *werewolf) check() error {
	return cmp.Or(
		action.If(w.rank == 0, notOne.With("werewolf", "loup-garou")),
		action.If(w.rage > w.rank, pastRank.With("rage", w.rage, w.rank, "werewolf")),
		action.If(w.day && w.fullMoon, action.Clash("day", "full-moon")),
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

func (r *Rules) rageAction() action.Action {
	return test.Variant[werewolf, anger]{
		Info: action.Info{
			Name: "werewolf-rage", Aliases: []string{"rage-du-garou"}, Examples: []string{"--mod 1", "-m 1 --werewolf 3 --rage 1 --shifted --odds"},
			Summary: i18n.Text{EN: "Gain a rage point, and test CHA to keep control", FR: "Gagne un point de rage, et teste le CHA pour se maîtriser"},
		},
		Difficulty: r.Rage.Difficulty,
		Flags: func(w *werewolf, _ *test.Input) []action.Flag {
			return append(w.flags(), action.Switch("shifted", &w.shifted, i18n.Text{EN: "already a wolf or a hybrid", FR: "déjà en loup ou en hybride"}).Also("transforme"))
		},
		Prepare: func(w *werewolf, t *test.Input) error {
			t.Waived, t.Given = r.atStake(w) == calm, test.Success
			return w.check()
		},
		Resolve: func(w *werewolf, result *test.Result, _ dice.Roller) anger {
			out := anger{calm, r.angered(w)}
			if !result.Passed() {
				out.temper = r.atStake(w)
			}
			if out.temper == shifts {
				out.rage -= r.shiftCost(w)
			}
			return out
		},
		Keys: func(*werewolf) []action.Key[anger] {
			return []action.Key[anger]{
				action.IntKey("rage", func(out *anger) int { return out.rage }),
				action.OutcomeKey(tempers, func(out *anger) temper { return out.temper }),
			}
		},
		Tell: func(w *werewolf, _ *test.Result, out *anger) (*action.Word, []action.Block) {
			notes := append(action.NoteIf(r.atStake(w) == calm, noTest), genre.Moved(rageTitle, w.rage, r.angered(w))...)
			return &tempers[out.temper], append(notes, genre.Moved(rageTitle, r.angered(w), out.rage)...)
		},
	}.On(r.tests)
}

func (r *Rules) shiftAction() action.Action {
	return &action.Spec[werewolf, int]{
		Info: action.Info{
			Name: "shapeshift", Aliases: []string{"changer-de-forme"}, Examples: []string{"--werewolf 3 --rage 2 --day"},
			Summary: i18n.Text{EN: "Spend rage to become a wolf or a hybrid", FR: "Dépense de la rage pour devenir loup ou hybride"},
		},
		Flags: (*werewolf).flags,
		Prepare: func(w *werewolf, _ []string) error {
			return cmp.Or(w.check(), genre.Afford(r.shiftCost(w), w.rage, rageTitle, "rage"))
		},
		Resolve: func(w *werewolf, _ dice.Roller) int { return r.shiftCost(w) },
		Keys: func(w *werewolf) []action.Key[int] {
			return []action.Key[int]{
				genre.SpentKey(func(cost *int) int { return *cost }),
				action.IntKey("rage", func(cost *int) int { return w.rage - *cost }).AsMain(),
			}
		},
		Tell: func(w *werewolf, cost *int) []action.Block {
			word := tempers[shifts]
			word.Tone = action.Plain
			return []action.Block{action.Verdict(word, genre.Moves.With(rageTitle, w.rage, w.rage-*cost))}
		},
	}
}
