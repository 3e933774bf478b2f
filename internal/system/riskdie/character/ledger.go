package character

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// bill is what a request costs one participant, whatever its result.
type bill struct {
	points [talent.StoreCount]int
	uses   sheet.Counts
}

// Owe adds the price of a spell or a technique.
func (p *Participant) Owe(store talent.Store, points int) { p.bill.points[store] += points }

// quote is a copy of a character, which pays the abilities' costs to find out the bill.
type quote struct {
	Actor
	bill *bill
}

// Pay notes a cost, and reports whether the character has it.
func (q *quote) Pay(name string, points int) bool {
	store := talent.StoreNamed(name)
	noGauge := q.Foe == Minion && store == talent.Store(gauge.Health)
	if noGauge || points > max(0, q.Left(store)) {
		return false
	}
	q.spend(store, points)
	q.bill.points[store] += points
	return true
}

// price adds the uses and the costs of the abilities that were called on.
func (p *Participant) price() error {
	uses := p.Uses
	if err := p.use.Pay(&quote{*p.Actor(), &p.bill}, &uses); err != nil {
		return err
	}
	for key, n := range uses.All {
		p.bill.uses = p.bill.uses.With(key, n-p.Uses.Get(key))
	}
	return nil
}

// Ledger gathers what a result does to the named characters, and leaves the game as
// it is. Someone who is on both sides has one account.
type Ledger struct {
	accounts []*account
	changes  action.Changes
	err      error
}

type account struct {
	Actor
	before Body
	// purse is the character with its payments and without its wounds. A price is due as the
	// roll is made, so a wound from that roll must not make it unaffordable.
	purse Actor
}

func (l *Ledger) opened(id string) *account {
	if i := slices.IndexFunc(l.accounts, func(a *account) bool { return a.ID == id }); i >= 0 {
		return l.accounts[i]
	}
	return nil
}

func (l *Ledger) account(recorded *Actor) *account {
	a := l.opened(recorded.ID)
	if a == nil {
		a = &account{*recorded, recorded.Body, *recorded}
		l.accounts = append(l.accounts, a)
	}
	return a
}

// Open returns the ledger's own copy of a character that has been read, to be changed.
func (l *Ledger) Open(recorded *Actor) *Actor { return &l.account(recorded).Actor }

// other opens someone else in a character's game, or returns nil if they have left it.
func (l *Ledger) other(near *Actor, id string) *Actor {
	if a := l.opened(id); a != nil {
		return &a.Actor
	}
	if id == "" || !near.party.Has(id) {
		return nil
	}
	var found Actor
	c, err := near.party.Get(id)
	if err == nil {
		found, err = Read(near.rules.pack, c)
	}
	if err != nil {
		l.err = cmp.Or(l.err, err)
		return nil
	}
	return l.Open(&found)
}

// Change alters a character as the game has it, with none of the flags' overrides.
// It does nothing for someone anonymous.
func (l *Ledger) Change(p *Participant, change func(*Actor)) {
	if p.Named {
		change(l.Open(&p.recorded))
	}
}

var cannotPay = i18n.Text{
	EN: "this costs %d %s, and %s has %d; nothing was recorded",
	FR: "cela coûte %d %s, et %s en a %d ; rien n'est enregistré",
}

// Charge takes what a participant owes, and collects its notes. Call it once for each
// participant, after any wound or cure.
func (l *Ledger) Charge(p *Participant) {
	if !p.Named {
		return
	}
	a := l.account(&p.recorded)
	for store := range talent.StoreCount {
		points := p.bill.points[store]
		if points == 0 {
			continue
		}
		left := a.purse.Left(store)
		if points > left && l.err == nil {
			l.err = cannotPay.With(points, store, a.Name, left)
		}
		a.purse.spend(store, points)
		a.spend(store, points)
	}
	for key, n := range p.bill.uses.All {
		a.Uses = a.Uses.Plus(key, n)
	}
	l.changes.Notes = slices.Concat(l.changes.Notes, p.notes, p.use.Notes())
}

// Changes returns the differences, or refuses a price that could not be met.
func (l *Ledger) Changes() (action.Changes, error) {
	changes := l.changes
	for _, a := range l.accounts {
		changes.Recorded = append(changes.Recorded, a.Since(a.before)...)
	}
	return changes, l.err
}
