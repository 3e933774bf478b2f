package chase

import (
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/vehicle"
)

// happening is the kind of an event.
type happening int

// The happenings come in three groups. An event of the first has a test's margin for its
// value, one of the second has no value, and one of the third has a figure.
const (
	Tests happening = iota
	Drives
	Weaves
	Rams
	Holds
	PullsUp
	Stops
	Caltrops
	Oil
	Smoke

	Attacks
	Charges
	Crashes
	Wrecked
	Restarts

	Gains
	Lags
	Loses
	Leads
	Outruns
	Guarded
	Hurt
	Dented
	Punctured
	Nitro
)

var (
	happenings = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return []report.Word{
			Tests:    {ID: "tests"},
			Drives:   {ID: "drives", Name: i18n.Text{EN: "driving", FR: "pilotage"}},
			Weaves:   {ID: "weaves", Name: i18n.Text{EN: "weaving", FR: "louvoiement"}},
			Rams:     {ID: "rams", Name: i18n.Text{EN: "ramming", FR: "percussion"}},
			Holds:    {ID: "holds", Name: i18n.Text{EN: "holding the road", FR: "tenue de route"}},
			PullsUp:  {ID: "pulls-up", Name: i18n.Text{EN: "pulling up", FR: "redressement"}},
			Stops:    {ID: "stops", Name: i18n.Text{EN: "stopping", FR: "arrêt"}},
			Caltrops: {ID: "caltrops", Name: vehicle.CaltropsName},
			Oil:      {ID: "oil", Name: vehicle.OilName},
			Smoke:    {ID: "smoke", Name: vehicle.SmokeName},
			Attacks:  {ID: "attacks", Name: i18n.Text{EN: "earns an attack", FR: "gagne une attaque"}},
			Charges:  {ID: "charges", Name: i18n.Text{EN: "tries to ram", FR: "tente de percuter"}},
			Crashes:  {ID: "crashes", Name: i18n.Text{EN: "crashes", FR: "sortie de route"}},
			Wrecked:  {ID: "wrecked", Name: i18n.Text{EN: "vehicle wrecked", FR: "véhicule hors d'usage"}},
			Restarts: {ID: "restarts", Name: i18n.Text{EN: "drives on", FR: "repart"}},
			Gains:    {ID: "gains", Name: i18n.Text{EN: "gains %d m", FR: "gagne %d m"}},
			Lags:     {ID: "lags", Name: i18n.Text{EN: "busy, loses %d m", FR: "occupé, perd %d m"}},
			Loses:    {ID: "loses", Name: i18n.Text{EN: "loses %d m", FR: "perd %d m"}},
			Leads:    {ID: "leads", Name: i18n.Text{EN: "gains %s", FR: "gagne %s"}},
			Outruns:  {ID: "outruns", Name: i18n.Text{EN: "gains %s by flying", FR: "gagne %s en volant"}},
			Guarded: {ID: "guarded", Name: i18n.Text{
				EN: "DEF %+d until its next turn",
				FR: "DEF %+d jusqu'à son prochain tour",
			}},
			Hurt:   {ID: "hurt", Name: i18n.Text{EN: "%d damage to all aboard", FR: "%d DM à chaque occupant"}},
			Dented: {ID: "dented", Name: i18n.Text{EN: "%d damage to the vehicle", FR: "%d DM au véhicule"}},
			Punctured: {ID: "punctured", Name: i18n.Text{
				EN: "%d flat tyre(s), and the chase is over",
				FR: "%d pneu(s) à plat, et la poursuite est finie",
			}},
			Nitro: {ID: "nitro", Name: i18n.Text{EN: "%d round(s) of nitro", FR: "%d tour(s) de nitro"}},
		}
	}}
	modes = []report.Word{
		Foot:    {ID: "foot", Name: i18n.Text{EN: "on foot", FR: "à pied"}},
		Simple:  {ID: "simple", Name: i18n.Text{EN: "simple", FR: "simplifié"}},
		Vehicle: {ID: "vehicle", Name: i18n.Text{EN: "vehicle", FR: "véhicule"}},
	}
	outcomes = []report.Word{
		Escaped: {ID: "escaped", Name: i18n.Text{EN: "Escaped", FR: "Le fuyard s'échappe"}, Tone: report.Bad},
		Ongoing: {ID: "ongoing", Name: i18n.Text{EN: "Ongoing", FR: "En cours"}},
		Caught:  {ID: "caught", Name: i18n.Text{EN: "Caught", FR: "Fuyard rattrapé"}, Tone: report.Good},
	}

	tested    = i18n.Text{EN: "%s, %s", FR: "%s, %s"}
	rolled    = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	summed    = i18n.Text{EN: "%s = %s", FR: "%s = %s"}
	bands     = i18n.Plural{One: i18n.Text{EN: "%d band", FR: "%d catégorie"}, Other: i18n.Text{EN: "%d bands", FR: "%d catégories"}}
	metres    = i18n.Text{EN: "gap: %d → %d m", FR: "écart : %d → %d m"}
	bandsMove = i18n.Text{EN: "gap: %s → %s", FR: "écart : %s → %s"}
	hitPoints = i18n.Text{EN: "%s %d HP", FR: "%s %d PV"}
	vehicles  = i18n.Text{EN: "vehicles: %s", FR: "véhicules : %s"}
)

// sideDice is what each of a side's dice is for.
type sideDice struct{ test, damage, wreck, nitro dice.Purpose }

var purposes = lazy.Value[[]sideDice]{Make: func() []sideDice {
	return []sideDice{diceOf(vehicle.Sides[pursuer]), diceOf(vehicle.Sides[quarry])}
}}

func diceOf(side report.Word) sideDice {
	return sideDice{
		test:   dice.Purpose{ID: side.ID, Name: side.Name},
		damage: side.Die("damage", i18n.Text{EN: "damage", FR: "DM"}),
		wreck:  side.Die("vehicle", i18n.Text{EN: "vehicle", FR: "véhicule"}),
		nitro:  side.Die("nitro", vehicle.NitroName),
	}
}

func tell(in *input, out *result) []report.Block {
	p := out.End()
	blocks := []report.Block{in.Verdict(outcomes[in.outcome(p)], out.Rounds(), p.Outcome != Ongoing)}
	for i, round := range out.Log {
		blocks = append(blocks, in.Round(i, len(out.Log), in.tellRound(round))...)
	}
	if in.outcome(p) == Ongoing {
		blocks = append(blocks, in.TellPause(p.Shapes)...)
		blocks = append(blocks, contest.GoOn(in.state(out)))
	}
	return blocks
}

func (in *input) tellRound(r *Round) (blocks []report.Block) {
	for i, e := range r.Events {
		side, what := vehicle.Sides[e.Side].Name, happenings.Get()[e.What].Name.With()
		switch {
		case e.What == Tests:
			blocks = append(blocks, report.Row(e.Dice))
			continue
		case e.What < Attacks:
			blocks = append(blocks, report.Block{Role: report.AsNewNote, Body: report.Owned.With(side, what)}, report.Note(e.Dice))
			continue
		case e.What == Leads || e.What == Outruns:
			what = happenings.Get()[e.What].Name.With(bands.Of(e.Value))
		case e.What >= Gains:
			what = happenings.Get()[e.What].Name.With(e.Value)
		}
		if e.Dice != nil && e.What >= Hurt {
			what = summed.With(e.Dice, what)
		} else if e.Dice != nil {
			what = rolled.With(what, e.Dice)
		}
		// A side is named once for a run of its events.
		if i > 0 && r.Events[i-1].Side == e.Side && r.Events[i-1].What != Tests {
			blocks = append(blocks, report.Note(what))
		} else {
			blocks = append(blocks, report.Block{Role: report.AsNewNote, Body: report.Owned.With(side, what)})
		}
	}
	blocks = append(blocks, bout.TellInjuries(in.road.Harm, r.Injuries)...)
	gap := metres.With(r.From.Distance, r.To.Distance)
	if in.mode == Vehicle {
		gap = bandsMove.With(vehicle.Bands[r.From.Band].Name, vehicle.Bands[r.To.Band].Name)
	}
	var damage []i18n.Phrase
	for side, word := range vehicle.Sides {
		damage = append(damage, i18n.If(in.runners[side].hp > 0, hitPoints.With(word.Name, r.To.HP[side]))...)
	}
	blocks = append(blocks, report.Block{Role: report.AsNewNote, Body: gap})
	return append(blocks, report.NoteIf(damage != nil, vehicles.With(i18n.Join(", ", damage...)))...)
}
