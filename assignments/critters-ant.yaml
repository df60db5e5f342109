schemaVersion: 1
name: critters-ant
title: Ant, Bird, Hippo, Vulture and Husky
world: eat-fight
grid: { width: 60, height: 50, each: 25 }

# docs/eat-fight.md says what each species does.
species:
  Ant: { recording: critters-ant/Ant.json }
  Bird: { recording: critters-ant/Bird.json }
  Hippo: { recording: critters-ant/Hippo.json }
  Vulture: { recording: critters-ant/Vulture.json }
  Husky: { free: true }

style: { perFinding: 0.25, cap: 2 }

points:
  "*/compiles": 0.25
  "*/constructor": 0.25
  "*/color": 0.25
  "*/text": 0.5
  "*/moves": 1.25
  "*/eat": 0.5
  "*/fight": 0.5
  "*/fairness": 0.5
  "*/steady": 0.25
  "*/world": 0.25
  "*/original": 0.5
  Husky/text: 0.25
  Husky/moves: 0.25
  Husky/eat: 0.25
  Husky/fight: 0.25
  Husky/world: 0.5
