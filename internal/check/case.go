package check

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"alea/internal/engine"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

type testCase struct {
	Name      string        `yaml:"name,omitempty"`
	Source    string        `yaml:"source,omitempty"`
	Run       string        `yaml:"run"`
	Dice      []string      `yaml:"dice,omitempty"`
	Expect    *yamldoc.Node `yaml:"expect,omitempty"`
	Odds      *yamldoc.Node `yaml:"odds,omitempty"`
	Of        string        `yaml:"of,omitempty"`
	Mean      string        `yaml:"mean,omitempty"`
	Tolerance string        `yaml:"tolerance,omitempty"`
	Error     string        `yaml:"error,omitempty"`
	Replaces  yamldoc.Words `yaml:"replaces,omitempty"`

	engine    *engine.Engine
	sheets    []sheet.Source
	words     []string
	tolerance float64
}

func (c *testCase) read(node *yamldoc.Node) error {
	if err := node.WantMap("a case"); err != nil {
		return err
	}
	if err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, node, c); err != nil {
		return err
	}
	return c.validate()
}

func runCase(e *engine.Engine, file *caseFile, node *yamldoc.Node) (*testCase, Verdict) {
	c := &testCase{engine: e, sheets: file.party}
	err := c.read(node)
	if errors.As(err, new(yamldoc.Error)) {
		v := fault(node.Place, err)[0]
		v.Name = nameOf(node)
		return c, v
	}
	v := Verdict{Place: node.Place, Name: c.Name, Source: c.Source, Command: c.command()}
	if err != nil {
		v.Faults = []string{err.Error()}
		return c, v
	}
	if c.Error != "" {
		v.Faults = c.checkRefusal()
	}
	if c.Expect != nil {
		v.Faults = append(v.Faults, c.checkResult()...)
	}
	if c.wantsOdds() {
		v.Faults = append(v.Faults, c.checkOdds()...)
	}
	return c, v
}

func (c *testCase) wantsOdds() bool { return c.Odds != nil || c.Mean != "" }

// command returns the line that repeats the case by hand.
func (c *testCase) command() string {
	line := "alea "
	if ref := shortPath(c.engine.DefaultPack); ref != "" && !strings.HasPrefix(c.Run, ref+" ") {
		line += ref + " "
	}
	line += strings.TrimSpace(c.Run)
	if len(c.Dice) > 0 {
		line += " --dice " + strings.Join(c.Dice, ",")
	}
	if c.wantsOdds() && c.Expect == nil && !strings.Contains(c.Run, "--odds") {
		line += " --odds"
	}
	if c.Of != "" {
		line += " --of " + c.Of
	}
	return line
}

// shortPath gives a pack's whole path from the working folder.
func shortPath(ref string) string {
	here, _ := os.Getwd() // without it, the path stays whole
	if short, err := filepath.Rel(here, ref); err == nil && filepath.IsAbs(ref) {
		return short
	}
	return ref
}

// validate refuses a case that could not fail, or that has a part that would
// be ignored.
func (c *testCase) validate() (err error) {
	if strings.EqualFold(c.Error, "false") {
		c.Error = ""
	}
	empty := func(n *yamldoc.Node) bool { return n != nil && len(n.Entries) == 0 }
	switch {
	case c.Error == "" && c.Expect == nil && !c.wantsOdds():
		return errors.New("the case asserts nothing; add expect, odds, mean or error")
	case empty(c.Expect) || empty(c.Odds):
		return errors.New("the case asserts nothing: expect and odds need keys with values, such as {total: 10}")
	case c.Error != "" && (c.Expect != nil || c.wantsOdds()):
		return errors.New("error does not go with expect, odds or mean; make two cases")
	case c.Of != "" && !c.wantsOdds():
		return errors.New("of only works with odds or mean; add one, or remove it")
	case c.Dice != nil && c.wantsOdds() && c.Expect == nil:
		return errors.New("odds take no dice; remove dice, or add expect")
	}
	if c.tolerance, err = parseTolerance(c.Tolerance); err != nil {
		return err
	}
	if c.words, err = engine.Split(c.Run); len(c.words) > 0 && c.words[0] == "alea" {
		return errors.New("run begins with the action; remove alea, and name the pack under pack")
	}
	return err
}
