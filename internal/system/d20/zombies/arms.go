package zombies

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

// uselessness is a reason why some of a character's weapons cannot serve (COC pp. 111, 114).
type uselessness struct {
	key     string // on the card. With a dot and a weapon's id, it records that weapon's place among them.
	title   i18n.Text
	refusal i18n.Text
}

var (
	empty = uselessness{"empty_guns", i18n.Text{EN: "empty", FR: "à vide"}, i18n.Text{
		EN: "the %s is empty; use reload, or game set %s empty_guns-=%s",
		FR: "%s est à vide ; utilisez recharger, ou partie modifier %s empty_guns-=%s",
	}}
	broken = uselessness{"broken_weapons", i18n.Text{EN: "broken", FR: "hors d'usage"}, i18n.Text{
		EN: "the %s is broken; once it is replaced: game set %s broken_weapons-=%s",
		FR: "%s est hors d'usage ; une fois l'arme remplacée : partie modifier %s broken_weapons-=%s",
	}}

	addOrTake = i18n.Text{
		EN: "add a weapon with +=, or take one off with -=",
		FR: "ajoutez une arme avec +=, ou retirez-en une avec -=",
	}
)

func (u *uselessness) of(weapon string) sheet.Key { return sheet.Key(u.key + "." + weapon) }

// weapons returns their ids, the latest last.
func (u *uselessness) weapons(a *character.Actor) (ids []string) {
	for key := range a.Counts.All {
		if id, is := strings.CutPrefix(string(key), string(u.of(""))); is {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(x, y string) int { return a.Counts.Get(u.of(x)) - a.Counts.Get(u.of(y)) })
	return ids
}

func (u *uselessness) add(a *character.Actor, weapon string) {
	last := 0
	for _, id := range u.weapons(a) {
		last = a.Counts.Get(u.of(id))
	}
	a.Counts = a.Counts.With(u.of(weapon), last+1)
}

func (u *uselessness) remove(a *character.Actor, weapon string) {
	a.Counts = a.Counts.With(u.of(weapon), 0)
}

func (u *uselessness) refuse(a *combat.Attack) error {
	useless := a.Attacker.Counts.Get(u.of(a.Arm.ID)) != 0
	return args.If(useless, u.refusal.With(a.Arm.Title, a.Attacker.ID, a.Arm.ID))
}

func (u *uselessness) fact(e character.Editor) sheet.Fact {
	ids := u.weapons(&e.Actor)
	return sheet.Fact{
		Key: u.key, Title: u.title, Quiet: ids == nil,
		Value: report.ListOf(ids, report.TextOf), Shown: u.shown(&e.Actor, ids),
		Set: func(edit sheet.Edit) error {
			if edit.Sign == 0 {
				return addOrTake.With()
			}
			arm, err := e.Arm(edit.Text)
			if err != nil {
				return err
			}
			change := u.add
			if edit.Sign < 0 {
				change = u.remove
			}
			e.Edit(func(a *character.Actor) { change(a, arm.ID) })
			return nil
		},
	}
}

var noWeapon = i18n.Text{EN: "none", FR: "aucune"}

func (*uselessness) shown(a *character.Actor, ids []string) i18n.Phrase {
	if ids == nil {
		return noWeapon
	}
	var names []i18n.Phrase
	for _, id := range ids {
		var name i18n.Phrase = i18n.Raw(id)
		if arm, err := a.Arm(id); err == nil {
			name = arm.Title
		}
		names = append(names, name)
	}
	return i18n.Join(", ", names...)
}

func armFacts(e character.Editor, facts []sheet.Fact) []sheet.Fact {
	return append(facts, empty.fact(e), broken.fact(e))
}

// Record keeps the gun that a misfire has left empty, for someone who counts ammunition, and the
// makeshift weapon that a natural 1 has broken.
func (z *twist) Record(out *combat.Result, after *people.After) {
	w, who := out.Arm(), after.Actor
	if out.Attacker().ID != who.ID {
		who = after.Target
	}
	z.settle(out, who, after)
	switch {
	case !who.Named() || !w.Listed:
	case out.Outcome == combat.Misfire && who.Most(ammunition.reserve()) > 0:
		empty.add(who, w.ID)
	case w.Is(gear.Improvised) && z.rolledOne(out):
		broken.add(who, w.ID)
	}
}

// reloading is the pack's roll that pays for it.
var reloading = report.Word{ID: "reload", Name: i18n.Text{EN: "reloading", FR: "recharge"}}

// reload fills the gun that ran dry last.
func (*fights) reload(after *people.After) {
	if guns := empty.weapons(after.Actor); guns != nil && after.Pair().Action() == reloading.ID {
		empty.remove(after.Actor, guns[len(guns)-1])
	}
}
