package yamldoc

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"alea/internal/i18n"
)

// Quote returns text as YAML writes it on one line.
func Quote(text string) string {
	if plain, err := yaml.Marshal(text); err == nil && string(plain) == text+"\n" {
		return text
	}
	return strconv.Quote(text)
}

// MarshalYAML writes the node back, with short maps and lists on one line.
func (n *Node) MarshalYAML() (any, error) { return n.yaml(), nil }

// Document returns the node as the text of a file.
func (n *Node) Document() (string, error) {
	var text strings.Builder
	err := write(&text, n.yaml(), "")
	return text.String(), err
}

// write encodes a large map one entry at a time, since the library holds on to
// about a kilobyte for each value until it is closed.
func write(text *strings.Builder, n *yaml.Node, indent string) error {
	const mostAtOnce = 10_000
	large := func(n *yaml.Node) bool { return n.Kind == yaml.MappingNode && size(n) > mostAtOnce }
	if !large(n) {
		return encode(text, n, indent)
	}
	var err error
	for pair := range slices.Chunk(n.Content, 2) {
		entry := &yaml.Node{Kind: yaml.MappingNode, Content: pair}
		if value := pair[1]; large(value) {
			pair[1] = scalar("")
			err = cmp.Or(err, encode(text, entry, indent), write(text, value, indent+"  "))
		} else {
			err = cmp.Or(err, encode(text, entry, indent))
		}
	}
	return err
}

func encode(text *strings.Builder, n *yaml.Node, indent string) error {
	var part strings.Builder
	encoder := yaml.NewEncoder(&part)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(n), encoder.Close())
	for line := range strings.Lines(part.String()) {
		text.WriteString(indent + line)
	}
	return err
}

// scalar quotes text that a printer may spell out, so that its escapes read back.
func scalar(text string) *yaml.Node {
	out := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	isNull := slices.Contains([]string{"~", "null", "Null", "NULL"}, text)
	if isNull || text != i18n.Printable(text) || strings.Contains(text, "##") || strings.Contains(text, "::") {
		out.Style = yaml.DoubleQuotedStyle
	}
	return out
}

func (n *Node) yaml() *yaml.Node {
	const mostInline = 3
	out := scalar(n.Text)
	switch n.Kind {
	case Null:
		out.Style = 0
	case List:
		out.Kind, out.Style = yaml.SequenceNode, yaml.FlowStyle
		for _, item := range n.Items {
			out.Content = append(out.Content, item.yaml())
		}
	case Map:
		nested := slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Value.Kind == Map })
		out.Kind = yaml.MappingNode
		if !nested && len(n.Entries) <= mostInline {
			out.Style = yaml.FlowStyle
		}
		for _, entry := range n.Entries {
			out.Content = append(out.Content, scalar(entry.Key), entry.Value.yaml())
		}
	}
	return out
}

// Inline writes a value on one line.
func (n *Node) Inline() string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.Inline())
	}
	for _, e := range n.Entries {
		parts = append(parts, e.Key+": "+e.Value.Inline())
	}
	switch n.Kind {
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Map:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return n.Text
}
