package generic

import (
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/steps"
)

var (
	amountOf = i18n.Text{EN: "amount: %s", FR: "quantité : %s"}
	timesOf  = i18n.Text{EN: "times: %s", FR: "fois : %s"}
	rerolled = i18n.Text{
		EN: "%s; rolled again after %s",
		FR: "%s ; relancé après %s",
	}
	holds = i18n.Text{EN: "yes (%s)", FR: "oui (%s)"}
	fails = i18n.Text{EN: "no (%s)", FR: "non (%s)"}
	again = i18n.Plural{
		One:   i18n.Text{EN: "%d more roll", FR: "%d tirage de plus"},
		Other: i18n.Text{EN: "%d more rolls", FR: "%d tirages de plus"},
	}
)

// Tell words the result. Its first block is the verdict.
func (out *Result) Tell() (blocks []report.Block) {
	for _, tell := range out.to(toEnd).told {
		blocks = append(blocks, tell()...)
	}
	return blocks
}

// Word is the first that the rows gave, or nil if the roll has no rows.
func (out *Result) Word() *report.Word {
	if first := out.to(toEnd).visits[0]; first.row != nil {
		return new(first.heading())
	}
	return nil
}

// headline is the name that stands for a roll with no rows and no expr, or nil.
func (b *bound) headline() (last *name) {
	for i := range b.names {
		if n := &b.names[i]; n.main || n.key == "total" {
			return n
		} else if n.expr != nil {
			last = n
		}
	}
	return last
}

func (v *visit) heading() report.Word {
	word := v.word()
	switch {
	case v.row == nil && v.doc.Get("expr") != nil:
		return report.Literal(strconv.Itoa(v.total.Value))
	case v.row == nil && v.headline() != nil:
		return report.Literal(strconv.Itoa(v.frame.Get(v.headline().slot)))
	case v.row == nil:
		word.Name = v.title
	case word.ID != "" || v.row.heading:
	case v.row.next != nil:
		word.Name = v.row.next.why.Name
	default:
		word.Name = again.Of(v.row.again).Text()
	}
	return word
}

// working says how the row was found.
func (v *visit) working() i18n.Phrase {
	var parts []i18n.Phrase
	switch {
	case v.doc.Get("expr") == nil:
	case v.row == nil:
		parts = append(parts, i18n.Raw(v.total.Shown))
	default:
		parts = append(parts, i18n.Raw(worked(v.bound.total, v.total)))
	}
	if v.reason.Shown != "" && !v.row.heading {
		parts = append(parts, i18n.Raw(v.reason.Shown))
	}
	if parts == nil {
		return nil
	}
	if len(v.refused) == 0 {
		return report.Semicolons(parts)
	}
	const mostShown = 20
	totals := make([]string, min(len(v.refused), mostShown))
	for i := range totals {
		totals[i] = strconv.Itoa(v.refused[i].Value)
	}
	if len(v.refused) > mostShown {
		totals = append(totals, "…")
	}
	return rerolled.With(report.Semicolons(parts), strings.Join(totals, ", "))
}

func (v *visit) tell(first bool) []report.Block {
	word, working := v.heading(), v.working()
	blocks := []report.Block{report.Verdict(word, working)}
	if !first {
		var source i18n.Phrase = v.why.Name
		if working != nil {
			source = report.Owned.With(source, working)
		}
		blocks[0] = report.Headed(word.Name, word.Tone, source)
	}
	for i, worked := range v.frame.Rolled {
		blocks = append(blocks, v.names[i].tell(v.scope, worked)...)
	}
	for _, inline := range v.inline {
		blocks = append(blocks, report.RowIf(inline.Dice > 0, amountOf.With(steps.Working(inline)))...)
	}
	if v.row == nil {
		return blocks
	}
	r := &v.results[v.row.origin]
	if r.amount != nil {
		blocks = append(blocks, report.Row(amountOf.With(worked(r.amount, v.amount))))
	}
	return append(blocks, report.RowIf(v.times.Dice > 0, timesOf.With(steps.Working(v.times)))...)
}

// tell says how a name of let was worked out. A pool with no dice is not worth a line.
func (n *name) tell(scope *notation.Scope, sum dice.Sum) []report.Block {
	var working i18n.Phrase
	switch {
	case n.quiet, scope.IsPool(n.slot) && sum.Dice == 0 && sum.Value == 0:
		return nil
	case !n.expr.IsCondition():
		working = i18n.Raw(steps.Working(sum))
	case sum.Value != 0:
		working = holds.With(sum.Shown)
	default:
		working = fails.With(sum.Shown)
	}
	return []report.Block{report.Row(report.Owned.With(n.title, working))}
}
