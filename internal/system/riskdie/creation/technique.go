package creation

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

func samePath(a, b *trait.Path) bool { return a != nil && b != nil && *a == *b }

var (
	noUltimate = i18n.Text{
		EN: "%s is epic, and needs the ultimate talent of its path",
		FR: "%s est épique, et demande le talent ultime de sa voie",
	}
	wrongGauge = i18n.Text{
		EN: "%s is paid in %s, which is neither PE nor its path's gauge",
		FR: "%s se paie en %s, qui n'est ni les PE ni la jauge de sa voie",
	}
)

// lacks returns the rule that keeps a character from a technique, its rank aside.
func (h *subject) lacks(id string, t *character.Technique) i18n.Phrase {
	suits := func(own talent.Ranked) bool { return t.Path == nil || samePath(own.Value.Path, t.Path) }
	isUltimate := func(own talent.Ranked) bool { return own.Value.Does == talent.Ultimate && suits(own) }
	switch {
	case t.Pays != nil && *t.Pays != gauge.Energy && !samePath(t.Path, new(trait.Path(*t.Pays))):
		return cite(wrongGauge.With(id, *t.Pays), "Autres pré-requis des techniques")
	case t.Epic && !slices.ContainsFunc(h.talents, isUltimate):
		return cite(noUltimate.With(id), "Les techniques épiques")
	case !t.Spell:
		return nil
	}
	casting := talent.Cast(h.pack, h.talents, t.Path, t.Kind())
	if casting.Allowed {
		return nil
	}
	return cite(casting.Refusal(i18n.Raw(id)))
}

// pathOf returns the path that bounds a technique's rank. A spell that cannot be generic
// and names none is of the best that can cast it (LSS, "Effets des techniques").
func (h *subject) pathOf(t *character.Technique) *trait.Path {
	if t.Path != nil || !t.Spell || t.Kind().Generic() {
		return t.Path
	}
	paths := talent.Cast(h.pack, h.talents, nil, t.Kind()).Paths
	if paths == nil {
		return nil
	}
	return new(slices.MaxFunc(paths, func(a, b trait.Path) int { return h.Paths[a] - h.Paths[b] }))
}
