package combat

import (
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	armourMagicHelp = i18n.Text{EN: "the armour's enchantment", FR: "l'enchantement de l'armure"}
	dodgeHelp       = i18n.Text{
		EN: "the target dodges, and does not parry or brace",
		FR: "la cible esquive, au lieu de parer ou d'encaisser",
	}
	protectorHelp = i18n.Text{EN: "the target's rank in Protecteur", FR: "le rang de la cible dans Protecteur"}
	evasionHelp   = i18n.Text{
		EN: "the target's rank in \"Raté !\"",
		FR: "le rang de la cible dans « Raté ! »",
	}
	vsRowsHelp = i18n.Text{
		EN: "the target's PV rows, such as 3/3/3/2/2/2",
		FR: "les paliers de PV de la cible, comme 3/3/3/2/2/2",
	}
	vsLostHelp = i18n.Text{
		EN: "the PV that the target has already lost",
		FR: "les PV que la cible a déjà perdus",
	}
	vsReliefHelp = i18n.Text{
		EN: "the target's rank in \"J'ai pas mal !\"",
		FR: "le rang de la cible dans « J'ai pas mal ! »",
	}

	targetHas   = i18n.Text{EN: "PV %d → %d", FR: "PV %d → %d"}
	alreadyDead = i18n.Text{
		EN: "%s is dead; pick another target, or see game set",
		FR: "%s est mort ; choisissez une autre cible, ou voir game set",
	}
)

// Target is whoever a blow or a spell falls on.
type Target struct {
	checks.Defender
	// Exposed says that it is a named character, whose health the action can change.
	Exposed bool
	// Health has no rows if they are unknown, or of no account in the action.
	Health gauge.Gauge
	Cover  character.Cover

	hasRows, hasLost, hasShield, hasEnchantment bool
}

// personal marks flags that describe one target, and could serve no other.
func (t *Target) personal(flags ...args.Flag) []args.Flag {
	for i := range flags {
		flags[i] = flags[i].Noting(&t.Personal)
	}
	return flags
}

func (r *Rules) guardFlags(t *Target) []args.Flag {
	flags := append(r.tests.DefenderFlags(&t.Defender), args.Switch("dodge", &t.Dodges, dodgeHelp))
	return append(flags, t.personal(
		gear.ShieldFlag(r.pack, &t.Who.Shield).Noting(&t.hasShield),
		args.Count("protector", &t.Who.Ranks[talent.Protector], protectorHelp),
		args.Count("evasion", &t.Who.Ranks[talent.Evasion], evasionHelp).Also("evitement", "rate"),
	)...)
}

func (r *Rules) bodyFlags(t *Target) []args.Flag {
	who := &t.Who
	who.Gauges = r.gauges
	return t.personal(
		gear.ArmourFlag(r.pack, &who.Armour),
		args.Count("armour-enchantment", &who.Enchantment, armourMagicHelp).Noting(&t.hasEnchantment),
		r.gauges.RowsFlag("vs-rows", &who.Rows[gauge.Health], vsRowsHelp).Noting(&t.hasRows).KeptIf(&t.Exposed),
		args.Count("vs-lost", &who.Lost[gauge.Health], vsLostHelp).Noting(&t.hasLost).KeptIf(&t.Exposed),
		args.Count("vs-relief", &who.Ranks[talent.Relief(gauge.Health)], vsReliefHelp),
	)
}

// TargetFlags declares all that a target of a spell brings.
func (r *Rules) TargetFlags(t *Target) []args.Flag { return append(r.guardFlags(t), r.bodyFlags(t)...) }

// Guard has the target meet harm with the usual pair (LSS, "Les chiffres clés du
// combat de mêlée").
func (t *Target) Guard() {
	t.Usual = trait.ROB.With(trait.BAT)
	if t.Dodges {
		t.Usual = trait.PHY.With(trait.BAT)
	}
}

// PrepareTarget completes a target, once the roll is declared. The situation's terms
// add to its defence.
func (r *Rules) PrepareTarget(t *Target, situation report.Terms) error {
	who := &t.Who
	if t.Exposed && who.Dead {
		return alreadyDead.With(who.Name())
	}
	if t.hasRows || t.Exposed && who.Foe != character.Minion {
		t.Health = who.Actor().Gauge(gauge.Health)
	} else if t.hasLost && who.Lost[gauge.Health] > 0 {
		return args.Needs("vs-lost", "--vs-rows")
	}
	t.Cover = t.cover()
	return r.tests.PrepareDefender(&t.Defender, situation)
}

// cover returns what stops harm. A typed enchantment replaces all the magic on the target's armour.
func (t *Target) cover() character.Cover {
	cover := t.Who.Mods().Cover
	if t.hasEnchantment {
		cover.Enchantment, cover.LastingWard = t.Who.Enchantment, 0
	}
	return cover
}

// Known reports whether the result has the target's health.
func (t *Target) Known() bool { return t.Health.Rows != nil }

func (t *Target) relief() int { return t.Who.Ranks[talent.Relief(gauge.Health)] }

// HealthKeys are the keys of a target's health afterwards, if it is known.
func HealthKeys[Out any](t *Target, after func(*Out) *gauge.Gauge) []report.Key[Out] {
	if !t.Known() {
		return nil
	}
	penalty := func(g *gauge.Gauge) int { return t.Who.Gauges.Penalty(*g, t.relief()) }
	return report.Within(after,
		report.IntKey("vs_lost", func(g *gauge.Gauge) int { return g.Lost }).InFrench("PV perdus"),
		report.IntKey("vs_penalty", penalty).InFrench("malus de la cible"),
		report.BoolKey("vs_out", (*gauge.Gauge).Out).InFrench("hors de combat"),
	)
}

// TellHealth remarks on a change in the target's health.
func (t *Target) TellHealth(after gauge.Gauge) []report.Block {
	if after.Lost == t.Health.Lost {
		return nil
	}
	effects := t.Who.Gauges.TellEffects(after, gauge.Health, t.relief())
	if after.Out() {
		effects = effects[:1]
	}
	return append([]report.Block{report.Note(targetHas.With(t.Health.Left(), after.Left()))}, effects...)
}
