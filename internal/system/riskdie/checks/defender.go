package checks

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/risk"
	"alea/internal/system/riskdie/trait"
)

var (
	vsHelp    = i18n.Text{EN: "the defender's score", FR: "le score du défenseur"}
	vsDieHelp = i18n.Text{
		EN: "the defender's risk die; none if passive",
		FR: "le dé à risque du défenseur ; aucun s'il reste passif",
	}
	vsExtraHelp = i18n.Text{EN: "the defender's second die", FR: "le second dé du défenseur"}
	vsBonusHelp = i18n.Text{
		EN: "add this to the defender's total; may be repeated",
		FR: "bonus ou malus du défenseur ; répétable",
	}
	vsLuckyHelp = i18n.Text{
		EN: "the defender is on a lucky streak",
		FR: "le défenseur est en période de chance",
	}
	vsStatHelp = i18n.Text{
		EN: "with --target: its own pair, if not the usual one",
		FR: "avec --target : son attribut et son aptitude, s'ils changent",
	}
	vsCarryHelp = i18n.Text{EN: "the same, for the defender", FR: "de même, pour le défenseur"}

	vsFlawHelp = i18n.Text{
		EN: "the defender meets a flaw: no die",
		FR: "le défenseur subit un défaut : pas de dé",
	}
	vsSpendHelp = i18n.Text{
		EN: "the advantage points that the defender spends",
		FR: "les points d'avantage que dépense le défenseur",
	}
	vsBuyHelp = i18n.Text{
		EN: "the defender pays for a lucky streak",
		FR: "le défenseur paie une période de chance",
	}
	vsEncumberedHelp = i18n.Text{
		EN: "armour and shield hinder the defence",
		FR: "l'armure et le bouclier gênent la défense",
	}

	flawReacts = i18n.Text{
		EN: "a flaw allows the defender no die; remove --vs-die",
		FR: "un défaut interdit tout dé au défenseur ; retirez --vs-die",
	}
	vsOverspent = i18n.Text{
		EN: "%s has too few advantage points: %d needed, %d held; if that is wrong, see game set",
		FR: "%s n'a pas assez de points d'avantage : il en faut %d, pour %d en réserve ; si c'est une erreur, voir game set",
	}
	cannotReact = i18n.Text{
		EN: "%s cannot react (%s); remove --vs-die",
		FR: "%s ne peut pas réagir (%s) ; retirez --vs-die",
	}
	notItsDie = i18n.Text{EN: "--vs-die: %s is held to %s", FR: "--vs-die : %s est limité à %s"}
)

// Stance is what is typed of a defence, which several targets may share.
type Stance struct {
	Dodges bool

	pair      trait.Pair
	score     score
	dice      [2]risk.Die
	hasSecond bool
	bonuses   report.Terms
	carry     carry

	spend                  int
	buys, flaw, encumbered bool
}

// Shared returns a copy for one more target.
func (s Stance) Shared() Stance {
	s.bonuses = slices.Clip(s.bonuses)
	return s
}

// Active reports whether the defender rolls. That is a reaction (LSS, "Réaction").
func (s *Stance) Active() bool { return s.dice[0] != risk.NoDie }

// Chosen reports whether the defender is told to resist.
func (s *Stance) Chosen() bool {
	return s.score.typed || s.pair.Given() || s.Active() || s.spend > 0 || s.buys
}

// Defender is the side that resists.
type Defender struct {
	Side
	Stance
	Who  character.Participant
	Name string // when there are several

	// An action sets these before it declares the roll.
	Usual      trait.Pair  // what is tested unless --vs-stat says otherwise
	Yields     bool        // it puts up no defence of its own
	Counters   bool        // with a counterspell
	Path       *trait.Path // the counterspell's
	Intervenes bool        // it counters for someone else

	// Personal says that a flag has described this defender, and could serve no other.
	Personal bool

	why purposes
}

// DefenderFlags declares the flags of the side that resists.
func (r *Rules) DefenderFlags(d *Defender) []args.Flag {
	return []args.Flag{
		args.Number("vs", &d.score.value, vsHelp).Noting(&d.score.typed),
		r.DieFlag("vs-die", &d.dice[0], vsDieHelp),
		r.DieFlag("vs-extra-die", &d.dice[1], vsExtraHelp).Noting(&d.hasSecond),
		args.Bonuses("vs-bonus", &d.bonuses, vsBonusHelp),
		args.Switch("vs-lucky", &d.Who.Lucky, vsLuckyHelp).Noting(&d.Personal),
		args.Between("vs-spend", &d.spend, 0, r.Advantage.Max, vsSpendHelp),
		args.Switch("vs-buy-streak", &d.buys, vsBuyHelp),
		args.Switch("vs-flaw", &d.flaw, vsFlawHelp),
		args.Switch("vs-encumbered", &d.encumbered, vsEncumberedHelp),
	}
}

// SheetFlags declares those that need a named defender.
func (d *Defender) SheetFlags() []args.Flag {
	return d.Who.Needing("--target",
		trait.PairFlag("vs-stat", &d.pair, vsStatHelp),
		carryFlag("vs-carry", &d.carry, vsCarryHelp),
		d.Who.VsUseFlag())
}

// JoinDefender puts a character, who may be nobody, in the defender's place.
func (r *Rules) JoinDefender(d *Defender, c *sheet.Character, with *action.Participants) error {
	return d.Who.Join(r.pack, c, with)
}

// Resists reports whether there is any defence.
func (d *Defender) Resists() bool {
	return d.Who.Named && !d.Yields || d.score.typed || d.Active() || d.bonuses != nil || d.spend > 0
}

// Face tells the defender what it is up against.
func (d *Defender) Face(act character.Act, actor *character.Participant) error {
	defence := &character.Defence{
		Pair: cmp.Or(d.pair, d.Usual), Yields: d.Yields, Reacts: d.Active(), Dodges: d.Dodges, Counters: d.Counters,
		Path: d.Path, Intervenes: d.Intervenes, Encumbered: d.encumbered,
	}
	return d.Who.Face(character.Query{Act: act, Defence: defence}, actor)
}

// PrepareDefender checks and completes the defender, once the roll is declared. The
// situation's terms add to its total.
func (r *Rules) PrepareDefender(d *Defender, situation report.Terms) (err error) {
	score := 0
	if !d.Yields {
		if err := d.admit(); err != nil {
			return err
		}
		if score, err = d.score.of(&d.Who, "vs-stat"); err != nil {
			return err
		}
	}
	mods := d.Who.Mods()
	if err := r.afford(d, mods); err != nil {
		return err
	}
	d.Dice, d.Assured = d.dice, mods.Assured
	d.Lucky = mods.Lucky || d.buys
	d.Flaw = d.flaw || mods.Flaw
	if d.Flaw && d.Active() {
		return flawReacts.With()
	}
	if !d.hasSecond && mods.Specialty {
		d.Dice[1] = r.secondDie(&d.Who)
	}
	if !d.Active() && d.Dice[1] != risk.NoDie {
		return loneExtra.With("vs-")
	}
	d.Terms = slices.Concat(report.Terms{{Value: score}}, d.bonuses, mods.Terms, situation).Plus(d.spend, &fromAdvantage)
	d.why = purposes{*forDefender[0].Of(d.Name), *forDefender[1].Of(d.Name)}
	return d.Who.Settle()
}

// afford refuses advantage points that a named defender lacks. One with no sheet is taken to have them.
func (r *Rules) afford(d *Defender, mods *character.Mods) error {
	if d.buys && mods.Lucky {
		return args.Clash("vs-buy-streak", "vs-lucky")
	}
	cost, held := r.price(d.spend, d.buys), d.Who.Advantage
	return args.If(d.Who.Named && cost > held, vsOverspent.With(d.Who.Name(), cost, held))
}

// admit refuses a reaction to a named character who cannot make it. A passive
// defence is forced on anyone.
func (d *Defender) admit() error {
	if !d.Who.Named {
		return nil
	}
	a := d.Who.Actor()
	helpless := a.Helpless()
	if helpless != nil && d.Counters {
		return cannotAct.With(a.Name, helpless)
	}
	if d.Intervenes {
		if err := MayIntervene(&d.Who, d.Who.Mods().Free); err != nil {
			return err
		}
	}
	switch {
	case !d.Active():
		return nil
	case helpless != nil:
		return cannotReact.With(a.Name, helpless)
	case a.Dice != nil && !slices.Contains(a.Dice, d.dice[0]):
		return notItsDie.With(a.Name, a.Sheet.Dice)
	}
	return nil
}

// RecordDefence notes what a defence does to whoever made it, after any wound or cure.
func (r *Rules) RecordDefence(ledger *character.Ledger, d *Defender, out *Defence) {
	noteDisaster(&d.Who, out.Suffered == risk.Disaster)
	ledger.Charge(&d.Who)
	if d.Yields {
		return
	}
	ledger.Change(&d.Who, func(a *character.Actor) {
		r.carryOn(a, d.carry, &out.Throw, false)
		a.Advantage -= r.price(d.spend, d.buys)
		a.Lucky = a.Lucky || d.buys
		if d.Intervenes {
			a.Intervene()
		} else if d.Active() {
			a.React()
		}
		if out.Suffered == risk.Blunder {
			held := Attempt{Side: d.Side, Advantage: a.Advantage, Destiny: d.Who.Mods().Destiny}
			a.Advantage = r.advantageAfter(&held, risk.Outcome(risk.Blunder))
		}
	})
}
