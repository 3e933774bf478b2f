# It is critical from 18, however keen the blade (p. 25).
abilities:
  frappe-chirurgicale:
    effects:
      - crit: 2
        on: "attack+not-magic+not-katana+not-poignard-moleculaire+not-epee-moleculaire+not-katana-moleculaire+not-rapiere\
          +not-fouet-monofilament+not-vs-non-living+not-vs-vehicle"
      - crit: 1
        on:
          - attack+katana+not-vs-non-living+not-vs-vehicle
          - attack+poignard-moleculaire+not-vs-non-living+not-vs-vehicle
          - attack+epee-moleculaire+not-vs-non-living+not-vs-vehicle
          - attack+fouet-monofilament+not-vs-non-living+not-vs-vehicle
          - attack+rapiere+not-vs-non-living+not-vs-vehicle
