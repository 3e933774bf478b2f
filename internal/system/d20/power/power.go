package power

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/harm"
)

// Result is a power that has acted.
type Result struct {
	checks.Result
	// These are for each victim: whether the roll got to it, and what it did about that.
	reached []bool
	parried []harm.Parried
	victims []*harm.Victim
	most    *dice.Sum // how many it can take, if dice say so
	effects *dice.Later[effects]
}

var forTargets = dice.Purpose{ID: "targets", Name: i18n.Text{EN: "targets", FR: "cibles"}}

type effects struct {
	bearer  *harm.Victim
	victims []*harm.Victim
	deeds   []deed
	fired   []harm.Fired
	drained *drained
}

type deed struct {
	*harm.Doing
	done   []harm.Done
	called character.Summons
	time   *clock.Span // of those summoned, or nil
}

// Resolve makes the power's roll, if it has one, and then does each of its deeds in turn.
func (r *Rules) Resolve(u *Use, roll dice.Roller) Result {
	out := Result{Result: r.harm.Tests.Resolve(u.Test, roll), parried: make([]harm.Parried, len(u.Victims))}
	var unrolled *harm.Doing
	if u.Power.Roll == nil {
		unrolled = u.doing(nil)
	}
	if u.reach != nil && out.Passed() {
		out.most = new(roll.Total(u.reach, &forTargets))
	}
	for i, v := range u.Victims {
		v, reached := v.Copy(), out.Passed()
		if len(u.bars) > 1 {
			reached = u.bars[i].helpless || r.harm.Tests.Against(u.Test, &out.Result, u.bars[i].height()) >= checks.Success
		}
		reached = reached && (out.most == nil || i < out.most.Value)
		if out.VsLuckSpent {
			v.UseLuck()
		}
		if u.Test.Resister != nil {
			v.UseUp(u.Test.Resister, !reached)
		}
		atRisk := reached || !out.Passed() && slices.ContainsFunc(u.Power.Fails, wounds)
		if atRisk && (!u.Test.Waived || unrolled != nil) && v.Parries() && v.ID != u.Bearer.ID {
			out.parried[i] = r.harm.Parry(v, &out.Result, unrolled, roll)
			v.Parry = out.parried[i].Lessens
		}
		out.victims, out.reached = append(out.victims, v), append(out.reached, reached && !out.parried[i].Stopped)
	}
	if out.Passed() && out.reached != nil && !slices.Contains(out.reached, true) {
		out.Outcome = checks.Failure
	}
	result := out
	out.effects = dice.Then(roll, func() effects { return r.act(u, &result, roll) })
	return out
}

func (out *Result) moment() harm.Moment {
	return harm.Moment{
		Natural: out.Natural, Margin: out.Margin, Total: out.Total, Targets: len(out.victims), Crit: out.Outcome == checks.CriticalSuccess,
	}
}

func (r *Rules) act(u *Use, out *Result, roll dice.Roller) effects {
	e := effects{bearer: new(harm.Of(new(*u.Bearer)))}
	if out.LuckSpent {
		e.bearer.UseLuck()
	}
	var reached, missed []*harm.Victim
	for i, v := range out.victims {
		if v = v.Copy(); v.ID == e.bearer.ID {
			v.Actor = e.bearer.Actor
		}
		e.victims = append(e.victims, v)
		if out.reached[i] {
			reached = append(reached, v)
		} else if !out.parried[i].Stopped {
			missed = append(missed, v)
		}
	}
	if out.Passed() || reached != nil {
		r.do(u, out, &e, u.Power.Does, reached, roll)
	} else {
		r.do(u, out, &e, u.Power.Fails, missed, roll)
	}
	for i, v := range e.victims {
		if u.Power.Roll != nil && u.Power.Roll.Against != "" && v.ID != e.bearer.ID {
			now := out.moment()
			now.Dealt = e.sum(v.ID, taken)
			own, theirs := harm.Exchange(out.reached[i], u.Victims[i].Actor, v.Actor, now)
			e.fired = append(e.fired, r.harm.Fire(u.late, own, e.bearer, v, roll)...)
			if u.attacks() {
				e.fired = append(e.fired, r.harm.Fire(v.Guard.Late, theirs, v, e.bearer, roll)...)
			}
		}
	}
	e.drained = drain(&u.bill, e.bearer.Actor, roll)
	return e
}

// do passes over a deed that would fall on nobody, and so rolls none of its dice.
func (r *Rules) do(u *Use, out *Result, e *effects, deeds []ability.Deed, victims []*harm.Victim, roll dice.Roller) {
	now, adds := out.moment(), u.Adds
	for i := range deeds {
		reached, doing := victims, u.doing(&deeds[i])
		doing.Moment, doing.Target = now, e.bearer.Actor
		if last := len(e.deeds) - 1; last >= 0 {
			doing.Earlier = cmp.Or(e.deeds[last].Lasts, e.deeds[last].Earlier)
		}
		if victims != nil {
			doing.Target = victims[0].Actor
		}
		if doing.OnBearer || doing.Summon != nil {
			reached = []*harm.Victim{e.bearer}
		} else {
			doing.Critical = out.Outcome == checks.CriticalSuccess && u.attacks()
		}
		if reached = doing.Among(reached, roll); reached == nil && u.Victims != nil {
			continue
		}
		if wounds(deeds[i]) {
			doing.Adds, adds = adds, nil
		}
		d := deed{Doing: r.harm.Begin(doing, u.Power.Spell, roll)}
		for _, v := range reached {
			d.done = append(d.done, r.harm.Do(d.Doing, v, roll))
			now.Dealt += d.done[len(d.done)-1].Taken()
		}
		if doing.Summon != nil {
			d.called, d.time = doing.Summons(roll)
		}
		e.deeds = append(e.deeds, d)
	}
}

// unused reports whether an effect offered to roll a die of the damage again, and none was.
func (e *effects) unused(offer *ability.Bound) bool {
	used := func(d deed) bool { return !d.Rolled.Unused(offer) }
	return offer.Marks(character.RerollsDie) && !slices.ContainsFunc(e.deeds, used)
}

// sum adds a figure of each deed that was done to a character.
func (e *effects) sum(id string, figure func(*harm.Done) int) (total int) {
	for _, d := range e.deeds {
		for i := range d.done {
			if d.done[i].Victim.ID == id {
				total += figure(&d.done[i])
			}
		}
	}
	return total
}

func taken(d *harm.Done) int {
	if d.Suffering == nil {
		return 0
	}
	return d.Suffering.Damage
}

func healed(d *harm.Done) int { return d.Healed }
