package engine

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
)

// namePower finds the power that the request's first words name, and leaves the rest as targets.
func (t *turn) namePower() (none action.Power, err error) {
	r := t.r
	if !t.how.Powered {
		return none, nil
	}
	if t.how.PowerFlag == "" {
		power, rest, err := t.splitPower(r.operands)
		if power.ID != "" {
			r.operands, r.loose = []string{power.ID}, orElse(rest, nil)
		}
		return power, err
	}
	if i := slices.IndexFunc(r.settings, func(s args.Setting) bool { return s.Flag == t.how.PowerFlag }); i >= 0 {
		if at := slices.IndexFunc(t.stance.Powers, func(p action.Power) bool { return p.Is(r.settings[i].Text) }); at >= 0 {
			return t.stance.Powers[at], nil
		}
	}
	if r.loose == nil {
		return none, nil
	}
	if _, err := t.Party.Resolve(r.loose[0]); err == nil {
		return none, nil
	}
	power, rest, err := t.splitPower(r.loose)
	// A spell needs no name, so a lone word may as well be its target.
	if who, _ := t.Party.Lengthen(r.loose[0]); who != "" && len(r.loose) == 1 && power.ID != "" && !power.Is(r.loose[0]) {
		return none, i18n.Ambiguous(r.loose[0], []string{power.ID, who})
	}
	if power.ID != "" {
		r.settings, r.loose = append(r.settings, args.Setting{Flag: t.how.PowerFlag, Text: power.ID}), orElse(rest, nil)
	}
	return power, err
}

// splitPower takes as many words as name a power in full, or else as many as shorten one.
func (t *turn) splitPower(words []string) (power action.Power, rest []string, err error) {
	var powers []action.Power
	var names []i18n.Called
	for _, p := range t.stance.Powers {
		if p.Action == t.r.Action.About().Name {
			powers, names = append(powers, p), append(names, p.Called)
		}
	}
	for n := len(words); n > 0; n-- {
		if i := slices.IndexFunc(powers, func(p action.Power) bool { return p.Is(strings.Join(words[:n], " ")) }); i >= 0 {
			return powers[i], words[n:], nil
		}
	}
	for n := len(words); n > 0; n-- {
		typed := strings.Join(words[:n], " ")
		// The whole name of a path or of a passive ability shortens nothing else.
		if slices.ContainsFunc(t.stance.Others, func(other i18n.Called) bool { return other.Is(typed) }) {
			break
		}
		id, err := i18n.Lengthen(typed, names)
		if err != nil {
			return power, nil, err
		}
		if i := slices.IndexFunc(powers, func(p action.Power) bool { return p.ID == id }); i >= 0 {
			return powers[i], words[n:], nil
		}
	}
	return power, nil, nil
}
