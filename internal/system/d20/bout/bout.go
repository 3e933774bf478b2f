// Package bout puts characters on the two sides of a chase or a défi. The game keeps
// only what was typed of the set-up, so that each round reads them afresh.
package bout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

// Sides is how many a contest has. The first is the actor's.
const Sides contest.Side = 2

// Toward returns the way that a side wants a gap or a gauge to go. The first side brings it down.
func Toward(side contest.Side) int {
	if side == 0 {
		return -1
	}
	return 1
}

// Leader returns the side with the higher total, given the first side's lead. A tie goes to
// the second side (COC p. 136).
func Leader(lead int) contest.Side {
	if lead > 0 {
		return 0
	}
	return 1
}

// Bout is the part of a contest that one call plays, with whoever is on each side.
type Bout struct {
	people.Pair
	contest.Progress
	// Words name the sides.
	Words [Sides]report.Word
	// Skills are what each side tests, where a request says so.
	Skills [Sides]character.Skill

	owners     [Sides]*people.Person
	passengers [Sides][]*people.Person
	boarded    [Sides]bool           // this call names the passengers
	drivesOwn  [Sides]bool           // the vehicle is the one on its driver's sheet
	wishes     [Sides]ability.Wishes // from earlier calls
	state      string                // the game's, if that is the one that goes on
	frozen     bool                  // the state holds every figure, and the sheets only take the harm
	figures    []contest.Field       // the characters' snapshots
	shapes     odds.Memory[blow, Shape]
	// changes are the numbers of rounds after which a side's figures differ, in order.
	changes []int
}

// The contest's own key holds the whole state. typedKey and the other keys here are suffixes of it.
const typedKey sheet.Key = ".typed"

var (
	whoKeys   = [Sides]sheet.Key{sheet.ActorSide, sheet.TargetSide}
	useKeys   = [Sides]sheet.Key{".use", ".vs_use"}
	skillKeys = [Sides]sheet.Key{".stat", ".vs_stat"}

	otherSides = i18n.Text{
		EN: "the %s in progress has other sides; leave out --as and --target, or give a new set-up",
		FR: "l'épreuve (%s) en cours oppose d'autres camps ; retirez --as et --target, ou redonnez la mise en place",
	}
	bothSides = i18n.Text{
		EN: "%s is on both sides; change --as or --target",
		FR: "%s est dans les deux camps ; changez --as ou --target",
	}
	startedAnew = i18n.Text{
		EN: "this replaces the %s that was in progress",
		FR: "ceci remplace l'épreuve (%s) qui était en cours",
	}
	asAtStart = i18n.Text{
		EN: "this state fixes each side's figures; to count wounds or conditions since then, give a new set-up",
		FR: "cet état fixe les valeurs de chaque camp ; pour compter les blessures ou états survenus depuis, redonnez la mise en place",
	}
)

// Declare completes the action of a contest.
func Declare[In, Out any](
	basics *character.Basics, spec *action.Spec[In, Out], bout func(*In) *Bout, record func(*In, *Out, *people.After),
) action.Action {
	sheets := people.Sheets[In, Out]{
		Takes: action.Takes{Target: true, ManyActors: true, ManyTargets: true, Nobody: true},
		Seat:  func(in *In, with *action.Participants) error { return bout(in).seat(with) },
		// An ability's own options would pass for a typed set-up, so none is given.
		Query:  func(*In) character.Query { return character.Query{} },
		Record: record,
	}
	return people.Declare(basics, sheets, spec, func(in *In) *people.Pair { return &bout(in).Pair })
}

func (b *Bout) key() sheet.Key { return sheet.Contest + sheet.Key(b.Action()) }

// Side returns whoever the rules take a side's figures from.
func (b *Bout) Side(side contest.Side) *people.Person {
	return [Sides]*people.Person{&b.Actor, &b.Target}[side]
}

// company returns the list of all who are on a side.
func (b *Bout) company(side contest.Side) *[]*people.Person {
	if side == 0 {
		return &b.Actors
	}
	return &b.Targets
}

// Owner returns the character whom a side's harm falls on, or nil.
func (b *Bout) Owner(side contest.Side) *people.Person { return b.owners[side] }

// Bearer returns the side's Owner, or else the person that flags describe.
func (b *Bout) Bearer(side contest.Side) *people.Person { return cmp.Or(b.owners[side], b.Side(side)) }

// Called returns the name of a side's character, or else the side's own.
func (b *Bout) Called(side contest.Side) i18n.Phrase {
	if owner := b.owners[side]; owner != nil {
		return i18n.Raw(owner.Name)
	}
	return b.Words[side].Name
}

// Names returns the name of each side's character, under the name of the side.
func (b *Bout) Names() map[i18n.Text]string {
	names := map[i18n.Text]string{}
	for side, owner := range b.owners {
		if owner != nil {
			names[b.Words[side].Name] = owner.Name
		}
	}
	return names
}

// GoesOn reports whether the contest is the one that the game holds.
func (b *Bout) GoesOn() bool { return b.state != "" }

// Kept returns what the game holds for the contest that goes on, under a key of its own.
func (b *Bout) Kept(key sheet.Key) string {
	if b.state == "" {
		return ""
	}
	return b.Game.Party.Game().Text(b.key() + key)
}

// seat goes on with the game's contest, unless a set-up or another state was typed.
func (b *Bout) seat(with *action.Participants) error {
	held := with.Party.Game().Text(b.key())
	typed, setUp := b.Given(with.Typed)
	startsAnew := typed != held && (typed != "" || setUp)
	if !startsAnew {
		b.state = held
	}
	b.Notes = report.RowIf(held != "" && b.state == "", startedAnew.With(b.Action()))
	b.frozen = cmp.Or(b.state, typed) != "" && b.Kept(typedKey) == ""
	crews, err := b.crews(with)
	if err != nil {
		return err
	}
	with.Actors, with.Targets = crews[0].all(), crews[1].all()
	for side := range Sides {
		if err := b.seatSide(side, crews[side].leader); err != nil {
			return err
		}
		if err := b.seatPassengers(side, crews[side]); err != nil {
			return err
		}
	}
	b.Notes = append(b.Notes, report.RowIf(b.frozen && with.Named(), asAtStart)...)
	return nil
}

func (b *Bout) seatSide(side contest.Side, c *sheet.Character) error {
	if c == nil {
		return nil
	}
	owner := b.Side(side)
	if b.frozen {
		owner = b.NewPerson()
		*b.company(side) = []*people.Person{owner}
	}
	b.owners[side] = owner
	names := b.Kept(useKeys[side])
	if names != "" && c.ID == b.Kept(whoKeys[side]) {
		b.wishes[side].Add(names)
	}
	return b.Seat(owner, c)
}

// Resume reads the state that goes on, if there is one, into the set-up and into position.
func (b *Bout) Resume(position []contest.Mark) error {
	if b.state != "" {
		b.From(cmp.Or(b.Kept(typedKey), b.state))
	}
	for side := range Sides {
		if name := b.Kept(skillKeys[side]); name != "" {
			b.Skills[side], _ = character.ParseSkill(name) // Keep wrote it
		}
	}
	if err := b.Progress.Resume(position); err != nil {
		return err
	}
	return b.checkPlay()
}

// Ending is where a call leaves a contest.
type Ending struct {
	Rounds   int
	Over     bool
	Position []contest.Mark
}

// State returns the state to print. It holds the characters' figures, so it can be played outside the game.
func (b *Bout) State(end Ending) string {
	return b.Save(end.Rounds, end.Over, end.Position, b.figures...)
}

// Keep records the contest in the game, or clears it once it is over. The keys of more are
// suffixes of the contest's own.
func (b *Bout) Keep(after *people.After, end Ending, more map[sheet.Key]string) {
	kept := map[sheet.Key]string{}
	if !end.Over {
		kept = b.toKeep(end)
		maps.Copy(kept, more)
	}
	after.Recorded = append(after.Recorded, b.Game.Party.Game().Replacing(b.key(), kept)...)
}

func (b *Bout) toKeep(end Ending) map[sheet.Key]string {
	kept := map[sheet.Key]string{"": b.State(end)}
	for side, owner := range b.owners {
		kept[whoKeys[side]+sheet.Crew] = b.passengerIDs(contest.Side(side))
		if owner == nil {
			continue
		}
		kept[whoKeys[side]] = owner.ID
		if !b.frozen {
			wishes := b.lasting(owner, slices.Concat(b.wishes[side], b.Wishes(owner)))
			kept[typedKey] = b.Save(end.Rounds, end.Over, end.Position)
			kept[skillKeys[side]] = b.Skills[side].String()
			kept[useKeys[side]] = strings.Join(slices.Compact(slices.Sorted(slices.Values(wishes))), ",")
		}
	}
	return kept
}
