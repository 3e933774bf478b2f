# Not from the book: what the action character draws from. A sheet may name any other.
antiquaire: {name: {en: antique dealer}}
archiviste: {name: {en: archivist}}
astronome: {name: {en: astronomer}}
detective: {name: {fr: détective, en: detective}}
geologue: {name: {fr: géologue, en: geologist}}
journaliste: {name: {en: journalist}}
libraire: {name: {en: bookseller}}
marin: {name: {en: sailor}}
medecin: {name: {fr: médecin, en: doctor}}
notaire: {name: {en: solicitor}}
peintre: {name: {en: painter}}
photographe: {name: {en: photographer}}
