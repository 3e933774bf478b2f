package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	wasAdded   = i18n.Text{EN: "Added: %s", FR: "Ajout : %s"}
	wasRemoved = i18n.Text{EN: "Removed: %s", FR: "Retrait : %s"}
	wasEdited  = i18n.Text{EN: "Set by hand: %s", FR: "Modifié à la main : %s"}
	noChange   = i18n.Text{EN: "Nothing changes: %s", FR: "Rien ne change : %s"}

	onlyModel = i18n.Text{
		EN: "%s now serves only as their model; game add %[1]s brings it in too",
		FR: "%s ne sert plus que de modèle ; game add %[1]s le fait entrer aussi",
	}
	alreadyIn = i18n.Text{
		EN: "%s has a sheet, and so is already in the game; for copies of it, add --count",
		FR: "%s a une fiche, et fait donc déjà partie de la partie ; pour des copies, ajoutez --count",
	}
	oneNameEach = i18n.Text{
		EN: "--name takes one model, and a name for each copy, as in: game add chien --name Rex,Pif",
		FR: "--nom demande un seul modèle, et un nom par copie, comme : partie ajouter chien --nom Rex,Pif",
	}
	notAnEdit = i18n.Text{
		EN: "%q is not a change; write a name, then KEY=VALUE, KEY+=N or KEY-=N, as in: game set claire hp-=3",
		FR: "« %s » n'est pas une modification ; écrivez un nom, puis CLÉ=VALEUR, CLÉ+=N ou CLÉ-=N, comme : game set claire pv-=3",
	}
	noSuchFact = i18n.Text{
		EN: "%s has no %q to set; %s",
		FR: "%s n'a pas de « %s » à modifier ; %s",
	}
	onTheSheet = i18n.Text{
		EN: "%s comes from the sheet, which alea never rewrites; edit %s",
		FR: "%s vient de la fiche, qu'alea ne réécrit jamais ; modifiez %s",
	}
	ofItsModel = i18n.Text{
		EN: "%s comes from the catalogue; for other figures, write a sheet that has \"like: %s\"",
		FR: "%s vient du catalogue ; pour d'autres valeurs, écrivez une fiche avec « comme: %s »",
	}

	editPattern = lazy.Regexp(`(?s)^([^=]*?[^=+-])([+-]?)=(.*)$`)
)

// Add brings in characters of the catalogue, or copies of a sheet. With no count,
// a sheet that was removed comes back.
func (g *Game) Add(names []string, arrival Arrival) (*Result, error) {
	words, count := slices.Clip(names), cmp.Or(arrival.Count, len(arrival.Names))
	if arrival.Count > 0 {
		words = append(words, "--count", strconv.Itoa(count))
	}
	if arrival.Names != nil {
		words = append(words, "--name", strings.Join(arrival.Names, ","))
		if len(names) > 1 || count != len(arrival.Names) {
			return nil, oneNameEach.With()
		}
	}
	return g.record(step{kind: Added, words: words, do: func(m *move) error {
		var all []string
		for _, name := range names {
			ids, err := m.add(name, count)
			if err != nil {
				return err
			}
			all = append(all, ids...)
		}
		for i, name := range arrival.Names {
			if err := m.christen(all[i], name); err != nil {
				return err
			}
			all[i] = name
		}
		m.say(wasAdded.With(strings.Join(all, ", ")))
		return nil
	}}, engine.Surroundings{})
}

func (m *move) add(name string, count int) (ids []string, err error) {
	stem := i18n.Fold(name)
	key, model := sheet.Copy, stem
	switch own := m.Party.Of(stem); {
	case !m.Party.HasSheet(stem):
		key = sheet.Like
		if model, err = m.Characters.Stock(name); err != nil {
			return nil, err
		}
	case count == 0 && own.Is(sheet.Removed):
		own.Clear(sheet.Removed)
		return []string{stem}, nil
	case count == 0:
		return nil, alreadyIn.With(stem)
	}
	ids = m.Party.Enrol(stem, key, model, max(count, 1))
	if key == sheet.Copy {
		return ids, m.vet(model)
	}
	return ids, m.vet(ids[0])
}

// vet finds any fault in a model. An NPC's sheet that play has not touched gives
// way to its copies, so that three guards are not four.
func (m *move) vet(id string) error {
	c, card, err := m.Card(id)
	if err == nil && card.NPC && m.Party.State[id] == nil {
		c.Mark(sheet.Removed, true)
		m.after = append(m.after, onlyModel.With(id))
	}
	return err
}

// Remove takes characters out. One who has a sheet keeps its wounds for its return.
func (g *Game) Remove(names []string) (*Result, error) {
	return g.record(step{kind: Removed, words: names, do: func(m *move) error {
		var all []string
		for _, name := range engine.SplitNames(names) {
			// A broken sheet can be taken out too.
			ids := []string{i18n.Fold(name)}
			if !slices.Contains(append(m.Party.IDs(), m.Party.Orphans()...), ids[0]) {
				group, err := m.Everyone(name)
				if err != nil {
					return err
				}
				ids = engine.IDs(group)
			}
			for _, id := range ids {
				if !m.Party.HasSheet(id) {
					m.Party.Forget(id)
				}
				m.Party.Of(id).Mark(sheet.Removed, m.Party.HasSheet(id))
			}
			all = append(all, ids...)
		}
		m.say(wasRemoved.With(strings.Join(all, ", ")))
		if slices.Contains(all, m.Party.Game().Text(sheet.Turn)) {
			return m.handOn()
		}
		return nil
	}}, engine.Surroundings{})
}

// Set changes characters by hand. words are their names, then each change.
func (g *Game) Set(words []string) (*Result, error) {
	return g.record(step{kind: Edited, words: words, do: func(m *move) error {
		split := slices.IndexFunc(words, editPattern.Get().MatchString)
		if split < 1 {
			return notAnEdit.With(strings.Join(words, " "))
		}
		group, err := m.Group(engine.SplitNames(words[:split]))
		if err != nil {
			return err
		}
		for _, c := range group {
			for _, word := range words[split:] {
				if err := m.edit(c, word); err != nil {
					return err
				}
			}
		}
		told := wasEdited
		m.effects = m.Effects(m.before)
		if m.effects == nil && m.after == nil {
			told = noChange
		}
		m.say(told.With(strings.Join(words, " ")))
		return nil
	}}, engine.Surroundings{})
}

func (m *move) edit(c *sheet.Character, word string) error {
	card, err := m.Characters.Card(c)
	if err != nil {
		return err
	}
	parts := editPattern.Get().FindStringSubmatch(word)
	if parts == nil {
		return notAnEdit.With(word)
	}
	key, sign, value := parts[1], parts[2], parts[3]
	edit := sheet.Edit{Sign: map[string]int{"+": 1, "-": -1}[sign], Text: strings.TrimSpace(value)}
	fact := card.Fact(key)
	if isInitiative(key, fact) {
		fact = &sheet.Fact{Set: func(edit sheet.Edit) error { return m.place(c, edit) }}
	}
	switch {
	case fact == nil:
		hint := i18n.Text{
			EN: i18n.Hint(key, card.Editable(i18n.EN)).In(i18n.EN),
			FR: i18n.Hint(key, card.Editable(i18n.FR)).In(i18n.FR),
		}
		return i18n.MistypedError{Message: noSuchFact.With(c.Name, key, hint)}
	case fact.Set == nil && c.Added && c.Is(sheet.Like):
		return ofItsModel.With(key, c.Text(sheet.Like))
	case fact.Set == nil:
		return onTheSheet.With(key, c.Doc.File)
	}
	if err := fact.Set(edit); err != nil {
		return report.Owned.With(word, err)
	}
	return nil
}
