package engine

import (
	"runtime"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
)

// The bounds on what forks remember.
const (
	mostPlaces  = 128 // more than a pack has actions
	mostPacks   = 16
	mostFlags   = 512
	mostRules   = 4096 // shared out among the cores
	longestRule = 160  // in bytes of words
)

// memory is what a fork keeps from one request to the next.
type memory struct {
	common  *commonForm
	request Request
	places  map[string]place
	forms   map[action.Action]action.Form
	rules   map[action.Action]map[string]*action.Rule // nil for words that have come once
	own     map[string]bool                           // flags, as they are typed, that are no common ones
	room    int                                       // for more rules
}

// ruleKey is an action and its own words, each after its length.
type ruleKey struct {
	action action.Action
	words  string
}

type commonForm struct {
	options Options
	flags   []args.Flag
}

// Fork returns a copy of the engine for a run of many requests. It reads each
// pack once, reuses each action's form and keeps the first rules that recur,
// so it serves one goroutine, and an answer must be read before the next request
// is run.
func (e *Engine) Fork() *Engine {
	fork := *e
	fork.last = loaded{} // a pack fills its memo as it is used
	fork.memory = &memory{common: newCommonForm(), places: map[string]place{}, forms: map[action.Action]action.Form{}}
	fork.memory.rules, fork.memory.room = map[action.Action]map[string]*action.Rule{}, roomForRules()
	fork.memory.own = map[string]bool{}
	return &fork
}

func roomForRules() int { return mostRules / max(2, runtime.GOMAXPROCS(0)) }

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

// lacksCommon reports whether the words surely have none of the common flags. It spares most
// lines of a batch a search through all their names and translations.
func (m *memory) lacksCommon(words []string) bool {
	if m == nil {
		return false
	}
	for _, word := range words {
		if m.own[word] {
			continue
		}
		if flag, _, _ := args.Match(word, m.common.flags); flag != nil {
			return false
		}
		if strings.HasPrefix(word, "--") && len(word) < longestRule && len(m.own) < mostFlags {
			m.own[strings.Clone(word)] = true
		}
	}
	return true
}

func (m *memory) blankRequest() *Request {
	if m == nil {
		return new(Request)
	}
	faces := m.request.table.Faces
	m.request = Request{}
	m.request.table.Faces = faces
	return &m.request
}

func (m *memory) form(a action.Action) action.Form {
	if m == nil {
		return a.Form()
	}
	form, known := m.forms[a]
	if !known {
		form = a.Form()
		m.forms[a] = form
	}
	return form
}

// recallRule returns the rule that a target's words gave before, if any, and
// else the key under which to keep it, if it may be kept. Keeping a rule costs a
// new form, so only words that come a second time get a key.
func (m *memory) recallRule(t Target) (*action.Rule, ruleKey) {
	// A contest's solver is too large to keep, and so is what a fight has learnt.
	if m == nil || t.Action.About().Bidding || t.Action.About().Takes.Table {
		return nil, ruleKey{}
	}
	words := make([]byte, 0, longestRule)
	for _, word := range t.Rest {
		if len(words)+len(word) >= longestRule {
			return nil, ruleKey{}
		}
		words = append(append(words, byte(len(word))), word...)
	}
	own := m.rules[t.Action]
	rule, seen := own[string(words)]
	switch {
	case rule != nil:
		return rule, ruleKey{}
	case seen:
		return nil, ruleKey{t.Action, string(words)}
	case m.room > 0:
		if own == nil {
			own = map[string]*action.Rule{}
			m.rules[t.Action] = own
		}
		own[string(words)] = nil
		m.room--
	}
	return nil, ruleKey{}
}

// keep remembers a rule, which takes its action's form for good.
func (m *memory) keep(key ruleKey, rule *action.Rule) {
	if key.action != nil && m.rules[key.action] != nil {
		m.rules[key.action][key.words] = rule
		delete(m.forms, key.action)
	}
}

// pack returns the pack that a word has already named, or nil.
func (m *memory) pack(first string) *Ruleset {
	if m != nil {
		if at := m.places[first]; at.action == nil {
			return at.ruleset
		}
	}
	return nil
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
		// Each --set has a pack of its own, which is far larger than a place.
		if len(m.places) >= mostPlaces || sets != nil && len(m.places) >= mostPacks {
			clear(m.places)
			clear(m.forms)
			clear(m.rules)
			m.room = roomForRules()
		}
		at = e.locate(first, sets)
		m.places[strings.Clone(key)] = at
	}
	return at
}

// Recurring is a request that a fork has met before, and can make again without its words.
type Recurring struct {
	target Target
	rule   *action.Rule
}

// Recurring returns that, for a request whose rule is kept and which has no common flag.
func (r *Request) Recurring() (again Recurring, recurs bool) {
	return Recurring{r.Target, r.known}, r.known != nil && r.plain
}

// Again returns the request as Parse gave it.
func (e *Engine) Again(again Recurring) *Request {
	r := e.blankRequest(again.target, Options{})
	r.known, r.plain = again.rule, true
	return r
}
