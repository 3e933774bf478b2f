package checks

import (
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	scoreHelp   = i18n.Text{EN: "attribute + aptitude", FR: "attribut + aptitude"}
	dieHelp     = i18n.Text{EN: "the risk die", FR: "le dé à risque"}
	extraHelp   = i18n.Text{EN: "a specialty's second die", FR: "le second dé d'une spécialité"}
	allowedHelp = i18n.Text{
		EN: "the dice that an NPC is held to, such as d6..d10",
		FR: "les dés permis à un PNJ, par exemple d6..d10",
	}
	flawHelp = i18n.Text{
		EN: "a flaw: no die, and a failure is far worse",
		FR: "un défaut : pas de dé, et un échec est bien pire",
	}
	luckyHelp = i18n.Text{EN: "on a lucky streak", FR: "en période de chance"}
	buyHelp   = i18n.Text{
		EN: "start a lucky streak now, paid from --advantage",
		FR: "ouvre une période de chance, payée sur --advantage",
	}
	stakesHelp    = i18n.Text{EN: "the player has set stakes", FR: "le joueur a fixé un enjeu"}
	advantageHelp = i18n.Text{EN: "the advantage points held", FR: "les points d'avantage détenus"}
	spendHelp     = i18n.Text{
		EN: "the advantage points spent on the total",
		FR: "les points d'avantage dépensés pour le total",
	}
	destinyHelp = i18n.Text{
		EN: "the rank in \"C'est ton destin !\"",
		FR: "le rang dans « C'est ton destin ! »",
	}
	expertiseHelp = i18n.Text{
		EN: "take this off the difficulty; below 0 for inexperience",
		FR: "retire ceci à la difficulté ; négatif pour l'inexpérience",
	}

	statHelp = i18n.Text{
		EN: "with --as: an attribute and an aptitude, as in phy+bat",
		FR: "avec --as : un attribut et une aptitude, comme phy+bat",
	}
	interveneHelp = i18n.Text{
		EN: "act out of turn, for a PO",
		FR: "agit hors de son tour, pour un PO",
	}
	tacticsHelp = i18n.Text{
		EN: "from this one on, the scene's interventions are free",
		FR: "dès celle-ci, les interventions de la scène sont gratuites",
	}
	carryHelp = i18n.Text{
		EN: "where a boon or a blunder goes (default next)",
		FR: "où va le gain ou la bourde (par défaut : prochaine)",
	}
	encumberedHelp = i18n.Text{
		EN: "armour and shield hinder this action",
		FR: "l'armure et le bouclier gênent cette action",
	}

	fromExpertise = i18n.Text{EN: "expertise", FR: "expérience"}
)

// Input is the side that acts: who it is, and what is typed for it.
type Input struct {
	Attempt // which Prepare completes
	Who     character.Participant

	pair                       trait.Pair
	score                      score
	bonuses                    report.Terms
	spend                      int
	carry                      carry
	buys                       bool
	intervenes, tactics        bool
	encumbered                 bool
	hasDie, hasSecond, hasFlaw bool
}

// ModifierFlags are those that give the figure of an actor who has no sheet.
var ModifierFlags = []string{"score"}

// Flags declares the flags of the side that acts, with an action's own after
// the dice, where help shows them early.
func (r *Rules) Flags(in *Input, own ...args.Flag) []args.Flag {
	in.Dice[0] = r.Test.DefaultDie
	who := &in.Who
	ease := func(n int) { in.Hindrance = in.Hindrance.Plus(-n, fromExpertise) }
	return slices.Insert([]args.Flag{
		args.Number("score", &in.score.value, scoreHelp).Noting(&in.score.typed).Short('m').Also("mod"),
		r.DieFlag("die", &in.Dice[0], dieHelp).Noting(&in.hasDie),
		r.DieFlag("extra-die", &in.Dice[1], extraHelp).Noting(&in.hasSecond),
		args.Bonus(&in.bonuses),
		args.Numbers("expertise", expertiseHelp, ease),
		args.Switch("flaw", &in.Flaw, flawHelp).Noting(&in.hasFlaw),
		args.Switch("stakes", &in.Stakes, stakesHelp),
		args.Between("advantage", &who.Advantage, 0, r.Advantage.Max, advantageHelp).KeptIf(&who.Named),
		args.Between("spend", &in.spend, 0, r.Advantage.Max, spendHelp),
		args.Count("destiny", &who.Ranks[talent.Destiny], destinyHelp),
		args.Switch("lucky", &who.Lucky, luckyHelp),
		args.Switch("buy-streak", &in.buys, buyHelp),
		args.Func("allowed", "DIE..DIE", allowedHelp, func(text string) (err error) {
			who.Dice, err = r.DieRange(text)
			return err
		}),
	}, 3, own...)
}

// SheetFlags declares those that need a named actor.
func (in *Input) SheetFlags() []args.Flag {
	return in.Who.Needing("--as",
		trait.PairFlag("stat", &in.pair, statHelp).Short('s'),
		args.Switch("intervene", &in.intervenes, interveneHelp),
		carryFlag("carry", &in.carry, carryHelp),
		args.Switch("encumbered", &in.encumbered, encumberedHelp),
		args.Switch("tactics", &in.tactics, tacticsHelp),
		in.Who.UseFlag())
}
