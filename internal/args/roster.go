package args

import (
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

// MostPeople is how many people one request can name.
const MostPeople = 100

var (
	noName = i18n.Text{
		EN: "%q has no name; write one before the colon",
		FR: "« %s » n'a pas de nom ; écrivez-en un avant les deux-points",
	}
	commaInName = i18n.Text{
		EN: "%q is not one name; repeat the flag for each person, with a colon before the details",
		FR: "« %s » n'est pas un nom ; répétez l'option pour chacun, avec deux-points avant les détails",
	}
	sameName = i18n.Text{
		EN: "%q is named twice; give each a name of their own",
		FR: "« %s » figure deux fois ; donnez à chacun son propre nom",
	}
	crowded   = i18n.Text{EN: "name at most %d people", FR: "nommez au plus %d personnes"}
	badDetail = i18n.Text{EN: "%q is not understood; %s", FR: "« %s » n'est pas compris ; %s"}
)

// Who declares --who NAME[:detail,detail=N], given once for each person. For
// each, add makes room and returns the flags that its details set.
func Who(help i18n.Text, add func(name string) []Flag) Flag {
	var names []string
	f := Func("who", "WHO", help, func(text string) error {
		name, details, _ := strings.Cut(text, ":")
		switch name = strings.TrimSpace(name); {
		case name == "":
			return noName.With(text)
		case strings.ContainsAny(name, ",="):
			return commaInName.With(name)
		case slices.Contains(names, i18n.Fold(name)):
			return NamedTwice(name)
		case len(names) == MostPeople:
			return RangeError{crowded.With(MostPeople)}
		}
		names = append(names, i18n.Fold(name))
		if err := setDetails(dice.SplitList(details), add(name)); err != nil {
			return report.Owned.With(name, err)
		}
		return nil
	}).Repeated().Also("qui")
	f.Clear = func() { names = nil }
	f.Details = func() []Flag { return add("") }
	return f
}

// NamedTwice is the error for two people under one name.
func NamedTwice(name string) error { return sameName.With(name) }

func setDetails(details []string, flags []Flag) error {
	settings := make([]Setting, len(details))
	for i, detail := range details {
		key, text, valued := strings.Cut(detail, "=")
		flag := Find(flags, key)
		if flag == nil || valued != (flag.Value != "") {
			forms := make([]i18n.Text, len(flags))
			for i, flag := range flags {
				forms[i].EN = strings.TrimSuffix(flag.Name+"="+flag.Value, "=")
				forms[i].FR = strings.TrimSuffix(flag.French()+"="+i18n.Form(flag.Value).In(i18n.FR), "=")
			}
			return badDetail.With(detail, i18n.HintAmong(key, forms))
		}
		settings[i] = (Setting{Flag: flag.Name, Text: text})
		if !valued {
			settings[i].Text = "true"
		}
	}
	return Apply(settings, flags)
}
