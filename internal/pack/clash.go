package pack

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var clash = i18n.Text{
	EN: "%s and %s both change %s, and the later one wins; to silence this, set it here",
	FR: "%s et %s modifient tous deux %s, et le dernier l'emporte ; pour lever cet avertissement, fixez-le ici",
}

// Clashes names the rules to which two packs, neither of which extends the other,
// give different values. A pack that extends both settles one by setting it.
func (p *Pack) Clashes() (warnings []yamldoc.Error) {
	for j, later := range p.files {
		for _, earlier := range p.files[:j] {
			if slices.Contains(later.ancestors, earlier) {
				continue
			}
			heirs := slices.DeleteFunc(slices.Clone(p.files), func(l *layer) bool {
				return !slices.Contains(l.ancestors, earlier) || !slices.Contains(l.ancestors, later)
			})
			var keys []string
			for _, change := range yamldoc.Diff(earlier.doc.Get("rules"), later.doc.Get("rules"), "") {
				settles := func(l *layer) bool { return l.doc.Get("rules").Get(strings.Split(change.Path, ".")...) != nil }
				if change.From != nil && change.To != nil && !slices.ContainsFunc(heirs, settles) {
					keys = append(keys, change.Path)
				}
			}
			if keys != nil {
				warnings = append(
					warnings,
					yamldoc.Faults(heirs[0].doc.Get("extends").Fault(clash.With(earlier.Name, later.Name, strings.Join(keys, ", "))))...)
			}
		}
	}
	return warnings
}
