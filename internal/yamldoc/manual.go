package yamldoc

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// A table of the manual describes keys if a comment above it says whose they are,
// as in <!-- keys: steps.Step -->. Each name ends that of a schema.
const (
	tableMark = `(?m)^<!-- keys: (.+) -->\n+((?:\|.*\n)+)`
	codeSpan  = "`([^`]+)`"
	link      = `\[([^\]]+)\]\([^)]*\)`
)

// Describe gives each key the words that the manual's folder keys has for it.
func (s *Schema) Describe(manual fs.FS) {
	pages, _ := fs.Glob(manual, "keys/*.md") // the pattern is well formed
	marked, spans, links := regexp.MustCompile(tableMark), regexp.MustCompile(codeSpan), regexp.MustCompile(link)
	for _, page := range pages {
		text, _ := fs.ReadFile(manual, page) // it is in the binary
		for _, table := range marked.FindAllStringSubmatch(string(text), -1) {
			owners := s.named(strings.Fields(table[1]))
			lines := slices.Collect(strings.Lines(links.ReplaceAllString(table[2], "$1")))
			for _, line := range lines[2:] {
				row := cells(line)
				keys := keysIn(spans.FindAllStringSubmatch(row[0], -1))
				for _, owner := range owners {
					owner.describe(keys, meaning(cells(lines[0]), row, len(keys)))
				}
			}
		}
	}
}

func cells(line string) []string {
	all := strings.Split(line, "|")
	for i, cell := range all {
		all[i] = strings.TrimSpace(cell)
	}
	return all[1 : len(all)-1]
}

// keysIn reads `for unit` as two keys, and `save: {dc: 15}` as one.
func keysIn(spans [][]string) (keys []string) {
	for _, span := range spans {
		if !strings.HasPrefix(span[1], "{") {
			names, _, _ := strings.Cut(span[1], ":")
			keys = append(keys, strings.Fields(names)...)
		}
	}
	return keys
}

// meaning joins a row's cells. A row for several keys reads only with their names.
func meaning(heading, row []string, keys int) string {
	var parts []string
	for i := 1; i < min(len(row), len(heading)); i++ {
		switch cell := row[i]; {
		case heading[i] == "French" || cell == "":
		case parts == nil && !strings.Contains(heading[i], " "):
			parts = append(parts, cell)
		default:
			parts = append(parts, strings.ToLower(heading[i])+" "+cell)
		}
	}
	if keys > 1 {
		return row[0] + ": " + strings.Join(parts, "; ")
	}
	return strings.Join(parts, "; ")
}

// describe takes dotted keys, of which all but the first may leave out their section.
func (s *Schema) describe(keys []string, text string) {
	section := s
	for _, key := range keys {
		path := strings.Split(key, ".")
		parent := s.at(path[:len(path)-1])
		if len(path) == 1 && section.at(path) != nil {
			parent = section
		}
		if property := parent.at(path[len(path)-1:]); property != nil {
			property.Description, section = text, parent
		}
	}
}

func (s *Schema) at(path []string) *Schema {
	for _, key := range path {
		if s == nil {
			break
		}
		s = s.Properties[key]
	}
	return s
}

// named returns the schemas, at any depth, whose name ends in one of names.
func (s *Schema) named(names []string) (found []*Schema) {
	s.each(func(part *Schema) {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(part.Name, "/"+name) }) {
			found = append(found, part)
		}
	})
	return found
}

func (s *Schema) each(visit func(*Schema)) {
	if s == nil {
		return
	}
	visit(s)
	for _, part := range append([]*Schema{s.Others, s.Items}, s.AnyOf...) {
		part.each(visit)
	}
	for _, property := range s.Properties {
		property.each(visit)
	}
}
