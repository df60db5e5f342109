schemaVersion: 1
name: plans-stars
title: A pointer that catches stars
world: game-plans
about: |
  A pointer flies up a winding lane of bamboo, which scrolls down the screen. The arrows tilt it,
  and it drifts the way that it leans. Steering also draws an apricot away from its home, a rock
  at the top of the lane, and drops a spinstar from it for the pointer to catch. You may draw a
  map of your own.
map: |
  -----m--@o---m------
  -----m-------m------
  ------m-------m-----
  ------m-------m-----
  -----m-------m------
  -----m-------m------
  ----m-------m-------
  ----m-------m-------
  -----m-------m------
  ------m-------m-----
  ------m-------m-----
  -------m-------m----
  -------m-------m----
  ------m-------m-----
  ------m-------m-----
  -----m---p---m------
  -----m-------m------
  -----m-------m------
  ------m-------m-----
  ------m-------m-----

setups:
  field: clear bamboo; move pointer 285 495; move rock 285 15; move apricot 255 15

scenarios:
  Stars/start:
    says: The lane has at least 30 bamboos and one pointer. The rock and the apricot cannot be seen.
    steps: count bamboo >= 30; count pointer = 1; step 2; rock is invisible; apricot is invisible
  Stars/quiet:
    says: With no key down the pointer holds its course, nothing drops, and the game goes on.
    steps: step 400; dx pointer = 0; running; made spinstar = 0; count bamboo >= 30
  Stars/scroll:
    says: Bamboo falls 3.5 pixels a frame, or 3 while you steer, and comes round again at the top.
    steps:
      - field; put bamboo 45 300; step 6; step 10; dy bamboo = 35
      - hold left; step 6; step 10; dy bamboo = 30
      - release; move bamboo 45 580; step 10; y bamboo < 100
  Stars/left:
    says: The left arrow tilts the pointer left, and it keeps drifting that way at 2.7 pixels a frame.
    steps: field; hold left; step 15; angle pointer < 0; release; step 5; step 10; dx pointer = -27
  Stars/right:
    says: The right arrow does the same to the right.
    steps: field; hold right; step 15; angle pointer > 0; release; step 5; step 10; dx pointer = 27
  Stars/tilt:
    says: The pointer tilts 4 degrees a frame, and no further than about 20 degrees either way.
    steps:
      - field; hold left; step 40; angle pointer >= -32; angle pointer <= -16
      - hold right; step 20; step 20; dx pointer > 50; angle pointer <= 32; angle pointer >= 16
      - hold left; step 20; step 5; dx pointer < -10
      - hold right; step 20; step 5; dx pointer > 10
  Stars/apricot:
    says: The apricot goes 2 pixels a frame the way that you steer, and otherwise 1 toward the rock.
    steps:
      - field; hold left; step 5; step 10; dx apricot = -20
      - release; step 5; step 10; dx apricot = 10
      - hold right; step 5; step 10; dx apricot = 20
  Stars/star:
    says: One spinstar drops each time that you begin to steer after a rest.
    steps:
      - field; step 10; hold right; step 8; made spinstar = 1; step 30; made spinstar = 1
      - release; step 10; hold left; step 8; made spinstar = 2
  Stars/catch:
    says: Spinstars fall 3 pixels a frame. One that the pointer catches vanishes, for one point.
    steps: field; put spinstar 285 400; step 2; step 5; dy spinstar = 15; step 30; score = 1; count spinstar = 0
  Stars/miss:
    says: A spinstar that reaches the bottom vanishes, for no point.
    steps: field; put spinstar 500 560; step 20; count spinstar = 0; score = 0
  Stars/crash:
    says: Hitting bamboo loses the game.
    steps: field; step 2; running; put bamboo 285 480; step 6; lost
  Stars/left-edge:
    says: Drifting into the left edge loses the game.
    steps: field; move pointer 60 495; step 2; running; hold left; step 60; lost
  Stars/right-edge:
    says: Drifting into the right edge loses the game.
    steps: field; move pointer 540 495; step 2; running; hold right; step 60; lost
  Stars/win:
    says: The twenty-fourth point wins.
    steps: field; score 23; step 3; running; score 24; step 3; won
