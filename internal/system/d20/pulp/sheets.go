package pulp

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/creation"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/party"
	"alea/internal/system/d20/test"
)

// Extension says what sheets bring to the actions.
func Extension() party.Extension {
	minor := genre.Links{"minor": "pnj-mineur"}
	return party.Extension{Judge: genre.Judge("pulp", (*Rules).judge), Roles: map[string]party.Role{
		"breather": {Active: true, Actor: party.Link{
			Gives: genre.Links{"recovery": "pr", "hp": "hp", "hp-max": "hp_max"}, Records: genre.Links{"spent": "pr-", "regained": "hp+"},
		}},
		// It rolls nothing, but only a test is told of the actor's conditions.
		"ordeal": {Tests: true, Stat: "CON", Actor: party.Link{
			Gives: genre.Links{"recovery": "pr"}, Records: genre.Links{"spent": "pr-", "condition": "conditions+"},
		}},

		"heroic-success": {
			Active: true, Actor: party.Link{Gives: genre.Links{"points": "luck"}, Records: genre.Links{"spent": "luck-"}},
			Target: party.Link{Gives: genre.Links{"foe-hp": "hp", "minor": "pnj-mineur"}, Records: genre.Links{"hp": "hp"}},
		},
		"scratch": {Actor: party.Link{
			Gives: genre.Links{"points": "luck", "uses": "juste-une-egratignure", "hp": "hp", "wounded": "wounded", "dead": "dead"},
			Records: genre.Links{
				"spent": "luck-", "used": "juste-une-egratignure-", "cured": "wounded-", "regained": "hp+", "awake": "unconscious-", "out": "unconscious",
			},
		}},
		"cheat-death": {Actor: party.Link{
			Gives:   genre.Links{"points": "luck", "hp": "hp", "dead": "dead"},
			Records: genre.Links{"spent": "luck-", "alive": "dead-", "hp": "hp", "condition": "conditions+"},
		}},
		"last-stand": {Actor: party.Link{
			Gives:   genre.Links{"points": "luck", "uses": "baroud-d-honneur", "mod": "cha", "hp": "hp", "unconscious": "unconscious", "dead": "dead"},
			Records: genre.Links{"spent": "luck-", "used": "baroud-d-honneur-"},
		}},
		"hold-on": {Tests: true},

		"take-out": {Target: party.Link{Gives: minor, Records: genre.Links{"hp": "hp"}}},
		"brawl":    {Active: true, Target: party.Link{Gives: minor, Records: genre.Links{"condition": "conditions+"}}},
		"jinx":     {Actor: party.Link{Gives: genre.Links{"points": "poisse"}, Records: genre.Links{"points": "poisse"}}},
		"knockout": {Tests: true, Stat: "CON", Actor: party.Link{Records: genre.Links{"condition": "conditions+"}}},

		"fantasy-spell": {Active: true, Strikes: true, Actor: party.Link{Gives: genre.Links{"mana": "mana"}, Records: genre.Links{"spent": "mana-"}}},
		"elixirs": {Active: true, Actor: party.Link{
			Gives: genre.Links{"mana": "mana", "rank": "magie-des-elixirs"}, Records: genre.Links{"spent": "mana-"},
		}},
	}}
}

// outFor writes a time out of action as a sheet's conditions take it.
func (r *Rules) outFor(span test.Span) string {
	if span.Value <= 0 {
		return ""
	}
	return r.Pulp.Senseless + ":" + strconv.Itoa(span.Value) + [...]string{test.Rounds: "", test.Minutes: "min", test.Hours: "h", test.Days: "d"}[span.Unit]
}

var (
	tooSuperior = i18n.Text{EN: "superior characteristics: %d at most (p. 85)", FR: "caractéristiques supérieures : %d au plus (p. 85)"}
	notSuperior = i18n.Text{EN: "superior characteristics: this family cannot take %s (p. 85)", FR: "caractéristiques supérieures : cette famille ne peut pas prendre %s (p. 85)"}
	aheadOfRest = i18n.Text{
		EN: "%s is at rank %d, and a path of magic may not pass the best other path, at %d (p. 91)",
		FR: "%s est au rang %d, or une voie de magie ne peut pas dépasser la meilleure autre voie, au rang %d (p. 91)",
	}
)

// judge names the chapter's rules of creation that a sheet breaks.
func (r *Rules) judge(s *party.Sheet) []i18n.Phrase {
	return append(r.judgeSuperior(s), r.judgeMagic(s)...)
}

// judgeSuperior holds a sheet to what creation would pick from. Another genre's
// family has no list, and picks as many as any other, freely.
func (r *Rules) judgeSuperior(s *party.Sheet) (faults []i18n.Phrase) {
	rules, err := action.Load[creation.Rules](r.pack)
	if err != nil {
		return nil // creation's own judge reports it
	}
	name := s.Family
	if profile, err := party.Profiles.Find(r.pack, s.Profile); name == "" && err == nil {
		name = profile.Value.Family
	}
	families, id, most := rules.Creation.Families, "", 0
	for _, f := range families {
		most = max(most, f.Superiors)
	}
	chosen := slices.Compact(slices.Sorted(slices.Values(s.Superior)))
	if action.OneOf("family", "", &id, action.Names(families, r.pack), i18n.Text{}).Set(name) == nil && families[id].Superiors > 0 {
		most = families[id].Superiors
		for _, stat := range chosen {
			faults = append(faults, i18n.If(!slices.Contains(families[id].Superior, stat), notSuperior.With(stat))...)
		}
	}
	return append(i18n.If(len(chosen) > most, tooSuperior.With(most)), faults...)
}

// judgeMagic leaves out the paths that come with the levels, on both sides (COC p. 91).
func (r *Rules) judgeMagic(s *party.Sheet) (faults []i18n.Phrase) {
	type trodden struct {
		name i18n.Text
		rank int
	}
	var magic []trodden
	best := 0
	for _, name := range slices.Sorted(maps.Keys(s.Paths)) {
		switch path, err := party.Paths.Find(r.pack, name); {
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
