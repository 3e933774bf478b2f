package check

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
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
	c.words, err = engine.Split(c.Run)
	return err
}

// request parses the case's line with more words after it.
func (c *testCase) request(more ...string) (*engine.Request, error) {
	request, err := c.engine.Parse(append(more, c.words...))
	if err == nil && request.Ask {
		return nil, i18n.UnknownError{Message: nobodyToAsk.With()}
	} else if err == nil && request.Folder != "" {
		return nil, i18n.UnknownError{Message: noGame.With()}
	}
	return request, err
}

var nobodyToAsk = i18n.Text{
	EN: "--ask has nobody to ask in a case; use dice and --choices",
	FR: "--ask n'a personne à interroger dans un cas ; utilisez dice et --choices",
}

var noGame = i18n.Text{
	EN: "a case touches no game; remove --game, and give the characters under sheets",
	FR: "un cas ne touche à aucune partie ; retirez --game, et donnez les personnages sous sheets",
}

// resolve runs the case's line with its dice, and returns every answer.
func (c *testCase) resolve() (*engine.Request, []engine.Answer, error) {
	var more []string
	if c.Dice != nil {
		more = []string{"--dice=" + strings.Join(c.Dice, ",")}
	}
	request, err := c.request(more...)
	if err != nil {
		return nil, nil, err
	}
	answers, err := c.answersTo(request)
	return request, answers, err
}

// answersTo starts the file's characters afresh each time.
func (c *testCase) answersTo(request *engine.Request) (answers []engine.Answer, err error) {
	run := (*engine.Request).Run
	if c.sheets != nil {
		stage, err := c.stage(request.Game)
		if err != nil {
			return nil, err
		}
		run = stage.Run
	}
	err = run(request, engine.Surroundings{}, func(answer engine.Answer) error {
		if len(answers) < 2 {
			answers = append(answers, answer)
		}
		return nil
	})
	return answers, err
}

func (c *testCase) stage(rules *engine.Game) (_ *engine.Stage, err error) {
	if rules == nil {
		if rules, err = c.engine.Open(c.engine.DefaultPack, nil); err != nil {
			return nil, err
		}
	}
	return c.engine.NewStage(rules, &sheet.Party{State: sheet.State{}, Sources: c.sheets})
}

func (c *testCase) checkRefusal() []string {
	_, _, err := c.resolve()
	anyError := strings.EqualFold(c.Error, "true")
	switch {
	case err == nil:
		return []string{"expected an error, but the request was resolved"}
	case errors.As(err, new(i18n.UnknownError)):
		return []string{explain(err) + " (a slip in the case never counts as its expected error)"}
	case engine.CodeOf(err) == engine.BadPack:
		return []string{explain(err) + " (a broken pack never counts as the expected error)"}
	case errors.As(err, new(yamldoc.Error)) && engine.CodeOf(err) == engine.BadCharacter:
		return []string{explain(err) + " (a broken sheet never counts as the expected error)"}
	case anyError && errors.As(err, new(dice.CountError)):
		return []string{err.Error() + " (the rules did not refuse the request; if this is the expected error, give its text)"}
	case !anyError && !strings.Contains(err.Error(), c.Error):
		return []string{fmt.Sprintf("error: expected it to contain %q, got: %v", c.Error, err)}
	}
	return nil
}

func (c *testCase) oddsRequest() (*engine.Request, error) {
	more := []string{"--odds"}
	if c.Of != "" {
		more = append(more, "--of="+c.Of)
	}
	request, err := c.request(more...)
	if err != nil {
		return nil, err
	}
	if request.Sweeps != nil {
		return nil, errors.New("a case checks one set of odds; remove --sweep")
	}
	return request, nil
}

// walk returns the odds of the case's line, in fractions if they are wanted
// and can be had.
func (c *testCase) walk(fractions bool) (*engine.Odds, error) {
	request, err := c.oddsRequest()
	if err != nil {
		return nil, err
	}
	request.Fractions = fractions
	o, err := c.oddsOf(request)
	if fractions && errors.As(err, new(odds.InexactError)) {
		return c.walk(false)
	}
	return o, err
}

func (c *testCase) oddsOf(request *engine.Request) (*engine.Odds, error) {
	answers, err := c.answersTo(request)
	if err != nil {
		return nil, err
	}
	o, _ := answers[0].(*engine.Odds) // --odds gives nothing else
	return o, nil
}
