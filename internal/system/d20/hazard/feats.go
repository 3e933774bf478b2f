package hazard

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	tooHeavy = i18n.Text{
		EN: "--load %d is more than anyone of --weight %d can lift; give --dc to try all the same",
		FR: "--load %d dépasse ce que peut soulever un personnage de --weight %d ; donnez --dc pour essayer malgré tout",
	}
	fromCarry = i18n.Text{EN: "carried", FR: "porté"}
	fromDrag  = i18n.Text{EN: "dragged", FR: "traîné"}
)

// jumpAction is a DEX test that grows with the gap (COC p. 53).
func (r *Rules) jumpAction() action.Action {
	type leap struct {
		metres   int
		standing bool
	}
	return checks.Variant[leap, struct{}]{
		Info: action.Info{
			Name: "jump", Aliases: []string{"sauter", "saut"}, Examples: []string{"--mod 2 --distance 4"},
			Summary: i18n.Text{EN: "Test DEX to jump a gap", FR: "Test de DEX pour un saut en longueur"},
		},
		Skill: character.DEX.Skill(), Needs: people.ToMove,
		Flags: func(in *leap, t *checks.Input) []args.Flag {
			return []args.Flag{
				args.Between("distance", &in.metres, 1, args.Largest, i18n.Text{EN: "the gap in metres", FR: "la distance, en mètres"}),
				args.Switch("standing", &in.standing, i18n.Text{EN: "with no run-up", FR: "sans élan"}).Also("sans-elan"),
				gear.Armours.Into(r.pack, "armour", &t.Actor.Armour, i18n.Text{
					EN: "the jumper's armour",
					FR: "l'armure du sauteur",
				}).Also("armure", "armor"),
			}
		},
		Prepare: func(in *leap, t *checks.Input) error {

			t.Settle(in.metres * r.Hazards.Jump.Running)
			if in.standing {
				t.Settle(in.metres * r.Hazards.Jump.Standing)
			}
			return args.If(in.metres == 0 && !t.HasDC, args.Required("--distance"))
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
	return checks.Variant[lifting, struct{}]{
		Info: action.Info{
			Name: "lift", Aliases: []string{"soulever"}, Examples: []string{"--mod 2 --load 120 --weight 80 --drag"},
			Summary: i18n.Text{EN: "Test FOR to lift a load", FR: "Test de FOR pour soulever une charge"},
		},
		Skill: character.FOR.Skill(), Needs: people.ToAct,
		Flags: func(in *lifting, _ *checks.Input) []args.Flag {
			return []args.Flag{
				args.Between("load", &in.load, 1, args.Largest, i18n.Text{
					EN: "the load's weight",
					FR: "le poids de la charge",
				}).Also("charge"),
				args.Between("weight", &in.weight, 1, args.Largest, i18n.Text{
					EN: "the character's own weight",
					FR: "le poids du personnage",
				}).Also("poids"),
				args.Switch("carry", &in.carry, i18n.Text{
					EN: "only carry it in the arms",
					FR: "la porte seulement dans ses bras",
				}).Also("porter"),
				args.Switch("drag", &in.drag, i18n.Text{EN: "only drag it", FR: "la traîne seulement"}).Also("trainer"),
			}
		},
		Prepare: func(in *lifting, t *checks.Input) error {
			t.Terms = t.Terms.If(in.carry, lift.Carry, fromCarry).If(in.drag, lift.Drag, fromDrag)
			shares := slices.Sorted(maps.Keys(lift.Difficulties))
			band := slices.IndexFunc(shares, func(percent int) bool { return in.load*100 <= in.weight*percent })
			if band >= 0 {
				t.Settle(lift.Difficulties[shares[band]])
			}
			return cmp.Or(
				args.If(in.carry && in.drag, args.Clash("carry", "drag")),
				args.If(!t.HasDC && in.load == 0, args.Required("--load")),
				args.If(!t.HasDC && in.weight == 0, args.Required("--weight")),
				args.If(!t.HasDC && band < 0, tooHeavy.With(in.load, in.weight)),
			)
		},
	}.On(r.tests)
}
