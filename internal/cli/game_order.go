package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/sheet"
)

var (
	roundTitle = i18n.Text{EN: "Round %d", FR: "Tour %d"}
	droppedOut = i18n.Text{EN: "Out of the fight: %s", FR: "Hors de combat : %s"}
	waiting    = i18n.Text{EN: "waiting", FR: "en attente"}
)

const (
	barCells    = 10
	longestName = 20 // in columns, so that one long name leaves room for everyone's states
)

func (c *call) gameOrder([]string) error {
	session, err := c.look()
	if err != nil {
		return err
	}
	order, err := game.Order(session)
	if err != nil {
		return err
	}
	if c.printer.Format == engine.AsJSON {
		for i := range order.Turns {
			c.printer.JSON(order.Record(i))
		}
	} else if err := c.writeScreen(session, order); err != nil {
		return err
	}
	c.notify(session.Party.Notices())
	return nil
}

// writeScreen gives each fighter a line: turn, name, initiative, hit points, defence and states.
func (c *call) writeScreen(session *engine.Session, order *game.Sequence) error {
	p := c.printer
	cells, rows := make([][]cell, len(order.Turns)), make([][2]string, len(order.Turns))
	for i, turn := range order.Turns {
		row, err := game.RowOf(session, turn.Character)
		if err != nil {
			return err
		}
		cells[i] = c.cellsOf(order, i, &row)
		rows[i][1] = strings.Join(c.statesOf(turn, &row, i == order.Current), " · ")
	}
	for i, line := range aligned(cells) {
		rows[i][0] = line
	}
	p.Title(roundTitle.With(order.Round))
	p.Columns("", rows)
	if order.Out == nil {
		return nil
	}
	var names []string
	for _, turn := range order.Out {
		names = append(names, turn.Name)
	}
	p.Line(strings.Join(render.Wrap(p.Say(droppedOut.With(strings.Join(names, ", "))), p.Width-1), "\n"))
	return nil
}

// cell is part of a line, with the space that comes before it.
type cell struct {
	gap, text string
	right     bool
}

func (c *call) cellsOf(order *game.Sequence, i int, row *game.Row) []cell {
	turn := order.Turns[i]
	mark, rank, life, defence := " ", "", "", ""
	switch {
	case i == order.Current:
		mark = "▶"
	case turn.Is(sheet.Acted):
		mark = "✓"
	}
	switch {
	case turn.Due != nil:
		rank = "?"
	case turn.Why != nil:
		rank = strconv.Itoa(turn.Rank)
	}
	if row.Full > 0 {
		life = strconv.Itoa(row.Life) + "/" + strconv.Itoa(row.Full)
	}
	if row.Defence != nil {
		defence = c.printer.Say(row.Defence)
	}
	return []cell{
		{"", mark, false}, {" ", strconv.Itoa(i+1) + ".", true}, {" ", clipped(i18n.Printable(turn.Name)), false},
		{"  ", rank, true}, {"  ", bar(row.Life, row.Full), false}, {" ", life, true}, {"  ", defence, false},
	}
}

// statesOf also says why a turn is lost, where no state does.
func (c *call) statesOf(turn action.Turn, row *game.Row, current bool) (states []string) {
	for _, state := range slices.Concat(i18n.If(!current && game.Waits(turn.Character), waiting), row.States) {
		states = append(states, c.printer.Say(state))
	}
	if turn.Skips == nil {
		for _, state := range slices.Concat(i18n.If(turn.Is(sheet.Encore), action.FurtherAction), action.ActsAgain(turn.Again)) {
			states = append(states, c.printer.Say(state))
		}
		return states
	}
	why, said := c.printer.Say(turn.Skips), strings.Join(states, " ")
	if slices.ContainsFunc(strings.Fields(why), func(word string) bool { return !strings.Contains(said, word) }) {
		states = append(states, why)
	}
	return states
}

// bar is empty only at 0, and full only for the unhurt.
func bar(life, full int) string {
	if full <= 0 {
		return ""
	}
	filled := min(max(life*barCells/full, min(life, 1), 0), barCells)
	return strings.Repeat("█", filled) + strings.Repeat("░", barCells-filled)
}

func clipped(name string) string {
	if uniseg.StringWidth(name) <= longestName {
		return name
	}
	// The end is kept, since it tells copies apart.
	const kept = 3
	letters := []rune(name)
	head, tail := letters[:len(letters)-kept], "…"+string(letters[len(letters)-kept:])
	for uniseg.StringWidth(string(head)+tail) > longestName {
		head = head[:len(head)-1]
	}
	return string(head) + tail
}

// aligned pads each column to its widest cell, and drops one that is empty all the way down.
func aligned(rows [][]cell) []string {
	widths := map[int]int{}
	for _, row := range rows {
		for i, c := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(c.text))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		for i, c := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(c.text))
			switch {
			case widths[i] == 0:
			case c.right:
				lines[n] += c.gap + padding + c.text
			default:
				lines[n] += c.gap + c.text + padding
			}
		}
	}
	return lines
}
