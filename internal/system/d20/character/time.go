package character

import (
	"math"
	"slices"

	"alea/internal/action"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
)

func (b *Body) shorten(id string, lasting, by Lasting) {
	if lasting > by {
		b.States = b.States.With(conditionKey(id), int(lasting-by))
	} else {
		b.Lift(id)
	}
}

// Elapse runs the timed conditions down.
func (b *Body) Elapse(time Lasting) {
	for id, lasting := range b.recorded {
		if lasting.timed() || lasting.brief() && time > 0 {
			b.shorten(id, lasting, time)
		}
	}
}

// RoundsLeft returns how many rounds each timed condition still covers.
func (a *Actor) RoundsLeft() (all []int) {
	for _, lasting := range a.recorded {
		round := a.For(1, clock.Rounds)
		if lasting.timed() {
			all = append(all, int((lasting+round-1)/round))
		} else if lasting.brief() {
			all = append(all, 1)
		}
	}
	return all
}

func (b *Body) justGained(id string) bool { return b.States.Get(gained+sheet.Key(id)) != 0 }

// StartTurn ends what lasted until then.
func (b *Body) StartTurn() {
	b.end(Until(clock.NextTurn))
	b.CountTurn()
}

// CountTurn has the turn in progress count against each condition that is in force.
func (b *Body) CountTurn() {
	for id := range b.recorded {
		b.States = b.States.With(gained+sheet.Key(id), 0)
	}
}

// EndTurn takes a round off the conditions that the turn began with. Surprise goes by
// the round, and not by its bearer's turns.
func (a *Actor) EndTurn() {
	for id, lasting := range a.recorded {
		if lasting.timed() && !a.justGained(id) && id != a.rules.surprised {
			a.shorten(id, lasting, a.For(1, clock.Rounds))
		}
	}
}

// EndRound ends surprise, for everyone at once (COC p. 40).
func (a *Actor) EndRound() {
	a.end(Until(clock.RoundEnd))
	for id, lasting := range a.recorded {
		if id == a.rules.surprised {
			a.shorten(id, lasting, a.For(1, clock.Rounds))
		}
	}
}

// CaughtInTurn reports whether all that bars the character came after its turn began.
func (a *Actor) CaughtInTurn() bool {
	earlier := func(c condition.Item) bool {
		return a.StoppedBy(c) && (!a.justGained(c.ID) || c.ID == a.rules.surprised)
	}
	return !a.Down() && !slices.ContainsFunc(a.Conditions(), earlier)
}

// EndScene ends what lasts less than an hour, any grab, and what a person shrugs off. It is
// long enough for an hour's regeneration.
func (a *Actor) EndScene() {
	for id, lasting := range a.recorded {
		item, known := a.basics.state(id)
		grabbed := known && item.Value.NoMove && a.holds(id) != nil
		shrugged := lasting == Endless && (grabbed || known && item.Value.Passing)
		if shrugged || lasting.brief() || lasting.timed() && lasting < a.For(1, clock.Hours) {
			a.Lift(id)
		}
	}
	a.Lose(a.Deferred)
	a.Temporary, a.Recoiled, a.LuckyRound, a.Deferred = 0, false, 0, 0
	a.regenerate(a.For(1, clock.Hours))
}

// Rest passes time at ease. An hour is enough to end the scene, and a long enough
// rest ends recoil and fatigue (COC pp. 31, 50).
func (a *Actor) Rest(time Lasting) {
	if !a.Named() {
		return
	}
	if time >= a.For(1, clock.Hours) {
		a.EndScene()
	}
	if a.covers(time, a.rules.Shooting.RecoilRest) {
		a.Recoiled = false
	}
	if a.covers(time, a.rules.Travel.ForcedRest) {
		a.Fatigue = 0
	}
	a.regenerate(time)
	a.Elapse(time)
}

// covers reports whether a rest is long enough. One that a pack rolls is taken to fit in a day.
func (o *Origin) covers(time Lasting, needed clock.Duration) bool {
	if needed.Time.Expr == nil {
		return false
	}
	n, fixed := needed.Time.Constant()
	return fixed && time >= o.For(n, needed.Unit) || time >= o.For(1, clock.Days)
}

// EndAdventure ends every timed or episodic condition. Luck points come back, or the pack has
// all of them lost; any above the usual figure are kept (COC pp. 37, 75).
func (a *Actor) EndAdventure() {
	a.Elapse(math.MaxInt)
	for id := range a.recorded {
		if item, known := a.basics.state(id); known && item.Value.Episodic {
			a.Lift(id)
		}
	}
	a.Luck, a.Fatigue = max(a.Luck, a.LuckMax), 0
	if !a.rules.LuckPoints.Refill {
		a.Luck = 0
	}
}

// Owed returns the rolls that its genres call on the character for, once a day is over.
func (a *Actor) Owed() (all []action.FollowUp) {
	for _, genre := range a.rules.genres.all {
		if genre.Owes != nil && !a.Dead {
			all = append(all, genre.Owes(a)...)
		}
	}
	return all
}

// Renew gives back the uses and the points that the end of a period does.
func (a *Actor) Renew(period action.Period) {
	a.Counts = a.Kit.Renew(a.Counts, period).With(InitRoll, 0)
	if period >= action.WholeScene {
		a.refill(period)
	}
	a.Expire()
	for _, pass := range a.rules.genres.pass {
		pass(a, period)
	}
}

// Expire does what its genres do once a countdown is over.
func (a *Actor) Expire() {
	if !a.Named() {
		return
	}
	for _, genre := range a.rules.genres.all {
		if genre.Expire != nil {
			genre.Expire(a)
		}
	}
}

// Linger does to someone dead what its genres do as a round ends.
func (a *Actor) Linger() {
	for _, genre := range a.rules.genres.all {
		if genre.Linger != nil {
			genre.Linger(a)
		}
	}
}
