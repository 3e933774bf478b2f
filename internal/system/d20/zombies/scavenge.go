package zombies

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

// Scavenging is the search for resources (COC pp. 111-113).
type Scavenging struct {
	Age         string              `yaml:"age"`
	Ages        map[string]Age      `yaml:"ages"`
	PerSearcher int                 `yaml:"per_searcher"`
	PerRetry    int                 `yaml:"per_retry"`
	Takes       clock.Duration      `yaml:"takes"`
	Die         int                 `yaml:"die" min:"1" max:"1000"` // for the kind found, and for an encounter
	Europe      bool                `yaml:"europe"`
	EuropeCuts  int                 `yaml:"europe_divides" min:"1" max:"1000"` // ammunition
	Buildings   map[string]Building `yaml:"buildings"`
	Stealth     struct {
		Beyond int `yaml:"beyond" min:"0"`
		Leave  int `yaml:"leave"`
		Stay   int `yaml:"stay"`
	} `yaml:"stealth"`
	Wilds struct {
		Moving    int `yaml:"moving"`
		Staying   int `yaml:"staying"`
		Step      int `yaml:"step" min:"1"`
		Encounter int `yaml:"encounter"` // the highest total that meets one
	} `yaml:"wilds"` // read by rolls.yaml
	Gear struct {
		Missing notation.Written `yaml:"missing"` // percent of a vehicle's HP
		Prices  map[string]Price `yaml:"prices"`  // of weapons other than guns
	} `yaml:"gear"`
}

// Age is how picked over the world is.
type Age struct {
	Difficulty int `yaml:"difficulty"`
	Divides    int `yaml:"divides,omitempty" min:"1" max:"1000"`
}

// Building is what a kind of place holds.
type Building struct {
	Finds     []Find           `yaml:"finds"`
	Encounter int              `yaml:"encounter" min:"0"` // the highest face that meets zombies
	Zombies   notation.Written `yaml:"zombies"`
	Medical   bool             `yaml:"medical,omitempty"` // a researcher knows the place
}

// Find is a row of a building's table.
type Find struct {
	UpTo int      `yaml:"up_to" min:"1"`
	Kind Resource `yaml:"kind"`
	Die  int      `yaml:"die" min:"1" max:"1000"`
}

var (
	forKind      = dice.Purpose{ID: "kind", Name: i18n.Text{EN: "kind of resource", FR: "type de ressource"}}
	forAmount    = dice.Purpose{ID: "amount", Name: i18n.Text{EN: "points found", FR: "points trouvés"}}
	forEncounter = dice.Purpose{ID: "encounter", Name: i18n.Text{EN: "encounter", FR: "rencontre"}}
	forZombies   = dice.Purpose{ID: "zombies", Name: i18n.Text{EN: "zombies", FR: "zombies"}}

	badFinds = i18n.Text{
		EN: "up_to must rise from row to row, and end at %d",
		FR: "up_to doit croître d'une ligne à l'autre, et finir à %d",
	}
	notHere = i18n.Text{
		EN: "--pick: this building holds no %s; pick another kind",
		FR: "--pick : ce bâtiment ne contient pas de %s ; choisissez un autre type",
	}
	fromGroup = i18n.Text{EN: "group", FR: "groupe"}
	kindDie   = i18n.Text{EN: "kind %s", FR: "type %s"}
	amountDie = i18n.Text{EN: "amount %s", FR: "quantité %s"}
	bestOf    = i18n.Text{EN: "or %s", FR: "ou %s"}
	dividedBy = i18n.Text{EN: "divided by %d", FR: "divisée par %d"}
	quiet     = i18n.Text{EN: "no encounter: %s", FR: "pas de rencontre : %s"}
	met       = i18n.Text{EN: "encounter: %s; zombies: %s = %d", FR: "rencontre : %s ; zombies : %s = %d"}
	slipAway  = i18n.Text{
		EN: "a PER test gives the metres; beyond %d, stealth %d to leave, or %d to go on searching",
		FR: "un test de PER donne la distance en mètres ; au-delà de %d, discrétion %d pour partir, ou %d pour fouiller encore",
	}
)

func (r *Rules) checkBuildings() error {
	s := &r.Scavenging
	for _, id := range slices.Sorted(maps.Keys(s.Buildings)) {
		last, rising := 0, true
		for _, find := range s.Buildings[id].Finds {
			last, rising = find.UpTo, rising && find.UpTo > last
		}
		if !rising || last != s.Die {
			return r.pack.Fault("scavenging.buildings."+id+".finds", badFinds.With(s.Die))
		}
	}
	return nil
}

type search struct {
	building, age       string
	searchers, searched int
	pick                Resource
	europe, lion, wary  bool
	hasLion             bool
}

type haul struct {
	Find
	face, points, divisor int
	amounts               []int
}

type encounter struct {
	faces   []int
	zombies dice.Sum
}

type searched struct {
	haul      *dice.Later[haul]
	time      *dice.Later[clock.Span]
	encounter *dice.Later[encounter]
}

// find rolls the kind of resource, unless it is picked, and then how much.
func (s *Scavenging) find(in *search, roll dice.Roller) (h haul) {
	if in.pick == nothing {
		h.face = roll.Die(s.Die, &forKind)
	}
	finds := s.Buildings[in.building].Finds
	fits := func(f Find) bool { return f.Kind == in.pick || in.pick == nothing && h.face <= f.UpTo }
	h.Find = finds[slices.IndexFunc(finds, fits)]
	h.amounts = []int{roll.Die(h.Die, &forAmount)}
	if in.lion {
		h.amounts = append(h.amounts, roll.Die(h.Die, &forAmount))
	}
	h.divisor = max(s.Ages[in.age].Divides, 1)
	if in.europe && h.Kind == ammunition {
		h.divisor *= s.EuropeCuts
	}
	h.points = slices.Max(h.amounts) / h.divisor
	return h
}

// meet is rolled for every search, whether or not it finds anything.
func (s *Scavenging) meet(in *search, roll dice.Roller) (e encounter) {
	b := s.Buildings[in.building]
	e.faces = []int{roll.Die(s.Die, &forEncounter)}
	if in.wary && e.faces[0] <= b.Encounter {
		e.faces = append(e.faces, roll.Die(s.Die, &forEncounter))
	}
	if slices.Max(e.faces) <= b.Encounter {
		e.zombies = roll.Total(b.Zombies.Expr, &forZombies)
	}
	return e
}

func (s *Scavenging) resolve(in *search, result *checks.Result, roll dice.Roller) (out searched) {
	if result.Passed() {
		out.haul = dice.Then(roll, func() haul { return s.find(in, roll) })
	}
	out.time = dice.Then(roll, func() clock.Span {
		span := s.Takes.Roll(roll)
		if in.wary {
			span.Value, span.Shown = span.Value/2, span.Shown+" / 2"
		}
		return span
	})
	out.encounter = dice.Then(roll, func() encounter { return s.meet(in, roll) })
	return out
}

func (r *Rules) scavengeAction() action.Action {
	s := &r.Scavenging
	return checks.Variant[search, searched]{
		Info: action.Info{
			Name: "scavenge", Aliases: []string{"ressources", "piller"},
			Examples: []string{
				"--mod 3 --building petrol-station --searchers 2",
				"-m 1 --building hospital --age years --odds --of provisions",
			},
			Summary: i18n.Text{EN: "Test PER to search a building for resources", FR: "Test de ressource, en PER, dans un bâtiment"},
		},
		Skill: character.PER.Skill(), Needs: people.ToAct,
		Sheets: people.Sheets[search, searched]{Record: func(_ *search, out *searched, after *people.After) {
			after.Gain(out.haul.Get().Kind.reserve(), out.haul.Get().points)
		}},
		Finish: func(in *search, t *checks.Input) error {
			in.lion = in.lion || t.Mods.Is(lionsShare) && !in.hasLion
			return nil
		},
		Flags: r.scavengeFlags,
		Prepare: func(in *search, t *checks.Input) error {
			t.Settle(s.Ages[in.age].Difficulty + in.searched*s.PerRetry)
			t.Terms = t.Terms.If(in.searchers > 1, in.searchers*s.PerSearcher, fromGroup)
			t.Query.Reads = ability.Declared
			if in.wary {
				t.Query.Tags = []ability.Tag{waryTag}
			}
			if s.Buildings[in.building].Medical {
				t.Query.Tags = append(t.Query.Tags, medicalTag)
			}
			held := slices.ContainsFunc(s.Buildings[in.building].Finds, func(f Find) bool { return f.Kind == in.pick })
			return cmp.Or(
				args.If(in.building == "", args.Required("--building")), args.If(t.HasDC && in.searched > 0, args.Clash("searched", "dc")),
				args.If(in.pick != nothing && !held, notHere.With(resources[in.pick].Name)))
		},
		Resolve: s.resolve,
		Keys:    scavengeKeys,
		Tell:    s.tell,
	}.On(r.tests)
}

func (r *Rules) scavengeFlags(in *search, _ *checks.Input) []args.Flag {
	s := &r.Scavenging
	in.age, in.searchers, in.europe = s.Age, 1, s.Europe
	var picks []args.Choice[Resource]
	for _, kind := range kinds {
		picks = append(picks, args.Choice[Resource]{Value: kind, Name: resources[kind].Name})
	}
	return []args.Flag{
		args.OneOf("building", "KIND", &in.building, args.Names(s.Buildings, r.pack), i18n.Text{
			EN: "the building searched",
			FR: "le bâtiment fouillé",
		}),
		args.OneOf("age", "TIME", &in.age, args.Names(s.Ages, r.pack), i18n.Text{
			EN: "how long the crisis has lasted",
			FR: "l'ancienneté de la crise",
		}).Also("rarete"),
		args.Between("searchers", &in.searchers, 1, args.MostPeople, i18n.Text{
			EN: "how many search together; the best PER rolls",
			FR: "la taille du groupe ; la meilleure PER fait le test",
		}).Also("groupe"),
		args.Count("searched", &in.searched, i18n.Text{EN: "the searches already made here", FR: "les fouilles déjà faites ici"}),
		args.Switch("europe", &in.europe, i18n.Text{EN: "in a country with few guns", FR: "dans un pays où les armes sont rares"}),
		args.OneOf("pick", "KIND", &in.pick, picks, i18n.Text{
			EN: "the kind found, for a profiteer",
			FR: "le type trouvé, pour un profiteur",
		}),
		args.Switch("lions-share", &in.lion, i18n.Text{
			EN: "the best of two dice for the amount",
			FR: "le meilleur de deux dés pour la quantité",
		}).Noting(&in.hasLion),
		args.Switch("wary", &in.wary, i18n.Text{
			EN: "a scout's way: half the time, and an encounter is rerolled",
			FR: "en éclaireur : deux fois plus vite, et une rencontre est relancée",
		}),
	}
}

func scavengeKeys(*search) []report.Key[searched] {
	keys := []report.Key[searched]{
		report.WordKey("found", resources, func(out *searched) Resource { return out.haul.Get().Kind }).InFrench("trouvaille"),
	}
	for _, kind := range kinds {
		keys = append(keys, report.IntKey(resources[kind].ID, func(out *searched) int {
			return out.haul.Get().points * report.BoolOf(out.haul.Get().Kind == kind).Int
		}).InFrench(resources[kind].Name.FR))
	}
	keys = append(keys, report.IntKey("zombies", func(out *searched) int { return out.encounter.Get().zombies.Value }))
	return append(keys, report.Within(func(out *searched) *clock.Span { return out.time.Get() }, clock.TimeKeys()...)...)
}

func showAll(sides int, faces []int) i18n.Phrase {
	shown := []i18n.Phrase{i18n.Raw(dice.Show(sides, faces[0]))}
	for _, face := range faces[1:] {
		shown = append(shown, bestOf.With(dice.Show(sides, face)))
	}
	return i18n.Join(" ", shown...)
}

func (s *Scavenging) tell(_ *search, result *checks.Result, out *searched) (*report.Word, []report.Block) {
	blocks := []report.Block{report.Note(clock.Takes.With(out.time.Get()))}
	h, e := out.haul.Get(), out.encounter.Get()
	if result.Passed() {
		blocks = append(blocks, report.Headed(pointsOf.With(resources[h.Kind].Name, h.points), report.Plain, i18n.Join(", ", slices.Concat(
			i18n.If(h.face > 0, kindDie.With(dice.Show(s.Die, h.face))), []i18n.Phrase{amountDie.With(showAll(h.Die, h.amounts))},
			i18n.If(h.divisor > 1, dividedBy.With(h.divisor)))...)))
	}
	if e.zombies.Value == 0 {
		return nil, append(blocks, report.Row(quiet.With(showAll(s.Die, e.faces))))
	}
	return nil, append(blocks, report.Row(met.With(showAll(s.Die, e.faces), e.zombies.Shown, e.zombies.Value)),
		report.Row(slipAway.With(s.Stealth.Beyond, s.Stealth.Leave, s.Stealth.Stay)))
}
