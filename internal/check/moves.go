package check

import (
	"errors"
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// glance is how many times less work the odds of a case may take, if the case
// does not itself ask for them.
const glance = 20

// Move is a request whose odds differ between two packs.
type Move struct {
	Name, Run string
	Odds      [2]*engine.Odds
	Refusals  [2]error // where a pack gives no odds
}

// side is one of the two packs that are compared.
type side struct {
	engine *engine.Engine
	extras []sheet.Source // nil while cases bring their own sheets
}

// Comparison is what two packs make of the requests of some cases.
type Comparison struct {
	Moves         []Move
	Same, Skipped int // those skipped would be slow, or have odds in neither pack
}

// Compare works out the odds of each case's request in two packs, once for each
// request and whatever the case expects, and then those of the user's rolls and tables.
func (r *Runner) Compare(paths []string, from, to *engine.Ruleset) (c Comparison, err error) {
	found, err := gather(paths, r.Builtin)
	if err != nil {
		return c, err
	}
	files := found.files
	if r.Builtin {
		files = append(r.newHouse(to).inherited(), files...)
	}
	sides, seen := [2]side{{engine: r.engineFor(from)}, {engine: r.engineFor(to)}}, map[string]bool{}
	for _, file := range files {
		if file.err != nil {
			return c, unusable(file.place, file.err)
		}
		for _, node := range file.Cases {
			var tc testCase
			if err := tc.read(node, file); err != nil {
				return c, unusable(node.Place, err)
			}
			key := tc.key()
			if tc.Sheets != nil {
				key += node.String() // its characters are no other case's
			}
			if !seen[key] && tc.Error == "" && tc.steps == nil {
				seen[key] = true
				c.add(&tc, sides)
			}
		}
	}
	sides[0].extras, sides[1].extras = extras(from), extras(to)
	for _, s := range subjects(from, to) {
		c.addOwn(s, sides, seen)
	}
	return c, nil
}

// key is the same for two cases that ask for the same odds.
func (c *step) key() string { return strings.Join(c.words, " ") + " " + c.Of }

func unusable(place yamldoc.Place, err error) error {
	if errors.As(err, new(yamldoc.Error)) {
		return err
	}
	return place.Fault(i18n.Cause(err))
}

func (c *step) move(sides [2]side) Move {
	m := Move{Run: strings.TrimSpace(c.Run)}
	for i, in := range sides {
		m.Odds[i], m.Refusals[i] = c.glimpseIn(in)
	}
	return m
}

func (m Move) both() bool { return m.Odds[0] != nil && m.Odds[1] != nil }

func (m Move) slow() bool {
	return slices.ContainsFunc(m.Refusals[:], func(err error) bool { return errors.As(err, new(odds.CostError)) })
}

// moved reports whether the odds differ, or only one pack refuses the request.
func (m Move) moved() bool {
	if m.both() {
		return engine.Moved(m.Odds[0], m.Odds[1])
	}
	return !m.slow() && (m.Odds[0] != nil || m.Odds[1] != nil)
}

func (c *Comparison) add(tc *testCase, sides [2]side) {
	m := tc.move(sides)
	m.Name = tc.Name
	switch {
	case m.moved():
		c.Moves = append(c.Moves, m)
	case m.both():
		c.Same++
	default:
		c.Skipped++
	}
}

// glimpseIn returns the odds of the case's request in one pack, whatever dice it gives.
func (c *step) glimpseIn(in side) (*engine.Odds, error) {
	c.engine = in.engine
	if in.extras != nil {
		c.sheets = in.extras
	}
	request, err := c.oddsRequest()
	if err != nil {
		return nil, err
	}
	request.Script, request.Choices = nil, nil
	request.Times, request.Summary = 0, false
	if !c.wantsOdds() {
		request.Hurry(glance)
	}
	return c.oddsOf(request)
}
