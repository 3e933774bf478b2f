// Package genre holds what COC's genres have in common, so that the same thing has
// the same flag, key and words in each.
package genre

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

var notAmong = i18n.Text{
	EN: "%q is not under %s; add it, or name another",
	FR: "« %s » ne figure pas sous %s ; ajoutez cette entrée, ou nommez-en une autre",
}

// Among checks that the default at key names one of its choices, and folds it.
func Among[T any](p *pack.Pack, key string, name *string, choices map[string]T, under string) error {
	*name = i18n.Fold(*name)
	if _, found := choices[*name]; !found {
		return p.Fault(key, notAmong.With(*name, under))
	}
	return nil
}

// Adds offers what a genre adds to characters.
func Adds(genre func(*pack.Pack) character.Genre) action.Extension {
	return action.Extend(func(p *pack.Pack) (character.Genre, error) { return genre(p), nil })
}

// Watches offers a rule that runs after each recorded request, and loads the genre's rules only then.
func Watches[R any, P action.Loader[R]](rule func(*R, *people.After)) action.Extension {
	return action.Extend(func(p *pack.Pack) (people.Watcher, error) {
		return people.Watcher{After: func(after *people.After) {
			r, err := action.Load[R, P](p)
			if err != nil {
				after.Fail(err)
				return
			}
			rule(r, after)
		}}, nil
	})
}

// Judge applies a genre's rules of creation. It loads the genre's rules only when a sheet is
// judged, since loading them may need the rules of characters.
func Judge[R any, P action.Loader[R]](p *pack.Pack, judge func(*R, *character.Sheet) []i18n.Phrase) func(*character.Sheet) []i18n.Phrase {
	return func(s *character.Sheet) []i18n.Phrase {
		r, err := action.Load[R, P](p)
		if err != nil {
			return []i18n.Phrase{i18n.Cause(err)}
		}
		return judge(r, s)
	}
}

// Headline is a first line that gives an amount or the like, in place of an outcome.
func Headline(head, body i18n.Phrase) report.Block {
	return report.Block{Role: report.AsVerdict, Head: head, Body: body}
}

// ConditionKey names the condition that a result brings, or is empty.
func ConditionKey[Out any](get func(*Out) string) report.Key[Out] {
	return report.TextKey("condition", get).InFrench("état")
}

// LiftedKey names the condition that a result ends, or is empty.
func LiftedKey[Out any](get func(*Out) string) report.Key[Out] {
	return report.TextKey("lifted", get).InFrench("état levé")
}

// NameIf returns the name, or nothing.
func NameIf(so bool, name string) string {
	if so {
		return name
	}
	return ""
}

// DivideUp divides a count, rounding up.
func DivideUp(n, by int) int { return (n + by - 1) / by }
