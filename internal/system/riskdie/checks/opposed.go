package checks

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/riskdie/risk"
)

var (
	defenderHas = i18n.Text{
		EN: "The defender has %d. Which die?",
		FR: "Le défenseur fait %d. Quel dé ?",
	}
	toReach = i18n.Text{
		EN: "The difficulty is %d. Which die?",
		FR: "La difficulté est de %d. Quel dé ?",
	}

	forDefender = purposes{
		{ID: "defence", Name: i18n.Text{EN: "defender", FR: "défenseur"}},
		{ID: "defence-specialty", Name: i18n.Text{EN: "defender's specialty", FR: "spécialité du défenseur"}},
	}
)

// Defence is a defender's roll.
type Defence struct {
	Throw
	Suffered risk.Mishap // after any softening
}

// Clash is a resolved opposition.
type Clash struct {
	Result
	Defence Defence
}

// Defend rolls for the defender, who goes first.
func (r *Rules) Defend(d *Defender, roll dice.Roller) Throw { return r.throw(&d.Side, &d.why, roll) }

// Settle softens the mishap of a defence that the attacker's total did not
// pass (LSS, "Contre et échec retentissant").
func (r *Rules) Settle(defence Throw, attack *Result) Defence {
	enough := attack.Difficulty >= attack.Total
	if defence.Flawed && !enough && attack.Passed() {
		return Defence{defence, r.Test.Flaw} // LSS, "Défaut"
	}
	return Defence{defence, r.softened(defence.Mishap, enough)}
}

// Foil makes a failure of a success against an assured defence. Of two who are assured,
// the actor prevails, as on a tie.
func (r *Rules) Foil(in *Attempt, result Result, defence *Throw) Result {
	if defence.Assured && !in.Assured && result.Passed() {
		result.Outcome, result.Multiplier = risk.Failure, 0
		result.Advantage = r.advantageAfter(in, risk.Failure)
	}
	return result
}

// Oppose makes the defender's total the attacker's difficulty (LSS,
// "Opposition").
func (r *Rules) Oppose(in *Input, d *Defender, roll dice.Roller) Clash {
	defence := r.Defend(d, roll)
	result := r.answer(in, defence.Total, defenderHas, roll)
	result = r.Foil(&in.Attempt, result, &defence)
	return Clash{result, r.Settle(defence, &result)}
}

// Answer makes a test against a difficulty that has just been rolled. An actor
// who has named no die may pick one now.
func (r *Rules) Answer(in *Input, difficulty int, roll dice.Roller) Result {
	return r.answer(in, difficulty, toReach, roll)
}

func (r *Rules) answer(in *Input, difficulty int, prompt i18n.Text, roll dice.Roller) Result {
	if in.hasDie || in.Flaw {
		return r.Resolve(&in.Attempt, difficulty, roll)
	}
	picks := in.Who.Dice
	if picks == nil {
		picks = r.Sizes
	}
	question := dice.Question{Say: func() i18n.Phrase { return prompt.With(difficulty) }}
	for _, die := range picks {
		question.Options = append(question.Options, dice.Option(die.String()))
	}
	chosen := roll.Choose(question, dice.Option(in.Dice[0].String()))
	attempt := in.Attempt
	attempt.Dice[0] = picks[slices.Index(question.Options, chosen)]
	return r.Resolve(&attempt, difficulty, roll)
}
