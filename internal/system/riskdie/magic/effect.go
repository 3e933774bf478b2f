package magic

import (
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/risk"
	"alea/internal/system/riskdie/talent"
)

// Unit is what an effect's amount counts.
type Unit int

// The units.
const (
	Points Unit = iota
	Rows
	Ranks
)

// working is what a spell or technique does when it succeeds.
type working struct {
	Effect       talent.Effect
	Unit         Unit
	Rank, Talent int
	Subjective   int  // the ranks that go to a narrated side of it ("Effets des techniques")
	Physical     bool // armour stands in its way
	Finesse      int
	Kills        bool
	character.Extent
}

// impact is what reaches one target, step by step.
type impact struct {
	Amount           int
	Turned           int  // rows that a dodge made into points
	Warded, Armoured int  // rows absorbed
	Braced           bool // Protecteur absorbed them, in place of a ward
	Stopped          int  // points absorbed
	Wound            character.Wound
	Cure             character.Cure
	After            gauge.Gauge
	Spent            bool // a lasting harm or cure is through with its row
}

// amount measures the effect. Enhancements take no multiplier (LSS, "Marge et
// réussite et effets", "Réussite exceptionnelle et effets").
func (r *Rules) amount(w *working, result *checks.Result) int {
	rank, extra := w.Rank-w.Subjective, 0
	if result.Outcome == risk.Significant {
		extra = r.Spells.SignificantBoost
	}
	switch {
	case !result.Passed():
		return 0
	case w.Effect == talent.Cancel:
		return rank
	case w.Effect == talent.Boost:
		return rank + extra
	case w.Effect == talent.Enchant:
		return rank + w.Talent + extra
	}
	return (rank + w.Talent) * result.Multiplier
}

// apply works the effect on a target.
func (r *Rules) apply(w *working, t *Target, result *checks.Result) impact {
	out := impact{Amount: r.amount(w, result)}
	switch {
	case out.Amount == 0:
	case w.Effect == talent.Harm:
		r.wound(w, t, &out)
	case w.Effect == talent.Heal && w.Unit == Rows:
		out.Cure.Rows = out.Amount
	case w.Effect == talent.Heal:
		out.Cure.Points = out.Amount
	}
	if w.Duration > 0 {
		out.keepToRow(t)
	}
	if w.Kills && result.Passed() {
		out.Wound.Kills = t.Foe.Slain(result.Outcome == risk.Significant, t.Health, out.Wound.On(t.Health))
		out.Spent = out.Spent || out.Wound.Kills
	}
	out.After = out.Cure.On(out.Wound.On(t.Health))
	return out
}

// keepToRow stops a lasting harm or cure at the end of the target's row (LSS, "Effet des sorts").
func (out *impact) keepToRow(t *Target) {
	switch {
	case !t.Known():
		out.Spent = t.Foe == character.Minion && (out.Wound.Points > 0 || out.Cure.Points > 0 && t.Who.Felled)
	case out.Wound.Points > 0:
		room := t.Health.RowLeft()
		out.Spent = out.Wound.Points >= room
		out.Wound.Points = min(out.Wound.Points, room)
	case out.Cure.Points > 0:
		room := t.Health.RowLost()
		out.Spent = room > 0 && out.Cure.Points >= room
		out.Cure.Points = min(out.Cure.Points, room)
	}
}

// wound takes harm through a target's defences, in the book's order (LSS,
// "Actions, dégâts et protection").
func (r *Rules) wound(w *working, t *Target, out *impact) {
	rows, points := 0, out.Amount
	if w.Unit == Rows {
		rows, points = out.Amount, 0
	}
	ward := t.Cover.Ward
	if t.Cover.LastingWard > 0 {
		ward = max(ward, r.Spells.LastingWardRows)
	}
	// "Raté !" and Protecteur do not add up, so a parry takes the better of the two.
	parries := t.Active() && !t.Counters
	switch {
	case t.Dodges, parries && t.Cover.Evasion > t.Cover.Protector:
		out.Turned = min(rows, t.Cover.Evasion)
		rows, points = rows-out.Turned, points+out.Turned
	case !t.Counters && t.Cover.Protector > ward:
		ward, out.Braced = t.Cover.Protector, true
	}
	out.Warded = min(rows, ward)
	if w.Physical && t.Cover.Armour > 0 || t.Cover.Enchantment > 0 {
		out.Armoured = min(rows-out.Warded, r.Spells.ArmourRows)
	}
	out.Stopped = min(points, t.Cover.Stops(w.Physical, w.Finesse))
	out.Wound = character.Wound{Rows: rows - out.Warded - out.Armoured, Points: points - out.Stopped}
}
