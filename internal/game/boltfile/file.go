// Package boltfile reads a bbolt file without trusting it. bbolt checks only its two
// meta pages, and takes the older in silence if the newer is damaged. It follows any
// other count or pointer, and writes over whatever its freelist names.
//
// bbolt writes its structures as they lie in memory, so in the byte order of the machine.
// The package expects buckets that do not nest, and from which nothing is deleted.
package boltfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
)

// ErrCut says that the file ends before its last page.
var ErrCut = errors.New("the file is cut short")

// PageError is the number of a page that bbolt cannot have written as it is.
type PageError uint64

func (e PageError) Error() string { return fmt.Sprintf("page %d is damaged", uint64(e)) }

const (
	metaPages = 2
	magic     = 0xED0CDAED

	smallestPage, largestPage = 1 << 10, 1 << 24
)

// meta follows the header of each of the first two pages. Commits write them in turn.
type meta struct {
	Magic, Version, PageSize, Flags uint32

	Root, Sequence, Freelist, Pages, Commit, Checksum uint64
}

// File is a bbolt file as its last commit left it.
type File struct {
	source  io.ReaderAt
	meta    meta
	buckets map[string]*node
}

// Open checks all that leads to the leaves, and the freelist. It reads few of the leaves.
func Open(source io.ReaderAt, size int64) (*File, error) {
	f := &File{source: source}
	if err := f.readMetas(); err != nil {
		return nil, err
	}
	if f.isCut(size) {
		return nil, ErrCut
	}
	return f, f.survey()
}

// Commit returns the number of the last commit. The first that a program makes is 2.
func (f *File) Commit() int { return int(f.meta.Commit) }

func (f *File) isCut(size int64) bool { return uint64(size) < f.meta.Pages*uint64(f.meta.PageSize) }

// readMetas keeps the newest sound meta page, even if it returns the fault of the other.
func (f *File) readMetas() error {
	first, err := f.readMeta(0)
	if err != nil {
		// The first would have told where the second is.
		for size := int64(smallestPage); size <= largestPage && f.meta.PageSize == 0; size *= 2 {
			f.meta, _ = f.readMeta(size)
		}
		return err
	}
	f.meta = first
	second, err := f.readMeta(int64(first.PageSize))
	if second.Commit > first.Commit {
		f.meta = second
	}
	return err
}

func (f *File) readMeta(offset int64) (meta, error) {
	var m meta
	raw := make([]byte, binary.Size(m))
	if err := f.read(raw, offset+headerSize); err != nil {
		return m, err
	}
	_, _ = binary.Decode(raw, binary.NativeEndian, &m) // raw has its size
	sum := fnv.New64a()
	_, _ = sum.Write(raw[:len(raw)-sum.Size()]) // a hash never fails
	if m.Magic != magic || m.Checksum != sum.Sum64() || m.PageSize < smallestPage {
		return meta{}, PageError(min(offset, 1))
	}
	return m, nil
}

func (f *File) read(into []byte, offset int64) error {
	_, err := f.source.ReadAt(into, offset)
	if errors.Is(err, io.EOF) {
		return ErrCut
	}
	return err
}
