// Package riskdie is the Loreval Simplified System (LSS).
package riskdie

import (
	"alea/internal/action"
	"alea/internal/system/riskdie/care"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/combat"
	"alea/internal/system/riskdie/creation"
	"alea/internal/system/riskdie/handbook"
	"alea/internal/system/riskdie/magic"
	"alea/internal/system/riskdie/party"
)

// System lists the system's modules.
func System() action.System {
	return action.NewSystem("risk-die", func() []action.Module {
		characters := party.Module().Extending(handbook.Offer())
		return []action.Module{checks.Module(), combat.Module(), care.Module(), magic.Module(), characters, creation.Module()}
	})
}
