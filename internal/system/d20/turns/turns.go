// Package turns plays COC's characters through time: the order of a round, and what
// the end of each period does.
package turns

import (
	"reflect"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
)

// Rules are those of characters, in play.
type Rules struct {
	*character.Rules
	pack *pack.Pack
}

// Module declares the characters.
func Module() action.Module {
	actions := func(r *character.Rules) []action.Action { return []action.Action{Rules{r, r.Pack()}.fightAction()} }
	m := action.NewModule("characters", actions,
		character.Professions, character.Creatures, character.Traits, character.Paths, character.Abilities)
	m.Sheet = reflect.TypeFor[character.Sheet]()
	m.Characters = func(p *pack.Pack) (action.Characters, error) {
		rules, err := action.Load[character.Rules](p)
		return Rules{rules, p}, err
	}
	return m.Extending(action.Extend(inInitiative))
}

// Order ranks characters by initiative. Whoever can take no action loses the turn.
func (r Rules) Order(all []*sheet.Character) (turns []action.Turn, err error) {
	ranks := map[string]combat.Rank{}
	for _, c := range all {
		a, err := r.Read(c)
		if err != nil {
			return nil, err
		}
		terms := append(a.Slowing(), r.unrolled(&a)...)
		turn := action.Turn{Character: c, Rank: a.Init + terms.Sum(), Why: report.Worked(a.Init, terms), Skips: a.Barred()}
		turn.Begun = turn.Skips != nil && a.CaughtInTurn()
		if led := ledAt(c, &a); led != 0 {
			turn.Rank, turn.Why = led, report.Say(led)
		} else if rolled := a.Counts.Get(character.InitRoll); rolled != 0 {
			all := append([]int{rolled}, r.ActsAgain(rolled)...)
			now := min(c.Int(sheet.Encore), len(all)-1)
			turn.Rank, turn.Why, turn.Again = all[now], report.Say(all[now]), all[now+1:]
		} else if c.Party.Game().Is(sheet.Fight) {
			turn.Due = r.initiativeRolls(&a)
		}
		turns = append(turns, turn)
		ranks[c.ID] = combat.Rank{Initiative: turn.Rank, PER: a.Score(character.PER), NPC: a.NPC}
	}
	slices.SortStableFunc(turns, func(a, b action.Turn) int { return ranks[a.ID].Compare(ranks[b.ID]) })
	return turns, nil
}

// initiativeRolls returns the roll that a genre has each round start with, for someone who is up.
func (r Rules) initiativeRolls(a *character.Actor) []action.FollowUp {
	if r.Characters.Initiative == "" || a.Down() || a.Is(character.Led) {
		return nil
	}
	return []action.FollowUp{{As: a.ID, Words: strings.Fields(r.Characters.Initiative)}}
}

// ledAt returns the initiative that a led creature's summoner has rolled, or else 0 (COC p. 242).
func ledAt(c *sheet.Character, a *character.Actor) int {
	if !a.Is(character.Led) || !c.Is(sheet.Summoner) {
		return 0
	}
	return c.Party.Of(c.Text(sheet.Summoner)).Int(character.InitRoll)
}
