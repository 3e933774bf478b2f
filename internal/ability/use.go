package ability

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	notHeld = i18n.Text{EN: "--%s: %s has no ability or situation %q; %s", FR: "--%s : %s n'a ni capacité ni situation « %s » ; %s"}
	hasNone = i18n.Text{EN: "see game show", FR: "voir game show"}
	idle    = i18n.Text{EN: "--%s: %q does nothing in this roll; remove it", FR: "--%s : « %s » ne fait rien dans ce jet ; retirez-le"}
	usedUp  = i18n.Text{
		EN: "%s has no use of %s left this %s; if that is wrong, see game set",
		FR: "%s ne peut plus utiliser %s (une limite par %s) ; si c'est une erreur, voir game set",
	}
	tooDear   = i18n.Text{EN: "%s costs %d (%s), which %s does not have", FR: "%s coûte %d (%s), que %s n'a pas"}
	forTheGM  = i18n.Text{EN: "for the GM to apply: %s", FR: "à appliquer par le MJ : %s"}
	restForGM = i18n.Text{EN: "the rest is for the GM to apply: %s", FR: "le reste est à appliquer par le MJ : %s"}
	leftToGM  = i18n.Text{EN: "for the GM, %s: %s", FR: "pour le MJ, %s : %s"}
	usePower  = i18n.Text{
		EN: "%s is paid for, and not applied; power %s does both",
		FR: "%s est payé, sans être appliqué ; pouvoir %s fait les deux",
	}
	notCounted = i18n.Text{EN: "not counted in any damage: %s", FR: "non compté dans les DM : %s"}
	counting   = i18n.Text{EN: "counting %s", FR: "en comptant %s"}
)

// Use is what one character's abilities do in one request.
type Use struct {
	Kit    *Kit
	Owner  string // its name
	Wishes Wishes
	Others []string // what else the system lets it name, such as paths
	Cover  Cover

	served      []string
	due, unseen []*Held
	counted     []*Bound
	called      *Held
}

func once(list []*Held, h *Held) []*Held {
	if slices.Contains(list, h) {
		return list
	}
	return append(list, h)
}

// Count notes the character's effects that a rule has taken. Any other's are passed over.
func (u *Use) Count(effects []*Bound) {
	for _, b := range effects {
		if !u.Kit.has(b.By) {
			continue
		}
		u.counted = append(u.counted, b)
		// A name that only repeats what counts anyway does no harm.
		if u.Grant(b.By.names...) && b.when != nil {
			u.due = once(u.due, b.By)
		}
		situations := b.when
		if situations == nil {
			situations = b.By.Situations()
		}
		if b.By.free() && u.Grant(situations...) && b.when != nil {
			u.due = once(u.due, b.By)
		}
	}
}

func (k *Kit) has(h *Held) bool {
	for i := range k.All {
		if &k.All[i] == h {
			return true
		}
	}
	return false
}

// Mention has the text name an effect whose part shows as no term of the roll.
func (u *Use) Mention(b *Bound) {
	if u.Kit.has(b.By) || b.By.State {
		u.unseen = once(u.unseen, b.By)
	}
}

// Remind has the text give the part that a state's effect leaves to the GM. Its situations have then served.
func (u *Use) Remind(b *Bound) {
	u.counted = append(u.counted, b)
	if b.when != nil {
		u.Grant(slices.Concat(b.when, b.By.names)...)
	}
}

// Call has an ability paid for that no effect of the bearer's calls on: a power, or a loan.
func (u *Use) Call(h *Held) { u.due, u.called = once(u.due, h), h }

// Due returns the abilities that have been called on.
func (u *Use) Due() []*Held { return u.due }

// Grant reports whether any of the folded names was wished, which has then served.
func (u *Use) Grant(names ...string) (wished bool) {
	for _, name := range u.Wishes {
		if slices.Contains(names, name) {
			u.served, wished = append(u.served, name), true
		}
	}
	return wished
}

// Left returns the wishes that have not yet served.
func (u *Use) Left() Wishes {
	return slices.DeleteFunc(slices.Clone(u.Wishes), func(name string) bool { return slices.Contains(u.served, name) })
}

// leaveToGM grants the abilities that the GM applies: they are pointed out, and paid for.
func (u *Use) leaveToGM() {
	for i := range u.Kit.All {
		h := &u.Kit.All[i]
		// A power's name may have served as the situation of the state that it left.
		if h.Effects == nil && h.Power != nil && !u.Left().Any(h.names) {
			continue
		}
		byGM := h.InPart() && !h.servesAllies() || h.Mode() == ByHand || h.Effects == nil
		if byGM && u.Grant(h.names...) && !u.paysAsItFires(h) {
			u.due = once(u.due, h)
		}
	}
}

// paysAsItFires reports whether the roll has an effect of the ability's that takes its own price.
// To pay beforehand would leave it nothing to pay with.
func (u *Use) paysAsItFires(h *Held) bool {
	return slices.ContainsFunc(u.counted, func(b *Bound) bool { return b.By == h && b.selfPaid() })
}

// refuse tells a name that does not fit the roll from one that the character lacks.
func (u *Use) refuse(flag, name string) error {
	if u.Kit.AnswersTo(name) || slices.Contains(u.Others, name) {
		return idle.With(flag, name)
	}
	var hint i18n.Phrase = hasNone
	if usable := slices.Compact(slices.Sorted(slices.Values(append(u.Kit.Names(), u.Others...)))); usable != nil {
		hint = i18n.Hint(name, usable)
	}
	return i18n.UnknownError{Message: notHeld.With(flag, u.Owner, name, hint)}
}

// Payer is a character, from whose figures an ability's costs are taken.
type Payer interface {
	Figured
	// Pay takes n from a figure, by its folded name, and reports whether it had them.
	// Below 0, it gives them back.
	Pay(figure string, n int) bool
}

// Pay counts one use of each ability that was called on, and takes its costs.
func (u *Use) Pay(payer Payer, counts *sheet.Counts) error {
	payer = u.Cover.For(payer)
	for _, h := range u.due {
		if err := h.Pay(u.Owner, payer, counts); err != nil {
			return err
		}
	}
	return nil
}

// Refund gives back the price of each ability that had only some parts to give, since
// the roll never came to them.
func (u *Use) Refund(idle func(*Bound) bool, payer Payer, counts *sheet.Counts) {
	for _, h := range u.due {
		if u.Idle(h.ID, idle) {
			h.Refund(payer, counts)
		}
	}
}

// Idle reports whether that holds of each effect that was called on, in the ability with an id.
func (u *Use) Idle(id string, idle func(*Bound) bool) bool {
	own := slices.DeleteFunc(slices.Clone(u.counted), func(b *Bound) bool { return b.By.ID != id || b.Unasked() })
	return len(own) > 0 && !slices.ContainsFunc(own, func(b *Bound) bool { return !idle(b) })
}

// didNothing reports whether each of an ability's counted effects is idle, by one of the tests.
func (u *Use) didNothing(h *Held, tests []func(*Bound) bool) bool {
	own := slices.DeleteFunc(slices.Clone(u.counted), func(b *Bound) bool { return b.By != h })
	served := func(b *Bound) bool {
		return !slices.ContainsFunc(tests, func(idle func(*Bound) bool) bool { return idle(b) })
	}
	return len(own) > 0 && !slices.ContainsFunc(own, served)
}

// Marks reports whether an effect that has counted gives a mark.
func (u *Use) Marks(mark Mark) bool {
	return slices.ContainsFunc(u.counted, func(b *Bound) bool { return b.Marks(mark) })
}

// Notes names what is left to the GM, and what counted without showing, unless the roll left it idle.
func (u *Use) Notes(idle ...func(*Bound) bool) (notes []report.Block) {
	var said []*pack.Wording
	var told []*Held
	for _, b := range u.counted {
		if b.Says != nil && b.After == 0 && !b.Parries() && !slices.Contains(said, b.Says) {
			said, notes = append(said, b.Says), append(notes, b.By.Leaves(b.Says))
		}
		if b.Gives(Said | Redo) {
			told = append(told, b.By)
		}
	}
	for _, h := range u.due {
		switch {
		case h == u.called && h.Power == nil && !h.usable():
			notes = append(notes, report.Row(forTheGM.With(cited(h.Name, h.Page))))
		case slices.Contains(told, h) || h == u.called:
		case h.Effects == nil && h.Power != nil:
			notes = append(notes, report.Row(usePower.With(h.Name, h.ID)))
		case h.Says != nil:
			notes = append(notes, h.Leaves(h.Says))
		case h.Mode() == ByHand:
			notes = append(notes, report.Row(forTheGM.With(cited(h.Name, h.Page))))
		case h.InPart():
			notes = append(notes, report.Row(restForGM.With(cited(h.Name, h.Page))))
		}
	}
	var names []i18n.Text
	for _, h := range u.unseen {
		if !u.didNothing(h, idle) {
			names = append(names, h.Name)
		}
	}
	if names != nil {
		notes = append(notes, report.Row(counting.With(i18n.Join(", ", names...))))
	}
	return notes
}

// Leaves words a part of the ability that is left to the GM.
func (h *Held) Leaves(part *pack.Wording) report.Block {
	return report.Row(leftToGM.With(cited(h.Name, h.Page), part.Text()))
}

// Shields points out what the GM must weigh before the bearer loses hit points.
func (k *Kit) Shields() (notes []report.Block) {
	for _, h := range k.All {
		if h.Shields {
			notes = append(notes, report.Row(notCounted.With(cited(h.Name, h.Page))))
		}
	}
	return notes
}

// Names returns all that --use takes of the character.
func (k *Kit) Names() (names []string) {
	for _, h := range k.All {
		if h.usable() || !h.free() && h.Power == nil {
			names = append(names, h.ID)
		}
		names = append(names, h.Situations()...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// AnswersTo reports whether a wish names one of the abilities, or one of their situations.
func (k *Kit) AnswersTo(name string) bool {
	return slices.ContainsFunc(k.All, func(h Held) bool {
		return slices.Contains(h.names, name) || slices.Contains(h.Situations(), name)
	})
}

// Lasting returns the wishes that hold for the whole of a contest. An ability with a limit
// or a price serves for one round, unless it is written for that contest's action.
func (k *Kit) Lasting(wishes Wishes, contest Tag) Wishes {
	return slices.DeleteFunc(slices.Clone(wishes), func(name string) bool {
		return slices.ContainsFunc(k.Effects, func(b Bound) bool {
			return b.when != nil && !b.By.free() && slices.Contains(b.By.names, name) && !b.Names(contest)
		})
	})
}

// Limited returns the ability that takes the whole turn, among those that are called on, or nil.
func (u *Use) Limited() *Held {
	if i := slices.IndexFunc(u.due, func(h *Held) bool { return h.Limited }); i >= 0 {
		return u.due[i]
	}
	return nil
}

// Limits reports whether a wish names an ability that takes the whole turn.
func (k *Kit) Limits(wishes Wishes) bool {
	return wishes != nil && slices.ContainsFunc(k.All, func(h Held) bool { return h.Limited && wishes.Any(h.names) })
}

var notABlow = i18n.Text{
	EN: "--use: %s is a power, and changes no other attack; use: power %s",
	FR: "--use : %s est un pouvoir, et ne modifie aucune autre attaque ; utilisez : pouvoir %s",
}

// RefusePowers refuses a wish that names a power and nothing else, so that no weapon is used in its place.
func (k *Kit) RefusePowers(wishes Wishes) error {
	for _, h := range k.All {
		if h.Power != nil && h.Effects == nil && wishes.Any(h.names) {
			return notABlow.With(h.Name, h.ID)
		}
	}
	return nil
}

// Repeated returns the wishes that still hold in the attacks which follow a first. An ability
// with a limit or a price serves once, unless it is what gives them.
func (k *Kit) Repeated(wishes Wishes) Wishes {
	return slices.DeleteFunc(slices.Clone(wishes), func(name string) bool {
		return slices.ContainsFunc(k.All, func(h Held) bool {
			return !h.free() && slices.Contains(h.names, name) &&
				!slices.ContainsFunc(h.Effects, func(e Effect) bool { return e.Extra != "" })
		})
	})
}
