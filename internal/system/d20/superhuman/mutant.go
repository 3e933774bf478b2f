package superhuman

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var tooTired = i18n.Text{
	EN: "%s costs %d mutant point, which %s does not have; after a rest, see game set",
	FR: "%s coûte %d point de mutant, que %s n'a pas ; après un repos, voir game set",
}

// tire takes the optional mutant points for a limited ability, unless it is of a first path (COC p. 199).
func tire(a *character.Actor, h *ability.Held) error {
	if a.Most(mutantPoints) == 0 || h.Path == "" {
		return nil
	}
	r, err := action.Load[Rules](a.Pack())
	if err != nil {
		return err
	}
	path, err := character.Paths.Outline(a.Pack(), h.Path)
	if err != nil {
		return err
	}
	kind, cost := path.Value.Kind, r.Fatigue.Cost
	if !slices.Contains(r.Fatigue.Kinds, kind) || r.Superhumans.FirstPaths[kind] == path.ID {
		return nil
	}
	paid := a.Pay(string(mutantPoints), cost)
	return args.If(!paid, tooTired.With(h.Name, cost, a.Name))
}
