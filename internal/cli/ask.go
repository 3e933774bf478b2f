package cli

import (
	"errors"
	"io"
	"math"
	"strings"

	"github.com/rivo/uniseg"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
)

var (
	facePrompt   = i18n.Text{EN: "or Enter to roll: ", FR: "ou Entrée pour lancer : "}
	choicePrompt = i18n.Text{EN: "[%s, Enter for %s] ", FR: "[%s, Entrée pour %s] "}
	notAFace     = i18n.Text{EN: "%q is not on this die; its faces are %s", FR: "« %s » n'est pas sur ce dé ; ses faces sont %s"}
	notAnOption  = i18n.Text{EN: "%q is not an answer; type %s", FR: "« %s » n'est pas une réponse ; tapez %s"}
	inputEnded   = i18n.Text{
		EN: "the input ended before the %s; type its face, or press Enter to roll it",
		FR: "l'entrée s'arrête avant le %s ; tapez sa face, ou Entrée pour le lancer",
	}
	rollDropped = i18n.Text{
		EN: "stopped; this roll does not count",
		FR: "interruption ; ce jet ne compte pas",
	}
	forcedPrompt = i18n.Text{EN: "[%s] ", FR: "[%s] "}
	unanswered   = i18n.Text{
		EN: "the input ended before the answer to \"%s\"; type one of %s",
		FR: "l'entrée s'arrête avant la réponse à « %s » ; tapez l'une de %s",
	}
)

// asker prompts on stderr for real dice and choices.
type asker struct {
	keys  *keyboard
	out   io.Writer
	lang  i18n.Lang
	width int

	played  bool // a round of a contest is over
	stopped bool // whoever was asked has broken off
}

// table says who is asked for real dice. With --ask, the user is asked for every die.
// At a terminal, the user is also asked for any die that --dice lacks.
func (c *call) table() engine.Surroundings {
	spare := c.options.Script != nil && c.Terminal != nil && c.Watched
	if !c.options.Ask && !spare {
		return engine.Surroundings{}
	}
	c.asker = &asker{keys: newKeyboard(c.In, c.Terminal), out: c.Err, lang: c.lang, width: c.Width}
	if c.options.Ask {
		return engine.Surroundings{Asker: c.asker}
	}
	return engine.Surroundings{Spare: c.asker}
}

// write shows lines, and leaves the cursor after the last. A prompt that cannot be
// seen does not stop the answers.
func (a *asker) write(lines ...string) {
	for i, line := range lines {
		lines[i] = render.ForLog(line)
	}
	_, _ = io.WriteString(a.out, strings.Join(lines, "\n"))
}

func (a *asker) wrap(text i18n.Phrase) []string {
	return render.Wrap(render.ForLog(text.In(a.lang)), a.width)
}

// prompt writes a question, then how to answer in one piece.
func (a *asker) prompt(question, how i18n.Phrase) {
	const answerRoom = 4
	lines, end := a.wrap(question), render.ForLog(how.In(a.lang))
	if last := &lines[len(lines)-1]; uniseg.StringWidth(*last+" "+end)+answerRoom <= a.width {
		*last += " " + end
	} else {
		lines = append(lines, end)
	}
	a.write(lines...)
}

func (a *asker) refuse(why i18n.Phrase) { a.write(append(a.wrap(why), "")...) }

func (a *asker) endLine() { a.write("", "") }

func (a *asker) ask(whose string, question, how i18n.Phrase, secret bool) (string, error) {
	if a.stopped {
		return "", a.stop()
	}
	if whose != "" {
		question = report.Owned.With(whose, question)
	}
	typing := a.keys.terminal != nil
	answer, err := a.keys.line(func() { a.prompt(question, how) }, secret)
	if err != nil || secret && typing {
		a.endLine()
	}
	if errors.Is(err, errInterrupted) || errors.Is(err, io.EOF) && typing && a.played {
		return "", a.stop()
	}
	return strings.TrimSpace(answer), err
}

func (a *asker) stop() error {
	a.stopped = true
	return dice.Stopped{Message: rollDropped.With(), Late: a.played}
}

// Face asks until it gets a face of the die, or an empty line.
func (a *asker) Face(whose string, die dice.Wanted) (int, bool, error) {
	for {
		answer, err := a.ask(whose, i18n.Raw(die.Name().In(a.lang)+","), facePrompt, false)
		if errors.Is(err, io.EOF) {
			return 0, false, inputEnded.With(die.Name())
		}
		if err != nil || answer == "" {
			return 0, false, err
		}
		if face, err := args.ParseNumber(answer, math.MinInt, math.MaxInt); err == nil && die.Has(face) {
			return face, true, nil
		}
		a.refuse(notAFace.With(answer, die.Range()))
	}
}

// Hear shows a line of news between prompts.
func (a *asker) Hear(line i18n.Phrase) {
	a.played = true
	a.write(line.In(a.lang), "")
}

// Choice asks until it gets an option. No answer means fallback, if there is one.
func (a *asker) Choice(whose string, q dice.Question, fallback dice.Option) (dice.Option, error) {
	names := make([]i18n.Phrase, len(q.Options))
	for i, option := range q.Options {
		names[i] = q.Name(option)
	}
	options := i18n.Join("/", names...)
	how := choicePrompt.With(options, q.Name(fallback))
	if fallback == "" {
		how = forcedPrompt.With(options)
	}
	for {
		answer, err := a.ask(whose, q.Say(), how, q.Secret)
		switch ended := errors.Is(err, io.EOF); {
		case ended && fallback == "":
			return "", unanswered.With(q.Say(), options)
		case err != nil && !ended:
			return "", err
		case answer == "" && fallback != "":
			return fallback, nil
		}
		if option, ok := q.Match(answer); ok {
			return option, nil
		}
		if q.Secret {
			answer = "…"
		}
		a.refuse(notAnOption.With(answer, options))
	}
}
