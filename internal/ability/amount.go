package ability

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
)

// Amount is a number, or an expression over a character's figures such as 2*@rank.
type Amount string

// Vars gives a character's figure by its folded name.
type Vars func(name string) int

var (
	unknownVar = i18n.Text{EN: "%s: @%s is no figure of a sheet", FR: "%s : @%s n'est pas une valeur de la fiche"}
	notRolled  = i18n.Text{
		EN: "%s: %s is a score, and takes no dice; write a number or a formula, or put the effect on the action that rolls it",
		FR: "%s : %s est un score, sans dés ; écrivez un nombre ou une formule, ou mettez l'effet sur l'action qui le lance",
	}
	noDice = i18n.Text{
		EN: "%s: only damage and a COC bonus take dice; write a number or a formula",
		FR: "%s : seuls les DM et un bonus de COC prennent des dés ; écrivez un nombre ou une formule",
	}
)

// UnmarshalText reads an amount from a pack.
func (a *Amount) UnmarshalText(text []byte) error {
	if *a = Amount(text); *a == "true" {
		*a = "1"
	}
	_, err := a.roll(func(string) int { return 1 })
	return err
}

// Text returns the amount with numbers in place of its variables.
func (a Amount) Text(vars Vars) string {
	text, rest, found := strings.Cut(string(a), "@")
	for found {
		var part string
		part, rest, found = strings.Cut(rest, "@")
		after := strings.TrimLeftFunc(part, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) })
		text += figure(strings.TrimSuffix(part, after), vars) + after
	}
	return text
}

// figure returns what stands for a variable. An @ with no name stays, for the parser to refuse.
func figure(name string, vars Vars) string {
	if name == "" {
		return "@"
	}
	n := vars(i18n.Fold(name))
	if n < 0 {
		return "(" + strconv.Itoa(n) + ")"
	}
	return strconv.Itoa(n)
}

func (a Amount) roll(vars Vars) (dice.Sum, error) {
	if n, err := strconv.Atoi(cmp.Or(string(a), "0")); err == nil {
		return dice.Sum{Value: n}, nil
	}
	var written notation.Written
	if err := written.UnmarshalText([]byte(a.Text(vars))); err != nil {
		return dice.Sum{}, err
	}
	var roller dice.Seeded
	roller.Reset(dice.NewSeed(""))
	sum := written.Roll(&roller, new(dice.Purpose), false)
	return sum, roller.Err()
}

// Value works an amount out, and reports whether it is a plain number. One that
// cannot be worked out, such as a division by a figure of 0, is 0.
func (a Amount) Value(vars Vars) (n int, plain bool) {
	sum, err := a.roll(vars)
	if err != nil {
		return 0, true
	}
	return max(-args.Largest, min(sum.Value, args.Largest)), sum.Dice == 0
}

// Of is Value for an amount that has been checked.
func (a Amount) Of(vars Vars) int {
	n, _ := a.Value(vars)
	return n
}

// Check refuses dice, and any variable that is not known.
func (a Amount) Check(known func(name string) bool) error {
	if a == "" {
		return nil
	}
	return cmp.Or(a.checkVars(known), args.If(a.hasDice(), noDice.With(a)))
}

func (a Amount) hasDice() bool {
	_, plain := a.Value(func(string) int { return 1 })
	return !plain
}

func (a Amount) checkVars(known func(name string) bool) error {
	for _, name := range notation.Mentioned(string(a)) {
		if name != "rank" && !known(name) {
			return unknownVar.With(a, strings.ReplaceAll(name, "-", "_"))
		}
	}
	return nil
}

// split returns an amount as a plain number, or else as dice.
func (a Amount) split(vars Vars) (int, *notation.Expr) {
	if n, plain := a.Value(vars); plain {
		return n, nil
	}
	return 0, a.Expr(vars)
}

// Expr returns an amount as dice, or nil if there is none.
func (a Amount) Expr(vars Vars) *notation.Expr {
	var written notation.Written
	if a == "" || written.UnmarshalText([]byte(a.Text(vars))) != nil {
		return nil
	}
	return written.Reckoned()
}

// ReadsTarget reports whether the amount depends on whom it is for.
func (a Amount) ReadsTarget() bool {
	return a.Reads(func(name string) bool { return strings.HasPrefix(name, OfTarget) })
}

func (a Amount) isFormula() bool { return strings.ContainsAny(string(a), "@(*+/") }

// Reads reports whether the amount has any of the variables that is picks.
func (a Amount) Reads(is func(name string) bool) bool {
	return strings.Contains(string(a), "@") && slices.ContainsFunc(notation.Mentioned(string(a)), is)
}
