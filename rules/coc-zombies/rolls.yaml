chameleon: # p. 105
  title:
    en: Test CHA to pass for a zombie, once treated
    fr: Test de CHA pour passer pour un zombie, sous traitement
  also: cameleon
  examples: [--mod 1 --busy]
  params:
    noisy: {default: false, also: bruyant, help: {en: making a noise, fr: en faisant du bruit}}
    busy: {default: false, also: actif, help: {en: doing more than shuffle along, fr: en faisant autre chose qu'errer}}
    brushing: {default: false, also: frole, help: {en: brushing past a zombie, fr: en frôlant un zombie}}
  test:
    stat: cha
    dc: "@chameleon.difficulty + @noisy * @chameleon.noisy + @busy * @chameleon.busy + @brushing * @chameleon.brushing"
  outcomes:
    - {when: "@passed", outcome: unnoticed, tone: good, name: {en: Taken for a zombie, fr: Passe pour un zombie}}
    - {outcome: noticed, tone: bad, name: {en: Noticed, fr: Repéré}}

molotov: # p. 114
  title:
    en: Test INT to turn transport into Molotov cocktails
    fr: Test d'INT pour faire des cocktails Molotov avec du transport
  also: cocktails
  examples: [--mod 1 --transport 2]
  params:
    transport: {default: 0, min: 0, help: {en: the points of transport in hand, fr: les points de transport disponibles}}
  test: {stat: int, dc: "@transport.molotov.difficulty"}
  let:
    cocktails: if(@passed, @transport.molotov.passed, @transport.molotov.failed)
  steps:
    - {spend: {transport: "@transport.molotov.cost"}, as: spent}
    - {gain: {cocktail-molotov: "@cocktails"}}

reload: # pp. 110-111
  title:
    en: Spend ammunition to reload, as a limited action
    fr: Dépense des munitions pour recharger, en une action limitée
  also: recharger
  examples: [--ammunition 3]
  params:
    ammunition: {default: 0, min: 0, also: munitions, help: {en: the points of ammunition in hand, fr: les points de munitions disponibles}}
  outcomes:
    - {tone: good, name: {en: Reloaded, fr: Arme rechargée}}
  steps:
    - {spend: {ammunition: "@zombie_attacks.ammunition.reload"}, as: spent}

mend: # p. 111; only a success uses the point
  title:
    en: Test INT to repair a vehicle with transport
    fr: Test d'INT pour réparer un véhicule, contre du transport
  also: rafistoler
  examples: [--mod 2 --place workshop]
  params:
    place:
      default: "@transport.place"
      choices: "@transport.places"
      also: lieu
      help: {en: where the work is done, fr: le lieu de la réparation}
    hull:
      default: 0
      min: 0
      from: hull
      help: {en: "the full HP of the sheet's vehicle; 0 to mend another", fr: "les PV max du véhicule de la fiche ; 0 pour en réparer un autre"}
    transport:
      default: "@transport.repair.cost"
      min: 0
      from: transport
      help: {en: the points of transport in hand, fr: les points de transport disponibles}
  require:
    - that: "@transport >= @transport.repair.cost"
      else:
        en: this costs [[@transport.repair.cost]] (transport), with [[@transport]] left; if that is wrong, correct --transport or see game set
        fr: ceci coûte [[@transport.repair.cost]] (transport), et il en reste [[@transport]] ; si c'est une erreur, corrigez --transport ou voir game set
  test: {stat: int, dc: "@place", is: mecanique}
  let:
    repaired: {is: "if(@passed, @transport.repair.heals, 0)", for: repair, name: {en: HP repaired, fr: PV réparés}}
  steps:
    - {when: "@passed", spend: {transport: "@transport.repair.cost"}, as: spent}
    - {when: "@passed and @hull > 0", gain: {vehicle_hp: "@repaired"}}
    - say: {en: "takes [[@transport.repair.takes]]", fr: "demande [[@transport.repair.takes]]"}

glean: # p. 112
  title:
    en: Test PER for a day's provisions in the wilds
    fr: Test de PER pour les provisions d'un jour en milieu naturel
  also: glaner
  examples: [--mod 2, -m 2 --staying --odds --of provisions]
  params:
    staying:
      default: false
      also: sur-place
      help: {en: "searching one area, and not on the move", fr: "en explorant la zone, sans voyager"}
  test: {stat: per, dc: "if(@staying, @scavenging.wilds.staying, @scavenging.wilds.moving)"}
  let:
    provisions: {is: "if(@passed, 1 + max(@margin, 0) / @scavenging.wilds.step, 0)", quiet: true}
    encounter: {is: "not @passed and @total <= @scavenging.wilds.encounter", switch: true, quiet: true, name: {fr: rencontre}}
  steps:
    - {when: "@passed", gain: {provisions: "@provisions"}}
    - {when: "@encounter", say: {en: a bad encounter, fr: mauvaise rencontre}}

toxic-cloud: # p. 117; the book gives no difficulty
  title:
    en: Test CON, or DEX, against a dead zombie's toxic cloud
    fr: Test de CON, ou de DEX, contre le nuage d'un zombie toxique
  also: nuage-toxique
  examples: [--mod 1 --against 12]
  forced: true
  params:
    against: {also: contre, help: {en: the difficulty that the GM sets, fr: la difficulté que fixe le MJ}}
  test: {stat: con, dc: "@against"}
  steps:
    - {when: "not @passed", damage: "@zombie_attacks.cloud.damage", as: damage}

break-free: # p. 117
  title:
    en: Test FOR, or DEX, to leave a zombie brute's grip
    fr: Test de FOR, ou de DEX, pour échapper à l'étreinte d'un costaud
  also: se-liberer
  examples: [--mod 2]
  test: {stat: for, dc: "@survivor_rolls.break_free"}
  steps:
    - {when: "@passed", lift: broye}
    - {when: "@passed", lift: immobilise}

support: # p. 108
  title:
    en: Spend HP to turn a zombie's attack from an ally
    fr: Dépense des PV pour dévier l'attaque d'un zombie sur un allié
  also: soutenir
  examples: [--mod 3 --against 14]
  params:
    against: {also: contre, help: {en: the total of the zombie's attack, fr: le total de l'attaque du zombie}}
  test: {stat: melee, dc: "@against"}
  let:
    lost: {is: "@survivor_rolls.support", name: {en: HP spent, fr: PV dépensés}}
  outcomes:
    - {when: "@passed", outcome: deflected, tone: good, name: {en: Deflected, fr: Attaque déviée}}
    - {outcome: struck, tone: bad, name: {en: The attack lands, fr: L'attaque porte}}
  steps:
    - lose: {hp: "@lost"}

windfall: # p. 107
  title:
    en: Roll for the resource that a leader finds or saves
    fr: Lance le dé de la ressource qu'un leader trouve ou épargne
  also: aubaine
  examples: [--kind provisions]
  params:
    kind: {values: {provisions: 1, ammunition: 2, transport: 3}, also: type, help: {en: the kind of resource, fr: le type de ressource}}
  let:
    face: {is: "@survivor_rolls.windfall.die", name: {en: die, fr: dé}}
    points: {is: "if(@face <= @survivor_rolls.windfall.up_to, 1, 0)", main: true}
  steps:
    - {when: "@kind = 1", gain: {provisions: "@points"}}
    - {when: "@kind = 2", gain: {ammunition: "@points"}}
    - {when: "@kind = 3", gain: {transport: "@points"}}

trade: # pp. 108, 110
  title:
    en: Swap a profiteer's resources, between adventures
    fr: Échange les ressources d'un profiteur, entre deux aventures
  also: negoce
  examples: [--kind ammunition --give-provisions 4 --cha-score 12]
  params:
    kind: {values: {provisions: 1, ammunition: 2, transport: 3}, also: type, help: {en: the kind that is received, fr: le type reçu}}
    give_provisions: {default: 0, min: 0, help: {en: the provisions given up, fr: les provisions cédées}}
    give_ammunition: {default: 0, min: 0, help: {en: the ammunition given up, fr: les munitions cédées}}
    give_transport: {default: 0, min: 0, help: {en: the transport given up, fr: le transport cédé}}
    cha_score: {min: 1, help: {en: the CHA score, fr: la valeur de CHA}}
  require:
    - that: "@give_provisions + @give_ammunition + @give_transport <= @cha_score"
      else:
        en: CHA [[@cha_score]] swaps as many points at most; give fewer
        fr: une CHA de [[@cha_score]] échange autant de points au plus ; cédez-en moins
  let:
    points: {is: "@give_provisions + @give_ammunition + @give_transport", main: true}
  steps:
    - {when: "@give_provisions > 0", spend: {provisions: "@give_provisions"}}
    - {when: "@give_ammunition > 0", spend: {ammunition: "@give_ammunition"}}
    - {when: "@give_transport > 0", spend: {transport: "@give_transport"}}
    - {when: "@kind = 1", gain: {provisions: "@points"}}
    - {when: "@kind = 2", gain: {ammunition: "@points"}}
    - {when: "@kind = 3", gain: {transport: "@points"}}
