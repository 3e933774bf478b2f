package ability

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Uses is how often an ability serves.
type Uses struct {
	Count Amount `yaml:"count"`
	Per   Span   `yaml:"per"`
	// Shared is the id of another ability, whose uses it counts against.
	Shared string `yaml:"shared,omitempty"`
}

// Span is the period after which uses come back.
type Span action.Period

var spans = []report.Word{
	action.WholeRound: {ID: "round", Name: i18n.Text{EN: "round", FR: "tour"}},
	action.WholeScene: {ID: "scene", Name: i18n.Text{EN: "scene", FR: "scène"}},
	action.Day:        {ID: "day", Name: i18n.Text{EN: "day", FR: "jour"}},
	action.Adventure:  {ID: "adventure", Name: i18n.Text{EN: "adventure", FR: "aventure"}},
}

// UnmarshalText reads a span from a pack.
func (s *Span) UnmarshalText(text []byte) error {
	err := report.ParseWord(spans[action.WholeRound:], string(text), s)
	*s += Span(action.WholeRound)
	return err
}

// used comes before an ability's id: how often it has served in its period.
const used sheet.Key = "used."

// IsUses reports whether a recorded key counts the uses of an ability.
func IsUses(key sheet.Key) bool { return strings.HasPrefix(string(key), string(used)) }

// Key is where the ability's uses are counted.
func (h *Held) Key() sheet.Key {
	if h.Uses != nil && h.Uses.Shared != "" {
		return used + sheet.Key(h.Uses.Shared)
	}
	return used + sheet.Key(h.ID)
}

// UsesLeft is for an ability that has a limit.
func (h *Held) UsesLeft(counts sheet.Counts, vars Vars) (left, most int) {
	most = max(0, h.Uses.Count.Of(h.Vars(vars)))
	return max(0, most-counts.Get(h.Key())), most
}

// Renew gives back the uses of each ability whose period has ended. A day does not
// end with an adventure.
func (k *Kit) Renew(counts sheet.Counts, period action.Period) sheet.Counts {
	for i := range k.All {
		h := &k.All[i]
		if h.Uses == nil {
			continue
		}
		if per := action.Period(h.Uses.Per); per <= period && (per != action.Day || period == action.Day) {
			counts = counts.With(h.Key(), 0)
		}
	}
	return counts
}

// Pay counts one use of the ability, and takes its costs.
func (h *Held) Pay(owner string, payer Payer, counts *sheet.Counts) error {
	if h.Uses != nil {
		if left, _ := h.UsesLeft(*counts, payer.Figure); left == 0 {
			return usedUp.With(owner, h.Name, spans[h.Uses.Per].Name)
		}
		*counts = counts.Plus(h.Key(), 1)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Costs)) {
		if cost := h.Cost(name, payer); !payer.Pay(i18n.Fold(name), cost) {
			return tooDear.With(h.Name, cost, name, owner)
		}
	}
	return nil
}

// Cost is what one use takes from a figure.
func (h *Held) Cost(figure string, of Figured) int {
	return max(0, h.Costs[figure].Of(h.Vars(of.Figure)))
}

// Refund undoes Pay.
func (h *Held) Refund(payer Payer, counts *sheet.Counts) {
	if h.Uses != nil {
		*counts = counts.Plus(h.Key(), -1)
	}
	for name := range h.Costs {
		payer.Pay(i18n.Fold(name), -h.Cost(name, payer))
	}
}

// Priced reports whether the ability has a limit or a price.
func (a *Ability) Priced() bool { return !a.free() }

// Price words what one use takes, and how many are left.
func (h *Held) Price(counts sheet.Counts, of Figured, title func(figure string) i18n.Phrase) (parts []i18n.Phrase) {
	for _, name := range slices.Sorted(maps.Keys(h.Costs)) {
		parts = append(parts, i18n.Join(" ", report.Say(h.Cost(name, of)), title(i18n.Fold(name))))
	}
	if h.Uses != nil {
		left, most := h.UsesLeft(counts, of.Figure)
		parts = append(parts, usesLeft.With(left, most, spans[h.Uses.Per].Name))
	}
	return parts
}
