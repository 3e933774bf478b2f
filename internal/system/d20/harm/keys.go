package harm

import (
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
)

// Keys are those of a victim's suffering, with its state under the given name.
func (r *Rules) Keys(v *Victim, s Strike, state, french string) []report.Key[Suffering] {
	const usual = 4
	keys := make([]report.Key[Suffering], 0, usual)
	if s.Dodge > 0 {
		keys = append(keys, report.BoolKey("dodged", func(s *Suffering) bool { return s.Dodged.Passed }).InFrench("esquive"))
	}
	keys = append(keys, report.IntKey("damage", func(s *Suffering) int { return s.Damage }).InFrench("DM"))
	if v.HasHP {
		keys = append(keys, report.IntKey("hp", func(s *Suffering) int { return s.Wound().HP }).InFrench("PV"))
	}
	wound := report.WordKey(state, character.States, func(s *Suffering) character.State { return s.Wound().State })
	keys = append(keys,
		wound.InFrench(french).Leading(int(character.Dying)),
		report.IntKey("minutes", func(s *Suffering) int { return s.Wound().Minutes.Get().Value }))
	if nature := r.nature(v); nature != nil {
		keys = append(keys, report.Within((*Suffering).Wound, nature.Keys()...)...)
	}
	if s.Temporary || v.Temporary > 0 {
		keys = append(keys, report.IntKey("temporary", func(s *Suffering) int { return s.Wound().Temporary }).InFrench("DM temporaires"))
	}
	if r.Damage.ArmourWear > 0 {
		keys = append(keys, report.IntKey("wear", func(s *Suffering) int { return s.Wear }).InFrench("usure"))
	}
	if s.Resist.Difficulty > 0 {
		resisted := func(s *Suffering) bool { return v.NonLiving() || s.after.Get().resisted.Passed }
		keys = append(keys, report.BoolKey("resisted", resisted).InFrench("résistance"))
	}
	if v.Spends > checks.Never {
		keys = append(keys, report.BoolKey("victim_luck_spent", (*Suffering).LuckSpent).InFrench("chance de la victime"))
	}
	if len(s.Inflicts)+len(s.Fate.Inflicts)+s.Resist.Difficulty > 0 {
		keys = append(keys, report.ListKey("conditions", (*Suffering).listConditions))
	}
	return keys
}

func (s *Suffering) listConditions() report.Value {
	return report.ListOf(*s.after.Get().afflicted.Get(), func(a Afflicted) report.Value {
		if a.Lasts.Time.Expr == nil {
			return report.Named[*clock.Span](a.State.ID, nil, nil)
		}
		return report.Named(a.State.ID, clock.TimeKeys(), &a.Span)
	})
}

// WoundKeys is Keys for an action with an outcome of its own.
func (r *Rules) WoundKeys(v *Victim, s Strike) []report.Key[Suffering] {
	return r.Keys(v, s, "wound", "blessure")
}
