package defi

import (
	"cmp"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/vehicle"
)

var (
	sideWords = [sides]report.Word{
		attacker: {ID: "attacker", Name: i18n.Text{EN: "attacker", FR: "attaquant"}},
		defender: {ID: "defender", Name: i18n.Text{EN: "defender", FR: "défenseur"}},
	}
	// subjects are the sides, at the head of a sentence.
	subjects = [sides]i18n.Text{attacker: {EN: "attacker", FR: "l'attaquant"}, defender: {EN: "defender", FR: "le défenseur"}}
	outcomes = []report.Word{
		DefenderWins: {ID: "defender", Name: i18n.Text{EN: "Defender wins", FR: "Le défenseur l'emporte"}, Tone: report.Bad},
		Ongoing:      {ID: "ongoing", Name: i18n.Text{EN: "Ongoing", FR: "En cours"}},
		AttackerWins: {ID: "attacker", Name: i18n.Text{EN: "Attacker wins", FR: "L'attaquant l'emporte"}, Tone: report.Good},
	}
	mishapWords = []report.Word{
		None:     {ID: "none", Name: i18n.Text{EN: "none", FR: "aucun"}},
		Incident: {ID: "incident", Name: i18n.Text{EN: "incident", FR: "incident"}, Tone: report.Bad},
		Accident: {ID: "accident", Name: i18n.Text{EN: "accident", FR: "accident"}, Tone: report.Dire},
	}
	tacticWords = []report.Word{
		Advantage: {ID: "advantage", Name: i18n.Text{EN: "advantage", FR: "avantage"}},
		Shortcut:  {ID: "shortcut", Name: i18n.Text{EN: "shortcut", FR: "raccourci"}},
		Prepare:   {ID: "prepare", Name: i18n.Text{EN: "prepare", FR: "préparer"}},
		Push:      {ID: "push", Name: i18n.Text{EN: "push", FR: "pousser"}},
		Bluff:     {ID: "bluff", Name: i18n.Text{EN: "bluff", FR: "bluff"}},
		Clear:     {ID: "clear", Name: i18n.Text{EN: "clear", FR: "dissiper"}},
	}

	fromZone      = i18n.Text{EN: "zone", FR: "zone"}
	fromIncidents = i18n.Text{EN: "incidents", FR: "incidents"}
	fromEdge      = i18n.Text{EN: "bonus", FR: "bonus"}
	fromPilot     = i18n.Text{EN: "pilot", FR: "pilotage"}
	fromDR        = i18n.Text{EN: "DR", FR: "RD"}
	statTest      = i18n.Text{EN: "%s test", FR: "test de %s"}
)

// named returns a name that may be written in one language only.
func named(n pack.Name) i18n.Text { return n.Text(cmp.Or(n.EN, n.FR)) }

// sideDice is what each of a side's dice is for.
type sideDice struct {
	test, help, trial, damage, wreck, stun, nitro dice.Purpose
	tables                                        [Accident + 1]dice.Purpose
}

var purposes = [sides]sideDice{diceOf(sideWords[attacker]), diceOf(sideWords[defender])}

func diceOf(side report.Word) sideDice {
	return sideDice{
		test: dice.Purpose{ID: side.ID, Name: side.Name}, trial: dice.Purpose{ID: side.ID + "-test", Name: side.Name},
		help:   side.Die("help", i18n.Text{EN: "help", FR: "coopération"}),
		damage: side.Die("damage", i18n.Text{EN: "damage", FR: "DM"}),
		wreck:  side.Die("vehicle", i18n.Text{EN: "vehicle's damage", FR: "DM du véhicule"}),
		stun:   side.Die("stunned", i18n.Text{EN: "rounds stunned", FR: "tours d'étourdissement"}),
		nitro:  side.Die("nitro", vehicle.NitroName),
		tables: [...]dice.Purpose{
			Incident: side.Die("incident", i18n.Text{EN: "incident table", FR: "table d'incidents"}),
			Accident: side.Die("accident", i18n.Text{EN: "accident table", FR: "table d'accidents"}),
		},
	}
}
