// Package trait holds what an LSS character is measured by: attributes, aptitudes,
// paths, race and size.
package trait

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/system/riskdie/gauge"
)

type (
	// Attribute is one of the six. Each gauge has two: an active one, then one that resists.
	Attribute int
	// Aptitude is one of the six.
	Aptitude int
	// Path is one of the three, in the order of the gauges that they feed.
	Path int
)

// The attributes.
const (
	PHY Attribute = iota
	ROB
	INT
	INS
	AST
	DET
	AttributeCount
)

// The aptitudes.
const (
	BAT Aptitude = iota
	COM
	MOU
	MAN
	PER
	RAI
	AptitudeCount
)

// PathCount is the number of paths.
const PathCount = Path(gauge.KindCount)

// Names are a trait's three letters, then its other names.
type Names [][]string

// The names of each kind of trait.
var (
	Attributes = Names{
		{"PHY", "physique"}, {"ROB", "robustesse", "robustness"}, {"INT", "intellect"},
		{"INS", "inspiration"}, {"AST", "astuce", "cunning"}, {"DET", "determination"},
	}
	Aptitudes = Names{
		{"BAT", "se-battre", "fight"}, {"COM", "communiquer", "communicate"}, {"MOU", "se-mouvoir", "move"},
		{"MAN", "manipuler", "handle"}, {"PER", "percevoir", "perceive"}, {"RAI", "raisonner", "reason"},
	}
	Paths = Names{{"COR", "corps", "body"}, {"PSY", "psyche"}, {"OPP", "opportunite", "opportunity"}}
)

var notATrait = i18n.Text{EN: "%q is not known; %s", FR: "« %s » n'est pas connu ; %s"}

// Short returns the three letters of each.
func (n Names) Short() (all []string) {
	for _, spellings := range n {
		all = append(all, spellings[0])
	}
	return all
}

func parse[T ~int](n Names, text string, trait *T) error {
	i := slices.IndexFunc(n, func(spellings []string) bool {
		return slices.ContainsFunc(spellings, func(name string) bool { return i18n.Same(name, text) })
	})
	if i < 0 {
		return i18n.UnknownError{Message: notATrait.With(text, i18n.Hint(text, n.Short()))}
	}
	*trait = T(i)
	return nil
}

// UnmarshalText reads an attribute from a sheet.
func (a *Attribute) UnmarshalText(text []byte) error { return parse(Attributes, string(text), a) }

// UnmarshalText reads an aptitude from a sheet.
func (a *Aptitude) UnmarshalText(text []byte) error { return parse(Aptitudes, string(text), a) }

// UnmarshalText reads a path from a sheet.
func (p *Path) UnmarshalText(text []byte) error { return parse(Paths, string(text), p) }

func (a Attribute) String() string { return Attributes[a][0] }
func (a Aptitude) String() string  { return Aptitudes[a][0] }
func (p Path) String() string      { return Paths[p][0] }

// ID returns the three letters as tags and variables have them.
func (a Attribute) ID() string { return strings.ToLower(a.String()) }

// ID returns the three letters as tags and variables have them.
func (a Aptitude) ID() string { return strings.ToLower(a.String()) }

// ID returns the three letters as tags and variables have them.
func (p Path) ID() string { return strings.ToLower(p.String()) }

// IDs returns the ID of each trait.
func (n Names) IDs() []string { return strings.Fields(strings.ToLower(strings.Join(n.Short(), " "))) }

// ScoreIDs returns the ID of each attribute and aptitude.
func ScoreIDs() []string { return slices.Concat(Attributes, Aptitudes).IDs() }

// ParseScore returns the ID of an attribute or an aptitude.
func ParseScore(text string) (string, error) {
	var i int
	err := parse(slices.Concat(Attributes, Aptitudes), text, &i)
	return ScoreIDs()[i], err
}

// Active returns the first of a gauge's two attributes.
func Active(kind gauge.Kind) Attribute { return Attribute(2 * kind) }

// Resistant returns the second of a gauge's two attributes.
func Resistant(kind gauge.Kind) Attribute { return Active(kind) + 1 }

// Gauge returns the gauge that the attribute feeds, and whose penalty it bears.
func (a Attribute) Gauge() gauge.Kind { return gauge.Kind(a / 2) }

// Resists tells the attributes that endure from those that act.
func (a Attribute) Resists() bool { return a == Resistant(a.Gauge()) }
