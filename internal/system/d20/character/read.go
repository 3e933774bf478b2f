package character

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

var (
	noHitPoints = i18n.Text{
		EN: "the hit points cannot be worked out; add profile, family or hp_max",
		FR: "les PV ne peuvent pas être calculés ; ajoutez profil, famille ou pv_max",
	}
	signedScore = i18n.Text{
		EN: "%s looks like a modifier; write a score such as 14 here, or move it under mods",
		FR: "%s ressemble à un Mod. ; écrivez ici une valeur comme 14, ou placez-le sous modificateurs",
	}
	badHitDice = i18n.Text{
		EN: "hit_dice holds one roll of the d%d for each even level so far, %d at most",
		FR: "des_de_vie contient un jet de d%d par niveau pair atteint, soit %d au plus",
	}

	fromSheet  = i18n.Text{EN: "the sheet", FR: "la fiche"}
	fromBase   = i18n.Text{EN: "base", FR: "base"}
	fromLevels = i18n.Text{EN: "levels", FR: "niveaux"}
	fromKit    = i18n.Text{EN: "abilities", FR: "capacités"}
	fromHitDie = i18n.Text{EN: "hit die", FR: "dé de vie"}
)

// Read returns a character as it now stands, or the fault in its sheet.
func (r *Rules) Read(c *sheet.Character) (Actor, error) {
	profiles := &r.profiles
	if r.sapped(c.Record) != [Stats]int{} {
		profiles = new(sheet.Memo[*Profile]) // the one that is kept has its full scores
	}
	profile, err := profiles.Of(c, func() (*Profile, bool, error) {
		d, err := sheet.Thoroughly(c, r.decode)
		if err != nil {
			return nil, false, err
		}
		return d.Profile, !d.readBody, nil
	})
	if err != nil {
		return Actor{}, err
	}
	a := Actor{Profile: profile, Body: profile.body(c.Record), ID: c.ID, Name: c.Name, Round: max(1, c.Party.Game().Int(sheet.Round))}
	a.Further = c.Is(sheet.Encore)
	a.Conditions() // reads their effects
	return a, nil
}

func (r *Rules) decode(c *sheet.Character) (*deriver, error) {
	written, err := sheet.Decode[Sheet](c.Doc)
	if err != nil {
		return nil, err
	}
	d, err := r.embody(c, written)
	return d, errors.Join(err, checkScores(c.Doc), written.Check())
}

// Luck returns the luck points of a sheet that is still being made.
func (r *Rules) Luck(written *Sheet) (int, error) {
	d, err := r.embody(blankCharacter(), written)
	if err != nil {
		return 0, err
	}
	return d.worked.luck.Sum(), nil
}

func blankCharacter() *sheet.Character {
	blank := &sheet.Party{State: sheet.State{}}
	return &sheet.Character{Record: blank.Game(), Party: blank, Doc: &yamldoc.Node{Kind: yamldoc.Map}}
}

// deriver works a profile out from a sheet.
type deriver struct {
	*Profile
	from    *sheet.Character
	printed *deriver // the creature as the bestiary has it, if the sheet adds abilities
	sizing  bool     // it is working out a reserve
	// readBody says that a formula read what play changes, so that the profile holds only for now.
	readBody bool
}

// figure is what a formula reads, from all that is known so far.
func (d *deriver) figure(name string) int {
	if !d.rules.changes(name) {
		return (&Actor{Profile: d.Profile}).Figure(name)
	}
	d.readBody = true
	origin, now := *d.Origin, *d.Profile
	now.Origin, now.HPMax, now.LuckMax = &origin, d.worked.hpMax.value(), d.worked.luck.value()
	origin.stores = nil
	if !d.sizing {
		origin.stores = d.listStores()
	}
	return (&Actor{Profile: &now, Body: now.body(d.from.Record)}).Figure(name)
}

func (d *deriver) adds(figure string) report.Terms { return d.Kit.Adds(figure, d.figure) }

func (d *deriver) fault(key string, err error) error { return sheet.Fault[Sheet](d.from.Doc, key, err) }

func (d *deriver) faultIn(key, name string, err error) error {
	return sheet.FaultIn[Sheet](d.from.Doc, key, name, err)
}

func (d *deriver) doubts(keys ...string) bool { return sheet.Doubts[Sheet](d.from, keys...) }

func (r *Rules) embody(c *sheet.Character, written *Sheet) (d *deriver, err error) {
	origin := &Origin{rules: r, written: written, Level: max(written.Level, 1), attacks: map[string]Attack{}}
	d = &deriver{Profile: &Profile{Origin: origin, basics: r.basics, HasHP: true}, from: c}
	if err := d.lookUp(); err != nil {
		return nil, err
	}
	if err := r.ready(); err != nil {
		return nil, err
	}
	d.NPC = d.familyID == "" || c.Added
	if written.NPC != nil && (!c.Added || c.Is(sheet.Figures)) {
		d.NPC = *written.NPC
	}
	d.inherit()
	// Free paths, and abilities that change a score, read the scores as they are written.
	d.settleMods()
	if err := cmp.Or(d.learn(), d.checkReserves()); err != nil {
		return nil, err
	}
	if err := r.Resolve(&d.Kit); err != nil {
		return nil, err
	}
	if err := d.alter(); err != nil {
		return nil, err
	}
	d.Kit.Sift(d.figure)
	adds := len(written.Traits)+len(written.Paths)+len(written.Abilities)+len(written.Borrowed) > 0 || written.Implants != nil
	if d.creature.Entry != nil && adds {
		if d.printed, err = r.embody(c, &Sheet{Like: written.Like}); err != nil {
			return nil, err
		}
	}
	d.settleMods()
	if err := errors.Join(d.derive(), d.wield()); err != nil {
		return nil, err
	}
	d.settleSize()
	d.stores = d.listStores()
	d.Kit.Bind(d.figure, r.changes)
	return d, nil
}

// checkScores refuses a score with a sign, which was surely meant as a modifier.
func checkScores(doc *yamldoc.Node) error {
	var faults []error
	_, scores := sheet.Written[Sheet](doc, "stats")
	for _, e := range scores.All() {
		if strings.HasPrefix(e.Value.Text, "+") {
			faults = append(faults, e.Value.FaultOf(e.Key, signedScore.With(e.Value.Text)))
		}
	}
	return errors.Join(faults...)
}

// lookUp finds what the sheet names in the catalogues.
func (d *deriver) lookUp() error {
	w, p := d.written, d.rules.pack
	var faults [5]error
	if w.Like != "" {
		d.creature, faults[0] = Creatures.Find(p, w.Like)
	}
	if w.Profile != "" {
		d.profession, faults[1] = Professions.Find(p, w.Profile)
	}
	family := w.Family
	if family == "" && d.profession.Entry != nil {
		family = d.profession.Value.Family
	}
	if family != "" {
		d.familyID, faults[2] = d.rules.family(family)
	}
	if w.Armour != "" {
		d.Armour, faults[3] = gear.Armours.Find(p, w.Armour)
	}
	for _, name := range w.Weapons {
		weapon, err := gear.Weapons.Find(p, name)
		d.weapons, faults[4] = append(d.weapons, weapon), errors.Join(faults[4], d.faultIn("weapons", name, err))
	}
	for i, key := range []string{"like", "profile", "family", "armour"} {
		faults[i] = d.fault(key, faults[i])
	}
	return errors.Join(errors.Join(faults[:]...), d.lookUpVehicle())
}

// inherit takes from the creature whatever the sheet leaves out.
func (d *deriver) inherit() {
	w := d.written
	if d.creature.Entry != nil {
		c := d.creature.Value
		maps.Copy(d.attacks, c.Attacks)
		w.Superior, w.DR, w.NonLiving = slices.Concat(c.Superior, w.Superior), cmp.Or(w.DR, &c.DR), cmp.Or(w.NonLiving, &c.NonLiving)
	}
	for id, written := range w.Attacks {
		attack := written.attack()
		if own := attack.Name; own.FR+own.EN == "" && own.Also == nil {
			attack.Name = d.attacks[id].Name
		}
		d.attacks[id] = attack
	}
	for _, stat := range w.Superior {
		d.Superior[stat] = true
	}
	d.HitDie = *cmp.Or(w.HitDie, new(cmp.Or(d.ownProfession().HitDie, d.rules.Families[d.familyID].HitDie)))
}

// settleSize takes the size from the sheet, or else from its creature and its abilities.
func (d *deriver) settleSize() {
	isLarge := d.Is(Towering) || d.creature.Entry != nil && d.rules.IsLarge(d.creature.Value.Size)
	d.Large = *cmp.Or(d.written.Large, &isLarge)
	if d.creature.Entry != nil {
		d.size, _ = byName(d.rules.Characters.Sizes, i18n.Fold(d.creature.Value.Size))
	}
	if d.Large {
		d.size = max(d.size, 1)
	}
}

// settleMods works out the scores and modifiers, with the abilities learnt so far.
func (d *deriver) settleMods() {
	adds := func(figure string) int { return d.adds(figure).Sum() }
	var mods, scores [Stats]int
	for stat := range Stats {
		name := i18n.Fold(stat.String())
		switch score := d.written.Stats[stat]; {
		case score > 0:
			scores[stat] = max(1, score+adds(name))
			mods[stat] = d.basics.Scores.Modifier(scores[stat])
		case d.creature.Entry == nil:
			mods[stat] = d.basics.Scores.Modifier(d.basics.Scores.Average + adds(name))
			// A score that an ability has moved off the average is known, as if it were written.
			if _, hasMod := d.written.Mods[stat]; !hasMod && adds(name) != 0 {
				scores[stat] = max(1, d.basics.Scores.Average+adds(name))
			}
		default:
			mods[stat] = d.creature.Value.Mods[stat] + d.basics.Scores.Modifier(d.basics.Scores.Average+d.unprinted(name))
		}
		if d.creature.Entry == nil {
			mods[stat] += adds(name + "-mod")
		} else {
			mods[stat] += d.unprinted(name + "-mod")
		}
		// A modifier beside a score replaces the one derived from it.
		if mod, given := d.written.Mods[stat]; given {
			mods[stat] = mod
		}
	}
	d.Modifiers, d.Scores = mods, scores
	d.sap()
}

// unprinted is what a sheet's own abilities add to a figure of its creature, whose
// printed figures already count those that it has in the bestiary.
func (d *deriver) unprinted(figure string) int {
	if d.printed == nil {
		return 0
	}
	return d.adds(figure).Sum() - d.printed.adds(figure).Sum()
}
