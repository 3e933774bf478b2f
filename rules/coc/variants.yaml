# These wait for the profiles of coc-superhuman.
surhumain: {page: 155, traits: 0, first_path: true}
superheros: {page: 221, level: 3, reach: 4, fixed_hp: true}
