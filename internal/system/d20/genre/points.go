package genre

import (
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	// Moves shows a figure's title, then its value before and after.
	Moves = i18n.Text{EN: "%s %d → %d", FR: "%s %d → %d"}
	// RecoveryPoints is their title.
	RecoveryPoints = i18n.Text{EN: "recovery points", FR: "points de récupération"}

	tooDear = i18n.Text{
		EN: "this costs %d (%s), with %d left; if that is wrong, correct --%s or see game set",
		FR: "ceci coûte %d (%s), et il en reste %d ; si c'est une erreur, corrigez --%s ou voir game set",
	}
)

// Moved notes a figure that has changed.
func Moved(title i18n.Text, from, to int) []report.Block {
	return report.NoteIf(from != to, Moves.With(title, from, to))
}

// Afford refuses a cost above what a flag says is left.
func Afford(cost, left int, what i18n.Text, flag string) error {
	return args.If(cost > left, tooDear.With(cost, what, left, flag))
}

// SpentKey is the points that an action takes.
func SpentKey[Out any](get func(*Out) int) report.Key[Out] {
	return report.IntKey("spent", get).InFrench("points dépensés")
}

// CostKey is a SpentKey for a fixed cost.
func CostKey[Out any](cost int) report.Key[Out] { return SpentKey(func(*Out) int { return cost }) }

// RecoveryFlag declares the recovery points left.
func RecoveryFlag(left *int) args.Flag {
	return args.Count("recovery", left, i18n.Text{EN: "the recovery points left", FR: "les points de récupération restants"})
}

// Stock is points in hand. If neither a flag nor a sheet gives them, any cost is allowed.
type Stock struct {
	Left  int
	Known bool

	flag string
	what i18n.Text
}

// Flag declares them, under a name and a title that a refusal repeats.
func (s *Stock) Flag(name string, what, help i18n.Text) args.Flag {
	s.flag, s.what = name, what
	return args.Count(name, &s.Left, help).Noting(&s.Known)
}

// Hold takes them from a character's sheet.
func (s *Stock) Hold(points int) { s.Left, s.Known = points, true }

// Lacks reports whether they are known to fall short.
func (s *Stock) Lacks(cost int) bool { return s.Known && s.Left < cost }

// Afford refuses a cost that they are known to fall short of.
func (s *Stock) Afford(cost int) error {
	return args.If(s.Known, Afford(cost, s.Left, s.what, s.flag))
}
