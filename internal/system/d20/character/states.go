package character

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/condition"
)

var noSituation = i18n.Text{
	EN: "a state's effects hold for as long as it does, and take no from or allies; remove that",
	FR: "les effets d'un état valent tant qu'il dure, et ne prennent ni from, ni allies ; retirez cela",
}

// stateEffects are those of one state.
type stateEffects struct {
	ability.Kit
	ranked bool // they read its rank
}

// stateKit returns the effects of a state that has some. They are read before any roll, since
// a summary's rolls run side by side.
func (b *Basics) stateKit(state condition.Item) *stateEffects {
	if kit, known := b.stateKits[state.ID]; known {
		return kit
	}
	kit := new(stateEffects)
	held := ability.Held{Ability: ability.OfState(state.Value.Effects), ID: state.ID, Name: state.Name, Level: 1, State: true}
	b.stateKits[state.ID] = kit // at once, as a state may name itself
	kit.ranked = strings.Contains(state.Written.Inline(), "@rank") ||
		slices.ContainsFunc(held.Effects, func(e ability.Effect) bool { return e.Absorbs || e.Wears(state.ID) })
	// Any fault was reported as the pack loaded.
	if rules, err := action.Load[Rules](b.Pack); err == nil && rules.ready() == nil && held.Resolve(rules.vocabulary) == nil {
		kit.Add(held)
		kit.Bind(nil, func(string) bool { return true })
	}
	return kit
}

func vetState(c *condition.Condition, terms *ability.Terms) []error {
	situated := slices.ContainsFunc(c.Effects, func(e ability.Effect) bool { return e.From > 0 || e.Allies })
	faults := slices.Concat(ability.OfState(c.Effects).Faults(terms), vetStruggle(c, terms))
	return append(faults, args.If(situated, noSituation.With()))
}

func hasEffects(c condition.Item) bool { return c.Value.Effects != nil }

// GivesOptions reports whether one of the character's abilities or states sets a flag.
func (a *Actor) GivesOptions() bool {
	sets := func(c condition.Item) bool { return hasEffects(c) && a.basics.stateKit(c).Parts&ability.Options != 0 }
	return a.Kit.Parts&ability.Options != 0 || slices.ContainsFunc(a.Conditions(), sets)
}

// RefusePowers refuses a wish that names a power, unless it is a situation of one of the character's states.
func (a *Actor) RefusePowers(wishes ability.Wishes) error {
	for _, c := range a.Conditions() {
		if wishes != nil && hasEffects(c) {
			situations := a.basics.stateKit(c).Names()
			wishes = slices.DeleteFunc(slices.Clone(wishes), func(name string) bool { return slices.Contains(situations, name) })
		}
	}
	return a.Kit.RefusePowers(wishes)
}

// counting returns the effects that count in a roll: those of the character's abilities, then
// those of its states. It appends them to all.
func (a *Actor) counting(roll *ability.Roll, conditions condition.Set, all []*ability.Bound) []*ability.Bound {
	all = a.Kit.Counting(roll, all)
	for _, c := range conditions {
		if hasEffects(c) {
			all = a.basics.stateKit(c).Counting(roll, all)
		}
	}
	return all
}

// Exert ends those of the character's states that do not survive a request of some kind.
func (a *Actor) Exert(tags []ability.Tag) {
	declares := func(c condition.Item) bool { return hasEffects(c) && a.basics.stateKit(c).Parts&ability.Declared != 0 }
	if !slices.ContainsFunc(a.Conditions(), declares) {
		return
	}
	for _, e := range a.Mods(Query{Tags: tags, Reads: ability.Declared}).Counted {
		if e.By.State && e.Marks(Ends) {
			a.Lift(e.By.ID)
		}
	}
}

// immunities returns the effects that keep states off the character in a roll.
func (a *Actor) immunities(q *Query, conditions condition.Set) []*ability.Bound {
	if a.Kit.Parts&ability.Immunity == 0 && !slices.ContainsFunc(conditions, hasEffects) {
		return nil
	}
	roll := ability.Roll{Tags: a.tagged(q, nil, conditions, nil), Reads: ability.Immunity, Use: q.Use, Typed: q.Typed}
	return slices.DeleteFunc(a.counting(&roll, conditions, nil), func(e *ability.Bound) bool { return !e.Gives(ability.Immunity) })
}

// wards reports whether an effect keeps a state off its bearer. Whoever is immune to
// plain fear is immune to every fear.
func (b *Basics) wards(e *ability.Bound, id string) bool {
	plainFear := func(id string) bool {
		state, known := b.state(id)
		return known && state.Value.Fear && state.Value.Replaces == ""
	}
	if slices.Contains(e.Immune, id) {
		return true
	}
	state, known := b.state(id)
	return known && state.Value.Fear && slices.ContainsFunc(e.Immune, plainFear)
}

// shrug returns the states that the character is not immune to in a roll.
func (a *Actor) shrug(q *Query, conditions condition.Set) condition.Set {
	if conditions == nil {
		return nil
	}
	for _, e := range a.immunities(q, conditions) {
		conditions = slices.DeleteFunc(slices.Clone(conditions), func(c condition.Item) bool { return a.basics.wards(e, c.ID) })
	}
	return conditions
}

// Immunity names what keeps a state off the character as it now stands, or is nil.
func (a *Actor) Immunity(id string) i18n.Phrase {
	for _, e := range a.immunities(&Query{Use: a.Given.Use}, a.Conditions()) {
		if a.basics.wards(e, id) {
			return e.Source()
		}
	}
	return nil
}

// stands reports whether a state lets the character act though down.
func (a *Actor) stands() bool {
	for id := range a.recorded {
		if item, known := a.basics.state(id); known && item.Value.Stands {
			return true
		}
	}
	return a.Given.Conditions.Find(func(c *condition.Condition) bool { return c.Stands }) != nil
}
