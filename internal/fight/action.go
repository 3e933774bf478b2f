package fight

import (
	"slices"
	"strings"
	"sync"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

// The rounds that a fight may last, by default and at most.
const usualRounds, mostRounds = 1000, 10_000

var (
	outcomes = []report.Word{
		Loss: {ID: "loss", Name: i18n.Text{EN: "Loss", FR: "Défaite"}, Tone: report.Bad},
		Draw: {ID: "draw", Name: i18n.Text{EN: "Draw", FR: "Nul"}},
		Win:  {ID: "win", Name: i18n.Text{EN: "Win", FR: "Victoire"}, Tone: report.Good},
	}
	focuses = []report.Word{
		Weakest: {ID: "weakest", Name: i18n.Text{EN: "weakest", FR: "faible"}},
		First:   {ID: "first", Name: i18n.Text{EN: "first", FR: "premier"}},
		Random:  {ID: "random", Name: i18n.Text{EN: "random", FR: "hasard"}},
	}

	focusHelp = i18n.Text{
		EN: "whom the first side attacks",
		FR: "qui le premier camp attaque",
	}
	vsFocusHelp = i18n.Text{
		EN: "whom the other side attacks",
		FR: "qui l'autre camp attaque",
	}
	roundsHelp = i18n.Text{
		EN: "call it a draw after so many rounds",
		FR: "déclare le combat nul après ce nombre de tours",
	}
	varHelp = i18n.Text{
		EN: "give a value to a count, as in loup:@n",
		FR: "donne une valeur à un nombre, comme dans loup:@n",
	}

	twoSides = i18n.Text{
		EN: "name two sides with vs between them, as in: fight %s",
		FR: "nommez deux camps séparés par contre, comme : combat %s",
	}
	byOperands = i18n.Text{
		EN: "a fight takes no --as or --target; name its sides, as in: fight %s",
		FR: "un combat ne prend ni --as ni --target ; nommez ses camps, comme : combat %s",
	}
	badVar = i18n.Text{
		EN: "%q is not NAME=N; write n=3",
		FR: "« %s » n'est pas NOM=N ; écrivez n=3",
	}
)

type input struct {
	tactics
	with *action.Participants
	vars map[string]int

	mentioned []string
	arena     *arena
	corners   *sync.Pool
}

// Game is a system's part in the action.
type Game struct {
	System
	// Examples are the words after the action's name; the first is two sides alone.
	Examples []string
	Extras   *Extras // may be nil
	// Flags, if set, declares the flags that each move takes, where the rules allow.
	Flags func() []args.Flag
}

// Action declares the fight.
func Action(game Game) action.Action {
	return &action.Spec[input, result]{
		Info: action.Info{
			Name: "fight", Aliases: []string{"combat"}, Yields: true, Examples: game.Examples,
			Summary: i18n.Text{
				EN: "Play a whole fight, or give its odds",
				FR: "Joue tout un combat, ou en donne les chances",
			},
			Operand: i18n.Text{
				EN: "FIGHTER[:COUNT]... vs FIGHTER[:COUNT]...",
				FR: "COMBATTANT[:NOMBRE]... contre COMBATTANT[:NOMBRE]...",
			},
			Takes: action.Takes{Table: true}, Unrecorded: true, Samples: samples,
		},
		Flags: game.flags,
		Join: func(in *input, with *action.Participants) error {
			in.with = with
			return args.If(with.Named(), byOperands.With(game.Examples[0]))
		},
		Prepare: game.prepare,
		Resolve: func(in *input, roll dice.Roller) result {
			c, _ := in.corners.Get().(*corner)
			defer in.corners.Put(c)
			b := new(bout)
			rounds, log := c.play(b, roll)
			return result{in.arena.figuresOf(b.bodies, rounds), b.bodies, log}
		},
		Keys:     keys,
		Tell:     tell,
		Forecast: forecast,
		Mentions: func(in *input) action.Mentions { return action.Mentions{Variables: in.mentioned} },
	}
}

func (g Game) flags(in *input) []args.Flag {
	in.rounds = usualRounds
	flags := []args.Flag{
		args.WordFlag("focus", "WHOM", &in.focus[0], focuses, focusHelp).Also("priorite"),
		args.WordFlag("vs-focus", "WHOM", &in.focus[1], focuses, vsFocusHelp).Also("vs-priorite"),
		args.Between("rounds", &in.rounds, 1, mostRounds, roundsHelp).Also("tours"),
		args.Func("var", "NAME=N", varHelp, in.setVar).Repeated(),
	}
	if g.Flags == nil {
		return flags
	}
	for _, flag := range g.Flags() {
		check := flag.Set
		flag.Set = func(text string) error {
			in.wishes = append(slices.Clip(in.wishes), "--"+flag.Name+"="+text)
			return check(text)
		}
		flags = append(flags, flag)
	}
	return flags
}

func (in *input) setVar(text string) error {
	name, value, assigned := strings.Cut(strings.TrimPrefix(text, "@"), "=")
	if !assigned {
		return badVar.With(text)
	}
	n, err := args.ParseNumber(value, -args.Largest, args.Largest)
	if err != nil {
		return err
	}
	if in.vars == nil {
		in.vars = map[string]int{}
	}
	in.vars[i18n.Fold(name)] = n
	return nil
}

// sides takes the players' characters for a first side that is not named, and the others for a second.
func (g Game) sides(words []string, inGame bool) (sides [2][]string, err error) {
	words = strings.FieldsFunc(strings.Join(words, ","), func(r rune) bool { return r == ',' })
	isVS := func(word string) bool { return i18n.Same(word, "vs") || i18n.Same(word, "contre") }
	cut := slices.IndexFunc(words, isVS)
	sides = [2][]string{words[:max(cut, 0)], words[cut+1:]}
	for side, group := range []string{"all", "npcs"} {
		if len(sides[side]) == 0 && !inGame || slices.ContainsFunc(sides[side], isVS) {
			return sides, twoSides.With(g.Examples[0])
		}
		if len(sides[side]) == 0 {
			sides[side] = []string{group}
		}
	}
	return sides, nil
}

func (g Game) prepare(in *input, words []string) error {
	sides, err := g.sides(words, in.with.Party.IDs() != nil)
	if err != nil {
		return err
	}
	muster := NewMuster(in.with)
	muster.Vars, muster.Extras = in.vars, g.Extras
	var ids [2][]string
	for side, words := range sides {
		for _, word := range words {
			more, err := muster.Call(word)
			if err != nil {
				return action.InSheet(err)
			}
			ids[side] = append(ids[side], more...)
		}
	}
	a := &arena{
		system: g.System, table: in.with.Table, party: muster.Party, tactics: in.tactics, cycle: g.Cycle(),
		strikes: map[strikeKey]*strike{}, choices: map[[2]*body]choice{},
	}
	for side := range ids {
		if err := a.enlist(ids[side], side); err != nil {
			return action.InSheet(err)
		}
	}
	a.takeGrips()
	c, b := a.newCorner(), new(bout)
	c.begin(b)
	a.order = c.sorted(b, a.everyone)
	in.arena, in.mentioned = a, muster.Mentioned
	in.corners = &sync.Pool{New: func() any { return a.newCorner() }}
	return action.InSheet(c.err)
}

var sideWords = [2]string{"ours", "theirs"}

func keys(in *input) []report.Key[result] {
	figure := func(name string, at int) report.Key[result] {
		return report.IntKey(name, func(out *result) int { return out.figures[at] })
	}
	return []report.Key[result]{
		ofOutcome:   report.OutcomeKey(outcomes, func(out *result) Outcome { return Outcome(out.figures[ofOutcome]) }),
		ofRounds:    figure("rounds", ofRounds).InFrench("tours"),
		ofDown:      figure("down", ofDown).InFrench("hors de combat"),
		ofTheirDown: figure("vs_down", ofTheirDown).InFrench("adversaires hors de combat"),
		ofLoss:      figure("hp_lost", ofLoss).InFrench("PV perdus"),
		report.ListKey("fighters", func(out *result) report.Value {
			return report.ListOf(in.arena.everyone, func(i uint8) report.Value {
				f, b := in.arena.fighters[i], out.bodies[i]
				return report.Value{}.With("name", report.TextOf(f.id)).With("side", report.TextOf(sideWords[f.side])).
					With("hp", report.IntOf(b.HP)).With("down", report.BoolOf(b.Out != nil))
			})
		}),
		report.ListKey("attacks", func(out *result) report.Value {
			attacks := slices.DeleteFunc(slices.Clone(out.log), func(e event) bool { return e.strike == nil })
			return report.ListOf(attacks, func(e event) report.Value {
				return report.Value{}.With("round", report.IntOf(e.round)).
					With("by", report.TextOf(in.arena.fighters[e.who].id)).
					With("on", report.TextOf(in.arena.fighters[e.target].id)).
					With("request", report.TextOf(strings.Join(e.strike.words, " "))).
					With("hp", report.IntOf(e.after.at.HP))
			})
		}),
	}
}
