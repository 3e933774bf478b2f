package checks

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/risk"
)

var (
	fromAdvantage = i18n.Text{EN: "advantage", FR: "avantage"}

	oneTarget = i18n.Text{
		EN: "one action has one target; name one, or cast an area spell",
		FR: "une action n'a qu'une cible ; nommez-en une, ou lancez un sort de zone",
	}
	noPenalty = i18n.Text{
		EN: "without --%s, no gauge penalty of %s is counted",
		FR: "sans --%s, aucun malus de jauge de %s n'est compté",
	}
	notAllowed = i18n.Text{
		EN: "%s is outside --allowed; pick a die from %s to %s",
		FR: "%s sort de --allowed ; choisissez un dé de %s à %s",
	}
	flawRolls = i18n.Text{
		EN: "a flaw allows no die; remove the dice, or --flaw",
		FR: "un défaut interdit tout dé ; retirez les dés, ou --flaw",
	}
	loneExtra = i18n.Text{
		EN: "--%[1]sextra-die is a second die; give the first with --%[1]sdie",
		FR: "--%[1]sextra-die est un second dé ; donnez le premier avec --%[1]sdie",
	}
	overspent = i18n.Text{
		EN: "not enough advantage points: %d needed, %d held; give the points held with --advantage, or with game set",
		FR: "pas assez de points d'avantage : il en faut %d, pour %d en réserve ; indiquez la réserve avec --advantage, ou avec game set",
	}
)

// Join puts the request's actor in the test.
func (r *Rules) Join(in *Input, with *action.Participants) error {
	actor := with.Actor()
	if actor != nil && with.Recorded && len(with.Among) > 1 && !slices.Contains(with.Among, actor.ID) {
		return oneTarget.With()
	}
	return in.Who.Join(r.pack, actor, with)
}

// Declare tells every side what the roll is. The act's pair is the usual one, which
// --stat replaces. Abilities may set options here, so Prepare reads none before it.
func (r *Rules) Declare(in *Input, act character.Act, defenders ...*Defender) error {
	act.Pair = cmp.Or(in.pair, act.Pair, in.Who.UsualPair())
	act.Intervenes, act.Encumbered, act.Stakes = in.intervenes, in.encumbered, in.Stakes
	for _, d := range defenders {
		if err := d.Face(act, &in.Who); err != nil {
			return err
		}
	}
	var first *character.Participant
	if len(defenders) > 0 {
		first = &defenders[0].Who
	}
	return in.Who.Face(character.Query{Act: act}, first)
}

// Prepare checks and completes the side that acts, once the roll is declared. The
// situation's terms add to its total.
func (r *Rules) Prepare(in *Input, situation report.Terms) error {
	if err := in.Who.Settle(); err != nil {
		return err
	}
	if err := in.admit(); err != nil {
		return err
	}
	score, err := in.score.of(&in.Who, "stat")
	if err != nil {
		return err
	}
	mods := in.Who.Mods()
	if err := r.pickDice(in, mods); err != nil {
		return err
	}
	cost, held := r.price(in.spend, in.buys), in.Who.Advantage
	switch {
	case in.buys && mods.Lucky:
		return args.Clash("buy-streak", "lucky")
	case cost > held:
		return overspent.With(cost, held)
	}
	in.Advantage = held - cost
	in.Lucky = mods.Lucky || in.buys
	in.Destiny, in.Assured = mods.Destiny, mods.Assured
	for _, ease := range mods.Ease {
		in.Hindrance = in.Hindrance.Plus(-ease.Value, ease.Source)
	}
	spent := report.Terms{{Value: in.spend, Source: &fromAdvantage}}
	in.Terms = slices.Concat(report.Terms{{Value: score}}, in.bonuses, mods.Terms, situation, spent)
	return nil
}

// price is the advantage points that a side pays: those that it spends, and any lucky streak
// that it buys (LSS, "Avantages").
func (r *Rules) price(spend int, buys bool) int {
	if buys {
		return spend + r.Advantage.StreakCost
	}
	return spend
}

func (r *Rules) pickDice(in *Input, mods *character.Mods) error {
	allowed := in.Who.Dice
	in.Flaw = in.Flaw || mods.Flaw && !in.hasFlaw
	if !in.hasDie && allowed != nil {
		in.Dice[0] = allowed[0]
	}
	if !in.hasDie && in.Flaw {
		in.Dice[0] = risk.NoDie
	}
	if !in.hasSecond && mods.Specialty {
		in.Dice[1] = r.secondDie(&in.Who)
	}
	switch die := in.Dice[0]; {
	case in.Flaw && in.Dice != [2]risk.Die{}:
		return flawRolls.With()
	case die == risk.NoDie && in.Dice[1] != risk.NoDie:
		return loneExtra.With("")
	case die != risk.NoDie && allowed != nil && !slices.Contains(allowed, die):
		return action.ExcludedError{Message: notAllowed.With(die, allowed[0], allowed[len(allowed)-1])}
	}
	return nil
}

// secondDie returns the die of a specialty for which none is chosen: the safest that its owner may roll.
func (r *Rules) secondDie(who *character.Participant) risk.Die {
	if who.Dice != nil {
		return who.Dice[0]
	}
	return r.Test.DefaultDie
}

// score is attribute + aptitude, where it is typed.
type score struct {
	value int
	typed bool
}

// of returns the typed score, or else the character's. flag is the one that names a pair.
func (s score) of(who *character.Participant, flag string) (int, error) {
	if who.Named && !who.Query.Tested().Given() {
		if !s.typed && !who.Simple {
			return 0, args.Required("--" + flag)
		}
		actor := who.Actor()
		if actor.Penalty(gauge.Health)+actor.Penalty(gauge.Energy)+actor.Penalty(gauge.Opportunity) < 0 {
			who.Note(noPenalty.With(flag, who.Name()))
		}
	}
	if s.typed {
		return s.value, nil
	}
	return who.Mods().Score, nil
}

// Unrolled is the success of something too easy for a test, which earns no
// advantage and has no total to spend any on. A lucky streak is still paid for.
func (in *Input) Unrolled() Result {
	return Result{Throw: Throw{Mishap: risk.NoMishap}, Outcome: risk.Success, Multiplier: 1, Advantage: in.Advantage + in.spend}
}

var mayDie = i18n.Text{
	EN: "for the GM: a disaster is usually the death of an NPC such as %s",
	FR: "pour le MJ : un désastre coûte souvent la vie à un PNJ comme %s",
}

// noteDisaster reminds the GM that a disaster may kill a lesser NPC (LSS, "Pas de fibre héroïque").
func noteDisaster(who *character.Participant, suffered bool) {
	if suffered && who.Foe < character.Major {
		who.Note(mayDie.With(who.Name()))
	}
}

// Record notes what a test does to whoever made it, after any wound or cure.
func (r *Rules) Record(ledger *character.Ledger, in *Input, out *Result) {
	noteDisaster(&in.Who, out.Outcome == risk.Outcome(risk.Disaster))
	ledger.Charge(&in.Who)
	ledger.Change(&in.Who, func(a *character.Actor) {
		a.Advantage = out.Advantage
		a.Lucky = a.Lucky || in.buys
		r.carryOn(a, in.carry, &out.Throw, in.Stakes && out.Outcome == risk.Outcome(risk.Blunder))
		in.takeTurn(ledger, a)
	})
}
