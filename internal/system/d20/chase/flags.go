package chase

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

// input is a chase as it is typed, and what Prepare makes of that.
type input struct {
	*Rules
	bout.Bout

	mode    Mode
	runners [sides]runner

	distance, limit, delay int
	band                   vehicle.Band
	hasDistance, hasBand   bool
	offRoad, slow          bool
	faster, heavier        edge
	narrow                 []narrowFlag // those given that not every mode takes

	start             position
	paces             []int
	paceNames         []dice.Option
	outruns, mayShunt bool
	walked            *race
	phases            []*input // the same chase, in each bout.Phase
}

// runner is one side's figures, and what it chooses when it is not asked.
type runner struct {
	skill, hp       int
	hasCON, bestCON bool
	dice            bout.Dice
	speeds          []string

	ride  vehicle.Ride
	owner *people.Person // of that vehicle, or nil
	shot  int            // the part of damage that the game has recorded

	bonus, damage                        int
	dc                                   *int
	luck                                 checks.Luck
	attacks, busy, rams, weaves, crashes bool

	knack
	dex, hullTimes int
	tester, tired  checks.Side
	watcher        checks.Side // for a test of PER
	figures        *gear.Vehicle
}

// edge names the side that has an advantage, counting from 1; 0 is neither.
type edge int

func (e edge) is(side contest.Side) bool { return e == edge(side)+1 }

var edges = lazy.Value[[]report.Word]{Make: func() []report.Word {
	return []report.Word{{}, vehicle.Sides[pursuer], vehicle.Sides[quarry]}
}}

type narrowFlag struct {
	name  string
	modes []Mode
}

var inModes = i18n.Text{EN: "[%s] %s", FR: "[%s] %s"}

// only marks flags that mean nothing outside some modes.
func (in *input) only(flags []args.Flag, some ...Mode) []args.Flag {
	var names []i18n.Text
	for _, mode := range some {
		names = append(names, modes[mode].Name)
	}
	for i, flag := range flags {
		flags[i].Help = inModes.With(i18n.Join(", ", names...), flag.Help).Text()
		flags[i].Set = func(text string) error {
			in.narrow = append(in.narrow, narrowFlag{flag.Name, some})
			return flag.Set(text)
		}
	}
	return flags
}

// checkModes refuses a flag that means nothing in the chase's mode.
func (in *input) checkModes() error {
	for _, flag := range in.narrow {
		if slices.Contains(flag.modes, in.mode) {
			continue
		}
		var ids []string
		for _, mode := range flag.modes {
			ids = append(ids, modes[mode].ID)
		}
		return args.Needs(flag.name, "--mode "+strings.Join(ids, " / "))
	}
	return nil
}

// each declares flags for both sides.
func (in *input) each(flags func(*runner, *people.Person) []args.Flag) []args.Flag {
	of := func(side contest.Side) []args.Flag {
		return args.ForSide(vehicle.Sides[side], flags(&in.runners[side], in.Side(side))...)
	}
	return args.Paired(of(pursuer), of(quarry))
}

// The flags of a side that a character's figures stand for in a state.
const (
	dexFlag      = ""
	skillFlag    = "skill"
	conFlag      = "con"
	armourFlag   = "armour"
	pillionFlag  = "pillion"
	bestCONField = "con-best"
)

func (r *Rules) flags(in *input) []args.Flag {
	in.Rules, in.Words = r, vehicle.Sides
	in.paces = slices.Sorted(maps.Keys(r.Chase.Simple.Paces))
	for _, dc := range in.paces {
		in.paceNames = append(in.paceNames, dice.Option(strconv.Itoa(dc)))
	}
	flags := in.Flags("chase", r.tests.Pack.Name, slices.Concat(in.sharedFlags(), in.footFlags(), in.vehicleFlags()))
	in.Holds(in.each(func(r *runner, _ *people.Person) []args.Flag {
		return append(slices.Concat(r.dice.Held(), r.held(), r.ride.Hull.Held()), args.Switch(bestCONField, &r.bestCON, i18n.Text{}))
	})...)
	return append(flags, in.choiceFlags()...)
}

func (in *input) sharedFlags() []args.Flag {
	return append([]args.Flag{
		args.WordFlag("mode", "MODE", &in.mode, modes, i18n.Text{EN: "the rules to follow", FR: "les règles à suivre"}),
		args.Count("distance", &in.distance, i18n.Text{
			EN: "the metres at the start",
			FR: "la distance de départ, en mètres",
		}).Noting(&in.hasDistance),
		args.Between("limit", &in.limit, 1, args.Largest, i18n.Text{
			EN: "the metres past which the quarry escapes; in vehicle mode, the greatest --distance that counts as far",
			FR: "la distance au-delà de laquelle le fuyard s'échappe ; " +
				"en mode véhicule, la plus grande --distance qui compte comme éloignée",
		}),
	}, in.each(func(r *runner, who *people.Person) []args.Flag {
		return append([]args.Flag{
			args.Number(dexFlag, &who.Modifiers[character.DEX], i18n.Text{EN: "its DEX modifier", FR: "son Mod. de DEX"}),
			args.Number(skillFlag, &r.skill, i18n.Text{EN: "added to all its tests", FR: "ajouté à tous ses tests"}),
		}, r.dice.Flags(who, i18n.Text{
			EN: "the best of two dice, on DEX",
			FR: "le meilleur de deux dés, en DEX",
		})...)
	})...)
}

func (in *input) footFlags() []args.Flag {
	return in.only(in.each(func(r *runner, who *people.Person) []args.Flag {
		return []args.Flag{
			args.Number(conFlag, &who.Modifiers[character.CON], i18n.Text{
				EN: "its CON modifier, for a long run",
				FR: "son Mod. de CON, pour une longue course",
			}).Noting(&r.hasCON),
			args.Several(func(speed *string) args.Flag {
				return args.OneOf("speed", "HOW", speed, args.Names(in.Chase.Speeds, in.tests.Pack), i18n.Text{
					EN: "what changes its speed (may be repeated)",
					FR: "ce qui joue sur sa vitesse (répétable)",
				})
			}, &r.speeds).Also("vitesse"),
			gear.Armours.Into(in.tests.Pack, armourFlag, &who.Armour, i18n.Text{EN: "its armour", FR: "son armure"}),
		}
	}), Foot)
}

func (in *input) vehicleFlags() []args.Flag {
	return slices.Concat(
		in.only(in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{gear.Vehicles.Into(in.tests.Pack, bout.VehicleFlag, &r.ride.Item, i18n.Text{
				EN: "its vehicle, from the catalogue vehicles", FR: "son véhicule, du catalogue vehicles",
			})}
		}), Simple, Vehicle),
		in.only(args.ForSide(vehicle.Sides[pursuer], args.Number("per", &in.Actor.Modifiers[character.PER], i18n.Text{
			EN: "its PER modifier, against smoke",
			FR: "son Mod. de PER, contre la fumée",
		})), Simple, Vehicle),
		in.only([]args.Flag{
			args.WordFlag("faster", "SIDE", &in.faster, edges.Get(), i18n.Text{
				EN: "whose vehicle is faster",
				FR: "qui a le véhicule le plus rapide",
			}),
			args.WordFlag("heavier", "SIDE", &in.heavier, edges.Get(), i18n.Text{
				EN: "whose vehicle is heavier",
				FR: "qui a le véhicule le plus lourd",
			}),
		}, Simple),
		in.only(append([]args.Flag{
			args.WordFlag("band", "BAND", &in.band, vehicle.Bands, i18n.Text{
				EN: "the gap at the start",
				FR: "l'écart de départ",
			}).Noting(&in.hasBand),
			args.Count("delay", &in.delay, i18n.Text{
				EN: "the rounds by which the pursuer is late",
				FR: "les tours de retard du poursuivant",
			}),
			vehicle.OffRoadFlag(&in.offRoad),
			args.Switch("slow", &in.slow, i18n.Text{
				EN: "at low speed, where crashes do less harm",
				FR: "à vitesse réduite, où les accidents font moins de DM",
			}),
		}, in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{
				args.Between("hp", &r.hp, 1, args.Largest, i18n.Text{EN: "its vehicle's hit points", FR: "les PV de son véhicule"}),
				args.Switch(pillionFlag, &r.ride.Pillion, i18n.Text{EN: "its bike carries a passenger", FR: "sa moto porte un passager"}),
			}
		})...), Vehicle),
	)
}

// choiceFlags are what the sides do in the rounds that this call plays.
func (in *input) choiceFlags() []args.Flag {
	luck := in.each(func(r *runner, _ *people.Person) []args.Flag {
		return []args.Flag{checks.LuckFlag("luck", &r.luck)}
	})
	luck[pursuer].Aliases = append(luck[pursuer].Aliases, "luck", "chance")
	luck[quarry].Aliases = append(luck[quarry].Aliases, "vs-luck", "vs-chance")
	return slices.Concat(
		in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{args.Number("bonus", &r.bonus, i18n.Text{
				EN: "added to its tests, for this call only",
				FR: "ajouté à ses tests, pour cet appel seulement",
			})}
		}),
		luck,
		in.each(func(_ *runner, who *people.Person) []args.Flag { return bout.StateFlags(who) }),
		in.only(in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{
				args.Switch("attacks", &r.attacks, i18n.Text{
					EN: "attacks if it earns an extra action",
					FR: "attaque s'il gagne une action",
				}),
				args.Switch("busy", &r.busy, i18n.Text{
					EN: "spends an action on something else",
					FR: "consacre une action à autre chose",
				}).Also("occupe"),
			}
		}), Foot),
		in.only(in.each(func(r *runner, _ *people.Person) []args.Flag { return []args.Flag{in.paceFlag(r)} }), Simple),
		in.only(in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{args.Switch("rams", &r.rams, i18n.Text{EN: "rams when in contact", FR: "percute dès qu'il est au contact"})}
		}), Simple, Vehicle),
		in.only(in.each(func(r *runner, _ *people.Person) []args.Flag {
			return []args.Flag{
				args.Switch("weaves", &r.weaves, i18n.Text{EN: "weaves, for a higher DEF", FR: "louvoie, pour gagner en DEF"}),
				args.Count("damage", &r.damage, i18n.Text{
					EN: "what its vehicle took since the last round",
					FR: "les DM subis par son véhicule depuis le dernier tour",
				}),
				args.Switch("crashes", &r.crashes, i18n.Text{
					EN: "left the road since the last round",
					FR: "est sorti de la route depuis le dernier tour",
				}),
			}
		}), Vehicle),
	)
}

func (in *input) paceFlag(r *runner) args.Flag {
	choices := make([]args.Choice[*int], len(in.paces))
	for i := range choices {
		choices[i] = args.Choice[*int]{Value: &in.paces[i], Name: report.Literal(string(in.paceNames[i])).Name}
	}
	f := args.OneOf("dc", "N", &r.dc, choices, i18n.Text{EN: "the difficulty that it picks", FR: "la difficulté qu'il choisit"})
	f.Default, f.Numeric = f.Choices[0], true
	return f
}
