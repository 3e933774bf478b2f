package cyberpunk

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/creation"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

var forImplant = &dice.Purpose{ID: "implant", Name: i18n.Text{EN: "implant", FR: "implant"}}

func newCharacters(p *pack.Pack) (creation.Genre, error) {
	choose := func(s *character.Sheet, roll dice.Roller) (report.Value, error) {
		r, err := action.Load[Rules](p)
		if err != nil {
			return report.Value{}, err
		}
		return r.chooseImplants(s, roll)
	}
	return creation.Genre{Shape: yamldoc.ShapeOf[map[string]Choice](), Implants: choose}, nil
}

// shopper picks implants one grade at a time.
type shopper struct {
	stock  []pack.Entry[Implant]
	grades []int // of each, so far
	roll   dice.Roller
}

// chooseImplants fills each rank within its limit, for a character who has a path of
// the advanced rules. The chrome path alone keeps its set abilities.
func (r *Rules) chooseImplants(s *character.Sheet, roll dice.Roller) (chosen report.Value, err error) {
	if !r.treads(s, implantsPath, machinePath, alphaPath) {
		return chosen, nil
	}
	a, err := r.draft(s)
	if err != nil {
		return chosen, err
	}
	stock, err := pack.Entries[Implant](r.pack, Hardware.ID)
	if err != nil {
		return chosen, err
	}
	shop := shopper{stock, make([]int, len(stock)), roll}
	for i := range stock {
		shop.grades[i] = report.BoolOf(slices.Contains(a.Born(), stock[i].ID)).Int
	}
	seats := r.Implants.seats(a.Origin, slices.Contains(shop.grades, 1))
	// The poorest ranks choose first, while cheap implants are left.
	slices.SortStableFunc(seats, func(a, b seat) int { return a.Value/a.room() - b.Value/b.room() })
	for _, seat := range seats {
		left := seat.Value
		for later := seat.room() - 1; later >= 0; later-- {
			// A rank's first implant leaves the price of the cheapest for its second.
			budget := left - later*shop.cheapest()
			left -= shop.buy(func(next *Grade) bool { return next.Value > 0 && next.Value <= budget })
		}
	}
	for range marked(a.Origin, raisesGrade) {
		shop.buy(func(next *Grade) bool { return next.Value == 0 })
	}
	for i, grade := range shop.grades {
		if grade > 0 {
			chosen = chosen.With(stock[i].ID, r.settle(stock[i].Value, grade, a.Score(character.FOR), roll))
		}
	}
	return chosen, nil
}

func (s *shopper) next(i int) *Grade { return s.stock[i].Value.Grades[s.grades[i]+1] }

func (s *shopper) cheapest() (value int) {
	for i := range s.stock {
		if next := s.next(i); next != nil && next.Value > 0 && (value == 0 || next.Value < value) {
			value = next.Value
		}
	}
	return value
}

// buy takes one grade that fits, if there is any, and returns its value.
func (s *shopper) buy(fits func(next *Grade) bool) int {
	var open []int
	for i := range s.stock {
		if next := s.next(i); next != nil && fits(next) {
			open = append(open, i)
		}
	}
	if open == nil {
		return 0
	}
	i := dice.Pick(open, forImplant, s.roll)
	value := s.next(i).Value
	s.grades[i]++
	return value
}

// settle makes the choices within an implant, and writes it as a sheet does.
func (r *Rules) settle(implant *Implant, grade, strength int, roll dice.Roller) report.Value {
	written := report.Value{}.With("grade", report.IntOf(grade))
	if tech := dice.Pick(implant.Tech, forImplant, roll); tech != implant.Tech[0] {
		written = written.With("tech", report.TextOf(technologies[tech].ID))
	}
	handy := slices.DeleteFunc(slices.Clone(implant.Weapons), func(id string) bool {
		weapon, err := gear.Weapons.Find(r.pack, id)
		return err != nil || weapon.Value.Strength > strength
	})
	if len(handy) > 0 {
		written = written.With("weapon", report.TextOf(dice.Pick(handy, forImplant, roll)))
	}
	if len(written.Fields) == 1 {
		return report.IntOf(grade)
	}
	return written
}
