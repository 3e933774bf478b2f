package hazard

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Structure is a door, bars or a wall (COC pp. 53-54).
type Structure struct {
	Name     pack.Name `yaml:"name,omitempty"`
	Solidity int       `yaml:"solidity" min:"1"`
	DR       int       `yaml:"dr" min:"0"`
	Masonry  bool      `yaml:"masonry,omitempty"`
	Per      int       `yaml:"per,omitempty" min:"1"` // the centimetres that its solidity is for
}

var (
	structureHelp = i18n.Text{EN: "a structure, from the catalogue structures", FR: "une structure, du catalogue structures"}
	thicknessHelp = i18n.Text{EN: "a stone wall's thickness in centimetres", FR: "l'épaisseur d'un mur de pierres, en centimètres"}
	masonryRemark = i18n.Text{EN: "masonry", FR: "maçonnerie"}
	perRemark     = i18n.Text{EN: "for each %d cm", FR: "par %d cm"}
	wrongTool     = i18n.Text{EN: "this weapon does nothing to it", FR: "cette arme est sans effet"}
	oneThickness  = i18n.Text{
		EN: "--thickness: the solidity of %s does not depend on it; remove the flag",
		FR: "--thickness : la solidité de %s n'en dépend pas ; retirez l'option",
	}

	structureList = &catalogue.Of[Structure]{
		ID:       "structures",
		Names:    func(s *Structure) pack.Name { return s.Name },
		Headings: []i18n.Text{{EN: "solidity", FR: "solidité"}, {EN: "DR", FR: "RD"}},
		Row: func(s *Structure) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{report.Say(s.Solidity), report.Say(s.DR)},
				append(i18n.If(s.Masonry, masonryRemark), i18n.If(s.Per > 0, perRemark.With(s.Per))...)
		},
	}

	soundness = []report.Word{
		{ID: "intact", Name: i18n.Text{EN: "Intact", FR: "Intact"}, Tone: report.Bad},
		{ID: "damaged", Name: i18n.Text{EN: "Damaged", FR: "Endommagé"}},
		{ID: "broken", Name: i18n.Text{EN: "Broken", FR: "Brisé"}, Tone: report.Good},
	}
)

type obstacle struct {
	catalogue.Item[Structure]
	thickness int
}

func (r *Rules) obstacleFlags(o *obstacle) []args.Flag {
	return []args.Flag{
		structureList.Into(r.pack, "structure", &o.Item, structureHelp),
		args.Between("thickness", &o.thickness, 1, args.Largest, thicknessHelp).Also("epaisseur"),
	}
}

// check refuses a thickness that would change nothing.
func (o *obstacle) check() error {
	if o.Entry == nil {
		return args.Required("--structure")
	}
	return args.If(o.thickness > 0 && o.Value.Per == 0, oneThickness.With(o.ID))
}

// solidity counts each layer of a thick wall, even a part of one.
func (o *obstacle) solidity() int {
	if s := o.Value; s.Per > 0 && o.thickness > 0 {
		return s.Solidity * ((o.thickness + s.Per - 1) / s.Per)
	}
	return o.Value.Solidity
}

// forceAction is a FOR test against a structure's solidity.
func (r *Rules) forceAction() action.Action {
	return checks.Variant[obstacle, struct{}]{
		Info: action.Info{
			Name: "force", Aliases: []string{"enfoncer"}, Examples: []string{"--mod 3 --structure porte-epaisse"},
			Summary: i18n.Text{
				EN: "Test FOR to break a door or bend bars",
				FR: "Test de FOR pour enfoncer une porte ou tordre des barreaux",
			},
		},
		Skill: character.FOR.Skill(), Needs: people.ToAct,
		Flags: func(o *obstacle, _ *checks.Input) []args.Flag { return r.obstacleFlags(o) },
		Prepare: func(o *obstacle, t *checks.Input) error {
			if err := o.check(); err != nil {
				return err
			}
			t.Settle(o.solidity())
			return nil
		},
	}.On(r.tests)
}

type smashing struct {
	people.Pair
	obstacle
	arming combat.Arming
	bonus  report.Terms
	hp     int

	blow   harm.Blow
	target harm.Victim
}

func (in *smashing) left(s *harm.Suffering) int { return max(in.hp-s.Damage, 0) }

// state is the place of the outcome in soundness.
func (in *smashing) state(s *harm.Suffering) int {
	return report.BoolOf(s.Damage > 0).Int + report.BoolOf(in.left(s) == 0).Int
}

// prepareSmash gives a structure its solidity as hit points. Points do nothing
// to it, nor edges to masonry (COC p. 53).
func (r *Rules) prepareSmash(in *smashing, _ []string) error {
	w, err := in.arming.InHand(gear.Melee)
	if err = cmp.Or(combat.CheckAble(&in.Actor.Actor), err, in.check()); err != nil {
		return err
	}
	in.arming.Announce(&w)
	tags := append(in.Tags(combat.AttackTag), w.Tags...)
	if in.Value.Masonry {
		tags = append(tags, character.Masonry)
	}
	m := in.Ask(&in.Actor, nil, character.Query{Skill: w.Skill(), Tags: tags, Reads: ability.Dealt | ability.Declared})
	in.hp, in.Target.DR = cmp.Or(in.hp, in.solidity()), in.Value.DR
	in.target = harm.Of(&in.Target.Actor)
	in.target.Penetration = m.Penetration
	soft := w.Is(gear.Temporary) && !m.Is(character.Lethal) && !m.Is(character.MayKill)
	if useless := soft || w.Is(gear.Piercing) || w.Is(gear.Slashing) && in.Value.Masonry; !useless {
		bonus := slices.Concat(r.fights.Muscle(&in.Actor.Actor, &w, 0), in.bonus)
		in.blow = r.harm.Explode(harm.Blow{Dice: m.WeaponDice(&w), Bonus: bonus}.With(&m).Repeated(&m))
	}
	if w.Is(gear.Demolition) {
		in.blow.Times = r.fights.Grenades.Demolition
	}
	return args.If(w.Damage.Expr == nil && !w.Listed, args.Required("--weapon / --damage"))
}

func (r *Rules) smashAction() action.Action {
	return people.Declare(r.tests.Basics, people.Sheets[smashing, harm.Suffering]{}, &action.Spec[smashing, harm.Suffering]{
		Info: action.Info{
			Name: "smash", Aliases: []string{"briser"}, Examples: []string{"--structure porte-epaisse --weapon hache-a-2-mains"},
			Summary: i18n.Text{EN: "Damage a structure with a weapon", FR: "Inflige des DM à une structure"},
		},
		Flags: func(in *smashing) []args.Flag {
			return append(append(r.obstacleFlags(&in.obstacle), in.arming.Flags(&in.Pair)...),
				args.Bonuses("damage-bonus", &in.bonus, i18n.Text{
					EN: "add this to the damage, such as FOR",
					FR: "ajoute ce bonus aux DM, comme la FOR",
				}),
				args.Between("hp", &in.hp, 1, args.Largest, i18n.Text{
					EN: "its hit points, if already damaged",
					FR: "ses PV, si elle est déjà entamée",
				}).Also("pv"),
			)
		},
		Prepare: r.prepareSmash,
		Resolve: func(in *smashing, roll dice.Roller) harm.Suffering {
			return r.harm.Hurt(&in.target, r.harm.Roll(in.blow, roll), harm.Strike{}, roll)
		},
		Keys: func(in *smashing) []report.Key[harm.Suffering] {
			return []report.Key[harm.Suffering]{
				report.IntKey("damage", func(s *harm.Suffering) int { return s.Damage }).InFrench("DM"),
				report.IntKey("hp", in.left).InFrench("PV"),
				report.OutcomeKey(soundness, in.state),
			}
		},
		Tell: func(in *smashing, s *harm.Suffering) []report.Block {
			blocks := []report.Block{
				report.Verdict(soundness[in.state(s)], report.Owned.With(in.Name, harm.HitPoints.With(in.hp, in.left(s)))),
			}
			return append(append(blocks, report.NoteIf(in.blow.Dice == nil, wrongTool)...), r.harm.Tell(s, &in.target)...)
		},
	}, func(in *smashing) *people.Pair { return &in.Pair })
}
