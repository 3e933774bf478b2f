package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// mostShown is how many dice of one term the text lists.
const mostShown = 100

// chainSign stands between a die that explodes and the next.
const chainSign = "! + "

// hand is the dice of one term as they lie. Dropped dice stay in it, marked.
type hand struct {
	dice  []held
	kept  int
	shown [][]byte // each die's story, if the roll is shown

	counted *span   // nil if the dice are added up
	chains  [][]int // if a count judges each die of a chain: those dice, by the first
}

type held struct {
	value   int
	dropped bool
}

func (h *hand) note(i int, sign string, value int) {
	if h.shown != nil {
		h.shown[i] = strconv.AppendInt(append(h.shown[i], sign...), int64(value), 10)
	}
}

// explode adds a face to the chain of die i.
func (h *hand) explode(i, face int) {
	if h.chains != nil {
		if h.chains[i] == nil {
			h.chains[i] = []int{h.dice[i].value}
		}
		h.chains[i] = append(h.chains[i], face)
	}
	h.dice[i].value += face
	h.note(i, chainSign, face)
}

// replace puts one die in the place of die i, or of its whole chain.
func (h *hand) replace(i int, sign string, value int) {
	if h.chains != nil {
		h.chains[i] = nil
	}
	h.dice[i].value = value
	h.note(i, sign, value)
}

// score returns what die i adds to the total, if it is kept.
func (h *hand) score(i int) (sum int) {
	if h.chains == nil || h.chains[i] == nil || h.counted == nil {
		return score(h.counted, h.dice[i].value)
	}
	for _, face := range h.chains[i] {
		sum += score(h.counted, face)
	}
	return sum
}

// drop marks the n lowest or highest of the dice still kept. Of equal chains, the
// one that counts more is the higher; of equal dice, the last rolled goes first.
func (h *hand) drop(n int, lowest bool) {
	h.kept -= n
	// Looking for each beats sorting for the few dice of most rolls.
	if n <= 4 && h.chains == nil {
		for range n {
			worst, bar := -1, 0
			for i, d := range h.dice {
				if rank := rankOf(d.value, lowest); !d.dropped && (worst < 0 || rank <= bar) {
					worst, bar = i, rank
				}
			}
			h.dice[worst].dropped = true
		}
		return
	}
	type ranked struct{ rank, tie, index int }
	order := make([]ranked, 0, len(h.dice))
	for i, d := range h.dice {
		if !d.dropped {
			order = append(order, ranked{rankOf(d.value, lowest), rankOf(h.score(i), lowest), i})
		}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.tie, b.tie), b.index-a.index)
	})
	for _, d := range order[:n] {
		h.dice[d.index].dropped = true
	}
}

// rankOf is least for the value that is dropped first.
func rankOf(value int, lowest bool) int {
	if lowest {
		return value
	}
	return ^value
}

// marked returns the first n dice as text: ~1~ is dropped, and 8* is counted.
func (h *hand) marked(n int) []string {
	out := make([]string, n)
	for i, d := range h.dice[:n] {
		out[i] = string(h.shown[i])
		switch {
		case d.dropped:
			out[i] = "~" + out[i] + "~"
		case h.counted != nil && h.chains != nil && h.chains[i] != nil:
			out[i] = h.markedChain(i)
		case h.counted != nil && h.counted.holds(d.value):
			out[i] += "*"
		}
	}
	return out
}

// markedChain marks each die that counts in a chain, as in 10*! + 9*.
func (h *hand) markedChain(i int) string {
	stories := strings.Split(string(h.shown[i]), chainSign)
	for link, face := range h.chains[i] {
		if h.counted.holds(face) {
			stories[link] += "*"
		}
	}
	return strings.Join(stories, chainSign)
}

func (h *hand) list() string {
	items := h.marked(min(len(h.dice), mostShown))
	if len(h.dice) > mostShown {
		items = append(items, "…")
	}
	return "[" + strings.Join(items, ", ") + "]"
}
