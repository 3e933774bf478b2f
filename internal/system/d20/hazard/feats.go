package hazard

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

var (
	tooHeavy = i18n.Text{
		EN: "--load %d is more than anyone of --weight %d can lift; give --dc to try all the same",
		FR: "--load %d dépasse ce que peut soulever un personnage de --weight %d ; donnez --dc pour essayer malgré tout",
	}
	fromCarry = i18n.Text{EN: "carried", FR: "porté"}
	fromDrag  = i18n.Text{EN: "dragged", FR: "traîné"}
	fallen    = action.Word{Name: i18n.Text{EN: "Fall", FR: "Chute"}, Tone: action.Bad}
	softened  = action.Word{Name: i18n.Text{EN: "Fall broken", FR: "Chute amortie"}, Tone: action.Good}
	noHarm    = i18n.Text{EN: "no damage", FR: "aucun DM"}

	breathing = []action.Word{
		{ID: "suffocates", Name: i18n.Text{EN: "Suffocates and faints", FR: "Suffoque et s'évanouit"}, Tone: action.Bad},
		{ID: "breathes", Name: i18n.Text{EN: "Still conscious", FR: "Reste conscient"}, Tone: action.Good},
	}
	burning = action.Word{Name: i18n.Text{EN: "Burning", FR: "En feu"}, Tone: action.Bad}
)

// jumpAction is a DEX test that grows with the gap (COC p. 53).
func (r *Rules) jumpAction() action.Action {
	type leap struct {
		metres   int
		standing bool
		jumper   harm.Victim
	}
	return test.Variant[leap, struct{}]{
		Info: action.Info{
			Name: "jump", Aliases: []string{"sauter", "saut"}, Examples: []string{"--mod 2 --distance 4"},
			Summary: i18n.Text{EN: "Test DEX to jump a gap", FR: "Test de DEX pour un saut en longueur"},
		},
		Flags: func(in *leap, _ *test.Input) []action.Flag {
			return []action.Flag{
				action.Between("distance", &in.metres, 1, action.Largest, i18n.Text{EN: "the gap in metres", FR: "la distance, en mètres"}),
				action.Switch("standing", &in.standing, i18n.Text{EN: "with no run-up", FR: "sans élan"}).Also("sans-elan"),
				harm.ArmourList.Into(r.pack, "armour", &in.jumper.Armour, i18n.Text{EN: "the jumper's armour", FR: "l'armure du sauteur"}).Also("armure", "armor"),
			}
		},
		Prepare: func(in *leap, t *test.Input) error {
			t.Terms = append(t.Terms, in.jumper.Encumbrance()...)
			if t.Settle(in.metres * r.Hazards.Jump.Running); in.standing {
				t.Settle(in.metres * r.Hazards.Jump.Standing)
			}
			return action.If(in.metres == 0 && !t.HasDC, action.Required("--distance"))
		},
	}.On(r.tests)
}

// liftAction is a FOR test against a load's share of one's own weight (COC p. 53).
func (r *Rules) liftAction() action.Action {
	type lifting struct {
		load, weight int
		carry, drag  bool
	}
	lift := &r.Hazards.Lift
	return test.Variant[lifting, struct{}]{
		Info: action.Info{
			Name: "lift", Aliases: []string{"soulever"}, Examples: []string{"--mod 2 --load 120 --weight 80 --drag"},
			Summary: i18n.Text{EN: "Test FOR to lift a load", FR: "Test de FOR pour soulever une charge"},
		},
		Flags: func(in *lifting, _ *test.Input) []action.Flag {
			return []action.Flag{
				action.Between("load", &in.load, 1, action.Largest, i18n.Text{EN: "the load's weight", FR: "le poids de la charge"}).Also("charge"),
				action.Between("weight", &in.weight, 1, action.Largest, i18n.Text{EN: "the character's own weight", FR: "le poids du personnage"}).Also("poids"),
				action.Switch("carry", &in.carry, i18n.Text{EN: "only carry it in the arms", FR: "la porte seulement dans ses bras"}).Also("porter"),
				action.Switch("drag", &in.drag, i18n.Text{EN: "only drag it", FR: "la traîne seulement"}).Also("trainer"),
			}
		},
		Prepare: func(in *lifting, t *test.Input) error {
			t.Terms = t.Terms.If(in.carry, lift.Carry, fromCarry).If(in.drag, lift.Drag, fromDrag)
			shares := slices.Sorted(maps.Keys(lift.Difficulties))
			band := slices.IndexFunc(shares, func(percent int) bool { return in.load*100 <= in.weight*percent })
			if band >= 0 {
				t.Settle(lift.Difficulties[shares[band]])
			}
			return cmp.Or(
				action.If(in.carry && in.drag, action.Clash("carry", "drag")),
				action.If(!t.HasDC && in.load == 0, action.Required("--load")),
				action.If(!t.HasDC && in.weight == 0, action.Required("--weight")),
				action.If(!t.HasDC && band < 0, tooHeavy.With(in.load, in.weight)),
			)
		},
	}.On(r.tests)
}

type falling struct {
	metres        int
	untested      bool
	victim        harm.Victim
	full, lighter *notation.Expr
}

// fallDice is a die for each full stretch of the height, up to a limit (COC
// p. 53).
func (r *Rules) fallDice(metres int) *notation.Expr {
	fall := &r.Hazards.Fall
	count, _ := fall.Damage.FirstDice()
	if metres < fall.Every {
		return nil
	}
	return r.harm.Dice(fall.Damage.WithCount(count * min(metres/fall.Every, fall.Most)))
}

func (r *Rules) fallAction() action.Action {
	return test.Variant[falling, harm.Suffering]{
		Info: action.Info{
			Name: "fall", Aliases: []string{"chute"}, Examples: []string{"--height 7 --mod 2 --hp 14 --con-score 12"},
			Summary: i18n.Text{EN: "Fall, with a DEX test to land well", FR: "Chute, avec un test de DEX pour l'amortir"},
		},
		Difficulty: r.Hazards.Fall.Difficulty,
		Flags: func(in *falling, _ *test.Input) []action.Flag {
			return append([]action.Flag{
				action.Between("height", &in.metres, 1, action.Largest, i18n.Text{EN: "the height in metres", FR: "la hauteur, en mètres"}).Also("hauteur"),
				action.Switch("no-test", &in.untested, i18n.Text{EN: "no chance to land well", FR: "sans possibilité d'amortir"}),
			}, r.harm.VictimFlags(&in.victim)...)
		},
		Prepare: func(in *falling, t *test.Input) error {
			t.Waived, t.Given = in.untested, test.Failure
			t.Terms = append(t.Terms, in.victim.Encumbrance()...)
			in.full, in.lighter = r.fallDice(in.metres), r.fallDice(in.metres-r.Hazards.Fall.Spared)
			return cmp.Or(action.If(in.metres == 0, action.Required("--height")), r.harm.PrepareTester(&in.victim, t))
		},
		Resolve: func(in *falling, result *test.Result, roll dice.Roller) harm.Suffering {
			if result.Passed() {
				return r.endure(in.lighter, harm.Strike{}, &in.victim, roll)
			}
			return r.endure(in.full, harm.Strike{}, &in.victim, roll)
		},
		Keys: func(in *falling) []action.Key[harm.Suffering] {
			keys := r.harm.WoundKeys(&in.victim, harm.Strike{})
			keys[0] = keys[0].AsMain()
			return keys
		},
		Tell: func(in *falling, result *test.Result, s *harm.Suffering) (*action.Word, []action.Block) {
			verdict := &fallen
			if result.Passed() {
				verdict = &softened
			}
			return verdict, append(action.NoteIf(s.Steps() == nil, noHarm), r.harm.Tell(s, &in.victim)...)
		},
	}.On(r.tests)
}

type inFlames struct {
	round     int
	smokeless bool
	victim    harm.Victim
}

type burnt struct {
	breathes  bool
	suffering *dice.Later[harm.Suffering]
}

func (b *burnt) index() int { return action.BoolOf(b.breathes).Int }

// fireAction is one round in the flames, with a CON test against the smoke
// that grows each round (COC p. 53).
func (r *Rules) fireAction() action.Action {
	fire := &r.Hazards.Fire
	damage := r.harm.Dice(fire.Damage.Expr)
	return test.Variant[inFlames, burnt]{
		Info: action.Info{
			Name: "fire", Aliases: []string{"feu", "incendie"}, Examples: []string{"--round 3 --hp 14 --con-score 12"},
			Summary: i18n.Text{EN: "A round in a blaze, with a CON test against the smoke", FR: "Un tour dans un incendie, avec un test de CON contre la fumée"},
		},
		Flags: func(in *inFlames, _ *test.Input) []action.Flag {
			in.round = 1
			return append([]action.Flag{
				action.Between("round", &in.round, 1, action.Largest, i18n.Text{EN: "which round in the blaze this is", FR: "le numéro du tour dans l'incendie"}).Also("tour"),
				action.Switch("no-smoke", &in.smokeless, i18n.Text{EN: "on fire in the open: no test", FR: "en feu à l'air libre : pas de test"}),
			}, r.harm.VictimFlags(&in.victim)...)
		},
		Prepare: func(in *inFlames, t *test.Input) error {
			err := r.harm.PrepareTester(&in.victim, t)
			t.Waived, t.Given = in.smokeless || in.victim.NonLiving, test.Success
			t.Settle(fire.Difficulty + fire.PerRound*in.round)
			t.Base(in.victim.CON)
			return err
		},
		Resolve: func(in *inFlames, result *test.Result, roll dice.Roller) burnt {
			return burnt{result.Passed(), dice.Then(roll, func() harm.Suffering { return r.endure(damage, harm.Strike{}, &in.victim, roll) })}
		},
		Keys: func(in *inFlames) []action.Key[burnt] {
			harms := action.Within(func(b *burnt) *harm.Suffering { return b.suffering.Get() }, r.harm.WoundKeys(&in.victim, harm.Strike{})...)
			return append([]action.Key[burnt]{action.OutcomeKey(breathing, (*burnt).index)}, harms...)
		},
		Tell: func(in *inFlames, _ *test.Result, b *burnt) (*action.Word, []action.Block) {
			verdict := &breathing[b.index()]
			if in.smokeless || in.victim.NonLiving {
				verdict = &burning
			}
			return verdict, r.harm.Tell(b.suffering.Get(), &in.victim)
		},
	}.On(r.tests)
}
