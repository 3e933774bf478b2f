package creation

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// borrow chooses a rank for each ability that allows one: the highest that it may.
func (h *hero) borrow(paths []step, roll dice.Roller) error {
	for _, s := range keep(h.steps, func(s step) bool { return s.rank > 0 }) {
		path, err := character.Paths.Find(h.pack, s.ID)
		if err != nil {
			return err
		}
		for _, held := range path.Value.UpTo(s.ID, s.rank) {
			if held.Borrows == nil || held.Rank <= h.held.Get(s.ID).Int {
				continue
			}
			if err := h.borrowOne(h.offers(&held, paths), roll); err != nil {
				return err
			}
		}
	}
	return nil
}

// offers lists the ranks that an ability may borrow and that suit any character. So it
// leaves out first paths, which carry a whole nature, and what only a GM may grant.
func (h *hero) offers(lender *ability.Held, paths []step) (open []step) {
	for _, s := range paths {
		s.rank = min(lender.Borrows.Rank, h.topRank(s))
		held := slices.ContainsFunc(h.steps, func(own step) bool { return own.ID == s.ID && own.rank > 0 })
		again := slices.ContainsFunc(h.borrowed, func(other step) bool { return other.ID == s.ID && other.rank == s.rank })
		ordinary := s.first != s.ID && !s.NPC && !h.free(s)
		if character.MayBorrow(lender, s.Item, s.rank) && ordinary && !held && !again {
			open = append(open, s)
		}
	}
	if len(lender.Borrows.Kinds)+len(lender.Borrows.Paths) > 0 {
		return open
	}
	return prefer(open, func(s step) bool {
		return slices.ContainsFunc(h.steps, func(own step) bool { return !own.Prestige && i18n.Same(own.Value.Kind, s.Value.Kind) })
	})
}

// borrowOne draws one of the open ranks. It passes over any that would itself borrow, or that
// the character could never pay for.
func (h *hero) borrowOne(open []step, roll dice.Roller) error {
	draft, err := h.characters.Draft(h.draft())
	if err != nil {
		return err
	}
	for len(open) > 0 {
		s := dice.Pick(open, forBorrowing, roll)
		path, err := character.Paths.Find(h.pack, s.ID)
		if err != nil {
			return err
		}
		useless := func(a ability.Held) bool {
			return a.Rank == s.rank && (a.Borrows != nil || !draft.CanEverPay(a.Ability))
		}
		if !slices.ContainsFunc(path.Value.UpTo(s.ID, s.rank), useless) {
			h.borrowed = append(h.borrowed, s)
			return nil
		}
		open = keep(open, func(other step) bool { return other.ID != s.ID })
	}
	return nil
}

// loans returns the borrowed ranks by path.
func (h *hero) loans() map[string]character.Ranks {
	all := map[string]character.Ranks{}
	for _, s := range slices.SortedFunc(slices.Values(h.borrowed), func(a, b step) int { return cmp.Compare(a.rank, b.rank) }) {
		all[s.ID] = character.Ranks{Several: append(all[s.ID].Several, s.rank)}
	}
	return all
}

func (h *hero) writeLoans() (written report.Value) {
	all := h.loans()
	for _, id := range sortedKeys(all) {
		if ranks := all[id].Several; len(ranks) == 1 {
			written = written.With(id, report.IntOf(ranks[0]))
		} else {
			written = written.With(id, report.ListOf(ranks, report.IntOf))
		}
	}
	return written
}
