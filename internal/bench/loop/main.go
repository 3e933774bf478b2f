// Command loop is the yardstick for a summary: it tallies the best three of
// four d6, twenty million times, on one core.
package main

import (
	"fmt"
	"math/rand/v2"
)

func main() {
	var counts [19]int
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for range 20_000_000 {
		a, b, c, d := random.IntN(6), random.IntN(6), random.IntN(6), random.IntN(6)
		counts[a+b+c+d-min(a, b, c, d)+3]++
	}
	fmt.Println(counts[3:])
}
