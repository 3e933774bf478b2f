package contest

import (
	"cmp"
	"slices"
	"strconv"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	playHelp = i18n.Text{
		EN: "play to the end, instead of one round",
		FR: "joue jusqu'au bout, au lieu d'un seul tour",
	}
	roundsHelp = i18n.Text{
		EN: "a time limit, in rounds from the start",
		FR: "une limite de temps, en tours depuis le début",
	}
	stateHelp = i18n.Text{
		EN: "go on from a state that an earlier round gave",
		FR: "reprend à l'état donné par un tour précédent",
	}

	setUpTwice = i18n.Text{
		EN: "--%s is part of the set-up, which --state already holds; remove it",
		FR: "--%s relève de la mise en place, déjà contenue dans --state ; retirez cette option",
	}
	otherPack = i18n.Text{
		EN: "it comes from the pack %q, not %q; go on with that pack",
		FR: "il vient du pack « %s », et non « %s » ; continuez avec ce pack-là",
	}
	finished = i18n.Text{
		EN: "this contest is over; set up a new one without --state",
		FR: "cette épreuve est terminée ; lancez-en une autre, sans --state",
	}
	outOfTime = i18n.Text{
		EN: "--rounds: round %d is already played; give a higher limit",
		FR: "--rounds : le tour %d est déjà joué ; donnez une limite plus haute",
	}
)

// Mark is one number of a contest's position, under a name that no flag has.
// Names are part of the released format.
type Mark struct {
	name   string
	lo, hi int
	get    func() int
	set    func(int)
}

// NumberMark saves a number that lies from lo to hi.
func NumberMark[N ~int](name string, n *N, lo, hi N) Mark {
	return Mark{name, int(lo), int(hi), func() int { return int(*n) }, func(to int) { *n = N(to) }}
}

// SwitchMark saves a yes or no.
func SwitchMark(name string, on *bool) Mark {
	return Mark{name, 0, 1, func() int { return report.BoolOf(*on).Int }, func(to int) { *on = to != 0 }}
}

// Progress is one call's share of a contest: what every contest takes, and the
// state that carries it from call to call.
type Progress struct {
	Play          bool
	Limit, Played int
	Resumed       bool
	// Changeable names the flags of the set-up that may be given again beside
	// --state, to replace what it holds.
	Changeable []string

	kind, pack string
	setUp      []args.Flag
	settings   []Field // the set-up, as typed
	state      string
	stopped    bool
}

// Flags declares a contest's set-up, and the flags that every contest takes.
func (s *Progress) Flags(kind, pack string, setUp []args.Flag) []args.Flag {
	s.kind, s.pack, s.setUp = kind, pack, setUp
	flags := slices.Clone(setUp)
	for i, flag := range setUp {
		flags[i].Set = func(text string) error {
			s.settings = append(s.settings, Field{Name: flag.Name, Text: text})
			return flag.Set(text)
		}
	}
	return append(flags,
		args.Switch("play", &s.Play, playHelp).Also("jouer"),
		args.Between("rounds", &s.Limit, 1, MaxRounds, roundsHelp).Also("tours"),
		args.Func(stateFlag, "STATE", stateHelp, func(text string) error {
			s.From(text)
			return nil
		}),
	)
}

// Holds adds to the set-up some figures that only a state gives.
func (s *Progress) Holds(figures ...args.Flag) { s.setUp = append(slices.Clip(s.setUp), figures...) }

// Imply sets a flag of the set-up as if it had been typed, so that every state holds it.
func (s *Progress) Imply(flag, text string) error {
	s.settings = append(s.settings, Field{Name: flag, Text: text})
	return args.Find(s.setUp, flag).Set(text)
}

// Given returns the state that some settings give, and whether any is part of a set-up.
func (s *Progress) Given(settings []args.Setting) (state string, setUp bool) {
	for _, typed := range settings {
		if typed.Flag == stateFlag {
			state = typed.Text
		}
		setUp = setUp || args.Find(s.setUp, typed.Flag) != nil && !slices.Contains(s.Changeable, typed.Flag)
	}
	return state, setUp
}

const stateFlag = "state"

// From has the contest go on from a state, as --state does.
func (s *Progress) From(state string) { s.state, s.Resumed = state, true }

func ownMarks(played, limit *int, over *bool) []Mark {
	return []Mark{NumberMark("n", played, 0, args.Largest), NumberMark("t", limit, 0, MaxRounds), SwitchMark("end", over)}
}

// Resume reads --state, if it was given, into the set-up and into position.
func (s *Progress) Resume(position []Mark) error {
	if !s.Resumed {
		return nil
	}
	for _, typed := range s.settings {
		if !slices.Contains(s.Changeable, typed.Name) {
			return setUpTwice.With(typed.Name)
		}
	}
	limit, over := 0, false
	marks := append(ownMarks(&s.Played, &limit, &over), position...)
	if err := s.read(marks); err != nil {
		return args.Refused(stateFlag, err)
	}
	astray := func(m Mark) bool { return m.get() < m.lo || m.get() > m.hi }
	switch {
	case over:
		return args.Refused(stateFlag, finished.With())
	case slices.ContainsFunc(marks, astray):
		return args.Refused(stateFlag, Damaged)
	}
	s.Limit = cmp.Or(s.Limit, limit)
	return args.If(s.Limit > 0 && s.Limit <= s.Played, outOfTime.With(s.Played))
}

func (s *Progress) read(marks []Mark) error {
	pack, fields, err := Decode(s.kind, s.state)
	if err != nil {
		return err
	}
	if pack != s.pack {
		return otherPack.With(pack, s.pack)
	}
	for _, typed := range s.settings {
		fields = slices.DeleteFunc(fields, func(held Field) bool { return held.Name == typed.Name })
	}
	for _, field := range fields {
		if flag := args.Find(s.setUp, field.Name); flag != nil {
			if err := flag.Set(field.Text); err != nil {
				return args.Refused(flag.Name, err)
			}
			s.settings = append(s.settings, field)
			continue
		}
		i := slices.IndexFunc(marks, func(m Mark) bool { return m.name == field.Name })
		n, err := strconv.Atoi(field.Text)
		if i < 0 || err != nil {
			return Damaged
		}
		marks[i].set(n)
	}
	return nil
}

// Save returns the state after a number of rounds. Any fields that are implied take
// the place of those typed under the same names.
func (s *Progress) Save(rounds int, over bool, position []Mark, implied ...Field) string {
	fields := slices.Clone(s.settings)
	for _, field := range implied {
		if !slices.Contains(fields, field) {
			fields = slices.DeleteFunc(fields, func(typed Field) bool { return typed.Name == field.Name })
			fields = append(fields, field)
		}
	}
	for _, mark := range append(ownMarks(&rounds, &s.Limit, &over), position...) {
		if mark.get() != 0 {
			fields = append(fields, Field{Name: mark.name, Text: strconv.Itoa(mark.get())})
		}
	}
	return Encode(s.kind, s.pack, fields)
}

// Left returns the rounds left before the time limit, or 0 without one.
func (s *Progress) Left() int { return max(0, s.Limit-s.Played) }

// Most returns how many rounds this call plays at most, or 0 for no limit.
func (s *Progress) Most() int {
	if s.Play {
		return s.Left()
	}
	return 1
}

// Expires reports whether a contest that this call does not decide has run out
// of time.
func (s *Progress) Expires() bool { return !s.stopped && (s.Play || s.Left() == 1) }

// Stop notes that the players broke off before the end.
func (s *Progress) Stop() { s.stopped = true }
