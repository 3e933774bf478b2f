package pack

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var conflict = i18n.Text{
	EN: "%s conflicts with a built-in rule (%s); change one of the two",
	FR: "%s contredit une règle intégrée (%s) ; modifiez l'une des deux",
}

// Blame moves a fault on a built-in pack's line to the user's change that
// brought it about. It finds that change by undoing each in turn, and calling
// check, which gave the fault, again.
func (p *Pack) Blame(fault error, check func(*Pack) error) error {
	var placed yamldoc.Error
	if !errors.As(fault, &placed) ||
		!slices.ContainsFunc(p.files, func(l *layer) bool { return l.Source.Builtin && l.Source.Path == placed.Place.File }) {
		return fault
	}
	var builtin *yamldoc.Node
	for _, layer := range p.layers {
		if layer.builtin {
			builtin = yamldoc.Merge(builtin, layer.Node)
		}
	}
	for _, layer := range slices.Backward(p.layers) {
		if layer.builtin {
			continue
		}
		for _, path := range overridden(builtin, layer.Node, nil) {
			undone := *p
			undone.rules, undone.memo = yamldoc.Merge(p.rules, nest(path, builtin.Get(path...))), map[reflect.Type]any{}
			var again yamldoc.Error
			if !errors.As(check(&undone), &again) || again.Why.In(i18n.EN) != placed.Why.In(i18n.EN) {
				return layer.Get(path...).Fault(conflict.With(strings.Join(path, "."), placed.Why))
			}
		}
	}
	return fault
}

// overridden returns the path of each value of base that over replaces or removes.
func overridden(base, over *yamldoc.Node, path []string) [][]string {
	if base == nil {
		return nil
	}
	if over.Kind != yamldoc.Map {
		return [][]string{path}
	}
	var paths [][]string
	for _, e := range over.Entries {
		paths = append(paths, overridden(base.Get(e.Key), e.Value, append(slices.Clip(path), e.Key))...)
	}
	return paths
}
