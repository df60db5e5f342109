schemaVersion: 1
name: critters-giant
title: Bear, Lion, Giant and Husky
world: critters
edition: { name: threat, followsCode: true }
grid: { width: 60, height: 40, each: 30 }

species:
  Bear:
    flag: polar
    color: { ifTrue: WHITE, ifFalse: BLACK }
    text: { cycle: ["/", '\'], every: 1 }
    moves:
      - { when: { front: OTHER }, do: INFECT }
      - { when: { front: EMPTY }, do: HOP }
      - { do: LEFT }
  Lion:
    color: { oneOf: [RED, GREEN, BLUE], every: 3 }
    text: L
    moves:
      - { when: { front: OTHER }, do: INFECT }
      - { when: [{ front: WALL }, { right: WALL }], do: LEFT }
      - { when: { front: SAME }, do: RIGHT }
      - { do: HOP }
  Giant:
    color: GRAY
    text: { cycle: [fee, fie, foe, fum], every: 6 }
    moves:
      - { when: { front: OTHER }, do: INFECT }
      - { when: { front: EMPTY }, do: HOP }
      - { do: RIGHT }
  Husky: { free: true }

style: { perFinding: 0.25, cap: 2 }

points:
  "*/compiles": 0.25
  "*/constructor": 0.25
  "*/world": 0.25
  "*/original": 1
  "*/color": 0.75
  "*/text": 0.75
  "*/moves": 1.5
  "*/steady": 0.5
  Bear/text: 1
  Lion/color: 1.5
  Giant/text: 1.5
  Husky/color: 0.25
  Husky/text: 0.25
  Husky/moves: 0.25
