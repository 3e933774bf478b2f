package party

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/combat"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

var (
	defence      = i18n.Text{EN: "def. %d", FR: "déf. %d"}
	wounds       = i18n.Text{EN: "wounds %d", FR: "blessures %d"}
	noAmbushRoll = i18n.Text{
		EN: "this game has no roll for an ambush; name those who are caught with --surprised",
		FR: "ce jeu n'a pas de jet d'embuscade ; nommez ceux qui sont pris de court avec --surpris",
	}
)

// Stance counts a minion as minor, and so any ordinary foe who is one of several copies.
func (r *Rules) Stance(c *sheet.Character) (action.Stance, error) {
	a, err := character.Read(r.pack, c)
	if err != nil {
		return action.Stance{}, err
	}
	s := action.Stance{
		NPC: a.NPC, Minor: a.NPC && (a.Foe == character.Minion || a.Foe == character.Ordinary && c.Added),
		Down: a.Down(), Defence: defence.With(passiveDefence(&a)),
		Weapons: a.WeaponIDs(), Powers: techniques(a.Sheet),
		Wield: func(name string) (string, error) {
			weapon, err := a.Weapon(name)
			if err != nil {
				return "", err
			}
			return weapon.ID, nil
		},
	}
	if a.Foe != character.Minion {
		health := a.Gauge(gauge.Health)
		s.Life, s.Full, s.Unit = health.Left(), health.Max(), i18n.Raw(gauge.Health.String())
	}
	s.Told = []string{gauge.Kinds[gauge.Health].ID, "difficulty", "kind", "surprise"}
	// Untouched energy would leave the screen no room for states.
	if a.Lost[gauge.Energy] == 0 {
		s.Told = append(s.Told, gauge.Kinds[gauge.Energy].ID)
	}
	if penalty := a.Penalty(gauge.Health); penalty != 0 && s.Down == nil {
		s.Remarks = []i18n.Phrase{wounds.With(penalty)}
	}
	return s, nil
}

// passiveDefence is what a plain blow must beat, if the character neither rolls nor dodges.
func passiveDefence(a *character.Actor) int {
	var target combat.Target
	target.Guard()
	mods := a.Mods(&character.Query{Act: character.Act{Action: talent.Attack}, Defence: &character.Defence{Pair: target.Usual}})
	return mods.Score + mods.Terms.Sum()
}

func techniques(s *character.Sheet) (all []action.Power) {
	for _, id := range s.TechniqueIDs() {
		t := s.Techniques[id]
		all = append(all, action.Power{Called: i18n.Called{ID: id}, Action: string(t.Action()), Hostile: t.Effect == talent.Harm})
	}
	return all
}

// Open gives back what a round limits, and sets any surprise (LSS, "La surprise").
func (r *Rules) Open(c *sheet.Character, how action.Opening) (action.Changes, error) {
	if how.Ambusher != nil {
		return action.Changes{}, noAmbushRoll.With()
	}
	a, err := character.Read(r.pack, c)
	if err != nil {
		return action.Changes{}, err
	}
	before := a.Body
	a.Uses = a.Kit.Renew(a.Uses, action.WholeRound)
	a.ActedIn, a.Interventions, a.Passed = 0, 0, false
	switch {
	case how.Surprised && how.Totally:
		a.Surprise = character.Total
	case how.Surprised:
		a.Surprise = character.Partial
	}
	return action.Changes{Recorded: a.Since(before)}, nil
}
