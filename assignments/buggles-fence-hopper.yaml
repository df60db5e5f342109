schemaVersion: 1
name: buggles-fence-hopper
title: Fence Hopper
world: buggles

exercises:
  Hopper:
    method: void race()
    task: >
      Run east along the bottom row until you stand on the bagel in the last column, and do not pick
      it up. At a fence, climb no higher than you must, step over it, and come straight down to the
      bottom row. Every cell that you have been in must end up red.
    rule: fence-hopper
    compare: [cells, position]
    setPosition: false
    worlds:
      - { name: no fences, size: 6x4, bagels: [[6, 1]] }
      - name: three fences
        drawing: |
          +---+---+---+---+---+---+
          |                       |
          +   +   +   +   +   +   +
          |       |               |
          +   +   +   +   +   +   +
          |       |           |   |
          +   +   +   +   +   +   +
          | > |   |           | o |
          +---+---+---+---+---+---+
    random: { layout: fences, cols: { from: 5, to: 16 }, rows: { from: 4, to: 8 } }

limits: { callSeconds: 3 }

points:
  "*/cells": 7
