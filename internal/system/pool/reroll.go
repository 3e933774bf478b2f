package pool

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/pool/character"
)

var (
	rerollSummary = i18n.Text{
		EN: "Roll again, with the madness die; in a game, after the last roll",
		FR: "Relancer avec le dé de Folie ; en partie, après le dernier jet",
	}
	faceHelp = i18n.Text{
		EN: "the face of the failure die, which stays",
		FR: "la face du dé d'échec, qui demeure",
	}
	othersHelp = i18n.Text{
		EN: "the highest die of those who cooperate",
		FR: "le meilleur dé de ceux qui coopèrent",
	}

	noLastRoll = i18n.Text{
		EN: "there is no roll to follow; start with act",
		FR: "il n'y a pas de jet à relancer ; commencez par agir",
	}
	whoRerolls = i18n.Text{
		EN: "several rolled last; name who rerolls with --as: %s",
		FR: "plusieurs ont lancé en dernier ; nommez qui relance avec --as : %s",
	}
)

// rerollAction is an act that has the madness die, and rolls no new failure die.
func (r *Rules) rerollAction() action.Action {
	return &action.Spec[actInput, actResult]{
		Info: action.Info{
			Name: "reroll", Aliases: []string{"relancer", "relance"}, Summary: rerollSummary, Takes: action.Takes{Nobody: true},
			Examples: []string{"--occupation --madness 2 --failure 4", "--madness 3 --failure 5 --odds"},
		},
		Flags: func(in *actInput) []args.Flag {
			in.investigator = r.newInvestigator("")
			in.Risk = true
			return slices.Concat(
				[]args.Flag{in.occupationFlag(), in.inhumanFlag(), r.madnessFlag(&in.investigator), r.untilFlag(&in.attempt)},
				in.enquiryFlags(),
				[]args.Flag{
					args.Between("failure", &in.Failure, 1, r.Pool.Die, faceHelp),
					args.Between("others", &in.Others, 1, r.Pool.Die, othersHelp),
				})
		},
		Join:    r.joinReroll,
		Prepare: prepareAct,
		Resolve: r.resolveAct,
		Keys: func(in *actInput) []report.Key[actResult] {
			own := report.IntKey("own", func(out *actResult) int { return out.End.Own }).InFrench("son meilleur dé")
			return slices.Concat(r.actKeys(1), []report.Key[actResult]{own}, in.winnerKeys())
		},
		Tell: func(in *actInput, out *actResult) []report.Block {
			return append(r.tellAct(in, out), in.tellWinner(out)...)
		},
		Changes: func(in *actInput, out *actResult) (action.Changes, error) {
			ledger := character.Ledger{Party: in.with.Party}
			in.record(&ledger, out.End.Own, out.End.Madness)
			if in.rivals != nil && in.winner(out) == 0 {
				ledger.Body(in.actor.ID).Last.Out = 0
			}
			return action.Changes{Recorded: ledger.Changes()}, nil
		},
	}
}

// joinReroll takes the pool, the failure die and the others' dice from the last
// roll (Cthulhu Dark, "Relancer les dés").
func (r *Rules) joinReroll(in *actInput, with *action.Participants) error {
	if err := findRoller(with); err != nil {
		return err
	}
	in.actor.Body = character.BodyOf(with.Party.Game())
	if err := r.joinAct(in, with); err != nil {
		return err
	}
	last := in.actor.Last
	if last.Highest == 0 {
		return noLastRoll.With()
	}
	in.Occupation, in.Inhuman, in.investigation, in.clue = last.Occupation, last.Inhuman, last.Investigation, last.Clue
	in.Failure = last.Failure
	in.actor.SetMadness(cmp.Or(last.Madness, in.actor.Madness()))
	if last.Rivals {
		return r.findRivals(in)
	}
	in.Others = in.bestOfOthers()
	return nil
}

// findRoller makes whoever rolled last the actor, if none is named.
func findRoller(with *action.Participants) error {
	rollers := character.Rollers(with.Party)
	if with.Actor() != nil || rollers == "" {
		return nil
	}
	if len(rollers.All()) > 1 {
		return whoRerolls.With(rollers)
	}
	c, err := with.Party.Find(string(rollers))
	if err != nil {
		return err
	}
	with.Actors = []*sheet.Character{c}
	return nil
}

// bestOfOthers returns the highest die of the others in the last roll, after any rerolls of theirs.
func (in *actInput) bestOfOthers() int {
	best := in.actor.Last.Others
	for _, id := range in.actor.Last.With.All() {
		best = max(best, character.BodyOf(in.with.Party.Of(id)).Last.Highest)
	}
	return best
}
