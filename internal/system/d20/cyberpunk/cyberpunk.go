// Package cyberpunk holds COC's cyberpunk rules.
package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/system/d20/party"
)

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{action.NewModule("cyberlose", func(r *Rules) []action.Action {
		return []action.Action{
			r.initiativeAction(), r.buyAction(), r.payAction(), r.levelAction(), r.cyberloseAction(), r.calmAction(),
			r.findAction(), r.probeAction(), r.hackAction(), r.intrusionAction(), r.matrixAttackAction(), r.comaAction(),
			r.medkitAction(), r.flashAction(), r.whipAction(), r.spellAction(),
		}
	})}
}

// links pairs a flag or a key with the name of a character's figure.
type links = map[string]string

// Extension says what sheets bring to them. A profile's mental attack is the
// sheet's magic one.
func Extension() party.Extension {
	matrix := party.Link{Gives: links{"matrix-rank": "matrice"}}
	implants := func(more links) links {
		more["chrome"], more["implants"], more["machine"] = "chrome", "cyber-implants", "homme-machine"
		return more
	}
	return party.Extension{Roles: map[string]party.Role{
		"roll-initiative": {Actor: party.Link{
			Gives: links{"init": "init_now", "cash-left": "luck"}, Records: links{"total": "init_roll", "cash_spent": "luck-"},
		}},
		"buy-cash": {Actor: party.Link{
			Gives: links{"funds": "nyuans", "debt": "dette"}, Records: links{"cost": "nyuans-", "points": "luck+"},
		}},
		"mission-pay": {Actor: party.Link{Gives: links{"cha": "cha"}, Records: links{"pay": "nyuans+"}}},
		"level-cost": {Actor: party.Link{
			Gives: links{"level": "level", "funds": "nyuans"}, Records: links{"cost": "nyuans-", "owed": "dette+"},
		}},
		"cyberlose": {Tests: true, Stat: "CHA", Actor: party.Link{Gives: implants(links{"hp": "hp"}), Records: links{"frenzy": "conditions+"}}},
		"calm-down": {Tests: true, Active: true, Stat: "INT", Actor: party.Link{Gives: implants(links{}), Records: links{"ended": "conditions-"}}},

		"find-info":      {Tests: true, Active: true},
		"probe-security": {Tests: true, Active: true, Stat: "INT"},
		"hack":           {Tests: true, Active: true, Harms: true, Stat: "magic", Actor: matrix},
		"intrusion":      {Tests: true, Active: true, Harms: true, Stat: "magic", Actor: matrix},
		"matrix-attack": {
			Tests: true, Active: true, Strikes: true, Stat: "magic",
			Actor: matrix, Target: party.Link{Gives: links{"vs": "magic", "vs-matrix-rank": "matrice"}},
		},
		"matrix-coma": {Tests: true, Stat: "INT", Actor: party.Link{Gives: links{"con-mod": "con"}}},

		"medkit": {Actor: party.Link{
			Gives:   links{"hp": "hp", "hp-max": "hp_max", "level": "level", "dead": "dead", "cash-left": "luck"},
			Records: links{"healed": "hp+", "cash_spent": "luck-"},
		}},
		"flash-grenade": {Tests: true, Stat: "PER", Actor: party.Link{Records: links{"dazzled": "conditions+"}}},
		"whip-mishap":   {Tests: true, Harms: true, Stat: "DEX", Actor: party.Link{Gives: links{"dex-mod": "dex"}}},
		"pay-spell": {Active: true, Actor: party.Link{
			Gives:   links{"mana": "mana", "hp": "hp", "healer": "chaman-guerisseur", "cash-left": "luck"},
			Records: links{"mana_spent": "mana-", "hp_lost": "hp-", "cash_spent": "luck-"},
		}},
	}}
}
