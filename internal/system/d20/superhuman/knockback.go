package superhuman

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/hazard"
	"alea/internal/system/d20/people"
)

// mostBlow bounds the dice of the distance.
const mostBlow = 1000

var (
	structures = &catalogue.Of[hazard.Structure]{ID: "structures", Names: func(s *hazard.Structure) pack.Name { return s.Name }}

	forMetres   = dice.Purpose{ID: "distance", Name: i18n.Text{EN: "metres thrown", FR: "mètres de projection"}}
	badObstacle = i18n.Text{
		EN: "%q is not an obstacle; write its metres, then its DR or its name, as in 3:5 or 3:mur-de-briques",
		FR: "« %s » n'est pas un obstacle ; écrivez sa distance, puis sa RD ou son nom, comme 3:5 ou 3:mur-de-briques",
	}
	standsFast = i18n.Text{EN: "Not thrown", FR: "Pas de projection"}
	tooLight   = i18n.Text{EN: "%d damage is not above FOR %d", FR: "%d DM ne dépassent pas la FOR %d"}
	thrown     = i18n.Text{EN: "Thrown %d m", FR: "Projeté à %d m"}
	through    = i18n.Text{EN: "goes through the obstacle at %d m (DR %d)", FR: "traverse l'obstacle à %d m (RD %d)"}
	stoppedBy  = i18n.Text{EN: "stops against the obstacle at %d m (DR %d)", FR: "s'arrête contre l'obstacle à %d m (RD %d)"}
)

type obstacle struct{ at, dr int }

type knock struct {
	people.Pair
	blow, strength int
	obstacles      []obstacle
	victim         harm.Victim
	metres         *notation.Expr // nil if the blow is too light
}

// course is how far a victim flies, and the obstacles that it hits and breaks.
type course struct{ metres, hit, broken int }

type flight struct {
	course
	rolled    dice.Sum
	suffering *dice.Later[harm.Suffering]
}

// fly spends metres on each obstacle in turn: more than its DR goes through, and
// loses that many (COC p. 224).
func fly(metres int, obstacles []obstacle) course {
	c := course{metres: metres}
	for _, o := range obstacles {
		if c.metres < o.at {
			break
		}
		c.hit++
		if c.metres-o.at <= o.dr {
			c.metres = o.at
			break
		}
		c.metres, c.broken = c.metres-o.dr, c.broken+1
	}
	return c
}

func (r *Rules) knockBack(in *knock, roll dice.Roller) (out flight) {
	if in.metres != nil {
		out.course, out.rolled = odds.Merge(roll, func(roll dice.Roller) (course, dice.Sum) {
			sum := roll.Total(in.metres, &forMetres)
			return fly(sum.Value, in.obstacles), sum
		})
	}
	hit := out.hit
	out.suffering = dice.Then(roll, func() harm.Suffering {
		var blow harm.Blow
		if hit > 0 {
			blow.Dice = r.harm.Dice(repeated(r.KnockBack.Impact.Expr, hit))
		}
		return r.harm.Hurt(&in.victim, r.harm.Roll(blow, roll), harm.Strike{}, roll)
	})
	return out
}

func (r *Rules) addObstacle(in *knock, text string) error {
	metres, what, _ := strings.Cut(text, ":")
	at, err := args.ParseNumber(metres, 0, args.Largest)
	if err != nil || what == "" {
		return badObstacle.With(text)
	}
	dr, err := args.ParseNumber(what, 0, args.Largest)
	if err != nil {
		structure, err := structures.Find(r.pack, what)
		if err != nil {
			return err
		}
		dr = structure.Value.DR
	}
	in.obstacles = append(in.obstacles, obstacle{at, dr})
	return nil
}

func (r *Rules) knockAction() action.Action {
	sheets := harm.Striking[knock](func(out *flight) *harm.Suffering { return out.suffering.Get() })
	sheets.FromTarget = func(in *knock, a *character.Actor) { in.strength = a.Score(character.FOR) }
	return people.Declare(r.tests.Basics, sheets, &action.Spec[knock, flight]{
		Info: action.Info{
			Name: "knock-back", Aliases: []string{"projection"},
			Examples: []string{"--blow 42 --strength 17 --obstacle 3:5 --obstacle 6:mur-de-briques"},
			Summary: i18n.Text{
				EN: "Throw the victim of a blunt blow, through any walls",
				FR: "Projette la victime d'un coup contondant, à travers les murs",
			},
		},
		Flags: func(in *knock) []args.Flag {
			victim := r.harm.VictimFlags(&in.victim, &in.Target)
			return slices.Concat([]args.Flag{
				args.Between("blow", &in.blow, 1, mostBlow, i18n.Text{
					EN: "the blunt damage already taken",
					FR: "les DM contondants déjà subis",
				}),
				args.Between("strength", &in.strength, 1, args.Largest, i18n.Text{
					EN: "the victim's FOR score",
					FR: "la valeur de FOR de la victime",
				}),
				args.Func("obstacle", "M:DR", i18n.Text{
					EN: "its metres from the start, and its DR or its name in structures; may be repeated",
					FR: "sa distance au départ, et sa RD ou son nom dans structures ; répétable",
				}, func(text string) error { return r.addObstacle(in, text) }).Repeated(),
			}, in.victim.TargetFlags(), victim)
		},
		Prepare: func(in *knock, _ []string) error {
			slices.SortStableFunc(in.obstacles, func(a, b obstacle) int { return a.at - b.at })
			if in.blow > in.strength {
				in.metres = repeated(r.KnockBack.Metres.Expr, 1+(in.blow-in.strength)/r.KnockBack.Every)
			}
			if err := cmp.Or(
				args.If(in.blow == 0, args.Required("--blow")),
				args.If(in.strength == 0, args.Required("--strength")),
			); err != nil {
				return err
			}
			if err := r.harm.Expose(&in.victim, &in.Pair, true); err != nil {
				return err
			}
			return r.harm.OfferLuck(&in.victim, &in.Pair)
		},
		Resolve: r.knockBack,
		Keys: func(in *knock) []report.Key[flight] {
			wounds := r.harm.WoundKeys(&in.victim, harm.Strike{})
			return append([]report.Key[flight]{
				report.IntKey("metres", func(out *flight) int { return out.metres }).InFrench("mètres").AsMain(),
				report.IntKey("impacts", func(out *flight) int { return out.hit }).InFrench("chocs"),
				report.IntKey("broken", func(out *flight) int { return out.broken }).InFrench("obstacles traversés"),
			}, report.Within(func(out *flight) *harm.Suffering { return out.suffering.Get() }, wounds...)...)
		},
		Tell: r.tellFlight,
	}, func(in *knock) *people.Pair { return &in.Pair })
}

func (r *Rules) tellFlight(in *knock, out *flight) []report.Block {
	if in.metres == nil {
		return []report.Block{genre.Headline(standsFast, tooLight.With(in.blow, in.strength))}
	}
	blocks := []report.Block{genre.Headline(thrown.With(out.metres), report.Sum(i18n.Raw(out.rolled.Shown), nil, out.rolled.Value))}
	for i, o := range in.obstacles[:out.hit] {
		what := stoppedBy
		if i < out.broken {
			what = through
		}
		blocks = append(blocks, report.Row(what.With(o.at, o.dr)))
	}
	if out.hit == 0 {
		return blocks
	}
	return append(blocks, r.harm.Tell(out.suffering.Get(), &in.victim)...)
}
