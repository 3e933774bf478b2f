package fight

import (
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	inRounds = i18n.Plural{
		One:   i18n.Text{EN: "%d round", FR: "%d tour"},
		Other: i18n.Text{EN: "%d rounds", FR: "%d tours"},
	}
	downCounts = i18n.Text{
		EN: "%s; down: %d of %d, against %d of %d",
		FR: "%s ; hors de combat : %d sur %d, contre %d sur %d",
	}
	roundTitle = i18n.Text{EN: "Round %d", FR: "Tour %d"}
	endTitle   = i18n.Text{EN: "At the end", FR: "À la fin"}
	strikesAt  = i18n.Text{EN: "%s → %s, %s", FR: "%s → %s, %s"}
	hpChange   = i18n.Text{EN: "%d → %d HP", FR: "%d → %d PV"}
	hpLeft     = i18n.Text{EN: "%s %d HP", FR: "%s %d PV"}
	outAs      = i18n.Text{EN: "%s %s", FR: "%s %s"}
	unwinnable = i18n.Text{
		EN: "neither side can hurt the other",
		FR: "aucun camp ne peut blesser l'autre",
	}

	tacticsLine = i18n.Text{
		EN: "tactics: best mean damage, on %s; nobody flees or heals",
		FR: "tactique : meilleurs DM moyens, sur %s ; ni fuite ni soins",
	}
	whom = []i18n.Text{
		Weakest: {EN: "the weakest", FR: "le plus faible"},
		First:   {EN: "the first listed", FR: "le premier cité"},
		Random:  {EN: "anyone", FR: "n'importe qui"},
	}
	theirWhom = i18n.Text{EN: "%s (theirs on %s)", FR: "%s (en face, sur %s)"}
)

func (t *tactics) say() i18n.Phrase {
	var focus i18n.Phrase = whom[t.focus[0]]
	if t.focus[1] != t.focus[0] {
		focus = theirWhom.With(focus, whom[t.focus[1]])
	}
	return report.Semicolons([]i18n.Phrase{tacticsLine.With(focus)}, i18n.If(t.wishes != nil, i18n.Raw(strings.Join(t.wishes, " "))))
}

// change words what a step did to someone.
func change(before, after *body) []i18n.Phrase {
	return append(i18n.If(after.HP != before.HP, hpChange.With(before.HP, after.HP)), i18n.If(after.Out != nil, after.Out)...)
}

func (a *arena) tellEvent(e *event) []report.Block {
	name, own := a.fighters[e.who].name, change(e.before.by, e.after.by)
	if e.strike == nil {
		return report.RowIf(own != nil, report.Owned.With(name, i18n.Join(", ", own...)))
	}
	verdict := e.told[0]
	var remarks []i18n.Phrase
	for _, block := range e.told {
		remarks = append(remarks, i18n.If(block.Sequel, block.Head)...)
	}
	remarks = append(remarks, change(e.before.at, e.after.at)...)
	if own != nil {
		remarks = append(remarks, report.Owned.With(name, i18n.Join(", ", own...)))
	}
	move := &e.strike.by.kind.moves[e.strike.move]
	var who i18n.Phrase = strikesAt.With(name, a.fighters[e.target].name, move.Name)
	if move.Readies {
		who = i18n.Raw(name)
	}
	row := report.Headed(report.Owned.With(who, verdict.Head), verdict.Tone, nil)
	if remarks != nil {
		row.Body = i18n.Join(", ", remarks...)
	}
	return []report.Block{row}
}

func tell(in *input, out *result) []report.Block {
	a, all := in.arena, out.figures
	ours, theirs := a.size(0), a.size(1)
	counts := downCounts.With(inRounds.Of(all[ofRounds]), all[ofDown], ours, all[ofTheirDown], theirs)
	blocks := []report.Block{report.Verdict(outcomes[all[ofOutcome]], counts), report.Row(a.say())}
	stuck := all[ofDown] < ours && all[ofTheirDown] < theirs && all[ofRounds] < a.rounds
	blocks = append(blocks, report.RowIf(stuck, unwinnable)...)
	round := 0
	for i := range out.log {
		rows := a.tellEvent(&out.log[i])
		if rows != nil && out.log[i].round > round {
			round = out.log[i].round
			blocks = append(blocks, report.Block{Role: report.AsTitle, Head: roundTitle.With(round)})
		}
		blocks = append(blocks, rows...)
	}
	blocks = append(blocks, report.Block{Role: report.AsTitle, Head: endTitle})
	for _, side := range a.sides {
		var standing []i18n.Phrase
		for i := side[0]; i < side[1]; i++ {
			if b := out.bodies[i]; b.Out != nil {
				standing = append(standing, outAs.With(a.fighters[i].name, b.Out))
			} else {
				standing = append(standing, hpLeft.With(a.fighters[i].name, b.HP))
			}
		}
		blocks = append(blocks, report.Row(i18n.Join(", ", standing...)))
	}
	return blocks
}
