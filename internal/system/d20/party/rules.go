// Package party holds COC's characters: their sheets, what those bring to each
// action, and what play does to them.
package party

import (
	"reflect"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/test"
)

// Rules are the pack's numbers for characters.
type Rules struct {
	Characters struct {
		DEF          int  `yaml:"def"`
		MostAttack   int  `yaml:"most_attack" min:"0"`
		AttackFrom   int  `yaml:"attack_from" min:"1"`  // the level of the first point to add
		FullFirstDie bool `yaml:"full_first_die"`       // or else its fixed figure
		LastHitDie   int  `yaml:"last_hit_die" min:"1"` // the level after which growth slows
		RoundSeconds int  `yaml:"round_seconds" min:"1"`
		// The catalogue entries that stand for states of a character.
		Unarmed   string `yaml:"unarmed"`
		Wounded   string `yaml:"wounded"`
		Senseless string `yaml:"senseless"`
		Surprised string `yaml:"surprised"`
		Stunned   string `yaml:"stunned"`
	} `yaml:"characters"`
	Families map[string]Family `yaml:"families"`

	tests *test.Rules
	pack  *pack.Pack
}

// Family is what a group of profiles shares (COC pp. 11-17).
type Family struct {
	HitDie int `yaml:"hit_die" min:"1"`
	Fixed  int `yaml:"fixed" min:"0"` // in place of rolling it
	Late   int `yaml:"late" min:"0"`  // for each level past the last hit die
	Luck   int `yaml:"luck"`
}

// Module declares the characters.
func Module() action.Module {
	return action.NewTroupe("characters", func(*Rules) []action.Action { return nil }, profiles, creatures)
}

// Complete finds the rules of tests.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.pack = p
	r.tests, err = action.Load[test.Rules](p)
	return err
}

// SheetType returns the type of a sheet.
func (r *Rules) SheetType() reflect.Type { return reflect.TypeFor[Sheet]() }

// Stock returns the id of a creature of the bestiary.
func (r *Rules) Stock(name string) (string, error) {
	item, err := creatures.Find(r.pack, name)
	if err != nil {
		return "", err
	}
	return item.ID, nil
}

// Stocked names the creatures of the bestiary.
func (r *Rules) Stocked() []i18n.Text { return creatures.Flag(r.pack, "", i18n.Text{}, nil).More() }

// horror reports whether luck points are shock points (COC p. 75).
func (r *Rules) horror() bool { return r.pack.Has("shock") }

func (r *Rules) family(name string) (id string, err error) {
	err = action.OneOf("family", "", &id, action.Names(r.Families, r.pack), i18n.Text{}).Set(name)
	return id, err
}
