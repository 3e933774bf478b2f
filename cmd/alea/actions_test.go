package main

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/pack"
)

// harder are requests that reach further into a rule than its examples do.
var harder = []string{
	"roll 4d6ro1kh3 + 1d4e vs 2d8",
	"coc test -m 2 -d 18 --weakened --worst --luck always --helper 3 --set test.d12_reroll=true",
	"coc test -m 1 -d 20 --best --luck needed",
	"coc test --take 10 --timed --helper 0",
	"coc opposed -m 1 --vs 2 --best --vs-weakened --luck needed --helper 1",
	"coc attack -m 4 -w mitrailleuse-lourde --mounted --band far --vs-vehicle tank --driving 2",
	// States as release 1 wrote them.
	"coc chase --state chase1.XDKsumNvYyZwdXJzdWVyPTImcXVhcnJ5PTEmZGlzdGFuY2U9MzAmbGltaXQ9NTAmbj0xJm09NDA",
	"coc defi --state defi1.nAralGNvYyZraW5kPWNoYXNlJmdhdWdlPTEwJmF0dGFja2VyPTMmbj0xJmc9NyZhcj0tMQ --attacker-bid 2 --defender-bid 3",
	"lss test -m 1 -d 9 --die d12 --extra-die d8 --advantage 3 --spend 1 --destiny 1",
	"lss opposed -m 2 --die d10 --vs 1 --vs-die d12 --vs-extra-die d6 --stakes",
	"dark act --failure-die --reroll-until 6 --madness 4",
	"dark cooperate --who A:risk --who B:inhuman,risk --who C:occupation --failure-die",
	"dark compete --who A:risk,madness=4 --who B:inhuman,risk,madness=4 --who C:occupation,madness=5",
}

func newEngine() *engine.Engine {
	return &engine.Engine{Systems: app().Systems, Packs: pack.Finder{Builtin: app().Packs}}
}

// examples returns the help's examples of every action, under the first pack
// that has it.
func examples(tb testing.TB) []string {
	tb.Helper()
	var lines []string
	seen := map[string]bool{}
	add := func(prefix string, a action.Action) {
		require.NotEmpty(tb, a.About().Examples, a.About().Name)
		for _, example := range a.About().Examples {
			lines = append(lines, prefix+a.About().Name+" "+example)
		}
	}
	add("", engine.PlainRoll())
	for _, name := range newEngine().Packs.Names() {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(tb, err)
		for _, a := range ruleset.Actions() {
			if id := ruleset.System.Text + " " + a.About().Name; !seen[id] {
				seen[id] = true
				add(name+" ", a)
			}
		}
	}
	return lines
}

// isRoll reports whether an example makes one roll.
func isRoll(line string) bool {
	return !strings.Contains(line, "--odds") && !strings.Contains(line, "--advise") && !strings.Contains(line, " -n ")
}

func oddsOf(t *testing.T, request engine.Request, options engine.Options) (o *engine.Odds) {
	t.Helper()
	request.Options = options
	require.NoError(t, request.Run(engine.Surroundings{}, func(answer engine.Answer) error {
		o, _ = answer.(*engine.Odds)
		return nil
	}))
	return o
}

func TestWalkedChancesSumToOneAndMatchRealRolls(t *testing.T) {
	t.Parallel()
	rolls := float64(usually(10_000, 500))
	for _, line := range slices.Concat(examples(t), harder) {
		request, err := newEngine().Parse(strings.Fields(line))
		require.NoError(t, err, line)
		if request.Action.About().Oddless {
			continue
		}
		require.NotEmpty(t, request.ScalarKeys(), line)
		for _, key := range request.ScalarKeys() {
			walked := oddsOf(t, *request, engine.Options{Odds: true, Of: key})
			rolled := oddsOf(t, *request, engine.Options{Summary: true, Times: int(rolls), Seed: "simulation", Of: key})
			sum := walked.Remainder
			for _, entry := range walked.Entries {
				sum += entry.P
				share := rolled.ChanceOf(func(v int) bool { return v == entry.Value }).Float()
				// Five standard deviations, and two rolls more for the rarest values.
				assert.InDelta(t, entry.P, share, 5*math.Sqrt(entry.P*(1-entry.P)/rolls)+2.0/rolls, "%s: %s = %d", line, key, entry.Value)
			}
			assert.InDelta(t, 1, sum, 1e-12, "%s: %s", line, key)
			if !strings.Contains(line, "coc defi") && !strings.Contains(line, "coc chase") {
				assert.LessOrEqual(t, walked.Remainder, 1e-12, "%s: %s", line, key)
			}
			for _, entry := range rolled.Entries {
				assert.Positive(
					t,
					walked.ChanceOf(func(v int) bool { return v == entry.Value }).Float(),
					"%s: %s = %d",
					line,
					key,
					entry.Value,
				)
			}
		}
	}
}

// lineKey is what a batch adds to a roll.
var lineKey = regexp.MustCompile(`(?m)^\{"line":\d+,`)

type rolled struct {
	Seed string
	Dice []struct{ Face int }
}

func TestEveryRollReplaysFromItsSeedAndFromItsDice(t *testing.T) {
	t.Parallel()
	rolls := usually(20, 3)
	for _, line := range slices.Concat(examples(t), harder) {
		if !isRoll(line) {
			continue
		}
		words := strings.Fields(line + " -f json --with-text")
		stream, _, _ := run(t, append(words, "--seed", "replay", "-n", strconv.Itoa(rolls))...)
		require.Equal(t, rolls, strings.Count(stream, "\n"), line)
		var replays []string
		var wanted string
		for want := range strings.Lines(stream) {
			var roll rolled
			require.NoError(t, json.Unmarshal([]byte(want), &roll))
			faces := make([]string, len(roll.Dice))
			for i, die := range roll.Dice {
				faces[i] = fmt.Sprint(die.Face)
			}
			replays = append(replays, line+" --seed "+roll.Seed, line+" --seed other --dice="+strings.Join(faces, ","))
			wanted += want + strings.Replace(want, roll.Seed, "other", 1)
		}
		require.Equal(t, wanted, lineKey.ReplaceAllString(batchOf(t, replays, "--with-text"), "{"))
	}
}

func TestEveryRequestIsWordedInBothLanguages(t *testing.T) {
	t.Parallel()
	for _, line := range slices.Concat(examples(t), harder) {
		if isRoll(line) {
			line += " -n " + strconv.Itoa(usually(300, 10))
		}
		for _, lang := range []string{"en", "fr"} {
			stdout, stderr, code := run(t, strings.Fields(line+" --seed wording --lang "+lang)...)
			require.Zero(t, code, "%s: %s", line, stderr)
			assert.NotContains(t, stdout, "%!", line)
		}
	}
}

func TestSheetsFillEveryAction(t *testing.T) {
	for _, name := range newEngine().Packs.Names() {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		for _, a := range ruleset.Actions() {
			about, form := a.About(), a.Form()

			assert.True(t, form.Joins || about.Oddless,
				"%s %s takes no character: give its Spec a Join", name, about.Name)
			for _, flag := range form.SheetFlags {
				for _, spelling := range append(flag.Others(), flag.Name) {
					assert.Nil(t, args.Find(form.Flags, spelling), "%s %s --%s", name, about.Name, spelling)
				}
			}
		}
	}
}

func TestNoActionHidesACommonFlag(t *testing.T) {
	for _, line := range examples(t) {
		target, err := newEngine().Route(strings.Fields(line), nil)
		require.NoError(t, err)
		seen := map[string]bool{"h": true, "help": true, "version": true, "pack": true, "pack-path": true}
		for _, flag := range append(target.Action.Form().Flags, new(engine.Options).Flags()...) {
			for _, name := range append([]string{flag.Name, strings.Trim(string(flag.Letter), "\x00")}, flag.Aliases...) {
				assert.False(t, seen[name], "%s: %s", line, name)
				seen[name] = name != ""
			}
		}
	}
}
