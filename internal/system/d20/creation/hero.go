package creation

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

// hero is a character who has just been made.
type hero struct {
	career
	method   catalogue.Item[Method] // none if the scores were given
	scores   []int
	modTotal int // before age
	superior []character.Stat
	traits   []catalogue.Item[character.Trait]
	attacks  [styles]int
	hitDice  []int
	living   string
	age      int
	weapons  []catalogue.Item[gear.Weapon]
	borrowed []step
	implants report.Value

	extraLuck, luck int
	implantShape    yamldoc.Shape

	// For someone who goes up: the ranks that the sheet had, and its new text.
	held  report.Value
	risen *risen
}

// Sidearm lists weapons for someone who has a bonus in one attack.
type Sidearm struct {
	Name    pack.Name       `yaml:"name,omitempty"`
	Attack  character.Style `yaml:"attack"`
	Weapons []string        `yaml:"weapons"`
}

var sidearms = &catalogue.Of[Sidearm]{
	ID: "sidearms", Names: func(entry *Sidearm) pack.Name { return entry.Name },
	Headings: []i18n.Text{{EN: "attack", FR: "attaque"}},
	Row: func(s *Sidearm) (figures, remarks []i18n.Phrase) {
		return []i18n.Phrase{i18n.Raw(s.Attack.String())}, []i18n.Phrase{i18n.Raw(strings.Join(s.Weapons, "/"))}
	},
}

// make rolls all that the request left open (COC pp. 8-17).
func (r *Rules) make(in *request, roll dice.Roller) (h hero, err error) {
	h.career = choose(in.plans, in.spy, roll)
	if err := h.getScores(in, roll); err != nil {
		return h, err
	}
	h.modTotal = r.total(h.scores)
	h.rollAge(in, roll)
	h.rollAttacks(roll)
	if in.scores == nil {
		h.placeScores(in, roll)
	}
	family := h.kin()
	drawn := draw(without(family.Superior, in.superior), family.Superiors-len(in.superior), forSuperior, roll)
	h.superior = slices.Concat(in.superior, drawn)
	if err := h.rollPaths(in, roll); err != nil {
		return h, err
	}
	if !in.fixedHP {
		for range h.hitDiceDue() {
			h.hitDice = append(h.hitDice, roll.Die(h.hitDie(), forHitDie))
		}
	}
	if err := h.rollTraits(in, roll); err != nil {
		return h, err
	}
	h.rollLiving(in, roll)
	if err := h.arm(in, roll); err != nil {
		return h, err
	}
	if err := h.finish(in.everyPath, roll); err != nil {
		return h, err
	}
	if in.weighted {
		err = h.compensate(in.bestTotal)
	}
	return h, err
}

// getScores takes the scores that were given, or else follows a method (COC pp. 8, 55-56).
func (h *hero) getScores(in *request, roll dice.Roller) (err error) {
	if in.scores != nil {
		h.scores = slices.Clone(in.scores)
		return nil
	}
	if h.method, err = orDefault(h.pack, methods, in.method, cmp.Or(h.kin().Method, h.Creation.Method)); err != nil {
		return err
	}
	h.scores, err = h.Rules.scores(h.method, h.traded(), roll)
	return err
}

// placeScores gives each score to a characteristic, and then applies the changes of age (COC p. 57).
func (h *hero) placeScores(in *request, roll dice.Roller) {
	h.scores = place(h.scores, slices.Concat(in.favoured, h.fightsWith()), h.kin().Favours, roll)
	for _, change := range bracket(in.brackets, h.age).Changes {
		for _, stat := range draw(change.Among, 1, forAge, roll) {
			h.scores[stat] = max(1, h.scores[stat]+change.By)
		}
	}
}

// rollPaths spends the ability points on the usual paths.
func (h *hero) rollPaths(in *request, roll dice.Roller) (err error) {
	if in.spy {
		h.career = h.second(in.everyPath, roll)
	}
	if h.career, err = h.branched(in.everyPath, roll); err != nil {
		return err
	}
	h.career = h.spend(keep(in.everyPath, h.isUsual), roll)
	if h.menu() {
		h.steps = keep(h.steps, func(s step) bool { return s.rank > 0 })
	}
	return nil
}

// compensate gives a luck point for each point of modifiers below the party's best total.
func (h *hero) compensate(bestTotal int) error {
	luck, err := h.characters.Luck(h.draft())
	if err != nil {
		return err
	}
	h.extraLuck = max(0, bestTotal-h.modTotal)
	h.luck = max(0, luck+h.extraLuck)
	return nil
}

// hitDiceDue is how many the levels so far may roll.
func (c career) hitDiceDue() int {
	rules := &c.characters.Characters
	if c.kin().FixedHP || rules.LevelHP != "" {
		return 0
	}
	return min(c.level, rules.LastHitDie) / 2
}

// draft is as much of the sheet as luck and implants depend on.
func (h *hero) draft() *character.Sheet {
	sheet := h.outline()
	sheet.Traits, sheet.Borrowed, sheet.Stats = ids(h.traits), h.loans(), map[character.Stat]int{}
	for stat, score := range h.scores {
		sheet.Stats[character.Stat(stat)] = score
	}
	if h.implants.Fields != nil {
		// This text is what the sheet will print, so it always parses.
		sheet.Implants, _ = yamldoc.Parse(yamldoc.Place{}, []byte(report.SheetText(h.implants)))
	}
	return sheet
}

// rollAge uses the family's dice, or the brackets if the table plays with them (COC pp. 16, 57).
func (h *hero) rollAge(in *request, roll dice.Roller) {
	switch usual := h.kin().Age; {
	case in.age > 0:
		h.age = in.age
	case len(in.brackets) > 0:
		b := dice.Pick(in.brackets, forAge, roll).Value
		h.age = b.From + roll.Die(max(b.To-b.From, 0)+1, forAge) - 1
	case usual.Expr != nil:
		h.age = max(1, roll.Total(usual, forAge).Value)
	}
	h.bonus = h.Creation.Professional + bracket(in.brackets, h.age).Points
}

// rollAttacks shares out the points of a profile of one's own, then those of
// levels (COC pp. 17, 57).
func (h *hero) rollAttacks(roll dice.Roller) {
	points := h.characters.AttackPoints(h.level)
	h.attacks = h.stock().Bases()
	if h.profile.Entry == nil {
		points += *cmp.Or(h.kin().Attack, new(0))
	}
	h.shareAttacks(points, roll)
}

// shareAttacks leans to an attack that already has points. Magic gets none that
// another could take, unless the profile has it.
func (h *hero) shareAttacks(points int, roll dice.Roller) {
	for range points {
		var open []character.Style
		for style := range styles {
			if h.attacks[style] < h.mostAttack(h.stock().Bases()[style]) {
				open = append(open, slices.Repeat([]character.Style{style}, 1+max(0, h.attacks[style]))...)
			}
		}
		if open == nil {
			return
		}
		open = prefer(open, func(s character.Style) bool { return s != character.Magic || h.attacks[s] > 0 })
		h.attacks[dice.Pick(open, forAttack, roll)]++
	}
}

// fightsWith returns the characteristic of the best attack. It returns none if that attack has
// no bonus, or if the family favours other characteristics.
func (h *hero) fightsWith() []character.Stat {
	best, favours := slices.Max(h.attacks[:]), h.kin().Favours
	stat := h.stock().AttackStats()[slices.Index(h.attacks[:], best)]
	if best > 0 && (favours == nil || slices.Contains(favours, stat)) {
		return []character.Stat{stat}
	}
	return nil
}

// rollTraits rolls on one of the family's tables, or of any family's if it names none (COC p. 9).
func (h *hero) rollTraits(in *request, roll dice.Roller) error {
	traits, err := character.Traits.Items(h.pack)
	if err != nil {
		return err
	}
	tables := h.kin().Tables
	if tables == nil {
		for _, id := range sortedKeys(h.Creation.Families) {
			tables = append(tables, without(h.Creation.Families[id].Tables, tables)...)
		}
	}
	h.traits = slices.Clone(in.traits)
	for len(h.traits) < h.traitCount() {
		traits = keep(traits, func(t catalogue.Item[character.Trait]) bool {
			living := h.livingOf(t.ID)
			return !slices.Contains(ids(h.traits), t.ID) && (in.living == "" || living == "" || living == in.living)
		})
		on := func(table string) []catalogue.Item[character.Trait] {
			return keep(traits, func(t catalogue.Item[character.Trait]) bool { return i18n.Same(t.Value.Kind, table) })
		}
		tables = keep(tables, func(table string) bool { return len(on(table)) > 0 })
		if len(tables) == 0 {
			break
		}
		table := dice.Pick(tables, forTrait, roll)
		h.traits = append(h.traits, dice.Pick(on(table), forTrait, roll))
	}
	return nil
}

// livingOf returns the standard of living that a trait gives, if any.
func (r *Rules) livingOf(trait string) string {
	for _, id := range sortedKeys(r.Creation.Living) {
		if r.Creation.Living[id].Trait == trait {
			return id
		}
	}
	return ""
}

// rollLiving reads the table (COC pp. 11, 15).
func (h *hero) rollLiving(in *request, roll dice.Roller) {
	if in.living != "" {
		h.living = in.living
		return
	}
	table := h.Creation.Living
	total := roll.Total(h.Creation.LivingDice, forLiving).Value
	for _, id := range sortedKeys(table) {
		if from := table[id].From; from > table[h.living].From && from <= total {
			h.living = id
		}
	}
}

// raiseLiving lets a trait or a path raise the standard of living (COC pp. 15, 18). held are the
// paths that have already done so.
func (h *hero) raiseLiving(held []step) {
	table, first := h.Creation.Living, h.living
	raise := func(id string) {
		if table[id].Income > table[h.living].Income {
			h.living = id
		}
	}
	for _, trait := range h.traits {
		raise(h.livingOf(trait.ID))
	}
	for _, s := range h.steps {
		for _, rank := range sortedKeys(s.Living) {
			had := slices.ContainsFunc(held, func(old step) bool { return old.ID == s.ID && old.rank >= rank })
			if s.rank >= rank {
				raise(s.Living[rank])
			}
			if s.rank >= rank && !had && s.Living[rank] == first {
				raise(table[first].Again)
			}
		}
	}
}

// languages is how many foreign ones the hero's past may justify (COC p. 16).
func (h *hero) languages() int {
	if h.scores == nil { // the roll was voided
		return 0
	}
	return h.Creation.Languages * max(0, h.tests.Scores.Modifier(h.scores[character.INT]))
}

// arm gives the weapons that were asked for. Otherwise it gives those of the profile's paths
// (COC p. 15), and then a sidearm for each attack that has a bonus and no weapon.
func (h *hero) arm(in *request, roll dice.Roller) error {
	if in.weapons != nil {
		h.weapons = in.weapons
		return nil
	}
	for _, s := range keep(h.steps, func(s step) bool { return s.own }) {
		for _, names := range s.Weapons {
			if err := h.takeWeapon(names, roll); err != nil {
				return err
			}
		}
	}
	others, err := sidearms.Items(h.pack)
	if err != nil {
		return err
	}
	for _, other := range others {
		melee := other.Value.Attack == character.Melee
		armed := slices.ContainsFunc(h.weapons, func(w weapon) bool { return (w.Value.Kind == gear.Melee) == melee })
		if armed || h.attacks[other.Value.Attack] <= 0 {
			continue
		}
		if err := h.takeWeapon(other.Value.Weapons, roll); err != nil {
			return err
		}
	}
	return nil
}

type weapon = catalogue.Item[gear.Weapon]

// takeWeapon draws one that the hero lacks. It is not too heavy, if that can be helped.
func (h *hero) takeWeapon(names []string, roll dice.Roller) error {
	choice, err := findAll(h.pack, gear.Weapons.Find, names)
	if err != nil {
		return err
	}
	choice = keep(choice, func(w weapon) bool { return !slices.Contains(ids(h.weapons), w.ID) })
	if len(choice) == 0 {
		return nil
	}
	lightest := slices.MinFunc(choice, func(a, b weapon) int { return a.Value.Strength - b.Value.Strength })
	strength := max(h.scores[character.FOR], lightest.Value.Strength)
	choice = keep(choice, func(w weapon) bool { return w.Value.Strength <= strength })
	h.weapons = append(h.weapons, dice.Pick(choice, forWeapon, roll))
	return nil
}
