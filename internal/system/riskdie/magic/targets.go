package magic

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/combat"
	"alea/internal/system/riskdie/talent"
)

var (
	wardHelp = i18n.Text{
		EN: "the rows that the target's ward absorbs",
		FR: "les paliers qu'absorbe la protection de la cible",
	}
	lastingWardHelp = i18n.Text{
		EN: "the points of the target's lasting or area ward",
		FR: "les points de sa protection de durée ou de zone",
	}
	whoHelp = i18n.Text{
		EN: "one of several targets, as NAME[:vs=4,vs-die=d6,armour=2]",
		FR: "une cible parmi d'autres : NOM[:vs=4,vs-de=d6,armure=2]",
	}

	sharedDefence = i18n.Text{
		EN: "with --who, each target has its own defence; move it after the name, as in --who orc:vs=4,armour=2",
		FR: "avec --who, chaque cible a sa défense ; mettez-la après le nom, comme --who orc:vs=4,armure=2",
	}
	nobodyHas = i18n.Text{
		EN: "--vs-use: no target has %q; see game show",
		FR: "--vs-use : aucune cible n'a « %s » ; voir game show",
	}
)

// Target is someone on whom a spell or a technique falls.
type Target struct {
	combat.Target
	Ward, LastingWard int // as typed
	Foe               character.Foe
	hasFoe            bool

	on     character.Aim
	undoes *character.State // the spell that a cancellation is aimed at
}

// stand says how the target meets an effect. A named one resists all that is not meant
// to help, unless a difficulty is typed (LSS, "La difficulté").
func (t *Target) stand(effect talent.Effect, welcome, hasBase bool) {
	if t.Counters {
		return
	}
	t.Yields = t.Who.Named && (welcome || hasBase) && !t.Chosen()
	if effect == talent.Harm {
		t.Guard()
	}
}

// expose says whether the effect can change a named target's health, which a recorded
// roll then takes from the game alone.
func (t *Target) expose(effect talent.Effect, with *action.Participants) error {
	t.Exposed = t.Who.Named && (effect == talent.Harm || effect == talent.Heal)
	if !t.Exposed {
		return nil
	}
	return with.CheckKept()
}

// targeting is whom a casting is for.
type targeting struct {
	// lone is the target of a request that has one. With several, it holds the
	// defence that those with a sheet share.
	lone    Target
	hasLone bool

	with      *action.Participants
	sheets    []sheetTarget
	strangers []*Target // those of --who with no sheet

	// gatherTargets sets these.
	targets []*Target
	named   bool // the result has an entry for each
}

// sheetTarget is one of --target, with any details that --who gives under its name.
type sheetTarget struct {
	*sheet.Character
	details []string
	inWho   bool
}

func (r *Rules) targetFlags(t *Target) []args.Flag {
	return append(r.combat.TargetFlags(&t.Target),
		args.Count("ward", &t.Ward, wardHelp),
		args.Count("lasting-ward", &t.LastingWard, lastingWardHelp),
		combat.FoeFlag(&t.Foe).Noting(&t.hasFoe).Noting(&t.Personal),
	)
}

func (r *Rules) targetingFlags(in *targeting) []args.Flag {
	who := args.Who(whoHelp, func(name string) []args.Flag {
		t := new(Target)
		t.Name = name
		in.strangers = append(in.strangers, t)
		return r.targetFlags(t)
	})
	addStranger := who.Set
	who.Set = func(text string) error {
		name, details, _ := strings.Cut(text, ":")
		t := in.sheetNamed(name)
		if t == nil {
			return addStranger(text)
		}
		t.details = append(t.details, dice.SplitList(details)...)
		t.inWho = true
		return nil
	}
	flags := []args.Flag{who}
	for _, flag := range r.targetFlags(&in.lone) {
		flags = append(flags, flag.Noting(&in.hasLone))
	}
	return flags
}

func (in *targeting) sheetNamed(name string) *sheetTarget {
	for i := range in.sheets {
		t := &in.sheets[i]
		if id, _ := t.Party.Resolve(name); id == t.ID {
			return t
		}
	}
	return nil
}

func (r *Rules) joinTargets(in *targeting, with *action.Participants) error {
	in.with = with
	for _, c := range with.Targets {
		in.sheets = append(in.sheets, sheetTarget{Character: c})
	}
	return r.tests.JoinDefender(&in.lone.Defender, with.Target(), with)
}

// gatherTargets lists those with a sheet, and then the others.
func (r *Rules) gatherTargets(in *targeting, effect talent.Effect) error {
	in.named = in.strangers != nil || len(in.sheets) > 1 || len(in.sheets) == 1 && in.sheets[0].inWho
	if !in.named {
		in.targets = []*Target{&in.lone}
		return in.lone.expose(effect, in.with)
	}
	for i := range in.sheets {
		t, err := r.oneOfSeveral(in, &in.sheets[i], effect)
		if err != nil {
			return err
		}
		in.targets = append(in.targets, t)
	}
	in.targets = append(in.targets, in.strangers...)
	if err := in.lone.Who.Unplaced(); err != nil {
		return err
	}
	return in.shareWishes()
}

// oneOfSeveral takes a character, then the shared defence, then its own details.
func (r *Rules) oneOfSeveral(in *targeting, of *sheetTarget, effect talent.Effect) (*Target, error) {
	t := &Target{Ward: in.lone.Ward, LastingWard: in.lone.LastingWard}
	own := &action.Participants{Recorded: in.with.Recorded, Flags: append(r.targetFlags(t), t.SheetFlags()...)}
	t.Name, t.Stance = of.ID, in.lone.Shared()
	if err := r.tests.JoinDefender(&t.Defender, of.Character, own); err != nil {
		return nil, action.InSheet(err)
	}
	details, err := readDetails(of.details, own.Flags)
	if err == nil {
		err = args.Apply(details, own.Flags)
	}
	if err != nil {
		return nil, args.Refused("who", report.Owned.With(of.ID, err))
	}
	own.Typed = details
	if err := t.expose(effect, own); err != nil {
		return nil, err
	}
	own.Typed = laidOver(in.with.Typed, details, own.Flags)
	return t, nil
}

// readDetails reads a target's details, such as vs-die=d6 and dodge. A target that has a
// sheet shares the typed defence, so a detail may also turn a switch off.
func readDetails(details []string, flags []args.Flag) (settings []args.Setting, err error) {
	for _, detail := range details {
		name, text, valued := strings.Cut(detail, "=")
		flag := args.Find(flags, name)
		if flag == nil {
			return nil, args.Unknown(name, flags)
		}
		if !valued {
			text = "true"
		}
		settings = laidOver(settings, []args.Setting{{Flag: flag.Name, Text: text}}, flags)
	}
	return settings, nil
}

// laidOver returns both lists, less what the later one replaces.
func laidOver(earlier, later []args.Setting, flags []args.Flag) []args.Setting {
	kept := slices.DeleteFunc(slices.Clone(earlier), func(old args.Setting) bool {
		return slices.ContainsFunc(later, func(s args.Setting) bool { return s.Flag == old.Flag && !args.Find(flags, s.Flag).Repeats })
	})
	return append(kept, later...)
}

// shareWishes gives each name of --vs-use to the targets that answer to it.
func (in *targeting) shareWishes() error {
	var unmet []string
	for _, name := range in.lone.Who.Wishes() {
		met := false
		for _, t := range in.targets {
			if t.Who.AnswersTo(name) {
				t.Who.Wish(name)
				met = true
			}
		}
		if !met {
			unmet = append(unmet, name)
		}
	}
	return args.If(unmet != nil, nobodyHas.With(strings.Join(unmet, ", ")))
}

// sharesTooMuch reports whether a flag that is for one target was typed for several.
func (in *targeting) sharesTooMuch() bool {
	return in.named && (in.lone.Personal || in.hasLone && in.sheets == nil)
}
