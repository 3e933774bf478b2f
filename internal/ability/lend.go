package ability

import "slices"

// Lends returns the ability that a wish names, or whose situation it names, if it serves the bearer's allies.
func (k *Kit) Lends(name string) *Held {
	for h, e := range k.reached {
		if e.Allies && (slices.Contains(h.names, name) || slices.Contains(e.when, name)) {
			return h
		}
	}
	return nil
}

// Borrowing returns the kit with what another's ability gives to allies, at that one's figures.
func (k *Kit) Borrowing(lent *Held, giver Vars) Kit {
	more := Kit{All: append(slices.Clip(k.All), *lent), Effects: slices.Clone(k.Effects), Parts: k.Parts}
	for i := range more.Effects {
		at := slices.IndexFunc(k.All, func(h Held) bool { return h.Ability == more.Effects[i].By.Ability })
		more.Effects[i].By = &more.All[at]
	}
	h := &more.All[len(k.All)]
	h.Ability, h.Path = &Ability{Effects: h.Effects}, ""
	for i := range h.Effects {
		if e := &h.Effects[i]; e.Allies && h.Level >= e.From {
			b := Bound{Effect: e, By: h, parts: e.Parts(), against: e.Opposes()}
			b.fixed = b.workOut(giver)
			more.Effects, more.Parts = append(more.Effects, b), more.Parts|b.parts
		}
	}
	return more
}

func (a *Ability) servesAllies() bool {
	return len(a.Effects) > 0 && !slices.ContainsFunc(a.Effects, func(e Effect) bool { return !e.Allies })
}
