package engine

import (
	"errors"
	"strconv"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

var noOdds = i18n.Text{
	EN: "%s has no exact odds; for an estimate, use -n 10000 --summary",
	FR: "%s n'a pas de chances exactes ; pour une estimation, utilisez -n 10000 --summary",
}

// Header is what every answer says of its request.
type Header struct {
	Pack, Action string
	Title        i18n.Text // the action's name in each language
	Subject      string    // the expression, if it is one
	Label        string
	Who
}

// Answer is a *Roll, an *Odds, a *Sweep, an *Advice or a *Bids.
type Answer interface{ Head() Header }

// Head returns the part that all answers share.
func (h Header) Head() Header { return h }

// Roll is one resolved roll.
type Roll struct {
	Header
	action.Result
	Seed    string
	Faces   []dice.Face
	Drawn   int           // how many of the faces came from the seed
	Choices []dice.Option // the answers asked for or replayed
	Asked   bool          // someone could have answered
	Keys    []report.KeyInfo
	Key     string // the one that -q prints

	// With sheets.
	InGame   bool
	FollowUp bool // the rules called for it
	Notes    []report.Block
	Effects  []Effect
}

// Surroundings are what a request may call on while it runs.
type Surroundings struct {
	Asker    dice.Asker     // for --ask
	Spare    dice.Asker     // for the faces that --dice lacks; nil off a terminal
	Progress func(done int) // called now and then during a summary; may be nil
	Untold   bool           // no roll will be put into words
}

// Asks reports whether the request may have to wait for someone.
func (s Surroundings) Asks() bool { return s.Asker != nil || s.Spare != nil }

// Run resolves the request, and gives emit each answer as it comes. An answer
// is valid until the next.
func (r *Request) Run(around Surroundings, emit func(Answer) error) error {
	if r.loose != nil {
		return r.strayFault()
	}
	if err := r.check(); err != nil {
		return BadFlag.Wrap(err)
	}
	if (r.As != nil || r.Targets != nil) && r.with == nil {
		return BadFlag.Wrap(noParty.With())
	}
	if around.Progress == nil {
		around.Progress = func(int) {}
	}
	var answer Answer
	var err error
	switch {
	case r.Odds && r.Action.About().Oddless:
		err = BadFlag.Wrap(noOdds.With(r.Action.About().Title()))
	case r.Advise && r.Action.About().Bidding:
		answer, err = r.bids()
	case r.Advise:
		answer, err = r.advise()
	case r.Sweeps != nil:
		answer, err = r.sweep(around.Progress)
	case r.Odds:
		answer, err = r.odds(around.Progress)
	case r.Summary:
		answer, err = r.summarise(around.Progress)
	default:
		err = r.roll(around, emit)
	}
	if r.haste > 1 && errors.As(err, new(odds.CostError)) {
		return errTooSlow
	} else if err != nil || answer == nil {
		return err
	}
	return emit(answer)
}

func (r *Request) seed() string {
	if r.Seed == "" {
		return dice.RandomSeed()
	}
	return r.Seed
}

func (r *Request) roll(around Surroundings, emit func(Answer) error) error {
	p, err := r.prepare()
	if err != nil {
		return err
	}
	if !r.Ask {
		around.Asker = nil
	}
	text := r.seed()
	base, roll, table := dice.NewSeed(text), &r.rolled, &r.table
	table.Script, table.Answers, table.Asker, table.Spare = r.Script, r.Choices, around.Asker, around.Spare
	table.Hurry, table.Untold = r.haste, around.Untold && r.Script == nil && !r.Ask
	for n := 1; n <= max(1, r.Times); n++ {
		*roll = Roll{Header: p.Header, Seed: text, Keys: p.Keys, Key: p.Keys[p.key].Name, Asked: r.Ask || r.Choices != nil}
		table.Restart(base)
		if r.Times > 0 {
			table.Reset(base.Nth(uint64(n)))
			roll.Seed += "/" + strconv.Itoa(n)
		}
		table.Whose = p.Names
		roll.Result = p.Roll(table)
		if err := table.Finish(); err != nil {
			return err
		}
		roll.Faces, roll.Drawn, roll.Choices = table.Faces, table.Drawn, table.Choices
		roll.Asked = roll.Asked || roll.Choices != nil
		if err := emit(roll); err != nil {
			return err
		}
	}
	return nil
}
