package vehicle

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// ChaseTag is the name of the action, which any driving test in a chase bears.
const ChaseTag ability.Tag = "chase"

// Sides are the words for those of a chase.
var Sides = [2]report.Word{
	{ID: "pursuer", Name: i18n.Text{EN: "pursuer", FR: "poursuivant"}},
	{ID: "quarry", Name: i18n.Text{EN: "quarry", FR: "fuyard"}},
}

// Road is a game's chase in vehicles, or its chase défi, as the last round left it. It is for the
// actions that come between rounds.
type Road struct {
	Full   bool // it follows the full rules, and has a band; otherwise it has metres
	Band   Band
	Metres int
	Gap    *Gap // in a défi, in place of both
	Cars   [2]Car
}

// Car is one side of a Road.
type Car struct {
	Model    string // from the catalogue, or empty
	Owner    string // the character whose sheet has it, or empty
	HP       int    // 0 if they are not counted
	DEX      int    // its driver's modifier
	Handling int    // what else the vehicle and the set-up add to a driving test
	Guard    int    // what its driver's abilities add to DEF
	GuardBy  []string
	Weaving  bool
	Hull     Hull // without its AGI, which Handling has

	// The contest itself keeps who is aboard.
	Driver     string
	Passengers []string

	// Since that round.
	Damage   int
	Crashes  bool
	Unplated []string // those who have opened a hatch to shoot
}

// The keys of a Road are suffixes of the chase's key, and those of a Car are suffixes of its side's.
const (
	chaseKey = sheet.Contest + sheet.Key(ChaseTag)
	defiKey  = sheet.Contest + "defi"

	bandKey     sheet.Key = ".band"
	metresKey   sheet.Key = ".metres"
	modelKey    sheet.Key = ".vehicle"
	ownerKey              = ".owner" + sheet.Crew // so that it follows a change of name
	hpKey       sheet.Key = ".hp"
	dexKey      sheet.Key = ".dex"
	handlingKey sheet.Key = ".handling"
	guardKey    sheet.Key = ".guard"
	guardByKey  sheet.Key = ".guard_by"
	hullDEFKey  sheet.Key = ".hull_def"
	platingKey  sheet.Key = ".hull_plating"
	hullDRKey   sheet.Key = ".hull_dr"
	weavingKey  sheet.Key = ".weaving"
	damageKey   sheet.Key = ".damage"
	crashesKey  sheet.Key = ".crashes"
	unplatedKey           = ".unplated" + sheet.Crew
)

var sideKeys = [2]sheet.Key{sheet.ActorSide, sheet.TargetSide}

// key is that of the contest.
func (r *Road) key() sheet.Key {
	if r.Gap != nil {
		return defiKey
	}
	return chaseKey
}

// RoadOf returns the one that a game has in progress, or nil.
func RoadOf(game sheet.Record) *Road {
	road := &Road{Band: Band(game.Int(chaseKey + bandKey)), Metres: game.Int(chaseKey + metresKey)}
	switch {
	case game.Is(chaseKey + bandKey), game.Is(chaseKey + metresKey):
	case game.Is(defiKey + gapKey):
		road.Gap = gapOf(game)
	default:
		return nil
	}
	road.Full = game.Is(road.key() + bandKey)
	for side, sideKey := range sideKeys {
		key := road.key() + sideKey
		road.Cars[side] = Car{
			Model: game.Text(key + modelKey), Owner: game.Text(key + ownerKey), HP: game.Int(key + hpKey),
			DEX: game.Int(key + dexKey), Handling: game.Int(key + handlingKey),
			Guard: game.Int(key + guardKey), GuardBy: game.List(key + guardByKey), Weaving: game.Is(key + weavingKey),
			Hull:   Hull{DEF: game.Int(key + hullDEFKey), DR: game.Int(key + hullDRKey), Plating: game.Int(key + platingKey)},
			Driver: game.Text(key), Passengers: game.List(key + sheet.Crew),
			Damage: game.Int(key + damageKey), Crashes: game.Is(key + crashesKey), Unplated: game.List(key + unplatedKey),
		}
	}
	return road
}

// Kept returns what the chase keeps of the road after a round. Its keys are suffixes of the chase's own.
func (r *Road) Kept() map[sheet.Key]string {
	kept := map[sheet.Key]string{}
	if r.Gap != nil {
		r.Gap.keep(kept)
	}
	if !r.Full {
		kept[metresKey] = strconv.Itoa(r.Metres)
		return kept
	}
	kept[bandKey] = strconv.Itoa(int(r.Band))
	for side, key := range sideKeys {
		car := &r.Cars[side]
		kept[key+modelKey] = car.Model
		kept[key+ownerKey] = car.Owner
		kept[key+hpKey] = number(car.HP)
		kept[key+dexKey] = number(car.DEX)
		kept[key+handlingKey] = number(car.Handling)
		kept[key+guardKey] = number(car.Guard)
		kept[key+guardByKey] = strings.Join(car.GuardBy, ",")
		kept[key+hullDEFKey] = number(car.Hull.DEF)
		kept[key+hullDRKey] = number(car.Hull.DR)
		kept[key+platingKey] = number(car.Hull.Plating)
		kept[key+weavingKey] = number(report.BoolOf(car.Weaving).Int)
	}
	return kept
}

// number writes 0 as nothing, which leaves its key out.
func number(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Aboard returns the side that a character drives or rides with.
func (r *Road) Aboard(id string) (side int, aboard bool) {
	side = slices.IndexFunc(r.Cars[:], func(c Car) bool { return c.Driver == id || slices.Contains(c.Passengers, id) })
	return side, id != "" && side >= 0
}

// Left is the vehicle's hit points, with the damage since the last round.
func (c *Car) Left() int { return max(0, c.HP-c.Damage) }

// Befallen returns the changes that record what has befallen a side since the last round.
func (r *Road) Befallen(c *Car, game sheet.Record, side int) []sheet.Change {
	var d sheet.Diff
	key := r.key() + sideKeys[side]
	d.Int(key+damageKey, game.Int(key+damageKey), c.Damage)
	d.Mark(key+crashesKey, game.Is(key+crashesKey), c.Crashes)
	d.Text(key+unplatedKey, game.Text(key+unplatedKey), strings.Join(c.Unplated, ","))
	return d.Changes
}

// alight takes a passenger out of its vehicle in any contest, and perhaps into the other side's.
func alight(game sheet.Record, id string, across bool) []sheet.Change {
	var d sheet.Diff
	for _, name := range game.Under(sheet.Contest) {
		for side, sideKey := range sideKeys {
			contest := sheet.Contest + sheet.Key(name)
			own, other := contest+sideKey+sheet.Crew, contest+sideKeys[1-side]+sheet.Crew
			crew := game.List(own)
			at := slices.Index(crew, id)
			if at < 0 {
				continue
			}
			d.Text(own, game.Text(own), strings.Join(slices.Delete(crew, at, at+1), ","))
			if across {
				d.Text(other, game.Text(other), strings.Join(append(game.List(other), id), ","))
			}
		}
	}
	return d.Changes
}
