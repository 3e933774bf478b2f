package contest

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	roundNumber = i18n.Text{EN: "round %d", FR: "tour %d"}
	roundOf     = i18n.Text{EN: "round %d of %d", FR: "tour %d sur %d"}
	roundTitle  = i18n.Text{EN: "Round %d", FR: "Tour %d"}
	timeIsUp    = i18n.Text{EN: "time is up", FR: "le temps est écoulé"}
	brokenOff   = i18n.Text{
		EN: "broken off; round %d is still to play",
		FR: "interruption ; le tour %d reste à jouer",
	}
)

// Verdict opens a contest's text. decided is false if only time could end it.
func (s *Progress) Verdict(word report.Word, rounds int, decided bool, how ...i18n.Phrase) report.Block {
	when := roundNumber.With(rounds)
	if s.Limit > 0 {
		when = roundOf.With(rounds, s.Limit)
	}
	expired := i18n.If(!decided && s.Expires(), timeIsUp)
	stopped := i18n.If(s.stopped, brokenOff.With(rounds+1))
	return report.Verdict(word, report.Semicolons([]i18n.Phrase{when}, expired, stopped, how))
}

// Round gives the ith round that this call played a title, if there are several.
func (s *Progress) Round(i, count int, blocks []report.Block) []report.Block {
	if count == 1 {
		return blocks
	}
	return append([]report.Block{{Role: report.AsTitle, Head: roundTitle.With(s.Played + i + 1)}}, blocks...)
}

// GoOn returns the line that says how to play the next round.
func GoOn(state string) report.Block {
	return report.Block{Role: report.AsState, Body: i18n.Join[i18n.Phrase](" ", i18n.Usage("--state"), i18n.Raw(state))}
}

// News lays a round's text out as plain lines, to be shown between prompts.
func News[L any](tell func(round L) []report.Block) func(number int, round L) []i18n.Phrase {
	const gap = "    "
	return func(number int, round L) []i18n.Phrase {
		lines := []i18n.Phrase{roundTitle.With(number)}
		for _, b := range tell(round) {
			indented := slices.Concat([]i18n.Phrase{i18n.Raw("")}, i18n.If(b.Head != nil, b.Head), i18n.If(b.Body != nil, b.Body))
			lines = append(lines, i18n.Join(gap, indented...))
		}
		return lines
	}
}
