package creation

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
)

func purpose(id, en, fr string) *dice.Purpose {
	return &dice.Purpose{ID: id, Name: i18n.Text{EN: en, FR: fr}}
}

var (
	forFamily    = purpose("family", "family", "famille")
	forProfile   = purpose("profile", "profile", "profil")
	forScores    = purpose("scores", "scores", "caractéristiques")
	forPlacing   = purpose("placing", "placing the scores", "répartition des valeurs")
	forTrait     = purpose("trait", "trait", "trait")
	forPath      = purpose("path", "path", "voie")
	forAttack    = purpose("attack", "attack points", "points d'attaque")
	forHitDie    = purpose("hit_die", "hit die", "dé de vie")
	forLiving    = purpose("living", "standard of living", "niveau de vie")
	forAge       = purpose("age", "age", "âge")
	forWeapon    = purpose("weapon", "weapon", "arme")
	forBorrowing = purpose("borrowed", "borrowed rank", "rang emprunté")
	forSuperior  = purpose("superior", "superior characteristic", "caractéristique supérieure")
)

// draw picks up to count different items.
func draw[T comparable](items []T, count int, why *dice.Purpose, roll dice.Roller) (drawn []T) {
	for len(drawn) < count && len(items) > 0 {
		drawn = append(drawn, dice.Pick(items, why, roll))
		items = without(items, drawn)
	}
	return drawn
}

func without[T comparable](items, others []T) []T {
	return keep(items, func(item T) bool { return !slices.Contains(others, item) })
}
