// Package cyberpunk holds COC's cyberpunk rules.
package cyberpunk

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/power"
)

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{action.NewModule("cyberlose", func(r *Rules) []action.Action {
		return append(r.initiativeActions(),
			r.implantAction(), r.cyberloseAction(), r.calmAction(),
			r.findAction(), r.hackAction(), r.intrusionAction(), r.matrixAttackAction(), r.comaAction(),
			r.medkitAction(), r.flashAction(), r.whipAction(), r.spellAction(),
		)
	}).Extending(genre.Adds(characters), action.Extend(cyberloseSequel), action.Extend(fights)).Rolling("coc-cyberpunk")}
}

// fights has a magic attack roll its dice as a spell does (COC p. 254).
func fights(p *pack.Pack) (combat.Genre, error) {
	powers, err := action.Load[power.Rules](p)
	if err != nil {
		return combat.Genre{}, err
	}
	return combat.Genre{PlainSpells: !powers.SpellsExplode()}, nil
}

// What the rules read of a sheet, by the pack's ids.
const (
	matrixPath   character.PathID = "matrice"
	chromePath   character.PathID = "chrome"
	implantsPath character.PathID = "cyber-implants"
	machinePath  character.PathID = "homme-machine"
	healerPath   character.PathID = "chaman-guerisseur"

	mana   character.Reserve = "mana"
	wealth character.Reserve = "nyuans"
)

// The words that the genre's abilities use.
const (
	inMatrix ability.Tag = "matrix"

	hasInterface ability.Mark = "interface"
	isMage       ability.Mark = "mage"

	mentalAttack ability.Setting = "mental-attack" // if it is not the sheet's magic one
	matrixRank   ability.Setting = "matrix-rank"
)

func characters(*pack.Pack) character.Genre {
	return character.Genre{
		Tags: []ability.Tag{inMatrix}, Marks: []ability.Mark{hasInterface, isMage},
		Settings: []ability.Setting{mentalAttack, matrixRank, harm.Overlap},
		Keys:     streakKeys, Pass: forgetStreak, Facts: showEnhancements,
	}
}
