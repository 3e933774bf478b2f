package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// schemas spares each file the making of the same one.
var schemas = map[string]*jsonschema.Resolved{}

func schemaOf(t *testing.T, words ...string) *jsonschema.Resolved {
	t.Helper()
	asked := strings.Join(words, " ")
	if schemas[asked] != nil {
		return schemas[asked]
	}
	text, stderr, _ := run(t, append([]string{"pack", "schema"}, words...)...)
	var schema jsonschema.Schema
	require.NoError(t, json.Unmarshal([]byte(text), &schema), stderr)
	resolved, err := schema.Resolve(nil)
	require.NoError(t, err)
	schemas[asked] = resolved
	return resolved
}

// validate reads YAML as an editor does, with every key as text.
func validate(t *testing.T, schema *jsonschema.Resolved, text []byte) error {
	t.Helper()
	var doc yaml.Node
	require.NoError(t, yaml.Unmarshal(text, &doc))
	var asText func(n *yaml.Node)
	asText = func(n *yaml.Node) {
		for i, child := range n.Content {
			asText(child)
			if n.Kind == yaml.MappingNode && i%2 == 0 {
				child.Tag = "!!str"
			}
		}
	}
	asText(&doc)
	var value map[string]any
	require.NoError(t, doc.Decode(&value))
	return schema.Validate(value)
}

func TestEveryBuiltInFileFitsItsSchema(t *testing.T) {
	sequential(t)
	packs, _ := filepath.Glob(filepath.Join(root, "rules", "*", "*.yaml"))
	cases, _ := filepath.Glob(filepath.Join(root, "testdata", "*.yaml"))
	require.NotEmpty(t, packs)
	require.NotEmpty(t, cases)
	check := func(path string, words ...string) {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.NoError(t, validate(t, schemaOf(t, words...), text), path)
	}
	for _, path := range packs {
		kind := strings.TrimSuffix(filepath.Base(path), ".yaml")
		if kind == "rolls" || kind == "yields" {
			continue // only built-in packs have these, and lint reads them
		}
		check(path, kind)
		check(path, kind, filepath.Base(filepath.Dir(path)))
	}
	for _, path := range cases {
		check(path, "cases")
	}
}

func TestTheSchemasRefuseWhatTheLoaderRefuses(t *testing.T) {
	const head = "format: 1\npack: p\nextends: coc\n"
	pack, cases := schemaOf(t, "pack", "coc"), schemaOf(t, "cases")
	require.NoError(
		t,
		validate(t, pack, []byte(head+"rules: {test: {die: 12}, luck: null}\ntables: {t: {expr: 1d2, rows: {1: a, 2: {table: u}}}}")),
	)
	require.NoError(t, validate(t, pack, []byte(head+"rolls: {r: {steps: [{on: cible}]}}\ncatalogues: {weapons: {arc: {kind: null}}}")))
	for _, text := range []string{
		"pack: p", head + "rule: {}", head + "rules: {test: {critcal_margin: 8}}", head + "rules: {series: {wins: 2.5}}",
		head + "rules: {series: {wins: 0}}", head + "rules: {madness: {limit: 6}}", head + "catalogues: {weapons: {axe: {dmg: 1d6}}}",
		head + "tables: {t: {expr: 1d2, rows: {1..2: {tabel: u}}}}", head + "system: d100",
		head + "catalogues: {weapons: {axe: {kind: sharp}}}", head + "rules: {damage: {armour_stops: some}}",
		head + "rolls: {r: {expr: 1d6, outcomes: {1..6: {outcome: a, tone: sad}}}}", head + "rolls: {r: {steps: [{on: everyone}]}}",
	} {
		require.Error(t, validate(t, pack, []byte(text)), text)
	}
	for _, text := range []string{"pack: coc", "cases: [{name: x}]", "cases: [{run: 1d6, expects: {total: 1}}]"} {
		require.Error(t, validate(t, cases, []byte(text)), text)
	}
}

// described returns what each key of a schema says of itself, by its path.
func described(t *testing.T, words ...string) map[string]string {
	t.Helper()
	all := map[string]string{}
	var visit func(s *jsonschema.Schema, path string)
	visit = func(s *jsonschema.Schema, path string) {
		if s == nil {
			return
		}
		// The keys of an open map are only suggestions.
		closed := s.AdditionalProperties != nil && s.AdditionalProperties.Not != nil
		for key, property := range s.Properties {
			visit(property, path+"."+key)
			if closed {
				all[path+"."+key] = property.Description
			}
		}
		visit(s.AdditionalProperties, path)
		visit(s.Items, path)
		for i, way := range s.AnyOf {
			visit(way, path+"/"+strconv.Itoa(i))
		}
	}
	visit(schemaOf(t, words...).Schema(), words[0])
	return all
}

func TestTheManualDescribesTheSchemas(t *testing.T) {
	var said strings.Builder
	for _, kind := range []string{"pack", "cases", "sheet", "game"} {
		for path, text := range described(t, kind) {
			said.WriteString(text + "\n")
			if !strings.HasPrefix(path, "pack.rules") && !strings.HasPrefix(path, "pack.catalogues") {
				assert.NotEmpty(t, text, "%s needs a row in a marked table of docs/keys", path)
			}
		}
	}
	marked, link := regexp.MustCompile(`(?m)^<!-- keys: .+ -->\n\n.*\n.*\n((?:\|.*\n)+)`), regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`)
	rows := 0
	for _, page := range manual(t) {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, table := range marked.FindAllStringSubmatch(string(text), -1) {
			for row := range strings.Lines(link.ReplaceAllString(table[1], "$1")) {
				cells := strings.Split(row, "|")
				described := strings.Contains(said.String(), strings.TrimSpace(cells[len(cells)-2]))
				assert.True(t, described, "this row describes no key: %s", row)
				rows++
			}
		}
	}
	assert.Greater(t, rows, 200)
}

func TestASheetsSchemaOffersWhatItsPackHas(t *testing.T) {
	sheet := schemaOf(t, "sheet", "coc").Schema()
	assert.Contains(t, sheet.Properties["weapons"].Items.Examples, "epee")
	assert.Contains(t, sheet.Properties["stats"].Properties, "DEX")
}

func TestEachBuiltInEntryReadsAloneAsItDoesInItsCatalogue(t *testing.T) {
	for _, name := range newEngine().Packs.Names() {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		require.NotEmpty(t, ruleset.Catalogues)
		for _, listing := range ruleset.Catalogues {
			whole, err := ruleset.Catalogue(listing.Name(), listing.Type())
			require.NoError(t, err)
			for _, e := range whole.All() {
				alone := ruleset.LoneNode(listing.Name(), e.Key)
				require.NotNil(t, alone, "%s %s", name, e.Key)
				assert.Equal(t, e.Value.Inline(), alone.Inline(), "%s %s", name, e.Key)
			}
		}
	}
}
