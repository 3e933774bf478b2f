package fight

import (
	"errors"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

var (
	goesDown = i18n.Text{EN: "goes down", FR: "tombe"}
	anyone   = i18n.Text{EN: "anyone", FR: "quelqu'un"}
	usually  = i18n.Text{
		EN: "usually %s; 8 fights in 10 take %d to %d",
		FR: "%s en général ; de %d à %d dans 8 combats sur 10",
	}
	opensWith = i18n.Text{EN: "opening with %s", FR: "pour commencer, %s"}
	noAttack  = i18n.Text{EN: "no attack", FR: "aucune attaque"}
	timesOver = i18n.Text{EN: "%s ×%d", FR: "%s ×%d"}
)

// forecast is exact where that is quick, and an estimate otherwise.
func forecast(in *input, key int, effort action.Effort) (*action.Forecast, error) {
	a := in.arena
	t, err := a.solve(effort.Haste)
	if errors.As(err, new(odds.CostError)) {
		t, err = a.estimate(effort)
	}
	if err != nil {
		return nil, err
	}
	f := &action.Forecast{Chances: map[int]float64{}, Remainder: t.remainder, Times: t.times}
	for value, weight := range t.figures[key] {
		f.Chances[value] = t.chance(weight)
	}
	if key == ofOutcome {
		f.Briefing, err = a.brief(t)
	}
	return f, err
}

func (a *arena) brief(t *tally) (*action.Briefing, error) {
	b := &action.Briefing{Key: "down", Heading: goesDown}
	anyDown := 0.0
	for _, n := range slices.Sorted(maps.Keys(t.figures[ofDown])) {
		if n > 0 {
			anyDown += t.figures[ofDown][n]
		}
	}
	ours := a.fighters[:a.sides[0][1]]
	b.Any, b.AnyName = t.chance(anyDown), anyone
	for i, f := range ours {
		b.Shares = append(b.Shares, action.Share{ID: f.id, Name: f.name, P: t.chance(t.down[i])})
	}
	openings, err := a.openings()
	b.Remarks = slices.Concat(
		[]i18n.Phrase{usually.With(inRounds.Of(t.rounds(0.5)), t.rounds(0.1), t.rounds(0.9))},
		i18n.If(openings != nil, opensWith.With(report.Semicolons(openings))), []i18n.Phrase{a.say()})
	return b, err
}

// rounds returns the least number of rounds within which a share of the fights end.
func (t *tally) rounds(share float64) (n int) {
	const slack = 1e-12
	below := 0.0
	for _, n = range slices.Sorted(maps.Keys(t.figures[ofRounds])) {
		below += t.figures[ofRounds][n]
		if t.chance(below) >= share-slack {
			break
		}
	}
	return n
}

// openings names the first move of each kind of fighter, so that the GM sees what was counted.
func (a *arena) openings() (all []i18n.Phrase, err error) {
	c, b := a.newCorner(), new(bout)
	c.begin(b)
	for i, f := range a.fighters {
		by := b.bodies[i]
		if b.stage == over || f.id != by.kind.id || by.Out != nil || by.skips {
			continue
		}
		b.who = i
		var name i18n.Phrase = noAttack
		target := c.targets(b, nil)[0]
		if s := c.strikeAt(c.facing(b, i, target), c.facing(b, target, i), anyMove); s != nil {
			move := by.kind.moves[s.move]
			name = move.Name
			if move.Times > 1 {
				name = timesOver.With(name, move.Times)
			}
		}
		all = append(all, report.Owned.With(f.name, name))
	}
	return all, c.err
}
