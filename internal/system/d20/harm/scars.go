package harm

import (
	"alea/internal/i18n"
)

// FullHP words a change in the full hit points.
var FullHP = i18n.Text{EN: "full HP %d → %d", FR: "PV max %d → %d"}

// scar takes a blow from the victim's full hit points, and returns what it takes.
func (r *Rules) scar(v *Victim, damage int) int {
	taken := min(damage, v.Full())
	v.Keep(r.Wounds.Scars, v.Left(r.Wounds.Scars)+taken)
	return taken
}

func (r *Rules) scars(v *Victim, s *Strike) bool {
	return !s.Temporary && v.Bears(Scarred) && v.Named() && v.Most(r.Wounds.Scars) > 0
}
