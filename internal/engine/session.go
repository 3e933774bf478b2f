package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	noParty = i18n.Text{
		EN: "--as and --target need sheets; work in a game's folder (a batch needs --game), or start one with: alea game new",
		FR: "--as et --target demandent des fiches ; placez-vous dans le dossier d'une partie (un lot demande --game), ou créez-en une avec : alea game new",
	}
	otherPack = i18n.Text{
		EN: "the sheets are for the pack %s, not %s; leave the pack out",
		FR: "les fiches sont celles du pack %s, et non %s ; ne nommez pas de pack",
	}
	twoCrowds = i18n.Text{
		EN: "name several characters with --as or with --target, not with both",
		FR: "nommez plusieurs personnages avec --as ou avec --target, mais pas avec les deux",
	}
	othersDice = i18n.Text{
		EN: "an amendment is for all who rolled; for one of them alone, undo the roll and make each again with --dice",
		FR: "une correction vaut pour tous ceux qui ont lancé ; pour un seul, annulez le jet et refaites chacun avec --dice",
	}
)

// Session is a pack and a party, on which requests are played.
type Session struct {
	*Ruleset
	Party      *sheet.Party
	Characters action.Characters
	// Kept holds the dice of each result, by its seed. Those already there are reused,
	// and Salt then sets the new ones apart from them.
	Kept []*dice.Kept
	Salt uint64

	engine *Engine
	bySeed map[string]*dice.Kept // the first of Kept, whose seeds all differ

	// Given holds the faces that are left for the rolls which the rules call for, or is nil.
	Given *dice.Script
}

// NewSession returns a session for a party.
func (e *Engine) NewSession(ruleset *Ruleset, party *sheet.Party) (*Session, error) {
	characters, err := ruleset.Characters()
	// Its answers outlive the next request, so it shares nothing with them.
	own := *e
	own.memory, own.Playing = nil, true
	party.Vet = func(c *sheet.Character) error {
		_, err := characters.Card(c)
		return err
	}
	return &Session{Ruleset: ruleset, Party: party, Characters: characters, engine: &own}, err
}

// Card returns a character and its figures, or the fault in its sheet.
func (s *Session) Card(id string) (*sheet.Character, *sheet.Card, error) {
	c, err := s.Party.Get(id)
	if err != nil {
		return c, nil, err
	}
	card, err := s.Characters.Card(c)
	return c, card, err
}

// Records reports whether the request is a real roll, whose result counts.
func (r *Request) Records() bool {
	lists := len(r.operands) == 0 && r.Action.About().Offers != nil
	return !r.Odds && !r.Advise && r.Times == 0 && !lists && !r.Action.About().Unrecorded
}

// pairing is those who are in one result.
type pairing struct {
	actors, targets []*sheet.Character
	seed            string // what sets its seed apart from the others'
}

func (s *Session) pairings(r *Request, takes action.Takes) (all []pairing, err error) {
	actors, err := s.Group(r.As)
	targets, targetErr := s.Group(r.Targets)
	switch each, eachTarget := len(actors) > 1 && !takes.ManyActors, len(targets) > 1 && !takes.ManyTargets; {
	case err != nil || targetErr != nil:
		return nil, cmp.Or(err, targetErr)
	case each && eachTarget:
		return nil, twoCrowds.With()
	case each, len(actors) == 1 && !takes.ManyActors && slices.Contains(Groups, i18n.Fold(r.As[0])):
		for i, c := range actors {
			all = append(all, pairing{actors[i : i+1], targets, "/" + c.ID})
		}
	case eachTarget:
		for i, c := range targets {
			all = append(all, pairing{actors, targets[i : i+1], "/" + c.ID})
		}
	default:
		all = []pairing{{actors, targets, ""}}
	}
	return all, nil
}

// Run is Request.Run with sheets. Several characters resolve in turn, each seeing
// what those before changed. Every answer stays valid, unless -n repeats it.
func (s *Session) Run(r *Request, around Surroundings, emit func(Answer) error) error {
	if err := s.Complete(r); err != nil {
		return err
	}
	foreign := r.Ruleset != nil && r.Ruleset.Ref() != s.Ref()
	if foreign && (r.As != nil || r.Targets != nil) {
		return BadFlag.Wrap(otherPack.With(s.Name, r.Ruleset.Name))
	}
	pairings, err := s.pairings(r, r.Action.About().Takes)
	if err != nil {
		return BadCharacter.Wrap(err)
	}
	s.remember(r, pairings)
	among := make([]string, len(pairings))
	for i, p := range pairings {
		among[i] = strings.TrimPrefix(p.seed, "/")
	}
	options := r.Options
	options.Seed = r.seed()
	for i, p := range pairings {
		one := &Request{
			Options:   options,
			Target:    r.Target,
			form:      r.Action.Form(),
			haste:     r.haste,
			among:     len(pairings),
			settings:  r.armed(),
			operands:  r.operands,
			loose:     r.loose,
			weapon:    r.weapon,
			followUp:  r.followUp,
			untrusted: r.untrusted,
			dir:       r.dir,
		}
		one.Seed, one.table.Shared = one.Seed+p.seed, i < len(pairings)-1 || r.followUp && s.Given != nil
		if !foreign {
			one.with = &action.Participants{
				Party:    s.Party,
				Actors:   p.actors,
				Targets:  p.targets,
				Among:    among,
				Recorded: r.Records(),
				Card:     cardReader(cmp.Or(r.Ruleset, s.Ruleset)),
			}
		}
		if err := s.play(one, around, emit); err != nil && len(pairings) > 1 {
			return report.Owned.With(p.seed[1:], err)
		} else if err != nil {
			return err
		}
		if one.final {
			return one.table.Unused()
		}
		options.Script, options.Choices = one.table.Left()
		if r.followUp && s.Given != nil {
			s.Given = options.Script
		}
	}
	return nil
}

func (s *Session) play(r *Request, around Surroundings, emit func(Answer) error) error {
	if err := r.readVars(); err != nil {
		return err
	}
	if !r.Ask {
		around.Asker = nil
	}
	if !r.Records() {
		return r.Run(around, emit)
	}
	kept := s.kept(r.Seed)
	if kept == nil && s.Salt != 0 && !r.followUp {
		return othersDice.With()
	} else if kept == nil {
		kept = &dice.Kept{Seed: r.Seed}
		s.Kept = append(s.Kept, kept)
	}
	r.table.Kept, r.table.Salt = kept, s.Salt
	var changes action.Changes
	err := r.Run(around, func(answer Answer) error {
		roll, _ := answer.(*Roll) // a request that records gives nothing else
		if roll.Changes != nil {
			var err error
			if changes, err = roll.Changes(); err != nil {
				return BadFlag.Wrap(err)
			}
		}
		roll.InGame, roll.FollowUp, roll.Notes, roll.Effects = true, r.followUp, changes.Notes, s.apply(changes.Recorded)
		return emit(roll)
	})
	if err != nil {
		return err
	}
	r.final = changes.Final
	return s.follow(cmp.Or(r.Ruleset, s.Ruleset), changes.FollowUps, r.Seed, around, emit)
}

// kept returns the dice of the result with a seed, or nil.
func (s *Session) kept(seed string) *dice.Kept {
	if s.bySeed == nil {
		s.bySeed = map[string]*dice.Kept{}
	}
	for _, k := range s.Kept[len(s.bySeed):] {
		s.bySeed[k.Seed] = k
	}
	return s.bySeed[seed]
}

// Follow makes the rolls that the rules call for.
func (s *Session) Follow(followUps []action.FollowUp, seed string, around Surroundings, emit func(Answer) error) error {
	return s.follow(s.Ruleset, followUps, seed, around, emit)
}

func (s *Session) follow(rules *Ruleset, followUps []action.FollowUp, seed string, around Surroundings, emit func(Answer) error) error {
	for i, followUp := range followUps {
		target, err := rules.targetOf(followUp)
		if err != nil {
			return err
		}
		options := Options{
			As:     []string{followUp.As},
			Seed:   seed + "/" + followUp.As + "-" + strconv.Itoa(i+1),
			Ask:    around.Asker != nil,
			Script: s.Given,
		}
		if followUp.Target != "" {
			options.Targets = []string{followUp.Target}
		}
		request, err := s.engine.NewRequest(target, options, nil)
		if err == nil {
			request.followUp = true
			err = s.Run(request, around, emit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
