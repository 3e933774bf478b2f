package care

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	forHitDie  = dice.Purpose{ID: "hit-die", Name: i18n.Text{EN: "hit die", FR: "dé de vie"}}
	forRelapse = dice.Purpose{ID: "loss", Name: i18n.Text{EN: "HP lost", FR: "PV perdus"}}

	hitDieHelp = i18n.Text{EN: "the character's hit die, such as d8", FR: "le dé de vie du personnage, comme d8"}
	levelHelp  = i18n.Text{EN: "the character's level", FR: "le niveau du personnage"}
	hpHelp     = i18n.Text{EN: "the character's hit points", FR: "les PV du personnage"}
	hpMaxHelp  = i18n.Text{EN: "the character's full hit points", FR: "les PV maximum du personnage"}
	hoursHelp  = i18n.Text{EN: "in a game: the hours that pass", FR: "en partie : les heures qui passent"}
	noRecovery = i18n.Text{EN: "%s is exhausted or hungry, and regains nothing", FR: "%s est épuisé ou affamé, et ne récupère rien"}
	replaced   = i18n.Text{
		EN: "%s regains HP with recovery points, and not by sleep",
		FR: "%s récupère ses PV par les PR, et non en dormant",
	}
	notADie   = i18n.Text{EN: "%q is not a die such as d8", FR: "« %s » n'est pas un dé comme d8"}
	hpChange  = i18n.Text{EN: "%+d HP", FR: "%+d PV"}
	worsens   = i18n.Text{EN: "loses %s = %d HP", FR: "perd %s = %d PV"}
	fromLevel = i18n.Text{EN: "level", FR: "niveau"}
	fromCON   = i18n.Text{EN: "CON", FR: "CON"}
)

type resting struct {
	die, level, hp, most int
	hours                int // that pass
	again                int // how often the hit die counts once more
	hasHP                bool
	sleeper              *people.Person
	redo                 *ability.DieRedo // what may roll the hit die again, or nil
	terms                report.Terms
	boosts               ability.Boosts
}

type rested struct {
	gain   int // below zero for a loss
	how    i18n.Phrase
	redone bool
}

func (in *resting) hpAfter(out *rested) int { return max(in.hp+out.gain, 0) }

// rest gives back the hit die, the level and the CON modifier (COC pp. 43-44).
// With severe wounds it takes a test, and a critical failure costs hit points
// (COC p. 77).
func (r *Rules) rest(in *resting, result *checks.Result, roll dice.Roller) rested {
	switch result.Outcome {
	case checks.CriticalFailure:
		loss := roll.Total(r.harm.Severe.RestLoss.Expr, &forRelapse)
		return rested{gain: -loss.Value, how: worsens.With(loss.Shown, loss.Value)}
	case checks.Failure:
		return rested{}
	}
	die := in.rollHitDie(roll)
	face := die.Value
	added, boosts := in.boosts.Roll("", roll)
	boosts = boosts.If(in.again != 0, in.again*face, fromCare)
	total := face*(1+in.again) + in.terms.Sum() + added
	out := rested{max(total, 0), report.Sum(i18n.Raw(die.Shown), slices.Concat(in.terms, boosts), total), die.Redone}
	if in.most > 0 {
		out.gain = min(out.gain, in.most-in.hp)
	}
	return out
}

func (in *resting) rollHitDie(roll dice.Roller) ability.Redoable {
	if in.redo != nil {
		return in.redo.Roll(notation.Die(in.die), &forHitDie, roll)
	}
	face := roll.Die(in.die, &forHitDie)
	return ability.Redoable{Sum: dice.Sum{Value: face, Shown: dice.Show(in.die, face)}}
}

// usualNight stands for a pack that gives none (COC p. 43).
const usualNight = 8

// Night calls for the rest of a night whose hours have already passed.
func (r *Rules) Night(id string) action.FollowUp {
	return action.FollowUp{As: id, Action: r.restAction(0)}
}

func (in *resting) read(a *character.Actor) {
	in.die, in.level, in.hp, in.most, in.hasHP = a.HitDie, a.Level, a.HP, a.Full(), true
	if a.Exhausted || a.Hungry || !a.SleepHeals() {
		in.most = a.HP
	}
}

func (in *resting) record(out *rested, after *people.After) {
	a := after.Actor
	a.Regain(out.gain)
	a.Lose(-out.gain)
	a.Exhausted = false
	after.Refund(in.sleeper, func(e *ability.Bound) bool { return e.Marks(character.RerollsDie) && !out.redone })
	a.Rest(a.For(in.hours, clock.Hours))
}

func (r *Rules) prepareRest(in *resting, t *checks.Input) error {
	t.Waived, t.Given = !r.harm.Severe.Enabled, checks.Success
	t.Notes = append(t.Notes, report.RowIf(t.Actor.Exhausted || t.Actor.Hungry, noRecovery.With(t.Actor.Name))...)
	t.Notes = append(t.Notes, report.RowIf(!t.Actor.SleepHeals(), replaced.With(t.Actor.Name))...)
	in.terms = report.Terms{}.Plus(in.level, fromLevel).Plus(r.tests.Base(&t.Form, t.Actor.Base(t.Skill())), fromCON)
	if t.Waived {
		// With no test, only the abilities that name the rest itself count.
		m := t.Ask(&t.Actor, nil, character.Query{Tags: t.Tags(), Reads: ability.TheDie})
		in.terms = slices.Concat(in.terms, t.Form.Bonuses, m.Terms)
		in.boosts = slices.Concat(t.Form.Boosts, m.Boosts)
	}
	declared := t.Ask(&t.Actor, nil, character.Query{Tags: t.Tags(), Reads: ability.Declared})
	in.again, in.redo, in.sleeper = declared.Setting(character.DiceTimes, 1)-1, declared.RedoDie, &t.Actor
	terms, boosts := t.Naming(&t.Actor, character.Recovery)
	in.terms, in.boosts = append(in.terms, terms...), append(in.boosts, boosts...)
	return cmp.Or(
		mayRest(&t.Actor),
		args.If(in.die == 0, args.Required("--hit-die")),
		args.If(in.most > 0 && !in.hasHP, args.Needs("hp-max", "--hp")),
		harm.CheckHP(in.hp, in.most),
	)
}

func (r *Rules) restAction(night int) action.Action {
	return checks.Variant[resting, rested]{
		Info: action.Info{
			Name: "rest", Aliases: []string{"repos"}, Examples: []string{"--hit-die d8 --level 2 --mod 1 --hp 5 --hp-max 14"},
			Summary: i18n.Text{EN: "Regain HP over a night; --mod is CON's", FR: "Récupère des PV en une nuit ; --mod est celui de CON"},
		},
		Skill:      character.CON.Skill(),
		Sheets:     people.Sheets[resting, rested]{FromActor: (*resting).read, Record: (*resting).record},
		Difficulty: r.harm.Severe.RestDifficulty,
		Flags: func(in *resting, t *checks.Input) []args.Flag {
			in.level, in.hours = 1, night
			return []args.Flag{
				args.Func("hit-die", "DIE", hitDieHelp, func(text string) (err error) {
					sides, isDie := strings.CutPrefix(strings.TrimPrefix(i18n.Fold(text), "1"), "d")
					in.die, err = args.ParseNumber(sides, 1, dice.MaxSides)
					return args.If(!isDie || err != nil, notADie.With(text))
				}).Also("de-de-vie", "dv"),
				args.Between("level", &in.level, 1, args.Largest, levelHelp).Also("niveau"),
				args.Count("hp", &in.hp, hpHelp).Noting(&in.hasHP).KeptIf(&t.Actor.Sheet).Also("pv"),
				args.Between("hp-max", &in.most, 1, args.Largest, hpMaxHelp),
				args.Between("hours", &in.hours, night, args.Largest, hoursHelp).Also("heures"),
			}
		},
		Prepare: r.prepareRest,
		Resolve: r.rest,
		Keys: func(in *resting) []report.Key[rested] {
			keys := []report.Key[rested]{
				report.IntKey("regained", func(out *rested) int { return out.gain }).InFrench("PV récupérés").AsMain(),
			}
			if in.hasHP {
				keys = append(keys, report.IntKey("hp", in.hpAfter).InFrench("PV"))
			}
			return keys
		},
		Tell: func(in *resting, _ *checks.Result, out *rested) (*report.Word, []report.Block) {
			remarks := slices.Concat(i18n.If(out.how != nil, out.how), i18n.If(in.hasHP, harm.HitPoints.With(in.hp, in.hpAfter(out))))
			return &report.Word{Name: hpChange.With(out.gain).Text()}, report.NoteIf(len(remarks) > 0, report.Semicolons(remarks))
		},
	}.On(r.tests)
}
