package contest

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

// matrix is a zero-sum game: the first side picks a row and wants much, and the
// second picks a column.
type matrix struct {
	rows, columns int
	cells         []float64
}

// pick is one row or column of a mix.
type pick struct {
	index int
	p     float64
}

// solve returns the game's value and each side's mix. Choices that are within
// slack of each other count as equal, and the first is taken.
func (m matrix) solve(slack float64) (value float64, mixes [2][]pick, err error) {
	floors, ceilings := slices.Repeat([]float64{math.Inf(1)}, m.rows), slices.Repeat([]float64{math.Inf(-1)}, m.columns)
	for row := range floors {
		for column, cell := range m.cells[row*m.columns:][:m.columns] {
			floors[row], ceilings[column] = min(floors[row], cell), max(ceilings[column], cell)
		}
	}
	// Nearly every game has a saddle point, and needs no linear program.
	if floor, ceiling := slices.Max(floors), slices.Min(ceilings); ceiling-floor <= slack {
		row := slices.IndexFunc(floors, func(v float64) bool { return v >= floor-slack })
		column := slices.IndexFunc(ceilings, func(v float64) bool { return v <= ceiling+slack })
		return floor, [2][]pick{{{row, 1}}, {{column, 1}}}, nil
	}
	low := slices.Min(floors)
	span := slices.Max(ceilings) - low
	scaled := func(row, column int) float64 { return (m.cells[row*m.columns+column] - low) / span }
	if _, mixes[0], err = minimise(m.columns, m.rows, func(column, row int) float64 { return 1 - scaled(row, column) }); err == nil {
		value, mixes[1], err = minimise(m.rows, m.columns, scaled)
	}
	return low + value*span, mixes, err
}

// minimise finds the mix of columns whose worst row is least, for cells from 0
// to 1. With every cell raised by 1, that is the largest sum of weights that
// keeps each row within 1.
func minimise(rows, columns int, cell func(row, column int) float64) (value float64, mix []pick, err error) {
	const tolerance = 1e-12
	constraints, slacks := mat.NewDense(rows, columns+rows, nil), make([]int, rows)
	for row := range rows {
		for column := range columns {
			constraints.Set(row, column, 1+cell(row, column))
		}
		slacks[row] = columns + row
		constraints.Set(row, slacks[row], 1)
	}
	costs := append(slices.Repeat([]float64{-1}, columns), make([]float64, rows)...)
	least, weights, err := lp.Simplex(costs, constraints, slices.Repeat([]float64{1}, rows), tolerance, slacks)
	if err != nil {
		return 0, nil, err
	}
	for column, weight := range weights[:columns] {
		if weight > tolerance {
			mix = append(mix, pick{column, weight / -least})
		}
	}
	if len(mix) == 1 {
		mix[0].p = 1
	}
	return 1/-least - 1, mix, nil
}
