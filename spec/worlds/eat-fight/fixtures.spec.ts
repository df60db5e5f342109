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
