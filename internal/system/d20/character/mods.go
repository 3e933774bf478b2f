package character

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/condition"
)

// Query is what a roll says of itself.
type Query struct {
	Skill Skill
	// Tags name the action and its circumstances. The skill and the character's own
	// state add theirs.
	Tags  []ability.Tag
	Reads ability.Part
	Moot  ability.Part // see ability.Roll
	Base  *int         // in place of the skill's own figure
	// Hampers is what a condition adds, if that does not follow from the skill.
	Hampers func(*condition.Condition) int
	Rank    int  // of a path that bears on the test
	Wounded bool // the test is made because of a serious wound
	Shot    bool // it is with a firearm, so recoil tells

	Use   ability.Wishes
	Typed []args.Setting
	// Foe is whoever the roll is made against, if anyone.
	Foe    *Actor
	FoeUse ability.Wishes
	// Cause is whoever calls for a save, and makes no roll against it.
	Cause *Actor
}

// Mods are what a character brings to one roll, and what its foe sets against it.
type Mods struct {
	Who   string // the name of whoever rolls
	Base  int
	Rank  int          // of a path, beyond what paths' abilities give
	Terms report.Terms // of gear and abilities
	// Boosts are the bonuses that are rolled.
	Boosts ability.Boosts
	// Hampers are those of conditions and of fatigue.
	Hampers report.Terms

	Best, Heroic, Worst bool
	Die                 int // the sides of the one die that replaces the test's, or 0
	LuckFaces           int
	FaltersUpTo         int
	// Hindrances are the causes of the smaller die, before any is ignored.
	Hindrances, Ignored Causes
	// Trade is an ability that gives up the full die, or nil.
	Trade *ability.Bound

	Crit, Risk          int
	Damage, Penetration report.Terms
	// A critical doubles Dice and spares Extra. CritDice come only with one.
	Dice, Extra, CritDice *notation.Expr
	Deals                 *notation.Expr // in place of the weapon's dice, or nil
	Shares                []Share
	Twice                 bool             // the better of two rolls of damage counts
	RedoDie               *ability.DieRedo // or nil
	Declared
	// Late are the effects that wait for the die: rerolls, triggers, and dice for a high natural.
	Late []*ability.Bound

	Guard Guard

	Counted []*ability.Bound
	Paths   []string // all the names of those that were wished
}

// Guard is what abilities and conditions set against a roll or a blow.
type Guard struct {
	DEF, DR  report.Terms
	Plating  report.Terms // damage reduction that a critical hit ignores
	Halvings int
	Negated  i18n.Phrase // what stops the whole blow, or nil
	// Late are the effects that wait for the damage: its limits, and reactions.
	Late []*ability.Bound
	Declared
}

// Declared holds the words that a genre, or one rule, gives a meaning to.
type Declared struct {
	marks []ability.Mark
	sets  map[ability.Setting]int
}

// Is reports whether an ability gives a mark in this roll.
func (d *Declared) Is(mark ability.Mark) bool { return slices.Contains(d.marks, mark) }

// Setting returns what an ability sets, or else the usual figure.
func (d *Declared) Setting(name ability.Setting, usual int) int {
	if n, set := d.sets[name]; set {
		return n
	}
	return usual
}

func (d *Declared) take(e *ability.Bound, values *ability.Values) {
	for _, word := range e.Is {
		d.marks = append(d.marks, ability.Mark(word))
	}
	if d.sets == nil {
		d.sets = values.Sets
	} else if values.Sets != nil {
		d.sets = maps.Clone(d.sets)
		maps.Copy(d.sets, values.Sets)
	}
}

// Farthest returns the highest figure that a counted effect of the bearer's sets, or 0.
func (m *Mods) Farthest(bearer *Actor, name ability.Setting) (most int) {
	for _, e := range m.Counted {
		most = max(most, e.Values(bearer).Sets[name])
	}
	return most
}

// Hindered reports whether any cause of the smaller die still stands (COC p. 43).
func (m *Mods) Hindered() bool { return m.Hindrances&^m.Ignored != 0 }

// Ignores reports whether an ability lifts the penalty of a cause.
func (m *Mods) Ignores(cause Causes) bool { return m.Ignored&cause != 0 }

// WeaponDice returns those that a weapon deals in this roll.
func (m *Mods) WeaponDice(w *Arm) *notation.Expr {
	dice := cmp.Or(m.Deals, w.Damage.Expr)
	if more := m.Setting(MoreSides, 0); more > 0 {
		return dice.WithMoreSides(more)
	}
	return dice
}

// DamageDice returns some dice, which may be nil, with the faces that they have in this roll.
func (m *Mods) DamageDice(dice *notation.Expr) *notation.Expr {
	if dice != nil && m.Is(TopOnes) {
		return dice.OnesAtTop()
	}
	return dice
}

// Redo returns the ability that may roll the die again or replace it, or nil.
// One for any face comes before one for the lowest alone.
func (m *Mods) Redo() (found *ability.Bound) {
	for _, e := range m.Late {
		if e.Gives(ability.Redo) && (found == nil || found.UpTo != 0) {
			found = e
		}
	}
	return found
}

// Foil returns the ability that may replace the die of a roll against its bearer, or nil.
func (g *Guard) Foil() *ability.Bound {
	if i := slices.IndexFunc(g.Late, func(e *ability.Bound) bool { return e.Face() > 0 }); i >= 0 {
		return g.Late[i]
	}
	return nil
}

// Bonuses returns those of the counted effects that pass a test, for something that is no test of the bearer's.
func (m *Mods) Bonuses(bearer *Actor, keep func(*ability.Bound) bool) (terms report.Terms, boosts ability.Boosts) {
	var stacks ability.Stacks
	for _, e := range m.Counted {
		values := stacks.Beyond(e, e.Values(bearer))
		if !keep(e) {
			continue
		}
		terms = terms.If(values.Bonus != 0, values.Bonus, e.Source())
		if values.Boost != nil {
			boosts = append(boosts, ability.Boost{Dice: values.Boost, Source: e.Source()})
		}
	}
	return terms, boosts
}

// Granting returns the effect that gives a mark in this roll, or nil.
func (m *Mods) Granting(mark ability.Mark) *ability.Bound {
	if !m.Is(mark) {
		return nil
	}
	return m.Counted[slices.IndexFunc(m.Counted, func(e *ability.Bound) bool { return e.Marks(mark) })]
}

var fromFatigue = i18n.Text{EN: "forced march", FR: "marche forcée"}

// Mods is the one reader of abilities, conditions and gear. Every roll that a
// character makes asks it.
func (a *Actor) Mods(q Query) Mods {
	m := Mods{Who: a.Name, Base: a.Base(q.Skill), LuckFaces: a.LuckFaces, FaltersUpTo: a.FaltersUpTo()}
	if q.Base != nil {
		m.Base = *q.Base
	}
	conditions := a.shrug(&q, a.Conditions())
	if q.Reads&ability.TheDie != 0 {
		a.innate(&m, &q, conditions)
		q.Reads |= ability.Immunity
	}
	a.gather(&m, &q, cmp.Or(q.Foe, q.Cause), false, conditions)
	if q.Foe != nil {
		q.Use = q.FoeUse
		q.Foe.oppose(&m, &q, a)
	}
	if a.Given.Unhindered {
		m.Ignored |= ByWound | ByRecoil | ByAbility | ByGM
	}
	if q.Reads&ability.TheRisk != 0 {
		m.Risk += conditions.Terms(func(c *condition.Condition) int { return c.Risk }).Sum()
		// Being weakened is one more penalty, whatever the die (COC p. 135).
		m.Risk -= report.BoolOf(m.Hindrances&(ByWound|ByCondition|ByGM) != 0).Int
	}
	return m
}

// Declares returns what the character's abilities say of a kind of roll, unasked.
func (a *Actor) Declares(tags ...ability.Tag) Declared {
	return a.Mods(Query{Tags: tags, Reads: ability.Declared}).Declared
}

// Against is Mods for what befalls the character with nobody rolling. The query's foe is
// whoever causes it.
func (a *Actor) Against(q Query) (m Mods) {
	a.oppose(&m, &q, q.Foe)
	return m
}

func (a *Actor) oppose(m *Mods, q *Query, other *Actor) {
	conditions := a.Conditions()
	if q.Reads&ability.TheDEF != 0 {
		onDEF := func(c *condition.Condition) int { return c.DEF }
		m.Guard.DEF = append(conditions.Terms(onDEF), a.woundTerms(onDEF, conditions)...)
	}
	a.gather(m, q, other, true, conditions)
}

// innate counts what needs no ability: gear, conditions, wounds and a superior score.
func (a *Actor) innate(m *Mods, q *Query, conditions condition.Set) {
	if stat, isStat := q.Skill.stat(); isStat {
		m.Best = a.Superior[stat]
		m.Terms = m.Terms.If(a.Bonuses[stat] != 0, a.Bonuses[stat], &fromKit)
	}
	if q.Skill == DEX.Skill() {
		m.Terms = append(m.Terms, a.Encumbrance()...)
	}
	hampers := q.hampers()
	m.Hampers = conditions.Terms(hampers).If(a.Fatigue != 0, -a.Fatigue, &fromFatigue)
	spared := a.basics.Severe.Enabled && q.Skill.mental()
	if a.feelsWounded(q, conditions) && !spared {
		m.Hindrances |= ByWound
		m.Hampers = append(m.Hampers, a.woundTerms(hampers, conditions)...)
	}
	m.Hindrances.add(ByCondition, conditions.Find(func(c *condition.Condition) bool { return c.Weakens }) != nil)
	m.Hindrances.add(ByRecoil, q.Shot && a.Recoiled)
	m.Hindrances.add(ByGM, a.Given.Weakened)
}

// woundTerms are the figures of the condition that stands for a serious wound.
func (a *Actor) woundTerms(figure func(*condition.Condition) int, conditions condition.Set) report.Terms {
	if a.rules == nil || !a.Wounded && !a.Given.Wounded {
		return nil
	}
	state := &a.rules.wounded
	if state.Entry == nil || figure(state.Value) == 0 || conditions.Has(state.ID) {
		return nil
	}
	return report.Terms{{Value: figure(state.Value), Source: &state.Name}}
}

func (q *Query) hampers() func(*condition.Condition) int {
	style, isAttack := q.Skill.style()
	switch {
	case q.Hampers != nil:
		return q.Hampers
	case !isAttack:
		return condition.OnTests
	case style == Melee:
		return condition.OnMelee
	}
	return condition.OnRanged
}
