package character

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

var (
	noRank     = i18n.Text{EN: "it needs the rank at which the path gives it", FR: "il lui manque le rang auquel la voie l'accorde"}
	outOfReach = i18n.Text{
		EN: "nobody reaches rank %d, as the path stops at %d; lower it, or give the path more ranks",
		FR: "personne n'atteint le rang %d, car la voie s'arrête à %d ; baissez-le, ou augmentez ranks",
	}
	notPayable = i18n.Text{
		EN: "costs: %q cannot be spent; use hp, luck or a reserve",
		FR: "costs : « %s » ne se dépense pas ; utilisez hp, luck ou une réserve",
	}
	writeID  = i18n.Text{EN: "type takes an id; write %s", FR: "type attend un identifiant ; écrivez %s"}
	onlyGain = i18n.Text{
		EN: "after a fumble, a deed takes only gain, with no dice",
		FR: "après fumble, un acte ne prend que gain, sans dés",
	}
	notRanked = i18n.Text{
		EN: "from is a rank, which only a path's abilities have; remove it",
		FR: "from est un rang, que seules les capacités d'une voie ont ; retirez-le",
	}
)

// resolve adds to Ability.Resolve what only this system can tell.
func (r *Rules) resolve(a *ability.Ability, terms *ability.Terms, inPath bool) error {
	err := a.Resolve(terms)
	for _, name := range slices.Sorted(maps.Keys(a.Costs)) {
		err = cmp.Or(err, args.If(!r.spendable(i18n.Fold(name)), notPayable.With(name)))
	}
	for _, e := range a.Effects {
		err = cmp.Or(err, args.If(e.After == ability.Fumble && slices.ContainsFunc(e.Does, needsDice), onlyGain.With()))
	}
	ranked := slices.ContainsFunc(a.Effects, func(e ability.Effect) bool { return e.From > 1 })
	return cmp.Or(err, args.If(ranked && !inPath, notRanked.With()))
}

// needsDice reports whether a deed is more than a plain gain.
func needsDice(d ability.Deed) bool {
	rolled := func(n ability.Amount) bool { return n.Check(func(string) bool { return true }) != nil }
	gains := slices.Collect(maps.Values(d.Gain))
	d.Gain, d.OnBearer, d.Beyond = nil, false, false
	return !reflect.ValueOf(d).IsZero() || slices.ContainsFunc(gains, rolled)
}

// Vet finds the faults of the catalogues that only a sheet would meet.
func (r *Rules) Vet() (faults []error) {
	terms := r.terms()
	exists := func(find func(string) error, names ...string) (faults []error) {
		for _, name := range names {
			faults = append(faults, find(name))
		}
		return faults
	}
	path := func(name string) error { _, err := Paths.Outline(r.pack, name); return err }
	other := func(name string) error { _, err := Abilities.Find(r.pack, name); return err }
	family := func(name string) error { _, err := r.family(name); return err }
	return slices.Concat(r.vetFormulas(),
		r.eachAbility(func(a *ability.Ability, in *Path) []error {
			faults := a.Faults(terms)
			if faults == nil {
				faults = append(faults, r.resolve(a, terms, in != nil))
			}
			faults = append(faults, r.vetBorrowing(a.Borrows)...)
			return append(faults, args.If(in != nil && a.Rank == 0, noRank.With()))
		}),
		condition.List.Vet(r.pack, func(c *condition.Condition) []error { return vetState(c, terms) }),
		gear.Weapons.Vet(r.pack, func(w *gear.Weapon) []error {
			id, err := r.typeID(w.Type)
			return []error{args.If(w.Type != "", cmp.Or[error](err, args.If(id != i18n.Fold(w.Type), writeID.With(id))))}
		}),
		Paths.Vet(r.pack, func(p *Path) []error { return []error{args.If(p.Family != "", family(p.Family))} }),
		Professions.Vet(r.pack, func(p *Profession) []error {
			return slices.Concat(exists(family, p.Family), exists(path, p.Paths...), exists(other, p.Abilities...))
		}),
		Creatures.Vet(r.pack, func(c *Creature) []error {
			return slices.Concat(exists(path, slices.Sorted(maps.Keys(c.Paths))...), exists(other, c.Abilities...))
		}))
}

// Lint finds the effects that no roll can meet.
func (r *Rules) Lint() []error {
	terms, stage := r.terms(), r.stage()
	return r.eachAbility(func(a *ability.Ability, in *Path) (faults []error) {
		if a.Resolve(terms) != nil {
			return nil // Vet tells why
		}
		highest := a.Rank
		for i := range a.Effects {
			highest = max(highest, a.Effects[i].From)
			faults = append(faults, stage.fit(&a.Effects[i]))
		}
		if in == nil {
			return faults
		}
		most := cmp.Or(in.Ranks, r.Characters.PathRanks)
		return append(faults, args.If(highest > most, outOfReach.With(highest, most)))
	})
}

// eachAbility returns what check says of every ability, at its place. in is its path, or nil.
func (r *Rules) eachAbility(check func(a *ability.Ability, in *Path) []error) []error {
	faults := slices.Concat(
		Traits.Vet(r.pack, func(t *Trait) []error { return check((*ability.Ability)(t), nil) }),
		Abilities.Vet(r.pack, func(a *ability.Ability) []error { return check(a, nil) }))
	for _, genre := range r.genres.all {
		if genre.Vet != nil {
			faults = append(faults, genre.Vet(func(a *ability.Ability) []error { return check(a, nil) })...)
		}
	}
	paths, _ := pack.Entries[Path](r.pack, Paths.ID) // reading it has already told of its own faults
	for _, path := range paths {
		for _, e := range path.Written.Get("abilities").All() {
			found := check(path.Value.Abilities[i18n.Fold(e.Key)], path.Value)
			faults = append(faults, catalogue.Faults(e.Place, report.Owned.With(path.ID, e.Key), found)...)
		}
	}
	return faults
}
