package explain

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
)

var (
	summaryTitle = Say("does", "rôle")
	rowsTitle    = Say("its rows", "ses lignes")
	exampleTitle = Say("example", "exemple")
	flagsTitle   = Say("its flags", "ses options")
)

// Wording gives one of an action's examples as each language types it.
type Wording func(act action.Action, example string) i18n.Phrase

// actionTopics returns an action, and the tables that it rolls on.
func actionTopics(p *pack.Pack, act action.Action, word Wording) []*Topic {
	about := act.About()
	names := pack.Name{EN: about.Name, FR: about.Name, Also: about.Aliases}
	if len(about.Aliases) > 0 {
		names.FR = about.Aliases[0]
	}
	typed := func(words string) i18n.Phrase { return spaced(names.Text(""), i18n.Raw(words)) }
	all := []*Topic{{Kind: KindOf(Actions), ID: about.Name, Names: names, Write: func(*sheet.Character) (Article, error) {
		a := Article{ID: about.Name, Name: names.Text(""), Figures: []Figure{{summaryTitle, about.Summary}}}
		for _, example := range about.Examples {
			a.Show(exampleTitle, word(act, example))
		}
		a.Show(flagsTitle, spaced(names.Text(""), i18n.Usage("--help")))
		return a, nil
	}}}
	for _, table := range about.Operands {
		own := p.Names[table.ID]
		figures := []Figure{
			{exampleTitle, typed(table.ID)},
			{rowsTitle, spaced(i18n.Usage("pack show"), i18n.Raw(p.Name+" "+table.ID))},
		}
		all = append(all, &Topic{Kind: KindOf(Tables), ID: table.ID, Names: own, Write: func(*sheet.Character) (Article, error) {
			return Article{ID: table.ID, Name: own.Text(table.ID), Figures: figures}, nil
		}})
	}
	return all
}
