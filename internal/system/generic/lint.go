package generic

import (
	"errors"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/yamldoc"
)

var (
	neverUp = i18n.Text{
		EN: "%s never rolls %s on %s; change the row or the dice",
		FR: "%s ne donne jamais %s avec %s ; modifiez la ligne ou les dés",
	}
	neverTaken = i18n.Text{
		EN: "%s never comes to this row, as its when cannot hold or those above take all its rolls; change or move it",
		FR: "%s n'arrive jamais à cette ligne : son when est impossible, " +
			"ou les précédentes prennent tous ses jets ; modifiez-la ou déplacez-la",
	}
	cutShort = i18n.Text{
		EN: "the text stops at %q, as YAML takes %q for a comment; put quotes around all that is text",
		FR: "le texte s'arrête à « %s », car YAML prend « %s » pour un commentaire ; mettez tout le texte entre guillemets droits",
	}
)

// numberSign matches a comment that reads as the rest of a sentence: #3, # 3 or #tag.
var numberSign = lazy.Regexp(`^#([^\s#]| \d+$)`)

// Lint returns the faults that Actions finds, and those that do not stop a pack from
// loading. Warnings are what may well be meant.
func Lint(h Host) (warnings []yamldoc.Error, faults error) {
	l := load(h, h.Rolls(), true)
	texts := slices.Concat(l.texts, []*yamldoc.Node{h.Merged().Get("names")})
	for i := 0; i < len(texts); i++ {
		text := texts[i]
		for _, e := range text.All() {
			texts = append(texts, e.Value)
		}
		if text == nil || text.Comment == "" {
			continue
		}
		cut := text.Fault(cutShort.With(text.Text, text.Comment))
		if numberSign.Get().MatchString(text.Comment) {
			l.faults = append(l.faults, cut)
		} else if strings.Contains(text.Text, " ") {
			warnings = append(warnings, yamldoc.Faults(cut)...)
		}
	}
	return warnings, errors.Join(slices.Concat(l.faults, l.idle)...)
}

// noteIdle finds the rows that cannot come up. A parameter can take a total anywhere.
func (l *loader) noteIdle(b *bound, rolled *listing) {
	for _, r := range b.rows {
		switch {
		case b.varies:
		case !b.ranged && rolled.sure && !rolled.meets(span{r.origin, r.origin}) && !rolled.cut:
			l.idle = append(l.idle, r.Fault(neverTaken.With(b.id)))
		case b.ranged && rolled.rulesOut(r.span):
			l.idle = append(l.idle, l.blame(b.table, r.Place).Fault(neverUp.With(b.id, r.key(), b.expr)))
		}
	}
}

// wording returns where a row's word is written, or nil.
func wording(row *yamldoc.Node) *yamldoc.Node {
	if row.Kind == yamldoc.Scalar {
		return row
	}
	return row.Get("outcome")
}
