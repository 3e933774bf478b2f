package character

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/risk"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Section is the part of a pack's rules without which it has no characters.
const Section = "sequence"

// Sequence holds the pack's numbers for turns (LSS, "Définir la séquence").
type Sequence struct {
	Cost          int    `yaml:"cost" min:"0"`    // in PO, to intervene or to react
	Penalty       int    `yaml:"penalty" min:"0"` // for each PO so spent
	Interventions int    `yaml:"interventions" min:"0"`
	TieDie        int    `yaml:"tie_die" min:"2"`
	Unarmed       string `yaml:"unarmed"`
}

// Rules are the pack's numbers that a character is derived from.
type Rules struct {
	Sequence Sequence    `yaml:"sequence"`
	Size     trait.Sizes `yaml:"size"`

	Ranges    map[string]int `yaml:"ranges,omitempty"`
	Areas     map[string]int `yaml:"areas,omitempty"`
	Durations map[string]int `yaml:"durations,omitempty"`

	dice     *risk.Rules
	gauges   *gauge.Rules
	pack     *pack.Pack
	profiles sheet.Memo[*Profile]
}

// Complete loads the figures of dice and gauges.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.pack = p
	if r.dice, err = action.Load[risk.Rules](p); err != nil {
		return err
	}
	r.gauges, err = action.Load[gauge.Rules](p)
	return err
}

// Read returns a character as the game has it, or the fault in its sheet. Each sheet
// is derived once in a command.
func Read(p *pack.Pack, c *sheet.Character) (Actor, error) {
	r, err := action.Load[Rules](p)
	if err != nil {
		return Actor{}, err
	}
	profile, err := r.profiles.Of(c, func() (*Profile, bool, error) {
		made, err := sheet.Thoroughly(c, r.derive)
		return made, true, err
	})
	if err != nil {
		return Actor{}, err
	}
	return Actor{ID: c.ID, Name: c.Name, Profile: profile, Body: profile.body(c.Record), party: c.Party}, nil
}

var (
	tooLarge = i18n.Text{EN: "write a size from 1 to %d", FR: "écrivez une taille de 1 à %d"}
	twoWays  = i18n.Text{
		EN: "a difficulty stands for every attribute and aptitude; write one or the others",
		FR: "une difficulté tient lieu d'attributs et d'aptitudes ; écrivez l'une ou les autres",
	}
)

// reading is a profile in the making, and the faults found in its sheet.
type reading struct {
	*Profile
	of     *sheet.Character
	faults []error
}

// fault places an error, if there is one, at a key of the sheet.
func (r *reading) fault(key string, err error) {
	if err != nil {
		r.faults = append(r.faults, sheet.Fault[Sheet](r.of.Doc, key, err))
	}
}

func (r *reading) faultIn(key, name string, err error) {
	if err != nil {
		r.faults = append(r.faults, sheet.FaultIn[Sheet](r.of.Doc, key, name, err))
	}
}

func (r *Rules) derive(c *sheet.Character) (*Profile, error) {
	written, err := sheet.Decode[Sheet](c.Doc)
	if err != nil {
		return nil, err
	}
	read := reading{of: c, Profile: &Profile{Sheet: written, Gauges: r.gauges, rules: r}}
	read.scores()
	read.weigh()
	read.lookUp()
	if err := errors.Join(append(read.faults, written.Check())...); err != nil {
		return nil, err
	}
	read.gather()
	read.build()
	if read.faults != nil {
		return nil, errors.Join(read.faults...)
	}
	return read.Profile, nil
}

func (r *reading) scores() {
	for attribute, score := range r.Sheet.Attributes {
		r.Attributes[attribute] = score
	}
	for aptitude, score := range r.Sheet.Aptitudes {
		r.Aptitudes[aptitude] = score
	}
	for path, rank := range r.Sheet.Paths {
		r.Paths[path] = rank
	}
	r.Enchantment = r.Sheet.Enchantment
}

// weigh settles whether the character is an NPC, and what kind of foe it is.
func (r *reading) weigh() {
	s := r.Sheet
	r.Simple = s.Difficulty != ""
	r.NPC = r.Simple || s.Kind != nil || r.of.Added
	if s.NPC != nil && !r.of.Added {
		r.NPC = *s.NPC
	}
	r.Foe = Hero
	if r.NPC {
		r.Foe = *cmp.Or(s.Kind, new(Ordinary))
	}
}

// lookUp reads what the sheet names, as the flags of the same names would.
func (r *reading) lookUp() {
	s, p, dice := r.Sheet, r.rules.pack, r.rules.dice
	read := func(key, text string, set func(string) error) {
		if text != "" {
			r.fault(key, set(text))
		}
	}
	read("race", s.Race, trait.Races.Into(p, "", &r.Race, i18n.Text{}).Set)
	read("armour", s.Armour, gear.ArmourFlag(p, &r.Armour).Set)
	read("shield", s.Shield, gear.ShieldFlag(p, &r.Shield).Set)
	read("difficulty", s.Difficulty, dice.DCFlag(&r.Difficulty).Set)
	read("dice", s.Dice, func(text string) (err error) {
		r.Dice, err = dice.DieRange(text)
		return err
	})
	for _, arm := range s.Weapons.all() {
		weapon, err := arm.item(p)
		if err == nil {
			r.Weapons = append(r.Weapons, weapon)
		}
		r.faultIn("weapons", arm.Like, err)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Talents)) {
		held, err := talent.Learn(p, r.Talents, name, s.Talents[name])
		r.Talents = held
		r.faultIn("talents", name, err)
	}
	for _, name := range s.TechniqueIDs() {
		if err := s.Techniques[name].resolve(r.Profile); err != nil {
			r.faultIn("techniques", name, report.Owned.With(name, err))
		}
	}
	r.fault("difficulty", args.If(r.Simple && (s.Attributes != nil || s.Aptitudes != nil), twoWays.With()))
	r.fault("size", args.If(s.Size > r.rules.Size.Largest, tooLarge.With(r.rules.Size.Largest)))
}

// build works out the size, and each gauge that is not given outright (LSS, "Jauges").
func (r *reading) build() {
	r.Size = r.rules.Size.Default
	if r.Race.Entry != nil {
		r.Size = r.Race.Value.Size
	}
	r.Size = cmp.Or(r.Sheet.Size, r.Size)
	for kind := range gauge.KindCount {
		r.Rows[kind] = r.Sheet.rows(kind)
		if r.Rows[kind] == nil {
			base, _ := r.base(kind)
			scores := []int{r.Attributes[trait.Active(kind)], r.Attributes[trait.Resistant(kind)], r.Ranks[talent.Boxes(kind)]}
			r.Rows[kind] = r.Gauges.Build(base, r.Paths[kind], scores)
		}
		r.fault(gauge.Kinds[kind].ID, r.Gauges.CheckRows(r.Rows[kind]))
	}
}

// base returns a gauge's first rows, and whose they are.
func (p *Profile) base(kind gauge.Kind) (gauge.Rows, i18n.Phrase) {
	if p.Race.Entry != nil {
		return p.Race.Value.Rows(kind), p.Race.Name
	}
	return p.Gauges.Gauges.Base, i18n.Raw("base")
}
