package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	aMelee  = i18n.Text{EN: "a melee weapon", FR: "une arme de contact"}
	aRanged = i18n.Text{EN: "a ranged weapon", FR: "une arme à distance"}
	// AFirearm is what some flags call for.
	AFirearm    = i18n.Text{EN: "a firearm", FR: "une arme à feu"}
	anAutomatic = i18n.Text{EN: "an automatic weapon", FR: "une arme automatique"}
	aBurst      = i18n.Text{EN: "an automatic weapon of %d dice at most", FR: "une arme automatique à %d dés au plus"}
	aOneHanded  = i18n.Text{EN: "a one-handed weapon", FR: "une arme à une main"}
	aLight      = i18n.Text{EN: "a light weapon (1d%d at most)", FR: "une arme légère (1d%d au plus)"}
	aHandy      = i18n.Text{EN: "a weapon that can be fired in melee", FR: "une arme utilisable au contact"}

	useBlast = i18n.Text{
		EN: "%s is thrown at an area; use the action blast",
		FR: "%s se lance sur une zone ; utilisez l'action grenade",
	}
	cannotAttack = i18n.Text{
		EN: "--condition: someone %s cannot attack; remove it",
		FR: "--condition : un personnage %s ne peut pas attaquer ; retirez cet état",
	}
	noTime = i18n.Text{
		EN: "--condition: someone %s has no limited action, which %s takes; remove one",
		FR: "--condition : un personnage %s n'a pas d'action limitée, ce que demande %s ; retirez l'un des deux",
	}
	tooClose = i18n.Text{
		EN: "--distance %d is too close: this weapon needs %d m at least",
		FR: "--distance %d est trop court : cette arme demande %d m au moins",
	}
)

// shotFlag is a flag that only a shot can take.
type shotFlag struct {
	name  string
	given bool
	kind  gear.Kind // the least that it calls for
}

// implied returns the first such flag that is given. With none, its kind is Melee.
func (in *attackInput) implied() shotFlag {
	s, v := &in.Shot, &in.aboard
	flags := []shotFlag{
		{"firearm", in.firearm, gear.Firearm}, {"spray", s.Spray, gear.Firearm},
		{"single-shot", s.Single, gear.Firearm}, {"silencer", s.Silencer, gear.Firearm},
		{"ranged", in.ranged, gear.Ranged}, {"aim", s.Aim != Unaimed, gear.Ranged},
		{"range", s.Range > 0, gear.Ranged}, {"distance", s.HasDistance, gear.Ranged},
		{"point-blank", s.PointBlank, gear.Ranged}, {"contact", s.Contact, gear.Ranged},
		{"engaged", s.Engaged, gear.Ranged}, {"screened", s.Screened, gear.Ranged}, {"night-scope", s.Scope, gear.Ranged},
		{"band", v.hasBand, gear.Ranged}, {"mounted", v.mounted, gear.Ranged}, {"driving", v.isDriving, gear.Ranged},
		{"at", v.known != nil && v.chased.at != 0, gear.Ranged},
		{coverFlag, s.Cover > 0, gear.Ranged}, // last, since a named melee weapon just ignores it
	}
	if i := slices.IndexFunc(flags, func(f shotFlag) bool { return f.given }); i >= 0 {
		return flags[i]
	}
	return shotFlag{}
}

const coverFlag = "cover"

// pickArm settles the weapon. One that the catalogue lacks is of the kind that the flags imply.
func (in *attackInput) pickArm() (err error) {
	flag := in.implied()
	kind, spell := flag.kind, in.defence.magical || in.Form.Stat == character.Magic.Skill()
	if in.defence.magical || in.Form.Stat == character.Ranged.Skill() {
		kind = max(kind, gear.Ranged)
	}
	if spell {
		in.arm, err = in.arming.Typed(kind)
	} else {
		in.arm, err = in.arming.InHand(kind)
	}
	if w := in.Arm; w.Own != nil && !w.Listed && flag.kind > w.Kind && flag.name != coverFlag {
		w.Kind = flag.kind
		w.Tags = w.Weapon.Tags()
	}
	return err
}

// checkArm refuses a flag that the weapon has no use for.
func (r *Rules) checkArm(in *attackInput) error {
	w, s, flag := in.Arm, &in.Shot, in.implied()
	if w.Kind == gear.Explosive {
		return useBlast.With(w.ID)
	}
	if flag.name == coverFlag && w.Kind == gear.Melee {
		flag = shotFlag{}
	}
	wants := func(wrong bool, flag string, what i18n.Text) error {
		if !wrong {
			return nil
		}
		return WrongWeapon(flag, what, w)
	}
	count, _ := w.FirstDice()
	manual := w.Listed && !w.Is(gear.Automatic)
	return cmp.Or(
		args.If(in.Quick && flag.given, args.Clash("quick", flag.name)),
		wants(in.Quick && w.Kind != gear.Melee, "quick", aMelee),
		wants(flag.kind == gear.Firearm && w.Kind != gear.Firearm, flag.name, AFirearm),
		wants(flag.given && w.Kind == gear.Melee, flag.name, aRanged),
		wants(s.Spray && manual, "spray", anAutomatic),
		r.checkSingle(s.Single && (manual || count > r.Shooting.SingleUpTo), w),
		wants(s.Contact && w.Is(gear.Heavy), "contact", aHandy),
		wants(in.TwoWeapons && w.Is(gear.TwoHanded), "two-weapons", aOneHanded),
		wants(in.OffHand && w.Is(gear.TwoHanded), "off-hand", aOneHanded),
	)
}

// checkSingle words its refusal only if it is wrong, since every attack asks.
func (r *Rules) checkSingle(wrong bool, w *character.Arm) error {
	if !wrong {
		return nil
	}
	return WrongWeapon("single-shot", aBurst.With(r.Shooting.SingleUpTo), w)
}

// checkOffHand refuses a heavy weapon in the weaker hand, unless an ability has no such hand.
func (r *Rules) checkOffHand(a *Attack) error {
	count, sides := a.Arm.FirstDice()
	heavy := a.Arm.Kind == gear.Melee && count*sides > r.Attack.LightWeapon
	if a.OffHand && heavy && !a.Mods.Ignores(character.ByOffHand) {
		return WrongWeapon("off-hand", aLight.With(r.Attack.LightWeapon), a.Arm)
	}
	return nil
}

func (r *Rules) contradictions(a *Attack) error {
	w, s, d, named := a.Arm, &a.Shot, &a.defence, a.Target.Named()
	aimed, far, unarmed := s.Aim != Unaimed, s.HasDistance && s.Distance >= r.Shooting.CloseWithin, w.Damage.Expr == nil
	if !d.hasDEF && !a.open && !named && !d.magical && a.aboard.target.Entry == nil {
		return args.Required("--def")
	}
	return cmp.Or(
		args.If(d.hasDEF && d.magical, args.Clash("vs-magic", "def")),
		args.If(d.passive && !d.magical, args.Needs("passive", "--vs-magic")),
		args.If(unarmed && a.Target.HasHP && !named, args.Needs("hp", "--damage / --weapon")),
		args.If(unarmed && a.Extra.Expr != nil, args.Needs("extra", "--damage / --weapon")),
		args.If(s.Spray && s.Single, args.Clash("spray", "single-shot")),
		args.If(aimed && s.Spray, args.Clash("aim", "spray")),
		args.If(aimed && s.Contact, args.Clash("aim", "contact")),
		args.If(aimed && a.twoWeapons(), args.Clash("aim", "two-weapons")),
		args.If(s.Spray && a.twoWeapons(), args.Clash("spray", "two-weapons")),
		args.If(s.TwoHands && a.twoWeapons(), args.Clash("two-hands", "two-weapons")),
		args.If(s.HasDistance && s.Distance < w.MinRange, tooClose.With(s.Distance, w.MinRange)),
		args.If(far && s.PointBlank, args.Clash("point-blank", "distance")),
		args.If(far && s.Contact, args.Clash("contact", "distance")),
		args.If(far && cmp.Or(s.Range, w.Range) == 0, args.Needs("distance", "--range / --weapon")),
		args.If(s.Range > 0 && w.Listed && w.Range > 0 && !s.HasDistance, args.Needs("range", "--distance")),
	)
}

// checkAttacker refuses an attack that the attacker's state rules out.
func checkAttacker(a *Attack) error {
	return cmp.Or(
		CheckAble(a.Attacker),
		checkLimited(a.Attacker, a.Shot.Aim != Unaimed, "--aim"), checkLimited(a.Attacker, a.Shot.Spray, "--spray"),
		checkLimited(a.Attacker, a.TwoWeapons, "--two-weapons"), checkLimited(a.Attacker, a.OffHand, "--off-hand"),
	)
}

// CheckAble refuses someone who can take no action, or whose condition allows no attack.
func CheckAble(a *character.Actor) error {
	name := a.Conditions().Find(func(c *condition.Condition) bool { return c.NoAttack })
	if name != nil && !a.Named() {
		return cannotAttack.With(name)
	}
	return people.Refuse(a, cmp.Or(a.Barred(), name))
}

// checkLimited refuses a limited action to someone who has only one action a
// round (COC p. 40), or whom an ability bars from it.
func checkLimited(a *character.Actor, takes bool, what string) error {
	if !takes {
		return nil
	}
	switch name := a.Unable(&ability.Held{Ability: &ability.Ability{Limited: true}}); {
	case name == nil:
		return nil
	case a.Named():
		return hasNoTime.With(a.Name, name, what)
	default:
		return noTime.With(name, what)
	}
}

var hasNoTime = i18n.Text{
	EN: "%s (%s) has no limited action, which %s takes; if that is wrong, see game set",
	FR: "%s (%s) n'a pas d'action limitée, ce que demande %s ; si c'est une erreur, voir game set",
}
