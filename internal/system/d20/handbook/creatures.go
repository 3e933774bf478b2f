package handbook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

var (
	ncTitle     = say("NC", "NC")
	sizeTitle   = say("size", "taille")
	modsTitle   = say("modifiers", "Mod.")
	initTitle   = say("initiative", "initiative")
	attackTitle = say("attack", "attaque")
	pathsTitle  = say("paths", "voies")

	attackLine = say("%s %+d, %s damage", "%s %+d, DM %s")
	reaching   = say("range %d m", "portée %d m")
	severalOf  = say("%d times in a limited action", "%d fois en une action limitée")
	stuns      = say("temporary damage", "DM temporaires")
	superior   = say("a test marked * keeps the best of two dice", "un test marqué * garde le meilleur de deux dés")
	counted    = say("the figures above already count its abilities", "les valeurs ci-dessus comptent déjà ses capacités")
	pathRank   = say("%s %d", "%s %d")

	sizes = lazy.Value[wording]{Make: func() wording {
		return wording{
			"minuscule":   say("tiny", "minuscule"),
			"tres-petite": say("very small", "très petite"),
			"petite":      say("small", "petite"),
			"moyenne":     say("medium", "moyenne"),
			"grande":      say("large", "grande"),
			"enorme":      say("huge", "énorme"),
			"colossale":   say("colossal", "colossale"),
		}
	}}
)

func (b *book) creature(item catalogue.Item[character.Creature], _ *character.Actor) (explain.Article, error) {
	c, a := item.Value, explain.Article{ID: item.ID, Name: item.Name}
	specimen, err := b.rules.Specimen(item.ID)
	if err != nil {
		return a, err
	}
	if c.Page != 0 {
		a.Page = strconv.Itoa(c.Page)
	}
	b.statBlock(&a, c)
	for _, id := range sorted(c.Attacks) {
		arm, _ := specimen.Arm(id) // it is one of its own
		a.Show(attackTitle, b.ownAttack(&arm))
	}
	if c.Paths != nil {
		rank := func(id string) i18n.Phrase {
			return pathRank.With(namesIn(b, character.Paths, []string{id})[0], c.Paths[id])
		}
		a.Show(pathsTitle, i18n.Join(", ", explain.Each(sorted(c.Paths), rank)...))
	}
	a.Rule(c.Superior != nil, superior)
	a.Rule(c.NonLiving, marks.Get()[string(character.NonLiving)])
	for _, h := range specimen.Kit.All {
		part, _ := b.worded(h, h.Level, &specimen)
		part.Figures = nil
		a.Parts = append(a.Parts, part)
	}
	a.Rule(a.Parts != nil, counted)
	return a, nil
}

func (b *book) statBlock(a *explain.Article, c *character.Creature) {
	if c.NC != "" {
		a.Show(ncTitle, i18n.Raw(c.NC))
	}
	if size, known := sizes.Get()[i18n.Fold(c.Size)]; known {
		a.Show(sizeTitle, size)
	} else if c.Size != "" {
		a.Show(sizeTitle, b.named(c.Size))
	}
	var mods []i18n.Raw
	for stat := range character.Stats {
		text := stat.String() + " " + report.Signed(c.Mods[stat])
		if slices.Contains(c.Superior, stat) {
			text += "*"
		}
		mods = append(mods, i18n.Raw(text))
	}
	a.Show(modsTitle, i18n.Join(", ", mods...))
	a.Show(def, report.Say(c.DEF))
	a.Show(hp, report.Say(c.HPMax))
	a.Show(initTitle, report.Say(c.Init))
	if c.DR > 0 {
		a.Show(dr, report.Say(c.DR))
	}
	if c.Magic != nil {
		a.Show(figures.Get()["magic"], i18n.Raw(report.Signed(*c.Magic)))
	}
}

// ownAttack words an attack of a stat block.
func (b *book) ownAttack(arm *character.Arm) i18n.Phrase {
	own := arm.Own
	name := own.Name.Text(strings.ReplaceAll(arm.ID, "-", " "))
	if listed, found := nameIn(b, &gear.Weapons.Of, arm.ID); found {
		name = say(cmp.Or(own.Name.EN, listed.EN), cmp.Or(own.Name.FR, listed.FR))
	}
	remarks := slices.Concat(
		i18n.If(arm.Range > 0, reaching.With(arm.Range)),
		i18n.If(own.Count > 0, severalOf.With(own.Count)),
		i18n.If(own.Temporary, stuns),
		traitWords(own.Traits),
	)
	return explain.Remarked(attackLine.With(name, own.Mod, own.Damage.String()), remarks...)
}

var (
	familyTitle = say("family", "famille")
	hitDieTitle = say("hit die", "dé de vie")
	usesStat    = say("its magic attack adds its %s modifier", "son attaque magique ajoute son Mod. %s")
)

func (b *book) profile(item catalogue.Item[character.Profession], _ *character.Actor) (explain.Article, error) {
	p, a := item.Value, explain.Article{ID: item.ID, Name: item.Name}
	a.Show(familyTitle, b.named(p.Family))
	if p.HitDie > 0 {
		a.Show(hitDieTitle, i18n.Raw("d"+strconv.Itoa(p.HitDie)))
	} else if family, found := b.rules.Families[i18n.Fold(p.Family)]; found {
		a.Show(hitDieTitle, i18n.Raw("d"+strconv.Itoa(family.HitDie)))
	}
	for style, bonus := range p.Bases() {
		if bonus != 0 {
			a.Show(figures.Get()[character.Style(style).String()], i18n.Raw(report.Signed(bonus)))
		}
	}
	if p.Paths != nil {
		a.Show(pathsTitle, i18n.Join(", ", namesIn(b, character.Paths, p.Paths)...))
	}
	if p.MagicStat != nil {
		a.Rules = append(a.Rules, usesStat.With(statOf(*p.MagicStat)))
	}
	for _, name := range p.Abilities {
		own, err := character.Abilities.Find(b.pack, name)
		if err != nil {
			return a, err
		}
		part, _ := b.ability(own, nil)
		part.About, part.Parts = nil, nil
		a.Parts = append(a.Parts, part)
	}
	return a, nil
}

// statOf is a characteristic, after "Mod." in French and before "modifier" in English.
func statOf(stat character.Stat) i18n.Text {
	return say(stat.String(), explain.Of(stat.Skill().Title()).In(i18n.FR))
}
