package gauge

import (
	"alea/internal/action"
	"alea/internal/i18n"
)

var (
	vsRowsHelp   = i18n.Text{EN: "the target's PV rows, such as 3/3/3/2/2/2", FR: "les paliers de PV de la cible, comme 3/3/3/2/2/2"}
	vsLostHelp   = i18n.Text{EN: "the PV that the target has already lost", FR: "les PV que la cible a déjà perdus"}
	vsReliefHelp = i18n.Text{EN: "the target's rank in \"J'ai pas mal !\"", FR: "le rang de la cible dans « J'ai pas mal ! »"}

	targetHas = i18n.Text{EN: "PV %d → %d", FR: "PV %d → %d"}
)

// Target is the health of whoever is struck or healed. It may be unknown.
type Target struct {
	Gauge
	Relief int
}

// Known reports whether the target's rows were given.
func (t *Target) Known() bool { return t.Rows != nil }

// TargetFlags declares the target's health.
func (r *Rules) TargetFlags(t *Target) []action.Flag {
	return []action.Flag{
		r.rowsFlag("vs-rows", &t.Rows, vsRowsHelp),
		action.Count("vs-lost", &t.Lost, vsLostHelp),
		action.Count("vs-relief", &t.Relief, vsReliefHelp),
	}
}

// Prepare checks and completes the target.
func (t *Target) Prepare() error {
	if t.Lost > 0 && !t.Known() {
		return action.Needs("vs-lost", "--vs-rows")
	}
	t.Gauge = t.Lose(0)
	return nil
}

// TargetKeys are the keys of a target's health afterwards, if it is known.
func TargetKeys[Out any](r *Rules, t *Target, after func(*Out) *Gauge) []action.Key[Out] {
	if !t.Known() {
		return nil
	}
	return action.Within(after,
		action.IntKey("vs_lost", func(g *Gauge) int { return g.Lost }).InFrench("PV perdus"),
		action.IntKey("vs_penalty", func(g *Gauge) int { return r.Penalty(*g, t.Relief) }).InFrench("malus de la cible"),
		action.BoolKey("vs_out", (*Gauge).Out).InFrench("hors de combat"),
	)
}

// TellTarget remarks on a change in a target's health.
func (r *Rules) TellTarget(t *Target, after Gauge) []action.Block {
	if after.Lost == t.Lost {
		return nil
	}
	_, effects := r.state(&input{hasKind: true, kind: Health, relief: t.Relief}, after)
	if after.Out() {
		effects = effects[:1]
	}
	return append([]action.Block{action.Note(targetHas.With(t.Left(), after.Left()))}, effects...)
}
