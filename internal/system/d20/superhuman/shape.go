package superhuman

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// form is a werewolf's shape.
type form int

const (
	human form = iota
	wolf
	hybrid
	either // a wolf or a hybrid, where the request does not say which
)

// The states that the rules of werewolves read and record, by the pack's ids.
const (
	feralRage = "en-rage-ferale"
	daytime   = "de-jour"
	fullMoon  = "pleine-lune"
)

var (
	formStates = [...]string{wolf: "loup", hybrid: "hybride", either: "transforme"}

	forms = []args.Choice[form]{
		{Name: i18n.Text{EN: "wolf", FR: "loup"}, Value: wolf},
		{Name: i18n.Text{EN: "hybrid", FR: "hybride"}, Value: hybrid},
		{Name: i18n.Text{EN: "human", FR: "humain"}, Value: human},
	}

	formTests  = i18n.Text{EN: "tests in this form", FR: "tests sous cette forme"}
	formAttack = i18n.Text{EN: "attack in this form", FR: "attaque sous cette forme"}

	formHelp = i18n.Text{
		EN: "the shape that is taken, which a game records",
		FR: "la forme prise, qu'une partie enregistre",
	}
	tooYoung = i18n.Text{
		EN: "the hybrid form needs rank %d in the werewolf's path; use --form loup",
		FR: "la forme hybride demande le rang %d de la Voie du loup-garou ; utilisez --form loup",
	}
)

func formOf(a *character.Actor) form {
	states := a.Conditions()
	for f := wolf; f <= either; f++ {
		if states.Has(formStates[f]) {
			return f
		}
	}
	return human
}

// beast is the form of a werewolf who has not said which.
func (r *Rules) beast(w *werewolf) form {
	if w.rank < r.Rage.HybridRank {
		return wolf
	}
	return either
}

// takeForm records a shape. Turning human ends a feral rage.
func (r *Rules) takeForm(a *character.Actor, to form) error {
	for _, id := range formStates[wolf:] {
		a.Lift(id)
	}
	if to == human {
		a.Lift(feralRage)
		return nil
	}
	return r.enter(a, formStates[to])
}

func (r *Rules) enter(a *character.Actor, id string) error {
	state, err := r.tests.Basics.Condition(id)
	if err == nil && a.Named() {
		a.Inflict(state, character.Endless)
	}
	return err
}

// showForm puts a wolf's or a hybrid's figures under the sheet's modifiers, which are the human's.
func showForm(a *character.Actor, facts []sheet.Fact) []sheet.Fact {
	shape := formOf(a)
	if shape != wolf && shape != hybrid {
		return facts
	}
	asHuman := *a
	asHuman.Lift(formStates[shape])
	figure := func(q character.Query) int {
		q.Reads = ability.TheDie | ability.Declared
		now, before := a.Mods(q), asHuman.Mods(q)
		return now.Setting(attackScore, now.Base) + now.Terms.Sum() - before.Terms.Sum()
	}
	var figures []int
	for stat := range character.Stats {
		figures = append(figures, figure(character.Query{Skill: stat.Skill()}))
	}
	bite := character.Query{Skill: character.Melee.Skill(), Tags: []ability.Tag{character.Attacking, character.Unarmed}}
	inForm := []sheet.Fact{
		sheet.Scores("form_tests", formTests, character.StatNames(), figures, func(i int) string { return report.Signed(figures[i]) }),
		sheet.Fixed("form_attack", formAttack, figure(bite), nil),
	}
	mods := slices.IndexFunc(facts, func(f sheet.Fact) bool { return f.Key == character.ModsFact })
	return slices.Insert(facts, mods+1, inForm...)
}

type shifting struct {
	werewolf
	to form
}

// cost is paid only to leave human shape (COC p. 179). A change with no --form is taken to leave it.
func (r *Rules) cost(in *shifting) int {
	if in.to == human || in.shifted && in.to != either {
		return 0
	}
	return r.shiftCost(&in.werewolf)
}

func (r *Rules) shiftAction() action.Action {
	sheets := people.Sheets[shifting, int]{
		Needs: people.ToAct, FromActor: (*shifting).read,
		Record: func(in *shifting, cost *int, after *people.After) {
			to := in.to
			if to == either {
				to = r.beast(&in.werewolf)
			}
			after.Gain(rage, -*cost)
			after.Fail(r.takeForm(after.Actor, to))
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[shifting, int]{
		Info: action.Info{
			Name: "shapeshift", Aliases: []string{"changer-de-forme"}, Examples: []string{"--werewolf 3 --rage 2 --day"},
			Summary: i18n.Text{EN: "Spend rage to become a wolf or a hybrid", FR: "Dépense de la rage pour devenir loup ou hybride"},
		},
		Flags: func(in *shifting) []args.Flag {
			in.to = either
			return append(in.flags(), args.OneOf("form", "FORM", &in.to, forms, formHelp))
		},
		Prepare: func(in *shifting, _ []string) error {
			if err := cmp.Or(
				in.check(),
				args.If(in.to == hybrid && in.rank < r.Rage.HybridRank, tooYoung.With(r.Rage.HybridRank)),
			); err != nil {
				return err
			}
			return genre.Afford(r.cost(in), in.rage, rageTitle, "rage")
		},
		Resolve: func(in *shifting, _ dice.Roller) int { return r.cost(in) },
		Keys: func(in *shifting) []report.Key[int] {
			return []report.Key[int]{
				genre.SpentKey(func(cost *int) int { return *cost }),
				report.IntKey("rage", func(cost *int) int { return in.rage - *cost }).AsMain(),
			}
		},
		Tell: func(in *shifting, cost *int) []report.Block {
			word := tempers[shifts]
			word.Tone = report.Plain
			return []report.Block{report.Verdict(word, genre.Moves.With(rageTitle, in.rage, in.rage-*cost))}
		},
	})
}
