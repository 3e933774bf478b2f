package character

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/pack"
	"alea/internal/report"
)

// trodden is a path, at a rank.
type trodden struct {
	catalogue.Item[Path]
	rank  int
	names []string // folded
}

// learn gathers the character's paths and abilities.
func (d *deriver) learn() error {
	w := d.written
	ranks, others := map[string]int{}, slices.Clone(w.Abilities)
	if c := d.creature; c.Entry != nil {
		maps.Copy(ranks, c.Value.Paths)
		others = append(others, c.Value.Abilities...)
	}
	others = append(others, d.ownProfession().Abilities...)
	var faults []error
	for _, all := range []map[string]int{d.freePaths(), ranks, w.Paths} {
		own := len(d.paths)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			faults = append(faults, d.faultIn("paths", name, d.tread(name, all[name], own)))
		}
	}
	for _, name := range w.Traits {
		trait, err := Traits.Find(d.rules.pack, name)
		faults = append(faults, d.faultIn("traits", name, err))
		if err == nil {
			d.Kit.Add(ability.Hold(trait.ID, (*ability.Ability)(trait.Value), 1))
		}
	}
	for _, path := range d.paths {
		d.Kit.Add(path.Value.UpTo(path.ID, path.rank)...)
		if path.Value.Abilities == nil && path.rank > 0 {
			d.Kit.Add(nameOnly(path.Item))
		}
	}
	for _, name := range others {
		other, err := Abilities.Find(d.rules.pack, name)
		faults = append(faults, d.faultIn("abilities", name, err))
		if err == nil {
			d.Kit.Add(ability.Hold(other.ID, other.Value, 1))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	if err := d.borrow(); err != nil {
		return err
	}
	return d.equip()
}

// nameOnly stands for a path that has no abilities, for the GM to apply.
func nameOnly(path catalogue.Item[Path]) ability.Held {
	return ability.Held{Ability: new(ability.Ability), ID: path.ID, Name: path.Name, Page: path.Value.Page}
}

func (d *deriver) freePaths() map[string]int {
	ranks := map[string]int{}
	for name, rank := range d.rules.Characters.FreePaths {
		if !d.NPC && d.written.Like == "" { // a creature on the players' side is no hero
			ranks[name] = rank.Of(d.figure)
		}
	}
	return ranks
}

// tread takes a path at a rank, in place of any among the first few.
func (d *deriver) tread(name string, rank, replaceable int) error {
	path, err := Paths.Find(d.rules.pack, name)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(d.paths, func(t trodden) bool { return t.ID == path.ID })
	if at < 0 {
		d.paths = append(d.paths, trodden{path, rank, spellings(path.ID, path.Value.Name)})
	} else {
		d.paths[at].rank = rank
	}
	most := cmp.Or(path.Value.Ranks, d.rules.Characters.PathRanks)
	return cmp.Or(args.If(at >= replaceable, pathTwice.With(path.Name)), args.If(rank > most, pastRank.With(path.Name, most)))
}

// Powers returns every ability of the pack that has one.
func (r *Rules) Powers() (*ability.Kit, error) {
	others, err := pack.Entries[ability.Ability](r.pack, Abilities.ID)
	paths, pathErr := pack.Entries[Path](r.pack, Paths.ID)
	var all []ability.Held
	for _, other := range others {
		all = append(all, ability.Hold(other.ID, other.Value, 1))
	}
	for _, path := range paths {
		all = append(all, path.Value.UpTo(path.ID, r.Characters.PathRanks)...)
	}
	kit := new(ability.Kit)
	kit.Add(slices.DeleteFunc(all, func(h ability.Held) bool { return h.Power == nil })...)
	return kit, cmp.Or(err, pathErr, r.Resolve(kit))
}

// Resolve reads only the abilities of one kit, since a pack may hold hundreds.
func (r *Rules) Resolve(kit *ability.Kit) error {
	if err := r.ready(); err != nil {
		return err
	}
	for _, held := range kit.All {
		if err := r.resolve(held.Ability, r.vocabulary, held.Path != ""); err != nil {
			return report.Owned.With(held.Name, err)
		}
	}
	return nil
}
