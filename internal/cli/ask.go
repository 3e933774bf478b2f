package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/rivo/uniseg"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/render"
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
	forcedPrompt = i18n.Text{EN: "[%s] ", FR: "[%s] "}
	unanswered   = i18n.Text{
		EN: "the input ended before the answer to \"%s\"; type one of %s",
		FR: "l'entrée s'arrête avant la réponse à « %s » ; tapez l'une de %s",
	}
)

// asker prompts on stderr for real dice and choices.
type asker struct {
	lines *bufio.Scanner
	out   io.Writer
	lang  i18n.Lang
	width int
	// hidden reads a line without showing it. It is nil without a terminal.
	hidden func() ([]byte, error)
}

func (c *call) newAsker() *asker {
	return &asker{lines: bufio.NewScanner(c.In), out: c.Err, lang: c.lang, width: c.Width, hidden: c.Hidden}
}

// say writes text, then end in one piece. A prompt that cannot be seen does not
// stop the answers.
func (a *asker) say(text, end string) {
	const answerRoom = 4
	lines := render.Wrap(i18n.Printable(text), a.width)
	if last := &lines[len(lines)-1]; end == "\n" {
		*last += end
	} else if uniseg.StringWidth(*last+" "+end)+answerRoom <= a.width {
		*last += " " + end
	} else {
		lines = append(lines, end)
	}
	_, _ = fmt.Fprint(a.out, strings.Join(lines, "\n"))
}

func (a *asker) ask(question string, how i18n.Phrase) (string, error) {
	if a.say(question, how.In(a.lang)); a.lines.Scan() {
		return strings.TrimSpace(a.lines.Text()), nil
	}
	if a.say("", "\n"); a.lines.Err() != nil {
		return "", a.lines.Err()
	}
	return "", io.EOF
}

// Face asks until it gets a face of the die, or an empty line.
func (a *asker) Face(die dice.Wanted) (int, bool, error) {
	for {
		answer, err := a.ask(die.Name().In(a.lang)+",", facePrompt)
		if errors.Is(err, io.EOF) {
			return 0, false, inputEnded.With(die.Name())
		} else if err != nil || answer == "" {
			return 0, false, err
		}
		if face, err := action.ParseNumber(answer, math.MinInt, math.MaxInt); err == nil && die.Has(face) {
			return face, true, nil
		}
		a.say(notAFace.With(answer, die.Range()).In(a.lang), "\n")
	}
}

// Hear shows a line of news between prompts.
func (a *asker) Hear(line i18n.Phrase) { _, _ = fmt.Fprintln(a.out, i18n.Printable(line.In(a.lang))) }

func (a *asker) askSecret(question string, how i18n.Phrase) (string, error) {
	a.say(question, how.In(a.lang))
	answer, err := a.hidden()
	a.say("", "\n")
	return strings.TrimSpace(string(answer)), err
}

// Choice asks until it gets an option. No answer means fallback, if there is one.
func (a *asker) Choice(q dice.Question, fallback dice.Option) (dice.Option, error) {
	names := make([]i18n.Phrase, len(q.Options))
	for i, option := range q.Options {
		names[i] = q.Name(option)
	}
	ask, options := a.ask, i18n.Join("/", names...)
	if q.Secret && a.hidden != nil {
		ask = a.askSecret
	}
	how := choicePrompt.With(options, q.Name(fallback))
	if fallback == "" {
		how = forcedPrompt.With(options)
	}
	for {
		answer, err := ask(q.Say().In(a.lang), how)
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
		a.say(notAnOption.With(answer, options).In(a.lang), "\n")
	}
}
