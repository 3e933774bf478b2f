package combat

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
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	blastSummary = i18n.Text{EN: "Throw or launch an explosive at several targets", FR: "Lance un explosif sur plusieurs cibles"}
	victimsHelp  = i18n.Text{
		EN: "someone in the blast, once for each: NAME[:dex=N,hp=N,con-score=N,dr=N,...], with any of the victim's flags of damage",
		FR: "une victime, une fois pour chacune : NOM[:dex=N,pv=N,valeur-con=N,rd=N,...], avec toute option de victime de l'action dm",
	}
	noBlast = i18n.Text{
		EN: "--weapon: %s has no blast; use the action attack",
		FR: "--weapon : %s n'a pas de souffle ; utilisez l'action attaque",
	}
	goesWide   = i18n.Text{EN: "it goes off far from the mark", FR: "l'explosion a lieu loin de la zone visée"}
	inTheHand  = i18n.Text{EN: "it goes off where the thrower stands", FR: "l'explosion a lieu sur le lanceur"}
	wentOff    = i18n.Text{EN: "Blast", FR: "Explosion"}
	fromHiding = i18n.Text{EN: "from cover", FR: "depuis un couvert"}
)

// Blast is an explosive, and those around where it is meant to land.
type Blast struct {
	checks.Input
	arming   Arming
	victims  []*harm.Victim // those of --who, then those who have a sheet
	distance int
	hidden   bool
	types    []ability.Tag
	vsLuck   checks.Luck

	arm    character.Arm
	def    int
	cover  report.Terms
	blow   harm.Blow
	strike harm.Strike
}

type explosion struct {
	checks.Result
	mishap  mishap
	rolled  *dice.Later[harm.Rolled]
	victims *dice.Later[[]harm.Suffering]
}

// explode throws at an area. One roll of damage serves for everyone, and a
// critical does not double it (COC pp. 32-33, 42-43).
func (r *Rules) explode(in *Blast, roll dice.Roller) explosion {
	out := explosion{Result: r.tests.Resolve(&in.Test, roll)}
	out.mishap = r.rollMishap(outcomeOf(&in.Test, &out.Result), roll)
	if out.Passed() || in.backfires(&out.Result) {
		out.rolled = dice.Then(roll, func() harm.Rolled { return r.Harm.Roll(in.blow, roll) })
	}
	landed, rolled := out.Passed(), out.rolled
	out.victims = dice.Then(roll, func() []harm.Suffering {
		all := make([]harm.Suffering, len(in.victims))
		for i, v := range in.victims {
			if landed {
				all[i] = r.Harm.Hurt(v, *rolled.Get(), in.strike, roll)
			} else {
				all[i] = r.Harm.Spare(v, roll)
			}
		}
		return all
	})
	return out
}

func (in *Blast) backfires(out *checks.Result) bool {
	return out.Outcome == checks.CriticalFailure && in.arm.Is(gear.Unstable)
}

func (r *Rules) blastFlags(in *Blast) []args.Flag {
	in.Also = checks.Aftermath
	return append([]args.Flag{
		in.arming.weaponFlag(&in.Pair), gear.TypeFlag(r.pack, &in.types),
		args.Who(victimsHelp, func(name string) []args.Flag { return r.addVictim(in, name, in.NewPerson()) }),
		args.Count("distance", &in.distance, i18n.Text{EN: "the metres to the area", FR: "la distance de la zone, en mètres"}),
		args.Switch("from-cover", &in.hidden, i18n.Text{EN: "thrown without leaving cover", FR: "lancé en restant à couvert"}),
		args.Switch("placed", &in.Waived, i18n.Text{EN: "it is already there: no test", FR: "déjà en place : pas de test"}),
	}, r.tests.Flags(&in.Test, &in.Form, &in.Actor)...)
}

// addVictim puts someone in the blast, and returns what can be said of them.
func (r *Rules) addVictim(in *Blast, name string, who *people.Person) []args.Flag {
	v := &harm.Victim{Tester: checks.Tester{Label: name}}
	in.victims = append(in.victims, v)
	return slices.Concat(r.Harm.VictimFlags(v, who), []args.Flag{harm.DEXFlag(who)}, v.StateFlags())
}

func (in *Blast) seat(with *action.Participants) (err error) {
	if in.Targets, err = in.SeatAll(with.Targets); err != nil {
		return err
	}
	return in.Seat(&in.Actor, with.Actor())
}

// pickArm settles the explosive. An attack of the sheet's own takes the rules of the
// catalogue's weapon that it is called after.
func (in *Blast) pickArm() (err error) {
	in.arm = in.arming.named
	if in.arm.ID == "" && in.Actor.Sheet && len(in.Actor.ArmIDs()) == 1 {
		in.arm, err = in.Actor.UsualArm()
	}
	if own := in.arm.Own; own != nil && !in.arm.Listed {
		if item, unknown := gear.Weapons.Find(in.Actor.Pack(), in.arm.ID); unknown == nil {
			in.arm = in.Listed(item)
			in.arm.Own, in.arm.Damage = own, own.Damage
		}
	}
	in.arm.Tags = slices.Concat(in.arm.Tags, in.types)
	in.Query = character.Query{
		Skill:   character.Ranged.Skill(),
		Tags:    in.arm.Tags,
		Hampers: condition.OnRanged,
		Shot:    in.arm.Kind == gear.Firearm,
		Reads:   ability.Declared,
	}
	if in.arm.Damage.Expr != nil {
		in.Query.Reads |= ability.Dealt
	}
	if own := in.arm.Own; own != nil && in.Form.Stat == character.Unnamed {
		in.Query.Base = &own.Mod
	}
	return cmp.Or(err, args.If(in.arm.ID == "", args.Required("--weapon")))
}

func (r *Rules) prepareBlast(in *Blast, _ []string) error {
	if err := CheckAble(&in.Actor.Actor); err != nil {
		return err
	}
	if err := in.pickArm(); err != nil {
		return err
	}
	w, limits := &in.arm, slices.Sorted(maps.Keys(r.Grenades.DEF))
	// A launcher carries further than an arm, at the DEF of the longest throw.
	furthest := max(limits[len(limits)-1], w.Range)
	in.strike = harm.Strike{Firearm: w.Kind == gear.Firearm, Temporary: w.Is(gear.Temporary), Effect: w.Effect}
	if err := cmp.Or(
		args.If(w.Blast == 0, noBlast.With(w.ID)),
		args.If(in.Waived && in.hidden, args.Clash("placed", "from-cover")),
		checkLimited(&in.Actor.Actor, w.Kind == gear.Explosive && w.Is(gear.Limited) && !in.Waived, w.ID),
		args.If(in.distance > furthest, outOfRange.With(in.distance, furthest)),
		args.If(in.distance > 0 && in.distance < w.MinRange, tooClose.With(in.distance, w.MinRange)),
		r.Harm.Check(in.strike),
	); err != nil {
		return err
	}
	if err := r.tests.Prepare(&in.Input); err != nil {
		return err
	}
	band, _ := slices.BinarySearch(limits, in.distance)
	in.def = cmp.Or(w.AreaDEF, r.Grenades.DEF[limits[min(band, len(limits)-1)]])
	in.cover = report.Terms{}.If(in.hidden, r.Grenades.FromCover, fromHiding)
	in.blow = r.Harm.Explode(harm.Blow{Dice: w.Damage.Expr, Bonus: r.Muscle(&in.Actor.Actor, w, 0)}.With(&in.Mods))
	in.Side, in.Difficulty, in.Given, in.Words = in.For(&forBlow), in.def+in.cover.Sum(), checks.Success, outcomes[Fumble:]
	if w.Kind == gear.Firearm {
		// Too little FOR for a launcher calls for the smaller die (COC p. 30).
		grip := in.Actor.Grip(w, &in.Mods)
		in.FailUpTo, in.Weakened = r.Eras[r.Attack.Era].Misfire, in.Weakened || grip > 0 && grip < w.Strength
	}
	if err := r.exposeAll(in); err != nil {
		return err
	}
	return r.offerLuckToAll(in)
}

// exposeAll asks each victim what it sets against the blast.
func (r *Rules) exposeAll(in *Blast) error {
	for _, who := range in.Targets {
		if slices.ContainsFunc(in.victims, func(v *harm.Victim) bool { return i18n.Same(v.Label, who.ID) }) {
			return args.NamedTwice(who.ID)
		}
		flags := r.addVictim(in, who.ID, who)
		in.victims[len(in.victims)-1].Spends = in.vsLuck
		if err := who.Alive(); err != nil {
			return err
		}
		if err := in.Preset(who, character.Query{Tags: in.Tags(in.arm.Tags...)}, true, flags); err != nil {
			return err
		}
	}
	for _, v := range in.victims {
		if err := r.Harm.Expose(v, &in.Pair, in.arm.Damage.Expr != nil && !in.strike.Temporary, in.arm.Tags...); err != nil {
			return report.Owned.With(v.Label, err)
		}
		v.BraceFor(&in.Pair, &in.strike.Effect)
		if v.Penetration == nil {
			v.Penetration = in.Mods.Penetration
		}
	}
	return nil
}

func (r *Rules) offerLuckToAll(in *Blast) error {
	for _, v := range in.victims {
		if err := r.Harm.OfferLuck(v, &in.Pair); err != nil {
			return err
		}
	}
	return r.tests.OfferLuck(&in.Luck, &in.Pair, &in.Actor)
}

func (in *Blast) record(out *explosion, after *people.After) {
	if out.LuckSpent {
		after.Actor.UseLuck()
	}
	out.Record(&in.Test, &in.Mods, &in.Actor, after)
	after.Refund(&in.Actor, out.rolled.Get().Unused)
	useUp(&in.Pair, &in.arm, outcomeOf(&in.Test, &out.Result) == Misfire, after)
	seated := (*out.victims.Get())[len(in.victims)-len(in.Targets):]
	for i, who := range in.Targets {
		after.Of(who).Body = seated[i].Body()
		after.Refund(who, seated[i].Idle)
	}
}

func (r *Rules) blastAction() action.Action {
	sheets := people.Sheets[Blast, explosion]{
		Takes: action.Takes{ManyTargets: true}, Seat: (*Blast).seat, Record: (*Blast).record,
		Query: func(in *Blast) character.Query {
			_ = in.pickArm() // prepareBlast reports any fault
			return in.Asking()
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[Blast, explosion]{
		Info: action.Info{Name: "blast", Aliases: []string{"grenade", "explosion"}, Summary: blastSummary, Examples: []string{
			"-w grenade-defensive -m 3 --who Ada:dex=2 --who Bo", "-w dynamite --placed --who Ada:hp=12,con-score=11",
		}},
		Flags: r.blastFlags,
		SheetFlags: func(in *Blast) []args.Flag {
			return []args.Flag{checks.StatFlag(&in.Form.Stat), checks.VsLuckFlag(&in.vsLuck)}
		},
		Prepare: r.prepareBlast,
		Resolve: r.explode,
		Keys: func(in *Blast) []report.Key[explosion] {
			thrown := testKeys(in.Helped(),
				func(out *explosion) *checks.Result { return &out.Result },
				func(out *explosion) Outcome { return outcomeOf(&in.Test, &out.Result) })
			keys := append(rolledKeys(&in.Test, thrown),
				report.IntKey("damage", func(out *explosion) int { return out.rolled.Get().Total }).InFrench("DM"),
				report.ListKey("targets", func(out *explosion) report.Value {
					return report.ListOf(in.victims, func(v *harm.Victim) report.Value {
						return report.Named(v.Label, r.Harm.WoundKeys(v, in.strike), &(*out.victims.Get())[slices.Index(in.victims, v)])
					})
				}),
			)
			return append(keys, report.Within(func(out *explosion) *mishap { return &out.mishap }, r.mishapKeys(&in.Test)...)...)
		},
		Tell: r.tellBlast,
	}, func(in *Blast) *people.Pair { return &in.Pair })
}

func (r *Rules) tellBlast(in *Blast, out *explosion) []report.Block {
	t := &in.Test
	blocks := slices.Concat(
		r.tellTest(t, &out.Result, sayDEF(in.def, in.cover)),
		report.NoteIf(in.backfires(&out.Result), inTheHand),
		report.NoteIf(!out.Passed() && !in.backfires(&out.Result) && outcomeOf(t, &out.Result) != Misfire, goesWide),
		report.NoteIf(out.Passed(), gear.BlastRemark.With(in.arm.Blast)),
		r.tellMishap(&out.mishap),
	)
	if t.Waived {
		blocks[0].Head = wentOff
	}
	if rolled := out.rolled.Get(); rolled.Steps() != nil {
		blocks = append(blocks, report.Headed(in.strike.Amount(rolled.Total), report.Plain, i18n.Join(", ", rolled.Steps()...)))
	}
	if out.Passed() && len(in.victims) == 0 || in.backfires(&out.Result) {
		blocks = append(blocks, r.tellEffect(in.strike.Effect)...)
	}
	for i, v := range in.victims {
		if out.Passed() {
			blocks = append(blocks, r.Harm.TellShare(&(*out.victims.Get())[i], v)...)
		}
	}
	return blocks
}
