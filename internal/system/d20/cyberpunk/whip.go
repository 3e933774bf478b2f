package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

const whipMishap = "whip-mishap"

var goesAstray = i18n.Text{EN: "the whip goes astray, which calls for whip-mishap", FR: "le fouet dévie, ce qui demande incident-fouet"}

// lash is the monofilament whip's part in one attack (COC pp. 251-252).
type lash struct {
	genre.PlainTwist
	*Rules
	astray int // 0 for any other weapon
}

// Count has a low natural miss, and DEX add to the damage in place of FOR.
func (l *lash) Count(a *combat.Attack) {
	l.astray = 0
	if !a.Arm.Listed || !i18n.Same(a.Arm.ID, l.Whip.Weapon) {
		return
	}
	l.astray = l.Whip.Astray
	a.Test.MissUpTo = l.astray
	if a.Arm.Own != nil && !a.Arm.Own.Follows {
		return // a stat block gives its whole damage
	}
	muscle := 0
	if a.Strength > 0 {
		muscle = l.tests.Scores.Modifier(a.Strength)
	} else if a.Attacker.Named() {
		muscle = a.Attacker.Modifiers[character.FOR]
	}
	gap := a.Attacker.Modifiers[character.DEX] - muscle
	a.Blow.Bonus = a.Blow.Bonus.If(gap != 0, gap, dexForFOR)
}

var dexForFOR = i18n.Text{EN: "DEX in place of FOR", FR: "DEX au lieu de FOR"}

func (l *lash) Tell(_ *combat.Attack, out *combat.Result) []report.Block {
	return report.RowIf(out.UpTo(l.astray), goesAstray)
}

// Record calls for the wielder's test.
func (l *lash) Record(out *combat.Result, after *people.After) {
	if wielder := out.Attacker(); out.UpTo(l.astray) && wielder.Named() {
		after.FollowUps = append(after.FollowUps, action.FollowUp{As: wielder.ID, Words: []string{whipMishap}})
	}
}

func (l *lash) Copy() combat.Twist { return new(*l) }

func (l *lash) Minds(*combat.Attack) bool { return l.astray > 0 }

// whipAction is the DEX test of someone whose monofilament whip goes astray (COC p. 252).
func (r *Rules) whipAction() action.Action {
	type wielder struct {
		harm.Victim
		blow harm.Blow
	}
	return checks.Variant[wielder, harm.Suffering]{
		Info: action.Info{
			Name: whipMishap, Aliases: []string{"incident-fouet"}, Examples: []string{"--dex-mod 3 --hp 12 --con-score 12"},
			Summary: i18n.Text{
				EN: "Test DEX not to be cut by one's own monofilament whip",
				FR: "Test de DEX pour ne pas se blesser avec son fouet monofilament",
			},
		},
		Skill:      character.DEX.Skill(),
		Sheets:     harm.Hurting[wielder]((*harm.Suffering).Suffered),
		Difficulty: r.Whip.Difficulty,
		Flags: func(in *wielder, t *checks.Input) []args.Flag {
			return append(r.harm.TesterFlags(&in.Victim, t), harm.DEXFlag(&t.Actor))
		},
		Prepare: func(in *wielder, t *checks.Input) error {
			in.blow = harm.Blow{Dice: r.harm.Dice(r.Whip.Damage.Expr), Bonus: report.Terms{}.Plus(-in.Modifiers[character.DEX], fromDEX)}
			return r.harm.PrepareTester(&in.Victim, t)
		},
		Resolve: func(in *wielder, result *checks.Result, roll dice.Roller) harm.Suffering {
			var cut harm.Rolled
			if !result.Passed() {
				cut = r.harm.Roll(in.blow, roll)
			}
			return r.harm.Hurt(in.After(result), cut, harm.Strike{}, roll)
		},
		Keys: func(in *wielder) []report.Key[harm.Suffering] { return r.harm.WoundKeys(&in.Victim, harm.Strike{}) },
		Tell: func(in *wielder, _ *checks.Result, out *harm.Suffering) (*report.Word, []report.Block) {
			return nil, r.harm.Tell(out, &in.Victim)
		},
	}.On(r.tests)
}
