package sheet

import (
	"slices"
	"strings"
)

// Crew ends any key of a contest's that lists characters, such as a side's passengers.
const Crew Key = ".crew"

func (k Key) isCrew() bool {
	return strings.HasPrefix(string(k), string(Contest)) && strings.HasSuffix(string(k), string(Crew))
}

// List returns a value that has commas between its items.
func (r Record) List(key Key) []string {
	return strings.FieldsFunc(r.Text(key), func(c rune) bool { return c == ',' })
}

// renameCrew gives a character's place in each crew to another id, or drops it if to is empty.
func (p *Party) renameCrew(from, to string) {
	game := p.Game()
	for key := range p.State[""] {
		if !key.isCrew() {
			continue
		}
		ids := game.List(key)
		if at := slices.Index(ids, from); at >= 0 {
			ids[at] = to
			game.SetText(key, strings.Join(slices.DeleteFunc(ids, func(id string) bool { return id == "" }), ","))
		}
	}
}
