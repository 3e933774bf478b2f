package bout

import (
	"cmp"
	"strconv"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/people"
)

// Snapshot writes a character's figures into a state, which then stands without the game.
type Snapshot struct {
	bout *Bout
	side contest.Side
}

// Snapshot returns the writer of a side's figures.
func (b *Bout) Snapshot(side contest.Side) *Snapshot { return &Snapshot{b, side} }

// Text adds a figure under the name of one of the side's flags.
func (s *Snapshot) Text(flag, text string) {
	name := args.SideName(s.bout.Words[s.side], flag)
	s.bout.figures = append(s.bout.figures, contest.Field{Name: name, Text: text})
}

// Number is Text for a number.
func (s *Snapshot) Number(flag string, n int) { s.Text(flag, strconv.Itoa(n)) }

// NonZero is Number for a figure that is left out if it is 0.
func (s *Snapshot) NonZero(flag string, n int) {
	if n != 0 {
		s.Number(flag, n)
	}
}

// Switch is Text for a flag that is left out unless it is on.
func (s *Snapshot) Switch(flag string, on bool) {
	if on {
		s.Text(flag, "true")
	}
}

// Dice is what is said of a side's dice, beside what its character brings.
type Dice struct {
	best, hasBest bool
	worst, heroic bool
	die           int
	// The rolled bonuses of its main test, and of its other: CON in a chase, PER in a défi.
	boosts, otherBoosts ability.Boosts
}

const (
	bestFlag         = "best"
	weakenedFlag     = "weakened"
	worstField       = "worst"
	heroicField      = "heroic"
	dieField         = "test-die"
	boostsField      = "bonus-dice"
	otherBoostsField = "other-bonus-dice"
)

// Flags declares a side's part of the set-up.
func (d *Dice) Flags(who *people.Person, bestHelp i18n.Text) []args.Flag {
	weakenedHelp := i18n.Text{
		EN: "is weakened, and rolls the smaller die",
		FR: "est affaibli, et lance le petit dé",
	}
	return []args.Flag{
		args.Switch(bestFlag, &d.best, bestHelp).Noting(&d.hasBest),
		who.WeakenedFlag(weakenedFlag, weakenedHelp),
	}
}

// Held declares the fields that a state may hold and that nobody types.
func (d *Dice) Held() []args.Flag {
	return []args.Flag{
		args.Switch(worstField, &d.worst, i18n.Text{}),
		args.Switch(heroicField, &d.heroic, i18n.Text{}),
		args.Between(dieField, &d.die, 2, ability.LargestDie, i18n.Text{}),
		args.Func(boostsField, "DICE", i18n.Text{}, d.boosts.Add),
		args.Func(otherBoostsField, "DICE", i18n.Text{}, d.otherBoosts.Add),
	}
}

// Apply lets what is said of the dice win over what the character brings.
func (d *Dice) Apply(side checks.Side) checks.Side {
	if d.hasBest {
		side.Best = d.best
	}
	side.Worst, side.Heroic = side.Worst || d.worst, side.Heroic || d.heroic
	side.Die = cmp.Or(d.die, side.Die)
	if d.boosts != nil {
		side.Boosts = d.boosts
	}
	return side
}

// ApplyOther is Apply for the side's other test.
func (d *Dice) ApplyOther(side checks.Side) checks.Side {
	if d.otherBoosts != nil {
		side.Boosts = d.otherBoosts
	}
	return side
}

// Dice adds the dice of a side's main test.
func (s *Snapshot) Dice(side *checks.Side) {
	s.Switch(bestFlag, side.Best)
	s.Switch(weakenedFlag, side.Weakened)
	s.Switch(worstField, side.Worst)
	s.Switch(heroicField, side.Heroic)
	s.NonZero(dieField, side.Die)
	s.boosts(boostsField, side)
}

// OtherDice adds the dice of a side's other test.
func (s *Snapshot) OtherDice(side *checks.Side) { s.boosts(otherBoostsField, side) }

func (s *Snapshot) boosts(field string, side *checks.Side) {
	if side.Boosts != nil {
		s.Text(field, side.Boosts.String())
	}
}

// StateFlags declares a side's conditions and its wound, for the rounds that one call plays.
func StateFlags(who *people.Person) []args.Flag {
	return []args.Flag{
		who.ConditionFlag("condition", i18n.Text{
			EN: "a condition, for this call only (may be repeated)",
			FR: "un état, pour cet appel seulement (répétable)",
		}),
		who.WoundedFlag("wounded", i18n.Text{
			EN: "is seriously wounded, for this call only",
			FR: "est gravement blessé, pour cet appel seulement",
		}),
	}
}
