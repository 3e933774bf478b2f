package combat

import (
	"alea/internal/i18n"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/vehicle"
)

var (
	fromDefi = i18n.Text{EN: "the défi's gap", FR: "écart du défi"}
	noShot   = i18n.Text{
		EN: "the gap in the défi allows %s no shot with this weapon; wait for it to change, or overrule it with --band",
		FR: "l'écart du défi ne laisse pas %s tirer avec cette arme ; attendez qu'il change, ou passez outre avec --categorie",
	}
)

// joinDefi gives a shot the modifier of the zone that the game's chase défi is in (COC p. 142).
func (in *attackInput) joinDefi() error {
	v, target := &in.aboard, in.Pair.Target.ID
	if v.owner != nil {
		target = v.owner.ID
	}
	aimless := target == "" && v.target.Entry == nil
	if in.Game == nil || aimless || v.hasBand || in.Arm.Kind == gear.Melee || in.defence.magical {
		return nil
	}
	modifier, crosses := vehicle.AcrossGap(in.Game.Party.Game(), in.Actor.ID, target, v.mounted || in.Arm.Is(gear.Mounted))
	switch {
	case !crosses:
		return nil
	case modifier == nil:
		return noShot.With(in.Actor.Name)
	}
	in.Form.Bonuses = in.Form.Bonuses.If(*modifier != 0, *modifier, fromDefi)
	return nil
}
