package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/sheet"
	"alea/internal/system/generic"
)

// readVars gives a plain roll its actor's figures by name.
func (r *Request) readVars() error {
	if r.with == nil || r.form.Joins {
		return nil
	}
	if err := r.with.Admit(r.Action.About()); err != nil {
		return BadFlag.Wrap(err)
	}
	if r.with.Actor() == nil {
		return nil
	}
	card, err := r.with.Card(r.with.Actor())
	r.card = card
	return BadCharacter.Wrap(err)
}

// cardReader returns how a request reads its characters. With --set, it has rules of its own.
func cardReader(rules *Ruleset) func(*sheet.Character) (*sheet.Card, error) {
	return func(c *sheet.Character) (*sheet.Card, error) {
		characters, err := rules.Characters()
		if err != nil {
			return nil, err
		}
		return characters.Card(c)
	}
}

// withVars adds a character's figures for the variables that settings leave without a value.
func (r *Request) withVars(settings []args.Setting) []args.Setting {
	var wanted []string
	given := map[string]bool{}
	want := func(text string) {
		wanted = append(wanted, slices.DeleteFunc(notation.Mentioned(text), func(name string) bool { return given[name] })...)
	}
	for _, s := range settings {
		given[assigned(s.Text)] = given[assigned(s.Text)] || s.Flag == varFlag
	}
	for _, s := range settings {
		if s.Flag == letFlag {
			name, expr := generic.LetName(s.Text)
			want(expr)
			given[name] = true
		}
	}
	want(strings.Join(r.operands, " "))
	all := slices.Clip(settings)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(wanted))) {
		if value, known := r.card.Vars[name]; known {
			all = append(all, variableSetting(name, strconv.Itoa(value)))
		}
	}
	return all
}

// Who says which characters an answer is about.
type Who struct {
	As, Target string // their ids, between commas
	Names      string // as text shows them
	// Defaults are the parameters, between commas, that were neither typed nor on the sheet.
	Defaults string
}

var notOnSheet = i18n.Text{
	EN: "%[2]s is not on the sheet of %[1]s, so its default is used; add it there, or give --%[2]s N",
	FR: "%[2]s ne figure pas sur la fiche de %[1]s : sa valeur par défaut s'applique ; ajoutez-l'y, ou donnez --%[2]s N",
}

// Warnings says, for each of the Defaults, that the sheet had no part in it.
func (w Who) Warnings() (all []i18n.Message) {
	for _, name := range SplitNames([]string{w.Defaults}) {
		all = append(all, notOnSheet.With(w.Names, name))
	}
	return all
}

func whoIn(p *action.Participants, weapon string) Who {
	if p == nil {
		return Who{}
	}
	return Who{As: strings.Join(IDs(p.Actors), ","), Target: strings.Join(IDs(p.Targets), ","), Names: caption(p.Actors, p.Targets, weapon)}
}

func caption(actors, targets []*sheet.Character, weapon string) string {
	var sides [2][]string
	for i, side := range [][]*sheet.Character{actors, targets} {
		for _, c := range side {
			sides[i] = append(sides[i], c.Name)
		}
	}
	ours, theirs := strings.Join(sides[0], ", "), strings.Join(sides[1], ", ")
	if weapon != "" {
		ours += " (" + weapon + ")"
	}
	if ours == "" || theirs == "" {
		return cmp.Or(ours, theirs)
	}
	return ours + " → " + theirs
}

var emptyName = i18n.Text{
	EN: "%q has an empty name; write names between commas, as in claire,marc",
	FR: "« %s » contient un nom vide ; écrivez des noms entre virgules, comme claire,marc",
}

// NamesFlag declares a flag that takes characters, between commas.
func NamesFlag(name string, names *[]string, help i18n.Text) args.Flag {
	return args.Func(name, "NAMES", help, func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			*names = append(*names, strings.TrimSpace(name))
		}
		return args.If(slices.Contains(*names, ""), emptyName.With(text))
	}).Repeated()
}
