package check

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// step is one request, and what is expected of it.
type step struct {
	Run       string        `yaml:"run,omitempty"`
	Dice      []string      `yaml:"dice,omitempty"`
	Expect    *yamldoc.Node `yaml:"expect,omitempty"`
	Odds      *yamldoc.Node `yaml:"odds,omitempty"`
	Of        string        `yaml:"of,omitempty"`
	Mean      string        `yaml:"mean,omitempty"`
	Tolerance string        `yaml:"tolerance,omitempty"`
	Error     string        `yaml:"error,omitempty"`

	engine    *engine.Engine
	sheets    []sheet.Source
	words     []string
	tolerance float64
	observed  bool // what it gives is wanted, even if its dice no longer fit
	// These are set only for one of several steps.
	game   *game.Game
	number int
	place  yamldoc.Place
}

func (c *step) wantsOdds() bool { return c.Odds != nil || c.Mean != "" }

func (c *step) asserts() bool { return c.Error != "" || c.Expect != nil || c.wantsOdds() }

// check takes the odds first, since a roll in a game changes them.
func (c *step) check() (differences []difference) {
	if c.Error != "" {
		return c.checkRefusal()
	}
	if c.wantsOdds() {
		differences = c.checkOdds()
	}
	if c.Expect != nil || !c.wantsOdds() {
		differences = append(c.checkResult(), differences...)
	}
	return differences
}

// command returns the line that repeats the case by hand.
func (c *step) command() string {
	line := "alea "
	if ref := shortPath(c.engine.DefaultPack); ref != "" && c.game == nil && !strings.HasPrefix(c.Run, ref+" ") {
		line += ref + " "
	}
	return line + c.line()
}

// line returns the request with its dice and its key.
func (c *step) line() string {
	line := strings.TrimSpace(c.Run)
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

// validate refuses a part that would be ignored.
func (c *step) validate() (err error) {
	if strings.EqualFold(c.Error, "false") {
		c.Error = ""
	}
	empty := func(n *yamldoc.Node) bool { return n != nil && len(n.Entries) == 0 }
	switch {
	case strings.TrimSpace(c.Run) == "":
		return errors.New("run is missing; give the request under run, or several under steps")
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
	c.words, err = engine.Split(c.Run)
	if len(c.words) > 0 && c.words[0] == "alea" {
		return errors.New("run begins with the action; remove alea, and name the pack under pack")
	}
	return err
}
