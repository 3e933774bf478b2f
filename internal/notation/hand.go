package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// mostShown is how many dice of one term the text lists.
const mostShown = 100

// hand is the dice of one term as they lie. Dropped dice stay in it, marked.
type hand struct {
	dice  []held
	kept  int
	shown [][]byte // each die's story, if the roll is shown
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

// drop marks the n lowest or highest of the dice still kept; of equal dice,
// the last rolled goes first.
func (h *hand) drop(n int, lowest bool) {
	h.kept -= n
	// Looking for each beats sorting for the few dice of most rolls.
	if n <= 4 {
		for range n {
			worst, bar := -1, 0
			for i, d := range h.dice {
				if rank := d.rank(lowest); !d.dropped && (worst < 0 || rank <= bar) {
					worst, bar = i, rank
				}
			}
			h.dice[worst].dropped = true
		}
		return
	}
	type ranked struct{ rank, index int }
	order := make([]ranked, 0, len(h.dice))
	for i, d := range h.dice {
		if !d.dropped {
			order = append(order, ranked{d.rank(lowest), i})
		}
	}
	slices.SortFunc(order, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.rank, b.rank), b.index-a.index) })
	for _, d := range order[:n] {
		h.dice[d.index].dropped = true
	}
}

// rank is least for the die that is dropped first.
func (d held) rank(lowest bool) int {
	if lowest {
		return d.value
	}
	return ^d.value
}

// marked returns the first n dice as text: ~1~ is dropped, and 8* is counted.
func (h *hand) marked(mods []modifier, n int) []string {
	counted := counting(mods)
	out := make([]string, n)
	for i, d := range h.dice[:n] {
		switch out[i] = string(h.shown[i]); {
		case d.dropped:
			out[i] = "~" + out[i] + "~"
		case counted != nil && counted.holds(d.value):
			out[i] += "*"
		}
	}
	return out
}

func (h *hand) list(mods []modifier) string {
	items := h.marked(mods, min(len(h.dice), mostShown))
	if len(h.dice) > mostShown {
		items = append(items, "…")
	}
	return "[" + strings.Join(items, ", ") + "]"
}
