package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

func suggestOne(words []string) suggester {
	return func(operands []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(operands) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
}

// suggestCharacters completes the last of a list such as claire,marc.
func (c *call) suggestCharacters(_ []string, typed string) (all []cobra.Completion, _ cobra.ShellCompDirective) {
	if session, err := c.look(); err == nil {
		before := typed[:strings.LastIndex(typed, ",")+1]
		groups := engine.Groups[2*int(c.lang):][:2] // each language has two
		for _, id := range append(session.Party.IDs(), groups...) {
			all = append(all, before+i18n.Printable(id))
		}
	}
	return all, cobra.ShellCompDirectiveNoFileComp
}

// suggestRenames completes both names. The old one may be that of a character whose sheet is gone.
func (c *call) suggestRenames(operands []string, _ string) (all []cobra.Completion, _ cobra.ShellCompDirective) {
	session, err := c.look()
	if err != nil || len(operands) > 1 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	ids := session.Party.IDs()
	if len(operands) == 0 {
		ids = append(session.Party.Orphans(), ids...)
	}
	for _, id := range ids {
		all = append(all, i18n.Printable(id))
	}
	return all, cobra.ShellCompDirectiveNoFileComp
}

func (c *call) suggestStock([]string, string) (all []cobra.Completion, _ cobra.ShellCompDirective) {
	session, err := c.look()
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	for _, source := range session.Party.Sources {
		all = append(all, i18n.Printable(source.ID))
	}
	return append(all, c.choices(&args.Flag{Choices: session.Characters.Stocked()})...), cobra.ShellCompDirectiveNoFileComp
}

// cardOf returns the card of the first character named, or a blank one.
func (c *call) cardOf(names []string) *sheet.Card {
	session, err := c.look()
	if err != nil {
		return new(sheet.Card)
	}
	group, _ := session.Group(names) // completion has nowhere to report a fault
	if group == nil {
		return new(sheet.Card)
	}
	card, err := session.Characters.Card(group[0])
	if err != nil {
		return new(sheet.Card)
	}
	return card
}

func (c *call) suggestEdits(operands []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(operands) == 0 {
		return c.suggestCharacters(nil, typed)
	}
	return c.cardOf(engine.SplitNames(operands[:1])).Editable(c.lang), cobra.ShellCompDirectiveNoFileComp
}

// lastFlags returns the flags of the roll that an amendment would most likely redo.
func (c *call) lastFlags() (flags []args.Flag) {
	const recent = 10
	if c.folder == nil {
		return nil
	}
	_ = c.folder.Log(recent, func(e *game.Entry) error { // completion has nowhere to report a fault
		if target, _ := c.engine.Route(e.Words, nil); target.Action != nil && !e.Undone && e.IsRoll() {
			flags = actionFlags(target.Action)
		}
		return nil
	})
	return flags
}

// ownWeapons returns those of the actor's weapons that begin with typed.
func (c *call) ownWeapons(typed string) (all []cobra.Completion) {
	if fact := c.cardOf(c.options.As).Fact("weapons"); fact != nil {
		for _, weapon := range fact.Value.Items() {
			all = append(all, i18n.Printable(weapon.Text))
		}
	}
	return slices.DeleteFunc(all, func(weapon string) bool { return !begins(weapon, typed) })
}

// operandsLeft returns what an action may take after the words that are typed. Where that depends
// on an actor who is not yet named, it is what anyone in the game could give.
func (c *call) operandsLeft(target engine.Target, flags []args.Flag) (all []catalogue.Listed) {
	about := target.Action.About()
	if about.Offers == nil {
		if len(target.Rest) > 0 {
			return nil
		}
		return about.Operands
	}
	settings, operands, _ := args.Extract(target.Rest, flags)
	session, err := c.look()
	if err != nil || len(operands) > 0 {
		return nil
	}
	names := session.Party.IDs()
	if i := slices.IndexFunc(settings, func(s args.Setting) bool { return s.Flag == "as" }); i >= 0 {
		names = []string{settings[i].Text}
	}
	for _, name := range names {
		if who, err := session.Party.Find(name); err == nil {
			offers, _ := about.Offers(who) // completion has nowhere to report a fault
			all = append(all, offers...)
		}
	}
	slices.SortFunc(all, func(a, b catalogue.Listed) int { return strings.Compare(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b catalogue.Listed) bool { return a.ID == b.ID })
}
