package trait

import (
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Pair is what a roll tests (LSS, "Jet de dé"). Its zero value is no pair.
type Pair struct {
	Attribute Attribute
	Aptitude  Aptitude
	given     bool
}

// With returns the pair of an attribute and an aptitude.
func (a Attribute) With(aptitude Aptitude) Pair { return Pair{a, aptitude, true} }

// Given reports whether there is a pair.
func (p Pair) Given() bool { return p.given }

func (p Pair) String() string { return p.Attribute.ID() + "+" + p.Aptitude.ID() }

var (
	halfAPair = i18n.Text{EN: "%q is only half of that", FR: "« %s » n'en est que la moitié"}
	notAPair  = i18n.Text{
		EN: "write an attribute and an aptitude, as in phy+bat; %s",
		FR: "écrivez un attribut et une aptitude, comme phy+bat ; %s",
	}
)

// ParsePair reads an attribute and an aptitude, in either order. No text is no pair.
func ParsePair(text string) (Pair, error) {
	if text == "" {
		return Pair{}, nil
	}
	pair := Pair{given: true}
	first, second, _ := strings.Cut(text, "+")
	if parse(Aptitudes, first, &pair.Aptitude) == nil {
		first, second = second, first
	}
	if first == "" || second == "" {
		return Pair{}, notAPair.With(halfAPair.With(text))
	}
	if err := parse(Attributes, first, &pair.Attribute); err != nil {
		return Pair{}, i18n.UnknownError{Message: notAPair.With(err)}
	}
	if err := parse(Aptitudes, second, &pair.Aptitude); err != nil {
		return Pair{}, i18n.UnknownError{Message: notAPair.With(err)}
	}
	return pair, nil
}

// PairFlag declares a flag that takes a pair.
func PairFlag(name string, pair *Pair, help i18n.Text) args.Flag {
	f := args.Func(name, "PAIR", help, func(text string) (err error) {
		*pair, err = ParsePair(text)
		return err
	})
	f.More = func() (pairs []i18n.Text) {
		for attribute := range AttributeCount {
			for aptitude := range AptitudeCount {
				pairs = append(pairs, report.Literal(attribute.With(aptitude).String()).Name)
			}
		}
		return pairs
	}
	return f
}
