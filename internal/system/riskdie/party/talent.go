package party

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
)

// Talent is an entry of the catalogue (LSS, "Talents").
type Talent struct {
	Name   pack.Name `yaml:"name,omitempty"`
	Path   *Path     `yaml:"path,omitempty"`           // none for a generic talent
	Single int       `yaml:"single,omitempty" min:"1"` // it has no ranks, and needs this rank in its path
	Does   Knack     `yaml:"does,omitempty"`
}

// Knack is what a talent's rank counts for. Gauges have theirs in their own order.
type Knack int

// The knacks.
const (
	byHand Knack = iota
	health
	energy
	opportunity
	healthRelief
	energyRelief
	opportunityRelief
	brutality
	precision
	protector
	destiny
	deftness
	negotiation
	finesse
	evasion
	turtle
	warding
	harming
	healing
	overTheTop
	intervention
	ultimate
	knackCount
)

var knacks = func() (words []action.Word) {
	for _, id := range [knackCount]string{
		"gm", "pv", "pe", "po", "pv-relief", "pe-relief", "po-relief", "brutality", "attack", "protector", "destiny", "spell",
		"negotiated", "finesse", "evasion", "turtle", "ward", "harm", "heal", "power", "intervention", "ultimate",
	} {
		words = append(words, action.Literal(id))
	}
	return words
}()

// UnmarshalText reads a knack from a pack.
func (k *Knack) UnmarshalText(text []byte) error { return action.ParseWord(knacks, string(text), k) }

var (
	forTheGM = i18n.Text{EN: "for the GM to apply", FR: "à appliquer par le MJ"}
	applied  = i18n.Text{EN: "counts in rolls", FR: "compte dans les jets"}

	talents = &action.Catalogue[Talent]{
		ID:       "talents",
		Names:    func(t *Talent) pack.Name { return t.Name },
		Headings: []i18n.Text{{EN: "path", FR: "voie"}, {EN: "needs", FR: "requiert"}},
		Row: func(t *Talent) (figures, remarks []i18n.Phrase) {
			path, how := "", applied
			if t.Path != nil {
				path = t.Path.String()
			}
			if t.Does == byHand {
				how = forTheGM
			}
			return []i18n.Phrase{i18n.Raw(path), action.Figure(t.Single)}, []i18n.Phrase{how}
		},
	}
)
