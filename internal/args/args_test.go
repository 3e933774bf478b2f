package args_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/args"
	"alea/internal/i18n"
)

type input struct {
	times       int
	quiet, odds bool
	bonuses     []int
	size        string
}

func (in *input) flags() []args.Flag {
	var help i18n.Text
	sizes := []args.Choice[string]{
		{Value: "S", Name: i18n.Text{EN: "small", FR: "petit"}},
		{Value: "L", Name: i18n.Text{EN: "large", FR: "élevé"}},
	}
	return []args.Flag{
		args.Between("times", &in.times, 1, 20, help).Short('n'),
		args.Switch("quiet", &in.quiet, help).Short('q'),
		args.Switch("odds", &in.odds, help).Short('o'),
		args.Numbers("bonus", help, func(n int) { in.bonuses = append(in.bonuses, n) }),
		args.OneOf("size", "SIZE", &in.size, sizes, help),
	}
}

func read(line string) (in input, operands []string, err error) {
	flags := in.flags()
	settings, rest, err := args.Extract(strings.Fields(line), flags)
	if err != nil {
		return in, nil, err
	}
	if err := args.Apply(settings, flags); err != nil {
		return in, nil, err
	}
	operands, err = args.Operands(rest, nil, flags)
	return in, operands, err
}

func TestFlagsAreReadHoweverTheyAreTyped(t *testing.T) {
	for line, want := range map[string]input{
		"--times 010":           {times: 10},
		"--times=3":             {times: 3},
		"-n3":                   {times: 3},
		"—times 3":              {times: 3},
		"--fois 3":              {times: 3},
		"-qon 2":                {times: 2, quiet: true, odds: true},
		"-q --quiet=false":      {},
		"--bonus -2 --bonus −1": {bonuses: []int{-2, -1}},
		"--size ELEVE":          {size: "L"},
	} {
		in, operands, err := read(line)
		require.NoError(t, err, line)
		assert.Equal(t, want, in, line)
		assert.Empty(t, operands, line)
	}
}

func TestSubtractionsAndAllAfterTwoDashesAreOperands(t *testing.T) {
	in, operands, err := read("1d20 -2 -q -- --odds")
	require.NoError(t, err)
	assert.Equal(t, input{quiet: true}, in)
	assert.Equal(t, []string{"1d20", "-2", "--odds"}, operands)
}

func TestARefusalSaysWhatWouldWork(t *testing.T) {
	for line, want := range map[string]string{
		"--times 21":     "from 1 to 20",
		"--times --odds": "--times needs a value",
		"-n 1 --fois 2":  "--times is given twice",
		"--tims 2":       `did you mean "--times"?`,
		"--size huge":    "small, large",
	} {
		_, _, err := read(line)
		require.ErrorContains(t, err, want, line)
	}
}

func TestASlipIsToldFromAValueOutOfRange(t *testing.T) {
	_, _, err := read("--times two")
	require.ErrorAs(t, err, new(i18n.MistypedError))
	_, _, err = read("--times 0")
	require.ErrorAs(t, err, new(args.RangeError))
	require.NotErrorAs(t, err, new(i18n.MistypedError))
}

func TestAFrenchNameYieldsToAnActionsOwnFlag(t *testing.T) {
	common := new(input).flags()
	own := func() []args.Flag { return []args.Flag{{Name: "fois"}} }
	assert.Nil(t, args.Yield(common, []string{"--times", "2"}, own))

	yielded := args.Yield(common, []string{"--fois", "2"}, own)
	assert.Nil(t, args.Find(yielded, "fois"))
	assert.NotNil(t, args.Find(yielded, "times"))
	assert.NotNil(t, args.Find(common, "fois"))
}
