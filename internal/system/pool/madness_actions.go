package pool

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/pool/character"
)

var (
	madnessSummary  = i18n.Text{EN: "Make a madness roll", FR: "Faire un jet de Folie"}
	suppressSummary = i18n.Text{EN: "Suppress knowledge, to lower madness", FR: "Supprimer du savoir, pour baisser sa Folie"}

	begunHelp = i18n.Text{
		EN: "the investigator has already begun to suppress",
		FR: "l'investigateur a déjà commencé à supprimer du savoir",
	}
	tooSane = i18n.Text{
		EN: "suppressing starts at madness %d, and this one is %d; add --begun if it has already started",
		FR: "supprimer du savoir demande une Folie de %d, et celle-ci est de %d ; ajoutez --begun si c'est déjà commencé",
	}
)

// madnessInput is for a roll of the madness die alone.
type madnessInput struct {
	investigator
	party *sheet.Party
}

func (r *Rules) madnessFlags(in *madnessInput) []args.Flag {
	in.investigator = r.newInvestigator("")
	return []args.Flag{r.madnessFlag(&in.investigator)}
}

func (r *Rules) joinMadness(in *madnessInput, with *action.Participants) error {
	in.party = with.Party
	return r.join(&in.investigator, with.Subject())
}

// madnessKeys are the keys of a lone roll whose outcomes start at worst.
func madnessKeys(words []report.Word, worst Strain) func(*madnessInput) []report.Key[MadnessRoll] {
	return func(*madnessInput) []report.Key[MadnessRoll] {
		return []report.Key[MadnessRoll]{
			report.OutcomeKey(words, func(out *MadnessRoll) Strain { return out.Outcome - worst }),
			report.IntKey("madness", func(out *MadnessRoll) int { return out.After }).InFrench("Folie"),
		}
	}
}

func (r *Rules) madnessAction() action.Action {
	return &action.Spec[madnessInput, MadnessRoll]{
		Info: action.Info{
			Name: "madness", Aliases: madnessAliases, Summary: madnessSummary, Takes: action.Takes{Subject: true},
			Examples: []string{"--madness 3", "--madness 5 --odds"},
		},
		Flags: r.madnessFlags,
		Join:  r.joinMadness,
		Resolve: func(in *madnessInput, roll dice.Roller) MadnessRoll {
			return r.rollMadness(in.mods().Madness, &in.why.madnessRoll, roll)
		},
		Keys: madnessKeys(strains, Lost),
		Tell: func(_ *madnessInput, out *MadnessRoll) []report.Block {
			return []report.Block{report.Verdict(strains[out.Outcome], r.sayMadness(*out))}
		},
		Changes: func(in *madnessInput, out *MadnessRoll) (action.Changes, error) {
			ledger := character.Ledger{Party: in.party}
			ledger.SetMadness(&in.actor, out.After)
			return action.Changes{Recorded: ledger.Changes()}, nil
		},
	}
}

func (r *Rules) suppressAction() action.Action {
	return &action.Spec[madnessInput, MadnessRoll]{
		Info: action.Info{
			Name: "suppress", Aliases: []string{"supprimer"}, Summary: suppressSummary, Takes: action.Takes{Subject: true},
			Examples: []string{"--madness 5", "--madness 3 --begun"},
		},
		Flags: func(in *madnessInput) []args.Flag {
			return append(r.madnessFlags(in), args.Switch("begun", &in.actor.Begun, begunHelp))
		},
		Join: r.joinMadness,
		Prepare: func(in *madnessInput, _ []string) error {
			madness := in.mods().Madness
			if madness < r.Madness.SuppressFrom && !in.actor.Begun {
				return tooSane.With(r.Madness.SuppressFrom, madness)
			}
			return nil
		},
		Resolve: func(in *madnessInput, roll dice.Roller) MadnessRoll {
			return r.suppress(in.mods().Madness, &in.why.madnessRoll, roll)
		},
		Keys: madnessKeys(suppressions, Steady),
		Tell: func(_ *madnessInput, out *MadnessRoll) []report.Block {
			return []report.Block{report.Verdict(suppressions[out.Outcome-Steady], r.sayMadness(*out))}
		},
		Changes: func(in *madnessInput, out *MadnessRoll) (action.Changes, error) {
			ledger := character.Ledger{Party: in.party}
			ledger.SetMadness(&in.actor, out.After)
			ledger.Body(in.actor.ID).Begun = true
			return action.Changes{Recorded: ledger.Changes()}, nil
		},
	}
}
