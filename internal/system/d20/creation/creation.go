// Package creation holds the making of COC's characters, NPCs and encounters.
package creation

import (
	"alea/internal/action"
	"alea/internal/system/d20/party"
)

// Modules declares its actions.
func Modules() []action.Module { return nil }

// Extension says what sheets bring to them.
func Extension() party.Extension { return party.Extension{} }
