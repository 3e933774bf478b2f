package render

import (
	"encoding/json"
	"strconv"
	"strings"

	"alea/internal/report"
)

// digits is the precision of a real number: one less than a float holds, so
// that 0.35 is not written with the noise of its last bit.
const digits = 15

// spill is how much JSON builds up before it is written out.
const spill = 1 << 14

// JSON writes a value on one line, with its keys in order.
func (p *Printer) JSON(v report.Value) {
	write := func(text []byte) []byte {
		_, p.err = p.out.Write(text)
		return text[:0]
	}
	p.scratch = write(append(appendJSON(p.scratch, &v, write), '\n'))
}

// Plain returns a value as JSON has it, but unquoted.
func Plain(v report.Value) string {
	if v.Kind == report.Text {
		return v.Text
	}
	return string(appendJSON(nil, &v, func(text []byte) []byte { return text }))
}

// appendJSON encodes v, and passes a long list through drain as it grows.
func appendJSON(out []byte, v *report.Value, drain func([]byte) []byte) []byte {
	switch v.Kind {
	case report.Integer:
		return strconv.AppendInt(out, int64(v.Int), 10)
	case report.Real:
		return strconv.AppendFloat(out, v.Real, 'g', digits, 64)
	case report.Boolean:
		return strconv.AppendBool(out, v.Int != 0)
	case report.Text:
		return appendString(out, v.Text)
	case report.Encoded:
		return append(out, spelt(v.Text)...)
	case report.List:
		out = append(out, '[')
		var item report.Value
		for i := range v.Int {
			if i > 0 {
				out = append(out, ',')
			}
			item = v.Item(i)
			out = appendJSON(out, &item, drain)
			if len(out) > spill {
				out = drain(out)
			}
		}
		return append(out, ']')
	default:
		out = append(out, '{')
		for i := range v.Fields {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(append(appendString(out, v.Fields[i].Name), ':'), &v.Fields[i].Value, drain)
		}
		return append(out, '}')
	}
}

// isEscaped reports whether a byte may not stand in a string as it is.
func isEscaped(c byte) bool { return c < ' ' || c > '~' || c == '"' || c == '#' || c == '\\' }

func appendString(out []byte, text string) []byte {
	for i := range len(text) {
		if isEscaped(text[i]) {
			var quoted strings.Builder
			encoder := json.NewEncoder(&quoted)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(text) // a string always encodes
			return append(out, spelt(strings.TrimSuffix(quoted.String(), "\n"))...)
		}
	}
	// Keys and megabytes of fractions need no escaping.
	return append(append(append(out, '"'), text...), '"')
}
