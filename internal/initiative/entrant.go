package initiative

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	forInitiative = dice.Purpose{ID: "initiative", Name: i18n.Text{EN: "initiative", FR: "initiative"}}

	noFigure = i18n.Text{
		EN: "initiative reads @%[1]s, which is not given; name a character with --as, or use roll-initiative --var %[1]s=N",
		FR: "l'initiative lit @%[1]s, qui n'est pas donné ; nommez un personnage avec --as, ou faites jet-initiative --var %[1]s=N",
	}
	notOnSheet = i18n.Text{
		EN: "initiative reads @%s, which %s lacks; add it to the sheet, or correct turns.initiative (%s)",
		FR: "l'initiative lit @%s, qui manque à %s ; ajoutez cette valeur à la fiche, ou corrigez turns.initiative (%s)",
	}
	noTotal = i18n.Text{
		EN: "the roll %s has no total to order turns by; name another",
		FR: "le jet %s n'a pas de total pour ordonner les tours ; nommez-en un autre",
	}
)

// Entrant is someone who is ready to roll.
type Entrant struct {
	Terms  report.Terms
	Boosts ability.Boosts

	reads []string // the figures, by folded name
	dice  func(owner string, roll dice.Roller) (int, i18n.Phrase)
}

// Result is a rolled initiative.
type Result struct {
	Total  int
	Worked i18n.Phrase
}

// Enter readies a character, or nil for someone with no sheet. What is given wins over the sheet.
func (r *Rules) Enter(c *sheet.Character, given map[string]int) (*Entrant, error) {
	e, figures := new(Entrant), map[string]int{}
	if c != nil {
		if err := r.read(c, e, figures); err != nil {
			return nil, action.InSheet(err)
		}
	}
	maps.Copy(figures, given)
	if r.pack.Rolls().Get(r.Turns.Initiative) != nil {
		return e, r.bindRoll(e, c, figures)
	}
	return e, r.bindDice(e, c, figures)
}

func (r *Rules) card(c *sheet.Character) (*sheet.Card, error) {
	characters, err := action.Hooks[action.Characters](r.pack)
	if err != nil {
		return nil, err
	}
	return characters[0].Card(c)
}

func (r *Rules) read(c *sheet.Character, e *Entrant, figures map[string]int) error {
	card, err := r.card(c)
	if err != nil {
		return err
	}
	maps.Copy(figures, card.Vars)
	if r.system.Adds == nil {
		return nil
	}
	e.Terms, e.Boosts, err = r.system.Adds(c, figures)
	return err
}

func (r *Rules) bindDice(e *Entrant, c *sheet.Character, figures map[string]int) error {
	e.reads = notation.Mentioned(r.Turns.Initiative)
	for _, name := range e.reads {
		written := strings.ReplaceAll(name, "-", "_")
		switch _, known := figures[name]; {
		case !known && c == nil:
			return noFigure.With(written)
		case !known:
			return notOnSheet.With(written, c.Name, i18n.Hint(name, slices.Sorted(maps.Keys(figures))))
		}
	}
	total, err := parse(r.Turns.Initiative, func(name string) *notation.Expr { return notation.Number(figures[name]) })
	if err != nil {
		return err
	}
	e.dice = func(owner string, roll dice.Roller) (int, i18n.Phrase) {
		sum := roll.Total(total, forInitiative.Of(owner))
		return sum.Value, i18n.Raw(sum.Shown)
	}
	return nil
}

// bindRoll gives one of the pack's rolls the figures that its parameters are named after.
func (r *Rules) bindRoll(e *Entrant, c *sheet.Character, figures map[string]int) error {
	name := i18n.Fold(r.Turns.Initiative)
	for own := range action.KnownTo(r.pack) {
		if own.About().Name != name {
			continue
		}
		form := own.Form()
		var settings []args.Setting
		for _, flag := range form.Flags {
			e.reads = append(e.reads, flag.Name)
			if n, known := figures[flag.Name]; known && flag.Numeric {
				settings = append(settings, args.Setting{Flag: flag.Name, Text: strconv.Itoa(n)})
			}
		}
		var with *action.Participants
		if c != nil {
			with = &action.Participants{Party: c.Party, Actors: []*sheet.Character{c}, Card: r.card}
		}
		rule, err := form.Bind(with, settings, nil)
		if err != nil {
			return err
		}
		return e.follow(rule, name)
	}
	return noTotal.With(name)
}

func (e *Entrant) follow(rule *action.Rule, name string) error {
	total := slices.IndexFunc(rule.Keys, func(k report.KeyInfo) bool { return k.Name == "total" })
	if total < 0 {
		return noTotal.With(name)
	}
	e.dice = func(_ string, roll dice.Roller) (int, i18n.Phrase) {
		result := rule.Roll(roll)
		return result.Fields(nil)[total].Value.Int, working{result}
	}
	return nil
}

// working words a roll only when it is read.
type working struct{ action.Result }

func (w working) In(lang i18n.Lang) string {
	verdict := w.Tell()[0]
	return cmp.Or(verdict.Body, verdict.Head).In(lang)
}

// Roll rolls the initiative. owner tells its dice from others', where several roll.
func (e *Entrant) Roll(owner string, roll dice.Roller) Result {
	total, shown := e.dice(owner, roll)
	added, boosts := e.Boosts.Roll(owner, roll)
	total += e.Terms.Sum() + added
	return Result{total, report.Sum(shown, slices.Concat(e.Terms, boosts), total)}
}

// Kept is the change by which a game keeps a character's roll.
func (out *Result) Kept(c *sheet.Character) sheet.Change {
	return sheet.Change{Who: c.ID, Key: Rolled, Before: c.Text(Rolled), After: strconv.Itoa(out.Total)}
}
