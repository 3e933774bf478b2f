package chase

import (
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/vehicle"
)

const (
	pursuer contest.Side = iota
	quarry
	sides
)

// nobody is the value of a [sides]bool that holds for neither side.
var nobody [sides]bool

// Mode is the set of rules that a chase follows.
type Mode int

// The modes.
const (
	Foot Mode = iota
	Simple
	Vehicle
)

// Outcome is how a chase stands, from worst to best for the pursuer.
type Outcome int

// The outcomes.
const (
	Escaped Outcome = iota
	Ongoing
	Caught
)

// position is a chase between two rounds.
type position struct {
	Outcome  Outcome
	Distance int
	Band     vehicle.Band
	Fresh    int // the rounds left before anyone tires
	HP       [sides]int
	Crippled [sides]bool
	Nitro    [sides]int // its rounds, counting the last one played
	// Pending is set until what befell the vehicles between rounds is applied.
	Pending bool
	// These count only within one call: its rounds, the luck that each side may still spend, and its harm.
	Elapsed int
	Luck    [sides]int
	Shapes  [sides]bout.Shape
	due     [sides]*notation.Expr // the damage of the round in play, for the odds
	smoked  bool                  // the pursuer, in that round
}

func (p *position) marks() []contest.Mark {
	return []contest.Mark{
		contest.NumberMark("m", &p.Distance, 0, args.Largest),
		contest.NumberMark("b", &p.Band, vehicle.Contact, vehicle.Limit),
		contest.NumberMark("ph", &p.HP[pursuer], 0, args.Largest),
		contest.NumberMark("qh", &p.HP[quarry], 0, args.Largest),
		contest.SwitchMark("pc", &p.Crippled[pursuer]),
		contest.SwitchMark("qc", &p.Crippled[quarry]),
		contest.NumberMark("pn", &p.Nitro[pursuer], 0, args.Largest),
		contest.NumberMark("qn", &p.Nitro[quarry], 0, args.Largest),
	}
}

// judge ends a chase in metres at either end of its course.
func (in *input) judge(p *position) {
	p.Distance = max(p.Distance, 0)
	switch {
	case p.Distance == 0:
		p.Outcome = Caught
	case p.Distance > in.limit:
		p.Outcome = Escaped
	}
}

// race is the rule of a round.
type race struct {
	*input
	log *Round // nil under the walker

	// The odds remember these parts of a round, which many positions share.
	leads  odds.Memory[stride, lead]
	shunts odds.Memory[shove, bool]
	throws odds.Memory[bend, throw]
	checks odds.Memory[attempt, tried]
	jolts  odds.Memory[jolted, jolted]
	blows  odds.Memory[blow, int]
}

// Round is what there is to tell of one round.
type Round struct {
	From, To position
	Events   []event
	Injuries []*bout.Injury // the damage among the events, if it was felt at once
	Faltered [sides]bool
}

// event is one thing that befell a side.
type event struct {
	Side  contest.Side
	What  happening
	Value int
	Dice  i18n.Phrase // how it was rolled, or nil
}

func (r *race) note(side contest.Side, what happening, value int, shown i18n.Phrase) {
	if r.log != nil {
		r.log.Events = append(r.log.Events, event{side, what, value, shown})
	}
}

// wishes say when each side spends luck on the round's main test.
type wishes [sides]checks.Luck

var luckless = wishes{checks.Never, checks.Never}

func (r *race) wishes(p *position) wishes {
	all := luckless
	for side := range sides {
		if p.Luck[side] > 0 {
			all[side] = r.runners[side].luck
		}
	}
	return all
}

func (p *position) spend(luck [sides]bool) {
	for side := range sides {
		if luck[side] {
			p.Luck[side]--
		}
	}
}

// oppose has both sides test, the pursuer first.
func (r *race) oppose(testers [sides]checks.Side, luck wishes, roll dice.Roller) checks.Duel {
	in := checks.Opposed{
		Ours: testers[pursuer].For(&purposes.Get()[pursuer].test), Theirs: testers[quarry].For(&purposes.Get()[quarry].test),
		Luck: luck[pursuer], VsLuck: luck[quarry], ByTotals: r.mode == Foot,
	}
	duel := r.tests.Oppose(&in, roll)
	if r.log != nil {
		r.note(pursuer, Tests, duel.Total-duel.VsTotal, r.tests.DuelSums(&in, &duel))
		r.falter(pursuer, duel.Ours)
		r.falter(quarry, duel.Theirs)
	}
	return duel
}

type attempt struct {
	side            contest.Side
	mod, difficulty int
	luck            checks.Luck
}

type tried struct {
	outcome   checks.Outcome
	luckSpent bool
}

// check has one side make a test on which it spends no luck.
func (r *race) check(side contest.Side, what happening, tester checks.Side, difficulty int, roll dice.Roller) checks.Outcome {
	return r.try(what, tester, attempt{side, tester.Terms.Sum(), difficulty, checks.Never}, roll).outcome
}

func (r *race) try(what happening, tester checks.Side, a attempt, roll dice.Roller) tried {
	return r.checks.Merge(a, roll, func(roll dice.Roller) tried {
		why := purposes.Get()[a.side].test.Detailed(happenings.Get()[what].Name)
		in := checks.Test{Side: tester.For(why), Difficulty: a.difficulty, Luck: a.luck}
		out := r.tests.Resolve(&in, roll)
		sum := report.Versus.With(r.tests.Sum(&in, &out), report.Say(a.difficulty))
		r.note(a.side, what, out.Margin, tested.With(sum, checks.Outcomes[out.Outcome].Name.Lower()))
		r.falter(a.side, out.Throw)
		return tried{out.Outcome, out.LuckSpent}
	})
}

// chooses puts a side's choice to it, unless its flag has already made it.
func (in *input) chooses(side contest.Side, typed bool, offer *i18n.Text, roll dice.Roller) bool {
	return typed || dice.Confirm(roll, func() i18n.Phrase { return report.Owned.With(in.Called(side), offer) }, false)
}

func (in *input) step(p position, roll dice.Roller) (position, *Round) {
	now := in.phases[in.PhaseOf(p.Elapsed, p.Shapes)]
	r := now.walked
	if _, walking := roll.(dice.Patient); !walking {
		r = &race{input: now, log: &Round{From: p}}
	}
	switch in.mode {
	case Foot:
		r.run(&p, roll)
	case Simple:
		r.cruise(&p, roll)
	case Vehicle:
		r.drive(&p, roll)
	}
	p.Elapsed, p.smoked = in.Tick(p.Elapsed), false
	r.feel(&p, roll)
	if r.log != nil {
		r.log.To = p
	}
	return p, r.log
}

// small reports whether the chase can reach few positions.
func (in *input) small() bool {
	mayHurt := in.mode != Foot && (in.Feels(pursuer) || in.Feels(quarry))
	return in.start.HP == [sides]int{} && !mayHurt && in.Steady()
}

type result = contest.Outcome[position, *Round]

func play(in *input, roll dice.Roller) result {
	over := func(p position) bool { return p.Outcome != Ongoing || in.Pauses(p.Elapsed, p.Shapes) }
	return contest.Match[position, *Round]{
		Contest: contest.Contest[position, *Round]{Start: in.start, Step: in.step, Over: over},
		Played:  in.Played,
		Most:    in.Most(),
		Small:   in.small(),
		Tell:    contest.News(in.tellRound),
		Names:   in.Names,
		Stop:    in.Stop,
	}.Play(roll)
}

// outcome lets the quarry escape when time runs out.
func (in *input) outcome(p position) Outcome {
	if p.Outcome == Ongoing && in.Expires() && !in.Pauses(p.Elapsed, p.Shapes) {
		return Escaped
	}
	return p.Outcome
}
