package engine

import (
	"strings"

	"alea/internal/action"
)

// mostPlaces bounds a fork's memory.
const mostPlaces = 16

// memory is what a fork keeps from one request to the next.
type memory struct {
	common *commonForm
	places map[string]place
	forms  map[action.Action]action.Form
}

type commonForm struct {
	options Options
	flags   []action.Flag
}

// Fork returns a copy of the engine for a run of many requests. It reads each
// pack once and reuses each action's form, so it serves one goroutine, and an
// answer must be read before the next request is run.
func (e *Engine) Fork() *Engine {
	fork := *e
	fork.memory = &memory{common: newCommonForm(), places: map[string]place{}, forms: map[action.Action]action.Form{}}
	return &fork
}

func newCommonForm() *commonForm {
	c := new(commonForm)
	c.flags = c.options.Flags()
	return c
}

func (e *Engine) commonForm() *commonForm {
	if e.memory == nil {
		return newCommonForm()
	}
	e.memory.common.options = Options{}
	return e.memory.common
}

func (e *Engine) form(a action.Action) action.Form {
	if e.memory == nil {
		return a.Form()
	}
	form, known := e.memory.forms[a]
	if !known {
		form = a.Form()
		e.memory.forms[a] = form
	}
	return form
}

// knows reports whether a word has already led to a pack.
func (e *Engine) knows(first string) bool {
	return e.memory != nil && e.memory.places[first].game != nil
}

func (e *Engine) recall(first string, sets []string) place {
	m, key := e.memory, first
	if m == nil {
		return e.locate(first, sets)
	}
	if sets != nil {
		key += "\x00" + strings.Join(sets, "\x00")
	}
	at, known := m.places[key]
	if !known {
		if len(m.places) == mostPlaces {
			clear(m.places)
			clear(m.forms)
		}
		at = e.locate(first, sets)
		m.places[strings.Clone(key)] = at
	}
	return at
}
