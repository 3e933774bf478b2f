package handbook

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	withWeapon = say("with the %s", "avec %s")
	facing     = say("against %s", "contre %s")
	facingRoll = say("against rolls %s", "contre un jet %s")
)

func capitals(name string) i18n.Text { return say(strings.ToUpper(name), strings.ToUpper(name)) }

func (b *book) tag(name string) (explain.Tag, bool) {
	if theirs, isDefence := strings.CutPrefix(name, "vs-"); isDefence {
		if foe, known := foes.Get()[theirs]; known {
			return explain.Tag{Role: explain.Setting, Text: foe, Frame: facing}, true
		}
		tag, known := b.tag(theirs)
		if known && tag.Frame.EN != "" {
			tag.Text = tag.Frame.With(tag.Text)
		}
		return explain.Tag{Role: explain.Setting, Text: tag.Text, Frame: facingRoll}, known
	}
	if text, known := nouns.Get()[name]; known {
		return explain.Tag{Role: explain.Noun, Text: text}, true
	}
	if text, known := settings.Get()[name]; known {
		return explain.Tag{Role: explain.Setting, Text: text}, true
	}
	if slices.Contains(trait.Paths.IDs(), name) {
		return explain.Tag{Role: explain.Setting, Text: capitals(name), Frame: ofPath}, true
	}
	if talent.IsFigure(name) {
		return explain.Tag{Role: explain.Skill, Text: explain.Of(capitals(name))}, true
	}
	weapon, err := gear.Weapons.Find(b.pack, name)
	if err != nil {
		return explain.Tag{}, false
	}
	return explain.Tag{Role: explain.Arm, Text: weapon.Name, Frame: withWeapon}, true
}

var fixedWords = lazy.Value[map[explain.Class]wording]{Make: func() map[explain.Class]wording {
	return map[explain.Class]wording{
		explain.Mark:     marks.Get(),
		explain.Rule:     rules.Get(),
		explain.Addition: knacks.Get(),
		explain.Counted:  units.Get(),
		explain.Store:    stores.Get(),
	}
}}

func word(class explain.Class, name string) (i18n.Text, bool) {
	if class == explain.Variable {
		return capitals(name), talent.IsFigure(name)
	}
	text, known := fixedWords.Get()[class][name]
	return text, known
}

// onlyDefends reports whether every roll that an effect covers is a defence.
func onlyDefends(e *ability.Effect) bool {
	forActor := func(item string) bool { return !talent.ForDefence(&ability.Effect{On: []string{item}}) }
	return e.On != nil && !slices.ContainsFunc(e.On, forActor)
}
