package generic

import (
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/steps"
)

// Result is a roll on a pack's table. Under the walker it is made only once a key is read.
type Result struct {
	roll consultation
	made *outcome
}

// Resolve rolls. tested is how the roll's own test went, if it has one.
func (in *Input) Resolve(tested steps.Tested, play steps.Play, roll dice.Roller) *Result {
	out := &Result{roll: consultation{Input: in, roll: roll, play: play, tested: tested}}
	if _, waits := roll.(dice.Patient); !waits {
		out.Finish()
	}
	return out
}

// Finish makes the whole roll, so that every key can be read.
func (out *Result) Finish() { out.to(toEveryName) }

// to makes the roll as far as d, unless it is already made.
func (out *Result) to(d depth) *outcome {
	if out.made == nil {
		out.roll.depth = d
		out.made = out.roll.run()
	}
	return out.made
}

// value returns what a name of the first table came to.
func (out *Result) value(n *name) int {
	if out.made != nil || n.expr == nil {
		return out.to(toEnd).visits[0].frame.Get(n.slot)
	}
	c := &out.roll
	frame := c.open(c.tables[c.first], c.roll)
	frame.Roll(n.slot.Ref())
	return frame.Get(n.slot)
}

// wordKey declares the first word that the rows give, or the last.
func (in *Input) wordKey(key string, last bool) report.Key[Result] {
	var words []report.Word
	index, byRow := map[string]int{}, map[*entry]int{}
	for _, e := range in.first.endings(last) {
		id := i18n.Fold(e.word.ID)
		if _, known := index[id]; !known {
			index[id] = len(words)
			words = append(words, e.word)
		}
		byRow[e] = index[id]
	}
	needs := toFirstWord
	if last {
		needs = toLastWord
	}
	// A step may give a table the number of times that it is rolled.
	if in.anyRow(func(r *result) bool { return r.times != nil && r.steps != nil }) {
		needs = toEnd
	}
	return report.WordKey(key, words, func(out *Result) (word int) {
		for _, v := range out.to(needs).visits {
			if found, ends := byRow[v.row]; ends && !v.aside {
				word = found
				if !last {
					break
				}
			}
		}
		return word
	}).Leading(byRow[in.first.highest(last)]).AsUnranked()
}

func (in *Input) anyRow(is func(*result) bool) bool {
	for _, b := range in.tables {
		for i := range b.results {
			if is(&b.results[i]) {
				return true
			}
		}
	}
	return false
}

func (in *Input) nameKeys() (keys []report.Key[Result]) {
	b := in.tables[in.first]
	// A roll that is only names comes to the last of them.
	hasMain := slices.ContainsFunc(b.names, func(n name) bool { return n.main || n.key == "total" })
	bare := !b.hasWords() && b.total == nil && b.test == nil && !hasMain
	for i := range b.names {
		n := &b.names[i]
		key := report.IntKey(n.key, func(out *Result) int { return out.value(n) })
		if n.yesNo {
			key = report.BoolKey(n.key, func(out *Result) bool { return out.value(n) != 0 })
		}
		key = key.InFrench(n.title.FR)
		key.Main = n.main || bare && n == b.headline()
		keys = append(keys, key)
	}
	return keys
}

// Keys lists those of the result.
func (in *Input) Keys() []report.Key[Result] {
	keys := in.nameKeys()
	if in.first.doc.Get("expr") != nil {
		keys = append(keys, report.IntKey("total", func(out *Result) int { return out.to(toTotal).visits[0].total.Value }))
	}
	if in.first.hasWords() {
		keys = append(keys, in.wordKey("outcome", false).InFrench("résultat"))
	}
	inline := in.anyRow(func(r *result) bool { return r.phrase.Exprs != nil && !r.heading })
	if inline || in.anyRow(func(r *result) bool { return r.amount != nil }) {
		keys = append(keys, report.IntKey("amount", (*Result).amount).InFrench("quantité"))
	}
	several := in.draw > 1 || in.anyRow(func(r *result) bool { return r.times != nil }) ||
		slices.ContainsFunc(in.first.chain(), func(t *table) bool { return slices.ContainsFunc(t.written, rollsAgain) })
	if in.first.hasWords() && (len(in.tables) > 1 || several) {
		keys = append(keys, in.wordKey("detail", true).InFrench("détail"))
	}
	if inline || several {
		keys = append(keys, report.TextKey("text", (*Result).text).InFrench("texte"))
	}
	if len(in.tables) > 1 || several {
		keys = append(keys, report.ListKey("steps", (*Result).steps))
	}
	if keys == nil && in.first.test == nil {
		keys = append(keys, report.BoolKey("done", func(*Result) bool { return true }).InFrench("fait"))
	}
	return keys
}

func rollsAgain(e *entry) bool { return e.again > 0 }

func (v *visit) rolled() int {
	sum := v.amount.Value
	if v.row != nil && v.row.heading {
		return sum // its figures only repeat what the roll came to
	}
	for _, inline := range v.inline {
		sum += inline.Value
	}
	return sum
}

func (out *Result) amount() (sum int) {
	for _, v := range out.to(toEnd).visits {
		sum += v.rolled()
	}
	return sum
}

// word is the row's, with what its dice gave.
func (v *visit) word() report.Word {
	if v.row == nil {
		return report.Word{}
	}
	word, phrase := v.row.word, &v.results[v.row.origin].phrase
	word.ID, word.Name = phrase.Fill(word.ID, v.inline), phrase.Say(word.Name, v.inline)
	return word
}

func (out *Result) text() string {
	var words []string
	for _, v := range out.to(toEnd).visits {
		if word := v.word().ID; word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, "; ")
}

func (out *Result) steps() report.Value {
	return report.ListOf(out.to(toEnd).visits, func(v *visit) report.Value {
		return report.Value{}.With("name", report.TextOf(v.id)).With("total", report.IntOf(v.total.Value)).
			With("outcome", report.TextOf(v.word().ID)).With("amount", report.IntOf(v.rolled()))
	})
}
