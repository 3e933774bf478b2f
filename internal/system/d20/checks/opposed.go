package checks

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Standing is how an opposed test ends for our side, from worst to best.
type Standing int

// The outcomes of an opposed test.
const (
	Loss Standing = iota
	Tie
	Win
)

// Opposed is a test of one side against another.
type Opposed struct {
	Ours, Theirs Side
	Luck, VsLuck Luck
	// Redo and VsRedo are abilities that may roll a side's die again or replace it, or nil.
	Redo, VsRedo *ability.Bound
	// Foil and VsFoil are the other side's that may replace it, or nil.
	Foil, VsFoil *ability.Bound
	// ByTotals has a natural 1 or 20 count only as its number, as in a race on foot.
	ByTotals bool

	reactions, vsReactions *reactions // or nil
}

// Duel is a resolved opposed test.
type Duel struct {
	Help                   Help
	Ours, Theirs           Throw
	Total, VsTotal         int
	Outcome                Standing
	Critical               bool // for whichever side won
	LuckSpent, VsLuckSpent bool

	luck, vsLuck         dice.Sum
	replaced, vsReplaced *Throw // the first, if an ability has redone it
	foiled, vsFoiled     *Throw // the one that the other side has replaced
	reacted, vsReacted   *dice.Later[reacted]
}

// settle compares two sides: a lone natural 20 wins, a lone natural 1 loses,
// and otherwise the totals decide (COC p. 35).
func (r *Rules) settle(ours, theirs reading, lead int) (outcome Standing, critical bool) {
	var won bool
	switch {
	case ours != theirs:
		won, critical = ours > theirs, max(ours, theirs) == sureSuccess
	case lead == 0:
		return Tie, false
	default:
		won = lead > 0
	}
	if won {
		return Win, critical || r.Wide(lead)
	}
	return Loss, critical || r.Wide(-lead)
}

// Oppose makes an opposed test. Our side is the first to decide on luck.
func (r *Rules) Oppose(in *Opposed, roll dice.Roller) Duel {
	out := Duel{Help: r.Helped(in.Ours.Helpers, in.Ours.HelpTimes, roll)}
	out.Ours = r.Throw(&in.Ours, &forTest, roll)
	out.Theirs = r.Throw(&in.Theirs, &forRival, roll)
	lead := in.Ours.Terms.Sum() + out.Help.Bonus - in.Theirs.Terms.Sum()
	if in.Redo != nil {
		out.replaced = r.redo(in.Redo, &in.Ours, &out.Ours, r.facing(out.Theirs, lead), roll)
	}
	if in.VsRedo != nil {
		out.vsReplaced = r.redo(in.VsRedo, &in.Theirs, &out.Theirs, r.facing(out.Ours, -lead), roll)
	}
	if in.Foil != nil {
		out.foiled = r.foil(in.Foil, &in.Ours, &out.Ours, r.threatening(out.Theirs, lead), roll)
	}
	if in.VsFoil != nil {
		out.vsFoiled = r.foil(in.VsFoil, &in.Theirs, &out.Theirs, r.threatening(out.Ours, -lead), roll)
	}
	out.Total, out.VsTotal = out.Ours.Rolled()+in.Ours.Terms.Sum()+out.Help.Bonus, out.Theirs.Rolled()+in.Theirs.Terms.Sum()
	ours, theirs := r.read(&out.Ours), r.read(&out.Theirs)
	if in.ByTotals {
		ours, theirs = byTheTotal, byTheTotal
	}
	defer dice.HandTo(roll, in.Ours.Who).Back()
	out.LuckSpent = r.buysLead(
		in.Luck,
		&in.Ours,
		&out.Ours,
		[2]reading{ours, theirs},
		[2]int{out.Total, out.VsTotal},
		roll,
	)
	if out.LuckSpent {
		out.luck = r.RollLuck(in.Ours.LuckFaces, roll)
		out.Total += out.luck.Value
	}
	dice.HandTo(roll, in.Theirs.Who)
	if in.VsLuck > Never && r.buysLead(in.VsLuck, in.rival(), &out.Theirs, [2]reading{theirs, ours}, [2]int{out.VsTotal, out.Total}, roll) {
		out.VsLuckSpent, out.vsLuck = true, r.RollLuck(in.Theirs.LuckFaces, roll)
		out.VsTotal += out.vsLuck.Value
	}
	out.Outcome, out.Critical = r.settle(ours, theirs, out.Total-out.VsTotal)
	r.rescueDuel(in, &out, roll)
	if out.Outcome != Tie {
		margin := out.Total - out.VsTotal
		out.reacted = in.reactions.to(Tested{out.Outcome == Win, out.Ours.Natural, out.Total, margin}, roll)
		out.vsReacted = in.vsReactions.to(Tested{out.Outcome == Loss, out.Theirs.Natural, out.VsTotal, -margin}, roll)
	}
	return out
}

// rival returns their side with a name for its dice, which an offer of luck bears if it has no other.
func (in *Opposed) rival() *Side { return new(in.Theirs.For(cmp.Or(in.Theirs.why, &forRival))) }

// buysLead decides on one side's luck point. Each pair has that side's figure first.
func (r *Rules) buysLead(luck Luck, side *Side, own *Throw, naturals [2]reading, totals [2]int, roll dice.Roller) bool {
	if luck == Never {
		return false
	}
	plain, critical := r.settle(naturals[0], naturals[1], totals[0]-totals[1])
	lucky, luckyCritical := r.settle(naturals[0], naturals[1], totals[0]+r.bestLuck(side)-totals[1])
	return r.spendsLuck(luck, r.read(own), luckEffect{
		saves:   plain != Win && lucky == Win,
		changes: lucky != plain || luckyCritical != critical,
		offer: func() i18n.Phrase {
			offer := r.offerLuck(side, totals[0], totals[1], standing(plain, critical), standing(lucky, luckyCritical))
			if side.Who == "" && side.why != nil {
				return report.Owned.With(side.why.Name, offer)
			}
			return offer
		},
	}, roll)
}

// Series is opposed tests until one side has won Wins in a row.
type Series struct {
	Opposed
	Wins int
}

// Streak is our wins in a row, or theirs if it is negative.
type Streak int

// PlaySeries plays a series to its end (COC p. 35). A tie breaks both runs, and whoever
// is knocked out loses.
func (r *Rules) PlaySeries(in *Series, roll dice.Roller) contest.Run[Streak, Duel] {
	return contest.Contest[Streak, Duel]{
		Over: func(s Streak) bool { return int(max(s, -s)) == in.Wins },
		Step: func(s Streak, roll dice.Roller) (Streak, Duel) {
			duel := r.Oppose(&in.Opposed, roll)
			switch {
			case duel.Ours.Falters:
				return Streak(-in.Wins), duel
			case duel.Theirs.Falters:
				return Streak(in.Wins), duel
			case duel.Outcome == Win:
				return max(s, 0) + 1, duel
			case duel.Outcome == Loss:
				return min(s, 0) - 1, duel
			}
			return 0, duel
		},
	}.Play(roll)
}
