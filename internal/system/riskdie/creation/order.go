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
	nameHelp = i18n.Text{EN: "the character's name", FR: "le nom du personnage"}
	raceHelp = i18n.Text{
		EN: "a race, from the catalogue races",
		FR: "une race, du catalogue races",
	}
	xpHelp = i18n.Text{
		EN: "all its experience, with that of creation",
		FR: "toute son expérience, création comprise",
	}
	pathHelp = i18n.Text{
		EN: "its first path, which it then favours",
		FR: "sa première voie, qu'il privilégie ensuite",
	}
	talentHelp = i18n.Text{
		EN: "a talent to buy first, as NAME or NAME=RANK",
		FR: "un talent à acheter d'abord : NOM ou NOM=RANG",
	}
	specialtyHelp = i18n.Text{
		EN: "a specialty, in any words; may be repeated",
		FR: "une spécialité, en termes libres ; répétable",
	}
	flawHelp = i18n.Text{
		EN: "a flaw, which allows a further specialty",
		FR: "un défaut, qui permet une spécialité de plus",
	}

	tooFewXP = i18n.Text{
		EN: "those talents and their paths cost %d XP; raise --xp, or ask for less",
		FR: "ces talents et leurs voies coûtent %d XP ; augmentez --xp, ou demandez moins",
	}
	outOfReach = i18n.Text{
		EN: "%s needs rank %d, and the most is %d",
		FR: "%s demande le rang %d, et le maximum est de %d",
	}
	noRaces = i18n.Text{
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
		args.FreeText("name", nameHelp, func(text string) { in.name = text }),
		trait.Races.Into(r.pack, "race", &in.race, raceHelp),
		args.Between("xp", &in.xp, 0, mostXP, xpHelp),
		path,
		r.talentFlag(&in.wanted),
		args.FreeText("specialty", specialtyHelp, addSpecialty).Repeated(),
		args.FreeText("flaw", flawHelp, func(text string) { in.flaws = []string{text} }),
	}
}

// prepareOrder refuses an order that no character could meet, whatever the dice.
func (r *Rules) prepareOrder(in *order, _ []string) (err error) {
	if in.veteran != nil {
		return r.prepareVeteran(in)
	}
	if in.races, err = trait.Races.Items(r.pack); err != nil {
		return err
	}
	if in.talents, err = talent.Talents.Items(r.pack); err != nil {
		return err
	}
	if in.domains, err = talent.Domains.Items(r.pack); err != nil {
		return err
	}
	if err := r.narrowRaces(in); err != nil {
		return err
	}
	if err := r.narrowPaths(in); err != nil {
		return err
	}
	usual, withFlaw := r.Creation.Specialties, r.Creation.Specialties+r.Creation.ForAFlaw
	switch n := len(in.specialties); {
	case n > withFlaw:
		return tooSpecial.With(n, usual, withFlaw)
	case n > usual && in.flaws == nil:
		return args.Needs("specialty", "--flaw")
	}
	return nil
}

// narrowRaces keeps the races that can reach every talent asked for.
func (r *Rules) narrowRaces(in *order) error {
	if in.race.Entry != nil {
		in.races = []catalogue.Item[trait.Race]{in.race}
	}
	if in.races == nil {
		return noRaces.With()
	}
	most := 0
	for _, race := range in.races {
		if _, err := race.Value.Birth(); err != nil {
			return report.Owned.With(race.ID, err)
		}
		most = max(most, r.Creation.highest(race.Value))
	}
	for _, t := range in.wanted {
		if t.Needs() > most {
			return outOfReach.With(t.Name, t.Needs(), most)
		}
		in.races = slices.DeleteFunc(in.races, func(race catalogue.Item[trait.Race]) bool {
			return r.Creation.highest(race.Value) < t.Needs()
		})
	}
	return nil
}

// narrowPaths keeps the first paths from which the talents asked for cost least.
func (r *Rules) narrowPaths(in *order) error {
	if in.paths == nil {
		for path := range trait.PathCount {
			in.paths = append(in.paths, path)
		}
	}
	price := func(path trait.Path) int { return r.newDraft(in, path).spent }
	cheapest := slices.MinFunc(in.paths, func(a, b trait.Path) int { return price(a) - price(b) })
	least := price(cheapest)
	in.paths = slices.DeleteFunc(in.paths, func(path trait.Path) bool { return price(path) > least })
	return args.If(least > in.xp, tooFewXP.With(least))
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
			return []args.Flag{args.Switch("unspent", &in.unspent, unspentHelp)}
		},
		Tell: func(in *order, d *draft) []report.Block {
			return report.TellSheet(d.text(), spentOf.With(d.spent, in.xp))
		},
	}
}
