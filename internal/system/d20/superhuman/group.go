package superhuman

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/creation"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// mostInGroup is far past any scene.
const mostInGroup = 1000

var (
	groupGains = i18n.Text{EN: "Attack +%d, damage +%d", FR: "Attaque +%d, DM +%d"}
	rollOnce   = i18n.Text{EN: "roll once: attack --bonus %d --damage-bonus %d", FR: "un seul jet : attaque --bonus %d --damage-bonus %d"}
)

type group struct {
	count int
	nc    creation.NC
	hasNC bool
	like  catalogue.Item[character.Creature]
}

func (g *group) setNC(text string) error {
	g.hasNC = true
	return g.nc.UnmarshalText([]byte(text))
}

type onslaught struct{ attack, damage int }

// groupAction gives the bonuses of many creatures that strike as one (COC p. 224).
// The roll itself is an ordinary attack, with all that sheets bring to it.
func (r *Rules) groupAction() action.Action {
	return people.Simple(r.tests.Basics, people.Sheets[group, onslaught]{}, &action.Spec[group, onslaught]{
		Info: action.Info{
			Name: "creature-group", Aliases: []string{"groupe-de-creatures"},
			Examples: []string{"--count 10 --nc 2", "--count 7 --like jeune-voyou"},
			Summary: i18n.Text{
				EN: "Work out the bonuses of a group that attacks as one",
				FR: "Calcule les bonus d'un groupe qui attaque d'un seul jet",
			},
		},
		Flags: func(g *group) []args.Flag {
			return []args.Flag{
				args.Between("count", &g.count, 2, mostInGroup, i18n.Text{
					EN: "how many attack this target",
					FR: "combien attaquent cette cible",
				}),
				args.Func("nc", "NC", i18n.Text{EN: "the NC of each, such as 2 or 1/2", FR: "le NC de chacune, comme 2 ou 1/2"}, g.setNC),
				character.Creatures.Into(r.pack, "like", &g.like, i18n.Text{
					EN: "a creature of the bestiary, for its NC",
					FR: "une créature du bestiaire, pour son NC",
				}),
			}
		},
		Prepare: func(g *group, _ []string) (err error) {
			if g.like.Entry != nil {
				err = cmp.Or(args.If(g.hasNC, args.Clash("nc", "like")), g.setNC(g.like.Value.NC))
			}
			return cmp.Or(err, args.If(g.count == 0, args.Required("--count")), args.If(!g.hasNC, args.Required("--nc / --like")))
		},
		Resolve: func(g *group, _ dice.Roller) onslaught {
			bonus := genre.DivideUp(g.count, r.Groups.Every)
			return onslaught{bonus, g.nc.Times(bonus)}
		},
		Keys: func(*group) []report.Key[onslaught] {
			return []report.Key[onslaught]{
				report.IntKey("bonus", func(out *onslaught) int { return out.attack }).AsMain(),
				report.IntKey("damage_bonus", func(out *onslaught) int { return out.damage }).InFrench("bonus aux DM"),
			}
		},
		Tell: func(_ *group, out *onslaught) []report.Block {
			return []report.Block{genre.Headline(groupGains.With(out.attack, out.damage), rollOnce.With(out.attack, out.damage))}
		},
	})
}
