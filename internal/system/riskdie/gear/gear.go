// Package gear holds the catalogues of LSS's weapons, armours and shields.
package gear

import (
	"slices"
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Weapon is an entry of the catalogue (LSS, "Armes").
type Weapon struct {
	Name        pack.Name `yaml:"name,omitempty"`
	Category    int       `yaml:"category" min:"0"`
	Blunt       bool      `yaml:"blunt,omitempty"`
	Mechanical  bool      `yaml:"mechanical,omitempty"`
	Ranged      bool      `yaml:"ranged,omitempty"`
	Enchantment int       `yaml:"enchantment,omitempty" min:"0"`

	Like string // the entry that a sheet's weapon is made from
}

type rated struct {
	Name     pack.Name `yaml:"name,omitempty"`
	Category int       `yaml:"category" min:"0"`
}

type (
	// Armour is an entry of the catalogue (LSS, "Armures").
	Armour rated
	// Shield is an entry of the catalogue (LSS, "Bouclier").
	Shield rated
)

var (
	category   = []i18n.Text{{EN: "category", FR: "catégorie"}}
	blunt      = i18n.Text{EN: "blunt", FR: "contondante"}
	mechanical = i18n.Text{EN: "mechanical", FR: "mécanique"}
	ranged     = i18n.Text{EN: "ranged", FR: "à distance"}

	// Weapons is the catalogue of weapons.
	Weapons = &catalogue.Of[Weapon]{
		ID: "weapons", Headings: category,
		Names: func(w *Weapon) pack.Name { return w.Name },
		Row: func(w *Weapon) (figures, remarks []i18n.Phrase) {
			remarks = slices.Concat(i18n.If(w.Blunt, blunt), i18n.If(w.Mechanical, mechanical), i18n.If(w.Ranged, ranged))
			return []i18n.Phrase{report.Say(w.Category)}, remarks
		},
	}
	// Armours is the catalogue of armours.
	Armours = &catalogue.Of[Armour]{ID: "armours", Headings: category, Names: ratedName[Armour], Row: ratedRow[Armour]}
	// Shields is the catalogue of shields.
	Shields = &catalogue.Of[Shield]{ID: "shields", Headings: category, Names: ratedName[Shield], Row: ratedRow[Shield]}

	armourHelp = i18n.Text{
		EN: "the armour's category, or its name",
		FR: "la catégorie de l'armure, ou son nom",
	}
	shieldHelp = i18n.Text{
		EN: "the shield's category, or its name",
		FR: "la catégorie du bouclier, ou son nom",
	}
)

func ratedName[T Armour | Shield](entry *T) pack.Name { return rated(*entry).Name }

func ratedRow[T Armour | Shield](entry *T) (figures, remarks []i18n.Phrase) {
	return []i18n.Phrase{report.Say(rated(*entry).Category)}, nil
}

// ratingFlag declares a category, given as a number or by an entry's name.
func ratingFlag[T Armour | Shield](p *pack.Pack, list *catalogue.Of[T], name string, n *int, help i18n.Text) args.Flag {
	byName := list.Flag(p, name, help, func(item catalogue.Item[T]) { *n = rated(*item.Value).Category })
	flag := args.Count(name, n, help)
	byNumber := flag.Set
	flag.More = byName.More
	flag.Set = func(text string) error {
		if strings.ContainsFunc(text, unicode.IsLetter) {
			return byName.Set(text)
		}
		return byNumber(text)
	}
	return flag
}

// ArmourFlag declares --armour.
func ArmourFlag(p *pack.Pack, n *int) args.Flag {
	return ratingFlag(p, Armours, "armour", n, armourHelp).Also("armure", "armor")
}

// ShieldFlag declares --shield.
func ShieldFlag(p *pack.Pack, n *int) args.Flag {
	return ratingFlag(p, Shields, "shield", n, shieldHelp)
}
