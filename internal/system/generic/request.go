package generic

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/steps"
)

// mostDrawn is how many rows one request may draw.
const mostDrawn = 100

var (
	drawHelp = i18n.Text{
		EN: "draw so many distinct rows",
		FR: "tire autant de lignes distinctes",
	}
	notItsParam = i18n.Text{
		EN: "the table %s takes no --%s; remove it",
		FR: "la table %s ne prend pas --%s ; retirez cette option",
	}
	needsSheet = i18n.Text{
		EN: "%s reads @%s from a sheet; name a character with %s",
		FR: "%s lit @%s sur une fiche ; nommez un personnage avec %s",
	}
	needsSaver = i18n.Text{
		EN: "%s calls for a save; name who makes it with %s",
		FR: "%s demande un test ; nommez qui le fait avec %s",
	}
	lacksFigure = i18n.Text{
		EN: "%s reads @%s, which the sheet of %s lacks; add it there",
		FR: "%s lit @%s, qui manque à la fiche de %s ; ajoutez-l'y",
	}
	tooFewRows = i18n.Text{
		EN: "--draw: %s has too few distinct rows that can come up; draw at most %d",
		FR: "--draw : %s a trop peu de lignes distinctes qui peuvent sortir ; tirez-en %d au plus",
	}
	noDraw = i18n.Text{
		EN: "%s rolls a table again, which must then go by ranges and have no let, test or steps of its own",
		FR: "%s relance une table, qui doit alors aller par plages et n'avoir ni let, ni test, ni steps à elle",
	}
)

// What preparing a request costs, in nanoseconds, beside listing its totals.
const (
	tableCost = 5000
	rowCost   = 500
	byteCost  = 100 // of an expression
	totalCost = 30
)

// Input is a request to a table or a roll of a pack.
type Input struct {
	// Cards are the characters', once it is prepared.
	Cards steps.Cards
	// Difficulty is that of the roll's test, or nil if the pack gives none.
	Difficulty *int
	// Hurts says whom its steps may damage.
	Hurts [steps.People]bool

	typed    map[string]string
	counters map[string]steps.Typed // those of typed that stand for one
	draw     int
	with     *action.Participants
	figure   Figures
	defaults []string // the parameters that are neither typed nor on the sheet
	first    *table
	tables   map[*table]*bound
	work     float64 // of preparing it
}

// Figures gives the figures of a character that its card does not.
type Figures func(who steps.Who, name string) int

// Flags declares each parameter once. Its value reaches every table that has it.
func (p *Procedure) Flags(in *Input) (flags []args.Flag) {
	in.draw = 1
	first := map[string]int{}
	for _, t := range p.tables() {
		for i := range t.params {
			param := &t.params[i]
			flag := param.flag(func(text string) {
				if in.typed == nil {
					in.typed = map[string]string{}
				}
				in.typed[param.name] = text
			})
			if at, known := first[param.name]; !known {
				first[param.name] = len(flags)
				flags = append(flags, flag)
			} else if flag.Default != flags[at].Default {
				flags[at].Default = i18n.Text{} // each table has its own
			}
		}
	}
	if _, taken := first["draw"]; p.Operands != nil && !taken {
		flags = append(flags, args.Between("draw", &in.draw, 1, mostDrawn, drawHelp).Also("tirer"))
	}
	return flags
}

// Prepare reads the tables with the request's values. with is nil outside a game, and
// figure for a system that has only cards.
func (p *Procedure) Prepare(in *Input, with *action.Participants, figure Figures, words []string) (err error) {
	if in.first, err = p.pick(words); err != nil {
		return err
	}
	if in.Cards, err = steps.ReadCards(with); err != nil {
		return err
	}
	in.with, in.figure = with, figure
	in.tables, in.counters = map[*table]*bound{}, map[string]steps.Typed{}
	chain := in.first.chain()
	for _, name := range slices.Sorted(maps.Keys(in.typed)) {
		if !slices.ContainsFunc(chain, func(t *table) bool { return t.param(name) != nil }) {
			return i18n.UnknownError{Message: notItsParam.With(in.first.id, name)}
		}
	}
	for _, t := range chain {
		if err := in.bind(t); err != nil {
			return err
		}
	}
	if err := in.settle(in.tables[in.first]); err != nil {
		return err
	}
	if in.typed == nil && !with.Named() && in.draw == 1 {
		return nil // the defaults were checked when the pack was loaded
	}
	return in.cover(in.first, map[*table]bool{})
}

func (in *Input) bind(t *table) error {
	values := map[*param]*notation.Expr{}
	for i := range t.params {
		value, err := in.value(&t.params[i])
		if err != nil {
			return err
		}
		values[&t.params[i]] = value
	}
	var lacking error
	b, faults := outside{
		table: t,
		param: func(p *param) *notation.Expr { return values[p] },
		typed: func(p *param) *notation.Expr {
			_, typed := in.typed[p.name]
			return notation.Number(report.BoolOf(typed).Int)
		},
		figure: func(who steps.Who, name string) *notation.Expr {
			n, err := in.read(t, who, name)
			lacking = cmp.Or(lacking, err)
			return notation.Number(n)
		},
		refuse: func(err error) { lacking = cmp.Or(lacking, err) },
	}.bind()
	for who := range steps.Who(steps.People) {
		in.Hurts[who] = in.Hurts[who] || b.cast.Hurts[who]
		if lacking == nil && b.cast.Saves[who] && in.Cards.People[who] == nil {
			lacking = needsSaver.With(t.id, who.Flag())
		}
	}
	in.tables[t] = b
	in.work += float64(tableCost + rowCost*len(t.rows) + byteCost*b.scope.Bytes)
	if lacking != nil {
		return lacking
	}
	return errors.Join(faults...)
}

// value is what is typed for a parameter, or else the actor's figure, or else its default.
func (in *Input) value(p *param) (*notation.Expr, error) {
	card, owner := in.Cards.Cards[steps.Actor], ""
	if card != nil {
		owner = in.Cards.People[steps.Actor].Name
	}
	if text, typed := in.typed[p.name]; typed {
		value, err := p.parse(text, card, owner)
		if err != nil {
			return nil, args.Misread(p.name, err)
		}
		if n, isNumber := value.Constant(); isNumber && p.kind == aNumber {
			in.counters[p.from] = steps.Typed{Flag: p.name, Value: n}
		}
		return value, nil
	}
	if card != nil && p.kind == aNumber {
		if n, known := card.Vars[p.from]; known {
			return p.read(p.from, n, owner)
		}
		if p.sourced && in.figure != nil && in.first.shelf.isFigure(p.from) {
			return p.read(p.from, in.figure(steps.Actor, p.from), owner)
		}
		if !p.hedged && !slices.Contains(in.defaults, p.name) {
			in.defaults = append(in.defaults, p.name)
		}
	}
	return p.usual, args.If(p.usual == nil, args.Required("--"+p.name))
}

// read returns a character's figure, as it stands before the roll.
func (in *Input) read(t *table, who steps.Who, name string) (int, error) {
	shown := written(name)
	if who == steps.Target {
		shown = ofTarget + shown
	}
	card := in.Cards.Cards[who]
	if card == nil {
		return 1, needsSheet.With(t.id, shown, who.Flag())
	}
	if n, known := card.Vars[name]; known {
		return n, nil
	}
	if in.figure == nil {
		return 1, lacksFigure.With(t.id, shown, in.Cards.People[who].Name)
	}
	return in.figure(who, name), nil
}

// settle works out all that comes before the dice.
func (in *Input) settle(b *bound) error {
	var none dice.Seeded
	frame := b.scope.Frame(&none)
	for _, r := range b.requires {
		if frame.Total(r.that, nil).Value == 0 && none.Err() == nil {
			return i18n.Text{EN: "%s", FR: "%s"}.With(r.phrase.Say(r.text, r.phrase.Roll(frame, nil)))
		}
	}
	if b.dc != nil {
		in.Difficulty = new(max(-args.Largest, min(frame.Total(b.dc, nil).Value, args.Largest)))
	}
	return none.Err()
}

// Afford refuses a cost that the roll begins with, and that its characters cannot pay.
func (in *Input) Afford(play steps.Play) error {
	b := in.tables[in.first]
	if slices.ContainsFunc(b.results, func(r result) bool { return r.steps != nil }) {
		return nil // a row may give what the cost takes
	}
	run := steps.Run{Play: play, Typed: in.counters, Frame: b.foreseen()}
	return run.Afford(b.steps)
}

// foreseen returns the names of a roll that no die bears on, or else nil.
func (b *bound) foreseen() *notation.Frame {
	random := func(n name) bool { return n.expr != nil && n.expr.Random() }
	if b.steps == nil || b.test != nil || b.total != nil || slices.ContainsFunc(b.names, random) {
		return nil
	}
	var none dice.Seeded
	frame := b.scope.Frame(&none)
	frame.Roll()
	if none.Err() != nil {
		return nil // the roll meets that fault
	}
	return frame
}

// cover refuses a total with no row, in t or any table that it can reach, so
// that a refusal does not depend on the dice.
func (in *Input) cover(t *table, seen map[*table]bool) error {
	draws := t == in.first && in.draw > 1
	if draws && !t.repeatable() {
		return noDraw.With("--draw")
	}
	if seen[t] || !t.ranged || t.rows == nil {
		return nil
	}
	seen[t] = true
	rolled, distinct := in.tables[t].list(len(in.tables)), []*entry{}
	in.work += rolled.work + float64(totalCost*len(rolled.totals))
	for _, total := range rolled.totals {
		at := t.rowAt(total)
		if at < 0 {
			return noRow.With(t.id, total)
		}
		e := t.rows[at].entry
		wanted := draws && len(distinct) < in.draw
		if wanted && !rollsAgain(e) && !slices.ContainsFunc(distinct, e.same) {
			distinct = append(distinct, e)
		}
		if next := t.rows[at].next; next != nil {
			if err := in.cover(next, seen); err != nil {
				return err
			}
		}
	}
	return args.If(draws && rolled.sure && len(distinct) < in.draw, tooFewRows.With(t.id, len(distinct)))
}

// repeatable reports whether a row of the table can be refused and rolled again.
func (t *table) repeatable() bool {
	return t.ranged && t.doc.Get("let") == nil && t.test == nil && t.doc.Get("steps") == nil
}

// Mentions says which table is rolled, and what the sheet did not give.
func (in *Input) Mentions() action.Mentions {
	return action.Mentions{Subject: in.first.id, Work: in.work, Defaults: slices.Sorted(slices.Values(in.defaults))}
}
