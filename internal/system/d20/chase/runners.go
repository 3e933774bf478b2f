package chase

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

var (
	fromSkill = i18n.Text{EN: "skill", FR: "compétence"}
	fromBonus = i18n.Text{EN: "bonus", FR: "bonus"}
	fromCON   = i18n.Text{EN: "CON", FR: "CON"}
)

func (in *input) prepareRunners() error {
	// CON replaces DEX for both sides, or for neither, unless it is typed (COC p. 44).
	known := func(side contest.Side) bool { return in.Side(side).Sheet || in.runners[side].hasCON }
	tiring := in.mode == Foot && known(pursuer) && known(quarry)
	for side := range sides {
		r := &in.runners[side]
		r.hasCON = r.hasCON || tiring
		if err := in.checkAble(side); err != nil {
			return err
		}
		if err := in.count(in.At(side, 0)); err != nil {
			return err
		}
		if in.mode == Foot && r.hasCON {
			in.start.Fresh = max(0, in.Chase.Foot.Tiring-1-in.Played)
		}
		in.takeSnapshot(side)
	}
	for side := range sides {
		if err := in.offerLuck(side); err != nil {
			return err
		}
	}
	return vehicle.CheckGadgets(&in.runners[pursuer].ride, &in.runners[quarry].ride)
}

// checkAble refuses a runner who cannot move, and a driver who cannot act (COC p. 40).
func (in *input) checkAble(side contest.Side) error {
	can := func(who *people.Person) error {
		if in.mode == Foot {
			return who.Can(people.ToMove)
		}
		return bout.AtWheel(who).Can(people.ToAct)
	}
	if err := can(in.Bearer(side)); err != nil {
		return err
	}
	return can(in.Side(side))
}

func (in *input) offerLuck(side contest.Side) error {
	r, who := &in.runners[side], in.Bearer(side)
	if err := in.tests.OfferLuck(&r.luck, &in.Pair, who); err != nil {
		return err
	}
	if r.luck > checks.Never {
		in.start.Luck[side] = max(who.Luck, 1)
	}
	return nil
}

// ask returns what a side's character brings to a test of one characteristic.
func (in *input) ask(a bout.Entrant, stat character.Stat, tags ...ability.Tag) character.Mods {
	q := character.Query{Skill: stat.Skill(), Tags: tags, Reads: ability.TheDie | ability.Declared}
	if in.mode != Foot {
		q.Tags = append(q.Tags, character.Driving)
	}
	return in.Ask(a, q)
}

// count works out a side's modifiers (COC pp. 44-47).
func (in *input) count(a bout.Entrant) error {
	r := &in.runners[a.Side]
	m := in.ask(a, character.DEX)
	terms := slices.Concat(report.Terms{}.Plus(r.skill, fromSkill).Plus(r.bonus, fromBonus), in.speedTerms(in.speedsOf(a, &m)))
	r.hullTimes = max(1, m.Setting(character.HullTimes, 1))
	if in.mode != Foot && a.Named() {
		r.knack = in.knackOf(a, &m)
		r.ride.Fit(&m.Declared)
	}
	r.figures = r.ride.Figures()
	r.watcher = checks.Tester{Actor: a.Actor}.Side(character.PER, character.Query{})
	if in.mode == Vehicle {
		terms = slices.Insert(terms, 0, in.road.Agility(&r.ride, in.offRoad))
	}
	form := checks.SideForm{Bonuses: terms}
	r.dex = a.Modifiers[character.DEX]
	r.tester, r.tired = checks.Side{}, checks.Side{}
	if err := in.tests.Fill(&r.tester, &form, &m); err != nil {
		return err
	}
	r.tester = r.dice.Apply(r.tester)
	if !r.hasCON {
		return nil
	}
	if err := in.tests.Fill(&r.tired, &form, new(in.ask(a, character.CON))); err != nil {
		return err
	}
	r.tired = r.dice.ApplyOther(r.tired)
	r.tired.Terms[0].Source = fromCON
	r.tired.Best = r.tired.Best || r.bestCON
	return nil
}

// foreseePhases readies the chase for each change that its sides may meet before it ends.
func (in *input) foreseePhases() {
	in.walked = &race{input: in}
	in.phases = make([]*input, in.Phases())
	in.phases[0] = in
	for phase := bout.Phase(1); int(phase) < len(in.phases); phase++ {
		later := new(*in)
		for side := range sides {
			// This fails only for a side that has already traded its die for the smaller one, and so stays as it is.
			if err := later.count(in.At(side, phase)); err != nil {
				later.runners[side] = in.runners[side]
			}
		}
		later.walked = &race{input: later}
		in.phases[phase] = later
	}
}

// takeSnapshot notes the flags that would stand for a side's character.
func (in *input) takeSnapshot(side contest.Side) {
	if !in.Side(side).Sheet {
		return
	}
	r, a, s := &in.runners[side], in.Lasting(side), in.Snapshot(side)
	m := in.ask(a, character.DEX)
	dex := r.dice.Apply(checks.SideOf(&m))
	skill := dex.Terms[1:].Sum()
	if in.mode == Foot {
		skill -= a.Encumbrance().Sum()
	}
	s.Number(dexFlag, a.Modifiers[character.DEX])
	speed := in.speedTerms(in.speedsOf(a, &m)).Sum() - in.speedTerms(r.speeds).Sum()
	if skill+speed != 0 {
		s.Number(skillFlag, r.skill+skill+speed)
	}
	if in.mode != Foot {
		new(in.knackOf(a, &m)).snapshot(s)
		r.ride.Hull.Write(s.NonZero)
	}
	s.Switch(pillionFlag, r.ride.Pillion)
	s.Dice(&dex)
	if r.hasCON {
		con := checks.SideOf(new(in.ask(a, character.CON)))
		s.Number(conFlag, con.Terms.Sum()-skill)
		s.Switch(bestCONField, con.Best)
		s.OtherDice(&con)
	}
	if in.mode == Foot && a.Armour.Entry != nil {
		s.Text(armourFlag, a.Armour.ID)
	}
}
