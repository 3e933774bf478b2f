// Package testdata embeds the built-in packs' cases, for check --builtin.
package testdata

import "embed"

// Cases holds the case files.
//
//go:embed *.yaml
var Cases embed.FS
