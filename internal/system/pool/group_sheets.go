package pool

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/pool/character"
)

var (
	stranger = i18n.Text{
		EN: "--who: %s (for someone with no sheet, add :madness=N)",
		FR: "--who : %s (pour quelqu'un sans fiche, ajoutez :folie=N)",
	}
	keptMadness = i18n.Text{
		EN: "--who: the game keeps %s's madness; remove madness=N, and change it with game set if it is wrong",
		FR: "--who : la partie tient déjà la Folie de %s ; retirez folie=N, et corrigez au besoin avec game set",
	}
	namedTwice = i18n.Text{
		EN: "--who: %s is named twice; keep one",
		FR: "--who : %s figure deux fois ; n'en gardez qu'un",
	}
)

// joinGroup only keeps the game, since --who has yet to say whose sheets to read.
func joinGroup(in *groupInput, with *action.Participants) error {
	in.with = with
	return nil
}

// readMembers adds those that --as names to those of --who, and reads their sheets. All who
// have a sheet become the request's actors.
func (r *Rules) readMembers(in *groupInput) error {
	for _, c := range in.with.Actors {
		in.Members = append(in.Members, r.newInvestigator(c.ID))
	}
	var actors []*sheet.Character
	for i := range in.Members {
		c, err := r.readMember(&in.Members[i], in.with)
		if err != nil {
			return action.InSheet(err)
		}
		if c == nil {
			continue
		}
		if slices.ContainsFunc(actors, func(other *sheet.Character) bool { return other.ID == c.ID }) {
			return namedTwice.With(c.ID)
		}
		actors = append(actors, c)
	}
	in.with.Actors = actors
	return nil
}

// readMember returns no character for someone who has no sheet.
func (r *Rules) readMember(who *investigator, with *action.Participants) (*sheet.Character, error) {
	c, err := with.Party.Find(who.Name)
	if err != nil {
		broken := c != nil
		maySlip := !who.hasMadness && len(with.Party.IDs()) > 0
		return nil, args.If(broken || maySlip, stranger.With(err))
	}
	typed := who.actor.Madness()
	if err := r.join(who, c); err != nil {
		return nil, err
	}
	who.called = c.Name
	if who.hasMadness {
		who.actor.SetMadness(typed)
	}
	return c, args.If(who.hasMadness && with.Recorded, keptMadness.With(c.Name))
}

// noteStranger keeps the best of those who have no sheet.
func noteStranger(joint *character.LastRoll, s standing) {
	best := rival{highest: joint.Others, madness: joint.RivalMadness}
	if compareRivals(rival{highest: s.highest, madness: s.madness}, best) <= 0 {
		return
	}
	joint.Others = s.highest
	if joint.Rivals {
		joint.Rival, joint.RivalMadness = s.name, s.madness
	}
}

// changes records each member's madness, and the roll that any of them may follow.
// joint is what their rolls have in common. out holds, for each, the die that beat them in an early heat.
func (in *groupInput) changes(turns []turn, out []int, joint character.LastRoll) action.Changes {
	ledger := character.Ledger{Party: in.with.Party}
	standings := in.standings(turns)
	var ids []string
	for i, who := range in.Members {
		if who.hasSheet {
			ids = append(ids, who.actor.ID)
			ledger.Forget(who.actor.ID)
		} else if out[i] == 0 {
			noteStranger(&joint, standings[i])
		}
	}
	for i, who := range in.Members {
		if !who.hasSheet {
			continue
		}
		last := joint
		last.Occupation, last.Inhuman, last.Highest = who.Occupation, who.Inhuman, standings[i].highest
		last.Out = out[i]
		last.With = character.Listed(slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == who.actor.ID }))
		ledger.Body(who.actor.ID).Last = last
		ledger.SetMadness(&who.actor, standings[i].madness)
	}
	ledger.Forget("")
	ledger.SetRollers(character.Listed(ids))
	return action.Changes{Recorded: ledger.Changes()}
}
