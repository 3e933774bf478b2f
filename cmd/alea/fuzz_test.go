package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"alea/internal/action"
	"alea/internal/cli"
	"alea/internal/contest"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Every target holds that any input gets an answer or a worded refusal, never a
// panic, and that nothing written can drive a terminal.

// haste cuts the work that one fuzzed request may take to about 20 ms.
const haste = 500

func requireInert(t *testing.T, output string) {
	t.Helper()
	flat := strings.ReplaceAll(output, "\n", " ")
	require.Equal(t, i18n.Printable(flat), flat)
}

// requireWorded holds that a refusal is said in both languages, with its blanks filled.
func requireWorded(t *testing.T, err error) {
	t.Helper()
	if err == nil {
		return
	}
	require.ErrorAs(t, err, new(i18n.Phrase))
	require.NotRegexp(t, `%!\w?\((MISSING|EXTRA|BADINDEX|[\w.*]+=)`, i18n.Explain(err, i18n.EN)+i18n.Explain(err, i18n.FR))
}

type runner func(*engine.Request, engine.Surroundings, func(engine.Answer) error) error

// endure makes a request, and writes its answers as text and as JSON.
func endure(t *testing.T, e *engine.Engine, run runner, words []string) {
	t.Helper()
	request, err := e.Parse(words)
	requireWorded(t, err)
	if err != nil {
		return
	}
	request.Seed, request.Ask, request.Times = "fuzz", false, min(request.Times, 3)
	request.Hurry(haste)
	requireWorded(t, run(request, engine.Surroundings{}, func(answer engine.Answer) error {
		var out bytes.Buffer
		printer := render.NewPrinter(&out, render.Style{Format: engine.AsJSON, Width: 80})
		require.NoError(t, errors.Join(printer.Print(answer), printer.Flush()))
		for line := range bytes.Lines(out.Bytes()) {
			require.True(t, json.Valid(line), "%s", line)
		}
		printer.Text(answer)
		require.NoError(t, printer.Flush())
		requireInert(t, out.String())
		return nil
	}))
}

// quickRequests returns the examples of a pack's actions that make one roll.
func quickRequests(ruleset *engine.Ruleset) (all [][]string) {
	for _, a := range ruleset.Actions() {
		for _, example := range a.About().Examples {
			words, err := engine.Split(a.About().Name + " " + example)
			if err == nil && !strings.Contains(example, "best") && isRoll(example) {
				all = append(all, words)
			}
		}
	}
	return all
}

func FuzzRequest(f *testing.F) {
	for _, line := range append(examples(f), harder...) {
		f.Add(line)
	}
	f.Add("coc test --odds --sweep dc=5..30/5 --sweep mod=-1..2")
	f.Add("coc attack -d 12 -w poignard --dice 13,_,... --set damage.critical=3 --choices yes")
	e := newEngine().Fork()
	f.Fuzz(func(t *testing.T, line string) {
		if words, err := engine.Split(line); err == nil && !strings.ContainsAny(strings.Join(words[:min(1, len(words))], ""), `/\.`) {
			endure(t, e, (*engine.Request).Run, words)
		}
	})
}

// FuzzPlay makes requests of a party, where sheets fill the flags.
func FuzzPlay(f *testing.F) {
	stages := map[string]func(testing.TB) (*engine.Engine, *engine.Session){}
	for name, text := range map[string]string{
		"coc":            "{family: action, stats: {INT: 14}, weapons: pistolet-lourd, paths: {pilotage: 2, sciences: 3, discours: 2, super-soldat: 5}}",
		"coc-superhuman": "{profile: mutant-exo, level: 6, paths: {exogene: 4, incendieur: 4}, weapons: pistolet-moyen}",
		"lss":            "{attributes: {PHY: 3}, weapons: couteau}",
		"dark":           "{madness: 2}",
	} {
		e := newEngine().Fork()
		e.DefaultPack, e.Playing = name, true
		ruleset, err := e.Open(name, nil)
		require.NoError(f, err)
		both, err := yamldoc.Parse(yamldoc.Place{}, []byte("{x: "+text+", y: "+text+", z: "+text+"}"))
		require.NoError(f, err)
		stages[name] = func(tb testing.TB) (*engine.Engine, *engine.Session) {
			tb.Helper()
			session, err := e.NewSession(ruleset, &sheet.Party{State: sheet.State{}, Sources: sheet.Inline(both)})
			require.NoError(tb, err)
			return e, session
		}
		_, session := stages[name](f)
		_, err = session.Living()
		require.NoError(f, err)
		for _, words := range quickRequests(ruleset) {
			f.Add(name, strings.Join(words, " ")+" -a x -t y")
		}
	}
	f.Add("coc", "test -a x -s dex -d très difficile")
	f.Add("coc", "attack -a x -t y --then z -u deux-pour-le-prix-d-un,tacticien-dm")
	f.Add("coc", "pouvoir provocation -a x -t y --chance toujours")
	f.Add("coc-superhuman", "power projectile-de-feu -a x -t y --odds")
	f.Add("lss", "test -a x -s phy + mou --use rate")
	f.Fuzz(func(t *testing.T, name, line string) {
		if words, err := engine.Split(line); err == nil && stages[name] != nil && !strings.ContainsAny(line, `/\.`) {
			e, session := stages[name](t)
			endure(t, e, session.Run, words)
		}
	})
}

func FuzzBatchLine(f *testing.F) {
	for _, line := range mixedLines(20) {
		f.Add(line)
	}
	f.Add(`{"id":7,"pack":"coc","action":"attack","with":{"def":12,"weapon":"poignard","bonus":[1,-2],"best":true}}`)
	f.Add("\ufeffdark compete --who 'A b:risk' --who \"C:madness=2\" --lang fr\r\n1d6 # x")
	f.Fuzz(func(t *testing.T, text string) {
		var out, stderr bytes.Buffer
		code := app().Run([]string{"batch", "--untrusted", "--with-text"}, cli.Streams{In: strings.NewReader(text), Out: &out, Err: &stderr})
		require.Less(t, code, cli.ExitBadRequest, stderr.String())
		requireInert(t, out.String())
		for line := range bytes.Lines(out.Bytes()) {
			var reply struct{ Error string }
			require.NoError(t, json.Unmarshal(line, &reply), "%s", line)
			require.NotContains(t, reply.Error, "runtime error")
		}
	})
}

// FuzzState seals what it makes up, or the checksum would refuse all of it.
func FuzzState(f *testing.F) {
	for i, c := range contests {
		if !strings.Contains(c[1], "best") && !strings.Contains(c[1], "--set") {
			kind, _, _ := strings.Cut(c[0], " ")
			state := playOnce(f, c[0], c[1], "--seed state").State
			_, fields, err := contest.Decode(kind, state)
			require.NoError(f, err)
			var lines []string
			for _, field := range fields {
				lines = append(lines, field.Name+"="+field.Text)
			}
			f.Add(uint8(i), strings.Join(lines, "\n"))
			f.Add(uint8(i), state)
		}
	}
	e := newEngine().Fork()
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		c := contests[int(which)%len(contests)]
		kind, _, _ := strings.Cut(c[0], " ")
		var fields []contest.Field
		for line := range strings.SplitSeq(text, "\n") {
			name, value, _ := strings.Cut(line, "=")
			fields = append(fields, contest.Field{Name: name, Text: value})
		}
		for _, state := range []string{text, contest.Encode(kind, "coc", fields)} {
			for _, more := range []string{"", " --play"} {
				endure(t, e, (*engine.Request).Run, append([]string{"coc", kind, "--state=" + state}, strings.Fields(c[1]+more)...))
			}
		}
	})
}

// FuzzRange tries a range wherever one is read: in a table, a sweep and a case.
func FuzzRange(f *testing.F) {
	for _, text := range []string{"1..3", "..3", "1-3", "3-", "1+", "−2…3", "1..6/2", "0.3..0.5", "7/20"} {
		f.Add(text)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		quoted := strconv.Quote(text)
		write(t, dir, "pack.yaml", "format: 1\npack: p\ntables: {t: {expr: 1d6, rows: {"+quoted+": a, 4..6: b}}}")
		endure(t, newEngine(), (*engine.Request).Run, []string{filepath.Join(dir, "pack.yaml"), "table", "t", "--odds"})
		endure(t, newEngine(), (*engine.Request).Run, []string{"1d6+@x", "--odds", "--sweep=x=" + text})
		checkCases(t, dir, "cases: [{run: 1d2, odds: {1: "+quoted+"}, mean: "+quoted+"}]")
	})
}

func write(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	file := filepath.Join(dir, name)
	require.NoError(tb, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func parsed(f *testing.F, files fs.FS, name string) *yamldoc.Node {
	f.Helper()
	data, err := fs.ReadFile(files, name)
	require.NoError(f, err)
	doc, err := yamldoc.Parse(yamldoc.Place{}, data)
	require.NoError(f, err)
	return doc
}

// under writes a value below a path of keys.
func under(f *testing.F, value *yamldoc.Node, keys ...string) string {
	f.Helper()
	for i := range keys {
		value = &yamldoc.Node{Kind: yamldoc.Map, Entries: []yamldoc.Entry{yamldoc.NewEntry(keys[len(keys)-1-i], value)}}
	}
	text, err := yaml.Marshal(value)
	require.NoError(f, err)
	return string(text)
}

// FuzzPack starts from each section of the built-in packs, laid over its own pack.
func FuzzPack(f *testing.F) {
	files, err := fs.Glob(app().Packs, "*/*.yaml")
	require.NoError(f, err)
	for _, file := range files[:usually(len(files), 5)] {
		head, doc := "format: 1\npack: p\nextends: "+path.Dir(file)+"\n", parsed(f, app().Packs, file)
		switch name := strings.TrimSuffix(path.Base(file), ".yaml"); name {
		case "pack", "yields":
		case "rolls":
			for _, e := range doc.Entries {
				f.Add(head + under(f, e.Value, "rolls", "own-"+e.Key))
			}
		default:
			f.Add(head + under(f, doc.Entries[0].Value, "catalogues", name, doc.Entries[0].Key))
		}
		for _, part := range []string{"rules", "tables", "rolls"} {
			for _, e := range doc.Get(part).All() {
				f.Add(head + under(f, e.Value, part, e.Key))
			}
		}
	}
	games, err := filepath.Glob(filepath.Join(root, "docs", "games", "*", "pack.yaml"))
	require.NoError(f, err)
	for _, file := range games[:usually(len(games), 2)] {
		text, err := os.ReadFile(file)
		require.NoError(f, err)
		f.Add(string(text))
	}
	f.Add("format: 1\npack: p\ntables: {t: {expr: 2d6, rows: {..6: a, 7..: {table: u}}}, u: {expr: d2, rows: {1: b, 2: c}}}\n" +
		"rolls: {move: {params: {stat: 0}, expr: 2d6 + @stat, outcomes: {..6: miss, 7..: hit}}}")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		e := newEngine().Fork()
		e.DefaultPack = write(t, dir, "p.yaml", text)
		ruleset, err := e.Open(e.DefaultPack, nil)
		requireWorded(t, err)
		// Linting a COC pack takes seconds, and so would all the requests. Each input does a share of that work.
		const stride = 16
		if err != nil {
			if !strings.Contains(text, "extends: coc") || len(text)%(stride*stride) == 0 {
				lint, _ := e.Lint(e.DefaultPack)
				require.NotEmpty(t, lint.Faults, "lint misses: %v", err)
			}
			return
		}
		if strings.Contains(text, "catalogues") {
			_, err = ruleset.ReadAll()
			requireWorded(t, err)
		}
		requests := quickRequests(ruleset)
		for i, words := range requests {
			if i%stride == len(text)%stride || strings.Contains(text, words[0]) {
				endure(t, e, (*engine.Request).Run, words)
			}
		}
	})
}

func checkCases(t *testing.T, dir, text string) {
	t.Helper()
	stdout, stderr, code := run(t, "check", write(t, dir, "cases.yaml", text))
	require.Less(t, code, cli.ExitBadRequest, stderr)
	require.Regexp(t, `\d+ passed, \d+ failed\n$`, stdout)
	requireInert(t, stdout+stderr)
}

func FuzzCases(f *testing.F) {
	for _, text := range []string{
		"cases:\n  - name: a\n    source: p. 1\n    run: 2d6+1 vs 7\n    dice: [3, 4]\n    expect: {total: 8, outcome: success, dice.0.face: 3}\n",
		"pack: dark\ncases:\n  - run: act\n    of: highest\n    odds: {1: 1/6, 2: 0.1..0.2}\n    mean: 3.5\n    tolerance: 1e-6\n",
		"format: 1\ncases: [{run: 1d0, error: true}, {run: 1d, error: side, replaces: x}]\n",
		"pack: dark\nsheets: {ann: {name: Ann, madness: 2}}\ncases: [{run: madness --as ann --seed s, expect: {as: ann}}]\n",
	} {
		f.Add(text)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) { checkCases(t, dir, text) })
}

// FuzzSheet starts from the sheets of the built-in cases. It shows each, and has it
// act and be acted on.
func FuzzSheet(f *testing.F) {
	files, err := fs.Glob(app().Cases, "*.yaml")
	require.NoError(f, err)
	for _, file := range files {
		doc := parsed(f, app().Cases, file)
		sheets := doc.Get("sheets").All()
		for _, e := range sheets[:min(len(sheets), usually(8, 1))] {
			f.Add(doc.Get("pack").Text, under(f, e.Value))
		}
	}
	engines := map[string]*engine.Engine{}
	for _, name := range newEngine().Packs.Names() {
		engines[name] = newEngine().Fork()
		engines[name].DefaultPack, engines[name].Playing = name, true
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		e := engines[name]
		doc, err := yamldoc.Parse(yamldoc.Place{File: "x.yaml", Line: 1}, []byte(text))
		requireWorded(t, err)
		if err != nil || e == nil {
			return
		}
		ruleset, err := e.Open(name, nil)
		require.NoError(t, err)
		both := &yamldoc.Node{Entries: []yamldoc.Entry{yamldoc.NewEntry("x", doc), yamldoc.NewEntry("y", doc)}}
		session, err := e.NewSession(ruleset, &sheet.Party{State: sheet.State{}, Sources: sheet.Inline(both)})
		require.NoError(t, err)
		all, err := session.Living()
		requireWorded(t, err)
		if err != nil || all == nil {
			return
		}
		card, err := session.Characters.Card(all[0])
		require.NoError(t, err)
		if card.Warnings != nil {
			_ = fmt.Sprint(card.Warnings())
		}
		for _, a := range ruleset.Actions() {
			for _, who := range [][]string{{"--as", "x"}, {"--as", "x", "--target", "y"}} {
				endure(t, e, session.Run, append([]string{a.About().Name}, who...))
			}
		}
		_, err = session.Characters.Pass(all[0], action.Day)
		requireWorded(t, err)
	})
}
