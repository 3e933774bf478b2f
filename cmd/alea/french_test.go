package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/args"
	"alea/internal/game"
	"alea/internal/i18n"
)

// The survey is slow, so these share one.
func TestFrench(t *testing.T) {
	t.Parallel()
	chapters := survey(t)
	t.Run("flags", func(t *testing.T) { everyFlagHasAFrenchName(t, chapters) })
	t.Run("names", func(t *testing.T) { everyActionKeyAndCatalogueHasAFrenchName(t, chapters) })
	t.Run("messages", func(t *testing.T) { frenchMessagesNameThingsInFrench(t, chapters) })
	t.Run("examples", func(t *testing.T) { frenchExamplesAreFrenchAndDoTheSame(t, chapters) })
	t.Run("errors", func(t *testing.T) { anErrorNamesTheFlagAsItWasTyped(t, chapters) })
}

// faults gathers what a test has to say, each thing once.
type faults map[string]bool

func (f faults) add(format string, values ...any) { f[fmt.Sprintf(format, values...)] = true }

func (f faults) report(t *testing.T) {
	t.Helper()
	if len(f) > 0 {
		t.Error("\n" + strings.Join(slices.Sorted(maps.Keys(f)), "\n"))
	}
}

// flagSets returns the flags that can be typed together, by the command or the action that takes them.
func flagSets(t *testing.T, chapters []chapter) map[string][]args.Flag {
	t.Helper()
	common, usages := app().Usages()
	sets := map[string][]args.Flag{}
	for _, usage := range usages {
		sets[usage.Name] = slices.Concat(common, usage.Own)
	}
	for _, c := range chapters {
		for _, s := range c.actions {
			sets[s.title()] = slices.Concat(common, s.Flags())
			for _, flag := range s.Flags() {
				if flag.Details != nil {
					sets[s.title()+" --"+flag.Name] = flag.Details()
				}
			}
		}
	}
	return sets
}

func everyFlagHasAFrenchName(t *testing.T, chapters []chapter) {
	t.Helper()
	missing := faults{}
	for owner, flags := range flagSets(t, chapters) {
		for i := range flags {
			flag := &flags[i]
			french, found := i18n.FrenchFlag(flag.Name)
			if !found {
				missing.add("internal/i18n/flags.txt lacks the line: %s = %s", flag.Name, append(flag.Aliases, "FRENCH")[0])
			}
			if other := args.Find(flags, flag.French()); other != flag {
				missing.add("%s: --%s, the French for --%s, is another flag's; give one of them another", owner, flag.French(), flag.Name)
			}
			if other := args.Find(flags, french); other != flag && flag.French() == french {
				missing.add("%s: messages call --%s --%s, which is another flag", owner, flag.Name, french)
			}
			if again, _ := i18n.FrenchFlag(french); again != french {
				missing.add("internal/i18n/flags.txt: %s is both French and English, and would be translated twice", french)
			}
			for _, word := range i18n.Form(flag.Value).Untranslated() {
				missing.add("internal/i18n/placeholders.txt lacks the line: %s = FRENCH", word)
			}
		}
	}
	missing.report(t)
}

func TestEveryCommandHasAFrenchName(t *testing.T) {
	t.Parallel()
	missing := faults{}
	_, usages := app().Usages()
	for _, usage := range usages {
		for _, word := range i18n.Form(usage.Operands).Untranslated() {
			missing.add("internal/i18n/placeholders.txt lacks the line: %s = FRENCH", word)
		}
		french, found := i18n.FrenchCommand(usage.Name)
		if !found {
			missing.add("internal/i18n/commands.txt lacks the line: %s = FRENCH", usage.Name)
			continue
		}
		want, _ := runLine(t, usage.Name+" --help --lang fr")
		got, _ := runLine(t, french+" --aide --langue fr")
		assert.Equal(t, want, got, french)
		assert.Contains(t, got, "alea "+french)
	}
	for _, command := range game.Commands {
		if french, _ := i18n.FrenchCommand("game " + string(command.Command)); french != "partie "+command.French {
			missing.add("internal/i18n/commands.txt lacks the line: game %s = partie %s", command.Command, command.French)
		}
	}
	missing.report(t)
}

// alike are the actions and the keys that French spells as English does.
var alike = strings.Fields(`test initiative poison defi cyberlose intrusion medkit table technique
	a b actions age bonus cash cha coma con creatures def dex distance famine for init int km max minutes nc per points rage total xp zombies`)

func everyActionKeyAndCatalogueHasAFrenchName(t *testing.T, chapters []chapter) {
	t.Helper()
	missing := faults{}
	for _, c := range chapters {
		for _, s := range c.actions {
			if about := s.Action.About(); about.Aliases == nil && !slices.Contains(alike, about.Name) {
				missing.add("the action %s needs its French name in Aliases", about.Name)
			}
			for _, key := range s.keys {
				if key.Scalar() && key.French == "" && !slices.Contains(alike, key.Name) {
					missing.add("the key %s of %s needs InFrench", key.Name, s.Action.About().Name)
				}
			}
			if s.Ruleset == nil {
				continue
			}
			for _, listing := range s.Ruleset.Catalogues {
				if _, found := i18n.FrenchCatalogue(listing.Name()); !found {
					missing.add("internal/i18n/catalogues.txt lacks the line: %s = FRENCH", listing.Name())
				}
			}
		}
	}
	missing.report(t)
}

// helpExamples returns the examples of a page of help, without the program's name.
func helpExamples(t *testing.T, subject, lang string) (lines []string) {
	t.Helper()
	page, code := runLine(t, subject+" --help --lang "+lang)
	require.Zero(t, code, page)
	_, page, _ = strings.Cut(page, map[string]string{"en": "Examples:\n", "fr": "Exemples :\n"}[lang])
	page, _, _ = strings.Cut(page, "\n\n")
	for line := range strings.Lines(page) {
		lines = append(lines, strings.TrimPrefix(strings.TrimSpace(line), "alea "))
	}
	return lines
}

// stateToken is a contest's state, which holds the values as they were typed.
var stateToken = regexp.MustCompile(`(chase|defi)1\.\S+`)

func frenchExamplesAreFrenchAndDoTheSame(t *testing.T, chapters []chapter) {
	t.Helper()
	sequential(t)
	for _, c := range chapters {
		for _, s := range c.actions {
			if s.parent != nil {
				continue
			}
			english, french := helpExamples(t, s.title(), "en"), helpExamples(t, s.title(), "fr")
			require.Len(t, french, len(english), s.title())
			for i, line := range french {
				assert.Contains(t, line, s.Action.About().Title().FR)
				for _, word := range strings.Fields(line) {
					if flag, _, _ := args.Match(word, s.Flags()); flag != nil && strings.HasPrefix(word, "--") {
						assert.Equal(t, "--"+flag.French(), word, line)
					}
				}
				want, code := runLine(t, english[i]+" --seed s --lang fr")
				if !assert.Zero(t, code, "mend this example, which is refused: %s\n%s", english[i], want) {
					continue
				}
				got, _ := runLine(t, line+" --graine s --langue fr")
				assert.Equal(t, stateToken.ReplaceAllString(want, ""), stateToken.ReplaceAllString(got, ""), line)
			}
		}
	}
}

func anErrorNamesTheFlagAsItWasTyped(t *testing.T, chapters []chapter) {
	t.Helper()
	sequential(t)
	for _, c := range chapters {
		for _, s := range c.actions {
			if s.parent != nil || s.Action.About().Name == "table" {
				continue
			}
			for _, flag := range s.flags() {
				// One flag of each action is enough, with every spelling.
				if !flag.Numeric || flag.Others() == nil {
					continue
				}
				for _, name := range append(flag.Others(), flag.Name) {
					for _, lang := range []string{"en", "fr"} {
						output, _ := runLine(t, s.title()+" --"+name+" ? "+s.Action.About().Examples[0]+" --lang "+lang)
						assert.Regexp(t, "^alea: --"+name+"[ :]", output, s.title())
					}
				}
				break
			}
		}
	}
}
