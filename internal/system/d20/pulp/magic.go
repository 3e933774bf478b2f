package pulp

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	manaPoints = i18n.Text{EN: "mana", FR: "mana"}
	cast       = report.Word{Name: i18n.Text{EN: "Cast", FR: "Sort lancé"}, Tone: report.Good}
	manaCost   = i18n.Text{EN: "%d mana", FR: "%d PM"}
	pastRank   = i18n.Text{
		EN: "--rank %d: %s's best path of magic is at rank %d; give a lower one, or correct the sheet",
		FR: "--rank %d : la meilleure voie de magie de %s est au rang %d ; donnez un rang plus bas, ou corrigez la fiche",
	}
)

// purse is a caster's mana, which may be unknown.
type purse struct{ genre.Stock }

func (p *purse) flag() args.Flag {
	return p.Flag("mana", manaPoints, i18n.Text{EN: "the mana left", FR: "les points de mana restants"})
}

func (p *purse) say(cost int) i18n.Phrase {
	if p.Known {
		return genre.Moves.With(manaPoints, p.Left, p.Left-cost)
	}
	return manaCost.With(cost)
}

type spell struct {
	people.Pair
	purse
	rank, cost int
	damage     notation.Written
	blow       harm.Blow
	strike     harm.Strike
	victim     harm.Victim
}

func (r *Rules) spellFlags(in *spell) []args.Flag {
	damage, victim := harm.DamageFlag(&in.damage), r.harm.VictimFlags(&in.victim, &in.Target)
	damage.Help = i18n.Text{
		EN: "the spell's damage, such as 1d6+2; its dice do not explode",
		FR: "les DM du sort, comme 1d6+2 ; leurs dés ne sont pas sans limite",
	}
	return slices.Concat([]args.Flag{
		args.Between("rank", &in.rank, 1, r.Pulp.Magic.TopRank, i18n.Text{EN: "the spell's rank", FR: "le rang du sort"}),
		in.flag(), damage,
		args.Switch("critical", &in.strike.Critical, i18n.Text{
			EN: "the magic attack was critical",
			FR: "l'attaque magique est un critique",
		}),
		in.strike.HalfFlag(),
	}, in.victim.TargetFlags(), victim)
}

// bestMagic is the highest rank among a sheet's paths of magic, or 0 if it lists none.
func (r *Rules) bestMagic(a *character.Actor) (best int) {
	for _, id := range a.PathIDs() {
		if path, err := character.Paths.Find(r.pack, id); err == nil && path.Value.Kind == r.Pulp.Magic.Kind {
			best = max(best, a.Rank(character.PathID(id)))
		}
	}
	return best
}

func (r *Rules) prepareSpell(in *spell, _ []string) error {
	in.cost = in.rank * r.Pulp.Magic.PerRank
	harmless, reached := in.damage.Expr == nil, r.bestMagic(&in.Actor.Actor)
	if err := cmp.Or(
		args.If(reached > 0 && in.rank > reached, pastRank.With(in.rank, in.Actor.Name, reached)),
		args.If(in.rank == 0, args.Required("--rank")), in.Afford(in.cost),
		args.If(harmless && in.strike.Critical, args.Needs("critical", "--damage")),
		args.If(harmless && in.strike.Halvings > 0, args.Needs("half", "--damage")),
	); err != nil || harmless {
		if err != nil {
			return err
		}
		return r.harm.Prepare(&in.victim, false)
	}
	m := in.Ask(&in.Actor, nil, character.Query{Skill: character.Magic.Skill(), Tags: in.Tags(), Reads: ability.Dealt})
	in.blow = (harm.Blow{Dice: in.damage.Expr}).With(&m)
	if r.Pulp.Magic.Explode {
		in.blow = r.harm.Explode(in.blow)
	}
	if in.strike.Critical {
		in.blow = r.harm.Critical(in.blow)
	}
	if in.victim.Penetration == nil {
		in.victim.Penetration = m.Penetration
	}
	if err := in.Target.Alive(); err != nil {
		return err
	}
	if err := r.harm.Expose(&in.victim, &in.Pair, true, character.Magic.Skill().Tag()); err != nil {
		return err
	}
	return r.harm.OfferLuck(&in.victim, &in.Pair)
}

// spellAction pays a spell's rank in mana, and rolls its damage with dice that do
// not explode (COC p. 89).
func (r *Rules) spellAction() action.Action {
	sheets := people.Sheets[spell, harm.Suffering]{
		Takes: action.Takes{Target: true}, Needs: people.ToAct,
		FromActor: func(in *spell, a *character.Actor) { in.Hold(a.Left(mana)) },
		Record: func(in *spell, out *harm.Suffering, after *people.After) {
			after.Gain(mana, -in.cost)
			if in.blow.Dice != nil {
				after.Target.Body = out.Body()
			}
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[spell, harm.Suffering]{
		Info: action.Info{
			Name: "fantasy-spell", Aliases: []string{"sort-fantastique"},
			Examples: []string{"--rank 2 --mana 5", "--rank 2 --damage 1d6+3 --hp 9 --con-score 10"},
			Summary:  i18n.Text{EN: "Pay a spell's mana, and roll its damage", FR: "Paie les PM d'un sort, et lance ses DM"},
		},
		Flags:   r.spellFlags,
		Prepare: r.prepareSpell,
		Resolve: func(in *spell, roll dice.Roller) harm.Suffering {
			if in.blow.Dice == nil {
				return harm.Suffering{}
			}
			return r.harm.Hurt(&in.victim, r.harm.Roll(in.blow, roll), in.strike, roll)
		},
		Keys: func(in *spell) []report.Key[harm.Suffering] {
			spent := genre.CostKey[harm.Suffering](in.cost)
			if in.blow.Dice == nil {
				return []report.Key[harm.Suffering]{spent}
			}
			keys := r.harm.WoundKeys(&in.victim, in.strike)
			keys[0] = keys[0].AsMain()
			return append(keys, spent)
		},
		Tell: func(in *spell, out *harm.Suffering) []report.Block {
			blocks := []report.Block{report.Verdict(cast, in.say(in.cost))}
			if in.blow.Dice == nil {
				return blocks
			}
			return append(blocks, r.harm.Tell(out, &in.victim)...)
		},
	}, func(in *spell) *people.Pair { return &in.Pair })
}
