// Package d20 is the system of Chroniques Oubliées Contemporain (COC).
package d20

import (
	"alea/internal/action"
	"alea/internal/system/d20/test"
)

// System lists the system's modules.
func System() action.System {
	return action.System{Name: "d20", Modules: []action.Module{test.Module()}}
}
