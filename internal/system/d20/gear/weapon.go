// Package gear holds COC's weapons and armours, and what they do besides damage.
package gear

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/condition"
)

// Kind is how a weapon is used.
type Kind int

// The kinds of weapon.
const (
	Melee Kind = iota
	Ranged
	Firearm
	Explosive
)

var kinds = []report.Word{
	Melee:     {ID: "melee", Name: i18n.Text{EN: "melee", FR: "contact"}},
	Ranged:    {ID: "ranged", Name: i18n.Text{EN: "ranged", FR: "distance"}},
	Firearm:   {ID: "firearm", Name: i18n.Text{EN: "firearm", FR: "arme à feu"}},
	Explosive: {ID: "explosive", Name: i18n.Text{EN: "explosive", FR: "explosif"}},
}

// UnmarshalText reads a kind from a pack.
func (k *Kind) UnmarshalText(text []byte) error { return report.ParseWord(kinds, string(text), k) }

// Trait is a rule that applies to a weapon.
type Trait int

// The traits.
const (
	TwoHanded Trait = iota
	Automatic
	Heavy    // it cannot be fired in melee
	Compact  // in melee it counts as a handgun
	Limited  // it takes a limited action to fire or to reload
	TwoShots // it is reloaded after every second shot
	Sniper
	Temporary
	Blunt // it suits temporary damage
	Piercing
	Slashing
	Demolition // whole against vehicles, and double against buildings and vehicles at rest
	Unstable   // it goes off in the hand on a fumble
	Mounted    // it is always fixed to a vehicle
	Natural    // claws, teeth and the like
	// Only a genre has rules for these.
	Improvised // it breaks on a natural 1
	Chainsaw
	Incendiary // it splashes, and on a natural 1 burns the thrower
)

var traits = []report.Word{
	TwoHanded:  {ID: "two-handed", Name: i18n.Text{EN: "two hands", FR: "2 mains"}},
	Automatic:  {ID: "automatic", Name: i18n.Text{EN: "automatic", FR: "automatique"}},
	Heavy:      {ID: "heavy", Name: i18n.Text{EN: "heavy", FR: "lourde"}},
	Compact:    {ID: "compact", Name: i18n.Text{EN: "handy in melee", FR: "maniable au contact"}},
	Limited:    {ID: "limited", Name: i18n.Text{EN: "(L)", FR: "(L)"}},
	TwoShots:   {ID: "two-shots", Name: i18n.Text{EN: "two shots", FR: "deux coups"}},
	Sniper:     {ID: "sniper", Name: i18n.Text{EN: "sniper", FR: "précision"}},
	Temporary:  {ID: "temporary", Name: i18n.Text{EN: "temporary", FR: "DM temporaires"}},
	Blunt:      {ID: "blunt", Name: i18n.Text{EN: "blunt", FR: "contondante"}},
	Piercing:   {ID: "piercing", Name: i18n.Text{EN: "piercing", FR: "perforante"}},
	Slashing:   {ID: "slashing", Name: i18n.Text{EN: "slashing", FR: "tranchante"}},
	Demolition: {ID: "demolition", Name: i18n.Text{EN: "demolition", FR: "démolition"}},
	Unstable:   {ID: "unstable", Name: i18n.Text{EN: "unstable", FR: "instable"}},
	Mounted:    {ID: "mounted", Name: i18n.Text{EN: "mounted", FR: "arme de véhicule"}},
	Natural:    {ID: "natural", Name: i18n.Text{EN: "natural", FR: "naturelle"}},
	Improvised: {ID: "improvised", Name: i18n.Text{EN: "improvised", FR: "improvisée"}},
	Chainsaw:   {ID: "chainsaw", Name: i18n.Text{EN: "chainsaw", FR: "tronçonneuse"}},
	Incendiary: {ID: "incendiary", Name: i18n.Text{EN: "incendiary", FR: "incendiaire"}},
}

// UnmarshalText reads a trait from a pack.
func (t *Trait) UnmarshalText(text []byte) error { return report.ParseWord(traits, string(text), t) }

// Weapon is an entry of the catalogue (COC pp. 28-33).
type Weapon struct {
	Name     pack.Name        `yaml:"name,omitempty"`
	Kind     Kind             `yaml:"kind"`
	Damage   notation.Written `yaml:"damage,omitempty"`
	Type     string           `yaml:"type,omitempty"` // of its damage, by its id
	Range    int              `yaml:"range,omitempty" min:"1"`
	MinRange int              `yaml:"min_range,omitempty" min:"1"`
	Strength int              `yaml:"strength,omitempty" min:"1"`
	CritFrom int              `yaml:"crit_from,omitempty" min:"2"`
	Traits   []Trait          `yaml:"traits,omitempty"`
	Recoil   int              `yaml:"recoil,omitempty" min:"1"`   // the difficulty of the shooter's CON test
	Blast    int              `yaml:"blast,omitempty" min:"1"`    // its diameter in metres
	AreaDEF  int              `yaml:"area_def,omitempty" min:"1"` // in place of a grenade's
	Effect   Effect           `yaml:"effect,omitempty"`
	Price    int              `yaml:"price,omitempty" min:"0"`
}

// Is reports whether the weapon has a trait.
func (w *Weapon) Is(trait Trait) bool { return slices.Contains(w.Traits, trait) }

// FirstDice are the dice that give a weapon its size, or zeros if it has none.
func (w *Weapon) FirstDice() (count, sides int) {
	if w.Damage.Expr == nil {
		return 0, 0
	}
	return w.Damage.FirstDice()
}

var (
	critRemark   = i18n.Text{EN: "critical from %d", FR: "critique dès %d"}
	recoilRemark = i18n.Text{EN: "recoil CON %d", FR: "recul CON %d"}
	nearRemark   = i18n.Text{EN: "from %d m", FR: "dès %d m"}
	areaRemark   = i18n.Text{EN: "DEF %d", FR: "DEF %d"}
	// BlastRemark gives the size of a blast.
	BlastRemark = i18n.Text{EN: "blast %d m across", FR: "souffle de %d m de diamètre"}

	// Weapons is the catalogue of weapons.
	Weapons = &Catalogue[Weapon]{
		Of: catalogue.Of[Weapon]{
			ID:       "weapons",
			Names:    func(w *Weapon) pack.Name { return w.Name },
			Headings: []i18n.Text{{EN: "dmg", FR: "DM"}, {EN: "m", FR: "m"}, {EN: "FOR", FR: "FOR"}, {EN: "$", FR: "$"}},
		},
		Row: func(w *Weapon, d *Describer) (figures, remarks []i18n.Phrase) {
			words := []i18n.Text{kinds[w.Kind].Name}
			for _, trait := range w.Traits {
				words = append(words, traits[trait].Name)
			}
			damage := i18n.Raw(w.Damage.String())
			figures = []i18n.Phrase{damage, catalogue.Figure(w.Range), catalogue.Figure(w.Strength), catalogue.Figure(w.Price)}
			return figures, slices.Concat(
				[]i18n.Phrase{i18n.Join(", ", words...)},
				i18n.If(w.CritFrom > 0, critRemark.With(w.CritFrom)),
				i18n.If(w.Recoil > 0, recoilRemark.With(w.Recoil)),
				i18n.If(w.MinRange > 0, nearRemark.With(w.MinRange)),
				i18n.If(w.AreaDEF > 0, areaRemark.With(w.AreaDEF)),
				i18n.If(w.Blast > 0, BlastRemark.With(w.Blast)),
				d.Effect(w.Effect),
			)
		},
	}
)

// TagNames names every trait, and each kind that says more than an attack score does.
func TagNames() []string { return report.IDs(slices.Concat(traits, kinds[Firearm:])) }

// Tags returns those of TagNames that fit the weapon, and what its damage is.
func (w *Weapon) Tags() (tags []ability.Tag) {
	for _, trait := range w.Traits {
		tags = append(tags, trait.Tag())
	}
	if w.Kind >= Firearm {
		tags = append(tags, w.Kind.Tag())
	}
	if w.Blast > 0 {
		tags = append(tags, Area)
	}
	if w.Type != "" {
		tags = append(tags, ability.Tag(i18n.Fold(w.Type)))
	}
	return tags
}

// Tag is what abilities call the trait.
func (t Trait) Tag() ability.Tag { return ability.Tag(traits[t].ID) }

// Tag is what abilities call the kind.
func (k Kind) Tag() ability.Tag { return ability.Tag(kinds[k].ID) }

// Hampered is what a condition adds to an attack with a weapon of this kind.
func (k Kind) Hampered() func(*condition.Condition) int {
	if k == Melee {
		return condition.OnMelee
	}
	return condition.OnRanged
}
