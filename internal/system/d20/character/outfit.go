package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
)

var noGenreReads = i18n.Text{
	EN: "this pack has no rules for them; remove the key, or extend a pack that has",
	FR: "ce pack n'a pas de règles pour cela ; retirez la clé, ou étendez un pack qui en a",
}

// Outfit is a character whose sheet has just been read, for a genre to add to. Its
// figures are not yet worked out, so whatever joins its Kit counts in them.
type Outfit struct {
	*Origin
	Sheet *Sheet

	from *deriver
}

// Recorded returns one of the counts that play keeps.
func (o Outfit) Recorded(key sheet.Key) int {
	o.from.readBody = true
	return o.from.from.Int(key)
}

// Pack is the one whose rules the character follows.
func (o Outfit) Pack() *pack.Pack { return o.rules.pack }

// In reports whether play has put the character in a condition.
func (o Outfit) In(state string) bool { return o.Recorded(conditionKey(state)) != 0 }

// alter lets the genres change the abilities that have been gathered.
func (d *deriver) alter() error {
	for _, genre := range d.rules.genres.all {
		if genre.Alter == nil {
			continue
		}
		if err := genre.Alter(Outfit{d.Origin, d.written, d}); err != nil {
			return err
		}
	}
	return nil
}

// Born returns the ids of the abilities that come with the character's profile.
func (o *Origin) Born() []string { return o.ownProfession().Abilities }

// Carry gives the character a weapon.
func (o Outfit) Carry(weapon catalogue.Item[gear.Weapon]) {
	if !slices.Contains(o.ArmIDs(), weapon.ID) {
		o.weapons = append(o.weapons, weapon)
	}
}

// Show puts facts on the character's card.
func (o Outfit) Show(facts ...sheet.Fact) { o.worn = append(o.worn, facts...) }

// Warn names rules of creation that the sheet breaks.
func (o Outfit) Warn(broken ...i18n.Phrase) { o.breaches = append(o.breaches, broken...) }

// equip hands the sheet's implants to the genre that has rules for them.
func (d *deriver) equip() error {
	if d.written.Implants == nil {
		return nil
	}
	at := slices.IndexFunc(d.rules.genres.all, func(g Genre) bool { return g.Equip != nil })
	if at < 0 {
		return d.fault("implants", noGenreReads.With())
	}
	return d.rules.genres.all[at].Equip(Outfit{d.Origin, d.written, d})
}

// Draft returns the character of a sheet that is still being made.
func (r *Rules) Draft(written *Sheet) (*Profile, error) {
	d, err := r.embody(blankCharacter(), written)
	if err != nil {
		return nil, err
	}
	return d.Profile, nil
}

// CanEverPay reports whether the character has every reserve that an ability costs.
func (o *Origin) CanEverPay(a *ability.Ability) bool {
	for name := range a.Costs {
		if _, isReserve := byName(o.rules.Reserves, i18n.Fold(name)); isReserve && o.Most(Reserve(name)) == 0 {
			return false
		}
	}
	return true
}

// AbilityCheck says what is wrong with an ability.
type AbilityCheck func(*ability.Ability) []error
