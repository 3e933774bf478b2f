package combat

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

// Outcome is how an attack ends, from worst to best.
type Outcome int

// The outcomes. After Misfire they follow those of a test.
const (
	Misfire Outcome = iota
	Fumble
	Miss
	Hit
	Critical
)

// Attack is one attack: first what is declared, then what Count makes of it.
type Attack struct {
	Attacker *character.Actor
	Arm      *character.Arm
	Target   harm.Victim
	Manner
	Shot Shot
	// Form is what is typed for the attacker, and Query what is named for either side.
	Form  checks.SideForm
	Query character.Query

	Era    Era
	Test   checks.Test
	Mods   character.Mods
	Blow   harm.Blow
	Strike harm.Strike
	// Foreseen are the conditions that a twist may add to the strike.
	Foreseen []gear.Affliction

	// Then is whom the attacks that follow this one are made on, if not its own target.
	Then *character.Actor

	declared                 *Attack // as it was before Count, where another attack may follow it
	gist                     bool    // only the outcome of its test matters
	follows, earned, answers bool
	open                     bool // the DEF is not known
	defence                  defence
	sweep                    sweep
	aboard                   aboard
	twists                   []Twist
	grip                     int   // the FOR score that meets the weapon's minimum, or 0
	further                  int   // what abilities add to the weapon's range
	seen                     Light // the light as the attacker's own eyes make it
	recoil, steering         *sideTest
	room                     [8]ability.Tag // for its tags, to spare an allocation
}

// Manner is how any attack is made. Its zero value is the plain way.
type Manner struct {
	Quick, WeakSpot     bool
	Stunt               bool // a critical buys an advantage
	Temporary, Suited   bool
	Lethal              bool          // it is asked for, of a weapon that is not
	Types               []ability.Tag // of the damage
	TwoWeapons, OffHand bool
	Stationary          bool // the target is a building or a vehicle at rest
	Light               Light
	CritFrom            int
	Strength            int // a FOR score, in place of the attacker's
	Grip                int // the same, only to meet the weapon's minimum
	Bonus               report.Terms
	Extra               notation.Written
	Helpers             []int // who add to the damage
}

// sideTest is one that the attacker makes once the attack is over.
type sideTest struct {
	stat character.Stat
	test checks.Test
	mods character.Mods
}

// Impact is a blow that has hit, and is about to be rolled.
type Impact struct {
	Blow   harm.Blow
	Strike harm.Strike
	// The attack's die, and what it came to.
	Natural, Total int
}

// Landing is what an attack does to its target. A twist has its own kind.
type Landing interface{ Suffered() *harm.Suffering }

// Result is a resolved attack.
type Result struct {
	checks.Result
	Outcome    Outcome
	DamageHelp checks.Help

	attack           *Attack
	mishap           mishap
	parried          harm.Parried
	volley           *dice.Later[volley] // nil where no attack can follow
	landed           *dice.Later[Landing]
	fallout          *dice.Later[fallout] // nil where no effect waits
	recoil, steering *dice.Later[checks.Check]
}

// Landing returns what the attack did to its target.
func (out *Result) Landing() Landing { return *out.landed.Get() }

// Suffering is the part of that which any blow has.
func (out *Result) Suffering() *harm.Suffering { return out.Landing().Suffered() }

func failed(check *dice.Later[checks.Check]) bool { return check != nil && !check.Get().Passed }

func spentLuck(check *dice.Later[checks.Check]) bool { return check != nil && check.Get().LuckSpent }

func faltered(check *dice.Later[checks.Check]) bool { return check != nil && check.Get().Faltered }

// useUp wears its maker's states down, if the test was made.
func (t *sideTest) useUp(maker *character.Actor, made *dice.Later[checks.Check]) {
	if made != nil {
		checks.Tester{Actor: maker}.UseUp(&t.test.Side, made.Get().Passed)
	}
}

// luckSpent covers all of the attacker's tests.
func (out *Result) luckSpent() bool {
	return out.LuckSpent || out.attack.Test.Luck > checks.Never && (spentLuck(out.recoil) || spentLuck(out.steering))
}

// Bodies returns those of the attacker and of the target, once the attack is over.
func (out *Result) Bodies() (attacker, target character.Body) {
	if out.volley != nil {
		return out.volley.Get().attacker.Body, out.volley.Get().target.Body
	}
	after, target := *out.attack.Attacker, out.attack.Target.Body
	if out.fallout != nil {
		after.Body, target = out.fallout.Get().attacker.Body, out.fallout.Get().target.Body
	} else if out.Outcome >= Hit {
		target = out.Suffering().Body()
	}
	if out.luckSpent() {
		after.UseLuck()
	}
	out.attack.recoil.useUp(&after, out.recoil)
	out.attack.steering.useUp(&after, out.steering)
	after.Recoiled = after.Recoiled || failed(out.recoil)
	after.Faltered = after.Faltered || out.Falters || faltered(out.recoil) || faltered(out.steering)
	target.Faltered = target.Faltered || out.Resisted.Falters
	return after.Body, target
}

func outcomeOf(in *checks.Test, out *checks.Result) Outcome {
	if out.Fumbled() && out.UpTo(in.FailUpTo) {
		return Misfire
	}
	return Fumble + Outcome(out.Outcome)
}

// Resolve makes an attack: a test against DEF, in which a misfire comes before
// all else, then the damage and the target's tests (COC pp. 40-43).
func (r *Rules) Resolve(a *Attack, roll dice.Roller) Result {
	defer dice.HandTo(roll, a.Attacker.Name).Back()
	out := Result{attack: a, DamageHelp: r.tests.Helped(a.Helpers, 1, roll)}
	out.Result = r.test(a, roll)
	out.Outcome = outcomeOf(&a.Test, &out.Result)
	if a.sweep.first == nil {
		out.mishap = r.rollMishap(out.Outcome, roll)
	}
	if out.VsLuckSpent {
		out.attack = new(*a)
		out.attack.Target.Tester = a.Target.Tester.After(true)
	}
	if out.Outcome >= Hit && !a.Test.Waived && a.Target.Parries() {
		r.parry(&out, roll)
	}
	now, outcome, natural, help := out.attack, out.Outcome, out.Natural, out.DamageHelp.Bonus
	made := harm.Moment{Natural: natural, Total: out.Total, Margin: out.Margin, Crit: outcome == Critical}
	var lead *dice.Later[fallout]
	if outcome >= Hit && !a.unsure(outcome) && !a.diverted() && slices.ContainsFunc(a.Mods.Late, (*ability.Bound).Leads) {
		lead = dice.Then(roll, func() fallout { return r.lead(now, made, roll) })
	}
	if outcome >= Hit {
		out.landed = dice.Then(roll, func() Landing {
			hit := r.impact(a, outcome == Critical, natural, help)
			hit.Total = made.Total
			if lead != nil {
				hit.Strike.Doubled = harm.Doubler(lead.Get().fired)
			}
			return r.land(now.after(lead), hit, roll)
		})
	} else {
		out.landed = dice.IfRead(func() Landing { return new(r.Harm.Spare(&now.Target, roll)) })
	}
	landed := out.landed
	if (a.Mods.Late != nil || a.Mods.Guard.Late != nil) && !a.unsure(outcome) {
		out.fallout = dice.Then(roll, func() fallout { return r.trigger(now, outcome, made, lead, landed, roll) })
	}
	if a.sweep.first != nil {
		return out // the first attack has had its recoil, and nothing follows this one
	}
	if a.recoil != nil && outcome != Misfire {
		out.recoil = r.follow(a, a.recoil, out.LuckSpent, nil, roll)
	}
	if a.steering != nil {
		out.steering = r.follow(a, a.steering, out.LuckSpent, out.recoil, roll)
	}
	if a.declared != nil && a.leads() {
		out.volley = r.goOn(new(out), roll)
	}
	return out
}

// parry lets the target meet a hit, which may then be a miss.
func (r *Rules) parry(out *Result, roll dice.Roller) {
	now := new(*out.attack)
	now.Target = *now.Target.Copy()
	if out.attack, out.parried = now, r.Harm.Parry(&now.Target, &out.Result, nil, roll); out.parried.Stopped {
		out.Outcome, out.Result.Outcome = Miss, checks.Failure
	}
}

// impact doubles a critical, unless it buys a stunt or the weapon has a blast (COC pp. 35, 42).
func (r *Rules) impact(a *Attack, critical bool, natural, help int) Impact {
	hit := Impact{Blow: a.Blow, Strike: a.Strike, Natural: natural}
	hit.Blow.Bonus = hit.Blow.Bonus.If(help != 0, help, &fromHelp)
	r.highRoll(a, &hit.Blow, natural)
	if !critical {
		return hit
	}
	hit.Strike.Critical, hit.Blow.Extra = true, character.Plus(hit.Blow.Extra, r.dice(a, a.Mods.CritDice))
	if !a.Stunt && a.Arm.Blast == 0 {
		hit.Blow = r.Harm.Critical(hit.Blow)
	}
	return hit
}

func (r *Rules) land(a *Attack, hit Impact, roll dice.Roller) Landing {
	for _, twist := range a.twists {
		if landing := twist.Land(a, hit, roll); landing != nil {
			return landing
		}
	}
	return new(r.Harm.Hurt(&a.Target, r.Harm.Roll(hit.Blow, roll), hit.Strike, roll))
}

// follow makes a test after the attack, and after another such test if there is one.
func (r *Rules) follow(
	a *Attack,
	t *sideTest,
	luckSpent bool,
	earlier *dice.Later[checks.Check],
	roll dice.Roller,
) *dice.Later[checks.Check] {
	return dice.Then(roll, func() checks.Check {
		tester := checks.Tester{Actor: a.Attacker, Spends: a.Test.Luck}
		return r.tests.Try(tester.After(luckSpent || tester.Spends > checks.Never && spentLuck(earlier)), t.stat, t.test, roll)
	})
}

var (
	fromHelp = i18n.Text{EN: "help", FR: "coopération"}
	forBlow  = dice.Purpose{ID: "attack", Name: i18n.Text{EN: "attack", FR: "attaque"}}
)
