import { readFileSync } from "node:fs";
import path from "node:path";
import { builtInRecordings } from "../../../scripts/record-built-ins";
import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { ANT_FAULTS, ANT_MODELS, CORRECT_SETS, sourcesIn } from "../../support/ant-fixtures";
import { folderWith } from "../../support/command";
import { ownLists } from "../../support/fixtures";

const assignment = assignmentOf({ assignment: "critters-ant" });
const grader = new Grader(assignment, { jobs: 1 });
afterAll(() => grader.close());

const graded = (folder: string, by = grader) =>
  by.grade({ id: "fixture", read: () => readSubmission(folder) });
const unpassed = async (folder: string, by = grader) =>
  (await graded(folder, by)).checks
    .filter(({ id, status }) => status !== "passed" && !/^style|creativity$/.test(id))
    .map(({ id, message }) => `${id}: ${message}`);

it("has recordings that are current (npm run recordings)", () => {
  for (const [file, text] of builtInRecordings())
    expect([file, readFileSync(file, "utf8") === text]).toEqual([file, true]);
});

it.each(ANT_FAULTS)("fails only $fails for $name", async ({ species, fails, says, files }) => {
  const { lists, own } = ownLists((await graded(folderWith(files))).checks, species);
  expect(lists).toEqual({ failed: [fails], blocked: [], review: [], error: [] });
  expect(own.find(({ id }) => id === fails)).toMatchObject({
    message: expect.stringContaining(says),
    at: { file: `${species}.java`, line: expect.any(Number) },
    counterexample: expect.any(Array),
  });
  for (const note of own.flatMap(({ notes = [] }) => notes))
    if (note.includes("charged under")) expect(note).toContain(`charged under ${fails}`);
});

it.each(CORRECT_SETS.map((folder) => [path.basename(folder), folder]))(
  "passes the set %s",
  async (_, folder) => {
    expect(await unpassed(folder)).toEqual([]);
  },
);

// With ANT_SEEDS=20, this is the sweep of docs/eat-fight.md.
for (const seed of Array.from(
  { length: Number(process.env.ANT_SEEDS ?? 0) },
  (_, index) => `seed ${index}`,
)) {
  it(`passes every correct set under ${seed}`, async () => {
    const seeded = new Grader(assignment, { jobs: 1, seed });
    try {
      for (const folder of CORRECT_SETS)
        expect([folder, await unpassed(folder, seeded)]).toEqual([folder, []]);
    } finally {
      await seeded.close();
    }
  });
}

it("proves the models' answers, and works out the Hippo's odds", async () => {
  const { checks } = await graded(ANT_MODELS);
  const strengthOf = (wanted: string) => checks.find(({ id }) => id === wanted)?.evidence?.strength;
  expect(["Hippo/eat", "Vulture/fight", "Bird/text", "Hippo/fairness"].map(strengthOf)).toEqual([
    "proved",
    "proved",
    "proved",
    "calculated",
  ]);
});

it.each([
  [
    "Husky.java",
    `public class Husky extends Critter {
      private Direction last;
      public Direction getMove() { return last = Direction.EAST; }
      public boolean eat() { return getNeighbor(last).equals("."); }
      public String toString() { return "" + getX() / getWidth(); }
    }`,
  ],
  [
    "Husky.ts",
    `import { Critter, Direction } from "critter-grader/eat-fight";
    export class Husky extends Critter {
      private last?: Direction;
      getMove() { return (this.last = Direction.EAST); }
      eat() { return this.getNeighbor(this.last!) === "."; }
      toString() { return "H".repeat(60 / this.getWidth()); }
    }`,
  ],
])("lets %s know the world's size at birth, and its move when it eats", async (name, text) => {
  const { checks } = await graded(folderWith({ [name]: text }));
  expect(ownLists(checks, "Husky").lists).toMatchObject({ failed: [], blocked: [], error: [] });
});

it("charges a script's callback that throws only under world", async () => {
  const text = `import { Critter, Direction } from "critter-grader/eat-fight";
    export class Husky extends Critter {
      getMove() { return Direction.EAST; }
      mateEnd() { throw new Error("no"); }
    }`;
  const { checks } = await graded(folderWith({ "Husky.ts": text }));
  expect(ownLists(checks, "Husky").lists.failed).toEqual(["Husky/world"]);
});

it("shows the callback that spoils a move, and does not blame the length of the legs", async () => {
  const text = sourcesIn(ANT_MODELS)["Bird.java"].replace(
    "private int step;",
    "private int step; public void mateEnd() { step = 0; }",
  );
  const { checks } = await graded(folderWith({ "Bird.java": text }));
  const moves = checks.find(({ id }) => id === "Bird/moves");
  expect(JSON.stringify(moves?.counterexample)).toContain("mateEnd()");
  expect(moves?.diagnosis).not.toBe("wrong-leg-length");
});

it("ignores a copy of the simulator, and fails a free species that copies an animal", async () => {
  const models = sourcesIn(ANT_MODELS);
  const files = {
    ...models,
    "Husky.java": 'public class Husky extends Vulture { public String toString() { return "H"; } }',
    "Critter.java": "public abstract class Critter { does not compile }",
    "CritterGui.java": "public class CritterGui extends javax.swing.JFrame { Missing missing; }",
  };
  expect(await unpassed(folderWith(files))).toEqual([
    expect.stringMatching(/^Husky\/original: .*as the Vulture does/),
  ]);
});
