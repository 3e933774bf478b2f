package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/render"
	"alea/internal/system/d20/condition"
	"alea/internal/yamldoc"
)

func lookedUp(t *testing.T, ref string) (*engine.Ruleset, explain.Index, *explain.Lexicon) {
	t.Helper()
	ruleset, err := newEngine().Open(ref, nil)
	require.NoError(t, err)
	index, err := explain.Open(ruleset.Pack, ruleset.Catalogues, ruleset.Actions(), engine.Example)
	require.NoError(t, err)
	books, err := action.Hooks[explain.Handbook](ruleset.Pack)
	require.NoError(t, err)
	return ruleset, index, append(books, explain.Handbook{})[0].Lexicon
}

func articleText(a explain.Article, lang i18n.Lang) string {
	var text strings.Builder
	p := render.NewPrinter(&text, render.Style{Lang: lang, Width: 80})
	p.Article(a, "")
	_ = p.Flush() // a builder takes all
	return text.String()
}

func unworded(a explain.Article) []string {
	words := slices.Clone(a.Unworded)
	for _, part := range a.Parts {
		words = append(words, unworded(part)...)
	}
	return words
}

// leaked finds a formula's variable, a tag, or a format that was wrongly filled.
var leaked = regexp.MustCompile(`@\pL|%!|%s|<nil>|\b(not|vs)-[a-z]+\+|\+(not|vs)-|\b(min|max|if|mod)\(`)

func TestEveryEntryIsExplained(t *testing.T) {
	sequential(t)
	for _, name := range (pack.Finder{Builtin: packs}).Names() {
		ruleset, index, _ := lookedUp(t, name)
		for _, listing := range ruleset.Catalogues {
			assert.NotEqual(t, listing.Name(), explain.KindOf(listing.Name()).Name.FR, "the entries of %s have no name", listing.Name())
			table, err := listing.Table(ruleset.Pack)
			require.NoError(t, err)
			for _, row := range table.Rows {
				found, _ := index.Find(listing.Name() + "/" + row.ID)
				assert.Len(t, found, 1, "%s %s/%s", name, listing.Name(), row.ID)
			}
		}
		for _, topic := range index {
			where := name + " " + topic.Ref()
			article, err := topic.Write(nil)
			require.NoError(t, err, where)
			assert.Empty(t, unworded(article), "%s: give these a wording in its system's handbook", where)
			for _, lang := range []i18n.Lang{i18n.EN, i18n.FR} {
				found, _ := index.Find(topic.RefIn(lang))
				assert.True(t, slices.Contains(found, topic), where)
				checkArticle(t, where, topic, articleText(article, lang))
			}
		}
	}
}

func checkArticle(t *testing.T, where string, topic *explain.Topic, text string) {
	t.Helper()
	if topic.Kind.ID != explain.Actions { // a summary or an example may quote notation
		assert.Empty(t, leaked.FindString(text), "%s\n%s", where, text)
	}
	for line := range strings.Lines(text) {
		assert.LessOrEqual(t, uniseg.StringWidth(line), 80, "%s\n%s", where, line)
	}
	if slices.Contains([]string{"abilities", "traits", "talents", "paths", "conditions", "weapons", "creatures"}, topic.Kind.ID) {
		assert.Greater(t, strings.Count(text, "\n"), 1, "%s says nothing", where)
	}
}

func TestEveryWordOfAbilitiesHasAWording(t *testing.T) {
	for _, name := range (pack.Finder{Builtin: packs}).Names() {
		_, _, lexicon := lookedUp(t, name)
		if lexicon == nil || lexicon.Vocabulary == nil {
			continue
		}
		terms, w := lexicon.Vocabulary(), lexicon.Writer(nil)
		for class, words := range map[explain.Class]string{
			explain.Mark: fmt.Sprint(terms.Marks), explain.Rule: fmt.Sprint(terms.Settings),
			explain.Cause: fmt.Sprint(terms.Causes), explain.Variable: fmt.Sprint(terms.Derived),
		} {
			w.Names(class, strings.Fields(strings.Trim(words, "[]")))
		}
		assert.Empty(t, w.Finish(explain.Article{}).Unworded, "%s: word these in the system's handbook package", name)
		for _, tag := range terms.Tags() {
			_, known := lexicon.Tag(tag)
			// A mark that only a roll has is never the other character's.
			ofRoll := slices.Contains(terms.Marks, ability.Mark(strings.TrimPrefix(tag, "vs-")))
			assert.True(t, known || ofRoll, "%s: word the tag %s in the system's handbook package", name, tag)
		}
	}
}

// sample has every key that may go with the others. Those that may not are in the further items.
const sample = `
name: {fr: épreuve, en: trial}
page: 12
uses: {count: 2, per: scene, shared: rambo}
costs: {luck: 1}
limited: true
borrows: {rank: 2, kinds: base, paths: danger, mod: int}
if: (@level > 2)
cancels: rambo
needs: ralenti
gm: true
shields: true
effects:
  - {on: attack, when: nuit, seen: dim, stack: chef, allies: true, natural: 15, up_to: 18, against: true, from: 2, bonus: 1,
     best: true, worst: true, die: 12, type: feu,
     weakens: true, ignores: wound, risk: 1, immune: ralenti, rerolls: true, rescues: true, becomes: 20, crit: 1, damage: 1, dice: 1d6, crit_dice: 1d4,
     deals: 1d8, penetration: 2, twice: true, extra: 1, versus: dex-score, absorbs: true, halves: true, negates: true, softens: true,
     shrugs: 2, cap: 9, defers: true, spares: true, evades: (1d6 > 4), spell: true, after: hit, does: [{damage: 1}], says: hello,
     def: 1, dr: 1, init: 1, hp: 1, luck: 1, adds: {for: 2}, is: subdues, sets: {range: 10}, flags: {aim: true},
     parry: {with: dex, dc: 12, bonus: 1, weakens: true}}
  - {on: attack, against: true, bonus: -2}
power:
  aims: foes
  most: 2
  spell: true
  says: hello
  roll: {with: int, is: peur, dc: 12, bonus: 1, weakens: true}
  fails: [{damage: 1}]
  does:
    - {self: true, if: (@margin > 2), only: non-living, when: fort, unless: doux, damage: 1d6, type: feu, heal: 2, temporary: true,
       save: {stat: con, dc: 12, half: true}, wears: sonne, lift: sonne, gain: {luck: 1}, beyond: true, lose: {hp: 1},
       doubles: true, faints: true, wounds: true, cures: true, revives: true,
       summon: {like: loup, count: 2, for: 3, unit: hours, figures: {def: 12}},
       inflict: [{state: ralenti, for: 2, unit: hours, doses: 2, held: true, rank: 3, ends: {stat: con, dc: 10}}, {state: sonne, same: true}, {state: aveugle, until: healed}]}
    - {damage: 1, budget: 20, save: {stat: con, against: magic}}
`

// keysUnder calls visit with each key of the vocabulary's types that a value gives.
func keysUnder(v reflect.Value, visit func(key string, field reflect.Value), declared map[string]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		keysUnder(v.Elem(), visit, declared)
	case reflect.Slice:
		for i := range v.Len() {
			keysUnder(v.Index(i), visit, declared)
		}
	case reflect.Struct:
		if v.Type().PkgPath() != reflect.TypeFor[ability.Ability]().PkgPath() {
			return
		}
		for _, f := range yamldoc.Fields(v.Type()) {
			key, field := v.Type().Name()+"."+f.Key, v.FieldByIndex(f.Index)
			declared[key] = true
			if !field.IsZero() {
				visit(key, field)
				keysUnder(field, visit, declared)
			}
		}
	}
}

// A key has a wording if taking it away changes the text in both languages.
func TestEveryKeyOfAnAbilityHasAWording(t *testing.T) {
	_, _, lexicon := lookedUp(t, "coc")
	// Its shelf words these two, and testdata/script/explain.txtar shows them.
	worded, declared := map[string]bool{"Ability.kind": true, "Ability.rank": true}, map[string]bool{}
	for _, text := range []string{sample, "{says: {fr: le reste, en: the rest}, power: {roll: {with: int, against: def}}}"} {
		doc, err := yamldoc.Parse(yamldoc.Place{File: "sample"}, []byte(text))
		require.NoError(t, err)
		a := new(ability.Ability)
		require.NoError(t, yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, a))
		say := func(lang i18n.Lang) string {
			return articleText(lexicon.Writer(nil).Ability(new(ability.Hold("essai", a, 1))), lang)
		}
		english, french := say(i18n.EN), say(i18n.FR)
		keysUnder(reflect.ValueOf(a), func(key string, field reflect.Value) {
			kept := reflect.ValueOf(field.Interface())
			field.SetZero()
			worded[key] = worded[key] || say(i18n.EN) != english && say(i18n.FR) != french
			field.Set(kept)
		}, declared)
	}
	require.Greater(t, len(declared), 100)
	for key := range declared {
		assert.True(t, worded[key], "%s has no wording, or the sample lacks it", key)
	}
}

func TestEveryKeyOfAConditionHasAWording(t *testing.T) {
	values := map[string]string{
		"name": "{fr: autre, en: other}", "replaces": "ralenti", "effects": "[{best: true}]", "break_free": "{with: for, dc: 10}",
		"break_fails": "[{damage: 1}], break_free: {with: for, dc: 10}",
	}
	lines := []string{"format: 1", "pack: essai", "extends: coc", "catalogues:", "  conditions:", "    plain: {name: {also: plain}}"}
	fields := yamldoc.Fields(reflect.TypeFor[condition.Condition]())
	for i, f := range fields {
		value := map[reflect.Kind]string{reflect.Int: "2", reflect.Bool: "true"}[f.Type.Kind()] + values[f.Key]
		lines = append(lines, fmt.Sprintf("    state%d: {%s: %s}", i, f.Key, value))
	}
	file := filepath.Join(t.TempDir(), "essai.yaml")
	require.NoError(t, os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o600))
	_, index, _ := lookedUp(t, file)
	say := func(id string, lang i18n.Lang) string {
		found, _ := index.Find("conditions/" + id)
		require.Len(t, found, 1)
		article, err := found[0].Write(nil)
		require.NoError(t, err)
		return strings.TrimPrefix(strings.ToLower(articleText(article, lang)), id)
	}
	for i, f := range fields {
		for _, lang := range []i18n.Lang{i18n.EN, i18n.FR} {
			assert.NotEqual(t, say("plain", lang), say(fmt.Sprint("state", i), lang), "%s has no wording", f.Key)
		}
	}
}
