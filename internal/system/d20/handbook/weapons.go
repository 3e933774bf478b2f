package handbook

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
)

var (
	weaponKinds = []i18n.Text{
		gear.Melee:     say("melee", "de contact"),
		gear.Ranged:    say("ranged", "à distance"),
		gear.Firearm:   say("firearm", "à feu"),
		gear.Explosive: say("explosive", "explosive"),
	}
	weaponTraits = lazy.Value[map[gear.Trait]i18n.Text]{Make: func() map[gear.Trait]i18n.Text {
		return map[gear.Trait]i18n.Text{
			gear.TwoHanded: say("two-handed", "à deux mains"),
			gear.Automatic: say("automatic: it can spray an area", "automatique : elle peut arroser une zone"),
			gear.Heavy:     say("heavy: it cannot be fired in melee", "lourde : elle ne tire pas au contact"),
			gear.Compact:   say("in melee it counts as a handgun", "au contact, elle compte comme une arme de poing"),
			gear.Limited: say(
				"using it or reloading it takes a limited action",
				"l'utiliser ou la recharger demande une action limitée",
			),
			gear.TwoShots:  say("it is reloaded after every second shot", "elle se recharge tous les deux coups"),
			gear.Sniper:    say("a sniper's weapon", "arme de précision"),
			gear.Temporary: say("its damage is temporary", "ses DM sont temporaires"),
			gear.Blunt:     say("blunt", "contondante"),
			gear.Piercing:  say("piercing", "perforante"),
			gear.Slashing:  say("slashing", "tranchante"),
			gear.Demolition: say(
				"full damage to vehicles, and double to buildings and vehicles at rest",
				"DM entiers contre les véhicules, doublés contre un bâtiment ou un véhicule à l'arrêt",
			),
			gear.Unstable:   say("it goes off in the hand on a fumble", "elle explose dans la main sur un échec critique"),
			gear.Mounted:    say("it is always fixed to a vehicle", "elle est toujours fixée à un véhicule"),
			gear.Natural:    say("a natural weapon", "arme naturelle"),
			gear.Improvised: say("improvised: it breaks on a natural 1", "improvisée : elle casse sur un 1 naturel"),
			gear.Chainsaw:   say("it follows the rules of the chainsaw", "elle suit les règles de la tronçonneuse"),
			gear.Incendiary: say(
				"it splashes, and burns its thrower on a natural 1",
				"elle éclabousse, et brûle le lanceur sur un 1 naturel",
			),
		}
	}}

	typeTitle     = say("damage type", "type de DM")
	rangeTitle    = say("range", "portée")
	minRangeTitle = say("least range", "portée minimale")
	strengthTitle = say("least FOR", "FOR minimale")
	metres        = say("%d m", "%d m")
	plainNumber   = say("%d", "%d")

	criticalFrom = say("critical on a natural %d or more", "critique sur un %d naturel ou plus")
	recoiling    = say("its recoil calls for a test of CON against %d", "son recul demande un test de CON contre %d")
	areaAt       = say("its area is hit at DEF %d", "sa zone se touche à DEF %d")
	toVictims    = say("for its victims: %s", "pour ses victimes : %s")

	inHand     = say("%+d to hit, %s damage", "%+d en attaque, DM %s")
	noDamage   = say("%+d to hit", "%+d en attaque")
	counting   = say("counting %s", "en comptant %s")
	smallerDie = say("with the weakened die", "au dé affaibli")
	tooWeak    = say("its FOR is below the least", "sa FOR est sous le minimum")
)

func traitWords(traits []gear.Trait) []i18n.Phrase {
	return explain.Each(traits, func(t gear.Trait) i18n.Phrase { return weaponTraits.Get()[t] })
}

func wields(a *character.Actor, item catalogue.Item[gear.Weapon]) bool {
	return slices.Contains(a.ArmIDs(), item.ID)
}

func (b *book) weapon(item catalogue.Item[gear.Weapon], wielder *character.Actor) (explain.Article, error) {
	w := item.Value
	a := explain.Article{ID: item.ID, Name: item.Name, About: []i18n.Phrase{weaponKinds[w.Kind]}}
	if w.Damage.Expr != nil {
		a.Show(damage, i18n.Raw(w.Damage.String()))
	}
	if w.Type != "" {
		a.Show(typeTitle, namesIn(b, gear.Types, []string{w.Type})[0])
	}
	show := func(title i18n.Text, n int, format i18n.Text) {
		if n != 0 {
			a.Show(title, format.With(n))
		}
	}
	show(rangeTitle, w.Range, metres)
	show(minRangeTitle, w.MinRange, metres)
	show(strengthTitle, w.Strength, plainNumber)
	show(price, w.Price, plainNumber)
	a.Rules = traitWords(w.Traits)
	a.Rule(w.CritFrom > 0, criticalFrom.With(w.CritFrom))
	a.Rule(w.Recoil > 0, recoiling.With(w.Recoil))
	a.Rule(w.Blast > 0, gear.BlastRemark.With(w.Blast))
	a.Rule(w.AreaDEF > 0, areaAt.With(w.AreaDEF))
	effects := (&gear.Describer{Pack: b.pack}).Effect(w.Effect)
	a.Rule(effects != nil, toVictims.With(report.Semicolons(effects)))
	if wielder == nil {
		return a, nil
	}
	figures, err := b.wielded(item.ID, wielder)
	a.Show(i18n.Raw(wielder.Name), figures)
	return a, err
}

// wielded gives a character's attack with a weapon, with all that counts whatever the target.
func (b *book) wielded(id string, a *character.Actor) (i18n.Phrase, error) {
	arm, err := a.Arm(id)
	if err != nil {
		return nil, err
	}
	fights, err := action.Load[combat.Rules](b.pack)
	if err != nil {
		return nil, err
	}
	q := character.Query{
		Skill: arm.Skill(), Tags: append(slices.Clip(arm.Tags), combat.AttackTag), Hampers: arm.Kind.Hampered(),
		Reads: ability.TheDie | ability.Dealt | ability.Declared, Shot: arm.Kind == gear.Firearm,
	}
	if arm.Own != nil {
		q.Base = &arm.Own.Mod
	}
	m := a.Mods(q)
	names := sources(&m)
	grip := a.Grip(&arm, &m)
	remarks := slices.Concat(i18n.If(names != nil, counting.With(explain.And(names...))),
		i18n.If(m.Hindered(), smallerDie), i18n.If(grip > 0 && grip < arm.Strength, tooWeak))
	bonus := m.Base + m.Terms.Sum() + m.Hampers.Sum()
	if arm.Damage.Expr == nil {
		return explain.Remarked(noDamage.With(bonus), remarks...), nil
	}
	if times := m.Setting(character.DiceTimes, 1); times > 1 {
		remarks = append(remarks, rules.Get()[string(character.DiceTimes)].With(report.Say(times)))
	}
	dice := dealt(&arm, &m, fights.Muscle(a, &arm, 0).Sum()+m.Damage.Sum())
	return explain.Remarked(inHand.With(bonus, dice), remarks...), nil
}

func dealt(arm *character.Arm, m *character.Mods, bonus int) string {
	text := m.WeaponDice(arm).String()
	for _, more := range []*notation.Expr{m.Dice, m.Extra} {
		if more != nil {
			text += " + " + more.String()
		}
	}
	if bonus != 0 {
		signed := report.Signed(bonus)
		text += " " + signed[:1] + " " + signed[1:]
	}
	return text
}

// sources names all that changes an attack or its damage, each once.
func sources(m *character.Mods) (names []i18n.Phrase) {
	add := func(name i18n.Phrase) {
		if !slices.ContainsFunc(names, func(other i18n.Phrase) bool { return other.In(i18n.EN) == name.In(i18n.EN) }) {
			names = append(names, name)
		}
	}
	for _, term := range slices.Concat(m.Terms, m.Hampers, m.Damage) {
		if term.Value != 0 {
			add(term.Source)
		}
	}
	for _, e := range m.Counted {
		if e.Deals != "" || e.Dice != "" || e.Damage != "" {
			add(e.Source())
		}
	}
	return names
}
