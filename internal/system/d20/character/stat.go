package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Stat is a characteristic.
type Stat int

// The characteristics, under their French names, which the books' sheets use.
const (
	FOR Stat = iota
	DEX
	CON
	INT
	PER
	CHA
	Stats // how many there are
)

var stats = []report.Word{
	report.Literal("FOR"), report.Literal("DEX"), report.Literal("CON"),
	report.Literal("INT"), report.Literal("PER"), report.Literal("CHA"),
}

func (s Stat) String() string { return stats[s].ID }

// StatNames returns the characteristics as sheets print them.
func StatNames() []string { return report.IDs(stats) }

// Names returns all that a characteristic is called, folded.
func (s Stat) Names() []string {
	return [Stats][]string{
		{"for", "force", "str", "strength"}, {"dex", "dexterite", "dexterity"}, {"con", "constitution"},
		{"int", "intelligence"}, {"per", "perception", "sag"}, {"cha", "charisme", "charisma"},
	}[s]
}

// UnmarshalText reads a characteristic, in either language.
func (s *Stat) UnmarshalText(text []byte) error {
	if stat, found := statNamed(i18n.Fold(string(text))); found {
		*s = stat
		return nil
	}
	return report.ParseWord(stats, string(text), s)
}

// Style is one of the three attack scores (COC p. 14).
type Style int

// The styles.
const (
	Melee Style = iota
	Ranged
	Magic
	styleCount
)

var styles = []report.Word{
	Melee:  {ID: "melee", Name: i18n.Text{EN: "melee", FR: "ATC"}},
	Ranged: {ID: "ranged", Name: i18n.Text{EN: "ranged", FR: "ATD"}},
	Magic:  {ID: "magic", Name: i18n.Text{EN: "magic", FR: "ATM"}},
}

func (s Style) String() string { return styles[s].ID }

// UnmarshalText reads a style from a sheet.
func (s *Style) UnmarshalText(text []byte) error {
	if i := slices.Index([]string{"contact", "distance", "magie"}, i18n.Fold(string(text))); i >= 0 {
		*s = Style(i)
		return nil
	}
	return report.ParseWord(styles, string(text), s)
}

// Skill is what a test is of: a characteristic, an attack score, or neither.
type Skill int

// Unnamed is the skill of a test whose modifier is all that is known.
const Unnamed Skill = 0

// Skill returns the test of the characteristic.
func (s Stat) Skill() Skill { return Skill(s) + 1 }

// Skill returns the test of the attack score.
func (s Style) Skill() Skill { return Skill(s) + Skill(Stats) + 1 }

func (s Skill) stat() (Stat, bool) { return Stat(s - 1), s > Unnamed && s <= Skill(Stats) }

func (s Skill) style() (Style, bool) { return Style(s - Skill(Stats) - 1), s > Skill(Stats) }

// mental reports whether a severe wound leaves the skill alone (COC p. 77).
func (s Skill) mental() bool { return s >= INT.Skill() && s <= CHA.Skill() || s == Magic.Skill() }

var skillTags = [...]ability.Tag{"", "for", "dex", "con", "int", "per", "cha", "melee", "ranged", "magic"}

// SkillNames returns what --stat takes.
func SkillNames() (names []string) {
	for _, tag := range skillTags[1:] {
		names = append(names, string(tag))
	}
	return names
}

// SkillTitles returns SkillNames in each language.
func SkillTitles() (titles []i18n.Text) {
	for i, name := range SkillNames() {
		titles = append(titles, i18n.Text{EN: name, FR: i18n.Fold(Skill(i + 1).Title().FR)})
	}
	return titles
}

func (s Skill) String() string { return string(skillTags[s]) }

// Title is what the text calls the skill.
func (s Skill) Title() i18n.Text {
	if style, isStyle := s.style(); isStyle {
		return styles[style].Name
	}
	stat, _ := s.stat()
	return stats[stat].Name
}

// Tag is what abilities call the skill.
func (s Skill) Tag() ability.Tag { return skillTags[s] }

// IsAttack reports whether the skill is an attack score.
func (s Skill) IsAttack() bool { return s > Skill(Stats) }

var notTestable = i18n.Text{
	EN: "%q is no characteristic or attack; %s",
	FR: "« %s » n'est ni une caractéristique ni une attaque ; %s",
}

// ParseSkill reads a skill, in either language.
func ParseSkill(name string) (Skill, error) {
	if stat, found := statNamed(i18n.Fold(name)); found {
		return stat.Skill(), nil
	}
	var style Style
	if style.UnmarshalText([]byte(name)) == nil {
		return style.Skill(), nil
	}
	return Unnamed, i18n.UnknownError{Message: notTestable.With(name, i18n.HintAmong(name, SkillTitles()))}
}

// statNamed spares each other name the search for a hint that Stat.UnmarshalText makes.
func statNamed(name string) (stat Stat, found bool) {
	for stat := range Stats {
		if slices.Contains(stat.Names(), name) {
			return stat, true
		}
	}
	return 0, false
}
