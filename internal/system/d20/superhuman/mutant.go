package superhuman

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/power"
)

var tooTired = i18n.Text{
	EN: "%s costs %d mutant point, which %s does not have; after a rest, see game set",
	FR: "%s coûte %d point de mutant, que %s n'a pas ; après un repos, voir game set",
}

// These come before an id, and last until the scene ends.
const (
	paidFor   sheet.Key = "paid_for."   // an ability whose mutant point is spent
	comboFoe  sheet.Key = "combo_foe."  // the foe whose points the reserve now holds
	comboKept sheet.Key = "combo_kept." // the points on any other
)

// forget clears each key that starts with one of some prefixes.
func forget(a *character.Actor, prefixes ...sheet.Key) {
	for key := range a.Counts.All {
		for _, prefix := range prefixes {
			if strings.HasPrefix(string(key), string(prefix)) {
				a.Counts = a.Counts.With(key, 0)
			}
		}
	}
}

// tire takes the optional mutant points for each use of a limited ability (COC p. 199).
func tire(a *character.Actor, h *ability.Held) error {
	if a.Most(mutantPoints) == 0 {
		return nil
	}
	r, err := action.Load[Rules](a.Pack())
	if err != nil {
		return err
	}
	return r.charge(a, h)
}

// tireOnce takes them for any other ability, the first time that a scene calls on it.
func (r *Rules) tireOnce(after *people.After) {
	for _, who := range after.Pair().People() {
		a := after.Of(who)
		for _, h := range who.Called() {
			key := paidFor + sheet.Key(h.ID)
			if h.Limited || a.Most(mutantPoints) == 0 || a.Counts.Get(key) != 0 {
				continue
			}
			after.Fail(r.charge(a, h))
			a.Counts = a.Counts.With(key, 1)
		}
	}
}

// charge spares the abilities of a first path, and those that are no mutant's.
func (r *Rules) charge(a *character.Actor, h *ability.Held) error {
	if h.Path == "" {
		return nil
	}
	path, err := character.Paths.Outline(r.pack, h.Path)
	if err != nil {
		return err
	}
	kind, cost := path.Value.Kind, r.Fatigue.Cost
	if !slices.Contains(r.Fatigue.Kinds, kind) || r.Superhumans.FirstPaths[kind] == path.ID {
		return nil
	}
	paid := a.Pay(string(mutantPoints), cost)
	return args.If(!paid, tooTired.With(h.Name, cost, a.Name))
}

// combos keeps a mutant's combo points apart for each foe (COC p. 199).
func combos(*pack.Pack) (people.Watcher, error) {
	return people.Watcher{Before: faceFoe, After: shareCombo}, nil
}

// comboFoes returns the ids of those whom a mutant with combo points attacks, the main one first.
func comboFoes(p *people.Pair) (ids []sheet.Key) {
	strikes := p.Action() == string(combat.AttackTag) || p.Action() == string(power.Tag)
	if !strikes || p.Actor.Most(combo) == 0 {
		return nil
	}
	for _, who := range p.People() {
		if who.Sheet && !p.Acts(who) && who.ID != p.Actor.ID {
			ids = append(ids, sheet.Key(who.ID))
		}
	}
	return ids
}

// faceFoe puts the last foe's points aside, and fills the reserve with this one's.
func faceFoe(p *people.Pair) {
	foes, a := comboFoes(p), &p.Actor.Actor
	if foes == nil {
		return
	}
	for key := range a.Counts.All {
		last, isFoe := strings.CutPrefix(string(key), string(comboFoe))
		if !isFoe || sheet.Key(last) == foes[0] {
			continue
		}
		a.Counts = a.Counts.With(key, 0).With(comboKept+sheet.Key(last), a.Left(combo))
		a.Keep(combo, a.Counts.Get(comboKept+foes[0]))
	}
	a.Counts = a.Counts.With(comboKept+foes[0], 0).With(comboFoe+foes[0], 1)
}

// shareCombo gives the other foes of one request a point each, out of those that it gained.
func shareCombo(after *people.After) {
	a, before := after.Actor, after.Pair().Actor.Left(combo)
	foes := comboFoes(after.Pair())
	for i := 1; i < len(foes) && a.Left(combo) > before+1; i++ {
		a.Keep(combo, a.Left(combo)-1)
		a.Counts = a.Counts.Plus(comboKept+foes[i], 1)
	}
}
