package creation

import (
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Size holds the archetypes of one size of creature (COC pp. 296-297).
type Size struct {
	Name   pack.Name            `yaml:"name,omitempty"`
	Builds map[string]Archetype `yaml:"builds"`
}

// Build only names a column of the table.
type Build struct {
	Name pack.Name `yaml:"name,omitempty"`
}

// Archetype is a creature's starting figures.
type Archetype struct {
	NC       NC                     `yaml:"nc"`
	Mods     map[character.Stat]int `yaml:"mods"`
	Superior []character.Stat       `yaml:"superior,omitempty"`
	DEF      int                    `yaml:"def"`
	HP       int                    `yaml:"hp" min:"1"`
	Init     int                    `yaml:"init"`
	Attack   int                    `yaml:"attack"`
	Damage   notation.Written       `yaml:"damage"`
}

// Boss is a rank of expertise (COC pp. 296-297).
type Boss struct {
	Name   pack.Name `yaml:"name,omitempty"`
	NC     NC        `yaml:"nc"`
	HP     int       `yaml:"hp" min:"0"`
	Bonus  int       `yaml:"bonus" min:"0"` // to initiative, attack and damage
	Beyond *struct {
		NC    NC  `yaml:"nc"`
		HP    int `yaml:"hp" min:"0"`
		Bonus int `yaml:"bonus" min:"0"`
	} `yaml:"beyond,omitempty"` // what each further rank adds
}

var (
	archetypeRow = i18n.Text{
		EN: "%s: NC %s, DEF %d, HP %d, init %d, attack %+d (%s)",
		FR: "%s : NC %s, DEF %d, PV %d, init %d, attaque %+d (%s)",
	}

	archetypes = &catalogue.Of[Size]{
		ID: "archetypes", Names: func(s *Size) pack.Name { return s.Name }, Tall: true,
		Row: func(s *Size) (figures, remarks []i18n.Phrase) {
			for _, id := range sortedKeys(s.Builds) {
				a := s.Builds[id]
				remarks = append(remarks, archetypeRow.With(id, a.NC, a.DEF, a.HP, a.Init, a.Attack, a.Damage.String()))
			}
			return nil, remarks
		},
	}
	builds = &catalogue.Of[Build]{
		ID: "builds", Names: func(b *Build) pack.Name { return b.Name },
		Row: func(*Build) (figures, remarks []i18n.Phrase) { return nil, nil },
	}
	bosses = &catalogue.Of[Boss]{
		ID: "bosses", Names: func(b *Boss) pack.Name { return b.Name },
		Headings: []i18n.Text{{EN: "NC", FR: "NC"}, {EN: "HP", FR: "PV"}, {EN: "bonus", FR: "bonus"}},
		Row: func(b *Boss) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{b.NC, report.Say(b.HP), report.Say(b.Bonus)}, nil
		},
	}
)
