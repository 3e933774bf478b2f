package genre

import (
	"cmp"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/harm"
)

// Health is the hit points of someone who is healed. Either figure may be left out.
type Health struct {
	HP, Most int
	HasHP    bool
}

// Read takes both from a character.
func (h *Health) Read(a *character.Actor) { *h = Health{a.HP, a.Full(), true} }

// HPFlag declares the hit points left.
func (h *Health) HPFlag() args.Flag {
	return args.Count("hp", &h.HP, i18n.Text{EN: "the character's hit points", FR: "les PV du personnage"}).Noting(&h.HasHP)
}

// MostFlag declares the full hit points.
func (h *Health) MostFlag() args.Flag {
	return args.Between("hp-max", &h.Most, 1, args.Largest, i18n.Text{
		EN: "the character's full hit points",
		FR: "les PV maximum du personnage",
	})
}

// Check refuses full hit points that come alone, or are below those left.
func (h *Health) Check() error {
	return cmp.Or(args.If(h.Most > 0 && !h.HasHP, args.Needs("hp-max", "--hp")), harm.CheckHP(h.HP, h.Most))
}

// Gain is what some healing gives back, up to the full hit points if they are known.
func (h *Health) Gain(healing int) int {
	if h.Most > 0 {
		healing = min(healing, h.Most-h.HP)
	}
	return max(healing, 0)
}

// Regains is the verdict of any healing.
func Regains(hp int, how i18n.Phrase) report.Block {
	return Headline(i18n.Text{EN: "%+d HP", FR: "%+d PV"}.With(hp), how)
}

// RegainedKey is the hit points that a result gives back.
func RegainedKey[Out any](get func(*Out) int) report.Key[Out] {
	return report.IntKey("regained", get).InFrench("PV récupérés")
}

// HPKey is the hit points that a result leaves.
func HPKey[Out any](get func(*Out) int) report.Key[Out] {
	return report.IntKey("hp", get).InFrench("PV")
}
