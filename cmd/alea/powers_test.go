package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/ability"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

var genresWithPowers = []string{"coc-pulp", "coc-superhuman", "coc-cyberpunk"}

// ownEntries returns those of a catalogue that a pack does not inherit from coc.
func ownEntries[T any](t *testing.T, ruleset *engine.Ruleset, name string) []pack.Entry[T] {
	t.Helper()
	all, err := pack.Entries[T](ruleset.Pack, name)
	require.NoError(t, err)
	return slices.DeleteFunc(slices.Clone(all), func(e pack.Entry[T]) bool { return !strings.HasPrefix(e.Place.File, ruleset.Name+"/") })
}

// purses let anyone pay for any path.
var purses = map[string]string{"coc-pulp": "mana: 30", "coc-cyberpunk": "mana: 30, nyuans: 100000"}

// adept generates a character of a profile that has a path, or else of the pack's first, and takes it to that path's last rank.
func adept(t *testing.T, ruleset *engine.Ruleset, path string, rank int) *table {
	t.Helper()
	profiles := ownEntries[character.Profession](t, ruleset, character.Professions.ID)
	at := slices.IndexFunc(profiles, func(p pack.Entry[character.Profession]) bool { return slices.Contains(p.Value.Paths, path) })
	e := newEngine().Fork()
	e.DefaultPack, e.Playing = ruleset.Name, true
	stdout, stderr, code := run(
		t,
		ruleset.Name,
		"character",
		"--profile",
		profiles[max(at, 0)].ID,
		"--level",
		"6",
		"--seed",
		path,
		"-f",
		"json",
	)
	require.Zero(t, code, stderr)
	text := regexp.MustCompile(`\b`+path+`: \d(, )?`).ReplaceAllString(gjson.Get(stdout, "sheet").Str, "")
	dir := t.TempDir()
	write(
		t,
		dir,
		"x.yaml",
		strings.Replace(text, "\npaths: {", fmt.Sprintf("\nreserves: {%s}\npaths: {%s: %d, ", purses[ruleset.Name], path, rank), 1),
	)
	write(t, dir, "y.yaml", "{family: action, level: 4, stats: {FOR: 12, DEX: 12, CON: 14}}")
	sheets, _, err := sheet.Folder(dir)
	require.NoError(t, err)
	return &table{Game: game.InMemory(e, ruleset, sheets), t: t, engine: e, sheets: sheets}
}

// readied gives x what a power asks for: its state, and the points that it costs.
func (tb *table) readied(power *ability.Ability) *table {
	edits := []string{"y hp-=3"}
	if p := power.Power; p != nil && len(p.Does) > 0 && p.Does[0].If == "(@luck = 0)" {
		edits = append(edits, "x luck=0")
	}
	if power.Needs != nil {
		edits = append(edits, "x conditions+="+power.Needs[0])
	}
	other := tb.after(edits...)
	for figure, cost := range power.Costs {
		if figure != "hp" && figure != "mana" {
			_, _ = other.Set(
				[]string{"x", figure + "=" + strconv.Itoa(cost.Of(func(string) int { return 6 }))},
			) // one that is full may stay so
		}
	}
	if power.Uses != nil && power.Uses.Count.Reads(func(name string) bool { return name == "elixirs" }) {
		_, err := other.ask("elixirs --doses 2 -a x")
		require.NoError(tb.t, err)
	}
	return other
}

func (tb *table) state() sheet.State {
	session, err := tb.Look()
	require.NoError(tb.t, err)
	return session.Party.Clone()
}

func (tb *table) tryPower(line string) {
	const rolls = 300
	t := tb.t
	for _, key := range []string{"outcome", "damage", "regained"} {
		walked, err := tb.ask(line + " --odds --of " + key)
		if key != "outcome" && (errors.As(err, new(i18n.UnknownError)) || errors.As(err, new(odds.CostError))) {
			continue
		}
		rolled, tallyErr := tb.ask(fmt.Sprint(line, " --summary --seed power -n ", rolls, " --of ", key))
		require.NoError(t, errors.Join(err, tallyErr), line)
		want, got := walked.(*engine.Odds).Stats(), rolled.(*engine.Odds).Stats()
		assert.InDelta(t, want.Mean, got.Mean, 5*want.Spread/math.Sqrt(rolls)+0.02, "%s: %s", line, key)
	}
	before := tb.state()
	answer, err := tb.ask(line + " --seed power")
	require.NoError(t, err, line)
	for _, block := range answer.(*engine.Roll).Tell() {
		for _, phrase := range []i18n.Phrase{block.Head, block.Body} {
			assert.True(t, phrase == nil || !strings.Contains(phrase.In(i18n.FR)+phrase.In(i18n.EN), "%!"), line)
		}
	}
	if tb.state().Since(before) != nil {
		_, err = tb.Undo()
		require.NoError(t, err, line)
	}
	assert.Equal(t, before, tb.state(), line)
}

func TestEveryPowerResolvesAgreesWithItsOddsAndIsUndone(t *testing.T) {
	sequential(t)
	tried := 0
	for _, name := range genresWithPowers {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		for _, path := range ownEntries[character.Path](t, ruleset, character.Paths.ID) {
			rank := cmp.Or(path.Value.Ranks, 5)
			powers := slices.DeleteFunc(path.Value.UpTo(path.ID, rank), func(h ability.Held) bool {
				return h.Power == nil && h.Effects != nil || h.Borrows != nil || h.Cancels != nil || h.If != ""
			})
			if len(powers) == 0 {
				continue
			}
			tb := adept(t, ruleset, path.ID, rank)
			for _, held := range powers {
				line := "power " + held.ID + " -a x"
				if held.Power != nil && held.Power.Aims != ability.AtSelf {
					line += " -t y"
				}
				tb.readied(held.Ability).tryPower(line)
				tried++
			}
		}
	}
	assert.Greater(t, tried, 350)
}

// tally is how far some abilities are applied.
type tally struct{ whole, inPart, byHand int }

func (n *tally) add(a *ability.Ability) {
	says := func(e ability.Effect) bool { return e.Says != nil }
	acts := a.Power != nil && (a.Power.Roll != nil || a.Power.Does != nil) || a.Borrows != nil || a.Cancels != nil ||
		slices.ContainsFunc(a.Effects, func(e ability.Effect) bool { return e.Parts() != ability.Said })
	switch {
	case !acts:
		n.byHand++
	case a.InPart() || a.Power != nil && a.Power.Says != nil || slices.ContainsFunc(a.Effects, says):
		n.inPart++
	default:
		n.whole++
	}
}

func (n *tally) applied() int { return 100 * (n.whole + n.inPart) / (n.whole + n.inPart + n.byHand) }

func TestTheManualCountsThePacksAbilities(t *testing.T) {
	rows := []string{
		"| Pack | Catalogue | Applied | Applied, with a part for the GM | For the GM | Share applied |",
		"|---|---|---|---|---|---|",
	}
	for _, name := range []string{"coc", "coc-horror", "coc-pulp", "coc-zombies", "coc-superhuman", "coc-cyberpunk"} {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		var inPaths, others tally
		paths := ownEntries[character.Path](t, ruleset, character.Paths.ID)
		for _, path := range paths {
			for _, a := range path.Value.Abilities {
				inPaths.add(a)
			}
		}
		for _, trait := range ownEntries[character.Trait](t, ruleset, character.Traits.ID) {
			others.add((*ability.Ability)(trait.Value))
		}
		for _, other := range ownEntries[ability.Ability](t, ruleset, character.Abilities.ID) {
			others.add(other.Value)
		}
		for i, n := range []tally{inPaths, others} {
			title := []string{fmt.Sprint("`paths` (", len(paths), ")"), "`traits`, `abilities`"}[i]
			if n != (tally{}) {
				rows = append(
					rows,
					fmt.Sprintf("| `%s` | %s | %d | %d | %d | %d%% |", name, title, n.whole, n.inPart, n.byHand, n.applied()),
				)
			}
		}
		if slices.Contains(genresWithPowers, name) {
			assert.GreaterOrEqual(t, inPaths.applied(), 78, name)
		}
	}
	file := filepath.Join(root, "docs", "coverage.md")
	page, err := os.ReadFile(file)
	require.NoError(t, err)
	want := regexp.MustCompile(`(?m)^\| Pack \| Catalogue .*\n(\|.*\n)+`).
		ReplaceAllLiteralString(string(page), strings.Join(rows, "\n")+"\n")
	if updating {
		require.NoError(t, os.WriteFile(file, []byte(want), 0o600))
		return
	}
	assert.Contains(t, string(page), strings.Join(rows, "\n"), "the counts in docs/coverage.md are out of date; run make generate")
}
