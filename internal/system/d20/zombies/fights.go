package zombies

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

// Attacks are what the genre adds to an attack (COC pp. 103-117).
type Attacks struct {
	Head      int `yaml:"head"`
	HeadDice  int `yaml:"head_dice" min:"1" max:"10"` // multiplies a blunt weapon's dice
	BareHands struct {
		Weapon   string `yaml:"weapon"`
		Modifier int    `yaml:"modifier"`
	} `yaml:"bare_hands"`
	Kick struct {
		Difficulty int    `yaml:"difficulty"`
		Condition  string `yaml:"condition"`
	} `yaml:"kick"`
	Chainsaw struct {
		Zombies int `yaml:"zombies"`
		Others  int `yaml:"others"`
	} `yaml:"chainsaw"`
	Splash struct {
		Damage notation.Written `yaml:"damage"`
		Across int              `yaml:"across" min:"1"`
	} `yaml:"splash"`
	Ammunition struct {
		KeepFiring int `yaml:"keep_firing" min:"0"`
		Reload     int `yaml:"reload" min:"0"`
	} `yaml:"ammunition"`
	Cloud struct {
		Damage notation.Written `yaml:"damage"` // read by rolls.yaml
		Within int              `yaml:"within" min:"1"`
	} `yaml:"cloud"`
	VitalDodge int    `yaml:"vital_dodge" min:"0"`
	Undying    int    `yaml:"undying"`
	Grabbed    string `yaml:"grabbed"`
	Crushed    string `yaml:"crushed"`    // the condition that a brute adds to that one
	Contagious bool   `yaml:"contagious"` // a bite calls for a test
	BiteKills  bool   `yaml:"bite_kills"` // at 0 HP
}

const fightSection = "zombie_attacks"

type fights struct {
	Attacks `yaml:"zombie_attacks"`

	harm *harm.Rules
}

// The words that abilities use in a fight with zombies.
const (
	vsZombie ability.Tag = "vs-zombie"
	headTag  ability.Tag = "head"
	biteTag  ability.Tag = "bite"

	isZombie   ability.Mark = "zombie"
	isUndying  ability.Mark = "undying"
	bites      ability.Mark = "bite"
	luckyDodge ability.Mark = "lucky-dodge"
	keepFiring ability.Mark = "keep-firing"
	parries    ability.Mark = "parries"
	crushes    ability.Mark = "crushes"
	isToxic    ability.Mark = "toxic"

	grabFrom       ability.Setting = "grab-from"
	misfire        ability.Setting = "misfire"
	zombieMisfire  ability.Setting = "zombie-misfire"
	zombieCritFrom ability.Setting = "zombie-crit-from"
)

// Complete finds the rules of damage.
func (f *fights) Complete(p *pack.Pack) (err error) {
	f.harm, err = action.Load[harm.Rules](p)
	return err
}

// fightModule has no action of its own: it alters the attack.
func fightModule() action.Module {
	return action.NewModule(fightSection, func(*fights) []action.Action { return nil }).Extending(
		checks.Naturals(checks.Bottom, "sets.misfire", "sets.zombie-misfire"),
		checks.Naturals(checks.Top, "sets.grab-from", "sets.zombie-crit-from"),
		genre.Adds(func(*pack.Pack) character.Genre {
			return character.Genre{
				Tags:     []ability.Tag{vsZombie, headTag, biteTag},
				Marks:    []ability.Mark{isZombie, isUndying, bites, luckyDodge, keepFiring, parries, crushes, isToxic},
				Settings: []ability.Setting{grabFrom, misfire, zombieMisfire, zombieCritFrom},
				Implied:  map[string]ability.Tag{"zombie": vsZombie, "bite": biteTag},
				Keys:     []sheet.Key{empty.of(""), broken.of("")}, Facts: armFacts, KeepsArm: keepFiring, Reloads: reloading,
			}
		}),
		genre.Watches((*fights).reload),
		action.Extend(func(p *pack.Pack) (harm.Nature, error) { return &undead{pack: p}, nil }),
		action.Extend(func(p *pack.Pack) (combat.Genre, error) {
			f, err := action.Load[fights](p)
			if err != nil {
				return combat.Genre{}, err
			}
			return combat.Genre{
				Twist:   func() combat.Twist { return &twist{fights: f} },
				Misfire: runsDry.With(f.Ammunition.KeepFiring, f.Ammunition.Reload),
			}, nil
		}),
	)
}
