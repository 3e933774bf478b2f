package main

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// brawler is a plain stat block, whose one attack deals a d4 and a bonus.
type brawler struct{ side, hp, def, init, mod, bonus, con int }

func (b brawler) sheet() string {
	const format = "{hp_max: %d, def: %d, init: %d, mods: {CON: %d}, attacks: {claw: {mod: %d, damage: 1d4+%d}}}"
	return fmt.Sprintf(format, b.hp, b.def, b.init, b.con, b.mod, b.bonus)
}

// shape is how a brawler is doing.
type shape struct {
	hp           int
	wounded, out bool
}

// melee is a fight between two turns. The brawlers act in the order in which they are listed.
type melee struct {
	shapes [4]shape
	turn   int
}

// blows gives the chance of each shape that an attack leaves, from COC pp. 35-36 and 43 alone.
func blows(by, at brawler, wounded bool, now shape) map[shape]float64 {
	after, sides := map[shape]float64{}, 20
	if wounded {
		sides = 12
	}
	for face := 1; face <= sides; face++ {
		margin, times := face+by.mod-at.def, 1
		if face == 1 || margin < 0 && face != 20 {
			after[now] += 1 / float64(sides)
			continue
		}
		if face == 20 || margin >= 10 {
			times = 2
		}
		for fours := range 24 {
			for last := 1; last < 4; last++ {
				chance, damage := math.Pow(0.25, float64(fours+1))/float64(sides), times*(4*fours+last+by.bonus)
				left := max(now.hp-damage, 0)
				if left == 0 || damage < 10+at.con {
					after[shape{left, now.wounded && left > 0, left == 0}] += chance
					continue
				}
				// A serious wound calls for CON 8, on a d12 whose 1 always fails.
				awake := float64(12-max(7-at.con, 1)) / 12
				after[shape{left, true, false}] += chance * awake
				after[shape{left, false, true}] += chance * (1 - awake)
			}
		}
	}
	return after
}

func victims(all []brawler, now melee, focus string) (picked []int) {
	for i, b := range all {
		switch {
		case b.side == all[now.turn].side || now.shapes[i].out:
		case picked == nil || focus == "random":
			picked = append(picked, i)
		case focus == "weakest" && now.shapes[i].hp < now.shapes[picked[0]].hp:
			picked[0] = i
		}
	}
	return picked
}

// bruteForce follows every turn, until next to nothing is left. It gives each key's odds.
func bruteForce(all []brawler, focus [2]string) map[string]map[int]float64 {
	var start melee
	for i, b := range all {
		start.shapes[i].hp = b.hp
	}
	odds := map[string]map[int]float64{"rounds": {}, "down": {}, "vs_down": {}, "hp_lost": {}}
	known := map[[4]any]map[shape]float64{}
	going := map[melee]float64{start: 1}
	for turn := 0; len(going) > 0; turn++ {
		next := map[melee]float64{}
		for now, chance := range going {
			by := now.turn
			targets := victims(all, now, focus[all[by].side])
			now.turn = (by + 1) % len(all)
			if now.shapes[by].out {
				next[now] += chance
				continue
			}
			for _, at := range targets {
				key := [4]any{by, at, now.shapes[by].wounded, now.shapes[at]}
				if known[key] == nil {
					known[key] = blows(all[by], all[at], now.shapes[by].wounded, now.shapes[at])
				}
				for left, p := range known[key] {
					after := now
					after.shapes[at] = left
					next[after] += chance * p / float64(len(targets))
				}
			}
		}
		for now, chance := range next {
			var down, up [2]int
			lost := 0
			for i, b := range all {
				if now.shapes[i].out {
					down[b.side]++
				} else {
					up[b.side]++
				}
				lost += (1 - b.side) * (b.hp - now.shapes[i].hp)
			}
			if up[0] == 0 || up[1] == 0 {
				for key, value := range map[string]int{"rounds": turn/len(all) + 1, "down": down[0], "vs_down": down[1], "hp_lost": lost} {
					odds[key][value] += chance
				}
			}
			if up[0] == 0 || up[1] == 0 || chance < 1e-16 {
				delete(next, now)
			}
		}
		going = next
	}
	return odds
}

// lineUp writes the sheets, and returns the fight's operands.
func lineUp(t *testing.T, all []brawler) string {
	t.Helper()
	sandbox(t)
	var sides [2]string
	for i, b := range all {
		name := fmt.Sprintf("b%d.yaml", i)
		write(t, ".", name, b.sheet())
		sides[b.side] += " " + name
	}
	return sides[0] + " vs" + sides[1]
}

// A CON of -4 makes 6 points a serious wound, so that wounds and fainting come into it.
var brawlers = []brawler{
	{side: 0, hp: 8, def: 12, init: 18, mod: 4, bonus: 1, con: -4}, {side: 1, hp: 7, def: 10, init: 15, mod: 3, bonus: 2, con: -4},
	{side: 1, hp: 4, def: 13, init: 12, mod: 6, bonus: 0, con: 0}, {side: 0, hp: 5, def: 11, init: 9, mod: 2, bonus: 3, con: 1},
}

func TestAFightsExactOddsMatchABruteForce(t *testing.T) {
	sequential(t)
	for _, all := range [][]brawler{brawlers[:2], brawlers} {
		sides := lineUp(t, all)
		for _, focus := range [][2]string{{"weakest", "weakest"}, {"first", "first"}, {"random", "random"}, {"first", "random"}} {
			request, want := fmt.Sprintf(
				"coc fight %s --focus %s --vs-focus %s --odds -f json",
				sides,
				focus[0],
				focus[1],
			), bruteForce(
				all,
				focus,
			)
			for key, chances := range want {
				reply, code := runLine(t, request+" --of "+key)
				require.Zero(t, code, reply)
				require.False(t, gjson.Get(reply, "times").Exists(), "%s is not exact", request)
				for value, chance := range chances {
					assert.InDelta(
						t,
						chance,
						gjson.Get(reply, fmt.Sprintf("odds.#(value==%d).p", value)).Float(),
						1e-9,
						"%s --of %s: %d",
						request,
						key,
						value,
					)
				}
			}
			reply, _ := runLine(t, request)
			assert.InDelta(t, want["vs_down"][len(all)/2], gjson.Get(reply, `odds.#(value=="win").p`).Float(), 1e-9, request)
			assert.InDelta(t, 1-want["down"][0], gjson.Get(reply, "any_down").Float(), 1e-9, request)
		}
	}
}

// A tally on the seed of an estimate plays the same fights.
func TestAFightsEstimateIsWithinItsMargin(t *testing.T) {
	sequential(t)
	const margin = 0.0031
	for _, sides := range []string{"coc fight" + lineUp(t, brawlers), "coc fight soldat:2 vs loup:3", "coc fight veteran vs ours-noir", "lss fight npc3 vs npc2:2"} {
		exact, code := runLine(t, sides+" --odds -f json")
		require.Zero(t, code, exact)
		require.False(t, gjson.Get(exact, "times").Exists(), sides)
		tally, _ := runLine(t, sides+" -n 100000 --summary --seed fight -f json")
		assert.InDelta(t, gjson.Get(exact, "any_success").Float(), gjson.Get(tally, "any_success").Float(), margin, sides)
	}
}

func TestAFightsEstimateIsTheSameOnAnyNumberOfCores(t *testing.T) {
	sequential(t)
	const request = "coc fight soldat:3 vs loup:4 --focus random --vs-focus random --odds -f json"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone, _ := runLine(t, request)
	runtime.GOMAXPROCS(4)
	together, _ := runLine(t, request)
	assert.EqualValues(t, 100_000, gjson.Get(alone, "times").Int())
	assert.Equal(t, alone, together)
}
