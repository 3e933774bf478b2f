package harm

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
)

// ForMinutes is the purpose of the dice that say how long a victim is out.
var ForMinutes = dice.Purpose{ID: "unconscious", Name: i18n.Text{EN: "minutes unconscious", FR: "minutes d'inconscience"}}

// Wound is the state that damage leads to, and the tests on the way.
type Wound struct {
	State     character.State
	HP        int
	Temporary int  // all the temporary damage now carried
	Scar      int  // what came off the full hit points
	Critical  bool // the blow was
	Whole     bool // the victim is dying, and yet has no serious wound
	// The tests to survive, and to stay awake.
	Death, Awake checks.Check
	// Minutes is how long the victim is out. Some natures count Rounds instead.
	Minutes, Rounds *dice.Later[dice.Sum]
}

func (w *Wound) serious() bool {
	return w.State <= character.SeriousWound && w.State != character.KnockedOut && w.State != character.Fled && !w.Whole
}

func (w *Wound) apply(b *character.Actor) {
	if b.HasHP && w.HP != b.HP {
		b.SetHP(w.HP)
	}
	b.Temporary = w.Temporary
	switch w.State {
	case character.Dead:
		b.Dead = true
	case character.Unconscious:
		b.Unconscious, b.Wounded = true, true
	case character.SeriousWound, character.Dying:
		b.Wounded = b.Wounded || !w.Whole
	}
}

// wound is the last step of damage (COC p. 43).
func (r *Rules) wound(damage int, s *Strike, v *Victim, roll dice.Roller) Wound {
	w := Wound{State: character.Hurt, HP: v.HP, Temporary: v.Temporary, Critical: s.Critical}
	scars := r.scars(v, s)
	switch {
	case s.Temporary:
		w.Temporary += damage
	case scars:
		w.Scar = r.scar(v, damage)
		w.HP = min(v.HP, v.Full())
	default:
		w.HP = max(v.HP-damage, 0)
	}
	nature, lethal := r.nature(v), v.HasHP && !s.Temporary && damage > 0
	if _, frail := nature.(Frail); frail && s.Critical && v.HasHP && v.Guard.Negated == nil {
		w.rout(s.Temporary)
	}
	if nature != nil && lethal && w.HP == 0 && !s.Fate.Kills {
		return nature.Falls(v, damage, w, roll)
	}
	serious := s.Fate.Wounds || lethal && !s.Slight && !scars && damage >= r.Threshold(v)
	if !r.bleeds(v) {
		serious = serious && (nature == nil || nature.Bleeds()) && v.HasHP && w.HP == 0
	}
	switch {
	case s.Fate.Kills, serious && !r.survives(damage, v, &w, roll):
		w.State, w.HP = character.Dead, 0
	case v.HasHP && w.HP == 0:
		w.State, w.Whole = character.Dying, !serious && v.Is(character.Hardy)
	case serious:
		r.woundSeriously(v, &w, roll)
		w.knockOut(v, roll)
	case w.knockOut(v, roll):
		w.State = character.KnockedOut
	case damage == 0:
		w.State = character.Unhurt
	}
	return w
}

// rout makes the blow enough to put its victim out.
func (w *Wound) rout(temporary bool) {
	if temporary {
		w.Temporary = max(w.Temporary, w.HP+1)
	} else {
		w.HP = 0
	}
}

// knockOut keeps the victim out for at least a minute a point of temporary
// damage beyond its hit points, and reports whether there is any.
func (w *Wound) knockOut(v *Victim, roll dice.Roller) bool {
	excess, fainted := w.Temporary-w.HP, w.Minutes
	if !v.HasHP || excess <= 0 {
		return false
	}
	w.Minutes = dice.Then(roll, func() dice.Sum {
		if minutes := *fainted.Get(); minutes.Value >= excess {
			return minutes
		}
		return dice.Sum{Value: excess}
	})
	return true
}

// bleeds reports whether a blow can be a serious wound and leave hit points.
func (r *Rules) bleeds(v *Victim) bool {
	nature := r.nature(v)
	return !r.Wounds.OnlyAtZero && (nature == nil || nature.Bleeds())
}

// woundSeriously has the victim test CON, already wounded, to stay conscious.
func (r *Rules) woundSeriously(v *Victim, w *Wound, roll dice.Roller) {
	w.State = character.SeriousWound
	if v.NonLiving() {
		return
	}
	w.Awake = r.Tests.Try(v.Tester, character.CON, checks.Test{Side: v.Enduring(), Difficulty: r.Wounds.Difficulty}, roll)
	if !w.Awake.Passed {
		w.State = character.Unconscious
		w.Minutes = dice.Then(roll, func() dice.Sum { return roll.Total(r.Wounds.Minutes.Expr, ForMinutes.Of(v.Label)) })
	}
}

// survives is the option of severe wounds: a blow beyond both the victim's
// full hit points and CON may kill outright (COC p. 77).
func (r *Rules) survives(damage int, v *Victim, w *Wound, roll dice.Roller) bool {
	if !r.Severe.Enabled || !v.HasHP || v.NonLiving() || damage <= max(v.HPMax, r.conScore(v)) {
		return true
	}
	w.Death = r.Tests.Try(v.Tester, character.CON, checks.Test{Side: v.Enduring(), Difficulty: r.Severe.DeathDifficulty}, roll)
	return w.Death.Passed
}
