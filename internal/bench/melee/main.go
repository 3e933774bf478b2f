// Command melee is the yardstick for a fight: four soldiers against six wolves, with
// their wounds and misfires, two hundred thousand times on one core.
package main

import (
	"fmt"
	"math/rand/v2"
)

type fighter struct {
	hp, def, mod, dice, sides, bonus, misfire int
	superior, wounded, out                    bool
}

var random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))

func die(sides int) int { return random.IntN(sides) + 1 }

func attack(by, at *fighter) {
	sides := 20
	if by.wounded {
		sides = 12
	}
	natural := die(sides)
	margin := natural + by.mod - at.def
	if natural <= by.misfire || margin < 0 && natural < 20 {
		return
	}
	damage := by.bonus
	for n := by.dice; n > 0; n-- {
		face := die(by.sides)
		damage += face
		if face == by.sides {
			n++
		}
	}
	if natural == 20 || margin >= 10 {
		damage *= 2
	}
	if at.hp -= damage; at.hp <= 0 {
		at.out = true
	} else if damage >= 11 {
		awake := die(12)
		if at.superior {
			awake = max(awake, die(12))
		}
		at.wounded, at.out = true, awake+1 < 8
	}
}

func weakest(side []fighter) (target *fighter) {
	for i := range side {
		if !side[i].out && (target == nil || side[i].hp < target.hp) {
			target = &side[i]
		}
	}
	return target
}

// round reports whether the other side is beaten.
func round(side, others []fighter) bool {
	for i := range side {
		if target := weakest(others); target != nil && !side[i].out {
			attack(&side[i], target)
		}
	}
	return weakest(others) == nil
}

func main() {
	soldier := fighter{hp: 14, def: 11, mod: 3, dice: 2, sides: 8, bonus: 1, misfire: 2}
	wolf := fighter{hp: 9, def: 11, mod: 2, dice: 1, sides: 6, bonus: 1, misfire: 1, superior: true}
	wins := 0
	for range 200_000 {
		soldiers, wolves := [4]fighter{soldier, soldier, soldier, soldier}, [6]fighter{wolf, wolf, wolf, wolf, wolf, wolf}
		for {
			if round(soldiers[:], wolves[:]) {
				wins++
				break
			}
			if round(wolves[:], soldiers[:]) {
				break
			}
		}
	}
	fmt.Println(wins)
}
