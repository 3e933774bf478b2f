# p. 91
magie-fantastique: {trailing: true, forfeits: true}
divination-par-la-per: {free: true} # p. 92
