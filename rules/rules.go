// Package rules embeds the built-in packs.
package rules

import "embed"

// Packs holds a folder for each built-in pack.
//
//go:embed */*.yaml */*/*.yaml
var Packs embed.FS

// Parsed is the same files, already parsed. make generate writes it.
//
//go:embed parsed.bin
var Parsed string
