package check

import (
	"strconv"
	"strings"

	"alea/internal/engine"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// printed is what a step gave.
type printed struct {
	records  []report.Value
	keys     []report.KeyInfo // of the first, if it is a roll
	key      string           // the one that -q would print of it
	faces    []string         // of the rolls that were asked for
	repeated bool             // by -n
	byChance bool             // it would differ from one run to the next
}

// list returns the results as one value.
func (p *printed) list() report.Value {
	return report.ListOf(p.records, func(record report.Value) report.Value { return record })
}

// whole returns the results as a list, unless there is one and want names its keys.
func (p *printed) whole(want *yamldoc.Node) report.Value {
	list := p.list()
	first, _, _ := strings.Cut(want.Entries[0].Key, ".")
	if len(p.records) != 1 {
		return list
	}
	_, notKey := reach(p.records[0], first)
	if _, notItem := reach(list, first); notKey != nil && notItem == nil {
		return list
	}
	return p.records[0]
}

func (p *printed) add(answers []engine.Answer) {
	for _, answer := range answers {
		roll, rolled := answer.(*engine.Roll)
		if rolled && p.records == nil {
			p.keys, p.key = roll.Keys, roll.Key
		}
		if rolled && !roll.FollowUp {
			for _, face := range roll.Faces {
				p.faces = append(p.faces, strconv.Itoa(face.Value))
			}
		}
		p.records = append(p.records, render.Records(answer)...)
	}
}
