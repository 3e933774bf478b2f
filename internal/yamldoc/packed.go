package yamldoc

import (
	"encoding/binary"
	"slices"
)

// Packed is a document that has been parsed, in a form from which any of its top-level
// entries is read without the others. It is alea's own, and never comes from a user.
type Packed string

// Pack returns a document, which is a map, in that form.
func Pack(doc *Node) Packed {
	out := appendPlace(nil, doc.Place)
	for _, e := range doc.Entries {
		out = appendText(appendText(out, e.folded), string(appendEntry(nil, e)))
	}
	return Packed(out)
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendText(out []byte, text string) []byte { return append(appendNumber(out, len(text)), text...) }

func appendPlace(out []byte, at Place) []byte {
	return appendNumber(appendNumber(out, at.Line), at.spot)
}

func appendEntry(out []byte, e Entry) []byte {
	return appendNode(appendText(appendText(appendPlace(out, e.Place), e.Key), e.folded), e.Value)
}

func appendNode(out []byte, n *Node) []byte {
	out = appendText(appendText(appendNumber(appendPlace(out, n.Place), int(n.Kind)), n.Text), n.Comment)
	out = appendNumber(out, len(n.Items)+len(n.Entries))
	for _, item := range n.Items {
		out = appendNode(out, item)
	}
	for _, e := range n.Entries {
		out = appendEntry(out, e)
	}
	return out
}

// unpacker reads from the start of what is left. Its texts share that memory.
type unpacker struct{ file, left string }

func (u *unpacker) number() (n int) {
	const more = 0x80
	for shift := 0; ; shift += 7 {
		digit := u.left[0]
		n, u.left = n|int(digit&^more)<<shift, u.left[1:]
		if digit < more {
			return n
		}
	}
}

func (u *unpacker) text() (text string) {
	size := u.number()
	text, u.left = u.left[:size], u.left[size:]
	return text
}

func (u *unpacker) place() Place { return Place{File: u.file, Line: u.number(), spot: u.number()} }

func (u *unpacker) entry() Entry {
	return Entry{Place: u.place(), Key: u.text(), folded: u.text(), Value: u.node()}
}

func (u *unpacker) node() *Node {
	n := &Node{Place: u.place(), Kind: Kind(u.number()), Text: u.text(), Comment: u.text()}
	switch size := u.number(); {
	case size > 0 && n.Kind == List:
		n.Items = make([]*Node, size)
		for i := range size {
			n.Items[i] = u.node()
		}
	case size > 0:
		n.Entries = make([]Entry, size)
		for i := range size {
			n.Entries[i] = u.entry()
		}
		n.reindex()
	}
	return n
}

// Unpack returns the document, as if read from a file. With any folded keys, it has only those entries.
func (p Packed) Unpack(file string, keys ...string) *Node {
	u := unpacker{file, string(p)}
	doc := &Node{Place: u.place(), Kind: Map}
	for u.left != "" {
		if key, value := u.text(), u.text(); keys == nil || slices.Contains(keys, key) {
			doc.Entries = append(doc.Entries, (&unpacker{file, value}).entry())
		}
	}
	doc.reindex()
	return doc
}
