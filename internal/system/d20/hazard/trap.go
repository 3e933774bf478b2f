package hazard

import (
	"cmp"
	"slices"

	"alea/internal/ability"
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
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

// Trap is an entry of the catalogue (COC pp. 54-55).
type Trap struct {
	Name   pack.Name `yaml:"name,omitempty"`
	Detect int       `yaml:"detect"`
	Hidden int       `yaml:"hidden,omitempty"` // to detect it camouflaged
	// Notice is the difficulty of feeling it underfoot, before it goes off.
	Notice   int              `yaml:"notice,omitempty"`
	Disarm   int              `yaml:"disarm"`
	Stepped  int              `yaml:"stepped,omitempty"` // to disarm it underfoot
	Damage   notation.Written `yaml:"damage,omitempty"`
	Effect   gear.Effect      `yaml:"effect,omitempty"`
	Poisoned bool             `yaml:"poisoned,omitempty"`
	Escape   struct {
		Stat       character.Stat `yaml:"stat"`
		Difficulty int            `yaml:"difficulty" min:"1"`
	} `yaml:"escape,omitempty"`
}

// Snare is how meeting a trap ends, from worst to best.
type Snare int

// The ends of meeting a trap.
const (
	Sprung Snare = iota
	Underfoot
	Detected
	Disarmed
)

var (
	snares = []report.Word{
		Sprung:    {ID: "sprung", Name: i18n.Text{EN: "Sprung", FR: "Piège déclenché"}, Tone: report.Bad},
		Underfoot: {ID: "underfoot", Name: i18n.Text{EN: "Felt underfoot", FR: "Senti sous le pied"}},
		Detected:  {ID: "detected", Name: i18n.Text{EN: "Detected", FR: "Piège détecté"}, Tone: report.Good},
		Disarmed:  {ID: "disarmed", Name: i18n.Text{EN: "Disarmed", FR: "Piège désamorcé"}, Tone: report.Good},
	}

	hiddenRemark  = i18n.Text{EN: "PER %d if camouflaged", FR: "PER %d si camouflé"}
	noticeRemark  = i18n.Text{EN: "PER %d to feel it underfoot, then INT %d", FR: "PER %d pour le sentir sous le pied, puis INT %d"}
	poisonRemark  = i18n.Text{EN: "as its poison", FR: "selon le poison"}
	escapeRemark  = i18n.Text{EN: "%s %d to get free", FR: "%s %d pour se libérer"}
	unpoisonedFor = i18n.Text{
		EN: "--poison: %s carries no poison; remove the flag",
		FR: "--poison : %s ne porte aucun poison ; retirez l'option",
	}

	trapList = &gear.Catalogue[Trap]{
		Of: catalogue.Of[Trap]{
			ID:       "traps",
			Names:    func(t *Trap) pack.Name { return t.Name },
			Headings: []i18n.Text{{EN: "PER", FR: "PER"}, {EN: "INT", FR: "INT"}, {EN: "damage", FR: "DM"}},
		},
		Row: func(t *Trap, d *gear.Describer) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{report.Say(t.Detect), report.Say(t.Disarm), i18n.Raw(t.Damage.String())}, slices.Concat(
				i18n.If(t.Hidden > 0, hiddenRemark.With(t.Hidden)), i18n.If(t.Notice > 0, noticeRemark.With(t.Notice, t.Stepped)),
				d.Effect(t.Effect), i18n.If(t.Poisoned, poisonRemark), t.escape(),
			)
		},
	}
)

func (t *Trap) harms() []ability.Tag {
	if t.Poisoned {
		return []ability.Tag{character.Poison}
	}
	return nil
}

func (t *Trap) escape() []i18n.Phrase {
	return i18n.If(t.Escape.Difficulty > 0, escapeRemark.With(t.Escape.Stat, t.Escape.Difficulty))
}

type trapping struct {
	trap                                       catalogue.Item[Trap]
	searching, hidden, disarm, stepped, sprung bool
	dose                                       dose
	victim                                     harm.Victim

	side   checks.Side
	damage *notation.Expr
	strike harm.Strike
}

type trapped struct {
	snare  Snare
	notice checks.Check
	caught *dice.Later[caught]
}

type caught struct {
	resist checks.Check // against a poison
	poisoned
}

// meet follows the test to detect or disarm a trap: a failure sets it off.
func (r *Rules) meet(in *trapping, result *checks.Result, roll dice.Roller) trapped {
	var out trapped
	victim := in.victim.After(result)
	switch trap := in.trap.Value; {
	case result.Passed() && in.disarm:
		out.snare = Disarmed
	case result.Passed():
		out.snare = Detected
	case trap.Notice > 0 && !in.disarm && !in.sprung:
		out.notice = r.tests.Try(victim.Tester, character.PER, checks.Test{Side: in.side, Difficulty: trap.Notice}, roll)
		if out.notice.Passed {
			out.snare = Underfoot
		}
	}
	sprung := out.snare == Sprung
	out.caught = dice.Then(roll, func() caught { return r.spring(in, victim, sprung, roll) })
	return out
}

func (r *Rules) spring(in *trapping, v *harm.Victim, sprung bool, roll dice.Roller) (c caught) {
	damage, strike := in.damage, in.strike
	switch {
	case !sprung:
		damage, strike = nil, harm.Strike{}
	case in.trap.Value.Poisoned:
		if !v.NonLiving() {
			save := checks.Test{Side: v.Save(character.CON, character.Poison), Difficulty: in.dose.Value.Difficulty}
			c.resist = r.tests.Try(v.Tester, character.CON, save, roll)
		}
		c.poisoned = r.poison(&in.dose, c.resist.Passed || v.NonLiving(), v, roll)
		return c
	}
	c.suffering = dice.Then(roll, func() harm.Suffering { return r.harm.Endure(v, damage, strike, roll) })
	return c
}

func (r *Rules) trapFlags(in *trapping, t *checks.Input) []args.Flag {
	return append([]args.Flag{
		trapList.Into(r.pack, "trap", &in.trap, i18n.Text{
			EN: "a trap, from the catalogue traps",
			FR: "un piège, du catalogue traps",
		}).Also("piege"),
		args.Switch("searching", &in.searching, i18n.Text{EN: "looking for traps, with INT", FR: "cherche les pièges, avec l'INT"}),
		args.Switch("hidden", &in.hidden, i18n.Text{EN: "it is camouflaged", FR: "il est camouflé"}).Also("camoufle"),
		args.Switch("disarm", &in.disarm, i18n.Text{
			EN: "disarm it, instead of detecting it",
			FR: "le désamorce, au lieu de le détecter",
		}).Also("desamorcer"),
		args.Switch("stepped", &in.stepped, i18n.Text{
			EN: "with --disarm: someone stands on it",
			FR: "avec --disarm : quelqu'un a le pied dessus",
		}),
		args.Switch("sprung", &in.sprung, i18n.Text{EN: "it goes off, with no test", FR: "il se déclenche, sans test"}),
		poisonList.Into(r.pack, "poison", &in.dose.Item, poisonHelp),
		harm.DEXFlag(&t.Actor),
	}, r.harm.TesterFlags(&in.victim, t)...)
}

func (r *Rules) prepareTrap(in *trapping, t *checks.Input) error {
	if in.trap.Entry == nil {
		return args.Required("--trap")
	}
	trap := in.trap.Value
	t.Settle(trap.Detect)
	switch {
	case in.disarm && in.stepped:
		t.Settle(cmp.Or(trap.Stepped, trap.Disarm))
	case in.disarm:
		t.Settle(trap.Disarm)
	case in.hidden:
		t.Settle(cmp.Or(trap.Hidden, trap.Detect))
	}
	if in.searching {
		t.Settle(t.Difficulty + r.Hazards.Searching)
	}
	t.Waived, t.Given = in.sprung, checks.Failure
	if in.searching || in.disarm {
		t.Query.Skill = character.INT.Skill()
	}
	if !in.disarm && !in.sprung {
		t.Query.Tags = []ability.Tag{character.Detecting}
	}
	in.damage, in.strike = r.harm.Dice(trap.Damage.Expr), harm.Strike{Effect: trap.Effect}
	err := cmp.Or(
		args.If(in.stepped && !in.disarm, args.Needs("stepped", "--disarm")),
		args.If(in.disarm && in.searching, args.Clash("disarm", "searching")),
		args.If(in.disarm && in.sprung, args.Clash("disarm", "sprung")),
		args.If(!trap.Poisoned && in.dose.Entry != nil, unpoisonedFor.With(in.trap.ID)),
		r.harm.PrepareTester(&in.victim, t, trap.harms()...), r.harm.Check(in.strike),
	)
	if err != nil || !trap.Poisoned {
		return err
	}
	if err = r.prepareDose(&in.dose); err == nil {
		in.strike.Fate = in.dose.Value.Failed
	}
	return err
}

// brace readies the tests that follow. Someone with a sheet who searched with INT
// feels the trap with PER.
func (in *trapping) brace(t *checks.Input) error {
	in.side = t.Again(t.Terms)
	if t.Actor.Sheet && in.searching {
		in.side = in.victim.Side(character.PER, character.Query{Tags: t.Tags(character.Detecting)})
	}
	in.victim.SaveTags = []ability.Tag{character.Sprung}
	in.victim.BraceFor(&t.Pair, &in.strike.Effect)
	if in.trap.Value.Poisoned {
		in.victim.Brace(&t.Pair, character.CON, character.Poison)
	}
	return nil
}

func (r *Rules) trapAction() action.Action {
	return checks.Variant[trapping, trapped]{
		Info: action.Info{
			Name: "trap", Aliases: []string{"piege"},
			Examples: []string{"--trap fosse-a-pieu --mod 1 --dex-mod 2", "--trap mine-antipersonnelle --disarm -m 3"},
			Summary:  i18n.Text{EN: "Detect or disarm a trap, or set it off", FR: "Détecte ou désamorce un piège, ou le déclenche"},
		},
		Skill:   character.PER.Skill(),
		Sheets:  harm.Hurting[trapping](func(t *trapped) *harm.Suffering { return t.caught.Get().suffering.Get() }),
		Flags:   r.trapFlags,
		Prepare: r.prepareTrap,
		Finish:  (*trapping).brace,
		Resolve: r.meet,
		Keys: func(in *trapping) []report.Key[trapped] {
			harms := report.Within(
				func(t *trapped) *harm.Suffering { return t.caught.Get().suffering.Get() },
				r.harm.WoundKeys(&in.victim, in.strike)...)
			return append([]report.Key[trapped]{report.OutcomeKey(snares, func(t *trapped) Snare { return t.snare })}, harms...)
		},
		Tell: func(in *trapping, _ *checks.Result, out *trapped) (*report.Word, []report.Block) {
			notes, c := out.notice.Tell(), out.caught.Get()
			switch trap := in.trap.Value; {
			case out.snare != Sprung:
			case trap.Poisoned:
				notes = slices.Concat(notes, c.resist.Tell(), r.tellPoison(&in.dose, &c.poisoned, &in.victim))
			default:
				notes = slices.Concat(
					notes,
					r.harm.Tell(c.suffering.Get(), &in.victim),
					report.NoteIf(trap.escape() != nil, report.Semicolons(trap.escape())),
				)
			}
			return &snares[out.snare], notes
		},
	}.On(r.tests)
}
