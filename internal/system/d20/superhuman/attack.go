package superhuman

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/people"
)

var fromShape = i18n.Text{EN: "shape", FR: "forme"}

// shaped gives an attack the score of its maker's shape, in place of the sheet's (COC p. 181).
type shaped struct{}

func naturalAttack(*pack.Pack) (combat.Genre, error) {
	return combat.Genre{Twist: func() combat.Twist { return shaped{} }}, nil
}

func (shaped) Count(a *combat.Attack) {
	if gap := a.Mods.Setting(attackScore, a.Mods.Base) - a.Mods.Base; gap != 0 {
		a.Test.Terms = a.Test.Terms.Plus(gap, fromShape)
	}
}

func (shaped) Flags(*combat.Attack, *people.Person) []args.Flag { return nil }

func (shaped) Tags(_ *combat.Attack, q character.Query) []ability.Tag { return q.Tags }

func (shaped) Check(*combat.Attack) error { return nil }

func (shaped) Land(*combat.Attack, combat.Impact, dice.Roller) combat.Landing { return nil }

func (shaped) Keys(*combat.Attack) []report.Key[combat.Result] { return nil }

func (shaped) Tell(*combat.Attack, *combat.Result) []report.Block { return nil }

func (s shaped) Copy() combat.Twist { return s }

func (shaped) Minds(*combat.Attack) bool { return false }
