package checks

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// Variant declares an action that is one test, with a difficulty of its own
// and perhaps consequences. In is what it takes besides the test's flags, and
// Then what follows the test.
type Variant[In, Then any] struct {
	action.Info
	// Difficulty is the default of --dc.
	Difficulty int
	// Skill is what is tested, unless --stat says otherwise.
	Skill character.Skill
	// Needs is what it asks of whoever takes it.
	Needs people.Need
	// Hampers, if set, is what a condition adds in place of its usual figure.
	Hampers func(*condition.Condition) int
	// Sheets says what else the characters bring, and what is recorded of them.
	Sheets people.Sheets[In, Then]

	// Flags take the place of any of the test's that they share a name with.
	Flags func(in *In, test *Input) []args.Flag
	// Prepare comes before the actor is asked, and Finish after.
	Prepare, Finish func(in *In, test *Input) error
	Resolve         func(in *In, result *Result, roll dice.Roller) Then
	// Keys may hold an outcome of their own. The test's is then called test.
	Keys func(in *In) []report.Key[Then]
	// Tell returns what follows the test's text, and may give a verdict that
	// replaces its own.
	Tell func(in *In, result *Result, then *Then) (verdict *report.Word, notes []report.Block)
	// Mentions, if set, is as an action's.
	Mentions func(in *In) action.Mentions
}

type variantInput[In any] struct {
	Input
	own In
}

type variantResult[Then any] struct {
	Result
	fumble *Drawn
	then   *dice.Later[Then]
}

// On returns the variant as an action under the given rules.
func (v Variant[In, Then]) On(r *Rules) action.Action {
	kept := new(KeptKeys[variantResult[Then]])
	spec := &action.Spec[variantInput[In], variantResult[Then]]{
		Info:       v.Info,
		Flags:      func(in *variantInput[In]) []args.Flag { return v.flags(r, in) },
		SheetFlags: func(in *variantInput[In]) []args.Flag { return []args.Flag{StatFlag(&in.Form.Stat)} },
		Prepare:    func(in *variantInput[In], _ []string) error { return v.prepare(r, in) },
		Resolve: func(in *variantInput[In], roll dice.Roller) variantResult[Then] {
			result := r.Resolve(&in.Test, roll)
			fumble := r.fumbles.RollIf(result.Outcome == CriticalFailure && !in.Waived, roll)
			if v.Resolve == nil {
				return variantResult[Then]{Result: result, fumble: fumble}
			}
			tested := result // so that a plain test's stays off the heap
			return variantResult[Then]{result, fumble, dice.Then(roll, func() Then { return v.Resolve(&in.own, &tested, roll) })}
		},
		Keys: func(in *variantInput[In]) []report.Key[variantResult[Then]] { return v.keys(r, in, kept) },
		Tell: func(in *variantInput[In], out *variantResult[Then]) []report.Block { return v.tell(r, in, out) },
	}
	if v.Mentions != nil {
		spec.Mentions = func(in *variantInput[In]) action.Mentions { return v.Mentions(&in.own) }
	}
	return v.sheets().Declare(r.Basics, spec, func(in *variantInput[In]) *people.Pair { return &in.Pair })
}

func (v Variant[In, Then]) sheets() people.Sheets[variantInput[In], variantResult[Then]] {
	sheets := people.Lift(
		v.Sheets,
		func(in *variantInput[In]) *In { return &in.own },
		func(out *variantResult[Then]) *Then { return out.then.Get() },
	)
	sheets.Query = func(in *variantInput[In]) character.Query { return in.Asking() }
	sheets.Needs = v.Needs
	record := sheets.Record
	sheets.Record = func(in *variantInput[In], out *variantResult[Then], after *people.After) {
		if out.LuckSpent {
			after.Actor.UseLuck()
		}
		if record != nil {
			record(in, out, after)
		}
		out.Record(&in.Test, &in.Mods, &in.Actor, after)
	}
	return sheets
}

func (v Variant[In, Then]) flags(r *Rules, in *variantInput[In]) (flags []args.Flag) {
	in.Difficulty, in.Query = v.Difficulty, character.Query{Skill: v.Skill, Hampers: v.Hampers}
	in.Also = Aftermath
	if v.Flags != nil {
		flags = v.Flags(&in.own, &in.Input)
	}
	common := slices.DeleteFunc(r.Flags(&in.Test, &in.Form, &in.Actor), func(f args.Flag) bool { return args.Find(flags, f.Name) != nil })
	return slices.Concat(common[:1], []args.Flag{r.DCFlag(&in.Input)}, flags, common[1:])
}

func (v Variant[In, Then]) prepare(r *Rules, in *variantInput[In]) error {
	if v.Prepare != nil {
		if err := v.Prepare(&in.own, &in.Input); err != nil {
			return err
		}
	}
	if err := r.Prepare(&in.Input); err != nil {
		return err
	}
	if v.Finish != nil {
		if err := v.Finish(&in.own, &in.Input); err != nil {
			return err
		}
	}
	return r.OfferLuck(&in.Luck, &in.Pair, &in.Actor)
}

func (v Variant[In, Then]) tell(r *Rules, in *variantInput[In], out *variantResult[Then]) []report.Block {
	blocks := r.Tell(&in.Test, &out.Result, r.scale.Say(in.Difficulty))
	blocks = append(blocks, r.fumbles.Tell(out.fumble)...)
	if v.Tell == nil {
		return blocks
	}
	verdict, notes := v.Tell(&in.own, &out.Result, out.then.Get())
	if verdict != nil {
		blocks[0].Head, blocks[0].Tone = verdict.Name, verdict.Tone
	}
	return append(blocks, notes...)
}

func (v Variant[In, Then]) keys(
	r *Rules,
	in *variantInput[In],
	kept *KeptKeys[variantResult[Then]],
) (keys []report.Key[variantResult[Then]]) {
	if !in.Waived {
		keys = kept.Of(&in.Test, func(helped bool) []report.Key[variantResult[Then]] {
			return report.Within(func(out *variantResult[Then]) *Result { return &out.Result }, Keys(helped)...)
		})
	}
	var own []report.Key[Then]
	if v.Keys != nil {
		own = v.Keys(&in.own)
	}
	drawn := r.fumbles.Keys(&in.Test)
	if own == nil && drawn == nil {
		return keys
	}
	keys = slices.Clone(keys)
	if i := report.Find(keys, "outcome"); i >= 0 && report.Find(own, "outcome") >= 0 {
		keys[i] = keys[i].Renamed("test", "test")
	}
	keys = append(keys, report.Within(func(out *variantResult[Then]) *Then { return out.then.Get() }, own...)...)
	return append(keys, report.Within(func(out *variantResult[Then]) *Drawn { return out.fumble }, drawn...)...)
}

// Graded completes a variant whose only consequence is an outcome of its own:
// the word at the index that grade gives.
func Graded[In any](words []report.Word, grade func(*Result) int, v Variant[In, int]) Variant[In, int] {
	v.Resolve = func(_ *In, result *Result, _ dice.Roller) int { return grade(result) }
	v.Keys = func(*In) []report.Key[int] {
		return []report.Key[int]{report.OutcomeKey(words, func(index *int) int { return *index })}
	}
	v.Tell = func(_ *In, _ *Result, index *int) (*report.Word, []report.Block) { return &words[*index], nil }
	return v
}

// Passes grades a test as 0 for a failure and 1 for a success.
func Passes(result *Result) int { return report.BoolOf(result.Passed()).Int }

// UpToSuccess grades a test as 0 for a critical failure, 1 for a failure and 2
// for any success.
func UpToSuccess(result *Result) int { return int(min(result.Outcome, Success)) }
