# p. 91
magie-fantastique: {trailing: true, forfeits: true}
