package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/cli"
)

func batchOf(t *testing.T, lines []string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "requests.txt")
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	stdout, _, _ := run(t, append([]string{"batch", path}, flags...)...)
	return stdout
}

// mixedLines returns good, bad, blank and named requests.
func mixedLines(n int) (lines []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for range n {
		lines = append(lines, strings.ReplaceAll([]string{
			"coc test --mod N", "coc attack --def N -w pistolet-lourd", "lss test --score N --die d8", "dark act --risk", "Nd6kh2",
			`{"id":"rN","args":["1d20"]}`, "", "# N", "coc test --md N", "2d6+N --odds",
		}[random.IntN(10)], "N", strconv.Itoa(2+random.IntN(15))))
	}
	return lines
}

func TestASplitBatchEqualsTheWhole(t *testing.T) {
	lines := mixedLines(2000)
	whole := batchOf(t, lines, "--seed", "s")
	require.Greater(t, strings.Count(whole, "\n"), 1500)
	for _, cut := range []int{1, 2, 255, 256, 1000, 1999} {
		parts := batchOf(t, lines[:cut], "--seed", "s") + batchOf(t, lines[cut:], "--seed", "s", "--first-line", strconv.Itoa(cut+1))
		require.Equal(t, whole, parts, "split after line %d", cut)
	}
	for _, cores := range []int{1, 8} {
		before := runtime.GOMAXPROCS(cores)
		got := batchOf(t, lines, "--seed", "s")
		runtime.GOMAXPROCS(before)
		require.Equal(t, whole, got, "on %d cores", cores)
	}
}

// A batch reuses forms and rules, and leaves text unbuilt. None of it may show.
func TestEveryReplyOfABatchReplaysAlone(t *testing.T) {
	t.Parallel()
	var lines []string
	slowOrLocal := regexp.MustCompile(`bid best|--(odds|advise|seed|set|lang|format|play|ask)| -[onqf]\b|^\s*$`)
	for _, c := range builtinCases(t) {
		if !slowOrLocal.MatchString(c.Run) && !strings.Contains(c.Run, "#") {
			lines = append(lines, strings.TrimSpace(c.Pack+" "+c.Run))
		}
	}
	require.Greater(t, len(lines), 500)
	lines = lines[:usually(len(lines), 200)]
	alone := map[string]string{}
	for _, line := range lines {
		alone[line], _ = runLine(t, line+" --seed s -f json")
	}
	// So many lines fill the memory of rules, and the rest go through reused forms.
	var batch []string
	for i := range 9000 {
		batch = append(batch, fmt.Sprintf("%d --seed s", i))
	}
	for _, prelude := range [][]string{nil, batch} {
		asked := prelude
		for _, line := range append(lines, lines...) {
			asked = append(asked, line+" --seed s")
		}
		replies := strings.Split(batchOf(t, asked), "\n")[len(prelude):]
		for i, line := range append(lines, lines...) {
			if refusal := gjson.Get(replies[i], "error"); refusal.Exists() {
				require.Contains(t, alone[line], refusal.Str, line)
				continue
			}
			_, rest, _ := strings.Cut(replies[i], ",")
			require.Equal(t, alone[line], "{"+rest+"\n", line)
		}
	}
}

func TestABatchRepliesWhileItsInputStaysOpen(t *testing.T) {
	in, ask := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan int)
	go func() {
		done <- app().Run([]string{"batch", "-f", "json"}, cli.Streams{In: in, Out: out, Err: io.Discard})
	}()
	replies := bufio.NewScanner(answers)
	// The first line is shorter than a byte-order mark. The second write stops in
	// mid-line, which must not hold back the reply before it.
	for i, text := range []string{"2\n", "1d1+2\n1d1", "+3\n"} {
		_, err := io.WriteString(ask, text)
		require.NoError(t, err)
		require.True(t, replies.Scan())
		assert.Equal(t, int64(i+2), gjson.Get(replies.Text(), "total").Int())
	}
	require.NoError(t, ask.Close())
	assert.Equal(t, cli.ExitResolved, <-done)
}

func TestAClosedPipeEndsABatchQuietly(t *testing.T) {
	cmd, stderr := exec.Command("alea", "batch"), new(bytes.Buffer)
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Repeat("1d6\n", 1_000_000)), stderr
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	require.True(t, bufio.NewScanner(out).Scan())
	require.NoError(t, out.Close())
	_ = cmd.Wait() // the signal may end it
	assert.Empty(t, stderr.String())
	assert.LessOrEqual(t, cmd.ProcessState.ExitCode(), cli.ExitResolved)
}

func TestTheManualsParallelRecipe(t *testing.T) {
	if version, _ := exec.Command("parallel", "--version").Output(); !bytes.Contains(version, []byte("GNU parallel")) {
		t.Skip("GNU parallel is not installed")
	}
	page, err := os.ReadFile(filepath.Join(root, "docs", "scripting.md"))
	require.NoError(t, err)
	recipe := regexp.MustCompile("(?s)```bash\n(.*?)```").FindSubmatch(page)
	require.NotNil(t, recipe)
	lines := mixedLines(1000)
	whole := batchOf(t, lines, "--seed", "s")
	cmd := exec.Command("bash", "-c", strings.ReplaceAll(string(recipe[1]), "50000", "300"))
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+cmd.Dir)
	require.NoError(t, os.WriteFile(filepath.Join(cmd.Dir, "requests.txt"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
	parts, _ := cmd.Output() // some lines are refused
	assert.Equal(t, whole, string(parts))
}
