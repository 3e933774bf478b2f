package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	facePrompt   = i18n.Text{EN: "%s, or Enter to roll: ", FR: "%s, ou Entrée pour lancer : "}
	choicePrompt = i18n.Text{EN: "%s [%s, Enter for %s] ", FR: "%s [%s, Entrée pour %s] "}
	notAFace     = i18n.Text{EN: "%q is not on this die; its faces are %s", FR: "« %s » n'est pas sur ce dé ; ses faces sont %s"}
	notAnOption  = i18n.Text{EN: "%q is not an answer; type %s", FR: "« %s » n'est pas une réponse ; tapez %s"}
	inputEnded   = i18n.Text{
		EN: "the input ended before the %s; type its face, or press Enter to roll it",
		FR: "l'entrée s'arrête avant le %s ; tapez sa face, ou Entrée pour le lancer",
	}
	optionNames = map[dice.Option]i18n.Text{dice.Yes: {EN: "yes", FR: "oui"}, dice.No: {EN: "no", FR: "non"}}
)

// asker prompts on stderr for real dice and choices.
type asker struct {
	lines *bufio.Scanner
	out   io.Writer
	lang  i18n.Lang
}

func (c *call) newAsker() *asker {
	return &asker{lines: bufio.NewScanner(c.In), out: c.Err, lang: c.lang}
}

// say writes a prompt. One that cannot be seen does not stop the answers.
func (a *asker) say(phrase i18n.Phrase, end string) {
	_, _ = fmt.Fprint(a.out, i18n.Printable(phrase.In(a.lang)), end)
}

func (a *asker) ask(prompt i18n.Phrase) (string, error) {
	if a.say(prompt, ""); a.lines.Scan() {
		return strings.TrimSpace(a.lines.Text()), nil
	}
	if a.say(i18n.Raw(""), "\n"); a.lines.Err() != nil {
		return "", a.lines.Err()
	}
	return "", io.EOF
}

// Face asks until it gets a face of the die, or an empty line.
func (a *asker) Face(die dice.Wanted) (int, bool, error) {
	for {
		answer, err := a.ask(facePrompt.With(die.Name()))
		if errors.Is(err, io.EOF) {
			return 0, false, inputEnded.With(die.Name())
		} else if err != nil || answer == "" {
			return 0, false, err
		}
		if face, err := action.ParseNumber(answer, math.MinInt, math.MaxInt); err == nil && die.Has(face) {
			return face, true, nil
		}
		a.say(notAFace.With(answer, die.Range()), "\n")
	}
}

// Choice asks until it gets an option. No answer means fallback.
func (a *asker) Choice(q dice.Question, fallback dice.Option) (dice.Option, error) {
	names := make([]i18n.Phrase, len(q.Options))
	for i, option := range q.Options {
		names[i] = optionName(option)
	}
	for {
		answer, err := a.ask(choicePrompt.With(q.Say(), i18n.Join("/", names...), optionName(fallback)))
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		} else if answer == "" {
			return fallback, nil
		}
		if option, ok := q.Match(answer); ok {
			return option, nil
		}
		a.say(notAnOption.With(answer, i18n.Join("/", names...)), "\n")
	}
}

func optionName(option dice.Option) i18n.Phrase {
	if name, ok := optionNames[option]; ok {
		return name
	}
	return i18n.Raw(option)
}
