package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/yamldoc"
)

var noHouse = i18n.Text{
	EN: "--accept found no pack of yours; run it in the pack's folder, or add --pack PACK",
	FR: "--accept n'a trouvé aucun pack à vous ; lancez-le dans le dossier du pack, ou ajoutez --pack PACK",
}

// Acceptance is a file that a run has brought up to date.
type Acceptance struct {
	Path  string
	Cases int // with none, there is no file
}

// trial is a built-in case, run under house rules.
type trial struct {
	entry
	verdict Verdict
}

// isUsers reports whether the house is a pack that a user wrote.
func (h *house) isUsers() bool { return h.ruleset != nil && !h.ruleset.Source.Builtin }

// pin marks the houses whose accepted changes lie among the files to check.
func (r *Runner) pin(paths []string, known *[]*house) (faults []Verdict) {
	for _, path := range paths {
		packPath, err := packBeside(path)
		whole, _ := filepath.Abs(packPath) // without it, the pack is merely taken for another
		if r.Pack != nil && r.Pack.Ref() != whole {
			continue
		}
		var ruleset *engine.Ruleset
		place := yamldoc.Place{File: path}
		if err == nil {
			place.File = packPath
			_, ruleset, err = r.open(&caseFile{Pack: filepath.Base(packPath), place: place})
		}
		if err != nil {
			faults = append(faults, fault(place, err)...)
			continue
		}
		r.houseOf(ruleset, known).pinned = true
	}
	return faults
}

// accept rewrites the house's file from what its trials gave.
func (h *house) accept(trials []trial) error {
	var entries []entry
	for _, t := range trials {
		if t.changes != nil {
			entries = append(entries, t.entry)
		}
	}
	path := acceptedPath(h.ruleset.Source.Path)
	h.Accepted = append(h.Accepted, Acceptance{path, len(entries)})
	return writeAccepted(path, entries)
}

// runInherited runs the built-in cases, or only those that the house has accepted, and
// holds each to its entry.
func (h *house) runInherited(accepting bool) ([]Verdict, error) {
	var trials []trial
	if accepting && h.isUsers() {
		every := func(caseID) bool { return true }
		trials = h.try(every, every)
		if err := h.accept(trials); err != nil {
			return nil, err
		}
	}
	entries, verdicts := h.entries()
	unmet := map[caseID]*entry{}
	for i, e := range entries {
		unmet[e.folded()] = &entries[i]
	}
	if trials == nil {
		listed := func(id caseID) bool { return unmet[id.folded()] != nil }
		trials = h.try(func(id caseID) bool { return h.Builtin || listed(id) }, listed)
	}
	for _, t := range trials {
		verdicts = append(verdicts, t.against(unmet[t.folded()]))
		delete(unmet, t.folded())
	}
	for _, e := range entries {
		if unmet[e.folded()] != nil {
			verdicts = append(verdicts, Verdict{Place: e.place, Name: e.name, Acceptable: true, Faults: []string{h.whyStale(e)}})
		}
	}
	return verdicts, nil
}

// entries returns the changes that the house has accepted, or else the faults of their file.
func (h *house) entries() (_ []entry, faults []Verdict) {
	if !h.isUsers() {
		return nil, nil
	}
	path := acceptedPath(h.ruleset.Source.Path)
	entries, err := readAccepted(path)
	if err != nil {
		faults = fault(yamldoc.Place{File: path}, err)
		faults[0].Acceptable = true
	}
	return entries, faults
}

func (h *house) whyStale(e entry) string {
	if h.replaced[i18n.Fold(e.name)] {
		return "stale entry: a case of your own replaces this one"
	}
	return fmt.Sprintf("stale entry: this pack runs no built-in case of %s by that name", e.pack)
}

// against returns the verdict on a trial, given what was accepted of it.
func (t trial) against(accepted *entry) Verdict {
	v := t.verdict
	switch {
	case accepted == nil:
		return v
	case v.Passed():
		v.Faults = []string{"stale entry: the case passes as it is built in"}
	case t.changes != nil:
		v.Faults = drift(accepted.changes, t.changes)
	}
	v.Place, v.Builtin, v.Acceptable, v.Accepted = accepted.place, false, true, v.Passed()
	return v
}

// drift lists where a case now gives other than what was accepted.
func drift(accepted, found []change) (faults []string) {
	before, now := labelled(accepted), labelled(found)
	find := func(all []difference, key string) int {
		return slices.IndexFunc(all, func(d difference) bool { return i18n.Same(d.key, key) })
	}
	for _, d := range now {
		if i := find(before, d.key); i < 0 {
			faults = append(faults, fmt.Sprintf("%s: expected %s, got %s", d.key, d.was, d.now))
		} else if !sameValue(before[i].now, d.now) {
			faults = append(faults, fmt.Sprintf("%s: accepted as %s, got %s", d.key, before[i].now, d.now))
		}
	}
	for _, d := range before {
		if find(now, d.key) < 0 {
			faults = append(faults, fmt.Sprintf("%s: accepted as %s, which it no longer gives", d.key, d.now))
		}
	}
	return faults
}

// labelled returns every difference, with its step before its key.
func labelled(changes []change) (all []difference) {
	for _, c := range changes {
		for _, d := range c.differences {
			if c.step > 0 {
				d.key = fmt.Sprintf("step %d: %s", c.step, d.key)
			}
			all = append(all, d)
		}
	}
	return all
}

// observe plays a case to its end, whatever fails on the way, and returns all that differs.
func (h *house) observe(e *engine.Engine, file *caseFile, node *yamldoc.Node) (changes []change) {
	c := &testCase{step: step{engine: e}}
	if c.read(node, file) != nil {
		return nil
	}
	steps := []*step{&c.step}
	if c.steps != nil {
		steps = c.steps
		if c.startGame() != nil {
			return nil
		}
	}
	for _, s := range steps {
		s.observed = true
		if differences := h.portable(s.check()); differences != nil {
			changes = append(changes, change{s.number, s.line(), differences})
		}
	}
	return changes
}

var fileLine = lazy.Regexp(`(\.ya?ml):\d+`)

// portable keeps each key once, and takes from refusals the folders and the lines of
// files, which move while the result does not.
func (h *house) portable(differences []difference) (kept []difference) {
	for _, d := range differences {
		for _, ancestor := range slices.Backward(h.ruleset.Lineage()) {
			if !ancestor.Source.Builtin {
				d.now = strings.ReplaceAll(d.now, filepath.Dir(ancestor.Ref())+string(filepath.Separator), "")
			}
		}
		d.now = fileLine.Get().ReplaceAllString(d.now, "$1")
		if !slices.ContainsFunc(kept, func(other difference) bool { return i18n.Same(other.key, d.key) }) {
			kept = append(kept, d)
		}
	}
	return kept
}
