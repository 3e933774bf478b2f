package combat

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	attackSummary = i18n.Text{EN: "Attack, from the die to the target's wound", FR: "Attaque, du dé jusqu'à la blessure de la cible"}

	outcomes = []report.Word{
		Misfire:  {ID: "misfire", Name: i18n.Text{EN: "Misfire", FR: "Incident de tir"}, Tone: report.Dire},
		Fumble:   {ID: "fumble", Name: i18n.Text{EN: "Fumble", FR: "Échec critique"}, Tone: report.Dire},
		Miss:     {ID: "miss", Name: i18n.Text{EN: "Miss", FR: "Raté"}, Tone: report.Bad},
		Hit:      {ID: "hit", Name: i18n.Text{EN: "Hit", FR: "Touché"}, Tone: report.Good},
		Critical: {ID: "critical", Name: i18n.Text{EN: "Critical hit", FR: "Critique"}, Tone: report.Great},
	}
)

// attackInput is an attack as it is typed.
type attackInput struct {
	people.Pair
	Attack
	next                          *people.Person // whom --then names, or nil
	arming                        Arming
	arm                           character.Arm
	firearm, ranged, hasTemporary bool
}

var luckBarred = i18n.Text{EN: "no luck point can be spent on this attack", FR: "aucun point de chance ne peut servir à cette attaque"}

func (r *Rules) attackAction() action.Action {
	sheets := people.Sheets[attackInput, Result]{
		Takes: action.Takes{Target: true, Nobody: true},
		Seat:  (*attackInput).seat,
		Query: func(in *attackInput) character.Query {
			_ = in.pickArm() // prepareAttack reports any fault
			q := in.asking()
			q.Foe = nil
			return q
		},
		Record: func(in *attackInput, out *Result, after *people.After) {
			attacker, target := out.Bodies()
			after.Actor.Body, after.Final = attacker, in.Shot.Spray && out.Outcome == Misfire
			after.Target.Body = target
			if then := out.volley.Get().then; then != nil {
				after.Of(in.next).Body = then.Body
			}
			out.Record(&in.Test, &in.Mods, &in.Actor, after)
			useUp(&in.Pair, in.Arm, out.misfired(), after)
			in.recordChase(out, after)
			in.recordWear(out, after)
			out.recordTwists(after)
			after.Refund(&in.Actor, out.idle)
			after.Overlook(&in.Actor, out.unfelt)
			after.Refund(&in.Pair.Target, out.idleGuard)
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[attackInput, Result]{
		Info: action.Info{
			Name:    string(AttackTag),
			Aliases: []string{"attaque", "attaquer"},
			Summary: attackSummary,
			InTurn:  attackInTurn.Get(),
			Examples: []string{
				"--mod 5 --def 14 --weapon pistolet-lourd", "-m 4 -d 12 --damage 1d8+2 --hp 19 --con-score 12",
				"-m 3 -d 14 -w fusil-a-pompe --distance 60 --cover 2", "-m 4 -d 12 -w epee --odds --of damage",
				"-m 4 -w pistolet-lourd --open",
			},
		},
		Flags:      r.attackFlags,
		SheetFlags: func(in *attackInput) []args.Flag { return []args.Flag{checks.StatFlag(&in.Form.Stat), in.thenFlag()} },
		Prepare:    r.prepareAttack,
		Resolve:    func(in *attackInput, roll dice.Roller) Result { return r.Resolve(&in.Attack, roll) },
		Keys:       func(in *attackInput) []report.Key[Result] { return r.attackKeys(&in.Attack) },
		Tell: func(in *attackInput, out *Result) []report.Block {
			return append(r.tellAttack(&in.Attack, out), tellWear(&in.Attack, out)...)
		},
	}, func(in *attackInput) *people.Pair { return &in.Pair })
}

func (r *Rules) prepareAttack(in *attackInput, _ []string) error {
	a, target := &in.Attack, &in.Pair.Target
	if err := cmp.Or(checkAttacker(a), in.Actor.RefusePowers(in.Wishes(&in.Actor))); err != nil {
		return err
	}
	if err := cmp.Or(in.pickArm(), target.Alive()); err != nil {
		return err
	}
	in.readVehicles()
	if err := r.joinChase(in); err != nil {
		return err
	}
	if err := checkSupply(&in.Pair, a.Arm); err != nil {
		return err
	}
	in.arming.Announce(a.Arm)
	a.Lethal = in.hasTemporary && !a.Temporary
	if own := a.Arm.Own; own != nil && own.Temporary {
		a.Temporary, a.Suited = a.Temporary || !in.hasTemporary, true
	}
	if err := r.checkArm(in); err != nil {
		return err
	}
	a.aboard.mounted = a.aboard.mounted || a.Arm.Is(gear.Mounted)
	if err := cmp.Or(checkOpen(a), r.contradictions(a), r.checkAboard(a), a.Form.Check(a.Attacker, a.skill())); err != nil {
		return err
	}
	a.Query = in.Pair.Query(&in.Actor, nil, character.Query{FoeUse: in.Wishes(target)})
	if err := r.Harm.Prepare(&a.Target, false); err != nil {
		return err
	}
	if err := cmp.Or(r.Count(a), r.checkOffHand(a)); err != nil {
		return err
	}
	if err := people.Allow(&a.Mods, a.Attacker, a.Target.Actor); err != nil {
		return err
	}
	for _, twist := range a.twists {
		if err := twist.Check(a); err != nil {
			return err
		}
	}
	if err := cmp.Or(r.Harm.Prepare(&a.Target, a.Blow.Dice != nil && !a.Strike.Temporary), r.Harm.Check(a.foreseen())); err != nil {
		return err
	}
	return r.settleAttack(in)
}

// settleAttack has the abilities that served paid for, and only then offers luck.
func (r *Rules) settleAttack(in *attackInput) error {
	a, target := &in.Attack, &in.Pair.Target
	in.Count(&in.Actor, target, &a.Mods)
	if err := r.prepareVolley(in); err != nil {
		return err
	}
	if resister := a.defence.resister; resister != nil {
		in.Count(target, nil, &resister.mods)
	}
	for _, t := range []*sideTest{a.recoil, a.steering} {
		if t != nil {
			in.Count(&in.Actor, nil, &t.mods)
		}
	}
	if a.Blow.Dice != nil {
		a.Target.Warn(&in.Pair)
		a.Target.BraceFor(&in.Pair, &a.Strike.Effect)
		a.Target.BraceForWound(&in.Pair)
	}
	if a.Mods.Is(character.Luckless) {
		if err := checks.ForgoLuck(&a.Test.Luck, &in.Pair, &in.Actor, luckBarred); err != nil {
			return err
		}
	}
	if err := r.tests.OfferLuck(&a.Test.Luck, &in.Pair, &in.Actor); err != nil {
		return err
	}
	a.Attacker.Body = in.Actor.Body // in the dark, the attacker is a copy made before it paid
	err := r.Harm.OfferLuck(&a.Target, &in.Pair)
	a.Test.VsLuck = a.Target.Spends
	if in.Game != nil {
		r.abridge(a, in.Game.Reading)
	}
	return err
}

// foreseen is the strike with every condition that may come with it.
func (a *Attack) foreseen() harm.Strike {
	s := a.Strike
	s.Fate.Inflicts = a.Foreseen
	return s
}

// testKeys are a test's keys as an attack has them, with its own outcome.
func testKeys[Out any](helped bool, result func(*Out) *checks.Result, outcome func(*Out) Outcome) []report.Key[Out] {
	keys := report.Within(result, checks.Keys(helped)...)
	dc := report.Find(keys, "dc")
	keys[dc] = keys[dc].Renamed("def", "DEF")
	keys[report.Find(keys, "outcome")] = report.OutcomeKey(outcomes, outcome)
	return keys
}

// rolledKeys returns a copy of a test's keys. With no die there is no total, and a DEF of 0 would mislead.
func rolledKeys[Out any](in *checks.Test, keys []report.Key[Out]) []report.Key[Out] {
	const usual = 3 // keys that follow
	if in.Waived {
		keys = keys[report.Find(keys, "outcome"):][:1]
	}
	return append(make([]report.Key[Out], 0, len(keys)+usual), keys...)
}

func attackTestKeys(helped bool) []report.Key[Result] {
	keys := testKeys(helped, func(out *Result) *checks.Result { return &out.Result }, func(out *Result) Outcome { return out.Outcome })
	keys[report.Find(keys, checks.LuckKey)] = checks.LuckSpentKey((*Result).luckSpent)
	return keys
}

func (r *Rules) attackKeys(a *Attack) []report.Key[Result] {
	keys := rolledKeys(&a.Test, r.testKeys.Of(&a.Test, attackTestKeys))
	if a.Blow.Dice != nil {
		harms := slices.DeleteFunc(r.Harm.WoundKeys(&a.Target, a.foreseen()), func(k report.Key[harm.Suffering]) bool {
			return !a.Target.HasHP && (k.Name == "wound" || k.Name == "minutes")
		})
		keys = append(keys, report.Within((*Result).lastSuffering, harms...)...)
	}
	if a.recoil != nil {
		keys = append(keys, report.BoolKey("recoil", func(out *Result) bool { return failed(out.recoil) }).InFrench("recul"))
	}
	if a.steering != nil {
		keys = append(keys, report.BoolKey("crash", func(out *Result) bool { return failed(out.steering) }).InFrench("sortie de route"))
	}
	if a.open {
		keys = openKeys(keys)
	}
	if a.leads() && a.open {
		keys = append(keys, openVolleyKey())
	} else if a.leads() {
		keys = volleyKeys(keys)
	}
	keys = append(keys, chaseKeys(a)...)
	for _, twist := range a.twists {
		keys = append(keys, twist.Keys(a)...)
	}
	return append(keys, report.Within(func(out *Result) *mishap { return &out.mishap }, r.mishapKeys(&a.Test)...)...)
}
