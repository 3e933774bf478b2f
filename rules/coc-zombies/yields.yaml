# The entries that give way to a user's own of the same name.
conditions: [cameleon, broye, de-jour, de-nuit, sursis, zombifie, encombre]
rolls: [toxic-cloud, break-free, support, windfall, trade]
