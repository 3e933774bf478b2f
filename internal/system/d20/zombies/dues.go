package zombies

import (
	"cmp"

	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/people"
)

var tooDear = i18n.Text{
	EN: "--%s costs %d (%s), which %s does not have; remove it",
	FR: "--%s coûte %d (%s), que %s n'a pas ; retirez l'option",
}

// dues are what sheets owe for a flag that is typed in place of its ability (COC pp. 104, 110).
type dues struct{ ammunition, luck int }

func (z *twist) dues(a *combat.Attack) (owed dues) {
	if z.keepFiring && !a.Mods.Is(keepFiring) && a.Attacker.Most(ammunition.reserve()) > 0 {
		owed.ammunition = z.Ammunition.KeepFiring
	}
	if z.escape && !a.Target.Guard.Is(luckyDodge) && a.Target.Named() {
		owed.luck = 1
	}
	return owed
}

func (z *twist) afford(a *combat.Attack) error {
	lacks := func(flag string, who *character.Actor, figure string, cost int) error {
		if cost <= who.Figure(figure) {
			return nil
		}
		return tooDear.With(flag, cost, who.FigureTitle(figure), who.Name)
	}
	return cmp.Or(
		lacks("keep-firing", a.Attacker, string(ammunition.reserve()), z.owed.ammunition),
		lacks("lucky-dodge", a.Target.Actor, "luck", z.owed.luck),
	)
}

// settle takes the price of each flag that the attack came to need.
func (z *twist) settle(out *combat.Result, attacker *character.Actor, after *people.After) {
	if z.owed.ammunition > 0 && out.UpTo(z.dry) {
		attacker.Pay(string(ammunition.reserve()), z.owed.ammunition)
	}
	if z.owed.luck > 0 && attacker == after.Actor && out.Outcome >= combat.Hit && !landed(out).parry.Passed {
		after.Target.Pay("luck", z.owed.luck)
	}
}
