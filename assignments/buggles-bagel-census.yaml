schemaVersion: 1
name: buggles-bagel-census
title: Bagel Census
world: buggles

exercises:
  Counter:
    method: int census()
    task: >
      Count the bagels without moving any. In the bottom cell of every column, write with dropInt
      how many that column has, zero included. Return the number in the whole grid, and end as you
      began.
    rule: bagel-census
    compare: [cells, home, value]
    worlds:
      - { name: one bagel, size: 1x1, bagels: [[1, 1]] }
      - { name: empty, size: 4x3 }
      - name: full
        drawing: |
          +---+---+---+---+
          | o   o   o   o |
          +   +   +   +   +
          | o   o   o   o |
          +   +   +   +   +
          | o>  o   o   o |
          +---+---+---+---+
    random: { cols: { from: 2, to: 12 }, rows: { from: 2, to: 12 }, bagels: 0.3333 }

limits: { callSeconds: 3 }

points:
  "*/cells": 5
