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
	family := h.kin()
	if h.scores = slices.Clone(in.scores); in.scores == nil {
		if h.method = in.method; h.method.Entry == nil {
			h.method, err = methods.Find(r.pack, cmp.Or(family.Method, r.Creation.Method))
		}
		if err == nil {
			h.scores, err = r.scores(h.method, roll)
		}
		if err != nil {
			return h, err
		}
	}
	h.modTotal = r.total(h.scores)
	h.rollAge(in, roll)
	h.rollAttacks(roll)
	if in.scores == nil {
		h.scores = place(h.scores, slices.Concat(in.favoured, h.fightsWith()), family.Favours, roll)
		for _, change := range bracket(in.brackets, h.age).Changes {
			for _, stat := range draw(change.Among, 1, forAge, roll) {
				h.scores[stat] = max(1, h.scores[stat]+change.By)
			}
		}
	}
	h.superior = slices.Concat(in.superior, draw(without(family.Superior, in.superior), family.Superiors-len(in.superior), forSuperior, roll))
	if in.spy {
		h.career = h.second(in.everyPath, roll)
	}
	if h.career, err = h.branched(in.everyPath, roll); err != nil {
		return h, err
	}
	if h.career = h.spend(keep(in.everyPath, h.isUsual), roll); h.menu() {
		h.steps = keep(h.steps, func(s step) bool { return s.rank > 0 })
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
	if h.weapons = in.weapons; in.weapons == nil {
		err = h.arm(roll)
	}
	if err == nil {
		err = h.finish(in.everyPath, roll)
	}
	if in.weighted && err == nil {
		h.extraLuck = max(0, in.bestTotal-h.modTotal)
		h.luck, err = r.characters.Luck(h.draft())
		h.luck = max(0, h.luck+h.extraLuck)
	}
	return h, err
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
		sheet.Implants, _ = yamldoc.Parse(yamldoc.Place{}, []byte(report.SheetText(h.implants))) // it is as the sheet is printed
	}
	return sheet
}

// rollAge uses the family's dice, or the brackets if the table plays with them (COC pp. 16, 57).
func (h *hero) rollAge(in *request, roll dice.Roller) {
	switch usual := h.kin().Age; {
	case in.age > 0:
		h.age = in.age
	case len(in.brackets) > 0:
		b := Pick(in.brackets, forAge, roll).Value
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
	if h.attacks = h.stock().Bases(); h.profile.Entry == nil {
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
		h.attacks[Pick(prefer(open, func(s character.Style) bool { return s != character.Magic || h.attacks[s] > 0 }), forAttack, roll)]++
	}
}

// fightsWith returns the characteristic of the best attack, for someone whose
// profile is made for fighting: it has a bonus, and the family does not look elsewhere.
func (h *hero) fightsWith() []character.Stat {
	stats, best, favours := h.stock().AttackStats(), slices.Max(h.attacks[:]), h.kin().Favours
	if stat := stats[slices.Index(h.attacks[:], best)]; best > 0 && (favours == nil || slices.Contains(favours, stat)) {
		return []character.Stat{stat}
	}
	return nil
}

// rollTraits rolls on one of the family's tables, or of any family's if it names none (COC p. 9).
func (h *hero) rollTraits(in *request, roll dice.Roller) error {
	traits, err := all(h.pack, character.Traits)
	tables := h.kin().Tables
	if tables == nil {
		for _, id := range sortedKeys(h.Creation.Families) {
			tables = append(tables, without(h.Creation.Families[id].Tables, tables)...)
		}
	}
	for h.traits = slices.Clone(in.traits); len(h.traits) < h.traitCount(); {
		traits = keep(traits, func(t catalogue.Item[character.Trait]) bool {
			living := h.livingOf(t.ID)
			return !slices.Contains(ids(h.traits), t.ID) && (in.living == "" || living == "" || living == in.living)
		})
		on := func(table string) []catalogue.Item[character.Trait] {
			return keep(traits, func(t catalogue.Item[character.Trait]) bool { return i18n.Same(t.Value.Kind, table) })
		}
		if tables = keep(tables, func(table string) bool { return len(on(table)) > 0 }); len(tables) == 0 {
			break
		}
		h.traits = append(h.traits, Pick(on(Pick(tables, forTrait, roll)), forTrait, roll))
	}
	return err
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
	table := h.Creation.Living
	if h.living = in.living; h.living == "" {
		total := roll.Total(h.Creation.LivingDice, forLiving).Value
		for _, id := range sortedKeys(table) {
			if from := table[id].From; from > table[h.living].From && from <= total {
				h.living = id
			}
		}
	}
}

// raiseLiving lets a trait or a path raise the standard of living (COC pp. 15, 18).
func (h *hero) raiseLiving() {
	table := h.Creation.Living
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
			if s.rank >= rank {
				raise(s.Living[rank])
			}
		}
	}
}

// arm gives the weapons of the profile's paths (COC p. 15), then a sidearm for each
// attack that has a bonus and no weapon. None is too heavy, if that can be helped.
func (h *hero) arm(roll dice.Roller) (err error) {
	take := func(names []string) {
		var choice []catalogue.Item[gear.Weapon]
		for _, name := range names {
			weapon, fault := gear.Weapons.Find(h.pack, name)
			if err = cmp.Or(err, fault); fault == nil && !slices.Contains(ids(h.weapons), weapon.ID) {
				choice = append(choice, weapon)
			}
		}
		if choice == nil {
			return
		}
		lightest := slices.MinFunc(choice, func(a, b catalogue.Item[gear.Weapon]) int { return a.Value.Strength - b.Value.Strength })
		strength := max(h.scores[character.FOR], lightest.Value.Strength)
		h.weapons = append(h.weapons, Pick(keep(choice, func(w catalogue.Item[gear.Weapon]) bool { return w.Value.Strength <= strength }), forWeapon, roll))
	}
	for _, s := range keep(h.steps, func(s step) bool { return s.own }) {
		for _, names := range s.Weapons {
			take(names)
		}
	}
	others, fault := all(h.pack, sidearms)
	for _, other := range others {
		melee := other.Value.Attack == character.Melee
		armed := slices.ContainsFunc(h.weapons, func(w catalogue.Item[gear.Weapon]) bool { return (w.Value.Kind == gear.Melee) == melee })
		if h.attacks[other.Value.Attack] > 0 && !armed {
			take(other.Value.Weapons)
		}
	}
	return cmp.Or(err, fault)
}
