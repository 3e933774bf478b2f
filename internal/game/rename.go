package game

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var (
	wasRenamed = i18n.Text{
		EN: "Renamed: %s → %s",
		FR: "Changement de nom : %s → %s",
	}
	notRemembered = i18n.Text{
		EN: "nothing is recorded under %q, so there is nothing to rename; %s",
		FR: "rien n'est enregistré sous « %s », et il n'y a donc rien à renommer ; %s",
	}
	renameTheFile = i18n.Text{
		EN: "a sheet's file is all there is to rename",
		FR: "il suffit de renommer le fichier d'une fiche",
	}
	sameID = i18n.Text{
		EN: "%q and %q are the same name, since case and accents do not count; the name shown is the one written in the sheet",
		FR: "« %s » et « %s » sont le même nom, car la casse et les accents ne comptent pas ; le nom affiché est celui de la fiche",
	}
	fileFirst = i18n.Text{
		EN: "there is no sheet %q, and alea never moves one; rename the file of %s to %[1]s.yaml, then run this again",
		FR: "il n'y a pas de fiche « %s », et alea n'en déplace jamais ; " +
			"renommez le fichier de %s en %[1]s.yaml, puis relancez la commande",
	}
	badName = i18n.Text{
		EN: "%q cannot be a name; choose one with no comma or = and no leading -, other than all, npcs, tous and pnj",
		FR: "« %s » ne peut pas être un nom ; choisissez-en un sans virgule, sans = ni - en tête, autre que all, npcs, tous et pnj",
	}
	nameTaken = i18n.Text{
		EN: "%q already stands for %s; choose another name",
		FR: "« %s » désigne déjà %s ; choisissez un autre nom",
	}
	hasARecord = i18n.Text{
		EN: "%s already has a record, which would be lost; undo what changed it and rename then, " +
			"or keep it: game set %[1]s by hand, and game remove %[2]s",
		FR: "la partie a déjà un état pour %s, qui serait perdu ; annulez ce qui l'a changé avant de renommer, " +
			"ou gardez-le : game set %[1]s à la main, et game remove %[2]s",
	}
)

// Rename moves what is recorded under one name to another: that of a sheet whose file
// was renamed, or any free name for a character who was added.
func (g *Game) Rename(from, to string) (*Result, error) {
	return g.record(step{kind: Renamed, words: []string{from, to}, do: func(m *move) error {
		old, id := m.remembered(from), i18n.Fold(to)
		if old == id {
			return sameID.With(from, to)
		}
		if err := m.vetNewName(old, id); err != nil {
			return err
		}
		m.Party.Rename(old, id)
		if m.Party.Since(m.before) == nil {
			return m.nothingToRename(from)
		}
		if m.Party.HasSheet(id) {
			m.Party.Of(id).Clear(sheet.Like, sheet.Copy, sheet.Named)
		}
		if own := m.Party.Of(id); own.Is(sheet.Named) {
			own.SetText(sheet.Named, strings.TrimSpace(to))
		}
		m.say(wasRenamed.With(old, id))
		m.effects = m.Effects(m.before)
		return nil
	}}, engine.Surroundings{})
}

// christen gives a name, as it is written, to someone who has just been added.
func (m *move) christen(old, name string) error {
	id := i18n.Fold(name)
	if m.Party.HasSheet(id) {
		return nameTaken.With(name, id)
	}
	if id != old {
		if err := m.vetNewName(old, id); err != nil {
			return err
		}
		m.Party.Rename(old, id)
	}
	m.Party.Of(id).SetText(sheet.Named, name)
	return nil
}

// remembered returns the id that a name stands for. An id with no sheet comes first, since
// the renamed sheet most often still has that name written in it.
func (m *move) remembered(name string) string {
	id := i18n.Fold(name)
	if m.Party.State[id] != nil || slices.Contains(m.Party.Orphans(), id) {
		return id
	}
	if group, err := m.Group([]string{name}); err == nil && len(group) == 1 && group[0].Added {
		return group[0].ID
	}
	return id
}

func (m *move) nothingToRename(name string) error {
	known := slices.DeleteFunc(slices.Sorted(maps.Keys(m.before)), func(id string) bool { return id == "" })
	if nearest, found := i18n.Nearest(name, known); found {
		return notRemembered.With(name, i18n.DidYouMean(nearest))
	}
	return notRemembered.With(name, renameTheFile)
}

func (m *move) vetNewName(old, id string) error {
	party := m.Party
	isAdded := party.IsAdded(old)
	own := maps.Clone(party.State[id])
	delete(own, sheet.Acted)
	switch {
	case old == "": // the game's own record
		return m.nothingToRename(old)
	case party.HasSheet(id) && len(own) > 0:
		return hasARecord.With(id, old)
	case party.HasSheet(id):
		return nil
	case !isAdded && !party.HasSheet(old) && party.State[old] == nil && !slices.Contains(party.Orphans(), old):
		return m.nothingToRename(old)
	case !isAdded:
		return fileFirst.With(id, old)
	case id == "" || id[0] == '-' || strings.ContainsAny(id, ",=") || slices.Contains(engine.Groups, id):
		return badName.With(id)
	case party.State[id] != nil:
		return nameTaken.With(id, id)
	}
	if other, err := party.Resolve(id); err == nil {
		return nameTaken.With(id, other)
	}
	return nil
}
