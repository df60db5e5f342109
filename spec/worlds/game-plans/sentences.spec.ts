import { Game } from "../../../src/worlds/game-plans/engine/game";
import { parsePlan } from "../../../src/worlds/game-plans/language/parse";
import { failureOf } from "../../support/plans";

const each = (forms: string[], steps: string) => forms.map((form) => [form, steps]);
const MEET = "step 2; score = 0; move moth 310 300; step 9";

it.each([
  [
    "There are two wolves, 3 cherries, and a fly.",
    "count wolf = 2; count cherry = 3; count fly = 1",
  ],
  [
    "There are twenty-five ants, forty two elks, twenty bees and a hundred eels.",
    "count ant = 25; count elk = 42; count bee = 20; count eel = 100",
  ],
  ["There are thirty ants scattered.", "count ant = 30"],
  ["There are 9 ants near the top. There are 9 elks at the right.", "y ant < 300; x elk > 300"],
  ["There are 9 ants near the middle.", "x ant > 150; x ant < 450; y ant > 150; y ant < 450"],
  ...each(
    [
      "The player controls the owl.",
      "You control the owl with the keyboard.",
      "The owl is controlled by the player.",
    ].map((form) => `${form} Owls move up.`),
    "step 1; dy owl = -4",
  ),
  ["The owl is tired.", "owl is tired; moth is not tired"],
  ["The speed of the owl is initially 2.5 pixels per frame. Owls fly east.", "step 2; dx owl = 5"],
  ["The owl starts by moving down.", "step 3; dy owl = 3"],
  [
    "The owl starts out moving in a random direction.",
    "step 3; speed owl = 1; dx owl != 0; dy owl != 0",
  ],
  [
    "There is an ant. It is red. They move northwest.",
    "ant is red; step 1; dx ant < 0; dy ant < 0",
  ],
  ["If space is pressed and the owl is red, then you win.", "hold space; step 2; running"],
  ["If space is pressed or you press q, you win.", "step 2; running; hold q; step 1; won"],
  [
    "If the spacebar is pressed, owls turn red. Otherwise, they turn blue.",
    "step 1; owl is blue; hold space; step 1; owl is red",
  ],
  [
    "If the a key is pressed, the owl is tired.",
    "hold a; step 3; owl is tired; release; step 1; owl is not tired",
  ],
  [
    "If an arrow is pressed, owls move in the same direction.",
    "hold up left; step 2; dx owl = -8; dy owl = -8; step 200; x owl = 15",
  ],
  ...each(
    ["touches", "collides with", "hits", "catches", "reaches"].map(
      (verb) => `When an owl ${verb} a moth, the score adds 1 point.`,
    ),
    `${MEET}; score = 1`,
  ),
  ["When an owl and a moth collide, the score increments.", `${MEET}; score = 1`],
  [
    "Owls shoot right. When a moth is shot, it dies.",
    "move moth 400 300; step 20; count moth = 0; count bullet = 0",
  ],
  ["Owls shoot up.", "step 45; made bullet = 1; count bullet = 0; step 6; made bullet = 2"],
  ["Owls start moving up. When an owl meets the left border, you lose.", "step 400; running"],
  [
    "Owls start moving up. When an owl meets the top border, you lose.",
    "step 286; running; step 1; lost",
  ],
  [
    "When an owl sees a moth, the score increments.",
    "move moth 501 300; step 1; move moth 500 300; step 3; score = 3",
  ],
  ...each(
    ["disappears", "explodes", "dies", "is eaten", "blows up"].map(
      (verb) => `The moth ${verb}. When a moth ${verb}, it inserts an egg.`,
    ),
    "step 40; count moth = 0; count egg = 1; x egg = 50",
  ),
  ...each(
    ["destroys", "eats"].map(
      (verb) => `When an owl hits a moth, it ${verb} the moth. When a moth is gone, you win.`,
    ),
    `put moth 9 9; step 1; put moth 300 300; step 2; count moth = 2; won`,
  ),
  ...each(
    ["the moth is", "all moths are"].map(
      (who) => `When a moth hits an owl, it dies. When ${who} gone, you win.`,
    ),
    "put moth 300 300; step 3; running; move moth 300 300; step 2; won",
  ),
  ...each(
    ["a red moth", "a moth that is red", "a moth that is not blue"].map(
      (who) => `Moths are blue. There is a red moth. When ${who} hits an owl, it dies.`,
    ),
    "move moth 300 300; step 2; count moth = 1; moth is blue",
  ),
  ...each(
    [
      "is 3",
      "equals 3",
      "equal 3",
      "is equal to 3",
      "is greater than 2",
      "is greater than or equal to 3",
    ].map((test) => `When the score ${test}, the player wins.`),
    "score 2; step 1; running; score 3; step 1; won",
  ),
  ["The score increases by 2. When the score equals 3, you win.", "step 2; running; step 1; won"],
  [
    "The fuel of the owl is 3. The fuel of the owl decrements. When the fuel of the owl is less than the fuel of the moth, gameover.",
    "step 4; running; step 1; lost",
  ],
  [
    "The angle of the owl decreases by 4. The position_x of the owl becomes 77.",
    "step 2; angle owl = -8; x owl = 77",
  ],
  ...each(
    ["moves around", "runs around", "flies around", "wanders"].map(
      (verb) => `The owl ${verb} at 9.`,
    ),
    "step 1; speed owl = 9; step 900; x owl >= 15; x owl <= 585",
  ),
  ["The owl chases the moth at 7 pixels per frame.", "move moth 320 300; step 9; x owl = 320"],
  ["The owl flees the moth.", "move moth 320 300; step 9; x owl = 291"],
  ...each(
    ["reverses direction", "turns around"].map((verb) => `When an owl hits a border, it ${verb}.`),
    "put owl 584 9 right; step 12; x owl < 580",
  ),
  [
    "Owls start moving right. When an owl hits a moth, it turns around.",
    "move moth 335 300; step 20; x owl < 300",
  ],
  ["Owls start moving left. When an owl hits a border, it stops.", "step 400; x owl = 15"],
  ["Owls move left. When an owl hits a border, it wraps around.", "step 290; x owl = 580"],
  [
    "When an owl hits a moth, it becomes red for 0.2 second.",
    `${MEET}; owl is red; step 1; owl is red; step 1; owl is not red`,
  ],
  ["The owl inserts an egg.", "step 25; made egg = 1; step 1; made egg = 2; x egg = 300"],
  ["The owl inserts[4] an egg.", "step 1; made egg = 1; x egg != 300"],
  [
    "Owls are fast. Moths are slow. Owls move up. Moths move up.",
    "step 2; dy owl = -4; dy moth = -1",
  ],
  ["Owls are frozen. Owls move up.", "step 2; dy owl = 0"],
  ...each(
    ["You lose.", "The game is over.", "The game ends.", "You lose. You win."],
    "step 1; lost",
  ),
])("plays: %s", (sentences, steps) => {
  const setUp = "move owl 300 300; move moth 50 50";
  expect(
    failureOf(`There is an owl and a moth. ${sentences}`, `${setUp}; ${steps}`),
  ).toBeUndefined();
});

it("tells what a scenario wanted and what it saw", () => {
  expect(failureOf("There is an owl.", "step 2; moved owl")).toBe(
    "After frame 2, the owl's speed should be more than 0, but it is 0.",
  );
});

it("starts a kind with the larger of its mapped and declared counts", () => {
  expect(
    failureOf(
      "There are 2 foxes and a bird.\n-f\n-\nb-b-r",
      "count fox = 2; count bird = 2; x rabbit = 135; y rabbit = 75",
    ),
  ).toBeUndefined();
});

it("stops a game that has too many characters or frames", () => {
  expect(failureOf("There is an ant. Ants insert an ant.", "step 999; running")).toMatch(
    /1,000 characters/,
  );
  const game = new Game(parsePlan("There is an ant.").plan, "spec");
  while (game.status === "running") game.step();
  expect(game.limitMessage).toMatch(/180,000 frames/);
});
