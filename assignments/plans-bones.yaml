schemaVersion: 1
name: plans-bones
title: A dino that collects bones
world: game-plans
about: |
  A dino gathers bones while it dodges aliens and a ball. An unseen pearl replaces every bone, and
  the ball leaves a rock behind each time, so the field grows more dangerous as the score rises.

setups:
  field: clear alien; clear bone; move dino 300 300; move ball 550 50; move pearl 50 550
  apart: clear alien; clear bone; move dino 45 45; move ball 400 300; move pearl 300 400

scenarios:
  Bones/start:
    says: The field starts with a dino, a ball, a pearl, five aliens and ten bones, and no rock.
    steps:
      - count dino = 1; count ball = 1; count pearl = 1
      - count alien = 5; count bone = 10; count rock = 0
  Bones/keys:
    says: All four arrows steer the dino.
    steps:
      - field; hold right; step 3; dx dino > 0; dy dino = 0
      - hold down; step 3; dy dino > 0; dx dino = 0
      - hold left; step 3; dx dino < 0; dy dino = 0
      - hold up; step 3; dy dino < 0; dx dino = 0
  Bones/hidden:
    says: The pearl cannot be seen.
    steps: field; step 2; pearl is invisible
  Bones/roam:
    says: Aliens wander. So do the ball, at 5 pixels a frame, and the pearl, at 10.
    steps: apart; put alien 300 300; step 5; moved alien; speed ball = 5; speed pearl = 10
  Bones/bounce:
    says: Aliens, the ball and the pearl turn back at the edges.
    steps:
      - apart; put alien 300 300; step 2
      - move alien 584.5 100; move ball 584.5 300; move pearl 584.5 500
      - aim alien right; aim ball right; aim pearl right; step 10
      - x alien < 584; x ball < 584; x pearl < 584
      - move alien 15.5 150; move ball 15.5 300; move pearl 15.5 500
      - aim alien left; aim ball left; aim pearl left; step 10
      - x alien > 16; x ball > 16; x pearl > 16
      - move alien 150 15.5; move ball 300 15.5; move pearl 500 15.5
      - aim alien up; aim ball up; aim pearl up; step 10
      - y alien > 16; y ball > 16; y pearl > 16
      - move alien 150 584.5; move ball 300 584.5; move pearl 500 584.5
      - aim alien down; aim ball down; aim pearl down; step 10
      - y alien < 584; y ball < 584; y pearl < 584
  Bones/eat:
    says: A bone that the dino gets to vanishes, and is worth one point.
    steps: field; put bone 300 300; step 10; score = 1; removed bone = 1
  Bones/refill:
    says: Each bone eaten, and nothing else, brings one new bone and one rock.
    steps:
      - field; step 5; made bone = 0; made rock = 0
      - field; put bone 300 300; step 10; made bone = 1; made rock = 1
      - field; step 25; field; step 25; made bone = 1; made rock = 1
  Bones/rock:
    says: Running into a rock loses the game.
    steps: field; step 2; running; put rock 300 300; step 5; lost
  Bones/alien:
    says: Meeting an alien loses the game.
    steps: field; step 2; running; put alien 300 300; step 5; lost
  Bones/ball:
    says: Meeting the ball loses the game.
    steps: field; step 2; running; move ball 300 300; step 5; lost
  Bones/win:
    says: The twenty-fifth point wins.
    steps: field; score 24; step 3; running; score 25; step 3; won
