package check

import (
	"cmp"
	"slices"

	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	needsSteps = i18n.Text{
		EN: "a game's command goes under steps",
		FR: "une commande de partie va sous steps",
	}
	notAStep = i18n.Text{
		EN: "%q is no command for a step; %s",
		FR: "« %s » n'est pas une commande pour une étape ; %s",
	}
	wrongWords = i18n.Text{
		EN: "game %s does not take those words; see alea help game %[1]s",
		FR: "game %s ne prend pas ces mots ; voir alea help game %[1]s",
	}
)

// slip returns a fault of the case itself, which never counts as its expected error.
func slip(why i18n.Message) error { return i18n.UnknownError{Message: why} }

func (c *step) isGameCommand() bool {
	return i18n.Same(c.words[0], "game") || i18n.Same(c.words[0], "partie")
}

// span is the least and the most operands.
type span struct{ least, most int }

// takes has each command that a step may be, with how many operands it takes.
var takes = lazy.Value[map[game.Command]span]{Make: func() map[game.Command]span {
	return map[game.Command]span{
		game.Add: {1, args.Largest}, game.Remove: {1, args.Largest}, game.Set: {2, args.Largest},
		game.Show: {0, args.Largest}, game.Amend: {0, args.Largest}, game.End: {1, 1}, game.Rename: {2, 2},
		game.Start: {}, game.Delay: {0, 1}, game.Next: {0, 1}, game.Rank: {}, game.Undo: {}, game.Redo: {},
	}
}}

// gameCall is a command, with its words sorted.
type gameCall struct {
	game.Command
	operands []string
	options  engine.Options
	arrival  game.Arrival
	onset    game.Onset
}

func (c *step) readGameCommand() (*gameCall, error) {
	words, call := slices.Concat(c.words[1:], c.diceFlag()), new(gameCall)
	var word string
	if len(words) > 0 {
		word = words[0]
	}
	call.Command, _ = game.CommandNamed(word)
	bounds, known := takes.Get()[call.Command]
	if !known {
		names := slices.DeleteFunc(game.CommandNames(), func(name string) bool {
			_, known := takes.Get()[game.Command(name)]
			return !known
		})
		return nil, slip(notAStep.With(word, i18n.Hint(word, names)))
	}
	flags := call.flags()
	settings, rest, err := args.Extract(words[1:], flags)
	if err != nil {
		return nil, err
	}
	if err := args.Apply(settings, flags); err != nil {
		return nil, err
	}
	call.operands = rest
	if call.Command != game.Amend {
		if call.operands, err = args.Operands(rest, nil, flags); err != nil {
			return nil, err
		}
	}
	if n := len(call.operands); n < bounds.least || n > bounds.most {
		return nil, slip(wrongWords.With(call.Command))
	}
	return call, nil
}

func (call *gameCall) flags() []args.Flag {
	common := func(names ...string) []args.Flag {
		return slices.DeleteFunc(call.options.Flags(), func(f args.Flag) bool { return !slices.Contains(names, f.Name) })
	}
	switch call.Command {
	case game.Add:
		return call.arrival.Flags()
	case game.Start:
		return append(common("seed", "dice"), call.onset.Flags()...)
	case game.Next, game.Delay, game.End:
		return common("seed", "dice")
	case game.Amend:
		return common("dice", "choices", "set", "as", "target", "label")
	}
	return nil
}

func (c *step) runGameCommand() (got printed, err error) {
	if c.game == nil {
		return got, slip(needsSteps.With())
	}
	call, err := c.readGameCommand()
	if err != nil {
		return got, err
	}
	if call.Command == game.Show || call.Command == game.Rank {
		got.records, err = c.look(call)
		return got, err
	}
	result, err := c.change(call)
	if err != nil {
		return got, err
	}
	got.add(result.Answers)
	if call.Command == game.Amend {
		got.byChance = !c.leavesDice() && slices.ContainsFunc(result.Answers, drewDice)
		return got, nil
	}
	record := report.Value{}.With("results", got.list()).With("changes", result.Changed())
	return printed{records: []report.Value{record}}, nil
}

func (c *step) change(call *gameCall) (*game.Result, error) {
	g, seed := c.game, cmp.Or(call.options.Seed, c.seed())
	var nobody engine.Surroundings
	switch call.Command {
	case game.Add:
		return g.Add(call.operands, call.arrival)
	case game.Remove:
		return g.Remove(call.operands)
	case game.Rename:
		return g.Rename(call.operands[0], call.operands[1])
	case game.Set:
		return g.Set(call.operands)
	case game.Next:
		return g.Next(call.operands, seed, call.options.Script, nobody)
	case game.Start:
		return g.Start(call.onset, seed, call.options.Script, nobody)
	case game.Delay:
		return g.Delay(call.operands, seed, call.options.Script, nobody)
	case game.End:
		return g.End(call.operands[0], seed, call.options.Script, nobody)
	case game.Amend:
		return g.Amend(call.operands, call.options, nobody)
	case game.Undo:
		return g.Undo()
	}
	return g.Redo()
}

// look returns a record for each turn of the round, or for each character shown.
func (c *step) look(call *gameCall) (records []report.Value, err error) {
	session, err := c.game.Look()
	if err != nil {
		return nil, err
	}
	if call.Command == game.Rank {
		order, err := game.Order(session)
		if err != nil {
			return nil, err
		}
		for i := range order.Turns {
			records = append(records, order.Record(i))
		}
		return records, nil
	}
	var shown []*sheet.Character
	if len(call.operands) == 0 {
		shown, err = session.Party.All()
	} else {
		shown, err = session.Group(engine.SplitNames(call.operands))
	}
	if err != nil {
		return nil, err
	}
	for _, who := range shown {
		card, err := session.Characters.Card(who)
		if err != nil {
			return nil, err
		}
		records = append(records, render.CardRecord(who, card, i18n.EN))
	}
	return records, nil
}
