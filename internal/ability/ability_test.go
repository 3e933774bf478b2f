package ability_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// hero has the figures that a formula may read, and pays from them.
type hero map[string]int

func (h hero) Figure(name string) int { return h[name] }

func (h hero) Pay(figure string, n int) bool {
	if h[figure] < n {
		return false
	}
	h[figure] -= n
	return true
}

// read resolves an ability in a system that has three tags and two figures.
func read(t *testing.T, written string) (*ability.Ability, error) {
	t.Helper()
	doc, err := yamldoc.Parse(yamldoc.Place{File: "ability", Line: 1}, []byte(written))
	require.NoError(t, err)
	a := new(ability.Ability)
	require.NoError(t, yamldoc.Decode(yamldoc.Decoder{}, doc, a))
	tags := []string{"attack", "test", "far"}
	return a, a.Resolve(&ability.Terms{
		Tag:    func(name string) (ability.Tag, bool) { return ability.Tag(name), slices.Contains(tags, name) },
		Tags:   func() []string { return tags },
		Figure: func(name string) bool { return name == "def" },
		Var:    func(name string) bool { return name == "dex" || name == "luck" },
	})
}

// kit holds one ability, called knack, at rank 3.
func kit(t *testing.T, written string, who hero) *ability.Kit {
	t.Helper()
	a, err := read(t, written)
	require.NoError(t, err)
	k := new(ability.Kit)
	k.Add(ability.Hold("knack", a, 3))
	k.Bind(who.Figure, func(name string) bool { return name == "luck" })
	return k
}

func bonus(k *ability.Kit, who hero, use ability.Wishes, tags ...ability.Tag) (total int) {
	var stacks ability.Stacks
	for _, e := range k.Counting(&ability.Roll{Tags: tags, Reads: ability.TheDie, Use: use}, nil) {
		total += stacks.Beyond(e, e.Values(who)).Bonus
	}
	return total
}

func TestAnEffectCountsInTheRollsThatItCovers(t *testing.T) {
	who := hero{"dex": 2}
	k := kit(t, `effects: [{on: [attack+not-far, test], bonus: "@rank + @dex"}, {from: 4, bonus: 100}]`, who)
	assert.Equal(t, 5, bonus(k, who, nil, "attack"))
	assert.Equal(t, 0, bonus(k, who, nil, "attack", "far"))
	assert.Equal(t, 5, bonus(k, who, nil, "test", "far"))
	assert.Equal(t, 0, bonus(k, who, nil, "far"))
}

func TestAFigureThatPlayChangesIsReadAtEachRoll(t *testing.T) {
	who := hero{"luck": 4}
	k := kit(t, `effects: [{bonus: "@luck"}]`, who)
	who["luck"] = 1
	assert.Equal(t, 1, bonus(k, who, nil, "test"))
}

func TestOnlyTheBestOfAStackCounts(t *testing.T) {
	k := kit(t, `effects: [{stack: a, bonus: 2}, {stack: a, bonus: 5}, {stack: a, bonus: 3}, {bonus: 1}]`, nil)
	assert.Equal(t, 6, bonus(k, nil, nil, "test"))
}

func TestASituationCallsOnAnAbilityOnlyIfItIsFree(t *testing.T) {
	const effects = `effects: [{when: night, bonus: 2}]`
	free, priced := kit(t, effects, nil), kit(t, "costs: {luck: 1}\n"+effects, nil)
	assert.Equal(t, 0, bonus(free, nil, nil, "test"))
	assert.Equal(t, 2, bonus(free, nil, ability.Wishes{"night"}, "test"))
	assert.Equal(t, 0, bonus(priced, nil, ability.Wishes{"night"}, "test"))
	assert.Equal(t, 2, bonus(priced, nil, ability.Wishes{"knack"}, "test"))
}

func TestUsesRunOutAndComeBackWithTheirPeriod(t *testing.T) {
	who := hero{"luck": 5}
	k := kit(t, `{uses: {count: 2, per: day}, costs: {luck: 2}, effects: [{when: used, bonus: 1}]}`, who)
	held := &k.All[0]
	var counts sheet.Counts
	require.NoError(t, held.Pay("Ada", who, &counts))
	require.NoError(t, held.Pay("Ada", who, &counts))
	assert.Equal(t, 1, who["luck"])
	require.ErrorContains(t, held.Pay("Ada", who, &counts), "no use")

	for period, want := range map[action.Period]int{action.WholeScene: 0, action.Day: 2, action.Adventure: 0} {
		left, _ := held.UsesLeft(k.Renew(counts, period), who.Figure)
		assert.Equal(t, want, left, "after period %d", period)
	}
	held.Refund(who, &counts)
	assert.Equal(t, 3, who["luck"])
}

func TestWhatWouldSilentlyDoNothingIsRefused(t *testing.T) {
	for written, fault := range map[string]string{
		`effects: [{on: atack, bonus: 1}]`:              `did you mean "attack"`,
		`effects: [{bonus: "@str"}]`:                    "@str is no figure",
		`effects: [{on: test}]`:                         "does nothing",
		`effects: [{rerolls: true}]`:                    "goes with when",
		`effects: [{bonus: 1, up_to: 5}]`:               "up_to goes with after",
		`{costs: {luck: 1}, effects: [{bonus: 1}]}`:     "add when",
		`effects: [{on: "attack, test", bonus: 1}]`:     "between brackets",
		`effects: [{on: attack, bonus: 1, def: 1}]`:     "an effect of their own",
		`effects: [{on: attack, natural: 15, crit: 1}]`: "natural goes with",
	} {
		_, err := read(t, written)
		assert.ErrorContains(t, err, fault, written)
	}
}
