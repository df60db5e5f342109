schemaVersion: 1
name: buggles-shop-sign
title: Shop Sign
world: buggles

exercises:
  SignWorld:
    base: BuggleWorld
    task: >
      Paint a sign in the empty 9x9 world. A red L goes down from (1,5) to (1,1) and along to
      (3,1). A blue T has its bar from (5,5) to (7,5) and its stem from (6,4) down to (6,1). The
      full stop is a bagel on (8,1). Every other cell stays white.
    worlds:
      - name: empty
        expected: |
          +---+---+---+---+---+---+---+---+---+
          |                                   |
          +   +   +   +   +   +   +   +   +   +
          |                                   |
          +   +   +   +   +   +   +   +   +   +
          |                                   |
          +   +   +   +   +   +   +   +   +   +
          |                                   |
          +   +   +   +   +   +   +   +   +   +
          | R               B   B   B         |
          +   +   +   +   +   +   +   +   +   +
          | R                   B             |
          +   +   +   +   +   +   +   +   +   +
          | R                   B             |
          +   +   +   +   +   +   +   +   +   +
          | R                   B             |
          +   +   +   +   +   +   +   +   +   +
          | R   R   R           B       o     |
          +---+---+---+---+---+---+---+---+---+

limits: { callSeconds: 3 }

points:
  "*/cells": 9
