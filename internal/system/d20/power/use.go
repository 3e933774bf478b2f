package power

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Tag is the action's name, which a power's roll and its damage bear.
const Tag ability.Tag = "power"

// Use is a power that has been paid for, and is about to act.
type Use struct {
	Held   *ability.Held
	Power  *ability.Power // with the deeds that were chosen
	Bearer *character.Actor
	// Victims are its targets. The bearer may be one, under the same id.
	Victims []*harm.Victim
	Test    *checks.Test
	Tags    []ability.Tag // of its roll and of its damage
	// Adds is what the bearer's abilities add to its first damage, or nil.
	Adds *character.Mods

	kinds []ability.Tag  // by which a victim's abilities know the power in a roll of the victim's own
	most  int            // targets, with the best of any dice
	reach *notation.Expr // those dice, or nil

	quick bool // an ability has it take less than the whole turn
	mends int  // what they add to its healing
	bill  Bill
	bars  []bar            // one for each victim, where the roll must reach a figure of theirs
	late  []*ability.Bound // the bearer's triggers
}

// bar is a target's DEF, or the score that stands for it.
type bar struct {
	base     int
	terms    report.Terms
	helpless bool
}

func (b bar) height() int { return b.base + b.terms.Sum() }

// newUse returns one with no victim and no test yet.
func newUse(held *ability.Held, power *ability.Power, bearer *character.Actor) Use {
	u := Use{Held: held, Power: power, Bearer: bearer, Tags: []ability.Tag{Tag}}
	for _, t := range [...]struct {
		ability.Tag
		so bool
	}{
		{combat.AttackTag, u.attacks()}, {gear.Area, power.Aims == ability.AtArea},
		{character.Limited, held.Limited}, {character.Spell, power.Spell}, {character.Hostile, power.Aims.Hostile()},
	} {
		if t.so {
			u.Tags = append(u.Tags, t.Tag)
		}
	}
	if power.Spell {
		u.kinds = append(u.kinds, character.Spell)
	}
	for _, situation := range u.asking().Use {
		u.kinds = append(u.kinds, ability.Tag(situation))
	}
	vars := held.Vars(bearer.Figure)
	if most, plain := power.Most.Value(vars); plain {
		u.most = most
	} else {
		u.reach = power.Most.Expr(vars)
		u.most = u.reach.Maximum()
	}
	return u
}

func (u *Use) attacks() bool {
	return u.Power.Roll != nil && i18n.Same(u.Power.Roll.Against, character.AgainstDEF)
}

func (u *Use) able() error {
	if u.attacks() {
		if err := combat.CheckAble(u.Bearer); err != nil {
			return err
		}
	}
	held := *u.Held
	if u.quick {
		held.Ability = new(*held.Ability)
		held.Limited = false
	}
	return people.Refuse(u.Bearer, u.Bearer.Unable(&held, u.Tags...))
}

// pointless reports whether a power that its bearer uses on itself is sure to do nothing.
func (u *Use) pointless() bool {
	p := u.Power
	applies := func(d ability.Deed) bool {
		n, plain := d.If.Value(u.vars())
		return d.Reaches(u.Bearer.Standing()) && (d.If == "" || !plain || n != 0)
	}
	return p.Aims == ability.AtSelf && p.Roll == nil && len(p.Does) > 0 && !slices.ContainsFunc(p.Does, applies)
}

// wounds reports whether a deed damages the power's targets.
func wounds(d ability.Deed) bool { return d.Damage != "" && !d.OnBearer }

// Hurts reports whether a power is used on foes, and damages them.
func Hurts(p *ability.Power) bool { return p.Aims.Hostile() && slices.ContainsFunc(p.Does, wounds) }

func (u *Use) wounding() bool { return slices.ContainsFunc(u.Power.Does, wounds) }

// tagged adds the types of that damage to the power's tags.
func (u *Use) tagged() []ability.Tag {
	tags := slices.Clone(u.Tags)
	for _, d := range u.Power.Does {
		if wounds(d) && d.Type != "" {
			tags = append(tags, ability.Tag(d.Type))
		}
	}
	return tags
}

// doing returns one of the power's deeds, before any die.
func (u *Use) doing(d *ability.Deed) *harm.Doing {
	return &harm.Doing{Deed: d, Doer: u.Bearer, By: u.Held, Tags: u.Tags, Kinds: u.kinds, Mends: u.mends}
}

// asking is what the power's roll says of itself.
func (u *Use) asking() character.Query {
	q := character.Query{Tags: u.tagged()}
	if roll := u.Power.Roll; roll != nil {
		q.Skill, _ = character.ParseSkill(roll.With) // it was checked as the ability was read
		q.Use.Add(strings.Join(roll.Is, ","))
	}
	if u.attacks() {
		q.Reads = ability.TheCrit
	}
	return q
}

// adding asks for what the bearer's abilities add to the damage.
func (u *Use) adding() character.Query {
	q := u.asking()
	q.Reads = ability.Dealt | ability.Declared
	return q
}

// vars gives what the roll's amounts read: the bearer's figures, and the first target's.
func (u *Use) vars() ability.Vars {
	if u.Victims == nil {
		return u.varsOn(u.Bearer)
	}
	return u.varsOn(u.Victims[0].Actor)
}

func (u *Use) varsOn(target *character.Actor) ability.Vars {
	d := harm.Doing{Doer: u.Bearer, By: u.Held, Moment: harm.Moment{Targets: len(u.Victims)}}
	return d.Vars(target)
}

// asker returns what a victim brings to a roll of its own, or sets against the bearer's.
type asker func(v *harm.Victim, q character.Query, against bool) character.Mods

// ward asks each foe what it sets against the power. Where the roll must reach a figure of theirs,
// it notes that figure.
func (u *Use) ward(ask asker) {
	q, roll := u.asking(), cmp.Or(u.Power.Roll, new(ability.Attempt))
	q.Tags, q.Reads, q.Use = append(q.Tags, u.kinds...), ability.Reaction, nil
	stat, isScore := character.ScoreNamed(roll.Against)
	isTheirs := roll.DC.ReadsTarget()
	if isScore || isTheirs || u.attacks() {
		q.Reads |= ability.TheDEF | ability.Redo
	} else if !u.Power.Aims.Hostile() {
		return
	}
	for _, v := range u.Victims {
		m := ask(v, q, true)
		v.Guard = m.Guard
		switch {
		case u.attacks():
			u.bars = append(u.bars, bar{v.DEF, m.Guard.DEF, v.Conditions().Helpless()})
		case isScore:
			u.bars = append(u.bars, bar{base: v.Score(stat), terms: wards(v, &m)})
		case isTheirs:
			u.bars = append(u.bars, bar{base: roll.DC.Of(u.varsOn(v.Actor)), terms: wards(v, &m)})
		}
	}
}

// aim sets the test against a figure, each target's DEF or score, or the one target's own test.
func (u *Use) aim(ask asker) {
	roll, t := u.Power.Roll, u.Test
	switch {
	case u.bars != nil:
		t.Difficulty = slices.MinFunc(u.bars, func(a, b bar) int { return a.height() - b.height() }).height()
		t.Waived, t.Given = len(u.bars) == 1 && u.bars[0].helpless, checks.CriticalSuccess
	case roll.Against == "":
		t.Difficulty = roll.DC.Of(u.vars())
	default:
		skill, _ := character.ParseSkill(roll.Against)
		tags := slices.DeleteFunc(append(u.tagged(), character.Opposing), func(tag ability.Tag) bool { return tag == character.Limited })
		q := character.Query{Skill: skill, Tags: append(tags, u.kinds...), Reads: ability.TheDie | ability.OwnTrigger}
		q.Hampers = condition.OnTests
		t.Duel = u.asking().Skill != character.Magic.Skill() // magic has its own rule (COC p. 37)
		t.Resister = new(checks.InPassing(new(ask(u.Victims[0], q, false))))
	}
}

// wards is what a target's abilities add to a score that stands for its DEF. Those for any attack add nothing.
func wards(v *harm.Victim, m *character.Mods) (terms report.Terms) {
	for _, e := range m.Counted {
		def := e.Values(v).DEF
		terms = terms.If(def != 0 && !e.Parries() && (e.On != nil || e.When != nil), def, e.Source())
	}
	return terms
}

// finish adds the power's own modifiers to a test that has its bearer's.
func (r *Rules) finish(u *Use, m *character.Mods) error {
	roll, t := u.Power.Roll, u.Test
	bonus, trades := roll.Bonus.Of(u.vars()), roll.Weakens.Of(u.vars()) != 0
	if trades && t.Weakened && !character.IsStruggle(u.Held.ID) {
		return checks.NoTrade.With(u.Held.Name)
	}
	t.Terms, t.Weakened = t.Terms.If(bonus != 0, bonus, &u.Held.Name), t.Weakened || trades
	t.Foil = m.Guard.Foil()
	for _, v := range u.Victims {
		t.Foil = cmp.Or(t.Foil, v.Guard.Foil())
	}
	u.late = m.Late
	if m.Crit != 0 && u.attacks() {
		t.CritFrom = max(2, r.harm.Tests.Test.NaturalSuccess-m.Crit)
	}
	return nil
}
