package main

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/report"
	"alea/internal/sheet"
)

// table is two generated characters, x and y, in a game that is held in memory.
type table struct {
	*game.Game
	t      *testing.T
	engine *engine.Engine
	sheets []sheet.Source
	edits  []string // what has been recorded
	random *rand.Rand
}

// growth is what makes a system's characters experienced enough to have abilities.
var growth = map[string]func(*rand.Rand) string{
	"d20":      func(r *rand.Rand) string { return fmt.Sprint("--level ", 3+r.IntN(8)) },
	"risk-die": func(r *rand.Rand) string { return fmt.Sprint("--xp ", r.IntN(60)) },
	"pool":     func(*rand.Rand) string { return "" },
}

func newTable(t *testing.T, pack string) *table {
	t.Helper()
	e, hash := newEngine().Fork(), fnv.New64()
	e.DefaultPack, e.Playing = pack, true
	ruleset, err := e.Open(pack, nil)
	require.NoError(t, err)
	_, _ = hash.Write([]byte(t.Name()))
	random, dir := rand.New(rand.NewPCG(hash.Sum64(), 0)), t.TempDir()
	for _, name := range []string{"x", "y"} {
		line := fmt.Sprintf("%s character %s --seed %d -f json", pack, growth[ruleset.System.Text](random), random.Int())
		stdout, stderr, code := run(t, strings.Fields(line)...)
		require.Zero(t, code, stderr)
		text := gjson.Get(stdout, "sheet").Str
		if name == "x" && ruleset.System.Text == "d20" {
			text = strings.Replace(text, "\npaths: {", "\npaths: {super-soldat: 3, ", 1) // for the power of the first example
		}
		write(t, dir, name+".yaml", text)
	}
	sheets, _, err := sheet.Folder(dir)
	require.NoError(t, err)
	return &table{Game: game.InMemory(e, ruleset, sheets), t: t, engine: e, sheets: sheets, random: random}
}

// premises are what some actions ask of their character, or of their request.
var premises = map[string]struct{ edit, flags string }{
	"heal": {edit: "x wounded=yes"}, "wake": {edit: "x unconscious=yes"}, "rally": {edit: "x pv-=1"}, "suppress": {edit: "x madness=5"},
	"blood-thirst": {flags: "--vampire 2"}, "werewolf-rage": {flags: "--werewolf 2"}, "mend": {edit: "x transport=2"},
	"lss power": {flags: "--ultimates 2"},
}

// atEachTable calls try for each action of each game. A genre has its own actions tried,
// with attack and a few others of those that it inherits.
func atEachTable(t *testing.T, try func(*table, action.Action)) {
	t.Helper()
	for _, pack := range newEngine().Packs.Names() {
		t.Run(pack, func(t *testing.T) {
			tb, seen := newTable(t, pack), map[string]bool{}
			for _, parent := range tb.Pack.Extends {
				inherited, err := tb.engine.Open(parent, nil)
				require.NoError(t, err)
				for _, a := range inherited.Actions() {
					seen[a.About().Name] = tb.random.IntN(10) > 0
				}
			}
			for _, a := range tb.Pack.Actions() {
				name := a.About().Name
				if a.Form().Joins && !a.About().Oddless && !a.About().Takes.Table &&
					(!seen[name] || name == "attack" || name == "opposed") {
					try(tb.after(premises[name].edit), a)
				}
			}
		})
	}
}

func pick[T any](tb *table, from []T) T { return from[tb.random.IntN(len(from))] }

// after returns the same characters in a game of their own, once game set has changed them.
func (tb *table) after(edits ...string) *table {
	other := *tb
	other.Game = game.InMemory(tb.engine, tb.Pack, tb.sheets)
	other.edits = slices.DeleteFunc(slices.Concat(tb.edits, edits), func(edit string) bool { return edit == "" })
	for _, edit := range other.edits {
		_, err := other.Set(strings.Fields(edit))
		require.NoError(tb.t, err, edit)
	}
	return &other
}

// ask returns the answer to a request that records nothing.
func (tb *table) ask(line string) (answer engine.Answer, err error) {
	words, err := engine.Split(line)
	require.NoError(tb.t, err, line)
	request, err := tb.engine.Parse(words)
	if err != nil {
		return nil, err
	}
	err = tb.Run(request, engine.Surroundings{}, func(a engine.Answer) error {
		answer = a
		return nil
	})
	return answer, err
}

// chances are the odds of a key by its values' names, or nil for a request that is refused.
type chances map[string]float64

func chancesOf(o *engine.Odds) chances {
	all := chances{}
	for _, e := range o.Entries {
		name := fmt.Sprint(e.Value)
		if o.Key.Words != nil {
			name = o.Key.Words[e.Value].ID
		}
		all[name] = e.P
	}
	return all
}

func (tb *table) odds(line string) chances {
	answer, err := tb.ask(line + " --odds")
	if err != nil {
		return nil
	}
	o, _ := answer.(*engine.Odds)
	return chancesOf(o)
}

func (c chances) near(other chances) bool {
	for name, p := range c {
		if q := other[name]; max(p-q, q-p) > 1e-9 {
			return false
		}
	}
	return (c == nil) == (other == nil) && len(c) == len(other)
}

// query is a request with sheets, and one of its keys.
type query struct {
	line      string
	hasActor  bool
	hasTarget bool
}

// seatings are the ways to name the characters, the fullest first.
var seatings = []string{"-a x -t y", "-a x", "-t y"}

// skills are what the examples leave out, since they type a modifier.
var skills = map[string][]string{"d20": {"for", "dex", "con", "per"}, "risk-die": {"phy+bat", "ins+mou"}}

// queries returns the action's examples as these characters can make them, and then the
// bare action. Each asks for a key that is drawn at random.
func (tb *table) queries(a action.Action) (all []query) {
	about := a.About()
	for _, example := range append(slices.Clone(about.Examples), "") {
		if !isRoll(example) {
			continue
		}
		// A whole contest takes too long to walk at every table.
		line := about.Name + " " + premises[about.Name].flags + premises[tb.Pack.Name+" "+about.Name].flags + " " + strings.Replace(
			example,
			"--play",
			"--play --rounds 2",
			1,
		)
		if q, found := tb.seat(line); found {
			all = append(all, q)
		}
	}
	return all
}

func (tb *table) seat(line string) (query, bool) {
	tested := []string{""}
	if some := skills[tb.Pack.System.Text]; some != nil {
		tested = append(tested, "-s "+pick(tb, some))
	}
	for _, who := range seatings {
		for _, skill := range tested {
			whole := line + " " + who + " " + skill
			answer, err := tb.ask(whole + " -n 1 --seed keys")
			if err != nil {
				continue
			}
			roll, _ := answer.(*engine.Roll)
			keys := slices.DeleteFunc(slices.Clone(roll.Keys), func(k report.KeyInfo) bool { return !k.Scalar() })
			if len(keys) == 0 {
				continue // it only lists what the actor can do
			}
			whole += " --of " + pick(tb, keys).Name
			return query{whole, strings.Contains(who, "-a"), strings.Contains(who, "-t")}, true
		}
	}
	return query{}, false
}
