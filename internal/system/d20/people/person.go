// Package people puts characters in COC's requests: it seats them, lets flags override
// them, settles the abilities that were called on, and turns what a rule did into changes.
package people

import (
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
)

// Person is a character in one request. Without a sheet, flags alone describe it.
type Person struct {
	character.Actor

	// Sheet says that it has one. Flags that the game then keeps point here.
	Sheet bool

	profile character.Profile // its own copy, which flags may change
	start   character.Body
	use     ability.Use
}

// Blank makes the person a nobody, before its flags are declared.
func (p *Person) Blank(basics *character.Basics) *Person {
	p.profile = basics.Nobody()
	p.Profile, p.Round = &p.profile, 1
	return p
}

// Seat makes the person a character of the game.
func (p *Person) Seat(c *sheet.Character, basics *character.Basics) error {
	rules, err := action.Load[character.Rules](basics.Pack)
	if err != nil {
		return err
	}
	if p.Actor, err = rules.Read(c); err != nil {
		return err
	}
	// Until turns are counted, each roll may have its own luck point.
	if !c.Party.Game().Is(sheet.Round) {
		p.LuckyRound = 0
	}
	p.profile = *p.Profile
	p.Profile, p.Sheet, p.start = &p.profile, true, p.Body
	p.use = ability.Use{Kit: &p.Kit, Owner: p.Name, Others: p.PathIDs()}
	return nil
}

// Count notes the person's abilities that a rule has taken.
func (p *Person) Count(m *character.Mods) {
	if !p.Sheet {
		return
	}
	p.use.Count(m.Counted)
	for _, e := range m.Counted {
		if e.By.State && !p.Conditions().Has(e.By.ID) {
			continue
		}
		if e.By.State {
			p.use.Remind(e)
		}
		if unseen(e) {
			p.use.Mention(e)
		}
	}
}

// Owed is what the abilities that have been called on take from a figure.
func (p *Person) Owed(figure string) int { return p.use.Owed(figure, p) }

// Cover spares the person a part of that.
func (p *Person) Cover(part ability.Cover) { p.use.Cover = part }

// unseen reports whether some of an effect shows as no term of the roll.
func unseen(e *ability.Bound) bool {
	const termless = ability.TheRisk | ability.TheCrit | ability.Options
	changesDie := e.Best || e.Worst || e.Weakens || e.Die != 0 || e.Ignores != nil
	addsDice := e.Natural == 0 && (e.Dice != "" || strings.Contains(string(e.Damage), "d"))
	marksRoll := e.Sets != nil || e.Is != nil && !e.Standing() && e.DR == ""
	return e.Parts()&termless != 0 || changesDie || addsDice || marksRoll || e.Halves || e.Deals != ""
}

var (
	cannotAct = i18n.Text{
		EN: "%s cannot do that (%s); if that is wrong, see game set",
		FR: "%s ne peut pas faire cela (%s) ; si c'est une erreur, voir game set",
	}
	typedBar = i18n.Text{
		EN: "--condition: someone %s cannot do that; remove it",
		FR: "--condition : un personnage %s ne peut pas faire cela ; retirez cet état",
	}
	alreadyDead = i18n.Text{
		EN: "%s is dead; pick another target, or see game set",
		FR: "%s est mort ; choisissez une autre cible, ou voir game set",
	}
	isDown = i18n.Text{EN: "note that %s is down (%s)", FR: "notez que %s est hors de combat (%s)"}
)

// Refuse is the error for a character whom some state bars, if why names one.
func Refuse(a *character.Actor, why i18n.Phrase) error {
	switch {
	case why == nil:
		return nil
	case a.Named():
		return cannotAct.With(a.Name, why)
	}
	return typedBar.With(why)
}

// Alive refuses a target who is dead.
func (p *Person) Alive() error {
	if p.Dead {
		return alreadyDead.With(p.Name)
	}
	return nil
}

// NoteIfDown reminds the GM of someone who rolls, or is hurt, all the same.
func (p *Person) NoteIfDown() []report.Block {
	if !p.Down() {
		return nil
	}
	return []report.Block{report.Row(isDown.With(p.Name, p.State().Word()))}
}

// ConditionFlag declares a flag that puts the person in a condition, for this request.
func (p *Person) ConditionFlag(name string, help i18n.Text) args.Flag {
	return condition.List.Flag(p.profile.Pack(), name, help, func(state condition.Item) {
		p.Given.Conditions.Add(state)
		p.Conditions() // reads its effects
	}).Repeated()
}

// WoundedFlag declares a flag that gives the person a serious wound, for this request.
func (p *Person) WoundedFlag(name string, help i18n.Text) args.Flag {
	return args.Switch(name, &p.Given.Wounded, help)
}

// WeakenedFlag declares a flag that calls for the smaller die, or as false waives it.
func (p *Person) WeakenedFlag(name string, help i18n.Text) args.Flag {
	return args.Toggle(name, help, func(on bool) { p.Given.Weakened, p.Given.Unhindered = on, !on })
}
