package initiative

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Name is that of the action, and the tag by which abilities cover it.
const Name = "roll-initiative"

var (
	summary = i18n.Text{
		EN: "Roll for the order of turns: %s",
		FR: "Lance pour l'ordre des tours : %s",
	}
	varHelp = i18n.Text{
		EN: "give @NAME a value, in place of the sheet's",
		FR: "donne une valeur à @NAME, à la place de celle de la fiche",
	}
	badVar = i18n.Text{
		EN: "%q is not NAME=N, as in dex=2",
		FR: "« %s » n'est pas de la forme NOM=N, comme dex=2",
	}
	twice = i18n.Text{
		EN: "@%s is given twice; keep one",
		FR: "@%s figure deux fois ; n'en gardez qu'un",
	}
	totalIs = i18n.Text{EN: "Initiative %d", FR: "Initiative %d"}
)

type input struct {
	who    *sheet.Character // nil without a sheet
	given  map[string]int
	terms  report.Terms
	boosts ability.Boosts

	*Entrant
}

func (in *input) give(text string) (err error) {
	name, value, assigns := strings.Cut(strings.TrimPrefix(text, "@"), "=")
	if !assigns || !notation.IsName(name) {
		return badVar.With(text)
	}
	if _, again := in.given[i18n.Fold(name)]; again {
		return twice.With(name)
	}
	if in.given == nil {
		in.given = map[string]int{}
	}
	in.given[i18n.Fold(name)], err = args.ParseNumber(value, -args.Largest, args.Largest)
	return err
}

func (r *Rules) prepare(in *input, _ []string) (err error) {
	if in.Entrant, err = r.Enter(in.who, in.given); err != nil {
		return err
	}
	in.Terms = slices.Concat(in.terms, in.Terms)
	in.Boosts = slices.Concat(in.boosts, in.Boosts)
	return nil
}

func (r *Rules) example() string {
	var words []string
	for _, name := range notation.Mentioned(r.Turns.Initiative) {
		words = append(words, "--var "+strings.ReplaceAll(name, "-", "_")+"=2")
	}
	return strings.Join(words, " ")
}

func (r *Rules) rollAction() action.Action {
	return &action.Spec[input, Result]{
		Info: action.Info{
			Name: Name, Aliases: []string{"jet-initiative"},
			Summary: summary.With(r.Turns.Initiative).Text(), Examples: []string{r.example()},
		},
		Flags: func(in *input) []args.Flag {
			return []args.Flag{args.Func("var", "NAME=N", varHelp, in.give).Repeated(), ability.BonusFlag(&in.terms, &in.boosts)}
		},
		Join: func(in *input, with *action.Participants) error {
			in.who = with.Actor()
			return nil
		},
		Prepare:  r.prepare,
		Resolve:  func(in *input, roll dice.Roller) Result { return in.Roll("", roll) },
		Mentions: func(in *input) action.Mentions { return action.Mentions{Variables: in.reads} },
		Keys: func(*input) []report.Key[Result] {
			return []report.Key[Result]{report.IntKey("total", func(out *Result) int { return out.Total })}
		},
		Tell: func(_ *input, out *Result) []report.Block {
			return []report.Block{{Role: report.AsVerdict, Head: totalIs.With(out.Total), Body: out.Worked}}
		},
		Changes: func(in *input, out *Result) (action.Changes, error) {
			return action.Changes{Recorded: []sheet.Change{out.Kept(in.who)}}, nil
		},
	}
}
