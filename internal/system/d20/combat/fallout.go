package combat

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/harm"
)

// fallout is what an attack's triggers do to its two characters.
type fallout struct {
	fired            []harm.Fired
	attacker, target *harm.Victim
	own, theirs      harm.Moment
}

func (a *Attack) fallout() fallout {
	return fallout{attacker: new(harm.Of(new(*a.Attacker))), target: a.Target.Copy()}
}

func (a *Attack) diverted() bool { return a.Target.Guard.Is(character.Diverts) }

// lead sets off the attacker's effects that come between a hit and its damage.
func (r *Rules) lead(a *Attack, now harm.Moment, roll dice.Roller) fallout {
	f := a.fallout()
	now.Events, now.Leading = []ability.Event{ability.Hit}, true
	f.fired = r.Harm.Fire(a.Mods.Late, now, f.attacker, f.target, roll)
	return f
}

// after returns the attack with its two characters as a lead has left them. lead may be nil.
func (a *Attack) after(lead *dice.Later[fallout]) *Attack {
	if lead == nil {
		return a
	}
	now := *a
	now.Attacker, now.Target = lead.Get().attacker.Actor, *lead.Get().target
	return &now
}

// trigger sets off the attacker's other effects, then the target's.
func (r *Rules) trigger(
	a *Attack, outcome Outcome, now harm.Moment, lead *dice.Later[fallout], landed *dice.Later[Landing], roll dice.Roller,
) fallout {
	f, struck := a.after(lead).fallout(), (*landed.Get()).Suffered()
	if outcome >= Hit {
		f.target.Body = struck.Body()
	}
	now.Maxed, now.Dealt = struck.Maxed, struck.Damage
	if lead != nil {
		f.fired = slices.Clip(lead.Get().fired)
	}
	f.own, f.theirs = harm.Exchange(outcome >= Hit, a.Target.Actor, f.target.Actor, now)
	taker := f.target
	if outcome >= Hit && a.diverted() {
		taker = new(harm.Of(&character.Actor{Profile: new(r.tests.Basics.Nobody())}))
		f.theirs.Events = nil
	}
	f.fired = append(f.fired, r.Harm.Fire(a.Mods.Late, f.own, f.attacker, taker, roll)...)
	f.fired = append(f.fired, r.Harm.Fire(a.Mods.Guard.Late, f.theirs, f.target, f.attacker, roll)...)
	return f
}

// highRoll adds to a blow what abilities give for its natural.
func (r *Rules) highRoll(a *Attack, blow *harm.Blow, natural int) {
	for _, e := range a.Mods.Late {
		if e.Natural == 0 || natural < e.Natural {
			continue
		}
		values := e.Values(a.Attacker)
		blow.Bonus = blow.Bonus.If(values.Damage != 0, values.Damage, e.Source())
		blow.More, blow.Extra = character.Plus(blow.More, r.dice(a, values.Dice)), character.Plus(blow.Extra, r.dice(a, values.Extra))
	}
}
