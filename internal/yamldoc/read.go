package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"go.yaml.in/yaml/v3"

	"alea/internal/i18n"
)

// The limits of a file, which bound the time and the memory that it takes.
const (
	MaxBytes   = 1 << 20
	mostValues = 250_000 // keys included
	mostDepth  = 64
)

var (
	missing    = i18n.Text{EN: "no such file or folder", FR: "fichier ou dossier introuvable"}
	unreadable = i18n.Text{EN: "cannot be read: %s", FR: "lecture impossible : %s"}
	notAFile   = i18n.Text{
		EN: "this is a folder, a pipe or a device; name a YAML file",
		FR: "c'est un dossier, un tube ou un périphérique ; indiquez un fichier YAML",
	}
	tooLarge = i18n.Text{EN: "the file is larger than 1 MiB; split it", FR: "le fichier dépasse 1 Mio ; découpez-le"}
	tooDense = i18n.Text{
		EN: "the file holds more than %d keys and values; split it",
		FR: "le fichier contient plus de %d clés et valeurs ; découpez-le",
	}
	otherKind = i18n.Text{
		EN: "this is not a .yaml file, nor a link to one; name a YAML file",
		FR: "ce n'est ni un fichier .yaml, ni un lien vers un tel fichier ; indiquez un fichier YAML",
	}
	secondDocument = i18n.Text{
		EN: "a second YAML document starts here; remove the --- or make another file",
		FR: "un second document YAML commence ici ; retirez le --- ou créez un autre fichier",
	}
	newer = i18n.Text{
		EN: "format %d is newer than this release, which reads format %d; upgrade alea",
		FR: "le format %d est plus récent que cette version, qui lit le format %d ; mettez alea à jour",
	}
)

// IsFileName reports whether path ends as a YAML file's does.
func IsFileName(path string) bool {
	ext := strings.ToLower(filepath.Ext(path))
	return ext == ".yaml" || ext == ".yml"
}

// From returns the words as paths that start from dir.
func (w Words) From(dir string) (paths []string) {
	for _, path := range w {
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		paths = append(paths, path)
	}
	return paths
}

// Unreadable words an error from opening path.
func Unreadable(path string, err error) error {
	var cause *fs.PathError
	if errors.Is(err, fs.ErrNotExist) {
		return Place{File: path}.Fault(missing)
	} else if errors.As(err, &cause) {
		err = cause.Err
	}
	return Place{File: path}.Fault(unreadable.With(err))
}

// Read parses the file at path.
func Read(path string) (*Node, error) {
	// Opening a named pipe would wait without end.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, Place{File: path}.Fault(notAFile)
	}
	// A fault may quote the file, so a link must not lead to one of another kind.
	if target, err := filepath.EvalSymlinks(path); err == nil && !IsFileName(target) {
		return nil, Place{File: path}.Fault(otherKind)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, Unreadable(path, err)
	}
	if len(data) > MaxBytes {
		return nil, Place{File: path}.Fault(tooLarge)
	}
	doc, err := Parse(Place{File: path, Line: 1}, data)
	if doc != nil {
		doc.source = data
	}
	return doc, err
}

// Parse reads one document that starts at the given place. A place with no
// line gives none to its values. If the only faults are in single values, the
// rest of the document comes with them.
func Parse(start Place, data []byte) (*Node, error) {
	if line := hardSpaceLine(data); line > 0 {
		return nil, start.down(line).Fault(hardSpace)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	first, err := nextDocument(decoder)
	if errors.Is(err, io.EOF) {
		return &Node{Place: start}, nil
	}
	if err != nil {
		return nil, syntaxFault(start, data, err)
	}
	second, err := nextDocument(decoder)
	if err == nil {
		return nil, start.down(second.Line).Fault(secondDocument)
	}
	if !errors.Is(err, io.EOF) {
		return nil, syntaxFault(start, data, err)
	}
	if size(first.Content[0]) > mostValues {
		runtime.GC() // or a second reading, as when a pack is sought by name, would double the peak
		return nil, Place{File: start.File}.Fault(tooDense.With(mostValues))
	}
	c := converter{start: start}
	return c.convert(first.Content[0], 0), errors.Join(c.faults...)
}

// nextDocument passes over empty ones, such as a closing --- begins.
func nextDocument(decoder *yaml.Decoder) (*yaml.Node, error) {
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return nil, err
		}
		if !isEmpty(document.Content[0]) {
			return &document, nil
		}
	}
}

func size(n *yaml.Node) int {
	sum := 1
	for _, child := range n.Content {
		sum += size(child)
	}
	return sum
}

func (p Place) down(line int) Place {
	if p.Line > 0 {
		p.Line = line
	}
	return p
}

// CheckFormat refuses a document whose format is past newest. It comes before
// any other check, since a newer file may hold keys that are unknown here.
func (n *Node) CheckFormat(newest int) error {
	if written := n.Get("format"); written != nil {
		if format, err := wholeNumber(written.Text); err == nil && format > newest {
			return written.Fault(newer.With(format, newest))
		}
	}
	return nil
}
