package handbook

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

var (
	withWeapon  = say("with the %s", "avec %s")
	ofType      = say("of type %s", "de type %s")
	facingState = say("facing someone in the state %s", "face à quelqu'un dans l'état %s")
	facing      = say("facing %s", "face à %s")
	forAction   = say("in the action %s", "dans l'action %s")
	quoted      = say("\"%s\"", "« %s »")
	being       = say("as %s", "en tant %s")
)

func (b *book) tag(name string) (explain.Tag, bool) {
	if tag, known := fixedTag(name); known {
		return tag, true
	}
	if weapon, found := nameIn(b, &gear.Weapons.Of, name); found {
		return explain.Tag{Role: explain.Arm, Text: weapon, Frame: withWeapon}, true
	}
	if kind, found := nameIn(b, gear.Types, name); found {
		return explain.Tag{Role: explain.Harm, Text: kind, Frame: ofType}, true
	}
	own, theirs := strings.CutPrefix(name, "vs-")
	state, isState := nameIn(b, condition.List, own)
	one, isBeing := beings.Get()[own]
	switch {
	case isBeing && theirs:
		return explain.Tag{Role: explain.Setting, Text: one, Frame: facing}, true
	case isState && theirs:
		return explain.Tag{Role: explain.Setting, Text: quoted.With(state), Frame: facingState}, true
	case isState:
		return explain.Tag{Role: explain.Setting, Text: quoted.With(state), Frame: explain.InState}, true
	case isBeing:
		return explain.Tag{Role: explain.Setting, Text: being.With(say(one.EN, "qu'"+one.FR))}, true
	}
	for a := range action.KnownTo(b.pack) {
		if about := a.About(); about.Name == name {
			return explain.Tag{Role: explain.Setting, Text: about.Title(), Frame: forAction}, true
		}
	}
	return explain.Tag{}, false
}

func fixedTag(name string) (explain.Tag, bool) {
	if stat := slices.Index(character.SkillNames()[:character.Stats], name); stat >= 0 {
		return explain.Tag{Role: explain.Skill, Text: explain.Of(character.Stat(stat).Skill().Title())}, true
	}
	for role, words := range map[explain.Role]wording{
		explain.Noun: nouns.Get(), explain.Arm: arms.Get(), explain.Harm: harms.Get(), explain.Setting: settings.Get(),
	} {
		if text, known := words[name]; known {
			return explain.Tag{Role: role, Text: text}, true
		}
	}
	return explain.Tag{}, false
}

var fixedWords = lazy.Value[map[explain.Class]wording]{Make: func() map[explain.Class]wording {
	return map[explain.Class]wording{
		explain.Mark:     marks.Get(),
		explain.Rule:     rules.Get(),
		explain.Cause:    causes.Get(),
		explain.Flag:     flags.Get(),
		explain.Victim:   beings.Get(),
		explain.Addition: additions.Get(),
		explain.Variable: figures.Get(),
		explain.Store:    stores.Get(),
		explain.Counted:  units.Get(),
		explain.Summoned: summoned.Get(),
		explain.PathKind: kinds.Get(),
	}
}}

func (b *book) word(class explain.Class, name string) (i18n.Text, bool) {
	if text, known := fixedWords.Get()[class][name]; known {
		return text, true
	}
	switch class {
	case explain.Addition:
		return b.addition(name)
	case explain.Variable, explain.Summoned:
		return b.variable(name)
	case explain.Store:
		return b.store(name)
	case explain.Tested:
		return tested(name)
	case explain.Score:
		return score(name)
	case explain.State:
		return nameIn(b, condition.List, name)
	case explain.Type:
		return nameIn(b, gear.Types, name)
	case explain.Creature:
		return nameIn(b, character.Creatures, name)
	case explain.Path:
		return nameIn(b, character.Paths, name)
	case explain.Ability:
		return b.abilityName(name)
	case explain.PathKind:
		_, named := b.pack.Names[name]
		return b.named(name), named
	case explain.Unit, explain.OneUnit:
		return unit(name, class == explain.OneUnit)
	case explain.Until:
		var until clock.Until
		err := until.UnmarshalText([]byte(name))
		return clock.Untils[until].Name, err == nil
	}
	return i18n.Text{}, false
}

func unit(name string, one bool) (i18n.Text, bool) {
	var u clock.Unit
	err := u.UnmarshalText([]byte(name))
	text := clock.Units[u].Name
	if one {
		text = say(strings.TrimSuffix(text.EN, "s"), strings.TrimSuffix(text.FR, "s"))
	}
	return text, err == nil
}

func tested(name string) (i18n.Text, bool) {
	skill, err := character.ParseSkill(name)
	if err != nil {
		return i18n.Text{}, false
	}
	if skill.IsAttack() {
		return figures.Get()[skill.String()], true
	}
	return skill.Title(), true
}

var (
	theirDEF   = say("the target's DEF", "la DEF de la cible")
	theirScore = say("the target's %s score", "la valeur %s de la cible")
	modifier   = say("%s modifier", "Mod. %s")
	ownScore   = say("%s score", "valeur %s")
	rankIn     = say("rank in %s", "rang en %s")
	toScore    = say("%%s to the %s score", "%%s à la valeur %s")
	toModifier = say("%%s to the %s modifier", "%%s au Mod. %s")
	toMost     = say("%%s to the maximum %s", "%%s au maximum %s")
)

func score(name string) (i18n.Text, bool) {
	if stat, isScore := character.ScoreNamed(name); isScore {
		return theirScore.With(statOf(stat)).Text(), true
	}
	return theirDEF, name == character.AgainstDEF
}

func statNamed(name string) (stat character.Stat, found bool) {
	return character.ScoreNamed(name + "-score")
}

func (b *book) store(name string) (i18n.Text, bool) {
	if name == character.LuckFact {
		return b.named(b.rules.LuckPoints.Name), true
	}
	return b.named(name), slices.ContainsFunc(sorted(b.rules.Reserves), func(id string) bool { return i18n.Same(id, name) })
}

func (b *book) variable(name string) (i18n.Text, bool) {
	if stat, found := statNamed(name); found {
		return modifier.With(statOf(stat)).Text(), true
	}
	if stat, found := character.ScoreNamed(name); found {
		return ownScore.With(statOf(stat)).Text(), true
	}
	if store, found := b.store(name); found {
		return store, true
	}
	if path, found := nameIn(b, character.Paths, name); found {
		return rankIn.With(path).Text(), true
	}
	_, named := b.pack.Names[name]
	return b.named(name), named
}

func (b *book) addition(name string) (i18n.Text, bool) {
	base, isModifier := strings.CutSuffix(name, "-mod")
	if stat, found := statNamed(base); found {
		if isModifier {
			return toModifier.With(statOf(stat)).Text(), true
		}
		return toScore.With(statOf(stat)).Text(), true
	}
	store, found := b.store(name)
	// The name goes into a format.
	store = say(strings.ReplaceAll(store.EN, "%", "%%"), strings.ReplaceAll(store.FR, "%", "%%"))
	return toMost.With(explain.Of(store)).Text(), found
}

func (b *book) abilityName(id string) (i18n.Text, bool) {
	if name, found := nameIn(b, character.Abilities, id); found {
		return name, true
	}
	if name, found := nameIn(b, character.Traits, id); found {
		return name, true
	}
	paths, _ := character.Paths.Items(b.pack) // shelving them has told of any fault
	for _, path := range paths {
		all := path.Value.UpTo(path.ID, args.Largest)
		if i := slices.IndexFunc(all, func(h ability.Held) bool { return h.ID == id }); i >= 0 {
			return all[i].Name, true
		}
	}
	return i18n.Text{}, false
}
