// Package rules embeds the built-in packs.
package rules

import "embed"

// Packs holds a folder for each built-in pack.
//
//go:embed */*.yaml */*/*.yaml
var Packs embed.FS
