// Package care holds COC's recovery: first aid, waking, healing and rest.
package care

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Rules are the pack's numbers for recovery.
type Rules struct {
	Recovery struct {
		FirstAid struct {
			Difficulty int            `yaml:"difficulty"`
			HP         int            `yaml:"hp" min:"1"`
			Wakes      clock.Duration `yaml:"wakes"`
		} `yaml:"first_aid"`
		Coma     clock.Duration `yaml:"coma"`
		Kit      int            `yaml:"kit"`
		MostCare int            `yaml:"most_care" min:"0"`
		Fading   int            `yaml:"fading" min:"1"`                   // temporary damage a minute
		Night    int            `yaml:"night,omitempty" min:"1" max:"24"` // in hours
		Dying    int            `yaml:"dying,omitempty" min:"1"`          // the minutes that someone at 0 HP lives untreated
	} `yaml:"recovery"`

	harm  *harm.Rules
	tests *checks.Rules
}

// Complete finds the rules of wounds.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.harm, err = action.Load[harm.Rules](p); err == nil {
		r.tests = r.harm.Tests
	}
	return err
}

// Module declares recovery.
func Module() action.Module {
	return action.NewModule("recovery", func(r *Rules) []action.Action {
		return []action.Action{
			r.firstAidAction(),
			r.wakeAction(),
			r.healAction(),
			r.restAction(cmp.Or(r.Recovery.Night, usualNight)),
			r.fadeAction(),
		}
	})
}

var (
	kitHelp = i18n.Text{EN: "with a first-aid kit", FR: "avec une trousse de secours"}
	fromKit = i18n.Text{EN: "kit", FR: "trousse"}
)

// treating is what helps a test of care.
type treating struct {
	inTurns       bool           // the game is counting them
	heals         *notation.Expr // of first aid
	kit           bool
	care, attempt int
}

func kitFlags(in *treating, _ *checks.Input) []args.Flag {
	return []args.Flag{args.Switch("kit", &in.kit, kitHelp).Also("trousse")}
}

func (r *Rules) useKit(in *treating, t *checks.Input) {
	t.Terms = t.Terms.If(in.kit, r.Recovery.Kit, fromKit)
}

var (
	notSo = i18n.Text{
		EN: "this is for someone who is in the state %q, and %s is not; see game show",
		FR: "ceci vaut pour un personnage dans l'état « %s », et %s n'y est pas ; voir game show",
	}
	needsAid = i18n.Text{
		EN: "%s is at 0 HP, and needs first-aid before any rest",
		FR: "%s est à 0 PV : il lui faut des premiers soins (soigner) avant tout repos",
	}
)

var diesUntreated = i18n.Text{
	EN: "%s has died for want of first aid; if it was given, see game undo or game set",
	FR: "%s est mort faute de premiers soins ; s'ils ont été donnés, voir game undo ou game set",
}

// Neglect lets time pass for someone who may be dying, and tells of a death (COC p. 43).
// The non-living do not bleed to death.
func (r *Rules) Neglect(a *character.Actor, time character.Lasting) []report.Block {
	dying := a.Named() && a.State() == character.Dying && !a.Is(character.NonLiving)
	if !dying || r.Recovery.Dying == 0 || time < a.For(r.Recovery.Dying, clock.Minutes) {
		return nil
	}
	a.Dead = true
	return []report.Block{report.Row(diesUntreated.With(a.Name))}
}

// wants refuses care for a character who is not in the state that it treats.
func wants(who *people.Person, so bool, state character.State) error {
	return args.If(who.Sheet && (!so || who.Dead), notSo.With(state.Word(), who.Name))
}

// mayRest refuses rest to a character at 0 HP.
func mayRest(who *people.Person) error {
	if who.Dead {
		return people.Refuse(&who.Actor, character.Dead.Word())
	}
	return cmp.Or(args.If(who.Sheet && who.HP == 0, needsAid.With(who.Name)), mayWait(&who.Actor))
}

var stillActs = i18n.Text{
	EN: "%s is %s, which acts each round; play those rounds with game next, or use game end scene",
	FR: "%s est %s, ce qui agit à chaque tour ; jouez ces tours avec game next, ou utilisez game end scene",
}

// mayWait refuses to pass over the rounds in which a state would act.
func mayWait(a *character.Actor) error {
	if effects := a.Lingering(); effects != nil {
		return stillActs.With(a.Name, effects[0].Source())
	}
	return nil
}
