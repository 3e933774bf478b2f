package power

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	joined  = i18n.Text{EN: "now in the game: %s", FR: "entre en jeu : %s"}
	onlyOne = i18n.Text{EN: "%s takes one target; name only one", FR: "%s ne prend qu'une cible ; n'en nommez qu'une"}
	atMost  = i18n.Text{
		EN: "too many targets for %s, whose limit is %d; name fewer",
		FR: "trop de cibles pour %s, dont la limite est %d ; nommez-en moins",
	}
	noPoint = i18n.Text{
		EN: "%s would do nothing as things stand; to see when it serves: explain %s",
		FR: "%s serait sans effet en l'état ; pour savoir quand cela sert : expliquer %s",
	}
	onlySelf    = i18n.Text{EN: "%s acts only on its bearer; remove --target", FR: "%s n'agit que sur son porteur ; retirez --target"}
	heldByOther = i18n.Text{EN: "%s is held by %s; remove --target", FR: "%s est tenu par %s ; retirez --target"}
	notOnSelf   = i18n.Text{EN: "%s is used on another; change --target", FR: "%s s'utilise sur autrui ; changez --target"}
)

type input struct {
	checks.Input
	use    Use
	vsLuck checks.Luck
	offer  Offer
}

func (in *input) seat(with *action.Participants) (err error) {
	if in.Targets, err = in.SeatAll(with.Targets); err != nil {
		return err
	}
	return in.Seat(&in.Actor, with.Actor())
}

// listing reports whether the request names no power, and so asks which there are.
func (in *input) listing() bool { return in.use.Held == nil }

func (in *input) checkTargets() error {
	name, power := in.use.Held.Name, in.use.Power
	aim, onSelf := power.Aims, slices.ContainsFunc(in.Targets, func(who *people.Person) bool { return who.ID == in.Actor.ID })
	most := in.use.most
	faults := []error{
		args.If(
			in.Targets == nil && (aim.Hostile() && aim != ability.AtArea || power.Roll != nil && power.Roll.Against != ""),
			args.Required("--target"),
		),
		args.If(aim.Hostile() && aim != ability.AtArea && onSelf, notOnSelf.With(name)),
		args.If(aim == ability.AtSelf && in.Targets != nil && !onSelf, onlySelf.With(name)),
		args.If(!aim.Several() && len(in.Targets) > 1, onlyOne.With(name)),
		args.If(power.Most != "" && len(in.Targets) > most, atMost.With(name, max(most, 0))),
	}
	for _, who := range in.Targets {
		if !slices.ContainsFunc(power.Does, func(d ability.Deed) bool { return d.Revives }) {
			faults = append(faults, who.Alive())
		}
		if aim.Hostile() {
			m := in.Actor.Mods(in.Pair.Query(&in.Actor, who, character.Query{Tags: in.use.Tags, Reads: ability.Declared}))
			faults = append(faults, people.Allow(&m, &in.Actor.Actor, &who.Actor))
		}
	}
	return cmp.Or(faults...)
}

// byHand stands for the power of an ability that the GM applies, on whoever is named.
var byHand = ability.Power{Aims: ability.AtAllies}

func (r *Rules) prepare(in *input, words []string) error {
	if len(words) == 0 && in.Actor.Sheet {
		return args.If(in.Actor.Powers() == nil, hasNone.With(in.Actor.Name))
	}
	held, err := pick(&in.Actor.Actor, strings.Join(words, " "))
	if err != nil {
		return err
	}
	if err := in.faceCaptor(held); err != nil {
		return err
	}
	whole := cmp.Or(held.Power, &byHand)
	in.use = newUse(held, whole.Chosen(in.Choose(&in.Actor, whole.Options())), &in.Actor.Actor)
	in.use.Test, in.Kind = &in.Test, in.use.Tags
	said := in.Actor.Mods(in.Pair.Query(&in.Actor, nil, character.Query{Tags: in.use.Tags, Reads: ability.Declared}))
	if in.use.quick = said.Is(character.Quick); in.use.quick {
		in.Count(&in.Actor, nil, &said)
	}
	if err := cmp.Or(in.Actor.Can(people.ToAct), in.use.able(), in.checkTargets()); err != nil {
		return err
	}
	in.expose()
	if err := r.countRoll(in); err != nil {
		return err
	}
	if in.use.wounding() {
		in.use.Adds = new(in.Ask(&in.Actor, in.Foe, in.use.adding()))
	}
	if slices.ContainsFunc(in.use.Power.Does, func(d ability.Deed) bool { return d.Heal != "" }) {
		q := in.use.asking()
		q.Reads = ability.Declared
		in.use.mends = new(in.Ask(&in.Actor, in.Foe, q)).Setting(character.Healing, 0)
	}
	in.Call(&in.Actor, held)
	if err := r.fund(in); err != nil {
		return err
	}
	for _, v := range in.use.Victims {
		if v.ID != in.Actor.ID {
			err = cmp.Or(err, r.harm.OfferLuck(v, &in.Pair))
			in.VsLuck = v.Spends
		}
	}
	if err != nil {
		return err
	}
	if err := r.harm.Tests.OfferLuck(&in.Luck, &in.Pair, &in.Actor); err != nil {
		return err
	}
	return args.If(in.use.pointless(), noPoint.With(held.Name, held.ID))
}

// faceCaptor has a struggle made against the character who holds its maker, if the game knows of one.
func (in *input) faceCaptor(held *ability.Held) error {
	captor := in.Actor.Captor(held)
	if captor == "" {
		return nil
	}
	c, err := in.Game.Party.Find(captor)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(in.Targets, func(who *people.Person) bool { return who.ID != captor }) {
		return heldByOther.With(in.Actor.Name, c.Name)
	}
	in.Targets = nil
	if held.Power.Aims.Hostile() {
		in.Targets, err = in.SeatAll([]*sheet.Character{c})
	}
	return err
}

// countRoll sets the bearer's test, with all that is typed for it.
func (r *Rules) countRoll(in *input) error {
	u := &in.use
	if len(in.Targets) == 1 && u.Power.Aims.Hostile() {
		in.Foe = in.Targets[0]
	}
	ask := func(v *harm.Victim, q character.Query, against bool) character.Mods {
		who := in.Targets[slices.Index(u.Victims, v)]
		if against {
			q.Foe = &in.Actor.Actor
			return in.Against(who, q)
		}
		return in.Ask(who, &in.Actor, q)
	}
	if in.Targets != nil {
		u.ward(ask)
	}
	if u.Power.Roll == nil {
		in.Waived, in.Given = true, checks.Success
		return nil
	}
	typed := in.Difficulty
	u.aim(ask)
	if in.HasDC {
		in.Difficulty, in.Resister, in.Duel, u.bars = typed, nil, false, nil
	}
	in.Query, in.NoBlow = u.asking(), !u.attacks()
	in.Query.Tags = in.Query.Tags[1:] // Prepare gives the action's own
	if err := r.harm.Tests.Prepare(&in.Input); err != nil {
		return err
	}
	return r.finish(u, &in.Mods)
}

// expose makes a victim of each target, and lets what is named for it count.
func (in *input) expose() {
	targets := in.Targets
	if targets == nil && !in.use.Power.Aims.Hostile() {
		targets = []*people.Person{&in.Actor}
	}
	for _, who := range targets {
		v := harm.Seated(who)
		v.Spends, v.Wishes = in.vsLuck, in.Wishes(who)
		if len(targets) > 1 {
			v.Label = who.ID
		}
		for i := range in.use.Power.Does {
			v.BraceForDeed(&in.Pair, in.use.doing(&in.use.Power.Does[i]))
		}
		in.use.Victims = append(in.use.Victims, v)
	}
}

func (in *input) record(out *Result, after *people.After) {
	if in.listing() {
		return
	}
	e := out.effects.Get()
	after.Actor.Body = e.bearer.Body
	for i, who := range in.Targets {
		if who.ID != in.Actor.ID {
			after.Of(who).Body = e.victims[i].Body
			after.Refund(who, out.parried[i].Idle)
			after.Refund(who, out.Unfoiled)
			after.Falter(who, out.Resisted.Falters)
		}
	}
	party := *in.Game.Party
	for _, d := range e.deeds {
		if d.Summon == nil {
			continue
		}
		names, changes := in.Actor.Summon(d.called, &party)
		party.State = party.Clone()
		party.Apply(changes) // so that the next take other ids
		after.Recorded = append(after.Recorded, changes...)
		after.Notes = append(after.Notes, report.RowIf(names != nil, joined.With(strings.Join(names, ", ")))...)
	}
	out.Record(&in.Test, &in.Mods, &in.Actor, after)
	after.Refund(&in.Actor, e.unused)
}

func (r *Rules) powerAction() action.Action {
	tests := r.harm.Tests
	sheets := people.Sheets[input, Result]{
		Takes: action.Takes{ManyTargets: true}, Seat: (*input).seat, Record: (*input).record,
	}
	return people.Declare(tests.Basics, sheets, &action.Spec[input, Result]{
		Info: action.Info{
			Name: string(Tag), Yields: true, Aliases: []string{"pouvoir"}, Operand: i18n.Text{EN: "NAME", FR: "NOM"}, Offers: r.offers,
			InTurn:   &action.InTurn{Modifier: checks.ModifierFlags, Powered: true},
			Examples: []string{"dynamiteur --mod 2", "appel-a-un-ami --mod 1 --dc 15"},
			Summary:  i18n.Text{EN: "Use the active part of an ability", FR: "Utilise la partie active d'une capacité"},
		},
		Flags: func(in *input) []args.Flag {
			in.Also = checks.Aftermath
			dc := tests.DCFlag(&in.Input)
			dc.Default = i18n.Text{}
			return append([]args.Flag{dc}, tests.Flags(&in.Test, &in.Form, &in.Actor)...)
		},
		SheetFlags: func(in *input) []args.Flag {
			flags := []args.Flag{checks.VsLuckFlag(&in.vsLuck)}
			if r.credit != nil {
				flags = append(flags, r.credit.Flags(&in.offer)...)
			}
			return flags
		},
		Prepare: r.prepare,
		Resolve: func(in *input, roll dice.Roller) Result {
			if in.listing() {
				return Result{}
			}
			return r.Resolve(&in.use, roll)
		},
		Keys: r.keys,
		Tell: r.tell,
	}, func(in *input) *people.Pair { return &in.Pair })
}
