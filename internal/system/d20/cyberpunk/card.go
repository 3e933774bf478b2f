package cyberpunk

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

var (
	implantsTitle = i18n.Text{EN: "implants", FR: "implants"}
	tollTitle     = i18n.Text{EN: "implants' toll", FR: "prix des implants"}
	vacantTitle   = i18n.Text{EN: "implants to choose", FR: "implants à choisir"}

	detailed    = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	graded      = i18n.Text{EN: "%s %d", FR: "%s %d"}
	alphaWord   = i18n.Text{EN: "alpha", FR: "alpha"}
	wildWord    = i18n.Text{EN: "wild", FR: "sauvage"}
	bornWord    = i18n.Text{EN: "with the profile", FR: "avec le profil"}
	pastLimit   = i18n.Text{EN: "%s, %d NY past its limit", FR: "%s, %d NY au-delà de sa limite"}
	paidApart   = i18n.Text{EN: "%d NY to pay beside the levels", FR: "%d NY à payer en plus des niveaux"}
	riskOfSnaps = i18n.Text{EN: "at %d HP, against %d", FR: "à %d PV, difficulté %d"}
)

func (s *seat) say() i18n.Phrase { return graded.With(string(s.path), s.rank) }

// facts gives each implant with its price, what they all cost, and the ranks that are unused.
func (f *fitting) facts() []sheet.Fact {
	var listed, losses, vacant []i18n.Phrase
	for _, w := range f.worn {
		listed = append(listed, f.describe(w))
	}
	var toll report.Value
	for _, stat := range []character.Stat{character.CON, character.INT, character.CHA} {
		toll = toll.With(i18n.Fold(stat.String()), report.IntOf(f.lost[stat]))
		losses = append(losses, i18n.If(f.lost[stat] > 0, scoreLost.With(stat.String(), f.lost[stat]))...)
	}
	losses = append(losses, i18n.If(f.price > 0, paidApart.With(f.price))...)
	for i := range f.seats {
		s := &f.seats[i]
		left := s.Value - worth(f.held[i])
		vacant = append(vacant, i18n.If(len(f.held[i]) < s.room() && left > 0, detailed.With(s.say(), nyuans.With(left)))...)
	}
	records := report.ListOf(f.worn, f.record)
	toll = toll.With("price", report.IntOf(f.price))
	return []sheet.Fact{
		{Key: "implants", Title: implantsTitle, Value: records, Shown: report.Semicolons(listed), Quiet: listed == nil},
		{Key: "implants_toll", Title: tollTitle, Value: toll, Shown: i18n.Join(", ", losses...), Quiet: losses == nil},
		{Title: vacantTitle, Shown: i18n.Join(", ", vacant...), Quiet: vacant == nil},
	}
}

func worth(held []*piece) (value int) {
	for _, p := range held {
		value += p.value
	}
	return value
}

func (w *worn) worth() (value int) {
	for grade := 1; grade <= w.Grade; grade++ {
		value += w.Value.Grades[grade].Value
	}
	return value
}

func (w *worn) among(held []*piece) bool {
	return slices.ContainsFunc(held, func(p *piece) bool { return p.of == w })
}

func (f *fitting) record(w *worn) report.Value {
	return report.Value{}.With("name", report.TextOf(w.ID)).With("grade", report.IntOf(w.Grade)).
		With("tech", report.TextOf(technologies[w.tech].ID)).With("value", report.IntOf(w.worth())).
		With("alpha", report.BoolOf(w.Alpha)).With("wild", report.BoolOf(w.among(f.wilds)))
}

func (f *fitting) describe(w *worn) i18n.Phrase {
	var name i18n.Phrase = w.Name
	if len(w.Value.Grades) > 1 {
		name = graded.With(name, w.Grade)
	}
	details := slices.Concat([]i18n.Phrase{technologies[w.tech].Name}, i18n.If(w.Alpha, alphaWord),
		[]i18n.Phrase{nyuans.With(w.worth())}, i18n.If(w.born, bornWord))
	for i := range f.seats {
		from := f.seats[i].say()
		if beyond := worth(f.held[i]) - f.seats[i].Value; beyond > 0 {
			from = pastLimit.With(from, beyond)
		}
		details = append(details, i18n.If(w.among(f.held[i]), from)...)
	}
	details = append(details, i18n.If(w.among(f.wilds), wildWord)...)
	return detailed.With(name, i18n.Join(", ", details...))
}

// showCyberlose puts its threshold and its difficulty after the implants.
func showCyberlose(e character.Editor, facts []sheet.Fact) []sheet.Fact {
	if !e.Is(implanted) || !hasImplants(&e.Actor) {
		return facts
	}
	r, err := action.Load[Rules](e.Pack())
	if err != nil {
		return facts // reading the implants has loaded them
	}
	var in augmented
	in.read(&e.Actor)
	threshold, dc := r.threshold(&in), r.strain(&in)
	value := report.Value{}.With("threshold", report.IntOf(threshold)).With("dc", report.IntOf(dc))
	after := slices.IndexFunc(facts, func(f sheet.Fact) bool { return f.Key == "implants_toll" })
	risk := sheet.Fact{Key: "cyberlose", Title: cyberloseTitle, Value: value, Shown: riskOfSnaps.With(threshold, dc)}
	return slices.Insert(facts, after+1, risk)
}
