import fc from "fast-check";
import { drawingOf } from "../../../src/worlds/buggles/engine/drawing";
import { Grid } from "../../../src/worlds/buggles/engine/grid";
import { CASES, PROGRAMS } from "./contract-cases";
import { performed } from "./harness";

describe.each(Object.entries(PROGRAMS))("in %s", (file, text) => {
  let outcomes: Awaited<ReturnType<typeof performed>>;
  beforeAll(async () => {
    // The grader's own buggle waits in the far corner.
    const world = { grid: new Grid(), pose: { x: 9, y: 9, heading: 0 } };
    outcomes = await performed(
      file,
      text,
      "attempt",
      CASES.map((_, index) => ({ ...world, arguments: [index] })),
    );
  });

  it.each(CASES.map(([sentence, , ...said], index) => ({ sentence, said, index })))(
    "$sentence",
    ({ said, index }) => {
      expect(outcomes[index].ending).toEqual({ kind: "returned", value: `"${said.join("\n")}\n"` });
    },
  );
});

it("gives the same world in Java and TypeScript for random programs", async () => {
  const n = fc.integer({ min: -1, max: 5 });
  const color = fc.constantFrom(
    "Color.blue",
    "Color.white",
    "new Color(1, 2, 3)",
    "c.getCellColor()",
  );
  const call = fc.oneof(
    fc.constantFrom(
      ...[
        "forward",
        "backward",
        "left",
        "right",
        "brushUp",
        "brushDown",
        "dropBagel",
        "pickUpBagel",
        "pickUpInt",
      ].map((name) => `${name}()`),
      ...['dropString("" + b.isFacingWall() + c.withCompanion())', "dropString(b.toString())"],
      ...["setBrushDown(c.isOverBagel())", "setHeading(b.getHeading().left())"],
    ),
    fc
      .tuple(fc.constantFrom("forward", "backward", "dropInt"), n)
      .map(([name, by]) => `${name}(${by})`),
    fc
      .tuple(fc.constantFrom("setColor", "paintCell"), color)
      .map(([name, one]) => `${name}(${one})`),
    fc.tuple(n, n).map((cell) => `setPosition(new Point(${cell}))`),
  );
  const building = fc.constantFrom(
    "addVerticalWall",
    "addHorizontalWall",
    "addBagel",
    "removeBagel",
  );
  const statement = fc.oneof(
    {
      weight: 30,
      arbitrary: fc.tuple(fc.constantFrom("b", "c"), call).map((parts) => parts.join(".")),
    },
    {
      weight: 8,
      arbitrary: fc.tuple(building, n, n).map(([name, x, y]) => `this.${name}(${x}, ${y})`),
    },
    {
      weight: 2,
      arbitrary: fc
        .tuple(n, n, color)
        .map(([x, y, one]) => `this.markTrail(new Location(${x}, ${y}), ${one})`),
    },
    { weight: 1, arbitrary: fc.constant("this.reset()") },
  );
  const programs = fc.sample(fc.array(statement, { minLength: 40, maxLength: 40 }), {
    seed: 7,
    numRuns: 25,
  });
  const cases = (caught: string) =>
    programs.map(
      (lines, index) =>
        `case ${index + 1}: ${lines.map((line) => `try { ${line}; } catch (${caught}) {}`).join("\n")} break;`,
    );
  // The height of the world that a run is given chooses its program.
  const body = (caught: string) => `{
    var b = new Buggle(); var c = new Buggle(2, 2);
    switch (this.which) { ${cases(caught).join("\n")} }
  }`;
  const sources = {
    "Any.java": `import java.awt.*;
      class Any extends BuggleWorld {
        int which = rows;
        public void setup() { setDimensions(5, 4); }
        public void run() ${body("BuggleException e")}
      }`,
    "Any.ts": `import { Buggle, BuggleWorld, Color, Location, Point } from "critter-grader";
      export class Any extends BuggleWorld {
        which = this.rows;
        setup() { this.setDimensions(5, 4); }
        run() ${body("e")}
      }`,
  };
  const trials = programs.map((_, index) => ({ grid: new Grid(1, index + 1), arguments: [] }));
  const [java, script] = await Promise.all(
    Object.entries(sources).map(async ([file, text]) =>
      (await performed(file, text, "run", trials)).map(({ ending, grid, buggles, log }) => ({
        ending: ending.kind,
        world: drawingOf(grid, buggles),
        log,
      })),
    ),
  );
  expect(java).toEqual(script);
  expect(new Set(java.map(({ ending }) => ending))).toEqual(new Set(["returned"]));
  expect(new Set(java.map(({ world }) => world)).size).toBeGreaterThan(20);
});
