package checks

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

// sideHelp is the help of one side's flags.
type sideHelp struct{ mod, score, weakened, wounded, best, worst, condition, stat i18n.Text }

var (
	ourHelp = sideHelp{
		mod:      i18n.Text{EN: "the modifier", FR: "le modificateur (Mod.)"},
		score:    i18n.Text{EN: "a characteristic's score, in place of --mod", FR: "la valeur de la caractéristique, à la place de --mod"},
		weakened: i18n.Text{EN: "weakened: roll the smaller die", FR: "affaibli : lance le petit dé"},
		wounded:  i18n.Text{EN: "seriously wounded", FR: "gravement blessé"},
		condition: i18n.Text{
			EN: "a condition, such as frightened; may be repeated",
			FR: "un état préjudiciable, comme effrayé ; répétable",
		},
		stat:  i18n.Text{EN: "with --as: what is tested", FR: "avec --as : ce qui est testé"},
		best:  i18n.Text{EN: "roll two dice and keep the best", FR: "lance deux dés et garde le meilleur"},
		worst: i18n.Text{EN: "roll two dice and keep the worst", FR: "lance deux dés et garde le moins bon"},
	}
	theirHelp = sideHelp{
		mod:       i18n.Text{EN: "the opponent's modifier", FR: "le Mod. de l'adversaire"},
		score:     i18n.Text{EN: "the opponent's score, in place of --vs", FR: "la valeur de l'adversaire, à la place de --vs"},
		weakened:  i18n.Text{EN: "the opponent is weakened", FR: "l'adversaire est affaibli"},
		wounded:   i18n.Text{EN: "the opponent is seriously wounded", FR: "l'adversaire est gravement blessé"},
		condition: i18n.Text{EN: "a condition of the opponent's; may be repeated", FR: "un état de l'adversaire ; répétable"},
		stat: i18n.Text{
			EN: "with --target: what it tests, if not the same",
			FR: "avec --target : ce qu'elle teste, si ce n'est pas la même chose",
		},
		best:  i18n.Text{EN: "the opponent keeps the best of two dice", FR: "l'adversaire garde le meilleur de deux dés"},
		worst: i18n.Text{EN: "the opponent keeps the worst of two dice", FR: "l'adversaire garde le moins bon de deux dés"},
	}
	rankHelp = i18n.Text{
		EN: "the rank of a relevant path; of several, the best counts",
		FR: "le rang d'une voie utile ; s'il y en a plusieurs, le meilleur compte",
	}
	heroicHelp = i18n.Text{
		EN: "superior and heroic: the best of two, with a floor unless both fail",
		FR: "supérieure et héroïque : le meilleur de deux, avec un plancher hors double 1",
	}
	helperHelp = i18n.Text{EN: "a helper's modifier; once for each helper", FR: "le Mod. d'un allié en coopération ; une fois par allié"}
	luckHelp   = i18n.Text{EN: "when to spend a luck point", FR: "quand dépenser un point de chance"}
	takeHelp   = i18n.Text{EN: "take this face instead of rolling", FR: "prend ce résultat au lieu de lancer le dé"}

	tooManyHelpers = i18n.Text{EN: "a test takes at most %d helpers", FR: "un test accepte au plus %d alliés"}

	luckChoices = []args.Choice[Luck]{
		{Value: Never, Name: i18n.Text{EN: "never", FR: "jamais"}},
		{Value: Needed, Name: i18n.Text{EN: "needed", FR: "au besoin"}, Also: []string{"besoin"}},
		{Value: Always, Name: i18n.Text{EN: "always", FR: "toujours"}},
	}
)

func (f *SideForm) flags(who *people.Person, mod, prefix string, help *sideHelp) []args.Flag {
	return []args.Flag{
		args.Number(mod, &f.mod, help.mod).Noting(&f.hasMod),
		args.Between(prefix+"score", &f.score, 1, args.Largest, help.score),
		who.WeakenedFlag(prefix+"weakened", help.weakened).Also(prefix + "affaibli"),
		who.WoundedFlag(prefix+"wounded", help.wounded).Also(prefix + "blesse"),
		args.Switch(prefix+"best", &f.best.on, help.best).Noting(&f.best.typed),
		args.Switch(prefix+"worst", &f.worst.on, help.worst).Noting(&f.worst.typed),
	}
}

// ModifierFlags are those that give the figure of an actor who has no sheet.
var ModifierFlags = []string{"mod", "score"}

func (r *Rules) ourFlags(f *SideForm, who *people.Person) []args.Flag {
	flags := f.flags(who, "mod", "", &ourHelp)
	flags[0] = flags[0].Short('m')
	if r.Test.HeroicFloor > 0 {
		flags = append(flags, args.Switch("heroic", &f.heroic.on, heroicHelp).Noting(&f.heroic.typed).Also("heroique"))
	}
	return append(flags,
		ability.BonusFlag(&f.Bonuses, &f.Boosts),
		args.Numbers("rank", rankHelp, func(n int) { f.ranks = append(f.ranks, n) }),
		who.ConditionFlag("condition", ourHelp.condition).Also("etat"),
	)
}

func (f *SideForm) theirFlags(who *people.Person) []args.Flag {
	f.theirs = true
	return append(f.flags(who, "vs", "vs-", &theirHelp), who.ConditionFlag("vs-condition", theirHelp.condition))
}

// Flags declares all that any test takes but its difficulty.
func (r *Rules) Flags(test *Test, f *SideForm, who *people.Person) []args.Flag {
	return append(r.ourFlags(f, who), r.HelperFlag("helper", &test.Helpers, helperHelp), LuckFlag("luck", &test.Luck).Also("chance"))
}

func skillFlag(name string, skill *character.Skill, help i18n.Text) args.Flag {
	f := args.Func(name, "STAT", help, func(text string) (err error) {
		*skill, err = character.ParseSkill(text)
		return err
	})
	f.Choices = character.SkillTitles()
	return f
}

// StatFlag declares --stat.
func StatFlag(skill *character.Skill) args.Flag {
	return skillFlag("stat", skill, ourHelp.stat).Short('s').Also("carac")
}

// VsStatFlag declares --vs-stat.
func VsStatFlag(skill *character.Skill) args.Flag {
	return skillFlag("vs-stat", skill, theirHelp.stat).Also("vs-carac")
}

// LuckFlag declares when a luck point is spent.
func LuckFlag(name string, luck *Luck) args.Flag {
	f := args.OneOf(name, "WHEN", luck, luckChoices, luckHelp)
	f.Default = f.Choices[0]
	return f
}

// VsLuckFlag is LuckFlag for the target's own tests.
func VsLuckFlag(luck *Luck) args.Flag {
	f := LuckFlag("vs-luck", luck).Also("vs-chance")
	f.Help = i18n.Text{EN: "when the target spends a luck point", FR: "quand la cible dépense un point de chance"}
	return f
}

// HelperFlag declares a flag that takes one helper's modifier each time.
func (r *Rules) HelperFlag(name string, helpers *[]int, help i18n.Text) args.Flag {
	f := args.Numbers(name, help, func(n int) { *helpers = append(*helpers, n) })
	set := f.Set
	f.Set = func(text string) error {
		return cmp.Or(set(text), args.If(len(*helpers) > args.MostPeople, tooManyHelpers.With(args.MostPeople)))
	}
	return f
}

// TakeFlag declares --take, for the faces that are the keys of times.
func TakeFlag[T any](take *int, times map[int]T) args.Flag {
	var faces []args.Choice[int]
	for _, face := range slices.Sorted(maps.Keys(times)) {
		faces = append(faces, args.Choice[int]{Value: face, Name: report.Literal(strconv.Itoa(face)).Name})
	}
	return args.OneOf("take", "N", take, faces, takeHelp).Also("prendre")
}
