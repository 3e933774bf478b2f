package magic

import (
	"encoding/binary"
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/risk"
)

func (r *Rules) defence(in *casting, t *Target, roll dice.Roller) checks.Throw {
	if d := in.defender(t); d.Resists() {
		return r.tests.Defend(d, roll)
	}
	return checks.Throw{Total: in.base, Mishap: risk.NoMishap}
}

// defend rolls each target's defence. With several, the keys that have odds ask only which
// totals came up, and not who rolled them, so the walker branches once for each set.
func (r *Rules) defend(in *casting, each []landing, roll dice.Roller) {
	if in.ally != nil {
		counter := r.tests.Defend(in.ally, roll)
		for i := range each {
			each[i].Defence.Throw = counter
		}
		return
	}
	_, walking := roll.(*odds.Walker)
	assured := slices.ContainsFunc(in.targets, func(t *Target) bool { return t.Assured })
	if !walking || !in.named || assured {
		for i, t := range in.targets {
			each[i].Defence.Throw = r.defence(in, t, roll)
		}
		return
	}
	for i, total := range r.totals(in, len(each), roll).list() {
		each[i].Defence.Throw = checks.Throw{Total: total, Mishap: risk.NoMishap}
	}
}

// totals returns the defence totals of the first n targets.
func (r *Rules) totals(in *casting, n int, roll dice.Roller) totalSet {
	if n == 0 {
		return ""
	}
	set, _ := odds.Merge(roll, func(roll dice.Roller) (totalSet, struct{}) {
		before := r.totals(in, n-1, roll)
		return before.with(r.defence(in, in.targets[n-1], roll).Total), struct{}{}
	})
	return set
}

// totalSet is some totals in ascending order, packed so that two sets can be compared.
type totalSet string

func (s totalSet) list() (totals []int) {
	for rest := []byte(s); len(rest) > 0; {
		total, size := binary.Varint(rest)
		totals, rest = append(totals, int(total)), rest[size:]
	}
	return totals
}

func (s totalSet) with(total int) totalSet {
	totals := append(s.list(), total)
	slices.Sort(totals)
	var packed []byte
	for _, total := range totals {
		packed = binary.AppendVarint(packed, int64(total))
	}
	return totalSet(packed)
}
