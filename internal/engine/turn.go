package engine

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/sheet"
)

var (
	targetTwice = i18n.Text{
		EN: "the target is named twice, as %q and with --target; keep one",
		FR: "la cible figure deux fois, par « %s » et par --cible ; n'en gardez qu'une",
	}
	noActor = i18n.Text{
		EN: "nobody is named to act on %q; name someone with --as, or start a fight with: game start",
		FR: "personne n'agit sur « %s » ; nommez quelqu'un avec --pour, ou lancez un combat avec : partie commencer",
	}
	ownTarget = i18n.Text{
		EN: "it is still the turn of %s; name another target, or go on with: game next",
		FR: "c'est encore à %s d'agir ; nommez une autre cible, ou continuez avec : partie suivant",
	}
	noTargetYet = i18n.Text{
		EN: "%s has no target yet; add a name%s",
		FR: "%s n'a pas encore de cible ; ajoutez un nom%s",
	}
	targetDown = i18n.Text{
		EN: "%s's last target, %s, is down (%s); add a name%s",
		FR: "%s visait %s, qui est à terre (%s) ; ajoutez un nom%s",
	}
	// NobodysTurn refuses what needs an actor, once the one who had the turn is gone.
	NobodysTurn = i18n.Text{
		EN: "it is nobody's turn; go on with: game next",
		FR: "ce n'est le tour de personne ; continuez avec : partie suivant",
	}
	amongThese = i18n.Text{EN: ": %s", FR: " : %s"}
)

// turn is a request as it is completed for its one actor.
type turn struct {
	*Session
	r      *Request
	how    *action.InTurn
	actor  *sheet.Character
	stance action.Stance
}

// Fighting reports whether a fight was started, and has not ended.
func (s *Session) Fighting() bool { return s.Party.Game().Is(sheet.Fight) }

// Complete gives a request what its words leave to the game: the targets among its operands,
// the whole names of a weapon and a power and, while a fight runs, its actor, weapon and target.
func (s *Session) Complete(r *Request) error {
	if r.completed || r.followUp || r.Ruleset != nil && r.Ruleset.Ref() != s.Ref() {
		return nil
	}
	r.completed = true
	err := s.supply(r)
	r.As, r.Targets = s.inFull(r.As), s.inFull(r.Targets)
	return err
}

// inFull spells out shortened names for the log, since a character who comes later could make one ambiguous.
func (s *Session) inFull(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		if _, err := s.Party.Resolve(name); err == nil || slices.Contains(Groups, i18n.Fold(name)) {
			continue
		}
		if c, err := s.find(name); err == nil {
			names[i] = c.ID
		}
	}
	return names
}

func (s *Session) supply(r *Request) error {
	how := r.Action.About().InTurn
	if how == nil {
		return s.aimLoose(r)
	}
	unnamed := r.As == nil && s.Fighting() && !r.gives(how.Modifier...)
	if unnamed {
		r.As = []string{s.Party.Game().Text(sheet.Turn)}
		if !s.Party.Has(r.As[0]) {
			return BadCharacter.Wrap(NobodysTurn.With())
		}
	}
	if r.As == nil && r.loose != nil && !r.gives(how.Modifier...) && !notation.Resembles(r.loose[0]) {
		return BadFlag.Wrap(i18n.UnknownError{Message: noActor.With(r.loose[0])})
	}
	actors, err := s.Group(r.As)
	if err != nil {
		return BadCharacter.Wrap(err)
	}
	if len(actors) != 1 {
		return s.aimLoose(r)
	}
	t := turn{Session: s, r: r, how: how, actor: actors[0]}
	if t.stance, err = s.Characters.Stance(t.actor); err != nil {
		return BadCharacter.Wrap(err)
	}
	if err := t.complete(); err != nil || !unnamed {
		return err
	}
	return t.refuseSelf()
}

// refuseSelf catches a GM who has forgotten to end the last turn.
func (t *turn) refuseSelf() error {
	targets, _ := t.Group(t.r.Targets) // the roll reports any fault
	onSelf := t.how.Aimed && slices.Contains(IDs(targets), t.actor.ID)
	return BadCharacter.Wrap(args.If(onSelf, ownTarget.With(t.actor.Name)))
}

// gives reports whether one of some flags is typed, or swept.
func (r *Request) gives(flags ...string) bool {
	typed := slices.ContainsFunc(r.settings, func(s args.Setting) bool { return slices.Contains(flags, s.Flag) })
	return typed || slices.ContainsFunc(r.Sweeps, func(axis Axis) bool {
		flag := args.Find(r.form.Flags, axis.Name)
		return flag != nil && slices.Contains(flags, flag.Name)
	})
}

// aimLoose makes targets of the words that belong to no flag.
func (s *Session) aimLoose(r *Request) error {
	if r.loose == nil {
		return nil
	}
	names := SplitNames(r.loose)
	if _, err := s.Party.Resolve(strings.Join(r.loose, " ")); err == nil {
		names = []string{strings.Join(r.loose, " ")}
	}
	_, err := s.Group(names)
	switch {
	case len(names) == 0, err != nil && (r.Targets != nil || r.Action.About().InTurn == nil || notation.Resembles(names[0])):
		return r.strayFault()
	case err != nil:
		return BadCharacter.Wrap(err)
	case r.Targets != nil:
		return BadFlag.Wrap(targetTwice.With(r.loose[0]))
	}
	r.Targets, r.loose = names, nil
	return nil
}

func (t *turn) complete() error {
	power, err := t.namePower()
	if err != nil {
		return BadFlag.Wrap(err)
	}
	if err := t.aimLoose(t.r); err != nil {
		return err
	}
	t.arm()
	t.r.hostile = t.how.Aimed || power.Hostile
	if !t.Fighting() || !t.r.hostile || t.r.Targets != nil || t.r.gives(t.how.Aimless...) {
		return nil
	}
	return BadCharacter.Wrap(t.recallTarget())
}

// arm spells out a weapon that is typed, or else recalls the actor's last.
func (t *turn) arm() {
	r, flag := t.r, t.how.Weapon
	if flag == "" || t.stance.Wield == nil {
		return
	}
	if i := slices.IndexFunc(r.settings, func(s args.Setting) bool { return s.Flag == flag }); i >= 0 {
		typed := r.settings[i].Text
		id, err := t.stance.Wield(typed)
		shortened := !i18n.Same(id, typed) && i18n.Shortens(typed, id)
		if err == nil && (t.Fighting() || shortened) { // the flag itself reports any fault
			r.settings[i].Text, r.weapon = id, id
		}
		return
	}
	if t.Fighting() && !r.gives(flag) && !r.gives(t.how.Weaponless...) {
		r.weapon = t.stance.Recall(t.actor)
		r.recalled = r.weapon != ""
	}
}

// armed returns the settings, with any weapon that was recalled. The log leaves that one
// out, so that an amendment for another actor does not inherit it.
func (r *Request) armed() []args.Setting {
	if !r.recalled {
		return r.settings
	}
	return append(slices.Clip(r.settings), args.Setting{Flag: r.Action.About().InTurn.Weapon, Text: r.weapon})
}

func (t *turn) recallTarget() error {
	id := t.Party.Game().Text(sheet.LastTarget.For(t.actor.ID))
	if id == "" || !t.Party.Has(id) {
		return noTargetYet.With(t.actor.Name, t.foes())
	}
	target, stance, err := t.Stance(id)
	if err != nil {
		return err
	}
	if stance.Down != nil {
		return targetDown.With(t.actor.Name, target.Name, stance.Down, t.foes())
	}
	t.r.Targets = []string{id}
	return nil
}

// foes lists those of the other side who stand, to end a sentence.
func (t *turn) foes() i18n.Phrase {
	var ids []string
	for _, id := range t.Party.IDs() {
		if _, other, err := t.Stance(id); err == nil && other.NPC != t.stance.NPC && other.Down == nil {
			ids = append(ids, id)
		}
	}
	if ids == nil {
		return i18n.Raw("")
	}
	return amongThese.With(strings.Join(ids, ", "))
}

// Stance returns a character as a fight sees it.
func (s *Session) Stance(id string) (*sheet.Character, action.Stance, error) {
	c, err := s.Party.Get(id)
	if err != nil {
		return c, action.Stance{}, err
	}
	stance, err := s.Characters.Stance(c)
	return c, stance, err
}

// remember keeps the weapon and the target of a roll in a fight. After several targets, there is none to go back to.
func (s *Session) remember(r *Request, pairings []pairing) {
	if !s.Fighting() || !r.Records() || !r.hostile {
		return
	}
	game, first := s.Party.Game(), pairings[0]
	actor := first.actors[0].ID
	game.SetText(sheet.LastWeapon.For(actor), cmp.Or(r.weapon, game.Text(sheet.LastWeapon.For(actor))))
	game.Clear(sheet.LastTarget.For(actor))
	if len(pairings) == 1 && len(first.targets) == 1 {
		game.SetText(sheet.LastTarget.For(actor), first.targets[0].ID)
	}
}
