package pool

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/pool/character"
)

// Occupation is an entry of the catalogue. A sheet may have any other.
type Occupation struct {
	Name pack.Name `yaml:"name,omitempty"`
}

var (
	occupations = &catalogue.Of[Occupation]{
		ID:    "occupations",
		Names: func(o *Occupation) pack.Name { return o.Name },
		Row:   func(*Occupation) (figures, remarks []i18n.Phrase) { return nil, nil },
	}

	ownNameHelp = i18n.Text{
		EN: "the investigator's name; otherwise one is drawn",
		FR: "le nom de l'investigateur ; tiré au sort sinon",
	}
	newOccupationHelp = i18n.Text{
		EN: "any occupation; otherwise one is drawn",
		FR: "un métier quelconque ; tiré au sort sinon",
	}
	noLevels = i18n.Text{
		EN: "an investigator has no level to go up; remove --as to make another, or edit the sheet of %s",
		FR: "un investigateur n'a pas de niveau à gagner ; retirez --pour pour en créer un autre, ou modifiez la fiche de %s",
	}

	forName       = dice.Purpose{ID: "name", Name: i18n.Text{EN: "name", FR: "nom"}}
	forOccupation = dice.Purpose{ID: "occupation", Name: i18n.Text{EN: "occupation", FR: "métier"}}
)

// lists are what a new investigator is drawn from.
type lists struct{ names, occupations []string }

// newcomer is a new investigator (Cthulhu Dark, "Votre investigateur").
type newcomer struct{ name, occupation string }

func (n *newcomer) sheet() report.Value {
	return report.Value{}.With("name", report.TextOf(n.name)).With("occupation", report.TextOf(n.occupation))
}

// occupationName is the catalogue's name for an occupation, or else the sheet's own.
func (r *Rules) occupationName(written string) i18n.Phrase {
	if known, err := occupations.Find(r.pack, written); err == nil {
		return known.Name
	}
	return i18n.Raw(written)
}

func (r *Rules) prepareLists(in *lists, _ []string) error {
	if in.names == nil {
		in.names = r.Investigators.Names
	}
	if in.occupations == nil {
		listed, err := occupations.Items(r.pack)
		if err != nil {
			return err
		}
		for _, occupation := range listed {
			in.occupations = append(in.occupations, occupation.ID)
		}
	}
	if len(in.names) == 0 {
		return args.Required("--name")
	}
	return args.If(in.occupations == nil, args.Required("--occupation"))
}

func (r *Rules) characterAction() action.Action {
	return &action.Spec[lists, newcomer]{
		Info: action.Info{
			Name: "character", Aliases: []string{"personnage"}, Oddless: true,
			Summary:  i18n.Text{EN: "Make an investigator's sheet", FR: "Crée la fiche d'un investigateur"},
			Examples: []string{"--name Ada", "--name Silas --occupation botanist"},
		},
		Flags: func(in *lists) []args.Flag {
			return []args.Flag{
				args.FreeText("name", ownNameHelp, func(text string) { in.names = []string{text} }),
				args.FreeText("occupation", newOccupationHelp, func(text string) { in.occupations = []string{text} }),
			}
		},
		Join:    func(_ *lists, with *action.Participants) error { return noLevels.With(with.Actor().Name) },
		Prepare: r.prepareLists,
		Resolve: func(in *lists, roll dice.Roller) newcomer {
			return newcomer{dice.Pick(in.names, &forName, roll), dice.Pick(in.occupations, &forOccupation, roll)}
		},
		Keys: func(*lists) []report.Key[newcomer] {
			return []report.Key[newcomer]{
				report.TextKey("name", func(n *newcomer) string { return n.name }).InFrench("nom").AsMain(),
				report.TextKey("occupation", func(n *newcomer) string { return n.occupation }).InFrench("métier"),
				report.IntKey("madness", func(*newcomer) int { return r.Madness.Start }).InFrench("Folie"),
				report.TextKey("sheet", func(n *newcomer) string { return report.SheetText(n.sheet()) }).InFrench("fiche"),
			}
		},
		Tell: func(_ *lists, n *newcomer) []report.Block {
			return report.TellSheet(report.SheetOf[character.Sheet](n.sheet()))
		},
	}
}
