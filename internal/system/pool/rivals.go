package pool

import (
	"cmp"
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	anotherRival = report.Word{ID: "other", Name: i18n.Text{EN: "another", FR: "un autre"}}
	stillTied    = report.Word{ID: "tie", Name: i18n.Text{EN: "Tie", FR: "Égalité"}}

	toBeat = i18n.Text{
		EN: "the best of the rivals had %d",
		FR: "le meilleur des rivaux a fait %d",
	}
	rollAgain = i18n.Text{
		EN: "tied on %d and on madness; run compete again",
		FR: "à égalité sur %d et en Folie ; relancez competition",
	}
)

// rival is someone's standing in a competition that a reroll reopens.
type rival struct {
	word             report.Word
	highest, madness int
}

// compareRivals goes by the die, then by madness (Cthulhu Dark, "Coopérer et être en compétition").
func compareRivals(a, b rival) int { return cmp.Or(a.highest-b.highest, a.madness-b.madness) }

func named(id, name string) report.Word { return report.Word{ID: id, Name: report.Literal(name).Name} }

func highestIn(heat []turn) int {
	return slices.MaxFunc(heat, func(a, b turn) int { return a.Highest - b.Highest }).Highest
}

// putOut returns the die that beat each member who was gone before the last heat, or 0.
func (g *group) putOut(heats [][]turn) []int {
	out := make([]int, len(g.Members))
	for _, turns := range heats {
		for _, turn := range turns {
			out[turn.Member] = highestIn(turns)
		}
	}
	for _, turn := range heats[len(heats)-1] {
		out[turn.Member] = 0
	}
	return out
}

// findRivals lists the others who were in the last heat.
func (r *Rules) findRivals(in *actInput) error {
	last := in.actor.Last
	if last.Others > 0 {
		word := anotherRival // an earlier release kept no name
		if last.Rival != "" {
			word = report.Literal(last.Rival)
		}
		in.rivals = append(in.rivals, rival{word, last.Others, last.RivalMadness})
	}
	for _, id := range last.With.All() {
		if !in.with.Party.Has(id) {
			continue
		}
		c, err := in.with.Party.Get(id)
		if err != nil {
			return err
		}
		other, err := r.reader.Read(c)
		if err != nil {
			return err
		}
		if other.Last.Out == 0 {
			in.rivals = append(in.rivals, rival{named(id, c.Name), other.Last.Highest, other.Madness()})
		}
	}
	if last.Out > 0 && in.rivals != nil {
		// Someone who went out early has the die of that heat to beat.
		leader := slices.MaxFunc(in.rivals, compareRivals)
		leader.highest = last.Out
		in.rivals = []rival{leader}
	}
	return nil
}

// field is whoever rerolls, then the rivals.
func (in *actInput) field(end acting) []rival {
	return append([]rival{{named(in.actor.ID, in.actor.Name), end.Own, end.Stood}}, in.rivals...)
}

// winner returns an index into the field, or its length for a tie.
func (in *actInput) winner(out *actResult) int {
	field := in.field(out.End)
	best := slices.MaxFunc(field, compareRivals)
	leads := func(r rival) bool { return compareRivals(r, best) == 0 }
	first := slices.IndexFunc(field, leads)
	if slices.ContainsFunc(field[first+1:], leads) {
		return len(field)
	}
	return first
}

func (in *actInput) winnerKeys() []report.Key[actResult] {
	if in.rivals == nil {
		return nil
	}
	var words []report.Word
	for _, r := range in.field(acting{}) {
		words = append(words, r.word)
	}
	return []report.Key[actResult]{report.WordKey("winner", append(words, stillTied), in.winner).InFrench("vainqueur")}
}

func (in *actInput) tellWinner(out *actResult) []report.Block {
	if in.rivals == nil {
		return nil
	}
	field, winner := in.field(out.End), in.winner(out)
	if winner == len(field) {
		tiedOn := slices.MaxFunc(field, compareRivals).highest
		return []report.Block{report.Headed(stillTied.Name, report.Plain, rollAgain.With(tiedOn))}
	}
	best := slices.MaxFunc(in.rivals, compareRivals).highest
	how := toBeat
	if best == out.End.Own {
		how = byMadness
	}
	return []report.Block{report.Headed(wins.With(field[winner].word.Name), report.Good, how.With(best))}
}
