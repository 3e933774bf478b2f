package power

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

var (
	hasNone   = i18n.Text{EN: "%s has no power; see game show", FR: "%s n'a aucun pouvoir ; voir game show"}
	notHeld   = i18n.Text{EN: "%s has no power %q; %s", FR: "%s n'a pas de pouvoir « %s » ; %s"}
	isAPath   = i18n.Text{EN: "%s is a path; name one of its powers: %s", FR: "%s est une voie ; nommez un de ses pouvoirs : %s"}
	isPassive = i18n.Text{
		EN: "%s is no power: it counts in other rolls, by itself or with --use; see game show",
		FR: "%s n'est pas un pouvoir : cette capacité compte dans d'autres jets, d'office ou avec --use ; voir game show",
	}
	notCaught = i18n.Text{
		EN: "%s is in no condition that it can break free from; see game show",
		FR: "%s n'est dans aucun état dont on puisse se dégager ; voir game show",
	}
	notAPower  = i18n.Text{EN: "%q is no power of the pack; %s", FR: "« %s » n'est pas un pouvoir du pack ; %s"}
	needsSheet = i18n.Text{
		EN: "%s acts on characters; in a game, name its bearer with --as",
		FR: "%s agit sur des personnages ; en partie, nommez son porteur avec --as",
	}

	powersTitle = i18n.Text{EN: "Powers", FR: "Pouvoirs"}
	forTheGM    = i18n.Text{EN: "for the GM", FR: "pour le MJ"}
	limitedWord = i18n.Text{EN: "limited action", FR: "action limitée"}
	spentWord   = i18n.Text{EN: "not now: %s", FR: "pas maintenant : %s"}
	withOptions = i18n.Text{EN: "--use %s", FR: "--use %s"}
)

func ids(all []*ability.Held) (names []string) {
	for _, h := range all {
		names = append(names, h.ID)
	}
	return names
}

func named(all []*ability.Held, name string) *ability.Held {
	if i := slices.IndexFunc(all, func(h *ability.Held) bool { return h.Answers(name) }); i >= 0 {
		return all[i]
	}
	return nil
}

func pick(who *character.Actor, name string) (*ability.Held, error) {
	if !who.Named() {
		return plain(who.Pack(), name)
	}
	all := who.Powers()
	if held := named(all, name); held != nil {
		return held, nil
	}
	inPath := slices.DeleteFunc(slices.Clone(all), func(h *ability.Held) bool { return !i18n.Same(h.Path, name) })
	switch {
	case character.IsStruggle(name):
		return nil, notCaught.With(who.Name)
	case len(inPath) > 0:
		return nil, isAPath.With(name, strings.Join(ids(inPath), ", "))
	case slices.ContainsFunc(who.Kit.All, func(h ability.Held) bool { return h.Answers(name) }):
		return nil, isPassive.With(name)
	case all == nil:
		return nil, hasNone.With(who.Name)
	}
	return nil, notHeld.With(who.Name, name, i18n.Hint(name, ids(all)))
}

// plain returns a power for someone with no sheet, who can use only one that is a mere test.
func plain(p *pack.Pack, name string) (*ability.Held, error) {
	if name == "" {
		return nil, args.Required("--as")
	}
	rules, err := action.Load[character.Rules](p)
	if err != nil {
		return nil, err
	}
	kit, err := rules.Powers()
	if err != nil {
		return nil, err
	}
	held := named(kit.Powers(), name)
	if held == nil {
		return nil, i18n.UnknownError{Message: notAPower.With(name, i18n.Hint(name, ids(kit.Powers())))}
	}
	power, anything := held.Power, func(string) bool { return true }
	mere := power.Roll != nil && power.Aims == ability.AtSelf && power.Does == nil && power.Fails == nil
	return held, args.If(!mere || power.Roll.DC.Reads(anything) || power.Roll.Bonus.Reads(anything), needsSheet.With(held.Name))
}

// offers lists a character's powers, for completion.
func (r *Rules) offers(c *sheet.Character) (all []catalogue.Listed, err error) {
	who := new(people.Person)
	if err := who.Seat(c, r.harm.Tests.Basics); err != nil {
		return nil, err
	}
	for _, h := range who.Powers() {
		all = append(all, catalogue.Listed{ID: h.ID, Name: h.Name})
	}
	return all, nil
}

// Obstacle says why a character cannot use a power as it now stands, or is nil.
func (r *Rules) Obstacle(who *character.Actor, h *ability.Held) error {
	if err := r.Pay(&Use{Held: h, Bearer: new(*who)}); err != nil {
		return err
	}
	return people.Refuse(who, who.Unable(h, Tag))
}

func (r *Rules) listKeys(who *character.Actor) []report.Key[Result] {
	return []report.Key[Result]{report.ListKey("powers", func(*Result) report.Value {
		return report.ListOf(who.Powers(), func(h *ability.Held) report.Value {
			item := report.Value{}.With("name", report.TextOf(h.ID)).With("usable", report.BoolOf(r.Obstacle(who, h) == nil)).
				With("gm", report.BoolOf(h.Power == nil)).With("limited", report.BoolOf(h.Limited)).With("page", report.TextOf(h.Page))
			for _, figure := range slices.Sorted(maps.Keys(h.Costs)) {
				item = item.With(figure, report.IntOf(h.Cost(figure, who)))
			}
			if h.Uses != nil {
				left, _ := h.UsesLeft(who.Counts, who.Figure)
				item = item.With("uses_left", report.IntOf(left))
			}
			return item
		})
	})}
}

// tellList gives a line to each power that can be used, and one to all the others.
func (r *Rules) tellList(who *character.Actor) []report.Block {
	blocks := []report.Block{{Role: report.AsVerdict, Head: powersTitle}}
	var spent []*ability.Held
	for _, h := range who.Powers() {
		if r.Obstacle(who, h) != nil {
			spent = append(spent, h)
			continue
		}
		remarks := slices.Concat(
			h.Price(who.Counts, who, who.FigureTitle),
			i18n.If(h.Limited, limitedWord),
			i18n.If(h.Power == nil, forTheGM),
		)
		if h.Power != nil && h.Power.Options() != nil {
			remarks = append(remarks, withOptions.With(strings.Join(h.Power.Options(), "|")))
		}
		remarks = append(remarks, i18n.If(h.Page != "", ability.Source(h.Page))...)
		blocks = append(blocks, report.Headed(i18n.Raw(h.ID), report.Plain, report.Semicolons(remarks)))
	}
	return append(blocks, report.RowIf(spent != nil, spentWord.With(strings.Join(ids(spent), ", ")))...)
}
