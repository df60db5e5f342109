import { failureOf } from "../../support/plans";

const each = (forms: string[], steps: string) => forms.map((form) => [form, steps]);
const ARROWS = "hold up left; step 2; dx owl = -8; dy owl = -8";
const HIT = "move moth 300 300; step 3";

it.each([
  ["There are 8 newts scattered in the playing area.", "count newt = 8"],
  ["There are 8 newts near the left of the area.", "count newt = 8; x newt < 300"],
  ["There are 8 newts scattered around the bottom half.", "count newt = 8; y newt > 300"],
  ["There is a newt placed near the top left corner.", "x newt < 300; y newt < 300"],
  ["Nine slow newts are scattered around.", "count newt = 9; newt is slow"],
  ["There are 9 newts. Nine newts are near the top.", "count newt = 9; y newt < 300"],
  ["The newts start at the right. There are 9 newts.", "x newt > 300"],
  ["9 newts appear.", "step 60; count newt = 9"],
  ["There are 5 newts that wander and 5 ants moving left.", "step 1; moved newt; dx ant = -1"],
  ["The user controls the owl. Owls move up.", "step 1; dy owl = -4"],
  [
    "There is a newt controlled by the user with the mouse.",
    "mouse 120 130; step 1; x newt = 120; y newt = 130",
  ],
  ["The owl follows the mouse.", "mouse 120 130; step 1; x owl = 120; y owl = 130"],
  ...each(
    [
      "You control the owl with the arrow keys.",
      "The owl moves with the arrows.",
      "Use the arrow keys to move the owl.",
      "The owl goes that way when I press an arrow key.",
    ],
    ARROWS,
  ),
  [
    "When the left arrow or the a key is pressed, the owl moves left.",
    "hold a; step 1; dx owl = -4",
  ],
  [
    "When space is not pressed, the owl moves left.",
    "step 1; moved owl; hold space; step 1; dx owl = 0",
  ],
  ["When the mouse is clicked, you win.", "step 1; running; hold click; step 1; won"],
  ["When you press the k key on the keyboard, you win.", "step 1; running; hold k; step 1; won"],
  ["The owls and moth wander.", "step 1; moved owl; moved moth"],
  ...each(
    ["Owls are flying around.", "Owls are wandering around.", "Owls are flying."],
    "step 1; moved owl",
  ),
  ...each(
    ["toward", "towards"].map((word) => `Owls move ${word} the moth.`),
    "move moth 400 300; step 5; dx owl = 5",
  ),
  [
    "The haul of the owl increases. When the haul of the owl is 3, you win.",
    "step 3; running; step 1; won",
  ],
  ["The angle of the owl decreases every frame.", "step 3; angle owl = -3"],
  ...each(
    ["the score increments 7 points", "you get 7 points"].map(
      (add) => `If owls hit moths, ${add}.`,
    ),
    `${HIT}; score = 7`,
  ),
  ...each(
    [
      "all the moths have exploded",
      "all moths are eaten",
      "all moths disappear",
      "all the moths die",
      "all moths are dead",
      "every moth is eaten",
      "there are no moths left",
      "2 moths are eaten",
    ].map((test) => `When the owl hits a moth, the moth dies. When ${test}, you win.`),
    `put moth 300 300; step 5; running; ${HIT}; won`,
  ),
  [
    "When owls hit moths, moths die. When all moths are eaten, the score adds 5.",
    `${HIT}; step 9; score = 5`,
  ],
  [
    "When the owl hits a moth, the moth turns red. When all moths are red, you win.",
    `put moth 300 300; step 5; running; ${HIT}; won`,
  ],
  ...each(
    ["all moths die", "every moth dies"].map((end) => `When the owl hits a moth, ${end}.`),
    "put moth 300 300; step 2; count moth = 0",
  ),
  [
    "There are 2 pucks. When a puck hits a different puck, both pucks turn around and the score increases.",
    "clear puck; put puck 100 500 right; put puck 140 500; step 12; step 5; dx puck <= 0; x puck <= 140; score = 1",
  ],
  [
    "There are 2 pucks. When two pucks collide, they both explode.",
    "move puck 99 99; put puck 400 400; step 2; count puck = 1",
  ],
  ["When the owl hits the moth, they both explode.", `${HIT}; count owl = 0; count moth = 0`],
  ...each(
    [
      "When the owl hits a moth, the moth is eaten by the owl.",
      "When the owl hits a moth, it eats it.",
      "When the owl hits a moth, the owl eats it.",
      "When a moth hits the owl, the owl eats it.",
      "When the owl hits moths, the owl eats them.",
      "The moth disappears when the owl touches it.",
      "You control the owl. When you touch a moth, it disappears.",
      "You control the owl. When a moth touches the owl, she eats it.",
      "When the owl hits a moth, the moth is dead.",
      "When the owl eats a moth, the score increases.",
      "The owl can eat moths.",
    ],
    `step 2; count moth = 1; ${HIT}; count moth = 0; count owl = 1`,
  ),
  ...each(
    [
      "When a moth is eaten, a new moth appears somewhere else.",
      "When the owl eats a moth, another one appears.",
      "When the owl hits a moth, it inserts a moth somewhere else.",
      "When a moth is gone, there is a new moth.",
      "Moths grow back.",
    ].map((form) => `When the owl hits a moth, the moth dies. ${form}`),
    `${HIT}; step 60; removed moth = 1; count moth = 1`,
  ),
  [
    "There is a bat. When the owl touches a moth or a bat, it eats it.",
    `move bat 300 300; step 2; count bat = 0; count moth = 1; ${HIT}; count moth = 0`,
  ],
  [
    "Owls move up. When the owl hits a moth, it freezes for 2 seconds.",
    "move moth 300 300; step 100; dy owl = 0; step 5; dy owl = -5",
  ],
  [
    "Owls are frozen. Owls move up. When k is pressed, the owl becomes unfrozen.",
    "step 2; dy owl = 0; hold k; step 1; release; step 2; dy owl = -2",
  ],
  [
    "When the owl hits a moth, it dies. When the owl is dead, you lose.",
    `step 2; running; ${HIT}; lost`,
  ],
  [
    "When owls hit moths, moths die. When a moth is dead, the score increases.",
    `${HIT}; step 9; score = 1`,
  ],
  [
    "Every 2 seconds, the score increases. After 5 seconds, you win.",
    "step 249; score = 2; running; step 1; won",
  ],
  ["Owls move up. When the owl reaches the top, you win.", "step 280; running; step 9; won"],
])("plays: %s", (sentences, steps) => {
  const setUp = "move owl 300 300; move moth 50 50";
  expect(
    failureOf(`There is an owl and a moth. ${sentences}`, `${setUp}; ${steps}`),
  ).toBeUndefined();
});

it.each([
  [
    "There is a rain drop and a red fire ball. The red fire ball moves up.",
    "count drop = 1; step 1; moved ball",
  ],
  ["There is a fire plant. The fire plant explodes.", "step 1; count plant = 0"],
  [
    "There is an owl and a bat. When k is pressed or the owl is not red, it turns red.",
    "hold k; step 1; owl is red; bat is not red",
  ],
  ["There is an owl and a big shooting star.", "count star = 1; star is big"],
  [
    "There is an owl and 2 plants. When the owl is not red, it stops and plants disappear.",
    "step 1; count plant = 0",
  ],
  [
    "There is a rabbit and a rabbit hole. There are 2 sports cars.",
    "count hole = 1; count car = 2",
  ],
  [
    "There is a top and a ball. When the ball hits the top, you win.",
    "move ball 99 99; move top 99 99; step 1; won",
  ],
  ["There is a lamp. The lamp is off. When the lamp is off, you win.", "step 1; won"],
  [
    "There is an owl. The owl is flying. When the owl is flying, it moves up.",
    "step 2; dx owl = 0; dy owl = -2",
  ],
  ["There is an owl. The owl is hidden.", "owl is hidden; owl is not invisible"],
  ["There is an owl. The owl is dead. When the owl is dead, it turns gray.", "step 2; owl is gray"],
  [
    "There is a door. It is locked. It is unlocked. When the door is locked and the door is unlocked, you win.",
    "step 1; won",
  ],
  [
    "There are 2 owls. When an owl hits an owl, the score increments.",
    "move owl 99 99; step 2; score = 2",
  ],
])("keeps a plan's own names and attributes: %s", (text, steps) => {
  expect(failureOf(text, steps)).toBeUndefined();
});
