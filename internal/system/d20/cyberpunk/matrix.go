package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	withGLink  = i18n.Text{EN: "by G-link, for want of --interface", FR: "par G-link, faute de --interface"}
	mustUnplug = i18n.Text{
		EN: "down in the matrix, and traceable: roll matrix-coma",
		FR: "tombe dans la matrice, et peut être tracé : lancez coma-matriciel",
	}
	fromMatrix = i18n.Text{EN: "matrix", FR: "matrice"}
	thrownOut  = i18n.Text{
		EN: "the target is thrown out: by G-link, for want of --vs-interface",
		FR: "la cible est éjectée : par G-link, faute de --vs-interface",
	}
)

// icon is someone in the matrix.
type icon struct {
	neural bool // or else by G-link
	rank   int  // in the matrix path
	mental int  // its attack
}

// read takes a character's magic attack as its mental one, unless an ability sets another.
func (in *icon) read(a *character.Actor) {
	declared := a.Declares(inMatrix)
	in.neural, in.rank = a.Is(hasInterface), declared.Setting(matrixRank, a.Rank(matrixPath))
	in.mental = declared.Setting(mentalAttack, a.Attacks[character.Magic])
}

// enter makes a test one in the matrix.
func (in *icon) enter(t *checks.Input) {
	t.Query.Tags = []ability.Tag{inMatrix}
	if t.Skill() == character.Magic.Skill() {
		t.Query.Base = &in.mental
	}
}

func (in *icon) flags() []args.Flag {
	return []args.Flag{
		args.Switch("interface", &in.neural, i18n.Text{
			EN: "by neural interface, and not by G-link",
			FR: "par interface neurale, et non par G-link",
		}),
		args.Between("matrix-rank", &in.rank, 0, mostRanks, i18n.Text{
			EN: "the rank in the matrix path",
			FR: "le rang dans la voie de la matrice",
		}),
	}
}

// plug lets a victim's rank raise the damage of a serious wound (COC p. 239).
func (in *icon) plug(v *harm.Victim) { v.Sturdy += in.rank }

func (r *Rules) tellSuffering(s *harm.Suffering, v *harm.Victim) []report.Block {
	state := s.Wound().State
	return append(r.harm.Tell(s, v), report.RowIf(state == character.Dying || state == character.Unconscious, mustUnplug)...)
}

type inquiry struct {
	icon
	rarity, pace string
	retries      int
}

// isSlowest reports whether no other pace makes a search easier.
func (r *Rules) isSlowest(pace string) bool {
	paces := r.Information.Paces
	for _, other := range paces {
		if other.Difficulty < paces[pace].Difficulty {
			return false
		}
	}
	return true
}

// findAction sets a difficulty by what is sought and the time given to it (COC p. 246).
func (r *Rules) findAction() action.Action {
	rules := &r.Information
	return checks.Variant[inquiry, clock.Span]{
		Info: action.Info{
			Name: "find-info", Aliases: []string{"trouver-info"}, Examples: []string{"--mod 4 --rarity secret --pace heures"},
			Summary: i18n.Text{
				EN: "Search the matrix, by INT or by a mental attack",
				FR: "Cherche une info dans la matrice, en INT ou en attaque mentale",
			},
		},
		Needs: people.ToAct, Hampers: condition.OnTests,
		Sheets: people.Sheets[inquiry, clock.Span]{FromActor: func(in *inquiry, a *character.Actor) { in.read(a) }},
		Flags: func(in *inquiry, _ *checks.Input) []args.Flag {
			in.pace = rules.Pace
			return []args.Flag{
				args.OneOf("rarity", "NAME", &in.rarity, args.Names(rules.Rarities, r.pack), i18n.Text{
					EN: "how rare it is",
					FR: "sa rareté",
				}),
				args.OneOf("pace", "NAME", &in.pace, args.Names(rules.Paces, r.pack), i18n.Text{
					EN: "the time given to it",
					FR: "le temps qu'on y passe",
				}),
				args.Count("retries", &in.retries, i18n.Text{
					EN: "the attempts that have already failed",
					FR: "les tentatives déjà ratées",
				}),
			}
		},
		Prepare: func(in *inquiry, t *checks.Input) error {
			in.enter(t)
			if r.isSlowest(in.pace) {
				t.Query.Tags = append(t.Query.Tags, unhurried)
			}
			t.Settle(rules.Rarities[in.rarity])
			t.Difficulty += rules.Paces[in.pace].Difficulty + in.retries*rules.Retry
			return cmp.Or(
				args.If(in.rarity == "" && !t.HasDC, args.Required("--rarity")),
				args.If(in.rarity != "" && t.HasDC, args.Clash("rarity", "dc")),
			)
		},
		Resolve: func(in *inquiry, _ *checks.Result, roll dice.Roller) clock.Span {
			return rules.Paces[in.pace].Takes.Roll(roll)
		},
		Keys: func(*inquiry) []report.Key[clock.Span] { return clock.TimeKeys() },
		Tell: func(_ *inquiry, _ *checks.Result, time *clock.Span) (*report.Word, []report.Block) {
			return nil, []report.Block{report.Row(clock.Takes.With(time))}
		},
	}.On(r.tests)
}

type duel struct {
	icon
	rival  icon
	known  bool
	target harm.Victim
	blow   harm.Blow
}

type duelResult struct {
	harm.Suffering
	ejected bool
}

func (r *Rules) prepareDuel(in *duel, t *checks.Input) error {
	def := r.Matrix.GLink
	if in.rival.neural {
		def = r.Matrix.DEF + in.rival.mental + in.rival.rank
	}
	t.Settle(def)
	t.Weakened = t.Weakened || !in.neural
	in.enter(t)
	in.rival.plug(&in.target)
	if in.rival.neural {
		t.Query.Reads = ability.Dealt | harm.Guarding
	}
	if err := cmp.Or(combat.CheckAble(&t.Actor.Actor), t.Target.Alive()); err != nil {
		return err
	}
	return cmp.Or(r.harm.Prepare(&in.target, true), args.If(in.rival.neural && !in.known && !t.HasDC, args.Required("--vs")))
}

// arm readies the blow, with what each side's abilities bring to it.
func (r *Rules) arm(in *duel, t *checks.Input) error {
	in.blow = r.harm.Explode(harm.Blow{Dice: r.Matrix.Damage.Expr, Bonus: report.Terms{}.Plus(in.rank, fromMatrix)}.With(&t.Mods))
	in.target.Guard = t.Mods.Guard
	in.target.Warn(&t.Pair)
	return r.harm.OfferLuck(&in.target, &t.Pair)
}

// resolveDuel hurts an icon that has a neural interface, and throws out any other
// (COC p. 249).
func (r *Rules) resolveDuel(in *duel, result *checks.Result, roll dice.Roller) duelResult {
	var rolled harm.Rolled
	blow, critical := in.blow, result.Outcome == checks.CriticalSuccess
	if critical {
		blow = r.harm.Critical(blow)
	}
	if result.Passed() && in.rival.neural {
		rolled = r.harm.Roll(blow, roll)
	}
	suffering := r.harm.Hurt(&in.target, rolled, harm.Strike{Critical: critical, Inward: true}, roll)
	return duelResult{suffering, result.Passed() && !in.rival.neural}
}

func (r *Rules) matrixAttackAction() action.Action {
	sheets := harm.Striking[duel](func(out *duelResult) *harm.Suffering { return &out.Suffering })
	sheets.FromActor = func(in *duel, a *character.Actor) { in.read(a) }
	sheets.FromTarget = func(in *duel, a *character.Actor) {
		in.rival.read(a)
		in.known = true
	}
	return checks.Variant[duel, duelResult]{
		Info: action.Info{
			Name: "matrix-attack", Aliases: []string{"combat-matriciel"},
			Examples: []string{"--mod 6 --interface --matrix-rank 2 --vs-interface --vs 4 --hp 12 --con-score 10", "--mod 5 --interface"},
			Summary:  i18n.Text{EN: "Attack another icon in the matrix", FR: "Attaque une autre icône dans la matrice"},
		},
		Skill: character.Magic.Skill(), Needs: people.ToAct, Hampers: condition.OnTests, Sheets: sheets,
		Flags: func(in *duel, t *checks.Input) []args.Flag {
			victim := r.harm.VictimFlags(&in.target, &t.Target)
			return slices.Concat(in.flags(), []args.Flag{
				args.Switch("vs-interface", &in.rival.neural, i18n.Text{
					EN: "the target has a neural interface, and not a G-link",
					FR: "la cible a une interface neurale, et non un G-link",
				}),
				args.Number("vs", &in.rival.mental, i18n.Text{
					EN: "with --vs-interface: its mental attack",
					FR: "avec --vs-interface : son attaque mentale",
				}).Noting(&in.known),
				args.Between("vs-matrix-rank", &in.rival.rank, 0, mostRanks, i18n.Text{
					EN: "its rank in the matrix path",
					FR: "son rang dans la voie de la matrice",
				}),
			}, in.target.TargetFlags(), victim)
		},
		Prepare: r.prepareDuel,
		Finish:  r.arm,
		Resolve: r.resolveDuel,
		Keys: func(in *duel) []report.Key[duelResult] {
			wounds := r.harm.WoundKeys(&in.target, harm.Strike{})
			return append(report.Within(func(out *duelResult) *harm.Suffering { return &out.Suffering }, wounds...),
				report.BoolKey("ejected", func(out *duelResult) bool { return out.ejected }).InFrench("éjecté"))
		},
		Tell: func(in *duel, _ *checks.Result, out *duelResult) (*report.Word, []report.Block) {
			return nil, slices.Concat(
				report.RowIf(!in.neural, withGLink),
				report.RowIf(out.ejected, thrownOut),
				r.tellSuffering(&out.Suffering, &in.target),
			)
		},
	}.On(r.tests)
}
