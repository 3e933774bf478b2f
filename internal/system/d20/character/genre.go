package character

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
)

// Genre is what a module adds to characters, from its own folder.
type Genre struct {
	// The words that its abilities may use.
	Tags     []ability.Tag
	Marks    []ability.Mark
	Settings []ability.Setting
	// Implied gives the tag that stands for one of its flags, when a sheet says so.
	Implied map[string]ability.Tag

	// Keys are what it keeps in a body's Counts. One that ends in a dot stands for all that start with it.
	Keys []sheet.Key
	// Facts, if set, completes a character's card.
	Facts func(e Editor, facts []sheet.Fact) []sheet.Fact
	// Expire, if set, acts on a countdown that has run out, whatever made the time pass.
	Expire func(a *Actor)
	// Pass, if set, does to a character what the end of a period does.
	Pass func(a *Actor, period action.Period)
	// Linger, if set, does to someone dead what the end of a round does.
	Linger func(*Actor)
	// Owes, if set, returns the rolls that a character must make once a day has passed.
	Owes func(a *Actor) []action.FollowUp
	// Figures are what formulas may read of its own records, by name.
	Figures map[string]func(*Actor) int
	// Toll, if set, takes what a limited ability costs beyond its own price.
	Toll func(a *Actor, h *ability.Held) error
	// Falters, if set, returns the highest natural of a test that now knocks a character out.
	Falters func(*Actor) int
	// Again, if set, returns the ranks of the further actions that a rolled initiative gives in its round.
	Again func(initiative int) []int
	// KeepsArm, if set, says that an attack can leave its weapon useless, and marks the abilities that prevent it.
	KeepsArm ability.Mark
	// Reloads, if set, is the request that puts such a weapon back to use.
	Reloads report.Word
	// Alter, if set, changes a character's abilities by what play has recorded.
	Alter func(Outfit) error
	// Equip, if set, reads the implants of a sheet that has some.
	Equip func(Outfit) error
	// Vet, if set, returns the faults of the abilities that its own catalogues hold.
	Vet func(AbilityCheck) []error
	// Judge, if set, names the rules of creation that a sheet breaks.
	Judge func(*Sheet) []i18n.Phrase
	// Unspent, if set, says what a player's sheet has left to spend.
	Unspent func(*Sheet) []sheet.Fact
}

// genres is all of a pack's together.
type genres struct {
	Genre
	all  []Genre
	pass []func(*Actor, action.Period)
}

func (g *genres) keeps(key sheet.Key) bool {
	if start, _, dotted := strings.Cut(string(key), "."); dotted {
		key = key[:len(start)+1]
	}
	return slices.Contains(g.Keys, key)
}

func joinGenres(all []Genre) genres {
	g := genres{all: all, Genre: Genre{Figures: map[string]func(*Actor) int{}, Implied: map[string]ability.Tag{
		"non-living": VsNonLiving, "firearm": gear.Firearm.Tag(), "wounded": Wounded, "armour": Armoured,
	}}}
	for _, one := range all {
		g.Tags, g.Marks = append(g.Tags, one.Tags...), append(g.Marks, one.Marks...)
		g.Settings, g.Keys = append(g.Settings, one.Settings...), append(g.Keys, one.Keys...)
		maps.Copy(g.Implied, one.Implied)
		maps.Copy(g.Figures, one.Figures)
		g.KeepsArm, g.Reloads = cmp.Or(one.KeepsArm, g.KeepsArm), cmp.Or(one.Reloads, g.Reloads)
		if one.Falters != nil {
			g.Falters = one.Falters
		}
		if one.Again != nil {
			g.Again = one.Again
		}
		if one.Pass != nil {
			g.pass = append(g.pass, one.Pass)
		}
	}
	return g
}

// ActsAgain returns the ranks of the further actions that a rolled initiative gives.
func (r *Rules) ActsAgain(initiative int) []int {
	if r.genres.Again == nil {
		return nil
	}
	return r.genres.Again(initiative)
}

// KeepsArm returns that mark of the genres', or is empty where no attack leaves its weapon useless.
func (r *Rules) KeepsArm() ability.Mark { return r.genres.KeepsArm }

// Reloads returns that request of the genres', whose id is empty where there is none.
func (r *Rules) Reloads() report.Word { return r.genres.Reloads }
