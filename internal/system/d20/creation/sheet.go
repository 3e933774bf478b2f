package creation

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

var (
	byMethod = i18n.Text{
		EN: "scores by the %s method; their modifiers add up to %+d",
		FR: "valeurs par la méthode %s ; leurs Mod. totalisent %+d",
	}
	pointsSpent = i18n.Text{
		EN: "ability points: %d of %d spent",
		FR: "points de capacité : %d dépensés sur %d",
	}
	cash    = i18n.Text{EN: "cash for each adventure: %d", FR: "argent liquide par aventure : %d"}
	tongues = i18n.Text{EN: "foreign languages: up to %d", FR: "langues étrangères : jusqu'à %d"}
	luckier = i18n.Text{
		EN: "luck counts %d more for the lower scores, and no longer follows the sheet",
		FR: "la chance compte %d de plus pour compenser les valeurs, et ne suit plus la fiche",
	}
)

// record is a sheet in the making, which leaves out what is empty.
type record struct{ report.Value }

func (r *record) put(key string, value report.Value) {
	if value.Int != 0 || value.Text != "" || value.Fields != nil {
		r.Value = r.With(key, value)
	}
}

func (h *hero) sheet(in *request) report.Value {
	var sheet, attacks record
	sheet.put("name", report.TextOf(in.name))
	if h.profile.Entry != nil {
		sheet.put("profile", report.TextOf(h.profile.ID))
	} else {
		sheet.put("family", report.TextOf(h.family))
	}
	sheet.put("level", report.IntOf(h.level))
	sheet.put("stats", h.stats())
	sheet.put("superior", statValues(h.superior))
	if len(h.traits) == 1 {
		sheet.put("trait", report.TextOf(h.traits[0].ID))
	} else {
		sheet.put("traits", report.ListOf(ids(h.traits), report.TextOf))
	}
	sheet.put("paths", ranks(h.steps))
	sheet.put("borrowed", h.writeLoans())
	sheet.put("implants", h.implants)
	sheet.put("starts", h.starting())
	if h.attacks != h.stock().Bases() {
		for style, n := range h.attacks {
			attacks.put(character.Style(style).String(), report.IntOf(n))
		}
	}
	sheet.put("base_attack", attacks.Value)
	sheet.put("hit_dice", report.ListOf(h.hitDice, report.IntOf))
	if h.extraLuck > 0 {
		sheet.Value = sheet.With("luck", report.IntOf(h.luck))
	}
	sheet.put("living", report.TextOf(h.living))
	sheet.put("age", report.IntOf(h.age))
	sheet.put("weapons", report.ListOf(ids(h.weapons), report.TextOf))
	if in.armour.Entry != nil {
		sheet.put("armour", report.TextOf(in.armour.ID))
	}
	return sheet.Value
}

// text is the whole sheet, in both languages.
func (h *hero) text(in *request) i18n.Text {
	if h.risen != nil {
		return h.risen.text
	}
	french := *h
	french.implants = report.InFrench(h.implants, h.implantShape)
	return i18n.Text{EN: report.SheetText(h.sheet(in)), FR: report.SheetOf[character.Sheet](french.sheet(in)).FR}
}

func (h *hero) comments() (comments []i18n.Phrase) {
	if h.risen != nil {
		return h.risen.comments
	}
	if h.method.Entry != nil {
		comments = append(comments, byMethod.With(h.method.Name, h.modTotal))
	}
	languages := i18n.If(h.languages() > 0, tongues.With(h.languages()))
	return slices.Concat(comments, h.means(), languages, i18n.If(h.extraLuck > 0, luckier.With(h.extraLuck)))
}

// means tells of the ability points spent, and of any cash.
func (h *hero) means() []i18n.Phrase {
	income := i18n.If(h.living != "", cash.With(h.Creation.Living[h.living].Income))
	return append([]i18n.Phrase{pointsSpent.With(h.spent(), h.points())}, income...)
}

func (h *hero) stats() (stats report.Value) {
	for stat, score := range h.scores {
		stats = stats.With(character.Stat(stat).String(), report.IntOf(score))
	}
	return stats
}

func ranks(steps []step) (paths report.Value) {
	for _, s := range steps {
		paths = paths.With(s.ID, report.IntOf(s.rank))
	}
	return paths
}

func characterKeys(in *request) []report.Key[hero] {
	keys := []report.Key[hero]{
		report.TextKey("name", func(*hero) string { return in.name }),
		report.TextKey("profile", func(h *hero) string {
			if h.profile.Entry == nil {
				return ""
			}
			return h.profile.ID
		}),
		report.TextKey("family", func(h *hero) string { return h.family }),
		report.IntKey("level", func(h *hero) int { return h.level }).InFrench("niveau"),
	}
	for stat := range character.Stats {
		keys = append(keys, report.IntKey(strings.ToLower(stat.String()), func(h *hero) int {
			if h.scores == nil { // the roll was voided
				return 0
			}
			return h.scores[stat]
		}))
	}
	return append(keys,
		report.IntKey("mod_total", func(h *hero) int { return h.modTotal }).InFrench("total des Mod"),
		report.IntKey("extra_luck", func(h *hero) int { return h.extraLuck }).InFrench("chance en plus"),
		report.ListKey("superior", func(h *hero) report.Value { return statValues(h.superior) }),
		report.ListKey("traits", func(h *hero) report.Value { return report.ListOf(ids(h.traits), report.TextOf) }),
		report.ListKey("paths", func(h *hero) report.Value {
			return report.ListOf(h.steps, func(s step) report.Value {
				return report.Value{}.With("name", report.TextOf(s.ID)).With("rank", report.IntOf(s.rank))
			})
		}),
		report.IntKey("points", func(h *hero) int { return h.points() }),
		report.IntKey("points_left", func(h *hero) int { return h.points() - h.spent() }).InFrench("points restants"),
		report.IntKey("base_melee", func(h *hero) int { return h.attacks[character.Melee] }).InFrench("ATC de base"),
		report.IntKey("base_ranged", func(h *hero) int { return h.attacks[character.Ranged] }).InFrench("ATD de base"),
		report.IntKey("base_magic", func(h *hero) int { return h.attacks[character.Magic] }).InFrench("ATM de base"),
		report.ListKey("hit_dice", func(h *hero) report.Value { return report.ListOf(h.hitDice, report.IntOf) }),
		report.TextKey("living", func(h *hero) string { return h.living }),
		report.IntKey("cash", func(h *hero) int { return h.Creation.Living[h.living].Income }),
		report.IntKey("languages", (*hero).languages).InFrench("langues"),
		report.IntKey("age", func(h *hero) int { return h.age }),
		report.ListKey("weapons", func(h *hero) report.Value { return report.ListOf(ids(h.weapons), report.TextOf) }),
		report.TextKey("sheet", func(h *hero) string { return h.text(in).EN }),
	)
}

func statValues(stats []character.Stat) report.Value {
	return report.ListOf(stats, func(stat character.Stat) report.Value { return report.TextOf(stat.String()) })
}

func statList(stats []character.Stat, separator string) string {
	names := make([]string, len(stats))
	for i, stat := range stats {
		names[i] = stat.String()
	}
	return strings.Join(names, separator)
}
