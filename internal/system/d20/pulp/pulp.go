// Package pulp holds COC's pulp rules.
package pulp

import (
	"alea/internal/action"
	"alea/internal/system/d20/party"
)

// Modules declares its actions.
func Modules() []action.Module { return nil }

// Extension says what sheets bring to them.
func Extension() party.Extension { return party.Extension{} }
