package cli

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var (
	newSummary = i18n.Text{
		EN: "Start a house pack, with a case file and a CI workflow",
		FR: "Crée un pack maison, avec un fichier de cas et un workflow de CI",
	}
	extendsHelp = i18n.Text{
		EN: "the pack to build on (default: the default pack, or coc)",
		FR: "le pack à étendre (par défaut : le pack par défaut, ou coc)",
	}
	builtinName = i18n.Text{
		EN: "%q is a built-in pack; choose another name, and add --extends %[1]s",
		FR: "« %s » est un pack intégré ; choisissez un autre nom, et ajoutez --extends %[1]s",
	}
	nextStep = i18n.Text{EN: "Edit %s, then run: alea check --builtin %s", FR: "Modifiez %s, puis lancez : alea check --builtin %s"}
)

func (c *call) newPackCommand() command {
	var base, like string
	var source aleaSource
	return command{
		name: "pack new", operands: "FOLDER", least: 1, most: 1, summary: newSummary, formats: []engine.Format{engine.AsText},
		own:      []args.Flag{engine.Text("extends", "PACK", extendsHelp, &base), c.likeFlag(&like), source.flag()},
		examples: []string{"pack new maison", "pack new fantasy --extends lss", "pack new heist --like blades"},
		run: func(operands []string) error {
			if base != "" && like != "" {
				return args.Clash("like", "extends")
			}
			return c.packNew(operands[0], cmp.Or(base, c.pack, "coc"), like, source)
		},
	}
}

func (c *call) packNew(dir, base, like string, source aleaSource) error {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name := filepath.Base(whole)
	if namesake, found := c.engine.Packs.Named(name); found && namesake.Builtin {
		return builtinName.With(name)
	}
	if err := c.engine.Packs.CheckName(name); err != nil {
		return err
	}
	ruleset, err := c.engine.Open(base, nil)
	if err != nil {
		return err
	}
	section, rule, value := sampleRule(ruleset)
	fill := strings.NewReplacer(
		"<name>", yamldoc.Quote(name),
		"<extends>", yamldoc.Quote(ruleset.RefFrom(whole)),
		"<base>", i18n.Printable(ruleset.RefFrom(whole)),
		"<section>", section,
		"<rule>", rule,
		"<value>", value,
		"<table>", sampleTable(ruleset),
	)
	files := []starterFile{{"pack.yaml", "pack.yaml"}, {"cases.yaml", "cases.yaml"}}
	if like != "" {
		if fill, err = c.likeGame(like, name, files); err != nil {
			return err
		}
	}
	if err := c.writeWithWorkflow(dir, files, fill, source); err != nil {
		return err
	}
	c.say(nextStep.With(filepath.Join(dir, "pack.yaml"), dir))
	return nil
}

// sampleTable returns a name that none of the pack's tables has, since the
// starter's would merge with it.
func sampleTable(ruleset *engine.Ruleset) string {
	name := "weather"
	for ruleset.Tables.Get(name) != nil || ruleset.Merged().Get("names", name) != nil {
		name = "house-" + name
	}
	return name
}

// sampleRule returns a number of the pack, for the starter to show.
func sampleRule(ruleset *engine.Ruleset) (section, rule, value string) {
	section, rule, value = "SECTION", "RULE", "VALUE"
	for _, key := range ruleset.RuleKeys() {
		path := strings.Split(key, ".")
		node := ruleset.Merged().Get("rules").Get(path...)
		if node == nil || len(path) != 2 {
			continue
		}
		if _, err := strconv.Atoi(node.Text); err == nil && (rule == "RULE" || key == "test.critical_margin") {
			section, rule, value = path[0], path[1], node.Text
		}
	}
	return section, rule, value
}
