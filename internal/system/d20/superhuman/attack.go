package superhuman

import (
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/genre"
)

var fromShape = i18n.Text{EN: "shape", FR: "forme"}

// shaped gives an attack the score of its maker's shape, in place of the sheet's (COC p. 181).
type shaped struct{ genre.PlainTwist }

func naturalAttack(*pack.Pack) (combat.Genre, error) {
	return combat.Genre{Twist: func() combat.Twist { return shaped{} }}, nil
}

func (shaped) Count(a *combat.Attack) {
	if gap := a.Mods.Setting(attackScore, a.Mods.Base) - a.Mods.Base; gap != 0 {
		a.Test.Terms = a.Test.Terms.Plus(gap, fromShape)
	}
}

func (shaped) Minds(*combat.Attack) bool { return false }

func (s shaped) Copy() combat.Twist { return s }
