package defi

import (
	"slices"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var (
	statIsSet = i18n.Text{
		EN: "what the défi in progress tests is settled; leave out --stat and --vs-stat, or give a new set-up",
		FR: "ce que teste le défi en cours est déjà fixé ; retirez --stat et --vs-stat, ou redonnez la mise en place",
	}
	aboveDie = i18n.Text{
		EN: "--%s-bid %d is above the risk die, a d%[3]d this round; bid from 1 to %[3]d",
		FR: "--%s-bid %d dépasse le dé de risque, un d%[3]d à ce tour ; misez de 1 à %[3]d",
	}
)

func prepare(in *input, _ []string) error {
	named := in.Skills != [sides]character.Skill{}
	if err := in.Resume(in.marks(&in.start)); err != nil {
		return err
	}
	if named && in.Resumed {
		return statIsSet.With()
	}
	if in.kind.Entry == nil {
		return args.Required("--kind")
	}
	if err := in.check(in.kind.Entry); err != nil {
		return err
	}
	if err := in.preparePlayers(); err != nil {
		return err
	}
	if err := in.CheckAboard(in.driving); err != nil {
		return err
	}
	if err := in.prepareGauge(); err != nil {
		return err
	}
	// A critical brings no more than any other success (COC p. 137).
	helping := *in.tests
	helping.Help.CriticalBonus = helping.Help.Bonus
	in.helping = &helping
	in.swaps = slices.ContainsFunc(in.kind.Value.rows(), func(row Row) bool { return row.Swap })
	in.foreseePhases()

	ready := in.walked.ready(in.start, new(dice.Seeded))
	for side := range sides {
		if bid, die := in.players[side].bid, in.die(&ready, side); bid > die {
			return aboveDie.With(sideWords[side].ID, bid, die)
		}
	}
	return nil
}
