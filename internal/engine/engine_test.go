package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// toyRules is a system of one action, which adds a modifier to the pack's die.
type toyRules struct {
	Test struct {
		Die int `yaml:"die" min:"2"`
	} `yaml:"test"`
}

func (*toyRules) Complete(*pack.Pack) error { return nil }

type toyInput struct{ mod, dc int }

func (r *toyRules) actions() []action.Action {
	return []action.Action{&action.Spec[toyInput, int]{
		Info: action.Info{Name: "test", Aliases: []string{"essai"}},
		Flags: func(in *toyInput) []args.Flag {
			return []args.Flag{args.Number("mod", &in.mod, i18n.Text{}), args.Number("dc", &in.dc, i18n.Text{})}
		},
		Resolve: func(in *toyInput, roll dice.Roller) int { return roll.Die(r.Test.Die, new(dice.Purpose)) + in.mod },
		Keys: func(in *toyInput) []report.Key[int] {
			keys := []report.Key[int]{report.IntKey("total", func(total *int) int { return *total })}
			if in.dc > 0 {
				keys = append(keys, report.BoolKey("passed", func(total *int) bool { return *total >= in.dc }).AsMain())
			}
			return keys
		},
	}}
}

func toyEngine() *engine.Engine {
	modules := func() []action.Module { return []action.Module{action.NewModule("test", (*toyRules).actions)} }
	files := fstest.MapFS{"toy/pack.yaml": {Data: []byte("{format: 1, pack: toy, system: toy, rules: {test: {die: 6}}}")}}
	return &engine.Engine{Systems: []action.System{action.NewSystem("toy", modules)}, Packs: pack.Finder{Builtin: &pack.Library{FS: files}}}
}

func run(e *engine.Engine, line string, read func(engine.Answer)) error {
	request, err := e.Parse(strings.Fields(line))
	if err != nil {
		return err
	}
	return request.Run(engine.Surroundings{}, func(answer engine.Answer) error {
		read(answer)
		return nil
	})
}

// figures returns each roll's main key, or the headline of each set of odds.
func figures(t *testing.T, e *engine.Engine, line string) (all []float64) {
	t.Helper()
	require.NoError(t, run(e, line, func(answer engine.Answer) {
		switch answer := answer.(type) {
		case *engine.Roll:
			all = append(all, float64(report.Value{Fields: answer.Fields(nil)}.Get(answer.Key).Int))
		case *engine.Odds:
			all = append(all, answer.Headline())
		case *engine.Sweep:
			for _, cell := range answer.Cells {
				all = append(all, cell.Headline())
			}
		}
	}), line)
	return all
}

func TestOneRuleGivesRollsOddsAndSweeps(t *testing.T) {
	for line, want := range map[string][]float64{
		"toy test --mod 2 --dice 3":                      {5},
		"toy essai --mod 2 --dc 6 --dice 3":              {0},
		"toy 2d4+1 --dice 1,4":                           {6},
		"toy test --mod 2 --odds":                        {5.5},
		"toy test --dc 5 --odds":                         {2.0 / 6},
		"toy test --dc 5 --odds --of total":              {3.5},
		"toy test --dc 5 --odds --set test.die=10":       {0.6},
		"toy test --dc 5 --mod 9 -o --sweep mod=0..2":    {2.0 / 6, 3.0 / 6, 4.0 / 6},
		"toy test --dc 5 --odds --sweep test.die=4..8/4": {0, 0.5},
	} {
		got := figures(t, toyEngine(), line)
		require.Len(t, got, len(want), line)
		assert.InDeltaSlice(t, want, got, 1e-12, line)
	}
}

func TestASummaryTalliesTheRollsOfItsSeed(t *testing.T) {
	const times, line = 3000, "toy test --seed s -n %d"
	sum := 0.0
	for _, total := range figures(t, toyEngine(), fmt.Sprintf(line, times)) {
		sum += total
	}
	mean := figures(t, toyEngine(), fmt.Sprintf(line+" --summary", times))[0]
	assert.InDelta(t, sum/times, mean, 1e-9)
}

func TestAForkCarriesNothingFromOneRequestToTheNext(t *testing.T) {
	requests := []struct {
		flags string
		want  float64
	}{{"--mod 2", 5}, {"", 3}, {"--dc 3", 1}, {"--dc 4", 0}, {"--mod 1", 4}}
	fork := toyEngine().Fork()
	for range 3 { // a rule is bound, then kept, then recalled
		for _, r := range requests {
			assert.Equal(t, []float64{r.want}, figures(t, fork, "toy test --dice 3 "+r.flags), r.flags)
		}
	}
}

func TestEachRefusalHasItsCode(t *testing.T) {
	for line, want := range map[string]engine.Code{
		"toy tset":                  engine.UnknownAction,
		"toy test --mod x":          engine.BadFlag,
		"toy test --odds -n 2":      engine.BadFlag,
		"toy test --set test.die=1": engine.BadFlag,
		"toy test --dice 7":         engine.BadDice,
		"2d6+":                      engine.BadExpression,
	} {
		err := run(toyEngine(), line, func(engine.Answer) {})
		require.Error(t, err, line)
		assert.Equal(t, want, engine.CodeOf(err), line)
	}
}

func TestAStrangerChoosesNeitherDiceNorRules(t *testing.T) {
	e := toyEngine()
	e.Untrusted = true
	for _, line := range []string{"toy test --dice 6", "toy test --graine s", "toy test --set test.die=2", "toy test -o --sweep test.die=2..3", "own.yaml test"} {
		assert.Equal(t, engine.NotAllowed, engine.CodeOf(run(e, line, func(engine.Answer) {})), line)
	}
}
