package combat

import (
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

// trigger sets off the attacker's effects, then the target's.
func (r *Rules) trigger(a *Attack, outcome Outcome, natural int, landed *dice.Later[Landing], roll dice.Roller) fallout {
	f := fallout{attacker: new(harm.Of(new(*a.Attacker))), target: a.Target.Copy()}
	if outcome >= Hit {
		f.target.Body = (*landed.Get()).Suffered().Body()
	}
	f.own, f.theirs = harm.Exchange(
		outcome >= Hit,
		a.Target.Actor,
		f.target.Actor,
		harm.Moment{Natural: natural, Crit: outcome == Critical, Dealt: (*landed.Get()).Suffered().Total},
	)
	f.fired = r.Harm.Fire(a.Mods.Late, f.own, f.attacker, f.target, roll)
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
