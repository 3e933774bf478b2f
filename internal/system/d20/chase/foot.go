package chase

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
)

var attackOffer = i18n.Text{
	EN: "use the extra action to attack, and not to move?",
	FR: "utiliser l'action en plus pour attaquer, et non pour courir ?",
}

// stride is all that a round's tests depend on, and lead what they come to.
type (
	stride struct {
		tired bool
		luck  wishes
	}
	lead struct {
		by        int
		luckSpent [sides]bool
	}
)

// run is a round on foot: any lead gains ground, and a wide one also earns an
// action (COC p. 44).
func (r *race) run(p *position, roll dice.Roller) {
	foot, tired := &r.Chase.Foot, p.Fresh == 0
	luck := r.wishes(p)
	run := r.leads.Merge(stride{tired, luck}, roll, func(roll dice.Roller) lead {
		testers := [sides]checks.Side{r.runners[pursuer].tester, r.runners[quarry].tester}
		for side := range sides {
			if tired && r.runners[side].hasCON {
				testers[side] = r.runners[side].tired
			}
		}
		duel := r.oppose(testers, luck, roll)
		return lead{duel.Total - duel.VsTotal, [sides]bool{duel.LuckSpent, duel.VsLuckSpent}}
	})
	p.spend(run.luckSpent)
	if run.by != 0 {
		side, gain := bout.Leader(run.by), foot.Step
		wide := max(run.by, -run.by) >= foot.Wide
		attacks := wide && r.chooses(side, r.runners[side].attacks, &attackOffer, roll)
		if attacks {
			r.note(side, Attacks, 0, nil)
		} else if wide {
			gain += foot.Move
		}
		r.note(side, Gains, gain, nil)
		p.Distance += bout.Toward(side) * gain
	}
	for side := range sides {
		if r.runners[side].busy {
			r.note(side, Lags, foot.Move, nil)
			p.Distance -= bout.Toward(side) * foot.Move
		}
	}
	p.Fresh = max(0, p.Fresh-1)
	r.judge(p)
}
