# p. 104
survivant: {free: true}
