package superhuman

import (
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

var (
	needsFirst = i18n.Text{
		EN: "this superhuman needs a rank in the first path, %s, which carries its kind's rules (p. 155)",
		FR: "ce Surhumain doit avoir un rang dans sa voie première, %s, qui porte les règles de son type (p. 155)",
	}
	aboveFirst = i18n.Text{
		EN: "%s is above rank %d, that of its first path %s (p. 155)",
		FR: "%s dépasse le rang %d, celui de sa voie première %s (p. 155)",
	}
	overspent = i18n.Text{
		EN: "%d ability points are in superhuman paths, where the level allows %d (p. 154)",
		FR: "%d points de capacité sont dans des voies de Surhumain, quand le niveau en permet %d (p. 154)",
	}
	aboveStudies = i18n.Text{
		EN: "%s is above rank %d, that of the path %s (p. 219)",
		FR: "%s dépasse le rang %d, celui de la voie %s (p. 219)",
	}
	hasTrait = i18n.Text{EN: "a superhuman has no trait (p. 155)", FR: "un Surhumain n'a pas de trait (p. 155)"}
	noTrade  = i18n.Text{
		EN: "only a superhero trades modifiers for ability points (p. 221)",
		FR: "seul un superhéros échange des Mod. contre des points de capacité (p. 221)",
	}
	fewSouls = i18n.Text{
		EN: "rank %d in the demon's path needs as many souls, and there are %d (p. 163)",
		FR: "le rang %d de la Voie du démon demande autant d'âmes, et il y en a %d (p. 163)",
	}
	pastAge = i18n.Text{
		EN: "a vampire of this age has rank %d at most (p. 190)",
		FR: "un vampire de cet âge ne dépasse pas le rang %d (p. 190)",
	}
	warning  = i18n.Text{EN: "warning", FR: "attention"}
	heroicHP = i18n.Text{
		EN: "a superhero's hit points are off with hit_dice or the rule level_hp: remove them, or give hp_max (p. 221)",
		FR: "les PV d'un superhéros sont faussés par des_de_vie ou la règle level_hp : retirez-les, ou donnez pv_max (p. 221)",
	}
)

// warnOfRanks names a first path that passes a demon's souls, or a vampire's age (COC pp. 163, 190).
func warnOfRanks(e character.Editor, facts []sheet.Fact) []sheet.Fact {
	if rank, held := e.Rank(demonPath), e.Left(souls); rank > held && !e.NPC {
		facts = append(facts, sheet.Fact{Title: warning, Shown: fewSouls.With(rank, held)})
	}
	rank, declared := e.Rank(vampirePath), e.Declares()
	if most := declared.Setting(topRank, rank); rank > most {
		facts = append(facts, sheet.Fact{Key: "age_rank", Title: warning, Value: report.IntOf(most), Shown: pastAge.With(most)})
	}
	return facts
}

// judge names the chapter's rules of creation that a sheet breaks.
func (r *Rules) judge(s *character.Sheet) []i18n.Phrase {
	simple, abilities := "", []string(s.Abilities)
	halfHuman := true
	if profile, err := character.Professions.Find(r.pack, s.Profile); err == nil {
		abilities, halfHuman = slices.Concat(abilities, profile.Value.Abilities), profile.Value.Figures[r.Superhumans.Simple] == 0
		for _, first := range r.Superhumans.FirstPaths {
			if slices.Contains(profile.Value.Paths, first) {
				simple = first
			}
		}
	}
	superhero := slices.ContainsFunc(abilities, func(name string) bool {
		found, err := character.Abilities.Find(r.pack, name)
		return err == nil && found.ID == r.Superhumans.Superhero
	})
	characters, err := action.Load[character.Rules](r.pack)
	ownGrowth := s.HitDice != nil || err == nil && characters.Characters.LevelHP != ""
	ranks, points, warnings := r.judgePaths(s)
	genius := r.Superhumans.Genius
	studies := ranks[genius.Follows]
	return slices.Concat(
		i18n.If(halfHuman && ranks[genius.Path] > studies, aboveStudies.With(genius.Path, studies, genius.Follows)),
		i18n.If(simple != "" && ranks[simple] == 0, needsFirst.With(simple)), warnings,
		i18n.If(halfHuman && !superhero && points > max(s.Level, 1), overspent.With(points, max(s.Level, 1))),
		i18n.If((simple != "" || points > 0) && len(s.Traits) > 0, hasTrait),
		i18n.If(!superhero && ranks[r.Superhumans.Trade] > 0, noTrade),
		i18n.If(superhero && ownGrowth && s.HPMax == nil, heroicHP),
	)
}

// judgePaths returns the ranks by id, the cost of those that are superhuman, and
// a warning for each that passes its first path.
func (r *Rules) judgePaths(s *character.Sheet) (ranks map[string]int, points int, warnings []i18n.Phrase) {
	ranks, firsts := map[string]int{}, map[string]string{}
	for name, rank := range s.Paths {
		if path, err := character.Paths.Outline(r.pack, name); err == nil {
			ranks[path.ID], firsts[path.ID] = rank, r.Superhumans.FirstPaths[path.Value.Kind]
		}
	}
	for _, id := range slices.Sorted(maps.Keys(ranks)) {
		first, costs := firsts[id], r.Superhumans.RankCosts
		if id == r.Superhumans.Genius.Path {
			first = id // it counts among the superhuman paths, and no other caps it
		}
		if first == "" {
			continue
		}
		for _, cost := range costs[:min(ranks[id], len(costs))] {
			points += cost
		}
		warnings = append(warnings, i18n.If(ranks[id] > ranks[first], aboveFirst.With(id, ranks[first], first))...)
	}
	return ranks, points, warnings
}
