package args

import "alea/internal/i18n"

var (
	clash = i18n.Text{EN: "--%s does not go with --%s; remove one", FR: "--%s ne va pas avec --%s ; retirez l'une des deux"}
	needs = i18n.Text{
		EN: "--%s only works with %s; add it, or remove the flag",
		FR: "--%s ne sert qu'avec %s ; ajoutez-la, ou retirez l'option",
	}
	required = i18n.Text{EN: "%s is missing; add it", FR: "il manque %s ; ajoutez cette option"}
)

// PairError is about two flags. It is a plain value, so that listing one under
// If costs nothing unless it holds.
type PairError struct {
	text *i18n.Text
	a, b string
}

// In words the error.
func (e PairError) In(lang i18n.Lang) string { return e.text.With(e.a, i18n.Usage(e.b)).In(lang) }

func (e PairError) Error() string { return e.In(i18n.EN) }

// Clash is the error for two flags that exclude each other.
func Clash(a, b string) PairError { return PairError{&clash, a, b} }

// Needs is the error for a flag that means nothing without others.
func Needs(flag, others string) PairError { return PairError{&needs, flag, others} }

// Required is the error for a flag that an action cannot do without.
func Required(flags string) error { return required.With(i18n.Usage(flags)) }

// If returns err when the condition holds. With cmp.Or, it lists the ways in
// which an input can be wrong.
func If[E error](condition bool, err E) error {
	if condition {
		return err
	}
	return nil
}
