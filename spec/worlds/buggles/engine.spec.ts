import fc from "fast-check";
import { assignmentOf } from "../../../src/library/grading";
import {
  Buggle,
  BuggleException,
  BuggleWorld,
  Color,
  Direction,
  Point,
} from "../../../src/worlds/buggles/api";
import { boards } from "../../../src/worlds/buggles/api/run-context";
import { generateWorlds } from "../../../src/worlds/buggles/generation/test-worlds";
import type { Board } from "../../../src/worlds/buggles/engine/board";
import { drawingOf, readDrawing } from "../../../src/worlds/buggles/engine/drawing";
import { EAST, Grid } from "../../../src/worlds/buggles/engine/grid";
import { OP } from "../../../src/worlds/buggles/engine/log";
import { Replay } from "../../../src/worlds/buggles/engine/replay";
import type { BuggleTask } from "../../../src/worlds/buggles/world";

const SEEDED = { seed: 7, numRuns: 150 };
const SIDE = 5;
const within = fc.integer({ min: 1, max: SIDE });
const scenes = fc.record({
  walls: fc.array(fc.tuple(fc.boolean(), within, within), { maxLength: 15 }),
  bagels: fc.array(fc.tuple(within, within)),
  x: within,
  y: within,
  heading: fc.constantFrom(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST),
});
type Scene = typeof scenes extends fc.Arbitrary<infer Value> ? Value : never;

function stageOf({ walls, bagels, x, y, heading }: Scene) {
  const world = new BuggleWorld();
  world.setDimensions(SIDE, SIDE);
  for (const [vertical, along, across] of walls) {
    if (vertical) world.addVerticalWall(along, across - 1);
    else world.addHorizontalWall(across - 1, along);
  }
  bagels.forEach((cell) => world.addBagel(...cell));
  const buggle = new Buggle(x, y);
  buggle.setHeading(heading);
  const board = boards.get(world) as Board;
  return { world, buggle, board, state: () => `${drawingOf(board.grid)}${buggle}` };
}

function complains(act: () => void) {
  try {
    act();
    return false;
  } catch (error) {
    expect(error).toBeInstanceOf(BuggleException);
    return true;
  }
}

function holds<Value>(
  values: fc.Arbitrary<Value>,
  check: (stage: ReturnType<typeof stageOf>, value: Value) => void,
) {
  fc.assert(
    fc.property(scenes, values, (scene, value) => check(stageOf(scene), value)),
    SEEDED,
  );
}

describe("in any world", () => {
  it("four lefts, or four rights, change nothing", () => {
    holds(fc.constantFrom("left" as const, "right" as const), ({ buggle, state }, turn) => {
      const before = state();
      for (let count = 0; count < 4; count++) buggle[turn]();
      expect(state()).toBe(before);
    });
  });

  it("forward and then backward returns", () => {
    holds(fc.integer({ min: -2, max: 2 }), ({ buggle, state }, n) => {
      buggle.brushUp();
      const before = state();
      fc.pre(!complains(() => buggle.forward(n)));
      buggle.backward(n);
      expect(state()).toBe(before);
    });
  });

  it("a move goes as far as the first wall, and never across it", () => {
    holds(fc.integer({ min: -6, max: 6 }), ({ world, buggle }, n) => {
      const way = n < 0 ? buggle.getHeading().opposite() : buggle.getHeading();
      let [end, left] = [buggle.getPosition(), Math.abs(n)];
      for (; left > 0; left--) {
        const next = way.translate(1, end);
        const walled =
          next.y === end.y
            ? world.isVerticalWallAt(Math.min(end.x, next.x), end.y - 1)
            : world.isHorizontalWallAt(end.x - 1, Math.min(end.y, next.y));
        if (walled) break;
        end = next;
      }
      expect(complains(() => buggle.forward(n))).toBe(left > 0);
      expect(buggle.getPosition()).toEqual(end);
    });
  });

  it("a complaint about one step or one argument leaves everything as it was", () => {
    const methods = fc.constantFrom(
      ...[
        "forward",
        "backward",
        "dropBagel",
        "pickUpBagel",
        "pickUpInt",
        "dropInt",
        "dropString",
        "setPosition",
        "setHeading",
        "setColor",
        "paintCell",
        "setBrushDown",
      ],
    );
    const odd = fc.constantFrom(
      undefined,
      null,
      1,
      1.5,
      NaN,
      "EAST",
      Color.blue,
      new Point(0, 2),
      new Point(2.5, 2),
      new Point(2, 2),
    );
    holds(fc.array(fc.tuple(methods, odd)), ({ buggle, board, state }, calls) => {
      for (const [method, argument] of calls) {
        const before = state();
        if (complains(() => Reflect.get(buggle, method).call(buggle, argument)))
          expect(state()).toBe(before);
        const { x, y } = buggle.getPosition();
        expect(Number.isInteger(x) && board.grid.contains(x, y)).toBe(true);
      }
    });
  });

  it("returned and passed points are copies", () => {
    holds(fc.tuple(within, within, fc.integer()), ({ buggle }, [x, y, by]) => {
      const passed = new Point(x, y);
      buggle.setPosition(passed);
      passed.translate(by, by);
      buggle.getPosition().translate(by, by);
      expect(buggle.getPosition()).toMatchObject({ x, y });
    });
  });

  it("a drawing reads back as the world that it shows", () => {
    holds(fc.constantFrom("", "-12", "a b|c"), ({ buggle, board }, text) => {
      buggle.dropString(text);
      buggle.paintCell(Color.orange);
      const drawing = drawingOf(board.grid, board.buggles());
      const { grid, pose } = readDrawing(drawing);
      expect(grid).toEqual(board.grid);
      expect(board.buggles()[0]).toMatchObject({ ...pose });
    });
  });
});

it("complains of a number that is not whole", () => {
  new BuggleWorld();
  expect(() => new Buggle().forward(1.5)).toThrow("forward: 1.5 is not a whole number");
});

it.each([
  ["a step through a wall", [OP.step, 0, 0, 0]],
  ["a jump where none is allowed", [OP.jump, 0, 1, 1]],
  ["a wrong answer", [OP.query, 0, 0, 0]],
  ["paint that no buggle laid", [OP.mark, 255, 1, 1]],
])("refuses to replay %s", (_, record) => {
  const records = [[OP.begin, -1, 0, 0], [OP.newBuggle, 0, 1, 1], record].flatMap((one) => [
    ...one,
    -1,
  ]);
  const scene = { grid: new Grid(1, 1), pose: { x: 1, y: 1, heading: EAST }, mayJump: false };
  const replay = new Replay(scene, { records, texts: [] }).playTo(2);
  expect(() => replay.playTo()).toThrow();
});

describe("worlds from a seed", () => {
  const trials = (name: string, seed: string) => {
    const [exercise] = (assignmentOf({ assignment: `buggles-${name}` }).task as BuggleTask)
      .exercises;
    return generateWorlds({ ...exercise, fixed: [] }, seed);
  };

  it("are the same for one seed and differ for another", () => {
    expect(trials("bagel-census", "a")).toEqual(trials("bagel-census", "a"));
    const grids = (seed: string) => trials("bagel-census", seed).map(({ grid }) => grid);
    expect(grids("a")).not.toEqual(grids("b"));
  });

  it("make mazes with one route between any two cells", () => {
    for (const { grid, goal } of trials("blue-thread", "a")) {
      const doors = grid.cells().flatMap((cell) => grid.neighborsOf(cell)).length / 2;
      expect(doors).toBe(grid.cols * grid.rows - 1);
      expect(goal?.value).toBe("true");
    }
  });

  it("make trails that never fork or touch themselves", () => {
    for (const { grid, goal } of trials("crumb-trail", "a")) {
      const onTrail = ({ x, y }: { x: number; y: number }) => grid.hasBagel(x, y);
      const links = grid
        .cells()
        .filter(onTrail)
        .map((cell) => grid.neighborsOf(cell).filter(onTrail).length);
      expect(links.filter((count) => count !== 2)).toEqual([1, 1]);
      expect(goal?.value).toBe(String(grid.bagels.size));
    }
  });
});
