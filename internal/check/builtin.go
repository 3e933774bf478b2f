package check

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// house is a pack under test, and the built-in cases that its own stand in for.
type house struct {
	*Runner
	ruleset  *engine.Ruleset // nil for plain rolls
	replaced map[string]bool
	names    map[string]string // of the inherited cases, by folded name; nil until needed
	stale    int               // how many replaces named none
	pinned   bool              // its file of accepted changes is among those to check
}

func (r *Runner) newHouse(ruleset *engine.Ruleset) *house {
	return &house{Runner: r, ruleset: ruleset, replaced: map[string]bool{}}
}

func (r *Runner) houseOf(ruleset *engine.Ruleset, known *[]*house) *house {
	if ruleset == nil {
		return r.newHouse(nil)
	}
	i := slices.IndexFunc(*known, func(h *house) bool { return h.ruleset.Ref() == ruleset.Ref() })
	if i < 0 {
		i = len(*known)
		*known = append(*known, r.newHouse(ruleset))
	}
	return (*known)[i]
}

// adopt adds a house for each pack that no case file speaks for: its rules would
// otherwise pass untested.
func (r *Runner) adopt(paths []string, known *[]*house) (faults []Verdict) {
	for _, path := range paths {
		file := &caseFile{Pack: filepath.Base(path), place: yamldoc.Place{File: path}}
		if slices.ContainsFunc(*known, func(h *house) bool { return r.descends(h.ruleset, file) }) {
			continue
		}
		_, ruleset, err := r.open(file)
		if err != nil {
			faults = append(faults, fault(file.place, err)...)
			continue
		}
		// The source of a built-in pack is no house.
		if source, _ := r.Engine.Packs.Named(ruleset.Name); !source.Builtin {
			r.houseOf(ruleset, known)
		}
	}
	return faults
}

// builtinFiles returns the built-in case files, read once.
func (r *Runner) builtinFiles() []*caseFile {
	if r.embedded != nil {
		return r.embedded
	}
	names, _ := fs.Glob(r.Cases, "*.yaml") // the pattern is well formed
	for _, name := range names {
		place := yamldoc.Place{File: "builtin:" + name, Line: 1}
		data, _ := fs.ReadFile(r.Cases, name) // it is in the binary
		file := &caseFile{place: place}
		if doc, err := yamldoc.Parse(place, data); err != nil {
			file.err = err
		} else {
			file = decodeFile(doc, place)
		}
		r.embedded = append(r.embedded, file)
	}
	return r.embedded
}

// descends reports whether ruleset is a file's pack, or extends it.
func (r *Runner) descends(ruleset *engine.Ruleset, file *caseFile) bool {
	source, found := r.Engine.Packs.Find(file.Pack, filepath.Dir(file.place.File))
	return found && file.Pack != "" && slices.ContainsFunc(ruleset.Lineage(), func(ancestor pack.Info) bool {
		return ancestor.Ref() == pack.Info{Source: source}.Ref()
	})
}

// inherited returns the built-in files that speak of the house's ancestors.
func (h *house) inherited() []*caseFile {
	unrelated := func(file *caseFile) bool { return h.ruleset == nil || !h.descends(h.ruleset, file) }
	return slices.DeleteFunc(slices.Clone(h.builtinFiles()), unrelated)
}

func nameOf(node *yamldoc.Node) string {
	if name := node.Get("name"); name != nil {
		return name.Text
	}
	return ""
}

// replace takes built-in cases out of the run, and returns a fault for each name
// that none has.
func (h *house) replace(names []string) (faults []string) {
	const mostGuesses = 20 // each compares every name
	if names != nil && h.names == nil {
		h.names = map[string]string{}
		for _, file := range h.inherited() {
			for _, node := range file.Cases {
				h.names[i18n.Fold(nameOf(node))] = nameOf(node)
			}
		}
	}
	for _, name := range names {
		h.replaced[i18n.Fold(name)] = true
		if h.names[i18n.Fold(name)] != "" {
			continue
		}
		advice := "remove it, or copy the name that check --builtin prints"
		h.stale++
		if h.stale <= mostGuesses {
			if near, ok := i18n.Nearest(name, slices.Sorted(maps.Values(h.names))); ok {
				advice = i18n.DidYouMean(near).In(i18n.EN)
			}
		}
		faults = append(faults, fmt.Sprintf("stale replaces: no built-in case of this pack is named %q; %s", name, advice))
	}
	return faults
}

// runBuiltin runs the inherited cases of each house, or with none, every
// built-in case on its own pack.
func (r *Runner) runBuiltin(houses []*house, accepting bool) (verdicts []Verdict, err error) {
	for _, h := range houses {
		if !r.Builtin && !h.pinned {
			continue
		}
		some, err := h.runInherited(accepting)
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, some...)
	}
	if !r.Builtin || houses != nil {
		return verdicts, nil
	}
	for _, file := range r.builtinFiles() {
		e := r.Engine.Fork()
		e.DefaultPack = file.Pack
		for _, node := range file.Cases {
			_, verdict := runCase(e, file, node)
			verdict.Builtin = true
			verdicts = append(verdicts, verdict)
		}
	}
	return verdicts, nil
}

// overlays returns an engine for each built-in pack between a file's and the house.
func (h *house) overlays(file *caseFile) (engines []*engine.Engine) {
	for _, ancestor := range h.ruleset.Lineage() {
		if ancestor.Source.Builtin && ancestor.Extends != nil {
			if ruleset, err := h.Engine.Open(ancestor.Name, nil); err == nil && h.descends(ruleset, file) {
				engines = append(engines, h.engineFor(ruleset))
			}
		}
	}
	return engines
}

// try runs the inherited cases that are wanted, and notes what the watched ones now give.
// It leaves out a case that a built-in overlay already changes, since the house rules did not.
func (h *house) try(wanted, watched func(caseID) bool) (trials []trial) {
	for _, file := range h.inherited() {
		e, overlays := h.engineFor(h.ruleset), h.overlays(file)
		for _, node := range file.Cases {
			t := trial{entry: entry{caseID: caseID{file.Pack, nameOf(node)}}}
			if h.replaced[i18n.Fold(t.name)] || !wanted(t.caseID) {
				continue
			}
			fails := func(overlay *engine.Engine) bool {
				_, verdict := runCase(overlay, file, node)
				return !verdict.Passed()
			}
			_, t.verdict = runCase(e, file, node)
			if !t.verdict.Passed() && slices.ContainsFunc(overlays, fails) {
				continue
			}
			if !t.verdict.Passed() && watched(t.caseID) {
				t.changes = h.observe(e, file, node)
			}
			t.verdict.Builtin, t.verdict.Acceptable = true, true
			trials = append(trials, t)
		}
	}
	return trials
}
