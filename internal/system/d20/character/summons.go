package character

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Summoned is the condition that counts a summoned creature's time.
const Summoned = "invoque"

// fleeting marks a creature that is gone once that time is over.
const fleeting sheet.Key = "fleeting"

// The figures of a summons that are not keys of a sheet.
const (
	ofAttacks = "attack"
	ofDamage  = "damage"
)

var (
	sheetFigures = []string{"hp-max", "def", "init", "dr"}

	notSummoned = i18n.Text{EN: "summon: %q is no figure of a creature; %s", FR: "summon : « %s » n'est pas une valeur d'une créature ; %s"}
)

func (r *Rules) checkSummons(s *ability.Summons) error {
	creature, err := Creatures.Find(r.pack, s.Like)
	if err != nil {
		return err
	}
	s.Like = creature.ID
	known := slices.Concat(sheetFigures, []string{ofAttacks, ofDamage}, SkillNames()[:Stats])
	for _, name := range slices.Sorted(maps.Keys(s.Figures)) {
		if !slices.Contains(known, i18n.Fold(name)) {
			return notSummoned.With(name, i18n.Hint(name, known))
		}
	}
	return nil
}

// Summons is creatures that a power has called up.
type Summons struct {
	Like    string
	Count   int
	Lasts   Lasting        // 0 for as long as the GM keeps them
	Figures map[string]int // by folded name
}

// Summon returns the ids of the creatures, and the changes that bring them in on the summoner's side.
func (a *Actor) Summon(s Summons, party *sheet.Party) (ids []string, changes []sheet.Change) {
	ids = party.Fresh(s.Like, sheet.Like, s.Like, s.Count)
	for _, id := range ids {
		d := sheet.Diff{Who: id}
		d.Text(sheet.Like, "", s.Like)
		d.Text(sheet.Summoner, "", a.ID)
		d.Text(sheet.Figures, "", a.summonedSheet(s))
		d.Int(conditionKey(Summoned), 0, int(s.Lasts))
		d.Mark(fleeting, false, s.Lasts != 0)
		changes = append(changes, d.Changes...)
	}
	return ids, changes
}

// SummonedFor returns the longest time of the creatures that some changes bring in, or 0.
func SummonedFor(changes []sheet.Change) (time Lasting) {
	for _, c := range changes {
		if n, err := strconv.Atoi(c.After); err == nil && c.Key == conditionKey(Summoned) {
			time = max(time, Lasting(n))
		}
	}
	return time
}

// summonedSheet writes the figures as a sheet would have them.
func (a *Actor) summonedSheet(s Summons) string {
	keys := []string{fmt.Sprintf("npc: %t", a.NPC)}
	var mods, attacks []string
	for _, name := range slices.Sorted(maps.Keys(s.Figures)) {
		n := s.Figures[name]
		switch _, isStat := statNamed(name); {
		case isStat:
			mods = append(mods, fmt.Sprintf("%s: %d", name, n))
		case name == "hp-max":
			keys = append(keys, fmt.Sprintf("hp_max: %d", max(n, 1)))
		case slices.Contains(sheetFigures, name):
			keys = append(keys, fmt.Sprintf("%s: %d", name, max(n, 0)))
		}
	}
	creature, _ := Creatures.Find(a.rules.pack, s.Like) // it was found as the ability was read
	for _, written := range creature.Written.Get("attacks").All() {
		own := creature.Value.Attacks[i18n.Fold(written.Key)]
		mod, damage := own.Mod, own.Damage.String()
		if n, given := s.Figures[ofAttacks]; given {
			mod = n
		}
		if n := s.Figures[ofDamage]; n != 0 {
			damage += report.Signed(n)
		}
		changed := &yamldoc.Node{Kind: yamldoc.Map}
		changed.Supply("mod", strconv.Itoa(mod))
		changed.Supply("damage", damage)
		attacks = append(attacks, written.Key+": "+yamldoc.Merge(written.Value, changed).Inline())
	}
	keys = append(keys, "mods: {"+strings.Join(mods, ", ")+"}", "attacks: {"+strings.Join(attacks, ", ")+"}")
	return "{" + strings.Join(keys, ", ") + "}"
}

// Vanished reports whether a summoned creature's time is over.
func (b *Body) Vanished() bool { return b.Counts.Get(fleeting) != 0 && !b.Has(Summoned) }
