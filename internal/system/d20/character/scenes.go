package character

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/gear"
)

var (
	neverMet = i18n.Text{
		EN: "on: no roll that reads abilities is %q; + means all at once, and [a, b] either",
		FR: "on : aucun jet qui lit les capacités n'est « %s » ; + veut dire tout à la fois, et [a, b] l'un ou l'autre",
	}
	neverRead = i18n.Text{
		EN: "%s never counts in a roll that is %q; change on, or remove it",
		FR: "%s ne compte jamais dans un jet « %s » ; modifiez on, ou retirez-le",
	}
	neverAgainst = i18n.Text{
		EN: "%s never counts with this effect's against; remove one of the two",
		FR: "%s ne compte jamais avec le against de cet effet ; retirez l'un des deux",
	}
)

// scene is a kind of roll, and what it reads of its maker's abilities and of its target's.
// It may allow more than play does, and never less, so that lint blames no sound effect.
type scene struct {
	ability.Scene
	own, against ability.Part
	armed        bool // it may have a weapon's tags
}

// stage is all the rolls in which a pack's abilities can count.
type stage struct {
	*Rules
	scenes []scene
	taken  []string // the tags that mean something else than a weapon
}

// each makes a group of each tag, as any of them may come together.
func each(tags ...ability.Tag) [][]ability.Tag { return slices.Collect(slices.Chunk(tags, 1)) }

func (r *Rules) stage() *stage {
	s := &stage{Rules: r, taken: r.tagNames()}
	for a := range action.KnownTo(r.pack) {
		if form := a.Form(); form.Joins {
			s.scenes = append(s.scenes, actionScene(ability.Tag(a.About().Name), slices.Concat(form.Flags, form.SheetFlags)))
		}
	}
	// Only a power that is an attack has a critical range.
	s.scenes = append(s.scenes, scene{own: ability.TheCrit, Scene: ability.Scene{
		Always: []ability.Tag{"power", "attack"}, Groups: [][]ability.Tag{skillTags[Stats+1:]}, Flags: func() []args.Flag { return nil },
	}})
	// The saves and the side tests that an action calls for do not bear its name.
	s.scenes = append(s.scenes, scene{own: ability.TheDie, Scene: ability.Scene{
		Groups: [][]ability.Tag{
			skillTags[1:],
			{Test},
			{Dodge, Poison, Ambush, Driving, Opposing, Enduring, Recovery},
			{Sprung, Harsh, Saving},
		},
		Flags: func() []args.Flag { return nil },
	}})
	// As damage types, these stand for their actions in saves and in guards, and nowhere else.
	namesakes := []ability.Tag{"courage", "fall"}
	listed := slices.DeleteFunc(r.listedTags(), func(tag ability.Tag) bool { return slices.Contains(namesakes, tag) })
	s.scenes = append(s.scenes, scene{own: ability.TheDie, against: ability.Taken | ability.Reaction, Scene: ability.Scene{
		Groups: [][]ability.Tag{namesakes, skillTags[1:], {Test}, {Saving}, {"power"}}, Flags: func() []args.Flag { return nil },
	}})
	anywhere := each(slices.Concat(standingTags, r.genres.Tags, listed)...)
	for i := range s.scenes {
		one := &s.scenes[i]
		one.Groups = slices.Concat(one.Groups, anywhere)
		one.own |= ability.Said | ability.Immunity
		one.against |= ability.Said
	}
	return s
}

// actionScene tells from an action's flags whether it has a test, and whether it can hurt.
func actionScene(name ability.Tag, flags []args.Flag) scene {
	has := func(flag string) bool { return args.Find(flags, flag) != nil }
	s := scene{own: ability.Declared | ability.Options, against: ability.Declared | ability.Options}
	s.Always, s.Flags = []ability.Tag{name}, func() []args.Flag { return flags }
	if has("bonus") || has("stat") || name == "chase" {
		s.own, s.against = s.own|ability.TheDie|ability.Redo|ability.OwnTrigger, s.against|ability.TheDie|ability.Redo
		s.Groups = [][]ability.Tag{skillTags[1:], {Test}, {Opposing}, {Detecting}}
	}
	if has("dr") {
		s.against |= ability.Taken | ability.Reaction
	}
	stats, styles := skillTags[1:Stats+1], skillTags[Stats+1:]
	var struck ability.Part
	switch name {
	case "attack":
		s.armed, struck = true, ability.TheCrit|ability.Dealt|ability.TheDEF|ability.Taken|ability.Strikes
		s.Groups = each(
			Extra, Earned, Riposte, Far, Dim, Unlit, Engaged, Screened, TwoWeapons, Driving, VsNonLiving, VsVehicle,
			BetterArmed, VsWeaponless,
		)
		s.Groups = append(s.Groups, stats, styles)
	case "power":
		struck = ability.Dealt | ability.TheDEF | ability.Taken | ability.Reaction
		s.Groups = [][]ability.Tag{skillTags[1:], {Test, "attack"}, {Opposing}}
	case "first-aid":
		s.own |= ability.Dealt
	case "initiative", "medkit":
		s.own |= ability.TheDie
	case "smash":
		s.armed, s.own = true, s.own|ability.Dealt
		s.Always, s.Groups = append(s.Always, "attack"), [][]ability.Tag{styles, {Masonry}}
	case "blast":
		s.armed, struck = true, ability.Dealt|ability.Taken|ability.Reaction
		s.Groups = [][]ability.Tag{skillTags[1:]}
	case "conceal":
		s.armed = true
	case "damage":
		s.Groups = each(gear.Firearm.Tag())
	case "defi":
		s.own, s.Groups = s.own|ability.TheRisk, append(s.Groups, each(Driving, Torture)...)
		s.Groups = append(s.Groups, []ability.Tag{Pursuit, Infiltration, Interrogation, Seduction})
	case "chase":
		s.against, s.Groups = s.against|ability.TheDEF, append(s.Groups, each(Driving, Evading)...)
	case "guide", "survive", "forage":
		s.Groups = append(s.Groups, []ability.Tag{Harsh})
	case "fantasy-spell", "matrix-attack":
		struck, s.Groups = ability.Dealt, [][]ability.Tag{skillTags[1:]}
	}
	s.own, s.against = s.own|struck, s.against|struck
	return s
}

// arm spells each weapon among words as its id, adds what that weapon is, and returns
// the groups of tags that a roll with a weapon may then have.
func (s *stage) arm(words []ability.Tag) (spelt []ability.Tag, groups [][]ability.Tag) {
	kinds := []ability.Tag{gear.Firearm.Tag(), gear.Explosive.Tag()}
	traits := slices.DeleteFunc(ability.TagsOf(gear.TagNames()), func(tag ability.Tag) bool { return slices.Contains(kinds, tag) })
	groups = append(each(append(traits, Unarmed)...), kinds)
	var weapons []ability.Tag
	for _, word := range words {
		weapon, unknown := gear.Weapons.Find(s.pack, string(word))
		switch {
		case unknown != nil:
			spelt = append(spelt, word)
		case slices.Contains(s.taken, string(word)):
			spelt, groups = append(spelt, word), append(groups, []ability.Tag{word})
		default:
			weapons = append(weapons, ability.Tag(weapon.ID))
			has := weapon.Value.Tags()
			spelt = append(append(spelt, ability.Tag(weapon.ID)), has...)
			for _, kind := range kinds {
				if !slices.Contains(has, kind) {
					spelt = append(spelt, "not-"+kind)
				}
			}
		}
	}
	return spelt, append(groups, weapons)
}

// reads returns the parts of an effect that count in some roll of one item of its on.
func (s *stage) reads(e *ability.Effect, joined string) (parts ability.Part, met bool) {
	// A sheet may stand for these flags, in an action that does not take them.
	words := slices.DeleteFunc(ability.Words(joined), func(word ability.Tag) bool {
		flag, isFlag := strings.CutPrefix(string(word), "--")
		return isFlag && s.genres.Implied[flag] != ""
	})
	armedWords, arms := s.arm(words)
	for _, one := range s.scenes {
		fits := one.Allows(words)
		if one.armed {
			one.Groups = slices.Concat(one.Groups, arms)
			fits = one.Allows(armedWords)
		}
		if !fits {
			continue
		}
		read := one.own
		if e.Opposes() {
			read = one.against
		} else if !e.FlagsAmong(one.Flags()) {
			read &^= ability.Options
		}
		parts, met = parts|read, true
	}
	return parts & e.Parts(), met
}

// fit refuses an item of on in which nothing of the effect counts, and a part of the
// effect that counts in none.
func (s *stage) fit(e *ability.Effect) error {
	idle := func(parts ability.Part, on string) error {
		keys := strings.Join(e.Keys(parts), ", ")
		if on == "" {
			return neverAgainst.With(keys)
		}
		return neverRead.With(keys, on)
	}
	left := e.Parts()
	if e.On == nil {
		read, _ := s.reads(e, "")
		left &^= read
	}
	for _, joined := range e.On {
		read, met := s.reads(e, joined)
		switch {
		case !met:
			return neverMet.With(joined)
		case read == 0:
			return idle(e.Parts(), joined)
		}
		left &^= read
	}
	return args.If(left != 0, idle(left, strings.Join(e.On, ", ")))
}
