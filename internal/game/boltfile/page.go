package boltfile

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

const (
	headerSize  = 16 // id, kind, count, overflow
	elementSize = 16
	bucketSize  = 16 // root, sequence
	idSize      = 8
)

type kind uint16

const (
	branchPage   kind = 0x01
	leafPage     kind = 0x02
	freelistPage kind = 0x10
)

// header starts a page. The overflow pages that follow it have none.
type header struct {
	id       uint64
	kind     kind
	count    int
	overflow uint64
}

func headerOf(page []byte) header {
	return header{
		id:       binary.NativeEndian.Uint64(page),
		kind:     kind(binary.NativeEndian.Uint16(page[8:])),
		count:    int(binary.NativeEndian.Uint16(page[10:])),
		overflow: uint64(binary.NativeEndian.Uint32(page[12:])),
	}
}

func (f *File) room() []byte { return make([]byte, f.meta.PageSize) }

// page returns a page with its overflow. One that has none is read into the room given.
func (f *File) page(id uint64, page []byte) ([]byte, error) {
	if id < metaPages || id >= f.meta.Pages {
		return nil, PageError(id)
	}
	size := uint64(f.meta.PageSize)
	if err := f.read(page, int64(id*size)); err != nil {
		return nil, err
	}
	h := headerOf(page)
	if h.id != id || id+h.overflow >= f.meta.Pages {
		return nil, PageError(id)
	}
	if h.overflow == 0 {
		return page, nil
	}
	page = append(page, make([]byte, h.overflow*size)...)
	return page, f.read(page[size:], int64((id+1)*size))
}

// Record is a key and its value.
type Record struct{ Key, Value []byte }

// node is a branch or a leaf. Its elements are decoded when they are asked for.
type node struct {
	header
	page []byte
}

// element is a record of a leaf, or the first key under one child of a branch.
type element struct {
	start, keySize, valueSize uint64

	child uint64
	flags uint32
}

// isBucket is the flag of a record that holds a bucket.
const isBucket = 1

func (n *node) element(i int) element {
	at := headerSize + i*elementSize
	raw := (*[elementSize]byte)(n.page[at:])
	field := func(offset int) uint64 { return uint64(binary.NativeEndian.Uint32(raw[offset:])) }
	if n.kind == branchPage {
		return element{start: uint64(at) + field(0), keySize: field(4), child: binary.NativeEndian.Uint64(raw[8:])}
	}
	return element{flags: uint32(field(0)), start: uint64(at) + field(4), keySize: field(8), valueSize: field(12)}
}

func (n *node) record(i int) Record {
	e := n.element(i)
	rest := n.page[e.start:]
	return Record{rest[:e.keySize], rest[e.keySize:][:e.valueSize]}
}

// parse returns a node and the bytes that it takes, or nil. bbolt packs records end to
// end and in order, so a wrong count, position or size shows.
func parse(page []byte) (n *node, size uint64) {
	n = &node{headerOf(page), page}
	size = uint64(headerSize + n.count*elementSize)
	known := n.kind == leafPage || n.kind == branchPage && n.count > 0
	if !known || size > uint64(len(page)) {
		return nil, 0
	}
	var previous []byte
	for i := range n.count {
		e := n.element(i)
		end := e.start + e.keySize + e.valueSize
		if e.start != size || end > uint64(len(page)) {
			return nil, 0
		}
		key := page[e.start:][:e.keySize]
		if bytes.Compare(previous, key) >= 0 {
			return nil, 0
		}
		previous, size = key, end
	}
	return n, size
}

func (f *File) node(id uint64) (*node, error) { return f.nodeIn(id, f.room()) }

func (f *File) nodeIn(id uint64, room []byte) (*node, error) {
	page, err := f.page(id, room)
	if err != nil {
		return nil, err
	}
	n, size := parse(page)
	if n == nil || (size-1)/uint64(f.meta.PageSize) != n.overflow {
		return nil, PageError(id)
	}
	return n, nil
}

// freelist returns the pages that the next commit may write over, in order.
func (f *File) freelist() (h header, free []uint64, err error) {
	page, err := f.page(f.meta.Freelist, f.room())
	if err != nil {
		return h, nil, err
	}
	h = headerOf(page)
	count, ids := uint64(h.count), page[headerSize:]
	if count == math.MaxUint16 { // too many for the header
		count, ids = binary.NativeEndian.Uint64(ids), ids[idSize:]
	}
	if h.kind != freelistPage || count > uint64(len(ids)/idSize) {
		return h, nil, PageError(h.id)
	}
	for id := range slices.Chunk(ids[:count*idSize], idSize) {
		free = append(free, binary.NativeEndian.Uint64(id))
	}
	if !slices.IsSorted(free) {
		return h, nil, PageError(h.id)
	}
	return h, free, nil
}
