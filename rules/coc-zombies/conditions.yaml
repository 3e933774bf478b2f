infecte: {name: {fr: infecté, en: infected}} # p. 102
famelique: {name: {fr: famélique, en: starving}, weakens: true} # p. 110
