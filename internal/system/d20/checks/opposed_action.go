package checks

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// OpposedInput is an opposed test as it is typed.
type OpposedInput struct {
	people.Pair
	Series
	// Skill is what both sides test, unless --stat says otherwise.
	Skill character.Skill
	// Hampers, if set, is what a condition adds whatever is tested.
	Hampers func(*condition.Condition) int

	ours, theirs       SideForm
	ourMods, theirMods character.Mods
	also               ability.Part // what is read beside the die
}

func (r *Rules) sidesFlags(in *OpposedInput) []args.Flag {
	return append(r.ourFlags(&in.ours, &in.Actor), in.theirs.theirFlags(&in.Target)...)
}

// OpposedFlags declares all that an opposed test takes.
func (r *Rules) OpposedFlags(in *OpposedInput) []args.Flag {
	in.also = Aftermath
	return append(r.sidesFlags(in),
		r.HelperFlag("helper", &in.Ours.Helpers, helperHelp), LuckFlag("luck", &in.Luck).Also("chance"), VsLuckFlag(&in.VsLuck))
}

func (in *OpposedInput) query(f *SideForm, skill character.Skill, tags ...ability.Tag) character.Query {
	if skill == character.Unnamed {
		tags = append(tags, character.Test)
	}
	return character.Query{Skill: skill, Tags: in.Tags(tags...), Reads: ability.TheDie | in.also, Hampers: in.Hampers, Rank: f.Rank()}
}

func (in *OpposedInput) ourQuery() character.Query {
	q := in.query(&in.ours, cmp.Or(in.ours.Stat, in.Skill))
	q.Reads |= in.Ours.helpReads()
	return q
}

// PrepareOpposed asks the same of both sides, each against the other.
func (r *Rules) PrepareOpposed(in *OpposedInput, _ []string) (err error) {
	ours := in.ourQuery()
	theirs := in.query(&in.theirs, cmp.Or(in.theirs.Stat, ours.Skill), character.Opposing)
	if err := cmp.Or(
		in.ours.Check(&in.Actor.Actor, ours.Skill), in.theirs.Check(&in.Target.Actor, theirs.Skill),
		args.If(in.theirs.Stat != character.Unnamed && !in.Target.Sheet, args.Needs("vs-stat", "--target")),
	); err != nil {
		return err
	}
	in.ourMods, in.theirMods = in.Ask(&in.Actor, &in.Target, ours), in.Ask(&in.Target, &in.Actor, theirs)
	if err := r.Fill(&in.Ours, &in.ours, &in.ourMods); err != nil {
		return err
	}
	if err := r.Fill(&in.Theirs, &in.theirs, &in.theirMods); err != nil {
		return err
	}
	in.Redo, in.VsRedo = in.ourMods.Redo(), in.theirMods.Redo()
	in.Foil, in.VsFoil = in.ourMods.Guard.Foil(), in.theirMods.Guard.Foil()
	if in.reactions, err = r.reactionsOf(&in.Actor.Actor, &in.ourMods); err != nil {
		return err
	}
	if in.vsReactions, err = r.reactionsOf(&in.Target.Actor, &in.theirMods); err != nil {
		return err
	}
	in.Notes = append(in.Notes, in.Actor.NoteIfDown()...)
	if err := r.OfferLuck(&in.Luck, &in.Pair, &in.Actor); err != nil {
		return err
	}
	return r.OfferLuck(&in.VsLuck, &in.Pair, &in.Target)
}

// DeclareOpposed completes an action whose input holds an opposed test. duel gives the one
// that bears on the characters.
func DeclareOpposed[In, Out any](
	r *Rules, spec *action.Spec[In, Out], test func(*In) *OpposedInput, duel func(*Out) *Duel,
) action.Action {
	spec.SheetFlags = func(in *In) []args.Flag {
		return []args.Flag{StatFlag(&test(in).ours.Stat), VsStatFlag(&test(in).theirs.Stat)}
	}
	sheets := people.Sheets[In, Out]{
		Takes: action.Takes{Target: true},
		Query: func(in *In) character.Query { return test(in).ourQuery() },
		Record: func(in *In, out *Out, after *people.After) {
			r.recordDuel(test(in), duel(out), after)
		},
	}
	return people.Declare(r.Basics, sheets, spec, func(in *In) *people.Pair { return &test(in).Pair })
}

func (r *Rules) recordDuel(in *OpposedInput, out *Duel, after *people.After) {
	if out.LuckSpent {
		after.Actor.UseLuck()
	}
	if out.VsLuckSpent {
		after.Target.UseLuck()
	}
	after.Falter(&in.Actor, out.Ours.Falters)
	after.Falter(&in.Target, out.Theirs.Falters)
	refundRedo(in.Redo, out.replaced, &in.Actor, after)
	refundRedo(in.VsRedo, out.vsReplaced, &in.Target, after)
	after.Refund(&in.Target, unfoiled(out.foiled))
	after.Refund(&in.Actor, unfoiled(out.vsFoiled))
	out.reacted.Get().record(after.Actor)
	out.vsReacted.Get().record(after.Target)
	if rescued := rescues(in.Redo) && out.replaced != nil; r.NaturalFailure(&out.Ours) && !rescued {
		after.Fumbled(&in.Actor, &in.ourMods)
	}
	if rescued := rescues(in.VsRedo) && out.vsReplaced != nil; r.NaturalFailure(&out.Theirs) && !rescued {
		after.Fumbled(&in.Target, &in.theirMods)
	}
}

// Itself is the part of a value that is all of it.
func Itself[T any](whole *T) *T { return whole }

// DuelKeys are those of an opposed test.
func DuelKeys(in *Opposed) []report.Key[Duel] {
	keys := []report.Key[Duel]{
		report.IntKey("natural", func(out *Duel) int { return out.Ours.Natural }).InFrench("dé naturel"),
		report.IntKey("total", func(out *Duel) int { return out.Total }),
		report.IntKey("vs_natural", func(out *Duel) int { return out.Theirs.Natural }).InFrench("dé naturel adverse"),
		report.IntKey("vs_total", func(out *Duel) int { return out.VsTotal }).InFrench("total adverse"),
		report.OutcomeKey(standings, func(out *Duel) Standing { return out.Outcome }),
		report.BoolKey("critical", func(out *Duel) bool { return out.Critical }).InFrench("critique"),
		LuckSpentKey(func(out *Duel) bool { return out.LuckSpent }),
	}
	if in.VsLuck > Never {
		keys = append(
			keys,
			report.BoolKey("vs_luck_spent", func(out *Duel) bool { return out.VsLuckSpent }).InFrench("chance adverse dépensée"),
		)
	}
	return keys
}

func (r *Rules) opposedAction() action.Action {
	return DeclareOpposed(r, &action.Spec[OpposedInput, Duel]{
		Info: action.Info{
			Name: "opposed", Aliases: []string{"opposition"}, Summary: opposedSummary,
			Examples: []string{"--mod 4 --vs 1", "-m 2 --vs 3 --vs-weakened --odds"},
		},
		Flags:   r.OpposedFlags,
		Prepare: r.PrepareOpposed,
		Resolve: func(in *OpposedInput, roll dice.Roller) Duel { return r.Oppose(&in.Opposed, roll) },
		Keys:    func(in *OpposedInput) []report.Key[Duel] { return DuelKeys(&in.Opposed) },
		Tell:    r.TellOpposed,
	}, Itself, Itself)
}

type seriesResult = contest.Run[Streak, Duel]

func seriesOutcome(out *seriesResult) Standing {
	if out.End > 0 {
		return Win
	}
	return Loss
}

func (r *Rules) seriesAction() action.Action {
	return DeclareOpposed(r, &action.Spec[OpposedInput, seriesResult]{
		Info: action.Info{
			Name: "series", Aliases: []string{"serie"}, Summary: seriesSummary,
			Examples: []string{"--mod 3 --vs 1", "-m 3 --vs 1 --wins 2 --odds --of rounds"},
		},
		Flags: func(in *OpposedInput) []args.Flag {
			in.Wins, in.Luck = r.Series.Wins, Never
			return append(r.sidesFlags(in), args.Between("wins", &in.Wins, 1, mostWins, winsHelp))
		},
		Prepare: r.PrepareOpposed,
		Resolve: func(in *OpposedInput, roll dice.Roller) seriesResult { return r.PlaySeries(&in.Series, roll) },
		Keys: func(*OpposedInput) []report.Key[seriesResult] {
			return []report.Key[seriesResult]{
				report.OutcomeKey(standings, seriesOutcome),
				report.IntKey("rounds", (*seriesResult).Rounds).InFrench("tours"),
			}
		},
		Tell: r.tellSeries,
	}, Itself, lastDuel)
}

// lastDuel keeps of a series only who was knocked out, as no luck or ability is spent in one.
func lastDuel(out *seriesResult) *Duel {
	var last Duel
	for _, duel := range out.Log {
		last.Ours.Falters, last.Theirs.Falters = duel.Ours.Falters, duel.Theirs.Falters
	}
	return &last
}

// mostWins keeps a series well within contest.MaxRounds.
const mostWins = 10

var (
	opposedSummary = i18n.Text{EN: "Test against an opponent", FR: "Test en opposition"}
	seriesSummary  = i18n.Text{
		EN: "Opposed tests until one side wins several in a row",
		FR: "Série de tests en opposition, jusqu'à plusieurs victoires de suite",
	}
	winsHelp = i18n.Text{EN: "the wins in a row that end the series", FR: "le nombre de victoires de suite qui clôt la série"}
)
