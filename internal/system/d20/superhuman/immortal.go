package superhuman

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

var asMist = i18n.Text{
	EN: "flees as mist, to rest in the coffin (regenerate --coffin)",
	FR: "s'enfuit en brume, vers le repos du cercueil (regenerer --coffin)",
}

// undying is how a vampire is hurt: at 0 HP it is out of the fight, and in no danger (COC p. 188).
type undying struct{ genre.PlainNature }

func immortality(*pack.Pack) (harm.Nature, error) { return undying{}, nil }

func (undying) Mark() ability.Mark { return immortal }

func (undying) Bleeds() bool { return true }

func (undying) Falls(_ *harm.Victim, _ int, w harm.Wound, _ dice.Roller) harm.Wound {
	w.State = character.Fled
	return w
}

func (undying) Say(v *harm.Victim, w *harm.Wound) i18n.Phrase {
	if w.HP > 0 || w.State == character.Dead {
		return nil
	}
	return report.Semicolons([]i18n.Phrase{harm.HitPoints.With(v.HP, 0), asMist})
}
