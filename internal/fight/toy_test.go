package fight_test

import (
	"errors"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/fight"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// toy is a whole system. A blow lands on the 2 of a d2, and takes a hit point. If its
// striker has grabs, it also pins the target, who then loses every turn.
type toy struct{ action.Table }

const (
	lost   sheet.Key = "lost"
	pinned sheet.Key = "pinned"
)

func figure(c *sheet.Character, key string) int {
	written := c.Doc.Get(key)
	if written == nil {
		return 0
	}
	n, _ := strconv.Atoi(written.Text) // the tests write only numbers
	return n
}

func (toy) Standing(c *sheet.Character) (fight.Standing, error) {
	s := fight.Standing{HP: figure(c, "hp") - c.Int(lost)}
	if s.HP <= 0 {
		s.Out = i18n.Raw("down")
	}
	return s, nil
}

func (toy) Moves(*sheet.Character) ([]fight.Move, error) {
	return []fight.Move{{Name: i18n.Raw("blow"), Words: []string{"blow"}, Times: 1}}, nil
}

func (toy) Blur(*sheet.Character, fight.Role) error { return nil }

func (toy) Cycle() int { return 1 }

func (toy) Lift(c *sheet.Character, state string) error {
	c.Clear(sheet.Key(state), sheet.Hold{State: state}.Key())
	return nil
}

func (toy) Order(all []*sheet.Character) (turns []action.Turn, _ error) {
	for _, c := range all {
		turn := action.Turn{Character: c, Rank: figure(c, "init")}
		if c.Is(pinned) {
			turn.Skips = i18n.Raw(pinned)
		}
		turns = append(turns, turn)
	}
	slices.SortStableFunc(turns, func(a, b action.Turn) int { return b.Rank - a.Rank })
	return turns, nil
}

func (toy) Pass(*sheet.Character, action.Period) (action.Changes, error) {
	return action.Changes{}, nil
}

func (toy) Stock(string) (string, error) { return "", errors.New("the toy has no bestiary") }

func (toy) Group(party *sheet.Party, name string) ([]*sheet.Character, error) {
	c, err := party.Find(name)
	return []*sheet.Character{c}, err
}

func (toy) Advised(words []string, _ *action.Participants) ([]string, error) { return words, nil }

func (toy) Bind(_ action.FollowUp, with *action.Participants) (*action.Rule, error) {
	return blow.Form().Bind(with, nil, nil)
}

type pair struct{ by, at *sheet.Character }

var forBlow = dice.Purpose{ID: "blow"}

var blow = &action.Spec[pair, int]{
	Info:  action.Info{Name: "blow", Takes: action.Takes{Target: true}},
	Flags: func(*pair) []args.Flag { return nil },
	Join: func(in *pair, with *action.Participants) error {
		in.by, in.at = with.Actor(), with.Target()
		return nil
	},
	Resolve: func(_ *pair, roll dice.Roller) int { return roll.Die(2, &forBlow) - 1 },
	Keys: func(*pair) []report.Key[int] {
		return []report.Key[int]{report.IntKey("damage", func(damage *int) int { return *damage })}
	},
	Tell: func(*pair, *int) []report.Block { return []report.Block{{Head: i18n.Raw("blow")}} },
	Changes: func(in *pair, damage *int) (action.Changes, error) {
		d := sheet.Diff{Who: in.at.ID}
		d.Int(lost, in.at.Int(lost), in.at.Int(lost)+*damage)
		if *damage > 0 && figure(in.by, "grabs") > 0 {
			d.Put(pinned, 1)
			d.Put(sheet.Hold{State: string(pinned), By: in.by.ID}.Key(), 1)
		}
		return action.Changes{Recorded: d.Changes}, nil
	},
}
