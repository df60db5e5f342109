schemaVersion: 1
name: buggles-blue-thread
title: Blue Thread
world: buggles

exercises:
  Threader:
    method: boolean solve()
    task: >
      You are in a maze that has one way between any two cells. If it holds a bagel, paint the way
      from your cell to the bagel's blue, with both of those cells, and return true. The bagel
      stays, and all other cells end up white. If it holds none, return false and leave every cell
      white. End as you began.
    rule: blue-thread
    compare: [cells, home, value]
    setPosition: false
    worlds:
      - { name: one cell, size: 1x1, bagels: [[1, 1]] }
      - name: three corridors
        drawing: |
          +---+---+---+
          | o |   |   |
          +   +   +   +
          |   |   |   |
          +   +   +   +
          |     >     |
          +---+---+---+
      - name: no bagel
        drawing: |
          +---+---+---+
          |   |   |   |
          +   +   +   +
          |   |   |   |
          +   +   +   +
          |     >     |
          +---+---+---+
    random:
      layout: maze
      cols: { from: 4, to: 12 }
      rows: { from: 4, to: 12 }
      at: any
      heading: any

limits: { callSeconds: 3 }

points:
  "*/cells": 5
