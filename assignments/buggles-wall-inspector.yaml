schemaVersion: 1
name: buggles-wall-inspector
title: Wall Inspector
world: buggles

exercises:
  Inspector:
    method: int inspect()
    task: >
      Find out how many of your cell's four sides have a wall. Write that number in the cell with
      dropInt, and return it. A cell with exactly three walls must end up with a bagel, so drop one
      unless it has one. End as you began.
    rule: wall-inspector
    compare: [cells, home, value]
    worlds:
      - { size: 3x3, at: [2, 2] }
      - { size: 3x3, at: [2, 2], bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: "N" }
      - { size: 3x3, at: [2, 2], walls: "N", bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: E }
      - { size: 3x3, at: [2, 2], walls: E, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: S }
      - { size: 3x3, at: [2, 2], walls: S, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: W }
      - { size: 3x3, at: [2, 2], walls: W, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NE }
      - { size: 3x3, at: [2, 2], walls: NE, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NS }
      - { size: 3x3, at: [2, 2], walls: NS, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: ES }
      - { size: 3x3, at: [2, 2], walls: ES, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NW }
      - { size: 3x3, at: [2, 2], walls: NW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: EW }
      - { size: 3x3, at: [2, 2], walls: EW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: SW }
      - { size: 3x3, at: [2, 2], walls: SW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NES }
      - { size: 3x3, at: [2, 2], walls: NES, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NEW }
      - { size: 3x3, at: [2, 2], walls: NEW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NSW }
      - { size: 3x3, at: [2, 2], walls: NSW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: ESW }
      - { size: 3x3, at: [2, 2], walls: ESW, bagels: [[2, 2]] }
      - { size: 3x3, at: [2, 2], walls: NESW }
      - { size: 3x3, at: [2, 2], walls: NESW, bagels: [[2, 2]] }
    random: { layout: pen, cols: 3, rows: 3, at: center, heading: any }

limits: { callSeconds: 3 }

points:
  "*/cells": 5
