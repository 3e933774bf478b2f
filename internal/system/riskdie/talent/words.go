package talent

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/system/riskdie/trait"
)

// Action is one in which abilities may count. Its name is also its tag.
type Action string

// The actions.
const (
	Test      Action = "test"
	Opposed   Action = "opposed"
	Attack    Action = "attack"
	Damage    Action = "damage"
	Spell     Action = "spell"
	Technique Action = "technique"
	Jump      Action = "jump"
	Rally     Action = "rally"
)

var actions = []Action{Test, Opposed, Attack, Damage, Spell, Technique, Jump, Rally}

// Rolls reports whether the actor makes a test.
func (a Action) Rolls() bool { return a != Damage }

// Strikes reports whether the action works out a weapon's damage.
func (a Action) Strikes() bool { return a == Attack || a == Damage }

func (a Action) resisted() bool { return a == Opposed || a == Attack || a == Spell || a == Technique }

// The tags that are no action, trait, effect or weapon.
const (
	AnyTest      ability.Tag = "test"
	Ranged       ability.Tag = "ranged"
	Blunt        ability.Tag = "blunt"
	Mechanical   ability.Tag = "mechanical"
	Epic         ability.Tag = "epic"
	Learned      ability.Tag = "learned"
	Intervention ability.Tag = "intervention"
	Defence      ability.Tag = "defence"
	Reaction     ability.Tag = "reaction"
	Dodge        ability.Tag = "dodge"
	Counterspell ability.Tag = "counterspell"
)

// versus comes before an actor's tag, as the defender sees it.
const versus = "vs-"

// Versus returns the tag of a defence against a roll that has this one.
func Versus(tag ability.Tag) ability.Tag { return versus + tag }

// What an effect may make of a roll, under is.
const (
	Specialty ability.Mark = "specialty" // it has a second die
	Flaw      ability.Mark = "flaw"      // it has none, and a failure is far worse
	Tactics   ability.Mark = "tactics"   // from this one on, the scene's interventions are free
	Assured   ability.Mark = "assured"   // it succeeds perfectly, whatever the dice
)

// Expertise comes off the difficulty (LSS, "Mesurer l'expérience").
const Expertise ability.Setting = "expertise"

// Is reports whether an effect gives the mark.
func Is(e *ability.Effect, mark ability.Mark) bool { return slices.Contains(e.Is, string(mark)) }

// A pack may name a flag where an effect has no word of its own. These tags stand
// for the flags whose value a sheet supplies, so that both sides of a roll see them.
const (
	AsWeapon      ability.Tag = "--weapon"
	AsPenalty     ability.Tag = "--penalty"
	AsEffect      ability.Tag = "--effect"
	AsEpic        ability.Tag = "--epic"
	AsPhysical    ability.Tag = "--physical"
	AsLucky       ability.Tag = "--lucky"
	AsVsLucky     ability.Tag = "--vs-lucky"
	AsArmour      ability.Tag = "--armour"
	AsEnchantment ability.Tag = "--armour-enchantment"
	AsShield      ability.Tag = "--shield"
)

func implied(flag string) ability.Tag { return ability.Tag("--" + flag) }

// translate gives the typed form of the flags that have one. A defender's flags act
// on the other side's roll, which no typed key does.
func translate(e *ability.Effect, flag, text string) bool {
	on, _ := strconv.ParseBool(text)
	switch {
	case ForDefence(e):
		return false
	case on && (flag == string(Flaw) || flag == string(Tactics)):
		e.Is = append(slices.Clip(e.Is), flag)
		return true
	case flag == string(Expertise) && e.Sets == nil:
		e.Sets = map[string]ability.Amount{flag: ability.Amount(text)}
		return true
	}
	return false
}

// ForDefence reports whether an effect is written for a defence. Otherwise its flags
// are for the actor alone.
func ForDefence(e *ability.Effect) bool {
	return slices.ContainsFunc(e.On, func(joined string) bool {
		return slices.ContainsFunc(strings.Split(i18n.Fold(joined), "+"), func(word string) bool {
			return slices.Contains(defenceTags, ability.Tag(word)) || strings.HasPrefix(word, versus)
		})
	})
}

var defenceTags = []ability.Tag{Defence, Reaction, Dodge, Counterspell}

// IsFigure reports whether a formula's variable is an attribute, an aptitude or a path.
func IsFigure(name string) bool {
	return slices.Contains(trait.ScoreIDs(), name) || slices.Contains(trait.Paths.IDs(), name)
}

func isKnack(name string) bool {
	var k Knack
	return k.UnmarshalText([]byte(name)) == nil && k != ByHand
}
