package party

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/test"
)

// Profile is an entry of the catalogue (COC pp. 11-12).
type Profile struct {
	Name   pack.Name `yaml:"name,omitempty"`
	Family string    `yaml:"family"`
	Melee  int       `yaml:"melee,omitempty"`
	Ranged int       `yaml:"ranged,omitempty"`
	Magic  int       `yaml:"magic,omitempty"`
	Paths  []string  `yaml:"paths,omitempty"`

	// These stand in for the family's, or add to them.
	HitDie    int            `yaml:"hit_die,omitempty" min:"1"`
	MagicStat *test.Stat     `yaml:"magic_stat,omitempty"`
	Abilities []string       `yaml:"abilities,omitempty"`
	Figures   map[string]int `yaml:"figures,omitempty"` // for the pack's formulas
}

// Bases returns the profile's bonus in each style of attack.
func (p *Profile) Bases() [styleCount]int { return [styleCount]int{p.Melee, p.Ranged, p.Magic} }

// AttackStats returns the characteristic that adds to each style of attack (COC pp. 14-15).
func (p *Profile) AttackStats() [styleCount]test.Stat {
	return [styleCount]test.Stat{test.FOR, test.DEX, *cmp.Or(p.MagicStat, new(test.INT))}
}

// Creature is an entry of the bestiary (COC pp. 293-310).
type Creature struct {
	Name      pack.Name         `yaml:"name,omitempty"`
	NC        string            `yaml:"nc,omitempty"`
	Size      string            `yaml:"size,omitempty"`
	Mods      map[test.Stat]int `yaml:"mods"`
	Superior  []test.Stat       `yaml:"superior,omitempty"`
	DEF       int               `yaml:"def"`
	HPMax     int               `yaml:"hp_max" min:"1"`
	Init      int               `yaml:"init"`
	DR        int               `yaml:"dr,omitempty" min:"0"`
	NonLiving bool              `yaml:"non_living,omitempty"`
	Magic     *int              `yaml:"magic,omitempty"`
	Attacks   map[string]Attack `yaml:"attacks,omitempty"`
	Paths     map[string]int    `yaml:"paths,omitempty" min:"1"`
	Abilities []string          `yaml:"abilities,omitempty"`
	Page      int               `yaml:"page,omitempty" min:"1"`
}

var (
	// Profiles is the catalogue of profiles.
	Profiles = &action.Catalogue[Profile]{
		ID:       "profiles",
		Names:    func(p *Profile) pack.Name { return p.Name },
		Headings: []i18n.Text{{EN: "family", FR: "famille"}, styles[Melee].Name, styles[Ranged].Name},
		Row: func(p *Profile) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{i18n.Raw(p.Family), action.Figure(p.Melee), action.Figure(p.Ranged)}, []i18n.Phrase{i18n.Join(", ", action.Literals(p.Paths)...)}
		},
	}
	// Creatures is the bestiary.
	Creatures = &action.Catalogue[Creature]{
		ID:       "creatures",
		Names:    func(c *Creature) pack.Name { return c.Name },
		Headings: []i18n.Text{{EN: "NC", FR: "NC"}, defTitle, hpTitle, initTitle},
		Row: func(c *Creature) (figures, remarks []i18n.Phrase) {
			for _, id := range slices.Sorted(maps.Keys(c.Attacks)) {
				remarks = append(remarks, c.Attacks[id].say(id))
			}
			return []i18n.Phrase{i18n.Raw(c.NC), action.Say(c.DEF), action.Say(c.HPMax), action.Say(c.Init)}, remarks
		},
	}
)
