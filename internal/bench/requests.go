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

// mixed returns n requests from the three games and plain dice, with figures
// that vary, as words and as JSON lines.
func mixed(n int) (words, objects string, err error) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(lo, hi int) setting { return setting(strconv.Itoa(lo + random.IntN(hi-lo+1))) }
	oneOf := func(names ...string) setting { return setting(strconv.Quote(names[random.IntN(len(names))])) }
	var asWords, asJSON strings.Builder
	for i := range n {
		r := [...]request{
			{Pack: "coc", Action: "test", With: map[string]setting{"mod": between(-2, 9), "dc": between(5, 25)}},
			{Pack: "coc", Action: "attack", With: map[string]setting{"mod": between(0, 9), "def": between(10, 18), "weapon": oneOf("pistolet-lourd", "pistolet-moyen", "poignard")}},
			{Pack: "lss", Action: "test", With: map[string]setting{"score": between(0, 8), "dc": between(2, 9), "die": oneOf("d4", "d6", "d8", "d10", "d12")}},
			{Pack: "dark", Action: "act", With: map[string]setting{"occupation": setting("true"), "risk": setting("true"), "madness": between(1, 5)}},
			{Action: "roll", Args: []string{fmt.Sprintf("%sd6+%s", between(1, 4), between(0, 9))}},
		}[random.IntN(5)]
		r.ID = "r" + strconv.Itoa(i)
		line := slices.Concat([]string{r.Pack, r.Action}, r.Args)
		for _, name := range slices.Sorted(maps.Keys(r.With)) {
			line = append(line, strings.TrimSuffix("--"+name+" "+strings.Trim(string(r.With[name]), `"`), " true"))
		}
		asWords.WriteString(strings.TrimSpace(strings.Join(line, " ")) + "\n")
		if err := json.NewEncoder(&asJSON).Encode(r); err != nil {
			return "", "", err
		}
	}
	return asWords.String(), asJSON.String(), nil
}
