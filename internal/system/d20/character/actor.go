// Package character holds a COC character as the rules meet it: what its sheet
// implies, what play has done to it, and what both bring to a roll. It imports no rule.
package character

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

// Actor is a character in play. Copying one leaves the first as it was.
type Actor struct {
	*Profile
	Body
	ID, Name string // empty without a sheet
	Round    int    // of the game, from 1
	Further  bool   // it has had its turn in this round, and is at a further action
	Given    Given
}

// Given is what one request says of a character, and is never recorded.
type Given struct {
	Conditions condition.Set
	Use        ability.Wishes // the situations that are named for it, in which it may be immune
	Weapon     string         // the id of one that it has used in this fight, and that its sheet may lack
	Wounded    bool
	Weakened   bool // for a cause that no ability lifts
	Unhindered bool // the GM waives the smaller die, unless a condition calls for it
}

// Profile holds the figures that play does not change. Flags may override a copy.
type Profile struct {
	*Origin
	Modifiers [Stats]int
	Scores    [Stats]int // 0 where only a modifier is known
	Bonuses   [Stats]int // added to the tests, and not to the score
	Superior  [Stats]bool
	Attacks   [styleCount]int

	// HasHP is false for someone whose hit points are unknown. HPMax may be 0 even so.
	HasHP          bool
	HPMax, LuckMax int
	DEF, Init, DR  int
	Sturdy         int // added to the damage of a serious wound
	LuckFaces      int // added to the die that a luck point rolls
	Armour         catalogue.Item[gear.Armour]
	Marks          []ability.Mark

	basics *Basics
}

// Origin is what a sheet says, with each name looked up. Nothing changes it.
type Origin struct {
	NPC, Large    bool
	Level, HitDie int
	Kit           ability.Kit
	Vehicle       catalogue.Item[gear.Vehicle]

	size       int    // in steps above a person's
	rules      *Rules // nil without a sheet
	written    *Sheet
	profession catalogue.Item[Profession]
	creature   catalogue.Item[Creature]
	familyID   string // empty for someone who has none
	paths      []trodden
	loans      []loan
	worn       []sheet.Fact  // what a genre's Equip shows
	breaches   []i18n.Phrase // of the rules of creation, met as the sheet was read
	weapons    []catalogue.Item[gear.Weapon]
	mounted    []catalogue.Item[gear.Weapon] // on its vehicle
	attacks    map[string]Attack
	stores     []store
	worked     workings
}

// NonLiving marks someone who makes no CON test (COC p. 43).
const NonLiving ability.Mark = "non-living"

// Immortal marks someone who is in no danger at 0 HP (COC p. 188).
const Immortal ability.Mark = "immortal"

// Minor is an NPC who is simply out of the fight once it is down.
const Minor ability.Mark = "minor"

// Is reports whether the character always bears a mark.
func (p *Profile) Is(mark ability.Mark) bool { return slices.Contains(p.Marks, mark) }

// Mark gives or takes a mark, without touching any other profile's.
func (p *Profile) Mark(mark ability.Mark, on bool) {
	p.Marks = slices.DeleteFunc(slices.Clone(p.Marks), func(m ability.Mark) bool { return m == mark })
	if on {
		p.Marks = append(p.Marks, mark)
	}
}

// MarkFlag declares a switch that gives or takes a mark.
func (p *Profile) MarkFlag(name string, mark ability.Mark, help i18n.Text) args.Flag {
	return args.Toggle(name, help, func(on bool) { p.Mark(mark, on) })
}

// Score returns a characteristic's value, or the least that has its modifier.
func (p *Profile) Score(stat Stat) int {
	scale := &p.basics.Scores
	return cmp.Or(p.Scores[stat], max(1, scale.Average+p.Modifiers[stat]*scale.Step))
}

// Term returns a characteristic's modifier, under its name.
func (p *Profile) Term(stat Stat) report.Term {
	return report.Term{Value: p.Modifiers[stat], Source: &stats[stat].Name}
}

// Base returns what the character adds to a test of a skill, before any ability.
func (p *Profile) Base(skill Skill) int {
	if stat, isStat := skill.stat(); isStat {
		return p.Modifiers[stat]
	}
	if style, isStyle := skill.style(); isStyle {
		return p.Attacks[style]
	}
	return 0
}

// Encumbrance is what armour takes from initiative and from DEX tests (COC p. 32).
func (p *Profile) Encumbrance() report.Terms {
	if p.Armour.Entry == nil {
		return nil
	}
	return report.Terms{{Value: -p.Armour.Value.DEF, Source: p.Armour.Name}}
}

// BareDEF is the DEF that owes nothing to size or to gear.
func (p *Profile) BareDEF() int { return p.rules.Characters.DEF + p.Modifiers[DEX] }

// FamilyLuck is the luck that the character's family gives.
func (o *Origin) FamilyLuck() int { return o.rules.Families[o.familyID].Luck }

// LuckName is what the pack calls its luck points.
func (o *Origin) LuckName() string { return o.rules.LuckPoints.Name }

// PathID names a path of the packs, for a rule that reads its rank.
type PathID string

// Rank returns the character's rank in a path, or 0.
func (o *Origin) Rank(id PathID) int {
	for _, path := range o.paths {
		if path.ID == string(id) {
			return path.rank
		}
	}
	return 0
}

// PathIDs names the character's paths.
func (o *Origin) PathIDs() (ids []string) {
	for _, path := range o.paths {
		ids = append(ids, path.ID)
	}
	return ids
}

// Named reports whether the character has a sheet.
func (a *Actor) Named() bool { return a.ID != "" }

// Pack is the pack whose rules the character follows.
func (p *Profile) Pack() *pack.Pack { return p.basics.Pack }

// Borrow gives the character what an ally's ability gives to others.
func (a *Actor) Borrow(lent *ability.Held, giver *Actor) {
	a.Origin = new(*a.Origin)
	a.Kit = a.Kit.Borrowing(lent, giver.Figure)
}

// Size returns how many steps the character is above a person's size, or below it.
func (o *Origin) Size() int { return o.size }

// IsCore reports whether the character has a rank in a path, and that path is a core one.
func (o *Origin) IsCore(id PathID) bool {
	return slices.ContainsFunc(o.paths, func(path trodden) bool {
		return path.rank > 0 && i18n.Same(path.ID, string(id)) && i18n.Same(path.Value.Kind, o.rules.Characters.CorePaths)
	})
}
