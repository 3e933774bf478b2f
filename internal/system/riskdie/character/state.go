package character

import (
	"encoding/json"
	"slices"
	"strconv"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// State is an effect in force on its bearer: a spell's, a technique's, or one that
// the GM has named. Its JSON is part of a game's format.
type State struct {
	Name   string        `json:"name,omitempty"` // folded; empty for a working that no sheet names
	Effect talent.Effect `json:"effect,omitempty"`
	Amount int           `json:"amount,omitempty"` // with no effect, a bonus to every roll
	Rows   bool          `json:"rows,omitempty"`   // a ward's amount counts rows
	On     Aim           `json:"on,omitempty"`
	Span

	Source   Source `json:"source,omitempty"`
	Rank     int    `json:"rank,omitempty"`
	Area     int    `json:"area,omitempty"`
	Told     bool   `json:"told,omitempty"` // a part of it is for the GM to narrate
	Physical bool   `json:"physical,omitempty"`
	Finesse  int    `json:"finesse,omitempty"`

	// Caster and Cast tie together the states of one working, on whoever bears them.
	Caster string `json:"-"`
	Cast   int    `json:"cast,omitempty"`
	// Held marks the caster's own note of a working, which does nothing to the caster.
	// Each character keeps its own time, so a rest that several share counts once.
	Held bool `json:"held,omitempty"`
	// Afar says that a held working is also on someone or something with no sheet.
	Afar bool `json:"afar,omitempty"`
}

// Source is what has brought a state about.
type Source string

// The sources.
const (
	ByGM        Source = ""
	BySpell     Source = "spell"
	ByEpic      Source = "epic"
	ByTechnique Source = "technique"
)

// id is the name that game set, --use and --on take.
func (s State) id() string {
	switch {
	case s.Name != "":
		return s.Name
	case s.Effect != talent.Narrated:
		return s.Effect.String()
	}
	return string(s.Source)
}

// Label is the ID, as a text shows it.
func (s State) Label() i18n.Text {
	switch {
	case s.Name == "" && s.Effect != talent.Narrated:
		return s.Effect.Name().Lower()
	case s.Name == "" && s.Source == BySpell:
		return aSpell
	}
	return report.Literal(s.id()).Name
}

// Called reports whether a name, in either language, is the state's.
func (s State) Called(name string) bool {
	return i18n.Same(s.id(), name) || i18n.Same(s.Label().FR, name)
}

// works reports whether the state harms or heals in each round.
func (s State) works() bool { return s.Effect == talent.Harm || s.Effect == talent.Heal }

// sustained reports whether the state keeps its caster's PE from coming back (LSS, "Récupération").
func (s State) sustained() bool { return s.Held && s.Source == BySpell && s.Until != NextAction }

var (
	onto     = i18n.Text{EN: "%s to %s", FR: "%s à %s"}
	stops    = i18n.Text{EN: "stops %s", FR: "arrête %s"}
	takes    = i18n.Text{EN: "takes %s a round", FR: "ôte %s par tour"}
	restores = i18n.Text{EN: "heals %s a round", FR: "soigne %s par tour"}
	castBy   = i18n.Text{EN: "by %s", FR: "par %s"}
)

// worth words the state's amount, or returns nil if it has none.
func (s State) worth() i18n.Phrase {
	signed := i18n.Raw(report.Signed(s.Amount))
	switch {
	case s.Held || s.Amount == 0:
		return nil
	case s.Effect == talent.Ward && s.Rows:
		return stops.With(gauge.RowsOf.Of(s.Amount))
	case s.Effect == talent.Ward:
		return stops.With(gauge.Points.Of(s.Amount))
	case s.Effect == talent.Harm:
		return takes.With(gauge.Points.Of(s.Amount))
	case s.Effect == talent.Heal:
		return restores.With(gauge.Points.Of(s.Amount))
	case s.On != "":
		return onto.With(signed, s.On)
	}
	return signed
}

// In words the state with its amount, its caster and the time left.
func (s State) In(lang i18n.Lang) string {
	worth := s.worth()
	parts := slices.Concat(i18n.If(worth != nil, worth), i18n.If(s.Caster != "", castBy.With(s.Caster)), []i18n.Phrase{s.Span})
	return remarked.With(s.Label(), i18n.Join(", ", parts...)).In(lang)
}

// States are in the order that they came. A change makes a new list, since copies of a body share one.
type States []State

// Where returns those that fit.
func (all States) Where(fits func(State) bool) (some States) {
	for _, s := range all {
		if fits(s) {
			some = append(some, s)
		}
	}
	return some
}

func (all States) without(fits func(State) bool) States {
	return all.Where(func(s State) bool { return !fits(s) })
}

// Borne returns those that act on the character.
func (all States) Borne() States { return all.without(func(s State) bool { return s.Held }) }

// Held returns the character's own workings, whoever bears them.
func (all States) Held() States { return all.Where(func(s State) bool { return s.Held }) }

// IDs returns the ID of each, once.
func (all States) IDs() (ids []string) {
	for _, s := range all {
		if !slices.Contains(ids, s.id()) {
			ids = append(ids, s.id())
		}
	}
	return ids
}

// best returns the greatest borne state that fits, since two of a kind do not add up.
func (all States) best(fits func(State) bool) (best State) {
	for _, s := range all {
		if !s.Held && s.Amount > best.Amount && fits(s) {
			best = s
		}
	}
	return best
}

func stateKey(i int) sheet.Key { return sheet.InForce + sheet.Key(strconv.Itoa(i+1)) }

func statesOf(r sheet.Record) (all States) {
	for i := 0; r.Is(stateKey(i)); i++ {
		s := State{Caster: r.Text(stateKey(i) + sheet.CastBy)}
		if json.Unmarshal([]byte(r.Text(stateKey(i))), &s) == nil {
			all = append(all, s)
		}
	}
	return all
}

// stored returns the JSON and the caster of a state. Both are empty if i is past the last state.
func (all States) stored(i int) (text, caster string) {
	if i >= len(all) {
		return "", ""
	}
	written, _ := json.Marshal(all[i]) // it has only numbers and text
	return string(written), all[i].Caster
}

func (all States) since(before States, d *sheet.Diff) {
	for i := range max(len(all), len(before)) {
		was, wasBy := before.stored(i)
		now, nowBy := all.stored(i)
		d.Text(stateKey(i), was, now)
		d.Text(stateKey(i)+sheet.CastBy, wasBy, nowBy)
	}
}
