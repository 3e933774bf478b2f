package defi

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Kind is an entry of the catalogue of défis.
type Kind struct {
	Name  pack.Name `yaml:"name,omitempty"`
	Start struct {
		Gauge    int    `yaml:"gauge,omitempty" min:"1"`
		Stat     string `yaml:"stat,omitempty"` // the attacker's modifier that lowers it
		Prepared int    `yaml:"prepared,omitempty" min:"1"`
		Delay    int    `yaml:"delay,omitempty" min:"1"` // for each round of it
	} `yaml:"start,omitempty"`
	Won       pack.Name `yaml:"won,omitempty"`  // below the gauge
	Lost      pack.Name `yaml:"lost,omitempty"` // above it
	Zones     []Zone    `yaml:"zones,omitempty"`
	Incidents []Row     `yaml:"incidents"`
	Accidents []Row     `yaml:"accidents"`
	// The conditions that the attacker keeps, past each end of the gauge.
	WonLeaves  string `yaml:"won_leaves,omitempty"`
	LostLeaves string `yaml:"lost_leaves,omitempty"`
	// WonRolls is the pack's roll that the attacker makes once the gauge has passed its lower end.
	WonRolls string `yaml:"won_rolls,omitempty"`
}

// Zone is a stretch of the gauge, up to the next.
type Zone struct {
	From     int       `yaml:"from" min:"1"`
	Name     pack.Name `yaml:"name"`
	Attacker int       `yaml:"attacker,omitempty"`
	Defender int       `yaml:"defender,omitempty"`
	// Reset is where a round that starts and ends here leaves the gauge.
	Reset   int   `yaml:"reset,omitempty" min:"1"`
	Torture bool  `yaml:"torture,omitempty"` // it breaks the defender here
	Pry     Trial `yaml:"pry,omitempty"`
	Metres  struct {
		Foot     int `yaml:"foot" min:"1"`
		Vehicles int `yaml:"vehicles" min:"1"`
	} `yaml:"metres,omitempty"`
	Shots map[Shooter]int `yaml:"shots,omitempty"`
}

// Row is one result of a table, up to the next. Its effects fall on the side
// that drew it.
type Row struct {
	From       int       `yaml:"from" min:"1"`
	Name       pack.Name `yaml:"name"`
	Slip       int       `yaml:"slip,omitempty"`
	Move       int       `yaml:"move,omitempty"`
	Loses      bool      `yaml:"loses,omitempty"`
	Penalty    int       `yaml:"penalty,omitempty" min:"1"`
	Clearable  int       `yaml:"clearable,omitempty" min:"1"`
	OtherBonus int       `yaml:"other_bonus,omitempty" min:"1"`
	Test       Trial     `yaml:"test,omitempty"`
	OtherTest  Trial     `yaml:"other_test,omitempty"`
	Swap       bool      `yaml:"swap,omitempty"`
	Forced     bool      `yaml:"forced,omitempty"`
	Steered    bool      `yaml:"steered,omitempty"`
	Retest     int       `yaml:"retest,omitempty" min:"1"`

	// Ways out of all the above.
	Luck   Setback `yaml:"luck,omitempty"`
	Secret bool    `yaml:"secret,omitempty"`
	// Recoverable lets a side whose ability sets recovers test to go on.
	Recoverable bool `yaml:"recoverable,omitempty"`

	// What does not steer the défi.
	Damage        notation.Written `yaml:"damage,omitempty"`
	VehicleDamage notation.Written `yaml:"vehicle_damage,omitempty"`
	Impact        notation.Written `yaml:"impact,omitempty"` // to the vehicle if there is one
	Stunned       notation.Written `yaml:"stunned,omitempty"`
	Felled        bool             `yaml:"felled,omitempty"`
	Wrecked       bool             `yaml:"wrecked,omitempty"`
	Leaves        string           `yaml:"leaves,omitempty"`               // a condition
	LeavesHours   int              `yaml:"leaves_hours,omitempty" min:"1"` // how long it lasts, if it ends by itself
}

// Setback is ground lost. A slip stays on the gauge, and a move may leave it.
type Setback struct {
	Slip  int  `yaml:"slip,omitempty"`
	Move  int  `yaml:"move,omitempty"`
	Loses bool `yaml:"loses,omitempty"`
}

// Trial is a test that a row or a zone calls for.
type Trial struct {
	Stat       character.Stat `yaml:"stat"`
	Difficulty int            `yaml:"difficulty" min:"1"` // 0 for no test
	Passed     Setback        `yaml:"passed,omitempty"`
	Failed     Setback        `yaml:"failed,omitempty"`
}

func (t *Trial) setback(passed bool) Setback {
	if passed {
		return t.Passed
	}
	return t.Failed
}

// Shooter is someone who may shoot during a chase.
type Shooter int

// The shooters: two on foot, then two in vehicles.
const (
	Pursuer Shooter = iota
	Quarry
	Passengers
	Mounted
)

var shooters = lazy.Value[[]report.Word]{Make: func() []report.Word {
	return []report.Word{
		Pursuer:    sideWords[attacker],
		Quarry:     sideWords[defender],
		Passengers: {ID: "passengers", Name: i18n.Text{EN: "passengers", FR: "passagers"}},
		Mounted:    {ID: "mounted", Name: i18n.Text{EN: "mounted weapons", FR: "armes de bord"}},
	}
}}

// UnmarshalText reads a shooter from a pack.
func (s *Shooter) UnmarshalText(text []byte) error {
	return report.ParseWord(shooters.Get(), string(text), s)
}

var nowhere Zone

// zone returns the zone that a gauge lies in.
func (k *Kind) zone(gauge int) *Zone {
	for i := range slices.Backward(k.Zones) {
		if k.Zones[i].From <= gauge {
			return &k.Zones[i]
		}
	}
	return &nowhere
}

func (k *Kind) table(mishap Mishap) []Row {
	if mishap == Accident {
		return k.Accidents
	}
	return k.Incidents
}

func (k *Kind) rows() []Row { return slices.Concat(k.Incidents, k.Accidents) }

var (
	fromOne = i18n.Text{
		EN: "%s.%s must begin with from: 1, and go up from there",
		FR: "%s.%s doit commencer par from: 1, puis aller en croissant",
	}
	noSuchRoll = i18n.Text{
		EN: "%s.won_rolls: the pack has no action %q; name one of its rolls",
		FR: "%s.won_rolls : le pack n'a pas d'action « %s » ; nommez l'un de ses jets",
	}
	offGauge = i18n.Text{
		EN: "%s: %d is off the gauge, which ends at %d; lower it",
		FR: "%s : %d sort de la jauge, qui s'arrête à %d ; baissez ce nombre",
	}
)

// check refuses tables and zones that leave a number without a meaning.
func (r *Rules) check(kind *pack.Entry[Kind]) error {
	k, highest := kind.Value, kind.Value.Start.Gauge
	for _, zone := range k.Zones {
		highest = max(highest, zone.From, zone.Reset)
	}
	conditions := []string{k.WonLeaves, k.LostLeaves}
	for _, row := range k.rows() {
		conditions = append(conditions, row.Leaves)
	}
	for _, name := range slices.DeleteFunc(conditions, func(name string) bool { return name == "" }) {
		if _, err := r.tests.Basics.Condition(name); err != nil {
			return kind.Place.Fault(report.Owned.With(kind.ID, i18n.Cause(err)))
		}
	}
	if k.WonRolls != "" && !r.tests.Pack.Trusted() && !hasAction(r.tests.Pack, k.WonRolls) {
		return kind.Place.Fault(noSuchRoll.With(kind.ID, k.WonRolls))
	}
	from := func(row Row) int { return row.From }
	switch {
	case !ascends(k.Incidents, from):
		return kind.Place.Fault(fromOne.With(kind.ID, "incidents"))
	case !ascends(k.Accidents, from):
		return kind.Place.Fault(fromOne.With(kind.ID, "accidents"))
	case len(k.Zones) > 0 && !ascends(k.Zones, func(z Zone) int { return z.From }):
		return kind.Place.Fault(fromOne.With(kind.ID, "zones"))
	case highest > r.Defi.Gauge:
		return kind.Place.Fault(offGauge.With(kind.ID, highest, r.Defi.Gauge))
	}
	return nil
}

func hasAction(p *pack.Pack, name string) bool {
	for known := range action.KnownTo(p) {
		if known.About().Name == name {
			return true
		}
	}
	return false
}

func ascends[T any](list []T, from func(T) int) bool {
	for i := 1; i < len(list); i++ {
		if from(list[i]) <= from(list[i-1]) {
			return false
		}
	}
	return len(list) > 0 && from(list[0]) == 1
}
