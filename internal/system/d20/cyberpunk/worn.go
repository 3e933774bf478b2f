package cyberpunk

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

// Choice is one implant as a sheet writes it. A bare number is its grade.
type Choice struct {
	Grade    int                    `yaml:"grade,omitempty" min:"1" alone:"true"`
	Tech     *Technology            `yaml:"tech,omitempty" also:"technologie"`
	Alpha    bool                   `yaml:"alpha,omitempty"`
	Wild     bool                   `yaml:"wild,omitempty" also:"sauvage"`
	WildFrom int                    `yaml:"wild_from,omitempty" also:"sauvage_des" min:"1"` // the first grade that is
	Spared   bool                   `yaml:"spared,omitempty" also:"epargne"`                // an ability gives its point back first
	Weapon   string                 `yaml:"weapon,omitempty" also:"arme"`
	Points   map[character.Stat]int `yaml:"points,omitempty" min:"0"`
}

var (
	wornTwice   = i18n.Text{EN: "%s is written twice; keep one", FR: "%s figure deux fois ; n'en gardez qu'un"}
	pastGrade   = i18n.Text{EN: "%s has grades up to %d", FR: "%s a des grades jusqu'à %d"}
	onlyTech    = i18n.Text{EN: "%s exists only as %s; remove tech", FR: "%s n'existe qu'en %s ; retirez tech"}
	wildPast    = i18n.Text{EN: "wild_from is above the grade, %d; lower it", FR: "sauvage_des dépasse le grade, %d ; baissez-le"}
	notAWeapon  = i18n.Text{EN: "%s is not a weapon; remove weapon", FR: "%s n'est pas une arme ; retirez arme"}
	otherWeapon = i18n.Text{EN: "%s is one of these weapons: %s", FR: "%s est l'une de ces armes : %s"}
	noShares    = i18n.Text{EN: "%s has no points to share; remove points", FR: "%s n'a pas de points à répartir ; retirez points"}
	badPoints   = i18n.Text{EN: "points must share exactly %d among %s", FR: "points doit en répartir exactement %d entre %s"}
)

// worn is an implant that a character has, with all that its sheet left out settled.
type worn struct {
	catalogue.Item[Implant]
	Choice
	tech   Technology
	weapon catalogue.Item[gear.Weapon]
	born   bool // its first grade comes with the profile
}

// readWorn returns a sheet's implants in the order written, then any that only its profile gives.
func (r *Rules) readWorn(written *yamldoc.Node, born []string) (all []*worn, err error) {
	var choices struct {
		Implants map[string]Choice `yaml:"implants"`
	}
	whole := &yamldoc.Node{Kind: yamldoc.Map, Place: written.Place, Entries: []yamldoc.Entry{yamldoc.NewEntry("implants", written)}}
	if err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, whole, &choices); err != nil {
		return nil, err
	}
	var faults []error
	for _, entry := range written.All() {
		w, err := r.wear(entry.Key, choices.Implants[i18n.Fold(entry.Key)])
		if err == nil && wearing(all, w.ID) != nil {
			err = wornTwice.With(w.Name)
		}
		if err != nil {
			faults = append(faults, entry.FaultOf("implants", i18n.Cause(err)))
			continue
		}
		all = append(all, w)
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	for _, id := range born {
		// Most of a profile's abilities are no implant.
		if w, err := r.wear(id, Choice{}); err == nil {
			if wearing(all, w.ID) == nil {
				all = append(all, w)
			}
			wearing(all, w.ID).born = true
		}
	}
	return all, nil
}

func wearing(all []*worn, id string) *worn {
	if at := slices.IndexFunc(all, func(w *worn) bool { return i18n.Same(w.ID, id) }); at >= 0 {
		return all[at]
	}
	return nil
}

// wear checks a choice against the catalogue.
func (r *Rules) wear(name string, choice Choice) (*worn, error) {
	item, err := Hardware.Find(r.pack, name)
	if err != nil {
		return nil, err
	}
	w := &worn{Item: item, Choice: choice}
	w.Grade = max(w.Grade, 1)
	if w.Value.Grades[w.Grade] == nil {
		return nil, pastGrade.With(w.Name, len(w.Value.Grades))
	}
	if w.Wild && w.WildFrom == 0 {
		w.WildFrom = 1
	}
	w.tech = *cmp.Or(w.Tech, &w.Value.Tech[0])
	return w, cmp.Or(
		args.If(!slices.Contains(w.Value.Tech, w.tech), onlyTech.With(w.Name, w.Value.sayTech())),
		args.If(w.WildFrom > w.Grade, wildPast.With(w.Grade)),
		r.findWeapon(w), w.share())
}

// findWeapon finds the weapon that an implant is: the first of its list, unless the sheet names another.
func (r *Rules) findWeapon(w *worn) (err error) {
	weapons := w.Value.Weapons
	if len(weapons) == 0 {
		return args.If(w.Weapon != "", notAWeapon.With(w.Name))
	}
	w.weapon, err = gear.Weapons.Find(r.pack, cmp.Or(w.Weapon, weapons[0]))
	fits := err == nil && slices.ContainsFunc(weapons, func(id string) bool { return i18n.Same(id, w.weapon.ID) })
	return args.If(!fits, otherWeapon.With(w.Name, strings.Join(weapons, ", ")))
}

// share deals an implant's points out in turn, unless the sheet says where they go.
func (w *worn) share() error {
	points, among := w.Value.Grades[w.Grade].Points, w.Value.Among
	if points == 0 {
		return args.If(w.Points != nil, noShares.With(w.Name))
	}
	if w.Points == nil {
		w.Points = map[character.Stat]int{}
		for i := range points {
			w.Points[among[i%len(among)]]++
		}
	}
	var names []string
	shared, given := 0, 0
	for _, stat := range among {
		names, shared = append(names, stat.String()), shared+w.Points[stat]
	}
	for _, n := range w.Points {
		given += n
	}
	return args.If(shared != points || given != points, badPoints.With(points, strings.Join(names, ", ")))
}

// piece is one grade of an implant, which the book counts as a whole implant (COC p. 264).
type piece struct {
	of    *worn
	grade int
	kind
}

// kind is all that sets the cost of a piece.
type kind struct {
	value  int
	tech   Technology
	alpha  bool
	housed bool // it takes no point of a score
}

func (p *piece) wild() bool { return p.of.WildFrom > 0 && p.grade >= p.of.WildFrom }

// pieces lists the grades that were bought.
func pieces(all []*worn) (bought []*piece) {
	for _, w := range all {
		for grade := 1; grade <= w.Grade; grade++ {
			if value := w.Value.Grades[grade].Value; value > 0 && (grade > 1 || !w.born) {
				bought = append(bought, &piece{w, grade, kind{value: value, tech: w.tech, alpha: w.Alpha}})
			}
		}
	}
	for _, host := range all {
		guests := slices.DeleteFunc(slices.Clone(bought), func(p *piece) bool {
			return p.housed || !slices.ContainsFunc(host.Value.Houses, func(id string) bool { return i18n.Same(id, p.of.ID) })
		})
		// An ordinary implant has more to gain than an alpha one.
		plain := slices.IndexFunc(guests, func(p *piece) bool { return !p.alpha })
		if len(guests) > 0 {
			guests[max(plain, 0)].housed = true
		}
	}
	return bought
}
