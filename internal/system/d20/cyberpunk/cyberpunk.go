// Package cyberpunk holds COC's cyberpunk rules.
package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/party"
)

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{action.NewModule("cyberlose", func(r *Rules) []action.Action {
		return []action.Action{
			r.initiativeAction(), r.buyAction(), r.payAction(), r.levelAction(),
			r.implantAction(), r.cyberloseAction(), r.calmAction(),
			r.findAction(), r.probeAction(), r.hackAction(), r.intrusionAction(), r.matrixAttackAction(), r.comaAction(),
			r.medkitAction(), r.flashAction(), r.whipAction(), r.spellAction(),
		}
	})}
}

// Extension says what sheets bring to them. A profile's mental attack is the
// sheet's magic one.
func Extension() party.Extension {
	matrix := party.Link{Gives: genre.Links{"matrix-rank": "matrice"}}
	implants := func(more genre.Links) genre.Links {
		more["chrome"], more["implants"], more["machine"] = "chrome", "cyber-implants", "homme-machine"
		return more
	}
	return party.Extension{Roles: map[string]party.Role{
		"roll-initiative": {Actor: party.Link{
			Gives: genre.Links{"init": "init_now", "cash-left": "luck"}, Records: genre.Links{"total": "init_roll", "cash_spent": "luck-"},
		}},
		"buy-cash": {Actor: party.Link{
			Gives: genre.Links{"funds": "nyuans", "debt": "dette"}, Records: genre.Links{"cost": "nyuans-", "points": "luck+"},
		}},
		"mission-pay": {Actor: party.Link{Gives: genre.Links{"cha-mod": "cha"}, Records: genre.Links{"pay": "nyuans+"}}},
		"level-cost": {Actor: party.Link{
			Gives: genre.Links{"level": "level", "funds": "nyuans"}, Records: genre.Links{"cost": "nyuans-", "owed": "dette+"},
		}},
		"implant-cost": {Actor: party.Link{Gives: genre.Links{"funds": "nyuans"}, Records: genre.Links{"cost": "nyuans-"}}},
		"cyberlose":    {Tests: true, Stat: "CHA", Actor: party.Link{Gives: implants(genre.Links{"hp": "hp"}), Records: genre.Links{"condition": "conditions+"}}},
		"calm-down":    {Tests: true, Active: true, Stat: "INT", Actor: party.Link{Gives: implants(genre.Links{}), Records: genre.Links{"lifted": "conditions-"}}},

		"find-info":      {Tests: true, Active: true},
		"probe-security": {Tests: true, Active: true, Stat: "INT"},
		"hack":           {Tests: true, Active: true, Harms: true, Stat: "magic", Actor: matrix},
		"intrusion":      {Tests: true, Active: true, Harms: true, Stat: "magic", Actor: matrix},
		"matrix-attack": {
			Tests: true, Active: true, Strikes: true, Stat: "magic",
			Actor: matrix, Target: party.Link{Gives: genre.Links{"vs": "magic", "vs-matrix-rank": "matrice"}},
		},
		"matrix-coma": {Tests: true, Stat: "INT", Actor: party.Link{Gives: genre.Links{"con-mod": "con"}}},

		"medkit": {Actor: party.Link{
			Gives:   genre.Links{"hp": "hp", "hp-max": "hp_max", "level": "level", "dead": "dead", "cash-left": "luck"},
			Records: genre.Links{"regained": "hp+", "cash_spent": "luck-"},
		}},
		"flash-grenade": {Tests: true, Stat: "PER", Actor: party.Link{Records: genre.Links{"condition": "conditions+"}}},
		"whip-mishap":   {Tests: true, Harms: true, Stat: "DEX", Actor: party.Link{Gives: genre.Links{"dex-mod": "dex"}}},
		"pay-spell": {Active: true, Actor: party.Link{
			Gives:   genre.Links{"mana": "mana", "hp": "hp", "healer": "chaman-guerisseur", "cash-left": "luck"},
			Records: genre.Links{"mana_spent": "mana-", "hp_lost": "hp-", "cash_spent": "luck-"},
		}},
	}}
}
