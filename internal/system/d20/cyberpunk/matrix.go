package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

var (
	withGLink  = i18n.Text{EN: "by G-link, for want of --interface", FR: "par G-link, faute de --interface"}
	mustUnplug = i18n.Text{EN: "down in the matrix, and traceable: roll matrix-coma", FR: "tombe dans la matrice, et peut être tracé : lancez matrix-coma"}
	fromMatrix = i18n.Text{EN: "matrix", FR: "matrice"}
	thrownOut  = i18n.Text{EN: "the target is thrown out: by G-link, for want of --vs-interface", FR: "la cible est éjectée : par G-link, faute de --vs-interface"}
)

// icon is someone in the matrix.
type icon struct {
	neural bool // or else by G-link
	rank   int  // in the matrix path
}

func (in *icon) flags() []action.Flag {
	return []action.Flag{
		action.Switch("interface", &in.neural, i18n.Text{EN: "by neural interface, and not by G-link", FR: "par interface neurale, et non par G-link"}),
		action.Between("matrix-rank", &in.rank, 0, mostRanks, i18n.Text{EN: "the rank in the matrix path", FR: "le rang dans la voie de la matrice"}).Also("matrice"),
	}
}

// plug readies a victim, whose rank raises the damage of a serious wound (COC p. 239).
func (r *Rules) plug(v *harm.Victim, rank int) error {
	v.Sturdy += rank
	return r.harm.Prepare(v, true)
}

func (r *Rules) tellSuffering(s *harm.Suffering, v *harm.Victim) []action.Block {
	state := s.Wound().State
	return append(r.harm.Tell(s, v), test.RowIf(state == harm.Dying || state == harm.Unconscious, mustUnplug)...)
}

type inquiry struct {
	rarity, pace string
	retries      int
}

// findAction sets a difficulty by what is sought and the time given to it (COC p. 246).
func (r *Rules) findAction() action.Action {
	rules := &r.Information
	return test.Variant[inquiry, test.Span]{
		Info: action.Info{
			Name: "find-info", Aliases: []string{"trouver-info"}, Examples: []string{"--mod 4 --rarity secret --pace heures"},
			Summary: i18n.Text{EN: "Search the matrix, by INT or by a mental attack", FR: "Cherche une info dans la matrice, en INT ou en attaque mentale"},
		},
		Flags: func(in *inquiry, _ *test.Input) []action.Flag {
			in.pace = rules.Pace
			return []action.Flag{
				action.OneOf("rarity", "NAME", &in.rarity, action.Names(rules.Rarities, r.pack), i18n.Text{EN: "how rare it is", FR: "sa rareté"}).Also("rarete"),
				action.OneOf("pace", "NAME", &in.pace, action.Names(rules.Paces, r.pack), i18n.Text{EN: "the time given to it", FR: "le temps qu'on y passe"}).Also("temps"),
				action.Count("retries", &in.retries, i18n.Text{EN: "the attempts that have already failed", FR: "les tentatives déjà ratées"}).Also("echecs"),
			}
		},
		Prepare: func(in *inquiry, t *test.Input) error {
			t.Settle(rules.Rarities[in.rarity])
			t.Difficulty += rules.Paces[in.pace].Difficulty + in.retries*rules.Retry
			return cmp.Or(action.If(in.rarity == "" && !t.HasDC, action.Required("--rarity")), action.If(in.rarity != "" && t.HasDC, action.Clash("rarity", "dc")))
		},
		Resolve: func(in *inquiry, _ *test.Result, roll dice.Roller) test.Span {
			return rules.Paces[in.pace].Takes.Roll(roll)
		},
		Keys: func(*inquiry) []action.Key[test.Span] { return test.TimeKeys() },
		Tell: func(_ *inquiry, _ *test.Result, time *test.Span) (*action.Word, []action.Block) {
			return nil, []action.Block{action.Row(test.Takes.With(time))}
		},
	}.On(r.tests)
}

func (r *Rules) probeAction() action.Action {
	return test.Variant[struct{}, struct{}]{
		Info: action.Info{
			Name: "probe-security", Aliases: []string{"tester-securite"}, Examples: []string{"--mod 3"},
			Summary: i18n.Text{EN: "Test INT to learn a system's security", FR: "Test d'INT pour connaître la sécurité d'un système"},
		},
		Difficulty: r.Hacking.Probe,
	}.On(r.tests)
}

type duel struct {
	icon
	rival  icon
	mental int
	known  bool
	target harm.Victim
	blow   harm.Blow
}

type duelResult struct {
	harm.Suffering
	ejected bool
}

func (r *Rules) prepareDuel(in *duel, t *test.Input) error {
	if t.Settle(r.Matrix.GLink); in.rival.neural {
		t.Settle(r.Matrix.DEF + in.mental + in.rival.rank)
	}
	t.Weakened = t.Weakened || !in.neural
	in.blow = harm.Blow{Dice: r.harm.Dice(r.Matrix.Damage.Expr), Bonus: action.Terms{}.Plus(in.rank, fromMatrix)}
	return cmp.Or(action.If(in.rival.neural && !in.known && !t.HasDC, action.Required("--vs")), r.plug(&in.target, in.rival.rank))
}

// resolveDuel hurts an icon that has a neural interface, and throws out any other
// (COC p. 249).
func (r *Rules) resolveDuel(in *duel, result *test.Result, roll dice.Roller) duelResult {
	var rolled harm.Rolled
	blow, critical := in.blow, result.Outcome == test.CriticalSuccess
	if critical {
		blow.Times = r.harm.Damage.Critical
	}
	if result.Passed() && in.rival.neural {
		rolled = r.harm.Roll(blow, roll)
	}
	return duelResult{r.harm.Suffer(rolled, harm.Strike{Critical: critical}, &in.target, roll), result.Passed() && !in.rival.neural}
}

func (r *Rules) matrixAttackAction() action.Action {
	return test.Variant[duel, duelResult]{
		Info: action.Info{
			Name: "matrix-attack", Aliases: []string{"combat-matriciel"},
			Examples: []string{"--mod 6 --interface --matrix-rank 2 --vs-interface --vs 4 --hp 12 --con-score 10", "--mod 5 --interface"},
			Summary:  i18n.Text{EN: "Attack another icon in the matrix", FR: "Attaque une autre icône dans la matrice"},
		},
		Flags: func(in *duel, _ *test.Input) []action.Flag {
			return slices.Concat(in.flags(), []action.Flag{
				action.Switch("vs-interface", &in.rival.neural, i18n.Text{EN: "the target has a neural interface, and not a G-link", FR: "la cible a une interface neurale, et non un G-link"}),
				action.Number("vs", &in.mental, i18n.Text{EN: "with --vs-interface: its mental attack", FR: "avec --vs-interface : son attaque mentale"}).Noting(&in.known),
				action.Between("vs-matrix-rank", &in.rival.rank, 0, mostRanks, i18n.Text{EN: "its rank in the matrix path", FR: "son rang dans la voie de la matrice"}),
			}, r.harm.VictimFlags(&in.target))
		},
		Prepare: r.prepareDuel,
		Resolve: r.resolveDuel,
		Keys: func(in *duel) []action.Key[duelResult] {
			return append(action.Within(func(out *duelResult) *harm.Suffering { return &out.Suffering }, r.harm.WoundKeys(&in.target, harm.Strike{})...),
				action.BoolKey("ejected", func(out *duelResult) bool { return out.ejected }).InFrench("éjecté"))
		},
		Tell: func(in *duel, _ *test.Result, out *duelResult) (*action.Word, []action.Block) {
			return nil, slices.Concat(test.RowIf(!in.neural, withGLink), test.RowIf(out.ejected, thrownOut), r.tellSuffering(&out.Suffering, &in.target))
		},
	}.On(r.tests)
}
