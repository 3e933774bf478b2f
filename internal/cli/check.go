package cli

import (
	"alea/internal/args"
	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/i18n"
)

var (
	checkSummary = i18n.Text{EN: "Run the rule tests in case files", FR: "Lance les tests de règles des fichiers de cas"}
	builtinHelp  = i18n.Text{
		EN: "add the built-in cases of all that the pack extends",
		FR: "ajoute les cas intégrés de tout ce que le pack étend",
	}
	acceptHelp = i18n.Text{
		EN: "with --builtin: write beside the pack what each changed case now gives",
		FR: "avec --builtin : écrit à côté du pack ce que donne désormais chaque cas modifié",
	}
)

func (c *call) checkCommand() command {
	runner := &check.Runner{Cases: c.Cases}
	return command{
		name: "check", operands: "[PATH...]", most: many, summary: checkSummary, suggest: suggestFiles,
		formats:  []engine.Format{engine.AsText, engine.AsJSON, engine.AsJUnit, engine.AsGitHub},
		own:      []args.Flag{args.Switch("builtin", &runner.Builtin, builtinHelp), args.Switch("accept", &runner.Accept, acceptHelp)},
		examples: []string{"check testdata/dark.yaml", "check testdata/coc-test.yaml --format junit", "check --builtin --pack dark"},
		run: func(paths []string) (err error) {
			if runner.Accept && !runner.Builtin {
				return args.Needs("accept", "--builtin")
			}
			runner.Engine = c.engine
			if c.pack != "" {
				if runner.Pack, _, err = c.openWhole(c.pack); err != nil {
					return err
				}
			}
			verdicts, err := runner.Run(paths)
			if err != nil {
				return err
			}
			failed := check.Report(c.printer, verdicts, runner.Accepted)
			return args.If(failed > 0, errFaults)
		},
	}
}
