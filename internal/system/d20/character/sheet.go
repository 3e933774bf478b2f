package character

import (
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

// Sheet is a character as its player writes it.
type Sheet struct {
	Format     int                  `yaml:"format,omitempty" min:"1" max:"1"`
	Name       string               `yaml:"name,omitempty" also:"nom"`
	NPC        *bool                `yaml:"npc,omitempty" also:"pnj"`
	Like       string               `yaml:"like,omitempty" also:"comme"` // a creature to start from
	NC         string               `yaml:"nc,omitempty"`                // for an encounter's level
	Profile    string               `yaml:"profile,omitempty" also:"profil"`
	Family     string               `yaml:"family,omitempty" also:"famille"`
	Level      int                  `yaml:"level,omitempty" also:"niveau" min:"1" max:"100"`
	Stats      map[Stat]int         `yaml:"stats,omitempty" also:"caracteristiques caracs scores" fr:"caracs" min:"1" max:"1000"`
	Mods       map[Stat]int         `yaml:"mods,omitempty" also:"modificateurs"`
	Superior   []Stat               `yaml:"superior,omitempty" also:"superieures"`
	HitDice    []int                `yaml:"hit_dice,omitempty" also:"des_de_vie" min:"1"` // as rolled at each even level
	BaseAttack map[Style]int        `yaml:"base_attack,omitempty" also:"attaque_de_base"`
	Traits     yamldoc.Words        `yaml:"traits,omitempty" also:"trait"`
	Paths      map[string]int       `yaml:"paths,omitempty" also:"voies" min:"0"`
	Borrowed   map[string]Ranks     `yaml:"borrowed,omitempty" also:"emprunts" min:"1"`
	Implants   *yamldoc.Node        `yaml:"implants,omitempty"`                   // only a genre reads them
	Abilities  yamldoc.Words        `yaml:"abilities,omitempty" also:"capacites"` // weaknesses, gadgets and the like
	Living     string               `yaml:"living,omitempty" also:"niveau_de_vie"`
	Age        int                  `yaml:"age,omitempty" min:"1"`
	Weapons    yamldoc.Words        `yaml:"weapons,omitempty" also:"armes arme weapon"`
	Armour     string               `yaml:"armour,omitempty" also:"armure armor"`
	Vehicle    string               `yaml:"vehicle,omitempty" also:"vehicule"`
	Mounted    yamldoc.Words        `yaml:"vehicle_weapons,omitempty" also:"armes_du_vehicule"`
	Attacks    map[string]OwnAttack `yaml:"attacks,omitempty" also:"attaques"`
	DR         *int                 `yaml:"dr,omitempty" also:"rd" min:"0"`
	NonLiving  *bool                `yaml:"non_living,omitempty" also:"non_vivant"`
	Large      *bool                `yaml:"large,omitempty" also:"grande_taille"`
	Notes      string               `yaml:"notes,omitempty"`

	sheet.Belongings `yaml:",inline"`

	// These replace what would be derived.
	HPMax     *int            `yaml:"hp_max,omitempty" also:"pv_max hp pv" min:"1"`
	HitDie    *int            `yaml:"hit_die,omitempty" also:"de_de_vie" min:"1"`
	DEF       *int            `yaml:"def,omitempty" also:"defense" fr:"def"`
	Init      *int            `yaml:"init,omitempty" also:"initiative" fr:"init"`
	Luck      *int            `yaml:"luck,omitempty" also:"chance pc" min:"0"`
	Melee     *int            `yaml:"melee,omitempty" also:"atc contact"`
	Ranged    *int            `yaml:"ranged,omitempty" also:"atd distance"`
	Magic     *int            `yaml:"magic,omitempty" also:"atm magie"`
	MagicStat *Stat           `yaml:"magic_stat,omitempty" also:"carac_de_magie"`
	Reserves  map[string]*int `yaml:"reserves,omitempty" min:"0"`                // the most of each
	Starts    map[string]*int `yaml:"starts,omitempty" also:"au_depart" min:"0"` // what each holds at first
}

// Attack is one of an NPC's, with its figures given outright.
type Attack struct {
	Mod   int `yaml:"mod" also:"bonus"`
	Means `yaml:",inline"`
	// Follows says that Mod comes from its wielder's scores, and that FOR adds to its damage in melee.
	Follows bool
}

// Means is what an attack is made with.
type Means struct {
	Name      pack.Name        `yaml:"name,omitempty" also:"nom"`
	Damage    notation.Written `yaml:"damage" also:"dm degats"`
	Kind      *gear.Kind       `yaml:"kind,omitempty" also:"type"`
	Range     int              `yaml:"range,omitempty" also:"portee" min:"1"`
	Temporary bool             `yaml:"temporary,omitempty" also:"temporaire"`
	Traits    []gear.Trait     `yaml:"traits,omitempty"`
	Count     int              `yaml:"count,omitempty" also:"nombre" min:"2"` // in one limited action
}

func (a Attack) say(id string) i18n.Phrase { return a.sayWith(id, "") }

func (a Attack) sayWith(id, more string) i18n.Phrase {
	text := id + " " + report.Signed(a.Mod) + " (" + a.Damage.String() + more + ")"
	if a.Count > 0 {
		text += " ×" + strconv.Itoa(a.Count)
	}
	return i18n.Raw(text)
}

// Rating is the sheet's own NC, which the action npc writes as its notes, or else nothing.
func (s *Sheet) Rating() string {
	if noted, is := strings.CutPrefix(s.Notes, "NC "); s.NC == "" && is {
		noted, _, _ = strings.Cut(noted, " ")
		return noted
	}
	return s.NC
}
