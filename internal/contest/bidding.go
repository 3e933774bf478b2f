package contest

import "alea/internal/dice"

// Side is one of the two who bid. The first is the one whose chance is a
// contest's value.
type Side int

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// Bids are the two sides' bids in one round.
type Bids [2]int

// Plan is what a side decides in secret: its own bid, and any that it imposes.
type Plan struct{ Own, Imposed int }

// Thrown is the part of a round that the bids bear on.
type Thrown[C comparable] struct {
	Lead   int  // of the first side
	Causes [2]C // what each side has brought on itself
}

// Bidding is a round in which two sides bid, cut into parts that each depend on
// little. A solver then walks each part once for each of its own inputs, and
// not once for every state and pair of bids.
//
// S is the state between rounds and M the state within one. K is all of a state
// that the throw depends on, and C a cause of trouble.
type Bidding[S, M, K, C comparable] interface {
	// Plans lists what a side may decide, the meekest first.
	Plans(state S, side Side) []Plan
	// Bids returns what two plans come to.
	Bids(state S, plans [2]Plan) Bids
	// Open starts a round, with the lead that the first side has before any die.
	Open(state S) (stance K, mid M, lead int)
	// Throw rolls the dice that the bids bear on.
	Throw(stance K, bids Bids, roll dice.Roller) Thrown[C]
	// React resolves one side's cause, which may shift the lead.
	React(mid M, side Side, cause C, roll dice.Roller) (after M, shift int)
	// Decided reports whether the contest is over, and who won.
	Decided(mid M) (winner Side, over bool)
	// Settle ends the round. No die that it rolls may steer the contest.
	Settle(mid M, lead int, roll dice.Roller) M
	// Close returns the state that the next round starts from.
	Close(mid M) S
}

// Follow plays the rest of a round that was opened and thrown.
func Follow[S, M, K, C comparable](b Bidding[S, M, K, C], mid M, lead int, thrown Thrown[C], roll dice.Roller) S {
	for side, cause := range thrown.Causes {
		var shift int
		mid, shift = b.React(mid, Side(side), cause, roll)
		if _, over := b.Decided(mid); over {
			return b.Close(mid)
		}
		lead += shift
	}
	return b.Close(b.Settle(mid, lead+thrown.Lead, roll))
}
