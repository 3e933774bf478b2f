package engine

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
)

var (
	strayWord = i18n.Text{
		EN: "%s takes only flags, not %q; for a label, write --label %[2]q, and for a character, --as or --target",
		FR: "%s ne prend que des options, et non « %s » ; pour un libellé, écrivez --label %[2]q, et pour un personnage, --as ou --target",
	}
	strayNumber = i18n.Text{
		EN: "%s takes only flags, not %q; name it, as in: %s",
		FR: "%s ne prend que des options, et non « %s » ; nommez-la, comme dans : %s",
	}
	splitName = i18n.Text{
		EN: "--%[1]s takes one word; write --%[1]s %[2]s, or put the name in quotes",
		FR: "--%[1]s ne prend qu'un mot ; écrivez --%[1]s %[2]s, ou mettez le nom entre guillemets",
	}
	wantVersus = i18n.Text{
		EN: "a dice expression takes no %s; put the target after vs, as in: 1d20 vs 15",
		FR: "une expression de dés ne prend pas %s ; placez le seuil après vs, comme dans : 1d20 vs 15",
	}
)

// mayAim reports whether the request's loose words could be its targets.
func (r *Request) mayAim() bool {
	takes := r.Action.About().Takes
	_, isSlip := slip(r.Action, r.settings, r.loose)
	return (takes.Target || takes.ManyTargets || takes.Subject) && !isSlip
}

// strayFault refuses those words.
func (r *Request) strayFault() error {
	why, isSlip := slip(r.Action, r.settings, r.loose)
	switch about := r.Action.About(); {
	case isSlip:
	case notation.Resembles(r.loose[0]):
		why = strayNumber.With(about.Title(), r.loose[0], Example(r.Action, about.Examples[0]))
	default:
		why = strayWord.With(about.Title(), r.loose[0])
	}
	return BadFlag.Wrap(i18n.UnknownError{Message: why})
}

// slip says what was meant by words that belong to no flag, if that can be told.
func slip(a action.Action, settings []args.Setting, words []string) (why i18n.Message, found bool) {
	const mostWords = 6
	about, flags := a.About(), a.Form().Flags
	for _, setting := range settings {
		flag := args.Find(flags, setting.Flag)
		named := flag != nil && (flag.Choices != nil || flag.More != nil)
		for n := min(len(words), mostWords); n > 0 && named; n-- {
			if name := i18n.Fold(setting.Text + " " + strings.Join(words[:n], " ")); flag.Set(name) == nil {
				return splitName.With(flag.Name, name), true
			}
		}
	}
	if label, commented := strings.CutPrefix(strings.Join(words, " "), "#"); commented {
		return strayWord.With(about.Title(), strings.TrimSpace(label)), true
	}
	return why, false
}

// sheetFlagAlone refuses a flag that means something only with a sheet.
func sheetFlagAlone(target Target, words []string) error {
	sheetFlags := target.Action.Form().SheetFlags
	for _, word := range words {
		if flag, _, _ := args.Match(word, sheetFlags); flag != nil {
			return args.Needs(flag.Name, "--as")
		}
	}
	return nil
}

// targetAsFlag refuses a game's flag for a difficulty in a plain roll.
func targetAsFlag(about *action.Info, words []string) error {
	for _, word := range words {
		flag, _, _ := strings.Cut(word, "=")
		if about.Name == PlainRoll().About().Name && slices.Contains([]string{"-d", "--dc", "--def", "--vs", "--contre"}, flag) {
			return i18n.UnknownError{Message: wantVersus.With(flag)}
		}
	}
	return nil
}
