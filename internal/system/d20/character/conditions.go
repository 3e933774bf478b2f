package character

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
)

// These come before a condition's id.
const (
	inState sheet.Key = "condition." // its Lasting
	// gained marks a timed one that is newer than the start of its bearer's last
	// turn, so that the turn in progress does not count against it.
	gained sheet.Key = "gained."
	doses  sheet.Key = "doses." // how many times have been added up
	// A state of the GM's own is marked, and may add to its bearer's rolls and DEF.
	ownMark  sheet.Key = "own."
	ownBonus sheet.Key = "own_bonus."
	ownDEF   sheet.Key = "own_def."
	// stateRank is what its effects read as @rank. 0 and below are recorded as one less.
	stateRank sheet.Key = ability.StateRank
	// A test may end it: against escapeDC, with the characteristics whose bits are in escapeStats.
	escapeDC    sheet.Key = "escape_dc."
	escapeStats sheet.Key = "escape_stats."
)

var stateKeys = [...]sheet.Key{inState, gained, doses, ownMark, ownBonus, ownDEF, stateRank, escapeDC, escapeStats, sheet.HeldBy}

func conditionKey(id string) sheet.Key { return inState + sheet.Key(id) }

func isState(key sheet.Key) bool {
	return slices.ContainsFunc(stateKeys[:], func(start sheet.Key) bool { return strings.HasPrefix(string(key), string(start)) })
}

// Lasting is how long a condition stays: so many seconds, or else what Until gives.
type Lasting int

// Until is the time of a condition that some event ends.
func Until(end clock.Until) Lasting { return Lasting(-1 - end) }

// Endless is the time of a condition that lasts until it is put right.
const Endless = Lasting(-1 - clock.PutRight)

// For returns a time in some unit.
func (o *Origin) For(n int, unit clock.Unit) Lasting {
	round := 1 // with no sheet, nothing is recorded
	if o.rules != nil {
		round = o.rules.Characters.RoundSeconds
	}
	return Lasting(max(n, 0) * [...]int{clock.Rounds: round, clock.Minutes: 60, clock.Hours: 3600, clock.Days: 86400}[unit])
}

// During returns a time that was rolled.
func (o *Origin) During(span clock.Span) Lasting { return o.For(span.Value, span.Unit) }

func (l Lasting) timed() bool { return l > 0 }

// brief reports whether an event ends it within a round.
func (l Lasting) brief() bool { return l <= Until(clock.NextTurn) }

// outlasts takes any other end by an event to come after any time, and the surer event first.
func (l Lasting) outlasts(other Lasting) bool {
	if other == 0 || l.timed() == other.timed() || l.brief() || other.brief() {
		return l != 0 && (other == 0 || l > other)
	}
	return l < 0
}

// Inflict puts the character in a condition, unless it is immune. Of two times, the longer counts.
func (a *Actor) Inflict(state condition.Item, lasting Lasting) {
	if a.Immunity(state.ID) == nil {
		a.enter(state.ID, lasting)
	}
}

// Prolong is Inflict where the times of up to so many doses add up.
func (a *Actor) Prolong(state condition.Item, lasting Lasting, most int) {
	key, left := doses+sheet.Key(state.ID), Lasting(a.States.Get(conditionKey(state.ID)))
	switch taken := a.States.Get(key); {
	case most == 0 || !lasting.timed() || left < 0:
		a.Inflict(state, lasting)
	case taken < most && a.Immunity(state.ID) == nil:
		a.enter(state.ID, left+lasting)
		a.States = a.States.With(key, taken+1)
	}
}

func (b *Body) enter(id string, lasting Lasting) {
	key := conditionKey(id)
	before := Lasting(b.States.Get(key))
	if lasting.outlasts(before) || lasting == before {
		b.States = b.States.With(key, int(lasting)).With(gained+sheet.Key(id), report.BoolOf(lasting.timed()).Int)
	}
}

// Lift ends a condition, by its id. The GM may already have ended it.
func (b *Body) Lift(id string) {
	for _, start := range stateKeys {
		b.States = b.States.With(start+sheet.Key(id), 0)
	}
	for _, key := range b.holds(id) {
		b.States = b.States.With(key, 0)
	}
}

// Has reports whether a condition is recorded, by its id.
func (b *Body) Has(id string) bool { return b.States.Get(conditionKey(id)) != 0 }

// TimeLeft returns that of a recorded condition, by its id, or 0.
func (b *Body) TimeLeft(id string) Lasting { return Lasting(b.States.Get(conditionKey(id))) }

// recorded gives the id of each condition with its time, as they stand at the call.
func (b *Body) recorded(yield func(string, Lasting) bool) {
	for key, n := range b.States.All {
		if id, is := strings.CutPrefix(string(key), string(inState)); is && !yield(id, Lasting(n)) {
			return
		}
	}
}

func (b *Body) end(by Lasting) {
	for id, lasting := range b.recorded {
		if lasting == by {
			b.Lift(id)
		}
	}
}

// noRoll asks what holds whatever the character does.
var noRoll Query

// Conditions returns those in force: the ones that the request gives, those that are
// recorded, and the one that stands for being down.
func (a *Actor) Conditions() condition.Set {
	all := slices.Clip(a.Given.Conditions)
	down := a.Down()
	if a.States == (sheet.Counts{}) && !down {
		return a.shrug(&noRoll, all)
	}
	all = slices.Clone(all)
	for id := range a.recorded {
		if item, known := a.basics.state(id); known {
			all.Add(item)
		}
	}
	all = a.shrug(&noRoll, append(all, a.ownStates()...))
	if down && a.rules.senseless.Entry != nil {
		all = slices.Clone(all)
		all.Add(a.rules.senseless)
	}
	return all
}

// StoppedBy reports whether a condition allows no action at all (COC p. 40).
func (a *Actor) StoppedBy(c condition.Item) bool {
	return c.Value.NoAction || a.rules != nil && slices.Contains(a.rules.stopping, c.ID)
}

// Barred says why the character can take no action, or is nil.
func (a *Actor) Barred() i18n.Phrase {
	if a.Down() {
		return a.State().Word()
	}
	for _, c := range a.Conditions() {
		if a.StoppedBy(c) {
			return c.Name
		}
	}
	return nil
}

// Rooted says why the character cannot move, or is nil.
func (a *Actor) Rooted() i18n.Phrase {
	if why := a.Barred(); why != nil {
		return why
	}
	return a.Conditions().Find(func(c *condition.Condition) bool { return c.NoMove })
}

// Slowing is what conditions take from initiative.
func (a *Actor) Slowing() report.Terms {
	return a.Conditions().Terms(func(c *condition.Condition) int { return c.Initiative })
}
