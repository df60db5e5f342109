schemaVersion: 1
name: critters-animal-kingdom
title: Bear, Tiger, WhiteTiger, Giant and NinjaCat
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
  Tiger:
    color: { oneOf: [RED, GREEN, BLUE], every: 3 }
    text: TGR
    moves:
      - { when: { front: OTHER }, do: INFECT }
      - { when: [{ front: WALL }, { right: WALL }], do: LEFT }
      - { when: { front: SAME }, do: RIGHT }
      - { do: HOP }
  WhiteTiger:
    color: WHITE
    text: { first: tgr, afterInfecting: TGR }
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
  NinjaCat: { free: true, original: false }

style: { perFinding: 0.25, cap: 2 }

points:
  "*/compiles": 0.25
  "*/constructor": 0.25
  "*/world": 0.25
  "*/original": 1
  "*/color": 0.25
  "*/text": 1
  "*/moves": 1
  "*/steady": 0.5
  Bear/color: 0.5
  Tiger/color: 1.25
  Tiger/text: 0.25
  NinjaCat/text: 0.25
  NinjaCat/moves: 1.25
  NinjaCat/original: 0
