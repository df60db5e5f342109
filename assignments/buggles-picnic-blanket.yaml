schemaVersion: 1
name: buggles-picnic-blanket
title: Picnic Blanket
world: buggles

exercises:
  Weaver:
    method: void weave(Color a, Color b)
    task: >
      Cover a grid of any size in checks. A cell gets colour a when its x and y add up to an even
      number, as (1,1) does, and colour b when they do not.
    rule: picnic-blanket
    worlds:
      - { size: 1x1, arguments: [blue, green] }
      - { size: 1x6, arguments: [blue, green] }
      - { size: 6x1, arguments: [blue, green] }
      - { size: 4x4, arguments: [blue, green] }
      - { size: 5x4, arguments: [blue, green] }
    random:
      cols: { from: 1, to: 12 }
      rows: { from: 1, to: 12 }
      arguments: [any, any]

limits: { callSeconds: 3 }

points:
  "*/cells": 9
