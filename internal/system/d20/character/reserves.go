package character

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// inReserve comes before a reserve's id: how far it stands from its start.
const inReserve sheet.Key = "reserve."

func isReserve(key sheet.Key) bool { return strings.HasPrefix(string(key), string(inReserve)) }

// Reserve is the id of one of a pack's supplies.
type Reserve string

// Supply is a store of points that a pack gives its characters, such as mana.
// Whoever has a most of 0 has none.
type Supply struct {
	Max   ability.Amount `yaml:"max,omitempty"`
	Start ability.Amount `yaml:"start,omitempty"` // full, if left out
	NPC   bool           `yaml:"npc,omitempty"`   // those with no family have it too
	// Quiet keeps it off the card while it is empty.
	Quiet bool `yaml:"quiet,omitempty"`
	// Lowers is the score that loses a point for each one gained since the start.
	Lowers *Stat `yaml:"lowers,omitempty"`
	// Withholds says that each of its points comes off the full hit points.
	Withholds bool `yaml:"withholds,omitempty"`
	// Outlucked is what it gains for each luck point that a hero spends against its bearer.
	Outlucked ability.Amount `yaml:"outlucked,omitempty"`
	// What each period's end gives back.
	Scene     ability.Amount `yaml:"scene,omitempty"`
	Day       ability.Amount `yaml:"day,omitempty"`
	Adventure ability.Amount `yaml:"adventure,omitempty"`
}

var noReserve = i18n.Text{EN: "%q is not among the pack's reserves", FR: "« %s » ne fait pas partie des réserves du pack"}

// store is a reserve, as a character has it.
type store struct {
	id          string // as the pack writes it
	most, start int
	withholds   bool
	why         report.Terms
}

func (s *store) key() sheet.Key { return inReserve + sheet.Key(s.id) }

// vars adds @max to a character's figures.
func (s *store) vars(of ability.Vars) ability.Vars {
	return func(name string) int {
		if name == "max" {
			return s.most
		}
		return of(name)
	}
}

func (d *deriver) listStores() (all []store) {
	// A reserve's own size reads no reserve, which rules out any circle.
	d.sizing = true
	defer func() { d.sizing = false }()
	for _, id := range slices.Sorted(maps.Keys(d.rules.Reserves)) {
		supply, s := d.rules.Reserves[id], store{id: id, withholds: d.rules.Reserves[id].Withholds}
		if d.familyID != "" || supply.NPC {
			s.why = s.why.Plus(supply.Max.Of(d.figure), fromBase)
		}
		s.why = append(s.why, d.adds(i18n.Fold(id))...)
		if given, _ := byName(d.written.Reserves, i18n.Fold(id)); given != nil {
			s.why = report.Terms{}.Plus(*given, fromSheet)
		}
		if s.most = s.why.Sum(); s.most > 0 {
			s.start = min(s.most, cmp.Or(supply.Start, "@max").Of(s.vars(d.figure)))
			if given, _ := byName(d.written.Starts, i18n.Fold(id)); given != nil {
				s.start = min(s.most, *given)
			}
			all = append(all, s)
		}
	}
	return all
}

// sapped returns what the reserves of a record take off each score.
func (r *Rules) sapped(record sheet.Record) (lost [Stats]int) {
	for id, supply := range r.Reserves {
		if supply.Lowers != nil {
			lost[*supply.Lowers] += max(0, record.Int(inReserve+sheet.Key(id)))
		}
	}
	return lost
}

// sap lowers those scores, and their modifiers with them.
func (d *deriver) sap() {
	scale := &d.basics.Scores
	for stat, lost := range d.rules.sapped(d.from.Record) {
		if lost == 0 {
			continue
		}
		before := d.Score(Stat(stat))
		d.Scores[stat] = max(1, before-lost)
		d.Modifiers[stat] += scale.Modifier(d.Scores[stat]) - scale.Modifier(before)
	}
}

func (d *deriver) checkReserves() error {
	return cmp.Or(d.checkReservesOf("reserves", d.written.Reserves), d.checkReservesOf("starts", d.written.Starts))
}

func (d *deriver) checkReservesOf(key string, written map[string]*int) error {
	for _, id := range slices.Sorted(maps.Keys(written)) {
		if _, found := byName(d.rules.Reserves, i18n.Fold(id)); !found {
			return d.faultIn(key, id, noReserve.With(id))
		}
	}
	return nil
}

func (o *Origin) store(id Reserve) *store {
	for i := range o.stores {
		if i18n.Same(o.stores[i].id, string(id)) {
			return &o.stores[i]
		}
	}
	return nil
}

// Left returns the points in a reserve, or 0 for someone who has none.
func (a *Actor) Left(id Reserve) int {
	s := a.store(id)
	if s == nil {
		return 0
	}
	return max(0, min(s.start+a.Counts.Get(s.key()), a.room(s)))
}

// room is what a reserve holds until the scene ends.
func (a *Actor) room(s *store) int { return s.most + a.Counts.Get(s.spare()) }

func (s *store) spare() sheet.Key { return s.key() + ".spare" }

// Overfill is Receive for points that may pass the usual figure.
func (a *Actor) Overfill(figure string, n int) (moved int) {
	if s := a.store(Reserve(figure)); s != nil {
		a.Counts = a.Counts.Plus(s.spare(), max(0, a.Left(Reserve(figure))+n-a.room(s)))
	} else if i18n.Same(figure, "luck") {
		a.Luck += max(n, 0)
		return max(n, 0)
	}
	return a.Receive(figure, n)
}

// Most returns what a reserve can hold, or 0 for someone who has none.
func (o *Origin) Most(id Reserve) int {
	if s := o.store(id); s != nil {
		return s.most
	}
	return 0
}

// FigureTitle is what the text calls hit points, luck or a reserve.
func (o *Origin) FigureTitle(figure string) i18n.Phrase {
	switch figure {
	case "hp":
		return hpTitle
	case "luck":
		figure = o.rules.LuckPoints.Name
	}
	return o.rules.pack.Names[figure].Text(figure)
}

// Keep sets a reserve, within its bounds. It reports false if there was none to hold the points.
func (a *Actor) Keep(id Reserve, points int) bool {
	s := a.store(id)
	if s != nil {
		a.Counts = a.Counts.With(s.key(), max(0, min(points, a.room(s)))-s.start)
	}
	return s != nil || points == 0
}

// Outluck fills the reserves that grow as a hero spends luck points against the character (COC pp. 88, 299).
func (a *Actor) Outluck(points int) {
	for _, s := range a.stores {
		if gain := a.rules.Reserves[s.id].Outlucked; gain != "" {
			a.Receive(s.id, points*gain.Of(a.Figure))
		}
	}
}

// refill gives back what a period's end does. Any longer period ends a scene too.
func (a *Actor) refill(period action.Period) {
	for i := range a.stores {
		s := &a.stores[i]
		a.Counts = a.Counts.With(s.spare(), 0)
		supply, vars := a.rules.Reserves[s.id], s.vars(a.Figure)
		more := map[action.Period]ability.Amount{action.Day: supply.Day, action.Adventure: supply.Adventure}[period]
		a.Keep(Reserve(s.id), a.Left(Reserve(s.id))+supply.Scene.Of(vars)+more.Of(vars))
	}
}

func (e Editor) reserveFact(s *store) sheet.Fact {
	id, title := Reserve(s.id), e.rules.pack.Names[i18n.Fold(s.id)].Text(s.id)
	set := e.Setter(func(a *Actor, n int) { a.Keep(id, n) })
	if s.start < s.most {
		f := sheet.Counter(s.id, title, e.Left(id), 0, s.most, set)
		f.Plain = !e.rules.Reserves[s.id].Quiet
		return f
	}
	f := sheet.Gauge(s.id, title, e.Left(id), s.most, s.most, set)
	if len(s.why) > 1 {
		f.Why = s.why.Itemised()
	}
	return f
}
