package pack

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// Library is the built-in packs, with a folder for each. Their files never
// change, so each is read once.
type Library struct {
	fs.FS
	// Cache is what Compile gave, or nothing. A file that has changed since is parsed as any other.
	Cache string

	parsed sync.Map // of *yamldoc.Node, by path
	packed sync.Map // of yamldoc.Packed, by path
}

// Has reports whether a pack goes by this name, leaving aliases aside.
func (l *Library) Has(name string) bool {
	_, err := fs.Stat(l.FS, i18n.Fold(name)+"/"+mainFile)
	return err == nil
}

// A cache starts with a line for each file: its checksum and size, then where it is among those that
// follow a blank line.
const (
	stampFormat = "\n%08x %x "
	indexEnd    = "\n\n"
)

// stamp returns the start of a file's line. It reads by small pieces, as a copy of the whole would cost more than the sum.
func (l *Library) stamp(path string) (string, error) {
	file, err := l.Open(path)
	if err != nil {
		return "", err
	}
	const piece = 1 << 10
	sum := crc32.NewIEEE()
	size, err := io.CopyBuffer(sum, file, make([]byte, piece))
	return fmt.Sprintf(stampFormat, sum.Sum32(), size), errors.Join(err, file.Close())
}

// Compile returns every file already parsed, since parsing would be most of a command's time.
func (l *Library) Compile() (string, error) {
	var index, files strings.Builder
	err := fs.WalkDir(l.FS, ".", func(path string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		data, err := fs.ReadFile(l.FS, path)
		if err != nil {
			return err
		}
		doc, err := yamldoc.Parse(yamldoc.Place{File: path, Line: 1}, data)
		if err != nil || doc.Kind != yamldoc.Map {
			return err
		}
		stamp, err := l.stamp(path)
		packed := yamldoc.Pack(doc)
		index.WriteString(stamp + strconv.Itoa(files.Len()) + " " + strconv.Itoa(len(packed)))
		files.WriteString(string(packed))
		return err
	})
	return index.String() + indexEnd + files.String(), err
}

// cached returns a file as the cache has it, or nothing.
func (l *Library) cached(path string) yamldoc.Packed {
	known, _ := l.packed.Load(path)
	if packed, isKnown := known.(yamldoc.Packed); isKnown {
		return packed
	}
	packed := l.seek(path)
	l.packed.Store(path, packed)
	return packed
}

func (l *Library) seek(path string) yamldoc.Packed {
	stamp, err := l.stamp(path)
	if err != nil {
		return ""
	}
	index, files, _ := strings.Cut(l.Cache, indexEnd)
	_, line, found := strings.Cut(index, stamp)
	if !found {
		return ""
	}
	line, _, _ = strings.Cut(line, "\n")
	start, size, _ := strings.Cut(line, " ")
	from, _ := strconv.Atoi(start) // Compile wrote them
	length, _ := strconv.Atoi(size)
	return yamldoc.Packed(files[from : from+length])
}

func (l *Library) parse(path string) (*yamldoc.Node, error) {
	known, _ := l.parsed.Load(path)
	if doc, ok := known.(*yamldoc.Node); ok {
		return doc, nil
	}
	doc, err := l.read(path)
	if err != nil {
		return doc, err
	}
	// Whoever reads it at the same time must get the same nodes.
	known, _ = l.parsed.LoadOrStore(path, doc)
	doc, _ = known.(*yamldoc.Node)
	return doc, nil
}

func (l *Library) read(path string) (*yamldoc.Node, error) {
	if packed := l.cached(path); packed != "" {
		return packed.Unpack(path), nil
	}
	data, err := fs.ReadFile(l.FS, path)
	if err != nil {
		return nil, err
	}
	return yamldoc.Parse(yamldoc.Place{File: path, Line: 1}, data)
}

// some returns a file with at least those of its entries that have some folded keys, or nil if there is no such file.
func (l *Library) some(path string, keys ...string) *yamldoc.Node {
	if packed := l.cached(path); packed != "" {
		return packed.Unpack(path, keys...)
	}
	doc, _ := l.parse(path) // tests vouch for those that there are
	return doc
}

// heading reads a pack's names alone, as any word that may be a pack's is sought in them all.
func (l *Library) heading(source Source) (*yamldoc.Node, error) {
	return l.some(source.Path, "pack", "aliases"), nil
}
