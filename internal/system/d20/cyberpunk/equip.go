package cyberpunk

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/yamldoc"
)

const tollID = "prix-des-implants"

var tollName = pack.Name{EN: "the implants' toll", FR: "prix des implants"}

// fitting is a character's implants, with the rank that brings each and what they all cost.
type fitting struct {
	burden
	worn   []*worn
	seats  []seat
	held   [][]*piece // by seat
	wilds  []*piece
	excess []*piece // wild only for want of a rank
	lost   [character.Stats]int
}

// equip gives a character its sheet's implants, by the advanced rules (COC pp. 263-270).
func (r *Rules) equip(o character.Outfit) error {
	all, err := r.readWorn(o.Sheet.Implants, o.Born())
	if err != nil {
		return err
	}
	f := r.Implants.fit(o.Origin, all)
	unchrome(&o.Kit)
	for _, w := range all {
		// The implant takes the place of any ability that stood for it.
		o.Kit.All = slices.DeleteFunc(o.Kit.All, func(h ability.Held) bool { return h.ID == w.ID && h.Path == "" })
		o.Kit.Add(ability.Hold(w.ID, w.ability(), w.Grade))
		if w.weapon.Entry != nil {
			o.Carry(w.weapon)
		}
	}
	boost(o, all)
	o.Kit.Add(ability.Hold(tollID, f.toll(o.Origin), 1))
	o.Show(f.facts()...)
	o.Warn(f.breaches(o.Origin)...)
	return nil
}

// boostID is the ability that doubles an implant's bonus. With a dash and a figure of the sheet, it
// names the condition that does so for that figure.
const boostID = "boost"

const boostedID = "implant-booste"

var boostedName = pack.Name{EN: "boosted implant", FR: "implant boosté"}

// boost counts a second time the most that one implant adds to each such figure (COC p. 278).
func boost(o character.Outfit, all []*worn) {
	if !slices.ContainsFunc(o.Kit.All, func(h ability.Held) bool { return h.ID == boostID }) {
		return
	}
	most := map[string]int{}
	for _, w := range all {
		own := map[string]int{}
		for _, e := range w.ability().Effects {
			own["hp"] += fixed(e.HP)
			for figure, added := range e.Adds {
				own[figure] += fixed(added)
			}
		}
		for figure, n := range own {
			most[figure] = max(most[figure], n)
		}
	}
	again := ability.Ability{Name: boostedName}
	for _, figure := range slices.Sorted(maps.Keys(most)) {
		if o.In(boostID + "-" + figure) {
			again.Effects = append(again.Effects, ability.Effect{Adds: map[string]ability.Amount{figure: amount(most[figure])}})
		}
	}
	if again.Effects != nil {
		o.Kit.Add(ability.Hold(boostedID, &again, 1))
	}
}

// fixed returns an amount that is a plain number, or else 0.
func fixed(a ability.Amount) int {
	n, _ := strconv.Atoi(string(a))
	return n
}

// unchrome takes away the chrome path's set abilities, as its ranks now bring implants
// that are chosen. Only its frenzy stays (COC p. 266).
func unchrome(kit *ability.Kit) {
	own := slices.IndexFunc(kit.All, func(h ability.Held) bool { return h.ID == chromeFrenzy && !h.Borrowed })
	if own < 0 {
		return
	}
	frenzy := *kit.All[own].Ability
	frenzy.Effects = slices.DeleteFunc(slices.Clone(frenzy.Effects), func(e ability.Effect) bool { return e.Adds != nil })
	kit.All[own].Ability = &frenzy
	kit.All = slices.DeleteFunc(kit.All, func(h ability.Held) bool {
		return h.Path == string(chromePath) && h.ID != chromeFrenzy && !h.Borrowed
	})
}

// seats lists the ranks that bring a character implants. One that came with the
// profile has taken the first rank of the implants path (COC p. 266).
func (rules *Implants) seats(o *character.Origin, born bool) (all []seat) {
	for i, allowed := range rules.Chrome[:min(o.Rank(chromePath), len(rules.Chrome))] {
		all = append(all, seat{allowed, chromePath, i + 1})
	}
	tables := map[character.PathID][]Allowance{implantsPath: rules.Path, machinePath: rules.Machine}
	for _, h := range o.Kit.All {
		path := character.PathID(h.Path)
		switch {
		case !slices.ContainsFunc(h.Effects, func(e ability.Effect) bool { return slices.Contains(e.Is, string(bringsImplant)) }):
		case born && path == implantsPath && h.Rank == 1:
		case h.Rank > 0 && h.Rank <= len(tables[path]):
			all = append(all, seat{tables[path][h.Rank-1], path, h.Rank})
		default:
			all = append(all, seat{rules.Gift, character.PathID(cmp.Or(h.Path, h.ID)), h.Rank})
		}
	}
	return all
}

func anyBorn(all []*worn) bool { return slices.ContainsFunc(all, func(w *worn) bool { return w.born }) }

// fit works out what implants cost. An NPC's need no rank (COC p. 268).
func (rules *Implants) fit(o *character.Origin, all []*worn) *fitting {
	f := &fitting{worn: all, seats: rules.seats(o, anyBorn(all))}
	var tame []*piece
	for _, p := range pieces(all) {
		if p.wild() {
			f.wilds = append(f.wilds, p)
		} else {
			tame = append(tame, p)
		}
	}
	f.held, f.excess = rules.seat(f.seats, tame)
	if o.NPC {
		f.excess = nil
	}
	f.wilds = append(f.wilds, f.excess...)
	f.burden = rules.weigh(new(seat), f.wilds)
	for i := range f.seats {
		f.burden = f.plus(rules.weigh(&f.seats[i], f.held[i]))
	}
	f.lost[character.CON] = genre.DivideUp(f.strain, rules.PerCON*rules.Divides)
	for tech, parts := range f.scores {
		f.lost[sapped[tech]] = parts / rules.Divides
	}
	f.spare(marked(o, sparesScore))
	return f
}

// marked counts the abilities that give a mark.
func marked(o *character.Origin, mark ability.Mark) int {
	return len(slices.DeleteFunc(o.Kit.Marks(), func(m ability.Mark) bool { return m != mark }))
}

// spare gives points back: first those of the implants that the sheet picks, then CHA, then INT (COC pp. 271, 278).
func (f *fitting) spare(points int) {
	var order []character.Stat
	for _, w := range f.worn {
		if w.Spared {
			order = append(order, slices.Repeat([]character.Stat{sapped[w.tech]}, w.Grade)...)
		}
	}
	for _, stat := range sapped {
		order = append(order, slices.Repeat([]character.Stat{stat}, points)...)
	}
	for _, stat := range order {
		if points > 0 && f.lost[stat] > 0 {
			f.lost[stat]--
			points--
		}
	}
}

// toll is what the implants do together: to the scores, and to cyberlose.
func (f *fitting) toll(o *character.Origin) *ability.Ability {
	wildAlphas := len(slices.DeleteFunc(slices.Clone(f.wilds), func(p *piece) bool { return !p.alpha }))
	light := f.light + report.BoolOf(slices.ContainsFunc(f.worn, func(w *worn) bool { return w.born && w.Alpha })).Int
	sets := map[string]ability.Amount{
		string(implantsRank): amount(max(o.Rank(implantsPath), report.BoolOf(anyBorn(f.worn)).Int)),
		string(alphaRanks):   amount(light), string(wildImplants): amount(f.wild), string(wildAlpha): amount(wildAlphas),
	}
	losses := onScores(func(stat character.Stat) int { return -f.lost[stat] })
	return &ability.Ability{Name: tollName, Effects: append(losses, ability.Effect{Is: yamldoc.Words{string(implanted)}, Sets: sets})}
}

// ability is what an implant does, with the points that its bearer has shared out.
func (w *worn) ability() *ability.Ability {
	a := w.Value.at(w.Grade)
	a.Effects = slices.Concat(a.Effects, onScores(func(stat character.Stat) int { return w.Points[stat] }))
	return a
}

// onScores returns an effect for each score that changes.
func onScores(change func(character.Stat) int) (effects []ability.Effect) {
	for stat := range character.Stats {
		if n := change(stat); n != 0 {
			effects = append(effects, ability.Effect{Adds: map[string]ability.Amount{i18n.Fold(stat.String()): amount(n)}})
		}
	}
	return effects
}

func amount(n int) ability.Amount { return ability.Amount(strconv.Itoa(n)) }
