package generic

import (
	"cmp"
	"slices"
	"strconv"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

var (
	noRows = i18n.Text{
		EN: "%s has no rows; add some, as in {..6: miss, 7..: hit}",
		FR: "%s n'a aucune ligne ; ajoutez-en, comme dans {..6: raté, 7..: touché}",
	}
	wordless = i18n.Text{
		EN: "the row %s needs an outcome or a table; add one",
		FR: "la ligne %s attend un résultat (outcome) ou une table ; ajoutez l'un des deux",
	}
	mixedRows = i18n.Text{
		EN: "either every row of %s is only a heading, or none is; give each an outcome, or none",
		FR: "les lignes de %s sont toutes de simples titres, ou aucune ne l'est ; donnez un résultat (outcome) à toutes, ou à aucune",
	}
	lastWhen = i18n.Text{
		EN: "the last row is for when no other holds; remove its when, or add a row after it",
		FR: "la dernière ligne vaut quand aucune autre ne convient ; retirez son when, ou ajoutez une ligne à sa suite",
	}
	earlyDefault = i18n.Text{
		EN: "a row with no when hides those after it; give it one, or move it to the end",
		FR: "une ligne sans when masque les suivantes ; donnez-lui-en un, ou placez-la en dernier",
	}
	rangedWhen = i18n.Text{
		EN: "when is for rows in a list; remove it, or write the rows as - {when: ..., outcome: ...}",
		FR: "when vaut pour les lignes d'une liste ; retirez-le, ou écrivez les lignes comme - {when: ..., outcome: ...}",
	}
	ownDice = i18n.Text{
		EN: "%s brings its own die and rows; remove %s",
		FR: "%s fournit son propre dé et ses lignes ; retirez %s",
	}
	tooHeavy = i18n.Text{
		EN: "the weights add up to more than %d; divide them",
		FR: "les poids dépassent %d au total ; divisez-les",
	}
	noTable = i18n.Text{
		EN: "times says how often a table is rolled; add table, or write again to roll this one",
		FR: "times dit combien de fois tirer sur une table ; ajoutez table, ou écrivez again pour relancer celle-ci",
	}
	twoWaysOn = i18n.Text{
		EN: "a row leads to a table or rolls again, not both; keep one",
		FR: "une ligne renvoie à une table ou relance, mais pas les deux ; n'en gardez qu'un",
	}
	toneDisagrees = i18n.Text{
		EN: "success and tone disagree, as only good and great are successes; keep one",
		FR: "success et tone se contredisent, car seuls good et great sont des réussites ; n'en gardez qu'un",
	}
)

func scalar(at yamldoc.Place, text string) *yamldoc.Node {
	return &yamldoc.Node{Place: at, Kind: yamldoc.Scalar, Text: text}
}

// withRows returns a table that is only a list as one that has it under rows.
func withRows(doc *yamldoc.Node) *yamldoc.Node {
	if doc.Kind != yamldoc.List {
		return doc
	}
	return &yamldoc.Node{Place: doc.Place, Kind: yamldoc.Map, Entries: []yamldoc.Entry{yamldoc.NewEntry("rows", doc)}}
}

// spelledOut gives a plain list, or some weights, the die and the ranges that they stand for.
func (l *loader) spelledOut(doc *yamldoc.Node) *yamldoc.Node {
	rows, weights := doc.Get("rows"), doc.Get("weights")
	ranges, sides, key := &yamldoc.Node{Kind: yamldoc.Map}, 0, "weights"
	add := func(row *yamldoc.Node, weight int) {
		ranges.Entries = append(ranges.Entries, yamldoc.NewEntry(span{sides + 1, sides + weight}.key(), row))
		sides += weight
	}
	switch {
	case weights != nil:
		ranges.Place = weights.Place
		if rows != nil {
			l.fault(rows.Place, ownDice.With(key, "rows"))
		}
		for _, e := range weights.All() {
			weight, _ := strconv.Atoi(e.Value.Text) // it is reported with the whole
			add(scalar(e.Place, e.Key), max(1, min(weight, dice.MaxSides)))
		}
	case rows != nil && rows.Kind == yamldoc.List && !slices.ContainsFunc(rows.Items, hasWhen):
		ranges.Place, key = rows.Place, "rows"
		for _, item := range rows.Items {
			add(item, 1)
		}
	default:
		return doc
	}
	if expr := doc.Get("expr"); expr != nil {
		l.fault(expr.Place, ownDice.With(key, "expr"))
	}
	if sides > dice.MaxSides {
		l.fault(ranges.Place, tooHeavy.With(dice.MaxSides))
	}
	die := strconv.Itoa(max(1, min(sides, dice.MaxSides)))
	if die == "66" || die == "666" {
		die = "(" + die + ")"
	}
	out := &yamldoc.Node{Place: doc.Place, Kind: yamldoc.Map}
	out.Entries = slices.DeleteFunc(slices.Clone(doc.Entries), func(e yamldoc.Entry) bool {
		return i18n.Same(e.Key, "rows") || i18n.Same(e.Key, "expr")
	})
	out.Entries = append(out.Entries, yamldoc.NewEntry("expr", scalar(ranges.Place, "1d"+die)), yamldoc.NewEntry("rows", ranges))
	return out
}

func hasWhen(row *yamldoc.Node) bool { return row.Get("when") != nil }

// readEntries reads the rows as they are written.
func (l *loader) readEntries(t *table, rows *yamldoc.Node) {
	if rows == nil {
		return
	}
	if len(rows.Entries)+len(rows.Items) == 0 && (rows.Kind == yamldoc.Map || rows.Kind == yamldoc.List) {
		l.fault(rows.Place, noRows.With(t.id))
	}
	t.ranged = rows.Kind != yamldoc.List
	for _, e := range rows.Entries {
		l.entry(t, e.Value, e.Place, e.Key)
		if hasWhen(e.Value) {
			l.fault(e.Place, rangedWhen)
		}
	}
	for i, item := range rows.Items {
		t.rows = append(t.rows, row{Place: item.Place, entry: l.entry(t, item, item.Place, strconv.Itoa(i+1))})
		if last := i == len(rows.Items)-1; last && hasWhen(item) {
			l.fault(item.Place, lastWhen)
		} else if !last && !hasWhen(item) {
			l.fault(item.Place, earlyDefault)
		}
	}
}

// readRanges gives each entry its totals. It reports false if some could not be read.
func (l *loader) readRanges(t *table, rows *yamldoc.Node, rolled *listing) (whole bool) {
	top, whole := topFace(rows, rolled), true
	for i, e := range rows.Entries {
		spans, err := parseSpans(e.Key, top)
		if err != nil {
			l.faults = append(l.faults, e.Fault(i18n.Cause(err)))
			whole = false
		}
		for _, totals := range spans {
			t.rows = append(t.rows, row{e.Place, totals, t.written[i]})
		}
	}
	slices.SortStableFunc(t.rows, func(a, b row) int { return cmp.Compare(a.lo, b.lo) })
	return whole
}

func (l *loader) entry(t *table, doc *yamldoc.Node, at yamldoc.Place, key string) *entry {
	var w Row
	e := &entry{Node: doc, origin: len(t.written), flawed: yamldoc.Decode(yamldoc.Decoder{}, doc, &w) != nil}
	t.written = append(t.written, e)
	l.texts = append(l.texts, wording(doc))
	e.again = w.Again
	e.word = report.Word{ID: w.Outcome, Name: l.Names[i18n.Fold(w.Outcome)].Text(w.Outcome)}
	if w.Name.EN != "" || w.Name.FR != "" {
		e.word.Name = w.Name.Text(cmp.Or(w.Outcome, w.Name.EN, w.Name.FR))
		isRoll := l.tables.find(t.id) != t
		e.heading = isRoll && w.Outcome == "" && w.Table == "" && w.Again == 0 && !w.Success
	}
	if w.Success {
		e.word.Tone = report.Good
	}
	if w.Tone != nil {
		e.word.Tone = tones[*w.Tone].Tone
	}
	if w.Table != "" {
		e.next = l.tables.find(w.Table)
		if e.next == nil {
			l.fault(at, l.unknownTable(w.Table))
		} else {
			t.links = append(t.links, link{at, e.next})
		}
	}
	l.linkSteps(t, doc.Get("steps"))
	switch {
	case e.flawed:
	case e.heading != t.written[0].heading && !t.written[0].flawed:
		e.flawed = true
		l.fault(at, mixedRows.With(t.id))
	case !e.heading && w.Outcome == "" && (w.Table == "" && w.Again == 0 || e.word.Success()):
		e.flawed = true
		l.fault(at, wordless.With(key))
	case w.Times != "" && w.Table == "":
		l.fault(at, noTable)
	case w.Again > 0 && w.Table != "":
		l.fault(at, twoWaysOn)
	case doc.Get("success") != nil && w.Success != e.word.Success():
		l.fault(at, toneDisagrees)
	}
	return e
}

// linkSteps notes the tables that steps roll on. Any that is unknown is reported with its step.
func (l *loader) linkSteps(t *table, doc *yamldoc.Node) {
	if doc == nil {
		return
	}
	for _, step := range doc.Items {
		if name := step.Get("table"); name != nil && l.tables.find(name.Text) != nil {
			t.links = append(t.links, link{step.Place, l.tables.find(name.Text)})
		}
	}
}
