package defi

import (
	"slices"
	"strings"
	"unicode/utf8"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
)

// longestName is the longest name of a row that leaves room for its roll.
const longestName = 34

var (
	averted  = i18n.Text{EN: "averted by luck", FR: "évité par la chance"}
	bidOf    = i18n.Text{EN: "bid", FR: "mise"}
	fromHelp = i18n.Text{EN: "help", FR: "coopération"}
	shifted  = i18n.Text{
		EN: "the GM moves the gauge by %+d",
		FR: "le MJ déplace la jauge de %+d",
	}
	noPrying = i18n.Text{EN: "--pry does nothing this round", FR: "--pry est sans effet à ce tour"}
	mustBid  = i18n.Text{EN: "%s must make its top bid", FR: "%s doit miser au maximum"}
	picksBid = i18n.Text{
		EN: "%s picks the other bid, and cannot bid higher",
		FR: "%s impose la mise adverse, et ne peut pas miser plus",
	}
	thrownBy   = i18n.Text{EN: "%-8s  %s", FR: "%-9s  %s"}
	drew       = i18n.Text{EN: "%s's %s: %s", FR: "%[2]s (%[1]s) : %[3]s"}
	retest     = i18n.Text{EN: "extra table die", FR: "dé de table en plus"}
	revealed   = i18n.Text{EN: "reveals a secret", FR: "livre un secret"}
	swapped    = i18n.Text{EN: "the %ss are swapped", FR: "les %s sont échangés"}
	newTotals  = i18n.Text{EN: "attacker %d, defender %d", FR: "attaquant %d, défenseur %d"}
	luckGained = i18n.Text{EN: "the other side gains 1 luck", FR: "l'adversaire gagne 1 PC"}
	halvedTo   = i18n.Text{EN: "%s, halved = %d", FR: "%s, moitié = %d"}
	inShortcut = i18n.Text{
		EN: "loses, for an incident on its shortcut",
		FR: "perd le défi, pour un incident dans son raccourci",
	}
	inRetest = i18n.Text{
		EN: "loses, for rolling %d or more",
		FR: "perd le défi, pour un jet de %d ou plus",
	}
	exposed   = i18n.Text{EN: "the bluff is called: %s %s", FR: "le bluff est éventé : %s %s"}
	winsRound = i18n.Text{EN: "%s takes the round by %d", FR: "%s remporte le tour de %d"}
	winsLevel = i18n.Text{
		EN: "%s takes the round, with no lead",
		FR: "%s remporte le tour, sans écart",
	}
	multiplied = i18n.Text{EN: "×%d for the shortcut", FR: "×%d pour le raccourci"}
	notAllowed = i18n.Text{
		EN: "the action %q is not open this round",
		FR: "l'action « %s » est impossible à ce tour",
	}
	cracked = i18n.Text{
		EN: "the defender breaks, and its answers are unreliable",
		FR: "le défenseur craque, et ses aveux sont douteux",
	}
	learned    = i18n.Text{EN: "the attacker has its answer", FR: "l'attaquant a sa réponse"}
	gaugeMoves = i18n.Text{EN: "%s  %d → %d  %s", FR: "%s  %d → %d  %s"}
	fallsBack  = i18n.Text{EN: "the gauge goes back to %d", FR: "la jauge revient à %d"}
	nextDice   = i18n.Text{EN: "next: attacker d%d, defender d%d", FR: "ensuite : attaquant d%d, défenseur d%d"}
	shotsFrom  = i18n.Text{EN: "shots: %s", FR: "tirs : %s"}
	luckSpent  = i18n.Text{EN: "%s spends 1 luck %s", FR: "%s dépense 1 PC %s"}
	luckHeld   = i18n.Text{EN: "%s has %d luck", FR: "%s a %d PC"}
	spentOn    = [uses]i18n.Text{
		OnRisk:  {EN: "on a larger die", FR: "pour un dé supérieur"},
		OnTotal: {EN: "to win the round", FR: "pour gagner le tour"},
		OnAccident: {
			EN: "to make the accident an incident",
			FR: "pour changer l'accident en incident",
		},
		OnRow:  {EN: "on a way out", FR: "pour s'en tirer"},
		OnPlan: {EN: "on a plan", FR: "pour un plan"},
	}

	takesShortcut = i18n.Text{
		EN: "takes a shortcut: next round counts ×%d, and it loses on an incident",
		FR: "prend un raccourci : prochain tour ×%d, et défi perdu en cas d'incident",
	}
	prepares = i18n.Text{
		EN: "prepares the ground: %+d next round",
		FR: "prépare le terrain : %+d au prochain tour",
	}
	pushes   = i18n.Text{EN: "pushes for a mistake: %s", FR: "pousse à la faute : %s"}
	pushRisk = i18n.Text{
		EN: "next round, its %s is an accident on %d or less",
		FR: "au prochain tour, son %s donne un accident sur %d ou moins",
	}
	bluffs    = i18n.Text{EN: "bluffs: %s", FR: "bluffe : %s"}
	bluffRisk = i18n.Text{
		EN: "slips %d if it loses the next round",
		FR: "cède %d s'il perd le prochain tour",
	}
	thenRoll = i18n.Text{EN: "then roll: %s", FR: "lancez ensuite : %s"}
	clears   = i18n.Text{EN: "clears its penalties", FR: "dissipe ses malus"}
)

func tell(in *input, out *result) []report.Block {
	p, kind := out.End().Position, in.kind.Value
	outcome, end := in.outcome(p), named(kind.Won)
	if p.Gauge > 0 {
		end = named(kind.Lost)
	}
	var how []i18n.Phrase
	pastAnEnd := p.Gauge == 0 || p.Gauge > in.Defi.Gauge
	if pastAnEnd && end.EN != "" {
		how = append(how, end)
	}
	blocks := slices.Concat(
		[]report.Block{in.Verdict(outcomes[outcome], out.Rounds(), p.Over, how...)},
		report.RowIf(in.opening != nil && !in.hidden, in.opening),
		report.RowIf(in.shift != 0 && !in.hidden, shifted.With(in.shift)),
	)
	for i, round := range out.Log {
		blocks = append(blocks, in.Round(i, len(out.Log), in.tellRound(round))...)
	}
	blocks = append(blocks, report.RowIf(p.Gauge == 0 && kind.WonRolls != "" && in.Owner(attacker) == nil, thenRoll.With(kind.WonRolls))...)
	blocks = append(blocks, in.tellBreakdown(&p)...)
	if outcome == Ongoing {
		blocks = slices.Concat(blocks, in.tellNext(&p), in.TellPause(p.Shapes))
		blocks = append(blocks, contest.GoOn(in.state(out)))
	}
	return blocks
}

// news is a round as it is told before the next is asked for.
func (in *input) news(r *Round) []report.Block {
	return append(in.tellRound(r), in.now(&r.End).tellNext(&r.End)...)
}

func (in *input) tellRound(r *Round) []report.Block {
	blocks := slices.Concat(
		r.Pried.TellFor(sideWords[attacker].Name), report.RowIf(r.Pried.Passed, learned),
		report.RowIf(in.pries && !in.Play && r.Pried.Story == nil, noPrying), r.Gadgets,
	)
	for i := range r.Lookups {
		if l := &r.Lookups[i]; l.Dropped {
			blocks = append(blocks, report.Headed(named(l.Row.Name), mishapWords[l.Table].Tone, sideWords[l.Side].Name))
			blocks = append(blocks, notes(in.tellApplied(l), in.tellHarm(&l.Harm))...)
		}
	}
	if r.Naturals[attacker] > 0 {
		blocks = slices.Concat(blocks, r.tellBid(attacker), r.tellBid(defender), in.tellThrow(r, attacker), in.tellThrow(r, defender))
	}
	naturals := r.Naturals
	for i := range r.Lookups {
		l := &r.Lookups[i]
		if l.Pushed || l.Dropped {
			continue
		}
		blocks = slices.Concat(blocks, report.RowIf(l.Softened, spent(l.Side, OnAccident)), in.tellLookup(r, l))
		if l.Swapped {
			slices.Reverse(naturals[:])
			totals := newTotals.With(naturals[attacker]+in.added(r, attacker).Sum(), naturals[defender]+in.added(r, defender).Sum())
			blocks = append(blocks, report.Note(report.Owned.With(swapped.With(in.tests.Test.Die.String()), totals)))
		}
	}
	if r.Settled {
		blocks = append(blocks, in.tellVerdict(r)...)
	}
	blocks = append(blocks, bout.TellInjuries(in.vehicles.Harm, r.Injuries)...)
	return append(blocks, report.RowIf(!in.hidden, in.drawGauge(r.From, r.End.Gauge))...)
}

func spent(side contest.Side, use Use) i18n.Phrase {
	return luckSpent.With(subjects[side], spentOn[use])
}

// tellBid says what widened or narrowed a side's choice of bid.
func (r *Round) tellBid(side contest.Side) []report.Block {
	return slices.Concat(
		report.RowIf(r.Spent[side][OnRisk], spent(side, OnRisk)),
		report.RowIf(r.Start.Camps[side].Forced, mustBid.With(subjects[side])),
		report.RowIf(r.Start.Camps[side.Other()].Steered, picksBid.With(subjects[side])),
	)
}

// added is all that a side adds to its d20.
func (in *input) added(r *Round, side contest.Side) report.Terms {
	own := r.rules.players[side].terms.Plus(r.Bids[side], bidOf)
	situation := in.terms(&r.Start, side)
	return slices.Concat(own, situation[:], r.Throws[side].Boosts()).Plus(r.Help[side].Bonus, fromHelp)
}

func (in *input) tellThrow(r *Round, side contest.Side) []report.Block {
	terms := in.added(r, side)
	sum := report.Sum(i18n.Raw(in.tests.Show(r.Throws[side])), terms, r.Naturals[side]+terms.Sum())
	line := []i18n.Phrase{thrownBy.With(sideWords[side].Name, sum)}
	line = append(line, i18n.If(r.Mishaps[side] != None, mishapWords[r.Mishaps[side]].Name)...)
	line = append(line, i18n.If(r.Averted[side], averted)...)
	return slices.Concat(
		[]report.Block{report.Row(i18n.Join(", ", line...))}, in.helping.TellHelp(r.Help[side]),
		report.NoteIf(r.Spent[side][OnPlan], spent(side, OnPlan)),
	)
}

func (in *input) tellLookup(r *Round, l *lookup) []report.Block {
	sum := report.Sum(i18n.Raw(dice.Show(l.Sides, l.Face)), report.Terms{{Value: l.Bid}}, l.total())
	fatal := inRetest.With(r.Start.Camps[l.Side].Retest)
	if l.Row == nil {
		return append([]report.Block{report.Row(drew.With(sideWords[l.Side].Name, retest, sum))}, report.NoteIf(l.Fatal, fatal)...)
	}
	var effects []i18n.Phrase
	switch {
	case l.Paid:
		effects = append([]i18n.Phrase{spent(l.Side, OnRow)}, l.Row.Luck.effects()...)
	case l.Revealed:
		effects = []i18n.Phrase{revealed}
	case !l.Pushed:
		effects = in.tellApplied(l)
	}
	if r.Start.took(l.Side, Shortcut) {
		fatal = inShortcut.With()
	}
	name, roll := named(l.Row.Name), drew.With(sideWords[l.Side].Name, mishapWords[l.Table].Name, sum)
	blocks := []report.Block{report.Headed(name, mishapWords[l.Table].Tone, roll)}
	if max(utf8.RuneCountInString(name.EN), utf8.RuneCountInString(name.FR)) > longestName {
		blocks = []report.Block{report.Headed(name, mishapWords[l.Table].Tone, nil), report.Row(roll)}
	}
	return append(blocks, notes(effects, i18n.If(l.Fatal, fatal), in.tellHarm(&l.Harm))...)
}

func notes(remarks ...[]i18n.Phrase) (blocks []report.Block) {
	for _, remark := range slices.Concat(remarks...) {
		blocks = append(blocks, report.Note(remark))
	}
	return blocks
}

func (in *input) tellApplied(l *lookup) []i18n.Phrase {
	effects := l.Row.setback().effects()
	for _, by := range []contest.Side{l.Side, l.Side.Other()} {
		check, trial := l.Tests[by], &l.Row.Test
		if by != l.Side {
			trial = &l.Row.OtherTest
		}
		if check.Story != nil {
			effects = append(effects, report.Owned.With(sideWords[by].Name, check.Story))
			effects = append(effects, l.blamed(by, trial.setback(check.Passed))...)
		}
	}
	if !l.Lasts {
		return effects
	}
	return slices.Concat(effects, l.Row.lasting(), i18n.If(l.Row.Swap && !l.Swapped && in.tests.Luck.Enabled, luckGained))
}

// blamed words a setback, and says whose it is after the other side's test.
func (l *lookup) blamed(by contest.Side, s Setback) []i18n.Phrase {
	if by == l.Side {
		return s.effects()
	}
	return i18n.If(s != Setback{}, i18n.Join[i18n.Phrase](" ", subjects[l.Side], i18n.Join(", ", s.effects()...)))
}

func worked(sum dice.Sum) i18n.Phrase { return report.Sum(i18n.Raw(sum.Shown), nil, sum.Value) }

func (in *input) tellHarm(h *Harm) []i18n.Phrase {
	dents := report.Sum(i18n.Raw(h.Vehicle.Shown), report.Terms{}.Plus(-h.DR, fromDR), h.dents())
	people := worked(h.People)
	if h.Halved {
		people = halvedTo.With(people, h.damage())
	}
	return slices.Concat(
		i18n.If(h.People.Shown != "", damageOf.With(people)),
		i18n.If(h.Vehicle.Shown != "", wreckOf.With(dents)),
		i18n.If(h.Stunned.Shown != "", stunnedFor.With(worked(h.Stunned))),
		i18n.If(h.Felled, felledTo.With(in.hpLeft(h))),
		i18n.If(h.Wrecked, wrecked),
	)
}

func (in *input) tellVerdict(r *Round) []report.Block {
	player, loser := &in.players[r.Winner], r.Winner.Other()
	won := winsRound.With(subjects[r.Winner], r.Margin)
	if r.Margin == 0 {
		won = winsLevel.With(subjects[r.Winner])
	}
	// With --play, an order to clear penalties is not refused: it waits until there are some.
	refused := player.hasTactic && player.tactic != r.Tactic && (player.tactic != Clear || !in.Play)
	blocks := slices.Concat(
		report.RowIf(r.Spent[loser][OnTotal], spent(loser, OnTotal)),
		report.RowIf(r.Spent[r.Winner][OnTotal], spent(r.Winner, OnTotal)),
		report.RowIf(r.Exposed, exposed.With(subjects[loser], slips.With(in.Defi.Bluff.Exposed))),
		[]report.Block{report.Row(report.Semicolons([]i18n.Phrase{won}, i18n.If(r.Doubled, multiplied.With(in.Defi.Shortcut.Times))))},
		notes(in.tellTactic(r), i18n.If(refused, notAllowed.With(tacticWords[player.tactic].Name))),
		notes(i18n.If(r.Reset && !in.hidden, fallsBack.With(r.End.Gauge)), i18n.If(r.End.Cracked, cracked)),
	)
	if last := len(r.Lookups) - 1; last >= 0 && r.Lookups[last].Pushed {
		blocks = append(blocks, in.tellLookup(r, &r.Lookups[last])...)
	}
	return blocks
}

// tellTactic words the winner's action, with what it does to the next round.
func (in *input) tellTactic(r *Round) []i18n.Phrase {
	switch rules := &in.Defi; r.Tactic {
	case Shortcut:
		return []i18n.Phrase{takesShortcut.With(rules.Shortcut.Times)}
	case Prepare:
		return append([]i18n.Phrase{prepares.With(rules.Prepare.Bonus)}, Setback{Move: rules.Prepare.Move}.effects()...)
	case Push:
		risk := i18n.If(!r.End.Over, pushRisk.With(in.tests.Test.Die.String(), rules.Push.Accident))
		return append([]i18n.Phrase{pushes.With(advances.With(r.Bids[r.Winner]))}, risk...)
	case Bluff:
		return []i18n.Phrase{bluffs.With(advances.With(rules.Bluff.Move)), bluffRisk.With(rules.Bluff.Exposed)}
	default:
		return i18n.If(r.Tactic == Clear, clears)
	}
}

// drawGauge draws the gauge by zones, with a ring where it was. The attacker's
// end is on the left.
func (in *input) drawGauge(from, to int) i18n.Phrase {
	var bar strings.Builder
	zone := in.kind.Value.zone
	for point := range in.Defi.Gauge + 2 {
		startsZone := point > 0 && zone(point).From == point
		if point == 1 || point > in.Defi.Gauge || startsZone {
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

func (in *input) tellNext(p *Position) []report.Block {
	blocks := []report.Block{report.Note(nextDice.With(in.die(p, attacker), in.die(p, defender)))}
	for side := range sides {
		luck := p.Camps[side].Luck
		blocks = append(blocks, report.NoteIf(luck > 0 || in.players[side].hasLuck, luckHeld.With(subjects[side], luck))...)
	}
	var shots []i18n.Phrase
	for shooter := range Mounted + 1 {
		penalty, inRange := in.kind.Value.zone(p.Gauge).Shots[shooter]
		rides := shooter >= Passengers
		if inRange && rides == in.driving {
			shots = append(shots, sideGains.With(shooters.Get()[shooter].Name, penalty))
		}
	}
	return append(blocks, report.NoteIf(shots != nil && !in.hidden, shotsFrom.With(i18n.Join(", ", shots...)))...)
}
