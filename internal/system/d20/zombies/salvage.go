package zombies

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

// Price is what a piece of gear costs.
type Price struct {
	Kind   Resource `yaml:"kind"`
	Points int      `yaml:"points" min:"0"`
}

var (
	forMissing = dice.Purpose{ID: "missing", Name: i18n.Text{EN: "HP missing", FR: "PV manquants"}}

	unpriced = i18n.Text{
		EN: "--weapon: %s is no firearm, and has no price under scavenging.gear.prices; add one, or name another",
		FR: "--weapon : %s n'est pas une arme à feu, et n'a pas de prix sous scavenging.gear.prices ; " +
			"ajoutez-en un, ou nommez-en une autre",
	}
	battered = i18n.Text{EN: "%d HP of %d: %s = %d%% are missing", FR: "%d PV sur %d : il en manque %s = %d %%"}
)

type purchase struct {
	Price
	stocks  stocks
	vehicle catalogue.Item[gear.Vehicle]
	weapon  catalogue.Item[gear.Weapon]
	name    i18n.Text
}

// hp is what the vehicle has left, with the loss rounded down.
func (in *purchase) hp(missing *dice.Sum) int {
	full := in.vehicle.Value.HP
	return max(0, full-full*missing.Value/100)
}

// topFaces rolls every die at its highest.
type topFaces struct{ dice.Seeded }

func (*topFaces) Die(sides int, _ *dice.Purpose) int { return sides }

func mostOf(e *notation.Expr) int { return e.Roll(new(topFaces), new(dice.Purpose), false).Value }

func (r *Rules) price(in *purchase, _ []string) error {
	switch v, w := in.vehicle, in.weapon; {
	case v.Entry != nil && w.Entry != nil:
		return args.Clash("vehicle", "weapon")
	case v.Entry != nil:
		in.name, in.Price = v.Name, Price{transport, v.Value.HP}
	case w.Entry == nil:
		return args.Required("--vehicle / --weapon")
	default:
		in.name, in.Price = w.Name, r.Scavenging.Gear.Prices[w.ID]
		if in.Kind == nothing && w.Value.Kind == gear.Firearm && w.Value.Damage.Expr != nil {
			in.Price = Price{ammunition, mostOf(w.Value.Damage.Expr)}
		}
	}
	if in.Kind == nothing {
		return unpriced.With(in.name)
	}
	return in.stocks[in.Kind].Afford(in.Points)
}

// salvageAction pays resources for gear, in place of a search's find (COC pp. 112-113).
func (r *Rules) salvageAction() action.Action {
	sheets := people.Sheets[purchase, dice.Sum]{
		Needs:     people.ToAct,
		FromActor: func(in *purchase, a *character.Actor) { in.stocks.read(a) },
		Record:    func(in *purchase, _ *dice.Sum, after *people.After) { after.Gain(in.Kind.reserve(), -in.Points) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[purchase, dice.Sum]{
		Info: action.Info{
			Name: "salvage", Aliases: []string{"materiel"}, Examples: []string{"--vehicle 4x4", "--weapon pistolet-moyen --ammunition 9"},
			Summary: i18n.Text{
				EN: "Spend resources on gear, in place of a find",
				FR: "Dépense des ressources en matériel, au lieu d'une trouvaille",
			},
		},
		Flags: func(in *purchase) []args.Flag {
			return []args.Flag{
				gear.Vehicles.Into(r.pack, "vehicle", &in.vehicle, i18n.Text{EN: "the vehicle wanted", FR: "le véhicule voulu"}),
				gear.Weapons.Into(r.pack, "weapon", &in.weapon, i18n.Text{EN: "the weapon wanted", FR: "l'arme voulue"}).Short('w'),
				in.stocks[provisions].flag(provisions), in.stocks[ammunition].flag(ammunition), in.stocks[transport].flag(transport),
			}
		},
		Prepare: r.price,
		Resolve: func(in *purchase, roll dice.Roller) dice.Sum {
			if in.vehicle.Entry == nil {
				return dice.Sum{}
			}
			return roll.Total(r.Scavenging.Gear.Missing.Expr, &forMissing)
		},
		Keys: func(in *purchase) []report.Key[dice.Sum] {
			cost := report.IntKey(resources[in.Kind].ID, func(*dice.Sum) int { return in.Points }).InFrench(resources[in.Kind].Name.FR)
			if in.vehicle.Entry == nil {
				return []report.Key[dice.Sum]{cost.AsMain()}
			}
			return []report.Key[dice.Sum]{cost, report.IntKey("vehicle_hp", in.hp).InFrench("PV du véhicule").AsMain()}
		},
		Tell: func(in *purchase, out *dice.Sum) []report.Block {
			blocks := []report.Block{report.Verdict(report.Word{Name: in.name}, paid.With(resources[in.Kind].Name, in.Points))}
			if in.vehicle.Entry == nil {
				return blocks
			}
			return append(blocks, report.Row(battered.With(in.hp(out), in.vehicle.Value.HP, out.Shown, out.Value)))
		},
	})
}
