package sheet

import "strings"

// HeldBy comes before the id of a state, a slash, and the id of a character who keeps its bearer in it.
const HeldBy Key = "held."

// Hold is a state that ends when all those who keep its bearer in it are down.
type Hold struct{ State, By string }

// Key returns the key under which the hold is recorded.
func (h Hold) Key() Key { return HeldBy + Key(h.State+"/"+h.By) }

// Holds returns those that the character is in.
func (r Record) Holds() (all []Hold) {
	for _, rest := range r.Under(HeldBy) {
		state, by, _ := strings.Cut(rest, "/")
		all = append(all, Hold{state, by})
	}
	return all
}

// renameHolder gives one character's holds to another id, or drops them if to is empty.
func (p *Party) renameHolder(from, to string) {
	for id := range p.State {
		held := p.Of(id)
		for _, hold := range held.Holds() {
			if hold.By != from {
				continue
			}
			held.Mark(Hold{hold.State, to}.Key(), to != "")
			held.Clear(hold.Key())
		}
	}
}
