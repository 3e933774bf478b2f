package superhuman

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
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

// These last until the scene ends.
const (
	paidFor   sheet.Key = "paid_for."  // then the id of an ability whose mutant point is spent
	comboBy   sheet.Key = "combo_by."  // then the id of a mutant who has points on this character
	comboOn   sheet.Key = "combo_on."  // then the id of a foe on whom this mutant has points
	comboSeen sheet.Key = "combo_seen" // what a mutant's last attack left in the reserve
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

// tires spares the abilities of a first path, and those that are no mutant's.
func (r *Rules) tires(h *ability.Held) bool {
	if h.Path == "" {
		return false
	}
	path, err := character.Paths.Outline(r.pack, h.Path)
	if err != nil {
		return false // it was found as the sheet was read
	}
	kind := path.Value.Kind
	return slices.Contains(r.Fatigue.Kinds, kind) && r.Superhumans.FirstPaths[kind] != path.ID
}

func (r *Rules) charge(a *character.Actor, h *ability.Held) error {
	if !r.tires(h) {
		return nil
	}
	paid := a.Pay(string(mutantPoints), r.Fatigue.Cost)
	return args.If(!paid, tooTired.With(h.Name, r.Fatigue.Cost, a.Name))
}

var (
	offTitle = i18n.Text{EN: "switched off", FR: "en sommeil"}
	noneOff  = i18n.Text{EN: "none", FR: "aucun"}
)

// switchOff suspends each rank that would count by itself, until its mutant point is paid (COC p. 199).
// What it adds to scores, hit points and luck is no power, and stays.
func switchOff(o character.Outfit) error {
	if !slices.ContainsFunc(o.Kit.All, givesMutantPoints) {
		return nil
	}
	r, err := action.Load[Rules](o.Pack())
	if err != nil {
		return err
	}
	var off []string
	for i := range o.Kit.All {
		h := &o.Kit.All[i]
		if !alwaysOn(h) || !r.tires(h) || o.Recorded(paidFor+sheet.Key(h.ID)) != 0 {
			continue
		}
		h.Ability, off = suspended(h.Ability), append(off, h.ID)
	}
	var shown i18n.Phrase = noneOff
	if off != nil {
		shown = i18n.Raw(strings.Join(off, ", "))
	}
	o.Show(sheet.Fact{
		Key: "switched_off", Title: offTitle, Quiet: off == nil, Plain: off != nil,
		Value: report.ListOf(off, report.TextOf), Shown: shown,
	})
	return nil
}

// suspended returns an ability with nothing left to it but a power, whose use pays the point.
func suspended(a *ability.Ability) *ability.Ability {
	idle := *a
	idle.Effects, idle.Shields = nil, false
	for _, e := range a.Effects {
		if isInnate(e) {
			idle.Effects = append(idle.Effects, e)
		}
	}
	if a.Power == nil {
		idle.Power, idle.Uses, idle.Costs, idle.Needs = &ability.Power{Aims: ability.AtSelf}, nil, nil, nil
	}
	return &idle
}

func givesMutantPoints(h ability.Held) bool {
	return slices.ContainsFunc(h.Effects, func(e ability.Effect) bool { return e.Adds[string(mutantPoints)] != "" })
}

func isInnate(e ability.Effect) bool { return e.Adds != nil || e.HP != "" || e.Luck != "" }

func alwaysOn(h *ability.Held) bool {
	counts := func(e ability.Effect) bool { return e.Unasked() && !isInnate(e) && h.Level >= e.From }
	return !h.Limited && slices.ContainsFunc(h.Effects, counts)
}

// combos keeps a mutant's combo points apart for each foe (COC p. 199). Both sides note them, and
// the lower note counts, since like fighters share one id in a whole fight.
func combos(*pack.Pack) (people.Watcher, error) {
	return people.Watcher{Before: faceFoe, After: noteCombo}, nil
}

// comboFoes returns those whom a mutant with combo points attacks, the main one first.
func comboFoes(p *people.Pair) (foes []*people.Person) {
	strikes := p.Action() == string(combat.AttackTag) || p.Action() == string(power.Tag)
	if !strikes || p.Actor.Most(combo) == 0 {
		return nil
	}
	for _, who := range p.People() {
		if who.Sheet && !p.Acts(who) && who.ID != p.Actor.ID {
			foes = append(foes, who)
		}
	}
	return foes
}

// faceFoe fills the reserve with the points on the main foe, unless the GM has just set it.
func faceFoe(p *people.Pair) {
	foes, a := comboFoes(p), &p.Actor.Actor
	if foes != nil && a.Left(combo) == a.Counts.Get(comboSeen) {
		a.Keep(combo, comboPoints(a, &foes[0].Actor))
	}
}

func comboPoints(mutant, foe *character.Actor) int {
	return min(mutant.Counts.Get(comboOn+sheet.Key(foe.ID)), foe.Counts.Get(comboBy+sheet.Key(mutant.ID)))
}

func setComboPoints(mutant, foe *character.Actor, points int) {
	by := comboBy + sheet.Key(mutant.ID)
	mutant.Counts = mutant.Counts.With(comboOn+sheet.Key(foe.ID), points)
	foe.Counts = foe.Counts.With(by, max(points, foe.Counts.Get(by)))
}

// noteCombo leaves the points on that foe. Any other takes one of those that the request gained.
func noteCombo(after *people.After) {
	foes := comboFoes(after.Pair())
	if foes == nil {
		return
	}
	a, before := after.Actor, after.Pair().Actor.Left(combo)
	for i := 1; i < len(foes) && a.Left(combo) > before+1; i++ {
		other := after.Of(foes[i])
		setComboPoints(a, other, comboPoints(a, other)+1)
		a.Keep(combo, a.Left(combo)-1)
	}
	setComboPoints(a, after.Of(foes[0]), a.Left(combo))
	a.Counts = a.Counts.With(comboSeen, a.Left(combo))
}
