package combat

import (
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/system/riskdie/trait"
)

// stature says how a size was typed: as a number, or by a race.
type stature struct{ hasSize, hasRace bool }

// statureNames are one side's flags for its size.
type statureNames struct {
	size, race         string
	sizeHelp, raceHelp i18n.Text
}

var (
	ownStature = &statureNames{
		"size", "race",
		i18n.Text{EN: "the size factor", FR: "le facteur de taille"},
		i18n.Text{
			EN: "take the size from the catalogue races",
			FR: "prend la taille au catalogue races",
		},
	}
	targetStature = &statureNames{
		"vs-size", "vs-race",
		i18n.Text{EN: "the target's size factor", FR: "le facteur de taille de la cible"},
		i18n.Text{
			EN: "the target's race, for its size",
			FR: "la race de la cible, pour sa taille",
		},
	}
)

func (r *Rules) statureFlags(s *stature, size *int, names *statureNames) []args.Flag {
	*size = r.Size.Default
	byRace := func(race catalogue.Item[trait.Race]) { *size, s.hasRace = race.Value.Size, true }
	return []args.Flag{
		args.Between(names.size, size, 1, r.Size.Largest, names.sizeHelp).Noting(&s.hasSize),
		trait.Races.Flag(r.pack, names.race, names.raceHelp, byRace),
	}
}

func (s *stature) check(names *statureNames) error {
	return args.If(s.hasSize && s.hasRace, args.Clash(names.size, names.race))
}
