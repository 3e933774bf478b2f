package sheet

// Memo keeps what a system works out from sheets, so that a command does it
// once for each. Its zero value is ready.
type Memo[T any] struct {
	reading *Source // the first of one reading of a game's sheets
	known   map[Model]T
}

// Model is what a character is derived from. Those with the same one differ only by what play has changed.
type Model struct {
	sheet, like, figures string
	added                bool
}

// Model returns the character's.
func (c *Character) Model() Model {
	if c.Added {
		return Model{c.Text(Copy), c.Text(Like), c.Text(Figures), true}
	}
	return Model{sheet: c.ID}
}

// Of returns what derive gives for the character's sheet. A result that derive does
// not call lasting, because it read what play has changed, is worked out each time.
func (d *Memo[T]) Of(c *Character, derive func() (made T, lasting bool, err error)) (T, error) {
	var reading *Source
	if len(c.Party.Sources) > 0 {
		reading = &c.Party.Sources[0]
	}
	if d.known == nil || d.reading != reading {
		d.reading, d.known = reading, map[Model]T{}
	}
	from := c.Model()
	if made, known := d.known[from]; known {
		return made, nil
	}
	made, lasting, err := derive()
	if lasting && err == nil {
		d.known[from] = made
	}
	return made, err
}
