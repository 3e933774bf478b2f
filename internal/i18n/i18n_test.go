package i18n_test

import (
	"errors"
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

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/i18n"
)

var verb = regexp.MustCompile(`%(?:\[(\d+)\])?[-+.\d]*([a-z%])`)

// arguments returns the numbers of the arguments that a format uses.
func arguments(format string) []int {
	var used []int
	next := 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if index, err := strconv.Atoi(match[1]); err == nil {
			next = index
		}
		used, next = append(used, next), next+1
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// written returns a string as the source has it, whole or in pieces joined by +.
func written(e ast.Expr) (text string, isText bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		return e.Value, true
	case *ast.BinaryExpr:
		left, leftIsText := written(e.X)
		right, rightIsText := written(e.Y)
		return left + right, leftIsText && rightIsText
	}
	return "", false
}

func wordings(literal *ast.CompositeLit) map[string]string {
	found := map[string]string{}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		key, isName := pair.Key.(*ast.Ident)
		text, isText := written(pair.Value)
		if isName && isText && (key.Name == "EN" || key.Name == "FR") {
			found[key.Name] = text
		}
	}
	return found
}

func TestEveryMessageHasBothLanguagesAndTheSameArguments(t *testing.T) {
	files, seen := token.NewFileSet(), 0
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok && len(wordings(literal)) > 0 {
				text, where := wordings(literal), files.Position(node.Pos())
				assert.Len(t, text, 2, where)
				assert.Equal(t, arguments(text["EN"]), arguments(text["FR"]), where)
				seen++
			}
		}
		return nil
	}))
	assert.Greater(t, seen, 100)
}

func TestZeroIsSingularOnlyInFrench(t *testing.T) {
	dice := i18n.Plural{One: i18n.Text{EN: "%d die", FR: "%d dé"}, Other: i18n.Text{EN: "%d dice", FR: "%d dés"}}
	for n, want := range map[int][2]string{0: {"0 dice", "0 dé"}, 1: {"1 die", "1 dé"}, 2: {"2 dice", "2 dés"}} {
		assert.Equal(t, want, [2]string{dice.Of(n).In(i18n.EN), dice.Of(n).In(i18n.FR)})
	}
}

func TestAQuotedErrorFollowsTheLanguage(t *testing.T) {
	inner := i18n.UnknownError{Message: i18n.Text{EN: "no", FR: "non"}.With()}
	var outer error = i18n.Text{EN: "said %s", FR: "dit %s"}.With(inner)
	assert.Equal(t, "dit non", i18n.Explain(outer, i18n.FR))
	require.ErrorAs(t, outer, new(i18n.UnknownError))
	assert.Equal(t, "plain", i18n.Explain(errors.New("plain"), i18n.FR))
}

func TestNamesMatchLoosely(t *testing.T) {
	for _, typed := range []string{"Très difficile", "TRES-DIFFICILE", "tre\u0300s\u00a0difficile", " très_difficile "} {
		assert.Equal(t, "tres-difficile", i18n.Fold(typed))
	}
	for typed, want := range map[string]string{"mdo": "mod", "weak": "weakened", "wekened": "weakened", "x": "", "banana": ""} {
		got, _ := i18n.Nearest(typed, []string{"mod", "dc", "weakened"})
		assert.Equal(t, want, got, typed)
	}
}

func TestPrintableDisarmsControls(t *testing.T) {
	assert.Equal(t, `é\u001b[2J\u000a\u009b\u202e`, i18n.Printable("é\x1b[2J\n\u009b\u202e"))
}
