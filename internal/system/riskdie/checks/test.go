package checks

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/risk"
)

// purposes names a side's dice: its risk die, then a specialty's.
type purposes [2]dice.Purpose

var forActor = purposes{
	{ID: "risk", Name: i18n.Text{EN: "risk die", FR: "dé à risque"}},
	{ID: "specialty", Name: i18n.Text{EN: "specialty", FR: "spécialité"}},
}

// Side is someone who rolls.
type Side struct {
	Terms   report.Terms
	Dice    [2]risk.Die // the risk die, and a specialty's
	Lucky   bool        // on a lucky streak
	Flaw    bool
	Assured bool
}

// Throw is a side's roll.
type Throw struct {
	Dice   [2]risk.Die
	Faces  [2]int
	Total  int
	Mishap risk.Mishap // the worse of the two, before any softening
	Boons  [2]risk.Boon

	Flawed, Assured bool // as its side is
}

// Attempt is the side that acts.
type Attempt struct {
	Side
	Stakes    bool
	Advantage int // the points held, after any that were spent
	Destiny   int // the rank in "C'est ton destin !"
	// Hindrance adds to the difficulty. Expertise is below 0 (LSS, "Mesurer l'expérience").
	Hindrance report.Terms
}

// Result is a resolved test.
type Result struct {
	Throw
	Difficulty int
	Outcome    risk.Outcome
	Multiplier int
	Advantage  int
}

// Passed reports whether the test is a success of any kind.
func (r *Result) Passed() bool { return r.Outcome >= risk.Success }

// mishap reads a face on its die's row, or on the row of the next smaller die
// during a lucky streak (LSS, "Dés et échec retentissant", "Avantages").
func (r *Rules) mishap(die risk.Die, face int, lucky bool) risk.Mishap {
	size := slices.Index(r.Sizes, die)
	if lucky {
		size -= r.Advantage.StreakSteps
	}
	if size < 0 || face > len(r.Dice[r.Sizes[size]].Mishaps) {
		return risk.NoMishap
	}
	return r.Dice[r.Sizes[size]].Mishaps[face-1]
}

// throw rolls a side's dice. Of two mishaps only the worse counts (LSS, "Avoir
// un dé de plus"); each top face brings its boon ("Rendez-vous avec le destin").
func (r *Rules) throw(side *Side, why *purposes, roll dice.Roller) Throw {
	t := Throw{Dice: side.Dice, Total: side.Terms.Sum(), Mishap: risk.NoMishap, Flawed: side.Flaw, Assured: side.Assured}
	for i, die := range side.Dice {
		if die == risk.NoDie {
			continue
		}
		t.Faces[i] = roll.Die(int(die), &why[i])
		t.Total += t.Faces[i]
		if !side.Assured {
			t.Mishap = min(t.Mishap, r.mishap(die, t.Faces[i], side.Lucky))
		}
		if t.Faces[i] == int(die) {
			t.Boons[i] = r.Dice[die].Boon
		}
	}
	return t
}

// softened makes a mishap milder when the total was enough.
func (r *Rules) softened(m risk.Mishap, enough bool) risk.Mishap {
	if enough {
		return min(m+risk.Mishap(r.Test.Softening), risk.NoMishap)
	}
	return m
}

// Resolve makes a test against a difficulty (LSS, "Jet de dé").
func (r *Rules) Resolve(in *Attempt, difficulty int, roll dice.Roller) Result {
	return r.Judge(in, r.throw(&in.Side, &forActor, roll), difficulty)
}

// Judge sets a roll against a difficulty. One roll may face several.
func (r *Rules) Judge(in *Attempt, roll Throw, difficulty int) Result {
	difficulty += in.Hindrance.Sum()
	out := Result{Throw: roll, Difficulty: difficulty}
	enough := out.Total >= difficulty
	reached := out.Total / max(difficulty, r.Test.LowestDifficulty)
	switch {
	case in.Assured:
		// A perfect success is a significant one (LSS, "Talents de PSYché", "Réussite significative").
		out.Outcome, out.Multiplier = risk.Significant, max(r.Test.Significant, reached)
	case out.Mishap != risk.NoMishap:
		out.Outcome = risk.Outcome(r.softened(out.Mishap, enough))
	case !enough && in.Flaw:
		out.Outcome = risk.Outcome(r.Test.Flaw)
	case !enough:
		out.Outcome = risk.Failure
	case out.Dice[0] == risk.NoDie:
		out.Outcome, out.Multiplier = risk.Success, 1
	default:
		out.Outcome, out.Multiplier = risk.Success, max(1, reached)
		if out.Multiplier >= r.Test.Significant {
			out.Outcome = risk.Significant
		}
	}
	out.Advantage = r.advantageAfter(in, out.Outcome)
	return out
}

// advantageAfter returns the points held after a test (LSS, "Avantages").
func (r *Rules) advantageAfter(in *Attempt, outcome risk.Outcome) int {
	switch {
	case in.Lucky:
	case in.Stakes && outcome >= risk.Success:
		return min(in.Advantage+r.Advantage.StakesGain, r.Advantage.Max)
	case !in.Stakes && outcome == risk.Outcome(risk.Blunder) && in.Destiny < in.Advantage:
		return max(in.Advantage-r.Advantage.BlunderLoss, in.Destiny)
	}
	return in.Advantage
}
