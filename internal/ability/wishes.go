package ability

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	useHelp = i18n.Text{
		EN: "with --as: an ability, or a situation that one names",
		FR: "avec --as : une capacité, ou une situation qu'elle nomme",
	}
	vsUseHelp = i18n.Text{EN: "the same, for the target", FR: "de même, pour la cible"}
)

// Wishes are the names given to --use or --vs-use, folded.
type Wishes []string

const (
	useFlag   = "use"
	vsUseFlag = "vs-use"
)

// wish folds a name, and drops the mark that ends some abilities' own.
func wish(name string) string { return strings.TrimRight(i18n.Fold(name), "!-") }

// Add reads names between commas.
func (w *Wishes) Add(list string) {
	for _, name := range dice.SplitList(list) {
		*w = append(*w, wish(name))
	}
}

func (w *Wishes) flag(name string, help i18n.Text) args.Flag {
	return args.Func(name, "NAMES", help, func(text string) error {
		w.Add(text)
		return nil
	}).Repeated()
}

// Any reports whether one of the folded names is wished.
func (w Wishes) Any(names []string) bool {
	for _, name := range w {
		if slices.Contains(names, name) {
			return true
		}
	}
	return false
}

// Asked are the wishes of one request.
type Asked struct{ Own, Theirs Wishes }

// Flags declares --use and --vs-use.
func (a *Asked) Flags() []args.Flag {
	return []args.Flag{
		a.Own.flag(useFlag, useHelp).Short('u').Also("capacite"),
		a.Theirs.flag(vsUseFlag, vsUseHelp).Also("vs-capacite"),
	}
}

// Settle refuses a wish that has done nothing for any of those on its side.
func (a *Asked) Settle(actors, targets []*Use) error {
	if err := settle(useFlag, "--as", a.Own, actors); err != nil {
		return err
	}
	return settle(vsUseFlag, "--target", a.Theirs, targets)
}

func settle(flag, needs string, wishes Wishes, side []*Use) error {
	if wishes != nil && side == nil {
		return args.Needs(flag, needs)
	}
	for _, u := range side {
		u.leaveToGM()
	}
	for _, name := range wishes {
		if !slices.ContainsFunc(side, func(u *Use) bool { return slices.Contains(u.served, name) }) {
			return side[0].refuse(flag, name)
		}
	}
	return nil
}
