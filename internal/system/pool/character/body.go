package character

import (
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/sheet"
)

// Body is all that play changes.
type Body struct {
	Begun bool // suppressing knowledge has started
	Last  LastRoll

	moved int // the madness, once play has moved it
}

// LastRoll is what a reroll follows. The game itself holds that of someone with no sheet.
type LastRoll struct {
	Occupation, Inhuman, Investigation, Clue bool

	Highest int // 0 if there is no roll to follow
	Failure int
	With    IDs  // the others with a sheet who were in it
	Others  int  // the highest die of those with none
	Rivals  bool // they competed, and did not cooperate
	Madness int  // only for someone with no sheet

	// In a competition, Rival names the best of those with no sheet, whose madness breaks a tie.
	Rival        string
	RivalMadness int
	// Out is the die that put this one out before the last heat, or 0.
	Out int
}

// IDs are characters' ids, in a form that can be compared.
type IDs string

// Listed returns the ids as one value.
func Listed(ids []string) IDs { return IDs(strings.Join(ids, ",")) }

// All returns each id.
func (ids IDs) All() []string { return dice.SplitList(string(ids)) }

// The stored keys, which are part of a game's format.
const (
	madnessKey      sheet.Key = "madness"
	begunKey        sheet.Key = "begun"
	switchesKey     sheet.Key = "last.flags"
	highestKey      sheet.Key = "last.highest"
	failureKey      sheet.Key = "last.failure"
	withKey         sheet.Key = sheet.Partners
	othersKey       sheet.Key = "last.others"
	rivalsKey       sheet.Key = "last.rivals"
	strangerKey     sheet.Key = "last.madness"
	rivalKey        sheet.Key = "last.rival"
	rivalMadnessKey sheet.Key = "last.rival_madness"
	outKey          sheet.Key = "last.out"
)

// storedSwitch is a yes or no, under the word that a game's format has for it.
type storedSwitch struct {
	word string
	on   *bool
}

func (l *LastRoll) switches() []storedSwitch {
	return []storedSwitch{
		{"occupation", &l.Occupation}, {"inhuman", &l.Inhuman}, {"investigation", &l.Investigation}, {"clue", &l.Clue},
	}
}

func (l *LastRoll) switchWords() string {
	var words []string
	for _, s := range l.switches() {
		if *s.on {
			words = append(words, s.word)
		}
	}
	return strings.Join(words, ",")
}

// BodyOf reads what a game has recorded.
func BodyOf(r sheet.Record) Body {
	b := Body{moved: r.Int(madnessKey), Begun: r.Is(begunKey), Last: LastRoll{
		Highest: r.Int(highestKey), Failure: r.Int(failureKey), With: IDs(r.Text(withKey)),
		Others: r.Int(othersKey), Rivals: r.Is(rivalsKey), Madness: r.Int(strangerKey),
		Rival: r.Text(rivalKey), RivalMadness: r.Int(rivalMadnessKey), Out: r.Int(outKey),
	}}
	words := dice.SplitList(r.Text(switchesKey))
	for _, s := range b.Last.switches() {
		*s.on = slices.Contains(words, s.word)
	}
	return b
}

// since returns the changes to someone's record that lead from before to b.
func (b *Body) since(who string, before Body) []sheet.Change {
	d := sheet.Diff{Who: who}
	d.Int(madnessKey, before.moved, b.moved)
	d.Mark(begunKey, before.Begun, b.Begun)
	was, now := &before.Last, &b.Last
	d.Text(switchesKey, was.switchWords(), now.switchWords())
	d.Int(highestKey, was.Highest, now.Highest)
	d.Int(failureKey, was.Failure, now.Failure)
	d.Text(withKey, string(was.With), string(now.With))
	d.Int(othersKey, was.Others, now.Others)
	d.Mark(rivalsKey, was.Rivals, now.Rivals)
	d.Int(strangerKey, was.Madness, now.Madness)
	d.Text(rivalKey, was.Rival, now.Rival)
	d.Int(rivalMadnessKey, was.RivalMadness, now.RivalMadness)
	d.Int(outKey, was.Out, now.Out)
	return d.Changes
}
