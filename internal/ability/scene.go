package ability

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/lazy"
)

// Scene is a kind of roll, as lint sees it: all the tags that its rolls can have.
type Scene struct {
	Always []Tag
	// Groups are the other tags; a roll has at most one of each.
	Groups [][]Tag
	// Flags are built only if an effect names one.
	Flags func() []args.Flag
}

// TagsOf returns names as tags.
func TagsOf(names []string) (tags []Tag) {
	for _, name := range names {
		tags = append(tags, Tag(name))
	}
	return tags
}

// Words splits an item of an effect's on, such as attack+not-far.
func Words(joined string) (words []Tag) {
	for word := range strings.SplitSeq(joined, "+") {
		if word = i18n.Fold(word); word != "" {
			words = append(words, Tag(word))
		}
	}
	return words
}

// Allows reports whether some roll of the scene fits all of the words.
func (s *Scene) Allows(words []Tag) bool {
	return !slices.ContainsFunc(words, func(word Tag) bool { return !s.allowsAmong(word, words) })
}

func (s *Scene) allowsAmong(word Tag, others []Tag) bool {
	if name, negated := strings.CutPrefix(string(word), "not-"); negated {
		return !slices.Contains(s.Always, Tag(name)) && !slices.Contains(others, Tag(name))
	}
	if flag, isFlag := strings.CutPrefix(string(word), "--"); isFlag {
		return args.Find(s.Flags(), flag) != nil
	}
	return slices.Contains(s.Always, word) || slices.ContainsFunc(s.Groups, func(group []Tag) bool {
		rival := func(other Tag) bool { return other != word && slices.Contains(group, other) }
		return slices.Contains(group, word) && !slices.ContainsFunc(others, rival)
	})
}

// FlagsAmong reports whether an action with those flags takes all of the effect's.
func (e *Effect) FlagsAmong(flags []args.Flag) bool {
	for name := range e.Flags {
		if args.Find(flags, name) == nil {
			return false
		}
	}
	return true
}

// Opposes reports whether the effect acts on rolls against its bearer.
func (e *Effect) Opposes() bool { return e.Against || e.Parts()&guards != 0 }

var partKeys = lazy.Value[map[Part]string]{Make: func() map[Part]string {
	return map[Part]string{
		TheDie:     "bonus, best, worst, weakens, ignores",
		TheRisk:    "risk",
		TheCrit:    "crit",
		Dealt:      "damage, dice, crit_dice, deals, penetration, twice",
		TheDEF:     "def",
		Taken:      "dr, halves, negates, softens, shrugs, cap, defers, spares, absorbs",
		Declared:   "is, sets",
		Options:    "flags",
		Immunity:   "immune",
		Redo:       "rerolls, becomes, rescues",
		OwnTrigger: "after",
		Reaction:   "after, parry, evades",
		Strikes:    "extra, versus",
		Said:       "says",
	}
}}

// Keys returns those that the pack wrote for some of the effect's parts.
func (e *Effect) Keys(parts Part) (keys []string) {
	for part := TheDie; part <= Said; part <<= 1 {
		for key := range strings.SplitSeq(partKeys.Get()[part], ", ") {
			if parts&part != 0 && e.written(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
