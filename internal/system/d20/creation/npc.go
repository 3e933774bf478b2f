package creation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// casting is a request for an NPC.
type casting struct {
	name     string
	size     catalogue.Item[Size]
	large    bool
	build    catalogue.Item[Build]
	like     catalogue.Item[character.Creature]
	boss     catalogue.Item[Boss]
	beyond   int
	trade    gains
	traded   bool
	paths    []step
	superior []character.Stat

	made npc
}

// gains are what a boss rank adds.
type gains struct{ hp, attack, damage, def, init int }

// npc is an NPC's figures.
type npc struct {
	character.Creature
	nc     NC
	gains  gains
	earned []string // the abilities of its boss rank
}

var (
	sizeHelp = i18n.Text{
		EN: "the size, from the catalogue archetypes; a human's by default",
		FR: "la taille, du catalogue archetypes ; par défaut celle d'un humain",
	}
	buildHelp = i18n.Text{
		EN: "lesser, fast, standard (the default) or powerful",
		FR: "inférieur, rapide, standard (par défaut) ou puissant",
	}
	likeHelp = i18n.Text{
		EN: "start from a creature of the bestiary instead",
		FR: "part plutôt d'une créature du bestiaire",
	}
	bossHelp = i18n.Text{
		EN: "a boss rank, from the catalogue bosses",
		FR: "un rang de boss, du catalogue bosses",
	}
	beyondHelp = i18n.Text{EN: "further ranks past the last", FR: "rangs supplémentaires au-delà du dernier"}
	tradeHelp  = i18n.Text{
		EN: "move the rank's bonuses, as in hp=-10,attack=1,damage=1; also def",
		FR: "déplace les bonus du rang, comme pv=-10,attaque=1,dm=1 ; aussi def",
	}
	npcPathHelp = i18n.Text{
		EN: "a path at rank 1, or PATH:RANK",
		FR: "une voie au rang 1, ou VOIE:RANG",
	}

	noBuild = i18n.Text{
		EN: "the size %s has no archetype %s; %s",
		FR: "la taille %s n'a pas d'archétype %s ; %s",
	}
	noBeyond = i18n.Text{
		EN: "--beyond goes on from the last boss rank; give that as --boss",
		FR: "--beyond prolonge le dernier rang de boss ; donnez-le avec --boss",
	}
	badTrade = i18n.Text{
		EN: "%q is not understood; write hp, attack, damage or def, as in hp=-5,attack=1",
		FR: "« %s » n'est pas compris ; écrivez pv, attaque, dm ou def, comme pv=-5,attaque=1",
	}
	unfair = i18n.Text{
		EN: "--trade must take as much as it gives, where %d HP are worth 1 of the others (p. 297)",
		FR: "--trade doit retirer autant qu'il ajoute, et %d PV valent 1 ailleurs (p. 297)",
	}
	overdrawn = i18n.Text{
		EN: "--trade takes more than the rank gives, which is %d HP and %+d to attack and damage",
		FR: "--trade retire plus que ce que le rang donne, soit %d PV et %+d en attaque et aux DM",
	}
	lowerRank = i18n.Text{
		EN: "%s already has %s at rank %d; give a higher one",
		FR: "%s a déjà %s au rang %d ; donnez un rang supérieur",
	}
	noAttack = i18n.Text{
		EN: "%s has no attack for the rank to improve; use --archetype instead",
		FR: "%s n'a aucune attaque que le rang puisse améliorer ; utilisez plutôt --archetype",
	}
	noNC = i18n.Text{
		EN: "%s has no NC that can be counted: %s",
		FR: "%s n'a pas de NC qui se compte : %s",
	}
	ofNC = i18n.Text{EN: "NC %s: %s", FR: "NC %s : %s"}
)

func (r *Rules) npcAction() action.Action {
	return &action.Spec[casting, npc]{
		Info: action.Info{
			Name: "npc", Aliases: []string{"pnj"}, Oddless: true,
			Summary: i18n.Text{
				EN: "Make an NPC or a creature, and print its sheet",
				FR: "Crée un PNJ ou une créature, et affiche sa fiche",
			},
			Examples: []string{
				"--name Igor --archetype puissant --boss expert",
				"--size grande --boss elite --trade hp=-10,attack=1,damage=1",
				"--like loup --boss endurci",
			},
		},
		Flags: func(in *casting) []args.Flag {
			return []args.Flag{
				nameFlag(&in.name),
				archetypes.Into(r.pack, "size", &in.size, sizeHelp),
				builds.Into(r.pack, "archetype", &in.build, buildHelp),
				character.Creatures.Into(r.pack, "like", &in.like, likeHelp),
				bosses.Into(r.pack, "boss", &in.boss, bossHelp),
				args.Between("beyond", &in.beyond, 0, mostLevel, beyondHelp),
				args.Func("trade", "LIST", tradeHelp, in.trade.parse).Noting(&in.traded),
				r.pathFlag(&in.paths, npcPathHelp),
				statsFlag("superior", &in.superior, superiorHelp),
			}
		},
		Prepare: func(in *casting, _ []string) error {
			if err := r.mould(in); err != nil {
				return err
			}
			if err := r.promote(in); err != nil {
				return err
			}
			return r.train(in)
		},
		Resolve: func(in *casting, _ dice.Roller) npc { return in.made },
		Keys: func(in *casting) []report.Key[npc] {
			return []report.Key[npc]{
				report.TextKey("name", func(*npc) string { return in.name }),
				report.TextKey("nc", func(n *npc) string { return n.nc.String() }),
				report.IntKey("hp_max", func(n *npc) int { return n.HPMax }).InFrench("PV max"),
				report.IntKey("def", func(n *npc) int { return n.DEF }),
				report.IntKey("init", func(n *npc) int { return n.Init }),
				report.ListKey("superior", func(n *npc) report.Value { return statValues(n.Superior) }),
				report.ListKey("attacks", func(n *npc) report.Value {
					return report.ListOf(sortedKeys(n.Attacks), func(id string) report.Value {
						attack := report.Value{}.With("name", report.TextOf(id))
						attack.Fields = append(attack.Fields, n.attack(id).Fields...)
						return attack
					})
				}),
				report.TextKey("sheet", func(n *npc) string { return report.SheetText(n.sheet(in)) }),
			}
		},
		Tell: func(in *casting, n *npc) []report.Block {
			from := without([]i18n.Text{in.like.Name, in.size.Name, in.build.Name, in.boss.Name}, []i18n.Text{{}})
			return report.TellSheet(report.SheetOf[character.Sheet](n.sheet(in)), ofNC.With(n.nc, i18n.Join(", ", from...)))
		},
	}
}

func (g *gains) parse(text string) error {
	figures := map[string]*int{
		"hp": &g.hp, "pv": &g.hp, "attack": &g.attack, "attaque": &g.attack, "damage": &g.damage, "dm": &g.damage, "def": &g.def,
	}
	for item := range strings.SplitSeq(text, ",") {
		name, number, _ := strings.Cut(item, "=")
		n, err := args.ParseNumber(number, -args.Largest, args.Largest)
		figure := figures[i18n.Fold(strings.TrimSpace(name))]
		if err != nil || figure == nil {
			return badTrade.With(item)
		}
		*figure += n
	}
	return nil
}

// mould gives the NPC the figures of its creature or its archetype.
func (r *Rules) mould(in *casting) (err error) {
	if in.like.Entry != nil {
		switch {
		case in.size.Entry != nil:
			return args.Clash("like", "size")
		case in.build.Entry != nil:
			return args.Clash("like", "archetype")
		}
		in.made.Creature = *in.like.Value
		in.made.nc, err = ncOf(in.like)
		return err
	}
	if in.size, err = orDefault(r.pack, archetypes, in.size, r.Creation.NPCs.Size); err != nil {
		return err
	}
	if in.build, err = orDefault(r.pack, builds, in.build, r.Creation.NPCs.Build); err != nil {
		return err
	}
	a, found := in.size.Value.Builds[in.build.ID]
	if !found {
		return noBuild.With(in.size.Name, in.build.Name, i18n.AnyOf(report.Literals(sortedKeys(in.size.Value.Builds))))
	}
	in.large = r.characters.IsLarge(in.size.ID)
	in.made = npc{nc: a.NC, Creature: character.Creature{
		Mods: a.Mods, Superior: a.Superior, DEF: a.DEF, HPMax: a.HP, Init: a.Init,
		Attacks: map[string]character.Attack{"attaque": {Mod: a.Attack, Means: character.Means{Damage: a.Damage}}},
	}}
	return nil
}

func ncOf(creature catalogue.Item[character.Creature]) (nc NC, err error) {
	if err := nc.UnmarshalText([]byte(creature.Value.NC)); err != nil {
		return 0, noNC.With(creature.Name, err)
	}
	return nc, nil
}

// promote adds a boss rank, with its bonuses moved as asked (COC pp. 296-297).
func (r *Rules) promote(in *casting) error {
	if in.boss.Entry == nil {
		return cmp.Or(args.If(in.beyond > 0, args.Needs("beyond", "--boss")), args.If(in.traded, args.Needs("trade", "--boss")))
	}
	rank, t, n := *in.boss.Value, in.trade, &in.made
	if more := rank.Beyond; more != nil {
		rank.NC += NC(in.beyond) * more.NC
		rank.HP += in.beyond * more.HP
		rank.Bonus += in.beyond * more.Bonus
	}
	g := gains{hp: rank.HP + t.hp, attack: rank.Bonus + t.attack, damage: rank.Bonus + t.damage, def: t.def, init: rank.Bonus}
	switch worth := r.Creation.NPCs.HPPerPoint; {
	case in.beyond > 0 && rank.Beyond == nil:
		return noBeyond.With()
	case len(n.Attacks) == 0:
		return noAttack.With(in.like.Name)
	case t.hp+worth*(t.attack+t.damage+t.def) != 0:
		return unfair.With(worth)
	case min(g.hp, g.attack, g.damage, g.def) < 0:
		return overdrawn.With(rank.HP, rank.Bonus)
	}
	n.gains, n.earned = g, r.Creation.NPCs.Boss
	n.nc += rank.NC
	n.raise(g.hp, g.def, g.init)
	return nil
}

func (n *npc) raise(hp, def, init int) {
	n.HPMax += hp
	n.DEF += def
	n.Init += init
}

// train adds paths. Each rank of an NPC's or a creature's path is worth one NC, and
// so is a whole path of the players' (COC pp. 298, 300).
func (r *Rules) train(in *casting) error {
	n := &in.made
	n.Superior = slices.Concat(n.Superior, without(in.superior, n.Superior))
	before, after := newKit(n.Mods), newKit(n.Mods)
	for i := range in.paths {
		s := &in.paths[i]
		if !s.fixed {
			s.rank = 1
		}
		old := *s
		old.rank = n.Paths[s.ID]
		if old.rank > 0 && s.rank <= old.rank {
			return lowerRank.With(in.like.Name, s.Item.Name, old.rank)
		}
		before.tread(old)
		after.tread(*s)
		if s.NPC || r.topRank(*s) < r.characters.Characters.PathRanks {
			n.nc += NC(s.rank - old.rank)
		} else if s.rank == r.topRank(*s) {
			n.nc++
		}
		for _, choice := range s.Superior {
			hasOne := len(without(choice, n.Superior)) < len(choice)
			if s.rank > 0 && len(choice) > 0 && !hasOne {
				n.Superior = append(n.Superior, slices.MaxFunc(choice, func(a, b character.Stat) int { return n.Mods[a] - n.Mods[b] }))
			}
		}
	}
	if err := r.characters.Resolve(&after.Kit); err != nil {
		return err
	}
	// The sheet gives these outright, so a game would not add the abilities to them.
	gained := func(figure string) int { return after.adds(figure) - before.adds(figure) }
	n.raise(gained("hp"), gained("def"), gained("init"))
	return nil
}

func (n *npc) sheet(in *casting) report.Value {
	var sheet record
	var mods, attacks report.Value
	superior := n.Superior
	sheet.put("name", report.TextOf(in.name))
	if in.like.Entry != nil {
		sheet.put("like", report.TextOf(in.like.ID))
		superior = without(superior, in.like.Value.Superior)
	} else {
		for _, stat := range sortedKeys(n.Mods) {
			mods = mods.With(stat.String(), report.IntOf(n.Mods[stat]))
		}
	}
	for _, id := range sortedKeys(n.Attacks) {
		attacks = attacks.With(id, n.attack(id))
	}
	sheet.put("mods", mods)
	sheet.put("superior", statValues(superior))
	sheet.Value = sheet.With("def", report.IntOf(n.DEF)).With("hp_max", report.IntOf(n.HPMax)).With("init", report.IntOf(n.Init))
	if n.Magic != nil && n.gains.attack != 0 {
		sheet.Value = sheet.With("magic", report.IntOf(*n.Magic+n.gains.attack))
	}
	sheet.put("large", report.BoolOf(in.large))
	sheet.put("attacks", attacks)
	sheet.put("paths", ranks(in.paths))
	sheet.put("abilities", report.ListOf(n.earned, report.TextOf))
	sheet.put("notes", report.TextOf("NC "+n.nc.String()))
	return sheet.Value
}

// attack writes one of the NPC's attacks, with the rank's bonuses.
func (n *npc) attack(id string) report.Value {
	a := n.Attacks[id]
	damage := plus(a.Damage.String(), n.gains.damage)
	written := record{report.Value{}.With("mod", report.IntOf(a.Mod+n.gains.attack)).With("damage", report.TextOf(damage))}
	if a.Kind != nil {
		written.put("kind", report.TextOf(kindIDs[*a.Kind]))
	}
	written.put("range", report.IntOf(a.Range))
	written.put("temporary", report.BoolOf(a.Temporary))
	written.put("count", report.IntOf(a.Count))
	return written.Value
}

var kindIDs = []string{gear.Melee: "melee", gear.Ranged: "ranged", gear.Firearm: "firearm", gear.Explosive: "explosive"}

// plus adds a bonus to dice. If they already end with a bonus, it merges the two.
func plus(damage string, bonus int) string {
	damage = strings.ReplaceAll(damage, " ", "")
	cut := max(0, strings.LastIndexAny(damage, "+-"))
	isTerm := cut == 0 || !strings.ContainsAny(damage[cut-1:cut], "*/+-")
	if n, err := strconv.Atoi(damage[cut:]); err == nil && isTerm {
		damage, bonus = damage[:cut], bonus+n
	}
	switch {
	case damage == "":
		return strconv.Itoa(bonus)
	case bonus == 0:
		return damage
	}
	return damage + report.Signed(bonus)
}
