package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var (
	namedTwice = i18n.Text{EN: "%s is named twice; keep one", FR: "%s figure deux fois ; n'en gardez qu'un"}
	emptyGroup = i18n.Text{EN: "%q names nobody here; see alea game show", FR: "« %s » ne désigne personne ici ; voir alea game show"}
	inTheWay   = i18n.Text{
		EN: "%s (to play on without this sheet: game remove %s)",
		FR: "%s (pour continuer sans cette fiche : game remove %s)",
	}
)

// Groups are the words that stand for several characters: in each language, the players' and then the others.
var Groups = []string{"all", "npcs", "tous", "pnj"}

// Group returns those whom names stand for. "all" is the players' characters, and
// "npcs" the others; the dead are in neither.
func (s *Session) Group(names []string) (group []*sheet.Character, err error) {
	seen := map[string]bool{}
	for _, name := range names {
		some, err := s.named(name, false)
		if err != nil {
			return nil, err
		}
		for _, c := range some {
			if seen[c.ID] {
				return nil, namedTwice.With(c.ID)
			}
			group, seen[c.ID] = append(group, c), true
		}
	}
	return group, nil
}

// Everyone returns those whom a name stands for, living or dead.
func (s *Session) Everyone(name string) ([]*sheet.Character, error) { return s.named(name, true) }

// Living returns all but the dead.
func (s *Session) Living() ([]*sheet.Character, error) {
	return s.those(func(card *sheet.Card) bool { return !card.Dead })
}

func (s *Session) named(name string, dead bool) ([]*sheet.Character, error) {
	word := slices.Index(Groups, i18n.Fold(name))
	if word < 0 || s.Party.HasSheet(Groups[word]) {
		c, err := s.find(name)
		return []*sheet.Character{c}, err
	}
	npcs := word%2 == 1
	some, err := s.those(func(card *sheet.Card) bool { return card.NPC == npcs && (dead || !card.Dead) })
	return some, cmp.Or(err, args.If(some == nil, emptyGroup.With(name)))
}

func (s *Session) those(fits func(*sheet.Card) bool) (some []*sheet.Character, err error) {
	for _, id := range s.Party.IDs() {
		c, card, err := s.Card(id)
		// A broken sheet may be a player's, who must not be left out in silence.
		if err != nil {
			return nil, inTheWay.With(err, id)
		}
		if fits(card) {
			some = append(some, c)
		}
	}
	return some, nil
}

// find also knows loup-1 as wolf-1, as loup while it is the only one, and by a shortened name.
func (s *Session) find(name string) (*sheet.Character, error) {
	c, err := s.Party.Find(name)
	if !errors.As(err, new(i18n.UnknownError)) {
		return c, err
	}
	stem, number := sheet.Numbered(i18n.Fold(name))
	model, unknown := s.Characters.Stock(stem)
	ids := slices.DeleteFunc(s.Party.IDs(), func(id string) bool {
		_, n := sheet.Numbered(id)
		return unknown != nil || s.Party.Of(id).Text(sheet.Like) != model || number != 0 && n != number
	})
	if len(ids) == 1 {
		return s.Party.Get(ids[0])
	}
	if len(ids) > 1 {
		return nil, i18n.Ambiguous(name, ids)
	}
	// A creature's whole name shortens no other: loup is not loup-garou-1.
	if unknown == nil {
		return nil, err
	}
	return s.Party.FindShort(name)
}

// SplitNames returns the names in words such as "claire,marc".
func SplitNames(words []string) []string {
	return strings.FieldsFunc(strings.Join(words, ","), func(r rune) bool { return r == ',' })
}

// IDs returns the id of each character.
func IDs(characters []*sheet.Character) []string {
	all := make([]string, len(characters))
	for i, c := range characters {
		all[i] = c.ID
	}
	return all
}
