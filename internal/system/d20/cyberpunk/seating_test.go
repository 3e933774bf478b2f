package cyberpunk

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func totalOf(rules *Implants, seats []seat, held [][]*piece, rest []*piece) burden {
	total := rules.weigh(new(seat), rest)
	for i := range seats {
		total = total.plus(rules.weigh(&seats[i], held[i]))
	}
	return total
}

func TestNoSeatingIsLighterThanTheOneChosen(t *testing.T) {
	rules := &Implants{Divides: 2, Plain: Rates{0, 1}, Alpha: Rates{2, 3}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		seats := make([]seat, random.IntN(4))
		for i := range seats {
			seats[i] = seat{Allowance{Value: 1 + random.IntN(5), Count: 1 + random.IntN(2), Shared: random.IntN(2) == 0}, chromePath, i + 1}
		}
		all := make([]*piece, random.IntN(6))
		for i := range all {
			all[i] = &piece{kind: kind{value: 1 + random.IntN(3), tech: Technology(random.IntN(2)), alpha: random.IntN(3) == 0}}
		}
		held, rest := rules.seat(seats, all)
		chosen, placed := totalOf(rules, seats, held, rest), len(rest)
		for i := range seats {
			require.LessOrEqual(t, len(held[i]), seats[i].room())
			placed += len(held[i])
		}
		require.Len(t, all, placed)

		places := make([][]*piece, len(seats)+1)
		var try func(next int)
		try = func(next int) {
			if next == len(all) {
				require.False(t, totalOf(rules, seats, places, places[len(seats)]).lighter(chosen))
				return
			}
			for i, before := range places {
				if i == len(seats) || len(before) < seats[i].room() {
					places[i] = append(before, all[next])
					try(next + 1)
					places[i] = before
				}
			}
		}
		try(0)
	}
}
