package sheet

// Loss is what a gauge has lost, as a game records it. A sheet may be edited in
// mid-game, so it goes with the size that the gauge then had.
type Loss struct {
	Points int
	Of     int // 0 if it is not known
}

// of follows a loss's key, for the size of its gauge.
const of Key = ".of"

// Loss returns the one under key.
func (r Record) Loss(key Key) Loss { return Loss{r.Int(key), r.Int(key + of)} }

// Under returns the loss in a gauge of the present size. A gauge that was empty
// stays empty, and one that was not keeps a point.
func (l Loss) Under(size int) int {
	switch {
	case l.Of == 0 || l.Of == size:
		return l.Points
	case l.Points >= l.Of:
		return size
	}
	return max(0, min(l.Points, size-1))
}

// Loss notes both figures of a loss, even if they have not changed.
func (d *Diff) Loss(key Key, l Loss) {
	d.Put(key, l.Points)
	d.Put(key+of, l.Of)
}

// Put notes a number, even if it has not changed.
func (d *Diff) Put(key Key, n int) {
	d.Changes = append(d.Changes, Change{Who: d.Who, Key: key, After: written(n)})
}
