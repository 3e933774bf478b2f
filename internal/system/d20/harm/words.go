package harm

import "alea/internal/ability"

// The words that damage reads. A genre declares those that its abilities use.
const (
	// Exposed is borne by a victim whose own damage reduction does not count against a blow.
	Exposed ability.Mark = "exposed"
	// Scarred is borne by one from whose full hit points it comes.
	Scarred ability.Mark = "scarred"
	// Overlap is how much of a victim's damage reduction does not add to its armour's.
	Overlap ability.Setting = "overlap"
	// ShapeCON is the CON modifier of a creature whose shape the victim has taken, which sets its wounds.
	ShapeCON ability.Setting = "shape-con"
)
