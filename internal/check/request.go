package check

import (
	"errors"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/sheet"
)

// request parses the case's line with more words after it.
func (c *testCase) request(more ...string) (*engine.Request, error) {
	request, err := c.engine.Parse(append(more, c.words...))
	switch {
	case err != nil:
		return nil, err
	case request.Ask:
		return nil, i18n.UnknownError{Message: nobodyToAsk.With()}
	case request.Folder != "":
		return nil, i18n.UnknownError{Message: noGame.With()}
	case c.sheets == nil && (request.As != nil || request.Targets != nil):
		return nil, i18n.UnknownError{Message: noSheets.With()}
	}
	return request, c.staysInPack(request.Game)
}

// staysInPack refuses a case for a house pack that names another, as it would pass
// whatever the house rules were.
func (c *testCase) staysInPack(named *engine.Game) error {
	if named == nil || c.engine.DefaultPack == "" {
		return nil
	}
	own, err := c.engine.Open(c.engine.DefaultPack, nil)
	if err != nil || own.Source.Builtin || own.Ref() == named.Ref() {
		return err
	}
	return i18n.UnknownError{Message: otherPack.With(named.Name, own.Name)}
}

var otherPack = i18n.Text{
	EN: "this case would test %s, and not %s; begin run with the action",
	FR: "ce cas testerait %s, et non %s ; commencez run par l'action",
}

var noSheets = i18n.Text{
	EN: "--as and --target name characters; give them under sheets",
	FR: "--as et --target désignent des personnages ; donnez-les sous sheets",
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
	if len(answers) > 1 {
		return nil, errors.New("a case checks one set of odds; name one character")
	}
	o, _ := answers[0].(*engine.Odds) // --odds gives nothing else
	return o, nil
}
