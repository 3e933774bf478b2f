package creation

import (
	"cmp"
	"encoding"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
	"alea/internal/yamldoc"
)

var (
	unspentHelp = i18n.Text{
		EN: "with --as: buy nothing but each --talent",
		FR: "avec --pour : n'achète que chaque --talent",
	}

	alreadyChosen = i18n.Text{
		EN: "spending XP keeps what %s already has; remove --%s, and edit the sheet if it must change",
		FR: "dépenser des XP conserve ce que %s a déjà ; retirez --%s, et modifiez la fiche s'il le faut",
	}
	noScores = i18n.Text{
		EN: "%s has only a difficulty, which XP do not raise; edit the sheet",
		FR: "%s n'a qu'une difficulté, que les XP n'augmentent pas ; modifiez la fiche",
	}
	lessXP = i18n.Text{
		EN: "%s has already had %d XP; --xp is the new total, so give at least that",
		FR: "%s a déjà reçu %d XP ; --xp est le nouveau total, donnez donc au moins autant",
	}
	rankHeld = i18n.Text{
		EN: "%s is already at rank %d; ask for a higher one",
		FR: "%s est déjà au rang %d ; demandez un rang supérieur",
	}

	// risingFlags are those that say how a character spends its experience.
	risingFlags = []string{"xp", "path", "talent", "unspent"}
)

// veteran is a character of the game, who has experience to spend.
type veteran struct {
	*character.Profile
	name string
	doc  *yamldoc.Node
	xp   int // as the game has it
}

// Experience is all that a character has had. A sheet that does not say has that of creation.
func (r *Rules) Experience(s *character.Sheet) sheet.Stock {
	return sheet.Stock{Key: character.XPKey, Written: *cmp.Or(s.XP, &r.Creation.Experience)}
}

func (r *Rules) joinVeteran(in *order, with *action.Participants) error {
	who := with.Actor()
	a, err := character.Read(r.pack, who)
	if err != nil {
		return err
	}
	for _, typed := range with.Typed {
		if flag := args.Find(with.Flags, typed.Flag); flag != nil && !slices.Contains(risingFlags, flag.Name) {
			return alreadyChosen.With(who.Name, flag.Name)
		}
	}
	if a.Simple {
		return noScores.With(who.Name)
	}
	in.xp, _ = r.Experience(a.Sheet).Left(who.Record)
	in.veteran = &veteran{a.Profile, who.Name, who.Doc, in.xp}
	return nil
}

// prepareVeteran refuses what the character's experience cannot buy, whatever the dice.
func (r *Rules) prepareVeteran(in *order) (err error) {
	v := in.veteran
	if in.xp < v.xp {
		return lessXP.With(v.name, v.xp)
	}
	if in.talents, err = talent.Talents.Items(r.pack); err != nil {
		return err
	}
	d := r.resume(in)
	for _, t := range in.wanted {
		if held := v.rankIn(t.ID); t.Rank <= held {
			return rankHeld.With(t.Name, held)
		}
		if t.Needs() > d.highest {
			return outOfReach.With(t.Name, t.Needs(), d.highest)
		}
	}
	return args.If(in.wanted != nil && d.spent > in.xp, tooFewXP.With(d.spent))
}

func (v *veteran) rankIn(id string) int {
	if at := slices.IndexFunc(v.Talents, func(t talent.Ranked) bool { return t.ID == id }); at >= 0 {
		return v.Talents[at].Rank
	}
	return 0
}

// copied is maps.Clone, except that the copy of a nil map can be written to.
func copied[K comparable, V any](from map[K]V) map[K]V {
	to := map[K]V{}
	maps.Copy(to, from)
	return to
}

// resume starts from the character's sheet, and buys the talents asked for.
func (r *Rules) resume(in *order) draft {
	v := in.veteran
	s := *v.Sheet
	s.Name, s.Talents = v.name, map[string]int{}
	s.Attributes, s.Aptitudes = copied(s.Attributes), copied(s.Aptitudes)
	s.Paths, s.Techniques = copied(s.Paths), copied(s.Techniques)
	d := draft{order: in, highest: r.Creation.HighestRank, known: v.Sheet.Techniques}
	d.subject = &subject{Rules: r, Sheet: &s, race: v.Race}
	if limit := v.Limit(); limit > 0 {
		d.highest = min(d.highest, limit)
	}
	for _, t := range v.Talents {
		d.train(t)
	}
	d.first = d.bestPath(0)
	if in.paths != nil {
		d.first = in.paths[0]
	}
	d.learnWanted()
	audit := d.audit()
	d.spent, d.bought = audit.spent, audit.bought
	return d
}

// advance spends what is left at random (LSS, "Les personnages").
func (r *Rules) advance(in *order, roll dice.Roller) draft {
	d := r.resume(in)
	d.roll = roll
	if !in.unspent {
		d.spend(d.audit)
		d.ensureSpell(d.audit)
		d.nameTechniques()
	}
	var err error
	if d.revised, err = d.revise(in.veteran); err != nil {
		roll.Fail(err)
	}
	return d
}

// knows reports whether the sheet already had a technique of that kind and rank.
func (d *draft) knows(t *character.Technique) bool {
	for _, own := range d.known {
		if own.Effect == t.Effect && own.Spell == t.Spell && own.Epic == t.Epic && own.Rank == t.Rank {
			return true
		}
	}
	return false
}

type revision = sheet.Revision[character.Sheet]

// revise writes what was bought into the character's own sheet, and leaves the rest as it is.
func (d *draft) revise(v *veteran) (i18n.Text, error) {
	r := &revision{Doc: v.doc}
	r.Set(report.IntOf(d.order.xp), "xp")
	reviseScores(r, "attributes", trait.Attributes, v.Sheet.Attributes, d.Attributes)
	reviseScores(r, "aptitudes", trait.Aptitudes, v.Sheet.Aptitudes, d.Aptitudes)
	reviseScores(r, "paths", trait.Paths, v.Sheet.Paths, d.Paths)
	for _, t := range d.talents {
		name := r.Name("talents", t.ID, func(written string) bool {
			named, err := talent.Learn(d.pack, nil, written, 1)
			return err == nil && named[0].ID == t.ID
		})
		if t.Rank > v.rankIn(t.ID) {
			r.Set(report.IntOf(t.Rank), "talents", name)
		}
	}
	for _, id := range d.TechniqueIDs() {
		if d.known[id] == nil {
			r.Set(techniqueRecord(d.Techniques[id]), "techniques", id)
		}
	}
	return r.Text(spentOf)
}

// score is an attribute, an aptitude or a path, which reads its own name.
type score[T any] interface {
	*T
	encoding.TextUnmarshaler
}

func reviseScores[T ~int, P score[T]](r *revision, key string, names trait.Names, before, after map[T]int) {
	for i, short := range names.Short() {
		name := r.Name(key, short, func(written string) bool {
			var named T
			return P(&named).UnmarshalText([]byte(written)) == nil && named == T(i)
		})
		if after[T(i)] != before[T(i)] {
			r.Set(report.IntOf(after[T(i)]), key, name)
		}
	}
}
