// Command empty is the yardstick for start-up: a cobra and viper program that
// does nothing.
package main

import (
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"
)

func main() {
	root := &cobra.Command{Use: "empty", Run: func(*cobra.Command, []string) { viper.AutomaticEnv() }}
	if root.Execute() != nil {
		os.Exit(1)
	}
}
