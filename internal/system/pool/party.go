package pool

import (
	"reflect"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/pool/character"
)

var (
	occupationTitle = i18n.Text{EN: "occupation", FR: "métier"}

	isLost = i18n.Text{
		EN: "%s is lost to madness, and rolls no more; if that is wrong, see game set",
		FR: "%s est fou à jamais, et ne lance plus ; si c'est une erreur, voir game set",
	}
)

// join puts a character who is about to roll in an investigator's place.
func (r *Rules) join(who *investigator, c *sheet.Character) error {
	actor, err := r.reader.Read(c)
	if err != nil {
		return err
	}
	if actor.Lost() {
		return isLost.With(c.Name)
	}
	who.actor, who.hasSheet = actor, true
	return nil
}

// SheetType returns the type of a sheet.
func (*Rules) SheetType() reflect.Type { return reflect.TypeFor[character.Sheet]() }

// Card returns an investigator's occupation and madness.
func (r *Rules) Card(c *sheet.Character) (*sheet.Card, error) {
	actor, err := r.reader.Read(c)
	if err != nil {
		return nil, err
	}
	occupation := sheet.Worded("occupation", occupationTitle, actor.Occupation, i18n.Raw("-"))
	if actor.Occupation != "" {
		occupation.Shown = r.occupationName(actor.Occupation)
		occupation.Brief = occupation.Shown
	}
	madness, begun := actor.Facts(c)
	lost := sheet.Derived("lost", strains[Lost].Name.Lower(), actor.Lost())
	card := &sheet.Card{NPC: actor.NPC, Dead: actor.Lost(), Facts: []sheet.Fact{occupation, madness, lost, begun}}
	return card.Tabulated().Carrying(actor.Belongings, c.Record), nil
}

// Pass leaves madness as it is. A scene's rolls cannot be rerolled after it.
func (*Rules) Pass(c *sheet.Character, period action.Period) (action.Changes, error) {
	ledger := character.Ledger{Party: c.Party}
	if period >= action.WholeScene {
		ledger.Body(c.ID).Last = character.LastRoll{}
	}
	return action.Changes{Recorded: ledger.Changes()}, nil
}
