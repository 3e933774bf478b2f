// Package talent holds LSS's talents and racial abilities, and the words in which
// a pack writes them.
package talent

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/riskdie/trait"
)

// Talent is an entry of the catalogue (LSS, "Talents").
type Talent struct {
	Name   pack.Name   `yaml:"name,omitempty"`
	Path   *trait.Path `yaml:"path,omitempty"`           // none for a generic talent
	Single int         `yaml:"single,omitempty" min:"1"` // it has no ranks, and needs this rank in its path
	Does   Knack       `yaml:"does,omitempty"`

	// Magic lets its bearer cast its path's spells, and generic ones. Each effect
	// of Bars needs another talent as well.
	Magic bool              `yaml:"magic,omitempty"`
	Bars  map[Effect]string `yaml:"bars,omitempty"`

	// These are as in any ability.
	Page    string                    `yaml:"page,omitempty"`
	Effects []ability.Effect          `yaml:"effects,omitempty"`
	Uses    *ability.Uses             `yaml:"uses,omitempty"`
	Costs   map[string]ability.Amount `yaml:"costs,omitempty"`
	GM      bool                      `yaml:"gm,omitempty"`

	Reminders []Reminder `yaml:"reminders,omitempty"`

	made *ability.Ability
}

// Ability returns the talent in the vocabulary of all abilities. Its knack is an
// effect like any other.
func (t *Talent) Ability() *ability.Ability {
	if t.made != nil {
		return t.made
	}
	t.made = &ability.Ability{Name: t.Name, Page: t.Page, Effects: t.Effects, Uses: t.Uses, Costs: t.Costs, GM: t.GM}
	if t.Does != ByHand {
		knack := ability.Effect{Adds: map[string]ability.Amount{t.Does.ID(): "@rank"}}
		t.made.Effects = append(slices.Clip(t.Effects), knack)
	}
	return t.made
}

// Ranked is a talent, at the rank that someone has in it.
type Ranked struct {
	catalogue.Item[Talent]
	Rank int
}

// Needs returns the rank that it takes in its path.
func (t Ranked) Needs() int { return max(t.Rank, t.Value.Single) }

var (
	single = i18n.Text{EN: "%s has no ranks; write 1", FR: "%s n'a pas de rangs ; écrivez 1"}
	twice  = i18n.Text{
		EN: "%s is written twice; keep one",
		FR: "%s figure deux fois ; n'en gardez qu'un",
	}
)

// Learn returns the talents held with one more, which rank 0 leaves out.
func Learn(p *pack.Pack, held []Ranked, name string, rank int) ([]Ranked, error) {
	found, err := Talents.Find(p, strings.TrimRight(name, "!- "))
	switch {
	case err != nil:
		return held, err
	case found.Value.Single > 0 && rank > 1:
		return held, single.With(found.Name)
	case slices.ContainsFunc(held, func(t Ranked) bool { return t.ID == found.ID }):
		return held, twice.With(found.Name)
	case rank == 0:
		return held, nil
	}
	return append(held, Ranked{found, rank}), nil
}

// Domain is a field in which someone may be a specialist, or hopeless. A sheet
// may name any other.
type Domain struct {
	Name pack.Name `yaml:"name,omitempty"`
}

// Field returns a domain as an ability with no effects, under the catalogue's names or
// else the sheet's own.
func Field(p *pack.Pack, name string) ability.Held {
	if known, err := Domains.Find(p, name); err == nil {
		return ability.Hold(known.ID, &ability.Ability{Name: known.Value.Name}, 1)
	}
	// A comma would split the name in --use.
	held := ability.Hold(strings.ReplaceAll(name, ",", ""), new(ability.Ability), 1)
	held.Name = report.Literal(name).Name
	return held
}

// The catalogues.
var (
	Talents = &catalogue.Of[Talent]{
		ID:       "talents",
		Names:    func(t *Talent) pack.Name { return t.Name },
		Headings: []i18n.Text{{EN: "path", FR: "voie"}, {EN: "needs", FR: "requiert"}},
		Row: func(t *Talent) (figures, remarks []i18n.Phrase) {
			path := ""
			if t.Path != nil {
				path = t.Path.String()
			}
			return []i18n.Phrase{i18n.Raw(path), catalogue.Figure(t.Single)}, []i18n.Phrase{t.Ability().Remark()}
		},
	}
	Abilities = &catalogue.Of[Innate]{
		ID:    "abilities",
		Names: func(a *Innate) pack.Name { return a.Name },
		Row:   func(a *Innate) (figures, remarks []i18n.Phrase) { return nil, []i18n.Phrase{a.Remark()} },
	}
	Domains = &catalogue.Of[Domain]{
		ID:    "domains",
		Names: func(d *Domain) pack.Name { return d.Name },
		Row:   func(*Domain) (figures, remarks []i18n.Phrase) { return nil, nil },
	}
)
