package party

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/test"
)

var (
	whichWeapon = i18n.Text{EN: "%s has several weapons; name one with --weapon: %s", FR: "%s a plusieurs armes ; nommez-en une avec --weapon : %s"}
	notItsOwn   = i18n.Text{EN: "--weapon: %s (%s has: %s)", FR: "--weapon : %s (%s a : %s)"}
	withWeapon  = i18n.Text{EN: "with: %s", FR: "avec : %s"}
	alreadyDead = i18n.Text{EN: "%s is dead; pick another target, or see game set", FR: "%s est mort ; choisissez une autre cible, ou voir game set"}
)

// arms returns the ids of all that the character attacks with.
func (h *hero) arms() []string {
	ids := slices.Sorted(maps.Keys(h.attacks))
	for _, weapon := range h.weapons {
		ids = append(ids, weapon.ID)
	}
	return ids
}

// ownAttack returns the attack of the sheet that name stands for.
func (h *hero) ownAttack(name string) (id string, found bool) {
	for _, id := range slices.Sorted(maps.Keys(h.attacks)) {
		names := h.attacks[id].Name
		if slices.ContainsFunc(append([]string{id, names.FR, names.EN}, names.Also...), func(own string) bool { return i18n.Same(own, name) }) {
			return id, true
		}
	}
	return "", false
}

// kindOf is that of the attack, or else of the catalogue's weapons that have its
// name or begin with it.
func (h *hero) kindOf(id string) combat.Kind {
	a := h.attacks[id]
	if a.Kind != nil {
		return *a.Kind
	}
	if weapon, err := combat.WeaponList.Find(h.pack, id); err == nil {
		return weapon.Value.Kind
	}
	weapons, _ := pack.Entries[combat.Weapon](h.pack, combat.WeaponList.ID) // without them, the range decides
	if i := slices.IndexFunc(weapons, func(w pack.Entry[combat.Weapon]) bool { return strings.HasPrefix(w.ID, id+"-") }); i >= 0 {
		return weapons[i].Value.Kind
	}
	if a.Range > 0 {
		return combat.Ranged
	}
	return combat.Melee
}

// arm settles the actor's weapon. It returns its kind, and its figures if it is an
// attack of the sheet's own.
func (p *play) arm() (kind combat.Kind, own *Attack, err error) {
	h, name := p.actor, p.Typed("weapon")
	if name == "" && p.Has("damage") {
		return combat.KindImplied(func(flag string) bool { return p.Has(flag) && p.Typed(flag) != "false" && p.Typed(flag) != "0" }), nil, nil
	}
	arms := h.arms()
	if name == "" && len(arms) > 1 {
		return 0, nil, whichWeapon.With(h.Name, strings.Join(arms, ", "))
	} else if name == "" {
		name = cmp.Or(append(arms, h.Characters.Unarmed)...)
	}
	if id, found := h.ownAttack(name); found {
		p.Take("weapon")
		action.Give(p.Scene, "damage", h.attacks[id].Damage.String())
		return h.kindOf(id), new(h.attacks[id]), nil
	}
	weapon, err := combat.WeaponList.Find(p.pack, name)
	if err != nil {
		return 0, nil, notItsOwn.With(err, h.Name, strings.Join(append(arms, h.Characters.Unarmed), ", "))
	}
	if !p.Has("weapon") {
		p.Note(withWeapon.With(weapon.Name))
	}
	action.Give(p.Scene, "weapon", weapon.ID)
	return weapon.Value.Kind, nil, nil
}

func (p *play) attack() error {
	var style Style
	magic := p.Has("vs-magic") || style.UnmarshalText([]byte(p.Typed("stat"))) == nil && style == Magic
	if p.actor != nil {
		if err := p.strike(magic); err != nil {
			return err
		}
	}
	target, err := p.hero(p.Target())
	if target == nil || err != nil {
		return err
	} else if target.Is(dead) {
		return alreadyDead.With(target.Name)
	}
	action.Give(p.Scene, "def", target.def.value(), "vs-magic")
	if p.giveAll("vs-condition", target.hampers()); p.Has("weapon", "damage") || p.actor != nil && !magic {
		p.expose(target, "wound")
	}
	return nil
}

// strike gives the attacker's side.
func (p *play) strike(magic bool) error {
	h := p.actor
	if name := h.suffering().Find(func(c *test.Condition) bool { return c.NoAttack }); name != nil {
		return cannotAct.With(h.Name, name)
	}
	action.Give(p.Scene, "per", h.mods[test.PER])
	if magic {
		p.usual = Magic.String()
		return nil
	}
	kind, own, err := p.arm()
	if kind != combat.Melee {
		p.usual, p.shaken = Ranged.String(), kind == combat.Firearm && h.Is(recoiled)
	}
	if own != nil {
		p.base = &own.Mod
		action.GiveAny(p.Scene, "firearm", kind == combat.Firearm)
		action.GiveAny(p.Scene, "ranged", kind == combat.Ranged)
		action.GiveAny(p.Scene, "range", own.Range*action.BoolOf(kind != combat.Melee).Int)
		action.GiveAny(p.Scene, "temporary", own.Temporary)
		action.GiveAny(p.Scene, "suited", own.Temporary)
	}
	action.Give(p.Scene, "strength", h.score(test.FOR))
	action.Give(p.Scene, "shooter-con", h.mods[test.CON])
	p.After(func(result action.Value) error {
		h.Mark(recoiled, h.Is(recoiled) || result.Get("recoil").Int != 0)
		return nil
	})
	return err
}

func (p *play) blast() error {
	p.Target()
	for _, c := range p.Targets {
		h, err := p.read(c)
		if err != nil {
			return err
		}
		details := append(h.body(), action.Detail("dex-mod", h.mods[test.DEX]))
		for _, id := range h.hampers() {
			details = append(details, action.Detail("condition", id))
		}
		action.Give(p.Scene, "who", action.Person(h.ID, details))
		p.After(func(result action.Value) error { return h.suffer(result.Get("targets").Named(h.ID), "wound") })
	}
	return nil
}

func (p *play) damage() error {
	h, err := p.hero(cmp.Or(p.Target(), p.Actor()))
	if err == nil && p.actor != nil && p.Target() != nil {
		err = action.Clash("as", "target")
	}
	if err == nil {
		p.giveAll("condition", h.hampers())
		p.expose(h, "outcome")
	}
	return err
}

// smash adds FOR to a melee weapon, as an attack does.
func (p *play) smash() error {
	if p.actor == nil {
		return nil
	}
	kind, own, err := p.arm()
	if kind == combat.Melee && own == nil && !p.Has("damage") {
		p.Add("damage-bonus", action.Terms{p.actor.mod(test.FOR)})
	}
	return err
}

// surprise lasts for the first round of the fight (COC p. 39).
func (p *play) surprise() error {
	ambusher, err := p.hero(p.Target())
	if ambusher != nil {
		action.Give(p.Scene, "vs", ambusher.mods[test.DEX])
	}
	p.onOutcome(p.actor, "surprised", func(h *hero) error { return h.afflict(h.Characters.Surprised, h.seconds(test.Rounds)) })
	return err
}

// onOutcome records something of a character, if there is one, after an outcome.
func (p *play) onOutcome(h *hero, outcome string, record func(*hero) error) {
	p.After(func(result action.Value) error {
		if h == nil || result.Get("outcome").Text != outcome {
			return nil
		}
		return record(h)
	})
}

func (p *play) initiative() error {
	p.Target()
	for _, c := range slices.Concat(p.Actors, p.Targets) {
		h, err := p.read(c)
		if err != nil {
			return err
		}
		details := []action.Setting{action.Detail("init", h.init.value()), action.Detail("per", h.score(test.PER))}
		if h.npc {
			details = append(details, action.Detail("npc", true))
		}
		for _, id := range h.conditions() {
			details = append(details, action.Detail("condition", id))
		}
		action.Give(p.Scene, "who", action.Person(h.ID, details))
	}
	return nil
}
