package character

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

var (
	borrowedTitle = i18n.Text{EN: "borrowed", FR: "emprunts"}
	rankOf        = i18n.Text{EN: "rank %d of %s", FR: "rang %d de %s"}
	noLender      = i18n.Text{
		EN: "%s is borrowed, and no ability is left that allows it",
		FR: "le %s est emprunté, et il ne reste aucune capacité qui le permette",
	}
	alreadyHeld = i18n.Text{
		EN: "%s is borrowed, and the path already gives it",
		FR: "le %s est emprunté, alors que la voie le donne déjà",
	}
)

// Ranks are those that a sheet borrows from one path.
type Ranks struct {
	yamldoc.Either
	Several []int
	One     int
}

// All returns them as a list.
func (r Ranks) All() []int {
	if r.One > 0 {
		return []int{r.One}
	}
	return r.Several
}

// loan is one rank of a path that the character has not taken so far.
type loan struct {
	path   catalogue.Item[Path]
	rank   int
	lender *ability.Held // the ability that allows it, or nil
}

func (l *loan) say() i18n.Phrase { return rankOf.With(l.rank, l.path.Name) }

// MayBorrow reports whether an ability lets its bearer borrow a rank of another path.
func MayBorrow(h *ability.Held, path catalogue.Item[Path], rank int) bool {
	b := h.Borrows
	if b == nil || rank > b.Rank || path.ID == h.Path {
		return false
	}
	ofKind := slices.ContainsFunc(b.Kinds, func(kind string) bool { return i18n.Same(kind, path.Value.Kind) })
	named := slices.ContainsFunc(b.Paths, func(id string) bool { return i18n.Same(id, path.ID) })
	return ofKind || named || len(b.Kinds)+len(b.Paths) == 0
}

// borrow gives the character the ranks that its sheet borrows.
func (d *deriver) borrow() error {
	for _, name := range slices.Sorted(maps.Keys(d.written.Borrowed)) {
		if err := d.listLoans(name); err != nil {
			return d.faultIn("borrowed", name, err)
		}
	}
	matchLenders(d.loans, d.Kit.All)
	for i := range d.loans {
		d.Kit.Add(d.loans[i].abilities()...)
	}
	return nil
}

func (d *deriver) listLoans(name string) error {
	path, err := Paths.Find(d.rules.pack, name)
	if err != nil {
		return err
	}
	most := cmp.Or(path.Value.Ranks, d.rules.Characters.PathRanks)
	for _, rank := range d.written.Borrowed[name].All() {
		next := loan{path: path, rank: rank}
		again := slices.ContainsFunc(d.loans, func(l loan) bool { return l.path.ID == path.ID && l.rank == rank })
		if err := cmp.Or(args.If(rank > most, pastRank.With(path.Name, most)), args.If(again, pathTwice.With(next.say()))); err != nil {
			return err
		}
		if rank <= d.Rank(PathID(path.ID)) {
			d.breaches = append(d.breaches, alreadyHeld.With(next.say()))
			continue
		}
		d.loans = append(d.loans, next)
	}
	return nil
}

// matchLenders finds an ability of its own for as many loans as can have one.
func matchLenders(loans []loan, kit []ability.Held) {
	serves := map[int]*loan{} // by the ability's place in the kit
	var place func(l *loan, tried map[int]bool) bool
	place = func(l *loan, tried map[int]bool) bool {
		for i := range kit {
			if tried[i] || !MayBorrow(&kit[i], l.path, l.rank) {
				continue
			}
			tried[i] = true
			if serves[i] == nil || place(serves[i], tried) {
				serves[i], l.lender = l, new(kit[i])
				return true
			}
		}
		return false
	}
	for i := range loans {
		place(&loans[i], map[int]bool{})
	}
}

// abilities returns those of the one rank. They read the rank of the path that lends
// them (COC pp. 26, 125), and a genius's read INT for every modifier (p. 220).
func (l *loan) abilities() []ability.Held {
	all := slices.DeleteFunc(l.path.Value.UpTo(l.path.ID, l.rank), func(h ability.Held) bool { return h.Rank != l.rank })
	if l.path.Value.Abilities == nil {
		all = append(all, nameOnly(l.path))
	}
	for i := range all {
		all[i].Borrowed = true
		if l.lender == nil {
			continue
		}
		if l.lender.Path != "" {
			all[i].Level = l.lender.Level
		}
		all[i].Swaps = swaps(l.lender.Borrows.Mod)
	}
	return all
}

// swaps has every modifier read as one, if any is named.
func swaps(mod string) map[string]string {
	if mod == "" {
		return nil
	}
	all := map[string]string{}
	for stat := range Stats {
		for _, name := range stat.Names() {
			all[name] = i18n.Fold(mod)
		}
	}
	return all
}

// vetBorrowing finds the names of a borrows that stand for nothing.
func (r *Rules) vetBorrowing(b *ability.Borrowing) (faults []error) {
	if b == nil {
		return nil
	}
	for _, name := range b.Paths {
		_, err := Paths.Outline(r.pack, name)
		faults = append(faults, err)
	}
	if b.Mod != "" {
		faults = append(faults, new(Stat).UnmarshalText([]byte(b.Mod)))
	}
	return faults
}

func (o *Origin) unlent() (warnings []i18n.Phrase) {
	for i := range o.loans {
		warnings = append(warnings, i18n.If(o.loans[i].lender == nil, noLender.With(o.loans[i].say()))...)
	}
	return warnings
}

func (o *Origin) loanFacts() []sheet.Fact {
	if o.loans == nil {
		return nil
	}
	var shown []i18n.Phrase
	for i := range o.loans {
		l := &o.loans[i]
		text := l.say()
		if l.lender != nil {
			text = lasting.With(text, l.lender.Name)
		}
		shown = append(shown, text)
	}
	value := report.ListOf(o.loans, func(l loan) report.Value {
		return report.Value{}.With("name", report.TextOf(l.path.ID)).With("rank", report.IntOf(l.rank))
	})
	return []sheet.Fact{{Key: "borrowed", Title: borrowedTitle, Value: value, Shown: i18n.Join(", ", shown...)}}
}
