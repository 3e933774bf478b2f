package zombies

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

var bursts = i18n.Text{
	EN: "%s; a toxic cloud reaches %d m: roll toxic-cloud for anyone in it",
	FR: "%s ; un nuage toxique s'étend à %d m : lancez nuage-toxique pour ceux qui s'y trouvent",
}

// undead is how a zombie is hurt, whatever deals the blow. It loads the genre's rules on each
// call, since they cannot be loaded before those of wounds.
type undead struct {
	genre.PlainNature
	pack *pack.Pack
}

func (*undead) Mark() ability.Mark { return isZombie }

func (*undead) Bleeds() bool { return true }

// Falls destroys a zombie, unless it is undying and passes its test (COC p. 117).
func (u *undead) Falls(v *harm.Victim, damage int, w harm.Wound, roll dice.Roller) harm.Wound {
	f, err := action.Load[fights](u.pack)
	if err != nil {
		roll.Fail(err)
		return w
	}
	w.State = character.Dead
	if !v.Bears(isUndying) || v.HP == 0 || w.Critical {
		return w
	}
	stand := checks.Test{Side: v.Save(character.CON), Difficulty: f.Undying + damage}
	w.Death = f.harm.Tests.Try(v.Tester, character.CON, stand, roll)
	if !w.Death.Passed {
		return w
	}
	w.State, w.HP = character.Hurt, 1
	if damage >= f.harm.Threshold(v) && !f.harm.Wounds.OnlyAtZero {
		w.State = character.SeriousWound
	}
	return w
}

func (u *undead) Say(v *harm.Victim, w *harm.Wound) i18n.Phrase {
	f, err := action.Load[fights](u.pack)
	if err != nil || w.State != character.Dead || v.Dead || !v.Bears(isToxic) {
		return nil
	}
	return bursts.With(harm.HitPoints.With(v.HP, w.HP), f.Cloud.Within)
}
