package steps

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// mostSteps is how many steps one list may have.
const mostSteps = 100

var (
	oneVerb = i18n.Text{
		EN: "a step does one thing: %s; give it exactly one of them",
		FR: "une étape fait une seule chose : %s ; donnez-lui-en une exactement",
	}
	tooMany = i18n.Text{
		EN: "a list takes at most %d steps",
		FR: "une liste accepte au plus %d étapes",
	}
	goesWith = i18n.Text{
		EN: "%s goes with %s; remove it",
		FR: "%s accompagne %s ; retirez-le",
	}
	noRule = i18n.Text{
		EN: "%s needs the rules of a system such as coc; here, change a counter with lose or gain, and a state with inflict or lift",
		FR: "%s demande les règles d'un système comme coc ; ici, changez un compteur par lose ou gain, et un état par inflict ou lift",
	}
	nameless = i18n.Text{
		EN: "a save changes nothing by itself; name it with as, and give a later step a when or a half that reads it",
		FR: "un test ne change rien par lui-même ; nommez-le avec as, puis donnez à une étape suivante un when ou un half qui le lit",
	}
	noCounter = i18n.Text{
		EN: "%s needs a counter and an amount, as in %[1]s: {stress: 1}",
		FR: "%s attend un compteur et une quantité, comme dans %[1]s: {stress: 1}",
	}
)

type verb string

const (
	spend   verb = "spend"
	lose    verb = "lose"
	gain    verb = "gain"
	set     verb = "set"
	inflict verb = "inflict"
	lift    verb = "lift"
	damage  verb = "damage"
	heal    verb = "heal"
	save    verb = "save"
	table   verb = "table"
	say     verb = "say"
)

var verbs = []verb{spend, lose, gain, set, inflict, lift, damage, heal, save, table, say}

// counts reports whether the verb moves counters.
func (v verb) counts() bool { return v == spend || v == lose || v == gain || v == set }

// List is steps whose every name is resolved.
type List []compiled

type compiled struct {
	verb verb
	on   Who
	when *notation.Expr // nil for always
	// follows says that it is taken if the step before it is.
	follows bool
	as      *notation.Slot

	thing  Thing          // the counter, the state, the stat or the table
	amount *notation.Expr // or the time, or the difficulty
	half   *notation.Expr
	unit   int
	text   i18n.Text
	phrase Phrase
}

// Compiler reads the steps of one roll.
type Compiler struct {
	Scope *notation.Scope
	// Words is called only for a step that acts on a character.
	Words func() (Vocabulary, error)
	// Table returns the id of the one that a name stands for.
	Table func(name string) (id string, err error)
	// Name returns the slot for what a step comes to.
	Name func(name string) (notation.Slot, error)
	// BuiltIn reports whether a place is in one of the system's own rolls.
	BuiltIn func(yamldoc.Place) bool

	// Acts and Hurts say whom the steps so far change, and whom they damage.
	Acts, Hurts [People]bool
	// Spent are the ids of the counters that the actor spends.
	Spent []string
	// Saves says who makes a save.
	Saves [People]bool
}

// Compile returns the steps that doc holds, and the fault of each that has one.
func (c *Compiler) Compile(doc *yamldoc.Node) (list List, faults []error) {
	if doc == nil {
		return nil, nil
	}
	if len(doc.Items) > mostSteps {
		return nil, []error{doc.Fault(tooMany.With(mostSteps))}
	}
	for _, item := range doc.Items {
		var written Step
		if yamldoc.Decode(yamldoc.Decoder{}, item, &written) != nil {
			continue // whoever read the whole roll has reported it
		}
		more, err := c.step(&written, item)
		if err != nil {
			faults = append(faults, item.Fault(i18n.Cause(err)))
		}
		list = append(list, more...)
	}
	return list, faults
}

func verbOf(doc *yamldoc.Node) (verb, error) {
	given := slices.DeleteFunc(slices.Clone(verbs), func(v verb) bool { return doc.Get(string(v)) == nil })
	if len(given) == 1 {
		return given[0], nil
	}
	names := make([]string, len(verbs))
	for i, v := range verbs {
		names[i] = string(v)
	}
	return "", oneVerb.With(strings.Join(names, ", "))
}

func (c *Compiler) formula(text string) (*notation.Expr, error) {
	if text == "" {
		return nil, nil
	}
	return c.Scope.Formula(text)
}

func (c *Compiler) step(s *Step, doc *yamldoc.Node) (List, error) {
	v, err := verbOf(doc)
	if err != nil {
		return nil, err
	}
	out := compiled{verb: v, on: s.On}
	if out.when, err = c.formula(s.When); err != nil {
		return nil, err
	}
	counters := doc.Get(string(v)).All()
	if err := s.checkKeys(v, len(counters)); err != nil {
		return nil, err
	}
	list := List{out}
	switch v {
	case table:
		list[0].thing.ID, err = c.Table(s.Table)
	case say:
		list[0].text = c.withTimes(s.Say.Text())
		list[0].phrase, err = ParsePhrase(c.Scope, list[0].text.EN, list[0].text.FR)
	case spend, lose, gain, set:
		list, err = c.counting(out, counters)
	default:
		err = c.acting(&list[0], s)
	}
	if err != nil || s.As == "" {
		return list, err
	}
	slot, err := c.Name(s.As)
	list[0].as = &slot
	return list, err
}

// checkKeys refuses a key that does not go with the step's verb.
func (s *Step) checkKeys(v verb, counters int) error {
	hasValue := v == damage || v == heal || v == save || v.counts() && counters == 1
	switch {
	case s.For != "" && v != inflict:
		return goesWith.With("for", inflict)
	case s.Unit != "" && s.For == "":
		return goesWith.With("unit", "for")
	case s.Half != "" && v != damage:
		return goesWith.With("half", damage)
	case s.As != "" && !hasValue:
		return goesWith.With("as", "damage, heal, save, spend, lose, gain, set")
	case s.As == "" && v == save:
		return nameless.With()
	}
	return nil
}

// counting makes a step for each counter. Only the first has the condition, so that its dice are rolled once.
func (c *Compiler) counting(step compiled, counters []yamldoc.Entry) (list List, err error) {
	words, err := c.Words()
	if err != nil {
		return nil, err
	}
	if len(counters) == 0 {
		return nil, noCounter.With(step.verb)
	}
	c.Acts[step.on] = true
	for i, e := range counters {
		step.thing, err = words.Counter(e.Key)
		if err != nil && c.BuiltIn(e.Place) {
			// A house rule has removed it, so every sheet lacks it.
			step.thing, err = Thing{e.Key, report.Literal(e.Key).Name}, nil
		}
		if err != nil {
			return nil, err
		}
		if step.amount, err = c.formula(e.Value.Text); err != nil {
			return nil, err
		}
		if n, err := strconv.Atoi(e.Value.Text); err == nil && n < 0 && step.verb != set {
			return nil, belowZero.With(step.verb, n)
		}
		if step.verb == spend && step.on == Actor {
			c.Spent = append(c.Spent, step.thing.ID)
		}
		step.follows = i > 0
		list = append(list, step)
	}
	return list, nil
}

func (c *Compiler) acting(step *compiled, s *Step) error {
	words, err := c.Words()
	if err != nil {
		return err
	}
	fighting, fights := words.(Fighting)
	if !fights && s.For != "" {
		return noRule.With("for")
	}
	if !fights && step.verb != inflict && step.verb != lift {
		return noRule.With(step.verb)
	}
	c.Acts[step.on] = true
	amount := cmp.Or(s.For, s.Damage, s.Heal)
	switch step.verb {
	case inflict, lift:
		step.thing, err = words.State(cmp.Or(s.Inflict, s.Lift))
	case damage:
		c.Hurts[step.on] = true
		step.half, err = c.formula(s.Half)
	case save:
		c.Saves[step.on] = true
		step.thing.ID, amount = s.Save.Stat, s.Save.DC
		err = fighting.CheckStat(s.Save.Stat, true)
	}
	if err != nil {
		return err
	}
	if s.For != "" {
		if step.unit, err = fighting.Unit(s.Unit); err != nil {
			return err
		}
	}
	step.amount, err = c.formula(amount)
	return err
}

// Exprs returns every expression of the steps.
func (l List) Exprs() (all []*notation.Expr) {
	for _, s := range l {
		all = append(all, s.when, s.amount, s.half)
		all = append(all, s.phrase.Exprs...)
	}
	return slices.DeleteFunc(all, func(e *notation.Expr) bool { return e == nil })
}
