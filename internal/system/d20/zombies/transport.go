package zombies

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/test"
	"alea/internal/system/d20/vehicle"
)

// Transport is what its points buy: distance, repairs and firebombs (COC pp. 111, 114).
type Transport struct {
	KM     int            `yaml:"km" min:"1"`
	Least  int            `yaml:"least" min:"1"`           // the points for that distance, if FOR is lower
	Rough  int            `yaml:"rough" min:"1" max:"100"` // divides it
	Place  string         `yaml:"place"`
	Places map[string]int `yaml:"places"` // the difficulty of a repair in each
	Repair struct {
		Cost  int              `yaml:"cost" min:"0"`
		Heals notation.Written `yaml:"heals"`
		Takes test.Duration    `yaml:"takes"`
	} `yaml:"repair"`
	Molotov struct {
		Cost       int `yaml:"cost" min:"0"`
		Difficulty int `yaml:"difficulty"`
		Passed     int `yaml:"passed" min:"0"`
		Failed     int `yaml:"failed" min:"0"`
	} `yaml:"molotov"`
}

var (
	forRepair = dice.Purpose{ID: "repair", Name: i18n.Text{EN: "HP repaired", FR: "PV réparés"}}

	journeys = []action.Word{
		{ID: "stranded", Name: i18n.Text{EN: "Out of fuel", FR: "Panne sèche"}, Tone: action.Bad},
		{ID: "arrived", Name: i18n.Text{EN: "Arrived", FR: "À destination"}, Tone: action.Good},
	}
	driven   = i18n.Text{EN: "%d km of %d", FR: "%d km sur %d"}
	repaired = i18n.Text{EN: "the vehicle regains %s = %d HP", FR: "le véhicule regagne %s = %d PV"}
	bottles  = i18n.Text{EN: "cocktails made: %d", FR: "cocktails fabriqués : %d"}
)

type trip struct {
	stock
	vehicle            action.Item[vehicle.Vehicle]
	km, strength       int
	rough, hasStrength bool
}

type leg struct{ km, spent int }

// drive burns whole points, and goes as far as they last.
func (t *Transport) drive(in *trip) leg {
	thirst := max(in.strength, t.Least)
	if in.rough {
		thirst *= t.Rough
	}
	if cost := genre.DivideUp(in.km*thirst, t.KM); !in.Lacks(cost) {
		return leg{in.km, cost}
	}
	return leg{in.Left * t.KM / thirst, in.Left}
}

func (r *Rules) fuelAction() action.Action {
	end := func(in *trip, out *leg) int { return action.BoolOf(out.km == in.km).Int }
	return &action.Spec[trip, leg]{
		Info: action.Info{
			Name: "fuel", Aliases: []string{"carburant", "rouler"}, Examples: []string{"--vehicle 4x4 --km 100", "--vehicle-for 1 --km 250 --rough --transport 3"},
			Summary: i18n.Text{EN: "Spend transport on a drive", FR: "Dépense des points de transport pour un trajet"},
		},
		Flags: func(in *trip) []action.Flag {
			in.km = r.Transport.KM
			return []action.Flag{
				vehicle.List.Into(r.pack, "vehicle", &in.vehicle, i18n.Text{EN: "a vehicle, from the catalogue vehicles", FR: "un véhicule, du catalogue vehicles"}).Also("vehicule"),
				action.Number("vehicle-for", &in.strength, i18n.Text{EN: "its FOR modifier, in place of --vehicle", FR: "son Mod. de FOR, à la place de --vehicle"}).Noting(&in.hasStrength),
				action.Between("km", &in.km, 1, action.Largest, i18n.Text{EN: "the distance", FR: "la distance"}),
				action.Switch("rough", &in.rough, i18n.Text{EN: "on a bad track, or in mountains", FR: "sur une mauvaise piste, ou en montagne"}).Also("piste"),
				in.flag(transport),
			}
		},
		Prepare: func(in *trip, _ []string) error {
			named := in.vehicle.Entry != nil
			if named {
				in.strength = in.vehicle.Value.Strength
			}
			return cmp.Or(action.If(named && in.hasStrength, action.Clash("vehicle", "vehicle-for")), action.If(!named && !in.hasStrength, action.Required("--vehicle / --vehicle-for")))
		},
		Resolve: func(in *trip, _ dice.Roller) leg { return r.Transport.drive(in) },
		Keys: func(in *trip) []action.Key[leg] {
			return []action.Key[leg]{
				action.OutcomeKey(journeys, func(out *leg) int { return end(in, out) }),
				action.IntKey("km", func(out *leg) int { return out.km }), genre.SpentKey(func(out *leg) int { return out.spent }),
			}
		},
		Tell: func(in *trip, out *leg) []action.Block {
			return []action.Block{action.Verdict(journeys[end(in, out)], driven.With(out.km, in.km)), action.Note(paid.With(resources[transport].Name, out.spent))}
		},
	}
}

// mendAction repairs a vehicle. Only a success uses the point.
func (r *Rules) mendAction() action.Action {
	type job struct {
		stock
		place string
	}
	type work struct {
		dice.Sum
		spent int
	}
	t := &r.Transport
	return test.Variant[job, work]{
		Info: action.Info{
			Name: "mend", Aliases: []string{"rafistoler"}, Examples: []string{"--mod 2 --place workshop"},
			Summary: i18n.Text{EN: "Test INT to repair a vehicle with transport", FR: "Test d'INT pour réparer un véhicule, contre du transport"},
		},
		Flags: func(in *job, _ *test.Input) []action.Flag {
			in.place = t.Place
			return []action.Flag{
				action.OneOf("place", "PLACE", &in.place, action.Names(t.Places, r.pack), i18n.Text{EN: "where the work is done", FR: "le lieu de la réparation"}).Also("lieu"),
				in.flag(transport),
			}
		},
		Prepare: func(in *job, test *test.Input) error {
			test.Settle(t.Places[in.place])
			return in.Afford(t.Repair.Cost)
		},
		Resolve: func(_ *job, result *test.Result, roll dice.Roller) work {
			if !result.Passed() {
				return work{}
			}
			return work{roll.Total(t.Repair.Heals.Expr, &forRepair), t.Repair.Cost}
		},
		Keys: func(*job) []action.Key[work] {
			return []action.Key[work]{
				action.IntKey("repaired", func(out *work) int { return out.Value }).InFrench("PV réparés"), genre.SpentKey(func(out *work) int { return out.spent }),
			}
		},
		Tell: func(_ *job, result *test.Result, out *work) (*action.Word, []action.Block) {
			return nil, slices.Concat(
				[]action.Block{action.Note(test.Takes.With(t.Repair.Takes)), action.Note(paid.With(resources[transport].Name, out.spent))},
				test.RowIf(result.Passed(), repaired.With(out.Shown, out.Value)))
		},
	}.On(r.tests)
}

func (r *Rules) molotovAction() action.Action {
	m := &r.Transport.Molotov
	return test.Variant[stock, int]{
		Info: action.Info{
			Name: "molotov", Aliases: []string{"cocktails"}, Examples: []string{"--mod 1 --transport 2"},
			Summary: i18n.Text{EN: "Test INT to turn transport into Molotov cocktails", FR: "Test d'INT pour faire des cocktails Molotov avec du transport"},
		},
		Difficulty: m.Difficulty,
		Flags:      func(in *stock, _ *test.Input) []action.Flag { return []action.Flag{in.flag(transport)} },
		Prepare:    func(in *stock, _ *test.Input) error { return in.Afford(m.Cost) },
		Resolve: func(_ *stock, result *test.Result, _ dice.Roller) int {
			if result.Passed() {
				return m.Passed
			}
			return m.Failed
		},
		Keys: func(*stock) []action.Key[int] {
			return []action.Key[int]{action.IntKey("cocktails", func(n *int) int { return *n }), genre.CostKey[int](m.Cost)}
		},
		Tell: func(_ *stock, _ *test.Result, n *int) (*action.Word, []action.Block) {
			return nil, []action.Block{action.Note(bottles.With(*n)), action.Note(paid.With(resources[transport].Name, m.Cost))}
		},
	}.On(r.tests)
}
