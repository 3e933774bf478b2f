package talent

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// Reminder is a part of an ability that has no figure, and the rolls that name it.
type Reminder struct {
	On   yamldoc.Words `yaml:"on,omitempty"`
	Used bool          `yaml:"used,omitempty"` // only when --use names the ability
	Say  pack.Name     `yaml:"say"`
}

// Innate is an entry of the catalogue abilities.
type Innate struct {
	ability.Ability `yaml:",inline"`
	Reminders       []Reminder `yaml:"reminders,omitempty"`
}

// Fits reports whether the reminder is for a roll with those tags.
func (r *Reminder) Fits(tags []ability.Tag) bool {
	fails := func(word ability.Tag) bool {
		name, negated := strings.CutPrefix(string(word), "not-")
		return slices.Contains(tags, ability.Tag(name)) == negated
	}
	return r.On == nil || slices.ContainsFunc(r.On, func(joined string) bool {
		return !slices.ContainsFunc(ability.Words(joined), fails)
	})
}

var (
	neverSaid = i18n.Text{
		EN: "reminders: no roll is %q; check its on",
		FR: "reminders : aucun jet n'est « %s » ; vérifiez on",
	}
	halfSaid = i18n.Text{
		EN: "reminders: say needs both fr and en",
		FR: "reminders : say demande fr et en",
	}
)

func vetReminders(p *pack.Pack, all []Reminder) (faults []error) {
	v, err := vocabularyOf(p)
	if err != nil {
		return nil // the ability's own check tells of it
	}
	unknown := func(word ability.Tag) bool {
		_, known := v.tag(strings.TrimPrefix(string(word), "not-"))
		return !known
	}
	for _, r := range all {
		if r.Say.EN == "" || r.Say.FR == "" {
			faults = append(faults, halfSaid.With())
		}
		for _, joined := range r.On {
			words := ability.Words(joined)
			possible := slices.ContainsFunc(v.sides, func(s side) bool { return s.Allows(words) })
			if !possible || slices.ContainsFunc(words, unknown) {
				faults = append(faults, neverSaid.With(joined))
			}
		}
	}
	return faults
}
