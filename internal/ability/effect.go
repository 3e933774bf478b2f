package ability

import (
	"reflect"
	"slices"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// Effect is what an ability does, and when.
type Effect struct {
	// On lists the rolls that it covers, each as tags such as attack+firearm+not-far.
	On yamldoc.Words `yaml:"on,omitempty"`
	// When names the situations that only --use can state.
	When yamldoc.Words `yaml:"when,omitempty"`
	// Seen lists, as On does, the rolls in which the game itself shows that situation.
	Seen    yamldoc.Words `yaml:"seen,omitempty"`
	Stack   string        `yaml:"stack,omitempty"`           // of the effects that share it, only the best figure counts
	Allies  bool          `yaml:"allies,omitempty"`          // it serves those whom the bearer leads, and not the bearer
	Natural int           `yaml:"natural,omitempty" min:"1"` // the least face for its dice, or for its trigger
	UpTo    int           `yaml:"up_to,omitempty" min:"1"`   // the highest face for its trigger, or that it replaces
	Against bool          `yaml:"against,omitempty"`         // it covers rolls made against the bearer
	From    int           `yaml:"from,omitempty" min:"1"`

	Bonus   Amount        `yaml:"bonus,omitempty"`
	Best    bool          `yaml:"best,omitempty"`
	Worst   bool          `yaml:"worst,omitempty"`
	Weakens bool          `yaml:"weakens,omitempty"`
	Die     int           `yaml:"die,omitempty" min:"2" max:"100"` // the sides of one die, in place of the test's
	Ignores yamldoc.Words `yaml:"ignores,omitempty"`               // hindrances, by their cause
	Risk    Amount        `yaml:"risk,omitempty"`
	Immune  yamldoc.Words `yaml:"immune,omitempty"` // to these states
	Rerolls bool          `yaml:"rerolls,omitempty"`
	Becomes Amount        `yaml:"becomes,omitempty"` // the face that replaces the one rolled
	Rescues bool          `yaml:"rescues,omitempty"` // a failed test ends one step better

	Crit        Amount `yaml:"crit,omitempty"`
	Damage      Amount `yaml:"damage,omitempty"` // a critical doubles a number, and spares dice
	Dice        Amount `yaml:"dice,omitempty"`   // a critical doubles these
	Type        string `yaml:"type,omitempty"`   // of what damage and dice add, where the rest of the blow has none
	CritDice    Amount `yaml:"crit_dice,omitempty"`
	Deals       Amount `yaml:"deals,omitempty"` // in place of the weapon's dice
	Penetration Amount `yaml:"penetration,omitempty"`
	Twice       bool   `yaml:"twice,omitempty"`  // the damage is rolled twice, and the better kept
	Extra       Amount `yaml:"extra,omitempty"`  // more attacks
	Versus      string `yaml:"versus,omitempty"` // the target's score that stands for its DEF

	// Parry is a test against an attack that has hit, which alone earns the rest of the effect.
	Parry   *Parry `yaml:"parry,omitempty"`
	Absorbs bool   `yaml:"absorbs,omitempty"` // a state takes damage off its own rank
	Halves  bool   `yaml:"halves,omitempty"`
	Negates bool   `yaml:"negates,omitempty"`
	Softens bool   `yaml:"softens,omitempty"` // halves what damage reduction leaves
	Shrugs  Amount `yaml:"shrugs,omitempty"`  // a blow of no more than this does nothing
	Cap     Amount `yaml:"cap,omitempty"`
	Defers  bool   `yaml:"defers,omitempty"` // the damage comes at the scene's end
	Spares  bool   `yaml:"spares,omitempty"` // a blow that would leave no hit point does nothing

	// Chance is rolled once an attack has hit the bearer: any result but 0 makes it a miss.
	Chance Amount `yaml:"evades,omitempty"`
	Spell  bool   `yaml:"spell,omitempty"` // its dice do not explode

	// After makes the effect a trigger.
	After Event         `yaml:"after,omitempty"`
	Does  []Deed        `yaml:"does,omitempty"`
	Says  *pack.Wording `yaml:"says,omitempty"`

	DEF  Amount            `yaml:"def,omitempty"`
	DR   Amount            `yaml:"dr,omitempty"`
	Init Amount            `yaml:"init,omitempty"`
	HP   Amount            `yaml:"hp,omitempty"`
	Luck Amount            `yaml:"luck,omitempty"`
	Adds map[string]Amount `yaml:"adds,omitempty"` // to any other figure of the sheet

	// Is and Sets use words that the system or one of its genres declares.
	Is   yamldoc.Words     `yaml:"is,omitempty"`
	Sets map[string]Amount `yaml:"sets,omitempty"`
	// Flags are options of the action. Resolve turns those that it can into the keys above.
	Flags map[string]string `yaml:"flags,omitempty"`

	covers, seen [][]clause
	needs        []Tag    // one of these, if there are any
	passing      bool     // it is a state's, and so never on the sheet
	when         []string // folded
	figures      map[string]Amount
	presets      []preset
}

// LargestDie bounds an effect's die, as its tag does.
const LargestDie = 100

// Parry is the test by which someone meets an attack's total.
type Parry struct {
	With    string `yaml:"with"`
	DC      Amount `yaml:"dc,omitempty"` // in place of that total
	Bonus   Amount `yaml:"bonus,omitempty"`
	Weakens bool   `yaml:"weakens,omitempty"`
}

type (
	// Tag says what kind of roll something is.
	Tag string
	// Mark is something that a character is, such as non-living.
	Mark string
	// Setting is a number that one rule reads, such as a gun's misfire range.
	Setting string
	// Cause is why a roll is hindered.
	Cause string
)

// Part is a set of the things that effects give, and that rolls read.
type Part uint16

// The parts.
const (
	TheDie     Part = 1 << iota // bonus, best, worst, weakens, die, ignores
	TheRisk                     // risk
	TheCrit                     // crit
	Dealt                       // damage, dice, crit_dice, penetration
	TheDEF                      // def
	Taken                       // dr, halves, negates
	Declared                    // is, sets
	Options                     // flags
	Immunity                    // immune
	Redo                        // rerolls, becomes, rescues
	OwnTrigger                  // after an event of the bearer's own making
	Reaction                    // after an event that befalls the bearer
	Strikes                     // extra, versus
	Said                        // says, which any roll reads
)

// guards are the parts that only ever act on rolls against the bearer.
const guards = TheDEF | Taken | Reaction

// Parts returns what the effect gives to a roll.
func (e *Effect) Parts() (parts Part) {
	give := func(part Part, so bool) {
		if so {
			parts |= part
		}
	}
	give(TheDie, e.Bonus != "" || e.Best || e.Worst || e.Weakens || e.Die != 0 || e.Ignores != nil)
	give(TheRisk, e.Risk != "")
	give(TheCrit, e.Crit != "")
	give(Dealt, e.Damage != "" || e.Dice != "" || e.CritDice != "" || e.Deals != "" || e.Penetration != "" || e.Twice)
	give(TheDEF, e.DEF != "" && !e.Standing())
	give(
		Taken,
		e.DR != "" && !e.Standing() || e.Halves || e.Negates || e.Softens || e.Shrugs != "" || e.Cap != "" || e.Defers || e.Spares ||
			e.Absorbs,
	)
	give(Declared, e.Is != nil || e.Sets != nil)
	give(Options, len(e.Flags) > 0)
	give(Immunity, e.Immune != nil)
	give(Redo, e.Rerolls || e.Becomes != "" || e.Rescues)
	give(OwnTrigger, e.After != 0 && e.After < Struck)
	give(Reaction, e.After >= Struck || e.Parries())
	give(Strikes, e.Extra != "" && e.After == 0 || e.Versus != "")
	give(Said, e.Says != nil)
	return parts
}

// Standing reports whether the effect waits for no roll and no situation.
func (e *Effect) Standing() bool {
	return e.On == nil && e.When == nil && !e.Against && !e.passing && !e.Allies && !e.Parries() && e.needs == nil
}

// onSheet reports whether one of the effect's figures is added once and for all. A state that its
// ability needs bears only on those that a roll reads.
func (e *Effect) onSheet(figure string) bool {
	plain := *e
	if figure != "def" && figure != "dr" {
		plain.needs = nil
	}
	return plain.Standing()
}

// Unasked reports whether the effect can count without --use.
func (e *Effect) Unasked() bool { return (e.When == nil || e.Seen != nil) && !e.Allies }

// Parries reports whether the effect may turn a hit on its bearer into a miss.
func (e *Effect) Parries() bool { return e.Parry != nil || e.Chance != "" }

// selfPaid reports whether the effect takes its price as it fires.
func (e *Effect) selfPaid() bool { return e.When == nil && (e.After != 0 || e.Spares || e.Parries()) }

// Chosen reports whether only the ability's own name calls on the effect.
func (e *Effect) Chosen() bool { return len(e.when) == 1 && e.when[0] == byName }

// byName is the situation of an ability that is simply used.
const byName = "used"

// Figures returns what the effect adds to a sheet, by the figure's name.
func (e *Effect) Figures() map[string]Amount { return e.figures }

func (e *Effect) listFigures() map[string]Amount {
	var all map[string]Amount
	add := func(name string, amount Amount) {
		if amount != "" && all == nil {
			all = map[string]Amount{}
		}
		if amount != "" {
			all[name] = amount
		}
	}
	add("def", e.DEF)
	add("dr", e.DR)
	add("init", e.Init)
	add("hp", e.HP)
	add("luck", e.Luck)
	for name, amount := range e.Adds {
		add(i18n.Fold(name), amount)
	}
	return all
}

// written reports whether the pack gives the effect one of its keys.
func (e *Effect) written(key string) bool {
	fields := yamldoc.Fields(reflect.TypeFor[Effect]())
	at := slices.IndexFunc(fields, func(f yamldoc.Field) bool { return f.Key == key })
	return !reflect.ValueOf(e).Elem().FieldByIndex(fields[at].Index).IsZero()
}
