package harm

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
)

// Fired is a trigger that an event has set off.
type Fired struct {
	*ability.Bound
	Done []Done
	// unsheeted says that a deed was left out, as its victim has no sheet.
	unsheeted bool
}

// Moment is what has just happened.
type Moment struct {
	Events []ability.Event
	// The attack's natural and the damage that got through, or 0.
	Natural, Margin, Total, Dealt int
	Crit, Maxed                   bool
	Targets                       int  // how many
	Leading                       bool // the attack has hit, and its damage is yet to be rolled
}

// Exchange returns what an attack was to its maker and to its target, given as it was and as it is left.
func Exchange(hit bool, before, after *character.Actor, now Moment) (own, theirs Moment) {
	own, theirs = now, now
	own.Events, theirs.Events = []ability.Event{ability.Miss}, []ability.Event{ability.Missed}
	if hit {
		own.Events[0], theirs.Events[0] = ability.Hit, ability.Struck
	}
	if hit && now.Maxed {
		own.Events = append(own.Events, ability.Maxes)
	}
	if hit && after.Down() && !before.Down() {
		own.Events = append(own.Events, ability.Fells)
	}
	return own, theirs
}

// befallen lists what a blow was to its victim.
func befallen(felt Felt, hurt bool, v *Victim) (events []ability.Event) {
	fell := v.HasHP && felt.HPBefore > 0 && v.HP == 0
	halved := v.HasHP && 2*felt.HPBefore >= v.HPMax && 2*v.HP < v.HPMax
	for event, so := range [...]bool{
		ability.Hurt: hurt, ability.Crushed: felt.Critical, ability.Wounded: felt.Serious, ability.Falls: fell, ability.Halved: halved,
	} {
		if so {
			events = append(events, ability.Event(event))
		}
	}
	return events
}

// Fire sets off those of the bearer's effects that wait for one of the events. Both
// characters stand apart, and are changed. other may be nil.
func (r *Rules) Fire(effects []*ability.Bound, now Moment, bearer, other *Victim, roll dice.Roller) (all []Fired) {
	for _, e := range effects {
		if bearer.Dead || e.Extra != "" || e.Leads() != now.Leading || !bearer.Earns(e, now, roll) {
			continue
		}
		fired, now := Fired{Bound: e}, now
		for i := range e.Does {
			deed, v := &e.Does[i], other
			if deed.OnBearer || v == nil {
				v = bearer
			}
			if !v.Named() {
				fired.unsheeted = true
				continue
			}
			doing := &Doing{Deed: deed, Doer: bearer.Actor, By: e.By, Moment: now, Target: v.Actor}
			if e.Spell {
				doing.Kinds = []ability.Tag{character.Spell}
			}
			doing.Tags = append([]ability.Tag{DamageTag}, doing.Kinds...)
			if doing.Among([]*Victim{v}, roll) == nil {
				continue
			}
			fired.Done = append(fired.Done, r.Do(r.Begin(doing, e.Spell, roll), v, roll))
			if e.After.Alone() {
				now.Dealt += fired.Done[len(fired.Done)-1].Taken()
				now.Total += doing.Rolled.Total
			}
		}
		all = append(all, fired)
	}
	return all
}

// Doubler returns the ability by which some triggers have doubled their attack's damage, or nil.
func Doubler(all []Fired) i18n.Phrase {
	for _, fired := range all {
		if slices.ContainsFunc(fired.Done, func(d Done) bool { return d.Doubles && !d.Saved.Passed }) {
			return fired.Source()
		}
	}
	return nil
}

// afterTest is the hook by which a test sets off its maker's triggers.
func afterTest(p *pack.Pack) (checks.Triggers, error) {
	r, err := action.Load[Rules](p)
	return func(bearer *character.Actor, effects []*ability.Bound, on checks.Tested, roll dice.Roller) func() []report.Block {
		now := Moment{Events: []ability.Event{ability.Failed}, Natural: on.Natural, Total: on.Total, Margin: on.Margin}
		if on.Passed {
			now.Events[0] = ability.Passed
		}
		fired := r.Fire(effects, now, new(Of(bearer)), nil, roll)
		return func() []report.Block { return r.TellFired(fired) }
	}, err
}

// reacts reports whether an effect that waits for an event is used, and then takes its price.
// One that has a price is its bearer's choice, unless --use has already made it.
func (v *Victim) reacts(e *ability.Bound, roll dice.Roller) bool {
	paid := *v.Actor
	if !paid.Fires(e) {
		return false
	}
	defer dice.HandTo(roll, "").Back() // the offer has the name
	offer := func() i18n.Phrase { return useIt.With(v.Name, e.Source()) }
	if e.When == nil && e.By.Priced() && !dice.Confirm(roll, offer, true) {
		return false
	}
	v.Body = paid.Body
	return true
}

// Earns reports whether a moment sets an effect off, which is then paid for.
func (v *Victim) Earns(e *ability.Bound, now Moment, roll dice.Roller) bool {
	return slices.Contains(now.Events, e.After) && e.Meets(now.Natural) && v.reacts(e, roll)
}

var (
	useIt      = i18n.Text{EN: "%s: use %s?", FR: "%s : utiliser %s ?"}
	needsSheet = i18n.Text{EN: "left to the GM, as the target has no sheet", FR: "laissé au MJ, la cible n'ayant pas de fiche"}
	regains    = i18n.Text{EN: "HP regained: %s; %s", FR: "PV récupérés : %s ; %s"}
	noLonger   = i18n.Text{EN: "no longer %s", FR: "n'est plus %s"}
	gained     = i18n.Text{EN: "%s %+d", FR: "%s %+d"}
)

// TellFired words triggers, each line under its ability's name.
func (r *Rules) TellFired(all []Fired) (blocks []report.Block) {
	for _, fired := range all {
		own := report.RowIf(fired.unsheeted, needsSheet)
		for i := range fired.Done {
			own = append(own, r.TellDone(&fired.Done[i], true)...)
		}
		blocks = append(blocks, owned(fired.Source(), own)...)
		if fired.Says != nil {
			blocks = append(blocks, fired.By.Leaves(fired.Says))
		}
	}
	return blocks
}

// TellDone words what a deed did to one character, with its dice unless they are told elsewhere.
func (r *Rules) TellDone(d *Done, withDice bool) []report.Block {
	var rolled, words []i18n.Phrase
	if withDice {
		rolled = d.Rolled.Steps()
	}
	blocks := d.Saved.Tell()
	if d.Suffering != nil {
		blocks = append(blocks, r.tell(d.Suffering, d.Victim, rolled)...)
	}
	failed, idle := d.Save != nil && !d.Saved.Passed, withDice && d.Healed == 0 && d.healing.Dice == 0
	if d.Heal != "" && !d.Victim.Dead && !failed && !idle {
		sum := report.Say(d.healing.Value)
		if d.healing.Dice > 0 {
			sum = report.Sum(i18n.Raw(d.healing.Shown), nil, d.healing.Value)
		}
		words = append(words, regains.With(sum, HitPoints.With(d.Victim.HP, d.Victim.HP+d.Healed)))
	}
	for _, one := range d.inflicted {
		words = append(words, one.say(d.Victim))
		words = append(words, i18n.If(one.rank.Dice > 0, report.Sum(i18n.Raw(one.rank.Shown), nil, one.rank.Value))...)
	}
	for _, state := range d.lifted {
		words = append(words, noLonger.With(state.Name))
	}
	for _, g := range d.gains {
		words = append(words, i18n.If(g.moved != 0, gained.With(d.Victim.FigureTitle(i18n.Fold(g.figure)), g.moved))...)
	}
	words = append(words, d.notes...)
	words = append(words, i18n.If(d.fainted, character.Unconscious.Word())...)
	if minutes := d.wound.Minutes; minutes != nil {
		words = append(words, OutFor.With(clock.Span{Sum: *minutes.Get(), Unit: clock.Minutes}))
	}
	blocks = append(blocks, d.wound.Awake.TellFor(toStayAwake)...)
	return append(blocks, report.RowIf(words != nil, report.Semicolons(words))...)
}

// TellShareDone is TellDone under the character's name.
func (r *Rules) TellShareDone(d *Done, withDice bool) []report.Block {
	return owned(i18n.Raw(d.Victim.Name), r.TellDone(d, withDice))
}
