package fight

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// arena is one fight's fighters, and all that has been worked out about them. The rules run under
// its lock, one at a time; what they gave is read without it.
type arena struct {
	system   System
	table    action.Table
	party    *sheet.Party
	fighters []fighter
	tactics
	cycle    int
	sides    [2][2]int // where each starts and ends, among the fighters
	everyone []uint8
	order    []uint8 // at the start
	grips    []grip  // at the start

	lock      sync.Mutex
	bodies    int
	strikes   map[strikeKey]*strike
	choices   map[[2]*body]choice
	bound     []*strike // those that keep their rule, the oldest first
	forks     int
	weighings int // of a move
}

// fighter is one character, as the fight starts.
type fighter struct {
	id, name string
	side     int
	start    *body
	listed   int // its place among the game's ids, which settles a last tie
}

// kind is those on one side who come from the same model, and so meet the same steps.
type kind struct {
	id     string // of the first
	moves  []Move
	bodies map[string]*body
}

// record is what is recorded of one character.
type record = map[sheet.Key]string

// body is one state of a kind. There is only one of each, so that it can stand for it in a key.
type body struct {
	Standing
	kind   *kind
	id     int32
	record record

	rank  int
	due   bool // it has yet to roll its rank
	skips bool // it loses its turn
	// It may be at a further action of its round, and have more of them to come. next is then the body at the first of those.
	further bool
	again   int
	next    *body

	holds   []sheet.Hold
	unnamed *body // the same body, with no holder named; see grip

	// These are the bodies that it is taken for, in each role.
	struck, striking, weighed *body

	start, end, ranking chore
	closings            []chore // by the round's place in the cycle
}

// times is how often a body makes a move in one turn. Several attacks take a limited action.
func (b *body) times(move int) int {
	if b.further {
		return 1
	}
	return b.kind.moves[move].Times
}

func (a *arena) enlist(ids []string, side int) error {
	kinds := map[sheet.Model]*kind{}
	a.sides[side] = [2]int{len(a.fighters), len(a.fighters) + len(ids)}
	for _, id := range ids {
		c, err := a.party.Get(id)
		if err != nil {
			return err
		}
		model := c.Model()
		if kinds[model] == nil {
			kinds[model] = &kind{id: id, bodies: map[string]*body{}}
			if kinds[model].moves, err = a.system.Moves(c); err != nil {
				return err
			}
		}
		own := maps.Clone(a.party.State[id])
		delete(own, sheet.Acted)
		delete(own, sheet.Encore)
		start, err := a.intern(kinds[model], own)
		if err != nil {
			return err
		}
		a.everyone = append(a.everyone, uint8(len(a.fighters)))
		listed := slices.Index(a.party.IDs(), id)
		a.fighters = append(a.fighters, fighter{id: id, name: c.Name, side: side, start: start, listed: listed})
	}
	return nil
}

// stage returns some characters in a game that records nothing but them, on the first one's turn.
func (a *arena) stage(round int, ids []string, records ...record) (all []*sheet.Character, err error) {
	party := *a.party
	party.State = sheet.State{"": {sheet.Round: strconv.Itoa(round), sheet.Turn: ids[0]}}
	party.Game().Mark(sheet.Fight, true)
	for i, id := range ids {
		party.State[id] = maps.Clone(records[i])
	}
	for _, id := range ids {
		c, err := party.Get(id)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// stageAlone is stage for one character of a kind.
func (a *arena) stageAlone(round int, k *kind, own record) (*sheet.Character, error) {
	staged, err := a.stage(round, []string{k.id}, own)
	if err != nil {
		return nil, err
	}
	return staged[0], nil
}

func (a *arena) blurred(k *kind, own record, role Role) (record, error) {
	c, err := a.stageAlone(1, k, own)
	if err != nil {
		return nil, err
	}
	if role > Anywhere && c.Is(sheet.Encore) {
		c.SetInt(sheet.Encore, 1) // no rule tells one further action from another
	}
	err = a.system.Blur(c, role)
	return c.Party.State[k.id], err
}

// spelt returns a record as text that can key a map.
func spelt(own record) string {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(own)) {
		text.WriteString(string(key) + "\x00" + own[key] + "\x00")
	}
	return text.String()
}

// intern returns the body with a record, which it may keep.
func (a *arena) intern(k *kind, own record) (*body, error) {
	typed := spelt(own)
	if known := k.bodies[typed]; known != nil {
		return known, nil
	}
	own, err := a.blurred(k, own, Anywhere)
	if err != nil {
		return nil, err
	}
	b := k.bodies[spelt(own)]
	if b == nil {
		a.bodies++
		b = &body{kind: k, id: int32(a.bodies), record: own}
		k.bodies[spelt(own)] = b
		err = a.examine(b)
	}
	k.bodies[typed] = b
	return b, err
}

// examine asks the game for all that the fight reads of a new body.
func (a *arena) examine(b *body) error {
	c, err := a.stageAlone(1, b.kind, b.record)
	if err != nil {
		return err
	}
	if err := a.examineHolds(b, c); err != nil {
		return err
	}
	if b.Standing, err = a.system.Standing(c); err != nil {
		return err
	}
	turns, err := a.table.Order([]*sheet.Character{c})
	if err != nil {
		return err
	}
	b.rank, b.due, b.skips = turns[0].Rank, turns[0].Due != nil, turns[0].Skips != nil
	b.further, b.again = c.Is(sheet.Encore), len(turns[0].Again)
	a.plan(b)
	if b.again > 0 {
		c.Add(sheet.Encore, 1)
		if b.next, err = a.intern(b.kind, c.Party.State[b.kind.id]); err != nil {
			return err
		}
	}
	if b.struck, err = a.inRole(b, Struck); err != nil {
		return err
	}
	if b.striking, err = a.inRole(b, Striking); err != nil {
		return err
	}
	b.weighed, err = a.inRole(b, Weighed)
	return err
}

// inRole returns the body that b is taken for in a role.
func (a *arena) inRole(b *body, role Role) (*body, error) {
	own, err := a.blurred(b.kind, b.record, role)
	if err != nil {
		return nil, err
	}
	return a.intern(b.kind, own)
}

// changed returns a body once some changes are made.
func (a *arena) changed(b *body, changes []sheet.Change) (*body, error) {
	if !slices.ContainsFunc(changes, func(c sheet.Change) bool { return c.Who == b.kind.id }) {
		return b, nil
	}
	state := sheet.State{b.kind.id: maps.Clone(b.record)}
	state.Apply(changes)
	if erased(b.record, state[b.kind.id]) {
		return a.gone(b), nil
	}
	return a.intern(b.kind, state[b.kind.id])
}

// erased reports whether a character has left the game, as a summoned one does.
func erased(before, after record) bool { return before[sheet.Like] != "" && after[sheet.Like] == "" }

var hasLeft = i18n.Text{EN: "gone", FR: "disparu"}

// gone returns the body of someone who has left the game.
func (a *arena) gone(b *body) *body {
	key := strconv.Itoa(b.HP)
	if b.kind.bodies[key] == nil {
		a.bodies++
		b.kind.bodies[key] = &body{Standing: Standing{HP: b.HP, Out: hasLeft}, kind: b.kind, id: int32(a.bodies)}
	}
	return b.kind.bodies[key]
}

// rebased does to a body what a step did to the one that it was taken for.
func (a *arena) rebased(b, taken, after *body) (*body, error) {
	id := b.kind.id
	return a.changed(b, sheet.State{id: after.record}.Since(sheet.State{id: taken.record}))
}

// ahead reports whether one fighter acts before another.
func (a *arena) ahead(first, second int, bodies [2]*body) (bool, error) {
	ids, records := []string{a.fighters[first].id, a.fighters[second].id}, []record{bodies[0].record, bodies[1].record}
	staged, err := a.stage(1, ids, records...)
	if err != nil {
		return false, err
	}
	if a.fighters[first].listed > a.fighters[second].listed {
		slices.Reverse(staged)
	}
	turns, err := a.table.Order(staged)
	return err == nil && turns[0].ID == ids[0], err
}
