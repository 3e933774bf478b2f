package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

const (
	notOne   = "expect checks one result; remove -n or --sweep, or name one character"
	unseeded = "the request rolls dice, so expect needs dice or --seed to give the same result every time"
)

func (c *step) checkResult() []difference {
	var got printed
	var differences []difference
	var err error
	if c.observed && (c.Expect != nil || c.Dice != nil) {
		got, differences, err = c.refit()
	} else {
		got, err = c.resolve()
	}
	switch {
	case err != nil:
		return []difference{refusal(err)}
	case c.Expect == nil:
		return differences
	case got.repeated, len(got.records) > 1 && c.game == nil:
		return []difference{unusableAs("expect", c.Expect.Inline(), notOne)}
	case got.byChance:
		return []difference{unusableAs("expect", c.Expect.Inline(), unseeded)}
	}
	m := matcher{keys: got.keys, tolerance: c.tolerance}
	return append(differences, m.record("", c.Expect, got.whole(c.Expect))...)
}

func (c *step) checkRefusal() []difference {
	got, err := c.resolve()
	if err == nil {
		resolved := []difference{{"error", c.Error, none, "expected an error, but the request was resolved"}}
		if c.observed {
			return append(resolved, got.gist()...)
		}
		return resolved
	}
	if fault := c.wrongRefusal(err); fault != "" {
		return []difference{{"error", c.Error, explain(err), fault}}
	}
	return nil
}

// wrongRefusal says why an error is not the one expected, if it is not.
func (c *step) wrongRefusal(err error) string {
	anyError := strings.EqualFold(c.Error, "true")
	switch {
	case errors.As(err, new(i18n.UnknownError)):
		return explain(err) + " (a slip in the case never counts as its expected error)"
	case engine.CodeOf(err) == engine.BadPack:
		return explain(err) + " (a broken pack never counts as the expected error)"
	case errors.As(err, new(yamldoc.Error)) && engine.CodeOf(err) == engine.BadCharacter:
		return explain(err) + " (a broken sheet never counts as the expected error)"
	case anyError && errors.As(err, new(i18n.MistypedError)):
		return explain(err) + " (a mistyped value does not satisfy error: true; if this is the expected error, give its text)"
	case anyError && errors.As(err, new(dice.CountError)):
		return err.Error() + " (the rules did not refuse the request; if this is the expected error, give its text)"
	case !anyError && !strings.Contains(err.Error(), c.Error):
		return fmt.Sprintf("error: expected it to contain %q, got: %v", c.Error, err)
	}
	return ""
}

// matcher compares what a case expects with a result.
type matcher struct {
	keys      []report.KeyInfo
	tolerance float64
}

// record checks the keys that want lists, and no others.
func (m matcher) record(prefix string, want *yamldoc.Node, got report.Value) (differences []difference) {
	for _, entry := range want.Entries {
		path := prefix + entry.Key
		value, err := reach(got, entry.Key)
		if err != nil {
			differences = append(differences, difference{path, expected(entry.Value), none, path + ": " + err.Error()})
			continue
		}
		differences = append(differences, m.value(path, entry.Value, value)...)
	}
	return differences
}

func expected(want *yamldoc.Node) string { return cmp.Or(want.Inline(), `""`) }

func (m matcher) value(path string, want *yamldoc.Node, got report.Value) (differences []difference) {
	differs := func(fault string) []difference {
		return []difference{{path, expected(want), written(got), path + ": " + fault}}
	}
	switch {
	case want.Kind == yamldoc.Map && len(want.Entries) > 0 && (got.Kind == report.Record || got.Kind == report.List):
		return m.record(path+".", want, got)
	case want.Kind == yamldoc.List && got.Kind == report.List && len(want.Items) == got.Int:
		for i, item := range want.Items {
			differences = append(differences, m.value(path+"."+strconv.Itoa(i), item, got.Item(i))...)
		}
		return differences
	case want.Kind == yamldoc.List:
		return differs(fmt.Sprintf("expected a list of %d, got %s", len(want.Items), render.Plain(got)))
	case want.Kind != yamldoc.Scalar:
		return differs("expected needs a value; got " + render.Plain(got))
	}
	text := want.Text
	i := slices.IndexFunc(m.keys, func(k report.KeyInfo) bool { return i18n.Same(k.Name, path) })
	if i >= 0 && m.keys[i].Scalar() {
		n, err := valueOf(m.keys[i], text)
		if err != nil && len(m.keys[i].Words) != 1 {
			return differs(fmt.Sprintf("%v (got %s)", err, render.Plain(got)))
		}
		if err == nil {
			text = render.Plain(m.keys[i].Value(n))
		}
	}
	if m.equal(text, got) {
		return nil
	}
	return differs(fmt.Sprintf("expected %s, got %s", want.Text, render.Plain(got)))
}

func (m matcher) equal(text string, got report.Value) bool {
	switch got.Kind {
	case report.Real:
		want, err := parseFigure(text)
		return err == nil && want.holds(got.Real, m.tolerance)
	case report.Integer:
		n, err := strconv.Atoi(text)
		return err == nil && n == got.Int
	case report.Boolean:
		return strings.EqualFold(text, render.Plain(got))
	}
	return got.Kind == report.Text && text == got.Text
}

// valueOf returns the number that stands for a key's value as a case writes it.
func valueOf(key report.KeyInfo, text string) (int, error) {
	words := report.IDs(key.Words)
	switch key.Kind {
	case report.Integer:
		n, err := strconv.Atoi(text)
		if err != nil {
			return 0, fmt.Errorf("%q is not a whole number", text)
		}
		return n, nil
	case report.Boolean:
		words = []string{"false", "true"}
	}
	if i := slices.IndexFunc(words, func(word string) bool { return i18n.Same(word, text) }); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("unknown word %q; %s", text, i18n.Hint(text, words).In(i18n.EN))
}

// reach follows a dotted path. In a list, a step is an index from 0, or the
// name of one of its items: for a roll, that of a character in it.
func reach(v report.Value, path string) (report.Value, error) {
	for step := range strings.SplitSeq(path, ".") {
		fields := v.Fields
		for i := 0; v.Kind == report.List && i < v.Int; i++ {
			item := v.Item(i)
			fields = append(fields, report.Field{Name: strconv.Itoa(i), Value: item})
			for _, key := range []string{"name", "id", "target", "as"} {
				if name, ok := item.Field(key); ok {
					fields = append(fields, report.Field{Name: name.Text, Value: item})
				}
			}
		}
		i := slices.IndexFunc(fields, func(f report.Field) bool { return i18n.Same(f.Name, step) })
		if i >= 0 {
			v = fields[i].Value
			continue
		}
		if len(fields) == 0 {
			return v, fmt.Errorf("unknown key %q; there is nothing inside %s", step, render.Plain(v))
		}
		names := make([]string, len(fields))
		for i, field := range fields {
			names[i] = field.Name
		}
		return v, fmt.Errorf("unknown key %q; %s", step, i18n.Hint(step, names).In(i18n.EN))
	}
	return v, nil
}
