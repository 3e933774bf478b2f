package hazard

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

// Share is how much of a poison's damage someone who resists it takes.
type Share int

// The shares.
const (
	None Share = iota
	Half
	All
)

var shares = []report.Word{
	None: {ID: "none", Name: i18n.Text{EN: "a pass avoids it", FR: "évité sur une réussite"}},
	Half: {ID: "half", Name: i18n.Text{EN: "a pass halves it", FR: "moitié sur une réussite"}},
	All:  {ID: "all", Name: i18n.Text{EN: "damage even on a pass", FR: "DM même sur une réussite"}},
}

// UnmarshalText reads a share from a pack.
func (s *Share) UnmarshalText(text []byte) error { return report.ParseWord(shares, string(text), s) }

// Poison is an entry of the catalogue (COC p. 53).
type Poison struct {
	Name       pack.Name        `yaml:"name,omitempty"`
	Difficulty int              `yaml:"difficulty"`
	Onset      clock.Duration   `yaml:"onset,omitempty"`
	Daily      bool             `yaml:"daily,omitempty"`
	Damage     notation.Written `yaml:"damage,omitempty"`
	Passed     Share            `yaml:"passed,omitempty"`
	Failed     gear.Fate        `yaml:"failed,omitempty"`
}

var (
	poisonHelp = i18n.Text{EN: "a poison, from the catalogue poisons", FR: "un poison, du catalogue poisons"}
	actsAfter  = i18n.Text{EN: "acts after %s", FR: "agit après %s"}
	everyDay   = i18n.Text{EN: "tested each day", FR: "un test par jour"}
	onFailure  = i18n.Text{EN: "on a failure, %s", FR: "sur un échec, %s"}

	poisonings = []report.Word{
		{ID: "poisoned", Name: i18n.Text{EN: "Poisoned", FR: "Empoisonnement"}, Tone: report.Bad},
		{ID: "resisted", Name: i18n.Text{EN: "Resisted", FR: "Résiste"}, Tone: report.Good},
	}

	poisonList = &gear.Catalogue[Poison]{
		Of: catalogue.Of[Poison]{
			ID:       "poisons",
			Names:    func(p *Poison) pack.Name { return p.Name },
			Headings: []i18n.Text{{EN: "CON", FR: "CON"}, {EN: "damage", FR: "DM"}},
		},
		Row: func(p *Poison, d *gear.Describer) (figures, remarks []i18n.Phrase) {
			fate := d.Fate(p.Failed)
			return []i18n.Phrase{report.Say(p.Difficulty), i18n.Raw(p.Damage.String())}, slices.Concat(
				i18n.If(p.Damage.Expr != nil, shares[p.Passed].Name), i18n.If(len(fate) > 0, onFailure.With(i18n.Join(", ", fate...))),
				i18n.If(p.Onset.Time.Expr != nil, actsAfter.With(p.Onset)), i18n.If(p.Daily, everyDay),
			)
		},
	}
)

// dose is a poison, ready to act.
type dose struct {
	catalogue.Item[Poison]
	damage *notation.Expr
}

func (r *Rules) prepareDose(d *dose) error {
	if d.Entry == nil {
		return args.Required("--poison")
	}
	d.damage = r.harm.Dice(d.Value.Damage.Expr)
	return r.harm.Check(harm.Strike{Fate: d.Value.Failed})
}

type poisoned struct {
	passed    bool
	onset     *dice.Later[clock.Span]
	suffering *dice.Later[harm.Suffering]
}

func (p *poisoned) index() int { return report.BoolOf(p.passed).Int }

// poison follows the CON test against a dose.
func (r *Rules) poison(d *dose, passed bool, v *harm.Victim, roll dice.Roller) poisoned {
	p, damage, strike := d.Value, d.damage, harm.Strike{Fate: d.Value.Failed}
	spared := v.NonLiving() || passed && p.Passed == None
	if passed {
		strike = harm.Halved(p.Passed == Half)
	}
	if spared || strike.Fate.Kills {
		damage = nil
	}
	strike.Inward = true
	out := poisoned{passed: passed}
	if !spared && p.Onset.Time.Expr != nil {
		out.onset = dice.Then(roll, func() clock.Span { return p.Onset.Roll(roll) })
	}
	out.suffering = dice.Then(roll, func() harm.Suffering { return r.harm.Endure(v, damage, strike, roll) })
	return out
}

func (r *Rules) tellPoison(d *dose, p *poisoned, v *harm.Victim) []report.Block {
	return slices.Concat(
		report.NoteIf(p.onset != nil, actsAfter.With(p.onset.Get())),
		report.NoteIf(d.Value.Daily, everyDay),
		r.harm.Tell(p.suffering.Get(), v),
	)
}

func (r *Rules) poisonAction() action.Action {
	type poisoning struct {
		dose   dose
		victim harm.Victim
	}
	return checks.Variant[poisoning, poisoned]{
		Info: action.Info{
			Name: "poison", Examples: []string{"--poison rapide --hp 14 --con-score 12", "--poison violent --dc 15"},
			Summary: i18n.Text{EN: "Test CON against a poison", FR: "Test de CON contre un poison"},
		},
		Skill:  character.CON.Skill(),
		Sheets: harm.Hurting[poisoning](func(p *poisoned) *harm.Suffering { return p.suffering.Get() }),
		Flags: func(in *poisoning, t *checks.Input) []args.Flag {
			return append([]args.Flag{poisonList.Into(r.pack, "poison", &in.dose.Item, poisonHelp)}, r.harm.TesterFlags(&in.victim, t)...)
		},
		Prepare: func(in *poisoning, t *checks.Input) error {
			if err := r.prepareDose(&in.dose); err != nil {
				return err
			}
			if err := r.harm.PrepareTester(&in.victim, t); err != nil {
				return err
			}
			t.Waived, t.Given = in.victim.NonLiving(), checks.Success
			t.Settle(in.dose.Value.Difficulty)

			return nil
		},
		Resolve: func(in *poisoning, result *checks.Result, roll dice.Roller) poisoned {
			return r.poison(&in.dose, result.Passed(), in.victim.After(result), roll)
		},
		Keys: func(in *poisoning) []report.Key[poisoned] {
			harms := r.harm.WoundKeys(&in.victim, harm.Strike{Fate: in.dose.Value.Failed})
			return slices.Concat(
				[]report.Key[poisoned]{report.OutcomeKey(poisonings, (*poisoned).index)},
				report.Within(func(p *poisoned) *clock.Span { return p.onset.Get() }, clock.TimeKeys()...),
				report.Within(func(p *poisoned) *harm.Suffering { return p.suffering.Get() }, harms...),
			)
		},
		Tell: func(in *poisoning, _ *checks.Result, p *poisoned) (*report.Word, []report.Block) {
			return &poisonings[p.index()], r.tellPoison(&in.dose, p, &in.victim)
		},
	}.On(r.tests)
}
