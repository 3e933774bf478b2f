package explain

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/pack"
	"alea/internal/sheet"
)

// Index is all that a pack has to look up.
type Index []*Topic

// Open lists a pack's topics.
func Open(p *pack.Pack, catalogues []catalogue.Listing, actions []action.Action, word Wording) (Index, error) {
	books, err := action.Hooks[Handbook](p)
	if err != nil {
		return nil, err
	}
	var book Handbook
	if len(books) > 0 {
		book = books[0]
	}
	index := Index(slices.Clone(book.Topics))
	for _, listing := range catalogues {
		if book.covers(listing.Name()) {
			continue
		}
		table, err := listing.Table(p)
		if err != nil {
			return nil, err
		}
		if headings := book.Headings[listing.Name()]; headings != nil {
			table.Headings = headings
		}
		for _, row := range table.Rows {
			write := func(*sheet.Character) (Article, error) { return index.tabled(table.Headings, row), nil }
			index = append(index, &Topic{Kind: KindOf(listing.Name()), ID: row.ID, Names: namesOf(row), Write: write})
		}
	}
	for _, a := range actions {
		index = append(index, actionTopics(p, a, word)...)
	}
	return index, nil
}

func namesOf(row catalogue.Listed) pack.Name {
	return pack.Name{EN: row.Name.EN, FR: row.Name.FR, Also: row.Also}
}

// tabled words an entry from its row of the catalogue's table.
func (index Index) tabled(headings []i18n.Text, row catalogue.Listed) Article {
	a := Article{ID: row.ID, Name: row.Name}
	for i, figure := range row.Figures {
		if !isBlank(figure) {
			a.Show(headings[i], figure)
		}
	}
	for _, remark := range row.Remarks {
		a.Rule(!isBlank(remark), index.named(remark))
	}
	return a
}

// named puts names in place of the ids of other entries, which a table gives as they are typed.
func (index Index) named(remark i18n.Phrase) i18n.Phrase {
	ids, isRaw := remark.(i18n.Raw)
	if !isRaw {
		return remark
	}
	var names []i18n.Phrase
	for id := range strings.SplitSeq(string(ids), "/") {
		at := slices.IndexFunc(index, func(t *Topic) bool { return t.ID == id && t.Within == nil })
		if at < 0 {
			return remark
		}
		names = append(names, index[at].Name())
	}
	return Or(names...)
}

func (t *Topic) spellings() []string {
	if t.folded != nil {
		return t.folded
	}
	for _, name := range append([]string{t.ID, t.Names.FR, t.Names.EN}, t.Names.Also...) {
		if name != "" {
			t.folded = append(t.folded, fold(name))
		}
	}
	return t.folded
}

var ligatures = lazy.Value[*strings.Replacer]{Make: func() *strings.Replacer {
	return strings.NewReplacer("œ", "oe", "æ", "ae", "(", "", ")", "", ",", "")
}}

// fold also drops what nobody types when looking a name up.
func fold(name string) string {
	return strings.TrimRight(ligatures.Get().Replace(i18n.Fold(name)), "!-")
}

// Under reports whether a folded word names the topic's kind, or its path.
func (t *Topic) Under(heading string) bool {
	return t.Kind.answers(heading) || t.Within != nil && slices.Contains(t.Within.spellings(), heading)
}

// Match is how well a name fits, from best to worst.
type Match int

// The matches.
const (
	Whole Match = iota
	WholeMinor
	Partial // the start of a name, or of one of its words
	None
)

func (t *Topic) match(name string) Match {
	spellings := t.spellings()
	switch {
	case slices.Contains(spellings, name) && t.Kind.Minor:
		return WholeMinor
	case slices.Contains(spellings, name):
		return Whole
	case slices.ContainsFunc(spellings, func(own string) bool { return beginsWord(own, name) }):
		return Partial
	}
	return None
}

func beginsWord(name, start string) bool {
	return strings.Contains(name, start) && strings.Contains("-"+name, "-"+start)
}

// Find returns the topics that a name fits best. A kind or a path may come before it, with a slash.
func (index Index) Find(name string) (found Index, best Match) {
	heading, rest, narrowed := strings.Cut(name, "/")
	heading, rest, name = fold(heading), fold(rest), fold(name)
	best = None
	for _, t := range index {
		match := t.match(name)
		if own := t.match(rest); narrowed && own < match && t.Under(heading) {
			match = own
		}
		// A path may have a kind's name, and its own reference must still be the only one.
		if narrowed && t.ID == rest && t.Ref() == name {
			return Index{t}, Whole
		}
		if match < best {
			found, best = nil, match
		}
		if match == best && match != None {
			found = append(found, t)
		}
	}
	return found, best
}

// HeldBy keeps the topics that a character has, unless it has none of them.
func (index Index) HeldBy(who *sheet.Character) Index {
	held := slices.DeleteFunc(slices.Clone(index), func(t *Topic) bool { return t.Held == nil || !t.Held(who) })
	if len(held) == 0 {
		return index
	}
	return held
}

// Nearest returns the known name that a mistyped one was probably meant to be.
func (index Index) Nearest(name string) (string, bool) {
	var all []string
	for _, t := range index {
		all = append(all, t.spellings()...)
	}
	heading, rest, _ := strings.Cut(name, "/")
	return i18n.Nearest(cmp.Or(rest, heading), all)
}
