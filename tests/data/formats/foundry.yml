_id: toad000000000001
name: Stone Toad
type: npc
system:
  abilities:
    str: &plain {value: 10}
    dex: {value: 14}
    con: *plain
    int: *plain
    wis: *plain
    cha: *plain
  attributes:
    ac: {calc: flat, flat: 15}
    hp:
      max: 22
      formula: 4d8 + 4
  details:
    cr: 0.5
items: []
