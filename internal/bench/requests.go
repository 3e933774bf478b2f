package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// request is one line of a batch.
type request struct {
	ID     string             `json:"id"`
	Pack   string             `json:"pack,omitempty"`
	Action string             `json:"action"`
	With   map[string]setting `json:"with,omitempty"`
	Args   []string           `json:"args,omitempty"`
}

// setting is a flag's value, as JSON has it.
type setting = json.RawMessage

// draw gives the figures of requests, the same at each run.
type draw struct{ *rand.Rand }

func newDraw() draw { return draw{rand.New(rand.NewPCG(1, 2))} }

func (d draw) between(lo, hi int) setting { return setting(strconv.Itoa(lo + d.IntN(hi-lo+1))) }

func (d draw) oneOf(names ...string) setting {
	return setting(strconv.Quote(names[d.IntN(len(names))]))
}

func (d draw) weapon() setting { return d.oneOf("pistolet-lourd", "pistolet-moyen", "poignard") }

func (d draw) die() setting { return d.oneOf("d4", "d6", "d8", "d10", "d12") }

// usual returns a request from one of the three games or of plain dice, with figures such as a table has.
func (d draw) usual() request {
	return [...]request{
		{Pack: "coc", Action: "test", With: map[string]setting{"mod": d.between(-2, 9), "dc": d.between(5, 25)}},
		{Pack: "coc", Action: "attack", With: map[string]setting{"mod": d.between(0, 9), "def": d.between(10, 18), "weapon": d.weapon()}},
		{Pack: "lss", Action: "test", With: map[string]setting{"score": d.between(0, 8), "dc": d.between(2, 9), "die": d.die()}},
		{Pack: "dark", Action: "act", With: map[string]setting{"occupation": setting("true"), "risk": setting("true"), "madness": d.between(1, 5)}},
		{Action: "roll", Args: []string{fmt.Sprintf("%sd6+%s", d.between(1, 4), d.between(0, 9))}},
	}[d.IntN(5)]
}

// wide is usual with figures that seldom recur. Cthulhu Dark has too few to take part.
func (d draw) wide() request {
	return [...]request{
		{Pack: "coc", Action: "test", With: map[string]setting{"mod": d.between(0, 999), "dc": d.between(1, 999)}},
		{Pack: "coc", Action: "attack", With: map[string]setting{"mod": d.between(0, 999), "def": d.between(1, 999), "weapon": d.weapon()}},
		{Pack: "lss", Action: "test", With: map[string]setting{"score": d.between(0, 999), "dc": d.between(1, 999), "die": d.die()}},
		{Action: "roll", Args: []string{fmt.Sprintf("%sd6+%s", d.between(1, 4), d.between(0, 999_999))}},
	}[d.IntN(4)]
}

// line returns the request in words.
func (r request) line() string {
	words := slices.Concat([]string{r.Pack, r.Action}, r.Args)
	for _, name := range slices.Sorted(maps.Keys(r.With)) {
		words = append(words, strings.TrimSuffix("--"+name+" "+strings.Trim(string(r.With[name]), `"`), " true"))
	}
	return strings.TrimSpace(strings.Join(words, " ")) + "\n"
}

// mixed returns n usual requests, as words and as JSON lines.
func mixed(n int) (words, objects string, err error) {
	var asWords, asJSON strings.Builder
	d := newDraw()
	for i := range n {
		r := d.usual()
		r.ID = "r" + strconv.Itoa(i)
		asWords.WriteString(r.line())
		if err := json.NewEncoder(&asJSON).Encode(r); err != nil {
			return "", "", err
		}
	}
	return asWords.String(), asJSON.String(), nil
}

// distinct returns n requests in words, no two of which have the same figures.
func distinct(n int) string {
	var words strings.Builder
	d, seen := newDraw(), map[string]bool{}
	for len(seen) < n {
		if line := d.wide().line(); !seen[line] {
			seen[line] = true
			words.WriteString(line)
		}
	}
	return words.String()
}
