package checks

import (
	"alea/internal/report"
)

// Keys are those of any test, which has one more if it has helpers.
func Keys(helped bool) []report.Key[Result] {
	keys := []report.Key[Result]{
		report.IntKey("natural", func(out *Result) int { return out.Natural }).InFrench("dé naturel"),
		report.IntKey("total", func(out *Result) int { return out.Total }),
		report.IntKey("dc", func(out *Result) int { return out.Total - out.Margin }).InFrench("difficulté"),
		report.IntKey("margin", func(out *Result) int { return out.Margin }).InFrench("marge"),
		report.OutcomeKey(Outcomes, func(out *Result) Outcome { return out.Outcome }),
		LuckSpentKey(func(out *Result) bool { return out.LuckSpent }),
	}
	if helped {
		keys = append(keys, report.IntKey("help", func(out *Result) int { return out.Help.Bonus }).InFrench("coopération"))
	}
	return keys
}

// Helped reports whether the test has helpers.
func (t *Test) Helped() bool { return len(t.Helpers) > 0 }

// KeptKeys holds a test's keys as some result has them, since a batch asks for them at every line.
// It serves one goroutine, as a pack does.
type KeptKeys[Out any] struct{ alone, helped []report.Key[Out] }

// Of returns those of a test, and makes them if it is the first of its kind. They must not be changed.
func (k *KeptKeys[Out]) Of(in *Test, list func(helped bool) []report.Key[Out]) []report.Key[Out] {
	kept := &k.alone
	if in.Helped() {
		kept = &k.helped
	}
	if *kept == nil {
		*kept = list(in.Helped())
	}
	return *kept
}
