package cli

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"alea/internal/i18n"
)

// starters are the files of a new folder. A line marked "en|" or "fr|" is kept
// in that language only.
//
//go:embed starter
var starters embed.FS

var (
	existing = i18n.Text{
		EN: "%s already exists, and nothing was written; choose another folder",
		FR: "%s existe déjà, et rien n'a été écrit ; choisissez un autre dossier",
	}
	unwritable = i18n.Text{EN: "cannot write: %s", FR: "écriture impossible : %s"}
	ownLines   = i18n.Text{EN: "en|", FR: "fr|"}
	otherLines = i18n.Text{EN: "fr|", FR: "en|"}
)

// starterFile is one of starters, and where it goes in a new folder.
type starterFile struct{ source, path string }

// writeStarter fills in files, and replaces none.
func (c *call) writeStarter(dir string, files []starterFile, blanks *strings.Replacer) error {
	if err := vacant(dir, files); err != nil {
		return err
	}
	for _, file := range files {
		source, err := starters.ReadFile("starter/" + file.source + ".txt")
		if err != nil {
			return unwritable.With(err)
		}
		var text []byte
		for line := range strings.Lines(string(source)) {
			if !strings.HasPrefix(line, otherLines.In(c.lang)) {
				text = append(text, blanks.Replace(strings.TrimPrefix(line, ownLines.In(c.lang)))...)
			}
		}
		path := filepath.Join(dir, file.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return unwritable.With(err)
		}
		if err := os.WriteFile(path, text, 0o666); err != nil {
			return unwritable.With(err)
		}
		c.printer.Line(i18n.Printable(path))
	}
	return nil
}

// vacant refuses to go on if any of the files is already there.
func vacant(dir string, files []starterFile) error {
	for _, file := range files {
		path := filepath.Join(dir, file.path)
		if _, err := os.Lstat(path); err == nil {
			return existing.With(path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return unwritable.With(err)
		}
	}
	return nil
}
