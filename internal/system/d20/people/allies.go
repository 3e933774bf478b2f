package people

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

// loan is an ability that serves one person, and that another pays for.
type loan struct {
	giver, taker *Person
	lent         *ability.Held
}

// borrow gives each person what the request names of another character's abilities for
// allies. Who is in sight, and under whose orders, only the GM knows.
func (p *Pair) borrow() error {
	for _, who := range p.all() {
		for _, name := range p.Wishes(who) {
			if !who.Sheet || who.Kit.AnswersTo(name) || slices.Contains(who.use.Others, name) {
				continue
			}
			if err := p.lend(who, name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Pair) lend(who *Person, name string) error {
	all, err := p.Game.Party.All()
	var hindered error
	for _, c := range all {
		giver := p.NewPerson()
		// A sheet that is broken is reported when it is named.
		if c.ID == who.ID || giver.Seat(c, p.basics) != nil {
			continue
		}
		lent := giver.Kit.Lends(name)
		if lent == nil {
			continue
		}
		if why := giver.Barred(); why != nil {
			hindered = cannotAct.With(giver.Name, why)
			continue
		}
		who.Borrow(lent, &giver.Actor)
		who.use.Kit = &who.Kit
		p.owe(giver, who, lent)
		return nil
	}
	return cmp.Or(err, hindered)
}

// owe has a giver pay once, however many borrow.
func (p *Pair) owe(giver, taker *Person, lent *ability.Held) {
	if !slices.ContainsFunc(p.loans, func(l loan) bool { return l.lent.Ability == lent.Ability }) {
		giver.use.Call(lent)
		p.loans = append(p.loans, loan{giver, taker, lent})
	}
}

var notLesser = i18n.Text{
	EN: "%s serves only on someone of a lower level than %s, which %s is not; remove it",
	FR: "%s ne sert que sur une créature de niveau inférieur à celui de %s, ce que %s n'est pas ; retirez-le",
}

// allowOnLesser refuses an ability that is kept for the bearer's inferiors, if it falls on anyone else.
func (p *Pair) allowOnLesser(who *Person) error {
	restricts := func(e ability.Effect) bool { return slices.Contains(e.Is, string(character.OnLesser)) }
	for _, h := range who.Called() {
		lent := slices.ContainsFunc(p.loans, func(l loan) bool { return l.taker == who && l.lent.ID == h.ID })
		if lent || !slices.ContainsFunc(h.Effects, restricts) {
			continue
		}
		for _, other := range p.objectsOf(who) {
			if other.Sheet && !who.Outranks(other.Origin) {
				return notLesser.With(h.Name, who.Name, other.Name)
			}
		}
	}
	return nil
}

// objectsOf returns those on whom a person's abilities fall: its borrowers, or else the other side.
func (p *Pair) objectsOf(who *Person) (all []*Person) {
	for _, l := range p.loans {
		if l.giver == who {
			all = append(all, l.taker)
		}
	}
	if all != nil {
		return all
	}
	return slices.DeleteFunc(p.People(), func(other *Person) bool { return p.Acts(other) == p.Acts(who) })
}
