package party

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

// play is a scene, with its characters read.
type play struct {
	*action.Scene
	*Rules
	name   string
	role   Role
	actor  *hero              // nil if nobody acts
	wishes [2]*ability.Wishes // the actor's and the target's
	heroes map[string]*hero   // those read so far, by id

	// What an action may settle before the actor's test is filled.
	usual              string // what is tested
	base               *int   // its modifier
	encumbered, shaken bool
	unlucky            bool // no luck point serves in it
	sided              bool // it is a contest, which gives each side's abilities itself

	// What abilities need to know of the test.
	weapon   *combat.Weapon
	superior bool
}

var roles = map[string]Role{
	"test":    {Tests: true, more: (*play).encumber},
	"opposed": {Tests: true, Opposed: true, more: (*play).encumber},
	"series":  {Tests: true, Opposed: true, more: (*play).encumber},

	"attack":     {Tests: true, Active: true, Stat: "melee", more: (*play).attack},
	"blast":      {Tests: true, Active: true, Stat: "ranged", crowd: action.Crowd{Targets: true}, more: (*play).blast},
	"disarm":     {Tests: true, Active: true, Opposed: true, Stat: "melee", more: func(p *play) error { return p.forActor((*hero).mayAttack) }},
	"surprise":   {Tests: true, Stat: "PER", more: (*play).surprise},
	"conceal":    {Tests: true, Stat: "CHA"},
	"initiative": {crowd: action.Crowd{Actors: true, Targets: true}, more: (*play).initiative},
	"damage":     {more: (*play).damage},

	"first-aid": {Tests: true, Active: true, Stat: "INT", more: (*play).firstAid},
	"wake":      {Tests: true, Stat: "CON", more: (*play).wake},
	"heal":      {Tests: true, Stat: "CON", more: (*play).heal},
	"rest":      {Tests: true, Stat: "CON", more: (*play).rest},
	"fade":      {more: (*play).fade},

	"jump":    {Tests: true, Active: true, Stat: "DEX", more: (*play).wearArmour},
	"fall":    {Tests: true, Harms: true, Stat: "DEX"},
	"leap":    {Tests: true, Harms: true, Stat: "DEX"},
	"fire":    {Tests: true, Harms: true, Stat: "CON", more: (*play).fire},
	"poison":  {Tests: true, Harms: true, Stat: "CON"},
	"trap":    {Tests: true, Harms: true, Stat: "PER", more: (*play).trap},
	"guide":   {Tests: true, Harms: true, Stat: "PER", more: (*play).dodge},
	"lift":    {Tests: true, Active: true, Stat: "FOR"},
	"force":   {Tests: true, Active: true, Stat: "FOR"},
	"smash":   {Active: true, more: (*play).smash},
	"coat":    {Tests: true, Active: true, Stat: "INT", more: (*play).encumber},
	"search":  {Tests: true, Active: true, Stat: "PER"},
	"travel":  {more: (*play).travel},
	"survive": {Tests: true, Stat: "CON", more: func(p *play) error { return p.deprive("exhausted", exhausted) }},
	"forage":  {Tests: true, Stat: "CON", more: func(p *play) error { return p.deprive("hungry", hungry) }},
	"courage": {Tests: true, Stat: "CHA", more: (*play).courage},
	"soothe":  {Tests: true, Active: true, Stat: "CHA", more: (*play).soothe},
	"shock":   {Tests: true, Stat: "CHA", more: (*play).shock},
	"ritual":  {Tests: true, Active: true, Stat: "magic"},

	"chase": {always: true, more: (*play).chase},
	"defi":  {always: true, Opposed: true, more: (*play).defi},
}

var (
	statHelp   = i18n.Text{EN: "with --as: what is tested", FR: "avec --as : ce qui est testé"}
	vsStatHelp = i18n.Text{EN: "with --target: what it tests, if not the same", FR: "avec --target : ce qu'elle teste, si ce n'est pas la même chose"}

	notTestable = i18n.Text{EN: "--%s: %q is no characteristic or attack; %s", FR: "--%s : « %s » n'est ni une caractéristique ni une attaque ; %s"}
	cannotAct   = i18n.Text{EN: "%s cannot do that (%s); if that is wrong, see game set", FR: "%s ne peut pas faire cela (%s) ; si c'est une erreur, voir game set"}
	oneASide    = i18n.Text{EN: "%s takes one character there; name the one who leads", FR: "%s ne prend ici qu'un personnage ; nommez celui qui mène"}
	isDown      = i18n.Text{EN: "note that %s is down (%s)", FR: "notez que %s est hors de combat (%s)"}
	noLuck      = i18n.Text{EN: "%s has no luck point to spend", FR: "%s n'a aucun point de chance à dépenser"}
	luckUsed    = i18n.Text{EN: "%s has already spent a luck point this round", FR: "%s a déjà dépensé un point de chance à ce tour"}
	dropLuck    = i18n.Text{EN: "%s; remove --luck", FR: "%s ; retirez --luck"}
)

func testables() []string {
	names := slices.Concat(test.StatNames(), action.IDs(styles))
	for i, name := range names {
		names[i] = i18n.Fold(name)
	}
	return names
}

// Part returns what sheets bring to an action.
func (r *Rules) Part(name string) action.Part {
	role, known := r.roles[name]
	if !known {
		return action.Part{}
	}
	part := action.Part{Crowd: role.crowd, Always: role.always, Cues: ability.Cues(), Fill: func(s *action.Scene) error { return r.fill(name, role, s) }}
	if role.Tests || role.Opposed {
		part.Cues = append(part.Cues, action.Cue("stat", "STAT", statHelp, testables()...).Short('s').Also("carac"))
	}
	if role.Opposed {
		part.Cues = append(part.Cues, action.Cue("vs-stat", "STAT", vsStatHelp, testables()...).Also("vs-carac"))
	}
	return part
}

func (r *Rules) fill(name string, role Role, s *action.Scene) (err error) {
	p, who := &play{Scene: s, Rules: r, name: name, role: role, heroes: map[string]*hero{}}, s.Actor()
	p.wishes = [2]*ability.Wishes{ability.Wished(s, "use"), ability.Wished(s, "vs-use")}
	if role.Harms {
		who = s.Subject()
	}
	if p.actor, err = p.hero(who); err != nil {
		return err
	}
	switch h := p.actor; {
	case h != nil && role.Active && h.down():
		return cannotAct.With(h.Name, harm.States[h.state()].Name.Lower())
	case h != nil && role.Active && h.frozen() != nil:
		return cannotAct.With(h.Name, h.frozen())
	case len(s.Among) > 1 && (role.always || name == "surprise" && h != nil && !slices.Contains(s.Among, h.ID)):
		return oneASide.With(name)
	case h != nil && role.Harms:
		p.expose(h, "wound")
	}
	if role.more != nil {
		err = role.more(p)
	}
	if err == nil && role.Tests && p.actor != nil {
		err = p.test(cmp.Or(p.usual, role.Stat))
	}
	if err == nil && role.Tests && role.Opposed {
		err = p.oppose(role.Stat)
	}
	if err != nil {
		return err
	}
	return cmp.Or(p.link(), p.useAbilities())
}

// frozen names a condition that allows no action at all (COC p. 40), or is nil.
func (h *hero) frozen() i18n.Phrase {
	for _, id := range []string{h.Characters.Stunned, h.Characters.Surprised, h.Characters.Senseless} {
		if item, err := test.ConditionList.Find(h.pack, id); err == nil && h.has(id) {
			return item.Name
		}
	}
	return nil
}

// hero reads a character who may be absent.
func (p *play) hero(c *sheet.Character) (h *hero, err error) {
	if c == nil {
		return nil, nil
	}
	if p.heroes[c.ID] == nil {
		p.heroes[c.ID], err = p.read(c)
	}
	return p.heroes[c.ID], err
}

// tested is a characteristic or an attack, as someone tests it.
type tested struct {
	mod      int
	best     bool
	hindered bool // by armour
	mental   bool
}

// pick reads the name given to a cue.
func (h *hero) pick(flag, name string) (tested, error) {
	var stat test.Stat
	var style Style
	switch {
	case name == "":
		return tested{}, action.Required("--" + flag)
	case stat.UnmarshalText([]byte(name)) == nil:
		return tested{h.mods[stat], slices.Contains(h.written.Superior, stat), stat == test.DEX, stat >= test.INT}, nil
	case style.UnmarshalText([]byte(name)) == nil:
		return tested{mod: h.style(style).value(), mental: style == Magic}, nil
	}
	return tested{}, i18n.UnknownError{Message: notTestable.With(flag, name, i18n.Hint(name, testables()))}
}

// test gives the actor's side of a test. A typed modifier replaces only the base.
func (p *play) test(usual string) error {
	h, name, mental := p.actor, cmp.Or(p.Typed("stat"), usual), false
	if name != "" || !p.Has("mod", "score") {
		t, err := h.pick("stat", name)
		if err != nil {
			return err
		}
		action.Give(p.Scene, "mod", *cmp.Or(p.base, &t.mod), "score")
		p.superior, mental = t.best, t.mental
		if action.GiveAny(p.Scene, "best", t.best); t.hindered && p.encumbered {
			p.Add("bonus", h.encumbrance())
		}
	}
	p.giveAll("condition", h.conditions())
	action.GiveAny(p.Scene, "weakened", h.hobbled(!mental) || p.shaken)
	if !p.takes("luck") {
		return nil
	}
	return p.offerLuck()
}

func (p *play) giveAll(flag string, values []string) {
	for _, value := range values {
		action.Give(p.Scene, flag, value)
	}
}

// encumber marks a test that does not itself take armour off DEX.
func (p *play) encumber() error {
	if p.encumbered = true; p.actor != nil && p.actor.down() {
		p.Note(isDown.With(p.actor.Name, harm.States[p.actor.state()].Name.Lower()))
	}
	return nil
}

// offerLuck allows one point a round, of those that are left (COC p. 37).
func (p *play) offerLuck() error {
	h, round := p.actor, p.Party.Game().Int(sheet.Round)
	var lack i18n.Phrase
	if h.luckLeft() == 0 || p.unlucky {
		lack = noLuck.With(h.Name)
	} else if round > 0 && h.Int(luckyRound) == round {
		lack = luckUsed.With(h.Name)
	}
	if when, valid := test.ParseLuck(p.Typed("luck")); lack != nil && p.tests.Luck.Enabled && (valid || !p.Has("luck")) {
		switch when {
		case test.Always:
			return dropLuck.With(lack)
		case test.Needed:
			p.Note(lack)
		}
		p.Take("luck")
		action.Give(p.Scene, "luck", "never")
	}
	p.After(func(result action.Value) error {
		// A shock's result already counts the point among those that are left.
		if _, counted := result.Field("points"); result.Get("luck_spent").Int != 0 {
			if h.SetInt(luckyRound, round); !counted {
				h.Add(luckSpent, 1)
			}
		}
		return nil
	})
	return nil
}

// oppose gives the target's side of an opposed test.
func (p *play) oppose(usual string) error {
	h, err := p.hero(p.Target())
	if h == nil {
		return cmp.Or(err, action.If(p.Has("vs-stat"), action.Needs("vs-stat", "--target")))
	}
	mental := false
	if name := cmp.Or(p.Typed("vs-stat"), p.Typed("stat"), usual); name != "" || !p.Has("vs", "vs-score") {
		t, err := h.pick("vs-stat", name)
		if err != nil {
			return err
		}
		action.Give(p.Scene, "vs", t.mod, "vs-score")
		p.raiseRival(h.hindrance(t))
		mental = t.mental
		action.GiveAny(p.Scene, "vs-best", t.best)
	}
	p.giveAll("vs-condition", h.conditions())
	action.GiveAny(p.Scene, "vs-weakened", h.hobbled(!mental))
	return nil
}

func (h *hero) hindrance(t tested) int {
	if t.hindered {
		return h.encumbrance().Sum()
	}
	return 0
}

// expose makes a character the victim, and records what befalls them.
func (p *play) expose(h *hero, state string) {
	h.kit.Recall(p.Scene)
	p.Keep("hp", "wear", "temporary-taken")
	for _, d := range h.body() {
		switch d.Flag {
		case "con-mod", "con-score":
			action.Give(p.Scene, d.Flag, d.Text, "con-mod", "con-score")
		default:
			action.Give(p.Scene, d.Flag, d.Text)
		}
	}
	p.After(func(result action.Value) error { return h.suffer(result, state) })
}
