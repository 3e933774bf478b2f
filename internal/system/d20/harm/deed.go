package harm

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
)

var (
	forHealing = dice.Purpose{ID: "heal", Name: i18n.Text{EN: "HP regained", FR: "PV récupérés"}}
	forGain    = dice.Purpose{ID: "gain", Name: i18n.Text{EN: "points", FR: "points"}}
	revived    = i18n.Text{EN: "back to life", FR: "revient à la vie"}
	cured      = i18n.Text{EN: "restored, with no serious wound", FR: "rétabli, sans blessure grave"}
	unaffected = i18n.Text{EN: "no effect (%s)", FR: "sans effet (%s)"}
	forLasting = dice.Purpose{ID: "time", Name: i18n.Text{EN: "time", FR: "durée"}}
)

// Doing is a deed of an ability's, with the dice that serve for all whom it reaches.
type Doing struct {
	*ability.Deed
	Doer *character.Actor
	By   *ability.Held
	// Tags say what kind of harm it is, beside its type.
	Tags           []ability.Tag
	Kinds          []ability.Tag // those that the saves against it bear too
	Critical       bool
	Adds           *character.Mods // what the doer's abilities add to the damage, or nil
	Mends          int             // and to the healing
	Rolled         Rolled
	Earlier, Lasts int // the last time that earlier deeds rolled, and that this one has
	healing        dice.Sum
	times          map[int]dice.Sum // of its states, which are rolled once for all
	Moment
	// Target is whose figures the damage or the healing reads.
	Target *character.Actor
}

// Done is what a deed did to one character.
type Done struct {
	*Doing
	Victim    *Victim // as it was
	Saved     checks.Check
	Suffering *Suffering // nil if it took no blow
	Healed    int

	inflicted []inflicted
	lifted    []condition.Item
	gains     []gain
	wound     Wound // that it gives with no damage
	fainted   bool
	notes     []i18n.Phrase
}

type inflicted struct {
	state  condition.Item
	span   *clock.Span // nil for no end
	until  clock.Until
	immune i18n.Phrase
	rank   dice.Sum
}

type gain struct {
	figure string
	moved  int
}

// Vars gives what the deed's amounts read, for one of its victims.
func (d *Doing) Vars(victim *character.Actor) ability.Vars {
	return d.By.Vars(func(name string) int {
		switch theirs, isTheirs := strings.CutPrefix(name, ability.OfTarget); {
		case isTheirs:
			return victim.Figure(theirs)
		case name == ability.Dealing:
			return d.Dealt
		case name == ability.Lasting:
			return d.Earlier
		case name == ability.Natural:
			return d.Natural
		case name == ability.Margin:
			return d.Margin
		case name == ability.Critical:
			return report.BoolOf(d.Crit).Int
		case name == ability.Total:
			return d.Total
		case name == ability.Targets:
			return d.Targets
		}
		return d.Doer.Figure(name)
	})
}

// Taken returns the hit points that the deed's damage and its losses took.
func (out *Done) Taken() (total int) {
	if out.Suffering != nil {
		total = out.Suffering.Damage
	}
	for _, g := range out.gains {
		if i18n.Same(g.figure, "hp") {
			total += max(-g.moved, 0)
		}
	}
	return total
}

// deedTags are those by which a victim's abilities know a deed's damage.
func deedTags(d *ability.Deed, tags ...ability.Tag) []ability.Tag {
	if d.Type == "" {
		return tags
	}
	return append(slices.Clip(tags), ability.Tag(d.Type))
}

// Begin rolls a deed's damage or its healing.
func (r *Rules) Begin(d *Doing, spell bool, roll dice.Roller) *Doing {
	blow := Blow{Dice: d.Damage.Expr(d.Vars(d.Target))}
	if d.Adds != nil {
		blow = blow.With(d.Adds)
	}
	if !spell || r.Powers.SpellsExplode {
		blow = r.Explode(blow)
	}
	if d.Critical {
		blow = r.Critical(blow)
	}
	d.Rolled = r.Roll(blow, roll)
	if heal := d.Heal.Expr(d.Vars(d.Target)); heal != nil {
		if d.Mends != 0 {
			heal = heal.Plus(notation.Number(d.Mends))
		}
		d.healing = roll.Total(heal, &forHealing)
	}
	return d
}

// Do carries a deed out on a victim who stands apart, and so is changed.
func (r *Rules) Do(d *Doing, v *Victim, roll dice.Roller) Done {
	out := Done{Doing: d, Victim: v.Copy()}
	if d.Revives && v.Dead {
		v.Dead, v.HP, out.notes = false, max(v.HP, 1), append(out.notes, revived)
	}
	if v.Dead {
		return out
	}
	if by := d.immunity(v); by != nil {
		out.notes = append(out.notes, unaffected.With(by))
		return out
	}
	if d.Save != nil {
		out.Saved = r.save(d, v, roll)
	}
	spared := out.Saved.Passed
	if d.Rolled.dealt && (!spared || d.Save.Half) {
		q := character.Query{Tags: deedTags(d.Deed, d.Tags...), Reads: Guarding, Foe: d.Doer, Use: v.Wishes}
		struck := *v
		struck.Guard, struck.Penetration = v.Against(q).Guard, nil
		if v.Parry != nil {
			struck.lessen(v.Parry)
			v.Parry = nil
		}
		if d.Adds != nil {
			struck.Penetration = d.Adds.Penetration
		}
		strike := Halved(spared)
		strike.Temporary, strike.Piercing = d.Temporary, d.Adds != nil && d.Adds.Is(character.Piercing)
		strike.Critical, strike.Inward = d.Critical, d.Type == string(character.Poison)
		out.Suffering = new(r.Hurt(&struck, d.Rolled, strike, roll))
		v.Body = out.Suffering.Body()
	}
	if !spared {
		out.afflict(r, v, roll)
	}
	if spared || d.Save == nil {
		out.relieve(r, v, roll)
	}
	return out
}

// immunity returns what spares a victim the whole of a deed by its type, or nil. Of a deed that
// deals damage, only a poison is stopped whole: a fireball still knocks down whoever it cannot burn.
func (d *Doing) immunity(v *Victim) i18n.Phrase {
	if d.Type == "" || d.Damage != "" && d.Type != string(character.Poison) {
		return nil
	}
	negated := func(tags []ability.Tag) i18n.Phrase {
		return v.Against(character.Query{Tags: tags, Reads: Guarding, Foe: d.Doer, Use: v.Wishes}).Guard.Negated
	}
	if negated(d.Tags) != nil {
		return nil // that stops damage of any type, and nothing else
	}
	return negated(deedTags(d.Deed, d.Tags...))
}

func (out *Done) afflict(r *Rules, v *Victim, roll dice.Roller) {
	out.move(out.Lose, -1, v, roll)
	var time dice.Sum
	for i, given := range out.Inflict {
		state, _ := r.Tests.Basics.Condition(given.State) // it was found as the ability was read
		var until clock.Until
		_ = until.UnmarshalText([]byte(given.Until)) // with none, it lasts until it is put right
		one, lasting := inflicted{state: state, until: until, immune: v.Immunity(state.ID)}, character.Until(until)
		if given.For != "" {
			time = out.time(i, roll)
		}
		if given.For != "" || given.Same {
			one.span = &clock.Span{Sum: time}
			_ = one.span.Unit.UnmarshalText([]byte(given.Unit)) // with none, it is the round
			lasting = v.During(*one.span)
		}
		if lasting != 0 {
			v.Prolong(state, lasting, given.Doses)
			one.rank = out.qualify(&given, state, v, roll)
		}
		out.inflicted = append(out.inflicted, one)
	}
	if out.Wounds && !v.Wounded && !v.NonLiving() {
		r.woundSeriously(v, &out.wound, roll)
		v.Wounded, out.notes = true, append(out.notes, character.SeriousWound.Word())
		out.fainted = out.wound.State == character.Unconscious && !v.Unconscious
		v.Unconscious = v.Unconscious || out.fainted
	}
	if out.Faints && !v.Unconscious {
		v.Unconscious, out.fainted = true, true
	}
}

// time rolls that of one of the deed's states. It serves for every victim, unless it reads their figures.
func (out *Done) time(state int, roll dice.Roller) dice.Sum {
	amount := out.Inflict[state].For
	time, rolled := out.times[state]
	if !rolled || amount.ReadsTarget() {
		time = roll.Total(amount.Expr(out.Vars(out.Victim.Actor)), &forLasting)
	}
	if out.times == nil {
		out.times = map[int]dice.Sum{}
	}
	out.times[state], out.Lasts = time, time.Value
	return time
}

// qualify records a state's holder, its escape and its rank. Of two ranks, the higher counts.
func (out *Done) qualify(given *ability.Infliction, state condition.Item, v *Victim, roll dice.Roller) (rank dice.Sum) {
	vars := out.Vars(out.Victim.Actor)
	if given.Held {
		v.Hold(state.ID, out.Doer.ID, &out.Victim.Body)
	}
	if given.Ends != nil {
		v.SetEscape(character.Escape{State: state, Skills: character.Skills(given.Ends.Stat), DC: given.Ends.DC.Of(vars)})
	}
	if given.Rank == "" && !v.Ranked(state) {
		return rank
	}
	rank = roll.Total(cmp.Or(given.Rank, "@rank").Expr(vars), &forGain)
	if !out.Victim.Has(state.ID) || rank.Value > v.StateRank(state.ID) {
		v.SetStateRank(state.ID, rank.Value)
	}
	return rank
}

// Summons rolls how many creatures a deed calls up, for how long, and their figures.
func (d *Doing) Summons(roll dice.Roller) (called character.Summons, time *clock.Span) {
	s, vars := d.Summon, d.Vars(d.Target)
	called = character.Summons{Like: s.Like, Count: roll.Total(cmp.Or(s.Count, "1").Expr(vars), &forGain).Value, Figures: map[string]int{}}
	called.Count = min(called.Count, mostSummoned)
	if s.For != "" {
		time = &clock.Span{Sum: roll.Total(s.For.Expr(vars), &forLasting)}
		_ = time.Unit.UnmarshalText([]byte(s.Unit)) // with none, it is the round
		if called.Lasts = d.Doer.During(*time); called.Lasts == 0 {
			called.Count = 0
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Figures)) {
		called.Figures[i18n.Fold(name)] = roll.Total(s.Figures[name].Expr(vars), &forGain).Value
	}
	return called, time
}

// mostSummoned keeps a slip in a pack from flooding a game.
const mostSummoned = 100

func (out *Done) relieve(r *Rules, v *Victim, roll dice.Roller) {
	if out.Heal != "" {
		room := v.Full() - v.HP
		out.Healed = v.Receive("hp", max(min(out.healing.Value, room), 0))
		// Whoever is brought back from 0 comes round, as with first aid (COC p. 43).
		v.Unconscious = v.Unconscious && (out.Victim.HP > 0 || v.HP == 0)
	}
	for _, id := range out.Lift {
		state, _ := r.Tests.Basics.Condition(id)
		if v.Has(id) {
			v.Lift(id)
			out.lifted = append(out.lifted, state)
		}
	}
	for _, id := range out.Wears {
		v.WearDown(id, 1)
	}
	if out.Cures && v.HP > 0 && (v.Wounded || v.Unconscious) {
		v.Cure()
		v.Unconscious, out.notes = false, append(out.notes, cured)
	}
	out.move(out.Gain, 1, v, roll)
}

func (out *Done) move(amounts map[string]ability.Amount, sign int, v *Victim, roll dice.Roller) {
	receive := v.Receive
	if out.Beyond && sign > 0 {
		receive = v.Overfill
	}
	for _, figure := range slices.Sorted(maps.Keys(amounts)) {
		n := roll.Total(amounts[figure].Expr(out.Vars(out.Victim.Actor)), &forGain)
		out.gains = append(out.gains, gain{figure, receive(figure, sign*n.Value)})
	}
}
