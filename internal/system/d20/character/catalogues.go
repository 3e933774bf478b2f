package character

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Profession is an entry of the catalogue of profiles (COC pp. 11-12).
type Profession struct {
	Name   pack.Name `yaml:"name,omitempty"`
	Family string    `yaml:"family"`
	Melee  int       `yaml:"melee,omitempty"`
	Ranged int       `yaml:"ranged,omitempty"`
	Magic  int       `yaml:"magic,omitempty"`
	Paths  []string  `yaml:"paths,omitempty"`

	// These stand in for the family's, or add to them.
	HitDie    int            `yaml:"hit_die,omitempty" min:"1"`
	MagicStat *Stat          `yaml:"magic_stat,omitempty"`
	Abilities []string       `yaml:"abilities,omitempty"`
	Figures   map[string]int `yaml:"figures,omitempty"` // for the pack's formulas
}

// Bases returns the profile's bonus in each style of attack.
func (p *Profession) Bases() [styleCount]int { return [styleCount]int{p.Melee, p.Ranged, p.Magic} }

// AttackStats returns the characteristic that adds to each style of attack (COC pp. 14-15).
func (p *Profession) AttackStats() [styleCount]Stat {
	return [styleCount]Stat{FOR, DEX, *cmp.Or(p.MagicStat, new(INT))}
}

// Creature is an entry of the bestiary (COC pp. 293-310).
type Creature struct {
	Name      pack.Name         `yaml:"name,omitempty"`
	NC        string            `yaml:"nc,omitempty"`
	Size      string            `yaml:"size,omitempty"`
	Mods      map[Stat]int      `yaml:"mods"`
	Superior  []Stat            `yaml:"superior,omitempty"`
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
	// Professions is the catalogue of profiles.
	Professions = &catalogue.Of[Profession]{
		ID:       "profiles",
		Names:    func(p *Profession) pack.Name { return p.Name },
		Headings: []i18n.Text{{EN: "family", FR: "famille"}, meleeName, rangedName},
		Row: func(p *Profession) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{
					i18n.Raw(p.Family),
					catalogue.Figure(p.Melee),
					catalogue.Figure(p.Ranged),
				}, []i18n.Phrase{
					i18n.Join(", ", report.Literals(p.Paths)...),
				}
		},
	}
	// Creatures is the bestiary.
	Creatures = &catalogue.Of[Creature]{
		ID:       "creatures",
		Names:    func(c *Creature) pack.Name { return c.Name },
		Headings: []i18n.Text{{EN: "NC", FR: "NC"}, defTitle, hpTitle, initTitle},
		Row: func(c *Creature) (figures, remarks []i18n.Phrase) {
			for _, id := range slices.Sorted(maps.Keys(c.Attacks)) {
				remarks = append(remarks, c.Attacks[id].say(id))
			}
			return []i18n.Phrase{i18n.Raw(c.NC), report.Say(c.DEF), report.Say(c.HPMax), report.Say(c.Init)}, remarks
		},
	}
)
