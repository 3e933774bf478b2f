package render

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

func TestAChangeTooSmallToShowIsNotPrinted(t *testing.T) {
	printed := func(before, after string) string {
		title := i18n.Text{EN: "conditions"}
		effect := engine.Effect{
			Who: "ada", Name: "Ada",
			Before: sheet.Worded("conditions", title, "14400 rounds", i18n.Raw(before)),
			After:  sheet.Worded("conditions", title, "14399 rounds", i18n.Raw(after)),
		}
		return Written(i18n.EN, func(p *Printer) { p.Effects("", []engine.Effect{effect}) })
	}
	assert.Empty(t, printed("24 hours", "24 hours"))
	assert.Contains(t, printed("24 hours", "23 hours"), "24 hours → 23 hours")
}
