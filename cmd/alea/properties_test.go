package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/condition"
)

// ailment is something that a flag can say of a character, and that a game can record.
type ailment struct{ flag, value, edit string }

func (a ailment) typed(prefix string) string {
	return strings.TrimSpace("--" + prefix + a.flag + " " + a.value)
}

func (tb *table) ailments() []ailment {
	switch tb.Pack.System.Text {
	case "risk-die":
		return []ailment{{"lucky", "", "lucky=yes"}, {"advantage", "3", "advantage=3"}}
	case "pool":
		return []ailment{{"madness", "5", "madness=5"}}
	}
	conditions, err := pack.Entries[condition.Condition](tb.Pack.Pack, condition.List.ID)
	require.NoError(tb.t, err)
	all := []ailment{{"wounded", "", "wounded=yes"}}
	for _, i := range tb.random.Perm(len(conditions))[:3] {
		all = append(all, ailment{"condition", conditions[i].ID, "conditions+=" + conditions[i].ID})
	}
	return all
}

// bearer returns the character that a flag speaks of, by the prefix of its name.
func (q query) bearer(prefix string, takes action.Takes) (id string, seated bool) {
	if slices.Contains([]string{"vs-", "quarry-", "defender-"}, prefix) || takes.Subject && q.hasTarget {
		return "y", q.hasTarget
	}
	return "x", q.hasActor
}

func TestATypedConditionGivesTheOddsOfARecordedOne(t *testing.T) {
	sequential(t)
	compared, moved := map[string]int{}, 0
	atEachTable(t, func(tb *table, a action.Action) {
		flags, queries := a.Form().Flags, tb.queries(a)
		for _, ail := range tb.ailments() {
			for _, prefix := range []string{"", "vs-", "pursuer-", "quarry-", "attacker-", "defender-"} {
				if flag := args.Find(flags, prefix+ail.flag); flag == nil || flag.Name != prefix+ail.flag {
					continue
				}
				compared[a.About().Name] += 0
				for _, q := range queries {
					who, seated := q.bearer(prefix, a.About().Takes)
					if !seated || strings.Contains(q.line, "--"+prefix+ail.flag) {
						continue
					}
					typed, recorded := tb.odds(q.line+" "+ail.typed(prefix)), tb.after(who+" "+ail.edit).odds(q.line)
					assert.True(tb.t, typed.near(recorded), "%s %s:\ntyped    %v\nrecorded %v", q.line, ail.typed(prefix), typed, recorded)
					compared[a.About().Name]++
					if typed != nil && !typed.near(tb.odds(q.line)) {
						moved++
					}
				}
			}
		}
	})
	for name, count := range compared {
		// A reroll reads the last roll, which no flag stands for.
		assert.True(t, count > 0 || name == "reroll", "no request of %s was compared", name)
	}
	assert.Greater(t, moved, 60, "too few states changed any odds")
}

// mirrored returns the odds of an outcome as the other side sees them.
func (c chances) mirrored() chances {
	out := chances{}
	for name, p := range c {
		out[map[string]string{"win": "loss", "tie": "tie", "loss": "win"}[name]] = p
	}
	return out
}

func TestAnOpposedRollGivesTheSameOddsFromEitherSide(t *testing.T) {
	compared := 0
	atEachTable(t, func(tb *table, a action.Action) {
		name, isLSS := a.About().Name, tb.Pack.System.Text == "risk-die"
		line, opposes := map[string]string{"opposed": "opposed", "series": "series --wins 2"}[name]
		for i := 0; opposes && i < 10; i++ {
			ails, some := tb.ailments(), skills[tb.Pack.System.Text]
			ailing := tb.after("x "+pick(tb, ails).edit, "y "+pick(tb, ails).edit)
			ours, theirs := pick(tb, some), pick(tb, some)
			fromX := fmt.Sprintf("%s -a x -t y -s %s --vs-stat %s", line, ours, theirs)
			fromY := fmt.Sprintf("%s -a y -t x -s %s --vs-stat %s", line, theirs, ours)
			if isLSS {
				fromX += " --die none" // the defender's die is a reaction, which has a price
			} else {
				one, other := ailing.odds(fromX), ailing.odds(fromY)
				assert.True(tb.t, one == nil && other == nil || one.near(other.mirrored()), "%s:\nfrom x %v\nfrom y %v", fromX, one, other)
			}
			if name == "opposed" {
				one, other := ailing.odds(fromX+" --of total"), ailing.odds(fromY+" --of vs_total")
				assert.True(tb.t, one.near(other), "x's total in %s:\nas actor    %v\nas opponent %v", fromX, one, other)
				compared += report.BoolOf(one != nil).Int
			}
		}
	})
	assert.Greater(t, compared, 40)
}

func TestInvestigatorsCompeteAlikeInEitherOrder(t *testing.T) {
	tb := newTable(t, "dark")
	for range 6 {
		ailing := tb.after(fmt.Sprint("x madness=", 1+tb.random.IntN(5)), fmt.Sprint("y madness=", 1+tb.random.IntN(5)))
		one, other := ailing.odds(
			"compete --who x:risk --who y:occupation,risk",
		), ailing.odds(
			"compete --who y:occupation,risk --who x:risk",
		)
		require.NotNil(t, one)
		assert.True(t, one.near(other), "%v\n%v", one, other)
	}
}

func TestEachCellOfASweepEqualsItsOwnRequest(t *testing.T) {
	sequential(t)
	swept, varied := map[string]int{}, 0
	atEachTable(t, func(tb *table, a action.Action) {
		numeric := slices.DeleteFunc(a.Form().Flags, func(f args.Flag) bool { return !f.Numeric })
		for _, q := range tb.queries(a) {
			for _, i := range tb.random.Perm(len(numeric))[:min(len(numeric), 3)] {
				flag := numeric[i].Name
				if strings.Contains(q.line, "--"+flag+" ") || strings.Contains(q.line, fmt.Sprintf(" -%c ", numeric[i].Letter)) {
					continue
				}
				step := pick(tb, []int{1, 1, 9, 30})
				answer, err := tb.ask(fmt.Sprintf("%s --odds --sweep %s=1..%d/%d", q.line, flag, 1+2*step, step))
				if err != nil {
					continue // these values make no sense for that flag
				}
				sweep, _ := answer.(*engine.Sweep)
				for _, cell := range sweep.Cells {
					line := fmt.Sprintf("%s --%s %s", q.line, flag, cell.At[0])
					assert.True(
						tb.t,
						chancesOf(cell.Odds).near(tb.odds(line)),
						"%s:\nswept %v\nalone %v",
						line,
						chancesOf(cell.Odds),
						tb.odds(line),
					)
				}
				swept[a.About().Name]++
				if !maps.Equal(chancesOf(sweep.Cells[0].Odds), chancesOf(sweep.Cells[2].Odds)) {
					varied++
				}
			}
		}
	})
	assert.Greater(t, len(swept), 70, "too few actions were swept")
	assert.Greater(t, varied, 40, "too few sweeps changed any odds")
}
