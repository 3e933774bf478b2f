package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// acceptedEnding takes the place of a pack's own, to name its file of accepted changes.
const acceptedEnding = ".accepted.yaml"

const acceptedHeading = `# What the built-in cases give under these house rules, where that has changed.
# alea check --builtin --accept writes this file. Read it, and commit it.
`

var (
	notAccepted = i18n.Text{
		EN: "%s holds something other than accepted changes, and nothing was written; rename it",
		FR: "%s contient autre chose que des changements acceptés, et rien n'a été écrit ; renommez-le",
	}
	cannotAccept = i18n.Text{
		EN: "cannot write the accepted changes: %s",
		FR: "impossible d'écrire les changements acceptés : %s",
	}
)

// acceptedFile lists the changed cases by their pack, then by name.
type acceptedFile struct {
	Format   int                                `yaml:"format" min:"1" max:"1"`
	Accepted map[string]map[string]acceptedCase `yaml:"accepted"`
}

type acceptedCase struct {
	acceptedStep `yaml:",inline"`
	Steps        map[int]acceptedStep `yaml:"steps,omitempty" min:"1"`
}

type acceptedStep struct {
	Run   string `yaml:"run,omitempty"`
	Gives map[string]struct {
		Was string `yaml:"was"`
		Now string `yaml:"now"`
	} `yaml:"gives,omitempty"`
}

// caseID tells one built-in case from all others.
type caseID struct{ pack, name string }

func (id caseID) folded() caseID { return caseID{i18n.Fold(id.pack), i18n.Fold(id.name)} }

// change is how one request of a case went differently.
type change struct {
	step        int // 0 in a case that has none
	run         string
	differences []difference
}

// entry is a changed case, as it is run or as a file has it.
type entry struct {
	caseID
	place   yamldoc.Place
	changes []change
}

func acceptedPath(packPath string) string {
	return strings.TrimSuffix(packPath, filepath.Ext(packPath)) + acceptedEnding
}

// holdsAccepted reports whether a file is one of accepted changes, even if a merge has left it unreadable.
func holdsAccepted(path string, doc *yamldoc.Node) bool {
	return strings.HasSuffix(path, acceptedEnding) && !pack.IsCases(doc) && !pack.Resembles(doc)
}

// packBeside returns the pack that a file of accepted changes is named after.
func packBeside(path string) (string, error) {
	stem := strings.TrimSuffix(path, acceptedEnding)
	for _, ending := range []string{".yaml", ".yml"} {
		if _, err := os.Stat(stem + ending); err == nil {
			return stem + ending, nil
		}
	}
	return "", fmt.Errorf("no pack %s.yaml lies beside this file; name it after its pack, or remove it", filepath.Base(stem))
}

// readAccepted returns no entry if there is no file.
func readAccepted(path string) (entries []entry, err error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	doc, err := yamldoc.Read(path)
	if !holdsAccepted(path, doc) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if err := doc.CheckFormat(newestFormat); err != nil {
		return nil, err
	}
	if err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, new(acceptedFile)); err != nil {
		return nil, err
	}
	for _, ofPack := range doc.Get("accepted").All() {
		for _, named := range ofPack.Value.All() {
			e := entry{caseID{ofPack.Key, named.Key}, named.Place, []change{readChange(0, named.Value)}}
			for _, step := range named.Value.Get("steps").All() {
				number, _ := strconv.Atoi(step.Key) // it was just decoded
				e.changes = append(e.changes, readChange(number, step.Value))
			}
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func readChange(step int, node *yamldoc.Node) change {
	c := change{step: step}
	for _, given := range node.Get("gives").All() {
		was, now := given.Value.Get("was").Text, given.Value.Get("now").Text
		c.differences = append(c.differences, difference{key: given.Key, was: was, now: now})
	}
	return c
}

// writeAccepted leaves no file when no case has changed.
func writeAccepted(path string, entries []entry) error {
	if doc, _ := yamldoc.Read(path); !holdsAccepted(path, doc) {
		return notAccepted.With(path)
	}
	if entries == nil {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotAccept.With(err)
		}
		return nil
	}
	doc := new(yamldoc.Node)
	put(doc, "format", strconv.Itoa(newestFormat))
	for _, e := range entries {
		named := section(doc, "accepted", e.pack, e.name)
		for _, c := range e.changes {
			c.writeIn(named)
		}
	}
	text, err := doc.Document()
	if err == nil {
		err = os.WriteFile(path, []byte(acceptedHeading+text), 0o666)
	}
	if err != nil {
		return cannotAccept.With(err)
	}
	return nil
}

func (c change) writeIn(node *yamldoc.Node) {
	if c.step > 0 {
		node = section(node, "steps", strconv.Itoa(c.step))
	}
	put(node, "run", c.run)
	for _, d := range c.differences {
		given := section(node, "gives", d.key)
		put(given, "was", d.was)
		put(given, "now", d.now)
	}
}

func put(node *yamldoc.Node, key, text string) {
	node.Kind = yamldoc.Map
	node.Entries = append(node.Entries, yamldoc.NewEntry(key, &yamldoc.Node{Kind: yamldoc.Scalar, Text: text}))
}

// section returns the map at a path, and adds what is missing of it.
func section(node *yamldoc.Node, path ...string) *yamldoc.Node {
	for _, key := range path {
		if node.Get(key) == nil {
			node.Entries = append(node.Entries, yamldoc.NewEntry(key, &yamldoc.Node{Kind: yamldoc.Map}))
		}
		node = node.Get(key)
	}
	return node
}
