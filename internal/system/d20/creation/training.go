package creation

import (
	"slices"
	"strings"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Training is what a path asks of whoever takes it, and what comes with it. Its id
// is that of a path, or else of a kind of path.
type Training struct {
	Name    pack.Name      `yaml:"name,omitempty"`
	Weapons [][]string     `yaml:"weapons,omitempty"` // one from each list
	Living  map[int]string `yaml:"living,omitempty"`  // by rank
	Hobby   bool           `yaml:"hobby,omitempty"`
	Free    bool           `yaml:"free,omitempty"` // it takes no points, and no place among the paths

	// Trailing keeps its rank within that of the best other path (COC p. 91).
	Trailing bool `yaml:"trailing,omitempty"`
	// Forfeits takes away the further ability points that a family starts with (COC p. 91).
	Forfeits bool `yaml:"forfeits,omitempty"`
	// Open lists the families for whom it is a further path of the profile's (COC pp. 263, 281).
	Open []string `yaml:"open,omitempty"`
	// Given names the ability with which a profile has its first rank, for which the second then pays (COC p. 266).
	Given string `yaml:"given,omitempty"`
	// Trades is the ability points that each rank buys, with one of the points that scores are bought with (COC p. 221).
	Trades int `yaml:"trades,omitempty" min:"1"`
	// Stakes names a reserve that must hold as much as its rank (COC p. 163).
	Stakes string `yaml:"stakes,omitempty"`

	// A speciality (COC p. 120), unless it is a prestige path with prerequisites.
	Prestige bool           `yaml:"prestige,omitempty"`
	From     int            `yaml:"from,omitempty" min:"1"`
	Cost     int            `yaml:"cost,omitempty" min:"1"`
	Needs    map[string]int `yaml:"needs,omitempty" min:"1"`
	Among    []string       `yaml:"among,omitempty"`
	Ranks    map[int]int    `yaml:"ranks,omitempty" min:"1"` // for any one rank, how many of Among have it

	NPC        bool               `yaml:"npc,omitempty"`
	Superior   [][]character.Stat `yaml:"superior,omitempty"`   // one from each list
	Gregarious bool               `yaml:"gregarious,omitempty"` // it is lost on a creature met alone
}

var (
	rankIn     = i18n.Text{EN: "rank %d in %s", FR: "le rang %d en %s"}
	rankInSome = i18n.Text{EN: "rank %d in %d", FR: "le rang %d dans %d"}
	ofPaths    = i18n.Text{EN: "%s of %s", FR: "%s des voies %s"}
	orElse     = i18n.Text{EN: "%s, or %s", FR: "%s, ou %s"}
	forNPCs    = i18n.Text{EN: "for NPCs", FR: "pour les PNJ"}
	aHobby     = i18n.Text{EN: "a super-spy's hobby", FR: "hobby de super-espion"}

	trainings = &catalogue.Of[Training]{
		ID: "training", Names: func(entry *Training) pack.Name { return entry.Name },
		Headings: []i18n.Text{{EN: "level", FR: "niveau"}, {EN: "cost", FR: "coût"}},
		Row: func(t *Training) (figures, remarks []i18n.Phrase) {
			remarks = slices.Concat(t.prerequisites(), i18n.If(t.NPC, forNPCs), i18n.If(t.Hobby, aHobby))
			for _, choice := range t.Weapons {
				remarks = append(remarks, i18n.Raw(strings.Join(choice, "/")))
			}
			for _, choice := range t.Superior {
				remarks = append(remarks, i18n.Raw(statList(choice, "/")+"*"))
			}
			for _, rank := range sortedKeys(t.Living) {
				remarks = append(remarks, report.Owned.With(report.Say(rank), t.Living[rank]))
			}
			return []i18n.Phrase{catalogue.Figure(t.From), catalogue.Figure(t.Cost)}, remarks
		},
	}
)

func (t *Training) speciality() bool { return !t.Prestige && (t.Needs != nil || t.Ranks != nil) }

func (t *Training) prerequisites() (phrases []i18n.Phrase) {
	for _, id := range sortedKeys(t.Needs) {
		phrases = append(phrases, rankIn.With(t.Needs[id], id))
	}
	var ways i18n.Phrase
	for _, rank := range sortedKeys(t.Ranks) {
		way := rankInSome.With(rank, t.Ranks[rank])
		if ways == nil {
			ways = way
		} else {
			ways = orElse.With(way, ways)
		}
	}
	return append(phrases, i18n.If(ways != nil, ofPaths.With(ways, strings.Join(t.Among, ", ")))...)
}
