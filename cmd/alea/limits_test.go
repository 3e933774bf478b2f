package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/cli"
)

// request builds the words of a command of size n, and any files that it reads.
type request func(t *testing.T, n int) []string

func numbered(format string) request {
	return func(_ *testing.T, n int) []string { return strings.Fields(fmt.Sprintf(format, n)) }
}

// repeated ends a command with n copies of part, in which N is the copy's number.
func repeated(command, part string) request {
	return func(_ *testing.T, n int) []string {
		parts := []string{command}
		for i := range n {
			parts = append(parts, strings.ReplaceAll(part, "N", strconv.Itoa(i)))
		}
		return strings.Fields(strings.Join(parts, ""))
	}
}

func nested(open, closer string) request {
	return func(_ *testing.T, n int) []string {
		return []string{"roll", strings.Repeat(open, n) + "1d6" + strings.Repeat(closer, n)}
	}
}

// padded fills text up to n bytes with a comment.
func padded(text string, n int) string { return text + " #" + strings.Repeat("x", n-len(text)-2) }

func saved(t *testing.T, name, text string) string {
	t.Helper()
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

const smallPack = "format: 1\npack: p0\nrolls: {move: {expr: 2d6}}\n"

func longExpression(_ *testing.T, n int) []string { return []string{"roll", padded("1d6", n)} }

func longPack(t *testing.T, n int) []string {
	t.Helper()
	return []string{saved(t, "p0.yaml", padded(smallPack, n)), "move"}
}

func longLine(t *testing.T, n int) []string {
	t.Helper()
	return []string{"batch", saved(t, "requests.txt", "1d6"+strings.Repeat(" ", n-len("1d6"))+"\r\n")}
}

func deepPack(t *testing.T, n int) []string {
	t.Helper()
	name := saved(t, "p0.yaml", smallPack)
	for i := 1; i <= n; i++ {
		name = saved(t, fmt.Sprintf("p%d.yaml", i), fmt.Sprintf("format: 1\npack: p%d\nextends: %s\n", i, name))
	}
	return []string{name, "move"}
}

// packOf returns a request to a pack that is head, n copies of part, then tail.
// In them, N is the copy's number and M the next.
func packOf(head, part, tail string) request {
	return func(t *testing.T, n int) []string {
		t.Helper()
		var text strings.Builder
		text.WriteString(head)
		for i := range n {
			text.WriteString(strings.ReplaceAll(strings.ReplaceAll(part, "N", strconv.Itoa(i)), "M", strconv.Itoa(i+1)))
		}
		return []string{saved(t, "p0.yaml", text.String()+strings.ReplaceAll(tail, "N", strconv.Itoa(n))), "move"}
	}
}

func TestEachLimitIsReachedAndNotPassed(t *testing.T) {
	for _, limit := range []struct {
		name    string
		most    int
		request request
		refusal string
	}{
		{"bytes of an expression", 4096, longExpression, "the limit is 4096"},
		{"nested brackets", 64, nested("(", ")"), "the limit is 64 levels"},
		{"nested calls", 64, nested("max(1,", ")"), "the limit is 64 levels"},
		{"nested groups", 64, nested("{1,", "}kh1"), "the limit is 64 levels"},
		{"dice in a term", 100_000, numbered("%dd6 -q"), "at most 100000"},
		{"dice in a sum", 50_000, numbered("50000d6+%dd8 -q"), "at most 100000"},
		{"dice by a count that is worked out", 100_000, numbered("(%d)d6 -q"), "at most 100000"},
		{"dice with rerolls", 50_000, numbered("%dd1ro1 -q"), "at most 100000"},
		{"dice with a target's", 50_000, numbered("50000d6 vs (%d)d6 -q"), "at most 100000"},
		{"sides", 1_000_000, numbered("1d%d"), "1 to 1000000 sides"},
		{"modifiers", 32, repeated("1d6", "ro1"), "at most 32 modifiers"},
		{"a custom face", 1_000_000_000_000, numbered("1d{1,-%d}"), "at most 1000000000000"},
		{"a sum", 7, numbered("9223372036854775800+%d"), "64 bits"},
		{"a product", 3_037_000_499, numbered("%[1]d*%[1]d"), "64 bits"},
		{"a sum in odds", 7, numbered("9223372036854775800+1d%d --odds"), "64 bits"},
		{"a flag's number", 1_000_000, numbered("coc test --mod %d"), "to 1000000"},
		{"a pack's number", 1_000_000, numbered("coc test --set test.critical_margin=%d"), "1000000"},
		{"bytes of a YAML file", 1 << 20, longPack, "1 MiB"},
		// 15 keys and values lie around the list's items.
		{"values of a YAML file", 250_000 - 15, packOf(smallPack+"title: {also: [", "a,", "]}\n"), "250000 keys and values"},
		{"tables in a chain", 100 - 1, packOf(smallPack+"tables:\n", "  tN: {expr: d2, rows: {..: {table: tM}}}\n", "  tN: {expr: d2, rows: {..: end}}\n"), "100 tables"},
		{"packs in extends", 64, packOf(smallPack+"extends: [", "dark,", "]\n"), "64 packs"},
		{"levels of extends", 16, deepPack, "16"},
		{"bytes of a batch line", 64 << 10, longLine, "64 KiB"},
		{"cells of a sweep", 10_000, numbered("@n --odds --sweep n=1..%d -f json"), "10000 cells"},
		{"helpers", 100, repeated("coc test", " --helper 1"), "at most 100 helpers"},
		{"investigators", 16, repeated("dark cooperate", " --who pN"), "16"},
		{"wins in a series", 10, numbered("coc series --mod 30 --vs 0 --wins %d"), "1 to 10"},
	} {
		t.Run(limit.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			_, stderr, code := run(t, limit.request(t, limit.most)...)
			assert.Equal(t, cli.ExitResolved, code, stderr)
			stdout, stderr, code := run(t, limit.request(t, limit.most+1)...)
			assert.NotEqual(t, cli.ExitResolved, code)
			assert.Contains(t, stdout+stderr, limit.refusal)
		})
	}
}

// Work just under these limits takes seconds, so a smaller request stands for it.
func TestCostlyWorkIsRefused(t *testing.T) {
	const costly = "10 s or 1 GiB"
	for _, limit := range []struct {
		name        string
		under, over int
		request     request
		refusal     string
	}{
		{"a sum", 10, 1000, numbered("%dd1000 --odds"), costly},
		{"a keep", 20, 5000, numbered("%[1]dd100dl10 --odds"), costly},
		{"an explosion", 10, 10_000, numbered("%dd100e --odds"), costly},
		{"a product", 50, 10_000, numbered("1d%[1]d*1d%[1]d --odds"), costly},
		{"a group of like parts", 1000, 100_000, numbered("{1d%[1]d,1d%[1]d,1d%[1]d}kh2 --odds"), costly},
		{"a group of unlike parts", 300, 100_000, numbered("{1d%[1]d,1d%[1]d+1,1d%[1]d+2}kh2 --odds"), costly},
		{"the middle of a group", 20, 1000, numbered("{1d%[1]d,1d%[1]d+1,1d%[1]d+2}dh1dl1 --odds"), costly},
		{"fractions", 100, 20_000, numbered("%dd6 --odds --fractions"), costly},
		{"a comparison", 100, 10_000, numbered("1d%[1]d vs 1d%[1]d --odds"), costly},
		{"a sweep", 10, 10_000, numbered("(@n)d6 --odds --sweep n=1..%d"), costly},
		{"a contest in fractions", 2, 100_000, numbered("coc defi --kind interrogation --attacker-bid 1 --defender-bid 1 --play --odds --fractions --rounds %d"), costly},
		{"a comparison of dear sums", 2, 200, numbered("%[1]dd1000 vs %[1]dd100 --odds"), costly},
		{"a chase's length", 50, 50_000, numbered("coc chase --distance %[1]d --limit %[1]d0 --play --odds --of rounds"), costly},
		{"vehicles' hit points", 20, 100, numbered("coc chase --mode vehicle --band near --pursuer-hp %[1]d --quarry-hp %[1]d --play --odds"), costly},
		{"rivals", 3, 16, repeated("dark compete --odds", " --who pN:risk,occupation"), costly},
		{"values in a summary", 1000, 1_100_000, numbered("1d1000000*1000000+1d1000000 --summary -n %d"), "1048576 different values"},
	} {
		t.Run(limit.name, func(t *testing.T) {
			_, stderr, code := run(t, limit.request(t, limit.under)...)
			assert.Equal(t, cli.ExitResolved, code, stderr)
			_, stderr, code = run(t, limit.request(t, limit.over)...)
			assert.Equal(t, cli.ExitBadRequest, code)
			assert.Contains(t, stderr, limit.refusal)
		})
	}
}

// Each of these chases takes more than a sixth of the limit on one request.
func TestASweepOfSixChasesIsAnswered(t *testing.T) {
	const chase = "coc chase --mode vehicle --band near --pursuer-hp 20 --quarry-hp 20 --play --odds -q"
	swept, stderr, code := run(t, strings.Fields(chase+" --sweep pursuer=0..5")...)
	require.Equal(t, cli.ExitResolved, code, stderr)
	cells := strings.Fields(swept)
	require.Len(t, cells, 6)
	alone, _, _ := run(t, strings.Fields(chase+" --pursuer 5")...)
	assert.Equal(t, strings.TrimSpace(alone), cells[5])
}

// One such question fits in a stranger's limit, and six do not.
func TestAnUntrustedSweepHasOneLimit(t *testing.T) {
	replies := strings.Split(batchOf(t, []string{
		"min(1d3000,1d3000)+@n --odds --var n=1",
		"min(1d3000,1d3000)+@n --odds --sweep n=1..6",
	}, "--untrusted"), "\n")
	assert.Contains(t, replies[0], `"odds":`)
	assert.Contains(t, replies[1], "about a second")
}

func TestAnUntrustedBatchRefusesALargeDefi(t *testing.T) {
	replies := strings.Split(batchOf(t, []string{
		"coc defi --kind interrogation --advise",
		"coc defi --kind chase --gauge 10 --attacker-luck 5 --attacker-spend total --advise",
	}, "--untrusted"), "\n")
	assert.Contains(t, replies[0], `"value":`)
	assert.Contains(t, replies[1], "about a second")
}
