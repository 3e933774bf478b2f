package combat

import (
	"cmp"
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
)

var (
	plainDEF    = i18n.Text{EN: "DEF %s", FR: "DEF %s"}
	magicRoll   = i18n.Text{EN: "magic %s", FR: "magie %s"}
	jammed      = i18n.Text{EN: "a move action to make the weapon ready", FR: "une action de mouvement pour remettre l'arme en état"}
	helpless    = i18n.Text{EN: "the target is helpless", FR: "la cible est sans défense"}
	weakGrip    = i18n.Text{EN: "FOR %d is under the %d needed", FR: "FOR %d, sous le minimum de %d"}
	stuntEarned = i18n.Text{EN: "the player picks an advantage", FR: "le joueur choisit un avantage"}
	splash      = i18n.Text{EN: "%s: use the action blast for anyone near", FR: "%s : voir l'action grenade pour les alentours"}
	resistDue   = i18n.Text{EN: "left to roll: %s", FR: "reste à tester : %s"}
	recoilDue   = i18n.Text{EN: "recoil: the shooter tests CON %d", FR: "recul : le tireur teste CON %d"}
	recoilTells = i18n.Text{EN: "recoil: %s", FR: "recul : %s"}
	shaken      = i18n.Text{EN: "weakened die on every shot until after %s of rest", FR: "dé affaibli à chaque tir, jusqu'à un repos de %s"}
	needsRest   = i18n.Text{EN: "this weapon is fired braced", FR: "cette arme se tire couché ou en appui"}
	sizeIgnored = i18n.Text{
		EN: "%s's size is no defence against this weapon: DEF %d → %d",
		FR: "la taille de %s ne protège pas de cette arme : DEF %d → %d",
	}
)

func sayDEF(base int, changes report.Terms) i18n.Phrase {
	return plainDEF.With(report.Worked(base, changes))
}

// sayDefence shows how the target's DEF, or its magic, came to its total.
func (r *Rules) sayDefence(a *Attack, out *checks.Result) i18n.Phrase {
	d := &a.defence
	switch {
	case a.open:
		return anyDEF
	case d.score != nil:
		return i18n.Join(" ", d.score, report.Say(d.base))
	case !d.magical:
		return sayDEF(d.base, d.terms)
	case d.passive:
		return magicRoll.With(report.Worked(r.Attack.PassiveMagic, d.resister.Terms))
	}
	return magicRoll.With(r.tests.Resistance(&a.Test, out))
}

// tellEffect words an effect that is left for the GM to roll.
func (r *Rules) tellEffect(e gear.Effect) []report.Block {
	var rows []report.Block
	for _, remark := range (&gear.Describer{Pack: r.pack}).Effect(e) {
		if len(rows) == 0 {
			remark = resistDue.With(remark)
		}
		rows = append(rows, report.Row(remark))
	}
	return rows
}

func (r *Rules) tellTest(in *checks.Test, out *checks.Result, against i18n.Phrase) []report.Block {
	blocks := r.tests.Tell(in, out, against)
	if outcomeOf(in, out) != Misfire {
		return blocks
	}
	var mishap i18n.Phrase = jammed
	for _, genre := range r.genres {
		mishap = cmp.Or(genre.Misfire, mishap)
	}
	blocks[0].Head = outcomes[Misfire].Name
	return append(blocks, report.Row(mishap))
}

func (r *Rules) tellAttack(a *Attack, out *Result) []report.Block {
	w, d, hit := a.Arm, &a.defence, out.Outcome >= Hit
	blocks := slices.Concat(
		r.tellTest(&a.Test, &out.Result, r.sayDefence(a, &out.Result)),
		report.NoteIf(a.Test.Waived, helpless),
		r.tellMishap(&out.mishap), out.parried.Tell(),
		report.RowIf(r.tooWeak(a), weakGrip.With(a.grip, r.leastStrength(a))),
		report.RowIf(a.Stunt && out.Outcome == Critical, stuntEarned),
		r.tests.TellHelp(out.DamageHelp),
	)
	if hit && a.Blow.Dice != nil {
		harms := r.Harm.Tell(out.Suffering(), &a.Target)
		if a.unsure(out.Outcome) && len(harms) > 0 && harms[0].Head != nil {
			harms[0].Head = ifItHits.With(harms[0].Head)
		}
		blocks = append(blocks, harms...)
	}
	if a.unsure(out.Outcome) {
		blocks = r.unjudge(a, out, blocks)
	}
	if hit && w.Effect.Resist.Difficulty > a.Strike.Resist.Difficulty {
		blocks = append(blocks, r.tellEffect(gear.Effect{Resist: w.Effect.Resist})...)
	}
	for _, twist := range a.twists {
		blocks = append(blocks, twist.Tell(a, out)...)
	}
	recoil := out.recoil.Get()
	return slices.Concat(blocks, r.Harm.TellFired(out.fallout.Get().fired),
		report.RowIf(hit && w.Blast > 0, splash.With(gear.BlastRemark.With(w.Blast))),
		report.RowIf(w.Recoil > 0 && !a.Shot.Braced, needsRest),
		report.RowIf(w.Recoil > 0 && a.recoil == nil && out.Outcome != Misfire, recoilDue.With(w.Recoil)),
		report.RowIf(recoil.Story != nil, recoilTells.With(recoil.Story)),
		report.RowIf(failed(out.recoil), shaken.With(r.Shooting.RecoilRest)),
		out.steering.Get().TellFor(atTheWheel), report.RowIf(failed(out.steering), a.aboard.sayCrash()),
		report.RowIf(d.sized != 0, sizeIgnored.With(a.Target.Name, d.sized, d.base)),
		r.tellVolley(out.volley.Get(), a.Target.ID),
	)
}
