package character

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// dudin has PV rows that end at 3, 6, 9, 11, 13 and 15 boxes, and 10 PO.
func dudin(lost int) *Actor {
	gauges := new(gauge.Rules)
	gauges.Gauges.WorstPenalty = 5
	rules := &Rules{Sequence: Sequence{Cost: 1, Penalty: 1}}
	a := &Actor{ID: "brok", Profile: &Profile{Foe: Hero, Gauges: gauges, rules: rules}}
	a.Rows = [...]gauge.Rows{{3, 3, 3, 2, 2, 2}, {2, 2, 2, 2, 2, 2}, {2, 2, 2, 2, 1, 1}}
	a.Lost[gauge.Health] = lost
	return a
}

// See LSS, "Actions, dégâts et protection" and "Effet de la magie sur la récupération".
func TestRowsComeBeforePoints(t *testing.T) {
	a := dudin(2)
	a.Hurt(Wound{Rows: 1, Points: 2})
	assert.Equal(t, 5, a.Lost[gauge.Health], "the row takes 1 box, and the points 2")
	a.Heal(Cure{Rows: 1})
	assert.Zero(t, a.Lost[gauge.Health], "the full row, and the one begun")
}

// See LSS, "To kill or not to kill".
func TestWhomAKillingBlowSlays(t *testing.T) {
	whole, out := dudin(0).Gauge(gauge.Health), dudin(15).Gauge(gauge.Health)
	assert.True(t, Minion.Slain(false, whole, whole))
	assert.False(t, Ordinary.Slain(false, whole, whole))
	assert.True(t, Ordinary.Slain(true, whole, whole))
	assert.False(t, Major.Slain(true, whole, whole))
	assert.True(t, Major.Slain(false, whole, out))
	assert.False(t, Hero.Slain(true, whole, out))
	assert.True(t, Hero.Slain(false, out, out))
}

// See LSS, "Réaction" and "Talents d'OPPortunité".
func TestActingOutOfTurn(t *testing.T) {
	po := talent.Store(gauge.Opportunity)
	a := dudin(0)
	a.Lost[gauge.Opportunity] = 9
	a.Intervene()
	a.React()
	assert.Equal(t, -1, a.Left(po), "a reaction may go below 0")
	assert.Equal(t, 2, a.Strain)

	a.Tactics = true
	a.Intervene()
	assert.Equal(t, -1, a.Left(po), "Tactique makes it free")
	assert.Equal(t, 2, a.Interventions)
}

// See LSS, "Jauges": a gauge's penalty is on its own two attributes.
func TestAGaugeHindersItsOwnAttributes(t *testing.T) {
	a := dudin(7)
	a.Attributes[trait.PHY], a.Aptitudes[trait.MAN] = 3, 1
	total := func(attribute trait.Attribute) int {
		m := a.Mods(&Query{Act: Act{Action: talent.Test, Pair: attribute.With(trait.MAN)}})
		return m.Score + m.Terms.Sum()
	}
	assert.Equal(t, 3+1-2, total(trait.PHY))
	assert.Equal(t, 1, total(trait.INT))
}

// See LSS, "Actions, dégâts et protection": finesse leaves an enchantment whole.
func TestCover(t *testing.T) {
	c := Cover{Armour: 3, Enchantment: 1}
	assert.Equal(t, 1, c.Stops(false, 0))
	assert.Equal(t, 2, c.Stops(true, 2))
	assert.Equal(t, 1, c.Stops(true, 5))
}

// See LSS, "Extension de durée": lasting harm stops at the end of the row.
func TestLastingHarmEndsWithTheRow(t *testing.T) {
	var ledger Ledger
	a := dudin(3)
	a.States = States{{Effect: talent.Harm, Amount: 2, Span: Span{Minutes: 10}}}
	ledger.StartTurn(a)
	assert.Equal(t, 5, a.Lost[gauge.Health])
	assert.Len(t, a.States, 1)
	ledger.StartTurn(a)
	assert.Equal(t, 6, a.Lost[gauge.Health])
	assert.Empty(t, a.States)
}

func TestTimeRunsStatesDown(t *testing.T) {
	var ledger Ledger
	a := dudin(0)
	a.States = States{{Name: "short", Span: Span{Minutes: 10}}, {Name: "day", Span: Span{Minutes: MinutesInDay}}, {Name: "curse"}}
	ledger.Elapse(a, 2*MinutesInHour)
	assert.Equal(t, States{{Name: "day", Span: Span{Minutes: 22 * MinutesInHour}}, {Name: "curse"}}, a.States)
}
