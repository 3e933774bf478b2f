package defi

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/test"
)

var (
	bidOf       = i18n.Text{EN: "bid", FR: "mise"}
	fromHelp    = i18n.Text{EN: "help", FR: "coopération"}
	thrownBy    = i18n.Text{EN: "%-8s  %s", FR: "%-9s  %s"}
	drew        = i18n.Text{EN: "%s's %s: %s", FR: "%[2]s (%[1]s) : %[3]s"}
	retest      = i18n.Text{EN: "extra table die", FR: "dé de table en plus"}
	revealed    = i18n.Text{EN: "reveals a secret", FR: "livre un secret"}
	swapped     = i18n.Text{EN: "the two d20 are swapped", FR: "les deux d20 sont échangés"}
	luckGained  = i18n.Text{EN: "the other side gains 1 luck", FR: "l'adversaire gagne 1 PC"}
	halvedTo    = i18n.Text{EN: "%s, halved = %d", FR: "%s, moitié = %d"}
	inShortcut  = i18n.Text{EN: "loses, on its shortcut", FR: "défi perdu, dans son raccourci"}
	exposed     = i18n.Text{EN: "the bluff is called, and costs %d", FR: "le bluff est découvert, et coûte %d"}
	winsRound   = i18n.Text{EN: "%s takes the round by %d", FR: "%s : tour gagné de %d"}
	winsLevel   = i18n.Text{EN: "%s takes the round, with no lead", FR: "%s : tour gagné, sans écart"}
	multiplied  = i18n.Text{EN: "×%d for the shortcut", FR: "×%d pour le raccourci"}
	notAllowed  = i18n.Text{EN: "no %s this round", FR: "action %s impossible à ce tour"}
	cracked     = i18n.Text{EN: "the defender breaks, and its answers are unreliable", FR: "le défenseur craque, et ses aveux sont douteux"}
	learned     = i18n.Text{EN: "the attacker has its answer", FR: "l'attaquant a sa réponse"}
	gaugeMoves  = i18n.Text{EN: "%s  %d → %d  %s", FR: "%s  %d → %d  %s"}
	fallsBack   = i18n.Text{EN: "the gauge falls back to %d", FR: "la jauge revient à %d"}
	nextDice    = i18n.Text{EN: "next: attacker d%d, defender d%d", FR: "ensuite : attaquant d%d, défenseur d%d"}
	shotsFrom   = i18n.Text{EN: "shots: %s", FR: "tirs : %s"}
	luckLeft    = i18n.Text{EN: "%s spends luck %s", FR: "%s : 1 PC %s"}
	luckHeld    = i18n.Text{EN: "%s has %d luck", FR: "%s : %d PC"}
	spentOn     = [uses]i18n.Text{{EN: "on a larger die", FR: "pour un dé supérieur"}, {EN: "on its total", FR: "sur son total"}, {EN: "on its accident", FR: "contre son accident"}, {EN: "on a way out", FR: "pour s'en tirer"}}
	tacticsTold = [...]i18n.Text{
		Shortcut: {EN: "takes a shortcut", FR: "prend un raccourci"},
		Prepare:  {EN: "prepares the ground", FR: "prépare le terrain"},
		Push:     {EN: "pushes for a mistake", FR: "pousse à la faute"},
		Bluff:    {EN: "bluffs", FR: "bluffe"},
		Clear:    {EN: "clears its penalties", FR: "dissipe ses malus"},
	}
)

func tell(in *input, out *result) []action.Block {
	p, kind := out.End().Position, in.kind.Value
	outcome, end := in.outcome(p), named(kind.Won)
	if p.Gauge > 0 {
		end = named(kind.Lost)
	}
	var how []i18n.Phrase
	if offGauge := p.Gauge == 0 || p.Gauge > in.Defi.Gauge; offGauge && end.EN != "" {
		how = append(how, end)
	}
	blocks := slices.Concat(
		[]action.Block{in.Verdict(outcomes[outcome], out.Rounds(), p.Over, how...)},
		test.RowIf(in.opening != nil && !in.hidden, in.opening),
	)
	for i, round := range out.Log {
		blocks = append(blocks, in.Round(i, len(out.Log), in.tellRound(round))...)
	}
	if outcome == Ongoing {
		blocks = append(append(blocks, in.tellNext(&p)...), action.GoOn(in.state(out)))
	}
	return blocks
}

// news is a round as it is told before the next is asked for.
func (in *input) news(r *Round) []action.Block {
	return append(in.tellRound(r), in.tellNext(&r.End)...)
}

func (in *input) tellRound(r *Round) []action.Block {
	blocks := slices.Concat(r.Pried.TellFor(sideWords[attacker].Name), test.RowIf(r.Pried.Passed, learned))
	for side := range sides {
		if r.Naturals[side] > 0 {
			blocks = append(blocks, in.tellThrow(r, side)...)
		}
	}
	for i := range r.Lookups {
		if l := &r.Lookups[i]; !l.Pushed {
			blocks = append(blocks, in.tellLookup(r, l)...)
		}
	}
	for side := range sides {
		for use, spent := range r.Spent[side] {
			blocks = append(blocks, action.NoteIf(spent, luckLeft.With(sideWords[side].Name, spentOn[use]))...)
		}
	}
	if r.Settled {
		blocks = append(blocks, in.tellVerdict(r)...)
	}
	return append(blocks, test.RowIf(!in.hidden, in.drawGauge(r.From, r.End.Gauge))...)
}

func (in *input) tellThrow(r *Round, side contest.Side) []action.Block {
	own := in.terms(&r.Start, side)
	terms := slices.Concat(in.players[side].terms.Plus(r.Bids[side], bidOf), own[:]).Plus(r.Help[side].Bonus, fromHelp)
	sum := action.Sum(i18n.Raw(dice.Show(in.tests.Test.Die, r.Naturals[side])), terms, r.Naturals[side]+terms.Sum())
	line := append([]i18n.Phrase{thrownBy.With(sideWords[side].Name, sum)}, i18n.If(r.Mishaps[side] != None, mishapWords[r.Mishaps[side]].Name)...)
	return append([]action.Block{action.Row(i18n.Join(", ", line...))}, in.helping.TellHelp(r.Help[side])...)
}

func (in *input) tellLookup(r *Round, l *Lookup) []action.Block {
	sum := action.Sum(i18n.Raw(dice.Show(l.Sides, l.Face)), action.Terms{{Value: l.Bid}}, l.total())
	if l.Row == nil {
		return append([]action.Block{action.Row(drew.With(sideWords[l.Side].Name, retest, sum))}, action.NoteIf(l.Fatal, loses)...)
	}
	var effects []i18n.Phrase
	switch {
	case l.Paid:
		effects = l.Row.Luck.effects()
	case l.Revealed:
		effects = []i18n.Phrase{revealed}
	case !l.Pushed:
		effects = in.tellApplied(l)
	}
	fatal := loses
	if r.Start.took(l.Side, Shortcut) {
		fatal = inShortcut
	}
	blocks := []action.Block{action.Headed(named(l.Row.Name), mishapWords[l.Table].Tone, drew.With(sideWords[l.Side].Name, mishapWords[l.Table].Name, sum))}
	for _, effect := range slices.Concat(effects, i18n.If(l.Fatal, fatal), in.tellHarm(&l.Harm)) {
		blocks = append(blocks, action.Note(effect))
	}
	return blocks
}

func (in *input) tellApplied(l *Lookup) []i18n.Phrase {
	effects := l.Row.setback().effects()
	for _, by := range []contest.Side{l.Side, l.Side.Other()} {
		check, trial := l.Tests[by], &l.Row.Test
		if by != l.Side {
			trial = &l.Row.OtherTest
		}
		switch told := action.Owned.With(sideWords[by].Name, check.Story); {
		case check.Story == nil:
		case check.Passed:
			effects = append(append(effects, told), l.blamed(by, trial.Passed)...)
		default:
			effects = append(append(effects, told), l.blamed(by, trial.Failed)...)
		}
	}
	if !l.Lasts {
		return effects
	}
	return slices.Concat(effects, l.Row.lasting(), i18n.If(l.Swapped, swapped), i18n.If(l.Row.Swap && !l.Swapped && in.tests.Luck.Enabled, luckGained))
}

// blamed words a setback, and says whose it is after the other side's test.
func (l *Lookup) blamed(by contest.Side, s Setback) []i18n.Phrase {
	if by == l.Side {
		return s.effects()
	}
	return i18n.If(s != Setback{}, titled(sideWords[l.Side].Name, s.effects()))
}

func (in *input) tellHarm(h *Harm) []i18n.Phrase {
	worked := func(sum dice.Sum) i18n.Phrase { return action.Sum(i18n.Raw(sum.Shown), nil, sum.Value) }
	people := worked(h.People)
	if h.Halved {
		people = halvedTo.With(people, h.damage())
	}
	return slices.Concat(
		i18n.If(h.People.Shown != "", damageOf.With(people)), i18n.If(h.Vehicle.Shown != "", wreckOf.With(worked(h.Vehicle))),
		i18n.If(h.Stunned.Shown != "", stunnedFor.With(worked(h.Stunned))), i18n.If(h.Felled, felledTo.With(in.hpLeft(h))), i18n.If(h.Wrecked, wrecked),
	)
}

func (in *input) tellVerdict(r *Round) []action.Block {
	player, won := &in.players[r.Winner], winsRound.With(sideWords[r.Winner].Name, r.Margin)
	if r.Margin == 0 {
		won = winsLevel.With(sideWords[r.Winner].Name)
	}
	blocks := []action.Block{action.Row(action.Semicolons(
		[]i18n.Phrase{won}, i18n.If(r.Doubled, multiplied.With(in.Defi.Shortcut.Times)), i18n.If(r.Tactic != Advantage, tacticsTold[r.Tactic]),
	))}
	blocks = slices.Concat(blocks,
		action.NoteIf(r.Exposed, exposed.With(in.Defi.Bluff.Exposed)),
		action.NoteIf(player.hasTactic && player.tactic != r.Tactic && player.tactic != Clear, notAllowed.With(tacticWords[player.tactic].Name)),
		action.NoteIf(r.Reset && !in.hidden, fallsBack.With(r.End.Gauge)), action.NoteIf(r.End.Cracked, cracked),
	)
	if last := len(r.Lookups) - 1; last >= 0 && r.Lookups[last].Pushed {
		blocks = append(blocks, in.tellLookup(r, &r.Lookups[last])...)
	}
	return blocks
}

// drawGauge draws the gauge by zones, with a ring where it was. The attacker's
// end is on the left.
func (in *input) drawGauge(from, to int) i18n.Phrase {
	var bar strings.Builder
	zone := in.kind.Value.zone
	for point := range in.Defi.Gauge + 2 {
		if point == 1 || point > in.Defi.Gauge || point > 0 && zone(point).From == point {
			bar.WriteString("|")
		}
		switch {
		case point == to:
			bar.WriteString("●")
		case point == from:
			bar.WriteString("○")
		case point == 0:
			bar.WriteString("<")
		case point > in.Defi.Gauge:
			bar.WriteString(">")
		default:
			bar.WriteString("·")
		}
	}
	name := i18n.Text{}
	if to <= in.Defi.Gauge {
		name = named(zone(to).Name)
	}
	return gaugeMoves.With(bar.String(), from, to, name)
}

func (in *input) tellNext(p *Position) []action.Block {
	blocks := []action.Block{action.Note(nextDice.With(in.die(p, attacker), in.die(p, defender)))}
	for side := range sides {
		luck := p.Camps[side].Luck
		blocks = append(blocks, action.NoteIf(luck > 0 || in.players[side].hasLuck, luckHeld.With(sideWords[side].Name, luck))...)
	}
	var shots []i18n.Phrase
	for shooter := range Mounted + 1 {
		if penalty, can := in.kind.Value.zone(p.Gauge).Shots[shooter]; can && in.driving == (shooter >= Passengers) {
			shots = append(shots, sideGains.With(shooters[shooter].Name, penalty))
		}
	}
	return append(blocks, action.NoteIf(shots != nil && !in.hidden, shotsFrom.With(i18n.Join(", ", shots...)))...)
}
