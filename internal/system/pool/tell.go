package pool

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	outcomes = []report.Word{
		Failure: {ID: "failure", Name: i18n.Text{EN: "Failure", FR: "Échec"}, Tone: report.Bad},
		Success: {ID: "success", Name: i18n.Text{EN: "Success", FR: "Réussite"}, Tone: report.Good},
	}
	strains = []report.Word{
		Lost:   {ID: "lost", Name: i18n.Text{EN: "Lost", FR: "Sombre à jamais"}, Tone: report.Dire},
		Shaken: {ID: "shaken", Name: i18n.Text{EN: "Shaken", FR: "Vacille"}, Tone: report.Bad},
		Steady: {ID: "steady", Name: i18n.Text{EN: "Steady", FR: "Tient bon"}, Tone: report.Good},
	}
	// Where the aim is to lower madness, to stay steady is to fail.
	suppressions = []report.Word{
		{ID: "steady", Name: i18n.Text{EN: "Steady", FR: "Sans effet"}, Tone: report.Bad},
		{ID: "eased", Name: i18n.Text{EN: "Eased", FR: "S'apaise"}, Tone: report.Good},
	}

	grades = []i18n.Text{
		{EN: "only just, and it shows", FR: "de justesse, et cela se voit"},
		{EN: "clumsily, with loose ends", FR: "maladroitement, non sans dégâts"},
		{EN: "well enough, and no more", FR: "passablement, sans plus"},
		{EN: "competently, with a small flaw", FR: "proprement, à un détail près"},
		{EN: "very well, with something to spare", FR: "très bien, avec un petit plus"},
		{EN: "better than anyone could hope", FR: "au-delà de toute espérance"},
	}
	findings = []i18n.Text{
		{EN: "just enough to move on", FR: "juste de quoi avancer"},
		{EN: "the lead, and a scrap more", FR: "la piste, et une bribe en plus"},
		{EN: "a fair part of the picture", FR: "une bonne partie du tableau"},
		{
			EN: "the whole picture, as a professional would see it",
			FR: "le tableau complet, en professionnel",
		},
		{
			EN: "the whole picture, and a detail that others would miss",
			FR: "le tableau complet, et un détail qui échapperait à d'autres",
		},
		{
			EN: "everything, and more than is safe to know",
			FR: "tout, et plus qu'il ne faudrait savoir",
		},
	}

	graded   = i18n.Text{EN: "%s, grade %d", FR: "%s de niveau %d"}
	glimpsed = i18n.Text{
		EN: "what is learnt may call for a madness roll",
		FR: "la découverte peut valoir un jet de Folie",
	}
	namedFace    = i18n.Text{EN: "%s[%d]", FR: "%s[%d]"}
	madnessStays = i18n.Text{EN: "%s, madness stays at %d", FR: "%s, la Folie reste à %d"}
	madnessMoves = i18n.Text{EN: "%s, madness %d → %d", FR: "%s, Folie %d → %d"}
	madnessRoll  = i18n.Text{EN: "madness roll %s", FR: "jet de Folie %s"}
	lostForGood  = i18n.Text{
		EN: "madness roll %s: lost for good",
		FR: "jet de Folie %s : sombre à jamais",
	}
	theOthers    = i18n.Text{EN: "others", FR: "autres"}
	earlier      = i18n.Text{EN: "roll %d: %s", FR: "jet %d : %s"}
	rerolled     = i18n.Text{EN: "%s, reroll %d", FR: "%s, relance %d"}
	highestOfAll = i18n.Text{EN: "highest die %d", FR: "meilleur dé %d"}
	wins         = i18n.Text{EN: "%s wins", FR: "%s l'emporte"}
	byMadness    = i18n.Text{
		EN: "tied on %d, with the higher madness",
		FR: "à égalité sur %d, avec la Folie la plus haute",
	}
	rerollOffer = i18n.Text{
		EN: "%s; madness %d. Reroll, with the madness die?",
		FR: "%s ; Folie %d. Relancer, avec le dé de Folie ?",
	}
)

func verdictOf(highest, failure int) report.Word {
	word := outcomes[against(highest, failure)]
	if word.Success() {
		word.Name = graded.With(word.Name, highest).Text()
	}
	return word
}

func sayPool(who *investigator, t *throw) i18n.Phrase {
	var faces []i18n.Phrase
	for i, face := range t.Faces {
		if face > 0 {
			faces = append(faces, namedFace.With(who.why.pool[i].Name, face))
		}
	}
	return i18n.Join(" ", faces...)
}

func (r *Rules) sayMadness(m MadnessRoll) i18n.Phrase {
	if m.After == m.Before {
		return madnessStays.With(dice.Show(r.Pool.Die, m.Face), m.After)
	}
	return madnessMoves.With(dice.Show(r.Pool.Die, m.Face), m.Before, m.After)
}

func (r *Rules) sayForced(m MadnessRoll) i18n.Phrase {
	if m.Outcome == Lost {
		return lostForGood.With(r.sayMadness(m))
	}
	return madnessRoll.With(r.sayMadness(m))
}

func (r *Rules) sayThrow(who *investigator, t *throw) i18n.Phrase {
	if t.Forces {
		return i18n.Join(", ", sayPool(who, t), r.sayForced(t.Madness))
	}
	return sayPool(who, t)
}

// tellGrade gives the verdict on a highest die, and what that grade means.
func (r *Rules) tellGrade(e enquiry, highest, failure int, shown i18n.Phrase) []report.Block {
	if failure > 0 {
		shown = report.Versus.With(shown, namedFace.With(forFailure.Name, failure))
	}
	blocks := []report.Block{report.Verdict(verdictOf(highest, failure), shown)}
	if against(highest, failure) == Failure {
		return blocks
	}
	investigates := e.investigation || e.clue
	meanings := grades
	if investigates {
		meanings = findings
	}
	// A house die of another size spreads over the same meanings.
	blocks = append(blocks, report.Note(meanings[(highest-1)*(len(meanings)-1)/(r.Pool.Die-1)]))
	if investigates && highest >= r.Pool.Glimpse {
		blocks = append(blocks, report.Note(glimpsed))
	}
	return blocks
}

func (r *Rules) tellAct(in *actInput, out *actResult) []report.Block {
	last := &out.Log[len(out.Log)-1]
	shown := append([]i18n.Phrase{sayPool(&in.investigator, last)}, i18n.If(in.Others > 0, namedFace.With(theOthers, in.Others))...)
	blocks := r.tellGrade(in.enquiry, out.End.Highest, out.End.Failure, i18n.Join(" ", shown...))
	if last.Forces {
		blocks = slices.Insert(blocks, 1, report.Note(r.sayForced(last.Madness)))
	}
	for i, t := range out.Log[:len(out.Log)-1] {
		blocks = append(blocks, report.Row(earlier.With(i+1, r.sayThrow(&in.investigator, &t))))
	}
	return blocks
}

func (r *Rules) tellTurns(g *group, turns []turn, reroll int) []report.Block {
	rows := make([]report.Block, len(turns))
	for i, turn := range turns {
		who := &g.Members[turn.Member]
		var name i18n.Phrase = i18n.Raw(who.title())
		if reroll > 0 {
			name = rerolled.With(who.title(), reroll)
		}
		rows[i] = report.Row(report.Owned.With(name, r.sayThrow(who, &turn.throw)))
	}
	return rows
}

func (r *Rules) tellCooperation(in *groupInput, out *cooperation) []report.Block {
	blocks := r.tellGrade(in.enquiry, out.Highest, out.Failure, highestOfAll.With(out.Highest))
	return append(blocks, r.tellTurns(&in.group, out.Turns, 0)...)
}

func (r *Rules) tellCompetition(in *groupInput, out *competition) []report.Block {
	winner, last := out.End.winner(), out.Log[len(out.Log)-1]
	highest := highestIn(last)
	how := highestOfAll
	if slices.ContainsFunc(last, func(t turn) bool { return t.Member != winner && t.Highest == highest }) {
		how = byMadness
	}
	head := wins.With(in.Members[winner].title())
	blocks := []report.Block{{Role: report.AsVerdict, Tone: report.Good, Head: head, Body: how.With(highest)}}
	for reroll, turns := range out.Log {
		blocks = append(blocks, r.tellTurns(&in.group, turns, reroll)...)
	}
	return blocks
}
