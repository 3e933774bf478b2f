package horror

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

// What horror records of a character.
const (
	madness    sheet.Key = "madness"
	afflicted  sheet.Key = "afflicted"
	shockSpent sheet.Key = "shock_spent" // where shock points are not the luck points
)

// The settings of abilities, for a shock.
const (
	madnessGiven   ability.Setting = "madness"         // points that come with the ability
	madnessIgnored ability.Setting = "madness-ignored" // points taken off, or else spared in advance
)

const shockTag ability.Tag = "shock"

// madnessHealed holds the points that a psychologist has taken off (COC p. 76).
const madnessHealed character.Reserve = "folie-soignee"

// shockPoints names the luck points of horror (COC p. 75).
const shockPoints = "choc"

func characters(p *pack.Pack) (character.Genre, error) {
	r, err := action.Load[Rules](p)
	return character.Genre{
		Tags:     []ability.Tag{crisisTag},
		Settings: []ability.Setting{madnessGiven, madnessIgnored},
		Keys:     []sheet.Key{madness, afflicted, shockSpent},
		Facts:    r.facts,
		Figures:  map[string]func(*character.Actor) int{string(madness): func(a *character.Actor) int { return max(0, madnessOf(a)) }},
		Pass: func(a *character.Actor, period action.Period) {
			if period == action.Adventure {
				a.Counts = a.Counts.With(shockSpent, 0)
			}
		},
	}, err
}

// standApart reports whether shock points are not the luck points, since another genre
// has taken their place.
func standApart(a *character.Actor) bool { return a.LuckName() != shockPoints }

func fullShock(a *character.Actor) int { return max(0, a.FamilyLuck()+a.Modifiers[character.CHA]) }

func shockLeft(a *character.Actor) int {
	if standApart(a) {
		return max(0, fullShock(a)-a.Counts.Get(shockSpent))
	}
	return a.Luck
}

func setShock(a *character.Actor, points int) {
	if standApart(a) {
		a.Counts = a.Counts.With(shockSpent, fullShock(a)-points)
	} else {
		a.Luck = max(0, points)
	}
}

// madnessOf returns the points that play and abilities have given. A negative figure is how
// many of the next ones will be ignored (COC pp. 76, 78).
func madnessOf(a *character.Actor) int {
	own := a.Declares(shockTag)
	return a.Counts.Get(madness) + own.Setting(madnessGiven, 0) - own.Setting(madnessIgnored, 0) - a.Left(madnessHealed)
}

func addMadness(a *character.Actor, points int) { a.Counts = a.Counts.Plus(madness, points) }

func setMadness(a *character.Actor, points int) {
	if now := madnessOf(a); points != max(0, now) {
		addMadness(a, points-now)
	}
}

// facts keeps shock and madness from the players where the pack says so (COC p. 76).
func (r *Rules) facts(e character.Editor, facts []sheet.Fact) []sheet.Fact {
	if a := &e.Actor; standApart(a) {
		title := a.Pack().Names[shockPoints].Text(shockPoints)
		facts = append(facts, sheet.Gauge("shock", title, shockLeft(a), fullShock(a), args.Largest, e.Setter(setShock)))
	} else {
		facts[slices.IndexFunc(facts, func(f sheet.Fact) bool { return f.Key == character.LuckFact })].Secret = r.Madness.Hidden
	}
	title := i18n.Text{EN: "madness", FR: "folie"}
	points := sheet.Counter(string(madness), title, max(0, madnessOf(&e.Actor)), 0, args.Largest, e.Setter(setMadness))
	points.Secret = r.Madness.Hidden
	return append(facts, points, e.Marked(afflicted, i18n.Text{EN: "permanent madness", FR: "folie permanente"}))
}

func (in *Shock) read(a *character.Actor) {
	points := madnessOf(a)
	in.Madness, in.Spared = max(0, points), max(0, -points)
	in.Points, in.Level, in.Afflicted = shockLeft(a), a.Level, a.Counts.Get(afflicted) != 0
}

func (in *Shock) record(out *Result, after *people.After) {
	a := after.Actor
	if !a.Named() {
		return
	}
	if out.paid > 0 {
		setShock(a, shockLeft(a)-out.paid)
	}
	addMadness(a, out.Madness-in.Madness+out.ignored)
	if out.Permanent {
		a.Counts = a.Counts.With(afflicted, 1)
	}
	after.Inflict(a, a.Stunned(), a.During(*out.stun.Get()))
}
