package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// scrap is a game, and a fight in it.
type scrap struct {
	pack   string
	sheets map[string]string
	added  string
	flags  string
}

// Between them these have wounds, states, triggers, parries, extra attacks, powers, luck and rolled initiative.
var scraps = []scrap{
	{pack: "coc", added: "veteran ours-noir loup", flags: " --luck needed", sheets: map[string]string{
		"ada": "{profile: militaire, level: 5, trait: enorme, stats: {FOR: 16, DEX: 14, CON: 14}, weapons: epee, armour: cuir," +
			" paths: {corps-a-corps: 4, danger: 2, survie: 2}}",
		"bob": "{family: action, level: 5, trait: rambo, stats: {FOR: 12, DEX: 16, CON: 12}, weapons: [pistolet-lourd, couteau]," +
			" paths: {armes-a-feu: 4, furtivite: 2}}",
	}},
	{pack: "coc-superhuman", added: "soldat veteran goule", sheets: map[string]string{
		"pyra": "{profile: mutant-exo, level: 4, stats: {CON: 12, DEX: 14}, paths: {exogene: 3, incendieur: 3}}",
		"flou": "{profile: mutant-endo, level: 4, stats: {FOR: 14}, paths: {endogene: 2, estompeur: 2}}",
	}},
	{pack: "coc-cyberpunk", added: "soldat", sheets: map[string]string{
		"kim": "{profile: chrome, level: 2, stats: {FOR: 14, DEX: 18}, paths: {chrome-tireur: 2}, weapons: pistolet-moyen}",
	}},
	{pack: "coc-zombies", added: "zombie zombie", sheets: map[string]string{"eve": "{family: action, stats: {FOR: 14}, weapons: epee}"}},
	{pack: "lss", sheets: map[string]string{
		"mira":  "{attributes: {PHY: 3, ROB: 2}, aptitudes: {BAT: 3}, weapons: [epee, dague]}",
		"garde": "{difficulty: 4, weapons: masse}",
	}},
}

// set makes the game in a folder, and returns the flag that names it.
func (s *scrap) set(t *testing.T, folder string) string {
	t.Helper()
	_, _ = runLine(t, "game new "+folder+" --pack "+s.pack)
	for name, text := range s.sheets {
		write(t, filepath.Join(folder, "sheets"), name+".yaml", text)
	}
	if s.added != "" {
		reply, code := runLine(t, "game add "+s.added+" --game "+folder)
		require.Zero(t, code, reply)
	}
	return " --game " + folder
}

// faces hands a fight's dice out to single commands.
type faces []string

// spend runs a command with the fewest faces that it takes.
func (f *faces) spend(t *testing.T, line string) string {
	t.Helper()
	for n := 1; n <= len(*f); n++ {
		if reply, code := runLine(t, line+" -f json --dice "+strings.Join((*f)[:n], ",")); code == 0 {
			*f = (*f)[n:]
			return reply
		}
	}
	return ""
}

// roll runs a command that starts a turn, with any faces that it takes.
func (f *faces) roll(t *testing.T, command, game string) {
	t.Helper()
	if reply, code := runLine(t, command+" -f json"+game); code != 0 || !strings.Contains(reply, `"dice":[{`) {
		return
	}
	_, _ = runLine(t, "game undo"+game)
	require.NotEmpty(t, f.spend(t, command+game))
}

// clearOut takes the fallen from the game, as a fight does, and notes everyone's hit points.
func clearOut(t *testing.T, game string, hp map[string]int64) {
	t.Helper()
	cards, _ := runLine(t, "game show -f json"+game)
	for line := range strings.Lines(cards) {
		card := gjson.Parse(line)
		id := card.Get("id").String()
		if hp[id] = card.Get("hp").Int() + card.Get("pv").Int(); hp[id] == 0 || card.Get("unconscious").Bool() {
			_, _ = runLine(t, "game remove "+id+game)
		}
	}
}

// replay gives a played fight's dice to single commands, and returns the hit points that they leave.
func replay(t *testing.T, fought, game string) map[string]int64 {
	t.Helper()
	var left faces
	for _, face := range gjson.Get(fought, "dice.#.face").Array() {
		left = append(left, face.String())
	}
	hp := map[string]int64{}
	left.roll(t, "game start", game)
	for _, attack := range gjson.Get(fought, "attacks").Array() {
		by, round := attack.Get("by").String(), attack.Get("round").Int()
		for turn := currentTurn(t, game); turn.Get("id").String() != by || turn.Get("round").Int() < round; turn = currentTurn(t, game) {
			require.LessOrEqual(t, turn.Get("round").Int(), round, attack)
			left.roll(t, "game next", game)
			clearOut(t, game, hp)
		}
		line := attack.Get("request").String() + " -a " + by + " -t " + attack.Get("on").String() + game
		require.NotEmpty(t, left.spend(t, line), line)
		clearOut(t, game, hp)
	}
	// A state may fell the last of a side as its turn starts.
	for turns := 0; len(left) > 0 && turns < len(hp); turns++ {
		left.roll(t, "game next", game)
		clearOut(t, game, hp)
	}
	assert.Empty(t, left)
	return hp
}

func TestTheDiceOfAFightDoTheSameAtTheTable(t *testing.T) {
	sequential(t)
	sandbox(t)
	for i, s := range scraps {
		for n := range 3 {
			game := s.set(t, fmt.Sprintf("game%d-%d", i, n))
			fought, code := runLine(t, fmt.Sprint("fight -f json --seed ", n, s.flags, game))
			require.Zero(t, code, fought)
			want := map[string]int64{}
			for _, fighter := range gjson.Get(fought, "fighters").Array() {
				want[fighter.Get("name").String()] = fighter.Get("hp").Int()
			}
			assert.Equal(t, want, replay(t, fought, game), "%s, seed %d", s.pack, n)
		}
	}
}

func currentTurn(t *testing.T, game string) gjson.Result {
	t.Helper()
	order, _ := runLine(t, "game order -f json"+game)
	return gjson.Get(order, "..#(current==true)")
}

// A tally takes short cuts: it remembers each step, and takes like fighters for one another.
func TestATallyOfFightsHasTheDiceOfEach(t *testing.T) {
	sequential(t)
	sandbox(t)
	for i, s := range scraps {
		request := "fight -n 40 --seed tally --of hp_lost" + s.flags + s.set(t, fmt.Sprint("game", i))
		each, code := runLine(t, request+" -q")
		require.Zero(t, code, each)
		want := map[int64]int64{}
		for lost := range strings.FieldsSeq(each) {
			want[gjson.Parse(lost).Int()]++
		}
		tally, _ := runLine(t, request+" --summary -f json")
		got := map[int64]int64{}
		for _, entry := range gjson.Get(tally, "odds").Array() {
			got[entry.Get("value").Int()] = entry.Get("count").Int()
		}
		assert.Equal(t, want, got, s.pack)
	}
}

func BenchmarkFight(b *testing.B) {
	for _, request := range []string{"soldat:4 vs loup:6 -n 200000 --summary", "soldat:2 vs loup:2 --odds --focus random --vs-focus random"} {
		b.Run(request, func(b *testing.B) {
			for b.Loop() {
				_, stderr, code := run(b, strings.Fields("coc fight "+request)...)
				require.Zero(b, code, stderr)
			}
		})
	}
}
