package character

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Participant is one side of a request. Flags point into its Profile and Body, which
// are a copy of a named character's, or else all that is known of an anonymous one.
type Participant struct {
	Profile
	Body
	Named bool
	// Query is what it will be asked, once it has been told of the roll.
	Query Query

	recorded Actor // as the game has it
	sheet    *sheet.Character
	with     *action.Participants

	asked    ability.Asked
	use      ability.Use
	unplaced error // a flag that means nothing without a sheet
	mods     Mods
	hasMods  bool
	bill     bill
	notes    []report.Block
}

var noTargets = i18n.Text{
	EN: "a pack with no rules under %s takes no --target; remove it",
	FR: "un pack sans règles sous %s ne prend pas de --target ; retirez cette option",
}

// Join takes a copy of a character, who may be nobody. In a pack that has no
// characters, an actor is only a name.
func (p *Participant) Join(from *pack.Pack, c *sheet.Character, with *action.Participants) (err error) {
	if c == nil {
		return nil
	}
	if !from.Has(Section) {
		return args.If(with.Targets != nil, noTargets.With(Section))
	}
	if p.recorded, err = Read(from, c); err != nil {
		return err
	}
	p.Profile, p.Body = *p.recorded.Profile, p.recorded.Body
	p.Named, p.sheet, p.with = true, c, with
	p.use = ability.Use{Kit: &p.Kit, Owner: c.Name}
	return nil
}

// Actor returns the character with all that flags have overridden.
func (p *Participant) Actor() *Actor {
	return &Actor{ID: p.recorded.ID, Name: p.recorded.Name, Profile: &p.Profile, Body: p.Body, party: p.recorded.party}
}

// ID is empty for someone anonymous.
func (p *Participant) ID() string { return p.recorded.ID }

// Name is empty for someone anonymous.
func (p *Participant) Name() string { return p.recorded.Name }

// Turn returns the game's round, and whether it is the turn of a named character.
func (p *Participant) Turn() (round int, own bool) {
	return p.sheet.Party.Game().Int(sheet.Round), p.sheet.Acts()
}

// Note adds a remark on a named character to the text of a recorded roll.
func (p *Participant) Note(remark i18n.Phrase) {
	if p.Named {
		p.notes = append(p.notes, report.Row(remark))
	}
}

// UseFlag declares --use.
func (p *Participant) UseFlag() args.Flag { return p.asked.Flags()[0] }

// VsUseFlag declares --vs-use.
func (p *Participant) VsUseFlag() args.Flag { return p.asked.Flags()[1] }

// Wishes returns the names given to --use and --vs-use.
func (p *Participant) Wishes() ability.Wishes { return slices.Concat(p.asked.Own, p.asked.Theirs) }

// Wish gives a target one more name, as --vs-use would.
func (p *Participant) Wish(name string) { p.asked.Theirs = append(p.asked.Theirs, name) }

// HandOver gives another character the names of --vs-use that it answers to, and the
// flags that needed a sheet.
func (p *Participant) HandOver(other *Participant) {
	var kept ability.Wishes
	for _, name := range p.asked.Theirs {
		if other.AnswersTo(name) || !p.Named {
			other.Wish(name)
		} else {
			kept = append(kept, name)
		}
	}
	p.asked.Theirs, p.unplaced = kept, nil
}

// Needing returns flags that are refused unless a character is named. naming is the
// flag that would name one.
func (p *Participant) Needing(naming string, flags ...args.Flag) []args.Flag {
	for i := range flags {
		name, set := flags[i].Name, flags[i].Set
		flags[i].Set = func(text string) error {
			if !p.Named && p.unplaced == nil {
				p.unplaced = args.Needs(name, naming)
			}
			return set(text)
		}
	}
	return flags
}

// Unplaced returns the refusal of a flag that needed a named character, if one was typed.
func (p *Participant) Unplaced() error { return p.unplaced }

var twoTechniques = i18n.Text{
	EN: "--use names two techniques; keep one",
	FR: "--use nomme deux techniques ; n'en gardez qu'une",
}

// wishOf returns a technique's name as --use has it.
func wishOf(id string) (wish ability.Wishes) {
	wish.Add(id)
	return wish
}

// Technique returns the id of the technique that --use names, if any. If it names several,
// those that are already in force are only called on, and are not used anew.
func (p *Participant) Technique() (id string, err error) {
	ids := p.Wished(func(*Technique) bool { return true })
	if len(ids) > 1 {
		borne := p.States.Borne().IDs()
		ids = slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(borne, i18n.Fold(id)) })
		if len(ids) != 1 {
			return "", twoTechniques.With()
		}
	}
	if ids == nil {
		return "", nil
	}
	p.Grant(ids[0])
	return ids[0], nil
}

// Wished returns the ids of the sheet's techniques that are named, and that fit.
func (p *Participant) Wished(fits func(*Technique) bool) (ids []string) {
	if !p.Named {
		return nil
	}
	for _, id := range p.Sheet.TechniqueIDs() {
		if fits(p.Sheet.Techniques[id]) && p.Wishes().Any(wishOf(id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// UsualPair returns what the first ordinary technique named tests, if the sheet says.
func (p *Participant) UsualPair() (pair trait.Pair) {
	for _, id := range p.Wished((*Technique).ordinary) {
		pair = cmp.Or(pair, p.Sheet.Techniques[id].Pair())
	}
	return pair
}

// Grant notes that a name given to --use has had an effect, so that Settle accepts it.
func (p *Participant) Grant(name string) {
	p.use.Wishes = p.Wishes()
	p.use.Grant(wishOf(name)...)
}

// AnswersTo reports whether a wish names anything of the character's.
func (p *Participant) AnswersTo(wish string) bool {
	return p.Named && (p.Kit.AnswersTo(wish) || slices.Contains(p.otherNames(), wish))
}

// otherNames returns the names of techniques and states, which --use takes as well as abilities.
func (p *Participant) otherNames() (names []string) {
	for _, id := range append(p.Sheet.TechniqueIDs(), p.States.Borne().IDs()...) {
		names = append(names, wishOf(id)...)
	}
	return names
}

// Face tells the participant of the roll and of any other side, and sets the options that
// its abilities give there. Both must have faced it before either is asked for its Mods.
func (p *Participant) Face(q Query, other *Participant) error {
	p.Query = q
	if !p.Named {
		return p.unplaced
	}
	if other != nil {
		p.Query.Other = other.Actor()
	}
	p.use.Wishes = p.Wishes()
	p.Query.Use, p.Query.Typed = p.use.Wishes, p.with.Typed
	defends := q.Defence != nil
	if defends && q.Defence.Yields {
		return nil
	}
	for _, b := range p.Actor().effects(&p.Query, ability.Options) {
		if !talent.FlagsFit(b.Effect, p.with.Flags, defends) {
			continue
		}
		if err := b.Preset(p.with, p.Figure); err != nil {
			return err
		}
		p.use.Count([]*ability.Bound{b})
		p.use.Mention(b)
	}
	return nil
}

var (
	counting = i18n.Text{EN: "counting %s", FR: "en comptant %s"}
	costing  = i18n.Text{EN: "%s costs %d %s", FR: "%s coûte %d %s"}
)

// Mods asks the character once, and notes what has counted.
func (p *Participant) Mods() *Mods {
	if p.hasMods {
		return &p.mods
	}
	p.mods = p.Actor().Mods(&p.Query)
	p.hasMods = true
	p.use.Count(p.mods.Effects)
	for _, b := range p.mods.Unseen {
		p.use.Mention(b)
	}
	for _, knack := range p.mods.Knacks {
		for _, term := range p.sources[knack] {
			if term.Value != 0 {
				p.Note(counting.With(term.Source))
			}
		}
	}
	for _, id := range p.mods.Techniques {
		t := p.Sheet.Techniques[id]
		store := talent.Store(*cmp.Or(t.Pays, new(gauge.Energy)))
		p.Owe(store, t.Rank)
		p.Note(costing.With(id, t.Rank, store))
	}
	for _, name := range slices.Concat(p.mods.Techniques, p.mods.Called) {
		p.Grant(name)
	}
	for _, reminder := range p.mods.Reminders {
		p.Note(reminder)
	}
	return &p.mods
}

// Settle refuses a wish that has done nothing, or an ability that cannot be paid for.
func (p *Participant) Settle() error {
	if !p.Named {
		return nil
	}
	p.Mods()
	p.use.Others = p.otherNames()
	own := []*ability.Use{&p.use}
	if err := p.asked.Settle(own, own); err != nil {
		return err
	}
	return p.price()
}
