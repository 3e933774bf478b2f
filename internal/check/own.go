package check

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// mostProbes bounds how many odds are compared for one roll or table.
const mostProbes = 40

// nudges are how far each number is moved from its default, to find a change that the default hides.
var nudges = []int{1, 2, 4, -1}

// subject is a roll or a table that a user wrote.
type subject struct {
	words  []string      // what asks for it
	params *yamldoc.Node // nil if it has none
}

// subjects returns the user's rolls and tables that both packs have.
func subjects(from, to *engine.Ruleset) (all []subject) {
	add := func(section string, before, after *yamldoc.Node, lead ...string) {
		names := slices.Concat(to.OwnKeys(section), from.OwnKeys(section))
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			if before.Get(name) != nil && after.Get(name) != nil {
				all = append(all, subject{append(slices.Clone(lead), name), after.Get(name, "params")})
			}
		}
	}
	add("rolls", from.Rolls(), to.Rolls())
	add("tables", from.Tables, to.Tables, "table")
	return all
}

// addOwn compares a roll or a table once: it keeps the first of its requests whose odds moved.
func (c *Comparison) addOwn(s subject, sides [2]side, seen map[string]bool) {
	target, err := sides[1].engine.Route(s.words, nil)
	if err != nil || target.Action == nil {
		c.Skipped++
		return
	}
	var compared bool
	probes := s.probes(target, sides[1])
	for i, p := range probes[:min(len(probes), mostProbes)] {
		if seen[p.key()] && slices.ContainsFunc(c.Moves, func(m Move) bool { return m.Run == p.Run }) {
			return // a case has shown it
		}
		m := p.move(sides)
		// A value that only one pack allows is a rule that differs, and is listed as one.
		if m.moved() && (m.both() || i == 0) {
			c.Moves = append(c.Moves, m)
			return
		}
		compared = compared || m.both()
		if m.slow() {
			break
		}
	}
	switch {
	case seen[probes[0].key()]:
	case compared:
		c.Same++
	default:
		c.Skipped++
	}
}

// probes returns the plainest request, the roll's examples, the plainest with each
// parameter changed in turn, and last the plainest for each other key.
func (s subject) probes(target engine.Target, in side) (probes []*step) {
	flags := target.Action.Form().Flags
	needed := map[string]string{}
	for _, param := range s.params.All() {
		flag := args.Find(flags, param.Key)
		hasNoDefault := param.Value.Kind == yamldoc.Map && param.Value.Get("default") == nil && param.Value.Get("dice") == nil
		if flag != nil && hasNoDefault {
			needed[flag.Name] = firstValue(flag, param.Value)
		}
	}
	plain := s.request(needed, "", "")
	cast, keys := castFor(plain, in)
	for _, key := range slices.Concat([]string{""}, keys) {
		probes = append(probes, probe(plain, cast, key))
	}
	var others [][]string
	for _, example := range target.Action.About().Examples {
		if words, err := engine.Split(example); err == nil && len(s.words) == 1 {
			words = slices.DeleteFunc(words, func(word string) bool { return word == "--odds" })
			others = append(others, slices.Concat(s.words, words))
		}
	}
	for _, param := range s.params.Keys() {
		flag := args.Find(flags, param)
		for _, value := range otherValues(flag, needed) {
			others = append(others, s.request(needed, flag.Name, value))
		}
	}
	// A change of outcome says more than one of another key, so it is sought first.
	var varied []*step
	for _, words := range others {
		if !slices.Equal(words, plain) {
			varied = append(varied, probe(words, cast, ""))
		}
	}
	return slices.Insert(probes, 1, varied[:min(len(varied), mostProbes/2)]...)
}

func firstValue(flag *args.Flag, param *yamldoc.Node) string {
	if flag.Choices != nil {
		return flag.Choices[0].EN
	}
	n := 1
	if most := param.Get("max"); most != nil {
		n = min(n, numberOr(most.Text, n))
	}
	if least := param.Get("min"); least != nil {
		n = max(n, numberOr(least.Text, n))
	}
	return strconv.Itoa(n)
}

func numberOr(text string, otherwise int) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return otherwise
}

func otherValues(flag *args.Flag, needed map[string]string) (values []string) {
	switch {
	case flag == nil:
	case flag.Value == "":
		values = append(values, strconv.FormatBool(flag.Default.EN == ""))
	case flag.Choices != nil:
		for _, choice := range flag.Choices {
			values = append(values, choice.EN)
		}
	case flag.Numeric:
		usual := numberOr(needed[flag.Name], numberOr(flag.Default.EN, 0))
		for _, nudge := range nudges {
			values = append(values, strconv.Itoa(usual+nudge))
		}
	}
	return values
}

// request gives the flags that have no default, and one more if it is named.
func (s subject) request(needed map[string]string, flag, value string) []string {
	words := slices.Clone(s.words)
	for name, value := range needed {
		if name != flag {
			words = append(words, "--"+name+"="+value)
		}
	}
	slices.Sort(words[len(s.words):])
	if flag != "" {
		words = append(words, "--"+flag+"="+value)
	}
	return words
}

// castFor returns the fewest characters with which a request has odds, and its other keys.
func castFor(words []string, in side) (cast, keys []string) {
	for _, cast := range casts {
		o, err := probe(words, cast, "").glimpseIn(in)
		if errors.As(err, new(odds.CostError)) {
			return cast, nil
		}
		if err == nil {
			return cast, o.OtherKeys
		}
	}
	return nil, nil
}

func probe(words, cast []string, key string) *step {
	words = slices.Concat(words, cast)
	return &step{Run: strings.Join(words, " "), Of: key, words: words}
}
