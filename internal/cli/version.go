package cli

import (
	"runtime"
	"runtime/debug"
	"strings"
)

// printVersion names the release, then the commit that it was built from if that
// is known, and the platform.
func (c *call) printVersion([]string) error {
	const shortHash = 12
	var build []string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				build = append(build, setting.Value[:min(len(setting.Value), shortHash)])
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				build = append(build, "modified")
			}
		}
	}
	build = append(build, runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	c.printer.Line("alea " + c.Version + " (" + strings.Join(build, ", ") + ")")
	return nil
}
