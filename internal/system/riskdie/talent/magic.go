package talent

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/riskdie/trait"
)

// Generic reports whether magic of no path can have the effect. It has none of those
// that set the three paths apart (LSS, "Pouvoirs paranormaux et magie").
func (e Effect) Generic() bool { return e.Enhancer() == ByHand }

// Casting is how someone's talents let them cast one spell.
type Casting struct {
	// Paths are those whose magic has the effect.
	Paths   []trait.Path
	Allowed bool
	// Barred names a talent that would allow the spell if the caster also had the talent Key.
	Barred, Key i18n.Phrase
}

// Cast judges a spell, whose path may be unknown.
func Cast(p *pack.Pack, held []Ranked, path *trait.Path, effect Effect) (c Casting) {
	for _, own := range held {
		magic := own.Value.Path
		switch {
		case !own.Value.Magic:
			continue
		case magic == nil:
			c.Allowed = c.Allowed || path == nil && effect.Generic()
			continue
		case path != nil && *path != *magic:
			continue
		}
		key := missingKey(p, held, own.Value.Bars[effect])
		if key != nil {
			c.Barred, c.Key = own.Name, key
			continue
		}
		c.Allowed = true
		if !slices.Contains(c.Paths, *magic) {
			c.Paths = append(c.Paths, *magic)
		}
	}
	return c
}

// missingKey returns the name of a talent that is needed and not held, or nil.
func missingKey(p *pack.Pack, held []Ranked, name string) i18n.Phrase {
	if name == "" {
		return nil
	}
	key, err := Talents.Find(p, name)
	if err != nil || slices.ContainsFunc(held, func(other Ranked) bool { return other.ID == key.ID }) {
		return nil // pack lint names a talent that is unknown
	}
	return key.Name
}

var (
	noMagic = i18n.Text{
		EN: "%s is a spell, and needs a talent for its kind of magic",
		FR: "%s est un sort, et demande un talent pour sa forme de magie",
	}
	barred = i18n.Text{
		EN: "%s has an effect that %s gives only with %s",
		FR: "%s a un effet que %s ne donne qu'avec %s",
	}
)

// Refusal says why a spell is not allowed, and in which section of the book.
func (c *Casting) Refusal(spell i18n.Phrase) (why i18n.Phrase, section string) {
	if c.Barred != nil {
		return barred.With(spell, c.Barred, c.Key), "Effet des sorts"
	}
	return noMagic.With(spell), "Pouvoirs paranormaux et magie"
}
