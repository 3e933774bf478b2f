package pool

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/pool/character"
)

var (
	actSummary = i18n.Text{
		EN: "Do something, and see how well it goes",
		FR: "Faire quelque chose, et connaître son niveau de réussite",
	}

	madnessHelp    = i18n.Text{EN: "the investigator's madness", FR: "la Folie de l'investigateur"}
	occupationHelp = i18n.Text{EN: "add the occupation die", FR: "ajoute le dé du métier"}
	riskHelp       = i18n.Text{EN: "add the madness die", FR: "ajoute le dé de Folie"}
	inhumanHelp    = i18n.Text{
		EN: "beyond human means: no human die",
		FR: "hors des capacités humaines : pas de dé humain",
	}
	failureHelp = i18n.Text{EN: "someone rolls for a failure", FR: "quelqu'un lance un dé pour provoquer l'échec"}
	enquiryHelp = i18n.Text{
		EN: "the grade measures what is found out",
		FR: "le niveau mesure ce qui est découvert",
	}
	clueHelp = i18n.Text{
		EN: "an investigation for a clue that the story needs",
		FR: "une enquête sur un indice nécessaire au scénario",
	}
	untilHelp = i18n.Text{
		EN: "reroll, with the madness die, until the grade is N or the investigator is lost",
		FR: "relance, avec le dé de Folie, jusqu'au niveau N ou à la folie définitive",
	}

	emptyPool = i18n.Text{
		EN: "there is no die to roll; with --inhuman, add --occupation or --risk",
		FR: "il n'y a aucun dé à lancer ; avec --inhuman, ajoutez --occupation ou --risk",
	}
	neededClue = i18n.Text{
		EN: "nobody may roll for failure on a clue that the story needs; remove --failure-die",
		FR: "pas de dé d'échec sur un indice nécessaire au scénario ; retirez --failure-die",
	}
	alreadyLost = i18n.Text{
		EN: "at madness %d the investigator is lost, and rolls no more; give %d at most",
		FR: "à %d de Folie, l'investigateur est perdu et ne lance plus ; donnez %d au plus",
	}
)

var madnessAliases = []string{"folie", "insanity", "insight"}

func (r *Rules) parseMadness(text string) (int, error) {
	limit := r.Madness.Limit
	if _, err := args.ParseNumber(text, limit, limit); err == nil {
		return 0, alreadyLost.With(limit, limit-1)
	}
	return args.ParseNumber(text, 1, limit-1)
}

func (r *Rules) madnessFlag(who *investigator) args.Flag {
	f := args.Number("madness", new(r.Madness.Start), madnessHelp).Also(madnessAliases...).KeptIf(&who.hasSheet)
	f.Set = func(text string) error {
		madness, err := r.parseMadness(text)
		who.actor.SetMadness(madness)
		return err
	}
	return f.Noting(&who.hasMadness)
}

func (who *investigator) occupationFlag() args.Flag {
	return args.Switch("occupation", &who.Occupation, occupationHelp)
}

func (who *investigator) inhumanFlag() args.Flag {
	return args.Switch("inhuman", &who.Inhuman, inhumanHelp)
}

func (r *Rules) poolFlags(who *investigator) []args.Flag {
	risk := args.Switch("risk", &who.Risk, riskHelp)
	return []args.Flag{who.occupationFlag(), risk, who.inhumanFlag(), r.madnessFlag(who)}
}

func (r *Rules) untilFlag(in *attempt) args.Flag {
	return args.Between("reroll-until", &in.RerollUntil, 1, r.Pool.Die, untilHelp)
}

func failureFlag(rolled *bool) args.Flag { return args.Switch("failure-die", rolled, failureHelp) }

// enquiry says whether a roll is an investigation.
type enquiry struct{ investigation, clue bool }

func (e *enquiry) enquiryFlags() []args.Flag {
	return []args.Flag{
		args.Switch("investigation", &e.investigation, enquiryHelp),
		args.Switch("clue", &e.clue, clueHelp),
	}
}

func (e *enquiry) check(failureDie bool) error {
	if e.clue && failureDie {
		return neededClue.With()
	}
	return nil
}

type (
	actInput struct {
		attempt
		enquiry
		rivals []rival              // those whom a reroll competes with
		with   *action.Participants // nil outside a game
	}
	actResult = contest.Run[acting, throw]
)

func (r *Rules) actAction() action.Action {
	return &action.Spec[actInput, actResult]{
		Info: action.Info{
			Name: "act", Aliases: []string{"agir", "faire"}, Summary: actSummary, Takes: action.Takes{Nobody: true},
			Examples: []string{
				"--occupation --risk --madness 2", "--occupation --failure-die --odds", "--clue --reroll-until 4 --madness 3",
			},
		},
		Flags: func(in *actInput) []args.Flag {
			in.investigator = r.newInvestigator("")
			flags := append(r.poolFlags(&in.investigator), r.untilFlag(&in.attempt), failureFlag(&in.FailureDie))
			return append(flags, in.enquiryFlags()...)
		},
		Join:    r.joinAct,
		Prepare: prepareAct,
		Resolve: r.resolveAct,
		Keys:    func(*actInput) []report.Key[actResult] { return r.actKeys(0) },
		Tell:    r.tellAct,
		Changes: func(in *actInput, out *actResult) (action.Changes, error) {
			ledger := character.Ledger{Party: in.with.Party}
			ledger.Forget(in.actor.ID)
			ledger.Body(in.actor.ID).Last = character.LastRoll{
				Occupation: in.Occupation, Inhuman: in.Inhuman, Investigation: in.investigation, Clue: in.clue,
				Failure: out.End.Failure,
			}
			in.record(&ledger, out.End.Highest, out.End.Madness)
			return action.Changes{Recorded: ledger.Changes()}, nil
		},
	}
}

func (r *Rules) joinAct(in *actInput, with *action.Participants) error {
	in.with = with
	if with.Actor() == nil {
		return nil
	}
	return r.join(&in.investigator, with.Actor())
}

func prepareAct(in *actInput, _ []string) error {
	if !in.hasDice() {
		return emptyPool.With()
	}
	return in.check(in.FailureDie || in.Failure > 0)
}

func (r *Rules) resolveAct(in *actInput, roll dice.Roller) actResult { return r.act(&in.attempt, roll) }

// record keeps what a throw leaves for the next.
func (in *actInput) record(ledger *character.Ledger, highest, madness int) {
	last := &ledger.Body(in.actor.ID).Last
	last.Highest = highest
	if in.hasSheet {
		ledger.SetMadness(&in.actor, madness)
	} else {
		last.Madness = madness
	}
	// When several act in one command, the first one's request records them all as the rollers.
	if among := in.with.Among; len(among) < 2 || among[0] == in.actor.ID {
		ledger.SetRollers(cmp.Or(character.Listed(among), character.IDs(in.actor.ID)))
	}
}

// actKeys returns the keys of an act. before is the number of rolls that earlier requests made.
func (r *Rules) actKeys(before int) []report.Key[actResult] {
	return []report.Key[actResult]{
		report.IntKey("highest", func(out *actResult) int { return out.End.Highest }).InFrench("meilleur dé"),
		report.OutcomeKey(outcomes, func(out *actResult) Outcome { return against(out.End.Highest, out.End.Failure) }),
		report.BoolKey("madness_roll", func(out *actResult) bool { return out.End.Forced }).InFrench("jet de Folie"),
		report.IntKey("madness", func(out *actResult) int { return out.End.Madness }).InFrench("Folie"),
		report.BoolKey("lost", func(out *actResult) bool { return out.End.Madness == r.Madness.Limit }).InFrench("folie définitive"),
		report.IntKey("rerolls", func(out *actResult) int { return before + out.Rounds() - 1 }).InFrench("relances"),
		report.IntKey("failure_die", func(out *actResult) int { return out.End.Failure }).InFrench("dé d'échec"),
	}
}
