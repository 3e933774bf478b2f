package magic

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	counterHelp = i18n.Text{
		EN: "the defence is a counterspell of this rank, or of this name on a sheet",
		FR: "la défense est un contre-sort de ce rang, ou de ce nom sur une fiche",
	}
	counterByHelp = i18n.Text{
		EN: "the character who casts the counterspell, if not the target",
		FR: "le personnage qui lance le contre-sort, si ce n'est pas la cible",
	}
	weakCounter = i18n.Text{
		EN: "a counterspell of rank %d cannot oppose a spell of rank %d; defend with --vs alone",
		FR: "un contre-sort de rang %d ne s'oppose pas à un sort de rang %d ; défendez-vous avec --vs seul",
	}
	unlearnt = i18n.Text{
		EN: "--counterspell: the defender's sheet has no spell %q that cancels; give a rank, or see game show",
		FR: "--counterspell : la fiche du défenseur n'a pas de sort d'annulation « %s » ; donnez un rang, ou voir game show",
	}
	noCounter = i18n.Text{
		EN: "%s has learnt no counterspell of rank %d or more; give a rank with --counterspell",
		FR: "%s n'a appris aucun contre-sort de rang %d ou plus ; donnez un rang avec --counterspell",
	}
	oneDefence = i18n.Text{
		EN: "with --counter-by, the counterspell is the only defence; remove the targets' own",
		FR: "avec --counter-by, le contre-sort est la seule défense ; retirez celles des cibles",
	}
)

// counterspell is one that stands for the defence (LSS, "Technique de contre-sort").
type counterspell struct {
	rank, reach      int
	raised, hasReach bool
	name             string // of a technique
	by               string // who casts it, if not the target
}

func (r *Rules) counterFlag(in *spell) args.Flag {
	flag := r.rankFlag("counterspell", &in.counter.rank, &in.lone.Who, counterHelp)
	byRank := flag.Set
	flag.Set = func(text string) error {
		if in.with == nil || !strings.ContainsFunc(text, unicode.IsLetter) {
			return byRank(text)
		}
		in.counter.name = text
		return nil
	}
	return flag.Noting(&in.counter.raised)
}

func (c *counterspell) byFlag() args.Flag {
	return args.Func("counter-by", "NAME", counterByHelp, func(name string) error {
		c.by = name
		return nil
	})
}

func (r *Rules) counterPrice(in *spell) int { return r.price(in.counter.rank, 0, in.counter.reach) }

// raiseCounter settles who counters, and with what.
func (r *Rules) raiseCounter(in *spell) error {
	c := &in.counter
	if c.by != "" {
		if err := r.joinAlly(in); err != nil {
			return err
		}
	}
	d := in.defender(&in.lone)
	id, err := c.pick(&d.Who, in.Rank, in.ally != nil)
	if err != nil {
		return err
	}
	if id == "" && !c.raised {
		return nil
	}
	if id != "" {
		t := d.Who.Sheet.Techniques[id]
		c.rank, d.Path = t.Rank, t.Path
		if !c.hasReach {
			c.reach = t.Extent().Range
		}
		d.Who.Grant(id)
		d.Who.Note(remarked.With(id, t.Summary()))
	}
	c.raised, d.Counters = true, true
	d.Usual = trait.AST.With(trait.MAN)
	d.Path = judge(&d.Who, id, d.Path, talent.Cancel)
	return nil
}

// joinAlly hands what is typed of the defence to the one who counters. That is an
// intervention, unless the spell is aimed at them too (LSS, "Réaction").
func (r *Rules) joinAlly(in *spell) error {
	c, err := in.with.Party.FindShort(in.counter.by)
	if err != nil {
		return args.Refused("counter-by", err)
	}
	aimedAt := slices.ContainsFunc(in.sheets, func(t sheetTarget) bool { return t.ID == c.ID })
	in.ally = &checks.Defender{Intervenes: !aimedAt}
	if err := r.tests.JoinDefender(in.ally, c, in.with); err != nil {
		return action.InSheet(err)
	}
	in.ally.Stance, in.lone.Stance = in.lone.Stance, checks.Stance{}
	in.lone.Who.HandOver(&in.ally.Who)
	return nil
}

// pick returns the technique that counters, if one of the sheet's does. Someone who must
// counter, and is told no more, takes the cheapest that is strong enough.
func (c *counterspell) pick(who *character.Participant, against int, must bool) (id string, err error) {
	var learnt []string
	if who.Named {
		learnt = slices.DeleteFunc(who.Sheet.TechniqueIDs(), func(id string) bool { return !who.Sheet.Techniques[id].Counters() })
	}
	wished := who.Wished((*character.Technique).Counters)
	switch {
	case c.name != "":
		i := slices.IndexFunc(learnt, func(id string) bool { return i18n.Same(id, c.name) })
		if i < 0 {
			return "", unlearnt.With(c.name)
		}
		return learnt[i], nil
	case c.raised:
		return "", nil
	case wished != nil:
		return wished[0], nil
	case !must:
		return "", nil
	}
	rank := func(id string) int { return who.Sheet.Techniques[id].Rank }
	learnt = slices.DeleteFunc(learnt, func(id string) bool { return rank(id) < against })
	if len(learnt) == 0 {
		return "", noCounter.With(who.Name(), against)
	}
	return slices.MinFunc(learnt, func(a, b string) int { return rank(a) - rank(b) }), nil
}

// prepareCounter prices a counterspell as any other spell, and returns what it adds to
// the target's own defence.
func (r *Rules) prepareCounter(in *spell) (report.Terms, error) {
	c, d := &in.counter, in.defender(&in.lone)
	if !c.raised {
		return nil, args.If(c.reach > 0, args.Needs("vs-range", "--counterspell"))
	}
	err := cmp.Or(
		args.If(in.named && in.ally == nil, args.Clash("counterspell", "who")),
		args.If(in.ally != nil && slices.ContainsFunc(in.targets, (*Target).Resists), oneDefence.With()),
		args.If(in.ally != nil && in.hasBase, args.Clash("dc", "counter-by")),
		args.If(d.Dodges, args.Clash("counterspell", "dodge")),
		args.If(!d.Resists(), args.Needs("counterspell", "--vs")),
		args.If(c.rank < in.Rank, weakCounter.With(c.rank, in.Rank)),
	)
	if err != nil {
		return nil, err
	}
	d.Who.Owe(in.store, r.counterPrice(in))
	noteSecondSpell(&d.Who)
	terms := report.Terms{}.Plus(-c.reach, fromRange)
	if in.ally != nil {
		return nil, r.tests.PrepareDefender(in.ally, terms)
	}
	return terms, nil
}
