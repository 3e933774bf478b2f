package hazard

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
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
