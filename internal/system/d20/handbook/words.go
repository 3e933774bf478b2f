package handbook

import "alea/internal/lazy"

var marks = lazy.Value[wording]{Make: func() wording {
	return wording{
		"ignores-dr": say("no DR counts", "aucune RD ne compte"),
		"non-living": say(
			"not a living being, and so makes no test of CON",
			"n'est pas un être vivant, et ne fait donc aucun test de CON",
		),
		"venomous":    say("its poison is a natural one", "son poison est naturel"),
		"magical":     say("counts as a magical creature", "compte comme une créature magique"),
		"large":       say("is of large size at least", "est au moins de grande taille"),
		"led":         say("acts at its summoner's initiative", "agit à l'initiative de son maître"),
		"perishes":    say("destroyed at 0 HP", "est détruit à 0 PV"),
		"subdues":     say("the damage is temporary, at no penalty", "les DM sont temporaires, sans malus"),
		"luckless":    say("no luck point can be spent", "aucun point de chance ne peut être dépensé"),
		"on-lesser":   say("only on someone of a lower level", "seulement sur une créature de niveau inférieur"),
		"no-ones":     say("each damage die that shows 1 is rolled again", "chaque dé de DM qui fait 1 est relancé"),
		"reroll-one":  say("a 1 on the weapon's dice is rolled again, once", "un 1 aux dés de l'arme est relancé, une fois"),
		"reroll-die":  say("the poorest die may be rolled again", "le plus mauvais dé peut être relancé"),
		"feeble":      say("the damage is halved", "les DM sont divisés par 2"),
		"same-roll":   say("the extra attack keeps the first one's die", "l'attaque supplémentaire garde le dé de la première"),
		"swap":        say("this stands for another modifier", "cela remplace un autre Mod."),
		"lethal":      say("the damage is lethal", "les DM sont létaux"),
		"may-kill":    say("the damage may be lethal, with --temporary=false", "les DM peuvent être létaux, avec --temporary=false"),
		"pierced":     say("a critical hit ignores this DR", "un critique ignore cette RD"),
		"sure":        say("it succeeds without fail", "cela réussit à coup sûr"),
		"barred":      say("it cannot be done", "c'est impossible"),
		"quick":       say("it does not take the whole turn", "cela ne prend pas tout le tour"),
		"diverts":     say("nothing that comes with the blow reaches the bearer", "rien de ce qui accompagne le coup n'atteint le porteur"),
		"ends":        say("the state ends", "l'état prend fin"),
		"top-ones":    say("a damage die that shows 1 counts as its top face", "un dé de DM qui fait 1 vaut sa plus haute face"),
		"hardy":       say("0 HP is not by itself a serious wound", "0 PV ne suffit pas à faire une blessure grave"),
		"unholy":      say("counts as a demon or as undead", "compte comme un démon ou un mort-vivant"),
		"dark":        say("counts as a creature of darkness", "compte comme une créature des ténèbres"),
		"sneak":       say("counts as a sneak attack", "compte comme une attaque sournoise"),
		"sees-unseen": say("sees the invisible", "voit l'invisible"),
		"cushions":    say("a crash does half damage to those aboard", "un accident fait moitié moins de DM aux occupants"),
		"unruffled":   say("no incident happens", "aucun incident ne survient"),
		"planned":     say("a luck point cancels an incident", "un point de chance annule un incident"),
		"caltrops":    say("the pursuer tests driving, or bursts its tyres", "le poursuivant teste son pilotage, ou crève"),
		"oil":         say("the pursuer tests driving, or leaves the road", "le poursuivant teste son pilotage, ou sort de la route"),
		"smoke": say(
			"the pursuer tests PER, or drives worse for a round",
			"le poursuivant teste sa PER, ou pilote moins bien pendant un tour",
		),
		"nitro": say(
			"a few rounds of great speed, in which mishaps are worse",
			"quelques tours à pleine puissance, où les erreurs coûtent plus cher",
		),
		"run-flat":          say("caltrops cannot stop the vehicle", "les chausse-trappes n'arrêtent pas le véhicule"),
		"rapide":            say("counts as a fast runner", "compte comme un coureur rapide"),
		"mouvement-en-plus": say("has an extra move in a chase on foot", "a un mouvement de plus en poursuite à pied"),
		"volant":            say("flies in a chase", "vole en poursuite"),
		"quadrupede":        say("runs as a quadruped in a chase", "court comme un quadrupède en poursuite"),
		"minor":             say("counts as a minor NPC", "compte comme un PNJ mineur"),
		"holds-on": say(
			"at 0 HP, tests against the damage to stay standing",
			"à 0 PV, fait un test contre les DM pour rester debout",
		),
		"never-dry":     say("the weapon never runs dry", "l'arme n'est jamais à court de munitions"),
		"zombie":        say("follows the rules of zombies", "suit les règles des zombies"),
		"undying":       say("tests CON to stay at 1 HP", "teste sa CON pour rester à 1 PV"),
		"toxic":         say("gives off a toxic cloud when destroyed", "libère un nuage toxique à sa destruction"),
		"bite":          say("it is a zombie's bite", "c'est une morsure de zombie"),
		"crushes":       say("whoever is grabbed is also crushed", "la victime saisie est aussi broyée"),
		"lucky-dodge":   say("the bite is cancelled", "la morsure est annulée"),
		"parries":       say("a test parries the bite", "un test permet de parer la morsure"),
		"keep-firing":   say("a misfire is ignored", "un incident de tir est ignoré"),
		"lions-share":   say("the best of two dice for the amount", "le meilleur de deux dés pour la quantité"),
		"treated":       say("the bite counts as treated", "la morsure compte comme soignée"),
		"superhero":     say("is wounded as a superhero is", "est blessé comme un superhéros"),
		"immortal":      say("is in no danger at 0 HP", "ne risque pas la mort à 0 PV"),
		"shifted":       say("counts as being in a beast's form", "compte comme étant sous forme de bête"),
		"exposed":       say("no DR counts but the armour's", "seule la RD de l'armure compte"),
		"scarred":       say("the damage also comes off full HP", "les DM réduisent aussi les PV maximum"),
		"burning-blood": say("its blood burns a vampire", "son sang brûle un vampire"),
		"mutant":        say("counts as a mutant", "compte comme un mutant"),
		"impure-blood":  say("its blood is impure to a vampire", "son sang est impur pour un vampire"),
		"interface":     say("has a neural interface", "dispose d'une interface neurale"),
		"mage":          say("pays in HP for the mana that is missing", "paye en PV le mana qui manque"),
		"rerolls-drain": say(
			"one die of drain is rolled again, and the better kept",
			"un dé de drain est relancé, et le meilleur gardé",
		),
		"spirit":         say("counts as a spirit", "compte comme un esprit"),
		"elemental":      say("counts as an elemental", "compte comme un élémentaire"),
		"implanted":      say("has chosen implants", "a choisi ses implants"),
		"brings-implant": say("brings an implant", "apporte un implant"),
		"spares-score":   say("gives back a point that an implant took", "rend un point de caractéristique pris par un implant"),
		"rebuilt":        say("can be rebuilt after death", "peut être reconstruit après sa mort"),
		"raises-grade":   say("allows one grade of implant that is not for sale", "permet un grade d'implant qui ne s'achète pas"),
	}
}}

var rules = lazy.Value[wording]{Make: func() wording {
	return wording{
		"shape-con": say(
			"a serious wound is reckoned as for a creature whose CON modifier is %s",
			"la blessure grave se calcule comme pour une créature dont le Mod. de CON vaut %s",
		),
		"grip": say("meets a weapon's least FOR with %s", "compte %s pour la FOR minimale d'une arme"),
		"pilot": say(
			"accidents are softened as at rank %s of driving",
			"les accidents sont atténués comme au rang %s de pilotage",
		),
		"range":       say("%s m more range", "%s m de portée en plus"),
		"dice-times":  say("the dice count %s times", "les dés comptent %s fois"),
		"bonus-times": say("what adds to the dice counts %s times", "ce qui s'ajoute aux dés compte %s fois"),
		"hits-from":   say("a natural %s or more hits any DEF", "un %s naturel ou plus touche toute DEF"),
		"shared-def":  say("both must reach the higher DEF + %s", "les deux doivent atteindre la meilleure DEF + %s"),
		"jams":        say("the misfire range changes by %s", "la plage d'incident de tir change de %s"),
		"dark-sight":  say("darkness is only dim light within %s m", "le noir n'est que pénombre jusqu'à %s m"),
		"day-sight":   say("sees as by day within %s m", "voit comme en plein jour jusqu'à %s m"),
		"more-sides":  say("the weapon's dice have %s more sides", "les dés de l'arme ont %s faces de plus"),
		"most-damage": say("the damage is %s at most", "les DM valent %s au plus"),
		"haste":       say("the time is divided by %s", "la durée est divisée par %s"),
		"periods":     say("periods of travel added to a day: %s", "périodes de marche en plus par jour : %s"),
		"healing":     say("heals %s more", "soigne %s de plus"),
		"help-times":  say("each helper's bonus counts %s times", "le bonus de chaque aide compte %s fois"),
		"drop":        say("a fall counts %s m less", "une chute compte %s m de moins"),
		"hull-times":  say("the vehicle's HP are multiplied by %s", "les PV du véhicule sont multipliés par %s"),
		"hull-agi": say(
			"the vehicle's AGI changes by %s, but not on two wheels",
			"l'AGI du véhicule change de %s, sauf pour un deux-roues",
		),
		"hull-def": say(
			"the vehicle's DEF changes by %s, but not on two wheels",
			"la DEF du véhicule change de %s, sauf pour un deux-roues",
		),
		"hull-plating": say("plating gives the vehicle %s more DEF and DR", "le blindage donne au véhicule %s de plus en DEF et en RD"),
		"hull-dr": say(
			"the vehicle has a DR of at least %s, but not on two wheels",
			"le véhicule a une RD d'au moins %s, sauf pour un deux-roues",
		),
		"wrecked-on": say("the vehicle is wrecked only up to a %s", "le véhicule n'est détruit que jusqu'à %s au dé"),
		"recovers": say(
			"after some accidents, a test of DEX against %s lets it go on",
			"après certains accidents, un test de DEX contre %s permet de continuer",
		),
		"madness":          say("points of madness that it brings: %s", "points de folie apportés : %s"),
		"madness-ignored":  say("points of madness that it takes off: %s", "points de folie ignorés : %s"),
		"grab-from":        say("a bite also grabs on a natural %s or more", "la morsure saisit aussi sur un %s naturel ou plus"),
		"misfire":          say("a misfire comes only up to a natural %s", "l'incident de tir ne survient que jusqu'à %s au dé"),
		"zombie-misfire":   say("a misfire comes only up to a natural %s", "l'incident de tir ne survient que jusqu'à %s au dé"),
		"zombie-crit-from": say("critical on a natural %s or more", "critique sur un %s naturel ou plus"),
		"spare":            say("points of resources that weigh nothing: %s", "points de ressources qui ne pèsent rien : %s"),
		"top-rank":         say("its age allows rank %s at most in the vampire's paths", "son âge limite ses voies de vampire au rang %s"),
		"attack-score":     say("the attack score becomes %s", "le score d'attaque devient %s"),
		"overlap":          say("%s of its DR does not add to armour", "%s de sa RD ne s'ajoute pas à l'armure"),
		"mental-attack":    say("the mental attack is %s", "l'attaque mentale vaut %s"),
		"matrix-rank":      say("the rank in the matrix counts as %s", "le rang dans la matrice vaut %s"),
		"drain-yield": say(
			"each die of drain buys %s mana, and is that many times larger",
			"chaque dé de drain rapporte %s points de mana, et il est autant de fois plus grand",
		),
		"cyberlose-relief": say("its threshold is lowered by %s", "son seuil baisse de %s"),
		"added-ranks":      say("its rank is %s higher", "son rang compte %s de plus"),
		"implants-rank":    say("ranks of implants that count for cyberlose: %s", "rangs d'implants comptés pour la cyberlose : %s"),
		"alpha-ranks":      say("ranks of alpha grade: %s", "rangs de grade alpha : %s"),
		"wild-implants":    say("implants outside any path: %s", "implants sauvages : %s"),
		"wild-alpha":       say("of those, of alpha grade: %s", "dont de grade alpha : %s"),
	}
}}

var causes = lazy.Value[wording]{Make: func() wording {
	return wording{
		"wound":    say("the weakened die of a serious wound", "le dé affaibli d'une blessure grave"),
		"recoil":   say("the weakened die of recoil", "le dé affaibli du recul"),
		"cover":    say("the penalty for cover", "le malus de couverture"),
		"engaged":  say("the penalty for a target in a melee", "le malus d'une cible dans une mêlée"),
		"dark":     say("the blindness of the dark, which is then dim light", "l'aveuglement du noir, qui vaut alors pénombre"),
		"dim":      say("the penalty for dim light", "le malus de pénombre"),
		"steering": say("the test for steering while shooting", "le test de pilotage pour tirer en conduisant"),
		"off-hand": say("the limits of the off hand", "les limites de la main faible"),
		"range":    say("the penalty for range", "le malus de portée"),
		"driving":  say("the weakened die for shooting while driving", "le dé affaibli d'un tir en conduisant"),
	}
}}

var flags = lazy.Value[wording]{Make: func() wording {
	return wording{
		"type":     say("the damage is of type %s", "les DM sont de type %s"),
		"dr":       say("the target's DR counts as %s", "la RD de la cible vaut %s"),
		"str-mod":  say("the FOR modifier counts as %s", "le Mod. de FOR vaut %s"),
		"dc":       say("the difficulty is %s", "la difficulté est de %s"),
		"credit":   say("points on credit: %s", "points à crédit : %s"),
		"half":     say("halved", "moitié moins"),
		"no-smoke": say("the smoke does nothing", "la fumée est sans effet"),
		"ceiling":  say("the cost is %s at most", "le coût est d'au plus %s"),
		"rate":     say("the cost is that of level %s", "le coût est celui du niveau %s"),
		"raise":    say("%s%% more", "%s %% de plus"),
	}
}}

var additions = lazy.Value[wording]{Make: func() wording {
	return wording{
		"def":        say("%s to DEF", "%s en DEF"),
		"dr":         say("%s to DR", "%s en RD"),
		"init":       say("%s to initiative", "%s en initiative"),
		"hp":         say("%s to full HP", "%s aux PV maximum"),
		"melee":      say("%s to the melee attack", "%s en attaque au contact"),
		"ranged":     say("%s to the ranged attack", "%s en attaque à distance"),
		"magic":      say("%s to the magic attack", "%s en attaque magique"),
		"threshold":  say("%s to the threshold of a serious wound", "%s au seuil de blessure grave"),
		"luck-faces": say("%s to the faces of the die that a luck point rolls", "%s aux faces du dé que lance un point de chance"),
	}
}}

var figures = lazy.Value[wording]{Make: func() wording {
	return wording{
		"madness":     say("madness points", "points de folie"),
		"sustaining":  say("1 while a spell of its own lasts", "1 tant que dure un de ses sorts"),
		"spellcaster": say("1 in the family of magic", "1 dans la famille de la magie"),
		"jinx-gain":   say("the family's share of jinx", "part de poisse de la famille"),
		"recovery":    say("the family's recovery points", "points de récupération de la famille"),
		"pecule":      say("starting nyuans", "pécule de départ"),
		"level":       say("level", "niveau"),
		"hit-die":     say("hit die", "dé de vie"),
		"family-luck": say("the family's luck", "chance de la famille"),
		"best-rank":   say("best rank", "meilleur rang"),
		"armour-def":  say("armour's DEF", "DEF de l'armure"),
		"luck-faces":  say("faces added to the luck die", "faces ajoutées au dé de chance"),
		"hull":        say("vehicle's usual HP", "PV habituels du véhicule"),
		"max":         say("maximum", "maximum"),
		"armour-dr":   say("armour's DR", "RD de l'armure"),
		"spell-mod":   say("INT modifier (or the sheet's magic_stat)", "Mod. d'INT (ou de la carac_de_magie de la fiche)"),
		"magic-mod":   say("magic attack's modifier", "Mod. de l'attaque magique"),
		"hp":          say("HP", "PV"),
		"hp-max":      say("full HP", "PV maximum"),
		"def":         say("DEF", "DEF"),
		"init":        say("initiative", "initiative"),
		"melee":       say("melee attack", "attaque au contact"),
		"ranged":      say("ranged attack", "attaque à distance"),
		"magic":       say("magic attack", "attaque magique"),
		"size":        say("size above a person's", "taille au-dessus d'un humain"),
		"nc":          say("NC", "NC"),
		"threshold":   say("wound threshold", "seuil de blessure grave"),
		"eveille":     say("awakened blood", "nature d'éveillé"),
		"surhumain":   say("superhuman nature", "nature surhumaine"),
		"luckless":    say("the profile's loss of luck", "malus de chance du profil"),
		"chamanisme":  say("shamanic nature", "nature de chaman"),
	}
}}

var summoned = lazy.Value[wording]{Make: func() wording {
	return wording{
		"hp-max": say("HP", "PV"),
		"def":    say("DEF", "DEF"),
		"init":   say("initiative", "initiative"),
		"dr":     say("DR", "RD"),
		"attack": say("attack", "attaque"),
		"damage": say("added damage", "DM en plus"),
	}
}}

// units are the stores that are not counted in points.
var units = lazy.Value[wording]{Make: func() wording {
	return wording{
		"hp":             say("HP", "PV"),
		"pr":             say("RP", "PR"),
		"nyuans":         say("NY", "NY"),
		"doses":          say("dose(s)", "dose(s)"),
		"pv-temporaires": say("temporary HP", "PV temporaires"),
	}
}}

// stores are those whose own names would not follow "points of".
var stores = lazy.Value[wording]{Make: func() wording {
	return wording{
		"poisse":           say("jinx", "poisse"),
		"poisse-du-pnj":    say("jinx", "poisse"),
		"combo":            say("combo", "combo"),
		"points-de-mutant": say("mutation", "mutant"),
	}
}}

// kinds are what the book lists paths and abilities under.
var kinds = lazy.Value[wording]{Make: func() wording {
	return wording{
		"action":            say("action", "action"),
		"aventure":          say("adventure", "aventure"),
		"reflexion":         say("thought", "réflexion"),
		"ange":              say("angel", "ange"),
		"background":        say("background", "background"),
		"base":              say("core", "de base"),
		"cash":              say("cash", "cash"),
		"choix":             say("a choice that another ability gives", "choix offert par une autre capacité"),
		"creature":          say("creature", "créature"),
		"demon":             say("demon", "démon"),
		"endo":              say("endogenous mutation", "mutation endogène"),
		"exo":               say("exogenous mutation", "mutation exogène"),
		"psycho":            say("psychogenic mutation", "mutation psychogène"),
		"espionnage":        say("espionage", "espionnage"),
		"eveilles":          say("awakened", "éveillés"),
		"faiblesse":         say("weakness", "faiblesse"),
		"feerique":          say("fey", "féerique"),
		"gadget":            say("gadget", "gadget"),
		"garou":             say("werewolf", "garou"),
		"humain":            say("human", "humain"),
		"implants":          say("implants", "implants"),
		"magie-fantastique": say("fantasy magic", "magie fantastique"),
		"mutant":            say("mutant", "mutant"),
		"occulte":           say("occult", "occulte"),
		"prestige":          say("prestige", "prestige"),
		"profil":            say("profile", "profil"),
		"pulp":              say("pulp", "pulp"),
		"race":              say("race", "race"),
		"survivant":         say("survivor", "survivant"),
		"superheros":        say("superhero", "superhéros"),
		"vampire":           say("vampire", "vampire"),
		"zombie":            say("zombie", "zombie"),
		"equipement":        say("gear", "équipement"),
	}
}}
