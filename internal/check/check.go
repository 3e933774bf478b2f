// Package check runs case files: regression tests for rules, with scripted
// dice or expected odds. It speaks English, as CI logs do.
package check

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// Verdict is how one case went, or why a file could not be run.
type Verdict struct {
	yamldoc.Place
	Name    string
	Command string
	Source  string
	Builtin bool // its place is in the binary
	// Acceptable says that --accept would settle its faults, and Accepted that it has.
	Acceptable, Accepted bool
	Faults               []string // none if it passed
}

// Passed reports whether the case has no fault.
func (v Verdict) Passed() bool { return len(v.Faults) == 0 }

// Runner runs case files.
type Runner struct {
	// Engine gives the systems and the built-in packs. Each file sets its own
	// folder and default pack.
	Engine engine.Engine
	// Cases holds the built-in case files.
	Cases fs.FS
	// Pack, if set, stands in for the pack that each file names.
	Pack *engine.Ruleset
	// Builtin adds the built-in cases of all that the packs extend.
	Builtin bool
	// Accept first writes down what those cases now give, beside each pack.
	Accept bool
	// Accepted lists the files that Run has so written.
	Accepted []Acceptance

	embedded []*caseFile
}

// Run checks every case in the files and folders at paths, or else in the
// working folder. It returns an error only if one of paths cannot be reached, or
// changes cannot be accepted.
func (r *Runner) Run(paths []string) ([]Verdict, error) {
	found, err := r.gather(paths)
	if err != nil {
		return nil, err
	}
	var verdicts []Verdict
	var houses []*house
	var broken bool // a file, or the pack that it names, cannot be used
	if r.Pack != nil {
		houses = append(houses, r.newHouse(r.Pack))
	}
	for _, file := range found.files {
		e, ruleset, err := r.open(file)
		if err != nil {
			verdicts = append(verdicts, fault(file.place, err)...)
			broken = broken || !file.other
			continue
		}
		h := r.houseOf(ruleset, &houses)
		for _, node := range file.Cases {
			c, verdict := runCase(e, file, node)
			verdict.Faults = append(verdict.Faults, h.replace(c.Replaces)...)
			verdicts = append(verdicts, verdict)
		}
	}
	if r.Builtin && r.Pack == nil && !broken {
		faults := r.adopt(found.packs, &houses)
		verdicts = append(verdicts, faults...)
		broken = faults != nil
	}
	orphans := r.pin(found.accepted, &houses)
	verdicts = append(verdicts, orphans...)
	if r.Accept && !broken && !slices.ContainsFunc(houses, (*house).isUsers) {
		return nil, noHouse.With()
	}
	if houses != nil || !broken && orphans == nil {
		// A file that could not be read may replace some cases, so nothing is accepted without it.
		builtin, err := r.runBuiltin(houses, r.Accept && !broken)
		if err != nil {
			return nil, err
		}
		verdicts = append(builtin, verdicts...)
	}
	if len(verdicts) == 0 {
		return fault(yamldoc.Place{File: "."}, errNoCase), nil
	}
	return verdicts, nil
}

// gather reads the case files. With the built-in cases and no path, the working
// folder is only searched for those of the pack.
func (r *Runner) gather(paths []string) (gathered, error) {
	if len(paths) > 0 {
		return gather(paths, r.Builtin)
	}
	found, err := gather([]string{"."}, r.Builtin)
	found.files = slices.DeleteFunc(found.files, func(file *caseFile) bool {
		return r.Builtin && (file.other || r.Pack != nil && r.elsewhere(file))
	})
	return found, err
}

// elsewhere reports whether a file is about a pack that r.Pack does not extend.
// One that names no known pack may well be meant for it.
func (r *Runner) elsewhere(file *caseFile) bool {
	source, found := r.Engine.Packs.Find(file.Pack, filepath.Dir(file.place.File))
	_, err := os.Stat(source.Path)
	return file.Pack != "" && found && (source.Builtin || err == nil) && !r.descends(r.Pack, file)
}

// open returns an engine for a file's cases, and their pack if they have one.
func (r *Runner) open(file *caseFile) (e *engine.Engine, ruleset *engine.Ruleset, err error) {
	if file.err != nil {
		return nil, nil, file.err
	}
	if r.Pack != nil {
		e = r.engineFor(r.Pack)
	} else {
		e = r.Engine.Fork()
		e.DefaultPack = file.Pack
	}
	e.Dir = filepath.Dir(file.place.File)
	if r.Pack != nil || file.Pack == "" {
		return e, r.Pack, nil
	}
	if ruleset, err = e.Open(file.Pack, nil); err != nil {
		return e, ruleset, err
	}
	// A broken pack would otherwise satisfy every case that expects an error.
	_, err = ruleset.ReadAll()
	return e, ruleset, err
}

// engineFor returns an engine whose default pack is ruleset, from any folder.
func (r *Runner) engineFor(ruleset *engine.Ruleset) *engine.Engine {
	e := r.Engine.Fork()
	e.DefaultPack = ruleset.Ref()
	return e
}

// fault returns the verdicts on something that could not be run at all.
func fault(place yamldoc.Place, err error) (verdicts []Verdict) {
	for _, placed := range yamldoc.Faults(err) {
		if placed.Place.File == place.File {
			verdicts = append(verdicts, Verdict{Place: placed.Place, Faults: []string{placed.Why.In(i18n.EN)}})
		}
	}
	if verdicts == nil {
		return []Verdict{{Place: place, Faults: []string{explain(err)}}}
	}
	return verdicts
}

func explain(err error) string { return i18n.Explain(err, i18n.EN) }
