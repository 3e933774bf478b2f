package defi

import (
	"cmp"
	"math/big"
	"slices"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	aboveDie = i18n.Text{
		EN: "--%s-bid %d is above the risk die, a d%[3]d this round; bid from 1 to %[3]d",
		FR: "--%s-bid %d dépasse le dé de risque, un d%[3]d à ce tour ; misez de 1 à %[3]d",
	}
	startsOff = i18n.Text{
		EN: "--%s takes the gauge to %d, and it runs from 1 to %d; use a figure that keeps it there",
		FR: "--%s porte la jauge à %d, or elle va de 1 à %d ; prenez un nombre qui l'y laisse",
	}
	notThisKind = i18n.Text{EN: "--%s means nothing in the défi %s; remove it", FR: "--%s n'a pas de sens dans le défi %s ; retirez cette option"}
	rolledLuck  = i18n.Text{
		EN: "--%s-spend total: in this pack a point is rolled (luck.dice), and cannot buy a round; spend it on risk, accident or pay",
		FR: "--%s-spend total : dans ce pack un PC se lance (luck.dice), et n'achète pas un tour ; utilisez risque, accident ou payer",
	}
	noLuck = i18n.Text{
		EN: "--%s-luck: this pack has no luck points (luck.enabled is false); remove the flag",
		FR: "--%s-luck : ce pack n'a pas de points de chance (luck.enabled vaut false) ; retirez l'option",
	}

	startsAt     = i18n.Text{EN: "the gauge starts at %s", FR: "la jauge part de %s"}
	statLeftOut  = i18n.Text{EN: "%s; --attacker-stat takes off the %s modifier", FR: "%s ; --attacker-stat en retire le Mod. (%s)"}
	heldTo       = i18n.Text{EN: "%s, held to %d", FR: "%s, ramenée à %d"}
	fromPrepared = i18n.Text{EN: "prepared", FR: "préparation"}
	fromDelay    = i18n.Text{EN: "delay", FR: "retard"}
)

func prepare(in *input, _ []string) error {
	if err := in.Resume(in.marks(&in.start)); err != nil {
		return err
	}
	if in.kind.Entry == nil {
		return action.Required("--kind")
	}
	if err := cmp.Or(in.check(in.kind.Entry), in.preparePlayer(attacker), in.preparePlayer(defender)); err != nil {
		return err
	}
	if err := in.prepareGauge(); err != nil {
		return err
	}
	// A critical brings no more than any other success (COC p. 137).
	helping := *in.tests
	helping.Help.CriticalBonus = helping.Help.Bonus
	in.helping, in.swaps = &helping, slices.ContainsFunc(in.kind.Value.rows(), func(row Row) bool { return row.Swap })
	in.walked, in.solver = &duel{input: in}, in.newSolver()

	ready := in.walked.ready(in.start, new(dice.Seeded))
	for side := range sides {
		if bid, die := in.players[side].bid, in.die(&ready, side); bid > die {
			return aboveDie.With(sideWords[side].ID, bid, die)
		}
	}
	return nil
}

// modifier is what a side adds to any of its tests, before the GM's bonus.
func (in *input) modifier(side contest.Side) action.Terms {
	p := &in.players[side]
	return action.Terms{{Value: p.mod}, in.vehicles.Agility(&p.ride, in.offRoad)}
}

func (in *input) preparePlayer(side contest.Side) error {
	p, c, name := &in.players[side], &in.start.Camps[side], sideWords[side].ID
	p.terms = in.modifier(side)
	in.driving = in.driving || p.ride.Entry != nil || p.pilot > 0
	if !in.Resumed {
		c.Luck = p.luck
	}
	// Best bids must know whether a bonus lasts.
	if in.Play {
		p.terms, p.risk = p.terms.Plus(p.bonus, fromEdge), p.risk+p.riskBonus
	} else {
		c.Edge, c.Risk = c.Edge+p.bonus, c.Risk+p.riskBonus
	}
	return cmp.Or(
		action.If(p.luck > 0 && !in.tests.Luck.Enabled, noLuck.With(name)),
		action.If(in.tests.RollsLuck() && slices.Contains(p.spends, OnTotal), rolledLuck.With(name)),
		action.If(p.spends != nil && !p.hasLuck && c.Luck == 0, action.Needs(name+"-spend", "--"+name+"-luck")),
		action.If(p.imposes > 0 && p.bid == best, action.Clash(name+"-imposes", name+"-bid best")),
	)
}

func (in *input) prepareGauge() error {
	k, top, delayed := in.kind.Value, in.Defi.Gauge, in.delay.Sign() != 0
	meaningless := func(wrong bool, flag string) error { return action.If(wrong, notThisKind.With(flag, in.kind.Name)) }
	if err := cmp.Or(
		meaningless(in.hasDistance && k.zone(1).Metres.Foot == 0, "distance"),
		meaningless(delayed && k.Start.Delay == 0, "delay"),
		meaningless(in.prepared && k.Start.Prepared == 0, "prepared"),
		meaningless(in.hasStat && k.Start.Stat == "", "attacker-stat"),
		meaningless(in.torture && !slices.ContainsFunc(k.Zones, func(z Zone) bool { return z.Torture }), "torture"),
		meaningless(in.pries && !k.pries(), "pry"),
		meaningless(in.driving && !k.hasVehicles(), in.vehicleFlag()),
		action.If(in.gauge > 0 && in.hasDistance, action.Clash("gauge", "distance")),
		action.If(in.gauge > 0 && in.prepared, action.Clash("gauge", "prepared")),
		action.If(in.gauge > 0 && in.hasStat, action.Clash("gauge", "attacker-stat")),
		action.If(in.gauge+k.Start.Gauge == 0 && !in.hasDistance && !delayed, action.Required(k.startFlags())),
	); err != nil {
		return err
	}
	if !in.Resumed {
		if in.start.Gauge = in.firstGauge(); in.start.Gauge < 1 || in.start.Gauge > top {
			return startsOff.With("delay", in.start.Gauge, top)
		}
	}
	in.start.Gauge += in.shift
	return action.If(in.start.Gauge < 1 || in.start.Gauge > top, startsOff.With("shift", in.start.Gauge, top))
}

func (k *Kind) pries() bool {
	return slices.ContainsFunc(k.Zones, func(z Zone) bool { return z.Pry.Difficulty > 0 })
}

func (k *Kind) hasVehicles() bool {
	return k.zone(1).Metres.Vehicles > 0 || slices.ContainsFunc(k.rows(), func(row Row) bool {
		return row.Wrecked || row.Impact.Expr != nil || row.VehicleDamage.Expr != nil
	})
}

// vehicleFlag returns a flag that put the défi in vehicles.
func (in *input) vehicleFlag() string {
	for side := range sides {
		switch p := &in.players[side]; {
		case p.ride.Entry != nil:
			return sideWords[side].ID + "-vehicle"
		case p.pilot > 0:
			return sideWords[side].ID + "-pilot"
		}
	}
	return "vehicles"
}

// startFlags names the flags that can place the gauge.
func (k *Kind) startFlags() string {
	flags := "--gauge"
	if k.zone(1).Metres.Foot > 0 {
		flags += " / --distance"
	}
	if k.Start.Delay > 0 {
		flags += " / --delay"
	}
	return flags
}

// firstGauge is where the défi starts (COC pp. 141, 144, 147, 149).
func (in *input) firstGauge() int {
	start := &in.kind.Value.Start
	base, terms := in.gauge, action.Terms{}
	switch {
	case in.hasDistance:
		base = in.gaugeAt(in.distance)
	case base == 0:
		base = start.Gauge
		terms = terms.If(in.prepared, -start.Prepared, fromPrepared).If(start.Stat != "", -in.stat, i18n.Raw(start.Stat))
	}
	gauge := base
	if base > 0 {
		gauge = max(1, min(base+terms.Sum(), in.Defi.Gauge))
	}
	// Rounded up, whichever side is late.
	late := new(big.Rat).Mul(&in.delay, big.NewRat(int64(start.Delay), 1))
	delay := late.Sign() * ceiling(late.Sign()*int(late.Num().Int64()), int(late.Denom().Int64()))

	worked := action.Worked(base, terms.Plus(delay, fromDelay))
	if base > 0 && gauge != base+terms.Sum() {
		worked = heldTo.With(worked, gauge+delay)
	}
	switch {
	case in.gauge == 0 && start.Stat != "" && !in.hasStat:
		in.opening = statLeftOut.With(startsAt.With(worked), start.Stat)
	case base > 0 && (terms.Sum() != 0 || delay != 0):
		in.opening = startsAt.With(worked)
	}
	return gauge + delay
}

func ceiling(n, d int) int { return (n + d - 1) / d }

// gaugeAt spreads each zone's metres evenly over its points.
func (in *input) gaugeAt(metres int) int {
	zones, nearest := in.kind.Value.Zones, 0
	for i, zone := range zones {
		end, farthest := in.Defi.Gauge+1, zone.Metres.Foot
		if i+1 < len(zones) {
			end = zones[i+1].From
		}
		if in.driving {
			farthest = zone.Metres.Vehicles
		}
		switch {
		case farthest == 0:
			return zone.From
		case metres <= farthest:
			return max(1, zone.From-1+ceiling((metres-nearest)*(end-zone.From), farthest-nearest))
		}
		nearest = farthest
	}
	return in.Defi.Gauge
}
