package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// mostRanks bounds a rank that is typed.
const mostRanks = 20

// temper is how a test against cyberlose ends.
type temper int

const (
	frenzied temper = iota
	calm
)

var (
	tempers = []report.Word{
		frenzied: {ID: "frenzy", Name: i18n.Text{EN: "Frenzy", FR: "Pète un câble"}, Tone: report.Bad},
		calm:     {ID: "calm", Name: i18n.Text{EN: "In control", FR: "Se maîtrise"}, Tone: report.Good},
	}

	aboveThreshold = i18n.Text{EN: "%d HP is above the threshold of %d: no test", FR: "%d PV, au-dessus du seuil de %d : pas de test"}
	thresholdIs    = i18n.Text{EN: "threshold %d HP", FR: "seuil de %d PV"}
	rages          = i18n.Text{
		EN: "%s until calm-down, with %s more damage",
		FR: "%s jusqu'à se-calmer, avec %s de plus aux DM",
	}
	cyberloseTitle = i18n.Text{EN: "cyberlose", FR: "cyberlose"}
	noImplant      = i18n.Text{
		EN: "without implants there is no cyberlose; give --chrome, --implants or --wild",
		FR: "sans implant, pas de cyberlose ; donnez --chrome, --implants ou --wild",
	}
	pastAlpha = i18n.Text{
		EN: "--alpha %d is more than --chrome and --implants together; lower it",
		FR: "--alpha %d dépasse la somme de --chrome et --implants ; baissez-le",
	}
)

// augmented is someone with implants, by the ranks that brought them.
type augmented struct {
	chrome, implants, machine, alpha, wild int
	wildAlpha, relief                      int // only a sheet gives these
	hp                                     int
	hasHP                                  bool
}

// threshold is the hit points at which control may go (COC pp. 233, 264-266, 270, 277).
func (r *Rules) threshold(in *augmented) int {
	c := &r.Cyberlose
	wildAlpha := min(in.wildAlpha, in.wild)
	light := in.alpha + in.machine + wildAlpha
	return max(0, c.PerRank*(in.chrome+in.implants-in.alpha)+c.PerLightRank*light+c.PerWild*(in.wild-wildAlpha)-in.relief)
}

func (in *augmented) ranks() int { return in.chrome + in.implants + in.machine }

// strain is the difficulty of keeping control, or of finding it again.
func (r *Rules) strain(in *augmented) int {
	return r.Cyberlose.Difficulty + in.ranks() + r.Cyberlose.WildDifficulty*in.wild
}

func cyberloseSequel(p *pack.Pack) (harm.Sequel, error) {
	return harm.Deferred(p, hasImplants, (*Rules).snap), nil
}

func hasImplants(a *character.Actor) bool {
	var in augmented
	in.read(a)
	return in.ranks()+in.wild > 0
}

// snap makes the test of someone whom a blow brings down to the threshold (COC pp. 233, 264).
func (r *Rules) snap(v *harm.Victim, felt harm.Felt, roll dice.Roller) *harm.Followed {
	var in augmented
	in.read(v.Actor)
	frenzy := r.frenzy(&in)
	state, err := r.tests.Basics.Condition(frenzy.Condition)
	roll.Fail(err)
	crossed := felt.HPBefore > r.threshold(&in) && v.HP <= r.threshold(&in)
	if err != nil || !crossed || v.Down() || v.Has(state.ID) {
		return nil
	}
	test := r.tests.Try(v.Tester, character.CHA, checks.Test{Side: v.Save(character.CHA, cyberloseTag), Difficulty: r.strain(&in)}, roll)
	if !test.Passed {
		v.Inflict(state, character.Endless)
	}
	return &harm.Followed{Rule: cyberloseTitle, Test: test, Words: i18n.If(!test.Passed, rages.With(state.Name, frenzy.Damage.String()))}
}

func (r *Rules) frenzy(in *augmented) Frenzy {
	if in.chrome > 0 {
		return r.Cyberlose.Chromed
	}
	return r.Cyberlose.Others
}

func (in *augmented) read(a *character.Actor) {
	in.chrome, in.implants, in.machine = a.Rank(chromePath), a.Rank(implantsPath), a.Rank(machinePath)
	// The chrome path's first rank brings its cyberlose to whoever borrows it.
	if slices.ContainsFunc(a.Kit.All, func(h ability.Held) bool { return h.ID == chromeFrenzy }) {
		in.chrome = max(in.chrome, 1)
	}
	if in.ranks() == 0 && !a.Is(implanted) {
		return
	}
	said := a.Declares(cyberloseTag)
	in.chrome += said.Setting(addedRanks, 0)
	in.implants, in.alpha = said.Setting(implantsRank, in.implants), said.Setting(alphaRanks, 0)
	in.wild, in.wildAlpha, in.relief = said.Setting(wildImplants, 0), said.Setting(wildAlpha, 0), said.Setting(relief, 0)
}

func (in *augmented) flags() []args.Flag {
	return []args.Flag{
		args.Between("chrome", &in.chrome, 0, mostRanks, i18n.Text{
			EN: "the rank in the chrome path",
			FR: "le rang dans la voie du chrome",
		}),
		args.Between("implants", &in.implants, 0, mostRanks, i18n.Text{
			EN: "the rank in the implants path",
			FR: "le rang dans la voie des implants",
		}),
		args.Between("machine", &in.machine, 0, mostRanks, i18n.Text{
			EN: "the rank in the man-machine path",
			FR: "le rang dans la voie de l'homme-machine",
		}),
		args.Between("wild", &in.wild, 0, mostRanks, i18n.Text{
			EN: "the implants bought outside any path",
			FR: "le nombre d'implants sauvages",
		}).Also("sauvages"),
	}
}

func (r *Rules) prepareAugmented(in *augmented, t *checks.Input) error {
	t.Settle(r.strain(in))
	t.Waived, t.Given = in.hasHP && in.hp > r.threshold(in), checks.Success
	_, unknown := condition.List.Find(r.pack, r.frenzy(in).Condition)
	return cmp.Or(
		unknown,
		args.If(in.ranks()+in.wild == 0, noImplant.With()),
		args.If(in.alpha > in.chrome+in.implants, pastAlpha.With(in.alpha)),
	)
}

func resolveTemper(_ *augmented, result *checks.Result, _ dice.Roller) temper {
	if result.Passed() {
		return calm
	}
	return frenzied
}

func temperKey() report.Key[temper] {
	return report.OutcomeKey(tempers, func(t *temper) temper { return *t })
}

func (r *Rules) cyberloseAction() action.Action {
	return checks.Variant[augmented, temper]{
		Info: action.Info{
			Name: "cyberlose", Examples: []string{"--mod -1 --chrome 3 --hp 6", "--implants 3 --wild 2 --odds"},
			Summary: i18n.Text{EN: "Test CHA against the frenzy that implants bring", FR: "Test de CHA contre la cyberlose"},
		},
		Skill: character.CHA.Skill(),
		Sheets: people.Sheets[augmented, temper]{
			FromActor: func(in *augmented, a *character.Actor) {
				in.read(a)
				in.hp, in.hasHP = a.HP, true
			},
			Record: func(in *augmented, t *temper, after *people.After) {
				after.Inflict(after.Actor, genre.NameIf(*t == frenzied, r.frenzy(in).Condition), character.Endless)
			},
		},
		Flags: func(in *augmented, _ *checks.Input) []args.Flag {
			return append(in.flags(),
				args.Between("alpha", &in.alpha, 0, mostRanks, i18n.Text{
					EN: "how many of those ranks are of alpha grade",
					FR: "combien de ces rangs sont de qualité alpha",
				}),
				args.Count("hp", &in.hp, i18n.Text{
					EN: "the hit points left; above the threshold there is no test",
					FR: "les PV restants ; au-dessus du seuil, pas de test",
				}).Noting(&in.hasHP))
		},
		Prepare: r.prepareAugmented,
		Resolve: resolveTemper,
		Keys: func(in *augmented) []report.Key[temper] {
			return []report.Key[temper]{
				temperKey(), genre.ConditionKey(func(t *temper) string { return genre.NameIf(*t == frenzied, r.frenzy(in).Condition) }),
				report.IntKey("threshold", func(*temper) int { return r.threshold(in) }).InFrench("seuil"),
			}
		},
		Tell: func(in *augmented, _ *checks.Result, t *temper) (*report.Word, []report.Block) {
			if in.hasHP && in.hp > r.threshold(in) {
				return &tempers[*t], []report.Block{report.Note(aboveThreshold.With(in.hp, r.threshold(in)))}
			}
			condition, _ := condition.List.Find(r.pack, r.frenzy(in).Condition)
			return &tempers[*t], slices.Concat(
				[]report.Block{report.Note(thresholdIs.With(r.threshold(in)))},
				report.RowIf(*t == frenzied, rages.With(condition.Name, r.frenzy(in).Damage.String())))
		},
	}.On(r.tests)
}

func (r *Rules) calmAction() action.Action {
	return checks.Variant[augmented, temper]{
		Info: action.Info{
			Name: "calm-down", Aliases: []string{"se-calmer"}, Examples: []string{"--mod 1 --chrome 3"},
			Summary: i18n.Text{EN: "Test INT to end a cyberlose frenzy", FR: "Test d'INT pour sortir d'une crise de cyberlose"},
		},
		Skill: character.INT.Skill(), Needs: people.ToAct,
		Sheets: people.Sheets[augmented, temper]{FromActor: (*augmented).read, Record: func(in *augmented, t *temper, after *people.After) {
			if *t == calm {
				after.Lift(after.Actor, r.frenzy(in).Condition)
			}
		}},
		Flags:   func(in *augmented, _ *checks.Input) []args.Flag { return in.flags() },
		Prepare: r.prepareAugmented,
		Resolve: resolveTemper,
		Keys: func(in *augmented) []report.Key[temper] {
			return []report.Key[temper]{
				temperKey(),
				genre.LiftedKey(func(t *temper) string { return genre.NameIf(*t == calm, r.frenzy(in).Condition) }),
			}
		},
		Tell: func(_ *augmented, _ *checks.Result, t *temper) (*report.Word, []report.Block) {
			return &tempers[*t], nil
		},
	}.On(r.tests)
}
