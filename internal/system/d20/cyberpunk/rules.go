package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

// Rules are the pack's numbers for cyberpunk.
type Rules struct {
	Initiative struct {
		Die        int `yaml:"die" min:"2" max:"100"`
		Adrenaline int `yaml:"adrenaline" min:"1" max:"4"` // how many dice
		Haste      int `yaml:"haste" min:"0"`              // the highest face that spoils a rush
		Cap        int `yaml:"cap" min:"1" max:"10"`       // times the score
		Fixed      int `yaml:"fixed" min:"0"`
		ExtraFrom  int `yaml:"extra_from" min:"1"`
		ExtraEvery int `yaml:"extra_every" min:"1"`
	} `yaml:"rolled_initiative"`
	Money struct {
		Cash     []int `yaml:"cash" min:"0"` // for one point, two, and so on
		Rushed   int   `yaml:"rushed" min:"1" max:"100"`
		Levels   []int `yaml:"levels" min:"0"`            // to leave level 1, 2, and so on
		Broke    int   `yaml:"broke" min:"0" max:"100"`   // the percent paid at once
		Prestige int   `yaml:"prestige" min:"0"`          // for each rank
		Foreign  int   `yaml:"foreign" min:"1" max:"100"` // times that, in another family
		Mission  int   `yaml:"mission" min:"0"`
		PerCHA   int   `yaml:"per_cha" min:"0" max:"100"` // percent
	} `yaml:"money"` // read by rolls.yaml
	Implants  Implants `yaml:"implants"`
	Cyberlose struct {
		Difficulty     int    `yaml:"difficulty"`
		PerRank        int    `yaml:"per_rank" min:"0"`
		PerLightRank   int    `yaml:"per_light_rank" min:"0"` // alpha grade, or the man-machine's
		PerWild        int    `yaml:"per_wild" min:"0"`
		WildDifficulty int    `yaml:"wild_difficulty" min:"0"`
		Chromed        Frenzy `yaml:"chromed"`
		Others         Frenzy `yaml:"others"`
		Therapy        []int  `yaml:"therapy" min:"0"` // the highest threshold that allows each rank of gene therapy
	} `yaml:"cyberlose"`
	Information struct {
		Rarities map[string]int  `yaml:"rarities"`
		Paces    map[string]Pace `yaml:"paces"`
		Pace     string          `yaml:"pace"`
		Retry    int             `yaml:"retry"`
	} `yaml:"information"`
	Hacking struct {
		Security   map[string]Security `yaml:"security"`
		Tasks      map[string]Task     `yaml:"tasks"`
		Task       string              `yaml:"task"`
		Probe      int                 `yaml:"probe"`                      // read by rolls.yaml
		Backlash   int                 `yaml:"backlash" min:"1" max:"100"` // times the damage, on a critical failure
		Alarm      int                 `yaml:"alarm"`
		AlarmLasts clock.Duration      `yaml:"alarm_lasts"`
		Critical   struct {
			From      int `yaml:"from" min:"1"` // the rank in the matrix path
			Successes int `yaml:"successes" min:"1"`
		} `yaml:"critical"`
	} `yaml:"hacking"`
	Matrix struct {
		DEF     int              `yaml:"def"`
		GLink   int              `yaml:"g_link_def"`
		Damage  notation.Written `yaml:"damage"`
		Unplug  int              `yaml:"unplug"`
		Wake    int              `yaml:"wake"`
		Coma    clock.Duration   `yaml:"coma"`
		Relapse clock.Duration   `yaml:"long_coma"`
	} `yaml:"matrix"`
	Medkits struct {
		Die       int            `yaml:"die" min:"1" max:"100"`
		Grades    map[string]Kit `yaml:"grades"`
		Cash      int            `yaml:"cash" min:"0"`
		AddsLevel bool           `yaml:"adds_level"`
		Again     bool           `yaml:"heals_again"` // an hour later
	} `yaml:"medkits"`
	Flash struct {
		Difficulty int              `yaml:"difficulty"`
		Rounds     notation.Written `yaml:"rounds"`
		Condition  string           `yaml:"condition"`
	} `yaml:"flash_grenade"`
	Whip struct {
		Weapon     string           `yaml:"weapon"`
		Astray     int              `yaml:"astray" min:"0"` // the highest natural that misses, and may cut its wielder
		Difficulty int              `yaml:"difficulty"`
		Damage     notation.Written `yaml:"damage"`
	} `yaml:"monofilament"`
	Rebuilding struct {
		Price int            `yaml:"price" min:"0"`
		CON   int            `yaml:"con" min:"0"`
		Takes clock.Duration `yaml:"takes"`
	} `yaml:"rebuilding"`
	Sustained struct {
		But []string `yaml:"but"` // the conditions that a spell leaves once it is over
	} `yaml:"sustained_spells"`
	Drain struct {
		Die      int  `yaml:"die" min:"2" max:"100"`
		Advanced bool `yaml:"advanced"`
	} `yaml:"drain"`

	tests *checks.Rules
	harm  *harm.Rules
	pack  *pack.Pack
}

// Frenzy is what losing control brings.
type Frenzy struct {
	Condition string           `yaml:"condition"`
	Damage    notation.Written `yaml:"damage"`
}

// Pace is how long a search is given.
type Pace struct {
	Takes      clock.Duration `yaml:"takes"`
	Difficulty int            `yaml:"difficulty"` // added to the rarity's
}

// Security is how well a system is guarded.
type Security struct {
	DEF    int              `yaml:"def"`
	Damage notation.Written `yaml:"damage,omitempty"`
}

// Task is something to do in a system.
type Task struct {
	Successes int            `yaml:"successes" min:"1" max:"10"`
	Eased     map[int]int    `yaml:"eased,omitempty" min:"1" max:"10"` // the successes from each rank in the matrix path
	Lasts     clock.Duration `yaml:"lasts,omitempty"`
}

// Kit is a grade of medkit.
type Kit struct {
	Dice  int `yaml:"dice" min:"1" max:"100"`
	Price int `yaml:"price" min:"0"`
}

// Complete checks the defaults, and finds the core's rules.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.harm, err = action.Load[harm.Rules](p); err != nil {
		return err
	}
	r.pack, r.tests = p, r.harm.Tests
	if err := genre.Among(p, "information.pace", &r.Information.Pace, r.Information.Paces, "paces"); err != nil {
		return err
	}
	return genre.Among(p, "hacking.task", &r.Hacking.Task, r.Hacking.Tasks, "tasks")
}

func (r *Rules) name(id string) i18n.Text { return r.pack.Names[id].Text(id) }
