package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Implants is what they cost under the advanced rules.
type Implants struct {
	// The ranks of each path, from the first.
	Path    []Allowance `yaml:"path"`
	Chrome  []Allowance `yaml:"chrome"`
	Machine []Allowance `yaml:"machine"`
	Gift    Allowance   `yaml:"gift"` // of any other ability that brings one

	PerCON  int   `yaml:"per_con" min:"1"`           // the value past an allowance that takes a point of CON
	Plain   Rates `yaml:"plain"`                     // the price of ordinary ones
	Alpha   Rates `yaml:"alpha"`                     // and of alpha grade
	Upgrade Rates `yaml:"upgrade"`                   // and of alpha grade in place of an ordinary one
	Divides int   `yaml:"divides" min:"1" max:"100"` // what alpha grade takes off the scores
}

// Allowance is the implants that come with one rank.
type Allowance struct {
	Value  int  `yaml:"value" min:"0"`
	Count  int  `yaml:"count,omitempty" min:"1"` // one, if left out
	Shared bool `yaml:"shared,omitempty"`        // they take one point of a score between them
	Free   bool `yaml:"free,omitempty"`          // they take none
}

// Rates multiply an implant's value into its price.
type Rates struct {
	Within int `yaml:"within" min:"0" max:"100"` // the part that an allowance covers
	Beyond int `yaml:"beyond" min:"0" max:"100"`
}

var (
	nyuans      = i18n.Text{EN: "%d NY", FR: "%d NY"}
	nyuansTitle = i18n.Text{EN: "nyuans", FR: "nyuans"}
	fundsHelp   = i18n.Text{EN: "the nyuans held, to check the price", FR: "les nyuans détenus, pour vérifier le prix"}

	pastAllowance = i18n.Text{
		EN: "for a value of %d, of which the rank covers %d",
		FR: "pour une valeur de %d, dont %d couverts par le rang",
	}
	wildValue  = i18n.Text{EN: "for a value of %d, outside any path", FR: "pour une valeur de %d, hors de toute voie"}
	scoresLost = i18n.Text{
		EN: "counted once it is under the sheet's implants: %s",
		FR: "compté dès qu'il figure sous implants, sur la fiche : %s",
	}
	inPlace   = i18n.Text{EN: "the old implant's losses come back first", FR: "les pertes dues à l'ancien implant sont d'abord rendues"}
	scoreLost = i18n.Text{EN: "%s -%d", FR: "%s -%d"}

	oneSource = i18n.Text{
		EN: "give one of --implants, --chrome, --machine and --wild",
		FR: "donnez une seule option parmi --implants, --chrome, --machine et --wild",
	}
	tooManyHere = i18n.Text{
		EN: "--value is given %d times, and this rank brings %d; buy the rest with --wild",
		FR: "--value est donné %d fois, et ce rang en apporte %d ; achetez le reste avec --wild",
	}
	noPair = i18n.Text{
		EN: "--other needs a rank that brings one more implant than --value gives; remove it",
		FR: "--other demande un rang qui apporte un implant de plus que n'en donne --value ; retirez l'option",
	}
)

// surgery is one purchase, of implants of one technology and one grade.
type surgery struct {
	funds                     genre.Stock
	values                    []int
	implants, chrome, machine int // the rank that brings them
	alphas, other             int
	wild, bio, alpha, upgrade bool
}

// toll is what a surgery takes.
type toll struct{ value, covered, cost, con, score int }

// allowance is empty for wild implants.
func (rules *Implants) allowance(in *surgery) Allowance {
	switch {
	case in.implants > 0:
		return rules.Path[in.implants-1]
	case in.chrome > 0:
		return rules.Chrome[in.chrome-1]
	case in.machine > 0:
		return rules.Machine[in.machine-1]
	}
	return Allowance{}
}

// operate charges money and CON for the value that no rank covers, and a point of
// CHA or INT for each implant. Alpha grade is dearer and halves both losses: CON's
// rounding up, and the other's down (COC pp. 263-266, 269-270, 277).
func (rules *Implants) operate(in *surgery) (out toll) {
	allowed, rates, divides, held := rules.allowance(in), rules.Plain, 1, 0
	if in.alpha || in.upgrade {
		rates, divides, held = rules.Alpha, rules.Divides, in.alphas
	}
	if in.upgrade {
		rates = rules.Upgrade
	}
	for _, value := range in.values {
		out.value += value
	}
	out.covered = min(out.value, max(0, allowed.Value-in.other))
	beyond, points := out.value-out.covered, len(in.values)
	if allowed.Shared {
		points = 1
	}
	if allowed.Free {
		points = 0
	}
	out.cost = out.covered*rates.Within + beyond*rates.Beyond
	out.con = genre.DivideUp(beyond, rules.PerCON*divides)
	out.score = (held+points)/divides - held/divides
	return out
}

func (rules *Implants) flags(in *surgery) []args.Flag {
	return []args.Flag{
		args.Each(func(value *int) args.Flag {
			return args.Between("value", value, 1, args.Largest, i18n.Text{
				EN: "an implant's listed value, in nyuans; once for each implant",
				FR: "la valeur d'un implant, en nyuans ; une fois par implant",
			})
		}, func(value int) { in.values = append(in.values, value) }),
		args.Between("implants", &in.implants, 1, len(rules.Path), i18n.Text{
			EN: "it comes with this rank of the implants path",
			FR: "il vient avec ce rang de la voie des implants",
		}),
		args.Between("chrome", &in.chrome, 1, len(rules.Chrome), i18n.Text{EN: "or of the chrome path", FR: "ou de la voie du chrome"}),
		args.Between("machine", &in.machine, 1, len(rules.Machine), i18n.Text{
			EN: "or of the man-machine path",
			FR: "ou de la voie de l'homme-machine",
		}),
		args.Switch("wild", &in.wild, i18n.Text{EN: "or it is bought outside any path", FR: "ou c'est un implant sauvage"}),
		args.Between("other", &in.other, 1, args.Largest, i18n.Text{
			EN: "the value of this rank's other implant, already priced with another technology or grade",
			FR: "la valeur de l'autre implant de ce rang, déjà payé, d'une autre technologie ou qualité",
		}),
		args.Switch("bio", &in.bio, i18n.Text{
			EN: "biotechnology, which takes INT in place of CHA",
			FR: "biotechnologie, qui coûte de l'INT au lieu du CHA",
		}),
		args.Switch("alpha", &in.alpha, i18n.Text{EN: "of alpha grade", FR: "de qualité alpha"}),
		args.Switch("upgrade", &in.upgrade, i18n.Text{
			EN: "of alpha grade, in place of an ordinary one",
			FR: "de qualité alpha, à la place d'un implant ordinaire",
		}),
		args.Count("alphas", &in.alphas, i18n.Text{
			EN: "the alpha implants of this technology already worn",
			FR: "les implants alpha de cette technologie déjà posés",
		}),
		in.funds.Flag("funds", nyuansTitle, fundsHelp),
	}
}

func (rules *Implants) prepare(in *surgery, _ []string) error {
	sources, most := min(in.implants, 1)+min(in.chrome, 1)+min(in.machine, 1)+report.BoolOf(in.wild).Int, max(rules.allowance(in).Count, 1)
	if err := cmp.Or(
		args.If(len(in.values) == 0, args.Required("--value")),
		args.If(sources != 1, oneSource.With()),
		args.If(!in.wild && len(in.values) > most, tooManyHere.With(len(in.values), most)),
		args.If(in.other > 0 && len(in.values) >= most, noPair.With()),
		args.If(in.alphas > 0 && !in.alpha && !in.upgrade, args.Needs("alphas", "--alpha")),
	); err != nil {
		return err
	}
	return in.funds.Afford(rules.operate(in).cost)
}

func (in *surgery) lost(stat character.Stat, out *toll) int {
	switch {
	case stat == character.CON:
		return out.con
	case stat == character.INT && in.bio, stat == character.CHA && !in.bio:
		return out.score
	}
	return 0
}

func (r *Rules) implantAction() action.Action {
	rules := &r.Implants
	sheets := people.Sheets[surgery, toll]{
		FromActor: func(in *surgery, a *character.Actor) { in.funds.Hold(a.Left(wealth)) },
		Record:    func(_ *surgery, out *toll, after *people.After) { after.Gain(wealth, -out.cost) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[surgery, toll]{
		Info: action.Info{
			Name: "implant-cost", Aliases: []string{"cout-implant"},
			Examples: []string{
				"--value 10000 --implants 1",
				"--value 10000 --wild --alpha",
				"--value 10000 --value 15000 --chrome 4 --bio",
				"--value 10000 --chrome 3 --bio --other 15000",
			},
			Summary: i18n.Text{EN: "Pay for an implant, in nyuans and in scores", FR: "Paye un implant, en nyuans et en caractéristiques"},
		},
		Flags:   rules.flags,
		Prepare: rules.prepare,
		Resolve: func(in *surgery, _ dice.Roller) toll { return rules.operate(in) },
		Keys: func(in *surgery) []report.Key[toll] {
			return []report.Key[toll]{
				report.IntKey("cost", func(out *toll) int { return out.cost }).InFrench("coût").AsMain(),
				report.IntKey("con_lost", func(out *toll) int { return in.lost(character.CON, out) }).InFrench("CON perdue"),
				report.IntKey("int_lost", func(out *toll) int { return in.lost(character.INT, out) }).InFrench("INT perdue"),
				report.IntKey("cha_lost", func(out *toll) int { return in.lost(character.CHA, out) }).InFrench("CHA perdu"),
			}
		},
		Tell: tellSurgery,
	})
}

func tellSurgery(in *surgery, out *toll) []report.Block {
	why := pastAllowance.With(out.value, out.covered)
	if in.wild {
		why = wildValue.With(out.value)
	}
	var losses []i18n.Phrase
	for stat := range character.Stats {
		lost := in.lost(stat, out)
		losses = append(losses, i18n.If(lost > 0, scoreLost.With(stat.String(), lost))...)
	}
	return slices.Concat([]report.Block{genre.Headline(nyuans.With(out.cost), why)},
		report.RowIf(in.upgrade, inPlace), report.RowIf(len(losses) > 0, scoresLost.With(i18n.Join(", ", losses...))))
}
