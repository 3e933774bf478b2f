package people

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// Pair is whoever acts in a request, and whoever is acted on.
type Pair struct {
	Actor, Target Person
	// Actors and Targets are those who share one request, as a blast's victims do.
	Actors, Targets []*Person
	Game            *action.Participants // nil without sheets
	Notes           []report.Block
	// Kind says what the request is, where its action alone does not.
	Kind []ability.Tag

	basics   *character.Basics
	action   ability.Tag
	asked    ability.Asked
	loans    []loan
	settled  bool
	watchers []Watcher
}

// NewPerson returns one more nobody.
func (p *Pair) NewPerson() *Person { return new(Person).Blank(p.basics) }

// Seat makes a person a character of the game, if one is named.
func (p *Pair) Seat(who *Person, c *sheet.Character) error {
	if c == nil {
		return nil
	}
	return who.Seat(c, p.basics)
}

// SeatAll returns a person for each character.
func (p *Pair) SeatAll(all []*sheet.Character) (seated []*Person, err error) {
	for _, c := range all {
		who := p.NewPerson()
		if err := p.Seat(who, c); err != nil {
			return nil, err
		}
		seated = append(seated, who)
	}
	return seated, nil
}

// Listed returns a weapon of the catalogue, as the request's characters know it.
func (p *Pair) Listed(item catalogue.Item[gear.Weapon]) character.Arm {
	for _, who := range p.all() {
		if who.Sheet {
			return who.Listed(item)
		}
	}
	return character.Listed(item)
}

// Action returns the name of the request's action.
func (p *Pair) Action() string { return string(p.action) }

// Tags returns the action's own tag, then some more.
func (p *Pair) Tags(more ...ability.Tag) []ability.Tag {
	return append([]ability.Tag{p.action}, more...)
}

// Acts reports whether a person is on the side that acts, whose flags have no vs-.
func (p *Pair) Acts(who *Person) bool { return who == &p.Actor || slices.Contains(p.Actors, who) }

// Wishes returns what --use or --vs-use names for a person.
func (p *Pair) Wishes(who *Person) ability.Wishes {
	if p.Acts(who) {
		return p.asked.Own
	}
	return p.asked.Theirs
}

// Query completes a query with what the request names for a person, and for its foe,
// which may be nil.
func (p *Pair) Query(who, foe *Person, q character.Query) character.Query {
	q.Use = slices.Concat(q.Use, p.Wishes(who))
	if p.Game != nil {
		q.Typed = p.Game.Typed
	}
	// One who rolls is not its own target, unless the roll may hurt it.
	if foe != nil && (foe == who || foe.ID != who.ID || !foe.Sheet) {
		q.Foe, q.FoeUse = &foe.Actor, slices.Concat(q.FoeUse, p.Wishes(foe))
	}
	return q
}

// Ask returns what a person brings to a roll, and notes the abilities that served.
func (p *Pair) Ask(who, foe *Person, q character.Query) character.Mods {
	m := who.Mods(p.Query(who, foe, q))
	p.Count(who, foe, &m)
	return m
}

// Count is the second half of Ask, for a rule that has asked by itself.
func (p *Pair) Count(who, foe *Person, m *character.Mods) {
	p.listen()
	who.Count(m)
	who.use.Grant(m.Paths...)
	if foe != nil && foe != who {
		foe.Count(m)
	}
}

// Naming returns the bonuses of a person's that are written for something which is no test.
func (p *Pair) Naming(who *Person, tag ability.Tag) (terms report.Terms, boosts ability.Boosts) {
	m := who.Mods(p.Query(who, nil, character.Query{Tags: []ability.Tag{tag}, Reads: ability.TheDie}))
	m.Counted = slices.DeleteFunc(m.Counted, func(e *ability.Bound) bool { return !e.Names(tag) })
	p.Count(who, nil, &m)
	return m.Bonuses(&who.Actor, func(*ability.Bound) bool { return true })
}

// Call has a person pay for a power.
func (p *Pair) Call(who *Person, power *ability.Held) { who.use.Call(power) }

// Unserved returns what the request names for a person, and no roll has yet taken.
func (p *Pair) Unserved(who *Person) ability.Wishes {
	p.listen()
	return who.use.Left()
}

// Against is Ask for what befalls a person with nobody rolling.
func (p *Pair) Against(who *Person, q character.Query) character.Mods {
	m := who.Against(p.Query(who, nil, q))
	p.Count(who, nil, &m)
	return m
}

func (p *Pair) all() []*Person {
	all := p.People()
	for _, l := range p.loans {
		all = append(all, l.giver)
	}
	return all
}

// listen tells each person what was named for it.
func (p *Pair) listen() {
	if p.Game == nil {
		return
	}
	for _, who := range p.all() {
		who.use.Wishes = p.Wishes(who)
	}
	for _, l := range p.loans {
		l.giver.use.Wishes = nil
	}
}

// Settle refuses a name that did nothing, and has each ability that was called on paid
// for. A rule calls it early if the payment bears on the roll.
func (p *Pair) Settle() error {
	if p.Game == nil || p.settled {
		return nil
	}
	p.settled = true
	p.listen()
	uses := func(one *Person, more []*Person) (all []*ability.Use) {
		for _, who := range append([]*Person{one}, more...) {
			if who.Sheet {
				all = append(all, &who.use)
			}
		}
		return all
	}
	if err := p.asked.Settle(uses(&p.Actor, p.Actors), uses(&p.Target, p.Targets)); err != nil {
		return err
	}
	for _, who := range p.all() {
		if err := p.allowOnLesser(who); err != nil {
			return err
		}
		if err := p.allowLimited(who); err != nil {
			return err
		}
		if err := who.use.Pay(&who.Actor, &who.Counts); err != nil {
			return err
		}
		p.exert(who)
	}
	return nil
}

// exert ends the states that someone loses by acting. They still count in this roll.
func (p *Pair) exert(who *Person) {
	if !who.Sheet || !p.Acts(who) {
		return
	}
	tags := p.Tags(p.Kind...)
	if who.use.Limited() != nil {
		tags = append(tags, character.Limited)
	}
	who.Exert(tags)
}

// allowLimited refuses an ability that takes the whole turn to someone who cannot give it that,
// and takes what the genres ask for it.
func (p *Pair) allowLimited(who *Person) error {
	held := who.use.Limited()
	if held == nil || !p.Acts(who) {
		return nil
	}
	free := *held.Ability
	free.Limited = !who.use.Marks(character.Quick)
	free.Needs = nil // --use may stand for the state
	if err := Refuse(&who.Actor, who.Unable(&ability.Held{Ability: &free}, p.action)); err != nil || !who.Sheet {
		return err
	}
	return who.PayTolls(held)
}

// Choose takes the wishes of a person's that are among some options.
func (p *Pair) Choose(who *Person, options []string) ability.Wishes {
	p.listen()
	who.use.Grant(options...)
	return p.Wishes(who)
}
