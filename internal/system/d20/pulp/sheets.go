package pulp

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/party"
	"alea/internal/system/d20/test"
)

type links = map[string]string

// Extension says what sheets bring to the actions.
func Extension() party.Extension {
	minor := links{"minor": "pnj-mineur"}
	return party.Extension{Judge: judge, Roles: map[string]party.Role{
		"breather": {Active: true, Actor: party.Link{
			Gives: links{"pr": "pr", "hp": "hp", "hp-max": "hp_max"}, Records: links{"spent": "pr-", "regained": "hp+"},
		}},
		// It rolls nothing, but only a test is told of the actor's conditions.
		"ordeal": {Tests: true, Stat: "CON", Actor: party.Link{
			Gives: links{"pr": "pr"}, Records: links{"spent": "pr-", "condition": "conditions+"},
		}},

		"heroic-success": {
			Active: true, Actor: party.Link{Gives: links{"points": "luck"}, Records: links{"spent": "luck-"}},
			Target: party.Link{Gives: links{"foe-hp": "hp", "minor": "pnj-mineur"}, Records: links{"hp": "hp"}},
		},
		"scratch": {Actor: party.Link{
			Gives: links{"points": "luck", "uses": "juste-une-egratignure", "hp": "hp", "wounded": "wounded", "dead": "dead"},
			Records: links{
				"spent": "luck-", "used": "juste-une-egratignure-", "cancelled": "wounded-", "regained": "hp+", "awake": "unconscious-", "out": "unconscious",
			},
		}},
		"cheat-death": {Actor: party.Link{
			Gives:   links{"points": "luck", "hp": "hp", "dead": "dead"},
			Records: links{"spent": "luck-", "alive": "dead-", "hp": "hp", "condition": "conditions+"},
		}},
		"last-stand": {Actor: party.Link{
			Gives:   links{"points": "luck", "uses": "baroud-d-honneur", "mod": "cha", "hp": "hp", "unconscious": "unconscious", "dead": "dead"},
			Records: links{"spent": "luck-", "used": "baroud-d-honneur-"},
		}},
		"hold-on": {Tests: true},

		"take-out": {Target: party.Link{Gives: minor, Records: links{"hp": "hp"}}},
		"brawl":    {Active: true, Target: party.Link{Gives: minor, Records: links{"condition": "conditions+"}}},
		"jinx":     {Actor: party.Link{Gives: links{"points": "poisse"}, Records: links{"points": "poisse"}}},
		"knockout": {Tests: true, Stat: "CON", Actor: party.Link{Records: links{"condition": "conditions+"}}},

		"fantasy-spell": {Active: true, Strikes: true, Actor: party.Link{Gives: links{"mana": "mana"}, Records: links{"spent": "mana-"}}},
		"elixirs": {Active: true, Actor: party.Link{
			Gives: links{"mana": "mana", "rank": "magie-des-elixirs"}, Records: links{"spent": "mana-"},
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
func judge(p *pack.Pack, s *party.Sheet) []i18n.Phrase {
	if !p.Has("pulp") {
		return nil
	}
	r, err := action.Load[Rules](p)
	if err != nil {
		return nil // reported when the pack is opened
	}
	return append(r.judgeSuperior(s), r.judgeMagic(s)...)
}

func (r *Rules) judgeSuperior(s *party.Sheet) []i18n.Phrase {
	rules, family := &r.Pulp.Superior, s.Family
	if family == "" {
		if profile, err := party.Profiles.Find(r.pack, s.Profile); err == nil {
			family = profile.Value.Family
		}
	}
	chosen := slices.Compact(slices.Sorted(slices.Values(s.Superior)))
	faults := i18n.If(len(chosen) > rules.Count, tooSuperior.With(rules.Count))
	// Another genre's family has no list, and chooses freely.
	var id string
	if action.OneOf("family", "", &id, action.Names(rules.Families, r.pack), i18n.Text{}).Set(family) != nil {
		return faults
	}
	for _, stat := range chosen {
		faults = append(faults, i18n.If(!slices.Contains(rules.Families[id], stat), notSuperior.With(stat))...)
	}
	return faults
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
		case err != nil, path.ID == r.Pulp.Magic.Granted, path.Value.Kind == "pulp":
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
