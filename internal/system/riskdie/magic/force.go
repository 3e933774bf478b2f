package magic

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
)

var (
	whichSpell = i18n.Text{
		EN: "several spells could be cancelled on %s; name one: %s",
		FR: "plusieurs sorts peuvent être annulés sur %s ; nommez-en un : %s",
	}
	undone    = i18n.Text{EN: "%s ends", FR: "%s prend fin"}
	tooStrong = i18n.Text{EN: "%s is of rank %d, and stays", FR: "%s est de rang %d, et demeure"}
	tooWide   = i18n.Text{
		EN: "%s covers a larger area, and stays",
		FR: "%s couvre une zone plus grande, et demeure",
	}
	nothingOn = i18n.Text{
		EN: "the game knows of no spell on %s",
		FR: "la partie ne connaît aucun sort sur %s",
	}
)

// onSelf reports whether a working that names no target falls on its caster (LSS, "Les sorts").
func (in *casting) onSelf() bool {
	untargeted := in.sheets == nil && in.strangers == nil && !in.hasLone && in.lone.Who.Unplaced() == nil
	personal := in.Effect.Helps() || in.Effect == talent.Cancel && in.on != ""
	return in.caster.Who.Named && untargeted && personal && in.Range == 0 && in.Area == 0
}

// welcome reports whether a target has no reason to resist.
func (in *casting) welcome(t *Target) bool {
	if in.Effect != talent.Cancel {
		return in.Effect.Helps()
	}
	relieves := t.undoes != nil && !t.undoes.Held && t.undoes.Effect == talent.Harm
	return relieves || t.Who.ID() == in.caster.Who.ID()
}

// aim settles what the working is on, for each target.
func (in *casting) aim() (err error) {
	if in.Effect == talent.Cancel {
		return in.aimCancel()
	}
	for _, t := range in.targets {
		if t.on, err = t.Who.Aim(in.Effect, in.on); err != nil {
			return err
		}
	}
	return nil
}

// boostTested has an ordinary technique raise the pair that it tests.
func (in *casting) boostTested() {
	if pair := in.caster.Who.Query.Pair; pair.Given() {
		in.targets[0].on = character.Aim(pair.String())
	}
}

// spellsOn returns the spells that a character bears, and then those that it only keeps up.
func spellsOn(who *character.Participant) character.States {
	all := who.States.Where(func(s character.State) bool { return s.Source == character.BySpell })
	borne := all.Borne()
	return append(borne, all.Held().Where(func(held character.State) bool {
		return !slices.ContainsFunc(borne, func(s character.State) bool { return s.Caster == who.ID() && s.Cast == held.Cast })
	})...)
}

// aimCancel picks one spell on each target (LSS, "Les sorts génériques").
func (in *casting) aimCancel() error {
	var known character.States
	found := false
	for _, t := range in.targets {
		spells := spellsOn(&t.Who)
		known = append(known, spells...)
		if in.on != "" {
			spells = spells.Where(func(s character.State) bool { return s.Called(in.on) })
		}
		if spells.Borne() != nil {
			spells = spells.Borne()
		}
		if within := spells.Where(in.overcomes); within != nil {
			spells = within
			if ids := within.IDs(); len(ids) > 1 {
				return whichSpell.With(t.Who.Name(), strings.Join(ids, ", "))
			}
		}
		if spells != nil {
			t.undoes, found = &spells[0], true
		}
	}
	if in.on != "" && !found {
		return known.Missing(in.on)
	}
	return nil
}

func (in *casting) outranks(s character.State) bool { return s.Rank <= in.Rank-in.Subjective }

// overcomes reports whether a cancellation is strong and wide enough for a spell. An
// epic one has no levels of area to match.
func (in *casting) overcomes(s character.State) bool {
	return in.outranks(s) && (s.Area <= in.Area || in.source == character.ByEpic)
}

func (in *casting) tellUndoing(t *Target) []report.Block {
	s := t.undoes
	switch {
	case s == nil:
		return report.NoteIf(in.Effect == talent.Cancel && t.Who.Named, nothingOn.With(t.Who.Name()))
	case in.overcomes(*s):
		return []report.Block{report.Note(undone.With(s.Label()))}
	case in.outranks(*s):
		return []report.Block{report.Note(tooWide.With(s.Label()))}
	}
	return []report.Block{report.Note(tooStrong.With(s.Label(), s.Rank))}
}

// span is how long a level of duration lasts. Where a pack gives no time, the first
// level lasts for a scene and any other for a day.
func (r *Rules) span(level int) character.Span {
	switch minutes := r.Spells.Minutes; {
	case level == 0:
		return character.Span{Until: character.NextAction}
	case level <= len(minutes):
		return character.Span{Minutes: minutes[level-1]}
	case level == 1:
		return character.Span{Until: character.SceneEnd}
	}
	return character.Span{Minutes: character.MinutesInDay}
}

// lingers reports whether the working leaves anything in force.
func (in *casting) lingers() bool {
	return in.Duration > 0 || in.Effect == talent.Ward || in.Effect == talent.Boost || in.Effect == talent.Enchant
}

// recordForce ends what a cast has cancelled, and records what it leaves in force. It must
// follow the record of the caster's action, which ends the instant spells of the one before.
func (r *Rules) recordForce(ledger *character.Ledger, in *casting, out *cast) {
	var bearers []int
	afar := false
	for i, t := range in.targets {
		on := &out.each[i]
		switch {
		case !on.Passed() || on.Spent:
		case t.undoes != nil && in.overcomes(*t.undoes):
			ledger.Change(&t.Who, func(a *character.Actor) { ledger.Dispel(a, *t.undoes) })
			afar = true
		case t.Who.Named && in.Effect != talent.Cancel:
			bearers = append(bearers, i)
		default:
			afar = true
		}
	}
	keptUp := bearers != nil || afar && in.Duration > 0
	if !in.lingers() || !keptUp {
		return
	}
	state := character.State{
		Name: i18n.Fold(in.caster.Who.Query.LearnedID), Effect: in.Effect, Span: r.span(in.Duration),
		Source: in.source, Rank: in.Rank, Area: in.Area, Afar: afar,
		Rows: in.Effect == talent.Ward && in.Unit == Rows, Told: in.Effect == talent.Narrated || in.Subjective > 0,
	}
	if in.Effect == talent.Harm {
		state.Physical, state.Finesse = in.Physical, in.Finesse
	}
	state = in.hold(ledger, state)
	for _, i := range bearers {
		t := in.targets[i]
		state.On = t.on
		if in.Effect != talent.Narrated {
			state.Amount = out.each[i].Amount
		}
		ledger.Change(&t.Who, func(a *character.Actor) { ledger.Put(a, state) })
	}
}

// hold notes the working on its caster. A caster with no sheet has no next action, so the
// working ends with the scene.
func (in *casting) hold(ledger *character.Ledger, state character.State) character.State {
	if !in.caster.Who.Named && state.Until == character.NextAction {
		state.Until = character.SceneEnd
	}
	ledger.Change(&in.caster.Who, func(a *character.Actor) { state = a.Hold(state) })
	return state
}
