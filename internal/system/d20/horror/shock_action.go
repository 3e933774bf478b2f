package horror

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

// mostCost bounds the tests that one shock can force.
const mostCost = 10

var (
	outcomes = []report.Word{
		Crisis: {ID: "crisis", Name: i18n.Text{EN: "Crisis", FR: "Crise de folie"}, Tone: report.Dire},
		Shaken: {ID: "shaken", Name: i18n.Text{EN: "Shaken", FR: "Sous le choc"}, Tone: report.Bad},
		Steady: {ID: "steady", Name: i18n.Text{EN: "Steady", FR: "Tient bon"}, Tone: report.Good},
	}

	pointsMove    = i18n.Text{EN: "shock points %d → %d", FR: "points de choc %d → %d"}
	madnessMoves  = i18n.Text{EN: "madness points %d → %d", FR: "points de folie %d → %d"}
	madnessSpared = i18n.Text{EN: "madness points ignored: %d", FR: "points de folie ignorés : %d"}
	stunned       = i18n.Text{EN: "in shock, stunned or fleeing, for %s", FR: "choqué, étourdi ou en fuite, pendant %s"}
	passingCrisis = i18n.Text{
		EN: "passing madness: the whole scene, and at least %s",
		FR: "folie passagère : toute la scène, et au moins %s",
	}
	lastingCrisis = i18n.Text{EN: "permanent madness: this crisis lasts %s", FR: "folie permanente : cette crise dure %s"}
	relapses      = i18n.Text{EN: "the old madness returns for %s", FR: "l'ancienne folie resurgit pendant %s"}
	againstCrisis = i18n.Text{EN: "against a crisis", FR: "contre la crise"}
	againstReturn = i18n.Text{EN: "against a relapse", FR: "contre la rechute"}
	unplayable    = i18n.Text{EN: "mad for good, and out of play", FR: "fou pour de bon, et injouable"}
	onlyShock     = i18n.Text{
		EN: "this pack's luck points are of no use against a shock",
		FR: "les points de chance de ce pack ne servent pas contre un choc",
	}
	noPointToUse = i18n.Text{
		EN: "--luck needs a shock point to spend; raise --points",
		FR: "--luck demande un point de choc à dépenser ; augmentez --points",
	}
)

func (r *Rules) lost(in *Shock, out *Result) bool { return r.Madness.Harsh && out.Madness > in.Level }

func (r *Rules) shockAction() action.Action {
	return checks.Variant[Shock, Result]{
		Info: action.Info{
			Name: string(shockTag), Aliases: []string{"choc"},
			Examples: []string{"--mod 1 --points 2", "-m 1 --points 0 --madness 2 --level 2 --odds"},
			Summary: i18n.Text{
				EN: "Test CHA against a horror, and against madness",
				FR: "Test de choc, en CHA, puis de folie s'il y a lieu",
			},
		},
		Skill:      character.CHA.Skill(),
		Sheets:     people.Sheets[Shock, Result]{FromActor: (*Shock).read, Record: (*Shock).record},
		Difficulty: r.Shock.Difficulty,
		Flags:      r.shockFlags,
		Prepare:    r.prepareShock,
		Resolve:    r.Resolve,
		Keys:       r.shockKeys,
		Tell:       r.tellShock,
	}.On(r.tests)
}

// crisisTag marks the tests against a crisis or a relapse.
const crisisTag ability.Tag = "crisis"

// prepareShock lets shock points serve as luck, but no other genre's (COC p. 76).
func (r *Rules) prepareShock(in *Shock, t *checks.Input) error {
	in.side = r.tests.Again(t, in.crisisBonus, crisisTag)
	switch {
	case t.Actor.Sheet && standApart(&t.Actor.Actor) && r.tests.Luck.Enabled:
		return checks.ForgoLuck(&t.Luck, &t.Pair, &t.Actor, onlyShock)
	case in.Points > 0, t.Actor.Sheet && t.Actor.Luck == 0:
		return nil
	}
	asked := t.Luck > checks.Never
	t.Luck = checks.Never
	return args.If(asked, noPointToUse.With())
}

func (r *Rules) shockFlags(in *Shock, t *checks.Input) []args.Flag {
	in.Points, in.Level, in.Cost = r.Shock.Points, 1, r.Shock.Cost
	return []args.Flag{
		args.Count("points", &in.Points, i18n.Text{EN: "the shock points left", FR: "les points de choc restants"}).KeptIf(&t.Actor.Sheet),
		args.Count("madness", &in.Madness, i18n.Text{
			EN: "the madness points so far",
			FR: "les points de folie accumulés",
		}).KeptIf(&t.Actor.Sheet),
		args.Count("level", &in.Level, i18n.Text{EN: "the character's level", FR: "le niveau du personnage"}),
		args.Between("cost", &in.Cost, 1, mostCost, i18n.Text{EN: "the points that a failure costs", FR: "les points que coûte un échec"}),
		args.Switch("afflicted", &in.Afflicted, i18n.Text{
			EN: "already has a permanent madness",
			FR: "souffre déjà d'une folie permanente",
		}),
		args.Bonuses("crisis-bonus", &in.crisisBonus, i18n.Text{
			EN: "add this to the tests against a crisis",
			FR: "ajoute ce bonus aux tests contre une crise",
		}),
	}
}

func (r *Rules) shockKeys(in *Shock) []report.Key[Result] {
	keys := append([]report.Key[Result]{
		report.IntKey("points", func(out *Result) int { return out.Points }).InFrench("points de choc"),
		report.IntKey("madness", func(out *Result) int { return out.Madness }).InFrench("points de folie"),
		report.OutcomeKey(outcomes, func(out *Result) Outcome { return out.Outcome }),
		report.IntKey("stunned", func(out *Result) int { return out.stun.Get().Value }).InFrench("tours de stupeur"),
		report.WordKey("crisis", r.crises, func(out *Result) int { return out.crisis.Get().word }).InFrench("crise"),
		report.BoolKey("permanent", func(out *Result) bool { return out.Permanent }).InFrench("folie permanente"),
	}, report.Within(func(out *Result) *clock.Span { return out.crisis.Get().time.Get() }, clock.TimeKeys()...)...)
	if in.Afflicted {
		keys = append(keys, report.BoolKey("relapse", func(out *Result) bool { return out.relapse.Get().happens }).InFrench("rechute"))
		for _, key := range report.Within(func(out *Result) *clock.Span { return out.relapse.Get().time.Get() }, clock.TimeKeys()...) {
			keys = append(keys, key.Renamed("relapse_"+key.Name, key.French+" de la rechute"))
		}
	}
	if r.Madness.Harsh {
		keys = append(keys, report.BoolKey("lost", func(out *Result) bool { return r.lost(in, out) }).InFrench("injouable"))
	}
	return keys
}

// tellShock keeps the points and their tests out of the text where the pack
// hides them from the players (COC p. 76).
func (r *Rules) tellShock(in *Shock, _ *checks.Result, out *Result) (*report.Word, []report.Block) {
	open := !r.Madness.Hidden
	notes := slices.Concat(
		report.NoteIf(open && out.Points != in.Points, pointsMove.With(in.Points, out.Points)),
		report.NoteIf(open && out.Madness != in.Madness, madnessMoves.With(in.Madness, out.Madness)),
		report.NoteIf(open && out.ignored > 0, madnessSpared.With(out.ignored)),
		report.RowIf(out.stun != nil, stunned.With(out.stun.Get())),
	)
	for _, check := range out.Tests {
		if open {
			notes = append(notes, check.TellFor(againstCrisis)...)
		}
	}
	if out.Outcome == Crisis {
		c, how := out.crisis.Get(), passingCrisis
		if out.Permanent {
			how = lastingCrisis
		}
		die := i18n.Raw(dice.Show(len(r.Madness.Crises), c.face))
		notes = append(notes, report.Headed(r.crises[c.word].Name, report.Dire, die), report.Row(how.With(c.time.Get())))
	}
	back := out.relapse.Get()
	if open {
		notes = append(notes, back.TellFor(againstReturn)...)
	}
	if back.happens {
		notes = append(notes, report.Row(relapses.With(back.time.Get())))
	}
	return &outcomes[out.Outcome], append(notes, report.RowIf(r.lost(in, out), unplayable)...)
}
