package character

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
)

var (
	noScore = i18n.Text{
		EN: "%s needs mod, since the sheet has no profile and no attack score for it to follow",
		FR: "%s demande mod, car la fiche n'a ni profil ni score d'attaque à suivre",
	}
	modAndPlus = i18n.Text{
		EN: "%s has both mod, which is the whole bonus, and plus, which adds to the attack score; keep one",
		FR: "%s a à la fois mod, qui est le bonus entier, et plus, qui s'ajoute au score d'attaque ; n'en gardez qu'un",
	}
)

// OwnAttack is an attack as a sheet writes it. With no mod, it follows the character's scores.
type OwnAttack struct {
	Mod   *int `yaml:"mod,omitempty" also:"bonus" fr:"mod"`
	Plus  int  `yaml:"plus,omitempty"`
	Means `yaml:",inline"`
}

func (own OwnAttack) attack() Attack {
	return Attack{Mod: *cmp.Or(own.Mod, &own.Plus), Means: own.Means, Follows: own.Mod == nil}
}

// StyleOf returns the score that goes with one of the sheet's attacks.
func (o *Origin) StyleOf(id string) Style {
	if o.kindOf(id) == gear.Melee {
		return Melee
	}
	return Ranged
}

// wield adds the character's attack score to each attack that follows it.
func (d *deriver) wield() error {
	var faults []error
	for _, id := range slices.Sorted(maps.Keys(d.written.Attacks)) {
		attack, style := d.attacks[id], d.StyleOf(id)
		_, hasBase := d.written.BaseAttack[style]
		hasScore := d.familyID != "" || hasBase || d.written.Outright(style) != nil
		switch {
		case !attack.Follows && d.written.Attacks[id].Plus != 0:
			faults = append(faults, d.faultIn("attacks", id, modAndPlus.With(id)))
		case !attack.Follows:
		case hasScore:
			attack.Mod += d.Attacks[style]
			d.attacks[id] = attack
		case !d.doubts("profile", "family"):
			faults = append(faults, d.faultIn("attacks", id, noScore.With(id)))
		}
	}
	return errors.Join(faults...)
}

// Outright returns the attack score that the sheet gives in place of the derived one, or nil.
func (s *Sheet) Outright(style Style) *int {
	return [styleCount]*int{s.Melee, s.Ranged, s.Magic}[style]
}

// Belongings returns what the sheet says that the character owns.
func (o *Origin) Belongings() sheet.Belongings { return o.written.Belongings }

// sayAttack shows the FOR that a melee attack adds to its dice, if it follows the scores.
func (p *Profile) sayAttack(id string) i18n.Phrase {
	attack := p.attacks[id]
	if attack.Follows && p.StyleOf(id) == Melee {
		return attack.sayWith(id, " + "+FOR.String())
	}
	return attack.say(id)
}
