package cyberpunk

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/power"
)

var (
	spellPaid = i18n.Text{EN: "Paid", FR: "Payé"}
	paidWith  = i18n.Text{EN: "%d mana, %d cash, %d by drain", FR: "%d PM, %d PC, %d par drain"}

	overpaid = i18n.Text{
		EN: "--cash and --drain come to more than the cost, %d mana; lower one",
		FR: "--cash et --drain dépassent le coût, qui est de %d PM ; baissez l'un des deux",
	}
	noMana = i18n.Text{
		EN: "%d mana short, and only a mage can drain; add --cash, or --mage",
		FR: "il manque %d PM, et seul un mage a recours au drain ; ajoutez --cash, ou --mage",
	}
	cashOnly = i18n.Text{
		EN: "%d mana short, and only a mage can drain; add --cash",
		FR: "il manque %d PM, et seul un mage a recours au drain ; ajoutez --cash",
	}
	noHealer = i18n.Text{
		EN: "%d mana short, and a healer cannot drain; add --cash",
		FR: "il manque %d PM, et le drain est interdit aux guérisseurs ; ajoutez --cash",
	}
	pastRank = i18n.Text{
		EN: "a drain of %d dice needs that rank in a path of spells; add --cash, or give pay-spell a --best-rank",
		FR: "un drain de %d dés demande ce rang dans une voie de sorts ; ajoutez --cash, ou donnez --best-rank à payer-sort",
	}
	onlyShort = i18n.Text{
		EN: "--drain: in the basic rules a mage drains only what mana lacks; remove it, or set drain.advanced",
		FR: "--drain : dans les règles de base, le drain ne comble que les PM manquants ; retirez l'option, ou activez drain.advanced",
	}
)

type caster struct {
	cost, mana, hp, drain, rank, healer int
	hasMana, hasHP, mage                bool
	rerolls                             bool // one of the drain's dice
	yield                               int  // the mana that each buys, if more than 1
	purse

	manaSpent int
	dice      *notation.Expr // nil without a drain
}

func (in *caster) lost(drain *dice.Sum) int {
	if in.hasHP {
		return min(drain.Value, in.hp)
	}
	return drain.Value
}

func cashFlag(points *int) args.Flag {
	return args.Count("cash", points, i18n.Text{
		EN: "the cash points spent in place of mana",
		FR: "les points de cash dépensés à la place de PM",
	})
}

func drainFlag(points *int) args.Flag {
	return args.Count("drain", points, i18n.Text{
		EN: "advanced rules: drain at least this much",
		FR: "règles avancées : draine au moins ce nombre de PM",
	})
}

func (in *caster) flags() []args.Flag {
	return []args.Flag{
		args.Between("cost", &in.cost, 1, mostRanks, i18n.Text{
			EN: "the spell's cost in mana, which is its rank",
			FR: "le coût du sort en PM, soit son rang",
		}),
		args.Count("mana", &in.mana, i18n.Text{EN: "the mana left", FR: "les PM restants"}).Noting(&in.hasMana),
		cashFlag(&in.spent),
		args.Switch("mage", &in.mage, i18n.Text{
			EN: "a mage, who pays what is missing in hit points",
			FR: "un mage, qui paye en PV ce qui manque",
		}),
		args.Count("hp", &in.hp, i18n.Text{EN: "the caster's hit points", FR: "les PV du lanceur"}).Noting(&in.hasHP),
		drainFlag(&in.drain),
		args.Count("best-rank", &in.rank, i18n.Text{
			EN: "advanced rules: the best rank in a path of spells",
			FR: "règles avancées : le meilleur rang dans une voie de sorts",
		}),
		args.Count("healer", &in.healer, i18n.Text{
			EN: "advanced rules: the rank in a path of healing",
			FR: "règles avancées : le rang dans une voie de soins",
		}),
		in.flag(),
	}
}

// learn copies what a sheet says of its spells. own is what its abilities declare.
func (in *caster) learn(a *character.Actor, own *character.Declared) {
	in.read(a)
	in.mana, in.hasMana, in.hp, in.hasHP = a.Left(mana), true, a.HP, true
	in.mage, in.healer = a.Is(isMage), a.Rank(healerPath)
	in.rerolls, in.yield = own.Is(rerollsDrain), own.Setting(drainYield, 1)
	for _, h := range a.Kit.All {
		if h.Path != "" && h.Power != nil && h.Power.Spell {
			in.rank = max(in.rank, h.Level)
		}
	}
}

func (r *Rules) prepareSpell(in *caster, _ []string) error {
	if err := cmp.Or(args.If(in.cost == 0, args.Required("--cost")), args.If(!in.hasMana, args.Required("--mana"))); err != nil {
		return err
	}
	return r.splitCost(in, noMana)
}

// splitCost takes cash first, then mana, and drains the rest (COC pp. 254, 257, 284).
// notMage refuses a drain to anyone else.
func (r *Rules) splitCost(in *caster, notMage i18n.Text) (err error) {
	advanced := r.Drain.Advanced
	if err := cmp.Or(
		args.If(in.drain > 0 && !advanced, onlyShort.With()),
		args.If(in.spent+in.drain > in.cost, overpaid.With(in.cost)),
	); err != nil {
		return err
	}
	if err := r.afford(&in.purse); err != nil {
		return err
	}
	owed, yield := in.cost-in.spent, max(in.yield, 1)
	short := max(in.drain, owed-in.mana)
	count := genre.DivideUp(short, yield)
	in.drain = min(count*yield, owed)
	in.manaSpent = owed - in.drain
	if count == 0 {
		return nil
	}
	if err := cmp.Or(
		args.If(!in.mage, notMage.With(short)),
		args.If(advanced && in.healer > 0, noHealer.With(short)),
		args.If(advanced && count > max(in.rank, 1), pastRank.With(count)),
	); err != nil {
		return err
	}
	in.dice, err = r.drainDice(count, yield, in.rerolls)
	return err
}

// drainDice are larger if each buys more mana. To roll the worst again and keep the
// better is to roll one more and drop the highest (COC pp. 284-286).
func (r *Rules) drainDice(count, yield int, rerolls bool) (*notation.Expr, error) {
	var modifiers string
	if r.Drain.Advanced {
		modifiers = "e"
	}
	if rerolls {
		count, modifiers = count+1, modifiers+"dh1"
	}
	return several(count, r.Drain.Die*yield, modifiers)
}

// credit has a power pay its mana as pay-spell does.
func credit(p *pack.Pack) (power.Credit, error) {
	return power.Credit{
		Reserve: mana,
		Flags: func(offer *power.Offer) []args.Flag {
			return []args.Flag{cashFlag(&offer.Luck), drainFlag(&offer.Drain)}
		},
		Plan: func(a *character.Actor, own *character.Declared, cost int, offer power.Offer) (power.Bill, error) {
			r, err := action.Load[Rules](p)
			if err != nil {
				return power.Bill{}, err
			}
			in := caster{cost: cost, drain: offer.Drain, purse: purse{spent: offer.Luck}}
			in.learn(a, own)
			err = r.splitCost(&in, cashOnly)
			return power.Bill{Offer: power.Offer{Luck: in.spent, Drain: in.drain}, Dice: in.dice}, err
		},
	}, nil
}

func (r *Rules) spellAction() action.Action {
	sheets := people.Sheets[caster, dice.Sum]{
		Needs:     people.ToAct,
		FromActor: func(in *caster, a *character.Actor) { in.learn(a, new(a.Declares(power.Tag))) },
		Record: func(in *caster, drain *dice.Sum, after *people.After) {
			after.Gain(mana, -in.manaSpent)
			after.Actor.Lose(in.lost(drain))
			after.SpendLuck(in.spent)
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[caster, dice.Sum]{
		Info: action.Info{
			Name: "pay-spell", Aliases: []string{"payer-sort", "drain"}, Examples: []string{"--cost 4 --mana 1 --cash 1 --mage --hp 7"},
			Summary: i18n.Text{EN: "Pay for a spell in mana, cash or drain", FR: "Paye un sort en mana, en cash ou par le drain"},
		},
		Flags:   (*caster).flags,
		Prepare: r.prepareSpell,
		Resolve: func(in *caster, roll dice.Roller) dice.Sum {
			if in.dice == nil {
				return dice.Sum{}
			}
			return roll.Total(in.dice, &power.ForDrain)
		},
		Keys: func(in *caster) []report.Key[dice.Sum] {
			return []report.Key[dice.Sum]{
				report.IntKey("hp_lost", in.lost).InFrench("PV perdus").AsMain(),
				report.IntKey("mana_spent", func(*dice.Sum) int { return in.manaSpent }).InFrench("PM dépensés"),
				cashKey(func(*dice.Sum) int { return in.spent }),
			}
		},
		Tell: func(in *caster, drain *dice.Sum) []report.Block {
			blocks := []report.Block{genre.Headline(spellPaid, paidWith.With(in.manaSpent, in.spent, in.drain))}
			blocks = append(blocks, report.RowIf(in.drain > 0, power.Drains.With(drain.Shown, drain.Value))...)
			state := character.States[character.Dying]
			if in.hasHP && in.drain > 0 && drain.Value >= in.hp {
				return append(blocks, report.Headed(state.Name, state.Tone, harm.HitPoints.With(in.hp, 0)))
			}
			return blocks
		},
	})
}
