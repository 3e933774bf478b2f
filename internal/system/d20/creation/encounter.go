package creation

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/people"
)

// Danger is how an encounter compares with the party.
type Danger int

// The dangers.
const (
	Overwhelming Danger = iota
	Serious
	Manageable
)

// foe is one or more creatures of the same kind.
type foe struct {
	name  i18n.Phrase // nil for a bare NC
	nc    NC
	count int
	herd  int // its ranks in paths that need company
}

type meeting struct {
	people.Pair
	foes   []foe
	levels []int

	words []string // the foes, as a fight would take them, or nil
}

type rating struct {
	nc, party NC
	danger    Danger
}

var (
	dangers = []report.Word{
		Overwhelming: {ID: "overwhelming", Name: i18n.Text{EN: "Overwhelming", FR: "Écrasante"}, Tone: report.Bad},
		Serious:      {ID: "serious", Name: i18n.Text{EN: "Serious", FR: "Sérieuse"}},
		Manageable:   {ID: "manageable", Name: i18n.Text{EN: "Manageable", FR: "Abordable"}, Tone: report.Good},
	}

	partyHelp = i18n.Text{
		EN: "the characters' levels, as in 3,3,4,2, or only their mean",
		FR: "les niveaux des personnages, comme 3,3,4,2, ou seulement leur moyenne",
	}
	npcLevelHelp = i18n.Text{
		EN: "add an NPC who is built as a character of this level",
		FR: "ajoute un PNJ construit comme un personnage de ce niveau",
	}

	noFoes = i18n.Text{
		EN: "name the creatures or their NC, as in: encounter loup:3 2",
		FR: "nommez les créatures ou leur NC, comme : rencontre loup:3 2",
	}
	ofLevel    = i18n.Text{EN: "level %d NPC", FR: "PNJ de niveau %d"}
	alone      = i18n.Text{EN: "%s, alone", FR: "%s, seul"}
	justNC     = i18n.Text{EN: "NC %s", FR: "NC %s"}
	againstPCs = i18n.Text{EN: "NC %s vs level %s", FR: "NC %s contre niveau %s"}
	halved     = i18n.Text{EN: "%s × %s/2", FR: "%s × %s/2"}
	termOf     = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	otherSize  = i18n.Text{
		EN: "an NC is measured against %d characters, and the party has %d",
		FR: "un NC se mesure à %d personnages, et le groupe en compte %d",
	}
)

func (r *Rules) encounterAction() action.Action {
	sheets := people.Sheets[meeting, rating]{Takes: action.Takes{Table: true}, Seat: r.seatParty}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[meeting, rating]{
		Info: action.Info{
			Name: "encounter", Aliases: []string{"rencontre"}, Oddless: true,
			Summary: i18n.Text{
				EN: "Work out an encounter's level, against the party's",
				FR: "Calcule le niveau d'une rencontre, face à celui du groupe",
			},
			Operand:  i18n.Text{EN: "FIGHTER|NC[:COUNT]...", FR: "COMBATTANT|NC[:NOMBRE]..."},
			Examples: []string{"4 2:2 --party 6", "loup:3 --party 1,2,2,3", "garde:2 --npc-level 8"},
		},
		Flags: func(in *meeting) []args.Flag {
			return []args.Flag{
				args.Func("party", "LEVELS", partyHelp, func(text string) (err error) {
					in.levels, err = parseNumbers(strings.Split(text, ","), mostLevel)
					return err
				}),
				args.Func("npc-level", "N", npcLevelHelp, func(text string) error {
					level, err := args.ParseNumber(text, 1, mostLevel)
					in.foes = append(in.foes, foe{name: ofLevel.With(level), nc: r.ncOfLevel(level), count: 1})
					return err
				}).Repeated(),
			}
		},
		Prepare: r.muster,
		Resolve: func(in *meeting, _ dice.Roller) rating { return in.rate() },
		Keys: func(in *meeting) []report.Key[rating] {
			keys := []report.Key[rating]{
				// A main key must be a scalar, and no die can change this one.
				report.WordKey("nc", []report.Word{report.Literal(in.rate().nc.String())}, func(*rating) int { return 0 }).AsMain(),
				report.IntKey("creatures", func(*rating) int { return in.count() }),
			}
			if in.levels == nil {
				return keys
			}
			return append(keys, report.TextKey("party", func(out *rating) string { return out.party.String() }),
				report.OutcomeKey(dangers, func(out *rating) Danger { return out.danger }))
		},
		Tell: r.tellRating,
	}, func(in *meeting) *people.Pair { return &in.Pair })
}

// ncOfLevel rates an NPC who is built as a character (COC p. 292).
func (r *Rules) ncOfLevel(level int) NC { return NC(level) / NC(r.Creation.NPCs.LevelsPerNC) }

func (in *meeting) count() (n int) {
	for _, f := range in.foes {
		n += f.count
	}
	return n
}

// rate takes the strongest creature's NC and half of each other's, and sets that
// against the party's mean level (COC p. 292).
func (in *meeting) rate() rating {
	var out rating
	for i, f := range in.foes {
		if i == 0 {
			out.nc = f.nc / 2
		}
		out.nc += NC(f.count) * f.nc / 2
	}
	for _, level := range in.levels {
		out.party += NC(level)
	}
	out.party /= NC(max(1, len(in.levels)))
	out.danger = Serious + Danger(cmp.Compare(out.party, out.nc))
	return out
}

func (r *Rules) tellRating(in *meeting, out *rating) []report.Block {
	var terms []i18n.Phrase
	add := func(f foe, term i18n.Phrase) {
		if f.name != nil {
			term = termOf.With(term, f.name)
		}
		terms = append(terms, term)
	}
	for i, f := range in.foes {
		if i == 0 {
			add(f, f.nc)
			f.count--
		}
		if f.count > 0 {
			add(f, halved.With(report.Say(f.count), f.nc))
		}
	}
	sum := i18n.Join(" + ", terms...)
	if in.levels == nil {
		return append([]report.Block{report.Verdict(report.Word{Name: justNC.With(out.nc).Text()}, sum)}, in.pointer()...)
	}
	size, usual := len(in.levels), r.Creation.NPCs.Party
	return slices.Concat([]report.Block{report.Verdict(dangers[out.danger], againstPCs.With(out.nc, out.party)), report.Row(sum)},
		report.NoteIf(size > 1 && size != usual, otherSize.With(usual, size)), in.pointer())
}

var (
	realOdds = i18n.Text{
		EN: "for the odds of this fight: fight %s vs %s --odds",
		FR: "pour les chances de ce combat : combat %s contre %s --chances",
	}
	players   = i18n.Text{EN: "all", FR: "tous"}
	anySheets = i18n.Text{EN: "SHEETS", FR: "FICHES"}
)

func (in *meeting) pointer() []report.Block {
	party := anySheets
	if in.Game.Party.IDs() != nil {
		party = players
	}
	return report.RowIf(in.words != nil, realOdds.With(party, strings.Join(in.words, " ")))
}
