package ability

import (
	"slices"

	"alea/internal/args"
)

// Roll is what a roll says of itself, so that the effects which fit can be found.
type Roll struct {
	Tags []Tag
	// Reads are the parts that the rule will use. An effect that has none of them
	// does not count, and so is never paid for.
	Reads Part
	// Moot are parts that make no difference this time. Only a free ability may be named for them.
	Moot Part
	// Against says that the roll is made against the bearer, and not by it.
	Against bool
	Use     Wishes
	Typed   []args.Setting // for a tag such as --aim
}

// bit is shared by few tags, so that most effects are ruled out with no text compared.
func (t Tag) bit() uint64 {
	if t == "" {
		return 1
	}
	return 1 << ((uint(len(t))*7 + uint(t[0])*3 + uint(t[len(t)-1])) % 64)
}

// clause is one tag of an effect's on.
type clause struct {
	tag     Tag
	flags   []string // it also holds if one of these is typed
	negated bool
}

func (c *clause) holds(roll *Roll) bool {
	has := slices.Contains(roll.Tags, c.tag)
	for i := 0; c.flags != nil && i < len(roll.Typed); i++ {
		has = has || slices.Contains(c.flags, roll.Typed[i].Flag) && roll.Typed[i].Text != "false"
	}
	return has != c.negated
}

func holdAll(clauses []clause, roll *Roll) bool {
	for i := range clauses {
		if !clauses[i].holds(roll) {
			return false
		}
	}
	return true
}

func holdAny(covers [][]clause, roll *Roll) bool {
	for _, clauses := range covers {
		if holdAll(clauses, roll) {
			return true
		}
	}
	return false
}

// needed returns the bits of the tags that every roll which the effect covers must have.
func (e *Effect) needed() (all uint64) {
	for i, clauses := range e.covers {
		var own uint64
		for _, c := range clauses {
			if !c.negated && c.flags == nil {
				own |= c.tag.bit()
			}
		}
		all &= own
		if i == 0 {
			all = own
		}
	}
	return all
}

// Counts reports whether the effect counts in a roll.
func (b *Bound) Counts(roll *Roll) bool {
	read := b.parts&roll.Reads != 0 || b.parts&roll.Moot != 0 && b.By.free() || b.parts == Said
	if b.against != roll.Against || !read || b.when != nil && !b.wished(roll.Use) && !holdAny(b.seen, roll) {
		return false
	}
	if b.Effect.needs != nil && !slices.ContainsFunc(b.Effect.needs, func(state Tag) bool { return slices.Contains(roll.Tags, state) }) {
		return false
	}
	return b.covers == nil || holdAny(b.covers, roll)
}

// Counting appends the kit's effects that count in a roll.
func (k *Kit) Counting(roll *Roll, all []*Bound) []*Bound {
	var bits uint64
	for _, tag := range roll.Tags {
		bits |= tag.bit()
	}
	for i := range k.Effects {
		if b := &k.Effects[i]; bits&b.needs == b.needs && b.Counts(roll) {
			all = append(all, b)
		}
	}
	return all
}

// Gives reports whether the effect has any of some parts.
func (b *Bound) Gives(parts Part) bool { return b.parts&parts != 0 }

// Names reports whether the effect's on calls for a tag.
func (e *Effect) Names(tag Tag) bool {
	return slices.ContainsFunc(slices.Concat(e.covers...), func(c clause) bool { return c.tag == tag && !c.negated })
}

// Sees reports whether any of the kit's effects asks about one of some tags. Once a request names
// one of those effects, its word stands for the facts, and none does.
func (k *Kit) Sees(use Wishes, tags ...Tag) (sees bool) {
	asks := func(clauses []clause) bool {
		return slices.ContainsFunc(clauses, func(c clause) bool { return slices.Contains(tags, c.tag) })
	}
	for i := range k.Effects {
		e := &k.Effects[i]
		seen := slices.ContainsFunc(e.seen, asks)
		if seen && use.Any(e.when) {
			return false
		}
		sees = sees || seen || slices.ContainsFunc(e.covers, asks)
	}
	return sees
}

// wished reports whether the effect is called for. An ability that has a limit or
// a price is never spent by a mere situation.
func (b *Bound) wished(use Wishes) bool {
	return use.Any(b.By.names) || b.By.free() && use.Any(b.when)
}

// WithFace returns the effect with the face that it gives a die worked out, for its bearer as it now stands.
func (b *Bound) WithFace(now Figured) *Bound {
	if b.Becomes == "" || b.fixed != nil {
		return b
	}
	settled := *b
	settled.fixed = b.Values(now)
	return &settled
}

// Face is the one that the effect gives a die, or 0. WithFace comes first.
func (b *Bound) Face() int {
	if b.fixed == nil {
		return 0
	}
	return b.fixed.Becomes
}
