package action

import "alea/internal/i18n"

var (
	clash    = i18n.Text{EN: "--%s does not go with --%s; remove one", FR: "--%s ne va pas avec --%s ; retirez l'une des deux"}
	needs    = i18n.Text{EN: "--%s only works with %s; add it, or remove the flag", FR: "--%s ne sert qu'avec %s ; ajoutez-la, ou retirez l'option"}
	required = i18n.Text{EN: "%s is missing; add it", FR: "il manque %s ; ajoutez cette option"}
)

// Clash is the error for two flags that exclude each other.
func Clash(a, b string) error { return clash.With(a, b) }

// Needs is the error for a flag that means nothing without others.
func Needs(flag, others string) error { return needs.With(flag, others) }

// Required is the error for a flag that an action cannot do without.
func Required(flags string) error { return required.With(flags) }

// If returns err when the condition holds. With cmp.Or, it lists the ways in
// which an input can be wrong.
func If(condition bool, err error) error {
	if condition {
		return err
	}
	return nil
}
