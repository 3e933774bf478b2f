package creation

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/party"
	"alea/internal/system/d20/test"
)

var (
	byMethod    = i18n.Text{EN: "scores by the %s method; their modifiers add up to %+d", FR: "valeurs par la méthode %s ; leurs Mod. totalisent %+d"}
	pointsSpent = i18n.Text{EN: "ability points: %d of %d spent", FR: "points de capacité : %d dépensés sur %d"}
	cash        = i18n.Text{EN: "cash for each adventure: %d", FR: "argent liquide par aventure : %d"}
	luckier     = i18n.Text{EN: "luck counts %d more for the lower scores, and no longer follows the sheet", FR: "la chance compte %d de plus pour compenser les valeurs, et ne suit plus la fiche"}
)

// record is a sheet in the making, which leaves out what is empty.
type record struct{ action.Value }

func (r *record) put(key string, value action.Value) {
	if value.Int != 0 || value.Text != "" || value.Fields != nil {
		r.Value = r.With(key, value)
	}
}

func (h *hero) sheet(in *request) action.Value {
	var sheet, attacks record
	sheet.put("name", action.TextOf(in.name))
	if h.profile.Entry != nil {
		sheet.put("profile", action.TextOf(h.profile.ID))
	} else {
		sheet.put("family", action.TextOf(h.family))
	}
	sheet.put("level", action.IntOf(h.level))
	sheet.put("stats", h.stats())
	sheet.put("superior", statValues(h.superior))
	if len(h.traits) == 1 {
		sheet.put("trait", action.TextOf(h.traits[0].ID))
	} else {
		sheet.put("traits", action.ListOf(ids(h.traits), action.TextOf))
	}
	sheet.put("paths", ranks(h.steps))
	if h.attacks != h.stock().Bases() {
		for style, n := range h.attacks {
			attacks.put(party.Style(style).String(), action.IntOf(n))
		}
	}
	sheet.put("base_attack", attacks.Value)
	sheet.put("hit_dice", action.ListOf(h.hitDice, action.IntOf))
	if h.extraLuck > 0 {
		sheet.Value = sheet.With("luck", action.IntOf(h.luck))
	}
	sheet.put("living", action.TextOf(h.living))
	sheet.put("age", action.IntOf(h.age))
	sheet.put("weapons", action.ListOf(ids(h.weapons), action.TextOf))
	if in.armour.Entry != nil {
		sheet.put("armour", action.TextOf(in.armour.ID))
	}
	return sheet.Value
}

func (h *hero) comments() (comments []i18n.Phrase) {
	if h.method.Entry != nil {
		comments = append(comments, byMethod.With(h.method.Name, h.modTotal))
	}
	return slices.Concat(comments, []i18n.Phrase{pointsSpent.With(h.spent(), h.points())},
		i18n.If(h.living != "", cash.With(h.Creation.Living[h.living].Income)), i18n.If(h.extraLuck > 0, luckier.With(h.extraLuck)))
}

func (h *hero) stats() (stats action.Value) {
	for stat, score := range h.scores {
		stats = stats.With(test.Stat(stat).String(), action.IntOf(score))
	}
	return stats
}

func ranks(steps []step) (paths action.Value) {
	for _, s := range steps {
		paths = paths.With(s.ID, action.IntOf(s.rank))
	}
	return paths
}

func characterKeys(in *request) []action.Key[hero] {
	keys := []action.Key[hero]{
		action.TextKey("name", func(*hero) string { return in.name }),
		action.TextKey("profile", func(h *hero) string {
			if h.profile.Entry == nil {
				return ""
			}
			return h.profile.ID
		}),
		action.TextKey("family", func(h *hero) string { return h.family }),
		action.IntKey("level", func(h *hero) int { return h.level }),
	}
	for stat := range test.Stats {
		keys = append(keys, action.IntKey(strings.ToLower(stat.String()), func(h *hero) int {
			if h.scores == nil { // the roll was voided
				return 0
			}
			return h.scores[stat]
		}))
	}
	return append(keys,
		action.IntKey("mod_total", func(h *hero) int { return h.modTotal }),
		action.IntKey("extra_luck", func(h *hero) int { return h.extraLuck }),
		action.ListKey("superior", func(h *hero) action.Value { return statValues(h.superior) }),
		action.ListKey("traits", func(h *hero) action.Value { return action.ListOf(ids(h.traits), action.TextOf) }),
		action.ListKey("paths", func(h *hero) action.Value {
			return action.ListOf(h.steps, func(s step) action.Value {
				return action.Value{}.With("name", action.TextOf(s.ID)).With("rank", action.IntOf(s.rank))
			})
		}),
		action.IntKey("points", func(h *hero) int { return h.points() }),
		action.IntKey("points_left", func(h *hero) int { return h.points() - h.spent() }),
		action.IntKey("base_melee", func(h *hero) int { return h.attacks[party.Melee] }),
		action.IntKey("base_ranged", func(h *hero) int { return h.attacks[party.Ranged] }),
		action.IntKey("base_magic", func(h *hero) int { return h.attacks[party.Magic] }),
		action.ListKey("hit_dice", func(h *hero) action.Value { return action.ListOf(h.hitDice, action.IntOf) }),
		action.TextKey("living", func(h *hero) string { return h.living }),
		action.IntKey("cash", func(h *hero) int { return h.Creation.Living[h.living].Income }),
		action.IntKey("age", func(h *hero) int { return h.age }),
		action.ListKey("weapons", func(h *hero) action.Value { return action.ListOf(ids(h.weapons), action.TextOf) }),
		action.TextKey("sheet", func(h *hero) string { return action.SheetText(h.sheet(in)) }),
	)
}

func statValues(stats []test.Stat) action.Value {
	return action.ListOf(stats, func(stat test.Stat) action.Value { return action.TextOf(stat.String()) })
}

func statList(stats []test.Stat, separator string) string {
	names := make([]string, len(stats))
	for i, stat := range stats {
		names[i] = stat.String()
	}
	return strings.Join(names, separator)
}
