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
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Contagion is how surely and how fast a bite turns someone (COC pp. 102-103).
type Contagion struct {
	Virulence  string                    `yaml:"virulence"`
	Virulences map[string]Virulence      `yaml:"virulences"`
	Speed      string                    `yaml:"speed,omitempty"` // by the damage, if left out
	Speeds     map[string]clock.Duration `yaml:"speeds"`
	ByDamage   map[int]string            `yaml:"by_damage"` // a speed, by the least damage
	Slain      clock.Duration            `yaml:"slain"`
	Treated    int                       `yaml:"treated"`
	Condition  string                    `yaml:"condition"`
}

// Virulence is the CON test that a bite calls for.
type Virulence struct {
	Difficulty int  `yaml:"difficulty"`
	PlusDamage bool `yaml:"plus_damage,omitempty"`
	Certain    bool `yaml:"certain,omitempty"` // only someone who is treated may test
}

var (
	fates = []report.Word{
		{ID: "infected", Name: i18n.Text{EN: "Infected", FR: "Infection"}, Tone: report.Dire},
		{ID: "safe", Name: i18n.Text{EN: "Safe", FR: "Sauf"}, Tone: report.Good},
	}
	turnsIn       = i18n.Text{EN: "a zombie in %s", FR: "zombie dans %s"}
	fromTreatment = i18n.Text{EN: "treated", FR: "soigné"}
	noSpeed       = i18n.Text{EN: "needs a speed from 1 point of damage", FR: "demande une rapidité dès 1 point de DM"}
	notContagious = i18n.Text{
		EN: "a bite infects nobody in this pack (zombie_attacks.contagious is false); for the dead, add --slain",
		FR: "une morsure n'infecte personne dans ce pack (zombie_attacks.contagious vaut false) ; pour un mort, ajoutez --slain",
	}
)

func (r *Rules) checkSpeeds() (err error) {
	c := &r.Contagion
	if c.Speed != "" {
		err = genre.Among(r.pack, "contagion.speed", &c.Speed, c.Speeds, "speeds")
	}
	for _, least := range slices.Sorted(maps.Keys(c.ByDamage)) {
		speed := c.ByDamage[least]
		err = cmp.Or(err, genre.Among(r.pack, "contagion.by_damage", &speed, c.Speeds, "speeds"))
		c.ByDamage[least] = speed
	}
	if c.ByDamage[1] == "" {
		return r.pack.Fault("contagion.by_damage", noSpeed.With())
	}
	return err
}

type bite struct {
	damage           int
	virulence, speed string
	slain, treated   bool
	time             clock.Duration
}

type infection struct {
	safe bool
	time *dice.Later[clock.Span]
}

func (r *Rules) prepareBite(in *bite, t *checks.Input) error {
	c := &r.Contagion
	v, speed := c.Virulences[in.virulence], in.speed
	for _, least := range slices.Sorted(maps.Keys(c.ByDamage)) {
		if in.speed == "" && in.damage >= least {
			speed = c.ByDamage[least]
		}
	}
	in.time = c.Speeds[speed]
	if in.slain {
		in.time = c.Slain
	}
	difficulty := v.Difficulty
	if v.PlusDamage {
		difficulty += in.damage
	}
	t.Settle(difficulty)
	tended := t.Ask(&t.Actor, nil, character.Query{Tags: t.Tags(), Reads: ability.Declared})
	in.treated = in.treated || tended.Is(treated)
	t.Waived, t.Given = in.slain || v.Certain && !in.treated && !t.HasDC, checks.Failure
	t.Terms = t.Terms.If(in.treated && !v.Certain, c.Treated, fromTreatment)
	_, noInfection := condition.List.Find(r.pack, c.Condition)
	_, noZombie := condition.List.Find(r.pack, turned)
	return cmp.Or(
		noInfection, noZombie,
		args.If(in.slain && in.treated, args.Clash("slain", "treated")),
		args.If(!in.slain && !r.fights.Contagious, notContagious.With()),
		args.If(!in.slain && in.damage == 0 && (v.PlusDamage || speed == ""), args.Required("--damage")),
	)
}

// incubation is the time that an infected character has left.
var incubation = genre.Countdown{State: "sursis", Key: "incubating"}

// turned is the condition of someone whose time has run out.
const turned = "zombifie"

// incubate kills the infected once their time is over, unless the GM has cured them (COC p. 103).
func incubate(a *character.Actor) {
	if !incubation.RanOut(a) {
		return
	}
	// contagion has reported any fault in the rules, or in these names.
	r, err := action.Load[Rules](a.Pack())
	if err != nil {
		return
	}
	infected, _ := r.tests.Basics.Condition(r.Contagion.Condition)
	zombie, _ := r.tests.Basics.Condition(turned)
	if infected.Entry == nil || zombie.Entry == nil || !a.Has(infected.ID) {
		return
	}
	a.Lift(infected.ID)
	a.Inflict(zombie, character.Endless)
	a.Dead = true
}

// rise counts a round for the slain, whose time no turn runs down.
func rise(a *character.Actor) {
	if a.Has(incubation.State) {
		a.Elapse(a.For(1, clock.Rounds))
		incubate(a)
	}
}

func (r *Rules) contagionAction() action.Action {
	c := &r.Contagion
	return checks.Variant[bite, infection]{
		Info: action.Info{
			Name: "contagion", Aliases: []string{"infection"},
			Examples: []string{"--mod 1 --damage 4", "-m 1 --virulence moderate --speed high --odds"},
			Summary:  i18n.Text{EN: "Test CON after a zombie's bite", FR: "Test de contagion, en CON, après une morsure"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[bite, infection]{Record: func(_ *bite, out *infection, after *people.After) {
			if a := after.Actor; !out.safe && a.Named() {
				after.Inflict(a, c.Condition, character.Endless)
				after.Fail(incubation.Start(a, r.tests.Basics, a.During(*out.time.Get())))
			}
		}},
		Flags: func(in *bite, _ *checks.Input) []args.Flag {
			in.virulence, in.speed = c.Virulence, c.Speed
			return []args.Flag{
				args.Between("damage", &in.damage, 1, args.Largest, i18n.Text{
					EN: "the damage that the bite did",
					FR: "les DM de la morsure",
				}),
				args.OneOf("virulence", "LEVEL", &in.virulence, args.Names(c.Virulences, r.pack), i18n.Text{
					EN: "what sets the difficulty",
					FR: "ce qui fixe la difficulté",
				}),
				args.OneOf("speed", "LEVEL", &in.speed, args.Names(c.Speeds, r.pack), i18n.Text{
					EN: "how fast it acts, if not by the damage",
					FR: "sa rapidité, si elle ne suit pas les DM",
				}),
				args.Switch("treated", &in.treated, i18n.Text{
					EN: "a researcher has tended the bite",
					FR: "un chercheur a soigné la morsure",
				}),
				args.Switch("slain", &in.slain, i18n.Text{
					EN: "the victim is dead, and rises with no test",
					FR: "la victime est morte, et se relève sans test",
				}),
			}
		},
		Prepare: r.prepareBite,
		Resolve: func(in *bite, result *checks.Result, roll dice.Roller) infection {
			if result.Passed() {
				return infection{safe: true}
			}
			return infection{time: dice.Then(roll, func() clock.Span { return in.time.Roll(roll) })}
		},
		Keys: func(*bite) []report.Key[infection] {
			return append([]report.Key[infection]{
				report.OutcomeKey(fates, func(out *infection) int { return report.BoolOf(out.safe).Int }),
				genre.ConditionKey(func(out *infection) string { return genre.NameIf(!out.safe, c.Condition) }),
			}, report.Within(func(out *infection) *clock.Span { return out.time.Get() }, clock.TimeKeys()...)...)
		},
		Tell: func(_ *bite, _ *checks.Result, out *infection) (*report.Word, []report.Block) {
			return &fates[report.BoolOf(out.safe).Int], report.RowIf(!out.safe, turnsIn.With(out.time.Get()))
		},
	}.On(r.tests)
}
