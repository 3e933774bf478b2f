package creation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/fight"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

// seatParty takes the levels of whoever is named, or else of the game's players.
func (r *Rules) seatParty(in *meeting, with *action.Participants) error {
	party := with.Actors
	if party == nil {
		party, _ = with.Table.Group(with.Party, "all") // with no player, there is no verdict
	}
	for _, c := range party {
		a, err := r.characters.Read(c)
		if err != nil {
			return err
		}
		in.levels = append(in.levels, a.Level)
	}
	return in.Seat(&in.Actor, with.Actor())
}

// muster reads the foes, who are the game's NPCs if none is named, and puts the strongest first.
func (r *Rules) muster(in *meeting, operands []string) error {
	muster := fight.NewMuster(in.Game)
	if len(operands) == 0 && in.foes == nil {
		if _, err := in.Game.Table.Group(in.Game.Party, "npcs"); err == nil {
			operands = []string{"npcs"}
		}
	}
	canFight := in.foes == nil
	for _, operand := range operands {
		foes, err := r.foes(operand, muster)
		if err != nil {
			return action.InSheet(err)
		}
		in.foes = append(in.foes, foes...)
		canFight = canFight && foes[0].name != nil
	}
	if canFight && in.count() <= fight.MostFighters {
		in.words = operands
	}
	slices.SortStableFunc(in.foes, func(a, b foe) int { return cmp.Compare(b.nc, a.nc) })
	// A pack hunter met alone loses that path (COC p. 302).
	if in.count() == 1 && in.foes[0].herd > 0 {
		f := &in.foes[0]
		f.name = alone.With(f.name)
		f.nc = max(0, f.nc-NC(f.herd))
	}
	return args.If(in.foes == nil, noFoes.With())
}

// foes reads one operand: a bare NC or a creature with any count, or else anything that a fight takes.
func (r *Rules) foes(operand string, muster *fight.Muster) (all []foe, err error) {
	name, count, counted := strings.Cut(operand, ":")
	_, unknown := character.Creatures.Find(r.pack, name)
	isNC := !strings.ContainsFunc(name, unicode.IsLetter)
	if !isNC && (unknown != nil || muster.Party.HasSheet(i18n.Fold(name))) {
		return r.mustered(operand, muster)
	}
	var f foe
	if isNC {
		err = f.nc.UnmarshalText([]byte(name))
	} else {
		f, err = r.creature(name)
	}
	if err != nil {
		return nil, err
	}
	f.count = 1
	if counted {
		if f.count, err = args.ParseNumber(count, 1, args.Largest); err != nil {
			return nil, report.Owned.With(name, err)
		}
	}
	return []foe{f}, nil
}

func (r *Rules) creature(name string) (f foe, err error) {
	creature, err := character.Creatures.Find(r.pack, name)
	if err != nil {
		return f, err
	}
	for path, rank := range creature.Value.Paths {
		s, err := r.step(path, rank)
		if err != nil {
			return f, err
		}
		if s.Gregarious {
			f.herd += rank
		}
	}
	f.name = creature.Name
	f.nc, err = ncOf(creature)
	return f, err
}

var unrated = i18n.Text{
	EN: "%s has no NC; give its sheet nc, like or a level, or ask: fight --odds",
	FR: "%s n'a pas de NC ; donnez à sa fiche nc, comme ou un niveau, ou demandez : combat --chances",
}

// mustered rates sheets by their own NC, their creature's, or their level (COC p. 292).
func (r *Rules) mustered(operand string, muster *fight.Muster) (all []foe, err error) {
	ids, err := muster.Call(operand)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		c, err := muster.Party.Get(id)
		if err != nil {
			return nil, err
		}
		written, err := sheet.Decode[character.Sheet](c.Doc)
		if err != nil {
			return nil, err
		}
		f := foe{name: i18n.Raw(c.Name)}
		switch {
		case written.Rating() != "":
			err = sheet.Fault[character.Sheet](c.Doc, "nc", f.nc.UnmarshalText([]byte(written.Rating())))
		case written.Like != "":
			f, err = r.creature(written.Like)
		case written.Level > 0 || written.Profile != "" || written.Family != "":
			f.nc = r.ncOfLevel(max(written.Level, 1))
		default:
			err = unrated.With(c.Name)
		}
		if err != nil {
			return nil, err
		}
		f.count = 1
		if last := len(all) - 1; last >= 0 && all[last].name == f.name && all[last].nc == f.nc {
			all[last].count++
		} else {
			all = append(all, f)
		}
	}
	return all, nil
}
