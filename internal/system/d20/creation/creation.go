// Package creation holds the making of COC's characters, NPCs and encounters.
package creation

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/genre"
	"alea/internal/yamldoc"
)

// Rules are the pack's numbers for making characters.
type Rules struct {
	Creation struct {
		Method      string `yaml:"method"`
		Level       int    `yaml:"level" min:"1" max:"100"`
		Traits      int    `yaml:"traits" min:"0"`
		Weakness    string `yaml:"weakness"`      // the kind of ability that earns one more trait
		Paths       int    `yaml:"paths" min:"1"` // in a profile of the player's own
		Points      int    `yaml:"points" min:"0"`
		LevelPoints int    `yaml:"level_points" min:"0"`
		RankCosts   []int  `yaml:"rank_costs" min:"1"` // the last is for all higher ranks
		Prestige    []int  `yaml:"prestige" min:"1"`   // the level of each further path
		ForeignCost int    `yaml:"foreign_cost" min:"1"`
		HumanCost   int    `yaml:"human_cost,omitempty" min:"1"` // of any rank, for a human among superhumans (COC p. 155)
		MixedFamily string `yaml:"mixed_family"`
		// The two ways to start with more ability points (COC p. 57).
		Professional int  `yaml:"professional" min:"0"`
		ByAge        bool `yaml:"by_age"`

		Languages int `yaml:"languages" min:"0"` // foreign ones, for each point of INT's modifier

		LivingDice notation.Written  `yaml:"living_dice"`
		Living     map[string]Living `yaml:"living"`
		Families   map[string]Family `yaml:"families"`
		MostGain   int               `yaml:"most_gain,omitempty" min:"1"` // that levels add to one attack
		NPCs       struct {
			Size        string        `yaml:"size"`
			Build       string        `yaml:"build"`
			Boss        yamldoc.Words `yaml:"boss,omitempty"` // the abilities that any boss rank gives
			HPPerPoint  int           `yaml:"hp_per_point" min:"1"`
			Party       int           `yaml:"party" min:"1"` // the size that an NC is measured against
			LevelsPerNC int           `yaml:"levels_per_nc" min:"1"`
		} `yaml:"npcs"`
	} `yaml:"creation"`

	pack       *pack.Pack
	characters *character.Rules
	tests      *checks.Rules
}

// Family is what creation needs of a family. A genre's may leave out any of it.
type Family struct {
	Name      pack.Name        `yaml:"name,omitempty"`
	Attack    *int             `yaml:"attack,omitempty" min:"0"` // to share out, with no stock profile
	Points    int              `yaml:"points,omitempty"`
	Reach     int              `yaml:"reach,omitempty"` // how far a rank may pass the level
	Age       notation.Written `yaml:"age,omitempty"`
	Traits    *int             `yaml:"traits,omitempty" min:"0"`
	Tables    []string         `yaml:"tables,omitempty"` // the kinds of trait that it draws from
	Favours   []character.Stat `yaml:"favours,omitempty"`
	Superior  []character.Stat `yaml:"superior,omitempty"`
	Superiors int              `yaml:"superiors,omitempty" min:"0"` // how many of those it picks
	Method    string           `yaml:"method,omitempty"`
	Level     int              `yaml:"level,omitempty" min:"1" max:"100"`
	FirstPath bool             `yaml:"first_path,omitempty"` // its profiles list a first path, then others to choose from
	FixedHP   bool             `yaml:"fixed_hp,omitempty"`   // it rolls no hit dice
	Page      string           `yaml:"page,omitempty"`       // of its traits and superior characteristics
}

// variants amend the family of each profile that has the figure or the ability of that name.
var variants = &catalogue.Of[Family]{
	ID: "variants", Names: func(entry *Family) pack.Name { return entry.Name }, Headings: []i18n.Text{pageTitle},
	Row: func(f *Family) (figures, remarks []i18n.Phrase) { return []i18n.Phrase{i18n.Raw(f.Page)}, nil },
}

// Living is a standard of living (COC p. 15).
type Living struct {
	From   int    `yaml:"from,omitempty" min:"1"` // the lowest roll that gives it
	Income int    `yaml:"income" min:"0"`
	Trait  string `yaml:"trait,omitempty"` // that gives it
	Again  string `yaml:"again,omitempty"` // the standard of someone whom a path gives this one a second time
}

// Modules declares its actions.
func Modules() []action.Module {
	actions := func(r *Rules) []action.Action {
		return []action.Action{r.characterAction(), r.npcAction(), r.encounterAction()}
	}
	judging := genre.Adds(func(p *pack.Pack) character.Genre {
		return character.Genre{
			Judge:   func(s *character.Sheet) []i18n.Phrase { return judge(p, s) },
			Unspent: func(s *character.Sheet) []sheet.Fact { return unspent(p, s) },
		}
	})
	m := action.NewModule("creation", actions, methods, variants, ages, trainings, sidearms, archetypes, builds, bosses)
	return []action.Module{m.Extending(judging)}
}

var (
	noCosts = i18n.Text{
		EN: "give the cost of rank 1 at least",
		FR: "donnez au moins le coût du rang 1",
	}
	noFamily = i18n.Text{
		EN: "%q is not under rules.families; %s",
		FR: "« %s » n'est pas dans rules.families ; %s",
	}
	fewSuperior = i18n.Text{
		EN: "it picks %d, so list at least as many under superior",
		FR: "elle en choisit %d ; listez-en au moins autant sous superior",
	}
)

// Complete checks what needs no catalogue, since every roll pays for it.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.pack = p
	if r.characters, err = action.Load[character.Rules](p); err != nil {
		return err
	}
	if len(r.Creation.RankCosts) == 0 {
		return p.Fault("creation.rank_costs", noCosts)
	}
	for _, id := range sortedKeys(r.Creation.Families) {
		if _, known := r.characters.Families[id]; !known {
			return p.Fault("creation.families."+id, noFamily.With(id, i18n.Hint(id, sortedKeys(r.characters.Families))))
		}
		if f := r.Creation.Families[id]; f.Superiors > len(f.Superior) {
			return p.Fault("creation.families."+id+".superiors", fewSuperior.With(f.Superiors))
		}
	}
	r.tests, err = action.Load[checks.Rules](p)
	return err
}

func (r *Rules) named(id string) i18n.Text { return r.pack.Names[id].Text(id) }

func (r *Rules) familyFlag(id *string) args.Flag {
	return args.OneOf("family", "FAMILY", id, args.Names(r.characters.Families, r.pack), familyHelp)
}

func (r *Rules) livingFlag(id *string) args.Flag {
	return args.OneOf("living", "NAME", id, args.Names(r.Creation.Living, r.pack), livingHelp)
}

// over returns f, with whatever it leaves out taken from base.
func (f Family) over(base Family) Family {
	f.Attack = cmp.Or(f.Attack, base.Attack)
	f.Points = cmp.Or(f.Points, base.Points)
	f.Reach = cmp.Or(f.Reach, base.Reach)
	f.Age = cmp.Or(f.Age, base.Age)
	f.Traits = cmp.Or(f.Traits, base.Traits)
	f.Superiors = cmp.Or(f.Superiors, base.Superiors)
	f.Method = cmp.Or(f.Method, base.Method)
	f.Level = cmp.Or(f.Level, base.Level)
	f.FirstPath = f.FirstPath || base.FirstPath
	f.FixedHP = f.FixedHP || base.FixedHP
	f.Page = cmp.Or(f.Page, base.Page)
	if f.Tables == nil {
		f.Tables = base.Tables
	}
	if f.Favours == nil {
		f.Favours = base.Favours
	}
	if f.Superior == nil {
		f.Superior = base.Superior
	}
	return f
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// findAll looks up each name with a catalogue's Find.
func findAll[T any](p *pack.Pack, find func(*pack.Pack, string) (T, error), names []string) (items []T, err error) {
	for _, name := range names {
		item, err := find(p, name)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

// orDefault returns the entry that was chosen, or else the one that the pack names.
func orDefault[T any](p *pack.Pack, list *catalogue.Of[T], chosen catalogue.Item[T], usual string) (catalogue.Item[T], error) {
	if chosen.Entry != nil {
		return chosen, nil
	}
	return list.Find(p, usual)
}

func ids[T any](items []catalogue.Item[T]) (names []string) {
	for _, item := range items {
		names = append(names, item.ID)
	}
	return names
}

func keep[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}

// prefer is keep, unless that would leave nothing.
func prefer[T any](items []T, fits func(T) bool) []T {
	if kept := keep(items, fits); len(kept) > 0 {
		return kept
	}
	return items
}
