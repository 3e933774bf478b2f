package ability

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Deed is what a power or a trigger does to one character. Its parts come in the order in
// which a table rolls them, and its amounts read the figures of the ability's bearer.
type Deed struct {
	OnBearer bool `yaml:"self,omitempty"` // and not on the other character
	// If and Only say which victims it falls on: by a formula, and by their marks or states.
	If   Amount        `yaml:"if,omitempty"`
	Only yamldoc.Words `yaml:"only,omitempty"`
	// Budget keeps those with the fewest hit points, for as long as these add up to no more.
	Budget Amount `yaml:"budget,omitempty"`
	// When and Unless are options of a power, which --use names.
	When   yamldoc.Words `yaml:"when,omitempty"`
	Unless yamldoc.Words `yaml:"unless,omitempty"`

	Damage Amount `yaml:"damage,omitempty"`
	Type   string `yaml:"type,omitempty"`
	Heal   Amount `yaml:"heal,omitempty"`
	// Save spares whoever passes it the harm, and alone earns what is lifted.
	Save      *Save             `yaml:"save,omitempty"`
	Inflict   []Infliction      `yaml:"inflict,omitempty"`
	Wears     yamldoc.Words     `yaml:"wears,omitempty"` // states that lose one of their rank, and end at 0
	Lift      yamldoc.Words     `yaml:"lift,omitempty"`
	Gain      map[string]Amount `yaml:"gain,omitempty"`
	Lose      map[string]Amount `yaml:"lose,omitempty"`    // with no blow, and so nothing to reduce it
	Doubles   bool              `yaml:"doubles,omitempty"` // the damage of the attack that sets it off
	Faints    bool              `yaml:"faints,omitempty"`
	Temporary bool              `yaml:"temporary,omitempty"` // its damage is
	Wounds    bool              `yaml:"wounds,omitempty"`    // seriously
	Cures     bool              `yaml:"cures,omitempty"`     // a serious wound, and unconsciousness
	Revives   bool              `yaml:"revives,omitempty"`
	Beyond    bool              `yaml:"beyond,omitempty"` // what is gained may pass the usual figure
	Summon    *Summons          `yaml:"summon,omitempty"`

	only [][]clause
}

// TouchesHP reports whether the deed may read or change its victim's hit points, or its wounds.
func (d *Deed) TouchesHP() bool {
	return d.Damage != "" || d.Heal != "" || d.Gain["hp"] != "" || d.Lose["hp"] != "" || d.Only != nil || d.Budget != "" ||
		d.Cures || d.Wounds || d.Faints
}

func (d *Deed) touchesLife() bool {
	return d.Damage != "" || d.Doubles || d.Heal != "" || d.Faints || d.Wounds || d.Cures || d.Revives
}

func (d *Deed) idle() bool {
	return !d.touchesLife() && d.Inflict == nil && d.Lift == nil && d.Wears == nil && d.Gain == nil && d.Lose == nil && d.Summon == nil
}

// Reaches reports whether the deed may fall on a victim who has some tags.
func (d *Deed) Reaches(tags []Tag) bool { return d.only == nil || holdAny(d.only, &Roll{Tags: tags}) }

// Summons brings creatures into the game, with figures that follow their summoner's.
type Summons struct {
	Like    string            `yaml:"like"`
	Count   Amount            `yaml:"count,omitempty"`
	For     Amount            `yaml:"for,omitempty"`
	Unit    string            `yaml:"unit,omitempty"`
	Figures map[string]Amount `yaml:"figures,omitempty"`
}

// What a deed's amounts read, beside its doer's figures.
const (
	Lasting  = "lasting" // the last time that a power's earlier deeds rolled
	Dealing  = "dealt"   // the damage of its attack, or of the deeds before it
	Natural  = "natural"
	Margin   = "margin"
	Critical = "critical" // 1 if the roll was
	Total    = "total"
	Targets  = "targets" // how many
	// OfTarget comes before any figure of the victim's.
	OfTarget = "target-"
)

// inDeed reports whether a deed's amount may read a name.
func (terms *Terms) inDeed(name string) bool {
	return slices.Contains([]string{Dealing, Lasting, Natural, Margin, Total, Critical}, name) || terms.ofEither(name)
}

func (terms *Terms) ofEither(name string) bool {
	return name == Targets || terms.inRoll(strings.TrimPrefix(name, OfTarget))
}

// Save is a test that a deed calls for, against a figure or against the bearer's own roll.
type Save struct {
	Stat    yamldoc.Words `yaml:"stat"` // the best of them
	DC      Amount        `yaml:"dc,omitempty"`
	Against string        `yaml:"against,omitempty"`
	Half    bool          `yaml:"half,omitempty"` // a pass only halves the damage
}

// Infliction is a state, for a time or until it is lifted.
type Infliction struct {
	State string  `yaml:"state" alone:"true"`
	For   Amount  `yaml:"for,omitempty"`
	Unit  string  `yaml:"unit,omitempty"`
	Until string  `yaml:"until,omitempty"`         // the event that ends it, in place of a time
	Doses int     `yaml:"doses,omitempty" min:"2"` // how many times add up, where otherwise the longer counts
	Same  bool    `yaml:"same,omitempty"`          // it lasts as many units as the one before
	Rank  Amount  `yaml:"rank,omitempty"`          // what the state's effects read as @rank, if not the ability's
	Held  bool    `yaml:"held,omitempty"`          // it ends when the ability's bearer is down
	Ends  *Escape `yaml:"ends,omitempty"`
}

// Escape is the test by which a state's bearer may end it, as each of its turns starts.
type Escape struct {
	Stat yamldoc.Words `yaml:"stat"` // the best of them
	DC   Amount        `yaml:"dc"`
}

// Event is what sets a trigger off.
type Event int

// The events. Those from Struck on befall the bearer.
const (
	Hit Event = iota + 1
	Miss
	Fells // its attack puts the target out
	Maxes // a die of its attack's damage shows its top face
	Fumble
	Passed // a test that is no attack
	Failed
	Turn
	Struck
	Missed
	Hurt
	Crushed // by a critical hit
	Wounded // seriously
	Falls
	Halved // brought below half of its hit points
)

var events = []report.Word{
	{ID: "hit"}, {ID: "miss"}, {ID: "fells"}, {ID: "maxes"}, {ID: "fumble"}, {ID: "passed"}, {ID: "failed"}, {ID: "turn"},
	{ID: "struck"}, {ID: "missed"}, {ID: "hurt"}, {ID: "critical"}, {ID: "wounded"}, {ID: "falls"}, {ID: "halved"},
}

// UnmarshalText reads an event from a pack.
func (e *Event) UnmarshalText(text []byte) error {
	err := report.ParseWord(events, string(text), e)
	*e += Hit
	return err
}

// Alone reports whether the event has no second character.
func (e Event) Alone() bool { return e == Fumble || e.OfTest() || e == Turn || e >= Hurt }

// OfTest reports whether the event is the outcome of a test.
func (e Event) OfTest() bool { return e == Passed || e == Failed }

// hasDie reports whether the event comes with a natural.
func (e Event) hasDie() bool { return e != 0 && !e.Alone() || e.OfTest() }

// Meets reports whether a natural is among those that set the effect off.
func (e *Effect) Meets(natural int) bool {
	return natural >= e.Natural && (e.UpTo == 0 || natural <= e.UpTo)
}

// Acts is how a system checks what only it can tell of deeds and powers. It may spell
// their names as ids.
type Acts interface {
	Deed(*Deed) error
	Attempt(*Attempt, Aim) error
	// Strikes checks what an effect parries with, aims at, or deals.
	Strikes(*Effect) error
}

var (
	idleDeed = i18n.Text{
		EN: "a deed does nothing; give it damage, heal, inflict, lift, gain, lose, faints or summon",
		FR: "un acte ne fait rien ; donnez-lui damage, heal, inflict, lift, gain, lose, faints ou summon",
	}
	oneOf     = i18n.Text{EN: "%s takes %s or %s; give one of the two", FR: "%s prend %s ou %s ; donnez l'un des deux"}
	goesWith  = i18n.Text{EN: "%s goes with %s; add that, or remove it", FR: "%s accompagne %s ; ajoutez-le, ou retirez-le"}
	noOneElse = i18n.Text{
		EN: "this event has nobody to roll against; give the save a dc",
		FR: "cet événement n'a pas d'adversaire ; donnez un dc au test",
	}
	afterATest = i18n.Text{
		EN: "after a test, a deed takes only gain, lose, inflict, lift and wears",
		FR: "après un test, un acte ne prend que gain, lose, inflict, lift et wears",
	}
	typedPart = i18n.Text{
		EN: "an effect's type goes with dice, or with a damage that is a number, and with no natural; change the effect",
		FR: "le type d'un effet accompagne dice, ou un damage sans dé, et jamais natural ; modifiez l'effet",
	}
	lentParry = i18n.Text{
		EN: "a parry is its bearer's own test; remove allies, or write a power",
		FR: "une parade est un test de son porteur ; retirez allies, ou écrivez un pouvoir",
	}
	endless = i18n.Text{
		EN: "damage after being hurt would set itself off again; use after: struck",
		FR: "des DM après une blessure se redéclencheraient sans fin ; utilisez after: struck",
	}
)

func (d *Deed) resolve(terms *Terms) error {
	numbers := slices.AppendSeq(slices.Collect(maps.Values(d.Gain)), maps.Values(d.Lose))
	faults := []error{
		d.If.checkVars(terms.inDeed), d.Budget.Check(terms.inDeed),
		checkList("only", d.Only), checkList("when", d.When), checkList("unless", d.Unless),
	}
	var err error
	if d.only, err = terms.clauses(d.Only); err != nil {
		return err
	}
	for _, options := range []yamldoc.Words{d.When, d.Unless} {
		for i := range options {
			options[i] = wish(options[i])
		}
	}
	if s := d.Summon; s != nil {
		numbers = slices.AppendSeq(append(numbers, s.Count, s.For), maps.Values(s.Figures))
		faults = append(faults, args.If(s.Unit != "" && s.For == "", goesWith.With("unit", "for")))
	}
	if s := d.Save; s != nil {
		faults = append(faults, s.DC.Check(terms.inDeed),
			args.If((s.DC == "") == (s.Against == ""), oneOf.With("save", "dc", "against")),
			args.If(s.Half && d.Damage == "", goesWith.With("half", "damage")))
	}
	for i, state := range d.Inflict {
		numbers = append(numbers, state.For, state.Rank)
		if state.Ends != nil {
			faults = append(faults, state.Ends.DC.Check(terms.inDeed))
		}
		faults = append(faults,
			args.If(state.Same && (i == 0 || d.Inflict[i-1].For == "" || state.For != ""), goesWith.With("same", "for")),
			args.If(state.Until != "" && (state.For != "" || state.Same), oneOf.With("inflict", "for", "until")),
			args.If(state.Unit != "" && state.For == "" && !state.Same, goesWith.With("unit", "for")))
	}
	for _, amount := range append(numbers, d.Damage, d.Heal) {
		faults = append(faults, amount.checkVars(terms.inDeed))
	}
	return cmp.Or(append(faults,
		args.If(d.idle(), idleDeed.With()),
		args.If(d.Type != "" && d.Damage == "" && d.Save == nil, goesWith.With("type", "damage, save")),
		args.If(d.Temporary && d.Damage == "", goesWith.With("temporary", "damage")),
		args.If(d.Beyond && d.Gain == nil, goesWith.With("beyond", "gain")),
		args.If(d.Damage != "" && d.Heal != "", oneOf.With("does", "damage", "heal")),
		terms.Acts.Deed(d),
	)...)
}

func resolveDeeds(deeds []Deed, terms *Terms) error {
	for i := range deeds {
		if err := deeds[i].resolve(terms); err != nil {
			return err
		}
	}
	return nil
}

func (e *Effect) resolveTrigger(terms *Terms) error {
	switch {
	case e.After == 0:
		return args.If(e.Does != nil, goesWith.With("does", "after"))
	case terms.Acts == nil:
		return noMeaning.With("after")
	case e.Extra != "" && e.After.Alone():
		return goesWith.With("extra", "after: hit, miss, fells, maxes, struck, missed")
	case e.Does == nil && e.Says == nil && e.Extra == "":
		return goesWith.With("after", "does")
	}
	for _, d := range e.Does {
		if d.When != nil || d.Unless != nil || d.Summon != nil {
			return goesWith.With("when, unless, summon", "power")
		}
		if d.Doubles && (e.After != Hit || d.OnBearer) {
			return goesWith.With("doubles", "after: hit, self: false")
		}
		if e.After.OfTest() && d.touchesLife() {
			return afterATest.With()
		}
		if e.After >= Hurt && d.Damage != "" {
			return endless.With()
		}
		if e.After.Alone() && d.Save != nil && d.Save.Against != "" {
			return noOneElse.With()
		}
	}
	return resolveDeeds(e.Does, terms)
}

// Leads reports whether the trigger comes before its attack's damage, which it may double.
func (e *Effect) Leads() bool { return slices.ContainsFunc(e.Does, doubles) }

func doubles(d Deed) bool { return d.Doubles }

func (e *Effect) resolveStrikes(terms *Terms) error {
	if e.Parry == nil && e.Versus == "" && e.Type == "" {
		return nil
	}
	if e.Type != "" && (e.Damage == "" && e.Dice == "" || e.Damage.hasDice() || e.Natural != 0) {
		return typedPart.With()
	}
	if e.Parry != nil {
		if e.Allies {
			return lentParry.With()
		}
		if e.After != 0 {
			return oneOf.With("effects", "parry", "after")
		}
		inDC := func(name string) bool { return name == Total || terms.inRoll(name) }
		if err := cmp.Or(e.Parry.Bonus.Check(terms.inRoll), e.Parry.DC.Check(inDC)); err != nil {
			return err
		}
	}
	return terms.Acts.Strikes(e)
}

// OnlyWears reports whether the effect is a trigger that, whatever the die, does nothing but use states up.
func (e *Effect) OnlyWears() bool {
	doesMore := func(d Deed) bool {
		d.Wears = nil
		return !d.idle() || d.If != "" || d.Only != nil || d.Save != nil
	}
	return e.After != 0 && e.Natural == 0 && e.UpTo == 0 && !slices.ContainsFunc(e.Does, doesMore)
}

// Wears reports whether one of the effect's deeds uses up a state's rank.
func (e *Effect) Wears(state string) bool {
	return slices.ContainsFunc(e.Does, func(d Deed) bool { return slices.Contains(d.Wears, state) })
}
