package character

import (
	"alea/internal/ability"
	"alea/internal/system/d20/clock"
)

// Waiting returns the effects that act as the character's turn starts.
func (a *Actor) Waiting() (effects []*ability.Bound) {
	for _, e := range a.Mods(Query{Reads: ability.OwnTrigger}).Late {
		if e.After == ability.Turn {
			effects = append(effects, e)
		}
	}
	return effects
}

// Lingering returns those of them whose states run out within the hour, such as a venom's.
// Their rounds must be played before that time can pass.
func (a *Actor) Lingering() (effects []*ability.Bound) {
	for _, e := range a.Waiting() {
		if left := a.TimeLeft(e.By.ID); !a.Dead && e.By.State && left > 0 && left < a.For(1, clock.Hours) {
			effects = append(effects, e)
		}
	}
	return effects
}

// regenerate gives back what the character's abilities heal each round, with no dice and at no cost.
func (a *Actor) regenerate(time Lasting) {
	rounds := int(time / a.For(1, clock.Rounds))
	for _, e := range a.Waiting() {
		if a.Dead || e.By.State || e.By.Priced() {
			continue
		}
		for _, deed := range e.Does {
			if heal, plain := deed.Heal.Value(e.By.Vars(a.Figure)); plain && deed.Save == nil && deed.If == "" && deed.Only == nil {
				a.Regain(heal * rounds)
			}
		}
	}
}
