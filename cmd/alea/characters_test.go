package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

type made struct {
	Sheet, Family                string
	Level, Points                int
	PointsLeft                   int `json:"points_left"`
	ModTotal                     int `json:"mod_total"`
	ExtraLuck                    int `json:"extra_luck"`
	For, Dex, Con, Int, Per, Cha int
	Melee                        int `json:"base_melee"`
	Ranged                       int `json:"base_ranged"`
	Magic                        int `json:"base_magic"`
	Traits                       []string
	HitDice                      []int `json:"hit_dice"`
	Paths                        []struct{ Rank int }
}

func makeMany(t *testing.T, line string, count int) (all []made) {
	t.Helper()
	stdout, stderr, code := run(
		t,
		strings.Fields(fmt.Sprintf("%s -n %d -f json --seed %s", line, count, strings.ReplaceAll(line, " ", "")))...)
	require.Zero(t, code, "%s: %s", line, stderr)
	for text := range strings.Lines(stdout) {
		var m made
		require.NoError(t, json.Unmarshal([]byte(text), &m))
		all = append(all, m)
	}
	require.Len(t, all, count, line)
	return all
}

// opener returns a function that opens a sheet as a game of the pack does.
func opener(t *testing.T, name string, sets ...string) func(text string) (*sheet.Card, []string) {
	t.Helper()
	ruleset, err := newEngine().Open(name, sets)
	require.NoError(t, err)
	characters, err := ruleset.Characters()
	require.NoError(t, err)
	dir := t.TempDir()
	return func(text string) (card *sheet.Card, warnings []string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "zoe.yaml"), []byte(text), 0o600))
		sources, _, err := sheet.Folder(dir)
		require.NoError(t, err)
		c, err := (&sheet.Party{State: sheet.State{}, Sources: sources}).Get("zoe")
		require.NoError(t, err, text)
		card, err = characters.Card(c)
		require.NoError(t, err, text)
		for _, warning := range card.Warnings() {
			assert.NotContains(t, warning.In(i18n.FR), "%!")
			warnings = append(warnings, warning.In(i18n.EN))
		}
		return card, warnings
	}
}

func d20Packs(t *testing.T) (names []string) {
	t.Helper()
	for _, name := range newEngine().Packs.Names() {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		if ruleset.System.Text == "d20" {
			names = append(names, name)
		}
	}
	return names
}

func TestGeneratedCOCCharactersOpenWithNoWarning(t *testing.T) {
	sequential(t)
	requests := []string{
		"--level 20",
		"--level 40",
		"--spy",
		"--spy --level 12",
		"--method aleatoire",
		"--method repartition",
		"--method achat",
	}
	for level := 1; level <= 12; level++ {
		requests = append(requests, fmt.Sprint("--level ", level))
	}
	for _, name := range d20Packs(t) {
		open := opener(t, name)
		for _, request := range requests {
			for _, m := range makeMany(t, name+" character "+request, 3) {
				card, warnings := open(m.Sheet)
				assert.Empty(t, warnings, "%s\n%s", name, m.Sheet)
				assert.False(t, card.NPC)
				assert.Equal(t, m.Level, card.Vars["level"])
			}
		}
	}
	for _, option := range []string{"creation.by_age=true", "creation.professional=4"} {
		open := opener(t, "coc", option)
		for _, m := range makeMany(t, "coc character --set "+option, 40) {
			_, warnings := open(m.Sheet)
			assert.Empty(t, warnings, m.Sheet)
		}
	}
}

// The generator and the judge share their rules, so this counts again from the book
// (COC pp. 8-17).
func TestGeneratedCOCCharactersFollowTheBook(t *testing.T) {
	for level := 1; level <= 12; level++ {
		for _, m := range makeMany(t, fmt.Sprint("coc character --level ", level), 30) {
			thinker := report.BoolOf(m.Family == "reflexion").Int
			spent := 0
			for _, path := range m.Paths {
				spent += path.Rank + max(0, path.Rank-2)
				assert.LessOrEqual(t, path.Rank, min(5, level+thinker), m.Sheet)
			}
			assert.Equal(t, 2*level+2*thinker, spent, m.Sheet)
			assert.Len(t, m.Traits, 1)
			assert.Len(t, m.HitDice, min(level, 10)/2)
			assert.Equal(t, 3*25, m.For+m.Dex+m.Con+m.Int+m.Per+m.Cha, m.Sheet)
			assert.Equal(t, map[string]int{"action": 2, "aventure": 1}[m.Family]+(level-1)/2, m.Melee+m.Ranged+m.Magic, m.Sheet)
			assert.LessOrEqual(t, max(m.Melee, m.Ranged), 6)
		}
	}
}

func TestWeightedCOCScoresAddToTheLuckThatAGameDerives(t *testing.T) {
	for _, name := range d20Packs(t) {
		open := opener(t, name)
		for _, level := range []string{"1", "9"} {
			for _, m := range makeMany(t, name+" character --method ponderee --best-total 30 --level "+level, 5) {
				before, after, _ := strings.Cut(m.Sheet, "\nluck:")
				_, after, _ = strings.Cut(after, "\n")
				plain, _ := open(before + "\n" + after)
				lucky, _ := open(m.Sheet)
				if derived := plain.Vars["luck-max"]; derived > 0 {
					assert.Equal(t, derived+30-m.ModTotal, lucky.Vars["luck-max"], "%s\n%s", name, m.Sheet)
				}
				assert.Positive(t, lucky.Vars["luck-max"])
			}
		}
	}
}

func TestEveryCOCArchetypeAndCreatureMakesASheet(t *testing.T) {
	requests := []string{"--size minuscule", "--size tres-petite"}
	for _, size := range []string{"petite", "moyenne", "grande", "enorme", "colossale"} {
		for _, build := range []string{"inferieur", "rapide", "standard", "puissant"} {
			requests = append(requests, "--size "+size+" --archetype "+build)
		}
	}
	for _, path := range []string{"champion", "chef-d-armee", "pnj-recurrent", "cogneur", "colosse", "creatures-volantes", "meute", "predateur"} {
		requests = append(requests, "--path "+path+":3")
	}
	open := opener(t, "coc")
	for _, request := range append(requests, "--like loup", "--like flic") {
		card, _ := open(makeMany(t, "coc npc --boss expert "+request, 1)[0].Sheet)
		assert.True(t, card.NPC, request)
	}
}

func TestTheCOCJudgeNamesEachBrokenRule(t *testing.T) {
	const spy = "profile: espion, level: 9, paths: {investigation: 3, voyages: 3, "
	open := opener(t, "coc")
	for text, want := range map[string]string{
		"profile: commando, stats: {DEX: 6}":                                                                       "DEX is 6, and creation gives 7 to 18 (pp. 8, 55-56)",
		"profile: commando, family: aventure":                                                                      "of the family action, not adventure (pp. 11-12)",
		"profile: commando, traits: [vif, marin]":                                                                  "traits: 2, where creation gives 1 (p. 9)",
		"profile: commando, living: royal":                                                                         "not a standard of living (p. 15)",
		"profile: commando, paths: {survie: 2}":                                                                    "level 1 allows rank 1 (p. 12)",
		"profile: medecin, paths: {medecine: 3}":                                                                   "level 1 allows rank 2 (p. 12)",
		"profile: commando, paths: {survie: 1, armes-a-feu: 1, corps-a-corps: 1}":                                  "cost 3 ability points, and level 1 gives 2",
		"profile: commando, level: 3, paths: {arts: 2, survie: 3}":                                                 "cost 8 ability points",
		"profile: commando, level: 3, paths: {danger: 2, survie: 3}":                                               "",
		"profile: commando, level: 2, paths: {danger: 1}":                                                          "level 2 allows 0, not 1",
		"profile: commando, level: 4, paths: {danger: 1, pilotage: 1}":                                             "level 4 allows 1, not 2",
		"profile: commando, level: 5, paths: {danger: 1, pilotage: 1}":                                             "",
		"family: action, level: 2, paths: {danger: 1, arts: 1, argent: 1, survie: 1}":                              "level 2 allows 0, not 1",
		"profile: commando, level: 5, paths: {champion: 1}":                                                        "for NPCs and creatures (p. 298)",
		"profile: commando, level: 3, base_attack: {melee: 3}":                                                     "add up to 4, and level 3 gives 3",
		"profile: commando, level: 3, base_attack: {melee: 2}":                                                     "",
		"profile: commando, base_attack: {melee: 2, ranged: 0}":                                                    "the profile gives +1 (p. 14)",
		"profile: militaire, level: 12, base_attack: {ranged: 7}":                                                  "none may pass +6 (p. 17)",
		"family: reflexion, base_attack: {melee: 1}":                                                               "add up to 1, and level 1 gives 0",
		"profile: espion, level: 4, paths: {limier: 1}":                                                            "opens at level 5 (p. 120)",
		"profile: espion, level: 5, paths: {investigation: 3, limier: 1}":                                          "needs rank 3 in investigation; rank 3 in 1 of danger",
		"profile: missionnaire, level: 5, paths: {corporation-religieux: 2, discours: 2, voyages: 2, cameleon: 1}": "",
		spy + "limier: 2, nettoyeur: 1}":                                                                           "",
		spy + "limier: 2, nettoyeur: 2}":                                                                           "needs rank 3 in 2, or rank 2 in 3 of",
		spy + "limier: 5, furtivite: 1}":                                                                           "cost 19 ability points",
		"npc: true, profile: commando, paths: {survie: 5}":                                                         "",
	} {
		_, warnings := open("{" + text + "}")
		if want == "" {
			assert.Empty(t, warnings, text)
		} else if assert.Len(t, warnings, 1, text) {
			assert.Contains(t, warnings[0], want)
		}
	}
}
