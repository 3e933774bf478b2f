package people

import (
	"cmp"

	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var (
	ruledOut = i18n.Text{EN: "%s (%s) cannot make this attack; %s", FR: "%s (%s) ne peut pas porter cette attaque ; %s"}
	noTarget = i18n.Text{EN: "%s (%s) cannot be a target; %s", FR: "%s (%s) ne peut pas servir de cible ; %s"}
	ifWrong  = i18n.Text{EN: "if that is wrong, see game set", FR: "si c'est une erreur, voir game set"}
)

// Allow refuses an attack that an ability or a state of either side rules out.
func Allow(m *character.Mods, attacker, target *character.Actor) error {
	for _, e := range m.Counted {
		if !e.Marks(character.Barred) {
			continue
		}
		remedy := ifWrong
		if e.Says != nil {
			remedy = e.Says.Text()
		}
		if e.Against {
			return noTarget.With(cmp.Or(target.Name, "--vs-condition"), e.Source(), remedy)
		}
		return ruledOut.With(cmp.Or(attacker.Name, "--condition"), e.Source(), remedy)
	}
	return nil
}
