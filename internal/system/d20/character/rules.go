package character

import (
	"cmp"
	"reflect"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

// Rules are the pack's numbers for characters.
type Rules struct {
	Characters struct {
		DEF          int                       `yaml:"def"`
		MostAttack   int                       `yaml:"most_attack" min:"0"`
		AttackFrom   int                       `yaml:"attack_from" min:"1"` // the level of the first point to add
		AttackEvery  int                       `yaml:"attack_every" min:"1"`
		PathRanks    int                       `yaml:"path_ranks" min:"1"`
		FlatBonus    int                       `yaml:"flat_bonus,omitempty" min:"0"` // if not 0, what a bonus of 1 a rank gives to tests
		FullFirstDie bool                      `yaml:"full_first_die"`               // or else its fixed figure
		LastHitDie   int                       `yaml:"last_hit_die" min:"1"`         // the level after which growth slows
		RoundSeconds int                       `yaml:"round_seconds" min:"1"`
		FirstCON     ability.Amount            `yaml:"first_con"`            // what CON adds to the first hit die
		LevelHP      ability.Amount            `yaml:"level_hp,omitempty"`   // at every level, in place of the usual growth
		FreePaths    map[string]ability.Amount `yaml:"free_paths,omitempty"` // the rank that every player's character has
		// Large creatures lose some DEF against weapons with one of these traits.
		LargeSizes     []string       `yaml:"large_sizes"`
		Sizes          map[string]int `yaml:"sizes,omitempty"` // in steps above a person's
		VehicleWeapons []gear.Trait   `yaml:"vehicle_weapons"`
		// A vehicle carries so many weapons at most, unless it is listed. With 0, there is no limit.
		MostMounts int            `yaml:"most_mounts,omitempty" min:"0"`
		Mounts     map[string]int `yaml:"mounts,omitempty" min:"1"`
		CorePaths  string         `yaml:"core_paths"` // the kind whose use is a risk bonus
		// What the end of a day, and the start of a round, bring.
		NightRest  bool   `yaml:"night_rest"`
		NightHeals bool   `yaml:"night_heals_wound"`
		Initiative string `yaml:"initiative_roll,omitempty"` // the request that rolls it
		// The catalogue entries that stand for states of a character.
		Unarmed   string `yaml:"unarmed"`
		Wounded   string `yaml:"wounded"`
		Senseless string `yaml:"senseless"`
		Surprised string `yaml:"surprised"`
		Stunned   string `yaml:"stunned"`
	} `yaml:"characters"`
	Families map[string]Family `yaml:"families"`
	// LuckPoints are whatever a genre has in place of luck (COC pp. 37, 75).
	LuckPoints struct {
		Name   string         `yaml:"name"`
		Max    ability.Amount `yaml:"max"`
		Capped bool           `yaml:"capped"` // no more can be held than that
		Refill bool           `yaml:"refill"` // at an adventure's end, or else they are lost
	} `yaml:"luck_points"`
	Reserves map[string]Supply `yaml:"reserves,omitempty"`
	Travel   struct {
		ForcedRest clock.Duration `yaml:"forced_rest,omitempty"` // what ends fatigue
	} `yaml:"travel,omitempty" shared:"true"`
	Shooting struct {
		RecoilRest clock.Duration `yaml:"recoil_rest,omitempty"`
	} `yaml:"shooting,omitempty" shared:"true"`

	basics *Basics
	pack   *pack.Pack
	genres genres
	// These are set when a first character is read.
	vocabulary         *ability.Terms
	wounded, senseless condition.Item
	surprised          string   // a condition's id
	stopping           []string // the ids of the three that allow no action, whatever their entries say
	profiles           sheet.Memo[*Profile]
}

// Family is what a group of profiles shares (COC pp. 11-17).
type Family struct {
	HitDie  int            `yaml:"hit_die" min:"1"`
	Fixed   int            `yaml:"fixed" min:"0"` // in place of rolling it
	Late    int            `yaml:"late" min:"0"`  // for each level past the last hit die
	Luck    int            `yaml:"luck"`
	Figures map[string]int `yaml:"figures,omitempty"` // for the pack's formulas
}

// Complete finds what the pack's genres add.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.basics, err = action.Load[Basics](p); err != nil {
		return err
	}
	house, err := action.Load[initiative.Rules](p)
	if err != nil {
		return err
	}
	if house.Rolled() {
		r.Characters.Initiative = "" // the pack's own dice take the place of a genre's
	}
	all, err := action.Hooks[Genre](p)
	r.pack, r.genres = p, joinGenres(all)
	return err
}

// ready does what waits for a first character, since a roll with none pays for Complete.
func (r *Rules) ready() error {
	if r.vocabulary != nil {
		return nil
	}
	if !r.pack.Trusted() {
		if err := cmp.Or(r.vetFormulas()...); err != nil {
			return err
		}
	}
	// A pack may have dropped one of these. Only a roll that inflicts it needs it.
	c := &r.Characters
	r.wounded, _ = r.basics.Condition(c.Wounded)
	r.senseless, _ = r.basics.Condition(c.Senseless)
	for _, name := range []string{c.Stunned, c.Senseless, c.Surprised} {
		if item, err := r.basics.Condition(name); err == nil {
			r.stopping = append(r.stopping, item.ID)
			if name == c.Surprised {
				r.surprised = item.ID
			}
		}
	}
	r.vocabulary = r.terms()
	return nil
}

// Stunned names the condition of someone who is dazed.
func (o *Origin) Stunned() string { return o.rules.Characters.Stunned }

// Senseless names the condition of someone who is out cold.
func (o *Origin) Senseless() string { return o.rules.Characters.Senseless }

// Surprised names the condition of someone who is ambushed.
func (o *Origin) Surprised() string { return o.rules.Characters.Surprised }

// IsLarge reports whether a creature of that size owes some of its DEF to it.
func (r *Rules) IsLarge(size string) bool {
	return slices.ContainsFunc(r.Characters.LargeSizes, func(large string) bool { return i18n.Same(large, size) })
}

// BareDEFAgainst reports whether a large character's size is no defence against a weapon (COC p. 293).
func (o *Origin) BareDEFAgainst(w *gear.Weapon, mounted bool) bool {
	return o.Large && (mounted || slices.ContainsFunc(o.rules.Characters.VehicleWeapons, w.Is))
}

// SheetType returns the type of a sheet.
func (r *Rules) SheetType() reflect.Type { return reflect.TypeFor[Sheet]() }

// Stock returns the id of a creature of the bestiary.
func (r *Rules) Stock(name string) (string, error) {
	item, err := Creatures.Find(r.pack, name)
	if err != nil {
		return "", err
	}
	return item.ID, nil
}

// Stocked names the creatures of the bestiary.
func (r *Rules) Stocked() []i18n.Text { return Creatures.Flag(r.pack, "", i18n.Text{}, nil).More() }

// spellings returns all that an entry is called, folded.
func spellings(id string, name pack.Name) (all []string) {
	for _, text := range append([]string{id, name.FR, name.EN}, name.Also...) {
		if text != "" {
			all = append(all, i18n.Fold(text))
		}
	}
	return all
}

// byName returns what a map of a pack or a sheet holds for a folded name.
func byName[T any](m map[string]T, name string) (value T, found bool) {
	for key, value := range m {
		if i18n.Fold(key) == name {
			return value, true
		}
	}
	return value, false
}

func (r *Rules) family(name string) (id string, err error) {
	err = args.OneOf("family", "", &id, args.Names(r.Families, r.pack), i18n.Text{}).Set(name)
	return id, err
}
