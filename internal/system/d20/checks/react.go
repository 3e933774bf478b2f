package checks

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Triggers is the hook that sets off the effects of a bearer who stands apart, and so is
// changed. It returns what words them.
type Triggers func(bearer *character.Actor, effects []*ability.Bound, on Tested, roll dice.Roller) (tell func() []report.Block)

// Tested is how a test ended for one side.
type Tested struct {
	Passed                 bool
	Natural, Total, Margin int
}

// reactions are one side's triggers that wait for its test.
type reactions struct {
	fire    Triggers
	bearer  *character.Actor
	effects []*ability.Bound
}

// reacted is what they did.
type reacted struct {
	before, after character.Body
	tell          func() []report.Block
}

// reactionsOf returns nil for someone who has none.
func (r *Rules) reactionsOf(bearer *character.Actor, m *character.Mods) (*reactions, error) {
	waits := func(e *ability.Bound) bool { return e.After.OfTest() }
	if !slices.ContainsFunc(m.Late, waits) {
		return nil, nil
	}
	hooks, err := action.Hooks[Triggers](r.Pack)
	if err != nil {
		return nil, err
	}
	return &reactions{hooks[0], bearer, m.Late}, nil
}

func (t *reactions) to(test Tested, roll dice.Roller) *dice.Later[reacted] {
	if t == nil {
		return nil
	}
	return dice.Then(roll, func() reacted {
		apart := *t.bearer
		tell := t.fire(&apart, t.effects, test, roll)
		return reacted{t.bearer.Body, apart.Body, tell}
	})
}

func (out *reacted) record(bearer *character.Actor) { bearer.Follow(&out.before, &out.after) }

func (out *reacted) blocks() []report.Block {
	if out.tell == nil {
		return nil
	}
	return out.tell()
}
