// Command alea rolls dice, applies a game's rules, and gives the exact odds.
package main

import (
	"os"
	"runtime"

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

// growStack gives the stack the size that commands need, while it holds few calls. Each time
// that it grows, the runtime pages in the tables of every function on it.
//
//go:noinline
func growStack() {
	var room [32 << 10]byte
	runtime.KeepAlive(&room)
}

func main() {
	growStack()
	os.Exit(app().Run(os.Args[1:], cli.Standard()))
}
