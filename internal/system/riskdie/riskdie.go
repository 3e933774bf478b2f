// Package riskdie is the Loreval Simplified System (LSS).
package riskdie

import (
	"alea/internal/action"
	"alea/internal/system/riskdie/test"
)

// System lists the system's modules.
func System() action.System {
	return action.System{Name: "risk-die", Modules: []action.Module{test.Module()}}
}
