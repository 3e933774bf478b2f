package defi

import (
	"slices"

	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
)

var (
	slips      = i18n.Text{EN: "slips %d on the gauge", FR: "cède %d sur la jauge"}
	moves      = i18n.Text{EN: "falls back %d on the gauge", FR: "recule de %d sur la jauge"}
	advances   = i18n.Text{EN: "gains %d on the gauge", FR: "avance de %d sur la jauge"}
	loses      = i18n.Text{EN: "loses", FR: "perd le défi"}
	penalised  = i18n.Text{EN: "-%d from now on", FR: "-%d désormais"}
	clearable  = i18n.Text{EN: "-%d until cleared", FR: "-%d jusqu'à dissipation"}
	otherGains = i18n.Text{
		EN: "the other side has +%d from now on",
		FR: "l'adversaire a +%d désormais",
	}
	forcedNext = i18n.Text{
		EN: "top bid next round, and an incident is an accident",
		FR: "mise maximale au prochain tour, où tout incident est un accident",
	}
	steerNext = i18n.Text{
		EN: "its next bid is picked by the other side",
		FR: "sa prochaine mise est imposée par l'adversaire",
	}
	retestNext = i18n.Text{
		EN: "one more table die next round: %d or more loses",
		FR: "un dé de table en plus au prochain tour : perdu dès %d",
	}
	maySwap = i18n.Text{
		EN: "the d20s are swapped if its own is higher, or else the other side gains 1 luck",
		FR: "les d20 sont échangés si le sien est plus haut, sinon l'adversaire gagne 1 PC",
	}
	ownTest   = i18n.Text{EN: "%s test vs %d", FR: "test de %s contre %d"}
	otherTest = i18n.Text{
		EN: "the other side's %s test vs %d",
		FR: "test adverse de %s contre %d",
	}
	pryTest   = i18n.Text{EN: "--pry, %s test vs %d", FR: "--pry, test de %s contre %d"}
	eitherWay = i18n.Text{EN: "either way, %s", FR: "dans les deux cas, %s"}
	ifPassed  = i18n.Text{EN: "if passed, %s", FR: "s'il est réussi, %s"}
	ifFailed  = i18n.Text{EN: "if failed, %s", FR: "s'il est raté, %s"}
	orLuck    = i18n.Text{EN: "or for 1 luck, %s", FR: "ou pour 1 PC, %s"}
	orSecret  = i18n.Text{EN: "or reveals a secret", FR: "ou livre un secret"}
	damageOf  = i18n.Text{EN: "%s damage", FR: "%s DM"}
	wreckOf   = i18n.Text{EN: "%s damage to the vehicle", FR: "%s DM au véhicule"}
	impactOf  = i18n.Text{
		EN: "%s damage to the runner or the vehicle",
		FR: "%s DM au coureur ou au véhicule",
	}
	stunnedFor = i18n.Text{EN: "stunned for %s rounds", FR: "étourdi pendant %s tours"}
	felledTo   = i18n.Text{EN: "down to %d HP", FR: "tombe à %d PV"}
	wrecked    = i18n.Text{EN: "vehicle wrecked", FR: "véhicule hors d'usage"}
	leftWith   = i18n.Text{EN: "leaves the condition %s", FR: "laisse l'état %s"}
	listedRow  = i18n.Text{EN: "%s %d+ %s", FR: "%s %d+ %s"}
	listedZone = i18n.Text{EN: "gauge %d+ %s", FR: "jauge %d+ %s"}
	resetsTo   = i18n.Text{
		EN: "back to %d after a whole round here",
		FR: "retour à %d après un tour entier ici",
	}
	reaches = i18n.Text{
		EN: "up to %d m on foot and %d m in vehicles",
		FR: "jusqu'à %d m à pied et %d m en véhicule",
	}
	breaks    = i18n.Text{EN: "torture wins", FR: "la torture l'emporte"}
	sideGains = i18n.Text{EN: "%s %+d", FR: "%s %+d"}
)

func (s Setback) effects() []i18n.Phrase {
	ground := func(lost i18n.Text, points int) []i18n.Phrase {
		return append(i18n.If(points > 0, lost.With(points)), i18n.If(points < 0, advances.With(-points))...)
	}
	return slices.Concat(ground(slips, s.Slip), ground(moves, s.Move), i18n.If(s.Loses, loses))
}

func (t *Trial) effects(by i18n.Text) []i18n.Phrase {
	when := func(text i18n.Text, s Setback) []i18n.Phrase {
		return i18n.If(s != Setback{}, text.With(i18n.Join(", ", s.effects()...)))
	}
	stakes := append(when(ifPassed, t.Passed), when(ifFailed, t.Failed)...)
	if t.Passed == t.Failed {
		stakes = when(eitherWay, t.Passed)
	}
	return i18n.If(t.Difficulty > 0, i18n.Join(", ", append([]i18n.Phrase{by.With(t.Stat, t.Difficulty)}, stakes...)...))
}

func (row *Row) setback() Setback { return Setback{row.Slip, row.Move, row.Loses} }

// lasting words what a row leaves for later rounds.
func (row *Row) lasting() []i18n.Phrase {
	return slices.Concat(
		i18n.If(row.Penalty > 0, penalised.With(row.Penalty)), i18n.If(row.Clearable > 0, clearable.With(row.Clearable)),
		i18n.If(row.OtherBonus > 0, otherGains.With(row.OtherBonus)), i18n.If(row.Forced, forcedNext),
		i18n.If(row.Steered, steerNext), i18n.If(row.Retest > 0, retestNext.With(row.Retest)),
	)
}

// effects words a row before it is rolled.
func (row *Row) effects() []i18n.Phrase {
	rolled := func(e notation.Written, text i18n.Text) []i18n.Phrase {
		return i18n.If(e.Expr != nil, text.With(e.String()))
	}
	return slices.Concat(
		row.setback().effects(), row.Test.effects(ownTest), row.OtherTest.effects(otherTest),
		row.lasting(), i18n.If(row.Swap, maySwap),
		rolled(row.Damage, damageOf), rolled(row.VehicleDamage, wreckOf),
		rolled(row.Impact, impactOf), rolled(row.Stunned, stunnedFor),
		i18n.If(row.Felled, felledTo.With(0)), i18n.If(row.Wrecked, wrecked), i18n.If(row.Leaves != "", leftWith.With(row.Leaves)),
	)
}

func titled(title i18n.Phrase, effects ...[]i18n.Phrase) i18n.Phrase {
	if all := slices.Concat(effects...); len(all) > 0 {
		return report.Owned.With(title, report.Semicolons(all))
	}
	return title
}

func (k *Kind) describe() (figures, remarks []i18n.Phrase) {
	for _, z := range k.Zones {
		remarks = append(remarks, titled(listedZone.With(z.From, named(z.Name)),
			i18n.If(z.Attacker != 0, sideGains.With(sideWords[attacker].Name, z.Attacker)),
			i18n.If(z.Defender != 0, sideGains.With(sideWords[defender].Name, z.Defender)),
			i18n.If(z.Reset > 0, resetsTo.With(z.Reset)), i18n.If(z.Torture, breaks), z.Pry.effects(pryTest),
			i18n.If(z.Metres.Foot > 0, reaches.With(z.Metres.Foot, z.Metres.Vehicles)),
		))
	}
	for _, table := range []Mishap{Incident, Accident} {
		for _, row := range k.table(table) {
			remarks = append(remarks, titled(listedRow.With(mishapWords[table].Name, row.From, named(row.Name)), row.effects(),
				i18n.If(row.Luck != Setback{}, orLuck.With(i18n.Join(", ", row.Luck.effects()...))), i18n.If(row.Secret, orSecret),
			))
		}
	}
	return []i18n.Phrase{catalogue.Figure(k.Start.Gauge)}, remarks
}

// kinds is the catalogue of défis.
type kinds struct{ catalogue.Of[Kind] }

var kindList = &kinds{catalogue.Of[Kind]{
	ID:       "defis",
	Names:    func(k *Kind) pack.Name { return k.Name },
	Headings: []i18n.Text{{EN: "start", FR: "départ"}},
	Row:      (*Kind).describe,
	Tall:     true,
}}

// Table returns the catalogue as a GM reads it, and refuses a faulty kind.
func (c *kinds) Table(p *pack.Pack) (catalogue.Table, error) {
	r, err := action.Load[Rules](p)
	if err != nil {
		return catalogue.Table{}, err
	}
	entries, err := pack.Entries[Kind](p, c.ID)
	if err != nil {
		return catalogue.Table{}, err
	}
	for i := range entries {
		if err := r.check(&entries[i]); err != nil {
			return catalogue.Table{}, err
		}
	}
	return c.Of.Table(p)
}
