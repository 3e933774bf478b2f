package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"alea/internal/cli"
	"alea/internal/i18n"
)

// root is the top of the repository.
var root, _ = filepath.Abs("../..")

func TestMain(m *testing.M) {
	testscript.Main(suite{m}, map[string]func(){"alea": main})
}

// suite runs the tests with none of the user's settings.
type suite struct{ *testing.M }

func (s suite) Run() int {
	for _, name := range []string{"ALEA_PACK", "ALEA_GAME", "ALEA_LANG", "ALEA_FORMAT", "ALEA_PACK_PATH", "LC_ALL", "LC_MESSAGES", "LANG", "XDG_CONFIG_HOME", "HOME", "AppData"} {
		_ = os.Unsetenv(name) // the name is valid
	}
	_ = os.Setenv("LANG", "C") // or Windows and macOS would give their own
	return s.M.Run()
}

// updating has the tests write what is generated, and add to the golden files.
var updating = os.Getenv("UPDATE") != ""

// usually returns how often to repeat a trial: fewer times under -short, which
// goes with the race detector.
func usually(times, short int) int {
	if testing.Short() {
		return short
	}
	return times
}

// sequential skips, under -short, a long test in which the race detector has nothing to watch.
func sequential(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs in full without -short")
	}
}

// run calls alea in this process.
func run(tb testing.TB, args ...string) (stdout, stderr string, code int) {
	tb.Helper()
	var out, err bytes.Buffer
	code = app().Run(args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &err, Width: 80})
	return out.String(), err.String(), code
}

func TestCaseFiles(t *testing.T) {
	t.Parallel()
	stdout, stderr, code := run(t, "check", filepath.Join(root, "testdata"))
	assert.Equal(t, cli.ExitResolved, code, stdout+stderr)
	assert.Regexp(t, `^\d{3,} passed, 0 failed\n$`, stdout)
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join(root, "testdata", "script"),
		UpdateScripts: updating,
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("LANG", "C")
			env.Setenv("ESC", "\x1b")
			env.Setenv("CSI", "\u009b")
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			return os.CopyFS(filepath.Join(env.WorkDir, ".released"), os.DirFS(filepath.Join(root, "testdata", "games")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":      exits,
			"refuses":    refuses,
			"unquote-go": unquoteGo,
			"spoil":      spoilFile,
		},
	})
}

// exits CODE ARGS... runs alea, and requires that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := "exit status 0"
	if err := ts.Exec("alea", args[1:]...); err != nil {
		status = err.Error()
	}
	if status != "exit status "+args[0] {
		ts.Fatalf("want exit status %s, got %s", args[0], status)
	}
}

// refuses TEXT ARGS... requires a bad request: exit 2, nothing on stdout, and
// one message that holds TEXT.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append([]string{strconv.Itoa(cli.ExitBadRequest)}, args[1:]...))
	stderr := ts.ReadFile("stderr")
	if ts.ReadFile("stdout") != "" || strings.Count("\n"+stderr, "\nalea: ") != 1 || !strings.Contains(stderr, args[0]) {
		ts.Fatalf("want no output, and one message with %q", args[0])
	}
}

// unquoteGo FILE TEXT writes TEXT, with Go's escapes, to FILE.
func unquoteGo(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}

// spoilFile FILE TEXT puts each copy of TEXT in FILE in capitals.
func spoilFile(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(spoil(ts.MkAbs(args[0]), args[1]))
}

type builtinCase struct{ Pack, Name, Run string }

func builtinCases(tb testing.TB) (all []builtinCase) {
	tb.Helper()
	names, err := fs.Glob(app().Cases, "*.yaml")
	require.NoError(tb, err)
	for _, name := range names {
		var file struct {
			Pack  string
			Cases []builtinCase
		}
		text, err := fs.ReadFile(app().Cases, name)
		require.NoError(tb, errors.Join(err, yaml.Unmarshal(text, &file)))
		for _, c := range file.Cases {
			all = append(all, builtinCase{file.Pack, c.Name, c.Run})
		}
	}
	return all
}

func TestBuiltInPacksAreFoundByTheirAliases(t *testing.T) {
	packs, _ := newEngine().Packs.List()
	for _, info := range packs {
		for _, alias := range info.Aliases {
			found, _ := newEngine().Packs.Named(alias)
			assert.Equal(t, info.Source, found, "%s must come before the rules", alias)
		}
	}
}

// A house case replaces a built-in one by its name.
func TestBuiltInCasesHaveNamesOfTheirOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range builtinCases(t) {
		family, _, _ := strings.Cut(strings.TrimPrefix(c.Pack, "cthulhu-"), "-")
		id := family + ": " + i18n.Fold(c.Name)
		assert.False(t, c.Name == "" || seen[id], "%s (%s)", id, c.Run)
		seen[id] = true
	}
}

// Otherwise check --builtin would blame a house pack for what it did not change.
func TestAnEmptyOverlayPassesTheBuiltInCases(t *testing.T) {
	sequential(t)
	t.Chdir(t.TempDir())
	for _, base := range []string{"coc-horror", "lss", "dark"} {
		require.NoError(t, os.WriteFile("house.yaml", []byte("format: 1\npack: house\nextends: "+base), 0o600))
		stdout, stderr, _ := run(t, "check", "--builtin", "--pack", "house.yaml")
		assert.Regexp(t, `^\d{2,} passed, 0 failed\n$`, stdout+stderr)
	}
}
