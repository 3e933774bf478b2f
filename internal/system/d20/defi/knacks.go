package defi

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
)

// knack is what a side's abilities change in its mishaps (COC pp. 121-126).
type knack struct {
	unruffled bool // it has no incident
	planned   bool // a luck point cancels one
	recovers  int  // the difficulty of going on after a recoverable row, or 0
}

const (
	unruffledField = "unruffled"
	plannedField   = "planned"
	recoversField  = "recovers"
)

func knackOf(m *character.Mods) knack {
	return knack{m.Is(character.Unruffled), m.Is(character.Planned), m.Setting(character.Recovers, 0)}
}

// held declares the fields by which a state stands for the character.
func (k *knack) held() []args.Flag {
	return []args.Flag{
		args.Switch(unruffledField, &k.unruffled, i18n.Text{}),
		args.Switch(plannedField, &k.planned, i18n.Text{}),
		args.Count(recoversField, &k.recovers, i18n.Text{}),
	}
}

func (k knack) snapshot(s *bout.Snapshot) {
	s.Switch(unruffledField, k.unruffled)
	s.Switch(plannedField, k.planned)
	s.NonZero(recoversField, max(0, k.recovers))
}

// soften returns a table in which a recoverable row loses only if a test of DEX fails.
func (k knack) soften(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i := range rows {
		if row := &rows[i]; row.Recoverable && k.recovers > 0 {
			row.Test = Trial{Stat: character.DEX, Difficulty: k.recovers, Failed: Setback{Loses: row.Loses}}
			row.Loses = false
		}
	}
	return rows
}

// tags say what kind of défi this is.
func (in *input) tags() (tags []ability.Tag) {
	switch kind := ability.Tag(in.kind.ID); {
	case in.kind.Value.isRace():
		tags = append(tags, character.Pursuit)
	case kind == character.Infiltration, kind == character.Interrogation, kind == character.Seduction:
		tags = append(tags, kind)
	}
	if in.driving {
		tags = append(tags, character.Driving)
	}
	if in.torture {
		tags = append(tags, character.Torture)
	}
	return tags
}

// suited reports whether a core path has shown that it suits the défi, by a bonus for this
// situation. That earns the one risk bonus of core paths, unless --use already has (COC p. 135).
func suited(a bout.Entrant, m *character.Mods) bool {
	named := slices.ContainsFunc(m.Paths, func(name string) bool { return a.IsCore(character.PathID(name)) })
	return !named && slices.ContainsFunc(m.Counted, func(e *ability.Bound) bool {
		return e.Bonus != "" && e.When != nil && !e.Chosen() && a.IsCore(character.PathID(e.By.Path))
	})
}
