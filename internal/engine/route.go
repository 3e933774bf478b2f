package engine

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

var (
	unknownAction = i18n.Text{EN: "%s has no action %q; %s", FR: "%s n'a pas d'action « %s » ; %s"}
	unknownWord   = i18n.Text{
		EN: "%q is not a command, a pack or dice; %s",
		FR: "« %s » n'est ni une commande, ni un pack, ni des dés ; %s",
	}
	packless = i18n.Text{
		EN: "%[1]q needs a pack; write it first, as in \"%[2]s %[1]s\", or set a default pack",
		FR: "« %[1]s » demande un pack ; écrivez-le d'abord, comme dans « %[2]s %[1]s », ou choisissez un pack par défaut",
	}
	noAction = i18n.Text{EN: "%s needs an action before its flags; %s", FR: "%s attend une action avant ses options ; %s"}
	noWords  = i18n.Text{
		EN: "there is nothing to roll; give dice such as 2d6+3, or a pack and an action such as coc test",
		FR: "il n'y a rien à lancer ; donnez des dés comme 2d6+3, ou un pack et une action comme coc test",
	}
	setWithoutPack = i18n.Text{
		EN: "--set changes a pack's rules, and a plain roll has none; remove it",
		FR: "--set modifie les règles d'un pack, or un simple jet n'en a pas ; retirez cette option",
	}
)

var plainRoll = lazy.Value[action.Action]{Make: generic.Roll}

// PlainRoll returns the action that rolls a dice expression.
func PlainRoll() action.Action { return plainRoll.Get() }

// actionHint says which action would work in place of word.
func actionHint(word string, actions []action.Action) i18n.Phrase {
	var titles []i18n.Text
	var all []string
	for _, a := range actions {
		titles = append(titles, a.About().Title())
		all = append(append(all, a.About().Name), a.About().Aliases...)
	}
	if nearest, near := i18n.Nearest(word, all); near {
		isTitle := func(title i18n.Text) bool { return title.EN == nearest || title.FR == nearest }
		if !slices.ContainsFunc(titles, isTitle) {
			return i18n.DidYouMean(nearest)
		}
	}
	return i18n.HintAmong(word, titles)
}

func isRoll(word string) bool {
	word, about := i18n.Fold(word), PlainRoll().About()
	return word == about.Name || slices.Contains(about.Aliases, word)
}

// Target is where the first words of a request lead.
type Target struct {
	Ruleset *Ruleset      // nil for a plain roll
	Action  action.Action // nil if only a pack was named
	Rest    []string      // the action's flags and operands
}

// Route reads the pack and the action off the start of words.
func (e *Engine) Route(words, sets []string) (Target, error) {
	if len(words) == 0 {
		return Target{}, noWords.With()
	}
	first, plain := words[0], Target{Action: PlainRoll(), Rest: words}
	switch known := e.memory.pack(first); {
	case known != nil && sets == nil && len(words) > 1:
		return known.route(words[1:])
	case isRoll(first):
		plain.Rest = words[1:]
	case strings.HasPrefix(first, "-"):
	case notation.Resembles(first) && !e.isPack(first):
	default:
		return e.routePack(words, sets)
	}
	if len(sets) > 0 {
		return Target{}, BadFlag.Wrap(setWithoutPack.With())
	}
	return plain, nil
}

// isPack reports whether a word that begins like dice is a pack all the same,
// such as 1920s.yaml.
func (e *Engine) isPack(word string) bool {
	if _, err := notation.Parse(word, nil); err == nil {
		return false
	}
	_, found := e.findPack(word)
	return found
}

// place is where a request's first word leads: to a pack, or to an action of
// the default pack.
type place struct {
	ruleset *Ruleset
	action  action.Action
	err     error
}

func (e *Engine) routePack(words, sets []string) (Target, error) {
	switch at := e.recall(words[0], sets); {
	case at.err != nil:
		return Target{}, at.err
	case at.action != nil:
		return Target{at.ruleset, at.action, words[1:]}, nil
	case len(words) == 1:
		return Target{Ruleset: at.ruleset}, nil
	default:
		return at.ruleset.route(words[1:])
	}
}

func isPath(word string) bool { return yamldoc.IsFileName(word) || strings.ContainsAny(word, `/\`) }

func (e *Engine) locate(first string, sets []string) place {
	if e.Untrusted && isPath(first) {
		return place{err: NotAllowed.Wrap(noPaths.With(first))}
	}
	var usual *Ruleset
	var broken error
	// A stray test.yaml beside the GM must not hide the default pack's test.
	if e.DefaultPack != "" && !e.Packs.Builtin.Has(first) && !isPath(first) {
		if usual, broken = e.Open(e.DefaultPack, sets); broken == nil && usual.find(first) != nil {
			return place{ruleset: usual, action: usual.find(first)}
		}
	}
	switch source, isPack := e.findPack(first); {
	case isPack:
		ruleset, err := e.load(source, sets)
		return place{ruleset: ruleset, err: BadPack.Wrap(err)}
	case broken != nil:
		return place{err: BadPack.Wrap(broken)}
	case usual != nil && i18n.Same(first, usual.Name):
		return place{ruleset: usual}
	}
	return place{err: e.unknown(first, usual)}
}

func (r *Ruleset) route(words []string) (Target, error) {
	if a := r.find(words[0]); a != nil {
		return Target{r, a, words[1:]}, nil
	}
	switch roll := PlainRoll(); {
	case isRoll(words[0]):
		return Target{r, roll, words[1:]}, nil
	case strings.HasPrefix(words[0], "-"):
		return Target{}, noAction.With(r.Name, actionHint("", r.Actions()))
	case notation.Resembles(words[0]):
		return Target{r, roll, words}, nil
	}
	return Target{}, i18n.UnknownError{Message: unknownAction.With(r.Name, words[0], actionHint(words[0], r.Actions()))}
}

// targetOf returns where a roll that the rules call for leads.
func (r *Ruleset) targetOf(followUp action.FollowUp) (Target, error) {
	if followUp.Action == nil {
		return r.route(followUp.Words)
	}
	return Target{Ruleset: r, Action: followUp.Action}, nil
}

func (e *Engine) unknown(word string, usual *Ruleset) error {
	packs := e.Packs.Names()
	if usual != nil {
		if _, near := i18n.Nearest(word, slices.Concat(packs, e.Commands)); !near {
			return i18n.UnknownError{Message: unknownAction.With(usual.Name, word, actionHint(word, usual.Actions()))}
		}
	}
	for _, name := range packs {
		if ruleset, err := e.Open(name, nil); err == nil && usual == nil && ruleset.find(word) != nil {
			return i18n.UnknownError{Message: packless.With(word, name)}
		}
	}
	known := report.Literals(packs)
	for _, command := range append([]string{"roll"}, e.Commands...) {
		french, _ := i18n.FrenchCommand(command)
		known = append(known, i18n.Text{EN: command, FR: french})
	}
	return i18n.UnknownError{Message: unknownWord.With(word, i18n.HintAmong(word, known))}
}
