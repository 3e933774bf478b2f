package sheet

import (
	"slices"

	"alea/internal/i18n"
)

var (
	orphaned = i18n.Text{
		EN: "The game remembers %s, who has no sheet. If it was renamed: game rename %[1]s NEW; to forget: game remove %[1]s",
		FR: "La partie se souvient de %s, qui n'a plus de fiche. Si elle a changé de nom : " +
			"game rename %[1]s NOUVEAU ; pour l'oublier : game remove %[1]s",
	}
	passedOver = i18n.Text{
		EN: "Not loaded: %s. A sheet is a .yaml file in the folder sheets itself; start the name of anything else with _",
		FR: "Non chargé : %s. Une fiche est un fichier .yaml placé dans le dossier sheets lui-même ; commencez le nom du reste par _",
	}
	sameName = i18n.Text{
		EN: "%s and %s both go by %q; change one name, or remove one sheet",
		FR: "%s et %s répondent au même nom, « %s » ; changez l'un des noms, ou retirez une fiche",
	}
)

// OrphanNotices tells of each record that has no sheet.
func (p *Party) OrphanNotices() (notices []i18n.Phrase) {
	for _, id := range p.Orphans() {
		notices = append(notices, orphaned.With(id))
	}
	return notices
}

// Notices tells of all that may make the cast other than the GM thinks. It reads every sheet.
func (p *Party) Notices() []i18n.Phrase {
	return slices.Concat(p.OrphanNotices(), p.strayNotices(), p.twinNotices())
}

func (p *Party) strayNotices() []i18n.Phrase {
	paths := make([]i18n.Raw, len(p.Strays))
	for i, path := range p.Strays {
		paths[i] = i18n.Raw(path)
	}
	return i18n.If(len(paths) > 0, passedOver.With(i18n.Join(", ", paths...)))
}

// twinNotices leaves out two files with one id, which are a fault of that character.
func (p *Party) twinNotices() (notices []i18n.Phrase) {
	ids := p.IDs()
	owners := map[string]string{} // by folded name
	for _, id := range ids {
		owners[id] = id
	}
	for _, id := range ids {
		c, err := p.Get(id)
		if err != nil {
			continue
		}
		name := i18n.Fold(c.Name)
		switch owner, taken := owners[name]; {
		case !taken:
			owners[name] = id
		case owner != id:
			notices = append(notices, sameName.With(p.place(owner), p.place(id), c.Name))
		}
	}
	return notices
}

// place returns the file of a character's sheet, or the id of one who has none.
func (p *Party) place(id string) string {
	if own := p.sheets(id); len(own) > 0 {
		return own[0].Path
	}
	return id
}
