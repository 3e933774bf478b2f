// Package creation makes legal LSS characters, and judges a sheet by the same rules.
package creation

import (
	"math"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Section is the part of a pack's rules without which it makes and judges no sheet.
const Section = "creation"

// Module declares the making of characters.
func Module() action.Module {
	return action.NewModule(Section, func(r *Rules) []action.Action { return []action.Action{r.characterAction()} })
}

// Rules are the pack's numbers for making characters.
type Rules struct {
	Creation *Creation `yaml:"creation"`

	pack *pack.Pack
}

// Creation holds what a character starts with, and the price of each rank reached
// (LSS, "Les personnages").
type Creation struct {
	Experience  int `yaml:"experience" min:"0" max:"10000"`
	HighestRank int `yaml:"highest_rank" min:"1" max:"20"`
	Attributes  struct {
		Points   int `yaml:"points" min:"0" max:"100"`
		Negative int `yaml:"negative" min:"0" max:"100"`
		Bought   int `yaml:"bought" min:"0" max:"100"`
		Cost     int `yaml:"cost" min:"0"`
	} `yaml:"attributes"`
	Aptitudes struct {
		Starts [][]int `yaml:"starts" min:"0"`
		Cost   int     `yaml:"cost" min:"0"`
	} `yaml:"aptitudes"`
	Paths struct {
		Start int `yaml:"start" min:"0"`
		Cost  int `yaml:"cost" min:"0"`
	} `yaml:"paths"`
	TalentCost    int      `yaml:"talent_cost" min:"0"`
	TechniqueCost int      `yaml:"technique_cost" min:"0"`
	Specialties   int      `yaml:"specialties" min:"0"`
	ForAFlaw      int      `yaml:"for_a_flaw" min:"0"` // further specialties
	Expertise     int      `yaml:"expertise" min:"1"`
	Names         []string `yaml:"names,omitempty"`
	// Techniques names each kind that is drawn, for each path in turn.
	Techniques map[string][]string `yaml:"techniques,omitempty"`
}

var badStarts = i18n.Text{
	EN: "give at least one list, each of at most %d scores",
	FR: "donnez au moins une liste, chacune d'au plus %d scores",
}

// Complete checks the starting aptitudes.
func (r *Rules) Complete(p *pack.Pack) error {
	r.pack = p
	starts := r.Creation.Aptitudes.Starts
	if len(starts) == 0 || slices.ContainsFunc(starts, func(s []int) bool { return len(s) > len(trait.Aptitudes) }) {
		return p.Fault("creation.aptitudes.starts", badStarts.With(len(trait.Aptitudes)))
	}
	return nil
}

// climb is the cost of each rank after from, up to to.
func climb(cost, from, to int) int {
	if to <= from {
		return 0
	}
	return cost * (to - from) * (from + to + 1) / 2
}

func (c *Creation) talentCost(t *talent.Talent, from, to int) int {
	return climb(c.TalentCost, from, to) * max(1, t.Single)
}

// aptitudeCost is the least that the scores can have cost, since a sheet does not
// say where its first points went.
func (c *Creation) aptitudeCost(scores map[trait.Aptitude]int, b *trait.Birth) int {
	// A state is the next aptitude to price, the set of starting scores placed, and the race's free points left.
	type state struct{ at, placed, free int }
	least := math.MaxInt
	for _, start := range c.Aptitudes.Starts {
		known := map[state]int{}
		var from func(s state) int
		from = func(s state) int {
			cost, found := known[s]
			if found || s.at == len(trait.Aptitudes) {
				return cost
			}
			cost = math.MaxInt
			for free := range min(s.free, 1) + 1 {
				reach := func(first, placed int) int {
					here := climb(c.Aptitudes.Cost, max(0, first+free+b.Aptitudes[s.at]), scores[trait.Aptitude(s.at)])
					return here + from(state{s.at + 1, placed, s.free - free})
				}
				cost = min(cost, reach(0, s.placed))
				for i, first := range start {
					if s.placed&(1<<i) == 0 {
						cost = min(cost, reach(first, s.placed|1<<i))
					}
				}
			}
			known[s] = cost
			return cost
		}
		least = min(least, from(state{free: b.Free}))
	}
	return least
}
