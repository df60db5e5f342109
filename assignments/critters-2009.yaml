schemaVersion: 1
name: critters-2009
title: Bear, Lion, Tiger and Husky
world: critters
edition: infect-count
grid: { width: 60, height: 40, each: 30 }

species:
  Bear:
    flag: polar
    color: { ifTrue: WHITE, ifFalse: BLACK }
    text: B
    moves:
      - { when: { front: EMPTY }, do: HOP }
      - { when: { front: OTHER }, do: INFECT }
      - { oneOf: [LEFT, RIGHT] }
  Lion:
    color: RED
    text: L
    moves:
      - { when: { front: EMPTY }, do: HOP }
      - { when: { front: OTHER }, do: INFECT }
      - { cycle: [LEFT, LEFT, RIGHT, RIGHT] }
    # Things in front that bring out the handout's two sequences.
    # prettier-ignore
    examples:
      - [WALL, WALL, WALL, WALL, WALL, WALL, WALL, WALL]
      - [EMPTY, EMPTY, WALL, EMPTY, SAME, WALL, WALL, OTHER, SAME, OTHER, WALL, EMPTY, WALL, SAME]
  Tiger:
    color: YELLOW
    text: T
    moves:
      - { when: { front: OTHER }, do: INFECT }
      - { when: { front: WALL }, do: RIGHT }
      - { cycle: [HOP, HOP, HOP, HOP, HOP, LEFT] }
    # prettier-ignore
    examples:
      - [EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY]
  Husky: { free: true }

style: { perFinding: 0.25, cap: 2 }

points:
  "*/compiles": 0.25
  "*/constructor": 0.25
  "*/color": 0.25
  "*/text": 0.25
  "*/moves": 3
  "*/fairness": 1
  "*/steady": 0.25
  "*/world": 0.25
  "*/original": 1
  Bear/color: 0.5
  Bear/moves: 2
  Husky/moves: 0.5
  Husky/world: 0.75
