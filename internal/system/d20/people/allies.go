package people

import (
	"cmp"
	"slices"

	"alea/internal/ability"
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
