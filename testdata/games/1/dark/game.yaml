format: 1
pack: dark
