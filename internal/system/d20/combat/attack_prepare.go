package combat

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

var (
	wrongWeapon = i18n.Text{EN: "--%s needs %s, and %s is not one; remove the flag, or change the weapon", FR: "--%s demande %s, et %s n'en est pas une ; retirez l'option, ou changez d'arme"}
	aMelee      = i18n.Text{EN: "a melee weapon", FR: "une arme de contact"}
	aRanged     = i18n.Text{EN: "a ranged weapon", FR: "une arme à distance"}
	aFirearm    = i18n.Text{EN: "a firearm", FR: "une arme à feu"}
	anAutomatic = i18n.Text{EN: "an automatic weapon", FR: "une arme automatique"}
	aBurst      = i18n.Text{EN: "an automatic weapon of %d dice at most", FR: "une arme automatique à %d dés au plus"}
	aOneHanded  = i18n.Text{EN: "a one-handed weapon", FR: "une arme à une main"}
	aLight      = i18n.Text{EN: "a light weapon (1d%d at most)", FR: "une arme légère (1d%d au plus)"}
	aHandy      = i18n.Text{EN: "a weapon that can be fired in melee", FR: "une arme utilisable au contact"}

	useBlast     = i18n.Text{EN: "%s is thrown at an area; use the action blast", FR: "%s se lance sur une zone ; utilisez l'action blast"}
	cannotAttack = i18n.Text{EN: "--condition: someone %s cannot attack; remove it", FR: "--condition : un personnage %s ne peut pas attaquer ; retirez cet état"}
	noTime       = i18n.Text{
		EN: "--condition: someone %s has no limited action, which %s takes; remove one",
		FR: "--condition : un personnage %s n'a pas d'action limitée, ce que demande %s ; retirez l'un des deux",
	}
	alreadyWeak = i18n.Text{
		EN: "someone who is already weakened cannot fight with two weapons; remove --two-weapons or --off-hand",
		FR: "un personnage déjà affaibli ne peut pas combattre à deux armes ; retirez --two-weapons ou --off-hand",
	}
	outOfRange = i18n.Text{EN: "--distance %d is out of range: this shot carries %d m at most", FR: "--distance %d est hors de portée : ce tir porte à %d m au plus"}
	tooClose   = i18n.Text{EN: "--distance %d is too close: this weapon needs %d m at least", FR: "--distance %d est trop court : cette arme demande %d m au moins"}

	fromTemporary = i18n.Text{EN: "to knock out", FR: "pour assommer"}
	fromRange     = i18n.Text{EN: "range", FR: "portée"}
	fromClose     = i18n.Text{EN: "close", FR: "cible proche"}
	fromContact   = i18n.Text{EN: "in melee", FR: "au contact"}
	fromCover     = i18n.Text{EN: "cover", FR: "couvert"}
	fromEngaged   = i18n.Text{EN: "target in melee", FR: "cible engagée"}
	fromAim       = i18n.Text{EN: "aim", FR: "tir visé"}
	fromSpray     = i18n.Text{EN: "spray", FR: "arc de feu"}
	fromSilencer  = i18n.Text{EN: "silencer", FR: "silencieux"}
	fromStrength  = i18n.Text{EN: "FOR", FR: "FOR"}
	fromDefence   = i18n.Text{EN: "defence", FR: "défense"}
)

// shotFlag is a flag that only a shot can take.
type shotFlag struct {
	name           string
	given, firearm bool
}

func (f *attackForm) shotFlags() []shotFlag {
	return []shotFlag{
		{"firearm", f.Strike.Firearm, true}, {"spray", f.spray, true}, {"single-shot", f.singleOne, true}, {"silencer", f.silencer, true},
		{"ranged", f.ranged, false}, {"aim", f.aim != unaimed, false}, {"range", f.reach > 0, false}, {"distance", f.hasDistance, false},
		{"point-blank", f.pointBlank, false}, {"contact", f.contact, false},
		{"engaged", f.engaged, false}, {"screened", f.screened, false}, {"night-scope", f.scope, false},
		{"band", f.aboard.hasBand, false}, {"mounted", f.aboard.mounted, false}, {"driving", f.aboard.isDriving, false},
		{"cover", f.cover > 0, false}, // last, since a named melee weapon just ignores it
	}
}

// implied returns the first of the flags that is given, and the kind of weapon
// that it calls for.
func implied(flags []shotFlag, given func(shotFlag) bool) (flag string, kind Kind) {
	switch i := slices.IndexFunc(flags, given); {
	case i < 0:
		return "", Melee
	case flags[i].firearm:
		return flags[i].name, Firearm
	default:
		return flags[i].name, Ranged
	}
}

// KindImplied returns the kind of a weapon that has no name, from the flags given.
func KindImplied(given func(flag string) bool) Kind {
	_, kind := implied(new(attackForm).shotFlags(), func(f shotFlag) bool { return given(f.name) })
	return kind
}

// pickWeapon settles the weapon. Without a name, its kind is what the flags imply.
func (r *Rules) pickWeapon(f *attackForm) (err error) {
	flag, kind := implied(f.shotFlags(), func(s shotFlag) bool { return s.given })
	firearm := kind == Firearm
	if kind == Melee && f.hasMagic {
		kind = Ranged
	}
	if f.weapon, err = f.arm.Weapon(kind); err != nil {
		return err
	}
	w := &f.weapon
	f.aboard.mounted = f.aboard.mounted || w.Is(Mounted)
	if flag == "cover" && w.Kind == Melee {
		flag = ""
	}
	name := f.arm.label()
	wants := func(wrong bool, flag string, what i18n.Phrase) error {
		if wrong {
			return wrongWeapon.With(flag, what, name)
		}
		return nil
	}
	count, sides := w.firstDice()
	manual := f.arm.Named() && !w.Is(Automatic)
	return cmp.Or(
		action.If(w.Kind == Explosive, useBlast.With(name)),
		action.If(f.quick && flag != "", action.Clash("quick", flag)),
		wants(f.quick && w.Kind != Melee, "quick", aMelee),
		wants(firearm && w.Kind != Firearm, flag, aFirearm),
		wants(flag != "" && w.Kind == Melee, flag, aRanged),
		wants(f.spray && manual, "spray", anAutomatic),
		wants(f.singleOne && (manual || count > r.Shooting.SingleUpTo), "single-shot", aBurst.With(r.Shooting.SingleUpTo)),
		wants(f.contact && w.Is(Heavy), "contact", aHandy),
		wants(f.twoWeapons && w.Is(TwoHanded), "two-weapons", aOneHanded),
		wants(f.offHand && w.Is(TwoHanded), "off-hand", aOneHanded),
		wants(f.offHand && w.Kind == Melee && count*sides > r.Attack.LightWeapon, "off-hand", aLight.With(r.Attack.LightWeapon)),
	)
}

func (r *Rules) contradictions(f *attackForm) error {
	twoWeapons, far := f.twoWeapons || f.offHand, f.hasDistance && f.distance >= r.Shooting.CloseWithin
	unarmed := f.weapon.Damage.Expr == nil
	return cmp.Or(
		action.If(!f.hasDEF && !f.hasMagic && f.aboard.target.Entry == nil, action.Required("--def")),
		action.If(f.hasDEF && f.hasMagic, action.Clash("vs-magic", "def")),
		action.If(f.passive && !f.hasMagic, action.Needs("passive", "--vs-magic")),
		action.If(unarmed && f.Target.HasHP, action.Needs("hp", "--damage / --weapon")),
		action.If(unarmed && f.extra.Expr != nil, action.Needs("extra", "--damage / --weapon")),
		action.If(f.spray && f.singleOne, action.Clash("spray", "single-shot")),
		action.If(f.aim != unaimed && f.spray, action.Clash("aim", "spray")),
		action.If(f.aim != unaimed && f.contact, action.Clash("aim", "contact")),
		action.If(f.aim != unaimed && twoWeapons, action.Clash("aim", "two-weapons")),
		action.If(f.spray && twoWeapons, action.Clash("spray", "two-weapons")),
		action.If(f.twoHands && twoWeapons, action.Clash("two-hands", "two-weapons")),
		action.If(f.hasDistance && f.distance < f.weapon.MinRange, tooClose.With(f.distance, f.weapon.MinRange)),
		action.If(far && f.pointBlank, action.Clash("point-blank", "distance")),
		action.If(far && f.contact, action.Clash("contact", "distance")),
		action.If(far && cmp.Or(f.reach, f.weapon.Range) == 0, action.Needs("distance", "--range / --weapon")),
	)
}

// prepareAttack counts every modifier, once, into the test and the blow.
func (r *Rules) prepareAttack(f *attackForm, _ []string) error {
	if err := cmp.Or(r.pickWeapon(f), r.contradictions(f)); err != nil {
		return err
	}
	if err := r.prepareTest(f); err != nil {
		return err
	}
	if err := r.prepareAboard(f); err != nil {
		return err
	}
	r.prepareDEF(f)
	r.prepareBlow(f)
	return cmp.Or(r.prepareZombies(f), r.Harm.Prepare(&f.Target, !f.Strike.Temporary), r.Harm.Check(f.Strike))
}

func onAttacks(kind Kind) func(*test.Condition) int {
	return func(c *test.Condition) int {
		if kind == Melee {
			return c.Melee
		}
		return c.Ranged
	}
}

// checkAble refuses an attacker whose condition allows no attack.
func checkAble(conditions test.Conditions) error {
	name := conditions.Find(func(c *test.Condition) bool { return c.NoAttack })
	return action.If(name != nil, cannotAttack.With(name))
}

// checkLimited refuses a limited action to someone who has only one action a
// round (COC p. 40).
func checkLimited(conditions test.Conditions, takes bool, what string) error {
	name := conditions.Find(func(c *test.Condition) bool { return c.OneAction })
	return action.If(takes && name != nil, noTime.With(name, what))
}

func (r *Rules) prepareTest(f *attackForm) error {
	w, in := &f.weapon, &f.input
	if f.light == dark && !f.scope {
		blinded, err := test.ConditionList.Find(r.pack, inTheDark)
		if err != nil {
			return err
		}
		in.Form.Conditions.Add(blinded)
	}
	conditions := in.Form.Conditions
	if err := cmp.Or(
		r.tests.Prepare(in, onAttacks(w.Kind)), checkAble(conditions),
		checkLimited(conditions, f.aim != unaimed, "--aim"), checkLimited(conditions, f.spray, "--spray"),
		checkLimited(conditions, f.twoWeapons, "--two-weapons"), checkLimited(conditions, f.offHand, "--off-hand"),
	); err != nil {
		return err
	}
	// Taken now, since two weapons or too little FOR weaken only the attack.
	f.Shooter = (&harm.Victim{Weakened: in.Weakened, Conditions: conditions}).Side(f.shooterCON, false)
	in.Side, in.Words, f.Test = in.For(&forBlow), outcomes[Fumble:], &in.Test
	in.Best, in.Worst, in.CritFrom = in.Best || f.quick, in.Worst || f.weakSpot, cmp.Or(f.critFrom, w.CritFrom)
	in.Terms = in.Terms.If(f.Strike.Temporary && !f.suited && !w.Is(Temporary) && !w.Is(Blunt), r.Attack.Temporary, fromTemporary)
	if f.twoWeapons || f.offHand {
		if in.Weakened {
			return alreadyWeak.With()
		}
		in.Weakened = true
	}
	if w.Kind == Melee {
		return nil
	}
	return r.prepareShot(f)
}

// prepareShot counts range, cover, light and gear (COC pp. 30-32, 41-42).
func (r *Rules) prepareShot(f *attackForm) error {
	w, in, s, era := &f.weapon, &f.input, &r.Shooting, r.Eras[f.era]
	reach := cmp.Or(f.reach, w.Range)
	if f.aim != unaimed && f.braced {
		reach *= s.BracedRange
	} else if f.aim != unaimed {
		reach *= s.AimRange
	}
	band := 0
	if reach > 0 {
		band = max(f.distance-1, 0) / reach
	}
	if band >= len(s.Ranges) {
		return outOfRange.With(f.distance, reach*len(s.Ranges))
	}
	unwieldy := w.Kind == Firearm && f.contact && w.Is(TwoHanded) && !w.Is(Compact)
	near := f.pointBlank || f.contact || f.hasDistance && f.distance < s.CloseWithin
	in.Terms = in.Terms.Plus(s.Ranges[band], fromRange).
		If(w.Kind == Firearm && era.Close && near && !unwieldy, s.Close, fromClose).
		If(unwieldy, s.Unwieldy, fromContact).
		Plus(-f.cover, fromCover).
		If(f.engaged && !f.screened, s.Engaged, fromEngaged).
		If(f.screened, s.Screened, fromEngaged).
		If(f.light == dim && !f.scope, s.Dim, lights[dim].Name).
		If(f.light == dark && f.scope, s.ScopeInDark, lights[dark].Name).
		If(f.aim == aimAttack, f.per, fromAim).
		If(f.spray, s.Spray.Modifier, fromSpray).
		If(f.silencer, s.Silencer, fromSilencer)
	in.Weakened = in.Weakened || r.tooWeak(f)
	if w.Kind == Firearm {
		if in.FailUpTo = era.Misfire; f.spray {
			in.FailUpTo += s.Spray.Misfire
		}
	}
	if f.hasShooter {
		f.Recoil = w.Recoil
	}
	return nil
}

// leastStrength is the FOR score that the weapon needs as it is held (COC
// pp. 30, 32, 41).
func (r *Rules) leastStrength(f *attackForm) int {
	w, s := &f.weapon, &r.Shooting.Strength
	if w.Kind != Firearm {
		return w.Strength
	}
	return w.Strength + r.Eras[f.era].Strength + action.Terms{}.
		If(w.Is(TwoHanded) && f.braced || !w.Is(TwoHanded) && f.twoHands, s.Steadied, nil).
		If(f.harness && (w.Is(TwoHanded) || f.twoHands), s.Harness, nil).
		If(f.offHand, s.OffHand, nil).Sum()
}

func (r *Rules) tooWeak(f *attackForm) bool {
	return !f.aboard.mounted && f.strength > 0 && f.weapon.Strength > 0 && f.strength < r.leastStrength(f)
}

// prepareDEF counts what changes the target's DEF (COC pp. 32, 37, 40-41).
func (r *Rules) prepareDEF(f *attackForm) {
	in, target := &f.input, &f.Target
	if target.Conditions.Helpless() {
		in.Waived, in.Given = true, test.CriticalSuccess
	}
	switch f.resister = target.Side(f.magic, false); {
	case f.passive:
		in.Difficulty = r.Attack.PassiveMagic + f.resister.Terms.Sum()
	case f.hasMagic:
		in.Against = r.magicDefence(&f.resister)
	default:
		if !f.aboard.sheltered {
			f.armour = append(f.armour, r.ownDEF(f)...)
		}
		in.Difficulty = f.def + f.armour.Sum()
	}
}

// ownDEF is what the target's state and armour do to its DEF against this weapon.
func (r *Rules) ownDEF(f *attackForm) action.Terms {
	terms := f.Target.Conditions.Terms(func(c *test.Condition) int { return c.DEF }).
		If(f.weapon.Kind == Melee, r.Attack.Defences[f.defence], fromDefence)
	if worn := f.Target.Armour; worn.Entry != nil && f.weapon.Kind == Firearm {
		terms = terms.Plus(-min(worn.Value.DEF, worn.Value.FirearmLoss), worn.Name)
	}
	return terms
}

// prepareBlow settles the dice of the damage, and its bonus (COC pp. 28-31,
// 41-43).
func (r *Rules) prepareBlow(f *attackForm) {
	w, damage := &f.weapon, f.weapon.Damage.Expr
	f.Strike.Firearm, f.Strike.Temporary = w.Kind == Firearm, f.Strike.Temporary || w.Is(Temporary)
	f.Strike.Halve(f.quick)
	// A rocket is made for vehicles, and deals them its full damage (COC p. 31).
	f.Strike.Halve(f.aboard.atVehicle() && !f.aboard.mounted && !w.Is(Demolition))
	if damage == nil {
		return
	}
	switch count, _ := damage.FirstDice(); {
	case f.undead.head && (w.Is(Blunt) || f.undead.blunt):
		damage = damage.WithCount(count * r.Zombies.HeadDice)
	case f.singleOne:
		damage = damage.WithCount(1)
	case f.spray:
		damage = damage.WithCount(max(count+r.Shooting.Spray.Dice, 1))
	case w.Is(Sniper) && f.braced && f.aim != unaimed:
		damage = damage.WithCount(count + r.Shooting.SniperDice)
	}
	if f.weakSpot {
		damage = damage.Plus(r.Attack.WeakSpot.Expr)
	}
	bonus := action.Terms{}.If(f.arm.Named() && w.Kind == Melee && f.strength > 0, r.tests.Modifier(f.strength), fromStrength).
		If(f.aim == aimDamage, f.per, fromAim)
	f.Blow = harm.Blow{Dice: r.Harm.Dice(damage), Bonus: slices.Concat(bonus, f.damageBonus), Extra: r.Harm.Dice(f.extra.Expr)}
	if f.stationary && w.Is(Demolition) {
		f.Blow.Times = r.Grenades.Demolition
	}
	f.Doubles = !f.stunt && w.Blast == 0
	// A direct hit leaves no dodge, and a CON test needs a CON.
	if f.Strike.Inflicts = w.Effect.Inflicts; f.Target.HasCON || f.Target.CONScore > 0 {
		f.Strike.Resist = w.Effect.Resist
	}
}
