schemaVersion: 1
name: buggles-pinwheel
title: Pinwheel
world: buggles

exercises:
  Spinner:
    method: void pinwheel(int n, Color a, Color b)
    task: >
      Paint a pinwheel with four arms, and leave the cell that you start on white. Each arm goes n
      cells straight out, then turns left for one more, which also gets a bagel. Use a for the arms
      in front of you and behind you, and b for the two at your sides. End as you began.
    rule: pinwheel
    compare: [cells, home]
    worlds:
      - { size: 3x3, at: [2, 2], heading: EAST, arguments: [1, blue, green] }
      - { size: 9x9, at: [5, 5], heading: NORTH, arguments: [4, blue, green] }
    random:
      radius: n
      at: center
      heading: any
      arguments: [{ from: 1, to: 7 }, any, any]

limits: { callSeconds: 3 }

points:
  "*/cells": 7
