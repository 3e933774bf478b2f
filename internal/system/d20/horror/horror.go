// Package horror holds COC's horror chapter: shock, madness and rituals.
package horror

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// Rules are the pack's numbers for horror.
type Rules struct {
	Shock struct {
		Difficulty int            `yaml:"difficulty"`
		Points     int            `yaml:"points" min:"0"`
		Cost       int            `yaml:"cost" min:"1" max:"10"`
		StunAt     int            `yaml:"stun_at" min:"0" max:"100"` // percent of the difficulty
		Stun       clock.Duration `yaml:"stun"`
	} `yaml:"shock"`
	Madness struct {
		Difficulty int            `yaml:"difficulty"`
		Passing    clock.Duration `yaml:"passing"`
		Permanent  clock.Duration `yaml:"permanent"`
		Relapse    int            `yaml:"relapse"`
		Brief      clock.Duration `yaml:"brief_relapse"`
		Long       clock.Duration `yaml:"long_relapse"`
		Hidden     bool           `yaml:"hidden"`
		Harsh      bool           `yaml:"harsh"`
		Crises     []string       `yaml:"crises"` // by face
	} `yaml:"madness"`
	Ritual struct {
		Difficulty int `yaml:"difficulty"`
		PerRank    int `yaml:"per_rank"`
		TopRank    int `yaml:"top_rank" min:"1"`
	} `yaml:"ritual"`

	tests  *checks.Rules
	crises []report.Word // none, then the table's
}

var noCrises = i18n.Text{EN: "needs a crisis for each face of its die", FR: "demande une crise pour chaque face de son dé"}

// Complete names the crises.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if len(r.Madness.Crises) == 0 {
		return p.Fault("madness.crises", noCrises)
	}
	r.crises = []report.Word{{ID: "none", Name: i18n.Text{EN: "none", FR: "aucune"}}}
	for _, id := range r.Madness.Crises {
		id = i18n.Fold(id)
		if r.crisis(id) < 0 {
			r.crises = append(r.crises, report.Word{ID: id, Name: p.Names[id].Text(id)})
		}
	}
	r.tests, err = action.Load[checks.Rules](p)
	return err
}

// Module declares horror.
func Module() action.Module {
	actions := func(r *Rules) []action.Action { return []action.Action{r.shockAction(), r.ritualAction()} }
	return action.NewModule("shock", actions).Extending(action.Extend(characters))
}

var castings = []report.Word{
	{ID: "catastrophe", Name: i18n.Text{EN: "Catastrophe, if the GM wishes", FR: "Catastrophe, si le MJ le veut"}, Tone: report.Dire},
	{ID: "failure", Name: i18n.Text{EN: "Try again next round", FR: "À retenter au tour suivant"}, Tone: report.Bad},
	{ID: "cast", Name: i18n.Text{EN: "Cast", FR: "Sort lancé"}, Tone: report.Good},
}

// ritualAction is a magic attack against a difficulty that grows with the
// spell's rank (COC p. 79).
func (r *Rules) ritualAction() action.Action {
	return checks.Graded(castings, checks.UpToSuccess, checks.Variant[int, int]{
		Info: action.Info{
			Name: "ritual", Aliases: []string{"rituel"}, Examples: []string{"--mod 4 --rank 2 --helper 1"},
			Summary: i18n.Text{EN: "Attempt a ritual, by a magic attack", FR: "Tente un rituel, par une attaque magique"},
		},
		Skill: character.Magic.Skill(), Needs: people.ToAct, Hampers: condition.OnTests,
		Flags: func(rank *int, _ *checks.Input) []args.Flag {
			*rank = 1
			return []args.Flag{args.Between("rank", rank, 1, r.Ritual.TopRank, i18n.Text{EN: "the spell's rank", FR: "le rang du sort"})}
		},
		Prepare: func(rank *int, t *checks.Input) error {
			t.Settle(r.Ritual.Difficulty + r.Ritual.PerRank**rank)
			return nil
		},
	}).On(r.tests)
}
