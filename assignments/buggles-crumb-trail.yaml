schemaVersion: 1
name: buggles-crumb-trail
title: Crumb Trail
world: buggles

exercises:
  Nibbler:
    method: int eat()
    task: >
      If your cell has a bagel, it is the first of a trail that may bend but never forks or touches
      itself. Pick up every bagel of the trail and paint its cell green. Return how many you ate,
      and end as you began. Recursion will bring you home.
    rule: crumb-trail
    compare: [cells, home, value]
    setPosition: false
    worlds:
      - { name: no trail, size: 5x5 }
      - { name: one bagel, size: 5x5, bagels: [[1, 1]] }
      - name: along two walls
        drawing: |
          +---+---+---+---+---+
          | o   o   o   o   o |
          +   +   +   +   +   +
          | o                 |
          +   +   +   +   +   +
          | o                 |
          +   +   +   +   +   +
          | o                 |
          +   +   +   +   +   +
          | o>                |
          +---+---+---+---+---+
    random: { layout: trail, cols: { from: 9, to: 15 }, rows: { from: 9, to: 15 } }

limits: { callSeconds: 3 }

points:
  "*/cells": 5
