package pool

import (
	"cmp"
	"strings"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
)

// Occupation is an entry of the catalogue. A sheet may have any other.
type Occupation struct {
	Name pack.Name `yaml:"name,omitempty"`
}

var (
	occupations = &action.Catalogue[Occupation]{
		ID:    "occupations",
		Names: func(o *Occupation) pack.Name { return o.Name },
		Row:   func(*Occupation) (figures, remarks []i18n.Phrase) { return nil, nil },
	}

	ownNameHelp = i18n.Text{EN: "the investigator's name; otherwise one is drawn", FR: "le nom de l'investigateur ; tiré au sort sinon"}
	callingHelp = i18n.Text{EN: "any occupation; otherwise one is drawn", FR: "un métier quelconque ; tiré au sort sinon"}
	blankText   = i18n.Text{EN: "it is empty; write something, or leave the flag out", FR: "c'est vide ; écrivez quelque chose, ou omettez l'option"}

	forName    = dice.Purpose{ID: "name", Name: i18n.Text{EN: "name", FR: "nom"}}
	forCalling = dice.Purpose{ID: "occupation", Name: i18n.Text{EN: "occupation", FR: "métier"}}
)

// casting is what a new investigator is drawn from.
type casting struct{ names, occupations []i18n.Text }

// newcomer is a new investigator (Cthulhu Dark, "Votre investigateur").
type newcomer struct{ name, occupation i18n.Text }

func (n *newcomer) sheet(lang i18n.Lang) action.Value {
	return action.Value{}.With(forName.Name.In(lang), action.TextOf(n.name.In(lang))).
		With(i18n.Fold(forCalling.Name.In(lang)), action.TextOf(n.occupation.In(lang)))
}

// tell writes the sheet in the reader's language.
func (n *newcomer) tell() []action.Block {
	blocks, french := action.TellSheet(n.sheet(i18n.EN)), action.TellSheet(n.sheet(i18n.FR))
	for i := range blocks {
		blocks[i].Body = i18n.Text{EN: blocks[i].Body.In(i18n.EN), FR: french[i].Body.In(i18n.FR)}
	}
	return blocks
}

func onlyChoice(name string, choices *[]i18n.Text, help i18n.Text) action.Flag {
	return action.Func(name, "TEXT", help, func(text string) error {
		text = strings.TrimSpace(text)
		*choices = action.Literals([]string{text})
		return action.If(text == "", blankText.With())
	})
}

func drawFrom(choices []i18n.Text, roll dice.Roller, why *dice.Purpose) i18n.Text {
	if len(choices) == 1 {
		return choices[0]
	}
	return choices[roll.Die(len(choices), why)-1]
}

func (r *Rules) prepareCasting(in *casting, _ []string) (err error) {
	if in.names == nil {
		in.names = action.Literals(r.Investigators.Names)
	}
	if in.occupations == nil {
		var table action.Table
		table, err = occupations.Table(r.pack)
		for _, row := range table.Rows {
			in.occupations = append(in.occupations, row.Name)
		}
	}
	return cmp.Or(err, action.If(len(in.names) == 0, action.Required("--name")), action.If(in.occupations == nil, action.Required("--occupation")))
}

func (r *Rules) characterAction() action.Action {
	return &action.Spec[casting, newcomer]{
		Info: action.Info{
			Name: "character", Aliases: []string{"personnage"}, Oddless: true,
			Summary:  i18n.Text{EN: "Make an investigator's sheet", FR: "Crée la fiche d'un investigateur"},
			Examples: []string{"--name Ada", "--name Silas --occupation botanist"},
		},
		Flags: func(in *casting) []action.Flag {
			return []action.Flag{onlyChoice("name", &in.names, ownNameHelp).Also("nom"), onlyChoice("occupation", &in.occupations, callingHelp).Also("metier")}
		},
		Prepare: r.prepareCasting,
		Resolve: func(in *casting, roll dice.Roller) newcomer {
			return newcomer{drawFrom(in.names, roll, &forName), drawFrom(in.occupations, roll, &forCalling)}
		},
		Keys: func(*casting) []action.Key[newcomer] {
			return []action.Key[newcomer]{
				action.TextKey("name", func(n *newcomer) string { return n.name.EN }).InFrench("nom").AsMain(),
				action.TextKey("occupation", func(n *newcomer) string { return n.occupation.EN }).InFrench("métier"),
				action.IntKey("madness", func(*newcomer) int { return r.Madness.Start }).InFrench("Folie"),
				action.TextKey("sheet", func(n *newcomer) string { return action.SheetText(n.sheet(i18n.EN)) }).InFrench("fiche"),
			}
		},
		Tell: func(_ *casting, n *newcomer) []action.Block { return n.tell() },
	}
}
