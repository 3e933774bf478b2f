package creation

import (
	"cmp"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/party"
	"alea/internal/system/d20/test"
)

// kit holds abilities, for the few figures that a sheet must give outright and so
// must count itself.
type kit struct {
	ability.Kit
	figures map[string]int
}

func newKit(level int) *kit {
	k := &kit{figures: map[string]int{"level": level}}
	k.Vars = func(name string) int { return k.figures[name] }
	return k
}

func (k *kit) tread(s step) {
	k.figures[s.ID], k.figures["best-rank"] = s.rank, max(k.figures["best-rank"], s.rank)
	for _, id := range sortedKeys(s.Value.Abilities) {
		if a := s.Value.Abilities[id]; a.Rank <= s.rank {
			k.All = append(k.All, ability.Hold(id, a, s.rank))
		}
	}
}

func (k *kit) adds(figure string) int { return k.Adds(figure).Sum() }

// luck returns the points that a game would derive for a character.
func (r *Rules) luck(h *hero) (int, error) {
	k, family := newKit(h.level), r.party.Families[h.family]
	k.figures["family-luck"], k.figures["hit-die"] = family.Luck, h.hitDie()
	figures := []map[string]int{family.Figures}
	var others []string
	if h.profile.Entry != nil {
		figures, others = append(figures, h.profile.Value.Figures), h.profile.Value.Abilities
	}
	for _, named := range figures {
		for name, n := range named {
			k.figures[i18n.Fold(name)] = n
		}
	}
	for _, name := range sortedKeys(r.party.Characters.FreePaths) {
		s, err := r.step(name, r.party.Characters.FreePaths[name].Of(k.Vars))
		if err != nil {
			return 0, err
		} else if h.index(s.ID) < 0 {
			k.tread(s)
		}
	}
	for _, s := range h.steps {
		k.tread(s)
	}
	for _, trait := range h.traits {
		k.All = append(k.All, ability.Hold(trait.ID, (*ability.Ability)(trait.Value), 1))
	}
	for _, name := range others {
		other, err := party.Abilities.Find(r.pack, name)
		if err != nil {
			return 0, err
		}
		k.All = append(k.All, ability.Hold(other.ID, other.Value, 1))
	}
	for stat := range test.Stats {
		name := strings.ToLower(stat.String())
		score := max(1, h.scores[stat]+k.adds(name))
		k.figures[name+"-score"], k.figures[name] = score, r.tests.Modifier(score)+k.adds(name+"-mod")
	}
	return r.party.LuckPoints.Max.Of(k.Vars) + k.adds("luck"), nil
}

func (c career) hitDie() int {
	if c.profile.Entry == nil {
		return c.party.Families[c.family].HitDie
	}
	return cmp.Or(c.profile.Value.HitDie, c.party.Families[c.family].HitDie)
}

func ids[T any](items []action.Item[T]) (names []string) {
	for _, item := range items {
		names = append(names, item.ID)
	}
	return names
}
