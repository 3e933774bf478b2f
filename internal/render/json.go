package render

import (
	"encoding/json"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
)

// digits is the precision of a real number: one less than a float holds, so
// that 0.35 is not written with the noise of its last bit.
const digits = 15

// JSON writes a value on one line, with its keys in order.
func (p *Printer) JSON(v action.Value) {
	writeJSON(p.write, v)
	p.write("\n")
}

// Plain returns a value as JSON has it, but unquoted.
func Plain(v action.Value) string {
	switch v.Kind {
	case action.Integer:
		return strconv.Itoa(v.Int)
	case action.Real:
		return strconv.FormatFloat(v.Real, 'g', digits, 64)
	case action.Boolean:
		return strconv.FormatBool(v.Int != 0)
	case action.Text:
		return v.Text
	}
	var text strings.Builder
	writeJSON(func(s string) { text.WriteString(s) }, v)
	return text.String()
}

func writeJSON(write func(string), v action.Value) {
	switch v.Kind {
	case action.Text:
		writeString(write, v.Text)
	case action.List:
		write("[")
		for i := range v.Int {
			if i > 0 {
				write(",")
			}
			writeJSON(write, v.Item(i))
		}
		write("]")
	case action.Record:
		write("{")
		for i, field := range v.Fields {
			if i > 0 {
				write(",")
			}
			writeString(write, field.Name)
			write(":")
			writeJSON(write, field.Value)
		}
		write("}")
	default:
		write(Plain(v))
	}
}

func writeString(write func(string), text string) {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			var quoted strings.Builder
			encoder := json.NewEncoder(&quoted)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(text) // a string always encodes
			write(i18n.Printable(strings.TrimSuffix(quoted.String(), "\n")))
			return
		}
	}
	// Megabytes of fractions need no escaping, and are not copied.
	write(`"`)
	write(text)
	write(`"`)
}
