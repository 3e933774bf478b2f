package combat

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	multiplierHelp = i18n.Text{EN: "the multiplier of the success", FR: "le multiplicateur de la réussite"}

	undefended = i18n.Text{
		EN: "no --vs given: the target's score counts as 0",
		FR: "pas de --vs : le score de la cible compte pour 0",
	}
	idleShield = i18n.Text{
		EN: "a shield counts only in a rolled parry",
		FR: "le bouclier ne compte que dans une parade avec dé",
	}
)

// attacking is an attack's input, and attacked its result.
type (
	attacking struct {
		blowInput
		attacker checks.Input
	}
	attacked struct {
		checks.Clash
		harm harm
	}
)

func (r *Rules) attackAction() action.Action {
	return &action.Spec[attacking, attacked]{
		Info: action.Info{
			Name: string(talent.Attack), Aliases: []string{"attaque"}, Advice: r.tests.Advice(), Takes: action.Takes{Target: true},
			InTurn: &action.InTurn{
				Modifier: checks.ModifierFlags, Aimed: true, Aimless: []string{"vs"}, Weapon: "weapon", Weaponless: []string{"category"},
			},
			Summary: i18n.Text{
				EN: "Attack: the opposition, then the damage",
				FR: "Attaque : l'opposition, puis les dégâts",
			},
			Examples: []string{
				"-m 3 --die d8 -w dague --physique 2 --vs 4 --vs-die d4",
				"-m 5 -w epee --vs 3 --armour 2 --kill --vs-rows 3/3/3/2/2/2",
			},
		},
		Flags: func(in *attacking) []args.Flag {
			return r.tests.Flags(&in.attacker, append(r.guardFlags(&in.target), r.blowFlags(&in.blowInput, &in.attacker.Who)...)...)
		},
		SheetFlags: func(in *attacking) []args.Flag { return append(in.attacker.SheetFlags(), in.target.SheetFlags()...) },
		Join: func(in *attacking, with *action.Participants) error {
			if err := r.tests.Join(&in.attacker, with); err != nil {
				return err
			}
			return r.joinBlow(&in.blowInput, &in.attacker.Who, with)
		},
		Prepare: r.prepareAttack,
		Resolve: func(in *attacking, roll dice.Roller) attacked {
			clash := r.tests.Oppose(&in.attacker, &in.target.Defender, roll)
			return attacked{clash, r.damage(&in.blow, clash.Multiplier)}
		},
		Keys: func(in *attacking) []report.Key[attacked] {
			return append(checks.ClashKeys(func(out *attacked) *checks.Clash { return &out.Clash }),
				report.Within(func(out *attacked) *harm { return &out.harm }, in.keys()...)...)
		},
		Tell: r.tellAttack,
		Changes: func(in *attacking, out *attacked) (action.Changes, error) {
			var ledger character.Ledger
			in.record(&ledger, &out.harm)
			r.tests.RecordDefence(&ledger, &in.target.Defender, &out.Defence)
			r.tests.Record(&ledger, &in.attacker, &out.Result)
			return ledger.Changes()
		},
	}
}

func (r *Rules) prepareAttack(in *attacking, _ []string) error {
	act, err := in.arm(talent.Attack, &in.attacker.Who)
	if err != nil {
		return err
	}
	act.Pair = trait.PHY.With(trait.BAT)
	in.target.Guard()
	if err := r.tests.Declare(&in.attacker, act, &in.target.Defender); err != nil {
		return err
	}
	if err := r.prepareBlow(&in.blowInput, &in.attacker.Who); err != nil {
		return err
	}
	return r.tests.Prepare(&in.attacker, report.Terms{{Value: r.toHit(&in.blow), Source: &fromSize}})
}

func (r *Rules) tellAttack(in *attacking, out *attacked) []report.Block {
	t := &in.target
	blocks := slices.Concat(r.tests.TellClash(&in.attacker, &t.Defender, &out.Clash),
		report.NoteIf(!t.Resists(), undefended),
		report.NoteIf(t.hasShield && t.Who.Shield > 0 && (t.Dodges || !t.Active()), idleShield),
	)
	if out.Passed() {
		blocks = append(blocks, r.tellHarm(&in.blowInput, &out.harm, report.AsRow)...)
	}
	return blocks
}

// landing is a blow that is known to have hit.
type landing struct {
	blowInput
	attacker   character.Participant
	multiplier int
}

func (r *Rules) damageAction() action.Action {
	return &action.Spec[landing, harm]{
		Info: action.Info{
			Name: string(talent.Damage), Aliases: []string{"degats"}, Takes: action.Takes{Target: true},
			Summary: i18n.Text{
				EN: "Work out the damage of a blow",
				FR: "Calcule les dégâts d'un coup",
			},
			Examples: []string{
				"--category 2 --physique 2 --armour 4 --finesse 2", "-w masse --size 6 --multiplier 2 --vs-rows 3/3/3/2/2/2",
			},
		},
		Flags: func(in *landing) []args.Flag {
			in.multiplier = 1
			multiplier := args.Count("multiplier", &in.multiplier, multiplierHelp)
			return slices.Insert(r.blowFlags(&in.blowInput, &in.attacker), 2, multiplier)
		},
		SheetFlags: func(in *landing) []args.Flag { return in.attacker.Needing("--as", in.attacker.UseFlag()) },
		Join: func(in *landing, with *action.Participants) error {
			if err := in.attacker.Join(r.pack, with.Actor(), with); err != nil {
				return err
			}
			return r.joinBlow(&in.blowInput, &in.attacker, with)
		},
		Prepare: r.prepareDamage,
		Resolve: func(in *landing, _ dice.Roller) harm { return r.damage(&in.blow, in.multiplier) },
		Keys:    (*landing).keys,
		Tell:    func(in *landing, h *harm) []report.Block { return r.tellHarm(&in.blowInput, h, report.AsVerdict) },
		Changes: func(in *landing, h *harm) (action.Changes, error) {
			var ledger character.Ledger
			in.record(&ledger, h)
			ledger.Charge(&in.attacker)
			return ledger.Changes()
		},
	}
}

func (r *Rules) prepareDamage(in *landing, _ []string) error {
	if err := checks.MayAct(&in.attacker); err != nil {
		return err
	}
	act, err := in.arm(talent.Damage, &in.attacker)
	if err != nil {
		return err
	}
	in.target.Yields = true
	if err := in.target.Face(act, &in.attacker); err != nil {
		return err
	}
	if err := in.attacker.Face(character.Query{Act: act}, &in.target.Who); err != nil {
		return err
	}
	if err := r.prepareBlow(&in.blowInput, &in.attacker); err != nil {
		return err
	}
	return in.attacker.Settle()
}
