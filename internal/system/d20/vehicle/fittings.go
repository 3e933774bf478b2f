package vehicle

import (
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// Fittings are the pack's numbers for what is added to a vehicle (COC pp. 130-131).
type Fittings struct {
	// Difficulty is that of the pursuer's test against caltrops, oil or smoke.
	Difficulty int `yaml:"difficulty" min:"1"`
	Caltrops   struct {
		Damage notation.Written `yaml:"damage"`
		Tyres  notation.Written `yaml:"tyres"`
	} `yaml:"caltrops"`
	Smoke int `yaml:"smoke"`
	Nitro struct {
		Bonus  int              `yaml:"bonus"`
		Rounds notation.Written `yaml:"rounds"`
	} `yaml:"nitro"`
	// Only the roll fit reads these.
	Workshop struct {
		Kinds        map[string]int   `yaml:"kinds" min:"1"` // each one's place in the lists
		Prices       []int            `yaml:"prices" min:"0"`
		Shares       []int            `yaml:"shares" min:"0"` // of the vehicle's price, in percent
		Difficulties []int            `yaml:"difficulties"`
		Parts        int              `yaml:"parts" min:"0"` // of the fitting's price, in percent
		Hours        notation.Written `yaml:"hours"`
		Rank         int              `yaml:"rank" min:"0"`
	} `yaml:"workshop"`
}

// Hull is what fittings do to a vehicle's figures.
type Hull struct{ Agility, DEF, DR, Plating int }

// HullOf reads a driver's abilities.
func HullOf(d *character.Declared) Hull {
	return Hull{
		d.Setting(character.HullAGI, 0),
		d.Setting(character.HullDEF, 0),
		d.Setting(character.HullDR, 0),
		d.Setting(character.HullPlating, 0),
	}
}

// On returns a vehicle, which may be nil, as it is once fitted. Two wheels have no body to armour,
// unless plating gives them one (COC p. 253).
func (h Hull) On(plain *gear.Vehicle) *gear.Vehicle {
	var v gear.Vehicle
	if plain != nil {
		v = *plain
	}
	if !v.Is(gear.TwoWheels) || h.Plating > 0 {
		v.Agility += h.Agility
		v.DEF += h.DEF + h.Plating
		v.DR = max(v.DR, h.DR) + h.Plating
	}
	return &v
}

// Held declares the fields by which a contest's state stands for the fittings.
func (h *Hull) Held() []args.Flag {
	return []args.Flag{
		args.Number(string(character.HullAGI), &h.Agility, i18n.Text{}),
		args.Number(string(character.HullDEF), &h.DEF, i18n.Text{}),
		args.Number(string(character.HullDR), &h.DR, i18n.Text{}),
		args.Number(string(character.HullPlating), &h.Plating, i18n.Text{}),
	}
}

// Write gives each of those fields.
func (h Hull) Write(field func(name string, n int)) {
	field(string(character.HullAGI), h.Agility)
	field(string(character.HullDEF), h.DEF)
	field(string(character.HullDR), h.DR)
	field(string(character.HullPlating), h.Plating)
}

// Gadgets are what a driver sets off as a round starts, and the tyres that meet them.
type Gadgets struct{ Caltrops, Oil, Smoke, Nitro, RunFlat bool }

// GadgetsOf reads a driver's abilities.
func GadgetsOf(d *character.Declared) Gadgets {
	return Gadgets{d.Is(character.Caltrops), d.Is(character.Oil), d.Is(character.Smoke), d.Is(character.Nitro), d.Is(character.RunFlat)}
}

// Drops reports whether the driver leaves anything behind.
func (g Gadgets) Drops() bool { return g.Caltrops || g.Oil || g.Smoke }

// The names of the gadgets.
var (
	CaltropsName = i18n.Text{EN: "caltrops", FR: "chausse-trappes"}
	OilName      = i18n.Text{EN: "oil", FR: "huile"}
	SmokeName    = i18n.Text{EN: "smoke", FR: "fumée"}
	NitroName    = i18n.Text{EN: "nitro", FR: "nitro"}
)

var (
	nobodyBehind = i18n.Text{
		EN: "--use: caltrops, oil and smoke only hinder a pursuer; the side that flees names them, with --vs-use",
		FR: "--use : chausse-trappes, huile et fumée ne gênent qu'un poursuivant ; le camp qui fuit les nomme, avec --vs-use",
	}
	offTheGround = i18n.Text{
		EN: "--vs-use: caltrops and oil need both vehicles on the ground; remove them",
		FR: "--vs-use : chausse-trappes et huile demandent deux véhicules au sol ; retirez-les",
	}
)

// CheckGadgets refuses those that could reach nobody.
func CheckGadgets(pursuer, quarry *Ride) error {
	if pursuer.Drops() {
		return nobodyBehind.With()
	}
	flying := pursuer.Figures().Is(gear.Flying) || quarry.Figures().Is(gear.Flying)
	return args.If(flying && (quarry.Caltrops || quarry.Oil), offTheGround.With())
}
