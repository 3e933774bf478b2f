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

// variant is a Variant over pointers, as action.PointerSpec is a Spec.
type variant[In, Then any] struct {
	action.Info
	Difficulty int
	Skill      character.Skill
	Needs      people.Need
	Hampers    func(*condition.Condition) int
	Sheets     people.PointerSheets[In, Then]

	Flags           func(In, *Input) []args.Flag
	Prepare, Finish func(In, *Input) error
	Resolve         func(In, *Result, dice.Roller) Then
	Keys            func(In) []report.PointerKey[Then]
	Tell            func(In, *Result, Then) (*report.Word, []report.Block)
	Mentions        func(In) action.Mentions

	newInput  func() In
	copyInput func(to, from In)
	newThen   func() Then
}

type variantInput[In any] struct {
	Input
	own In
}

type variantResult[Then any] struct {
	Result
	fumble *Drawn
	then   *dice.Later[Then] // nil if the variant has no Resolve
}

func (v variant[In, Then]) on(r *Rules) action.Action {
	kept := new(KeptKeys[variantResult[Then]])
	spec := action.PointerSpec[*variantInput[In], *variantResult[Then]]{
		Info:     v.Info,
		NewInput: func() *variantInput[In] { return &variantInput[In]{own: v.newInput()} },
		CopyInput: func(to, from *variantInput[In]) {
			to.Input = from.Input
			v.copyInput(to.own, from.own)
		},
		NewResult:  func() *variantResult[Then] { return new(variantResult[Then]) },
		Flags:      func(in *variantInput[In]) []args.Flag { return v.flags(r, in) },
		SheetFlags: func(in *variantInput[In]) []args.Flag { return []args.Flag{StatFlag(&in.Form.Stat)} },
		Prepare:    func(in *variantInput[In], _ []string) error { return v.prepare(r, in) },
		Resolve:    func(in *variantInput[In], roll dice.Roller, out *variantResult[Then]) { v.resolve(r, in, roll, out) },
		Keys:       func(in *variantInput[In]) []report.PointerKey[*variantResult[Then]] { return v.keys(r, in, kept) },
		Tell:       func(in *variantInput[In], out *variantResult[Then]) []report.Block { return v.tell(r, in, out) },
	}
	if v.Mentions != nil {
		spec.Mentions = func(in *variantInput[In]) action.Mentions { return v.Mentions(in.own) }
	}
	return v.sheets().Complete(r.Basics, spec, func(in *variantInput[In]) *people.Pair { return &in.Pair }).Action()
}

func (v *variant[In, Then]) resolve(r *Rules, in *variantInput[In], roll dice.Roller, out *variantResult[Then]) {
	*out = variantResult[Then]{Result: r.Resolve(&in.Test, roll)}
	out.fumble = r.fumbles.RollIf(out.Outcome == CriticalFailure && !in.Waived, roll)
	if v.Resolve != nil {
		out.then = dice.Then(roll, func() Then { return v.Resolve(in.own, new(out.Result), roll) })
	}
}

// then returns what follows the test.
func (v *variant[In, Then]) then(out *variantResult[Then]) Then {
	if out.then == nil {
		return v.newThen()
	}
	return *out.then.Get()
}

func (v *variant[In, Then]) sheets() people.PointerSheets[*variantInput[In], *variantResult[Then]] {
	sheets := people.Lift(v.Sheets, func(in *variantInput[In]) In { return in.own }, v.then)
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

func (v *variant[In, Then]) flags(r *Rules, in *variantInput[In]) (flags []args.Flag) {
	in.Difficulty, in.Query = v.Difficulty, character.Query{Skill: v.Skill, Hampers: v.Hampers}
	in.Also = Aftermath
	if v.Flags != nil {
		flags = v.Flags(in.own, &in.Input)
	}
	common := slices.DeleteFunc(r.Flags(&in.Test, &in.Form, &in.Actor), func(f args.Flag) bool { return args.Find(flags, f.Name) != nil })
	return slices.Concat(common[:1], []args.Flag{r.DCFlag(&in.Input)}, flags, common[1:])
}

func (v *variant[In, Then]) prepare(r *Rules, in *variantInput[In]) error {
	if v.Prepare != nil {
		if err := v.Prepare(in.own, &in.Input); err != nil {
			return err
		}
	}
	if err := r.Prepare(&in.Input); err != nil {
		return err
	}
	if v.Finish != nil {
		if err := v.Finish(in.own, &in.Input); err != nil {
			return err
		}
	}
	return r.OfferLuck(&in.Luck, &in.Pair, &in.Actor)
}

func (v *variant[In, Then]) tell(r *Rules, in *variantInput[In], out *variantResult[Then]) []report.Block {
	blocks := r.Tell(&in.Test, &out.Result, r.scale.Say(in.Difficulty))
	blocks = append(blocks, r.fumbles.Tell(out.fumble)...)
	if v.Tell == nil {
		return blocks
	}
	verdict, notes := v.Tell(in.own, &out.Result, v.then(out))
	if verdict != nil {
		blocks[0].Head, blocks[0].Tone = verdict.Name, verdict.Tone
	}
	return append(blocks, notes...)
}

func (v *variant[In, Then]) keys(
	r *Rules,
	in *variantInput[In],
	kept *KeptKeys[variantResult[Then]],
) (keys []report.PointerKey[*variantResult[Then]]) {
	if !in.Waived {
		keys = kept.Of(&in.Test, func(helped bool) []report.PointerKey[*variantResult[Then]] {
			return report.Within(func(out *variantResult[Then]) *Result { return &out.Result }, Keys(helped)...)
		})
	}
	var own []report.PointerKey[Then]
	if v.Keys != nil {
		own = v.Keys(in.own)
	}
	drawn := r.fumbles.Keys(&in.Test)
	if own == nil && drawn == nil {
		return keys
	}
	keys = slices.Clone(keys)
	if i := report.Find(keys, "outcome"); i >= 0 && report.Find(own, "outcome") >= 0 {
		keys[i] = keys[i].Renamed("test", "test")
	}
	keys = append(keys, report.Within(func(out *variantResult[Then]) Then { return v.then(out) }, own...)...)
	return append(keys, report.Within(func(out *variantResult[Then]) *Drawn { return out.fumble }, drawn...)...)
}
