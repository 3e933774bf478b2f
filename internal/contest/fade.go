package contest

import "math"

// glimpse is the part of the budget that may go before costly work is refused.
const glimpse = 1.0 / 12

// roundsLeft estimates how many more rounds will bring a chance down to until,
// if the first done have brought it from 1 to now. One that has hardly begun to
// fade counts as a glimpse of the way there.
func roundsLeft(done int, now, until float64) float64 {
	way := min(1, max(glimpse, math.Log(now)/math.Log(until)))
	return float64(done) * (1 - way) / way
}
