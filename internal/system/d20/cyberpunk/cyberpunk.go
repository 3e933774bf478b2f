// Package cyberpunk holds COC's cyberpunk rules.
package cyberpunk

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/power"
)

// Section is the part of a pack's rules that turns the genre on.
const Section = "cyberlose"

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{action.NewModule(Section, func(r *Rules) []action.Action {
		return append(r.initiativeActions(),
			r.implantAction(), r.cyberloseAction(), r.calmAction(),
			r.findAction(), r.hackAction(), r.intrusionAction(), r.matrixAttackAction(), r.comaAction(),
			r.medkitAction(), r.flashAction(), r.whipAction(), r.spellAction(), r.rebuildAction(),
		)
	}, Hardware).Extending(
		genre.Adds(characters), action.Extend(newCharacters), action.Extend(cyberloseSequel), action.Extend(fights),
		action.Extend(credit), genre.Watches((*Rules).sustain), checks.Naturals(checks.Bottom, "monofilament.astray"),
	).Rolling("coc-cyberpunk")}
}

// fights brings the whip, and has a magic attack roll its dice as a spell does (COC p. 254).
func fights(p *pack.Pack) (combat.Genre, error) {
	powers, err := action.Load[power.Rules](p)
	if err != nil {
		return combat.Genre{}, err
	}
	r, err := action.Load[Rules](p)
	return combat.Genre{PlainSpells: !powers.SpellsExplode(), Twist: func() combat.Twist { return &lash{Rules: r} }}, err
}

// What the rules read of a sheet, by the pack's ids.
const (
	matrixPath   character.PathID = "matrice"
	chromePath   character.PathID = "chrome"
	implantsPath character.PathID = "cyber-implants"
	machinePath  character.PathID = "homme-machine"
	alphaPath    character.PathID = "implants-alpha"
	therapyPath  character.PathID = "therapie-genique"
	healerPath   character.PathID = "chaman-guerisseur"

	chromeFrenzy = "cyberlose-du-chrome" // an ability

	mana    character.Reserve = "mana"
	wealth  character.Reserve = "nyuans"
	lostCON character.Reserve = "con-perdue"
)

// The words that the genre's abilities use.
const (
	inMatrix  ability.Tag = "matrix"
	unhurried ability.Tag = "unhurried" // a search at the slowest pace
	// These are also the names of actions.
	cyberloseTag ability.Tag = "cyberlose"
	medkitTag    ability.Tag = "medkit"

	hasInterface ability.Mark = "interface"
	isMage       ability.Mark = "mage"
	rerollsDrain ability.Mark = "rerolls-drain"
	rebuilt      ability.Mark = "rebuilt"
	// Only other abilities ask about these.
	isSpirit    ability.Mark = "spirit"
	isElemental ability.Mark = "elemental"

	implanted     ability.Mark = "implanted" // the sheet has chosen implants
	bringsImplant ability.Mark = "brings-implant"
	sparesScore   ability.Mark = "spares-score" // a point that an implant took comes back
	raisesGrade   ability.Mark = "raises-grade" // to one that is not for sale

	mentalAttack ability.Setting = "mental-attack" // if it is not the sheet's magic one
	matrixRank   ability.Setting = "matrix-rank"
	drainYield   ability.Setting = "drain-yield" // the mana that one die of drain buys

	// What cyberlose reads beside the ranks in paths.
	relief       ability.Setting = "cyberlose-relief" // off its threshold
	addedRanks   ability.Setting = "added-ranks"      // to those of the chrome path
	implantsRank ability.Setting = "implants-rank"
	alphaRanks   ability.Setting = "alpha-ranks"
	wildImplants ability.Setting = "wild-implants"
	wildAlpha    ability.Setting = "wild-alpha" // how many of those are of alpha grade
)

func characters(p *pack.Pack) character.Genre {
	return character.Genre{
		Tags: []ability.Tag{inMatrix, unhurried},
		Marks: []ability.Mark{
			hasInterface, isMage, rerollsDrain, rebuilt, isSpirit, isElemental, implanted, bringsImplant, sparesScore, raisesGrade,
		},
		Settings: []ability.Setting{
			mentalAttack, matrixRank, drainYield, harm.Overlap, relief, addedRanks, implantsRank, alphaRanks, wildImplants, wildAlpha,
		},
		Keys:    []sheet.Key{streakKey, streakTaskKey, streakDEFKey, medkitDue, ownSpell},
		Figures: map[string]func(*character.Actor) int{"sustaining": sustaining}, Again: again(p),
		Pass: func(a *character.Actor, period action.Period) {
			forgetSpells(&a.Body)
			if period >= action.WholeScene {
				job{}.record(a, setBack, 0)
				healAgain(a, period)
			}
		},
		Judge: genre.Judge(p, (*Rules).judge),
		Facts: func(e character.Editor, facts []sheet.Fact) []sheet.Fact {
			return showCyberlose(e, showEnhancements(e, facts))
		},
		Equip: func(o character.Outfit) error {
			r, err := action.Load[Rules](p)
			if err != nil {
				return err
			}
			return r.equip(o)
		},
		Vet: func(check character.AbilityCheck) []error { return vetHardware(p, check) },
	}
}
