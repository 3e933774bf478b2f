package i18n

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGlossariesAreInOrder(t *testing.T) {
	for _, g := range []glossary{frenchFlags, frenchCommands, frenchCatalogues, frenchPlaceholders, accents} {
		last := ""
		for english, french := range g.all() {
			assert.Less(t, last, english, "a glossary's lines go in alphabetical order")
			found, _ := g.lookUp(english)
			assert.Equal(t, french, found)
			last = english
		}
	}
}

func TestANameThatAGlossaryLacksStaysAsItIs(t *testing.T) {
	g := glossary("bow = arc\r\nbow string = corde\r\nsword = epee")
	for name, want := range map[string]string{"bow": "arc", "bow string": "corde", "sword": "epee", "axe": "axe", "bo": "bo", "whip": "whip", "": ""} {
		got, found := g.lookUp(name)
		assert.Equal(t, want, got)
		assert.Equal(t, want != name, found, name)
	}
}
