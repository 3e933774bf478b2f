package hazard

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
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
func (d *Danger) UnmarshalText(text []byte) error { return action.ParseWord(dangers, string(text), d) }

var (
	forDanger = dice.Purpose{ID: "danger", Name: i18n.Text{EN: "danger", FR: "danger"}}
	forLoss   = dice.Purpose{ID: "loss", Name: i18n.Text{EN: "HP lost", FR: "PV perdus"}}

	dangers = []action.Word{
		Predator: {ID: "predator", Name: i18n.Text{EN: "A predator attacks", FR: "Un prédateur attaque"}, Tone: action.Bad},
		Accident: {ID: "accident", Name: i18n.Text{EN: "Accident", FR: "Accident naturel"}, Tone: action.Bad},
		Obstacle: {ID: "obstacle", Name: i18n.Text{EN: "Impassable: a day lost", FR: "Obstacle : un jour perdu"}, Tone: action.Bad},
		NoDanger: {ID: "safe", Name: i18n.Text{EN: "A safe day", FR: "Journée sans danger"}, Tone: action.Good},
	}
	stamina = []action.Word{
		{ID: "exhausted", Name: i18n.Text{EN: "Exhausted", FR: "Épuisé"}, Tone: action.Bad},
		{ID: "fit", Name: i18n.Text{EN: "Keeps going", FR: "Tient le coup"}, Tone: action.Good},
	}
	meals = []action.Word{
		{ID: "hungry", Name: i18n.Text{EN: "Hungry", FR: "Affamé"}, Tone: action.Bad},
		{ID: "fed", Name: i18n.Text{EN: "Fed", FR: "Nourri"}, Tone: action.Good},
	}

	harshRemark = i18n.Text{EN: "harsh", FR: "milieu extrême"}
	dangerDie   = i18n.Text{EN: "danger die %s", FR: "dé de danger %s"}
	exposure    = i18n.Text{EN: "ill equipped: loses %s = %d HP", FR: "équipement inadapté : perd %s = %d PV"}
	wornOut     = i18n.Text{EN: "loses %d HP, regains none tonight, and goes half as far", FR: "perd %d PV, n'en récupère aucun cette nuit, et va deux fois moins loin"}
	starving    = i18n.Text{EN: "loses %s = %d HP, and regains none until fed", FR: "perd %s = %d PV, et n'en récupère aucun sans manger"}

	terrainList = &action.Catalogue[Terrain]{
		ID:       "terrains",
		Names:    func(t *Terrain) pack.Name { return t.Name },
		Headings: []i18n.Text{{EN: "PER", FR: "PER"}, {EN: "CON", FR: "CON"}},
		Row: func(t *Terrain) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{action.Say(t.PER), action.Say(t.CON)}, i18n.If(t.Harsh, harshRemark)
		},
	}
)

type wilds struct {
	terrain    action.Item[Terrain]
	unequipped bool
	victim     harm.Victim
	accident   *notation.Expr
}

func (r *Rules) terrainFlags(in *wilds, _ *test.Input) []action.Flag {
	help := i18n.Text{EN: "the terrain, from the catalogue terrains", FR: "le milieu, du catalogue terrains"}
	return []action.Flag{terrainList.Into(r.pack, "terrain", &in.terrain, help).Also("milieu")}
}

func (in *wilds) settle(t *test.Input, difficulty func(*Terrain) int) error {
	if in.terrain.Entry == nil {
		return action.Required("--terrain")
	}
	t.Settle(difficulty(in.terrain.Value))
	return nil
}

func toEndure(t *Terrain) int { return t.CON }

type guided struct {
	danger Danger
	face   int
	mishap *dice.Later[mishap]
}

type mishap struct {
	dodge test.Check
	harm.Suffering
}

// guide follows the day's PER test: a failure rolls for a danger.
func (r *Rules) guide(in *wilds, result *test.Result, roll dice.Roller) guided {
	out, s := guided{danger: NoDanger}, &r.Survival
	if !result.Passed() {
		out.face = roll.Die(len(s.Dangers), &forDanger)
		out.danger = s.Dangers[out.face-1]
	}
	danger := out.danger
	out.mishap = dice.Then(roll, func() (m mishap) {
		var damage *notation.Expr
		if danger == Accident {
			if m.dodge = r.tests.Check("", test.DEX, in.victim.Dodging(), s.Dodge, roll); !m.dodge.Passed {
				damage = in.accident
			}
		}
		m.Suffering = r.endure(damage, harm.Strike{}, &in.victim, roll)
		return m
	})
	return out
}

func (r *Rules) guideAction() action.Action {
	return test.Variant[wilds, guided]{
		Info: action.Info{
			Name: "guide", Aliases: []string{"guider"}, Examples: []string{"--terrain jungle --mod 2 --dex-mod 1"},
			Summary: i18n.Text{EN: "The guide's daily PER test in the wilds", FR: "Le test de survie quotidien du guide, en PER"},
		},
		Flags: func(in *wilds, t *test.Input) []action.Flag {
			return slices.Concat(r.terrainFlags(in, t), []action.Flag{harm.DEXFlag(&in.victim)}, r.harm.VictimFlags(&in.victim))
		},
		Prepare: func(in *wilds, t *test.Input) error {
			if err := cmp.Or(in.settle(t, func(t *Terrain) int { return t.PER }), r.harm.PrepareTester(&in.victim, t)); err != nil {
				return err
			}
			if in.accident = r.harm.Dice(r.Survival.Accident.Expr); in.terrain.Value.Harsh {
				in.accident = r.harm.Dice(r.Survival.HarshAccident.Expr)
			}
			return nil
		},
		Resolve: r.guide,
		Keys: func(in *wilds) []action.Key[guided] {
			harms := action.Within(func(g *guided) *harm.Suffering { return &g.mishap.Get().Suffering }, r.harm.WoundKeys(&in.victim, harm.Strike{})...)
			return append([]action.Key[guided]{action.OutcomeKey(dangers, func(g *guided) Danger { return g.danger })}, harms...)
		},
		Tell: func(in *wilds, _ *test.Result, g *guided) (*action.Word, []action.Block) {
			m := g.mishap.Get()
			return &dangers[g.danger], slices.Concat(
				action.NoteIf(g.face > 0, dangerDie.With(dice.Show(len(r.Survival.Dangers), g.face))),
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

func (p *privation) index() int { return action.BoolOf(p.passed).Int }
func (p *privation) lost() int  { return p.fixed + p.rolled.Value }

func privationKeys(words []action.Word) func(*wilds) []action.Key[privation] {
	return func(*wilds) []action.Key[privation] {
		return []action.Key[privation]{action.OutcomeKey(words, (*privation).index), action.IntKey("hp_lost", (*privation).lost).InFrench("PV perdus")}
	}
}

// surviveAction is each traveller's daily CON test. Lacking gear tells only in
// a harsh terrain.
func (r *Rules) surviveAction() action.Action {
	s := &r.Survival
	exposed := func(in *wilds) bool { return in.unequipped && in.terrain.Value.Harsh }
	return test.Variant[wilds, privation]{
		Info: action.Info{
			Name: "survive", Aliases: []string{"survie"}, Examples: []string{"--terrain desert --mod 1 --unequipped"},
			Summary: i18n.Text{EN: "A traveller's daily CON test in the wilds", FR: "Le test de survie quotidien de chacun, en CON"},
		},
		Flags: func(in *wilds, t *test.Input) []action.Flag {
			return append(r.terrainFlags(in, t), action.Switch("unequipped", &in.unequipped, i18n.Text{
				EN: "without warm clothes or water", FR: "sans tenue de grand froid, ou sans eau",
			}))
		},
		Prepare: func(in *wilds, t *test.Input) error {
			err := in.settle(t, toEndure)
			if err == nil && exposed(in) {
				t.Difficulty += s.Unequipped
			}
			return err
		},
		Resolve: func(in *wilds, result *test.Result, roll dice.Roller) privation {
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
		Tell: func(in *wilds, _ *test.Result, p *privation) (*action.Word, []action.Block) {
			return &stamina[p.index()], slices.Concat(
				test.RowIf(!p.passed, wornOut.With(p.fixed)),
				test.RowIf(exposed(in), exposure.With(p.rolled.Shown, p.rolled.Value)),
			)
		},
	}.On(r.tests)
}

// forageAction finds food without a rifle.
func (r *Rules) forageAction() action.Action {
	return test.Variant[wilds, privation]{
		Info: action.Info{
			Name: "forage", Aliases: []string{"se-nourrir"}, Examples: []string{"--terrain foret-temperee --mod 1 --rank 2"},
			Summary: i18n.Text{EN: "Test CON to find food without a rifle", FR: "Test de CON pour se nourrir sans fusil"},
		},
		Flags:   r.terrainFlags,
		Prepare: func(in *wilds, t *test.Input) error { return in.settle(t, toEndure) },
		Resolve: func(_ *wilds, result *test.Result, roll dice.Roller) privation {
			if result.Passed() {
				return privation{passed: true}
			}
			return privation{rolled: roll.Total(r.Survival.Hunger.Expr, &forLoss)}
		},
		Keys: privationKeys(meals),
		Tell: func(_ *wilds, _ *test.Result, p *privation) (*action.Word, []action.Block) {
			return &meals[p.index()], test.RowIf(!p.passed, starving.With(p.rolled.Shown, p.lost()))
		},
	}.On(r.tests)
}
