package engine

import (
	"strings"

	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// What the size of a request costs, in nanoseconds, each time that it is bound
// and each time that its rule is run.
const (
	bindAny, bindValue, bindByte, bindPerson = 3000, 300, 30, 15_000
	runValue, runPerson                      = 15, 150

	// Reading a pack again, for a sweep over one of its rules.
	loadAny, loadValue = 20_000_000, 20_000

	// The usual cost of a run already allows for so many.
	usualValues, usualPeople = 16, 2
)

// size is how much a request says.
type size struct{ values, bytes, people int }

func (r *Request) size() (s size) {
	for _, setting := range r.settings {
		s.values += 1 + strings.Count(setting.Text, ",")
		s.bytes += len(setting.Text)
		if setting.Flag == "who" {
			s.people++
		}
	}
	for _, operand := range r.operands {
		s.values, s.bytes = s.values+1, s.bytes+len(operand)
	}
	if r.with != nil {
		s.people += len(r.with.Actors) + len(r.with.Targets)
	}
	return s
}

// bindCost is the work of one more binding of the request, which a sweep does for each cell.
func (s size) bindCost() float64 {
	return float64(bindAny + bindValue*s.values + bindByte*s.bytes + bindPerson*s.people)
}

// parts is what the request's budget is divided by. An untrusted request has less, and
// the requests of one command for several characters share one budget.
func (r *Request) parts() int { return r.haste * max(1, r.among) }

// sweepBudgets is how many whole budgets the odds of a sweep may take, since each
// cell is a question of its own.
const sweepBudgets = 6

// sweepShares is how many of a sweep's cells share one budget. A stranger's line has
// only one, and so has a summary, which spends it on setting its cells up.
func (r *Request) sweepShares(cells int) int {
	if r.haste > 1 || r.Summary {
		return cells
	}
	return (cells + sweepBudgets - 1) / sweepBudgets
}

// budget returns one of so many equal shares of what the request may take.
func (r *Request) budget(s size, shares int) *odds.Budget {
	b := odds.NewBudget(shares * r.parts())
	b.Surcharge = float64(runValue*max(0, s.values-usualValues) + runPerson*max(0, s.people-usualPeople))
	return b
}

// loadCost is the work of reading the pack once more.
func (r *Ruleset) loadCost() float64 {
	return float64(loadAny + loadValue*(countValues(r.Tables)+countValues(r.Rolls())))
}

func countValues(n *yamldoc.Node) int {
	if n == nil {
		return 0
	}
	count := 1
	for _, item := range n.Items {
		count += countValues(item)
	}
	for _, entry := range n.Entries {
		count += countValues(entry.Value)
	}
	return count
}
