package people

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/system/d20/character"
)

// Watcher is a genre's rule about every request that has sheets. Either function may be nil.
type Watcher struct {
	// Before changes the people once they are seated, and before any ability is counted.
	Before func(*Pair)
	// After adds to what a result has done to them.
	After func(*After)
}

func (p *Pair) watch() (err error) {
	if p.Game == nil {
		return nil
	}
	p.watchers, err = action.Hooks[Watcher](p.basics.Pack)
	for _, w := range p.watchers {
		if w.Before != nil {
			w.Before(p)
		}
	}
	return err
}

func (a *After) watch() {
	for _, who := range a.faltering {
		a.Of(who).Faltered = true
	}
	for _, w := range a.pair.watchers {
		if w.After != nil {
			w.After(a)
		}
	}
}

// People returns everyone in the request, whoever acts first.
func (p *Pair) People() []*Person {
	const usual = 2 // few enough to stay on the caller's stack
	all := append(append(make([]*Person, 0, usual), &p.Actor), p.Actors...)
	return append(append(all, &p.Target), p.Targets...)
}

// Pair returns the request's people, whom the result has not changed.
func (a *After) Pair() *Pair { return a.pair }

// Falter knocks a person out, if the natural of its test says so.
func (a *After) Falter(who *Person, so bool) {
	if so {
		a.faltering = append(a.faltering, who)
	}
}

// Start returns the person's body before anything was paid or changed.
func (p *Person) Start() character.Body { return p.start }

// Called returns the abilities that the request names for the person, a power among them.
func (p *Person) Called() []*ability.Held { return p.use.Due() }
