package batch

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
)

var (
	notJSON = i18n.Text{
		EN: `the line is not one whole JSON object; write it as {"pack":"coc","action":"test","with":{"mod":3}}`,
		FR: `la ligne n'est pas un objet JSON entier ; écrivez-la comme {"pack":"coc","action":"test","with":{"mod":3}}`,
	}
	inAList = i18n.Text{
		EN: "a batch is not a JSON list; write each object on a line of its own, with no [ ] around them and no comma between",
		FR: "un lot n'est pas une liste JSON ; écrivez chaque objet sur sa propre ligne, sans [ ] autour ni virgule entre eux",
	}
	oddQuotes = i18n.Text{
		EN: `JSON takes no curly or single quotes; type straight ones, as in {"pack":"coc"}`,
		FR: `JSON n'admet ni guillemets typographiques ni apostrophes ; tapez des guillemets droits, comme dans {"pack":"coc"}`,
	}
	hardSpace = i18n.Text{
		EN: "a no-break space stands between the parts of the JSON object; type an ordinary space",
		FR: "une espace insécable sépare les éléments de l'objet JSON ; tapez une espace ordinaire",
	}
	spareComma = i18n.Text{
		EN: "JSON takes no comma before a closing } or ]; remove it",
		FR: "JSON n'admet pas de virgule avant un } ou un ] fermant ; retirez-la",
	}
	unknownKey = i18n.Text{
		EN: "unknown key %q; %s, with flags under \"with\"",
		FR: "clé inconnue « %s » ; %s, les options allant sous « with »",
	}
	repeatedKey = i18n.Text{EN: "the key %q is repeated; keep one", FR: "la clé « %s » est répétée ; n'en gardez qu'une"}
	wrongType   = i18n.Text{EN: "%q needs %s, not %s", FR: "« %s » attend %s, et non %s"}
	noRequest   = i18n.Text{
		EN: `the object asks nothing; give "action", or an expression in "args"`,
		FR: "l'objet ne demande rien ; donnez « action », ou une expression dans « args »",
	}

	anID    = i18n.Text{EN: "some text or a whole number", FR: "un texte ou un entier"}
	aName   = i18n.Text{EN: "a name", FR: "un nom"}
	someMap = i18n.Text{EN: "an object whose keys are flags' names", FR: "un objet dont les clés sont des noms d'options"}
	aValue  = i18n.Text{
		EN: "text, a number, true or false, or a list of those",
		FR: "un texte, un nombre, true ou false, ou une liste de ceux-ci",
	}
)

// The keys of a request, in the order of its words.
const (
	keyID = iota
	keyPack
	keyAction
	keyWith
	keyArgs
)

var keys = [...]string{"id", "pack", "action", "with", "args"}

// readJSON returns the words that an object stands for. It reads the id first,
// so that a refusal carries it.
func readJSON(line string, tag *render.Tag) (words []string, err error) {
	const usualWords = 8
	if line[0] != '{' || !gjson.Valid(line) {
		return nil, whyNotJSON(line)
	}
	var given [len(keys)]gjson.Result
	gjson.Parse(line).ForEach(func(key, value gjson.Result) bool {
		switch i := slices.Index(keys[:], i18n.Fold(key.Str)); {
		case i < 0:
			err = unknownKey.With(key.Str, i18n.AnyOf(report.Literals(keys[:])))
		case given[i].Exists():
			err = repeatedKey.With(key.Str)
		default:
			given[i] = value
		}
		return true
	})
	r := translation{words: make([]string, 0, usualWords), err: err}
	r.id(given[keyID], tag)
	r.name(keyPack, given[keyPack])
	r.name(keyAction, given[keyAction])
	if len(r.words) == 0 && given[keyArgs].Type == gjson.Null && r.err == nil {
		return nil, noRequest.With()
	}
	r.flags(given[keyWith])
	if operands := given[keyArgs]; operands.Type != gjson.Null {
		r.words = append(r.words, "--")
		r.each("args", operands, func(text string) { r.words = append(r.words, text) })
	}
	return r.words, r.err
}

// whyNotJSON names the slip that keeps a line from being JSON, if it is a common one.
func whyNotJSON(line string) error {
	if line[0] == '[' || gjson.Valid(strings.TrimRight(line, ",]")) {
		return inAList.With()
	}
	for _, slip := range []struct {
		why     i18n.Text
		mending []string
	}{
		{hardSpace, []string{"\u00a0", " ", "\u202f", " "}},
		{oddQuotes, []string{"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`}},
		{oddQuotes, []string{"'", `"`, "‘", `"`, "’", `"`}},
		{spareComma, []string{",}", "}", ", }", "}", ",]", "]", ", ]", "]"}},
	} {
		if line = strings.NewReplacer(slip.mending...).Replace(line); gjson.Valid(line) {
			return slip.why.With()
		}
	}
	return notJSON.With()
}

// whole returns a value as written, but 3.0 or 3e0 as 3: JSON has one kind of
// number, and many programs write every one with a point.
func whole(value gjson.Result) string {
	const exact = 1 << 53 // in a float
	if value.Type != gjson.Number || value.Num != math.Trunc(value.Num) || math.Abs(value.Num) >= exact {
		return value.Raw
	}
	return strconv.Itoa(int(value.Num))
}

// translation gathers words, and keeps the first fault.
type translation struct {
	words []string
	err   error
}

func (t *translation) refuse(key string, want i18n.Text, got gjson.Result) {
	if t.err == nil {
		t.err = wrongType.With(key, want, got.Raw)
	}
}

func (t *translation) id(value gjson.Result, tag *render.Tag) {
	if value.Str != "" {
		tag.ID, tag.HasID = report.TextOf(value.Str), true
	} else if value.Type != gjson.Null {
		n, err := strconv.Atoi(whole(value))
		tag.ID, tag.HasID = report.IntOf(n), err == nil
		if err != nil {
			t.refuse("id", anID, value)
		}
	}
}

func (t *translation) name(key int, value gjson.Result) {
	switch {
	case value.Type != gjson.Null && value.Type != gjson.String, strings.HasPrefix(value.Str, "-"):
		t.refuse(keys[key], aName, value)
	case value.Str != "":
		t.words = append(t.words, value.Str)
	}
}

func (t *translation) flags(with gjson.Result) {
	if !with.IsObject() && with.Type != gjson.Null {
		t.refuse("with", someMap, with)
	}
	with.ForEach(func(key, value gjson.Result) bool {
		name := strings.TrimLeft(key.Str, args.Dashes)
		add := func(text string) { t.words = append(t.words, "--"+name+"="+text) }
		switch {
		case value.Type == gjson.Null:
		case name == "" || strings.Contains(name, "="):
			t.refuse("with", someMap, key)
		case value.Type == gjson.Number && (name == "seed" || name == "label"):
			add(value.Raw) // it is text, so 3.0 is not 3
		case value.IsObject(): // as for var and set
			value.ForEach(func(key, value gjson.Result) bool {
				t.each(name, value, func(text string) { add(key.Str + "=" + text) })
				return true
			})
		case name == "dice" || name == "choices":
			var items []string
			t.each(name, value, func(text string) { items = append(items, text) })
			add(strings.Join(items, ","))
		default:
			t.each(name, value, add)
		}
		return true
	})
}

// each gives the text of a value, or of each item of a list.
func (t *translation) each(key string, value gjson.Result, yield func(string)) {
	one := func(_, item gjson.Result) bool {
		switch item.Type {
		case gjson.String:
			yield(item.Str)
		case gjson.JSON, gjson.Null:
			t.refuse(key, aValue, value)
		default:
			yield(whole(item))
		}
		return true
	}
	if value.IsArray() {
		value.ForEach(one)
	} else {
		one(value, value)
	}
}
