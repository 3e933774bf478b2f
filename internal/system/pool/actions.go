package pool

import (
	"slices"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	actSummary      = i18n.Text{EN: "Do something, and see how well it goes", FR: "Faire quelque chose, et connaître son niveau de réussite"}
	rerollSummary   = i18n.Text{EN: "Roll again, with the madness die; in a game, after the last roll", FR: "Relancer avec le dé de Folie ; en partie, après le dernier jet"}
	madnessSummary  = i18n.Text{EN: "Make a madness roll", FR: "Faire un jet de Folie"}
	suppressSummary = i18n.Text{EN: "Suppress knowledge, to lower madness", FR: "Supprimer du savoir, pour baisser sa Folie"}

	madnessHelp    = i18n.Text{EN: "the investigator's madness", FR: "la Folie de l'investigateur"}
	occupationHelp = i18n.Text{EN: "add the occupation die", FR: "ajoute le dé du métier"}
	riskHelp       = i18n.Text{EN: "add the madness die", FR: "ajoute le dé de Folie"}
	inhumanHelp    = i18n.Text{EN: "beyond human means: no human die", FR: "hors des capacités humaines : pas de dé humain"}
	failureHelp    = i18n.Text{EN: "someone rolls for a failure", FR: "quelqu'un lance un dé pour provoquer l'échec"}
	faceHelp       = i18n.Text{EN: "the face of the failure die, which stays", FR: "la face du dé d'échec, qui demeure"}
	othersHelp     = i18n.Text{EN: "the highest die of those who cooperate", FR: "le meilleur dé de ceux qui coopèrent"}
	enquiryHelp    = i18n.Text{EN: "the grade measures what is found out", FR: "le niveau mesure ce qui est découvert"}
	clueHelp       = i18n.Text{EN: "an investigation for a clue that the story needs", FR: "une enquête sur un indice nécessaire au scénario"}
	untilHelp      = i18n.Text{
		EN: "reroll, with the madness die, until the grade is N or the investigator is lost",
		FR: "relance, avec le dé de Folie, jusqu'au niveau N ou à la folie définitive",
	}
	begunHelp = i18n.Text{EN: "the investigator has already begun to suppress", FR: "l'investigateur a déjà commencé à supprimer du savoir"}

	emptyPool = i18n.Text{
		EN: "there is no die to roll; with --inhuman, add --occupation or --risk",
		FR: "il n'y a aucun dé à lancer ; avec --inhuman, ajoutez --occupation ou --risk",
	}
	neededClue = i18n.Text{
		EN: "nobody may roll for failure on a clue that the story needs; remove --failure-die",
		FR: "pas de dé d'échec sur un indice nécessaire au scénario ; retirez --failure-die",
	}
	tooSane = i18n.Text{
		EN: "suppressing starts at madness %d, and this one is %d; add --begun if it has already started",
		FR: "supprimer du savoir demande une Folie de %d, et celle-ci est de %d ; ajoutez --begun si c'est déjà commencé",
	}
	alreadyLost = i18n.Text{
		EN: "at madness %d the investigator is lost, and rolls no more; give %d at most",
		FR: "à %d de Folie, l'investigateur est perdu et ne lance plus ; donnez %d au plus",
	}
)

var madnessAliases = []string{"folie", "insanity", "insight"}

func (r *Rules) parseMadness(text string) (int, error) {
	limit := r.Madness.Limit
	if _, err := action.ParseNumber(text, limit, limit); err == nil {
		return 0, alreadyLost.With(limit, limit-1)
	}
	return action.ParseNumber(text, 1, limit-1)
}

func (r *Rules) madnessFlag(madness *int) action.Flag {
	*madness = r.Madness.Start
	f := action.Number("madness", madness, madnessHelp).Also(madnessAliases...)
	f.Set = func(text string) (err error) {
		*madness, err = r.parseMadness(text)
		return err
	}
	return f
}

func (r *Rules) poolFlags(who *Investigator) []action.Flag {
	return []action.Flag{
		action.Switch("occupation", &who.Occupation, occupationHelp).Also("metier"),
		action.Switch("risk", &who.Risk, riskHelp).Also("risque"),
		action.Switch("inhuman", &who.Inhuman, inhumanHelp).Also("inhumain"),
		r.madnessFlag(&who.Madness),
	}
}

// enquiry says whether a roll is an investigation.
type enquiry struct{ investigation, clue bool }

func (e *enquiry) flags(failureDie *bool) []action.Flag {
	return []action.Flag{
		action.Switch("failure-die", failureDie, failureHelp),
		action.Switch("investigation", &e.investigation, enquiryHelp).Also("enquete"),
		action.Switch("clue", &e.clue, clueHelp).Also("indice"),
	}
}

func (e *enquiry) check(failureDie bool) error {
	if e.clue && failureDie {
		return neededClue.With()
	}
	return nil
}

func (who *Investigator) hasDice() bool { return !who.Inhuman || who.Occupation || who.Risk }

type (
	actInput struct {
		Act
		enquiry
	}
	actResult = contest.Run[Acting, Throw]
)

func (r *Rules) actAction() action.Action {
	spec := r.acting(0)
	spec.Info = action.Info{Name: "act", Aliases: []string{"agir", "faire"}, Summary: actSummary, Examples: []string{
		"--occupation --risk --madness 2", "--occupation --failure-die --odds", "--clue --reroll-until 4 --madness 3",
	}}
	return spec
}

// rerollAction is an act that has the madness die, and rolls no new failure die.
func (r *Rules) rerollAction() action.Action {
	spec := r.acting(1)
	spec.Info = action.Info{Name: "reroll", Aliases: []string{"relancer", "relance"}, Summary: rerollSummary, Examples: []string{
		"--occupation --madness 2 --failure 4", "--madness 3 --failure 5 --odds",
	}}
	flags, keys := spec.Flags, spec.Keys
	spec.Flags = func(in *actInput) []action.Flag {
		in.Risk = true
		return append(slices.DeleteFunc(flags(in), func(f action.Flag) bool { return f.Name == "failure-die" || f.Name == "risk" }),
			action.Between("failure", &in.Failure, 1, r.Pool.Die, faceHelp).Also("echec"),
			action.Between("others", &in.Others, 1, r.Pool.Die, othersHelp).Also("autres"))
	}
	spec.Keys = func(in *actInput) []action.Key[actResult] {
		return append(keys(in), action.IntKey("own", func(out *actResult) int { return out.End.Own }).InFrench("son meilleur dé"))
	}
	return spec
}

// acting declares a roll that follows so many others.
func (r *Rules) acting(before int) *action.Spec[actInput, actResult] {
	return &action.Spec[actInput, actResult]{
		Flags: func(in *actInput) []action.Flag {
			flags := append(r.poolFlags(&in.Investigator), action.Between("reroll-until", &in.RerollUntil, 1, r.Pool.Die, untilHelp))
			return append(flags, in.flags(&in.FailureDie)...)
		},
		Prepare: func(in *actInput, _ []string) error {
			if in.why = purposesOf(""); !in.hasDice() {
				return emptyPool.With()
			}
			return in.check(in.FailureDie || in.Failure > 0)
		},
		Resolve: func(in *actInput, roll dice.Roller) actResult { return r.Resolve(&in.Act, roll) },
		Keys: func(*actInput) []action.Key[actResult] {
			return []action.Key[actResult]{
				action.IntKey("highest", func(out *actResult) int { return out.End.Highest }).InFrench("meilleur dé"),
				action.OutcomeKey(outcomes, func(out *actResult) Outcome { return against(out.End.Highest, out.End.Failure) }),
				action.BoolKey("madness_roll", func(out *actResult) bool { return out.End.Forced }).InFrench("jet de Folie"),
				action.IntKey("madness", func(out *actResult) int { return out.End.Madness }).InFrench("Folie"),
				action.BoolKey("lost", func(out *actResult) bool { return out.End.Madness == r.Madness.Limit }).InFrench("folie définitive"),
				action.IntKey("rerolls", func(out *actResult) int { return before + out.Rounds() - 1 }).InFrench("relances"),
				action.IntKey("failure_die", func(out *actResult) int { return out.End.Failure }).InFrench("dé d'échec"),
			}
		},
		Tell: r.tellAct,
	}
}

type madnessInput struct {
	madness int
	begun   bool
}

// madnessKeys are the keys of a lone roll whose outcomes start at worst.
func madnessKeys(words []action.Word, worst Strain) func(*madnessInput) []action.Key[MadnessRoll] {
	return func(*madnessInput) []action.Key[MadnessRoll] {
		return []action.Key[MadnessRoll]{
			action.OutcomeKey(words, func(out *MadnessRoll) Strain { return out.Outcome - worst }),
			action.IntKey("madness", func(out *MadnessRoll) int { return out.After }).InFrench("Folie"),
		}
	}
}

func (r *Rules) madnessAction() action.Action {
	why := &purposesOf("").madnessRoll
	return &action.Spec[madnessInput, MadnessRoll]{
		Info: action.Info{
			Name: "madness", Aliases: madnessAliases, Summary: madnessSummary,
			Examples: []string{"--madness 3", "--madness 5 --odds"},
		},
		Flags:   func(in *madnessInput) []action.Flag { return []action.Flag{r.madnessFlag(&in.madness)} },
		Resolve: func(in *madnessInput, roll dice.Roller) MadnessRoll { return r.RollMadness(in.madness, why, roll) },
		Keys:    madnessKeys(strains, Lost),
		Tell: func(_ *madnessInput, out *MadnessRoll) []action.Block {
			return []action.Block{action.Verdict(strains[out.Outcome], r.sayMadness(*out))}
		},
	}
}

func (r *Rules) suppressAction() action.Action {
	why := &purposesOf("").madnessRoll
	return &action.Spec[madnessInput, MadnessRoll]{
		Info: action.Info{
			Name: "suppress", Aliases: []string{"supprimer"}, Summary: suppressSummary,
			Examples: []string{"--madness 5", "--madness 3 --begun"},
		},
		Flags: func(in *madnessInput) []action.Flag {
			return []action.Flag{r.madnessFlag(&in.madness), action.Switch("begun", &in.begun, begunHelp)}
		},
		Prepare: func(in *madnessInput, _ []string) error {
			if in.madness < r.Madness.SuppressFrom && !in.begun {
				return tooSane.With(r.Madness.SuppressFrom, in.madness)
			}
			return nil
		},
		Resolve: func(in *madnessInput, roll dice.Roller) MadnessRoll { return r.Suppress(in.madness, why, roll) },
		Keys:    madnessKeys(suppressions, Steady),
		Tell: func(_ *madnessInput, out *MadnessRoll) []action.Block {
			return []action.Block{action.Verdict(suppressions[out.Outcome-Steady], r.sayMadness(*out))}
		},
	}
}
