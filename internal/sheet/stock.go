package sheet

import (
	"strconv"
	"strings"

	"alea/internal/i18n"
)

// Stock is a number that a sheet gives and play changes, such as money. Players copy the
// new figure to their sheets, so what is recorded holds only while the sheet's stays the same.
type Stock struct {
	Key     Key
	Written int
}

// Left returns how much a record now has of the stock, and whether play has changed it.
func (s Stock) Left(r Record) (n int, changed bool) {
	now, written, _ := strings.Cut(r.Text(s.Key), "/")
	n, err := strconv.Atoi(now)
	if err != nil || written != strconv.Itoa(s.Written) {
		return s.Written, false
	}
	return n, true
}

// Change returns what to record for the stock to stand at n.
func (s Stock) Change(r Record, n int) Change {
	return Change{Who: r.who, Key: s.Key, Before: r.Text(s.Key), After: strconv.Itoa(n) + "/" + strconv.Itoa(s.Written)}
}

// mostStock is the most of anything that can be held.
const mostStock = 1_000_000_000

var (
	notEnough = i18n.Text{
		EN: "only %d left; take that much at most",
		FR: "il n'en reste que %d ; retirez-en autant au plus",
	}
	tooMuch = i18n.Text{
		EN: "that would pass %d; add less",
		FR: "cela dépasserait %d ; ajoutez-en moins",
	}
)

// edit changes the stock by hand. Unlike a gauge, it refuses to give more than it holds.
func (s Stock) edit(r Record, sign, n int) error {
	left, _ := s.Left(r)
	if sign != 0 {
		n = left + sign*n
	}
	switch {
	case n < 0:
		return notEnough.With(left)
	case n > mostStock:
		return tooMuch.With(mostStock)
	}
	r.SetText(s.Key, s.Change(r, n).After)
	return nil
}

// Fact returns the stock's line of a card, which shows once there is any.
func (s Stock) Fact(r Record, title i18n.Text) Fact {
	left, changed := s.Left(r)
	f := Fixed(string(s.Key), title, left, nil)
	f.Plain, f.Most = changed || left != 0, mostStock
	f.Set = func(e Edit) error {
		n, err := e.amount(0, mostStock)
		if err != nil {
			return err
		}
		return s.edit(r, e.Sign, n)
	}
	return f
}
