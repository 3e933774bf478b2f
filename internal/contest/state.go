package contest

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"net/url"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
)

// stateFormat is the version of the states that this release writes.
const stateFormat = 1

// Damaged refuses a state that no round gave.
var Damaged = i18n.MistypedError{Message: i18n.Text{
	EN: "it is damaged; copy it whole from the last round's result",
	FR: "il est abîmé ; recopiez-le en entier depuis le résultat du dernier tour",
}.With()}

var (
	notAState = i18n.Text{
		EN: "this is not a contest's state, which starts with %s; copy it from the last round's result",
		FR: "ce n'est pas l'état d'une épreuve, qui commence par %s ; recopiez celui du dernier tour",
	}
	otherKind = i18n.Text{
		EN: "it belongs to the action %[1]s, not %[2]s; go on with %[1]s",
		FR: "il appartient à l'action %[1]s, et non %[2]s ; continuez avec %[1]s",
	}
	newer = i18n.Text{
		EN: "it has format %s, and this release reads format %d; update alea",
		FR: "il est au format %s, et cette version lit le format %d ; mettez alea à jour",
	}
)

var statePattern = lazy.Regexp(`^([a-z]+)([1-9][0-9]*)\.(.*)$`)

// Field is one named part of a saved state.
type Field struct{ Name, Text string }

// Encode writes a state as one shell-safe word: its kind and format, then the
// pack and the fields, sealed by a checksum and made unreadable at a glance.
func Encode(kind, pack string, fields []Field) string {
	text := url.QueryEscape(pack)
	for _, field := range fields {
		text += "&" + field.Name + "=" + url.QueryEscape(field.Text)
	}
	sealed := append(binary.BigEndian.AppendUint32(nil, checksum(kind, text)), text...)
	return kind + strconv.Itoa(stateFormat) + "." + base64.RawURLEncoding.EncodeToString(sealed)
}

func checksum(kind, text string) uint32 { return crc32.ChecksumIEEE([]byte(kind + text)) }

// Decode reads what Encode wrote.
func Decode(kind, state string) (pack string, fields []Field, err error) {
	parts := statePattern.Get().FindStringSubmatch(strings.TrimSpace(state))
	switch format := strconv.Itoa(stateFormat); {
	case parts == nil:
		return "", nil, i18n.MistypedError{Message: notAState.With(kind + format + ".")}
	case parts[1] != kind:
		return "", nil, otherKind.With(parts[1], kind)
	case parts[2] != format:
		return "", nil, newer.With(parts[2], stateFormat)
	}
	sealed, err := base64.RawURLEncoding.Strict().DecodeString(parts[3])
	if err != nil || len(sealed) < crc32.Size {
		return "", nil, Damaged
	}
	query := string(sealed[crc32.Size:])
	if binary.BigEndian.Uint32(sealed) != checksum(kind, query) {
		return "", nil, Damaged
	}
	for i, part := range strings.Split(query, "&") {
		if part, err = url.QueryUnescape(part); err != nil {
			return "", nil, Damaged
		}
		name, text, _ := strings.Cut(part, "=")
		if i > 0 {
			fields = append(fields, Field{name, text})
		} else {
			pack = part
		}
	}
	return pack, fields, nil
}
