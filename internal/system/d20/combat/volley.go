package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
)

// mostExtra bounds the attacks that one ability adds.
const mostExtra = 10

var (
	nobodyLeft = i18n.Text{
		EN: "%s: an attack is left, for another target; name one with --then",
		FR: "%s : il reste une attaque, pour une autre cible ; nommez-la avec --then",
	}
	strikesAt = i18n.Text{EN: "%s, %s → %s", FR: "%s, %s → %s"}
)

// volley is the attacks that follow a first, and its characters as they all leave them.
type volley struct {
	made                   []sequel
	unmade                 i18n.Phrase // the ability whose attack had no target, or nil
	attacker, target, then *character.Actor
}

// sequel is one of those attacks.
type sequel struct {
	Result
	by *ability.Bound
}

// mayLead is a quick test, made before any ability is read.
func (a *Attack) mayLead() bool {
	const parts = ability.Strikes | ability.OwnTrigger | ability.Reaction
	may := func(who *character.Actor) bool {
		return who.Kit.Parts&parts != 0 || who.States != sheet.Counts{} || who.Given.Conditions != nil
	}
	return !a.follows && (may(a.Attacker) || may(a.Target.Actor))
}

func givesAttacks(e *ability.Bound) bool { return e.Extra != "" }

// leads reports whether an ability of either side may add an attack to this one.
func (a *Attack) leads() bool {
	return slices.ContainsFunc(a.Mods.Late, givesAttacks) || slices.ContainsFunc(a.Mods.Guard.Late, givesAttacks)
}

func (a *Attack) copy() *Attack {
	other := *a
	other.Test.Terms, other.Test.Boosts, other.twists = slices.Clip(a.Test.Terms), slices.Clip(a.Test.Boosts), nil
	for _, twist := range a.twists {
		other.twists = append(other.twists, twist.Copy())
	}
	return &other
}

// next returns an attack like this one, between characters as they now stand.
func (a *Attack) next(attacker, target *character.Actor) *Attack {
	next := a.declared.copy()
	next.follows, next.Attacker, next.Target.Actor = true, new(*attacker), new(*target)
	next.Query.Use, next.Query.FoeUse = attacker.Kit.Repeated(a.Query.Use), target.Kit.Repeated(a.Query.FoeUse)
	next.Test.Luck = a.Test.Luck
	if !attacker.MayUseLuck() {
		next.Test.Luck = checks.Never
	}
	next.Target.Spends = a.Target.Spends
	return next
}

// riposte returns the target's attack on whoever struck at it.
func (r *Rules) riposte(target, attacker *character.Actor) *Attack {
	back := r.NewAttack(new(*target), new(target.MeleeArm()), new(*attacker))
	back.follows, back.earned, back.answers = true, true, true
	return &back
}

// goOn makes the attacker's other attacks, then any that the first has earned its target.
func (r *Rules) goOn(first *Result, roll dice.Roller) *dice.Later[volley] {
	return dice.Then(roll, func() volley {
		a := first.attack
		v := volley{attacker: new(*a.declared.Attacker), target: new(*a.Target.Actor)}
		v.attacker.Body, v.target.Body = first.Bodies()
		if a.Then != nil {
			v.then = new(*a.Then)
		}
		jammed := first.Outcome == Misfire
		for _, e := range v.earned(a.Mods.Late, v.attacker, first.fallout.Get().own, jammed, roll) {
			target := cmp.Or(v.then, v.target)
			if jammed || v.attacker.Barred() != nil {
				break
			}
			if target.Down() || e.After == ability.Fells && v.then == nil {
				v.unmade = e.Source()
				break
			}
			next := a.next(v.attacker, target)
			next.earned = e.After != 0
			if e.Marks(character.SameRoll) {
				next.sweptAfter(first)
			}
			jammed = v.make(r, next, e, v.attacker, target, roll) == Misfire
		}
		nobodyToAnswer := v.attacker.Down() || !v.attacker.Named()
		for _, e := range v.earned(a.Mods.Guard.Late, v.target, first.fallout.Get().theirs, nobodyToAnswer, roll) {
			if !v.attacker.Down() && v.target.Barred() == nil {
				v.make(r, r.riposte(v.target, v.attacker), e, v.target, v.attacker, roll)
			}
		}
		return v
	})
}

// earned gives an effect for each attack that it adds, and has the triggers among them paid for.
// idle says that none could be made.
func (*volley) earned(
	effects []*ability.Bound,
	bearer *character.Actor,
	now harm.Moment,
	idle bool,
	roll dice.Roller,
) (all []*ability.Bound) {
	if idle || CheckAble(bearer) != nil {
		return nil
	}
	payer := harm.Of(bearer)
	for _, e := range effects {
		if givesAttacks(e) && (e.After == 0 || payer.Earns(e, now, roll)) {
			all = append(all, slices.Repeat([]*ability.Bound{e}, max(0, min(e.Values(bearer).Attacks, mostExtra)))...)
		}
	}
	return all
}

func (v *volley) make(r *Rules, a *Attack, by *ability.Bound, attacker, target *character.Actor, roll dice.Roller) Outcome {
	if err := r.Count(a); err != nil {
		roll.Fail(err)
		return Miss
	}
	out := r.Resolve(a, roll)
	attacker.Body, target.Body = out.Bodies()
	v.made = append(v.made, sequel{out, by})
	return out.Outcome
}

// all returns a result, then those of the attacks that followed it.
func (out *Result) all() []*Result {
	all := []*Result{out}
	for i := range out.volley.Get().made {
		all = append(all, &out.volley.Get().made[i].Result)
	}
	return all
}

// landings returns those of them that hit the first one's target.
func (out *Result) landings() []*Result {
	return slices.DeleteFunc(out.all(), func(one *Result) bool { return one.Outcome < Hit || one.attack.Target.ID != out.attack.Target.ID })
}

// dealt is all the damage that they do to it.
func (out *Result) dealt() (total int) {
	for _, one := range out.landings() {
		total += one.Suffering().Damage
	}
	return total
}

// lastSuffering is how the attacks leave that target.
func (out *Result) lastSuffering() *harm.Suffering {
	if out.volley == nil {
		return out.Suffering()
	}
	all := append([]*Result{out}, out.landings()...)
	return all[len(all)-1].Suffering()
}

// volleyKeys has damage add up, and lists each attack.
func volleyKeys(keys []report.Key[Result]) []report.Key[Result] {
	if i := report.Find(keys, "damage"); i >= 0 {
		keys[i] = report.IntKey("damage", (*Result).dealt).InFrench("DM")
	}
	return append(keys,
		report.IntKey("hits", func(out *Result) int { return len(out.landings()) }).InFrench("touches"),
		report.ListKey("attacks", func(out *Result) report.Value {
			return report.ListOf(out.all(), func(one *Result) report.Value {
				return report.Value{}.With("by", report.TextOf(one.attack.Attacker.ID)).With("on", report.TextOf(one.attack.Target.ID)).
					With("outcome", report.TextOf(outcomes[one.Outcome].ID)).With("natural", report.IntOf(one.Natural)).
					With("total", report.IntOf(one.Total)).With("damage", report.IntOf(one.Suffering().Damage))
			})
		}))
}

func (r *Rules) tellVolley(v *volley, target string) (blocks []report.Block) {
	for i := range v.made {
		one := &v.made[i]
		told := r.tellAttack(one.attack, &one.Result)
		who := one.by.Source()
		if one.attack.Target.ID != target {
			who = strikesAt.With(who, one.attack.Attacker.Name, one.attack.Target.Name)
		}
		told[0].Role, told[0].Head, told[0].Sequel = report.AsRow, report.Owned.With(who, told[0].Head), true
		blocks = append(blocks, told...)
	}
	return append(blocks, report.RowIf(v.unmade != nil, nobodyLeft.With(v.unmade))...)
}

var (
	thenHelp = i18n.Text{
		EN: "the target of the extra attacks that an ability gives",
		FR: "la cible des attaques supplémentaires que donne une capacité",
	}
	noneFollow = i18n.Text{
		EN: "--then: no other attack follows this one; --use an ability that gives one, or remove it",
		FR: "--then : aucune autre attaque ne suit celle-ci ; nommez avec --use une capacité qui en donne, ou retirez l'option",
	}
)

func (in *attackInput) thenFlag() args.Flag {
	return args.Func("then", "NAME", thenHelp, func(name string) error {
		if in.Game == nil {
			return args.Needs("then", "--as")
		}
		c, err := in.Game.Party.FindShort(name)
		if err != nil || c.ID == in.Pair.Target.ID {
			return err
		}
		if c.ID == in.Actor.ID {
			return args.Clash("then", "as")
		}
		in.next = in.NewPerson()
		if err := in.Seat(in.next, c); err != nil {
			return err
		}
		in.Targets, in.Then = append(in.Targets, in.next), &in.next.Actor
		return in.next.Alive()
	}).Also("puis")
}

// prepareVolley counts each attack that may follow, so that any fault comes before the dice.
func (r *Rules) prepareVolley(in *attackInput) error {
	a := &in.Attack
	if slices.ContainsFunc(a.Mods.Guard.Late, givesAttacks) && a.Attacker.Named() {
		if err := r.Count(r.riposte(a.Target.Actor, a.Attacker)); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(a.Mods.Late, givesAttacks) {
		return args.If(a.Then != nil, noneFollow.With())
	}
	next := a.next(a.declared.Attacker, cmp.Or(a.Then, a.Target.Actor))
	if err := r.Count(next); err != nil {
		return err
	}
	in.Count(&in.Actor, nil, &next.Mods)
	return a.planSweep(next)
}
