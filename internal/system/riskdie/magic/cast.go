package magic

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/combat"
	"alea/internal/system/riskdie/talent"
)

var (
	rankHelp = i18n.Text{
		EN: "the rank of the spell or technique",
		FR: "le rang du sort ou de la technique",
	}
	effectHelp = i18n.Text{EN: "the effect to measure", FR: "l'effet à mesurer"}
	talentHelp = i18n.Text{
		EN: "the rank in Décharge, Barrière or Guérisseur",
		FR: "le rang dans Décharge, Barrière ou Guérisseur",
	}
	subjectiveHelp = i18n.Text{
		EN: "the ranks that go to a narrated side effect",
		FR: "les rangs consacrés à un effet subjectif",
	}
	physicalHelp = i18n.Text{
		EN: "the harm takes a physical form, so armour counts",
		FR: "les dégâts sont physiques : l'armure compte",
	}
	onHelp = i18n.Text{
		EN: "the score to boost; weapon or armour to enchant; the spell to cancel",
		FR: "le score à renforcer ; arme ou armure à enchanter ; le sort à annuler",
	}
	toNarrate = i18n.Text{
		EN: "for the GM: a side effect of rank %d",
		FR: "pour le MJ : un effet subjectif de rang %d",
	}
	adjustHelp = i18n.Text{
		EN: "add this to the difficulty; may be repeated",
		FR: "ajoute ceci à la difficulté ; répétable",
	}
	baseHelp = i18n.Text{
		EN: "the base difficulty, when nobody resists",
		FR: "la difficulté de base, si nul ne résiste",
	}
	tooSubjective = i18n.Text{
		EN: "--subjective %d is more than the rank of %d; count those ranks in --rank too",
		FR: "--subjective %d dépasse le rang de %d ; comptez aussi ces rangs dans --rank",
	}
	otherAction = i18n.Text{
		EN: "--use: the sheet has %s for the action %s; use that, or change the sheet",
		FR: "--use : la fiche réserve %s à l'action %s ; utilisez-la, ou modifiez la fiche",
	}
	pathTooLow = i18n.Text{
		EN: "rank %d needs a path as high, and the sheet has %d",
		FR: "le rang %d demande une voie aussi haute, et la fiche a %d",
	}
	ownRank = i18n.Text{
		EN: "%s is learnt at rank %d alone; remove --rank",
		FR: "%s n'est apprise qu'au rang %d ; retirez --rank",
	}
	remarked = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	fromRank = i18n.Text{EN: "rank", FR: "rang"}
)

// castInTurn is what a fight at the table supplies to a spell or a technique.
var castInTurn = lazy.Value[*action.InTurn]{Make: func() *action.InTurn {
	return &action.InTurn{Modifier: checks.ModifierFlags, Aimless: []string{"vs", "dc", "who"}, Powered: true, PowerFlag: "use"}
}}

// casting is what spells and techniques share.
type casting struct {
	working
	targeting
	caster checks.Input
	cost   int
	store  talent.Store
	source character.Source
	on     string           // as typed, or as the sheet has it
	ally   *checks.Defender // someone who counters for the targets

	base      int          // the difficulty when nobody resists
	hindrance report.Terms // what adds to any difficulty

	hasBase, hasRank, hasEffect           bool
	hasTalent, hasSubjective, hasPhysical bool
	hasRange, hasArea, hasDuration        bool
}

// landing is one target's part in a cast.
type landing struct {
	checks.Clash
	impact
}

// easierThan compares two targets' difficulties. An assured defence is harder than any other.
func (on *landing) easierThan(other *landing) bool {
	if on.Defence.Assured != other.Defence.Assured {
		return other.Defence.Assured
	}
	return on.Difficulty < other.Difficulty
}

// cast is a resolved spell or technique.
type cast struct {
	each []landing
	best *landing // against the lowest difficulty, which stands for the whole
}

func (r *Rules) flags(in *casting, own ...args.Flag) []args.Flag {
	base := r.tests.DCFlag(&in.base).Noting(&in.hasBase)
	base.Help = baseHelp
	rank := r.rankFlag("rank", &in.Rank, &in.caster.Who, rankHelp).Noting(&in.hasRank)
	return r.tests.Flags(&in.caster, slices.Concat([]args.Flag{rank}, own, []args.Flag{
		base,
		args.Bonuses("adjust", &in.hindrance, adjustHelp),
		talent.EffectFlag("effect", &in.Effect, effectHelp).Noting(&in.hasEffect),
		args.Count("talent", &in.Talent, talentHelp).Noting(&in.hasTalent),
		args.Count("subjective", &in.Subjective, subjectiveHelp).Noting(&in.hasSubjective),
		args.Switch("physical", &in.Physical, physicalHelp).Noting(&in.hasPhysical),
		combat.FinesseFlag(&in.caster.Who),
		combat.KillFlag(&in.Kills),
		args.Func("on", "WHAT", onHelp, func(text string) error {
			in.on = text
			return nil
		}),
	}, r.targetingFlags(&in.targeting))...)
}

// rankFlag goes past the usual ranks for a creature whose sheet does (LSS, "D'autres
// limites pour d'autres créatures").
func (r *Rules) rankFlag(name string, rank *int, who *character.Participant, help i18n.Text) args.Flag {
	flag := args.Between(name, rank, 0, r.Spells.HighestRank, help)
	flag.Set = func(text string) (err error) {
		*rank, err = args.ParseNumber(text, 0, max(r.Spells.HighestRank, who.Limit(), slices.Max(who.Paths[:])))
		return err
	}
	return flag
}

func (r *Rules) durationFlag(in *casting) args.Flag {
	return character.LevelFlag(r.pack, "duration", r.Durations, &in.Duration, durationHelp).Noting(&in.hasDuration)
}

// defender returns whoever stands between the caster and a target.
func (in *casting) defender(t *Target) *checks.Defender { return cmp.Or(in.ally, &t.Defender) }

func (in *casting) sheetFlags() []args.Flag {
	return append(in.caster.SheetFlags(), in.lone.SheetFlags()...)
}

func (r *Rules) join(in *casting, with *action.Participants) error {
	if err := r.tests.Join(&in.caster, with); err != nil {
		return err
	}
	return r.joinTargets(&in.targeting, with)
}

// recall takes what is not typed from the technique that --use names, and returns the
// act. Each rank is learnt apart (LSS, "Acquisition des techniques").
func (r *Rules) recall(in *casting, name talent.Action) (character.Act, error) {
	act, who := character.Act{Action: name}, &in.caster.Who
	id, err := who.Technique()
	if id == "" {
		return act, err
	}
	t := who.Sheet.Techniques[id]
	switch {
	case t.Action() != name:
		return act, otherAction.With(id, t.Action())
	case in.hasRank:
		return act, ownRank.With(id, t.Rank)
	}
	who.Note(remarked.With(id, t.Summary()))
	act.Learned, act.LearnedID = t, id
	act.Pair, act.Path = t.Pair(), t.Path
	in.follow(t)
	return act, nil
}

// follow takes what is not typed from a technique of the sheet.
func (in *casting) follow(t *character.Technique) {
	in.Rank = t.Rank
	if !in.hasEffect {
		in.Effect = t.Effect
	}
	if !in.hasSubjective {
		in.Subjective = t.Subjective
	}
	if !in.hasPhysical {
		in.Physical = t.Physical
	}
	if in.on == "" && in.Effect == t.Effect {
		in.on = t.On
	}
	if !in.hasRange {
		in.Range = t.Extent().Range
	}
	if !in.hasArea {
		in.Area = t.Extent().Area
	}
	if !in.hasDuration {
		in.Duration = t.Extent().Duration
	}
}

// declare settles who the targets are and how each stands, and tells every side.
func (r *Rules) declare(in *casting, act character.Act) error {
	if in.onSelf() {
		if err := r.tests.JoinDefender(&in.lone.Defender, in.with.Actor(), in.with); err != nil {
			return err
		}
	}
	if err := r.gatherTargets(&in.targeting, in.Effect); err != nil {
		return err
	}
	if err := in.aim(); err != nil {
		return i18n.MistypedError{Message: report.Owned.With("--on", err)}
	}
	act.Effect, act.Physical, act.On = in.Effect, in.Physical, in.targets[0].on
	if in.source == character.BySpell {
		act.Path = judge(&in.caster.Who, act.LearnedID, act.Path, act.Kind())
	}
	in.noteRank(&act)
	var defenders []*checks.Defender
	for _, t := range in.targets {
		t.stand(in.Effect, in.welcome(t), in.hasBase || in.ally != nil)
		defenders = append(defenders, &t.Defender)
	}
	if in.ally != nil {
		defenders = append(defenders, in.ally)
	}
	return r.tests.Declare(&in.caster, act, defenders...)
}

// noteRank points out a typed rank that is above the caster's path. What is generic, or has no
// known path, is bound by the best one (LSS, "Effets des techniques", "Les sorts génériques").
func (in *casting) noteRank(act *character.Act) {
	who := &in.caster.Who
	if !in.hasRank || !who.Named || who.Sheet.Paths == nil {
		return
	}
	reach := slices.Max(who.Paths[:])
	if act.Path != nil && !act.Kind().Generic() {
		reach = who.Paths[*act.Path]
	}
	if in.Rank > reach {
		who.Note(notAllowed.With(who.Name(), pathTooLow.With(in.Rank, reach)))
	}
}

// prepare completes a casting that is declared and priced. A counterspell's terms,
// if any, add to the defence.
func (r *Rules) prepare(in *casting, counter report.Terms) error {
	switch {
	case in.sharesTooMuch():
		return sharedDefence.With()
	case in.Subjective > in.Rank:
		return tooSubjective.With(in.Subjective, in.Rank)
	case in.hasBase && !in.named && in.lone.Resists():
		return args.Clash("dc", "vs")
	case in.Kills && in.Effect != talent.Harm:
		return args.Needs("kill", "--effect harm")
	}
	for _, t := range in.targets {
		if err := r.combat.PrepareTarget(&t.Target, counter); err != nil {
			return err
		}
		t.Cover.Ward = max(t.Cover.Ward, t.Ward)
		t.Cover.LastingWard = max(t.Cover.LastingWard, t.LastingWard)
		if t.Who.Named && !t.hasFoe {
			t.Foe = t.Who.Foe
		}
		// Without an effect, a ward or a gauge would silently count for nothing.
		shielded := t.Known() || t.Ward+t.LastingWard > 0
		if shielded && in.Effect == talent.Narrated {
			return args.Required("--effect")
		}
	}
	who := &in.caster.Who
	if in.hasTalent {
		who.Ranks[who.Query.Kind().Enhancer()] = in.Talent
	} else {
		in.Talent = who.Mods().Talent
	}
	if in.Subjective > 0 {
		who.Note(toNarrate.With(in.Subjective))
	}
	if in.Effect == talent.Boost && in.on == "" && in.source == character.ByTechnique {
		in.boostTested()
	}
	in.Finesse = who.Mods().Finesse
	who.Owe(in.store, in.cost)
	if err := r.tests.Prepare(&in.caster, nil); err != nil {
		return err
	}
	// Each target has its own difficulty, and they all take the caster's expertise.
	in.hindrance = append(in.hindrance, in.caster.Hindrance...)
	in.caster.Hindrance = nil
	return nil
}

// record adds what a cast does to its targets, and then to its caster.
func (r *Rules) record(ledger *character.Ledger, in *casting, out *cast) (action.Changes, error) {
	for i, t := range in.targets {
		on := &out.each[i]
		ledger.Change(&t.Who, func(a *character.Actor) {
			a.Hurt(on.Wound)
			a.Heal(on.Cure)
		})
		r.tests.RecordDefence(ledger, &t.Defender, &on.Defence)
	}
	if in.ally != nil {
		r.tests.RecordDefence(ledger, in.ally, &out.best.Defence)
	}
	r.tests.Record(ledger, &in.caster, &out.best.Result)
	r.recordForce(ledger, in, out)
	return ledger.Changes()
}

// resolve rolls every defence, then one roll that faces them all (LSS, "La
// difficulté", "Mode opératoire des sorts de zone").
func (r *Rules) resolve(in *casting, roll dice.Roller) cast {
	out, contested := cast{each: make([]landing, len(in.targets))}, false
	r.defend(in, out.each, roll)
	hindrance := in.hindrance.Sum()
	for i, t := range in.targets {
		on := &out.each[i]
		contested = contested || in.defender(t).Active()
		on.Difficulty = on.Defence.Total + hindrance
		if i == 0 || on.easierThan(out.best) {
			out.best = on
		}
	}
	var whole checks.Result
	if contested {
		whole = r.tests.Answer(&in.caster, out.best.Difficulty, roll)
	} else {
		whole = r.tests.Resolve(&in.caster.Attempt, out.best.Difficulty, roll)
	}
	for i, t := range in.targets {
		on := &out.each[i]
		on.Result = r.tests.Judge(&in.caster.Attempt, whole.Throw, on.Difficulty)
		on.Result = r.tests.Foil(&in.caster.Attempt, on.Result, &on.Defence.Throw)
		on.Defence = r.tests.Settle(on.Defence.Throw, &on.Result)
		on.impact = r.apply(&in.working, t, &on.Result)
	}
	return out
}
