package chase

import (
	"slices"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/people"
)

var halved = i18n.Text{EN: "%s, halved", FR: "%s, de moitié"}

// hurt rolls the damage of everyone aboard. The odds leave it until the round is over.
func (r *race) hurt(p *position, side contest.Side, damage *notation.Expr, roll dice.Roller) {
	if r.log != nil {
		sum := roll.Total(r.road.Harm.Dice(damage), &purposes.Get()[side].damage)
		var shown i18n.Phrase = i18n.Raw(sum.Shown)
		if r.runners[side].cushions {
			shown = halved.With(shown)
		}
		r.note(side, Hurt, sum.Value/r.runners[side].share(), shown)
	} else if r.Feels(side) {
		p.due[side] = damage
	}
}

// feel has the characters take a round's damage before the next. One who goes down
// gives up the chase.
func (r *race) feel(p *position, roll dice.Roller) {
	due := p.due
	p.due = [sides]*notation.Expr{}
	if p.Outcome != Ongoing {
		p.Shapes, p.Elapsed = [sides]bout.Shape{}, 0
		return
	}
	for side := range sides {
		if due[side] != nil {
			p.Shapes[side] = r.Foresee(r.road.Harm, side, p.Shapes[side], due[side], r.runners[side].share(), roll)
		}
	}
	for _, e := range r.log.damage() {
		if r.Feels(e.Side) && !p.Shapes[e.Side].Down {
			var injury *bout.Injury
			p.Shapes[e.Side], injury = r.Hurt(r.road.Harm, e.Side, p.Shapes[e.Side], e.Value, roll)
			r.log.Injuries = append(r.log.Injuries, injury)
		}
	}
	p.giveUp([sides]bool{p.Shapes[pursuer].Down, p.Shapes[quarry].Down})
}

// falter notes a side whose die has knocked it out.
func (r *race) falter(side contest.Side, throw checks.Throw) {
	if r.log != nil && throw.Falters {
		r.log.Faltered[side] = true
	}
}

// damage returns the events that hurt someone. A nil round has none.
func (r *Round) damage() (events []event) {
	if r == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Events), func(e event) bool { return e.What != Hurt || e.Value == 0 })
}

// record keeps the chase in the game, with what it has cost each character.
func (in *input) record(out *result, after *people.After) {
	for _, round := range out.Log {
		in.Suffer(after, round.Injuries)
		in.Falter(after, round.Faltered)
		for _, e := range round.damage() {
			felt := slices.ContainsFunc(round.Injuries, func(i *bout.Injury) bool { return i.Side == e.Side })
			if !felt {
				in.Wound(after, in.road.Harm, e.Side, e.Value)
			}
			in.Jolt(after, in.road.Harm, e.Side, e.Value)
		}
	}
	in.Pass(after, len(out.Log))
	end := out.End()
	for side := range sides {
		if owner := in.Owner(side); owner != nil {
			after.Of(owner).Luck -= in.start.Luck[side] - end.Luck[side]
		}
	}
	in.recordWear(&end, after)
	in.Keep(after, in.ending(out), in.forShots(out))
}
