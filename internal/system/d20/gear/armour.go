package gear

import (
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Armour is something worn (COC p. 32).
type Armour struct {
	Name pack.Name `yaml:"name,omitempty"`
	DEF  int       `yaml:"def" min:"0"`
	// DR counts against what the pack's Cover says.
	DR int `yaml:"dr,omitempty" min:"0"`
	// FirearmLoss is how much of its DEF is worth nothing against firearms.
	FirearmLoss int `yaml:"firearm_loss,omitempty" min:"0"`
	Price       int `yaml:"price,omitempty" min:"0"`
}

// Cover is what an armour's DR counts against.
type Cover int

// The covers. The book's is Firearms, and not on a critical.
const (
	Firearms Cover = iota
	AllButCriticals
	AllDamage
	AllFirearms // even on a critical
)

// UnmarshalText reads a cover from a pack.
func (c *Cover) UnmarshalText(text []byte) error { return report.ParseWord(covers, string(text), c) }

var (
	againstFirearms = i18n.Text{EN: "DEF +%d against firearms", FR: "DEF +%d contre les armes à feu"}
	reducing        = i18n.Text{EN: "DR against %s", FR: "RD contre %s"}

	covers = []report.Word{
		Firearms:        {ID: "firearms", Name: i18n.Text{EN: "firearms", FR: "les armes à feu"}},
		AllButCriticals: {ID: "all-but-criticals", Name: i18n.Text{EN: "all but criticals", FR: "tout sauf les critiques"}},
		AllDamage:       {ID: "all", Name: i18n.Text{EN: "all damage", FR: "tout"}},
		AllFirearms: {ID: "all-firearms", Name: i18n.Text{
			EN: "firearms, even on a critical",
			FR: "les armes à feu, même sur un critique",
		}},
	}

	// Armours is the catalogue of armours.
	Armours = &Catalogue[Armour]{
		Of: catalogue.Of[Armour]{
			ID:       "armours",
			Names:    func(a *Armour) pack.Name { return a.Name },
			Headings: []i18n.Text{{EN: "DEF", FR: "DEF"}, {EN: "DR", FR: "RD"}, {EN: "$", FR: "$"}},
		},
		Row: func(a *Armour, d *Describer) (figures, remarks []i18n.Phrase) {
			var cover Cover
			_ = cover.UnmarshalText([]byte(d.Pack.RuleText("damage.armour_stops"))) // a pack without it has the book's
			figures = []i18n.Phrase{report.Say(a.DEF), catalogue.Figure(a.DR), catalogue.Figure(a.Price)}
			return figures, slices.Concat(
				i18n.If(a.DR > 0, reducing.With(covers[cover].Name)),
				i18n.If(a.FirearmLoss > 0, againstFirearms.With(max(0, a.DEF-a.FirearmLoss))),
			)
		},
	}
)
