package ability

import (
	"cmp"
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Power is an ability's active part.
type Power struct {
	Aims  Aim           `yaml:"aims,omitempty"`
	Most  Amount        `yaml:"most,omitempty"` // targets
	Roll  *Attempt      `yaml:"roll,omitempty"`
	Spell bool          `yaml:"spell,omitempty"` // its dice do not explode
	Does  []Deed        `yaml:"does,omitempty"`
	Fails []Deed        `yaml:"fails,omitempty"` // what a failed roll does
	Says  *pack.Wording `yaml:"says,omitempty"`
}

// Attempt is the roll that a power needs: against a figure, the target's DEF, or its own roll.
type Attempt struct {
	With    string        `yaml:"with"`
	Is      yamldoc.Words `yaml:"is,omitempty"` // the situations that it is, as --use would name them
	DC      Amount        `yaml:"dc,omitempty"`
	Against string        `yaml:"against,omitempty"`
	Bonus   Amount        `yaml:"bonus,omitempty"`
	Weakens Amount        `yaml:"weakens,omitempty"` // true, or a formula
}

// Aim is whom a power may be used on.
type Aim int

// The aims. An ally is the bearer too, and is so by default.
const (
	AtFoe Aim = iota
	AtFoes
	AtArea
	AtSelf
	AtAlly
	AtAllies
)

var aims = []report.Word{
	AtFoe:    {ID: "foe"},
	AtFoes:   {ID: "foes"},
	AtArea:   {ID: "area"},
	AtSelf:   {ID: "self"},
	AtAlly:   {ID: "ally"},
	AtAllies: {ID: "allies"},
}

// Several reports whether the power takes more than one target.
func (a Aim) Several() bool { return a == AtFoes || a == AtArea || a == AtAllies }

// Hostile reports whether it needs a target other than its bearer.
func (a Aim) Hostile() bool { return a < AtSelf }

// UnmarshalText reads an aim from a pack.
func (a *Aim) UnmarshalText(text []byte) error { return report.ParseWord(aims, string(text), a) }

var (
	idlePower = i18n.Text{
		EN: "a power does nothing; give it a roll, does or says",
		FR: "un pouvoir ne fait rien ; donnez-lui roll, does ou says",
	}
)

func (p *Power) resolve(terms *Terms) error {
	switch {
	case terms.Acts == nil:
		return noMeaning.With("power")
	case p.Roll == nil && p.Does == nil && p.Says == nil:
		return idlePower.With()
	case p.Roll == nil && p.Fails != nil:
		return goesWith.With("fails", "roll")
	case p.Most != "" && !p.Aims.Several():
		return goesWith.With("most", "aims: foes, area, allies")
	}
	if r := p.Roll; r != nil {
		err := cmp.Or(
			r.Weakens.Check(terms.ofEither),
			args.If((r.DC == "") == (r.Against == ""), oneOf.With("roll", "dc", "against")),
			r.DC.Check(terms.ofEither),
			r.Bonus.Check(terms.ofEither),
			args.If(r.Against != "" && p.Aims >= AtSelf, goesWith.With("against", "aims: foe")),
			terms.Acts.Attempt(r, p.Aims),
		)
		if err != nil {
			return err
		}
	}
	if err := p.Most.checkVars(terms.inRoll); err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(p.Does, p.Fails), doubles) {
		return goesWith.With("doubles", "after: hit")
	}
	if err := resolveDeeds(p.Does, terms); err != nil {
		return err
	}
	return resolveDeeds(p.Fails, terms)
}

// Options returns the words that --use takes to choose among the power's deeds.
func (p *Power) Options() (words []string) {
	for _, d := range slices.Concat(p.Does, p.Fails) {
		words = slices.Concat(words, d.When, d.Unless)
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// Chosen returns the power with only the deeds that go with some options.
func (p *Power) Chosen(options Wishes) *Power {
	passedOver := func(d Deed) bool { return d.When != nil && !options.Any(d.When) || options.Any(d.Unless) }
	chosen := *p
	chosen.Does, chosen.Fails = slices.DeleteFunc(slices.Clone(p.Does), passedOver), slices.DeleteFunc(slices.Clone(p.Fails), passedOver)
	return &chosen
}
