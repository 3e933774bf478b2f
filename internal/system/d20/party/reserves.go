package party

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/test"
)

// reserve comes before a reserve's id: how far it stands from its start.
const reserve sheet.Key = "reserve."

// Reserve is a store of points that a pack gives its characters, such as mana.
// Whoever has a most of 0 has none.
type Reserve struct {
	Max   ability.Amount `yaml:"max,omitempty"`
	Start ability.Amount `yaml:"start,omitempty"` // full, if left out
	NPC   bool           `yaml:"npc,omitempty"`   // those with no family have it too
	// What each period's end gives back.
	Scene     ability.Amount `yaml:"scene,omitempty"`
	Day       ability.Amount `yaml:"day,omitempty"`
	Adventure ability.Amount `yaml:"adventure,omitempty"`
}

var (
	ownFigures = []string{"level", "hit-die", "family-luck", "best-rank"}
	// cardFigures may be spent or read in a roll, and are not known while a sheet is derived.
	cardFigures = []string{"hp", "luck"}

	noReserve = i18n.Text{EN: "%q is not among the pack's reserves", FR: "« %s » ne fait pas partie des réserves du pack"}
)

// knows reports whether a formula may read a figure.
func (r *Rules) knows(name string) bool {
	stat, _ := strings.CutSuffix(name, "-score")
	if _, found := r.Reserves[name]; found || slices.Contains(slices.Concat(ownFigures, cardFigures), name) || new(test.Stat).UnmarshalText([]byte(stat)) == nil {
		return true
	}
	has := func(figures map[string]int) bool { _, found := figures[name]; return found }
	all, _ := pack.Entries[Profile](r.pack, Profiles.ID) // a broken catalogue is reported where it is read
	_, unknown := Paths.Find(r.pack, name)
	return unknown == nil || slices.ContainsFunc(slices.Collect(maps.Values(r.Families)), func(f Family) bool { return has(f.Figures) }) ||
		slices.ContainsFunc(all, func(p pack.Entry[Profile]) bool { return has(p.Value.Figures) })
}

// figureNamed returns what a formula reads: a modifier, a score, a rank in a path,
// a reserve, or a figure of the profile or of its family.
func (h *hero) figureNamed(name string) int {
	var stat test.Stat
	base, isScore := strings.CutSuffix(name, "-score")
	if stat.UnmarshalText([]byte(base)) == nil {
		if isScore {
			return h.score(stat)
		}
		return h.mods[stat]
	}
	best := 0
	for _, path := range h.paths {
		if best = max(best, path.rank); path.ID == name {
			return path.rank
		}
	}
	if i := slices.Index(ownFigures, name); i >= 0 {
		return []int{h.level, h.hitDie(), h.Families[h.familyID].Luck, best}[i]
	}
	if _, found := h.Reserves[name]; found && !h.reckoning {
		// A reserve's own size reads no reserve, which rules out any circle.
		h.reckoning = true
		defer func() { h.reckoning = false }()
		for _, s := range h.stores() {
			if s.id == name {
				return s.left()
			}
		}
	}
	if p := h.profile; p.Entry != nil {
		if n, found := p.Value.Figures[name]; found {
			return n
		}
	}
	if n, found := h.Families[h.familyID].Figures[name]; found {
		return n
	}
	return map[string]int{"hp": h.hp(), "luck": h.luckLeft()}[name]
}

// formulas returns the rules that read a character, by their keys.
func (r *Rules) formulas() map[string]ability.Amount {
	c := &r.Characters
	all := map[string]ability.Amount{"characters.first_con": c.FirstCON, "characters.level_hp": c.LevelHP, "luck_points.max": r.LuckPoints.Max}
	for name, rank := range c.FreePaths {
		all["characters.free_paths."+name] = rank
	}
	for id, store := range r.Reserves {
		for key, amount := range map[string]ability.Amount{"max": store.Max, "start": store.Start, "scene": store.Scene, "day": store.Day, "adventure": store.Adventure} {
			all["reserves."+id+"."+key] = amount
		}
	}
	return all
}

func (r *Rules) vetFormulas() (faults []error) {
	formulas := r.formulas()
	for _, key := range slices.Sorted(maps.Keys(formulas)) {
		if err := formulas[key].Check(func(name string) bool { return name == "max" || r.knows(name) }); err != nil {
			faults = append(faults, r.pack.Fault(key, i18n.Cause(err)))
		}
	}
	return faults
}

// store is a reserve, as a character has it.
type store struct {
	*hero
	id          string
	most, start int
	why         action.Terms
}

func (h *hero) stores() (all []store) {
	for _, id := range slices.Sorted(maps.Keys(h.Reserves)) {
		rules, s := h.Reserves[id], store{hero: h, id: id}
		if h.familyID != "" || rules.NPC {
			s.why = s.why.Plus(rules.Max.Of(h.figureNamed), fromBase)
		}
		if s.why = append(s.why, h.kit.Adds(id)...); h.written.Reserves[id] != nil {
			s.why = action.Terms{}.Plus(*h.written.Reserves[id], fromSheet)
		}
		if s.most = s.why.Sum(); s.most > 0 {
			s.start = min(s.most, cmp.Or(rules.Start, "@max").Of(s.vars))
			all = append(all, s)
		}
	}
	return all
}

func (h *hero) checkReserves() error {
	for id := range h.written.Reserves {
		if _, found := h.Reserves[id]; !found {
			return h.fault("reserves", noReserve.With(id))
		}
	}
	return cmp.Or(h.vetFormulas()...)
}

func (s store) vars(name string) int {
	if name == "max" {
		return s.most
	}
	return s.figureNamed(name)
}

func (s store) left() int { return max(0, min(s.start+s.Int(reserve+sheet.Key(s.id)), s.most)) }

func (s store) set(n int) { s.SetInt(reserve+sheet.Key(s.id), max(0, min(n, s.most))-s.start) }

func (s store) fact() action.Fact {
	title := s.pack.Names[s.id].Text(s.id)
	if s.start < s.most {
		f := action.Counter(s.id, title, s.left(), 0, s.most, s.set)
		f.Plain = true
		return f
	}
	f := action.Gauge(s.id, title, s.left(), s.most, s.most, s.set)
	if len(s.why) > 1 {
		f.Why = s.why.Itemised()
	}
	return f
}

// refill gives back what a period's end does. Any longer period ends a scene too.
func (h *hero) refill(period action.Period) {
	for _, s := range h.stores() {
		rules := h.Reserves[s.id]
		if more := map[action.Period]ability.Amount{action.Day: rules.Day, action.Adventure: rules.Adventure}[period]; period >= action.WholeScene {
			s.set(s.left() + rules.Scene.Of(s.vars) + more.Of(s.vars))
		}
	}
}
