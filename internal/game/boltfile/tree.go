package boltfile

import (
	"bytes"
	"encoding/binary"
	"sort"
)

// tallest is more levels than any file has, so that a loop of pointers ends.
const tallest = 16

// Leaf returns all the records of the leaf where a key is, or would be put. They are
// what bbolt copies when it writes that key.
func (f *File) Leaf(bucket, key []byte) ([]Record, error) {
	root := f.buckets[string(bucket)]
	if root == nil {
		return nil, PageError(f.meta.Root)
	}
	leaf, _, err := f.descend(root, key)
	if err != nil {
		return nil, err
	}
	records := make([]Record, leaf.count)
	for i := range records {
		if leaf.element(i).flags != 0 {
			return nil, PageError(leaf.id)
		}
		records[i] = leaf.record(i)
	}
	return records, nil
}

// descend returns the leaf for a key, and how many branches lead to it.
func (f *File) descend(n *node, key []byte) (leaf *node, height int, err error) {
	for ; n.kind == branchPage; height++ {
		after := sort.Search(n.count, func(i int) bool { return bytes.Compare(n.record(i).Key, key) > 0 })
		i := max(after-1, 0)
		child, err := f.node(n.element(i).child)
		if err != nil {
			return nil, 0, err
		}
		if height == tallest || child.count == 0 || !bytes.Equal(child.record(0).Key, n.record(i).Key) {
			return nil, 0, PageError(n.id)
		}
		n = child
	}
	return n, height, nil
}

// claims marks the pages that are spoken for. A page has one use, so a second claim
// shows a wrong pointer, even to a page that is sound in itself.
type claims []bool

func (c claims) add(first, overflow uint64) error {
	for id := first; id-first <= overflow; id++ {
		if id < metaPages || id >= uint64(len(c)) || c[id] {
			return PageError(id)
		}
		c[id] = true
	}
	return nil
}

// survey finds the buckets, and checks that no page is used twice, or both used and free.
func (f *File) survey() error {
	root, err := f.node(f.meta.Root)
	if err != nil {
		return err
	}
	used := make(claims, f.meta.Pages)
	if err := used.add(root.id, root.overflow); err != nil {
		return err
	}
	f.buckets = map[string]*node{}
	for i := range root.count {
		record := root.record(i)
		if root.element(i).flags != isBucket || len(record.Value) < bucketSize {
			return PageError(root.id)
		}
		if f.buckets[string(record.Key)], err = f.surveyBucket(record.Value, used); err != nil {
			return err
		}
	}
	return f.surveyFreelist(used)
}

func (f *File) surveyBucket(value []byte, used claims) (*node, error) {
	id, inline := binary.NativeEndian.Uint64(value), value[bucketSize:]
	if id == 0 && len(inline) >= headerSize { // a small bucket holds its only leaf
		leaf, size := parse(inline)
		if leaf == nil || leaf.header != (header{kind: leafPage, count: leaf.count}) || size != uint64(len(inline)) {
			return nil, PageError(f.meta.Root)
		}
		return leaf, nil
	}
	root, err := f.node(id)
	if err != nil {
		return nil, err
	}
	_, height, err := f.descend(root, nil)
	if err != nil {
		return nil, err
	}
	return root, f.claimTree(root, height, used)
}

// claimTree claims only the first page of a leaf under a branch, which it does not read.
func (f *File) claimTree(n *node, height int, used claims) error {
	if (n.kind == leafPage) != (height == 0) {
		return PageError(n.id)
	}
	if err := used.add(n.id, n.overflow); err != nil || height == 0 {
		return err
	}
	if height == 1 {
		return used.addLeaves(n)
	}
	room := f.room() // for each child in turn: a long game has hundreds
	for i := range n.count {
		child, err := f.nodeIn(n.element(i).child, room)
		if err != nil {
			return err
		}
		if err := f.claimTree(child, height-1, used); err != nil {
			return err
		}
	}
	return nil
}

func (c claims) addLeaves(branch *node) error {
	for i := range branch.count {
		if err := c.add(branch.element(i).child, 0); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) surveyFreelist(used claims) error {
	list, free, err := f.freelist()
	if err != nil {
		return err
	}
	if err := used.add(list.id, list.overflow); err != nil {
		return err
	}
	for _, id := range free {
		if err := used.add(id, 0); err != nil {
			return PageError(list.id)
		}
	}
	// The overflow of a leaf has no claim on it, and must not be free either.
	for i, id := range free {
		if i > 0 && free[i-1] == id-1 {
			continue
		}
		if err := f.endsBefore(id, used); err != nil {
			return err
		}
	}
	return nil
}

// endsBefore requires that the nearest page in use below a free one does not run into it.
func (f *File) endsBefore(free uint64, used claims) error {
	below := free - 1
	for below >= metaPages && !used[below] {
		below--
	}
	if below < metaPages {
		return nil
	}
	raw := make([]byte, headerSize)
	if err := f.read(raw, int64(below)*int64(f.meta.PageSize)); err != nil {
		return err
	}
	if h := headerOf(raw); h.id == below && below+h.overflow >= free {
		return PageError(below)
	}
	return nil
}
