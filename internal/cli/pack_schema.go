package cli

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var schemaSummary = i18n.Text{
	EN: "Print the JSON Schema of a kind of file, for editors",
	FR: "Affiche le schéma JSON d'un type de fichier, pour les éditeurs",
}

func (c *call) schemaCommand() command {
	return command{
		name:     "pack schema",
		operands: "pack|cases|sheet|game|CATALOGUE [PACK]",
		least:    1,
		most:     2,
		summary:  schemaSummary,
		run:      c.packSchema,
		formats:  []engine.Format{engine.AsJSON},
		examples: []string{"pack schema pack coc", "pack schema sheet dark", "pack schema weapons lss"},
		suggest: func(operands []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(operands) > 0 {
				return c.suggestPackOperand(nil, typed)
			}
			return c.schemaKinds(nil), cobra.ShellCompDirectiveNoFileComp
		},
	}
}

func (c *call) schemaKinds(rules *engine.Ruleset) []string {
	return append([]string{"pack", "cases", "sheet", "game"}, c.engine.CatalogueNames(rules)...)
}

func (c *call) packSchema(operands []string) (err error) {
	var rules *engine.Ruleset
	if len(operands) > 1 {
		if rules, err = c.engine.Open(operands[1], nil); err != nil {
			return err
		}
	}
	var schema *yamldoc.Schema
	kind := i18n.Fold(operands[0])
	switch kinds := c.schemaKinds(rules); {
	case !slices.Contains(kinds, kind):
		return unknownCommand.With("pack schema", operands[0], i18n.Hint(kind, kinds))
	case kind == "pack":
		schema = c.engine.PackSchema(rules)
	case kind == "cases":
		schema = check.Schema()
	case kind == "sheet":
		schema = c.engine.SheetSchema(rules)
	case kind == "game":
		schema = game.Schema()
	default:
		schema = c.engine.CatalogueSchema(rules, kind)
	}
	schema.Describe(c.Manual)
	c.engine.Illustrate(schema, rules, kind)
	schema.Draft, schema.Title = yamldoc.Draft, "alea "+kind
	text, err := json.MarshalIndent(schema, "", "  ")
	c.printer.Line(string(text))
	return err
}
