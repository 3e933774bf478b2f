// Package superhuman holds COC's rules for superhumans: what each kind lives on
// and suffers from, and the options for fights between superheroes.
package superhuman

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

// Rules are the pack's numbers for superhumans.
type Rules struct {
	Superhumans struct {
		FirstPaths map[string]string `yaml:"first_paths"`        // by the kind of the paths that each one caps
		RankCosts  []int             `yaml:"rank_costs" min:"0"` // in ability points, from rank 1
		Superhero  string            `yaml:"superhero"`          // the ability that makes one
		Simple     string            `yaml:"simple"`             // the figure of a profile that has no human half
		Trade      string            `yaml:"trade,omitempty"`    // the path that stands for modifiers given up
		Genius     struct {
			Path    string `yaml:"path"`
			Follows string `yaml:"follows"` // the path whose rank bounds it, for one who has a human half
		} `yaml:"genius"`
	} `yaml:"superhumans"`
	Rage struct {
		Difficulty int `yaml:"difficulty"`
		Gain       int `yaml:"gain" min:"0"`
		FrenzyRank int `yaml:"frenzy_rank" min:"1"`
		HybridRank int `yaml:"hybrid_rank" min:"1"`
		Shift      struct {
			Night    int `yaml:"night" min:"0"`
			Day      int `yaml:"day" min:"0"`
			FullMoon int `yaml:"full_moon" min:"0"`
		} `yaml:"shift"`
	} `yaml:"werewolf_rage"`
	Thirst struct {
		Difficulty int    `yaml:"difficulty"`
		PerNight   int    `yaml:"per_night"`
		Loss       int    `yaml:"loss" min:"0"` // of blood points
		Unfed      pangs  `yaml:"unfed"`
		Animal     pangs  `yaml:"animal"`
		Condition  string `yaml:"condition"` // then a dash and the penalty
	} `yaml:"vampire_thirst"`
	Bite struct {
		Drain notation.Written `yaml:"drain"`
		Blood int              `yaml:"blood" min:"0"`
	} `yaml:"vampire_bite"`
	Sunlight struct {
		Bare    notation.Written `yaml:"bare"`
		Covered notation.Written `yaml:"covered"`
	} `yaml:"sunlight"`
	Regeneration struct {
		Vampire       int              `yaml:"vampire" min:"0"` // a round, for each rank
		Coffin        int              `yaml:"coffin" min:"0"`  // burns a day, for each rank
		Demon         int              `yaml:"demon" min:"0"`   // a minute
		WerewolfNight int              `yaml:"werewolf_night" min:"0"`
		WerewolfDay   notation.Written `yaml:"werewolf_day"` // both for an hour
	} `yaml:"superhuman_regeneration"`
	Fatigue struct {
		Cost  int      `yaml:"cost" min:"0"` // in mutant points
		Kinds []string `yaml:"kinds"`        // of the paths whose limited abilities take them
	} `yaml:"mutant_fatigue"`
	Gifts     map[string]gift `yaml:"superhuman_gifts"`
	Celebrity struct {
		Lives  map[int]int       `yaml:"lives" min:"0"` // the points from so many lives up
		Places map[string]rescue `yaml:"places"`
	} `yaml:"celebrity"`
	Groups struct {
		Every int `yaml:"every" min:"1"` // the creatures that make one point of bonus
	} `yaml:"creature_groups"`
	KnockBack struct {
		Metres notation.Written `yaml:"metres"`
		Every  int              `yaml:"every" min:"1"`
		Impact notation.Written `yaml:"impact"`
	} `yaml:"knock_back"`

	pack  *pack.Pack
	tests *checks.Rules
	harm  *harm.Rules
}

// Complete finds the rules of tests and of damage.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.harm, err = action.Load[harm.Rules](p); err == nil {
		r.pack, r.tests = p, r.harm.Tests
	}
	return err
}

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{woundModule(), action.NewModule("superhumans", func(r *Rules) []action.Action {
		return []action.Action{
			r.rageAction(), r.shiftAction(), r.thirstAction(), r.biteAction(), r.sunlightAction(), r.regenerateAction(),
			r.drawAction(), r.rescueAction(), r.groupAction(), r.knockAction(), r.finishAction(),
		}
	}).Extending(
		genre.Adds(characters), action.Extend(rageSequel), action.Extend(immortality), action.Extend(naturalAttack),
		genre.Watches((*Rules).tireOnce), action.Extend(combos), action.Extend(rested),
	)}
}

// What the rules read of a sheet, by the pack's ids.
const (
	vampirePath  character.PathID = "vampire"
	demonPath    character.PathID = "demon"
	werewolfPath character.PathID = "loup-garou"

	recovery      character.Reserve = "pr"
	souls         character.Reserve = "ames"
	rage          character.Reserve = "rage"
	blood         character.Reserve = "sang"
	thirstPenalty character.Reserve = "soif"
	dryNights     character.Reserve = "nuits-de-soif"
	burnt         character.Reserve = "brulures"
	drained       character.Reserve = "for-drainee"
	combo         character.Reserve = "combo"
	mutantPoints  character.Reserve = "points-de-mutant"
)

// The words that the genre's abilities use.
const (
	immortal                  = character.Immortal
	inBeastForm  ability.Mark = "shifted" // against this blow, where no form is recorded
	burningBlood ability.Mark = "burning-blood"
	impureBlood  ability.Mark = "impure-blood"
	mutant       ability.Mark = "mutant"

	attackScore ability.Setting = "attack-score" // in place of the sheet's
	topRank     ability.Setting = "top-rank"     // that a vampire's age allows
)

// What the genre records of a character.
const (
	bloodied sheet.Key = "bloodied" // a werewolf has lost hit points in this scene
	// sated is 1 once a vampire's night is settled, by blood or by the test, and -1 while that test is owed.
	sated sheet.Key = "sated"
)

func characters(p *pack.Pack) character.Genre {
	return character.Genre{
		Marks:    []ability.Mark{immortal, inBeastForm, burningBlood, impureBlood, mutant, harm.Exposed, harm.Scarred},
		Settings: []ability.Setting{attackScore, topRank, harm.ShapeCON},
		Keys:     []sheet.Key{bloodied, sated, paidFor, comboBy, comboOn, comboSeen},
		Judge:    genre.Judge(p, (*Rules).judge), Facts: facts, Pass: pass, Owes: owes, Toll: tire, Alter: switchOff,
	}
}

// facts leaves a vampire's thirst out of the party's list, where its condition already gives it.
func facts(e character.Editor, all []sheet.Fact) []sheet.Fact {
	for i := range all {
		if all[i].Key == string(thirstPenalty) {
			all[i].Brief = nil
		}
	}
	return warnOfRanks(e, showForm(&e.Actor, all))
}

func rageSequel(p *pack.Pack) (harm.Sequel, error) {
	return harm.Deferred(p, func(a *character.Actor) bool { return a.Rank(werewolfPath) > 0 }, (*Rules).enrage), nil
}

var notOne = i18n.Text{
	EN: "this needs a rank in the first path: give --%s, or add %s to the sheet's paths",
	FR: "il faut un rang dans la voie première : donnez --%s, ou ajoutez %s aux voies de la fiche",
}
