package combat

import (
	"cmp"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// Aim is what an aimed shot adds PER to.
type Aim int

// The aims.
const (
	Unaimed Aim = iota
	AimAttack
	AimDamage
)

// Shot is how a ranged attack is made. Its zero value is the plain way.
type Shot struct {
	Era                       string // the pack's own if empty
	Distance, Range, Cover    int
	HasDistance               bool
	PointBlank, Contact       bool
	Engaged, Screened         bool
	Aim                       Aim
	Braced, TwoHands, Harness bool
	Silencer, Scope           bool
	Spray, Single             bool

	hasCON bool // the CON of a shooter who has no sheet is known
}

var (
	aims = []report.Word{
		AimAttack: {ID: "attack", Name: i18n.Text{EN: "attack", FR: "attaque"}},
		AimDamage: {ID: "damage", Name: i18n.Text{EN: "damage", FR: "DM"}},
	}

	fromRange    = i18n.Text{EN: "range", FR: "portée"}
	fromClose    = i18n.Text{EN: "close", FR: "cible proche"}
	fromContact  = i18n.Text{EN: "in melee", FR: "au contact"}
	fromCover    = i18n.Text{EN: "cover", FR: "couvert"}
	fromEngaged  = i18n.Text{EN: "target in melee", FR: "cible engagée"}
	fromAim      = i18n.Text{EN: "aim", FR: "tir visé"}
	fromSpray    = i18n.Text{EN: "spray", FR: "arc de feu"}
	fromSilencer = i18n.Text{EN: "silencer", FR: "silencieux"}

	outOfRange = i18n.Text{
		EN: "--distance %d is out of range: this shot carries %d m at most",
		FR: "--distance %d est hors de portée : ce tir porte à %d m au plus",
	}
)

// baseRange is the weapon's in its wielder's hands, or 0 if it has none.
func (a *Attack) baseRange() int {
	if reach := cmp.Or(a.Shot.Range, a.Arm.Range); reach > 0 {
		return max(reach+a.further, 1)
	}
	return 0
}

// reach is that range, which aiming extends (COC p. 41).
func (r *Rules) reach(a *Attack) int {
	reach := a.baseRange()
	switch {
	case a.Shot.Aim == Unaimed:
		return reach
	case a.Shot.Braced:
		return reach * r.Shooting.BracedRange
	}
	return reach * r.Shooting.AimRange
}

// countShot counts range, cover, light and gear (COC pp. 30-32, 41-42).
func (r *Rules) countShot(a *Attack) error {
	w, t, s, rules, era := a.Arm, &a.Test, &a.Shot, &r.Shooting, a.Era
	m, band, reach := &a.Mods, 0, r.reach(a)
	if reach > 0 {
		band = max(s.Distance-1, 0) / reach
	}
	if band >= len(rules.Ranges) && a.aboard.gapKnown {
		return tooFarBehind.With(a.aboard.chased.gap())
	}
	if band >= len(rules.Ranges) {
		return outOfRange.With(s.Distance, reach*len(rules.Ranges))
	}
	firearm := w.Kind == gear.Firearm
	unwieldy := firearm && s.Contact && w.Is(gear.TwoHanded) && !w.Is(gear.Compact)
	near := s.PointBlank || s.Contact || s.HasDistance && s.Distance < rules.CloseWithin
	t.Terms = t.Terms.If(rules.Ranges[band] != 0 && !m.Ignores(character.ByRange), rules.Ranges[band], &fromRange).
		If(firearm && era.Close && near && !unwieldy, rules.Close, &fromClose).
		If(unwieldy, rules.Unwieldy, &fromContact).
		If(s.Cover != 0 && !m.Ignores(character.ByCover), -s.Cover, &fromCover).
		If(s.Engaged && !s.Screened && !m.Ignores(character.ByMelee), rules.Engaged, &fromEngaged).
		If(s.Screened && !m.Ignores(character.ByMelee), rules.Screened, &fromEngaged).
		If(a.seen == Dim && !s.Scope && !m.Ignores(character.ByDim), rules.Dim, &lights[Dim].Name).
		If(a.seen == gloom, rules.Dim, &lights[Dark].Name).
		If(a.seen == Dark && s.Scope, rules.ScopeInDark, &lights[Dark].Name).
		If(s.Aim == AimAttack, a.Attacker.Modifiers[character.PER], &fromAim).
		If(s.Spray, rules.Spray.Modifier, &fromSpray).
		If(s.Silencer, rules.Silencer, &fromSilencer)
	if firearm {
		t.FailUpTo = era.Misfire + m.Setting(character.Jams, 0)
	}
	if firearm && s.Spray {
		t.FailUpTo += rules.Spray.Misfire
	}
	if w.Recoil > 0 && (s.hasCON || a.Attacker.Named()) {
		a.recoil = a.sideTest(character.CON, nil, w.Recoil)
	}
	return nil
}

// shotDice are the weapon's, as it is fired (COC pp. 30-31, 42).
func (r *Rules) shotDice(a *Attack) *notation.Expr {
	damage, s := a.Mods.WeaponDice(a.Arm), &a.Shot
	switch count, _ := damage.FirstDice(); {
	case s.Single:
		return damage.WithCount(1)
	case s.Spray:
		return damage.WithCount(max(count+r.Shooting.Spray.Dice, 1))
	case a.Arm.Is(gear.Sniper) && s.Braced && s.Aim != Unaimed:
		return damage.WithCount(count + r.Shooting.SniperDice)
	}
	return damage
}

// leastStrength is the FOR score that the weapon needs as it is held (COC pp. 30, 32, 41).
func (r *Rules) leastStrength(a *Attack) int {
	w, s, rules := a.Arm, &a.Shot, &r.Shooting.Strength
	if w.Kind != gear.Firearm {
		return w.Strength
	}
	long := w.Is(gear.TwoHanded)
	return w.Strength + a.Era.Strength + report.Terms{}.
		If(long && s.Braced || !long && s.TwoHands, rules.Steadied, nil).
		If(s.Harness && (long || s.TwoHands), rules.Harness, nil).
		If(a.OffHand && !a.Mods.Ignores(character.ByOffHand), rules.OffHand, nil).Sum()
}

func (r *Rules) tooWeak(a *Attack) bool {
	return !a.aboard.mounted && a.grip > 0 && a.Arm.Strength > 0 && a.grip < r.leastStrength(a)
}
