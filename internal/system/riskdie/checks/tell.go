package checks

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/risk"
)

var (
	harm = []i18n.Text{
		risk.Disaster: {
			EN: "things get worse for everyone around",
			FR: "la situation s'aggrave pour tout le monde",
		},
		risk.Mistake: {EN: "someone nearby is hindered", FR: "un proche en pâtit"},
		risk.Fumble:  {EN: "the character is hindered", FR: "le personnage en pâtit"},
	}

	opportunityBoon = i18n.Text{
		EN: "+%d PO, or +%d on the next action",
		FR: "+%d PO, ou +%d à la prochaine action",
	}
	stakesBlunder = i18n.Text{
		EN: "-%d PO, or -%d on the next action",
		FR: "-%d PO, ou -%d à la prochaine action",
	}
	boonOf     = i18n.Text{EN: "top face: %s", FR: "face maximale : %s"}
	vsBoonOf   = i18n.Text{EN: "defender's top face: %s", FR: "face maximale du défenseur : %s"}
	vsMishapOf = i18n.Text{EN: "defender's %s", FR: "%s du défenseur"}
	vsSpared   = i18n.Text{
		EN: "defender's %s made good by the total",
		FR: "%s du défenseur rattrapée par le total",
	}
	softenedFrom  = i18n.Text{EN: "%s softened by the total", FR: "%s atténuée par le total"}
	throughFlaw   = i18n.Text{EN: "flaw", FR: "défaut"}
	stakesLost    = i18n.Text{EN: "the stakes are lost", FR: "l'enjeu est perdu"}
	pointsMove    = i18n.Text{EN: "advantage %d → %d", FR: "avantage %d → %d"}
	pointsSafe    = i18n.Text{EN: "no advantage point lost", FR: "aucun point d'avantage perdu"}
	pointsUnknown = i18n.Text{
		EN: "costs an advantage point, if any is held",
		FR: "coûte un point d'avantage, s'il y en a",
	}
	multiplied = i18n.Text{EN: "%s ×%d", FR: "%s ×%d"}
)

func (t *Throw) earned() []risk.Boon {
	return slices.DeleteFunc(slices.Clone(t.Boons[:]), func(b risk.Boon) bool { return b == risk.NoBoon })
}

func (r *Rules) tellBoons(t *Throw, whose i18n.Text) []report.Block {
	var notes []report.Block
	for _, boon := range t.earned() {
		var what i18n.Phrase = risk.Boons[boon].Name
		if boon == risk.OpportunityBoon {
			what = opportunityBoon.With(r.Opportunity.Points, r.Opportunity.NextAction)
		}
		notes = append(notes, report.Note(whose.With(what)))
	}
	return notes
}

// Show returns the arithmetic of the side's roll.
func (s *Side) Show(t *Throw) i18n.Phrase {
	if t.Dice[0] == risk.NoDie {
		return report.Worked(s.Terms[0].Value, s.Terms[1:])
	}
	shown := dice.Show(int(t.Dice[0]), t.Faces[0])
	if t.Dice[1] != risk.NoDie {
		shown += " + " + dice.Show(int(t.Dice[1]), t.Faces[1])
	}
	return report.Sum(i18n.Raw(shown), s.Terms, t.Total)
}

// Verdict returns the outcome with its multiplier, and body beside it.
func (r *Result) Verdict(body i18n.Phrase) report.Block {
	verdict := report.Verdict(risk.Outcomes[r.Outcome], body)
	if r.Multiplier > 1 {
		verdict.Head = multiplied.With(verdict.Head, r.Multiplier)
	}
	return verdict
}

// Tell words a test.
func (r *Rules) Tell(in *Input, out *Result, against i18n.Phrase) []report.Block {
	if in.Hindrance != nil {
		against = report.Sum(against, in.Hindrance, out.Difficulty)
	}
	held := in.Who.Advantage
	blocks := []report.Block{out.Verdict(report.Versus.With(in.Show(&out.Throw), against))}
	note := func(when bool, what i18n.Phrase) {
		if when {
			blocks = append(blocks, report.Note(what))
		}
	}
	blunder := out.Outcome == risk.Outcome(risk.Blunder)
	softened := out.Mishap != risk.NoMishap && risk.Outcome(out.Mishap) != out.Outcome
	note(softened, softenedFrom.With(risk.Mishaps.Get()[out.Mishap].Name.Lower()))
	note(in.Flaw && out.Outcome < risk.Failure, throughFlaw)
	if out.Outcome < risk.Outcome(risk.Blunder) {
		note(true, harm[out.Outcome])
	}
	note(in.Stakes && out.Outcome < risk.Success, stakesLost)
	note(in.Stakes && blunder, stakesBlunder.With(r.Opportunity.Points, r.Opportunity.NextAction))
	note(out.Advantage != held, pointsMove.With(held, out.Advantage))
	if blunder && !in.Stakes && out.Advantage == in.Advantage {
		unknown := held == 0 && !in.Lucky && in.Destiny == 0 && r.Advantage.BlunderLoss > 0
		note(unknown, pointsUnknown)
		note(!unknown, pointsSafe)
	}
	return append(blocks, r.tellBoons(&out.Throw, boonOf)...)
}

// TellDefence remarks on a defender's mishap and boons.
func (r *Rules) TellDefence(d *Defence) []report.Block {
	return slices.Concat(
		report.NoteIf(d.Suffered != risk.NoMishap, vsMishapOf.With(risk.Mishaps.Get()[d.Suffered].Name.Lower())),
		report.NoteIf(d.Suffered == risk.NoMishap && d.Mishap != risk.NoMishap, vsSpared.With(risk.Mishaps.Get()[d.Mishap].Name.Lower())),
		r.tellBoons(&d.Throw, vsBoonOf),
	)
}

// TellClash words an opposition.
func (r *Rules) TellClash(in *Input, defender *Defender, out *Clash) []report.Block {
	return append(r.Tell(in, &out.Result, defender.Show(&out.Defence.Throw)), r.TellDefence(&out.Defence)...)
}
