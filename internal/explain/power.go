package explain

import (
	"alea/internal/ability"
	"alea/internal/i18n"
)

var (
	aims = []i18n.Text{
		ability.AtFoe:    Say("on one foe", "sur un adversaire"),
		ability.AtFoes:   Say("on several foes", "sur plusieurs adversaires"),
		ability.AtArea:   Say("on all in an area", "sur toute une zone"),
		ability.AtSelf:   Say("on oneself", "sur soi"),
		ability.AtAlly:   Say("on an ally or oneself", "sur un allié ou sur soi"),
		ability.AtAllies: Say("on several allies, or oneself", "sur plusieurs alliés, ou sur soi"),
	}

	usedAs      = Say("used with \"power %s\", %s", "s'emploie avec « pouvoir %s », %s")
	mostTargets = Say("%s at most", "%s au plus")
	isSpell     = Say("it is a spell", "c'est un sort")
	needsRoll   = Say("it takes %s", "il faut %s")
	targetsRoll = Say("the target's roll %s", "le jet %s de la cible")
	countsAs    = Say("it counts as the situation %s", "compte comme la situation %s")
	onSuccess   = Say("on a success", "en cas de réussite")
	onFailure   = Say("on a failure", "en cas d'échec")
)

func (w *Writer) power(a *Article, p *ability.Power) {
	var most list
	most.amount(p.Most, mostTargets, w.quantity)
	use := list{usedAs.With(a.ID, Remarked(aims[p.Aims], most...))}
	use.add(p.Spell, isSpell)
	if p.Roll != nil {
		use = append(use, needsRoll.With(w.Attempt(p.Roll)))
	}
	a.Rules = append(a.Rules, clauses(use...))
	who := onTarget
	if p.Aims == ability.AtSelf {
		who = onBearer
	} else if p.Aims.Several() {
		who = onEach
	}
	for _, deed := range w.deeds(p.Does, who) {
		a.Rules = append(a.Rules, under(i18n.If(p.Roll != nil, onSuccess), list{deed}))
	}
	for _, deed := range w.deeds(p.Fails, who) {
		a.Rules = append(a.Rules, under(list{onFailure}, list{deed}))
	}
	if p.Says != nil {
		a.ForGM = append(a.ForGM, p.Says.Text())
	}
}

// OnFailure words the deeds that a failed roll brings on whoever made it.
func (w *Writer) OnFailure(deeds []ability.Deed) (said []i18n.Phrase) {
	for _, deed := range w.deeds(deeds, onBearer) {
		said = append(said, under(list{onFailure}, list{deed}))
	}
	return said
}

// Attempt words the roll that a power needs.
func (w *Writer) Attempt(r *ability.Attempt) i18n.Phrase {
	dc := w.quantity(r.DC)
	if score, isScore := w.Word(Score, i18n.Fold(r.Against)); isScore {
		dc = score
	} else if r.Against != "" {
		dc = targetsRoll.With(Of(w.Name(Tested, r.Against)))
	}
	var remarks list
	remarks.amount(r.Bonus, toRoll, w.Signed)
	if test := w.condition(r.Weakens); test != nil {
		remarks = append(remarks, spaced(weakened, test))
	} else {
		remarks.add(r.Weakens != "", weakened)
	}
	remarks.add(r.Is != nil, countsAs.With(And(Each(r.Is, literal)...)))
	return Remarked(w.test([]string{r.With}, dc), remarks...)
}
