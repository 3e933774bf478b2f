package character

import (
	"cmp"
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/riskdie/gear"
	"alea/internal/yamldoc"
)

// Arms are a sheet's weapons: one, or a list.
type Arms struct {
	yamldoc.Either
	List []Arm
	One  *Arm
}

// Arm is a weapon of the catalogue, or one of the character's own.
type Arm struct {
	Like        string `yaml:"like,omitempty" also:"comme" alone:"true"`
	Name        string `yaml:"name,omitempty" also:"nom"`
	Category    *int   `yaml:"category,omitempty" also:"categorie" min:"0"`
	Blunt       *bool  `yaml:"blunt,omitempty" also:"contondante"`
	Mechanical  *bool  `yaml:"mechanical,omitempty" also:"mecanique"`
	Ranged      *bool  `yaml:"ranged,omitempty" also:"a_distance"`
	Enchantment *int   `yaml:"enchantment,omitempty" also:"enchantement" min:"0"`
}

func (a Arms) all() []Arm {
	if a.One != nil {
		return []Arm{*a.One}
	}
	return a.List
}

var vagueArm = i18n.Text{
	EN: "a weapon needs like, or else a name and a category",
	FR: "une arme demande comme, ou bien un nom et une catégorie",
}

// item lays what the sheet says over the catalogue's entry.
func (a Arm) item(p *pack.Pack) (item catalogue.Item[gear.Weapon], err error) {
	var weapon gear.Weapon
	switch {
	case a.Like != "":
		if item, err = gear.Weapons.Find(p, a.Like); err != nil {
			return item, err
		}
		weapon = *item.Value
		weapon.Like = item.ID
	case a.Name == "" || a.Category == nil:
		return item, vagueArm.With()
	}
	weapon.Category = *cmp.Or(a.Category, &weapon.Category)
	weapon.Enchantment = *cmp.Or(a.Enchantment, &weapon.Enchantment)
	weapon.Blunt = *cmp.Or(a.Blunt, &weapon.Blunt)
	weapon.Mechanical = *cmp.Or(a.Mechanical, &weapon.Mechanical)
	weapon.Ranged = *cmp.Or(a.Ranged, &weapon.Ranged)
	item.Entry = &pack.Entry[gear.Weapon]{ID: cmp.Or(i18n.Fold(a.Name), weapon.Like), Value: &weapon}
	if a.Name != "" {
		item.Name = report.Literal(a.Name).Name
	}
	return item, nil
}

// Weapon finds one by its name: the character's own, one that it has of that kind, or
// else the catalogue's.
func (p *Profile) Weapon(name string) (catalogue.Item[gear.Weapon], error) {
	own := func(fits func(catalogue.Item[gear.Weapon]) bool) int { return slices.IndexFunc(p.Weapons, fits) }
	if i := own(func(w catalogue.Item[gear.Weapon]) bool { return i18n.Same(w.ID, name) }); i >= 0 {
		return p.Weapons[i], nil
	}
	found, err := gear.Weapons.Find(p.rules.pack, name)
	if err != nil {
		return p.shortWeapon(name, err)
	}
	i := own(func(w catalogue.Item[gear.Weapon]) bool { return w.ID == found.ID })
	if i < 0 {
		i = own(func(w catalogue.Item[gear.Weapon]) bool { return w.Value.Like == found.ID })
	}
	if i < 0 {
		return found, nil
	}
	return p.Weapons[i], nil
}

// shortWeapon finds one by a shortened name, or else returns why the name was not found.
func (p *Profile) shortWeapon(name string, missed error) (none catalogue.Item[gear.Weapon], err error) {
	own := make([]i18n.Called, len(p.Weapons))
	for i, weapon := range p.Weapons {
		own[i] = i18n.Called{ID: weapon.ID, Names: []string{weapon.Name.FR, weapon.Name.EN}}
	}
	whole, err := gear.Weapons.Lengthen(p.rules.pack, name, own)
	if whole == "" {
		return none, cmp.Or(err, missed)
	}
	return p.Weapon(whole)
}
