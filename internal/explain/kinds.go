package explain

import (
	"slices"

	"alea/internal/i18n"
)

// The kinds that are in no catalogue.
const (
	Actions = "actions"
	Tables  = "tables"
)

var kinds = []Kind{
	{ID: Actions, Name: Say("action", "action")},
	{ID: Tables, Name: Say("table", "table")},
	{ID: "abilities", Name: Say("ability", "capacité")},
	{ID: "ages", Name: Say("age group", "tranche d'âge")},
	{ID: "archetypes", Name: Say("creature size", "taille de créature")},
	{ID: "armours", Name: Say("armour", "armure")},
	{ID: "bosses", Name: Say("boss rank", "rang de boss")},
	{ID: "builds", Name: Say("creature build", "archétype de créature")},
	{ID: "conditions", Name: Say("state", "état")},
	{ID: "creatures", Name: Say("creature", "créature")},
	{ID: "defis", Name: Say("défi", "défi")},
	{ID: "domains", Name: Say("field of a specialty or a flaw", "domaine de spécialité ou de défaut"), Minor: true},
	{ID: "implants", Name: Say("implant", "implant")},
	{ID: "methods", Name: Say("way to make scores", "méthode de création")},
	{ID: "occupations", Name: Say("occupation", "métier")},
	{ID: "paths", Name: Say("path", "voie")},
	{ID: "poisons", Name: Say("poison", "poison")},
	{ID: "profiles", Name: Say("profile", "profil")},
	{ID: "races", Name: Say("race", "race")},
	{ID: "reserves", Name: Say("reserve", "réserve"), Minor: true},
	{ID: "shields", Name: Say("shield", "bouclier")},
	{ID: "sidearms", Name: Say("starting weapons", "armes de départ"), Minor: true},
	{ID: "structures", Name: Say("structure", "structure")},
	{ID: "talents", Name: Say("talent", "talent")},
	{ID: "terrains", Name: Say("terrain", "terrain")},
	{ID: "training", Name: Say("training", "formation"), Minor: true},
	{ID: "traits", Name: Say("trait", "trait")},
	{ID: "traps", Name: Say("trap", "piège")},
	{ID: "types", Name: Say("damage type", "type de DM"), Minor: true},
	{ID: "variants", Name: Say("variant of a family", "variante de famille"), Minor: true},
	{ID: "vehicles", Name: Say("vehicle", "véhicule")},
	{ID: "weapons", Name: Say("weapon", "arme")},
}

// KindOf returns the kind of a catalogue's entries.
func KindOf(catalogue string) Kind {
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.ID == catalogue }); i >= 0 {
		return kinds[i]
	}
	return Kind{ID: catalogue, Name: Say(catalogue, catalogue)}
}

// answers reports whether a folded word names the kind, in the singular or the plural.
func (k Kind) answers(word string) bool {
	fr := i18n.Fold(k.Name.FR)
	return slices.Contains([]string{k.ID, i18n.Fold(k.Name.EN), fr, fr + "s"}, word)
}
