package engine

import (
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/pack"
)

const (
	// hurry is how many times less work an untrusted request may take.
	hurry = 10
	// largestReply bounds what an untrusted request may print, in bytes.
	largestReply = 8 << 20
)

var (
	// privileged are the flags that would let a stranger choose the dice or the rules.
	privileged = []string{"dice", "choices", "seed", "set", "state", "game"}

	notHere = i18n.Text{EN: "--%s is not allowed here; remove it", FR: "--%s n'est pas permise ici ; retirez cette option"}
	noPaths = i18n.Text{
		EN: "%q is a path, which is not allowed here; name a pack",
		FR: "« %s » est un chemin, ce qui n'est pas permis ici ; nommez un pack",
	}

	errTooSlow = odds.CostError{Message: i18n.Text{
		EN: "this would take more than about a second, which is not allowed here; ask for less",
		FR: "cela prendrait plus d'une seconde environ, ce qui n'est pas permis ici ; demandez moins",
	}.With()}
)

func (e *Engine) haste() int {
	if e.Untrusted {
		return hurry
	}
	return 1
}

// Hurry allows the request that many times less work than usual.
func (r *Request) Hurry(haste int) { r.haste = haste }

func (e *Engine) allows(settings []args.Setting) error {
	for _, setting := range settings {
		if e.Untrusted && slices.Contains(privileged, setting.Flag) {
			return NotAllowed.Wrap(notHere.With(setting.Flag))
		}
	}
	return nil
}

// CheckSize refuses an untrusted request, length bytes long, whose answer would
// be slow to write. Each row may repeat the request's label and id.
func (e *Engine) CheckSize(answer Answer, length int) error {
	const usualRow = 64
	rows := 0
	switch answer := answer.(type) {
	case *Odds:
		rows = len(answer.Entries)
	case *Sweep:
		for _, cell := range answer.Cells {
			rows += len(cell.Entries)
		}
	}
	return args.If(e.Untrusted && rows > largestReply/(usualRow+length), errTooSlow)
}

func (e *Engine) findPack(word string) (pack.Source, bool) {
	if e.Untrusted {
		return e.Packs.Named(word)
	}
	return e.Packs.Find(word, e.Dir)
}
