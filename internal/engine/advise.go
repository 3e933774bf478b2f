package engine

import (
	"errors"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/odds"
)

var noAdvice = i18n.Text{
	EN: "%s has no choice to advise on; use --odds, with --sweep to compare",
	FR: "%s n'offre aucun choix à conseiller ; utilisez --odds, avec --sweep pour comparer",
}

// Advice is the chances that each choice gives, and the best of them.
type Advice struct {
	Header
	*action.Advice
	Rows []Option
	Best string
}

// Option is one choice, with its chance in each of the advice's columns.
type Option struct {
	Choice  string
	Chances []odds.Chance
}

func (r *Request) advise() (*Advice, error) {
	about := r.Action.About()
	if about.Advice == nil {
		return nil, BadFlag.Wrap(noAdvice.With(about.Title()))
	}
	out, budget := &Advice{Advice: about.Advice}, r.budget(r.size(), 1)
	var best odds.Chance
	for _, choice := range out.Choices {
		p, err := r.prepare(args.Setting{Flag: out.Flag, Text: choice})
		if errors.As(err, new(action.ExcludedError)) {
			continue
		} else if err != nil {
			return nil, err
		}
		// In fractions, so that a tie is a tie and not a rounding.
		walked, err := p.walk(odds.Fractions, budget)
		if err != nil {
			return nil, err
		}
		row := Option{Choice: choice}
		for _, column := range out.Columns {
			row.Chances = append(row.Chances, walked.ChanceOf(column.Includes))
		}
		if out.Best == "" || row.Chances[0].Rat().Cmp(best.Rat()) > 0 {
			out.Best, best = choice, row.Chances[0]
		}
		out.Header, out.Rows = p.Header, append(out.Rows, row)
	}
	return out, nil
}

// Bids is the advice on a contest in which both sides bid.
type Bids struct {
	Header
	action.Equilibrium
}

func (r *Request) bids() (*Bids, error) {
	p, err := r.prepare()
	if err != nil {
		return nil, err
	}
	equilibrium, err := p.Bids(r.parts())
	return &Bids{p.Header, equilibrium}, err
}
