import { Game } from "../../../src/worlds/game-plans/engine/game";
import { parsePlan } from "../../../src/worlds/game-plans/language/parse";
import { failureOf } from "../../support/plans";

const KEYS = "There is a goat. When an arrow is pressed, the goat moves in the same direction.";
const JUMPS = `${KEYS} When k is pressed, the goat jumps.`;
const STANDS = "move goat 300 585; step 2";

function gameOf(text: string) {
  const { plan, playable } = parsePlan(text);
  expect(playable).toBe(true);
  return new Game(plan, "spec");
}

describe.each<[string, [string, string, string][]]>([
  [
    "gravity",
    [
      ["pulls a jumper down to the floor", JUMPS, "move goat 300 100; step 99; y goat = 585"],
      [
        "lets a jump clear four cells",
        JUMPS,
        `${STANDS}; hold k; step 1; release; step 24; y goat < 465; y goat > 435; step 30; y goat = 585`,
      ],
      [
        "keeps sideways motion in a jump",
        JUMPS,
        `${STANDS}; hold k right; step 10; dx goat = 40; dy goat < 0`,
      ],
      ["lets nobody move up but by jumping", JUMPS, `${STANDS}; hold up; step 9; dy goat = 0`],
      ["allows no second jump in mid-air", JUMPS, `${STANDS}; hold k; step 40; y goat > 480`],
      [
        "lets a flier jump in mid-air",
        "There is a bird. When k is pressed, the bird jumps.",
        "move bird 300 400; hold k; step 30; y bird < 250",
      ],
      ["leaves others up", `${JUMPS} There is a star.`, "move star 99 99; step 30; y star = 99"],
      [
        "has others jump again and again",
        "There is a toad. Toads jump.",
        "move toad 99 585; step 25; y toad < 470; step 52; y toad < 470",
      ],
      [
        "drops what falls",
        "There is a nut. Nuts fall. When a nut hits the bottom border, you lose.",
        "move nut 99 465; step 20; running; step 9; lost",
      ],
    ],
  ],
  [
    "a platform",
    [
      [
        "of brick holds with no sentence",
        `${JUMPS} There is a brick.`,
        "move brick 300 400; move goat 300 200; step 60; y goat = 370; hold right; step 60; y goat = 585",
      ],
      [
        "of brick blocks from below",
        `${JUMPS} There is a brick.`,
        `move brick 300 520; ${STANDS}; hold k; step 4; y goat >= 550`,
      ],
      [
        "of another kind does not hold",
        `${JUMPS} There is a melon.`,
        "move melon 300 400; move goat 300 200; step 99; y goat = 585",
      ],
      [
        "that a sentence names holds, and can be jumped through",
        `${JUMPS} There is a melon. When the goat lands on a melon, the goat stops.`,
        `move melon 300 520; ${STANDS}; hold k; step 1; release; step 99; y goat = 490; hold k; step 5; y goat < 460`,
      ],
      [
        "carries what stands on it",
        `${JUMPS} There is a brick. Bricks move right.`,
        "move brick 300 400; move goat 300 370; step 2; step 40; dx goat = 40",
      ],
    ],
  ],
  [
    "a stomp",
    ["lands on", "stomps on", "falls on"].flatMap((verb): [string, string, string][] => {
      const text = `${JUMPS} There is a toad. When the goat ${verb} a toad, the toad dies. When the goat hits a toad, you lose.`;
      return [
        [
          `by "${verb}" is no plain contact`,
          text,
          "move toad 300 585; move goat 300 400; step 60; count toad = 0; running",
        ],
        [
          `by "${verb}" is not from the side`,
          text,
          `move toad 360 585; ${STANDS}; hold right; step 20; count toad = 1; lost`,
        ],
      ];
    }),
  ],
  [
    "an obstacle",
    [
      [
        "keeps a steered character out, and lets it go",
        `${KEYS} There is a wall. When the goat hits a wall, it stops.`,
        "move goat 100 300; move wall 200 300; hold right; step 60; x goat = 170; hold left; step 5; dx goat = -20",
      ],
      [
        "keeps out one that always moves",
        "There is a goat and a wall. Goats move right at 30. When a goat hits a wall, it stops.",
        "move goat 100 300; move wall 200 300; step 60; x goat = 170",
      ],
      [
        "keeps out a mouse player",
        "There is a goat and a wall. You control the goat with the mouse. When a goat hits a wall, it stops.",
        "move goat 100 300; move wall 200 300; mouse 400 300; step 9; x goat = 170",
      ],
      [
        "makes a maze",
        "When an arrow is pressed, the fox moves in the same direction. When the fox hits a wall, it stops. When the fox hits a bone, you win.\nwwwww\nwf--w\nwww-w\nwn--w\nwwwww",
        "hold down; step 30; y fox = 45; hold right; step 30; x fox = 105; hold down; step 30; running; hold left; step 30; won",
      ],
    ],
  ],
  [
    "contact",
    [
      [
        "pushes as far as the pusher goes",
        `${KEYS} There is a box. When the goat hits the box, the goat pushes the box.`,
        "move goat 100 300; move box 150 300; hold right; step 20; x box = 210; release; step 9; x box = 210",
      ],
      [
        "pushes no further than an obstacle",
        `${KEYS} There is a box and a wall. The goat pushes boxes. When a box hits a wall, it stops.`,
        "move goat 100 300; move box 150 300; move wall 210 300; hold right; step 50; x box = 180; x goat = 150",
      ],
      [
        "kicks a thing away",
        `${KEYS} There is a melon. When the goat hits the melon, the goat kicks the melon.`,
        "move goat 100 300; move melon 125 300; step 40; x melon = 285; y melon = 300",
      ],
      ...[
        ["right", 310, "> 0"],
        ["left", 290, "< 0"],
        ["on", 300, "!= 0"],
      ].map(([way, x, sign]): [string, string, string] => [
        `with a paddle steers a ball ${way}`,
        `${KEYS} There is a ball. When the ball hits the goat, it turns around.`,
        `move goat 300 500; move ball ${x} 465; aim ball down; step 9; step 9; dy ball < 0; dx ball ${sign}`,
      ]),
      [
        "depends on size",
        "There is a goat and a seed. The size of the seed is 12. When goats hit seeds, you win.",
        "size seed = 12; move goat 100 100; move seed 122 100; step 2; running; move seed 120 100; step 1; won",
      ],
    ],
  ],
  [
    "motion",
    [
      [
        "has a top speed",
        "There is a comet. The speed of the comet is 99. Comets move right.",
        "move comet 15 99; step 1; dx comet = 30",
      ],
      [
        "goes to and fro, and steps down",
        "There is a drone. The drone moves left and right. When the drone reaches a border, it moves down 40 pixels.",
        "move drone 20 100; step 20; y drone = 140; step 5; dx drone = 5; step 600; y drone = 180; step 5; dx drone = -5",
      ],
      [
        "changes only its speed, while a condition holds",
        "There is a wasp and a toad. Wasps move right. When a wasp sees the toad, it flies at 5 pixels per frame.",
        "move wasp 99 99; move toad 99 200; step 2; dx wasp = 10; move toad 500 500; step 2; dx wasp = 2",
      ],
      [
        "goes forward as it is turned",
        "There is a car. The angle of the car is 90. The car moves forward.",
        "move car 99 99; step 5; dx car = 5; dy car = 0",
      ],
      [
        "goes backward",
        "There is a car. The car moves backward.",
        "move car 99 99; step 5; dy car = 5",
      ],
      [
        "goes on once started",
        "There is a car. When k is pressed, the car starts moving left.",
        "move car 300 99; hold k; step 1; release; step 5; dx car = -20",
      ],
      ...["x coordinate", "coordinates"].map((what): [string, string, string] => [
        `wraps with new ${what}`,
        `There is a star. Stars move down. When a star hits a border, it wraps around with new ${what}.`,
        "move star 99 584; step 5; y star < 30; x star != 99",
      ]),
      [
        "wraps within a range",
        "There is a star. Stars move left. When a star hits a border, it wraps around with a new y coordinate between 200 and 220.",
        "move star 16 99; step 5; x star > 570; y star >= 200; y star <= 220",
      ],
      [
        "follows the mouse along one axis",
        "There is a snail. When the mouse moves, the horizontal position of the snail is determined.",
        "move snail 99 500; mouse 200 100; step 1; x snail = 200; y snail = 500",
      ],
      [
        "follows whichever of mouse and keys was used last",
        `${KEYS} You control the goat with the mouse.`,
        "mouse 200 200; step 1; hold right; step 5; x goat = 220; release; step 2; x goat = 220; mouse 99 99; step 1; x goat = 99",
      ],
      [
        "has borders at the ends of a wide canvas",
        "Wide canvas with 3 frames. There is a bat. Bats move right at 10. When a bat hits a border, you lose.",
        "move bat 15 99; step 170; running; step 10; lost",
      ],
      [
        "lets the player walk past the last screen",
        `Wide canvas with 2 frames. ${KEYS}`,
        "x goat < 600; hold right; step 400; x goat > 1300",
      ],
    ],
  ],
  [
    "an insert",
    [
      ...[
        ["[1, 70]", 370, 300],
        ["[1]", 330, 300],
        ["[2]", 300, 330],
        ["[3,70]", 230, 300],
        ["[0]", 300, 270],
      ].map(([how, x, y]): [string, string, string] => [
        `${how} is beside the inserter`,
        `There is a tractor. The tractor inserts${how} a seed.`,
        `move tractor 300 300; step 1; x seed = ${x}; y seed = ${y}`,
      ]),
      [
        "by the player at a key comes 5 times a second",
        `${KEYS} When k is pressed, the goat inserts a seed.`,
        "hold k; step 50; made seed = 5",
      ],
      [
        "by the player at a contact is never lost",
        `${KEYS} There is a bun. When the goat hits a bun, it inserts[4] a seed.`,
        "clear bun; move goat 99 99; put bun 99 99; step 1; put bun 99 99; step 1; made seed = 2",
      ],
      [
        "can be a shot of any kind",
        "There is a toad and a wasp. The toad shoots a dart up. When a wasp is shot, it dies.",
        "move toad 99 400; move wasp 99 200; step 30; count wasp = 0; made dart = 1; count dart = 0",
      ],
    ],
  ],
  [
    "a colour",
    [
      [
        "is taken off again",
        "There is a lamb. When k is pressed, the lamb turns red. Otherwise, the lamb returns to original color.",
        "hold k; step 1; lamb is red; release; step 1; lamb is not red",
      ],
    ],
  ],
])("%s", (_, cases) => {
  it.each(cases)("%s", (_, text, steps) => expect(failureOf(text, steps)).toBeUndefined());
});

it.each([
  ["Twelve lambs are spread across the bottom.", 12, 1, 12],
  ["There are 12 lambs. The lambs are spread 3 by 4 in the area.", 12, 3, 4],
  ["There are 10 lambs. The lambs are spread 3 by 4.", 10, 3, 4],
  ["There are 6 lambs. The lambs are spread.", 6, 1, 6],
  ["There are 6 lambs aligned near the left.", 6, 6, 1],
])("lays out in rows: %s", (text, count, rows, columns) => {
  const lambs = gameOf(text).field.all("lamb");
  const distinct = (axis: "x" | "y") => new Set(lambs.map((lamb) => lamb[axis])).size;
  expect([lambs.length, distinct("y"), distinct("x")]).toEqual([count, rows, columns]);
});

it("scatters characters over the whole of a wide canvas", () => {
  const { field } = gameOf("Wide canvas with 3 frames. There are 40 coins.");
  expect(new Set(field.sprites.map(({ x }) => Math.floor(x / 600)))).toEqual(new Set([0, 1, 2]));
});

it("displays several of a character's numbers", () => {
  const { field } = gameOf(
    "There is a diver. The haul of the diver is displayed. The diver's air is displayed.",
  );
  expect([...field.sprites[0].displayed]).toEqual(["haul", "air"]);
});

it("lets a paddle that follows the ball clear a wall of rocks", () => {
  const game =
    gameOf(`There is a paddle near the bottom. There are 24 rocks spread in 2 rows near the top.
    When the mouse moves, the horizontal position of the paddle is determined.
    There is a ball near the middle. The ball starts moving down at 8. The position_y of the paddle is 570.
    When the ball hits the paddle or a border, it turns around.
    When the ball hits a rock, it turns around and the rock explodes. When all rocks are gone, you win.`);
  while (game.status === "running" && game.field.frame < 30_000) {
    game.moveMouse([game.field.all("ball")[0].x, 0]);
    game.step();
  }
  expect(game.status).toBe("won");
});
