package harm

import (
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
)

var (

	// HitPoints words a change in hit points.
	HitPoints = i18n.Text{EN: "%d → %d HP", FR: "%d → %d PV"}

	plainAmount     = i18n.Text{EN: "%d damage", FR: "%d DM"}
	temporaryAmount = i18n.Plural{
		One:   i18n.Text{EN: "%d temporary damage", FR: "%d DM temporaire"},
		Other: i18n.Text{EN: "%d temporary damage", FR: "%d DM temporaires"},
	}
	fromDR     = i18n.Text{EN: "DR", FR: "RD"}
	fromSTR    = i18n.Text{EN: "FOR", FR: "FOR"}
	betterThan = i18n.Text{EN: "in place of %s", FR: "à la place de %s"}
	raisedTo   = i18n.Text{EN: "raised to %d", FR: "ramené à %d"}
	heldTo     = i18n.Text{EN: "held to %d", FR: "limité à %d"}
	timesStep  = i18n.Text{EN: "×%d = %d", FR: "×%d = %d"}
	extraStep  = i18n.Text{EN: "+ %s = %d", FR: "+ %s = %d"}
	topStep    = i18n.Text{EN: "+ %d (critical) = %d", FR: "+ %d (critique) = %d"}
	againStep  = i18n.Text{EN: "+ %d (the dice again) = %d", FR: "+ %d (les dés à nouveau) = %d"}
	putOff     = i18n.Text{EN: "%d HP will be lost at the end of the scene", FR: "%d PV seront perdus à la fin de la scène"}
	halfStep   = i18n.Text{EN: "halved = %d", FR: "moitié = %d"}
	carried    = i18n.Text{EN: "%d temporary damage against %d HP", FR: "%d DM temporaires pour %d PV"}
	// OutFor says how long a victim is out.
	OutFor       = i18n.Text{EN: "out for %s", FR: "évanoui %s"}
	lastsFor     = i18n.Text{EN: "%s for %s", FR: "%s pendant %s"}
	needsAid     = i18n.Text{EN: "dies within the hour if untreated", FR: "meurt dans l'heure sans soins"}
	weakenedTill = i18n.Text{EN: "weakened until it heals", FR: "affaibli jusqu'à guérison"}
	hamperedTill = i18n.Text{EN: "weakened die on physical tests", FR: "dé affaibli aux tests physiques"}
	toSurvive    = i18n.Text{EN: "to survive", FR: "pour survivre"}
	toStayAwake  = i18n.Text{EN: "to stay awake", FR: "pour tenir"}
	// WoundedToo goes with a worse state.
	WoundedToo = i18n.Text{EN: "serious wound", FR: "blessure grave"}
	vestWorn   = i18n.Text{EN: "the vest's wear is now %d", FR: "l'usure du gilet passe à %d"}
	hpUnknown  = i18n.Text{
		EN: "enough for a serious wound: give --hp to resolve it",
		FR: "assez pour une blessure grave : donnez --hp pour la résoudre",
	}
)

// Steps words how damage was rolled: each step that changed the number.
func (rolled Rolled) Steps() []i18n.Phrase {
	s := rolled.steps
	if s == nil {
		return nil
	}
	var first i18n.Phrase = i18n.Raw(s.base.Shown)
	if s.Bonus.Sum() != 0 || s.raw != s.full {
		first = report.Sum(first, s.Bonus, s.raw)
	}
	var lesser []i18n.Phrase
	if s.lesser != nil {
		lesser = append(lesser, betterThan.With(i18n.Join(", ", Rolled{steps: s.lesser}.Steps()...)))
	}
	var more []string
	for _, sum := range append([]dice.Sum{s.more.Sum}, s.shares...) {
		if sum.Shown != "" {
			more = append(more, sum.Shown)
		}
	}
	return slices.Concat(
		[]i18n.Phrase{first},
		i18n.If(s.floored != s.raw, raisedTo.With(s.floored)),
		i18n.If(more != nil, extraStep.With(strings.Join(more, " + "), s.added)),
		i18n.If(s.topped != s.added, topStep.With(s.topped-s.added, s.topped)),
		i18n.If(s.multiplied != s.topped, timesStep.With(s.Times, s.multiplied)),
		i18n.If(s.again != s.multiplied, againStep.With(s.again-s.multiplied, s.again)),
		i18n.If(s.Extra != nil, extraStep.With(s.extra.Shown, s.extended)),
		i18n.If(s.uncapped != s.extended, report.Sum(report.Say(s.extended), s.stopped, s.uncapped)),
		i18n.If(s.full != s.uncapped, heldTo.With(s.full)),
		lesser,
	)
}

func (t *Taken) steps(rolled []i18n.Phrase) i18n.Phrase {
	before := t.Total
	var halves []i18n.Phrase
	for i := 0; i < t.halvings && before > 0; i++ {
		before /= 2
		halves = append(halves, halfStep.With(before))
	}
	switch s := t.Rolled.steps; {
	case len(rolled) == 0 && before != t.Total:
		rolled = []i18n.Phrase{report.Say(t.Total)}
	case len(rolled) != 1 || t.Damage == t.Total || s.Bonus.Sum() != 0:
	case before == t.Total:
		return report.Sum(rolled[0], t.Reduction, t.Damage)
	case s.base.Dice > 0:
		rolled = []i18n.Phrase{report.Sum(rolled[0], nil, t.Total)}
	}
	return i18n.Join(", ", slices.Concat(
		rolled,
		halves,
		i18n.If(before != t.Damage, report.Sum(report.Say(before), t.Reduction, t.Damage)),
	)...)
}

// Amount words a number of points of the strike's damage.
func (s Strike) Amount(points int) i18n.Phrase {
	if s.Temporary {
		return temporaryAmount.Of(points)
	}
	return plainAmount.With(points)
}

var noWorse = i18n.Text{EN: "No worse", FR: "Rien de plus"}

// Tell words what one victim suffers: the dodge, the damage, then the wound.
func (r *Rules) Tell(s *Suffering, v *Victim) []report.Block { return r.tell(s, v, s.Steps()) }

// TellShare is Tell for one of several victims of damage that is already told.
// Each line begins with the victim's name.
func (r *Rules) TellShare(s *Suffering, v *Victim) []report.Block {
	blocks := r.tell(s, v, nil)
	if len(blocks) == 0 {
		blocks = []report.Block{report.Headed(character.States[character.Unhurt].Name, character.States[character.Unhurt].Tone, nil)}
	}
	return owned(i18n.Raw(v.Label), blocks)
}

func owned(owner i18n.Phrase, blocks []report.Block) []report.Block {
	for i, b := range blocks {
		if b.Head != nil {
			blocks[i].Head = report.Owned.With(owner, b.Head)
		} else {
			blocks[i].Body = report.Owned.With(owner, b.Body)
		}
	}
	return blocks
}

func (one inflicted) say(v *Victim) i18n.Phrase {
	switch {
	case one.immune != nil:
		return character.Immune.With(v.Name, one.state.Name, one.immune)
	case one.span != nil:
		return lastsFor.With(one.state.Name, one.span)
	case one.until != clock.PutRight:
		return i18n.Join(" ", one.state.Name, clock.Untils[one.until].Name)
	}
	return one.state.Name
}

func (r *Rules) tell(s *Suffering, v *Victim, rolled []i18n.Phrase) []report.Block {
	after, w, blocks := s.after.Get(), s.Wound(), s.Dodged.Tell()
	if s.Rolled.steps != nil {
		blocks = append(blocks, report.Headed(s.Strike.Amount(s.Damage), report.Plain, s.steps(rolled)))
	}
	var conditions []i18n.Phrase
	for _, a := range *after.afflicted.Get() {
		one := inflicted{state: a.State, until: a.Until, immune: v.Immunity(a.State.ID)}
		if a.Lasts.Time.Expr != nil {
			one.span = &a.Span
		}
		conditions = append(conditions, one.say(v))
	}
	blocks = slices.Concat(
		blocks,
		report.RowIf(s.Wear != v.Wear, vestWorn.With(s.Wear)),
		report.RowIf(s.stoppedBy != nil && s.stoppedBy.Defers, putOff.With(s.stopped)),
		after.resisted.Tell(),
		report.RowIf(len(conditions) > 0, report.Semicolons(conditions)),
		report.RowIf(
			!v.HasHP && r.bleeds(v) && v.HasCON() && !s.Strike.Temporary && s.Damage >= r.Threshold(v) && w.State == character.Hurt,
			hpUnknown,
		),
		w.Death.TellFor(toSurvive),
		w.Awake.TellFor(toStayAwake),
	)
	blocks = append(blocks, report.RowIf(w.Scar > 0, FullHP.With(v.Full(), v.Full()-w.Scar))...)
	if w.State < character.Hurt || v.HasHP && s.Rolled.steps != nil {
		name := character.States[w.State].Name
		if w.State == character.Unhurt && v.HP < v.HPMax {
			name = noWorse
		}
		blocks = append(blocks, report.Headed(name, character.States[w.State].Tone, r.sayWound(w, v)))
	}
	return append(blocks, r.tellReaction(after.reactions.Get())...)
}

func (r *Rules) sayWound(w *Wound, v *Victim) i18n.Phrase {
	lasting := weakenedTill
	if r.Severe.Enabled {
		lasting = hamperedTill
	}
	if nature := r.nature(v); nature != nil && nature.Say(v, w) != nil {
		return nature.Say(v, w)
	}
	return report.Semicolons(
		i18n.If(v.HasHP && w.HP != v.HP, HitPoints.With(v.HP, w.HP)),
		i18n.If(v.HasHP && w.Temporary > 0, carried.With(w.Temporary, w.HP)),
		i18n.If(w.State == character.Dying && !w.Whole, WoundedToo),
		i18n.If(w.State == character.Dying, needsAid),
		i18n.If(w.State == character.Unconscious, WoundedToo),
		i18n.If(w.Minutes != nil, OutFor.With(clock.Span{Sum: *w.Minutes.Get(), Unit: clock.Minutes})),
		i18n.If(w.State == character.SeriousWound && v.Enduring().Weakened, lasting),
	)
}
