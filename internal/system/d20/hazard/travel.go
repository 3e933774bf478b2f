package hazard

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

// Travel is the pack's numbers for a journey (COC pp. 50-51).
type Travel struct {
	Pace         int               `yaml:"pace"`
	Periods      int               `yaml:"periods" min:"1"`
	Hunting      int               `yaml:"hunting" min:"1"`
	Slowing      int               `yaml:"slowing" min:"1" max:"100"`
	Least        int               `yaml:"least" min:"0"`
	ForcedPace   int               `yaml:"forced_pace"`
	ForcedOnFoot int               `yaml:"forced_on_foot"`
	ForcedRiding int               `yaml:"forced_riding"`
	ForcedRest   clock.Duration    `yaml:"forced_rest"`
	ForcedPaid   bool              `yaml:"forced_paid,omitempty"` // with recovery points, in place of the penalty
	ForcedFrom   character.Reserve `yaml:"forced_from,omitempty"` // the reserve that holds them
	Mule         int               `yaml:"mule"`
	Mounts       map[string]int    `yaml:"mounts"`
}

const (
	mostPeriods = 24
	travelName  = "travel"
)

var (
	kilometres  = i18n.Text{EN: "%d km", FR: "%d km"}
	byPeriod    = i18n.Text{EN: "by period: %s", FR: "par période : %s"}
	forcedMarch = i18n.Text{
		EN: "forced march: %+d to every action until after %s of rest",
		FR: "marche forcée : %+d à toutes les actions jusqu'à un repos de %s",
	}
	forcedCost  = i18n.Text{EN: "forced march: recovery points to spend: %d", FR: "marche forcée : points de récupération à dépenser : %d"}
	mountLed    = i18n.Text{EN: "the mount is led on foot", FR: "la monture est menée par la bride"}
	huntsAllDay = i18n.Text{
		EN: "--hunting leaves time for %d period of travel; lower --periods",
		FR: "--hunting ne laisse que %d période de marche ; réduisez --periods",
	}
)

type journey struct {
	con, periods, points                  int
	more                                  int // periods that an ability adds to a usual day
	mount                                 string
	armour                                catalogue.Item[gear.Armour]
	packed, mule                          bool
	offRoad, rough, wounded, spent, hunts bool
}

type progress struct {
	stages        []int
	paid, penalty int // for a forced march
}

func (p *progress) km() int {
	sum := 0
	for _, stage := range p.stages {
		sum += stage
	}
	return sum
}

func (j *journey) rides() bool { return j.mount != "" && !j.rough }

// pace is the distance of one period on a good road.
func (t *Travel) pace(j *journey) int {
	load := 0
	if j.armour.Entry != nil {
		load = j.armour.Value.DEF
	}
	switch {
	case j.rides():
		return t.Mounts[j.mount]
	case j.mule || j.mount != "":
		return t.Pace + j.con + t.Mule
	case j.packed:
		return t.Pace + j.con - load/2
	}
	return t.Pace + j.con - load
}

// walk makes a day's journey. What is subtracted comes before what divides.
func (t *Travel) walk(j *journey, _ dice.Roller) progress {
	var out progress
	forced := 0
	for period := range j.periods {
		forced = max(period+1-t.Periods-j.more, 0)
		stage := t.pace(j) + forced*t.ForcedPace
		for _, slowed := range []bool{j.offRoad, j.rough, j.wounded, j.spent} {
			if slowed {
				stage /= t.Slowing
			}
		}
		out.stages = append(out.stages, max(stage, t.Least))
	}
	if t.ForcedPaid {
		out.paid = min(forced, j.points)
	}
	out.penalty = (forced - out.paid) * t.ForcedOnFoot
	if j.rides() {
		out.penalty = (forced - out.paid) * t.ForcedRiding
	}
	return out
}

func (r *Rules) journeyFlags(j *journey) []args.Flag {
	j.points = mostPeriods // someone with no sheet is taken to have enough
	return []args.Flag{
		args.Number("con-mod", &j.con, i18n.Text{EN: "the traveller's CON modifier", FR: "le Mod. de CON du voyageur"}),
		args.Between("periods", &j.periods, 1, mostPeriods, i18n.Text{
			EN: "the periods of travel, if not a usual day's", FR: "les périodes de marche, sinon celles d'une journée normale",
		}).Also("periodes"),
		args.Switch("off-road", &j.offRoad, i18n.Text{EN: "with no path", FR: "hors d'un chemin"}),
		args.Switch("rough", &j.rough, i18n.Text{EN: "over difficult ground", FR: "en terrain difficile"}),
		args.Switch("wounded", &j.wounded, i18n.Text{EN: "with a serious wound", FR: "avec une blessure grave"}),
		args.Switch("exhausted", &j.spent, i18n.Text{EN: "after failing the day's CON test", FR: "après un échec au test de CON du jour"}),
		args.Switch("hunting", &j.hunts, i18n.Text{EN: "hunting for food on the way", FR: "en chassant pour se nourrir"}),
		gear.Armours.Into(r.pack, "armour", &j.armour, i18n.Text{
			EN: "the traveller's armour",
			FR: "l'armure du voyageur",
		}).Also("armure", "armor"),
		args.Switch("packed", &j.packed, i18n.Text{EN: "the armour is in the bag", FR: "l'armure est dans le sac"}),
		args.Switch("mule", &j.mule, i18n.Text{EN: "a mule carries the gear", FR: "une mule porte l'équipement"}),
		args.OneOf("mount", "NAME", &j.mount, args.Names(r.Travel.Mounts, r.pack), i18n.Text{EN: "a mount", FR: "une monture"}).
			Also("monture"),
	}
}

func (r *Rules) travelAction() action.Action {
	t := &r.Travel
	sheets := people.Sheets[journey, progress]{
		Needs: people.ToMove,
		FromActor: func(j *journey, a *character.Actor) {
			j.con, j.armour, j.wounded, j.spent = a.Modifiers[character.CON], a.Armour, a.Wounded, a.Exhausted
			j.more = new(a.Declares(travelName)).Setting(character.Periods, 0)
			if t.ForcedFrom != "" {
				j.points = a.Left(t.ForcedFrom)
			}
		},
		Record: func(_ *journey, p *progress, after *people.After) {
			after.Actor.Fatigue -= p.penalty
			if t.ForcedFrom != "" {
				after.Gain(t.ForcedFrom, -p.paid)
			}
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[journey, progress]{
		Info: action.Info{
			Name: travelName, Aliases: []string{"voyager", "voyage"}, Examples: []string{"--con-mod 1 --periods 3 --off-road"},
			Summary: i18n.Text{EN: "Work out a day's journey", FR: "Calcule la distance d'une journée de voyage"},
		},
		Flags: r.journeyFlags,
		Prepare: func(j *journey, _ []string) error {
			if j.hunts {
				j.periods = cmp.Or(j.periods, t.Hunting)
			}
			j.periods = cmp.Or(j.periods, t.Periods+j.more)
			return args.If(j.hunts && j.periods > t.Hunting, huntsAllDay.With(t.Hunting))
		},
		Resolve: t.walk,
		Keys: func(*journey) []report.Key[progress] {
			return []report.Key[progress]{
				report.IntKey("km", (*progress).km),
				report.IntKey("penalty", func(p *progress) int { return p.penalty }).InFrench("malus"),
			}
		},
		Tell: func(j *journey, p *progress) []report.Block {
			stages := make([]i18n.Phrase, len(p.stages))
			for i, stage := range p.stages {
				stages[i] = report.Say(stage)
			}
			return slices.Concat(
				[]report.Block{{Role: report.AsVerdict, Head: kilometres.With(p.km()), Body: byPeriod.With(i18n.Join(" + ", stages...))}},
				report.RowIf(p.penalty != 0, forcedMarch.With(p.penalty, t.ForcedRest)),
				report.RowIf(p.paid > 0, forcedCost.With(p.paid)),
				report.NoteIf(j.mount != "" && !j.rides(), mountLed),
			)
		},
	})
}
