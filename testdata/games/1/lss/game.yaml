format: 1
pack: lss
