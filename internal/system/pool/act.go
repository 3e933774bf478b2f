package pool

import (
	"cmp"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/pool/character"
)

// investigator is someone who rolls, and how they go about it.
type investigator struct {
	Name   string // when there are several
	called string // what its sheet calls it, if it has one
	character.Query

	actor                character.Actor // a copy, which flags override
	hasSheet, hasMadness bool
	why                  *purposes
}

func (r *Rules) newInvestigator(name string) investigator {
	return investigator{Name: name, actor: character.Actor{Profile: &r.reader.Usual}, why: purposesOf(name)}
}

// title is what text calls the investigator.
func (who *investigator) title() string { return cmp.Or(who.called, who.Name) }

func (who *investigator) mods() character.Mods { return who.actor.Mods(who.Query) }

func (who *investigator) hasDice() bool {
	m := who.mods()
	return m.HumanDie || m.OccupationDie || m.MadnessDie
}

// throw is one roll of an investigator's pool.
type throw struct {
	Faces   [poolSize]int // 0 for a die that is left out
	Highest int
	Forces  bool // the madness die calls for a madness roll
	Madness MadnessRoll
}

// throw rolls a pool (Cthulhu Dark, "Faire des choses"). A madness die rolled
// alone has nothing above it, so it always forces a roll.
func (r *Rules) throw(who *investigator, again bool, roll dice.Roller) throw {
	var t throw
	m := who.mods()
	pool := [poolSize]bool{humanDie: m.HumanDie, occupationDie: m.OccupationDie, madnessDie: m.MadnessDie || again}
	for i, included := range pool {
		if included {
			t.Faces[i] = roll.Die(r.Pool.Die, &who.why.pool[i])
		}
	}
	others, madness := max(t.Faces[humanDie], t.Faces[occupationDie]), t.Faces[madnessDie]
	t.Highest = max(others, madness)
	t.Forces = madness > others || r.Madness.OnTie && madness == others
	return t
}

// Outcome is whether an action works.
type Outcome int

// The outcomes of acting.
const (
	Failure Outcome = iota
	Success
)

// against fails an action only if the failure die is strictly the highest
// (Cthulhu Dark, "Échouer"). A failure of 0 is no die.
func against(highest, failure int) Outcome {
	if failure > highest {
		return Failure
	}
	return Success
}

// attempt is one investigator's action.
type attempt struct {
	investigator
	FailureDie  bool
	RerollUntil int // the grade that the player settles for
	// A reroll starts from the failure die and the best die of those who cooperate.
	Failure, Others int
}

// acting is where an action stands after each roll.
type acting struct {
	Highest, Own, Failure int
	Madness               int
	Stood                 int  // the madness before the final roll, which breaks a tie with a rival
	Forced                bool // some roll has called for a madness roll
	rolled, done          bool
}

// act rolls the pool, and again for as long as the player likes. A reroll
// always holds the madness die, and the failure die stays (Cthulhu Dark,
// "Relancer les dés").
func (r *Rules) act(in *attempt, roll dice.Roller) contest.Run[acting, throw] {
	return contest.Contest[acting, throw]{
		Start: acting{Madness: in.mods().Madness, Failure: in.Failure},
		Over:  func(s acting) bool { return s.done },
		Step: func(s acting, roll dice.Roller) (acting, throw) {
			t := r.throw(&in.investigator, s.rolled, roll)
			if in.FailureDie && !s.rolled {
				s.Failure = roll.Die(r.Pool.Die, &forFailure)
			}
			s.Stood = s.Madness
			if t.Forces {
				t.Madness = r.rollMadness(s.Madness, &in.why.madnessRoll, roll)
				s.Madness, s.Forced = t.Madness.After, true
			}
			s.Own, s.Highest = t.Highest, max(t.Highest, in.Others)
			s.rolled = true
			s.done = !r.rerolls(in, s, roll)
			if !s.done {
				// The reroll replaces these, and clearing them lets the odds merge states.
				s.Highest, s.Own, s.Stood = 0, 0, 0
			}
			return s, t
		},
	}.Play(roll)
}

// rerolls reports whether the player rolls again. An investigator who is lost cannot.
func (r *Rules) rerolls(in *attempt, s acting, roll dice.Roller) bool {
	if s.Madness == r.Madness.Limit {
		return false
	}
	offer := func() i18n.Phrase { return rerollOffer.With(verdictOf(s.Highest, s.Failure).Name, s.Madness) }
	return dice.Confirm(roll, offer, s.Highest < in.RerollUntil)
}
