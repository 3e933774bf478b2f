package cyberpunk

import (
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// Technology is what an implant is made with.
type Technology int

// The technologies.
const (
	Cybernetic Technology = iota
	Biological
	technologyCount
)

var (
	technologies = []report.Word{
		Cybernetic: {ID: "cyber", Name: i18n.Text{EN: "cyber", FR: "cyber"}},
		Biological: {ID: "bio", Name: i18n.Text{EN: "bio", FR: "bio"}},
	}
	// sapped is the score that each technology lowers (COC pp. 263-264).
	sapped = [technologyCount]character.Stat{Cybernetic: character.CHA, Biological: character.INT}
)

// UnmarshalText reads a technology from a pack or a sheet.
func (t *Technology) UnmarshalText(text []byte) error {
	return report.ParseWord(technologies, string(text), t)
}

// Implant is an entry of the catalogue (COC pp. 267-269).
type Implant struct {
	Name    pack.Name        `yaml:"name,omitempty"`
	Page    string           `yaml:"page,omitempty"`
	Tech    []Technology     `yaml:"tech"`
	Grades  map[int]*Grade   `yaml:"grades"`
	Weapons []string         `yaml:"weapons,omitempty"` // it is one of these
	Houses  []string         `yaml:"houses,omitempty"`  // one of these implants then costs no score
	Among   []character.Stat `yaml:"among,omitempty"`   // the scores that share its points
}

// Grade is all that an implant does at one grade, in place of the grade before.
type Grade struct {
	Value   int              `yaml:"value,omitempty" min:"1"` // beyond the grade before; without one, only an ability gives it
	Points  int              `yaml:"points,omitempty" min:"1"`
	Effects []ability.Effect `yaml:"effects,omitempty"`
	Power   *ability.Power   `yaml:"power,omitempty"`
	GM      bool             `yaml:"gm,omitempty"`
	Says    *pack.Wording    `yaml:"says,omitempty"`
}

var (
	gradeWorth = i18n.Text{EN: "grade %d: %d NY", FR: "grade %d : %d NY"}
	gradeGiven = i18n.Text{EN: "grade %d: not for sale", FR: "grade %d : ne s'achète pas"}
	gradeGap   = i18n.Text{EN: "number its grades from 1, with none left out", FR: "numérotez ses grades à partir de 1, sans en sauter"}
	noTech     = i18n.Text{EN: "tech needs cyber, bio or both", FR: "tech demande cyber, bio ou les deux"}
	noSharers  = i18n.Text{
		EN: "points needs the scores that share them, under among",
		FR: "points demande les caractéristiques qui se les partagent, sous among",
	}

	// Hardware is the catalogue of implants.
	Hardware = &catalogue.Of[Implant]{
		ID:       "implants",
		Names:    func(i *Implant) pack.Name { return i.Name },
		Headings: []i18n.Text{{EN: "technology", FR: "technologie"}, {EN: "page", FR: "page"}},
		Row: func(i *Implant) (figures, remarks []i18n.Phrase) {
			for _, n := range slices.Sorted(maps.Keys(i.Grades)) {
				value := i.Grades[n].Value
				remarks = slices.Concat(remarks, i18n.If(value > 0, gradeWorth.With(n, value)), i18n.If(value == 0, gradeGiven.With(n)))
			}
			return []i18n.Phrase{i.sayTech(), i18n.Raw(i.Page)}, remarks
		},
	}
)

func (i *Implant) sayTech() i18n.Phrase {
	var names []i18n.Text
	for _, tech := range i.Tech {
		names = append(names, technologies[tech].Name)
	}
	return i18n.Join(", ", names...)
}

// at returns what the implant does at a grade.
func (i *Implant) at(grade int) *ability.Ability {
	g := i.Grades[grade]
	return &ability.Ability{Name: i.Name, Page: i.Page, Effects: g.Effects, Power: g.Power, GM: g.GM, Says: g.Says}
}

// vetHardware finds the faults of the catalogue that only a sheet would meet.
func vetHardware(p *pack.Pack, check character.AbilityCheck) []error {
	return Hardware.Vet(p, func(i *Implant) []error {
		faults := []error{args.If(len(i.Tech) == 0, noTech.With()), args.If(len(i.Grades) == 0, gradeGap.With())}
		for at, n := range slices.Sorted(maps.Keys(i.Grades)) {
			faults = append(faults, args.If(n != at+1, gradeGap.With()))
			faults = append(faults, args.If(i.Grades[n].Points > 0 && len(i.Among) == 0, noSharers.With()))
			faults = append(faults, check(i.at(n))...)
		}
		for _, name := range i.Weapons {
			_, err := gear.Weapons.Find(p, name)
			faults = append(faults, err)
		}
		for _, name := range i.Houses {
			_, err := Hardware.Find(p, name)
			faults = append(faults, err)
		}
		return faults
	})
}
