// Command alea rolls dice, applies a game's rules, and gives the exact odds.
package main

import (
	"os"

	"alea/docs"
	"alea/internal/action"
	"alea/internal/cli"
	"alea/internal/pack"
	"alea/internal/system/d20"
	"alea/internal/system/pool"
	"alea/internal/system/riskdie"
	"alea/rules"
	"alea/testdata"
)

// version also names the files of make dist.
const version = "1.0.0"

var packs = &pack.Library{FS: rules.Packs, Cache: rules.Parsed}

func app() cli.App {
	return cli.App{
		Version: version,
		Systems: []action.System{d20.System(), riskdie.System(), pool.System()},
		Packs:   packs,
		Cases:   testdata.Cases,
		Manual:  docs.Pages,
	}
}

func main() {
	os.Exit(app().Run(os.Args[1:], cli.Standard()))
}
