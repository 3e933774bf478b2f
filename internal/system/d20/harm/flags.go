package harm

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	hpHelp    = i18n.Text{EN: "the victim's hit points, to see the wound", FR: "les PV de la victime, pour connaître sa blessure"}
	hpMaxHelp = i18n.Text{
		EN: "the victim's full hit points, for severe wounds",
		FR: "les PV maximum de la victime, pour les blessures sévères",
	}
	conScoreHelp = i18n.Text{EN: "the victim's CON score", FR: "la valeur de CON de la victime"}
	conModHelp   = i18n.Text{
		EN: "a creature's CON modifier, in place of --con-score",
		FR: "le Mod. de CON d'une créature, à la place de --con-score",
	}
	strHelp = i18n.Text{
		EN: "the victim's FOR modifier, against temporary damage",
		FR: "le Mod. de FOR de la victime, contre les DM temporaires",
	}
	dexHelp = i18n.Text{
		EN: "the victim's DEX modifier, for a test to dodge",
		FR: "le Mod. de DEX de la victime, pour un test d'esquive",
	}
	bonusCONHelp = i18n.Text{
		EN: "added to the victim's CON tests, and not to its score",
		FR: "ajouté aux tests de CON de la victime, et non à sa valeur",
	}
	bestCONHelp = i18n.Text{
		EN: "the victim keeps the best of two dice on any CON test",
		FR: "la victime garde le meilleur de deux dés à tout test de CON",
	}
	bestDEXHelp = i18n.Text{
		EN: "the victim keeps the best of two dice on any test to dodge",
		FR: "la victime garde le meilleur de deux dés à tout test d'esquive",
	}
	sturdyHelp = i18n.Text{
		EN: "added to the damage that it takes to wound the victim seriously",
		FR: "ajouté au seuil de blessure grave de la victime",
	}
	drHelp        = i18n.Text{EN: "the victim's damage reduction", FR: "la réduction des DM (RD) de la victime"}
	armourHelp    = i18n.Text{EN: "the victim's armour, from the catalogue armours", FR: "l'armure de la victime, du catalogue armours"}
	wearHelp      = i18n.Text{EN: "the damage reduction that its vest has lost", FR: "la RD que son gilet a déjà perdue"}
	takenHelp     = i18n.Text{EN: "the temporary damage that it already carries", FR: "les DM temporaires qu'elle a déjà subis"}
	woundedHelp   = i18n.Text{EN: "the victim is already seriously wounded", FR: "la victime est déjà gravement blessée"}
	conditionHelp = i18n.Text{EN: "a condition of the victim's; may be repeated", FR: "un état de la victime ; répétable"}
	nonLivingHelp = i18n.Text{
		EN: "the victim is not alive, and makes no CON test",
		FR: "la victime est non-vivante, et ne fait aucun test de CON",
	}

	aboveMax = i18n.Text{EN: "--hp %d is above --hp-max %d; correct one", FR: "--hp %d dépasse --hp-max %d ; corrigez l'une des deux"}
	noCON    = i18n.Text{
		EN: "--hp needs --con-score (or a creature's --con-mod), to tell a serious wound; add it",
		FR: "--hp demande --con-score (ou le --con-mod d'une créature), pour reconnaître une blessure grave ; ajoutez cette option",
	}
)

// VictimFlags makes a person the victim, and declares what can be said of it.
func (r *Rules) VictimFlags(v *Victim, who *people.Person) []args.Flag {
	v.Actor, v.who = &who.Actor, who
	flags := []args.Flag{
		args.Count("hp", &who.HP, hpHelp).Noting(&who.HasHP).KeptIf(&who.Sheet).Also("pv"),
		args.Between("con-score", &v.typed.score, 1, args.Largest, conScoreHelp),
		args.Number("con-mod", &v.typed.mod, conModHelp).Noting(&v.typed.hasMod),
		args.Number("con-bonus", &who.Bonuses[character.CON], bonusCONHelp),
		args.Switch("con-best", &who.Superior[character.CON], bestCONHelp),
		args.Switch("dex-best", &who.Superior[character.DEX], bestDEXHelp),
		args.Number("threshold-bonus", &who.Sturdy, sturdyHelp),
		args.Count("dr", &who.DR, drHelp).Also("rd"),
		gear.Armours.Into(r.Tests.Pack, "armour", &who.Armour, armourHelp).Also("armure", "armor"),
		args.Count("wear", &who.Wear, wearHelp).KeptIf(&who.Sheet),
		args.Number("str-mod", &who.Modifiers[character.FOR], strHelp),
		args.Count("temporary-taken", &who.Temporary, takenHelp).KeptIf(&who.Sheet),
		who.MarkFlag("non-living", character.NonLiving, nonLivingHelp),
		args.Between("hp-max", &who.HPMax, 1, args.Largest, hpMaxHelp),
	}
	for _, n := range r.natures {
		flags = append(flags, n.Flags(v, who)...)
	}
	return flags
}

// TesterFlags is VictimFlags for someone who both makes a test and takes the harm.
func (r *Rules) TesterFlags(v *Victim, t *checks.Input) []args.Flag {
	t.Suffers = true
	return r.VictimFlags(v, &t.Actor)
}

// StateFlags declares the conditions, the wound and the luck of a victim who makes no
// other test.
func (v *Victim) StateFlags() []args.Flag {
	return []args.Flag{
		v.who.ConditionFlag("condition", conditionHelp).Also("etat"),
		v.who.WoundedFlag("wounded", woundedHelp).Also("blesse"),
		checks.LuckFlag("luck", &v.Spends).Also("chance"),
	}
}

// TargetFlags is StateFlags for the target of someone else's roll.
func (v *Victim) TargetFlags() []args.Flag {
	return []args.Flag{
		v.who.ConditionFlag("vs-condition", conditionHelp),
		v.who.WoundedFlag("vs-wounded", woundedHelp).Also("vs-blesse"),
		checks.VsLuckFlag(&v.Spends),
	}
}

// DEXFlag declares the modifier that a victim dodges with.
func DEXFlag(who *people.Person) args.Flag {
	return args.Number("dex-mod", &who.Modifiers[character.DEX], dexHelp).Also("dex")
}

// Prepare completes a victim's CON, which lethal damage cannot do without. A
// creature has only the modifier (COC p. 295).
func (r *Rules) Prepare(v *Victim, lethal bool) error {
	switch typed := &v.typed; {
	case typed.hasMod && typed.score != 0:
		return args.Clash("con-mod", "con-score")
	case typed.score != 0:
		v.Scores[character.CON], v.Modifiers[character.CON] = typed.score, r.Tests.Scores.Modifier(typed.score)
	case typed.hasMod:
		v.Scores[character.CON], v.Modifiers[character.CON] = 0, typed.mod
	}
	if err := CheckHP(v.HP, v.HPMax); err != nil || !lethal || !v.HasHP {
		return err
	}
	switch n := r.nature(v); {
	case !v.HasCON():
		return noCON.With()
	case r.Severe.Enabled && v.HPMax == 0:
		return args.Required("--hp-max")
	case n != nil:
		return n.Check(v)
	}
	return nil
}

// Expose asks a victim what it sets against a blow that comes with no attack roll.
func (r *Rules) Expose(v *Victim, pair *people.Pair, lethal bool, tags ...ability.Tag) error {
	v.Guard = pair.Against(v.who, character.Query{Tags: pair.Tags(tags...), Reads: Guarding}).Guard
	v.Warn(pair)
	return r.Prepare(v, lethal)
}

// Aim makes a person the victim of plain damage, of which no flag says anything.
func (r *Rules) Aim(v *Victim, who *people.Person, pair *people.Pair) error {
	v.Actor, v.who = &who.Actor, who
	return r.Expose(v, pair, true, DamageTag)
}

// Guarding is what a blow reads of its victim.
const Guarding = ability.Taken | ability.Reaction | ability.Declared

// Warn points out the abilities that the GM must weigh before the victim loses hit points.
func (v *Victim) Warn(pair *people.Pair) { pair.Notes = append(pair.Notes, v.Kit.Shields()...) }

// Brace lets what --use named, and no other roll took, count in a save that the victim may make.
func (v *Victim) Brace(pair *people.Pair, stat character.Stat, tags ...ability.Tag) {
	v.brace(pair, character.Query{Skill: stat.Skill(), Tags: tags})
}

func (v *Victim) brace(pair *people.Pair, q character.Query) {
	use := pair.Unserved(v.who)
	m := v.Mods(v.saving(q, use))
	if v.saves == nil {
		v.saves = map[character.Skill]ability.Wishes{}
	}
	v.saves[q.Skill] = use
	pair.Count(v.who, nil, &m)
	v.braceSecond(pair, q.Skill, q.Tags)
}

// braceSecond lets what is still unserved redo a save. It is paid for only if it does.
func (v *Victim) braceSecond(pair *people.Pair, skill character.Skill, tags []ability.Tag) {
	left := pair.Unserved(v.who)
	if redo := v.second(skill, tags, left); redo != nil {
		v.seconds = left
		pair.Choose(v.who, redo.By.Called().Names)
	}
}

// BraceForWound is braceSecond for the tests that a serious wound calls for.
func (v *Victim) BraceForWound(pair *people.Pair) {
	if v.Named() {
		v.braceSecond(pair, character.CON.Skill(), nil)
	}
}

// BraceFor is Brace for the saves of a weapon's or a trap's effect.
func (v *Victim) BraceFor(pair *people.Pair, e *gear.Effect) {
	if e.Dodge > 0 {
		v.Brace(pair, character.DEX, character.Dodge)
	}
	if e.Resist.Difficulty > 0 {
		v.Brace(pair, character.CON, e.Resist.Tags()...)
	}
}

// Seated returns a person who has a sheet as a victim.
func Seated(who *people.Person) *Victim {
	return &Victim{Tester: checks.Tester{Actor: &who.Actor}, who: who}
}

// BraceForDeed lets what is named for the victim count against a deed's damage, and in its save.
func (v *Victim) BraceForDeed(pair *people.Pair, d *Doing) {
	if d.Damage != "" && !d.OnBearer {
		pair.Against(v.who, character.Query{Tags: deedTags(d.Deed, d.Tags...), Reads: Guarding, Foe: d.Doer})
		v.Warn(pair)
	}
	for _, q := range d.saves() {
		v.brace(pair, q)
	}
}

// PrepareTester is Expose for a victim of TesterFlags, before its test is prepared. harms say
// what kind of damage it faces.
func (r *Rules) PrepareTester(v *Victim, t *checks.Input, harms ...ability.Tag) error {
	v.Spends = t.Luck
	q := t.Asking()
	q.Reads, q.Tags = Guarding, append(q.Tags, harms...)
	v.Guard = t.Against(v.who, q).Guard
	v.Warn(&t.Pair)
	return r.Prepare(v, true)
}

// CheckHP refuses hit points above a maximum, where one is given.
func CheckHP(hp, most int) error {
	if most > 0 && hp > most {
		return aboveMax.With(hp, most)
	}
	return nil
}

// OfferLuck holds a victim's wish for luck to the point that it can spend.
func (r *Rules) OfferLuck(v *Victim, pair *people.Pair) error {
	return r.Tests.OfferLuck(&v.Spends, pair, v.who)
}
