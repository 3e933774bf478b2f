package character

import (
	"slices"
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/lazy"
)

// The units of a span.
const (
	MinutesInHour = 60
	MinutesInDay  = 24 * MinutesInHour
)

// Span is the time that a state has left. With none, it lasts until it is lifted.
type Span struct {
	Until   End `json:"until,omitempty"`
	Minutes int `json:"minutes,omitempty"`
	// Rounds counts its bearer's turns, and Counting says that the present one began with it.
	Rounds   int  `json:"rounds,omitempty"`
	Counting bool `json:"counting,omitempty"`
}

// End is an event that ends a state.
type End string

// The ends.
const (
	NextAction End = "action" // of its caster, once that is over (LSS, "Les sorts")
	SceneEnd   End = "scene"
)

func (s Span) endless() bool { return s == Span{} }

// pastScene returns the minutes left once a scene is over. What has less than an hour ends with it.
func (s Span) pastScene() int {
	if s.Minutes < MinutesInHour {
		return 0
	}
	return s.Minutes
}

var (
	ends = lazy.Value[map[End]i18n.Text]{Make: func() map[End]i18n.Text {
		return map[End]i18n.Text{
			NextAction: {EN: "through the caster's next action", FR: "jusqu'après la prochaine action du lanceur"},
			SceneEnd:   {EN: "until the scene ends", FR: "jusqu'à la fin de la scène"},
			"":         {EN: "until lifted", FR: "jusqu'à nouvel ordre"},
		}
	}}
	inRounds = i18n.Plural{
		One:   i18n.Text{EN: "%d round", FR: "%d tour"},
		Other: i18n.Text{EN: "%d rounds", FR: "%d tours"},
	}
	inMinutes = i18n.Text{EN: "%d min", FR: "%d min"}
	inHours   = i18n.Text{EN: "%d h", FR: "%d h"}
	inDays    = i18n.Text{EN: "%d d", FR: "%d j"}

	notASpan = i18n.Text{
		EN: "%q is not a time; write rounds as 3, or else 10min, 3h or 2d",
		FR: "« %s » n'est pas une durée ; écrivez 3 pour des tours, ou bien 10min, 3h ou 2j",
	}
)

// In words the time left.
func (s Span) In(lang i18n.Lang) string {
	switch {
	case s.Rounds > 0:
		return inRounds.Of(s.Rounds).In(lang)
	case s.Minutes == 0:
		return ends.Get()[s.Until].In(lang)
	}
	days, hours, minutes := s.Minutes/MinutesInDay, s.Minutes%MinutesInDay/MinutesInHour, s.Minutes%MinutesInHour
	parts := slices.Concat(
		i18n.If(days > 0, inDays.With(days)),
		i18n.If(hours > 0, inHours.With(hours)),
		i18n.If(minutes > 0, inMinutes.With(minutes)))
	return i18n.Join(" ", parts...).In(lang)
}

// parseSpan reads a number of rounds, or a time such as 10min.
func parseSpan(text string) (Span, error) {
	folded := i18n.Fold(text)
	digits := strings.TrimRightFunc(folded, unicode.IsLetter)
	unit := folded[len(digits):]
	n, err := args.ParseNumber(digits, 1, args.Largest)
	minutes, timed := map[string]int{"min": 1, "h": MinutesInHour, "d": MinutesInDay, "j": MinutesInDay}[unit]
	switch {
	case err != nil || unit != "" && !timed:
		return Span{}, notASpan.With(text)
	case timed:
		return Span{Minutes: n * minutes}, nil
	}
	return Span{Rounds: n}, nil
}
