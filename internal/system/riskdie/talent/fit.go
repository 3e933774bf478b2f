package talent

import (
	"maps"
	"slices"
	"sync"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/trait"
)

var (
	anyRoll   = i18n.Text{EN: "of any kind", FR: "quelconque"}
	neverFits = i18n.Text{
		EN: "no roll is %q and takes all that this effect gives; check its on and its flags",
		FR: "aucun jet n'est « %s » et ne prend tout ce que donne cet effet ; vérifiez on et flags",
	}
	playersOwn = i18n.Text{
		EN: "flags: --%s can only be typed; remove it",
		FR: "flags : --%s ne peut qu'être tapée ; retirez-la",
	}

	// No effect may set the flags of typedOnly, because they say what a roll is or what a game keeps.
	typedOnly = []string{
		"stakes", "buy-streak", "advantage", "vs-die", "dodge", "counterspell", "who", "weapon",
		"effect", "epic", "duration", "on", "counter-by", "vs-buy-streak",
		"kind", "lost", "vs-lost", "vs-rows",
	}
)

// side is one side of an action, with the tags that its rolls can have.
type side struct {
	ability.Scene
	action  Action
	defends bool
}

// sidesOf returns every side in which an ability can count.
func sidesOf(p *pack.Pack) (all []side, err error) {
	entries, err := pack.Entries[gear.Weapon](p, gear.Weapons.ID)
	var weapons []ability.Tag
	for _, entry := range entries {
		weapons = append(weapons, ability.Tag(entry.ID))
	}
	for _, a := range actions {
		own := actingSide(a, weapons)
		own.Flags = sync.OnceValue(func() []args.Flag { return flagsOf(p, a) })
		all = append(all, own)
		if a.resisted() {
			all = append(all, own.opposite())
		}
	}
	return all, err
}

func flagsOf(p *pack.Pack, name Action) []args.Flag {
	for a := range action.KnownTo(p) {
		if a.About().Name == string(name) {
			form := a.Form()
			return slices.Concat(form.Flags, form.SheetFlags)
		}
	}
	return nil
}

func pairTags() [][]ability.Tag {
	return [][]ability.Tag{ability.TagsOf(trait.Attributes.IDs()), ability.TagsOf(trait.Aptitudes.IDs())}
}

func actingSide(a Action, weapons []ability.Tag) side {
	s := side{action: a, Scene: ability.Scene{Always: []ability.Tag{ability.Tag(a)}}}
	if a.Rolls() {
		s.Groups = append(pairTags(), []ability.Tag{Intervention})
	}
	worked := [][]ability.Tag{ability.TagsOf(report.IDs(effects[Harm:])), ability.TagsOf(trait.Paths.IDs()), {Learned}}
	switch {
	case a.Strikes():
		s.Groups = append(s.Groups, weapons, []ability.Tag{Ranged}, []ability.Tag{Blunt}, []ability.Tag{Mechanical})
	case a == Spell:
		s.Groups = append(s.Groups, worked...)
	case a == Technique:
		s.Groups = append(append(s.Groups, worked...), []ability.Tag{AnyTest, Epic})
	default:
		s.Always = append(s.Always, AnyTest)
	}
	return s
}

// opposite returns the side of whoever resists.
func (s side) opposite() side {
	seen := func(tags []ability.Tag) (all []ability.Tag) {
		for _, tag := range tags {
			all = append(all, Versus(tag))
		}
		return all
	}
	d := side{action: s.action, defends: true, Scene: ability.Scene{Flags: s.Flags, Always: append(seen(s.Always), Defence)}}
	d.Groups = append(pairTags(), []ability.Tag{Reaction})
	for _, group := range s.Groups {
		d.Groups = append(d.Groups, seen(group))
	}
	switch s.action {
	case Opposed:
		d.Always = append(d.Always, AnyTest)
	case Spell:
		d.Groups = append(d.Groups, []ability.Tag{Dodge, Counterspell}, ability.TagsOf(trait.Paths.IDs()))
	default:
		d.Groups = append(d.Groups, []ability.Tag{Dodge})
	}
	return d
}

// takes reports whether the side reads the whole of an effect.
func (s *side) takes(e *ability.Effect) bool {
	forActor := e.Sets != nil || Is(e, Tactics)
	switch {
	case e.Parts()&(ability.TheDie|ability.Declared) != 0 && !s.action.Rolls():
		return false
	case e.Damage != "" && (s.defends || !s.action.Strikes()):
		return false
	case s.defends && forActor:
		return false
	}
	return len(e.Flags) == 0 || FlagsFit(e, s.Flags(), s.defends)
}

// FlagsFit reports whether one side of an action, with those flags, takes an effect's.
func FlagsFit(e *ability.Effect, flags []args.Flag, defends bool) bool {
	return e.FlagsAmong(flags) && (!defends || ForDefence(e))
}

// fit refuses an effect unless all of it counts in some roll that has the tags in joined.
func (v *vocabulary) fit(e *ability.Effect, joined string) error {
	tags := ability.Words(joined)
	i := slices.IndexFunc(v.sides, func(s side) bool { return s.Allows(tags) && s.takes(e) })
	if i < 0 && joined == "" {
		return neverFits.With(anyRoll)
	}
	if i < 0 {
		return neverFits.With(joined)
	}
	for _, name := range slices.Sorted(maps.Keys(e.Flags)) {
		if slices.Contains(typedOnly, args.Find(v.sides[i].Flags(), name).Name) {
			return playersOwn.With(name)
		}
	}
	return nil
}
