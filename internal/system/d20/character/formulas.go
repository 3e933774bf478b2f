package character

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/gear"
)

var (
	ownFigures = []string{"level", "hit-die", "family-luck", "best-rank", "armour-def", "armour-dr", "magic-mod", "spell-mod", "hull"}
	// bodyFigures are changed by play, as reserves are.
	bodyFigures = []string{"hp", "luck"}
	// derivedFigures are known only once the sheet is worked out.
	derivedFigures = []string{"hp-max", "def", "melee", "ranged", "magic", "size", "nc", "init", threshold, luckFaces}
)

// challenge is a creature's NC, rounded down, or else the character's level.
func (o *Origin) challenge() int {
	rating := o.written.Rating()
	if rating == "" && o.creature.Entry != nil {
		rating = o.creature.Value.NC
	}
	if rating == "" {
		return o.Level
	}
	n, _ := strconv.Atoi(strings.TrimRight(rating, "+")) // a fraction is 0
	return n
}

// Outranks reports whether the character's level, or its NC, is above another's.
func (o *Origin) Outranks(other *Origin) bool { return o.challenge() > other.challenge() }

// Knows reports whether a formula may read a figure.
func (r *Rules) Knows(name string) bool {
	if r.pack.Trusted() {
		return true // tests have linted its formulas
	}
	stat, _ := strings.CutSuffix(name, "-score")
	_, isStat := statNamed(stat)
	_, isReserve := byName(r.Reserves, name)
	if isStat || isReserve || slices.Contains(ownFigures, name) || slices.Contains(bodyFigures, name) || r.genres.Figures[name] != nil ||
		r.isFigure(name) {
		return true
	}
	_, unknown := Paths.Outline(r.pack, name)
	return unknown == nil
}

// isFigure reports whether any family or profile has a figure of that name.
func (r *Rules) isFigure(name string) bool {
	has := func(figures map[string]int) bool { _, found := byName(figures, name); return found }
	if slices.ContainsFunc(slices.Collect(maps.Values(r.Families)), func(f Family) bool { return has(f.Figures) }) {
		return true
	}
	all, _ := pack.Entries[Profession](r.pack, Professions.ID) // a broken catalogue is reported where it is read
	return slices.ContainsFunc(all, func(p pack.Entry[Profession]) bool { return has(p.Value.Figures) })
}

// Figure returns what a formula reads: a modifier, a score, a rank in a path,
// a reserve, or a figure of the profile or of its family.
func (a *Actor) Figure(name string) int {
	base, isScore := strings.CutSuffix(name, "-score")
	if stat, found := statNamed(base); found && isScore {
		return a.Score(stat)
	} else if found {
		return a.Modifiers[stat]
	}
	if id, isState := strings.CutPrefix(name, ability.StateRank); isState {
		return a.StateRank(id)
	}
	if id, asks := ability.AsksState(name); asks && a.Conditions().Has(id) {
		if strings.HasPrefix(name, ability.RankIn) {
			return a.StateRank(id)
		}
		return 1
	}
	if a.rules == nil {
		return 0 // with no sheet, only flags say anything
	}
	if i := slices.IndexFunc(a.paths, func(t trodden) bool { return t.ID == name }); i >= 0 {
		return a.paths[i].rank
	}
	if n, found := a.ownFigure(name); found {
		return n
	}
	if _, found := byName(a.rules.Reserves, name); found {
		return a.Left(Reserve(name))
	}
	if n, found := byName(a.ownProfession().Figures, name); found {
		return n
	}
	if n, found := byName(a.rules.Families[a.familyID].Figures, name); found {
		return n
	}
	switch name {
	case "hp":
		return a.HP
	case "luck":
		return a.Luck
	}
	if read := a.rules.genres.Figures[name]; read != nil {
		return read(a)
	}
	// A path's other names come last, so that they hide no figure.
	if i := slices.IndexFunc(a.paths, func(t trodden) bool { return slices.Contains(t.names, name) }); i >= 0 && !a.rules.isFigure(name) {
		return a.paths[i].rank
	}
	return a.derivedFigure(name)
}

// ownFigure reads one of ownFigures.
func (a *Actor) ownFigure(name string) (n int, found bool) {
	worn := new(gear.Armour)
	if a.Armour.Entry != nil {
		worn = a.Armour.Value
	}
	switch name {
	case "level":
		n = a.Level
	case "hit-die":
		n = a.HitDie
	case "family-luck":
		n = a.FamilyLuck()
	case "best-rank":
		for _, path := range a.paths {
			n = max(n, path.rank)
		}
	case "magic-mod":
		n = a.Modifiers[a.attackStat(Magic)]
	case "spell-mod":
		n = a.Modifiers[*cmp.Or(a.written.MagicStat, new(INT))]
	case "armour-def":
		n = worn.DEF
	case "armour-dr":
		n = worn.DR
	case "hull":
		if a.Vehicle.Entry != nil {
			n = a.Vehicle.Value.HP
		}
	default:
		return 0, false
	}
	return n, true
}

// derivedFigure reads one of derivedFigures. Any other name is 0.
func (a *Actor) derivedFigure(name string) int {
	switch name {
	case "hp-max":
		return a.HPMax
	case "def":
		return a.DEF
	case "init":
		return a.Init
	case "melee":
		return a.Attacks[Melee]
	case "ranged":
		return a.Attacks[Ranged]
	case "magic":
		return a.Attacks[Magic]
	case "size":
		return a.size
	case "nc":
		return a.challenge()
	case threshold:
		return a.Score(CON) + a.Sturdy
	case luckFaces:
		return a.LuckFaces
	}
	return 0
}

// formulas returns the rules that read a character, by their keys.
func (r *Rules) formulas() map[string]ability.Amount {
	c := &r.Characters
	all := map[string]ability.Amount{
		"characters.first_con": c.FirstCON,
		"characters.level_hp":  c.LevelHP,
		"luck_points.max":      r.LuckPoints.Max,
	}
	for name, rank := range c.FreePaths {
		all["characters.free_paths."+name] = rank
	}
	for id, store := range r.Reserves {
		for key, amount := range map[string]ability.Amount{
			"max": store.Max, "start": store.Start, "outlucked": store.Outlucked,
			"scene": store.Scene, "day": store.Day, "adventure": store.Adventure,
		} {
			all["reserves."+id+"."+key] = amount
		}
	}
	return all
}

func (r *Rules) vetFormulas() (faults []error) {
	formulas := r.formulas()
	for _, key := range slices.Sorted(maps.Keys(formulas)) {
		if err := formulas[key].Check(func(name string) bool { return name == "max" || r.Knows(name) }); err != nil {
			faults = append(faults, r.pack.Fault(key, i18n.Cause(err)))
		}
	}
	return faults
}

// changes reports whether play changes a figure.
func (r *Rules) changes(name string) bool {
	_, asks := ability.AsksState(name)
	return asks || r.spendable(name)
}

// spendable reports whether a figure is hit points, luck or a reserve.
func (r *Rules) spendable(name string) bool {
	_, isReserve := byName(r.Reserves, name)
	return isReserve || slices.Contains(bodyFigures, name)
}

// Pay takes an ability's cost, and reports whether the character had it.
func (a *Actor) Pay(figure string, n int) bool {
	if a.Figure(figure) < n {
		return false
	}
	switch figure {
	case "hp":
		a.Lose(n)
		a.Regain(-n)
	case "luck":
		a.Luck -= n
	default:
		return a.Keep(Reserve(figure), a.Left(Reserve(figure))-n)
	}
	return true
}
