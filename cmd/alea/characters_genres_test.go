package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

// ownProfiles names those that a pack adds to coc's.
func ownProfiles(t *testing.T, name string) (ids []string) {
	t.Helper()
	ruleset, err := newEngine().Open(name, nil)
	require.NoError(t, err)
	profiles, err := pack.Entries[character.Profession](ruleset.Pack, character.Professions.ID)
	require.NoError(t, err)
	for _, profile := range profiles {
		if strings.Contains(profile.Place.File, name) {
			ids = append(ids, profile.ID)
		}
	}
	require.NotEmpty(t, ids, name)
	return ids
}

// assertLegal makes some characters, and returns their cards once game show has no warning for them.
func assertLegal(t *testing.T, open func(string) (*sheet.Card, []string), line string, count int) (cards []*sheet.Card) {
	t.Helper()
	for _, m := range makeMany(t, line, count) {
		card, warnings := open(m.Sheet)
		for _, fact := range card.Facts {
			if fact.Title.EN == "warning" {
				warnings = append(warnings, fact.Shown.In(i18n.EN))
			}
		}
		assert.Empty(t, warnings, "%s\n%s", line, m.Sheet)
		if m.Level >= 5 && m.Level <= 12 {
			assert.LessOrEqual(t, m.PointsLeft, 1, "%s\n%s", line, m.Sheet)
		}
		cards = append(cards, card)
	}
	return cards
}

func TestEveryProfileOfAGenreMakesLegalCharacters(t *testing.T) {
	sequential(t)
	for _, name := range []string{"coc-superhuman", "coc-pulp", "coc-cyberpunk"} {
		open, borrowers := opener(t, name), 0
		for _, profile := range ownProfiles(t, name) {
			for _, level := range []int{1, 3, 6, 11, 20} {
				for _, card := range assertLegal(t, open, fmt.Sprint(name, " character --profile ", profile, " --level ", level), 2) {
					if card.Fact("borrowed") != nil {
						borrowers++
					}
				}
			}
		}
		if name == "coc-pulp" {
			assert.Positive(t, borrowers) // its scientists have a hobby
		}
	}
}

func TestAHumanProfileMakesALegalSuperhuman(t *testing.T) {
	sequential(t)
	open := opener(t, "coc-superhuman")
	for _, path := range []string{"demon", "incendieur", "ogre", "charite", "genie --path sciences"} {
		for _, level := range []int{3, 8} {
			assertLegal(t, open, fmt.Sprint("coc-superhuman character --profile inspecteur --path ", path, " --level ", level), 3)
		}
	}
}

func TestGeneratedImplantsFillEachRankWithinItsLimit(t *testing.T) {
	sequential(t)
	open := opener(t, "coc-cyberpunk")
	// The grades that the ranks bring (COC pp. 264, 266, 277-278).
	for request, grades := range map[string]int{
		"hacker --path cyber-implants:1":                                            1,
		"fixer --level 3 --path cyber-implants:3":                                   3,
		"mage --level 4 --path cyber-implants:2":                                    2,
		"rigger --level 9 --path cyber-implants:5 --path homme-machine:5":           5 + 6,
		"ganger --level 8 --path cyber-implants:5 --path implants-alpha:3":          5 + 1,
		"chrome --level 8 --path chrome:5 --path cyber-implants:5":                  8 + 5,
		"fixer --level 9 --path cyber-implants:2 --path therapie-genique":           2,
		"chrome --level 5 --path chrome:3 --path cyber-implants:0 --path matrice:1": 4,
	} {
		for _, card := range assertLegal(t, open, "coc-cyberpunk character --profile "+request, 8) {
			worn := 0
			for _, implant := range card.Fact("implants").Value.Items() {
				worn += implant.Fields[1].Value.Int
			}
			assert.Equal(t, grades, worn, request)
			assert.Zero(t, card.Fact("implants_toll").Value.Fields[0].Value.Int, "CON lost by %s", request)
		}
	}
}
