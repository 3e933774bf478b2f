package pulp

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

var (
	noDamageRoll = i18n.Text{
		EN: "a critical hit takes out a minor NPC, with no damage roll",
		FR: "un critique élimine un PNJ mineur, sans jet de DM",
	}
	cleared = i18n.Text{EN: "the misfire is ignored", FR: "l'incident de tir est ignoré"}
)

// twist is the genre's part in one attack.
type twist struct {
	genre.PlainTwist
	*Rules
	dry int // the misfire range that luck sets aside
}

func fights(p *pack.Pack) (combat.Genre, error) {
	r, err := action.Load[Rules](p)
	if err != nil {
		return combat.Genre{}, err
	}
	return combat.Genre{Twist: func() combat.Twist { return &twist{Rules: r} }, PlainSpells: !r.Pulp.Magic.Explode}, nil
}

// Count lets a luck point cancel a misfire (COC p. 87).
func (t *twist) Count(a *combat.Attack) {
	t.dry = 0
	if a.Mods.Is(neverDry) && a.Arm.Kind == gear.Firearm {
		t.dry, a.Test.FailUpTo = a.Test.FailUpTo, 0
	}
}

// Idle gives the luck point back if the gun did not misfire.
func (t *twist) Idle(out *combat.Result, e *ability.Bound) bool {
	return slices.Contains(e.Is, string(neverDry)) && !out.UpTo(t.dry)
}

// routed is a minor NPC whom a critical hit has taken out.
type routed struct{ harm.Suffering }

// Land takes out a minor NPC on a critical hit. One that is meant to knock out does only that (COC p. 87).
func (t *twist) Land(a *combat.Attack, hit combat.Impact, roll dice.Roller) combat.Landing {
	v := &a.Target
	if !hit.Strike.Critical || hit.Blow.Dice == nil || !isMinor(v.Actor) || v.HP == 0 || v.Guard.Negated != nil {
		return nil
	}
	strike, enough := harm.Strike{Temporary: hit.Strike.Temporary}, v.HP
	if strike.Temporary {
		enough = max(v.HP-v.Temporary+1, 0)
	}
	taken := t.harm.Take(harm.Rolled{}, &strike, v).Plus(enough, nil)
	return &routed{t.harm.Land(v, taken, strike, roll)}
}

func (t *twist) Tell(_ *combat.Attack, out *combat.Result) []report.Block {
	_, isRouted := out.Landing().(*routed)
	return append(report.RowIf(t.dry > 0 && out.UpTo(t.dry), cleared), report.RowIf(isRouted, noDamageRoll)...)
}

func (t *twist) Copy() combat.Twist { return new(*t) }

func (t *twist) Minds(*combat.Attack) bool { return t.dry > 0 }
