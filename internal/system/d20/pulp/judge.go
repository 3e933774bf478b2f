package pulp

import (
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/creation"
)

var (
	tooSuperior = i18n.Text{EN: "superior characteristics: %d at most (p. 85)", FR: "caractéristiques supérieures : %d au plus (p. 85)"}
	notSuperior = i18n.Text{
		EN: "superior characteristics: this family cannot take %s (p. 85)",
		FR: "caractéristiques supérieures : cette famille ne peut pas prendre %s (p. 85)",
	}
	aheadOfRest = i18n.Text{
		EN: "%s is at rank %d, and a path of magic may not pass the best other path, at %d (p. 91)",
		FR: "%s est au rang %d, or une voie de magie ne peut pas dépasser la meilleure autre voie, au rang %d (p. 91)",
	}
)

// judge names the chapter's rules of creation that a sheet breaks.
func (r *Rules) judge(s *character.Sheet) []i18n.Phrase {
	return append(r.judgeSuperior(s), r.judgeMagic(s)...)
}

// judgeSuperior holds a sheet to what creation would pick from. Another genre's
// family has no list, and picks as many as any other, freely.
func (r *Rules) judgeSuperior(s *character.Sheet) (faults []i18n.Phrase) {
	rules, err := action.Load[creation.Rules](r.pack)
	if err != nil {
		return nil // creation's own judge reports it
	}
	name := s.Family
	if profile, err := character.Professions.Find(r.pack, s.Profile); name == "" && err == nil {
		name = profile.Value.Family
	}
	families, id, most := rules.Creation.Families, "", 0
	for _, f := range families {
		most = max(most, f.Superiors)
	}
	chosen := slices.Compact(slices.Sorted(slices.Values(s.Superior)))
	if args.OneOf("family", "", &id, args.Names(families, r.pack), i18n.Text{}).Set(name) == nil && families[id].Superiors > 0 {
		most = families[id].Superiors
		for _, stat := range chosen {
			faults = append(faults, i18n.If(!slices.Contains(families[id].Superior, stat), notSuperior.With(stat))...)
		}
	}
	return append(i18n.If(len(chosen) > most, tooSuperior.With(most)), faults...)
}

// judgeMagic leaves out the paths that come with the levels, on both sides (COC p. 91).
func (r *Rules) judgeMagic(s *character.Sheet) (faults []i18n.Phrase) {
	type trodden struct {
		name i18n.Text
		rank int
	}
	var magic []trodden
	best := 0
	for _, name := range slices.Sorted(maps.Keys(s.Paths)) {
		switch path, err := character.Paths.Outline(r.pack, name); {
		case err != nil, path.ID == r.Pulp.Magic.Granted, path.Value.Kind == r.Pulp.Magic.Heroic:
		case path.Value.Kind == r.Pulp.Magic.Kind:
			magic = append(magic, trodden{path.Name, s.Paths[name]})
		default:
			best = max(best, s.Paths[name])
		}
	}
	for _, path := range magic {
		faults = append(faults, i18n.If(path.rank > best, aheadOfRest.With(path.name, path.rank, best))...)
	}
	return faults
}
