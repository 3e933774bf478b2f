package defi

import (
	"slices"
	"strconv"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Use is something that a luck point buys (COC pp. 125, 137, 141).
type Use int

// The uses of luck.
const (
	OnRisk Use = iota
	OnTotal
	OnAccident
	OnRow
	OnPlan
	uses
)

var (
	useWords = []report.Word{
		OnRisk:     {ID: "risk", Name: i18n.Text{EN: "risk", FR: "risque"}},
		OnTotal:    {ID: "total", Name: i18n.Text{EN: "total", FR: "total"}},
		OnAccident: {ID: "accident", Name: i18n.Text{EN: "accident", FR: "accident"}},
		OnRow:      {ID: "pay", Name: i18n.Text{EN: "pay", FR: "payer"}},
		OnPlan:     {ID: "plan", Name: i18n.Text{EN: "plan", FR: "plan"}},
	}
	offers = [uses]i18n.Text{
		OnRisk: {
			EN: "%[1]s, %[2]d luck left: spend one for a d%[3]s this round?",
			FR: "%[1]s, %[2]d PC : en dépenser un pour un d%[3]s à ce tour ?",
		},
		OnTotal: {
			EN: "%[1]s, %[2]d luck left: behind by %[3]s; spend one to win the round?",
			FR: "%[1]s, %[2]d PC : %[3]s de retard ; en dépenser un pour gagner le tour ?",
		},
		OnAccident: {
			EN: "%[1]s, %[2]d luck left: spend one to make the accident an incident?",
			FR: "%[1]s, %[2]d PC : en dépenser un pour changer l'accident en incident ?",
		},
		OnRow: {
			EN: "%[1]s, %[2]d luck left: %[3]s; spend one to escape it?",
			FR: "%[1]s, %[2]d PC : %[3]s ; en dépenser un pour y échapper ?",
		},
		OnPlan: {
			EN: "%[1]s, %[2]d luck left: spend one on a plan that cancels the incident?",
			FR: "%[1]s, %[2]d PC : en dépenser un pour un plan qui annule l'incident ?",
		},
	}
	secretOffer = i18n.Text{
		EN: "%s: %s; reveal a secret instead?",
		FR: "%s : %s ; révéler plutôt un secret ?",
	}
	withEffects = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	tacticOffer = i18n.Text{
		EN: "%s wins the round by %d: which action?",
		FR: "%s : tour gagné de %d ; quelle action ?",
	}
	pryOffer = i18n.Text{
		EN: "%s: ask outright, with a %s test against %d?",
		FR: "%s : demander sans détour, par un test de %s contre %d ?",
	}
)

// countsLuck reports whether any luck point could be spent.
func (d *duel) countsLuck() bool {
	return d.log != nil || d.players[attacker].spends != nil || d.players[defender].spends != nil
}

// mayPush reports whether a side's bid could matter once the round is won.
func (d *duel) mayPush(side contest.Side) bool { return d.log != nil || d.players[side].tactic == Push }

// figure and rowStake word what is at stake only if the question is asked.
type (
	figure   int
	rowStake struct{ *Row }
)

func (f figure) In(i18n.Lang) string { return strconv.Itoa(int(f)) }

func (r rowStake) In(lang i18n.Lang) string {
	return withEffects.With(named(r.Name), report.Semicolons(r.effects())).In(lang)
}

// spends offers a side one of its luck points. stake is for the question.
func (d *duel) spends(p *Position, side contest.Side, use Use, stake i18n.Phrase, roll dice.Roller) bool {
	left := p.Camps[side].Luck
	if left == 0 {
		return false
	}
	offer := func() i18n.Phrase { return offers[use].With(d.Called(side), left, stake) }
	// A plan also serves against an accident.
	wishes := d.players[side].spends
	wished := slices.Contains(wishes, use) || use == OnAccident && slices.Contains(wishes, OnPlan)
	if !dice.Confirm(roll, offer, wished) {
		return false
	}
	p.Camps[side].Luck--
	d.note(func(r *Round) { r.Spent[side][use] = true })
	return true
}

// ready offers each side a larger die for the round.
func (d *duel) ready(p Position, roll dice.Roller) Position {
	for side := range sides {
		if p.Ready || p.Camps[side].Luck == 0 {
			continue
		}
		bolder := p
		bolder.Camps[side].Risk++
		die := d.die(&bolder, side)
		if die > d.die(&p, side) && d.spends(&p, side, OnRisk, figure(die), roll) {
			p.Camps[side].Risk++
		}
	}
	p.Ready = true
	return p
}

func (d *duel) reveals(side contest.Side, row *Row, roll dice.Roller) bool {
	return dice.Confirm(roll, func() i18n.Phrase {
		return secretOffer.With(d.Called(side), rowStake{row})
	}, d.players[side].reveals)
}

// tactic is the winner's action: the one typed, if it is allowed now.
func (d *duel) tactic(m *moment, side contest.Side, margin int, roll dice.Roller) Tactic {
	player := &d.players[side]
	if player.hasTactic || d.log == nil {
		if m.allows(side, player.tactic) {
			return player.tactic
		}
		return Advantage
	}
	q := dice.Question{Say: func() i18n.Phrase { return tacticOffer.With(d.Called(side), margin) }}
	for tactic := range Clear + 1 {
		if m.allows(side, tactic) && (d.advanced || tactic == Advantage || tactic == Clear) {
			q.Options = append(q.Options, dice.Option(tacticWords[tactic].ID))
			q.French = append(q.French, tacticWords[tactic].Name.FR)
		}
	}
	if len(q.Options) == 1 {
		return Advantage
	}
	chosen := roll.Choose(q, q.Options[0])
	return Tactic(slices.Index(report.IDs(tacticWords), string(chosen)))
}

// pry lets the attacker ask outright before a round, where the zone allows it
// (COC p. 150).
func (d *duel) pry(p Position, roll dice.Roller) Position {
	t := &d.kind.Value.zone(p.Gauge).Pry
	if t.Difficulty == 0 || p.Learned {
		return p
	}
	offer := func() i18n.Phrase { return pryOffer.With(d.Called(attacker), t.Stat, t.Difficulty) }
	if !dice.Confirm(roll, offer, d.pries) {
		return p
	}
	check := d.try(&p, t, attacker, attacker, 0, roll)
	p.Learned = check.Passed
	d.note(func(r *Round) { r.Pried = check })
	return p
}
