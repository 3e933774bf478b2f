package care

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
)

var (
	restHelp = i18n.Text{
		EN: "a short rest, which refills PO",
		FR: "un court repos, qui rend tous les PO",
	}
	hoursHelp = i18n.Text{EN: "hours of rest", FR: "les heures de repos"}
	daysHelp  = i18n.Text{EN: "days of rest", FR: "les jours de repos"}
	healHelp  = i18n.Text{
		EN: "whole rows healed first, by magic",
		FR: "les paliers d'abord guéris par magie",
	}
	untendedHelp   = i18n.Text{EN: "nobody tends the wounds", FR: "personne ne soigne les blessures"}
	sustainingHelp = i18n.Text{
		EN: "a lasting spell of theirs is still active",
		FR: "un de ses sorts de durée est encore actif",
	}

	regained  = i18n.Text{EN: "regains %s", FR: "récupère %s"}
	wholeIn   = i18n.Text{EN: "another %s to regain it all", FR: "encore %s pour tout récupérer"}
	needsRest = i18n.Text{
		EN: "a short rest brings back the remainder",
		FR: "un court repos rend le reste",
	}
	needsCare  = i18n.Text{EN: "wounds mend only once tended", FR: "sans soins, les blessures ne guérissent pas"}
	spellHolds = i18n.Text{
		EN: "no energy returns while a spell lasts",
		FR: "l'énergie ne revient pas tant qu'un sort dure",
	}
	hours = i18n.Plural{One: i18n.Text{EN: "%d hour", FR: "%d heure"}, Other: i18n.Text{EN: "%d hours", FR: "%d heures"}}
	days  = i18n.Plural{One: i18n.Text{EN: "%d day", FR: "%d jour"}, Other: i18n.Text{EN: "%d days", FR: "%d jours"}}

	pastHealing = i18n.Text{
		EN: "%s is dead, and regains nothing; if that is wrong, see game set",
		FR: "%s est mort, et ne récupère rien ; si c'est une erreur, voir game set",
	}
)

func span(h int) i18n.Phrase {
	whole, left := h/HoursInDay, h%HoursInDay
	return i18n.Join(" ", slices.Concat(i18n.If(whole > 0, days.Of(whole)), i18n.If(left > 0, hours.Of(left)))...)
}

// pause is a rest as it is typed.
type pause struct {
	Rest
	days                       int
	timed, hasHeal             bool
	hasUntended, hasSustaining bool

	// follows is set for each gauge after the first, whose request has already ended the scene and passed the time.
	follows   bool
	sustained int                  // the hours for which a spell lasts
	mended    [gauge.KindCount]int // what lasting effects gave back as the scene ended
}

func (p *pause) hours() int { return p.Hours + p.days*HoursInDay }

type resting struct {
	input
	pause
	who  character.Participant
	rest Rest         // which prepareRest completes
	next []gauge.Kind // the other gauges that it is for
}

func (r *Rules) recoverAction() *action.Spec[resting, Rested] {
	return &action.Spec[resting, Rested]{
		Info: action.Info{
			Name: "recover", Aliases: []string{"recuperation", "rest", "repos"}, Takes: action.Takes{Subject: true},
			Summary: i18n.Text{
				EN: "Refill a gauge after a scene, a rest or healing",
				FR: "Remonte une jauge après une scène, un repos ou des soins",
			},
			Examples: []string{"--kind pv --lost 7 --days 3", "--kind pe --base 9/8/7/6/5/5 --lost 20"},
		},
		Flags: func(in *resting) []args.Flag {
			return append(r.flags(&in.input, &in.who),
				args.Switch("rest", &in.Short, restHelp),
				args.Count("hours", &in.Hours, hoursHelp).Noting(&in.timed),
				args.Count("days", &in.days, daysHelp).Noting(&in.timed),
				args.Count("heal", &in.Healed, healHelp).Noting(&in.hasHeal),
				args.Switch("untended", &in.Untended, untendedHelp).Noting(&in.hasUntended),
				args.Switch("sustaining", &in.Sustaining, sustainingHelp).Noting(&in.hasSustaining),
			)
		},
		Join:    func(in *resting, with *action.Participants) error { return in.who.Join(r.pack, with.Subject(), with) },
		Prepare: r.prepareRest,
		Resolve: func(in *resting, _ dice.Roller) Rested { return r.refill(in.Gauge, &in.rest) },
		Keys: func(in *resting) []report.Key[Rested] {
			return append(report.Within(func(out *Rested) *gauge.Gauge { return &out.Gauge }, r.keys(&in.input)...),
				report.IntKey("wait_hours", func(out *Rested) int { return out.Wait }).InFrench("heures d'attente"))
		},
		Tell: func(in *resting, out *Rested) []report.Block {
			points := in.Lost - out.Lost
			if !in.hasLost && !in.hasLostRows {
				points += in.mended[in.kind]
			}
			return slices.Concat(
				r.tell(&in.input, out.Gauge, regained.With(gauge.Points.Of(points))),
				report.NoteIf(out.Lost > 0 && in.rest.held(), spellHolds),
				report.NoteIf(out.Lost > 0 && in.kind == gauge.Health && in.rest.Untended, needsCare),
				report.NoteIf(out.Lost > 0 && in.kind == gauge.Opportunity, needsRest),
				report.NoteIf(out.Wait > 0, wholeIn.With(span(out.Wait))),
			)
		},
		Changes: r.recordRest,
	}
}

// prepareRest picks the gauges to refill: each one that has a loss, unless a flag is about
// a single gauge. The first is this request's, and the others follow it.
func (r *Rules) prepareRest(in *resting, _ []string) error {
	who := &in.who
	if who.Dead {
		return pastHealing.With(who.Name())
	}
	if !in.follows {
		in.endScene()
	}
	aboutOne := in.hasKind || in.hasHeal || in.hasLost || in.hasLostRows
	for kind := range gauge.KindCount {
		if !aboutOne && who.Lost[kind] != 0 {
			in.next = append(in.next, kind)
		}
	}
	if in.next != nil {
		in.kind, in.next = in.next[0], in.next[1:]
	}
	in.hasKind = true
	in.rest = in.Rest
	in.rest.Kind, in.rest.Hours = in.kind, in.hours()
	if !in.hasUntended {
		in.rest.Untended = who.Untended
	}
	if !in.hasSustaining {
		in.rest.Sustaining = who.Sustaining != 0
		in.rest.wait(in.sustained)
	}
	if in.timed {
		in.rest.Hours += who.Mending[in.kind]
	}
	return r.prepare(&in.input, who)
}

// endScene starts the rest from where the scene's end leaves the character.
func (in *resting) endScene() {
	var draft character.Ledger
	draft.Change(&in.who, func(a *character.Actor) {
		before := a.Lost
		draft.EndScene(a)
		for kind := range gauge.KindCount {
			in.mended[kind] = max(0, before[kind]-a.Lost[kind])
		}
		in.who.Body = a.Body
		in.sustained = a.SustainsFor()
	})
}

func (r *Rules) recordRest(in *resting, out *Rested) (action.Changes, error) {
	var ledger character.Ledger
	ledger.Change(&in.who, func(a *character.Actor) {
		if !in.follows {
			ledger.EndScene(a)
			ledger.Elapse(a, in.hours()*character.MinutesInHour)
		}
		r.settle(a, in.kind, out, in.timed)
	})
	changes, err := ledger.Changes()
	for _, kind := range in.next {
		same := r.recoverAction().Pointers().Given(func(other *resting) {
			other.pause, other.kind, other.hasKind = in.pause, kind, true
			other.follows = true
			other.relief, other.hasRelief = in.relief, in.hasRelief
		})
		changes.FollowUps = append(changes.FollowUps, action.FollowUp{As: in.who.ID(), Action: same})
	}
	return changes, err
}
