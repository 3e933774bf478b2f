package checks

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	// Outcomes are the words of each Outcome.
	Outcomes = []report.Word{
		CriticalFailure: {ID: "critical-failure", Name: i18n.Text{EN: "Critical failure", FR: "Échec critique"}, Tone: report.Dire},
		Failure:         {ID: "failure", Name: i18n.Text{EN: "Failure", FR: "Échec"}, Tone: report.Bad},
		Success:         {ID: "success", Name: i18n.Text{EN: "Success", FR: "Réussite"}, Tone: report.Good},
		CriticalSuccess: {ID: "critical-success", Name: i18n.Text{EN: "Critical success", FR: "Réussite critique"}, Tone: report.Great},
	}
	standings = []report.Word{
		Loss: {ID: "loss", Name: i18n.Text{EN: "Loss", FR: "Défaite"}, Tone: report.Bad},
		Tie:  {ID: "tie", Name: i18n.Text{EN: "Tie", FR: "Égalité"}},
		Win:  {ID: "win", Name: i18n.Text{EN: "Win", FR: "Victoire"}, Tone: report.Good},
	}
	criticalStandings = []report.Word{
		Loss: {Name: i18n.Text{EN: "Critical loss", FR: "Défaite critique"}, Tone: report.Dire},
		Win:  {Name: i18n.Text{EN: "Critical win", FR: "Victoire critique"}, Tone: report.Great},
	}

	luckOffer = i18n.Text{
		EN: "%d vs %d: %s. Spend a luck point, for a %s?",
		FR: "%d contre %d : %s. Dépenser un point de chance (%s) ?",
	}
	openOffer = i18n.Text{
		EN: "Total %d. Spend a luck point?",
		FR: "Total %d. Dépenser un point de chance ?",
	}
	diceOffer = i18n.Text{
		EN: "%d vs %d: %s. Spend a point, to add %s?",
		FR: "%d contre %d : %s. Dépenser un PC, pour ajouter %s ?",
	}
	fromLuck     = i18n.Text{EN: "luck", FR: "chance"}
	fromHelp     = i18n.Text{EN: "help", FR: "coopération"}
	taken        = i18n.Text{EN: "take %d", FR: "prendre %d"}
	takenAs      = i18n.Text{EN: "take %d (%d)", FR: "prendre %d (%d)"}
	naturalFace  = i18n.Text{EN: "natural %d", FR: "%d naturel"}
	theirNatural = i18n.Text{EN: "natural %d for the opponent", FR: "%d naturel de l'adversaire"}
	byMargin     = i18n.Text{EN: "margin %+d", FR: "marge de %+d"}
	luckBarred   = i18n.Text{EN: "luck cannot be spent", FR: "pas de point de chance possible"}
	helped       = i18n.Text{EN: "helper %d: %s, %+d", FR: "allié %d : %s, %+d"}
	inARow       = i18n.Text{EN: "%d in a row, after %s", FR: "%d de suite, après %s"}
	testCount    = i18n.Plural{One: i18n.Text{EN: "%d test", FR: "%d test"}, Other: i18n.Text{EN: "%d tests", FR: "%d tests"}}
	seriesRound  = i18n.Text{EN: "%d. %-4s  %s", FR: "%d. %-8s  %s"}
)

func standing(outcome Standing, critical bool) report.Word {
	if critical {
		return criticalStandings[outcome]
	}
	return standings[outcome]
}

func (r *Rules) offerLuck(side *Side, total, against int, plain, lucky report.Word) i18n.Phrase {
	if r.RollsLuck() {
		return diceOffer.With(total, against, plain.Name.Lower(), r.luckDice(side.LuckFaces).String())
	}
	return luckOffer.With(total, against, plain.Name.Lower(), lucky.Name.Lower())
}

// terms returns a side's terms with those that the roll brought.
func (r *Rules) terms(side *Side, t *Throw, help Help, luck dice.Sum) report.Terms {
	terms := append(slices.Concat(side.Terms, t.Boosts()), report.Term{Value: help.Bonus, Source: fromHelp})
	if luck.Dice > 0 {
		return append(terms, report.Term{Value: luck.Value, Source: i18n.Raw(luck.Shown)})
	}
	return terms.Plus(luck.Value, fromLuck)
}

// TellHelp words each helper's test.
func (r *Rules) TellHelp(help Help) []report.Block {
	var notes []report.Block
	for i, h := range help.Helpers {
		sum := report.Sum(i18n.Raw(r.Show(h.Throw)), report.Terms{{Value: h.Total - h.Natural}}, h.Total)
		notes = append(notes, report.Note(helped.With(i+1, sum, h.Bonus)))
	}
	return notes
}

func (r *Rules) decisive(t *Throw) bool {
	return r.read(t) != byTheTotal
}

// Sum shows a test's dice, terms and total.
func (r *Rules) Sum(in *Test, out *Result) i18n.Phrase {
	var face i18n.Phrase = shownThrow{r, out.Throw}
	if worth := r.worth(in.Take); worth != in.Take {
		face = takenAs.With(in.Take, worth)
	} else if in.Take != 0 {
		face = taken.With(in.Take)
	}
	terms := r.terms(&in.Side, &out.Throw, out.Help, out.luck)
	if in.Take != 0 && terms.In(i18n.EN) == "" {
		return face
	}
	return report.Sum(face, terms, out.Total)
}

// Resistance is Sum for the resister.
func (r *Rules) Resistance(in *Test, out *Result) i18n.Phrase {
	return report.Sum(shownThrow{r, out.Resisted}, r.terms(in.Resister, &out.Resisted, Help{}, out.vsLuck), out.Total-out.Margin)
}

// shownThrow words a throw only when it is read.
type shownThrow struct {
	*Rules
	Throw
}

func (s shownThrow) In(i18n.Lang) string { return s.Show(s.Throw) }

// Tell words a test against something, with why it is critical.
func (r *Rules) Tell(in *Test, out *Result, against i18n.Phrase) []report.Block {
	if in.Waived {
		return []report.Block{report.Verdict(in.word(out.Outcome), nil)}
	}
	return slices.Concat(
		[]report.Block{report.Verdict(in.word(out.Outcome), report.Versus.With(r.Sum(in, out), against))},
		report.NoteIf(out.reading != byTheTotal, naturalFace.With(out.Natural)),
		report.NoteIf(in.Duel && r.read(&out.Resisted) != byTheTotal, theirNatural.With(out.Resisted.Natural)),
		report.NoteIf(out.reading == sureFailure && in.Luck > Never, luckBarred),
		report.NoteIf(out.reading == byTheTotal && !in.Open && r.Wide(max(out.Margin, -out.Margin)), byMargin.With(out.Margin)),
		r.tellRedo(in.Redo, out.replaced), r.tellRedo(in.Foil, out.foiled), r.TellHelp(out.Help), out.reacted.Get().blocks(),
	)
}

// DuelSums shows both sides' dice, terms and totals.
func (r *Rules) DuelSums(in *Opposed, out *Duel) i18n.Phrase {
	return report.Versus.With(
		report.Sum(i18n.Raw(r.Show(out.Ours)), r.terms(&in.Ours, &out.Ours, out.Help, out.luck), out.Total),
		report.Sum(i18n.Raw(r.Show(out.Theirs)), r.terms(&in.Theirs, &out.Theirs, Help{}, out.vsLuck), out.VsTotal),
	)
}

// TellOpposed words an opposed test.
func (r *Rules) TellOpposed(in *OpposedInput, out *Duel) []report.Block {
	blocks := []report.Block{report.Verdict(standing(out.Outcome, out.Critical), r.DuelSums(&in.Opposed, out))}
	if r.decisive(&out.Ours) {
		blocks = append(blocks, report.Note(naturalFace.With(out.Ours.Natural)))
	}
	if r.decisive(&out.Theirs) {
		blocks = append(blocks, report.Note(theirNatural.With(out.Theirs.Natural)))
	}
	return slices.Concat(
		blocks, r.tellRedo(in.Redo, out.replaced), r.tellRedo(in.VsRedo, out.vsReplaced), r.TellHelp(out.Help),
		r.tellRedo(in.Foil, out.foiled), r.tellRedo(in.VsFoil, out.vsFoiled),
		out.reacted.Get().blocks(), out.vsReacted.Get().blocks(),
	)
}

func (r *Rules) tellSeries(in *OpposedInput, out *seriesResult) []report.Block {
	var how i18n.Phrase = inARow.With(in.Wins, testCount.Of(out.Rounds()))
	if last := lastDuel(out); last.Ours.Falters || last.Theirs.Falters {
		how = testCount.Of(out.Rounds())
	}
	blocks := []report.Block{report.Verdict(standings[seriesOutcome(out)], how)}
	for i, duel := range out.Log {
		blocks = append(blocks, report.Row(seriesRound.With(i+1, standings[duel.Outcome].Name.Lower(), r.DuelSums(&in.Opposed, &duel))))
	}
	return blocks
}
