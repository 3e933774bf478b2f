package pool

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/pool/character"
)

var (
	cooperateSummary = i18n.Text{
		EN: "Act together: the highest die of all counts",
		FR: "Coopérer : le meilleur dé du groupe compte",
	}
	competeSummary = i18n.Text{
		EN: "Act against each other, until one wins",
		FR: "Être en compétition, jusqu'à ce que quelqu'un gagne",
	}
	whoHelp = i18n.Text{
		EN: "an investigator, once for each: NAME[:occupation,risk,inhuman,madness=N]",
		FR: "un investigateur, une fois pour chacun : NOM[:metier,risque,inhumain,folie=N]",
	}
	noDice = i18n.Text{
		EN: "%s has no die to roll; with inhuman, add occupation or risk",
		FR: "%s n'a aucun dé à lancer ; avec inhumain, ajoutez metier ou risque",
	}
	groupSize = i18n.Text{
		EN: "this takes from %d to %d investigators; name each with --who, as in --who Ada:occupation --who Bo:risk",
		FR: "il faut de %d à %d investigateurs ; nommez chacun avec --who, comme dans --who Ada:occupation --who Bo:risk",
	}
)

type groupInput struct {
	group
	enquiry
	with *action.Participants // nil outside a game
}

func (r *Rules) whoFlag(in *group) args.Flag {
	return args.Who(whoHelp, func(name string) []args.Flag {
		in.Members = append(in.Members, r.newInvestigator(name))
		return r.poolFlags(&in.Members[len(in.Members)-1])
	})
}

func (r *Rules) prepareGroup(in *groupInput, least int) error {
	if in.with != nil {
		if err := r.readMembers(in); err != nil {
			return err
		}
	}
	if err := in.validate(least); err != nil {
		return err
	}
	return in.check(in.FailureDie)
}

func (g *group) validate(least int) error {
	if len(g.Members) < least || len(g.Members) > maxInvestigators {
		return groupSize.With(least, maxInvestigators)
	}
	if i := slices.IndexFunc(g.Members, func(who investigator) bool { return !who.hasDice() }); i >= 0 {
		return noDice.With(g.Members[i].title())
	}
	return nil
}

// standing is where a member is left.
type standing struct {
	name             string
	highest, madness int
	forced           bool
}

func (g *group) standings(turns []turn) []standing {
	all := make([]standing, len(g.Members))
	for i, who := range g.Members {
		all[i] = standing{name: who.Name, madness: who.mods().Madness}
	}
	for _, turn := range turns {
		s := &all[turn.Member]
		s.highest = turn.Highest
		if turn.Forces {
			s.forced, s.madness = true, turn.Madness.After
		}
	}
	return all
}

func (g *group) investigators(turns []turn) report.Value {
	return report.ListOf(g.standings(turns), func(s standing) report.Value {
		return report.Value{}.With("name", report.TextOf(s.name)).With("highest", report.IntOf(s.highest)).
			With("madness_roll", report.BoolOf(s.forced)).With("madness", report.IntOf(s.madness))
	})
}

var takesGroup = action.Takes{ManyActors: true, Nobody: true}

func (r *Rules) cooperateAction() action.Action {
	return &action.Spec[groupInput, cooperation]{
		Info: action.Info{
			Name: "cooperate", Aliases: []string{"cooperer", "cooperation"}, Summary: cooperateSummary, Takes: takesGroup,
			Examples: []string{"--who Ada:occupation --who Bo:risk,madness=3", "--who Ada --who Bo --failure-die --odds"},
		},
		Flags: func(in *groupInput) []args.Flag {
			return append([]args.Flag{r.whoFlag(&in.group), failureFlag(&in.FailureDie)}, in.enquiryFlags()...)
		},
		Join:    joinGroup,
		Prepare: func(in *groupInput, _ []string) error { return r.prepareGroup(in, 1) },
		Resolve: func(in *groupInput, roll dice.Roller) cooperation { return r.cooperate(&in.group, roll) },
		Keys: func(in *groupInput) []report.Key[cooperation] {
			return []report.Key[cooperation]{
				report.ListKey("investigators", func(out *cooperation) report.Value { return in.investigators(out.Turns) }),
				report.IntKey("highest", func(out *cooperation) int { return out.Highest }).InFrench("meilleur dé"),
				report.OutcomeKey(outcomes, func(out *cooperation) Outcome { return against(out.Highest, out.Failure) }),
				report.IntKey("failure_die", func(out *cooperation) int { return out.Failure }).InFrench("dé d'échec"),
			}
		},
		Tell: r.tellCooperation,
		Changes: func(in *groupInput, out *cooperation) (action.Changes, error) {
			joint := character.LastRoll{Investigation: in.investigation, Clue: in.clue, Failure: out.Failure}
			return in.changes(out.Turns, make([]int, len(in.Members)), joint), nil
		},
	}
}

type competition = contest.Run[field, []turn]

func (r *Rules) competeAction() action.Action {
	return &action.Spec[groupInput, competition]{
		Info: action.Info{
			Name: "compete", Aliases: []string{"competition"}, Summary: competeSummary, Takes: takesGroup,
			Examples: []string{"--who Ada:occupation --who Bo:risk,madness=3", "--who Ada:occupation --who Bo --odds"},
		},
		Flags:   func(in *groupInput) []args.Flag { return []args.Flag{r.whoFlag(&in.group)} },
		Join:    joinGroup,
		Prepare: func(in *groupInput, _ []string) error { return r.prepareGroup(in, 2) },
		Resolve: func(in *groupInput, roll dice.Roller) competition { return r.compete(&in.group, roll) },
		Keys: func(in *groupInput) []report.Key[competition] {
			names := make([]report.Word, len(in.Members))
			for i, who := range in.Members {
				names[i] = named(who.Name, who.title())
			}
			return []report.Key[competition]{
				report.ListKey("investigators", func(out *competition) report.Value {
					return in.investigators(slices.Concat(out.Log...))
				}),
				report.WordKey("winner", names, func(out *competition) int { return out.End.winner() }).InFrench("vainqueur"),
				report.IntKey("rounds", (*competition).Rounds).InFrench("tours"),
			}
		},
		Tell: r.tellCompetition,
		Changes: func(in *groupInput, out *competition) (action.Changes, error) {
			return in.changes(slices.Concat(out.Log...), in.putOut(out.Log), character.LastRoll{Rivals: true}), nil
		},
	}
}
