package main

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	bolt "go.etcd.io/bbolt"

	"alea/internal/cli"
	"alea/internal/game"
)

const fullHP = 100000

// newGame moves the test into a game with one very sturdy target.
func newGame(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	_, code := runLine(t, "game new . --pack coc")
	require.Zero(t, code)
	require.NoError(t, os.WriteFile("sheets/wall.yaml", []byte("hp_max: "+strconv.Itoa(fullHP)), 0o600))
}

// blow is a process that takes 1 HP off the target.
func blow(label string) *exec.Cmd {
	return exec.Command("alea", "damage", "-t", "wall", "--damage", "1d1", "--label", label, "-f", "json")
}

// logged returns the label of each entry, once sure that each took its hit point.
func logged(t *testing.T) (labels []string) {
	t.Helper()
	log, stderr, code := run(t, "game", "log", "-f", "json")
	require.Zero(t, code, stderr)
	for line := range strings.Lines(log) {
		var entry struct{ Label string }
		require.NoError(t, json.Unmarshal([]byte(line), &entry))
		labels = append(labels, entry.Label)
	}
	card, _ := runLine(t, "game show wall -f json")
	require.Contains(t, card, `"hp":`+strconv.Itoa(fullHP-len(labels))+",")
	return labels
}

func TestFortyProcessesAtOnceAreAllRecorded(t *testing.T) {
	newGame(t)
	require.NoError(t, os.Remove(game.Store)) // so that they also race to make it
	var all sync.WaitGroup
	var labels []string
	for i := range 40 {
		labels = append(labels, strconv.Itoa(i))
		all.Go(func() {
			output, err := blow(strconv.Itoa(i)).CombinedOutput()
			assert.NoError(t, err, "%s", output)
		})
	}
	all.Wait()
	assert.ElementsMatch(t, labels, logged(t))
}

func TestEveryShownRollSurvivesKills(t *testing.T) {
	newGame(t)
	random, lifetime := rand.New(rand.NewPCG(7, 7)), 10*time.Millisecond
	var shown []string
	for i, kills := 0, 0; kills < usually(200, 20) || shown == nil && kills < 200; i++ {
		var output bytes.Buffer
		process := blow(strconv.Itoa(i))
		process.Stdout = &output
		require.NoError(t, process.Start())
		time.Sleep(lifetime/2 + time.Duration(random.Int64N(int64(lifetime))))
		_ = process.Process.Kill() // it may have ended
		if process.Wait() != nil {
			kills++
		}
		// The delay homes in on the moment of the write, whatever the machine's speed.
		lifetime += lifetime / 16
		if output.Len() > 0 {
			shown, lifetime = append(shown, strconv.Itoa(i)), lifetime*7/8
		}
	}
	require.NotEmpty(t, shown)
	assert.Subset(t, logged(t), shown)
}

// refusesUntouched requires one clear error from a roll, and the store as it was.
func refusesUntouched(t *testing.T, process *exec.Cmd, why string) {
	t.Helper()
	before, err := os.ReadFile(game.Store)
	require.NoError(t, err)
	output, _ := process.CombinedOutput()
	assert.Equal(t, cli.ExitBadRequest, process.ProcessState.ExitCode())
	assert.Regexp(t, `^alea: [^\n]*`+why+`[^\n]*\n$`, string(output))
	after, _ := os.ReadFile(game.Store)
	assert.True(t, bytes.Equal(before, after), "the store changed")
}

func TestAFullDiskChangesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs ulimit")
	}
	newGame(t)
	require.NoError(t, blow("kept").Run())
	refusesUntouched(t, exec.Command("sh", "-c", "ulimit -f 1; exec alea damage -t wall --damage 1"), "the disk has room")
	assert.Equal(t, []string{"kept"}, logged(t))
}

func TestAReadOnlyGameCanBeReadAndNotChanged(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("permissions do not hold for this user")
	}
	newGame(t)
	require.NoError(t, blow("kept").Run())
	here, _ := filepath.Abs(".")
	t.Cleanup(func() { assert.NoError(t, os.Chmod(here, 0o700)) })
	require.NoError(t, os.Chmod(game.Store, 0o400))
	require.NoError(t, os.Chmod(".", 0o500))
	refusesUntouched(t, blow("lost"), "the folder is writable")
	assert.Equal(t, []string{"kept"}, logged(t))
}

func TestANewerStoreIsLeftAlone(t *testing.T) {
	newGame(t)
	db, err := bolt.Open(game.Store, 0o600, nil)
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("9")) }))
	require.NoError(t, db.Close())
	refusesUntouched(t, blow("lost"), "format 9")
	refusesUntouched(t, exec.Command("alea", "game", "repair"), "format 9")
}

func TestADamagedStoreIsLeftAlone(t *testing.T) {
	newGame(t)
	for range 20 {
		require.NoError(t, blow("kept").Run())
	}
	sound, err := os.ReadFile(game.Store)
	require.NoError(t, err)
	metas := 2 * os.Getpagesize()
	for name, damaged := range map[string][]byte{
		"empty":       {},
		"text":        []byte("not a store"),
		"long text":   bytes.Repeat([]byte("not a store "), 4000),
		"cut short":   sound[:metas+100],
		"wiped pages": append(bytes.Clone(sound[:metas]), make([]byte, len(sound)-metas)...),
		"bad pages":   append(bytes.Clone(sound[:metas]), bytes.Repeat([]byte{0xA5}, len(sound)-metas)...),
		"one digit":   bytes.ReplaceAll(sound, []byte(`"hp_lost":"20"`), []byte(`"hp_lost":"21"`)),
	} {
		t.Run(name, func(t *testing.T) {
			require.NoError(t, os.WriteFile(game.Store, damaged, 0o600))
			refusesUntouched(t, blow("lost"), "is damaged.*game repair")
			refusesUntouched(t, exec.Command("alea", "game", "show"), "is damaged.*game repair")
		})
	}
}
