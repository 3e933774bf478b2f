package party

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/talent"
)

var (
	abortSummary = i18n.Text{
		EN: "Pay for an intervention that came to nothing",
		FR: "Paie une intervention avortée",
	}
	tacticsHelp = i18n.Text{
		EN: "Tactique has made the scene's interventions free",
		FR: "Tactique a rendu gratuites les interventions de la scène",
	}
	aborted   = i18n.Text{EN: "Intervention aborted", FR: "Intervention avortée"}
	abortCost = i18n.Text{EN: "costs %d PO", FR: "coûte %d PO"}
)

// abortAction is an intervention that another has made pointless. It has no roll, but is paid
// for and counted like any other (LSS, "Avortement des actions/interventions déclarées").
func (r *Rules) abortAction() action.Action {
	type who = character.Participant
	return &action.Spec[who, int]{
		Info: action.Info{
			Name: "abort", Aliases: []string{"avorter"}, Yields: true, Summary: abortSummary, Examples: []string{"--tactics"},
		},
		Flags: func(in *who) []args.Flag {
			return []args.Flag{args.Switch("tactics", &in.Tactics, tacticsHelp).KeptIf(&in.Named)}
		},
		Join:    func(in *who, with *action.Participants) error { return in.Join(r.pack, with.Actor(), with) },
		Prepare: prepareAbort,
		Resolve: func(in *who, _ dice.Roller) int {
			if in.Tactics {
				return 0
			}
			return r.Sequence.Cost
		},
		Keys: func(*who) []report.Key[int] {
			return []report.Key[int]{report.IntKey("cost", func(cost *int) int { return *cost }).InFrench("coût")}
		},
		Tell: func(_ *who, cost *int) []report.Block {
			return []report.Block{report.Verdict(report.Word{Name: aborted}, abortCost.With(*cost))}
		},
		Changes: func(in *who, _ *int) (action.Changes, error) {
			var ledger character.Ledger
			ledger.Change(in, (*character.Actor).Intervene)
			return ledger.Changes()
		},
	}
}

func prepareAbort(who *character.Participant, _ []string) error {
	if !who.Named {
		return nil
	}
	if err := checks.MayAct(who); err != nil {
		return err
	}
	intervention := character.Act{Action: talent.Test, Intervenes: true}
	if err := who.Face(character.Query{Act: intervention}, nil); err != nil {
		return err
	}
	return checks.MayIntervene(who, who.Tactics)
}
