package defi

import (
	"cmp"
	"math/big"
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	startsOff = i18n.Text{
		EN: "--%s takes the gauge to %d, and it runs from 1 to %d; use a figure that keeps it there",
		FR: "--%s porte la jauge à %d, or elle va de 1 à %d ; prenez un nombre qui l'y laisse",
	}
	notThisKind = i18n.Text{
		EN: "--%s means nothing in the défi %s; remove it",
		FR: "--%s n'a pas de sens dans le défi %s ; retirez cette option",
	}

	startsAt    = i18n.Text{EN: "the gauge starts at %s", FR: "la jauge part de %s"}
	statLeftOut = i18n.Text{
		EN: "%s; --attacker-stat takes off the %s modifier",
		FR: "%s ; --attacker-stat en retire le Mod. (%s)",
	}
	heldTo       = i18n.Text{EN: "%s, held to %d", FR: "%s, ramenée à %d"}
	fromPrepared = i18n.Text{EN: "prepared", FR: "préparation"}
	fromDelay    = i18n.Text{EN: "delay", FR: "retard"}
)

func (in *input) prepareGauge() error {
	k, top, delayed := in.kind.Value, in.Defi.Gauge, in.delay.Sign() != 0
	meaningless := func(wrong bool, flag string) error { return args.If(wrong, notThisKind.With(flag, in.kind.Name)) }
	if err := meaningless(in.hasDistance && !k.isRace(), "distance"); err != nil {
		return err
	}
	if err := meaningless(delayed && k.Start.Delay == 0, "delay"); err != nil {
		return err
	}
	if err := meaningless(in.prepared && k.Start.Prepared == 0, "prepared"); err != nil {
		return err
	}
	if err := meaningless(in.hasStat && k.Start.Stat == "", "attacker-stat"); err != nil {
		return err
	}
	if err := meaningless(in.torture && !slices.ContainsFunc(k.Zones, func(z Zone) bool { return z.Torture }), "torture"); err != nil {
		return err
	}
	if err := meaningless(in.pries && !k.pries(), "pry"); err != nil {
		return err
	}
	if err := cmp.Or(
		meaningless(in.driving && !k.hasVehicles(), in.vehicleFlag()),
		args.If(in.gauge > 0 && in.hasDistance, args.Clash("gauge", "distance")),
		args.If(in.gauge > 0 && in.prepared, args.Clash("gauge", "prepared")),
		args.If(in.gauge > 0 && in.hasStat, args.Clash("gauge", "attacker-stat")),
		args.If(in.gauge+k.Start.Gauge == 0 && !in.hasDistance && !delayed, args.Required(k.startFlags())),
	); err != nil {
		return err
	}
	if !in.Resumed {
		in.start.Gauge = in.firstGauge()
		if in.start.Gauge < 1 || in.start.Gauge > top {
			return startsOff.With("delay", in.start.Gauge, top)
		}
	}
	in.start.Gauge += in.shift
	return args.If(in.start.Gauge < 1 || in.start.Gauge > top, startsOff.With("shift", in.start.Gauge, top))
}

// isRace reports whether the défi is a chase, which has distances and tests DEX.
func (k *Kind) isRace() bool { return k.zone(1).Metres.Foot > 0 }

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
	if k.isRace() {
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
	base, terms := in.gauge, report.Terms{}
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
	// The delay is rounded away from 0, whichever side is late.
	late := new(big.Rat).Mul(&in.delay, big.NewRat(int64(start.Delay), 1))
	delay := late.Sign() * ceiling(late.Sign()*int(late.Num().Int64()), int(late.Denom().Int64()))

	worked := report.Worked(base, terms.Plus(delay, fromDelay))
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
