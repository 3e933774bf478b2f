package character

import (
	"maps"
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/trait"
	"alea/internal/yamldoc"
)

// Sheet is a character as its player writes it.
type Sheet struct {
	Format      int                     `yaml:"format,omitempty" min:"1" max:"1"`
	Name        string                  `yaml:"name,omitempty" also:"nom"`
	NPC         *bool                   `yaml:"npc,omitempty" also:"pnj"`
	Race        string                  `yaml:"race,omitempty"`
	Attributes  map[trait.Attribute]int `yaml:"attributes,omitempty" also:"attributs"`
	Aptitudes   map[trait.Aptitude]int  `yaml:"aptitudes,omitempty" min:"0"`
	Paths       map[trait.Path]int      `yaml:"paths,omitempty" also:"voies" min:"0"`
	Talents     map[string]int          `yaml:"talents,omitempty" min:"0"`
	Weapons     Arms                    `yaml:"weapons,omitempty" also:"armes arme weapon"`
	Armour      string                  `yaml:"armour,omitempty" also:"armure armor"` // a category or a name
	Enchantment int                     `yaml:"armour_enchantment,omitempty" also:"enchantement_d_armure" min:"0"`
	Shield      string                  `yaml:"shield,omitempty" also:"bouclier"`
	Notes       string                  `yaml:"notes,omitempty"`

	sheet.Belongings `yaml:",inline"`

	XP          *int                  `yaml:"xp,omitempty" also:"experience" fr:"xp" min:"0"` // all that it has had, from creation on
	Specialties yamldoc.Words         `yaml:"specialties,omitempty" also:"specialites specialite specialty"`
	Flaws       yamldoc.Words         `yaml:"flaws,omitempty" also:"defauts defaut flaw"`
	Expertise   map[string]int        `yaml:"expertise,omitempty" also:"experiences"` // below 0 for inexperience
	Techniques  map[string]*Technique `yaml:"techniques,omitempty"`
	Abilities   yamldoc.Words         `yaml:"abilities,omitempty" also:"capacites"` // beside its race's
	PowerLimit  int                   `yaml:"power_limit,omitempty" also:"limite_de_puissance" min:"1"`

	// An NPC may be these alone (LSS, "PNJ et système").
	Difficulty string `yaml:"difficulty,omitempty" also:"difficulte"`
	Dice       string `yaml:"dice,omitempty" also:"des"`
	Kind       *Foe   `yaml:"kind,omitempty" also:"type foe"`

	// These replace what would be derived.
	Size int        `yaml:"size,omitempty" also:"taille ft" min:"1"`
	PV   gauge.Rows `yaml:"pv,omitempty"`
	PE   gauge.Rows `yaml:"pe,omitempty"`
	PO   gauge.Rows `yaml:"po,omitempty"`
}

// rows returns a gauge's rows, if the sheet gives them outright.
func (s *Sheet) rows(kind gauge.Kind) gauge.Rows { return [...]gauge.Rows{s.PV, s.PE, s.PO}[kind] }

// TechniqueIDs returns the names of the techniques, in order.
func (s *Sheet) TechniqueIDs() []string { return slices.Sorted(maps.Keys(s.Techniques)) }

// Foe is how much a target matters to the story, which decides what a killing
// blow does (LSS, "Réussite significative", "To kill or not to kill").
type Foe int

// The kinds of foe.
const (
	Minion Foe = iota
	Ordinary
	Major
	Hero // a player's character
)

// UnmarshalText reads a kind of foe from a sheet, under the book's names too.
func (f *Foe) UnmarshalText(text []byte) error {
	others := map[string]Foe{
		"pietaille": Minion, "second-couteau": Ordinary, "suivant": Ordinary, "adversaire": Ordinary,
		"aide-de-camp": Ordinary, "henchman": Ordinary, "antagoniste": Major, "allie": Major, "antagonist": Major,
	}
	if foe, known := others[i18n.Fold(string(text))]; known {
		*f = foe
		return nil
	}
	return report.ParseWord(Foes, string(text), f)
}

// Foes names the kinds of foe.
var Foes = []report.Word{
	Minion:   {ID: "minion", Name: i18n.Text{EN: "minion", FR: "sbire"}},
	Ordinary: {ID: "ordinary", Name: i18n.Text{EN: "ordinary", FR: "ordinaire"}},
	Major:    {ID: "major", Name: i18n.Text{EN: "major", FR: "majeur"}},
	Hero:     {ID: "pc", Name: i18n.Text{EN: "PC", FR: "PJ"}},
}

// Slain reports whether a blow or a spell that is meant to kill does so, once it has
// landed. A player's character dies only if it was already down.
func (f Foe) Slain(significant bool, before, after gauge.Gauge) bool {
	known := before.Rows != nil
	switch {
	case f == Minion, f == Ordinary && significant:
		return true
	case f == Hero:
		return known && before.Out()
	}
	return known && after.Out()
}
