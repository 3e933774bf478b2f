package notation

import "alea/internal/i18n"

var (
	atColumn = i18n.Text{EN: "column %d: %s", FR: "colonne %d : %s"}

	explosion = i18n.Text{EN: "explosion", FR: "explosion"}
	reroll    = i18n.Text{EN: "reroll", FR: "relance"}
	places    = [...]i18n.Text{
		{EN: "hundreds", FR: "centaines"},
		{EN: "tens", FR: "dizaines"},
		{EN: "units", FR: "unités"},
	}

	wantOperand = i18n.Text{
		EN: "a number, dice such as 2d6, a @variable or a bracket is needed here",
		FR: "il faut ici un nombre, des dés comme 2d6, une @variable ou une parenthèse",
	}
	wantCloser = i18n.Text{
		EN: "a closing %c is needed here",
		FR: "il faut ici un %c fermant",
	}
	wantSides = i18n.Text{
		EN: "d needs its sides straight after it, as in d6, d%%, dF or d{1,1,2}",
		FR: "d doit être suivi aussitôt de ses faces, comme dans d6, d%%, dF ou d{1,1,2}",
	}
	wantFace = i18n.Text{
		EN: "a face is needed here, as in d{1,1,2}",
		FR: "il faut ici une face, comme dans d{1,1,2}",
	}
	wantBound = i18n.Text{
		EN: "%[1]s needs a number, as in %[1]s2",
		FR: "%[1]s doit être suivi d'un nombre, comme dans %[1]s2",
	}
	wantName = i18n.Text{
		EN: "@ needs a name, as in @stat",
		FR: "@ doit être suivi d'un nom, comme dans @stat",
	}
	wantTrigger = i18n.Text{
		EN: "%[1]s needs a face or a condition, with no space, as in %[1]s1 or %[1]s>=5",
		FR: "%[1]s doit être suivi sans espace d'une face ou d'une condition, comme dans %[1]s1 ou %[1]s>=5",
	}
	decimal = i18n.Text{
		EN: "numbers are whole; for one and a half times, write * 3 / 2",
		FR: "les nombres sont entiers ; pour une fois et demie, écrivez * 3 / 2",
	}
	unopened = i18n.Text{
		EN: "this %c closes nothing; remove it",
		FR: "ce %c ne ferme rien ; retirez-le",
	}
	noSign = i18n.Text{
		EN: "%q needs a sign before it, such as + or *; a dice term holds no space",
		FR: "il faut un signe comme + ou * avant « %s » ; un groupe de dés s'écrit sans espace",
	}
	looseModifier = i18n.Text{
		EN: "%q must touch its dice, as in 4d6kh3; if it is a label, put # before it",
		FR: "« %s » doit être collé à ses dés, comme dans 4d6kh3 ; si c'est un libellé, faites-le précéder de #",
	}
	trailing = i18n.Text{
		EN: "%q is not part of the roll; if it is a label, put # before it, in quotes for the shell",
		FR: "« %s » ne fait pas partie du jet ; si c'est un libellé, faites-le précéder de #, entre guillemets pour le shell",
	}
	totalOrCount = i18n.Text{
		EN: "%s after several dice could test their total or count them; write %q for the total, or %q to count dice",
		FR: "%s après plusieurs dés peut comparer leur total ou les compter ; écrivez « %s » pour le total, ou « %s » pour compter les dés",
	}
	totalOnly = i18n.Text{
		EN: "%s after several dice could test their total or count them; " +
			"write %q for the total, or put count before the comparator to count dice",
		FR: "%s après plusieurs dés peut comparer leur total ou les compter ; " +
			"écrivez « %s » pour le total, ou placez count avant le comparateur pour compter les dés",
	}
	twoComparisons = i18n.Text{
		EN: "a roll takes one comparison; remove this one",
		FR: "un jet n'a qu'une comparaison ; retirez celle-ci",
	}
	noComparison = i18n.Text{
		EN: "this expression takes no comparison; remove it",
		FR: "cette expression ne prend pas de comparaison ; retirez-la",
	}
	twoBounds = i18n.Text{
		EN: "vs takes one bound: vs 15 for at least 15, or vs ..40 for at most 40",
		FR: "vs ne prend qu'une borne : vs 15 pour 15 au moins, ou vs ..40 pour 40 au plus",
	}
	explodeNotTimes = i18n.Text{
		EN: "x multiplies and needs a number; to explode, write e or eo",
		FR: "x multiplie et attend un nombre ; pour un dé sans limite, écrivez e ou eo",
	}
	unknownVariable = i18n.Text{
		EN: "@%[1]s has no value; give one with --var %[1]s=N",
		FR: "@%[1]s n'a pas de valeur ; donnez-en une avec --var %[1]s=N",
	}
	mistypedVariable = i18n.Text{
		EN: "@%[1]s has no value; did you mean @%[2]s? If not, add --var %[1]s=N",
		FR: "@%[1]s n'a pas de valeur ; vouliez-vous dire @%[2]s ? Sinon, ajoutez --var %[1]s=N",
	}
	oneArgument = i18n.Text{
		EN: "%[1]s needs two values or more, as in %[1]s(1d6, 3); to pick among dice, write 2d6kh1 or 2d6kl1",
		FR: "%[1]s demande au moins deux valeurs, comme dans %[1]s(1d6, 3) ; pour choisir parmi des dés, écrivez 2d6kh1 ou 2d6kl1",
	}
	notDivision = i18n.Text{
		EN: "%[1]s rounds one division, as in %[1]s(1d8 / 2)",
		FR: "%[1]s arrondit une seule division, comme dans %[1]s(1d8 / 2)",
	}
	countedLabel = i18n.Text{
		EN: "the label [%s] reads as dice or arithmetic, but a label never counts; " +
			"write what counts with its sign and in figures, as in + 2d6[fire], or put the text after #",
		FR: "le libellé [%s] ressemble à des dés ou à un calcul, or un libellé ne compte jamais ; " +
			"écrivez ce qui compte avec son signe et en chiffres, comme dans + 2d6[feu], ou placez le texte après #",
	}
	groupOfOne = i18n.Text{
		EN: "braces choose among two expressions or more, as in {1d8, 1d6}kh1; for one, use ( )",
		FR: "les accolades choisissent parmi deux expressions au moins, comme dans {1d8, 1d6}kh1 ; pour une seule, utilisez ( )",
	}
	groupModifier = i18n.Text{
		EN: "braces take only kh, kl, dh, dl and count; put %s on the dice inside",
		FR: "les accolades ne prennent que kh, kl, dh, dl et count ; placez %s sur les dés à l'intérieur",
	}
	bareReroll = i18n.Text{
		EN: "rollers disagree on a bare r; write ro to reroll once, or rr to reroll until it stops",
		FR: "un r seul n'a pas le même sens partout ; écrivez ro pour relancer une fois, ou rr pour relancer autant qu'il faut",
	}
	unknownModifier = i18n.Text{
		EN: "%q is not a modifier; use kh, kl, dh, dl, e, eo, ro, rr, min, max or count, or put # before a label",
		FR: "« %s » n'est pas un modificateur ; utilisez kh, kl, dh, dl, e, eo, ro, rr, min, max ou count, ou mettez # avant un libellé",
	}
	afterCount = i18n.Text{
		EN: "count comes last; move this modifier before it",
		FR: "count vient en dernier ; placez ce modificateur avant lui",
	}
	twoExplosions = i18n.Text{
		EN: "a dice term explodes in one way only; for several faces, use a condition such as e>=5",
		FR: "un groupe de dés n'explose que d'une façon ; pour plusieurs faces, utilisez une condition comme e>=5",
	}
	dropsAll = i18n.Text{
		EN: "%s would drop every die; keep at least one",
		FR: "%s écarterait tous les dés ; gardez-en au moins un",
	}
	neverMet = i18n.Text{
		EN: "no face of %s can trigger %s; name a face that the die has",
		FR: "aucune face de %s ne déclenche %s ; indiquez une face du dé",
	}
	neverClamps = i18n.Text{
		EN: "%s could never change a %s, as it acts on each die; remove it, or bound a total as in max(2d6, 4) or min(2d6, 10)",
		FR: "%s ne changerait jamais un %s, car il agit sur chaque dé ; " +
			"retirez-le, ou bornez un total comme dans max(2d6, 4) ou min(2d6, 10)",
	}
	neverCounted = i18n.Text{
		EN: "no %s can meet %s; name a value that the die can have",
		FR: "aucun %s ne satisfait %s ; indiquez une valeur que le dé peut prendre",
	}
	onlyChainsCount = i18n.Text{
		EN: "no single face of %s can meet %s; name one that the die has, or write %q, where !! counts an exploded chain as one die",
		FR: "aucune face de %s ne satisfait %s à elle seule ; indiquez une face du dé, " +
			"ou écrivez « %s », où !! compte un dé et ses explosions comme un seul",
	}
	noMemberCounted = i18n.Text{
		EN: "nothing in these braces can meet %s; name a total that one of them can reach",
		FR: "rien entre ces accolades ne satisfait %s ; indiquez un total que l'une des expressions peut atteindre",
	}
	digitsOnly = i18n.Text{
		EN: "d%[1]s is one d6 for each digit, and takes no count or modifier; for several, write d%[1]s + d%[1]s or {d%[1]s, d%[1]s}kh1",
		FR: "d%[1]s lit un d6 par chiffre, sans nombre de dés ni modificateur ; " +
			"pour plusieurs, écrivez d%[1]s + d%[1]s ou {d%[1]s, d%[1]s}kh1",
	}
	neverStops = i18n.Text{
		EN: "%s could never stop; leave at least one face that ends it",
		FR: "%s ne s'arrêterait jamais ; laissez au moins une face qui y mette fin",
	}
	byZero = i18n.Text{
		EN: "division by zero; use a divisor that cannot be 0",
		FR: "division par zéro ; prenez un diviseur qui ne peut pas valoir 0",
	}
	negativeCount = i18n.Text{
		EN: "%[1]s gives %[2]d dice; write (max(0, %[1]s)) to roll none instead",
		FR: "%[1]s donne %[2]d dés ; écrivez (max(0, %[1]s)) pour n'en lancer aucun",
	}

	tooLong = i18n.Text{
		EN: "the expression is %d bytes long; the limit is %d",
		FR: "l'expression fait %d octets ; la limite est de %d",
	}
	tooDeep = i18n.Text{
		EN: "the expression nests too deep; the limit is %d levels",
		FR: "l'expression est trop imbriquée ; la limite est de %d niveaux",
	}
	badSides = i18n.Text{
		EN: "a die has from 1 to %d sides",
		FR: "un dé a de 1 à %d faces",
	}
	hugeFace = i18n.Text{
		EN: "a face is at most %d either side of zero",
		FR: "une face vaut au plus %d de part et d'autre de zéro",
	}
	overflow = i18n.Text{
		EN: "a number does not fit in 64 bits; use smaller ones",
		FR: "un nombre dépasse 64 bits ; prenez-en de plus petits",
	}
	tooManyDice = i18n.Text{
		EN: "too many dice; one roll takes at most %d, explosions and rerolls included",
		FR: "trop de dés ; un jet en compte au plus %d, explosions et relances comprises",
	}
	tooManyModifiers = i18n.Text{
		EN: "a dice term takes at most %d modifiers",
		FR: "un groupe de dés prend au plus %d modificateurs",
	}
	endlessExplosion = i18n.Text{
		EN: "an explosion has no last value",
		FR: "un dé sans limite n'a pas de valeur maximale",
	}
)
