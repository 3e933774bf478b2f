package generic

import (
	"cmp"
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

var (
	commonKey = i18n.Text{
		EN: "%q is a key that the result already has; choose another name",
		FR: "« %s » est déjà une clé du résultat ; choisissez un autre nom",
	}
	twoMains = i18n.Text{
		EN: "%s is already the main key; keep main on one name",
		FR: "%s est déjà la clé principale ; ne gardez main que sur un nom",
	}
	tooSoon = i18n.Text{
		EN: "%s is settled before any die is rolled; give it only parameters and figures",
		FR: "%s se règle avant tout lancer ; ne lui donnez que des paramètres et des valeurs de fiche",
	}
)

// commonKeys are those that any result may have, folded.
var commonKeys = []string{
	"pack", "action", "seed", "label", "as", "target", "defaults", "dice", "choices", "changes",
	"line", "id", "error", "expr", "outcome", "amount", "detail", "steps", "text",
}

// testKeys are those that a result has if its roll has a test.
var testKeys = []string{"test", "luck-spent", "help"}

// bound is a table whose expressions are read, with the values of one request.
type bound struct {
	*table
	scope    *notation.Scope
	requires []requirement
	dc       *notation.Expr // of its test, or nil
	tested   []notation.Slot
	names    []name
	total    *notation.Expr // nil if it has none
	keepsAt  *notation.Slot // where the total is kept for what reads it, or nil
	results  []result       // by the origin of a row
	steps    steps.List
	cast     steps.Compiler

	// What the odds must work out: to find the row, and to finish.
	deciding, finishing []*notation.Expr
	// varies says that a request or a character may change which totals come up.
	varies bool
}

type requirement struct {
	that   *notation.Expr
	text   i18n.Text
	phrase steps.Phrase
}

// name is one of let, or what a step comes to.
type name struct {
	slot  notation.Slot
	key   string
	title i18n.Text
	main  bool
	yesNo bool
	quiet bool
	expr  *notation.Expr // nil for a step's
}

// result is what a written row does.
type result struct {
	when, amount, times *notation.Expr
	phrase              steps.Phrase
	steps               steps.List
	heading             bool
}

// binder reads a table's expressions, and gathers their faults.
type binder struct {
	*bound
	faults []error
}

// bind reads a table's expressions. known gives the parameters, the rules and the figures.
func (t *table) bind(known func(name string) *notation.Expr, offered func() []string) (*bound, []error) {
	b := binder{bound: &bound{table: t, scope: &notation.Scope{Known: known, Offered: offered}}}
	// A table with no let may date from a release that accepted a clamp or a count which cannot act.
	b.scope.Lenient = !t.shelf.linting && t.doc.Get("let") == nil
	b.cast = steps.Compiler{Scope: b.scope, Words: t.shelf.words, Table: t.shelf.idOf, Name: b.stepName, BuiltIn: t.shelf.builtIn}
	b.bindOpening()
	opening := len(b.scope.Used)
	for _, e := range t.doc.Get("let").All() {
		b.let(e)
	}
	b.bindTotal()
	b.results = make([]result, len(t.written))
	for i, row := range t.written {
		b.results[i].when = b.parse(row.Get("when"), b.scope.Formula)
		b.deciding = append(b.deciding, b.results[i].when)
	}
	b.varies = t.test != nil || len(b.scope.Used) > opening
	for i := range t.written {
		b.bindRow(i)
	}
	b.steps = b.compile(t.doc.Get("steps"))
	isNil := func(e *notation.Expr) bool { return e == nil }
	b.deciding = slices.DeleteFunc(append(b.deciding, b.total), isNil)
	b.finishing = slices.DeleteFunc(slices.Concat(b.deciding, b.finishing, b.steps.Exprs()), isNil)
	return b.bound, b.faults
}

func (b *binder) note(at yamldoc.Place, err error) {
	if err != nil {
		b.faults = append(b.faults, at.Fault(i18n.Cause(err)))
	}
}

func (b *binder) parse(doc *yamldoc.Node, read func(string) (*notation.Expr, error)) *notation.Expr {
	if doc == nil || doc.Kind != yamldoc.Scalar || doc.Text == "" {
		return nil
	}
	e, err := read(doc.Text)
	b.note(doc.Place, err)
	return e
}

func (b *binder) compile(doc *yamldoc.Node) steps.List {
	list, faults := b.cast.Compile(doc)
	b.faults = append(b.faults, faults...)
	return list
}

// settled reads an expression that must be known before any die is rolled.
func (b *binder) settled(doc *yamldoc.Node, key string) *notation.Expr {
	e := b.parse(doc.Get(key), b.scope.Formula)
	if e != nil && e.Random() {
		b.note(doc.Get(key).Place, tooSoon.With(key))
	}
	return e
}

// bindOpening reads what comes before let: the requirements, then the test.
func (b *binder) bindOpening() {
	for i, written := range b.require {
		doc := b.doc.Get("require").Items[i]
		r := requirement{that: b.settled(doc, "that"), text: written.Else.Text()}
		var err error
		r.phrase, err = steps.ParsePhrase(b.scope, r.text.EN, r.text.FR)
		b.note(doc.Place, err)
		if slices.ContainsFunc(r.phrase.Exprs, (*notation.Expr).Random) {
			b.note(doc.Place, tooSoon.With("else"))
		}
		b.requires = append(b.requires, r)
	}
	if b.test == nil {
		return
	}
	b.dc = b.settled(b.doc.Get("test"), "dc")
	for _, name := range steps.TestNames {
		slot, _ := b.scope.Declare(name) // nothing has a name yet
		b.tested = append(b.tested, slot)
	}
}

func (b *binder) checkKey(key string) error {
	id := i18n.Fold(key)
	ofTest := b.test != nil && slices.Contains(testKeys, id)
	ofExpr := id == "total" && b.doc.Get("expr") != nil
	if slices.Contains(commonKeys, id) || ofTest || ofExpr {
		return commonKey.With(key)
	}
	return nil
}

func (b *binder) let(e yamldoc.Entry) {
	var w Name
	_ = yamldoc.Decode(yamldoc.Decoder{}, e.Value, &w) // it is reported with the whole
	n := name{key: written(i18n.Fold(e.Key)), main: w.Main, title: b.shelf.names[i18n.Fold(e.Key)].Text(e.Key)}
	n.yesNo, n.quiet = w.Switch, w.Quiet
	if w.Name.EN != "" || w.Name.FR != "" {
		n.title = w.Name.Text(e.Key)
	}
	if i := slices.IndexFunc(b.names, func(other name) bool { return other.main }); i >= 0 && n.main {
		b.note(e.Place, twoMains.With(b.names[i].key))
	}
	// A name that cannot be read still counts, so that it brings no further faults.
	formula := cmp.Or(e.Value.Get("is"), e.Value)
	n.expr = cmp.Or(b.parse(formula, b.scope.Formula), notation.Unread())
	var err error
	n.slot, err = b.scope.Let(e.Key, n.expr, dice.Purpose{ID: i18n.Fold(cmp.Or(w.For, e.Key)), Name: n.title})
	if err != nil {
		b.note(e.Place, err)
		return
	}
	b.note(e.Place, b.checkKey(e.Key))
	b.names = append(b.names, n)
}

func (b *binder) stepName(key string) (notation.Slot, error) {
	n := name{key: written(i18n.Fold(key)), title: b.shelf.names[i18n.Fold(key)].Text(key)}
	// Several rows may each have a step that comes to the same thing.
	if i := slices.IndexFunc(b.names, func(other name) bool { return other.key == n.key && other.expr == nil }); i >= 0 {
		return b.names[i].slot, nil
	}
	// The name is declared even if its key is taken, so that later steps bring no further faults.
	slot, err := b.scope.Declare(key)
	if taken := b.checkKey(key); taken != nil {
		return slot, taken
	}
	if err != nil {
		return slot, err
	}
	n.slot = slot
	b.names = append(b.names, n)
	return slot, nil
}

// bindTotal reads what ranges go by: expr, or else a name total.
func (b *binder) bindTotal() {
	if b.doc.Get("expr") == nil {
		if b.ranged && (b.test != nil || b.doc.Get("let", "total") != nil) {
			b.total, _ = b.scope.Formula("@total") // any fault of that name is already noted
		}
		return
	}
	b.total = b.parse(b.doc.Get("expr"), b.scope.Total)
	if b.test != nil {
		b.note(b.doc.Get("expr").Place, commonKey.With("total"))
	}
	if b.mentionsTotal && b.scope.Known("total") == nil {
		if slot, err := b.scope.Declare("total"); err == nil {
			b.keepsAt = &slot
		}
	}
}

func (b *binder) bindRow(i int) {
	doc, r := b.written[i], &b.results[i]
	r.heading = doc.heading
	if word := doc.word; word.ID != "" || doc.heading {
		var err error
		r.phrase, err = steps.ParsePhrase(b.scope, cmp.Or(word.ID, word.Name.EN), word.Name.EN, word.Name.FR)
		b.note(doc.Place, err)
	}
	r.amount = b.parse(doc.Get("roll"), b.scope.Total)
	r.steps = b.compile(doc.Get("steps"))
	r.times = b.parse(doc.Get("times"), b.scope.Formula)
	b.finishing = append(b.finishing, r.phrase.Exprs...)
	b.finishing = append(b.finishing, r.steps.Exprs()...)
	b.finishing = append(b.finishing, r.amount, r.times)
}
