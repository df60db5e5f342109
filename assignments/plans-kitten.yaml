schemaVersion: 1
name: plans-kitten
title: A kitten that guards the floor
world: game-plans
about: |
  Balls bounce about above a floor of topazes. A kitten runs along the floor and bats them away,
  for every hit cracks a topaz a little more. A sapphire at the top serves the balls. You may draw
  a map of your own.
map: |
  ---------h----------
  --------------------
  ---------l----------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  --------------------
  ---------i----------
  --------------------
  FFFFFFFFFFFFFFFFFFFF

setups:
  field: clear ball; clear sapphire; move kitten 315 525
  tiles: field; clear topaz; put topaz 45 585; put topaz 555 585
  drop: clear ball; put ball 45 540 down; step 25

scenarios:
  Kitten/start:
    says: The game starts with a kitten, a sapphire, a ball and twenty topazes along the bottom.
    steps: count kitten = 1; count sapphire = 1; count ball = 1; count topaz = 20; y topaz > 555
  Kitten/keys:
    says: The left and right arrows move the kitten 4 pixels a frame.
    steps:
      - field; hold left; step 3; step 10; dx kitten = -40; dy kitten = 0
      - hold right; step 3; step 10; dx kitten = 40; dy kitten = 0
  Kitten/boost:
    says: Holding the space bar raises that to 9, until it is let go.
    steps:
      - field; hold left space; step 3; step 10; dx kitten = -90
      - hold right; step 3; step 10; dx kitten > 0; dx kitten < 90
  Kitten/serve:
    says: A ball sets off by itself, at 3 pixels a frame, and goes straight until it hits something.
    steps: field; put ball 300 200; step 5; speed ball = 3
  Kitten/wall:
    says: Balls bounce off the edges.
    steps:
      - field; put ball 575 100 right; step 25; x ball < 580
      - clear ball; put ball 25 100 left; step 25; x ball > 20
      - clear ball; put ball 100 25 up; step 25; y ball > 20
  Kitten/bat:
    says: A ball bounces off the kitten, and that is worth one point.
    steps: field; put ball 315 490 down; step 25; score = 1; y ball < 490
  Kitten/floor:
    says: Balls bounce off a topaz, which is pink after one hit and red after two.
    steps:
      - field; clear topaz; put topaz 45 585
      - drop; y ball < 555; topaz is pink; drop; topaz is red
  Kitten/lose:
    says: A third hit breaks the topaz, and one broken topaz loses the game.
    steps: tiles; drop; drop; running; drop; removed topaz = 1; lost
  Kitten/spawn:
    says: The sapphire serves a ball at once, and another whenever it has seen none for 2 seconds.
    steps:
      - move sapphire 315 15; clear ball; step 60; made ball = 1
      - clear ball; step 90; made ball = 1; step 20; made ball = 2
  Kitten/win:
    says: The fortieth point wins.
    steps: field; score 39; step 3; running; score 40; step 3; won
