package creation

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// mostXP is far past what buys everything.
const mostXP = 10_000

var (
	nameHelp      = i18n.Text{EN: "the character's name", FR: "le nom du personnage"}
	raceHelp      = i18n.Text{EN: "a race, from the catalogue races", FR: "une race, du catalogue races"}
	xpHelp        = i18n.Text{EN: "all its experience, with that of creation", FR: "toute son expérience, création comprise"}
	pathHelp      = i18n.Text{EN: "its first path, which it then favours", FR: "sa première voie, qu'il privilégie ensuite"}
	talentHelp    = i18n.Text{EN: "a talent to buy first, as NAME or NAME=RANK", FR: "un talent à acheter d'abord : NOM ou NOM=RANG"}
	specialtyHelp = i18n.Text{EN: "a specialty, in any words; may be repeated", FR: "une spécialité, en termes libres ; répétable"}
	flawHelp      = i18n.Text{EN: "a flaw, which allows a further specialty", FR: "un défaut, qui permet une spécialité de plus"}

	emptyText = i18n.Text{
		EN: "it is empty; write something, or leave the flag out",
		FR: "c'est vide ; écrivez quelque chose, ou omettez l'option",
	}
	tooFewXP = i18n.Text{
		EN: "those talents and their paths cost %d XP; raise --xp, or ask for less",
		FR: "ces talents et leurs voies coûtent %d XP ; augmentez --xp, ou demandez moins",
	}
	outOfReach = i18n.Text{EN: "%s needs rank %d, and the most is %d", FR: "%s demande le rang %d, et le maximum est de %d"}
	noRaces    = i18n.Text{
		EN: "the pack has no race to draw; add one to the catalogue races",
		FR: "le pack n'a aucune race à tirer ; ajoutez-en une au catalogue races",
	}
	spentOf = i18n.Text{EN: "%d of %d XP spent", FR: "%d XP dépensés sur %d"}
)

// order is what is asked of a new character, and the lists that the rest is drawn from.
type order struct {
	veteran            *veteran // whom --as names
	unspent            bool
	name               string
	race               catalogue.Item[trait.Race]
	xp                 int
	paths              []trait.Path // those that it may start in
	wanted             []talent.Ranked
	specialties, flaws []string

	races   []catalogue.Item[trait.Race]
	talents []catalogue.Item[talent.Talent]
	domains []catalogue.Item[talent.Domain]
}

func textFlag(name string, help i18n.Text, set func(string)) args.Flag {
	return args.Func(name, "TEXT", help, func(text string) error {
		set(strings.TrimSpace(text))
		return args.If(strings.TrimSpace(text) == "", emptyText.With())
	})
}

func (r *Rules) talentFlag(wanted *[]talent.Ranked) args.Flag {
	f := talent.Talents.Flag(r.pack, "talent", talentHelp, nil).Repeated()
	f.Set = func(text string) error {
		name, number, _ := strings.Cut(text, "=")
		rank, err := args.ParseNumber(cmp.Or(number, "1"), 1, r.Creation.HighestRank)
		if err != nil {
			return err
		}
		*wanted, err = talent.Learn(r.pack, *wanted, name, rank)
		return err
	}
	return f
}

func (r *Rules) orderFlags(in *order) []args.Flag {
	in.xp = r.Creation.Experience
	path := args.Func("path", "NAME", pathHelp, func(text string) error {
		in.paths = make([]trait.Path, 1)
		return in.paths[0].UnmarshalText([]byte(text))
	})
	addSpecialty := func(text string) { in.specialties = append(in.specialties, text) }
	path.Choices = report.Literals(trait.Paths.IDs())
	return []args.Flag{
		textFlag("name", nameHelp, func(text string) { in.name = text }).Also("nom"),
		trait.Races.Into(r.pack, "race", &in.race, raceHelp),
		args.Between("xp", &in.xp, 0, mostXP, xpHelp).Also("experience"),
		path.Also("voie"), r.talentFlag(&in.wanted),
		textFlag("specialty", specialtyHelp, addSpecialty).Also("specialite").Repeated(),
		textFlag("flaw", flawHelp, func(text string) { in.flaws = []string{text} }).Also("defaut"),
	}
}

// prepareOrder keeps only the races and first paths with which the order can be met.
func (r *Rules) prepareOrder(in *order, _ []string) error {
	if in.veteran != nil {
		return r.prepareVeteran(in)
	}
	var errs [3]error
	in.races, errs[0] = items(r.pack, trait.Races)
	in.talents, errs[1] = items(r.pack, talent.Talents)
	in.domains, errs[2] = items(r.pack, talent.Domains)
	if in.race.Entry != nil {
		in.races = []catalogue.Item[trait.Race]{in.race}
	}
	c, err := r.Creation, cmp.Or(cmp.Or(errs[:]...), args.If(in.races == nil, noRaces.With()))
	for _, race := range in.races {
		_, fault := race.Value.Birth()
		err = cmp.Or(err, args.If(fault != nil, report.Owned.With(race.ID, fault)))
	}
	for _, t := range in.wanted {
		need, most := t.Needs(), 0
		in.races = slices.DeleteFunc(in.races, func(race catalogue.Item[trait.Race]) bool {
			most = max(most, c.highest(race.Value))
			return c.highest(race.Value) < need
		})
		err = cmp.Or(err, args.If(need > most, outOfReach.With(t.Name, need, most)))
	}
	if in.paths == nil {
		for path := range trait.PathCount {
			in.paths = append(in.paths, path)
		}
	}
	price := func(path trait.Path) int { return r.newDraft(in, path).spent }
	least := price(slices.MinFunc(in.paths, func(a, b trait.Path) int { return price(a) - price(b) }))
	in.paths = slices.DeleteFunc(in.paths, func(path trait.Path) bool { return price(path) > least })
	n := len(in.specialties)
	return cmp.Or(err, args.If(least > in.xp, tooFewXP.With(least)),
		args.If(n > c.Specialties+c.ForAFlaw, tooSpecial.With(n, c.Specialties, c.Specialties+c.ForAFlaw)),
		args.If(n > c.Specialties && in.flaws == nil, args.Needs("specialty", "--flaw")))
}

func (c *Creation) highest(race *trait.Race) int {
	return min(c.HighestRank, cmp.Or(race.PowerLimit, c.HighestRank))
}

func (r *Rules) characterAction() action.Action {
	return &action.Spec[order, draft]{
		Info: action.Info{
			Name: "character", Aliases: []string{"personnage"}, Oddless: true,
			Summary: i18n.Text{
				EN: "Make a legal sheet, or spend the XP of one",
				FR: "Crée une fiche valide, ou en dépense les XP",
			},
			Examples: []string{"--name Ysolde --race humain --path cor", "--xp 40 --talent art-des-arcanes --talent decharge=2"},
		},
		Flags: r.orderFlags, Prepare: r.prepareOrder, Resolve: r.draw, Keys: characterKeys, Join: r.joinVeteran,
		SheetFlags: func(in *order) []args.Flag {
			return []args.Flag{args.Switch("unspent", &in.unspent, unspentHelp).Also("sans-depenser")}
		},
		Tell: func(in *order, d *draft) []report.Block {
			return report.TellSheet(d.text(), spentOf.With(d.spent, in.xp))
		},
	}
}
