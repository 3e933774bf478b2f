package game

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var (
	fightStarts = i18n.Text{EN: "The fight starts", FR: "Le combat commence"}
	underWay    = i18n.Text{
		EN: "a fight is under way, in round %d; end it first with: game end scene",
		FR: "un combat est en cours, au tour %d ; terminez-le d'abord avec : partie fin scène",
	}
	oneAmbusher = i18n.Text{
		EN: "--ambush takes one character; name the one who leads",
		FR: "--embuscade ne prend qu'un personnage ; nommez celui qui mène",
	}

	surprisedHelp = i18n.Text{
		EN: "those who are surprised, with no roll",
		FR: "ceux qui sont surpris, sans jet",
	}
	totalHelp = i18n.Text{
		EN: "in LSS, their surprise is total",
		FR: "dans LSS, leur surprise est totale",
	}
	ambushHelp = i18n.Text{
		EN: "in COC, who leads an ambush: the other side tests PER",
		FR: "dans COC, qui mène une embuscade : l'autre camp teste sa PER",
	}
)

// Onset is how a fight begins.
type Onset struct {
	Surprised []string
	Total     bool
	Ambusher  string
}

// Flags declares those of Start.
func (o *Onset) Flags() []args.Flag {
	return []args.Flag{
		engine.NamesFlag("surprised", &o.Surprised, surprisedHelp).Also("surpris"),
		args.Switch("total", &o.Total, totalHelp).Also("totale"),
		engine.Text("ambush", "NAME", ambushHelp, &o.Ambusher).Also("embuscade"),
	}
}

func (o *Onset) words() (words []string) {
	if o.Surprised != nil {
		words = append(words, "--surprised", strings.Join(o.Surprised, ","))
	}
	if o.Total {
		words = append(words, "--total")
	}
	if o.Ambusher != "" {
		words = append(words, "--ambush", o.Ambusher)
	}
	return words
}

// Start begins the first round of a fight, and its first turn. faces, if not nil, are those of its rolls.
func (g *Game) Start(onset Onset, seed string, faces *dice.Script, around engine.Surroundings) (*Result, error) {
	if onset.Total && onset.Surprised == nil {
		return nil, args.Needs("total", "--surprised")
	}
	return g.record(step{kind: Started, words: onset.words(), do: func(m *move) error {
		game := m.Party.Game()
		if m.Fighting() {
			return underWay.With(game.Int(sheet.Round))
		}
		m.Seed, m.Given = seed, faces
		m.say(fightStarts)
		game.Mark(sheet.Fight, true)
		game.SetInt(sheet.Round, 1)
		game.Clear(sheet.Turn)
		m.clearActed()
		if err := m.open(onset); err != nil {
			return err
		}
		return m.finishTurn(faces)
	}}, around)
}

// open readies everyone, then makes the rolls that this calls for.
func (m *move) open(onset Onset) error {
	living, err := m.Living()
	if err != nil {
		return err
	}
	openings, err := m.openings(onset, living)
	if err != nil {
		return err
	}
	var followUps []action.FollowUp
	for i, c := range living {
		changes, err := m.Characters.Open(c, openings[i])
		if err != nil {
			return err
		}
		m.take(changes)
		followUps = append(followUps, changes.FollowUps...)
	}
	if err := m.follow(followUps, "/start"); err != nil {
		return err
	}
	if _, err := m.settledOrder(); err != nil {
		return err
	}
	for _, c := range living {
		m.see(c.ID)
	}
	return nil
}

// openings says how the fight finds each of the living.
func (m *move) openings(onset Onset, living []*sheet.Character) ([]action.Opening, error) {
	surprised, err := m.Group(onset.Surprised)
	if err != nil {
		return nil, err
	}
	all := make([]action.Opening, len(living))
	for i, c := range living {
		all[i].Surprised = slices.Contains(engine.IDs(surprised), c.ID)
		all[i].Totally = all[i].Surprised && onset.Total
	}
	if onset.Ambusher == "" {
		return all, nil
	}
	leaders, err := m.Group(engine.SplitNames([]string{onset.Ambusher}))
	if err != nil {
		return nil, err
	}
	if len(leaders) != 1 {
		return nil, oneAmbusher.With()
	}
	leader, err := m.Characters.Card(leaders[0])
	if err != nil {
		return nil, err
	}
	for i, c := range living {
		card, err := m.Characters.Card(c)
		if err != nil {
			return nil, err
		}
		if card.NPC != leader.NPC && !all[i].Surprised {
			all[i].Ambusher = leaders[0]
		}
	}
	return all, nil
}
