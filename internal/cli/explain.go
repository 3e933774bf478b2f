package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"alea/internal/engine"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/sheet"
)

const (
	explainName = "explain"
	// mostInFull is how many entries of one name are shown whole. More are only listed.
	mostInFull = 3
)

var (
	explainSummary = i18n.Text{
		EN: "Say what an ability, a weapon, a creature or a state does",
		FR: "Décrit une capacité, une arme, une créature ou un état",
	}
	nothingNamed = i18n.Text{
		EN: "nothing is called %q in %s; %s",
		FR: "rien ne s'appelle « %s » dans %s ; %s",
	}
	anyPack = i18n.Text{
		EN: "any pack",
		FR: "les packs",
	}
	tryPart = i18n.Text{
		EN: "try one word of its name",
		FR: "essayez un seul mot de son nom",
	}
	elsewhere = i18n.Text{
		EN: "it is in %[1]s: alea explain %[1]s %[2]s",
		FR: "voyez dans %[1]s : alea expliquer %[1]s %[2]s",
	}
	severalFit = i18n.Text{
		EN: "%d entries fit %q; explain one of these:",
		FR: "%d entrées répondent à « %s » ; demandez l'une d'elles :",
	}
	oneCharacter = i18n.Text{
		EN: "explain gives the figures of one character; name only one with --as",
		FR: "expliquer donne les valeurs d'un seul personnage ; n'en nommez qu'un",
	}
	otherSheets = i18n.Text{
		EN: "the sheets are for the pack %s, not %s; leave the pack out",
		FR: "les fiches sont celles du pack %s, et non %s ; ne nommez pas de pack",
	}
)

func (c *call) explainCommand() command {
	return command{
		name: explainName, operands: "[PACK] NAME", least: 1, most: many, summary: explainSummary, flags: []string{"as", "set"},
		run: c.explain, suggest: c.suggestTopics,
		examples: []string{"explain coc pilotage", "explain coc weapons/epee", "explain lss finasserie --format json"},
	}
}

// explaining reports whether words are the explain command, which may also follow its pack, and
// puts the command first. Its names are not reserved, so they give way to a pack or a roll that has them.
func (c *call) explaining(words []string) ([]string, bool) {
	at := slices.IndexFunc(words[:min(2, len(words))], func(word string) bool { return spells(word, explainName) })
	if at < 0 || at == 1 && !c.namesPack(words[0]) {
		return words, false
	}
	if _, err := c.engine.Route(words[:at+1], nil); err == nil {
		return words, false
	}
	return slices.Concat([]string{explainName}, words[:at], words[at+1:]), true
}

func (c *call) namesPack(word string) bool {
	_, found := c.engine.Packs.Find(word, c.engine.Dir)
	return found
}

// shelf is a pack in which a name is looked up.
type shelf struct {
	ruleset *engine.Ruleset
	ref     string        // as it would be typed, if it has to be
	index   explain.Index // all its topics
	topics  explain.Index // those that fit the name
}

func (c *call) explain(operands []string) error {
	ref := ""
	if len(operands) > 1 && c.namesPack(operands[0]) {
		ref, operands = operands[0], operands[1:]
	}
	name := strings.Join(operands, " ")
	if strings.Trim(name, " /-!") == "" {
		return wrongOperands.With(explainName + " " + i18n.Form("[PACK] NAME").In(c.lang))
	}
	ruleset, who, err := c.explained(ref)
	if err != nil {
		return err
	}
	var shelves []shelf
	if ruleset == nil {
		shelves = c.everyShelf()
	} else {
		index, err := indexOf(ruleset)
		if err != nil {
			return err
		}
		shelves = []shelf{{ruleset: ruleset, ref: ref, index: index}}
	}
	found := lookUp(shelves, name)
	if found == nil {
		return c.notFound(shelves, ruleset, name)
	}
	if who != nil {
		found[0].topics = found[0].topics.HeldBy(who)
	}
	return c.showTopics(found, name, who, ruleset == nil)
}

// explained returns the pack to look in, if one is named or set, and the character of --as, if any.
func (c *call) explained(ref string) (*engine.Ruleset, *sheet.Character, error) {
	if c.options.As == nil {
		if ref == "" && c.pack == "" {
			return nil, nil, nil
		}
		ruleset, err := c.engine.Open(cmp.Or(ref, c.pack), c.options.Sets)
		return ruleset, nil, err
	}
	session, err := c.look()
	if err != nil {
		return nil, nil, err
	}
	if ref != "" {
		named, err := c.engine.Open(ref, nil)
		if err != nil {
			return nil, nil, err
		}
		if named.Name != session.Name {
			return nil, nil, otherSheets.With(session.Name, named.Name)
		}
	}
	group, err := session.Group(c.options.As)
	if err != nil {
		return nil, nil, err
	}
	if len(group) != 1 {
		return nil, nil, oneCharacter.With()
	}
	_, err = session.Characters.Card(group[0])
	return session.Ruleset, group[0], err
}

// everyShelf opens each pack that can be read, parents first. pack list reports the others.
func (c *call) everyShelf() (all []shelf) {
	packs, _ := c.engine.Packs.List()
	for _, info := range packs {
		ruleset, err := c.engine.Open(info.Name, nil)
		if err != nil {
			continue
		}
		if index, err := indexOf(ruleset); err == nil {
			all = append(all, shelf{ruleset: ruleset, ref: info.Name, index: index})
		}
	}
	slices.SortStableFunc(all, func(a, b shelf) int { return len(a.ruleset.Lineage()) - len(b.ruleset.Lineage()) })
	return all
}

func indexOf(ruleset *engine.Ruleset) (explain.Index, error) {
	// A faulty ability would be worded as if it worked.
	if !ruleset.Trusted() {
		if _, err := ruleset.ReadAll(); err != nil {
			return nil, err
		}
	}
	return explain.Open(ruleset.Pack, ruleset.Catalogues, ruleset.Actions(), engine.Example)
}

// lookUp keeps the best matches of all the shelves. What a pack inherits is left to its parent.
func lookUp(shelves []shelf, name string) (found []shelf) {
	best, seen := explain.None, map[[2]string]bool{}
	for _, s := range shelves {
		topics, match := s.index.Find(name)
		for _, t := range topics {
			inherited := false
			for _, ancestor := range s.ruleset.Lineage() {
				inherited = inherited || seen[[2]string{ancestor.Name, t.Ref()}]
			}
			seen[[2]string{s.ruleset.Name, t.Ref()}] = true
			if !inherited {
				s.topics = append(s.topics, t)
			}
		}
		if match < best {
			found, best = nil, match
		}
		if match == best && s.topics != nil {
			found = append(found, s)
		}
	}
	return found
}

// notFound offers a name that is near, or else another pack. searched is nil if all were.
func (c *call) notFound(shelves []shelf, searched *engine.Ruleset, name string) error {
	var all explain.Index
	for _, s := range shelves {
		all = append(all, s.index...)
	}
	var where, hint i18n.Phrase = anyPack, tryPart
	if near, found := all.Nearest(name); found {
		hint = i18n.DidYouMean(near)
	}
	if searched == nil {
		return i18n.UnknownError{Message: nothingNamed.With(name, where, hint)}
	}
	for _, s := range c.everyShelf() {
		if _, match := s.index.Find(name); match == explain.Whole {
			hint = elsewhere.With(s.ref, i18n.Fold(name))
			break
		}
	}
	return i18n.UnknownError{Message: nothingNamed.With(name, searched.Name, hint)}
}

func (c *call) showTopics(found []shelf, name string, who *sheet.Character, namePacks bool) error {
	count := 0
	for _, s := range found {
		count += len(s.topics)
	}
	if count > mostInFull && c.printer.Format != engine.AsJSON {
		c.say(severalFit.With(count, name))
		c.listTopics(found)
		return nil
	}
	for i, s := range found {
		for j, topic := range s.topics {
			if i+j > 0 && c.printer.Format != engine.AsJSON {
				c.printer.Line("")
			}
			if err := c.showTopic(s.ruleset, topic, who, namePacks); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *call) listTopics(found []shelf) {
	var rows [][2]string
	for _, s := range found {
		for _, t := range s.topics {
			rows = append(rows, [2]string{i18n.Printable(strings.TrimSpace(s.ref + " " + t.RefIn(c.lang))), c.printer.Say(t.Name())})
		}
	}
	c.printer.Columns(indent, rows)
}

func (c *call) showTopic(ruleset *engine.Ruleset, topic *explain.Topic, who *sheet.Character, namePack bool) error {
	article, err := topic.Write(who)
	if err != nil {
		return err
	}
	if c.printer.Format != engine.AsJSON {
		article.About = slices.Concat(i18n.If(namePack, i18n.Raw(ruleset.Name)), []i18n.Phrase{topic.Kind.Name}, article.About)
		c.printer.Article(article, "")
		return nil
	}
	record := report.Value{}.With("pack", report.TextOf(ruleset.Name)).
		With("kind", report.TextOf(topic.Kind.ID)).
		With("ref", report.TextOf(topic.Ref()))
	if who != nil {
		record = record.With("as", report.TextOf(who.ID))
	}
	c.printer.JSON(render.ArticleRecord(record, article, c.lang))
	return nil
}

// suggestTopics completes a name, or with --as one that the character has. A kind or a path may come before it.
func (c *call) suggestTopics(operands []string, typed string) (all []cobra.Completion, _ cobra.ShellCompDirective) {
	ref := ""
	if len(operands) == 1 && c.namesPack(operands[0]) {
		ref = operands[0]
	} else if len(operands) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	ruleset, who, err := c.explained(ref)
	if err != nil || ruleset == nil {
		return c.suggestPacks(typed), cobra.ShellCompDirectiveNoFileComp
	}
	index, _ := indexOf(ruleset) // completion has nowhere to report a fault
	if who != nil && typed == "" {
		index = index.HeldBy(who)
	}
	heading, offered := typed[:strings.Index(typed, "/")+1], map[string]bool{}
	for _, t := range index {
		names := t.Words(c.lang)
		if heading != "" && !t.Under(i18n.Fold(strings.TrimSuffix(heading, "/"))) {
			continue
		}
		if word := heading + spelling(typed[len(heading):], names[0], names[1:]); !offered[word] {
			all, offered[word] = append(all, c.described(word, t.Kind.Name)), true
		}
	}
	return all, cobra.ShellCompDirectiveNoFileComp
}
