schemaVersion: 1
name: plans-carrots
title: Carrots that grow back
world: game-plans
about: |
  A rabbit grazes in a field that never runs bare. Each carrot that it eats is replaced by one
  somewhere else. Who plants the new one is up to you, and you may add characters to do it.

  Most characters can insert only one carrot in half a second. So a quick second meal may not be
  replaced, and that costs no points.

setups:
  field: clear carrot; put carrot 300 500; move rabbit 100 100
  feed: move others 500 500; put carrot 100 100; step 20

scenarios:
  Carrots/start:
    says: The field starts with a single rabbit and thirty carrots.
    steps: count rabbit = 1; count carrot = 30
  Carrots/keys:
    says: All four arrows steer the rabbit.
    steps:
      - field; move others 500 500; hold right; step 5; dx rabbit > 0; dy rabbit = 0
      - hold down; step 5; dy rabbit > 0; dx rabbit = 0
      - hold left; step 5; dx rabbit < 0; dy rabbit = 0
      - hold up; step 5; dy rabbit < 0; dx rabbit = 0
  Carrots/eat:
    says: A carrot vanishes as soon as the rabbit gets to it.
    steps: field; feed; removed carrot > 0; count rabbit = 1
  Carrots/quiet:
    says: No carrot grows until one has been eaten.
    steps: field; step 200; made carrot = 0; count rabbit = 1
  Carrots/refill:
    says: An eaten carrot is replaced, away from the rabbit.
    steps: field; feed; removed carrot = 1; count carrot = 2
  Carrots/once:
    says: One meal brings no more than one new carrot.
    steps: field; feed; step 200; made carrot < 2; count rabbit = 1
  Carrots/again:
    says: Carrots keep growing back, meal after meal.
    steps: field; feed; step 20; feed; step 20; feed; made carrot > 2
