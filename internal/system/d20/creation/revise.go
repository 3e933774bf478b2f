package creation

import (
	"maps"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

var (
	wentUp  = i18n.Text{EN: "gone up: %s", FR: "progression : %s"}
	movedTo = i18n.Text{EN: "%s %d → %d", FR: "%s %d → %d"}
	kept    = i18n.Text{
		EN: "nothing more was bought, since the sheet breaks a rule: %s",
		FR: "rien de plus n'est acheté, car la fiche enfreint une règle : %s",
	}
	levelTitle = i18n.Text{EN: "level", FR: "niveau"}
	hpTitle    = i18n.Text{EN: "HP", FR: "PV"}
)

// risen is the sheet of someone who has gone up.
type risen struct {
	text     i18n.Text
	comments []i18n.Phrase
}

type revision = sheet.Revision[character.Sheet]

// revise writes what the hero has gained into its own sheet, and leaves the rest as it is.
func (h *hero) revise(up *rise) (*risen, error) {
	r, after := &revision{Doc: up.doc}, *up.written
	r.Set(report.IntOf(h.level), "level")
	gains := append(i18n.If(h.level > up.from.level, movedTo.With(levelTitle, up.from.level, h.level)), h.revisePaths(r)...)
	if len(h.hitDice) > len(after.HitDice) {
		r.Set(report.ListOf(h.hitDice, report.IntOf), "hit_dice")
	}
	if h.living != up.start.living {
		r.Set(report.TextOf(h.living), "living")
	}
	if after.BaseAttack != nil || up.attacks != nil {
		after.BaseAttack = h.reviseAttacks(r, after.BaseAttack)
	}
	after.Level, after.HitDice = h.level, h.hitDice
	after.Paths, after.Borrowed = h.outline().Paths, h.loans()
	maps.DeleteFunc(after.Paths, func(_ string, rank int) bool { return rank == 0 })
	was, err := h.derived(*up.written)
	if err != nil {
		return nil, err
	}
	now, err := h.derived(after)
	if err != nil {
		return nil, err
	}
	reviseOutright(r, up.written, was, now)
	gains = append(gains, i18n.If(now.HPMax != was.HPMax && after.HPMax == nil, movedTo.With(hpTitle, was.HPMax, now.HPMax))...)

	out := &risen{comments: append(i18n.If(gains != nil, wentUp.With(i18n.Join(", ", gains...))), h.means()...)}
	if broken := h.barred(); broken != nil && h.spent() < h.points() {
		out.comments = append(out.comments, kept.With(broken[0]))
	}
	out.text, err = r.Text(wentUp, pointsSpent, kept, cash)
	return out, err
}

// revisePaths writes the new ranks, bought or borrowed. It returns a phrase for each path that has risen.
func (h *hero) revisePaths(r *revision) (gains []i18n.Phrase) {
	name := func(key, id string) string {
		return r.Name(key, id, func(written string) bool {
			path, err := character.Paths.Outline(h.pack, written)
			return err == nil && path.ID == id
		})
	}
	for _, s := range h.steps {
		if held := h.held.Get(s.ID).Int; s.rank > held {
			r.Set(report.IntOf(s.rank), "paths", name("paths", s.ID))
			gains = append(gains, movedTo.With(s.Item.Name, held, s.rank))
		}
	}
	for _, loan := range h.writeLoans().Fields {
		r.Set(loan.Value, "borrowed", name("borrowed", loan.Name))
	}
	return gains
}

func (h *hero) reviseAttacks(r *revision, written map[character.Style]int) map[character.Style]int {
	all := map[character.Style]int{}
	for style := range styles {
		all[style] = h.attacks[style]
		if _, given := written[style]; !given && h.attacks[style] == h.stock().Bases()[style] {
			continue
		}
		name := r.Name("base_attack", style.String(), func(written string) bool {
			var named character.Style
			return named.UnmarshalText([]byte(written)) == nil && named == style
		})
		r.Set(report.IntOf(h.attacks[style]), "base_attack", name)
	}
	return all
}

// derived works out a sheet's figures as if it gave none outright.
func (r *Rules) derived(s character.Sheet) (*character.Profile, error) {
	s.HPMax, s.DEF, s.Init, s.Luck, s.Melee, s.Ranged, s.Magic = nil, nil, nil, nil, nil, nil, nil
	return r.characters.Draft(&s)
}

// reviseOutright raises each figure that a sheet gives outright by what the derived one has gained.
func reviseOutright(r *revision, written *character.Sheet, was, now *character.Profile) {
	raise := func(given *int, gain int, key string, names ...string) {
		if given != nil && gain != 0 {
			r.Set(report.IntOf(*given+gain), key, names...)
		}
	}
	raise(written.HPMax, now.HPMax-was.HPMax, "hp_max")
	raise(written.DEF, now.DEF-was.DEF, "def")
	raise(written.Init, now.Init-was.Init, "init")
	raise(written.Luck, now.LuckMax-was.LuckMax, "luck")
	for style := range styles {
		raise(written.Outright(style), now.Attacks[style]-was.Attacks[style], style.String())
	}
	_, attacks := sheet.Written[character.Sheet](r.Doc, "attacks")
	for _, id := range sortedKeys(written.Attacks) {
		style := now.StyleOf(id)
		spelling, _ := sheet.Written[character.OwnAttack](attacks.Get(id), "mod")
		raise(written.Attacks[id].Mod, now.Attacks[style]-was.Attacks[style], "attacks", id, spelling)
	}
}
