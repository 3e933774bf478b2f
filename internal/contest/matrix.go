package contest

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"alea/internal/i18n"
)

// disagreement is the most by which a game's two solutions may differ.
const disagreement = 5e-10

var unsolved = i18n.Text{
	EN: "the best bids cannot be found precisely enough here; give bids, and compare them with --sweep",
	FR: "les meilleures mises ne peuvent pas être calculées assez précisément ici ; donnez des mises, et comparez-les avec --sweep",
}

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
	shortfall, rows, rowsErr := minimise(m.columns, m.rows, func(column, row int) float64 { return 1 - scaled(row, column) })
	value, columns, columnsErr := minimise(m.rows, m.columns, scaled)
	// What one side can ensure must be what the other can hold it to.
	if rowsErr != nil || columnsErr != nil || math.Abs(1-shortfall-value)*span > disagreement {
		return 0, mixes, unsolved.With()
	}
	return low + value*span, [2][]pick{rows, columns}, nil
}

// minimise finds the mix of columns whose worst row is least, for cells from 0
// to 1. With every cell raised by 1, that is the largest sum of weights that
// keeps each row within 1.
func minimise(rows, columns int, cell func(row, column int) float64) (value float64, mix []pick, err error) {
	const tolerance = 1e-12
	constraints, slacks, bounds := mat.NewDense(rows, columns+rows, nil), make([]int, rows), make([]float64, rows)
	for row := range rows {
		// Ties between rows can stall the simplex, so no two bounds are quite equal.
		bounds[row] = 1 + tolerance*math.Sin(float64(row*row))/10
		for column := range columns {
			constraints.Set(row, column, 1+cell(row, column))
		}
		slacks[row] = columns + row
		constraints.Set(row, slacks[row], 1)
	}
	costs := append(slices.Repeat([]float64{-1}, columns), make([]float64, rows)...)
	least, weights, err := lp.Simplex(costs, constraints, bounds, tolerance, slacks)
	if err != nil {
		return 0, nil, err
	}
	for column, weight := range weights[:columns] {
		if weight > 100*tolerance {
			mix = append(mix, pick{column, weight / -least})
		}
	}
	if len(mix) == 1 {
		mix[0].p = 1
	}
	for row := range rows {
		sum := 0.0
		for _, column := range mix {
			sum += column.p * cell(row, column.index)
		}
		value = max(value, sum)
	}
	return value, mix, nil
}
