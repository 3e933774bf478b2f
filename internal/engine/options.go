package engine

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	seedHelp = i18n.Text{EN: "the same seed gives the same dice", FR: "une même graine donne les mêmes dés"}
	diceHelp = i18n.Text{
		EN: "use these faces; _ rolls one, ... rolls the rest",
		FR: "utilise ces faces ; _ en lance une, ... lance le reste",
	}
	askHelp     = i18n.Text{EN: "ask for each real die, and each choice", FR: "demande chaque dé réel, et chaque choix"}
	choicesHelp = i18n.Text{EN: "replay the answers given to --ask", FR: "rejoue les réponses données à --ask"}
	timesHelp   = i18n.Text{EN: "roll N times", FR: "lance N fois"}
	summaryHelp = i18n.Text{EN: "with -n: print only the tally", FR: "avec -n : n'affiche que le décompte"}
	oddsHelp    = i18n.Text{EN: "do not roll: give the exact odds", FR: "ne lance pas : donne les chances exactes"}
	ofHelp      = i18n.Text{EN: "the key for --odds, --summary and -q", FR: "la clé visée par --odds, --summary et -q"}
	exactHelp   = i18n.Text{EN: "with --odds: add exact fractions", FR: "avec --odds : ajoute les fractions exactes"}
	sweepHelp   = i18n.Text{
		EN: "with --odds or --summary: a table over a flag or a rule, as NAME=A..B[/STEP] or NAME=A,B,C; once or twice",
		FR: "avec --odds ou --summary : un tableau sur une option ou une règle, NOM=A..B[/PAS] ou NOM=A,B,C ; une ou deux fois",
	}
	adviseHelp = i18n.Text{
		EN: "do not roll: compare the choices, and name the best",
		FR: "ne lance pas : compare les choix, et désigne le meilleur",
	}
	setHelp = i18n.Text{EN: "override one rule of the pack; may be repeated", FR: "remplace une règle du pack ; répétable"}
	asHelp  = i18n.Text{
		EN: "who acts, by their sheet: claire, claire,marc or all",
		FR: "qui agit, d'après sa fiche : claire, claire,marc ou tous",
	}
	targetHelp = i18n.Text{EN: "who is acted on, by their sheet", FR: "qui subit, d'après sa fiche"}
	gameHelp   = i18n.Text{
		EN: "the game's folder, if not this one or one above",
		FR: "le dossier de la partie, sinon celui-ci ou un parent",
	}
	labelHelp  = i18n.Text{EN: "a label for the result", FR: "un libellé pour le résultat"}
	quietHelp  = i18n.Text{EN: "print one value only", FR: "n'affiche qu'une valeur"}
	textHelp   = i18n.Text{EN: "add the sentence to the JSON", FR: "ajoute la phrase au JSON"}
	formatHelp = i18n.Text{EN: "the form of the output", FR: "la forme de la sortie"}
	langHelp   = i18n.Text{EN: "the language, if not the locale's", FR: "la langue, sinon celle du système"}

	emptyValue = i18n.Text{
		EN: "the value is empty; give one, or remove the flag",
		FR: "la valeur est vide ; donnez-en une, ou retirez l'option",
	}
)

// MaxTimes is the most rolls that -n makes.
const MaxTimes = 1_000_000_000_000

// Format is a form of output.
type Format string

// The formats.
const (
	AsText   Format = "text"
	AsJSON   Format = "json"
	AsCSV    Format = "csv"
	AsJUnit  Format = "junit"
	AsGitHub Format = "github"

	AsMarkdown Format = "markdown"
)

// RollFormats are the forms of an answer, the usual one first.
var RollFormats = []Format{AsText, AsJSON, AsCSV}

// FormatFlag declares --format. Help shows only the formats given, and whoever
// writes the output refuses the others.
func FormatFlag(format *Format, shown []Format) args.Flag {
	choices := []args.Choice[Format]{{Value: AsText, Name: i18n.Text{EN: "text", FR: "texte"}}}
	for _, other := range []Format{AsJSON, AsCSV, AsJUnit, AsGitHub} {
		choices = append(choices, args.Choice[Format]{Value: other, Name: report.Literal(string(other)).Name})
	}
	choices = append(choices, args.Choice[Format]{Value: AsMarkdown, Name: report.Literal(string(AsMarkdown)).Name, Also: []string{"md"}})
	flag := args.OneOf("format", "FORMAT", format, choices, formatHelp).Short('f').Repeated()
	flag.Choices, flag.Default = report.Literals(shown), i18n.Text{}
	return flag
}

// Options are the flags that every roll takes.
type Options struct {
	Seed    string
	Script  *dice.Script
	Ask     bool
	Choices []string
	Times   int // 0 for one roll, with the seed as it is
	Summary bool

	Odds, Fractions, Advise bool
	Of                      string
	Sweeps                  []Axis

	As, Targets []string
	Folder      string // of the game

	Sets  []string
	Label string

	Quiet, WithText bool
	Format          Format
	CSV             CSV
	Lang            string // "fr", "en", or empty
}

// Text declares a flag that takes any text but none, which is how an unset
// shell variable arrives.
func Text(name, value string, help i18n.Text, target *string) args.Flag {
	return args.Func(name, value, help, func(text string) error {
		*target = text
		if text == "" {
			return emptyValue.With()
		}
		return nil
	})
}

// Flags points each common flag at its option.
func (o *Options) Flags() []args.Flag {
	return slices.Concat(o.diceFlags(), o.oddsFlags(), o.gameFlags(), o.outputFlags(), o.CSV.flags())
}

func (o *Options) diceFlags() []args.Flag {
	return []args.Flag{
		Text("seed", "TEXT", seedHelp, &o.Seed).Also("graine"),
		args.Func("dice", "FACES", diceHelp, func(text string) (err error) {
			o.Script, err = dice.ParseScript(text)
			return err
		}).Short('D').Also("des"),
		args.Switch("ask", &o.Ask, askHelp),
		args.Func("choices", "LIST", choicesHelp, func(text string) error {
			o.Choices = append([]string{}, dice.SplitList(text)...)
			return nil
		}),
		args.Between("times", &o.Times, 1, MaxTimes, timesHelp).Short('n'),
		args.Switch("summary", &o.Summary, summaryHelp),
	}
}

func (o *Options) oddsFlags() []args.Flag {
	return []args.Flag{
		args.Switch("odds", &o.Odds, oddsHelp).Short('o').Also("probas", "chances"),
		Text("of", "KEY", ofHelp, &o.Of),
		args.Switch("fractions", &o.Fractions, exactHelp),
		args.Func("sweep", "RANGE", sweepHelp, o.addSweep).Repeated(),
		args.Switch("advise", &o.Advise, adviseHelp),
	}
}

func (o *Options) gameFlags() []args.Flag {
	return []args.Flag{
		args.Func("set", "KEY=VALUE", setHelp, func(text string) error {
			o.Sets = append(o.Sets, text)
			return nil
		}).Repeated(),
		NamesFlag("as", &o.As, asHelp).Short('a').Also("pour"),
		NamesFlag("target", &o.Targets, targetHelp).Short('t').Also("cible"),
		Text("game", "FOLDER", gameHelp, &o.Folder).Also("partie"),
	}
}

func (o *Options) outputFlags() []args.Flag {
	return []args.Flag{
		args.Func("label", "TEXT", labelHelp, func(text string) error {
			o.Label = strings.TrimSpace(text)
			return nil
		}),
		args.Switch("quiet", &o.Quiet, quietHelp).Short('q'),
		args.Switch("with-text", &o.WithText, textHelp),
		FormatFlag(&o.Format, RollFormats),
		args.OneOf("lang", "LANG", &o.Lang, languages, langHelp).Repeated(),
	}
}

var languages = []args.Choice[string]{
	{Value: "fr", Name: i18n.Text{EN: "fr", FR: "fr"}, Also: []string{"français", "french"}},
	{Value: "en", Name: i18n.Text{EN: "en", FR: "en"}, Also: []string{"anglais", "english"}},
}

// check refuses options that would be ignored or that contradict each other.
func (o *Options) check() error {
	switch table := o.tableFlag(); {
	case table != "" && o.Odds:
		return args.Clash(table, "odds")
	case table != "" && o.Advise:
		return args.Clash(table, "advise")
	case table != "" && o.Summary:
		return args.Clash(table, "summary")
	case o.Times > 0 && o.Odds:
		return args.Clash("times", "odds")
	case o.Summary && o.Odds:
		return args.Clash("summary", "odds")
	case o.Times > 0 && o.Advise:
		return args.Clash("times", "advise")
	case o.Odds && o.Advise:
		return args.Clash("odds", "advise")
	case o.Of != "" && o.Advise:
		return args.Clash("of", "advise")
	case o.Times > 1 && o.Script != nil:
		return args.Clash("dice", "times")
	case o.Times > 1 && o.Choices != nil:
		return args.Clash("choices", "times")
	case o.Summary && o.Times == 0:
		return args.Needs("summary", "-n N")
	case o.Fractions && !o.Odds:
		return args.Needs("fractions", "--odds")
	case o.Sweeps != nil && !o.Odds && !o.Summary:
		return args.Needs("sweep", "--odds, --summary")
	case o.Of != "" && !o.Odds && !o.Summary && !o.Quiet:
		return args.Needs("of", "--odds, --summary, -q")
	}
	return o.CheckCSV()
}

// tableFlag returns a flag that brings dice or choices from the table, if any.
func (o *Options) tableFlag() string {
	switch {
	case o.Ask:
		return "ask"
	case o.Script != nil:
		return "dice"
	case o.Choices != nil:
		return "choices"
	}
	return ""
}
