package sheet

import (
	"regexp"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Revision is a sheet of type T with some values changed, for its player to save.
type Revision[T any] struct {
	Doc *yamldoc.Node

	english, french []yamldoc.Amendment
}

// Name returns how the sheet spells an id under one of its keys, which is the id if it lacks it.
func (r *Revision[T]) Name(key, id string, means func(written string) bool) string {
	_, under := Written[T](r.Doc, key)
	names := under.Keys()
	if at := slices.IndexFunc(names, means); at >= 0 {
		return names[at]
	}
	return id
}

// Set puts a value at a key, or at some names under it. What the sheet has keeps its spelling.
func (r *Revision[T]) Set(value report.Value, key string, names ...string) {
	spelling, written := Written[T](r.Doc, key)
	english := append([]string{spelling}, names...)
	french, shape := slices.Clone(english), yamldoc.ShapeOf[T]()
	for i, name := range append([]string{key}, names...) {
		var translated string
		translated, shape = shape.Key(name)
		if i > 0 {
			written = written.Get(name)
		}
		if written == nil {
			french[i] = translated
		}
	}
	r.english = append(r.english, yamldoc.Amendment{Path: english, Value: report.Inline(value)})
	r.french = append(r.french, yamldoc.Amendment{Path: french, Value: report.Inline(report.InFrench(value, shape))})
}

// Text returns the whole sheet, without the comments that alea once wrote from some formats.
func (r *Revision[T]) Text(outdated ...i18n.Text) (text i18n.Text, err error) {
	stale := func(comment string) bool {
		isFrom := func(format i18n.Text) bool { return follows(comment, format.EN) || follows(comment, format.FR) }
		return slices.ContainsFunc(outdated, isFrom)
	}
	if text.EN, err = r.Doc.Rewrite(r.english, stale); err != nil {
		return text, err
	}
	text.FR, err = r.Doc.Rewrite(r.french, stale)
	return text, err
}

// follows reports whether a comment is a format with its verbs filled in.
func follows(comment, format string) bool {
	pattern := strings.NewReplacer("%d", `-?\d+`, `%\+d`, `[+-]\d+`, "%s", ".+").Replace(regexp.QuoteMeta(format))
	matched, _ := regexp.MatchString("^# "+pattern+"$", strings.TrimSpace(comment)) // the pattern is quoted
	return matched
}
