package character

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
)

var (
	hpTitle   = i18n.Text{EN: "HP", FR: "PV"}
	defTitle  = i18n.Text{EN: "DEF", FR: "DEF"}
	initTitle = i18n.Text{EN: "init", FR: "init"}

	temporaryTitle = i18n.Text{EN: "temporary damage", FR: "DM temporaires"}

	lasting = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	fullOf  = i18n.Text{EN: "full %s", FR: "%s max"}
)

// Editor is a character on its card, where a change by hand is recorded at once.
type Editor struct {
	Actor
	record sheet.Record
}

// Edit records what change does to a copy of the character.
func (e Editor) Edit(change func(a *Actor)) {
	after := e.Actor
	change(&after)
	for _, c := range after.Since(e.Body) {
		e.record.SetText(c.Key, c.After)
	}
}

// Setter is Edit for a number.
func (e Editor) Setter(set func(a *Actor, n int)) func(int) {
	return func(n int) { e.Edit(func(a *Actor) { set(a, n) }) }
}

// Tally is a count that is recorded as it is.
func (e Editor) Tally(key sheet.Key, title i18n.Text) sheet.Fact {
	return sheet.Tally(e.record, key, title)
}

// Marked is a yes or no that is recorded as it is.
func (e Editor) Marked(key sheet.Key, title i18n.Text) sheet.Fact {
	return sheet.Marked(e.record, key, title)
}

// The keys of the facts that genres look for on a card.
const (
	LuckFact = "luck"
	ModsFact = "mods"
)

// Card returns a character's figures.
func (r *Rules) Card(c *sheet.Character) (*sheet.Card, error) {
	a, err := r.Read(c)
	if err != nil {
		return nil, err
	}
	e := Editor{a, c.Record}
	facts := slices.Concat(e.identity(), e.figures(), e.gear(), e.vehicleFacts(), e.loanFacts(), e.worn,
		e.Kit.Facts(e.Counts, e.Figure, c.SetInt), e.health())
	for _, genre := range r.genres.all {
		if genre.Facts != nil {
			facts = genre.Facts(e, facts)
		}
	}
	card := &sheet.Card{NPC: a.NPC, Dead: a.Dead, Facts: facts, Usable: append(a.Kit.Names(), a.PathIDs()...), Warnings: a.warnings}
	card.Unspent = a.unspent
	card.Tabulated().Carrying(a.Belongings(), c.Record)
	for stat := range Stats {
		for _, name := range stat.Names() {
			card.Vars[name], card.Vars[name+"-score"] = a.Modifiers[stat], a.Score(stat)
		}
	}
	card.Vars["init-now"] = a.Init + a.Slowing().Sum()
	return card, nil
}

func (o *Origin) warnings() []i18n.Phrase {
	if o.NPC {
		return nil
	}
	return slices.Concat(o.rules.Judge(o.written), o.unlent(), o.breaches)
}

func (o *Origin) unspent() (facts []sheet.Fact) {
	for _, genre := range o.rules.genres.all {
		if genre.Unspent != nil && !o.NPC {
			facts = append(facts, genre.Unspent(o.written)...)
		}
	}
	return facts
}

// Judge names the genres' rules of creation that a sheet breaks.
func (r *Rules) Judge(written *Sheet) (all []i18n.Phrase) {
	for _, genre := range r.genres.all {
		if genre.Judge != nil {
			all = append(all, genre.Judge(written)...)
		}
	}
	return all
}

func (e Editor) identity() (facts []sheet.Fact) {
	if e.creature.Entry != nil {
		facts = append(facts, sheet.Worded("like", i18n.Text{EN: "like", FR: "comme"}, e.creature.ID, e.creature.Name))
	}
	if e.profession.Entry != nil {
		facts = append(facts, sheet.Worded("profile", i18n.Text{EN: "profile", FR: "profil"}, e.profession.ID, e.profession.Name))
	}
	if e.familyID != "" {
		facts = append(facts, sheet.Worded("family", i18n.Text{EN: "family", FR: "famille"}, e.familyID, e.familyName()),
			sheet.Fixed("level", i18n.Text{EN: "level", FR: "niveau"}, e.Level, nil))
	}
	if living := e.written.Living; living != "" {
		id, title := i18n.Fold(living), i18n.Text{EN: "standard of living", FR: "niveau de vie"}
		facts = append(facts, sheet.Worded("living", title, id, e.rules.pack.Names[id].Text(living)))
	}
	return append(facts, sheet.Scores(ModsFact, i18n.Text{EN: "modifiers", FR: "Mod."}, StatNames(), e.Modifiers[:], func(i int) string {
		text := report.Signed(e.Modifiers[i])
		if e.Superior[i] {
			text += "*"
		}
		if score := e.Scores[i]; score > 0 {
			text += " (" + strconv.Itoa(score) + ")"
		}
		return text
	}))
}

func (f figure) fact(key string, title i18n.Text) sheet.Fact {
	fact := sheet.Fixed(key, title, f.value(), f.Itemised())
	terms := slices.DeleteFunc(slices.Clone(f.Terms), func(t report.Term) bool { return t.Value == 0 })
	if len(terms) == 1 && f.Sum() == f.value() {
		fact.Shown, fact.Why = fact.Why, nil
	}
	return fact
}

func (e Editor) figures() []sheet.Fact {
	points, worked := &e.rules.LuckPoints, &e.worked
	title, most := e.rules.pack.Names[points.Name].Text(points.Name), args.Largest
	if points.Capped {
		most = e.LuckMax
	}
	luck := sheet.Gauge(LuckFact, title, e.Luck, e.LuckMax, most, e.Setter(func(a *Actor, n int) { a.Luck = n }))
	if e.LuckMax+e.Luck == 0 {
		luck.Brief = nil
	}
	facts := []sheet.Fact{
		sheet.Gauge("hp", hpTitle, e.HP, e.Full(), e.HPMax, e.Setter((*Actor).SetHP)),
		worked.hpMax.fact("hp_max", i18n.Text{EN: "full HP", FR: "PV max"}),
	}
	facts = slices.Concat(facts, e.defFacts(), e.initFacts())
	facts = append(facts, luck, worked.luck.fact("luck_max", fullOf.With(title).Text()))
	for style := range styleCount {
		facts = append(facts, worked.styles[style].fact(styles[style].ID, styles[style].Name))
	}
	for i := range e.stores {
		facts = append(facts, e.reserveFact(&e.stores[i]))
	}
	if e.rules.Characters.Initiative != "" {
		facts = append(facts, e.Tally(InitRoll, i18n.Text{EN: "rolled init", FR: "init tirée"}))
	}
	return facts
}

// listWeapons returns each one's id, and its name with its damage.
func listWeapons(weapons []catalogue.Item[gear.Weapon]) (ids []string, shown []i18n.Phrase) {
	for _, weapon := range weapons {
		ids = append(ids, weapon.ID)
		shown = append(shown, lasting.With(weapon.Name, weapon.Value.Damage.String()))
	}
	return ids, shown
}

func (e Editor) gear() (facts []sheet.Fact) {
	ids, shown := listWeapons(e.weapons)
	for _, id := range slices.Sorted(maps.Keys(e.attacks)) {
		ids, shown = append(ids, id), append(shown, e.sayAttack(id))
	}
	if ids != nil {
		facts = append(facts, sheet.Fact{
			Key:   "weapons",
			Title: i18n.Text{EN: "weapons", FR: "armes"},
			Value: report.ListOf(ids, report.TextOf),
			Shown: i18n.Join(", ", shown...),
		})
	}
	if e.Armour.Entry != nil {
		facts = append(facts, sheet.Worded("armour", i18n.Text{EN: "armour", FR: "armure"}, e.Armour.ID, e.Armour.Name))
	}
	if e.DR > 0 {
		facts = append(facts, sheet.Fixed("dr", i18n.Text{EN: "DR", FR: "RD"}, e.DR, nil))
	}
	paths, names := sheet.Fact{Key: "paths", Title: i18n.Text{EN: "paths", FR: "voies"}}, []i18n.Phrase{}
	for _, path := range e.paths {
		paths.Value = paths.Value.With(path.ID, report.IntOf(path.rank))
		names = append(names, i18n.Join(" ", i18n.Phrase(path.Name), report.Say(path.rank)))
	}
	paths.Shown = i18n.Join(", ", names...)
	if e.paths != nil {
		facts = append(facts, paths)
	}
	return facts
}

func (e Editor) health() []sheet.Fact {
	state := e.State()
	summary := sheet.Worded("state", i18n.Text{EN: "state", FR: "santé"}, States[state].ID, state.Word())
	if state == Dying || state == Fled || state == KnockedOut {
		summary.Brief = summary.Shown
	}
	return []sheet.Fact{
		summary,
		sheet.Counter(string(temporary), temporaryTitle, e.Temporary, 0, args.Largest, e.Setter(func(a *Actor, n int) { a.Temporary = n })),
		e.woundFact(),
		e.Marked(unconscious, Unconscious.Word()),
		e.deadFact(),
		e.conditionsFact(),
		e.statesFact(),
		e.Tally(deferred, i18n.Text{EN: "damage put off", FR: "DM différés"}),
		e.Tally(wear, i18n.Text{EN: "wear", FR: "usure"}),
		e.Marked(recoiled, i18n.Text{EN: "shaken by recoil", FR: "secoué par le recul"}),
		e.Marked(exhausted, i18n.Text{EN: "exhausted", FR: "épuisé"}),
		e.Marked(hungry, i18n.Text{EN: "hungry", FR: "affamé"}),
		e.Tally(fatigue, i18n.Text{EN: "fatigue", FR: "fatigue"}),
	}
}

// woundFact also ends whatever lasted as long as a wound that is healed by hand.
func (e Editor) woundFact() sheet.Fact {
	f := e.Marked(wounded, SeriousWound.Word())
	mark := f.Set
	f.Set = func(edit sheet.Edit) error {
		err := mark(edit)
		if e.Wounded && !e.record.Is(wounded) {
			e.Edit((*Actor).Cure)
		}
		return err
	}
	return f
}

// deadFact also holds for someone who perishes at 0 HP, with nothing recorded.
func (e Editor) deadFact() sheet.Fact {
	f := sheet.Derived(string(dead), Dead.Word(), e.Dead)
	f.Set = e.Marked(dead, Dead.Word()).Set
	return f
}
