package creation

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// mostLevel is the highest that a sheet takes.
const mostLevel = 100

// request is the choices that were made. All else is left to the dice.
type request struct {
	name, family, living string
	level, age           int
	profile              catalogue.Item[character.Profession]
	method               catalogue.Item[Method]
	scores               []int
	favoured, superior   []character.Stat
	traits               []catalogue.Item[character.Trait]
	paths                []step
	weapons              []catalogue.Item[gear.Weapon]
	armour               catalogue.Item[gear.Armour]
	spy, fixedHP         bool
	weighted             bool
	bestTotal            int

	brackets  []catalogue.Item[Age]
	everyPath []step
	plans     []career
	rise      rise // of the character that --as names
}

var (
	nameHelp    = i18n.Text{EN: "the character's name", FR: "le nom du personnage"}
	profileHelp = i18n.Text{
		EN: "a profile, from the catalogue profiles",
		FR: "un profil, du catalogue profiles",
	}
	familyHelp = i18n.Text{EN: "the profile's family", FR: "la famille du profil"}
	levelHelp  = i18n.Text{
		EN: "the level, if not the starting one; with --as, the new one",
		FR: "le niveau, si ce n'est pas celui de départ ; avec --pour, le nouveau",
	}
	traitHelp = i18n.Text{
		EN: "a trait, from the catalogue traits",
		FR: "un trait, du catalogue traits",
	}
	pathHelp = i18n.Text{
		EN: "a path, or PATH:RANK; three make a profile of your own",
		FR: "une voie, ou VOIE:RANG ; trois forment un profil sur mesure",
	}
	methodHelp = i18n.Text{
		EN: "how to get the scores, from the catalogue methods",
		FR: "comment obtenir les valeurs, du catalogue methods",
	}
	scoresHelp = i18n.Text{
		EN: "the six scores outright: FOR,DEX,CON,INT,PER,CHA",
		FR: "les six valeurs, telles quelles : FOR,DEX,CON,INT,PER,CHA",
	}
	favourHelp = i18n.Text{
		EN: "give the best score left to this characteristic",
		FR: "donne la meilleure valeur restante à cette caractéristique",
	}
	bestHelp = i18n.Text{
		EN: "with the weighted method: the party's best total of modifiers",
		FR: "avec la méthode pondérée : le meilleur total de Mod. du groupe",
	}
	superiorHelp = i18n.Text{EN: "a superior characteristic", FR: "une caractéristique supérieure"}
	livingHelp   = i18n.Text{
		EN: "the standard of living, before traits and paths",
		FR: "le niveau de vie, avant traits et voies",
	}
	ageHelp    = i18n.Text{EN: "the age, in years", FR: "l'âge, en années"}
	weaponHelp = i18n.Text{
		EN: "a weapon, in place of the usual ones",
		FR: "une arme, à la place des armes habituelles",
	}
	armourHelp = i18n.Text{EN: "armour, from the catalogue armours", FR: "une armure, du catalogue armours"}
	fixedHelp  = i18n.Text{
		EN: "take each hit die's fixed figure, and roll none",
		FR: "prend la valeur fixe de chaque dé de vie, sans le lancer",
	}
	spyHelp = i18n.Text{EN: "make a super-spy", FR: "crée un super-espion"}

	badName   = i18n.Text{EN: "write a name on one line", FR: "écrivez un nom sur une ligne"}
	sixScores = i18n.Text{
		EN: "give %d scores with commas between, as in 10,14,12,15,13,11",
		FR: "donnez %d valeurs séparées par des virgules, comme 10,14,12,15,13,11",
	}
	twice = i18n.Text{
		EN: "%s is given twice; keep one",
		FR: "%s figure deux fois ; n'en gardez qu'un",
	}
	noSuperior = i18n.Text{
		EN: "no such character picks a superior characteristic in this pack; remove --superior",
		FR: "un tel personnage ne choisit pas de caractéristique supérieure dans ce pack ; retirez --superior",
	}
	needsWeights = i18n.Text{
		EN: "--best-total only works with a weighted method, such as --method weighted",
		FR: "--best-total ne sert qu'avec une méthode pondérée, comme --method ponderee",
	}
)

func (r *Rules) characterAction() action.Action {
	return &action.Spec[request, hero]{
		Info: action.Info{
			Name: "character", Aliases: []string{"personnage"}, Oddless: true,
			Summary: i18n.Text{
				EN: "Print a new character's sheet, or one gone up",
				FR: "Crée un personnage, ou le monte de niveau",
			},
			Examples: []string{
				"--name Zoé", "--profile inspecteur --level 4 --method achat", "--path danger --path voyages --path archeologie",
			},
		},
		Flags: r.characterFlags, SheetFlags: riseFlags, Join: r.joinRise,
		Prepare: func(in *request, _ []string) error { return r.prepare(in) },
		Resolve: func(in *request, roll dice.Roller) hero {
			rule := r.make
			if in.rise.doc != nil {
				rule = r.advance
			}
			h, err := rule(in, roll)
			if err != nil {
				roll.Fail(err)
			}
			return h
		},
		Keys: characterKeys,
		Tell: func(in *request, h *hero) []report.Block { return report.TellSheet(h.text(in), h.comments()...) },
	}
}

func (r *Rules) characterFlags(in *request) []args.Flag {
	return []args.Flag{
		nameFlag(&in.name),
		character.Professions.Into(r.pack, "profile", &in.profile, profileHelp),
		r.familyFlag(&in.family),
		args.Between("level", &in.level, 1, mostLevel, levelHelp),
		character.Traits.Flag(r.pack, "trait", traitHelp, addOnce(&in.traits)).Repeated(),
		r.pathFlag(&in.paths, pathHelp),
		methods.Into(r.pack, "method", &in.method, methodHelp),
		args.Func("scores", "LIST", scoresHelp, in.setScores),
		statsFlag("favour", &in.favoured, favourHelp).Also("favor", "privilegier"),
		args.Number("best-total", &in.bestTotal, bestHelp).Noting(&in.weighted),
		statsFlag("superior", &in.superior, superiorHelp),
		r.livingFlag(&in.living),
		args.Between("age", &in.age, 1, args.Largest, ageHelp),
		gear.Weapons.Flag(r.pack, "weapon", weaponHelp, addOnce(&in.weapons)).Repeated(),
		gear.Armours.Into(r.pack, "armour", &in.armour, armourHelp).Also("armor", "armure"),
		args.Switch("fixed-hp", &in.fixedHP, fixedHelp),
		args.Switch("spy", &in.spy, spyHelp),
	}
}

func (in *request) setScores(text string) (err error) {
	items := dice.SplitList(text)
	if len(items) != int(character.Stats) {
		return sixScores.With(int(character.Stats))
	}
	in.scores, err = parseNumbers(items, args.Largest)
	return err
}

// parseNumbers reads numbers from 1 to most.
func parseNumbers(items []string, most int) (numbers []int, err error) {
	for _, item := range items {
		n, err := args.ParseNumber(item, 1, most)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// addOnce returns a function that adds an entry to a list, unless it is already there.
func addOnce[T any](items *[]catalogue.Item[T]) func(catalogue.Item[T]) {
	return func(item catalogue.Item[T]) {
		if !slices.Contains(ids(*items), item.ID) {
			*items = append(*items, item)
		}
	}
}

func nameFlag(name *string) args.Flag {
	return args.Func("name", "TEXT", nameHelp, func(text string) error {
		*name = strings.TrimSpace(text)
		return args.If(*name == "" || *name != i18n.Printable(*name), badName.With())
	})
}

func statsFlag(name string, stats *[]character.Stat, help i18n.Text) args.Flag {
	f := args.Several(func(stat *character.Stat) args.Flag {
		return args.Func(name, "STAT", help, func(text string) error { return stat.UnmarshalText([]byte(text)) })
	}, stats)
	f.Choices = report.Literals(character.StatNames())
	return f
}

// pathFlag declares --path PATH[:RANK].
func (r *Rules) pathFlag(steps *[]step, help i18n.Text) args.Flag {
	f := character.Paths.Flag(r.pack, "path", help, nil).Repeated()
	f.Set = func(text string) error {
		name, rank, ranked := strings.Cut(text, ":")
		s, err := r.step(name, 0)
		if err != nil {
			return err
		}
		s.fixed = ranked
		if ranked {
			if s.rank, err = args.ParseNumber(rank, 0, r.topRank(s)); err != nil {
				return err
			}
		}
		if slices.Contains(stepIDs(*steps), s.ID) {
			return twice.With(s.Item.Name)
		}
		*steps = append(*steps, s)
		return nil
	}
	return f
}

func (r *Rules) prepare(in *request) (err error) {
	if in.rise.doc != nil {
		return r.prepareRise(in)
	}
	given := in.scores != nil
	switch {
	case in.spy && in.profile.Entry != nil:
		return args.Clash("spy", "profile")
	case given && in.method.Entry != nil && !in.weighted:
		return args.Clash("scores", "method")
	case given && in.favoured != nil:
		return args.Clash("scores", "favour")
	}
	if in.weighted {
		method, err := orDefault(r.pack, methods, in.method, r.Creation.Method)
		if err != nil {
			return err
		}
		if !method.Value.Weighted {
			return needsWeights.With()
		}
	}
	if in.brackets, err = r.brackets(); err != nil {
		return err
	}
	if in.everyPath, err = r.everyPath(); err != nil {
		return err
	}
	if in.plans, err = r.plans(in); err != nil {
		return err
	}
	if in.superior == nil {
		return nil
	}
	in.plans = keep(in.plans, func(c career) bool { return c.kin().Superiors > 0 })
	return args.If(len(in.plans) == 0, noSuperior.With())
}
