package creation

import (
	"cmp"
	"slices"

	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Method is a way to get the six scores: by dice, or by points (COC pp. 8, 55-56).
type Method struct {
	Name  pack.Name `yaml:"name,omitempty"`
	Page  string    `yaml:"page,omitempty"`
	Least int       `yaml:"least" min:"1"`
	Most  int       `yaml:"most" min:"1"`

	Dice notation.Written `yaml:"dice,omitempty"`
	// Pair makes two scores of each roll: added to one figure, and taken from another.
	Pair *struct {
		Plus int `yaml:"plus"`
		From int `yaml:"from"`
	} `yaml:"pair,omitempty"`
	AgainBelow *int `yaml:"again_below,omitempty"` // a total of modifiers
	// Tamed are the dice once the modifiers so far have reached a total (COC p. 74).
	Tamed *struct {
		From int              `yaml:"from"`
		Dice notation.Written `yaml:"dice"`
	} `yaml:"tamed,omitempty"`
	Weighted bool `yaml:"weighted,omitempty"` // luck makes up for a lower total

	Points int         `yaml:"points,omitempty" min:"0"`
	Costs  map[int]int `yaml:"costs,omitempty" min:"0"` // by score
	Odd    int         `yaml:"odd,omitempty" min:"0"`   // how many then gain a point
}

// Age is a bracket of the optional rule (COC p. 57).
type Age struct {
	Name    pack.Name `yaml:"name,omitempty"`
	From    int       `yaml:"from" min:"1"`
	To      int       `yaml:"to" min:"1"`
	Points  int       `yaml:"points" min:"0"`
	Changes []struct {
		By    int              `yaml:"by"`
		Among []character.Stat `yaml:"among"`
	} `yaml:"changes,omitempty"`
}

var (
	pageTitle   = i18n.Text{EN: "page", FR: "page"}
	pointsTitle = i18n.Text{EN: "points", FR: "points"}
	fromTo      = i18n.Text{EN: "%d to %d", FR: "%d à %d"}
	badMethod   = i18n.Text{
		EN: "%s needs either dice or costs",
		FR: "%s demande soit dice, soit costs",
	}
	hopeless = i18n.Text{
		EN: "%s never reaches its again_below; lower it",
		FR: "%s n'atteint jamais son again_below ; baissez-le",
	}

	methods = &catalogue.Of[Method]{
		ID: "methods", Names: func(m *Method) pack.Name { return m.Name },
		Headings: []i18n.Text{pageTitle, {EN: "scores", FR: "valeurs"}, {EN: "dice", FR: "dés"}, pointsTitle},
		Row: func(m *Method) (figures, remarks []i18n.Phrase) {
			scores := fromTo.With(m.Least, m.Most)
			return []i18n.Phrase{i18n.Raw(m.Page), scores, i18n.Raw(m.Dice.String()), catalogue.Figure(m.Points)}, nil
		},
	}
	ages = &catalogue.Of[Age]{
		ID: "ages", Names: func(a *Age) pack.Name { return a.Name },
		Headings: []i18n.Text{{EN: "years", FR: "ans"}, pointsTitle},
		Row: func(a *Age) (figures, remarks []i18n.Phrase) {
			for _, change := range a.Changes {
				remarks = append(remarks, i18n.Raw(report.Signed(change.By)+" "+statList(change.Among, "/")))
			}
			return []i18n.Phrase{fromTo.With(a.From, a.To), report.Say(a.Points)}, remarks
		},
	}
)

// scores returns six scores, in no order.
func (r *Rules) scores(method catalogue.Item[Method], traded int, roll dice.Roller) ([]int, error) {
	const mostTries = 1000 // so that a pack's slip cannot loop for ever
	m := method.Value
	if (m.Dice.Expr == nil) == (len(m.Costs) == 0) {
		return nil, method.Place.Fault(badMethod.With(method.ID))
	}
	if m.Dice.Expr == nil {
		return m.buy(m.Points-traded, roll), nil
	}
	for range mostTries {
		scores := r.rollScores(m, roll)
		if m.AgainBelow == nil || r.total(scores) >= *m.AgainBelow {
			return scores, nil
		}
	}
	return nil, method.Place.Fault(hopeless.With(method.ID))
}

func (r *Rules) rollScores(m *Method, roll dice.Roller) (scores []int) {
	within := func(score int) int { return max(m.Least, min(score, m.Most)) }
	thrown := m.Dice
	for len(scores) < int(character.Stats) {
		if m.Tamed != nil && r.total(scores) >= m.Tamed.From {
			thrown = m.Tamed.Dice
		}
		n := roll.Total(thrown, forScores).Value
		if m.Pair != nil {
			scores = append(scores, within(n+m.Pair.Plus), within(m.Pair.From-n))
		} else {
			scores = append(scores, within(n))
		}
	}
	return scores
}

// buy raises one score at a time by a step, until no step can be paid for.
func (m *Method) buy(left int, roll dice.Roller) []int {
	steps := sortedKeys(m.Costs)
	var at [character.Stats]int
	price := func(s character.Stat) int { return m.Costs[steps[at[s]+1]] - m.Costs[steps[at[s]]] }
	for {
		open := keep(everyStat(), func(s character.Stat) bool { return at[s]+1 < len(steps) && price(s) <= left })
		if len(open) == 0 {
			break
		}
		s := dice.Pick(open, forScores, roll)
		left -= price(s)
		at[s]++
	}
	scores := make([]int, character.Stats)
	for s := range scores {
		scores[s] = steps[at[s]]
	}
	belowMost := keep(everyStat(), func(s character.Stat) bool { return scores[s] < m.Most })
	for _, s := range draw(belowMost, m.Odd, forScores, roll) {
		scores[s]++
	}
	return scores
}

// total adds up the scores' modifiers.
func (r *Rules) total(scores []int) (sum int) {
	for _, score := range scores {
		sum += r.tests.Scores.Modifier(score)
	}
	return sum
}

// place gives the best scores to the first characteristics, then to those that the
// family favours, and the rest at random.
func place(scores []int, first, favoured []character.Stat, roll dice.Roller) []int {
	var order []character.Stat
	for _, stat := range first {
		order = append(order, without([]character.Stat{stat}, order)...)
	}
	for _, group := range [][]character.Stat{favoured, everyStat()} {
		order = append(order, draw(without(group, order), len(group), forPlacing, roll)...)
	}
	placed := make([]int, character.Stats)
	for i, score := range slices.SortedFunc(slices.Values(scores), func(a, b int) int { return cmp.Compare(b, a) }) {
		placed[order[i]] = score
	}
	return placed
}

func everyStat() (stats []character.Stat) {
	for stat := range character.Stats {
		stats = append(stats, stat)
	}
	return stats
}

// brackets returns the ages, if the table plays with them.
func (r *Rules) brackets() ([]catalogue.Item[Age], error) {
	if !r.Creation.ByAge {
		return nil, nil
	}
	brackets, err := ages.Items(r.pack)
	slices.SortStableFunc(brackets, func(a, b catalogue.Item[Age]) int { return a.Value.From - b.Value.From })
	return brackets, err
}

// bracket returns the last one that someone has reached, or else the first. An
// unknown age gets the last, which allows the most.
func bracket(brackets []catalogue.Item[Age], years int) *Age {
	age := new(Age)
	for i, b := range brackets {
		if i == 0 || years == 0 || years >= b.Value.From {
			age = b.Value
		}
	}
	return age
}
