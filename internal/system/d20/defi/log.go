package defi

import (
	"alea/internal/contest"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
)

// Round is what there is to tell of one round.
type Round struct {
	rules      *input // as the sides then stood
	From       int    // the gauge before it
	Pried      checks.Check
	Gadgets    []report.Block // what they did before the bids
	Start, End Position
	Bids       contest.Bids
	Help       [sides]checks.Help
	Naturals   [sides]int
	Throws     [sides]checks.Throw
	Mishaps    [sides]Mishap
	Averted    [sides]bool // luck spared the side its incident
	Spent      [sides][uses]bool
	Lookups    []lookup
	Injuries   []*bout.Injury // the damage of those, if it was felt at once
	Faltered   [sides]bool
	Settled    bool // no mishap ended the défi first
	verdict
}

// verdict is who won a round, and what came of it.
type verdict struct {
	Winner                  contest.Side
	Margin                  int
	Tactic                  Tactic
	Doubled, Exposed, Reset bool
}

// lookup is one roll on a table.
type lookup struct {
	Side             contest.Side
	Table            Mishap
	Sides, Face, Bid int
	Row              *Row // nil for a retest

	Softened, Pushed, Dropped bool // how it came about
	Paid, Revealed            bool // the way out that was taken
	Tests                     [sides]checks.Check
	Lasts, Swapped            bool // the défi went on to the row's later effects
	Fatal                     bool // it lost the défi, where its row would not have
	Harm
	felt bool // its damage is among the round's injuries
}

func (l *lookup) total() int { return l.Face + l.Bid }

func (d *duel) record(l lookup) {
	d.note(func(r *Round) { r.Lookups = append(r.Lookups, l) })
}
