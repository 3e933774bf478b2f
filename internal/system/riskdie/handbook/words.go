package handbook

import "alea/internal/lazy"

var nouns = lazy.Value[wording]{Make: func() wording {
	return wording{
		"attack":       say("attacks", "attaques"),
		"test":         say("tests", "jets"),
		"damage":       say("damage", "dégâts"),
		"spell":        say("spells", "sorts"),
		"technique":    say("techniques", "techniques"),
		"defence":      say("defences", "défenses"),
		"reaction":     say("reactions", "réactions"),
		"dodge":        say("dodges", "esquives"),
		"counterspell": say("counterspells", "contresorts"),
		"intervention": say("interventions", "interventions"),
	}
}}

var settings = lazy.Value[wording]{Make: func() wording {
	return wording{
		"opposed":    say("in opposition", "en opposition"),
		"jump":       say("to jump", "pour sauter"),
		"rally":      say("to rally", "pour se ressaisir"),
		"ranged":     say("at range", "à distance"),
		"blunt":      say("with a blunt weapon", "avec une arme contondante"),
		"mechanical": say("with a mechanical weapon", "avec une arme mécanique"),
		"epic":       say("of epic power", "de puissance épique"),
		"learned":    say("from the sheet", "de la fiche"),
		"harm":       say("to harm", "pour blesser"),
		"ward":       say("to ward", "pour protéger"),
		"heal":       say("to heal", "pour soigner"),
		"boost":      say("to boost", "pour renforcer"),
		"enchant":    say("to enchant", "pour enchanter"),
		"cancel":     say("to cancel", "pour annuler"),
	}
}}

// foes are the rolls that a defence is made against.
var foes = lazy.Value[wording]{Make: func() wording {
	return wording{
		"attack":    say("an attack", "une attaque"),
		"spell":     say("a spell", "un sort"),
		"technique": say("a technique", "une technique"),
		"opposed":   say("an opposed roll", "une opposition"),
		"ranged":    say("a ranged attack", "une attaque à distance"),
		"harm":      say("harm", "un effet offensif"),
	}
}}

var marks = lazy.Value[wording]{Make: func() wording {
	return wording{
		"specialty": say(
			"a second die, as for a specialty",
			"un second dé, comme pour une spécialité"),
		"flaw": say("it counts as a flaw", "cela compte comme un défaut"),
		"tactics": say(
			"interventions are free until the scene ends",
			"les interventions sont gratuites jusqu'à la fin de la scène"),
		"assured": say(
			"a significant success, whatever the dice",
			"une réussite significative, quels que soient les dés"),
	}
}}

var rules = lazy.Value[wording]{Make: func() wording {
	return wording{
		"expertise": say("the difficulty is lowered by %s", "la difficulté baisse de %s"),
	}
}}

// knacks word what a talent adds to. Each takes the signed amount, and %.0s hides it where it means nothing.
var knacks = lazy.Value[wording]{Make: func() wording {
	return wording{
		"pv":        say("%s to the gauge of PV", "%s à la jauge de PV"),
		"pe":        say("%s to the gauge of PE", "%s à la jauge de PE"),
		"po":        say("%s to the gauge of PO", "%s à la jauge de PO"),
		"pv-relief": say("%s against the penalty for lost PV", "%s contre le malus des PV perdus"),
		"pe-relief": say("%s against the penalty for lost PE", "%s contre le malus des PE perdus"),
		"po-relief": say("%s against the penalty for lost PO", "%s contre le malus des PO perdus"),
		"brutality": say(
			"%s to damage, except with a mechanical weapon",
			"%s aux dégâts, sauf avec une arme mécanique"),
		"attack": say("%s to attacks", "%s aux attaques"),
		"protector": say(
			"%s to a passive defence, and to the rows of magical harm absorbed without a dodge",
			"%s à la défense passive, et aux seuils de dégâts magiques absorbés hors esquive"),
		"destiny": say(
			"%s to the points of advantage that a failure leaves",
			"%s aux points d'avantage qu'un échec épargne"),
		"spell": say(
			"%s to spells, counterspells and epic techniques",
			"%s aux sorts, aux contresorts et aux techniques épiques"),
		"negotiated": say(
			"%s against the penalty for a difference in size",
			"%s contre le malus dû à une différence de taille"),
		"finesse": say(
			"%s to the points of the target's armour that are ignored",
			"%s aux points d'armure de la cible qui sont ignorés"),
		"evasion": say(
			"%s to a defence with a die, and to the rows of magical harm that a dodge avoids",
			"%s à une défense active, et aux seuils de dégâts magiques qu'une esquive évite"),
		"turtle": say(
			"%s against the penalty for armour and shield",
			"%s contre le malus de l'armure et du bouclier"),
		"ward": say(
			"%s to the wards of spells and epic techniques",
			"%s aux protections des sorts et des techniques épiques"),
		"harm": say(
			"%s to the harm of spells and epic techniques",
			"%s aux dégâts des sorts et des techniques épiques"),
		"heal": say(
			"%s to the healing of spells and epic techniques",
			"%s aux soins des sorts et des techniques épiques"),
		"power": say(
			"%s to the gauge of power, and to what it regains each day",
			"%s à la jauge de puissance, et à ce qu'elle regagne par jour"),
		"intervention": say(
			"%s to the interventions allowed between two actions",
			"%s aux interventions permises entre deux actions"),
		"ultimate": say(
			"%s ultimate talent, which gives a gauge of power for epic techniques",
			"%s talent ultime, qui donne une jauge de puissance pour les techniques épiques"),
		"components": say(
			"%.0scomponents lower the cost of a spell",
			"%.0sles composantes réduisent le coût d'un sort"),
	}
}}

var units = lazy.Value[wording]{Make: func() wording {
	return wording{
		"pv": say("PV", "PV"),
		"pe": say("PE", "PE"),
		"po": say("PO", "PO"),
	}
}}

var stores = lazy.Value[wording]{Make: func() wording {
	return wording{
		"power": say("power", "puissance"),
	}
}}
