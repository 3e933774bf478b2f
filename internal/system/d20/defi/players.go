package defi

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/people"
	"alea/internal/system/d20/vehicle"
)

var (
	rolledLuck = i18n.Text{
		EN: "--%s-spend total: in this pack a point is rolled (luck.dice), and cannot buy a round; spend it on risk, accident or pay",
		FR: "--%s-spend total : dans ce pack un PC se lance (luck.dice), et n'achète pas un tour ; utilisez risque, accident ou payer",
	}
	noPlan = i18n.Text{
		EN: "--%s-spend plan needs a character with an ability for it, such as un-plan-sans-accroc; remove it",
		FR: "--%s-spend plan demande un personnage qui en a la capacité, comme un-plan-sans-accroc ; retirez l'option",
	}
	noLuck = i18n.Text{
		EN: "--%s-luck: this pack has no luck points (luck.enabled is false); remove the flag",
		FR: "--%s-luck : ce pack n'a pas de points de chance (luck.enabled vaut false) ; retirez l'option",
	}
)

func (in *input) preparePlayers() error {
	for side := range sides {
		p := &in.players[side]
		in.driving = in.driving || p.ride.Entry != nil || p.pilot > 0
	}
	in.readOpening()
	for side := range sides {
		if err := in.checkAble(side); err != nil {
			return err
		}
		if err := in.board(side); err != nil {
			return err
		}
		if err := in.count(in.At(side, 0)); err != nil {
			return err
		}
	}
	// An ability may cost a luck point, so they are paid for first.
	if err := in.Settle(); err != nil {
		return err
	}
	for side := range sides {
		if err := in.preparePlayer(side); err != nil {
			return err
		}
		in.takeSnapshot(side)
	}
	return vehicle.CheckGadgets(&in.players[attacker].ride, &in.players[defender].ride)
}

// readOpening takes from the attacker's sheet the modifier that lowers the start.
func (in *input) readOpening() {
	skill, unknown := character.ParseSkill(in.kind.Value.Start.Stat)
	if unknown != nil || !in.Actor.Sheet || in.hasStat || in.gauge > 0 {
		return
	}
	in.stat, in.hasStat = in.Actor.Base(skill), true
	in.Snapshot(attacker).Number(statFlag, in.stat)
}

// checkAble refuses a side that can take no action, or that cannot run on foot. A condition
// that has a risk penalty is one that the book lets a side play with (COC p. 135).
func (in *input) checkAble(side contest.Side) error {
	for _, who := range []*people.Person{in.Side(side), in.Bearer(side)} {
		if in.driving {
			who = bout.AtWheel(who)
		}
		if who.Down() {
			return who.Can(people.ToAct)
		}
		for _, c := range who.Conditions() {
			cannotRun := c.Value.NoMove && in.kind.Value.isRace() && !in.driving
			if c.Value.Risk == 0 && (who.StoppedBy(c) || cannotRun) {
				return people.Refuse(&who.Actor, c.Name)
			}
		}
	}
	return nil
}

// ask returns what a side's character brings to the défi's own test.
func (in *input) ask(a bout.Entrant) character.Mods {
	p := &in.players[a.Side]
	q := character.Query{Skill: in.Skills[a.Side], Tags: in.tags(), Reads: ability.TheDie | ability.TheRisk | ability.Declared}
	if in.kind.Value.isRace() {
		q.Skill = cmp.Or(q.Skill, character.DEX.Skill())
	}
	if p.hasMod {
		q.Base = &p.mod
	}
	m := in.Ask(a, q)
	if suited(a, &m) {
		m.Risk++
	}
	return m
}

func watcher(a bout.Entrant) checks.Side {
	return checks.Tester{Actor: a.Actor}.Side(character.PER, character.Query{})
}

// count works out a side's modifiers, its dice and its risk (COC pp. 134-136).
func (in *input) count(a bout.Entrant) error {
	side, p := a.Side, &in.players[a.Side]
	if a.Named() && in.Skills[side] == character.Unnamed && !in.kind.Value.isRace() && !p.hasMod {
		return checks.WhichStat(side == defender)
	}
	m := in.ask(a)
	if bar := m.Granting(character.Barred); bar != nil && side == attacker && !in.Resumed && slices.ContainsFunc(in.tags(), bar.Names) {
		return people.Refuse(a.Actor, bar.Source())
	}
	if a.Named() {
		p.knack = knackOf(&m)
		p.ride.Fit(&m.Declared)
	}
	if plan := m.Granting(character.Planned); plan != nil && slices.ContainsFunc(in.Wishes(in.Side(side)), plan.By.Answers) {
		p.spends = append(slices.Clip(p.spends), OnPlan)
	}
	tester := checks.Side{Terms: report.Terms{in.vehicles.Agility(&p.ride, in.offRoad)}}
	if err := in.tests.Fill(&tester, new(checks.SideForm), &m); err != nil {
		return err
	}
	p.tester, p.watcher = p.dice.Apply(tester), p.dice.ApplyOther(watcher(a))
	p.terms = p.tester.Terms
	p.steps = p.risk + m.Risk
	p.pilot = cmp.Or(p.pilot, m.Setting(character.Pilot, 0))
	p.tables = [...][]Row{Incident: p.soften(in.kind.Value.Incidents), Accident: p.soften(in.kind.Value.Accidents)}
	// With --play the typed bonuses count in every round. Otherwise preparePlayer gives them for one round.
	if in.Play {
		p.terms = p.terms.Plus(p.bonus, fromEdge)
		p.steps += p.riskBonus
	}
	return nil
}

// legacyLuck is the key by which an earlier release noted that a side spends its character's luck.
func legacyLuck(side contest.Side) sheet.Key { return sheet.Key("." + sideWords[side].ID + "_luck") }

func (in *input) preparePlayer(side contest.Side) error {
	p, c, name := &in.players[side], &in.start.Camps[side], sideWords[side].ID
	fromSheet := in.Side(side).Sheet && !p.hasLuck && in.tests.Luck.Enabled
	noted := in.Owner(side) != nil && in.Kept(legacyLuck(side)) != ""
	p.ownLuck = fromSheet || noted
	if p.ownLuck {
		p.luck, p.hasLuck = in.Owner(side).Luck, true
	}
	if !in.Resumed || p.ownLuck {
		c.Luck = p.luck
	}
	if !in.Play {
		c.Edge += p.bonus
		c.Risk += p.riskBonus
	}
	return cmp.Or(
		args.If(p.luck > 0 && !in.tests.Luck.Enabled, noLuck.With(name)),
		args.If(in.tests.RollsLuck() && slices.Contains(p.spends, OnTotal), rolledLuck.With(name)),
		args.If(p.spends != nil && !p.hasLuck && c.Luck == 0, args.Needs(name+"-spend", "--"+name+"-luck")),
		args.If(slices.Contains(p.spends, OnPlan) && !p.planned, noPlan.With(name)),
		args.If(p.imposes > 0 && p.bid == best, args.Clash(name+"-imposes", name+"-bid best")),
	)
}

// foreseePhases readies the défi for each change that its sides may meet before it ends.
func (in *input) foreseePhases() {
	in.readyOdds()
	in.phases = make([]*input, in.Phases())
	in.phases[0] = in
	for phase := bout.Phase(1); int(phase) < len(in.phases); phase++ {
		later := new(*in)
		for side := range sides {
			// This fails only for a side that has already traded its die for the smaller one, and so stays as it is.
			if err := later.count(in.At(side, phase)); err != nil {
				later.players[side] = in.players[side]
			}
		}
		later.readyOdds()
		in.phases[phase] = later
	}
}

func (in *input) readyOdds() {
	in.walked = &duel{input: in, foresees: true}
	in.solver = in.newSolver()
}

// takeSnapshot notes the flags that would stand for a side's character.
func (in *input) takeSnapshot(side contest.Side) {
	if !in.Side(side).Sheet {
		return
	}
	p, a, s := &in.players[side], in.Lasting(side), in.Snapshot(side)
	m := in.ask(a)
	tester := p.dice.Apply(checks.SideOf(&m))
	s.Number(modFlag, tester.Terms.Sum())
	// The flag for the smaller die brings its own risk penalty.
	if risk := m.Risk + report.BoolOf(tester.Weakened).Int; risk != 0 {
		s.Number(riskFlag, p.risk+risk)
	}
	s.Number(perFlag, watcher(a).Terms.Sum())
	if p.ownLuck {
		s.Number(luckFlag, p.luck)
	}
	if p.pilot > 0 {
		s.Number(pilotFlag, p.pilot)
	}
	knackOf(&m).snapshot(s)
	p.ride.Hull.Write(s.NonZero)
	s.Dice(&tester)
	s.OtherDice(new(watcher(a)))
}
