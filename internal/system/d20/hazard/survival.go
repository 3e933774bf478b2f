package hazard

import (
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
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Survival is the pack's numbers for a day in the wilds (COC pp. 51-53).
type Survival struct {
	Dangers        []Danger         `yaml:"dangers"` // by face
	Dodge          int              `yaml:"dodge"`
	Accident       notation.Written `yaml:"accident"`
	HarshAccident  notation.Written `yaml:"harsh_accident"`
	Exhaustion     int              `yaml:"exhaustion" min:"0"`
	Unequipped     int              `yaml:"unequipped"`
	UnequippedLoss notation.Written `yaml:"unequipped_loss"`
	Hunger         notation.Written `yaml:"hunger"`
}

// Terrain is an entry of the catalogue.
type Terrain struct {
	Name  pack.Name `yaml:"name,omitempty"`
	PER   int       `yaml:"per"`
	CON   int       `yaml:"con"`
	Harsh bool      `yaml:"harsh,omitempty"`
}

// Danger is what a lost guide runs into, from worst to none.
type Danger int

// The dangers.
const (
	Predator Danger = iota
	Accident
	Obstacle
	NoDanger
)

// UnmarshalText reads a danger from a pack.
func (d *Danger) UnmarshalText(text []byte) error { return report.ParseWord(dangers, string(text), d) }

var (
	forDanger = dice.Purpose{ID: "danger", Name: i18n.Text{EN: "danger", FR: "danger"}}
	forLoss   = dice.Purpose{ID: "loss", Name: i18n.Text{EN: "HP lost", FR: "PV perdus"}}

	dangers = []report.Word{
		Predator: {ID: "predator", Name: i18n.Text{EN: "A predator attacks", FR: "Un prédateur attaque"}, Tone: report.Bad},
		Accident: {ID: "accident", Name: i18n.Text{EN: "Accident", FR: "Accident naturel"}, Tone: report.Bad},
		Obstacle: {ID: "obstacle", Name: i18n.Text{EN: "Impassable: a day lost", FR: "Obstacle : un jour perdu"}, Tone: report.Bad},
		NoDanger: {ID: "safe", Name: i18n.Text{EN: "A safe day", FR: "Journée sans danger"}, Tone: report.Good},
	}
	stamina = []report.Word{
		{ID: "exhausted", Name: i18n.Text{EN: "Exhausted", FR: "Épuisement"}, Tone: report.Bad},
		{ID: "fit", Name: i18n.Text{EN: "Keeps going", FR: "Tient le coup"}, Tone: report.Good},
	}
	meals = []report.Word{
		{ID: "hungry", Name: i18n.Text{EN: "Hungry", FR: "Ventre vide"}, Tone: report.Bad},
		{ID: "fed", Name: i18n.Text{EN: "Fed", FR: "Repas assuré"}, Tone: report.Good},
	}

	harshRemark = i18n.Text{EN: "harsh", FR: "milieu extrême"}
	dangerDie   = i18n.Text{EN: "danger die %s", FR: "dé de danger %s"}
	exposure    = i18n.Text{EN: "ill equipped: loses %s = %d HP", FR: "équipement inadapté : perd %s = %d PV"}
	wornOut     = i18n.Text{
		EN: "loses %d HP, regains none tonight, and goes half as far",
		FR: "perd %d PV, n'en récupère aucun cette nuit, et va deux fois moins loin",
	}
	starving = i18n.Text{EN: "loses %s = %d HP, and regains none until fed", FR: "perd %s = %d PV, et n'en récupère aucun sans manger"}

	terrainList = &catalogue.Of[Terrain]{
		ID:       "terrains",
		Names:    func(t *Terrain) pack.Name { return t.Name },
		Headings: []i18n.Text{{EN: "PER", FR: "PER"}, {EN: "CON", FR: "CON"}},
		Row: func(t *Terrain) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{report.Say(t.PER), report.Say(t.CON)}, i18n.If(t.Harsh, harshRemark)
		},
	}
)

type wilds struct {
	terrain    catalogue.Item[Terrain]
	unequipped bool
	victim     harm.Victim
	accident   *notation.Expr
}

func (r *Rules) terrainFlags(in *wilds, _ *checks.Input) []args.Flag {
	help := i18n.Text{EN: "the terrain, from the catalogue terrains", FR: "le milieu, du catalogue terrains"}
	return []args.Flag{terrainList.Into(r.pack, "terrain", &in.terrain, help).Also("milieu")}
}

func (in *wilds) settle(t *checks.Input, difficulty func(*Terrain) int) error {
	if in.terrain.Entry == nil {
		return args.Required("--terrain")
	}
	t.Settle(difficulty(in.terrain.Value))
	t.Query.Tags = in.tags()
	return nil
}

// tags adds to those of a test what the terrain is.
func (in *wilds) tags(own ...ability.Tag) []ability.Tag {
	if in.terrain.Value.Harsh {
		return append(own, character.Harsh)
	}
	return own
}

func toEndure(t *Terrain) int { return t.CON }

type guided struct {
	danger Danger
	face   int
	mishap *dice.Later[mishap]
}

type mishap struct {
	dodge checks.Check
	harm.Suffering
}

// guide follows the day's PER test: a failure rolls for a danger.
func (r *Rules) guide(in *wilds, result *checks.Result, roll dice.Roller) guided {
	out, s := guided{danger: NoDanger}, &r.Survival
	if !result.Passed() {
		out.face = roll.Die(len(s.Dangers), &forDanger)
		out.danger = s.Dangers[out.face-1]
	}
	danger, victim := out.danger, in.victim.After(result)
	out.mishap = dice.Then(roll, func() (m mishap) {
		var damage *notation.Expr
		if danger == Accident {
			dodge := checks.Test{Side: victim.Save(character.DEX, in.tags(character.Dodge)...), Difficulty: s.Dodge}
			if m.dodge = r.tests.Try(victim.Tester, character.DEX, dodge, roll); !m.dodge.Passed {
				damage = in.accident
			}
		}
		m.Suffering = r.harm.Endure(victim, damage, harm.Strike{}, roll)
		return m
	})
	return out
}

func (r *Rules) guideAction() action.Action {
	return checks.Variant[wilds, guided]{
		Info: action.Info{
			Name: "guide", Aliases: []string{"guider"}, Examples: []string{"--terrain jungle --mod 2 --dex-mod 1"},
			Summary: i18n.Text{EN: "The guide's daily PER test in the wilds", FR: "Le test de survie quotidien du guide, en PER"},
		},
		Skill:  character.PER.Skill(),
		Sheets: harm.Hurting[wilds](func(g *guided) *harm.Suffering { return &g.mishap.Get().Suffering }),
		Flags: func(in *wilds, t *checks.Input) []args.Flag {
			return slices.Concat(r.terrainFlags(in, t), []args.Flag{harm.DEXFlag(&t.Actor)}, r.harm.TesterFlags(&in.victim, t))
		},
		Prepare: func(in *wilds, t *checks.Input) error {
			if err := in.settle(t, func(t *Terrain) int { return t.PER }); err != nil {
				return err
			}
			if err := r.harm.PrepareTester(&in.victim, t); err != nil {
				return err
			}
			in.accident = r.harm.Dice(r.Survival.Accident.Expr)
			if in.terrain.Value.Harsh {
				in.accident = r.harm.Dice(r.Survival.HarshAccident.Expr)
			}
			return nil
		},
		Finish: func(in *wilds, t *checks.Input) error {
			in.victim.Brace(&t.Pair, character.DEX, in.tags(character.Dodge)...)
			return nil
		},
		Resolve: r.guide,
		Keys: func(in *wilds) []report.Key[guided] {
			harms := report.Within(
				func(g *guided) *harm.Suffering { return &g.mishap.Get().Suffering },
				r.harm.WoundKeys(&in.victim, harm.Strike{})...)
			return append([]report.Key[guided]{report.OutcomeKey(dangers, func(g *guided) Danger { return g.danger })}, harms...)
		},
		Tell: func(in *wilds, _ *checks.Result, g *guided) (*report.Word, []report.Block) {
			m := g.mishap.Get()
			return &dangers[g.danger], slices.Concat(
				report.NoteIf(g.face > 0, dangerDie.With(dice.Show(len(r.Survival.Dangers), g.face))),
				m.dodge.Tell(),
				r.harm.Tell(&m.Suffering, &in.victim),
			)
		},
	}.On(r.tests)
}

// privation is a CON test, and the hit points that the day costs.
type privation struct {
	passed bool
	fixed  int
	rolled dice.Sum
}

func (p *privation) index() int { return report.BoolOf(p.passed).Int }
func (p *privation) lost() int  { return p.fixed + p.rolled.Value }

func privationKeys(words []report.Word) func(*wilds) []report.Key[privation] {
	return func(*wilds) []report.Key[privation] {
		return []report.Key[privation]{
			report.OutcomeKey(words, (*privation).index),
			report.IntKey("hp_lost", (*privation).lost).InFrench("PV perdus"),
		}
	}
}

// surviveAction is each traveller's daily CON test. Lacking gear tells only in
// a harsh terrain.
func (r *Rules) surviveAction() action.Action {
	s := &r.Survival
	exposed := func(in *wilds) bool { return in.unequipped && in.terrain.Value.Harsh }
	return checks.Variant[wilds, privation]{
		Info: action.Info{
			Name: "survive", Aliases: []string{"survie"}, Examples: []string{"--terrain desert --mod 1 --unequipped"},
			Summary: i18n.Text{EN: "A traveller's daily CON test in the wilds", FR: "Le test de survie quotidien de chacun, en CON"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[wilds, privation]{Record: func(_ *wilds, p *privation, after *people.After) {
			after.Actor.Lose(p.lost())
			after.Actor.Exhausted = !p.passed
		}},
		Flags: func(in *wilds, t *checks.Input) []args.Flag {
			return append(r.terrainFlags(in, t), args.Switch("unequipped", &in.unequipped, i18n.Text{
				EN: "without warm clothes or water", FR: "sans tenue de grand froid, ou sans eau",
			}))
		},
		Prepare: func(in *wilds, t *checks.Input) error {
			err := in.settle(t, toEndure)
			if err == nil && exposed(in) {
				t.Difficulty += s.Unequipped
			}
			return err
		},
		Resolve: func(in *wilds, result *checks.Result, roll dice.Roller) privation {
			out := privation{passed: result.Passed()}
			if !out.passed {
				out.fixed = s.Exhaustion
			}
			if exposed(in) {
				out.rolled = roll.Total(s.UnequippedLoss.Expr, &forLoss)
			}
			return out
		},
		Keys: privationKeys(stamina),
		Tell: func(in *wilds, _ *checks.Result, p *privation) (*report.Word, []report.Block) {
			return &stamina[p.index()], slices.Concat(
				report.RowIf(!p.passed, wornOut.With(p.fixed)),
				report.RowIf(exposed(in), exposure.With(p.rolled.Shown, p.rolled.Value)),
			)
		},
	}.On(r.tests)
}

// forageAction finds food without a rifle.
func (r *Rules) forageAction() action.Action {
	return checks.Variant[wilds, privation]{
		Info: action.Info{
			Name: "forage", Aliases: []string{"se-nourrir"}, Examples: []string{"--terrain foret-temperee --mod 1 --rank 2"},
			Summary: i18n.Text{EN: "Test CON to find food without a rifle", FR: "Test de CON pour se nourrir sans fusil"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[wilds, privation]{Record: func(_ *wilds, p *privation, after *people.After) {
			after.Actor.Lose(p.lost())
			after.Actor.Hungry = !p.passed
		}},
		Flags:   r.terrainFlags,
		Prepare: func(in *wilds, t *checks.Input) error { return in.settle(t, toEndure) },
		Resolve: func(_ *wilds, result *checks.Result, roll dice.Roller) privation {
			if result.Passed() {
				return privation{passed: true}
			}
			return privation{rolled: roll.Total(r.Survival.Hunger.Expr, &forLoss)}
		},
		Keys: privationKeys(meals),
		Tell: func(_ *wilds, _ *checks.Result, p *privation) (*report.Word, []report.Block) {
			return &meals[p.index()], report.RowIf(!p.passed, starving.With(p.rolled.Shown, p.lost()))
		},
	}.On(r.tests)
}
