// Package docs embeds the parts of the manual that the program reads.
package docs

import "embed"

// Pages are the tables that describe the keys of the schemas, and the example games.
//
//go:embed keys/[a-z]*.md games/*/*.yaml
var Pages embed.FS
