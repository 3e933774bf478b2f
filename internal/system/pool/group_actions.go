package pool

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	cooperateSummary = i18n.Text{EN: "Act together: the highest die of all counts", FR: "Coopérer : le meilleur dé du groupe compte"}
	competeSummary   = i18n.Text{EN: "Act against each other, until one wins", FR: "Être en compétition, jusqu'à ce que quelqu'un gagne"}
	whoHelp          = i18n.Text{
		EN: "an investigator, once for each: NAME[:occupation,risk,inhuman,madness=N]",
		FR: "un investigateur, une fois pour chacun : NOM[:occupation,risk,inhuman,madness=N]",
	}
	noName      = i18n.Text{EN: "%q has no name; write one first, as in Ada:risk", FR: "« %s » n'a pas de nom ; commencez par lui, comme dans Ada:risk"}
	commaInName = i18n.Text{
		EN: "%q is not one name; give --who once for each investigator, with a colon before the dice, as in Ada:risk",
		FR: "« %s » n'est pas un nom ; répétez --who pour chaque investigateur, avec deux-points avant les dés, comme dans Ada:risk",
	}
	sameName   = i18n.Text{EN: "%q is named twice; give each investigator a name of their own", FR: "« %s » figure deux fois ; donnez à chacun son propre nom"}
	badTrait   = i18n.Text{EN: "%q is not understood; %s", FR: "« %s » n'est pas compris ; %s"}
	twoMadness = i18n.Text{EN: "%s has two madness scores; keep one", FR: "%s a deux valeurs de Folie ; n'en gardez qu'une"}
	noDice     = i18n.Text{
		EN: "%s has no die to roll; with inhuman, add occupation or risk",
		FR: "%s n'a aucun dé à lancer ; avec inhuman, ajoutez occupation ou risk",
	}
	groupSize = i18n.Text{
		EN: "this takes from %d to %d investigators; name each with --who, as in --who Ada:occupation --who Bo:risk",
		FR: "il faut de %d à %d investigateurs ; nommez chacun avec --who, comme dans --who Ada:occupation --who Bo:risk",
	}
)

type groupInput struct {
	Group
	enquiry
}

func (r *Rules) whoFlag(in *Group) action.Flag {
	return action.Func("who", "WHO", whoHelp, func(text string) error {
		who, err := r.parseWho(text)
		if slices.ContainsFunc(in.Members, func(other Investigator) bool { return i18n.Same(other.Name, who.Name) }) {
			err = cmp.Or[error](err, sameName.With(who.Name))
		}
		in.Members = append(in.Members, who)
		return err
	}).Repeated().Also("qui")
}

func (r *Rules) parseWho(text string) (Investigator, error) {
	name, traits, _ := strings.Cut(text, ":")
	who := Investigator{Name: strings.TrimSpace(name)}
	if who.why = purposesOf(who.Name); who.Name == "" {
		return who, noName.With(text)
	} else if strings.ContainsAny(name, ",=") {
		return who, commaInName.With(name)
	}
	for _, trait := range dice.SplitList(traits) {
		if err := r.setTrait(&who, trait); err != nil {
			return who, err
		}
	}
	if who.Madness = cmp.Or(who.Madness, r.Madness.Start); !who.hasDice() {
		return who, noDice.With(who.Name)
	}
	return who, nil
}

func (r *Rules) setTrait(who *Investigator, trait string) (err error) {
	word, value, valued := strings.Cut(trait, "=")
	switch word = i18n.Fold(word); {
	case valued && (word == "madness" || slices.Contains(madnessAliases, word)):
		if who.Madness != 0 {
			return twoMadness.With(who.Name)
		}
		who.Madness, err = r.parseMadness(value)
	case !valued && (word == "occupation" || word == "metier"):
		who.Occupation = true
	case !valued && (word == "risk" || word == "risque"):
		who.Risk = true
	case !valued && (word == "inhuman" || word == "inhumain"):
		who.Inhuman = true
	default:
		err = badTrait.With(trait, i18n.Hint(trait, []string{"occupation", "risk", "inhuman", "madness=N"}))
	}
	return err
}

func (g *Group) checkSize(least int) error {
	if len(g.Members) < least || len(g.Members) > MaxInvestigators {
		return groupSize.With(least, MaxInvestigators)
	}
	return nil
}

// investigators returns where each member stands after the turns.
func (g *Group) investigators(turns []Turn) action.Value {
	return action.ListOf(g.Members, func(who Investigator) action.Value {
		highest, forced, madness := 0, false, who.Madness
		for _, turn := range turns {
			if g.Members[turn.Member].Name != who.Name {
				continue
			}
			if highest = turn.Highest; turn.Forces {
				forced, madness = true, turn.Madness.After
			}
		}
		return action.Value{}.With("name", action.TextOf(who.Name)).With("highest", action.IntOf(highest)).
			With("madness_roll", action.BoolOf(forced)).With("madness", action.IntOf(madness))
	})
}

func (r *Rules) cooperateAction() action.Action {
	return &action.Spec[groupInput, Cooperation]{
		Info: action.Info{Name: "cooperate", Aliases: []string{"cooperer", "cooperation"}, Summary: cooperateSummary, Examples: []string{
			"--who Ada:occupation --who Bo:risk,madness=3", "--who Ada --who Bo --failure-die --odds",
		}},
		Flags: func(in *groupInput) []action.Flag {
			return append([]action.Flag{r.whoFlag(&in.Group)}, in.flags(&in.FailureDie)...)
		},
		Prepare: func(in *groupInput, _ []string) error { return cmp.Or(in.checkSize(1), in.check(in.FailureDie)) },
		Resolve: func(in *groupInput, roll dice.Roller) Cooperation { return r.Cooperate(&in.Group, roll) },
		Keys: func(in *groupInput) []action.Key[Cooperation] {
			return []action.Key[Cooperation]{
				action.ListKey("investigators", func(out *Cooperation) action.Value { return in.investigators(out.Turns) }),
				action.IntKey("highest", func(out *Cooperation) int { return out.Highest }).InFrench("meilleur dé"),
				action.OutcomeKey(outcomes, func(out *Cooperation) Outcome { return against(out.Highest, out.Failure) }),
			}
		},
		Tell: r.tellCooperation,
	}
}

type competition = contest.Run[Field, []Turn]

func (r *Rules) competeAction() action.Action {
	return &action.Spec[Group, competition]{
		Info: action.Info{Name: "compete", Aliases: []string{"competition"}, Summary: competeSummary, Examples: []string{
			"--who Ada:occupation --who Bo:risk,madness=3", "--who Ada:occupation --who Bo --odds",
		}},
		Flags:   func(in *Group) []action.Flag { return []action.Flag{r.whoFlag(in)} },
		Prepare: func(in *Group, _ []string) error { return in.checkSize(2) },
		Resolve: r.Compete,
		Keys: func(in *Group) []action.Key[competition] {
			names := make([]action.Word, len(in.Members))
			for i, who := range in.Members {
				names[i] = action.Literal(who.Name)
			}
			return []action.Key[competition]{
				action.ListKey("investigators", func(out *competition) action.Value { return in.investigators(slices.Concat(out.Log...)) }),
				action.WordKey("winner", names, func(out *competition) int { return out.End.Winner() }).InFrench("vainqueur"),
				action.IntKey("rounds", (*competition).Rounds).InFrench("tours"),
			}
		},
		Tell: r.tellCompetition,
	}
}
