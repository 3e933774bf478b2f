package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

// Share is the part of a blow that has a type of its own, which the target resists.
type Share struct {
	Dice   *notation.Expr // or nil
	Points int            // of the blow's bonus
	By     i18n.Phrase    // what resists it

	kind         ability.Tag
	dr, halvings int
	negated      bool
}

// Stopped returns what the target takes off a share that comes to so much.
func (s *Share) Stopped(points int) int {
	if points <= 0 || s.negated {
		return max(points, 0)
	}
	return points - max(points>>s.halvings-s.dr, 0)
}

// resistance returns an empty share of a type. Its By is nil if the character has nothing against that type.
func (a *Actor) resistance(kind ability.Tag, wishes ability.Wishes) Share {
	s := Share{kind: kind}
	always := a.Against(Query{Reads: ability.Taken, Use: wishes}).Counted
	for _, e := range a.Against(Query{Tags: []ability.Tag{kind}, Reads: ability.Taken, Use: wishes}).Counted {
		dr := e.Values(a).DR
		if !slices.Contains(always, e) && !e.Parries() && (dr > 0 || e.Halves || e.Negates) {
			s.By, s.dr, s.negated = e.Source(), s.dr+dr, s.negated || e.Negates
			s.halvings += report.BoolOf(e.Halves).Int
		}
	}
	return s
}

// share sets an effect's dice apart if the roll's foe resists their type, and returns the rest of its values.
func (m *Mods) share(e *ability.Bound, values *ability.Values, q *Query) *ability.Values {
	kind := ability.Tag(e.Type)
	if kind == "" || q.Foe == nil || slices.Contains(q.Tags, kind) {
		return values
	}
	at := slices.IndexFunc(m.Shares, func(s Share) bool { return s.kind == kind })
	if at < 0 {
		s := q.Foe.resistance(kind, q.FoeUse)
		if s.By == nil {
			return values
		}
		at, m.Shares = len(m.Shares), append(m.Shares, s)
	}
	s, rest := &m.Shares[at], *values
	s.Dice, s.Points, rest.Dice = Plus(s.Dice, values.Dice), s.Points+values.Damage, nil
	return &rest
}
