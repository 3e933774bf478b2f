// Package d20 is the system of Chroniques Oubliées Contemporain (COC).
package d20

import (
	"slices"

	"alea/internal/action"
	"alea/internal/system/d20/care"
	"alea/internal/system/d20/chase"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/creation"
	"alea/internal/system/d20/cyberpunk"
	"alea/internal/system/d20/defi"
	"alea/internal/system/d20/handbook"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/hazard"
	"alea/internal/system/d20/horror"
	"alea/internal/system/d20/power"
	"alea/internal/system/d20/pulp"
	"alea/internal/system/d20/stepping"
	"alea/internal/system/d20/superhuman"
	"alea/internal/system/d20/turns"
	"alea/internal/system/d20/vehicle"
	"alea/internal/system/d20/zombies"
)

// System lists the system's modules.
func System() action.System {
	return action.NewSystem("d20", modules)
}

func modules() []action.Module {
	return slices.Concat([]action.Module{
		checks.Module().Extending(stepping.Offer()), combat.Module(), harm.Module(), care.Module(), hazard.Module(),
		vehicle.Module(), chase.Module(), defi.Module(), horror.Module(),
		turns.Module().Extending(handbook.Offer()), power.Module(),
	}, creation.Modules(), pulp.Modules(), zombies.Modules(), superhuman.Modules(), cyberpunk.Modules())
}
