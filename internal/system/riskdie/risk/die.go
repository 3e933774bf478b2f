package risk

import (
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
)

// Die is a risk die, by its number of sides.
type Die int

// NoDie is the score alone.
const NoDie Die = 0

func (d Die) String() string { return "d" + strconv.Itoa(int(d)) }

// UnmarshalText reads a die such as d8 from a pack.
func (d *Die) UnmarshalText(text []byte) error {
	digits, ok := strings.CutPrefix(strings.ToLower(string(text)), "d")
	sides, err := strconv.Atoi(digits)
	if !ok || err != nil || sides < 1 || sides > dice.MaxSides {
		return notADie.With(text)
	}
	*d = Die(sides)
	return nil
}

// Mishap is how badly a low face goes, from worst to none at all.
type Mishap int

// The mishaps. Each has the value of its Outcome, and NoMishap that of Failure.
const (
	Disaster Mishap = iota
	Mistake
	Fumble
	Blunder
	NoMishap
)

// UnmarshalText reads a mishap from a pack.
func (m *Mishap) UnmarshalText(text []byte) error {
	return report.ParseWord(Mishaps.Get(), string(text), m)
}

// Boon is what a die's top face brings.
type Boon int

// The boons, from least to greatest.
const (
	NoBoon Boon = iota
	OpportunityBoon
	EffectBoon
	LastingBoon
	DestinyBoon
)

// UnmarshalText reads a boon from a pack.
func (b *Boon) UnmarshalText(text []byte) error { return report.ParseWord(Boons, string(text), b) }

// Outcome is how a test ends, from worst to best. The four mishaps come first.
type Outcome int

// The outcomes that are not mishaps.
const (
	Failure Outcome = Outcome(NoMishap) + iota
	Success
	Significant
)

var (
	// Outcomes names each Outcome.
	Outcomes = []report.Word{
		Disaster:    {ID: "disaster", Name: i18n.Text{EN: "Disaster", FR: "Désastre"}, Tone: report.Dire},
		Mistake:     {ID: "mistake", Name: i18n.Text{EN: "Mistake", FR: "Erreur"}, Tone: report.Dire},
		Fumble:      {ID: "fumble", Name: i18n.Text{EN: "Fumble", FR: "Maladresse"}, Tone: report.Dire},
		Blunder:     {ID: "blunder", Name: i18n.Text{EN: "Blunder", FR: "Bourde"}, Tone: report.Dire},
		Failure:     {ID: "failure", Name: i18n.Text{EN: "Failure", FR: "Échec"}, Tone: report.Bad},
		Success:     {ID: "success", Name: i18n.Text{EN: "Success", FR: "Réussite"}, Tone: report.Good},
		Significant: {ID: "significant", Name: i18n.Text{EN: "Significant success", FR: "Réussite significative"}, Tone: report.Great},
	}
	// Mishaps names each Mishap.
	Mishaps = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return append(Outcomes[:NoMishap:NoMishap], report.Word{ID: "none", Name: i18n.Text{EN: "None", FR: "Aucun"}})
	}}

	// Boons says what each Boon brings.
	Boons = []report.Word{
		NoBoon:          {ID: "none"},
		OpportunityBoon: {ID: "opportunity"},
		EffectBoon: {ID: "effect", Name: i18n.Text{
			EN: "the action has a stronger effect",
			FR: "l'effet de l'action est renforcé",
		}},
		LastingBoon: {ID: "lasting", Name: i18n.Text{
			EN: "an edge in actions to come, allies included",
			FR: "un atout pour la suite, alliés compris",
		}},
		DestinyBoon: {ID: "destiny", Name: i18n.Text{
			EN: "destiny turns in the party's favour",
			FR: "rendez-vous avec le destin",
		}},
	}

	notADie = i18n.Text{EN: "%q is not a die such as d8", FR: "« %s » n'est pas un dé comme d8"}
)
