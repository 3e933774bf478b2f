package explain

import (
	"alea/internal/ability"
	"alea/internal/i18n"
)

var (
	reduction = Say("%s to DR", "%s en RD")
	absorbing = Say(
		"absorbs damage, up to the state's rank in all",
		"absorbe les DM, jusqu'à épuiser le rang de l'état",
	)
	absorbsSome = Say(
		"absorbs %s damage of each blow, up to the state's rank in all",
		"absorbe %s DM par coup, jusqu'à épuiser le rang de l'état",
	)
	halving   = Say("damage is halved", "les DM sont divisés par 2")
	negating  = Say("no damage is taken", "aucun DM n'est subi")
	softening = Say("what DR leaves is halved", "ce que laisse la RD est divisé par 2")
	shrugging = Say(
		"a blow of %s damage or less, after DR, does nothing",
		"un coup de %s DM ou moins, après la RD, est sans effet",
	)
	capping = Say(
		"a blow does %s damage at most, after DR",
		"un coup fait au plus %s DM, après la RD",
	)
	deferring = Say(
		"the damage is put off to the end of the scene",
		"les DM sont reportés à la fin de la scène",
	)
	sparing = Say(
		"a blow that would leave no HP is ignored",
		"un coup qui ne laisserait aucun PV est ignoré",
	)

	parryTest  = Say("once hit, a test %s against %s", "une fois touché, un test %s contre %s")
	attackRoll = Say("the attack's total", "le total de l'attaque")
	onAPass    = Say("%s; on a pass, %s", "%s ; en cas de réussite, %s")
	missing    = Say("the attack misses", "l'attaque est manquée")
	evading    = Say("once hit, %s", "une fois touché, %s")
)

// guards lists what an effect sets against a blow. If it has a parry, all of them depend on that parry.
func (w *Writer) guards(e *ability.Effect) list {
	var all list
	if e.Absorbs {
		all.add(e.DR == "", absorbing)
		all.amount(e.DR, absorbsSome, w.quantity)
	} else {
		all.amount(e.DR, reduction, w.Signed)
	}
	all.add(e.Halves, halving)
	all.add(e.Negates, negating)
	all.add(e.Softens, softening)
	all.amount(e.Shrugs, shrugging, w.quantity)
	all.amount(e.Cap, capping, w.quantity)
	all.add(e.Defers, deferring)
	all.add(e.Spares, sparing)
	if !e.Parries() {
		return all
	}
	all.add(all == nil, missing)
	earned := And(all...)
	if luck := w.condition(e.Chance); luck != nil {
		earned = spaced(earned, luck)
	}
	if e.Parry == nil {
		return list{evading.With(earned)}
	}
	return list{onAPass.With(w.parry(e.Parry), earned)}
}

func (w *Writer) parry(p *ability.Parry) i18n.Phrase {
	var remarks list
	remarks.amount(p.Bonus, toRoll, w.Signed)
	remarks.add(p.Weakens, weakened)
	var dc i18n.Phrase = attackRoll
	if p.DC != "" {
		dc = w.quantity(p.DC)
	}
	return Remarked(parryTest.With(Of(w.Name(Tested, p.With)), dc), remarks...)
}
