package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/i18n"
)

// literalText returns a string that is written out, in one piece or in several.
func literalText(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value) // it compiles
		return text, true
	case *ast.BinaryExpr:
		left, isLeft := literalText(e.X)
		right, isRight := literalText(e.Y)
		return left + right, isLeft && isRight
	}
	return "", false
}

// frenchMessages returns each French text in the source as it is said, by its place.
func frenchMessages(t *testing.T) map[string]string {
	t.Helper()
	messages, files := map[string]string{}, token.NewFileSet()
	read := func(node ast.Node) {
		pair, isPair := node.(*ast.KeyValueExpr)
		if !isPair {
			return
		}
		key, isName := pair.Key.(*ast.Ident)
		if text, isText := literalText(pair.Value); isName && isText && key.Name == "FR" {
			messages[strings.TrimPrefix(files.Position(pair.Value.Pos()).String(), root+"/")] = i18n.Text{FR: text}.In(i18n.FR)
		}
	}
	require.NoError(t, filepath.WalkDir(filepath.Join(root, "internal"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				read(node)
			}
		}
		return err
	}))
	require.NotEmpty(t, messages)
	return messages
}

// homonyms are English names that are French words too, or that name something else in a message.
var homonyms = strings.Fields(`force guide surprise contagion courage ration molotov support shell note init def traits`)

// englishNames returns the names that French does not use, each with the one that it does.
func englishNames(t *testing.T, chapters []chapter) map[string]string {
	t.Helper()
	names := map[string]string{}
	for _, c := range chapters {
		for _, s := range c.actions {
			title := s.Action.About().Title()
			names[title.EN] = title.FR
		}
	}
	_, usages := app().Usages()
	for _, usage := range usages {
		french, _ := i18n.FrenchCommand(usage.Name)
		names[usage.Name[strings.LastIndex(usage.Name, " ")+1:]] = french
	}
	for _, system := range []string{"coc", "lss", "dark"} {
		schema, _ := runLine(t, "pack schema sheet "+system)
		for key := range gjson.Get(schema, "properties").ForEach {
			if french := frenchSheetKey(key.Str); french != "" {
				names[key.Str] = french
			}
		}
	}
	return names
}

func frenchMessagesNameThingsInFrench(t *testing.T, chapters []chapter) {
	t.Helper()
	english, flags := englishNames(t, chapters), map[string]bool{}
	for _, set := range flagSets(t, chapters) {
		for _, flag := range set {
			french, _ := i18n.FrenchFlag(flag.Name)
			flags[french], flags[flag.French()] = true, true
		}
	}
	wrong, words := faults{}, regexp.MustCompile(`[\pL\d_.:%-]*[\pL\d%]`)
	for place, message := range frenchMessages(t) {
		for _, word := range words.FindAllString(message, -1) {
			name, isFlag := strings.CutPrefix(word, "--")
			french, isEnglish := english[word]
			switch {
			case isFlag && !flags[name] && !strings.HasPrefix(name, "%"):
				wrong.add("%s: %s is the French name of no flag", place, word)
			case isEnglish && !strings.HasSuffix(french, word) && !slices.Contains(homonyms, word) && !isAboutPacks(place):
				wrong.add("%s: write %s for %s, in: %s", place, french, word, message)
			}
		}
	}
	wrong.report(t)
}

// aboutPacks are the sources whose messages name the keys of packs and cases, which are English.
var aboutPacks = strings.Fields(`/check/ /pack/ /steps/ /vet.go /ability/deed.go /ability/power.go /ability/resolve.go
	/character/acts.go /creation/creation.go /creation/scores.go /generic/characters.go /generic/form.go /generic/param.go /risk/rules.go`)

func isAboutPacks(place string) bool {
	return slices.ContainsFunc(aboutPacks, func(source string) bool { return strings.Contains(filepath.ToSlash(place), source) })
}
