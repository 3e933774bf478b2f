package checks

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

var (
	pathRank     = i18n.Text{EN: "path", FR: "voie"}
	negativeRank = i18n.Text{EN: "--rank: a rank is 0 or more, not %d", FR: "--rank : un rang vaut 0 ou plus, et non %d"}
	noLuck       = i18n.Text{
		EN: "--%s: this pack has no luck points (luck.enabled is false); remove the flag",
		FR: "--%s : ce pack n'a pas de points de chance (luck.enabled vaut false) ; retirez l'option",
	}
	whichStat = i18n.Text{
		EN: "--%s is missing; add it, with one of %s",
		FR: "il manque --%s ; ajoutez cette option, avec une valeur parmi %s",
	}
	// NoTrade refuses an ability that swaps the full die for the smaller one.
	NoTrade = i18n.Text{
		EN: "%s gives up the full die, which this roll has already lost; leave it out",
		FR: "%s remplace le dé normal, dont ce jet est déjà privé ; ne l'utilisez pas",
	}
	noPoint  = i18n.Text{EN: "%s has no luck point to spend", FR: "%s n'a aucun point de chance à dépenser"}
	luckUsed = i18n.Text{EN: "%s has already spent a luck point this round", FR: "%s a déjà dépensé un point de chance à ce tour"}
	dropLuck = i18n.Text{EN: "%s; remove --%s", FR: "%s ; retirez --%s"}
)

// SideForm is what is typed for a side, which wins over what its character brings.
type SideForm struct {
	Bonuses report.Terms
	Boosts  ability.Boosts
	Stat    character.Skill // as typed

	mod, score          int
	hasMod, theirs      bool
	ranks               []int
	best, worst, heroic override
}

// override is a switch that counts only if it is typed.
type override struct{ on, typed bool }

func (o override) or(usual bool) bool { return o.on || usual && !o.typed }

func (f *SideForm) prefix() string {
	if f.theirs {
		return "vs-"
	}
	return ""
}

// Check refuses a side whose flags disagree, or whose character has nothing to test.
func (f *SideForm) Check(who *character.Actor, skill character.Skill) error {
	switch {
	case f.hasMod && f.score != 0 && f.theirs:
		return args.Clash("vs-score", "vs")
	case f.hasMod && f.score != 0:
		return args.Clash("score", "mod")
	case f.ranks != nil && slices.Min(f.ranks) < 0:
		return negativeRank.With(slices.Min(f.ranks))
	case who.Named() && skill == character.Unnamed && !f.hasMod && f.score == 0:
		return WhichStat(f.theirs)
	}
	return nil
}

// WhichStat is the error for a character whose test is not named.
func WhichStat(theirs bool) error {
	return whichStat.With((&SideForm{theirs: theirs}).prefix()+"stat", i18n.Join(", ", character.SkillTitles()...))
}

// Rank returns the best of the typed ranks, as only that one counts (COC p. 35).
func (f *SideForm) Rank() (best int) {
	for _, rank := range f.ranks {
		best = max(best, rank)
	}
	return best
}

// Base returns the typed modifier, or else the character's own.
func (r *Rules) Base(f *SideForm, own int) int {
	switch {
	case f.hasMod:
		return f.mod
	case f.score != 0:
		return r.Scores.Modifier(f.score)
	}
	return own
}

// SideOf is a character as it tests with nothing typed.
func SideOf(m *character.Mods) Side {
	return Side{
		Who: m.Who, Terms: terms(m.Base, m, nil), Boosts: m.Boosts, LuckFaces: m.LuckFaces, FaltersUpTo: m.FaltersUpTo,
		Weakened: m.Hindered() || m.Trade != nil, Die: m.Die, Best: m.Best, Worst: m.Worst, Heroic: m.Heroic,
		HelpTimes: m.Setting(character.HelpTimes, 1),
	}
}

func terms(base int, m *character.Mods, bonuses report.Terms) report.Terms {
	all := make(report.Terms, 1, 2+len(bonuses)+len(m.Terms)+len(m.Hampers))
	all[0].Value = base
	if m.Rank != 0 {
		all = append(all, report.Term{Value: m.Rank, Source: &pathRank})
	}
	return append(append(append(all, bonuses...), m.Terms...), m.Hampers...)
}

// Fill puts a character and what was typed for it ahead of what the rule has
// already given the side. Whoever is on the smaller die has no full one to trade (COC p. 44).
func (r *Rules) Fill(side *Side, f *SideForm, m *character.Mods) error {
	side.Who, side.Weakened = m.Who, side.Weakened || m.Hindered()
	side.Die, side.FaltersUpTo = m.Die, m.FaltersUpTo
	if m.Trade != nil && side.Weakened {
		return NoTrade.With(m.Trade.By.Name)
	}
	side.Terms = append(terms(r.Base(f, m.Base), m, f.Bonuses), side.Terms...)
	side.Boosts, side.LuckFaces = slices.Concat(f.Boosts, m.Boosts, side.Boosts), m.LuckFaces
	side.HelpTimes = m.Setting(character.HelpTimes, 1)
	side.Weakened, side.Heroic = side.Weakened || m.Trade != nil, f.heroic.or(m.Heroic && f.best.or(true))
	side.Best, side.Worst = side.Best || side.Heroic || f.best.or(m.Best), side.Worst || f.worst.or(m.Worst)
	return nil
}

// OfferLuck holds a wish for luck to the point that the person can spend (COC p. 37). It
// settles the request first, since an ability may cost the last one.
func (r *Rules) OfferLuck(luck *Luck, pair *people.Pair, who *people.Person) error {
	if *luck > Never && !r.Luck.Enabled {
		return noLuck.With(luckFlagOf(pair, who))
	}
	if who.Is(character.Luckless) || new(who.Declares()).Is(character.Luckless) {
		if err := ForgoLuck(luck, pair, who, neverLucky.With(who.Name)); err != nil {
			return err
		}
	}
	if err := pair.Settle(); err != nil || who.MayUseLuck() || !r.Luck.Enabled {
		return err
	}
	lack := luckUsed.With(who.Name)
	if who.Luck == 0 {
		lack = noPoint.With(who.Name)
	}
	return ForgoLuck(luck, pair, who, lack)
}

var neverLucky = i18n.Text{
	EN: "%s cannot spend a luck point on a roll",
	FR: "%s ne peut pas dépenser de point de chance sur un jet",
}

// ForgoLuck refuses a point that was insisted on, and tells of one that was wished for.
func ForgoLuck(luck *Luck, pair *people.Pair, who *people.Person, why i18n.Phrase) error {
	if *luck == Always {
		return dropLuck.With(why, luckFlagOf(pair, who))
	}
	pair.Notes = append(pair.Notes, report.RowIf(*luck == Needed, why)...)
	*luck = Never
	return nil
}

func luckFlagOf(pair *people.Pair, who *people.Person) string {
	return (&SideForm{theirs: !pair.Acts(who)}).prefix() + "luck"
}
