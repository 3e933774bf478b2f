package sheet

import (
	"maps"
	"slices"
	"strings"
)

// The keys that systems keep characters' ids under, besides Copy and Turn. A rename must follow them all.
const (
	Rollers  Key = "roller"    // of the game: those who rolled last, between commas
	Partners Key = "last.with" // the others in a character's last roll, between commas
	Summoner Key = "summoner"  // of a creature that a power has called up
	// ActorSide and TargetSide follow the key of a contest.
	ActorSide  Key = ".as"
	TargetSide Key = ".target"
	// InForce comes before the number of an effect on a character, and CastBy after it.
	InForce Key = "in_force."
	CastBy  Key = ".by"
)

func (k Key) isSide() bool {
	hasEnd := strings.HasSuffix(string(k), string(ActorSide)) || strings.HasSuffix(string(k), string(TargetSide))
	return hasEnd && strings.HasPrefix(string(k), string(Contest))
}

func (k Key) isCaster() bool {
	return strings.HasPrefix(string(k), string(InForce)) && strings.HasSuffix(string(k), string(CastBy))
}

// Rename gives a record to another id, and changes every mention of the old id to the new one.
func (p *Party) Rename(from, to string) {
	p.renameCrew(from, to)
	// Copies are of a sheet, so they stay with one that still has the name.
	isModel := !p.HasSheet(from) && !p.IsAdded(from)
	for key, value := range p.State[from] {
		p.Of(to).SetText(key, value)
	}
	delete(p.State, from)
	p.renameFighter(from, to)
	p.renameHolder(from, to)
	for _, values := range p.State {
		for key, value := range values {
			switch {
			case key == Rollers, key == Partners:
				ids := strings.Split(value, ",")
				if i := slices.Index(ids, from); i >= 0 {
					values[key] = strings.Join(slices.Replace(ids, i, i+1, to), ",")
				}
			case value == from && (key == Turn || key == Summoner || key.isSide() || key.isCaster() || key == Copy && isModel):
				values[key] = to
			}
		}
	}
}

// Forget drops a record, and its place in any contest, so that the next to take its id inherits nothing.
func (p *Party) Forget(id string) {
	delete(p.State, id)
	p.renameFighter(id, "")
	p.renameHolder(id, "")
	for key, value := range p.State[""] {
		if key.isSide() && value == id {
			p.Game().Clear(key)
		}
	}
	for _, values := range p.State {
		maps.DeleteFunc(values, func(key Key, value string) bool { return key.isCaster() && value == id })
	}
	p.renameCrew(id, "")
}

// Orphans returns those who have a record or a side in a contest, and no longer a sheet.
func (p *Party) Orphans() []string {
	ids := slices.Collect(maps.Keys(p.State))
	for key, id := range p.State[""] {
		if key.isSide() {
			ids = append(ids, id)
		} else if key.isCrew() {
			ids = append(ids, p.Game().List(key)...)
		}
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return id == "" || p.IsAdded(id) || p.HasSheet(id) })
}
