package talent

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/riskdie/trait"
)

var (
	noAgainst = i18n.Text{
		EN: "against has no meaning in this system; write on: defence",
		FR: "against n'a pas de sens dans ce système ; écrivez on: defence",
	}
	damageDice = i18n.Text{
		EN: "damage takes no dice in this system; write a number or a formula",
		FR: "damage ne prend pas de dés dans ce système ; écrivez un nombre ou une formule",
	}
	noRanks = i18n.Text{
		EN: "from never counts in what has no ranks; remove it",
		FR: "from ne compte jamais dans ce qui n'a pas de rangs ; retirez-le",
	}
	noCost = i18n.Text{
		EN: "costs: %q cannot be paid; %s",
		FR: "costs : « %s » ne se dépense pas ; %s",
	}
	barsAlone = i18n.Text{
		EN: "bars counts only with magic: true and a path",
		FR: "bars ne compte qu'avec magic: true et une voie",
	}
)

// vocabulary is what the abilities of one pack may say.
type vocabulary struct {
	terms ability.Terms
	sides []side
	tags  []ability.Tag
}

func vocabularyOf(p *pack.Pack) (*vocabulary, error) {
	return pack.Memo(p, func() (*vocabulary, error) {
		sides, err := sidesOf(p)
		v := &vocabulary{sides: sides}
		for _, s := range sides {
			v.tags = append(v.tags, s.Always...)
			v.tags = append(v.tags, slices.Concat(s.Groups...)...)
		}
		v.terms = ability.Terms{
			Tag: v.tag, Tags: v.tagNames, Figure: isKnack, Var: IsFigure, Stores: stores[:],
			Marks: []ability.Mark{Specialty, Flaw, Tactics, Assured}, Settings: []ability.Setting{Expertise},
			Unused: []string{
				"best", "worst", "weakens", "ignores", "risk", "crit", "dice", "crit_dice", "penetration", "halves", "negates",
				"seen", "stack", "allies", "natural", "rerolls", "becomes", "deals", "softens", "shrugs", "cap", "defers", "spares",
				"twice", "extra", "versus", "parry", "absorbs", "evades", "spell", "rescues", "die", "type",
			},
			Actions: action.KnownTo(p), Implied: implied, Translate: translate,
		}
		return v, err
	})
}

func (v *vocabulary) tag(name string) (ability.Tag, bool) {
	return ability.Tag(name), slices.Contains(v.tags, ability.Tag(name))
}

func (v *vocabulary) tagNames() (names []string) {
	for _, tag := range v.tags {
		names = append(names, string(tag))
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// Resolve readies an ability for a kit, and refuses what would silently do nothing.
// ranked says that its bearer may have it at several ranks.
func Resolve(p *pack.Pack, a *ability.Ability, ranked bool) error {
	return cmp.Or(faultsOf(p, a, ranked)...)
}

func faultsOf(p *pack.Pack, a *ability.Ability, ranked bool) []error {
	v, err := vocabularyOf(p)
	if err != nil {
		return []error{err}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Costs)) {
		if !slices.Contains(stores[:], name) {
			return []error{noCost.With(name, i18n.Hint(name, stores[:]))}
		}
	}
	faults := a.Faults(&v.terms)
	if faults != nil {
		return faults
	}
	for i := range a.Effects {
		if err := v.check(&a.Effects[i], ranked); err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}

func (v *vocabulary) check(e *ability.Effect, ranked bool) error {
	_, plain := e.Damage.Value(func(string) int { return 1 })
	switch {
	case e.Against:
		return noAgainst.With()
	case !plain:
		return damageDice.With()
	case e.From > 1 && !ranked:
		return noRanks.With()
	}
	for _, joined := range append([]string{""}, e.On...) {
		if err := v.fit(e, joined); err != nil {
			return err
		}
	}
	return nil
}

// Vet finds the faults of the catalogues that only a sheet would meet.
func Vet(p *pack.Pack) []error {
	return slices.Concat(
		Abilities.Vet(p, func(a *Innate) []error {
			return append(faultsOf(p, &a.Ability, false), vetReminders(p, a.Reminders)...)
		}),
		Talents.Vet(p, func(t *Talent) []error { return vetTalent(p, t) }),
		trait.Races.Vet(p, func(race *trait.Race) []error { return vetRace(p, race) }))
}

func vetTalent(p *pack.Pack, t *Talent) []error {
	faults := append(faultsOf(p, t.Ability(), t.Single == 0), vetReminders(p, t.Reminders)...)
	for _, name := range slices.Sorted(maps.Values(t.Bars)) {
		_, err := Talents.Find(p, name)
		faults = append(faults, err)
	}
	return append(faults, args.If(t.Bars != nil && (!t.Magic || t.Path == nil), barsAlone.With()))
}

func vetRace(p *pack.Pack, race *trait.Race) []error {
	_, err := race.Birth()
	faults := []error{err}
	for _, name := range race.Abilities {
		_, err := Abilities.Find(p, name)
		faults = append(faults, err)
	}
	return faults
}
