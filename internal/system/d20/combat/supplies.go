package combat

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	noneToThrow = i18n.Text{
		EN: "%s has no %s left; if that is wrong: game set %s %q",
		FR: "%s n'a plus de %s ; si c'est une erreur : partie modifier %s %q",
	}
	oneMore    = i18n.Text{EN: "gear+=%s", FR: "equipement+=%s"}
	noMagazine = i18n.Text{EN: "%s has no magazine left to reload with", FR: "%s n'a plus de chargeur pour recharger"}

	magazineWords = []string{"chargeur", "magazine"}
	linkingWords  = []string{"de", "d", "du", "pour", "of", "for", "spare", "rechange"}
)

// armNames returns the words of each name that a weapon goes by.
func armNames(arm *character.Arm) (names [][]string) {
	for _, name := range slices.Concat([]string{arm.ID, arm.Title.EN, arm.Title.FR}, arm.Name.Also) {
		if words := sheet.Words(name); len(words) > 0 {
			names = append(names, words)
		}
	}
	return names
}

// closeness says how well a lot's name fits a weapon, or is 0 if it does not.
type closeness func(lot []string, weapon [][]string) int

// asThrown fits the weapon's own name, or else its first word: plain grenades are of any kind.
func asThrown(lot []string, weapon [][]string) int {
	switch {
	case slices.ContainsFunc(weapon, func(name []string) bool { return slices.Equal(name, lot) }):
		return 2
	case len(weapon) > 0 && slices.Equal(weapon[0][:1], lot):
		return 1
	}
	return 0
}

// asMagazine fits a plain magazine, and better one that names the weapon.
func asMagazine(lot []string, weapon [][]string) (fit int) {
	isMagazine := false
	for _, word := range lot {
		switch {
		case slices.Contains(magazineWords, word):
			isMagazine = true
		case slices.Contains(slices.Concat(weapon...), word):
			fit++
		case !slices.Contains(linkingWords, word):
			return 0
		}
	}
	if !isMagazine {
		return 0
	}
	return fit + 1
}

// supply returns the actor's lot that fits a weapon best, among those that have not run out if there are any.
func supply(p *people.Pair, arm *character.Arm) (best sheet.Lot, listed bool) {
	var fits closeness = asMagazine
	if isThrown(arm) {
		fits = asThrown
	}
	names, closest := armNames(arm), 0
	for _, lot := range p.Actor.Belongings().Lots(p.Game.Party.Of(p.Actor.ID)) {
		fit := fits(sheet.Words(lot.Name), names)
		better := lot.Count > 0 && (best.Count == 0 || fit > closest)
		if fit > 0 && (closest == 0 || better) {
			best, closest = lot, fit
		}
	}
	return best, closest > 0
}

// useUp takes a thrown explosive off its thrower's gear, or a magazine after a misfire, if the
// sheet lists them. Shots are not counted (COC p. 41).
func useUp(p *people.Pair, arm *character.Arm, misfired bool, after *people.After) {
	thrown := isThrown(arm)
	if !p.Actor.Sheet || !thrown && !misfired {
		return
	}
	lot, listed := supply(p, arm)
	switch {
	case !listed:
	case lot.Count > 0:
		after.Recorded = append(after.Recorded, lot.Less(p.Game.Party.Of(p.Actor.ID)))
	case thrown:
		after.Fail(checkSupply(p, arm))
	default:
		after.Notes = append(after.Notes, report.Row(noMagazine.With(p.Actor.Name)))
	}
}

// misfired reports whether one of the attacker's own attacks did, which ends them.
func (out *Result) misfired() bool {
	return slices.ContainsFunc(out.all(), func(one *Result) bool {
		return one.Outcome == Misfire && one.attack.Attacker.ID == out.attack.Attacker.ID
	})
}

// checkSupply refuses, before any die, a weapon that is thrown and of which none is left.
func checkSupply(p *people.Pair, arm *character.Arm) error {
	if !p.Actor.Sheet || !isThrown(arm) {
		return nil
	}
	lot, listed := supply(p, arm)
	if !listed || lot.Count > 0 {
		return nil
	}
	return noneToThrow.With(p.Actor.Name, lot.Name, p.Actor.ID, oneMore.With(lot.Name))
}

func isThrown(arm *character.Arm) bool {
	return arm.Kind == gear.Explosive || arm.Is(gear.Incendiary) && arm.Kind == gear.Ranged
}
