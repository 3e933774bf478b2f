package generic

import (
	"errors"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
)

var notAlone = i18n.Text{
	EN: "%s reads or changes a character, which a table that a rule calls for cannot; take out its steps and figures",
	FR: "%s lit ou modifie un personnage, ce que ne peut pas faire une table appelée par une règle ; " +
		"retirez ses étapes et ses valeurs de fiche",
}

// Tables lets a system's rules roll on the pack's own tables, as the action table does.
func Tables(h Host) (action.Tables, error) {
	l := load(h, nil, false)
	return func(name string) (*action.Rule, error) {
		if _, err := l.tables.idOf(name); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(l.tables.find(name).chain(), (*table).needsCharacters) {
			return nil, notAlone.With(name)
		}
		return tableProcedure(l.tables).onCards().Form().Bind(nil, nil, []string{name})
	}, errors.Join(l.faults...)
}

func (t *table) needsCharacters() bool {
	return slices.Contains(t.reads[:], true) || slices.Contains(t.acts[:], true)
}
