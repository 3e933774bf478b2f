package engine

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

const (
	// MaxCells is how many odds one sweep may hold.
	MaxCells = 10_000
	// mostEntries bounds the memory that a sweep's cells take together.
	mostEntries = 4_000_000
	varFlag     = "var"
	letFlag     = "let"
)

var (
	sameSweep = i18n.Text{
		EN: "--sweep: %s is swept twice; keep one",
		FR: "--sweep : %s est balayé deux fois ; n'en gardez qu'un",
	}
	wideSweep = i18n.Text{
		EN: "--sweep: the table would have more than %d cells; narrow a range, or add a /STEP",
		FR: "--sweep : le tableau aurait plus de %d cases ; réduisez une plage, ou ajoutez un /PAS",
	}
	longSweep = i18n.Text{
		EN: "--sweep: the cells would take more than %d rolls in all; lower -n",
		FR: "--sweep : les cases demanderaient plus de %d jets en tout ; réduisez -n",
	}
	slowSweep = i18n.Text{
		EN: "--sweep: setting up the rules of so many cells would take more than about 10 s; narrow a range, or add a /STEP",
		FR: "--sweep : préparer les règles d'autant de cases prendrait plus de 10 s environ ; réduisez une plage, ou ajoutez un /PAS",
	}
	variedSweep = i18n.Text{
		EN: "--sweep: the cells give too many different values to tally; sweep fewer",
		FR: "--sweep : les cases donnent trop de valeurs différentes pour un décompte ; balayez-en moins",
	}
	mixedSweep = i18n.Text{
		EN: "--sweep: some cells give %s and others %s; choose one key with --of",
		FR: "--sweep : certaines cases donnent %s et d'autres %s ; choisissez une clé avec --of",
	}
	badRule = i18n.Text{
		EN: "--sweep: with %s: %s",
		FR: "--sweep : avec %s : %s",
	}
	notMentioned = i18n.Text{
		EN: "--%[2]s: the expression has no @%[1]s; write it where the number goes, as in 1d20 + @%[1]s",
		FR: "--%[2]s : l'expression ne contient pas @%[1]s ; écrivez-le à la place du nombre, comme dans 1d20 + @%[1]s",
	}
)

// Sweep is the odds, or a tally, for every value of one or two axes.
type Sweep struct {
	Header
	Axes  []Axis
	Cells []Cell // the last axis varies fastest
}

// Cell is the odds at one point of a sweep.
type Cell struct {
	At []Point // a value for each axis
	*Odds
}

// sweeping is a sweep under way.
type sweeping struct {
	Sweep
	request  *Request
	size     size
	loading  float64             // each cell's share of the work of reading the pack again
	variants map[string]*Request // by the rules that they set
	late     *atomic.Bool
}

func (r *Request) sweep(progress func(done int)) (*Sweep, error) {
	// Each cell of a summary rolls the dice that it would alone.
	r.Seed = r.seed()
	s := &sweeping{request: r, size: r.size(), variants: map[string]*Request{}}
	if err := s.layOut(); err != nil {
		return nil, err
	}
	if err := s.afford(); err != nil {
		return nil, TooCostly.Wrap(err)
	}
	late, stop := r.deadline()
	defer stop()
	s.late = late
	cells := len(s.Cells)
	for n := range cells {
		// The dearest cell tends to be at one end, so both ends are refused first.
		cell := &s.Cells[(cells-1+n)%cells]
		tell := func(done int) { progress((n*r.Work() + done) / cells) }
		if err := s.fill(cell, tell); err != nil {
			return nil, err
		}
		if last := s.Cells[cells-1].Key; cell.Key.Name != last.Name || cell.Key.Kind != last.Kind {
			return nil, BadFlag.Wrap(mixedSweep.With(cell.Key.Name, last.Name))
		}
		tell(r.Work())
	}
	s.Header = s.Cells[0].Header
	return &s.Sweep, nil
}

// layOut settles the axes, and makes a blank cell for each point.
func (s *sweeping) layOut() error {
	s.Cells = make([]Cell, 1)
	for _, axis := range s.request.Sweeps {
		axis, err := s.request.settle(axis)
		switch {
		case err != nil:
			return err
		case len(s.Axes) > 0 && i18n.Same(s.Axes[0].Name, axis.Name):
			return BadFlag.Wrap(sameSweep.With(axis.Name))
		case len(s.Cells)*len(axis.Values) > MaxCells:
			return TooCostly.Wrap(wideSweep.With(MaxCells))
		}
		var grown []Cell
		for _, cell := range s.Cells {
			for _, value := range axis.Values {
				grown = append(grown, Cell{At: append(slices.Clone(cell.At), value)})
			}
		}
		s.Axes, s.Cells = append(s.Axes, axis), grown
	}
	return nil
}

// afford refuses what is too much before any cell is worked out.
func (s *sweeping) afford() error {
	r := s.request
	if r.Times > MaxTimes/len(s.Cells) {
		return longSweep.With(MaxTimes)
	}
	loads := 0
	for _, axis := range s.Axes {
		if axis.kind == ofRule {
			loads = max(1, loads) * len(axis.Values)
		}
	}
	if loads == 0 {
		return nil
	}
	work := float64(loads) * r.Ruleset.loadCost()
	s.loading = work / float64(len(s.Cells))
	return args.If(r.budget(s.size, 1).Afford(work, 0) != nil, odds.CostError{Message: slowSweep.With()})
}

func (s *sweeping) fill(cell *Cell, progress func(done int)) error {
	p, err := s.prepare(cell.At)
	if err != nil {
		return err
	}
	r := s.request
	budget := r.budget(s.size, r.sweepShares(len(s.Cells)))
	if err := budget.Spend(s.loading + s.size.bindCost() + p.Work); err != nil {
		return s.reworded(err, slowSweep)
	}
	switch {
	case r.Summary:
		cell.Odds, err = r.tally(p, s.late, progress)
	case p.Forecast != nil:
		cell.Odds, err = r.forecast(p, s.late, progress)
	default:
		cell.Odds, err = p.walk(odds.Mode(r.Fractions), budget)
	}
	if err != nil {
		return err
	}
	entries := len(cell.Entries) * len(s.Cells) * r.parts()
	return s.reworded(budget.Afford(0, float64(entries)/mostEntries*odds.MaxMemory), variedSweep)
}

// reworded keeps a summary from being told to try a summary.
func (s *sweeping) reworded(err error, why i18n.Text) error {
	if err != nil && s.request.Summary {
		return odds.CostError{Message: why.With()}
	}
	return err
}

// prepare binds the request at one point.
func (s *sweeping) prepare(at []Point) (*prepared, error) {
	var overrides []args.Setting
	var sets []string
	for i, axis := range s.Axes {
		switch value := string(at[i]); axis.kind {
		case ofFlag:
			overrides = append(overrides, args.Setting{Flag: axis.Name, Text: value})
		case ofVariable:
			overrides = append(overrides, variableSetting(axis.Name, value))
		case ofRule:
			sets = append(sets, axis.Name+"="+value)
		}
	}
	r, err := s.variant(sets)
	if err != nil {
		return nil, err
	}
	p, err := r.prepare(overrides...)
	if err != nil {
		return nil, err
	}
	for _, axis := range s.Axes {
		if axis.kind == ofVariable && !slices.Contains(p.Variables, i18n.Fold(axis.Name)) {
			return nil, BadFlag.Wrap(i18n.UnknownError{Message: notMentioned.With(axis.Name, "sweep")})
		}
	}
	return p, nil
}

// variant returns the request as it would be with those values of --set.
func (s *sweeping) variant(sets []string) (*Request, error) {
	if sets == nil {
		return s.request, nil
	}
	key := strings.Join(sets, ", ")
	if known := s.variants[key]; known != nil {
		return known, nil
	}
	r, err := s.request.under(sets)
	var placed yamldoc.Error
	if errors.As(err, &placed) && placed.Place.File == "--set" {
		return nil, BadFlag.Wrap(badRule.With(key, placed.Why))
	}
	if err != nil {
		return nil, BadFlag.Wrap(badRule.With(key, err))
	}
	s.variants[key] = r
	return r, nil
}

// under reads the request's own words again, since an action's flags follow the rules.
func (r *Request) under(sets []string) (*Request, error) {
	ruleset, err := r.Ruleset.with(sets)
	if err != nil {
		return nil, err
	}
	target, err := ruleset.route([]string{r.Action.About().Name})
	if err != nil {
		return nil, err
	}
	target.Rest = r.Rest
	other, err := (&Engine{Playing: r.with != nil, Dir: r.dir}).NewRequest(target, r.Options, nil)
	if err != nil || r.with == nil {
		return other, err
	}
	with := *r.with
	with.Card = cardReader(ruleset)
	other.with = &with
	return other, other.readVars()
}
