// Package zombies holds COC's rules for the living dead: fights, contagion, and what
// survivors live on.
package zombies

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/genre"
)

// Rules are the pack's numbers for the genre.
type Rules struct {
	Contagion Contagion `yaml:"contagion"`
	// Chameleon is read by rolls.yaml.
	Chameleon struct {
		Difficulty int `yaml:"difficulty"`
		Noisy      int `yaml:"noisy"`
		Busy       int `yaml:"busy"`
		Brushing   int `yaml:"brushing"`
	} `yaml:"chameleon"`
	// Rolls is read by rolls.yaml.
	Rolls struct {
		BreakFree int              `yaml:"break_free"`
		Support   notation.Written `yaml:"support"` // the hit points that it costs
		Windfall  struct {
			Die  notation.Written `yaml:"die"`
			UpTo int              `yaml:"up_to" min:"0"`
		} `yaml:"windfall"`
	} `yaml:"survivor_rolls"`
	Noise      Noise      `yaml:"zombie_noise"`
	Supplies   Supplies   `yaml:"supplies"`
	Transport  Transport  `yaml:"transport"`
	Scavenging Scavenging `yaml:"scavenging"`
	Survivors  struct {
		Kind     string `yaml:"kind"` // of their paths
		Most     int    `yaml:"most" min:"1"`
		LongGame bool   `yaml:"long_game"`
		// LongLevels is how many levels each rank takes in a long game.
		LongLevels int `yaml:"long_levels" min:"1"`
	} `yaml:"survivor_paths"`

	tests  *checks.Rules
	fights *Attacks
	pack   *pack.Pack
}

var noFights = i18n.Text{
	EN: "needs the rules zombie_attacks; extend coc-zombies",
	FR: "demande les règles zombie_attacks ; étendez coc-zombies",
}

// Complete checks the rules against each other.
func (r *Rules) Complete(p *pack.Pack) error {
	if !p.Has(fightSection) {
		return p.Fault("contagion", noFights.With())
	}
	fights, err := action.Load[fights](p)
	if err != nil {
		return err
	}
	r.pack, r.tests, r.fights = p, fights.harm.Tests, &fights.Attacks
	if err := genre.Among(p, "contagion.virulence", &r.Contagion.Virulence, r.Contagion.Virulences, "virulences"); err != nil {
		return err
	}
	if err := genre.Among(p, "zombie_noise.density", &r.Noise.Density, r.Noise.Densities, "densities"); err != nil {
		return err
	}
	if err := genre.Among(p, "transport.place", &r.Transport.Place, r.Transport.Places, "places"); err != nil {
		return err
	}
	return cmp.Or(genre.Among(p, "scavenging.age", &r.Scavenging.Age, r.Scavenging.Ages, "ages"), r.checkSpeeds(), r.checkBuildings())
}

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{fightModule(), action.NewModule("contagion", func(r *Rules) []action.Action {
		return []action.Action{
			r.contagionAction(), r.noiseAction(), r.rationAction(), r.snackAction(), r.burdenAction(),
			r.fuelAction(), r.scavengeAction(), r.salvageAction(),
		}
	}).Extending(genre.Adds(characters), genre.Watches((*Rules).feedRecovery)).Rolling("coc-zombies")}
}

// The pack's reserves, besides those of the resources.
const (
	famine character.Reserve = "famine"
	snacks character.Reserve = "snacks"
	// fasting is the CON that today's hunger takes. It comes off the score only when the day ends.
	fasting character.Reserve = "jeune"
	rallied character.Reserve = "pv-temporaires"
	// recovery comes with the pulp rules.
	recovery character.Reserve = "pr"
)

// The words that survivors' abilities use.
const (
	waryTag    ability.Tag     = "wary"
	medicalTag ability.Tag     = "medical"
	treated    ability.Mark    = "treated"
	lionsShare ability.Mark    = "lions-share"
	spareLoad  ability.Setting = "spare"
)

func characters(p *pack.Pack) character.Genre {
	return character.Genre{
		Tags: []ability.Tag{waryTag, medicalTag}, Marks: []ability.Mark{lionsShare, treated}, Settings: []ability.Setting{spareLoad},
		Keys: []sheet.Key{rationed, incubation.Key},
		Pass: func(a *character.Actor, period action.Period) {
			if period != action.Day {
				return
			}
			// A fault in the rules is reported by any of the genre's actions.
			if r, err := action.Load[Rules](p); err == nil {
				r.endDay(a)
			}
		},
		Expire: incubate,
		Linger: rise,
		Judge:  genre.Judge(p, (*Rules).judge),
	}
}
