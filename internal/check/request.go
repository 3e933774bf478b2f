package check

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/sheet"
)

// request parses the case's line with more words after it.
func (c *step) request(more ...string) (*engine.Request, error) {
	parser := *c.engine
	parser.Playing = c.game != nil
	request, err := parser.Parse(append(more, c.words...))
	switch {
	case err != nil:
		return nil, err
	case request.Ask:
		return nil, slip(nobodyToAsk.With())
	case request.Folder != "":
		return nil, slip(noGame.With())
	case c.sheets == nil && c.game == nil && (request.As != nil || request.Targets != nil):
		return nil, slip(noSheets.With())
	}
	return request, c.staysInPack(request.Ruleset)
}

// staysInPack refuses a case for a house pack that names another, as it would pass
// whatever the house rules were.
func (c *step) staysInPack(named *engine.Ruleset) error {
	if named == nil || c.engine.DefaultPack == "" {
		return nil
	}
	own, err := c.engine.Open(c.engine.DefaultPack, nil)
	if err != nil || own.Source.Builtin || own.Ref() == named.Ref() {
		return err
	}
	return slip(otherPack.With(named.Name, own.Name))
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

// seed gives the dice that a case leaves to chance, the same in every run.
func (c *step) seed() string { return "step-" + strconv.Itoa(c.number) }

// leavesDice reports whether the list of dice ends in "...".
func (c *step) leavesDice() bool { return len(c.Dice) > 0 && dice.IsRest(c.Dice[len(c.Dice)-1]) }

func (c *step) diceFlag() []string {
	if c.Dice == nil {
		return nil
	}
	return []string{"--dice=" + strings.Join(c.Dice, ",")}
}

// resolve runs the line with its dice.
func (c *step) resolve() (got printed, err error) {
	if c.isGameCommand() {
		return c.runGameCommand()
	}
	request, err := c.request(c.diceFlag()...)
	if err != nil {
		return got, err
	}
	unseeded := request.Seed == ""
	if unseeded && !request.Odds && !request.Advise {
		request.Seed = c.seed()
	}
	answers, err := c.answersTo(request)
	if err != nil {
		return got, err
	}
	got.add(answers)
	got.repeated = request.Times > 1 && !request.Summary
	got.byChance = unseeded && !c.leavesDice() && (request.Summary || slices.ContainsFunc(answers, drewDice))
	return got, nil
}

// drewDice passes over the rolls that another calls for, which take no dice from a list.
func drewDice(answer engine.Answer) bool {
	roll, rolled := answer.(*engine.Roll)
	return rolled && roll.Drawn > 0 && !roll.FollowUp
}

// answersTo starts the characters afresh each time, unless they are in a game.
func (c *step) answersTo(request *engine.Request) (answers []engine.Answer, err error) {
	run := (*engine.Request).Run
	if c.game != nil {
		run = c.game.Run
	} else if c.sheets != nil {
		session, err := c.session(request.Ruleset)
		if err != nil {
			return nil, err
		}
		run = session.Run
	}
	err = run(request, engine.Surroundings{}, func(answer engine.Answer) error {
		if len(answers) < 2 || request.Times == 0 {
			answers = append(answers, answer)
		}
		return nil
	})
	return answers, err
}

func (c *step) session(rules *engine.Ruleset) (_ *engine.Session, err error) {
	if rules == nil {
		if rules, err = c.engine.Open(c.engine.DefaultPack, nil); err != nil {
			return nil, err
		}
	}
	return c.engine.NewSession(rules, &sheet.Party{State: sheet.State{}, Sources: c.sheets})
}

func (c *step) oddsRequest() (*engine.Request, error) {
	if c.isGameCommand() {
		return nil, errors.New("a game's command has no odds; use expect")
	}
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
func (c *step) walk(fractions bool) (*engine.Odds, error) {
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

func (c *step) oddsOf(request *engine.Request) (*engine.Odds, error) {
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
