// Package condition holds the states that hamper COC's characters, as packs write them.
package condition

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Condition is a state that hampers a character (COC pp. 40, 56, 133, 135).
type Condition struct {
	Name       pack.Name `yaml:"name,omitempty"`
	Tests      int       `yaml:"tests,omitempty"`
	Melee      int       `yaml:"melee,omitempty"`
	Ranged     int       `yaml:"ranged,omitempty"`
	DEF        int       `yaml:"def,omitempty"`
	Initiative int       `yaml:"initiative,omitempty"`
	Risk       int       `yaml:"risk,omitempty"` // in a défi
	Weakens    bool      `yaml:"weakens,omitempty"`
	Wounds     bool      `yaml:"wounds,omitempty"` // it hinders as a serious wound does
	HalfRank   bool      `yaml:"half_rank,omitempty"`
	NoMove     bool      `yaml:"no_move,omitempty"`
	OneAction  bool      `yaml:"one_action,omitempty"` // and so no limited one
	NoAction   bool      `yaml:"no_action,omitempty"`  // its bearer loses the turn
	NoAttack   bool      `yaml:"no_attack,omitempty"`
	NoWeapon   bool      `yaml:"no_weapon,omitempty"` // but for natural ones
	Helpless   bool      `yaml:"helpless,omitempty"`
	Fear       bool      `yaml:"fear,omitempty"`     // its penalty spares tests of courage
	Replaces   string    `yaml:"replaces,omitempty"` // the milder condition that it grows from
	// Passing says that a person shrugs it off by the end of the scene.
	Passing  bool             `yaml:"passing,omitempty"`
	Episodic bool             `yaml:"episodic,omitempty"` // it ends with the adventure
	Outlasts bool             `yaml:"outlasts,omitempty"` // it stays when its holder is down
	Stands   bool             `yaml:"stands,omitempty"`   // its bearer acts though down
	Effects  []ability.Effect `yaml:"effects,omitempty"`
	// BreakFree is the roll by which its bearer may spend an action to end it.
	BreakFree *ability.Attempt `yaml:"break_free,omitempty"`
	// BreakFails is what a failure of that roll does.
	BreakFails []ability.Deed `yaml:"break_fails,omitempty"`
}

var (
	weakensRemark   = i18n.Text{EN: "weakened die", FR: "dé affaibli"}
	halfRankRemark  = i18n.Text{EN: "path ranks halved", FR: "rangs de voie divisés par 2"}
	riskRemark      = i18n.Text{EN: "%+d to the risk die's size", FR: "%+d cran au dé de risque"}
	noMoveRemark    = i18n.Text{EN: "cannot move", FR: "ne peut pas se déplacer"}
	oneActionRemark = i18n.Text{EN: "one action a round", FR: "une seule action par tour"}
	noActionRemark  = i18n.Text{EN: "no action", FR: "aucune action"}
	passingRemark   = i18n.Text{EN: "ends with the scene", FR: "cesse avec la scène"}
	standsRemark    = i18n.Text{EN: "acts though down", FR: "agit même hors de combat"}
	effectsRemark   = i18n.Text{EN: "has effects", FR: "a des effets"}
	noAttackRemark  = i18n.Text{EN: "cannot attack", FR: "ne peut pas attaquer"}
	noWeaponRemark  = i18n.Text{EN: "holds no weapon", FR: "ne tient aucune arme"}
	helplessRemark  = i18n.Text{EN: "every attack on it is critical", FR: "toute attaque subie est critique"}

	// List is the catalogue of conditions.
	List = &catalogue.Of[Condition]{
		ID:    "conditions",
		Names: func(c *Condition) pack.Name { return c.Name },
		Headings: []i18n.Text{
			{EN: "tests", FR: "tests"},
			{EN: "melee", FR: "contact"},
			{EN: "ranged", FR: "distance"},
			{EN: "DEF", FR: "DEF"},
			{EN: "init", FR: "init"},
		},
		Row: func(c *Condition) (figures, remarks []i18n.Phrase) {
			for _, n := range []int{c.Tests, c.Melee, c.Ranged, c.DEF, c.Initiative} {
				figures = append(figures, catalogue.Figure(n))
			}
			return figures, slices.Concat(
				i18n.If(c.Weakens || c.Wounds, weakensRemark), i18n.If(c.HalfRank, halfRankRemark),
				i18n.If(c.Risk != 0, riskRemark.With(c.Risk)), i18n.If(c.NoMove, noMoveRemark), i18n.If(c.OneAction, oneActionRemark),
				i18n.If(c.NoAction, noActionRemark), i18n.If(c.NoAttack && !c.NoAction, noAttackRemark),
				i18n.If(c.Helpless, helplessRemark), i18n.If(c.Stands, standsRemark), i18n.If(c.Effects != nil, effectsRemark),
				i18n.If(c.NoWeapon, noWeaponRemark), i18n.If(c.Passing, passingRemark),
			)
		},
	}
)

// Item is a condition with its id and its name.
type Item = catalogue.Item[Condition]

// Set holds those that someone is in.
type Set []Item

// Add puts someone in a condition. The same one twice counts once, and one
// that replaces another does so whichever came first.
func (cs *Set) Add(item Item) {
	covers := func(a, b Item) bool { return a.ID == b.ID || i18n.Same(a.Value.Replaces, b.ID) }
	if !slices.ContainsFunc(*cs, func(c Item) bool { return covers(c, item) }) {
		*cs = append(slices.DeleteFunc(*cs, func(c Item) bool { return covers(item, c) }), item)
	}
}

// Terms returns one of the conditions' figures, as named terms.
func (cs Set) Terms(figure func(*Condition) int) report.Terms {
	var terms report.Terms
	for i := range cs {
		terms = terms.If(figure(cs[i].Value) != 0, figure(cs[i].Value), &cs[i].Name)
	}
	return terms
}

// Find returns the name of the first condition that has a trait, or nil.
func (cs Set) Find(trait func(*Condition) bool) i18n.Phrase {
	for _, c := range cs {
		if trait(c.Value) {
			return c.Name
		}
	}
	return nil
}

// Helpless reports whether any condition leaves no defence at all.
func (cs Set) Helpless() bool {
	return cs.Find(func(c *Condition) bool { return c.Helpless }) != nil
}

// OnTests is the figure that a condition adds to an ordinary test.
func OnTests(c *Condition) int { return c.Tests }

// OnMelee is the figure that a condition adds to a melee attack.
func OnMelee(c *Condition) int { return c.Melee }

// OnRanged is the figure that a condition adds to any other attack.
func OnRanged(c *Condition) int { return c.Ranged }

// Has reports whether a condition is among them, by its id.
func (cs Set) Has(id string) bool {
	return slices.ContainsFunc(cs, func(c Item) bool { return i18n.Same(c.ID, id) })
}
