package harm

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
)

// Sequel is a genre's rule that a blow sets off in someone who has a sheet.
type Sequel struct {
	// Bears reports whether the rule is about that character.
	Bears func(*character.Actor) bool
	// Follow changes the victim, who stands apart. It returns nil if the blow does nothing more.
	Follow func(v *Victim, felt Felt, roll dice.Roller) *Followed
}

// Deferred returns a sequel whose rules are read only after a blow, as they need those of damage.
func Deferred[R any, P action.Loader[R]](
	p *pack.Pack,
	bears func(*character.Actor) bool,
	rule func(*R, *Victim, Felt, dice.Roller) *Followed,
) Sequel {
	return Sequel{Bears: bears, Follow: func(v *Victim, felt Felt, roll dice.Roller) *Followed {
		rules, err := action.Load[R, P](p)
		if err != nil {
			roll.Fail(err)
			return nil
		}
		return rule(rules, v, felt, roll)
	}}
}

// Felt is what a blow was to its victim.
type Felt struct {
	HPBefore          int
	Critical, Serious bool
	Wound             *Wound
}

// Followed is what a sequel did.
type Followed struct {
	Rule  i18n.Phrase
	Test  checks.Check
	Words []i18n.Phrase
}

// reaction is all that a blow sets off.
type reaction struct {
	fired    []Fired
	followed []*Followed
}

func (r *Rules) sequelsOf(v *Victim) (all []Sequel) {
	for _, sequel := range r.sequels {
		if v.Named() && sequel.Bears(v.Actor) {
			all = append(all, sequel)
		}
	}
	return all
}

func follow(sequels []Sequel, v *Victim, felt Felt, roll dice.Roller) (all []*Followed) {
	for _, sequel := range sequels {
		if followed := sequel.Follow(v, felt, roll); followed != nil {
			all = append(all, followed)
		}
	}
	return all
}

func (r *Rules) tellReaction(did *reaction) []report.Block {
	blocks := r.TellFired(did.fired)
	for _, f := range did.followed {
		own := append(f.Test.Tell(), report.RowIf(f.Words != nil, report.Semicolons(f.Words))...)
		blocks = append(blocks, owned(f.Rule, own)...)
	}
	return blocks
}
