package yamldoc

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"alea/internal/i18n"
)

var (
	alias = i18n.Text{
		EN: "YAML aliases are not allowed; write the value of *%s out",
		FR: "les alias YAML sont interdits ; écrivez la valeur de *%s en toutes lettres",
	}
	tagged = i18n.Text{
		EN: "the YAML tag %s is not allowed; remove it, or quote the text",
		FR: "l'étiquette YAML %s est interdite ; retirez-la, ou mettez le texte entre guillemets",
	}
	repeated = i18n.Text{
		EN: "the key %q is repeated from line %d; keep one",
		FR: "la clé « %s » figure déjà ligne %d ; n'en gardez qu'une",
	}
	tooDeep = i18n.Text{
		EN: "values are nested more than %d deep; flatten them",
		FR: "les valeurs sont imbriquées sur plus de %d niveaux ; aplatissez-les",
	}
	oddKey = i18n.Text{EN: "a key must be a word or a number", FR: "une clé doit être un mot ou un nombre"}
)

// converter turns the library's nodes into ours, and leaves out those at fault.
type converter struct {
	start  Place
	faults []error
}

func (c *converter) place(from *yaml.Node) Place {
	place := c.start.down(from.Line)
	place.spot = from.Column<<8 | int(from.Kind)
	return place
}

// refuses notes the fault of a value that uses more of YAML than alea reads.
func (c *converter) refuses(from *yaml.Node) bool {
	switch {
	case from.Kind == yaml.AliasNode:
		c.fault(from, alias.With(from.Value))
	case from.Style&yaml.TaggedStyle != 0 && !hasPlainTag(from):
		c.fault(from, tagged.With(from.Tag))
	default:
		return false
	}
	return true
}

// hasPlainTag reports whether a value's tag only says what it plainly is.
func hasPlainTag(n *yaml.Node) bool {
	switch n.Tag {
	case "!!str", "!!int", "!!float", "!!bool":
		return n.Kind == yaml.ScalarNode
	case "!!null":
		return n.Kind == yaml.ScalarNode && slices.Contains([]string{"", "~", "null"}, n.Value)
	case "!!seq":
		return n.Kind == yaml.SequenceNode
	case "!!map":
		return n.Kind == yaml.MappingNode
	}
	return false
}

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Tag == "!!null" && n.Value == ""
}

func (c *converter) fault(at *yaml.Node, why i18n.Phrase) {
	if len(c.faults) < MostFaults {
		c.faults = append(c.faults, c.place(at).Fault(why))
	}
}

func (c *converter) convert(from *yaml.Node, depth int) *Node {
	if c.refuses(from) {
		return nil
	}
	if depth > mostDepth {
		c.fault(from, tooDeep.With(mostDepth))
		return nil
	}
	n := &Node{Place: c.place(from), Kind: Scalar, Text: from.Value}
	switch {
	case from.Kind == yaml.MappingNode:
		n.Kind, n.Entries = Map, c.entries(from.Content, depth+1)
		n.reindex()
	case from.Kind == yaml.SequenceNode:
		n.Kind = List
		for _, child := range from.Content {
			if item := c.convert(child, depth+1); item != nil {
				n.Items = append(n.Items, item)
			}
		}
	case isEmpty(from):
		n.Kind = Empty
	case from.Tag == "!!null":
		n.Kind = Null
	case from.Style == 0:
		n.Comment = from.LineComment
	}
	return n
}

func (c *converter) entries(pairs []*yaml.Node, depth int) []Entry {
	entries, lines := make([]Entry, 0, len(pairs)/2), map[string]int{}
	for i := 0; i < len(pairs); i += 2 {
		key := pairs[i]
		sound := !c.refuses(key)
		if sound && (key.Kind != yaml.ScalarNode || key.Tag == "!!null") {
			sound = false
			c.fault(key, oddKey)
		}
		value := c.convert(pairs[i+1], depth)
		if !sound || value == nil {
			continue
		}
		entry := NewEntry(key.Value, value)
		entry.Place = c.place(key)
		if value.Kind == Empty {
			value.Place = entry.Place
		}
		if line, seen := lines[entry.folded]; seen {
			c.fault(key, repeated.With(key.Value, line))
			continue
		}
		lines[entry.folded], entries = key.Line, append(entries, entry)
	}
	return entries
}
