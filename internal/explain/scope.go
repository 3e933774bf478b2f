package explain

import (
	"slices"
	"strings"

	"alea/internal/i18n"
)

var (
	attacks = Say("attacks", "attaques")
	rolls   = Say("rolls", "jets")

	// InState frames the name of a state that the bearer is in.
	InState = Say("in the state %s", "dans l'état %s")

	saves      = Say("tests against %s", "tests contre les %s")
	except     = Say("except %s", "sauf %s")
	otherRolls = Say("for %s", "pour les %s")
	withFlag   = Say("with %s", "avec %s")
	asWritten  = Say("marked %s", "avec la mention %s")

	asWellAs = Say(", and ", ", et ")
	orElse   = Say(", or ", ", ou ")
	bare     = Say("%s", "%s")
	definite = Say("%s", "les %s")
)

// slot is some tags of which a roll needs one, or, if they are negated, none.
type slot struct {
	names   []string
	negated bool
}

// cover is one kind of roll: all of its slots hold.
type cover []slot

func (w *Writer) tag(name string) Tag {
	if tag, known := w.Tag(name); known {
		return tag
	}
	if strings.HasPrefix(name, "--") {
		return Tag{Setting, i18n.Raw(name), withFlag}
	}
	*w.unworded = append(*w.unworded, name)
	return Tag{Setting, i18n.Raw(name), asWritten}
}

// covers reads a list such as "on", and joins the items that differ in a single tag.
func (w *Writer) covers(items []string) (all []cover) {
	for _, item := range items {
		var c cover
		for word := range strings.SplitSeq(item, "+") {
			name, negated := strings.CutPrefix(i18n.Fold(word), "not-")
			c = append(c, slot{[]string{name}, negated})
		}
		slices.SortStableFunc(c, func(a, b slot) int { return int(w.role(a) - w.role(b)) })
		all = append(all, c)
	}
	for joined := true; joined; {
		all, joined = w.joinTwo(all)
	}
	return all
}

func (w *Writer) role(s slot) Role { return w.tag(s.names[0]).Role }

// joinTwo makes one cover of the first two that differ in a single tag, and reports whether it found any.
func (w *Writer) joinTwo(all []cover) ([]cover, bool) {
	for j, b := range all {
		for _, a := range all[:j] {
			at := soleDifference(a, b)
			if at >= 0 && !a[at].negated && !b[at].negated && w.role(a[at]) == w.role(b[at]) {
				a[at].names = slices.Concat(a[at].names, b[at].names)
				return slices.Delete(all, j, j+1), true
			}
		}
	}
	return all, false
}

// soleDifference returns the one slot in which two covers differ, or -1.
func soleDifference(a, b cover) int {
	if len(a) != len(b) {
		return -1
	}
	at := -1
	for i := range a {
		switch {
		case a[i].negated == b[i].negated && slices.Equal(a[i].names, b[i].names):
		case at >= 0:
			return -1
		default:
			at = i
		}
	}
	return at
}

// anyOf words tags as alternatives. Neighbours that have the same frame share it.
func (w *Writer) anyOf(names []string) i18n.Phrase {
	var groups, framed []i18n.Phrase
	for i, name := range names {
		tag := w.tag(name)
		framed = append(framed, tag.Text)
		if tag.Frame.EN == "" {
			groups, framed = append(groups, tag.Text), nil
		} else if i == len(names)-1 || w.tag(names[i+1]).Frame != tag.Frame {
			groups, framed = append(groups, tag.Frame.With(Or(framed...))), nil
		}
	}
	return Or(groups...)
}

// view is the side from which rolls are named, which gives a noun to those that have none.
type view int

const (
	ownRolls view = iota
	ownBlows
	theirRolls
	theirAttacks
	theirBlows
)

func (w *Writer) noun(c cover, v view) i18n.Phrase {
	has := func(role Role) bool {
		return slices.ContainsFunc(c, func(s slot) bool { return !s.negated && w.role(s) == role })
	}
	switch {
	case has(Skill):
		return w.Tests
	case has(Arm), v == ownBlows, v == theirAttacks:
		return attacks
	case v == theirBlows, v == theirRolls && has(Harm):
		return w.Damage
	case has(Harm):
		return saves.With(w.Damage)
	}
	return rolls
}

// qualifiers words a cover's slots, but for its noun, which it returns apart.
func (w *Writer) qualifiers(c cover) (noun i18n.Phrase, said, unless []i18n.Phrase) {
	var excluded []string
	for _, s := range c {
		isNoun := w.role(s) == Noun
		switch {
		case s.negated && isNoun:
			unless = append(unless, otherRolls.With(w.anyOf(s.names)))
		case s.negated:
			excluded = append(excluded, s.names...)
		case isNoun && noun == nil:
			noun = And(Each(s.names, func(name string) i18n.Phrase { return w.tag(name).Text })...)
		case isNoun:
			said = append(said, otherRolls.With(w.anyOf(s.names)))
		default:
			said = append(said, w.anyOf(s.names))
		}
	}
	if excluded != nil {
		unless = append(unless, w.anyOf(excluded))
	}
	if unless != nil {
		unless = []i18n.Phrase{except.With(Or(unless...))}
	}
	return noun, said, unless
}

// scope names the rolls of a list such as "on", each with article before it.
func (w *Writer) scope(items []string, v view, article i18n.Text) i18n.Phrase {
	return series(asWellAs, asWellAs, Each(w.covers(items), func(c cover) i18n.Phrase {
		noun, said, unless := w.qualifiers(c)
		if noun == nil {
			noun = w.noun(c, v)
		}
		return article.With(Remarked(strung(append([]i18n.Phrase{noun}, said...)), unless...))
	}))
}

// strung puts qualifiers one after another, with a comma between two that begin alike.
func strung(all []i18n.Phrase) i18n.Phrase {
	return worded(func(lang i18n.Lang) string {
		var text strings.Builder
		var before string
		for i, phrase := range all {
			said := phrase.In(lang)
			first, _, _ := strings.Cut(said, " ")
			if i > 0 && first == before {
				text.WriteString(",")
			}
			text.WriteString(" " + said)
			before = first
		}
		return strings.TrimSpace(text.String())
	})
}

// circumstances words a list such as "seen", which needs no noun.
func (w *Writer) circumstances(items []string) i18n.Phrase {
	return series(orElse, orElse, Each(w.covers(items), func(c cover) i18n.Phrase {
		noun, said, unless := w.qualifiers(c)
		if noun != nil {
			said = append([]i18n.Phrase{otherRolls.With(noun)}, said...)
		}
		if noun == nil && said != nil && w.role(c[0]) == Harm && !c[0].negated {
			said = append([]i18n.Phrase{against.With(definite.With(w.Damage))}, said...)
		}
		if said == nil {
			return unless[0]
		}
		return Remarked(strung(said), unless...)
	}))
}

// Reminder words a part of an ability that has no figure, with the rolls that name it.
func (w *Writer) Reminder(on []string, used bool, text i18n.Text) i18n.Phrase {
	var heads list
	heads.add(on != nil, w.scope(on, ownRolls, bare))
	heads.add(used, onRequest.With(i18n.Usage("--use"), w.id))
	return under(heads, list{text})
}
