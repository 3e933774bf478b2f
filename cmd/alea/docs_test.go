package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/engine"
)

var (
	fenced    = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```")
	fileName  = regexp.MustCompile(`^# (\S+\.(?:yaml|txt))\n`)
	helpLine  = regexp.MustCompile(`(?m)^  alea (.+?)(?:  .*)?$`)
	examplesH = regexp.MustCompile(`(?s)Examples:\n(.*?)(?:\n\n|$)`)
)

// sandbox moves the test to an empty folder that has the project's case files.
func sandbox(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS("testdata", os.DirFS(filepath.Join(root, "testdata"))))
}

func runLine(t *testing.T, line string) (output string, code int) {
	t.Helper()
	words, err := engine.Split(line)
	require.NoError(t, err)
	stdout, stderr, code := run(t, words...)
	return stdout + stderr, code
}

func manual(t *testing.T) []string {
	t.Helper()
	var all []string
	for _, pattern := range []string{"docs/*.md", "docs/keys/*.md", "README.md"} {
		pages, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, pages, pattern)
		all = append(all, pages...)
	}
	return all
}

// In the manual, a yaml or text block that starts with a file's name is saved as that
// file, each alea or cd line of an sh block must succeed, and each command of a
// console block must print what follows it.
func TestTheManualsExamples(t *testing.T) {
	for _, page := range manual(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			require.NoError(t, err)
			sandbox(t)
			for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
				runBlock(t, block[1], block[2])
			}
		})
	}
}

func runBlock(t *testing.T, kind, body string) {
	t.Helper()
	switch kind {
	case "yaml":
		name := fileName.FindStringSubmatch(body)
		require.NotNil(t, name, "a yaml block starts with its file's name:\n%s", body)
		require.NoError(t, os.MkdirAll(filepath.Dir(name[1]), 0o700))
		require.NoError(t, os.WriteFile(name[1], []byte(body), 0o600))
	case "text":
		if fileName.MatchString(body) {
			runBlock(t, "yaml", body)
		}
	case "sh":
		for line := range strings.Lines(body) {
			if dir, ok := strings.CutPrefix(line, "cd "); ok {
				t.Chdir(strings.TrimSpace(dir))
			} else if line, ok := strings.CutPrefix(line, "alea "); ok {
				output, code := runLine(t, line)
				assert.Zero(t, code, "%s%s", line, output)
			}
		}
	case "console":
		for _, step := range strings.Split("\n"+body, "\n$ alea ")[1:] {
			line, want, _ := strings.Cut(step, "\n")
			got, _ := runLine(t, line)
			assert.Equal(t, strings.TrimRight(want, "\n"), strings.TrimRight(got, "\n"), line)
		}
	}
}

func TestEveryHelpPageHasExamplesThatRun(t *testing.T) {
	pages := []string{
		"",
		"game",
		"game new",
		"game add",
		"game remove",
		"game rename",
		"game show",
		"game set",
		"game order",
		"game next",
		"game end",
		"game amend",
		"game undo",
		"game redo",
		"game log",
		"game repair",
		"shell",
		"roll",
		"batch",
		"check",
		"pack",
		"pack list",
		"pack show",
		"pack new",
		"pack lint",
		"pack diff",
		"pack schema",
		"completion",
		"help",
		"version",
		"coc",
		"lss",
		"dark",
		"coc test",
	}
	sandbox(t)
	for _, page := range pages {
		// The first page makes the game that those after it play in.
		if dir := map[string]string{"game add": "enquete", "shell": ".."}[page]; dir != "" {
			t.Chdir(dir)
		}
		text, code := runLine(t, page+" --help")
		require.Zero(t, code, page)
		section := examplesH.FindString(text)
		require.NotEmpty(t, helpLine.FindAllString(section, -1), page)
		for _, example := range helpLine.FindAllStringSubmatch(section, -1) {
			output, code := runLine(t, example[1])
			assert.Zero(t, code, "%s\n%s", example[1], output)
		}
		french, _ := runLine(t, page+" --help --lang fr")
		for line := range strings.Lines(text + french) {
			assert.LessOrEqual(t, len([]rune(line)), 81, line)
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	heading := regexp.MustCompile(`(?m)^#+ (.+)$`)
	dropped := regexp.MustCompile(`[^\pL\pN -]`)
	for _, page := range manual(t) {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, to := range link.FindAllStringSubmatch(fenced.ReplaceAllString(string(text), ""), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(to[1], filepath.Base(page))))
			anchors := []string{""}
			for _, title := range heading.FindAllStringSubmatch(string(target), -1) {
				anchors = append(anchors, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
			}
			require.NoError(t, err, page)
			assert.Contains(t, anchors, to[2], "%s: %s", page, to[0])
		}
	}
}
