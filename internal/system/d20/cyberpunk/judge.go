package cyberpunk

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var (
	noRankLeft = i18n.Text{
		EN: "no rank is left to bring %s at grade %d, so it counts as wild; take a rank, or write wild: true (p. 265)",
		FR: "il ne reste aucun rang pour apporter %s au grade %d, qui compte donc comme sauvage ; " +
			"prenez un rang, ou écrivez sauvage: oui (p. 265)",
	}
	topGrades = i18n.Text{
		EN: "implants at a grade that is not for sale: %d, where the abilities give %d (p. 278)",
		FR: "implants à un grade qui ne s'achète pas : %d, alors que les capacités en donnent %d (p. 278)",
	}
	tooAltered = i18n.Text{
		EN: "gene therapy is at rank %d, and a cyberlose threshold of %d allows rank %d (p. 279)",
		FR: "la thérapie génique est au rang %d, et un seuil de cyberlose de %d permet le rang %d (p. 279)",
	}
)

// breaches names the limits that the implants pass.
func (f *fitting) breaches(o *character.Origin) (broken []i18n.Phrase) {
	for _, p := range f.excess {
		broken = append(broken, noRankLeft.With(p.of.Name, p.grade))
	}
	top := len(slices.DeleteFunc(slices.Clone(f.worn), func(w *worn) bool { return w.Value.Grades[w.Grade].Value > 0 }))
	allowed := marked(o, raisesGrade)
	return append(broken, i18n.If(top > allowed, topGrades.With(top, allowed))...)
}

// judge holds gene therapy to what the implants leave room for (COC p. 279).
func (r *Rules) judge(s *character.Sheet) []i18n.Phrase {
	if !r.treads(s, therapyPath) {
		return nil
	}
	a, err := r.draft(s)
	if err != nil {
		return []i18n.Phrase{i18n.Cause(err)}
	}
	var in augmented
	in.read(&a)
	threshold, rank := r.threshold(&in), a.Rank(therapyPath)
	most := len(slices.DeleteFunc(slices.Clone(r.Cyberlose.Therapy), func(highest int) bool { return threshold > highest }))
	return i18n.If(rank > most, tooAltered.With(rank, threshold, most))
}

// treads reports whether a sheet names any of some paths, even at rank 0.
func (r *Rules) treads(s *character.Sheet, paths ...character.PathID) bool {
	for name := range s.Paths {
		if path, err := character.Paths.Outline(r.pack, name); err == nil && slices.Contains(paths, character.PathID(path.ID)) {
			return true
		}
	}
	return false
}

func (r *Rules) draft(s *character.Sheet) (character.Actor, error) {
	characters, err := action.Load[character.Rules](r.pack)
	if err != nil {
		return character.Actor{}, err
	}
	profile, err := characters.Draft(s)
	return character.Actor{Profile: profile}, err
}
