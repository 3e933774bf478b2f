package yamldoc

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"alea/internal/i18n"
)

// Amendment puts a value, written in YAML, at a path of keys.
type Amendment struct {
	Path  []string
	Value string
}

// Rewrite returns the text of a file with some values changed or added. It keeps the order, the
// spellings and the comments, but for those at the top that stale picks.
func (n *Node) Rewrite(amendments []Amendment, stale func(comment string) bool) (string, error) {
	document := &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{n.yaml()}}
	if n.source != nil {
		var err error
		if document, err = nextDocument(yaml.NewDecoder(bytes.NewReader(n.source))); err != nil {
			return "", err
		}
	}
	root := document.Content[0]
	for _, a := range amendments {
		var value yaml.Node
		if err := yaml.Unmarshal([]byte(a.Value), &value); err != nil {
			return "", err
		}
		put(root, a.Path, value.Content[0])
	}
	for _, top := range slices.Concat([]*yaml.Node{document, root}, root.Content[:min(1, len(root.Content))]) {
		top.HeadComment = strings.Join(slices.DeleteFunc(strings.Split(top.HeadComment, "\n"), stale), "\n")
	}
	quoteControls(root)
	var text strings.Builder
	err := encode(&text, document, "")
	return text.String(), err
}

func put(in *yaml.Node, path []string, value *yaml.Node) {
	if len(path) == 0 {
		value.LineComment = in.LineComment
		*in = *value
		return
	}
	for pair := range slices.Chunk(in.Content, 2) {
		if i18n.Same(pair[0].Value, path[0]) {
			put(pair[1], path[1:], value)
			return
		}
	}
	added := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	in.Content = append(in.Content, scalar(path[0]), added)
	put(added, path[1:], value)
}

// quoteControls quotes any text that a printer would spell out, so that it reads back.
func quoteControls(n *yaml.Node) {
	if n.Kind == yaml.ScalarNode && scalar(strings.ReplaceAll(n.Value, "\n", " ")).Style != 0 {
		n.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		quoteControls(child)
	}
}
