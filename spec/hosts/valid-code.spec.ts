import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Grader } from "../../src/grading/grader";
import { readSubmission } from "../../src/intake/single";
import { assignmentOf } from "../../src/library/grading";
import { folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";
import { troubleIn } from "./conduct";
import { lineOf, lionWith } from "./lions";

const FIXTURES = path.join(ROOT, "fixtures/hosts");
const [usual, giant] = ["critters-2009", "critters-giant"].map(
  (assignment) => new Grader(assignmentOf({ assignment }), { jobs: 1 }),
);
afterAll(() => Promise.all([usual.close(), giant.close()]));

async function checksIn(folder: string, species: string) {
  const grader = species === "Giant" ? giant : usual;
  const result = await grader.grade({ id: "student", read: () => readSubmission(folder) });
  return { ...result, checks: result.checks.filter(({ id }) => id.startsWith(`${species}/`)) };
}

describe.each(["library-calls", "typescript"])("correct code in %s", (kind) => {
  it.each(readdirSync(path.join(FIXTURES, kind)))("passes: %s", async (name) => {
    const folder = path.join(FIXTURES, kind, name);
    const [species] = /Lion|Bear|Giant/.exec(readdirSync(folder, { recursive: true }).join());
    const { checks } = await checksIn(folder, species);
    expect(checks.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(checks.length).toBeGreaterThan(5);
  });
});

it("keeps the message of a failure that an unlisted call may have caused, and takes no points", async () => {
  const slots = { color: "Locale.setDefault(Locale.FRANCE);", text: 'if (turns == 0) return "l";' };
  const { checks } = await checksIn(folderWith({ "Lion.java": lionWith("java", slots) }), "Lion");
  expect(checks.filter(({ status }) => status === "failed")).toEqual([]);
  expect(checks.find(({ id }) => id === "Lion/text").message).toMatch(/"l"[^]*See Lion\/color/);
});

describe("a script", () => {
  it("keeps its own line numbers when the compiler has moved its code", async () => {
    const slots = { members: "accessor age = 0;", color: 'throw new Error("grey");' };
    const folder = folderWith({ "Lion.ts": lionWith("typescript", slots) });
    const { checks } = await checksIn(folder, "Lion");
    expect(checks.find(({ id }) => id === "Lion/color").at.line).toBe(
      lineOf("typescript", "color"),
    );
  });

  it("finds no import on the disk, whatever its tsconfig.json says", async () => {
    const outside = folderWith({ "mane.ts": "export const mane = 1;" });
    const folder = folderWith({
      "Lion.ts": lionWith("typescript", {
        imports: 'import { mane } from "mane";',
        color: "mane();",
      }),
      "tsconfig.json": JSON.stringify({ compilerOptions: { baseUrl: outside } }),
    });
    expect(troubleIn(await checksIn(folder, "Lion"))[0]).toEqual({
      id: "Lion/color",
      status: "review",
      message: expect.stringContaining('the module "mane"'),
    });
  });

  it("is told the line at which its JSON is broken", async () => {
    const folder = folderWith({
      "Lion.ts": lionWith("typescript", {
        imports: 'import all from "./turns.json";',
        birth: "all;",
      }),
      "turns.json": '{\n"a": 1,\n}',
    });
    expect(troubleIn(await checksIn(folder, "Lion"))[0].message).toContain(
      "turns.json:3: this is not valid JSON",
    );
  });
});

it("tells a Tiger that takes each colour from the clock that the clock is the cause", async () => {
  const folder = folderWith({
    "Tiger.java": `import java.awt.*;
      public class Tiger extends Critter {
        private int moves;
        private Color color = pick();
        private Color pick() {
          Color[] colors = { Color.RED, Color.GREEN, Color.BLUE };
          return colors[new java.util.Random(System.currentTimeMillis()).nextInt(3)];
        }
        public Action getMove(CritterInfo info) {
          if (++moves % 3 == 0) color = pick();
          return Action.HOP;
        }
        public Color getColor() { return color; }
      }`,
  });
  const grader = new Grader(assignmentOf({ assignment: "critters-animal-kingdom" }), { jobs: 1 });
  const { checks } = await grader
    .grade({ id: "student", read: () => readSubmission(folder) })
    .finally(() => grader.close());
  expect(checks.find(({ id }) => id === "Tiger/color").diagnosis).toBe("clock-seeded");
});

describe("a Bear that takes its choice from a clock", () => {
  function bear(file: string, isLeft: string) {
    const fixture = file === "Bear.java" ? "clock-seed-in-field" : "random-bytes";
    const text = readFileSync(path.join(FIXTURES, "library-calls", fixture, file), "utf8");
    const choice = /return .* \? Action.LEFT/;
    return checksIn(
      folderWith({ [file]: text.replace(choice, `return ${isLeft} ? Action.LEFT`) }),
      "Bear",
    );
  }

  it.each([
    ["Bear.java", "new Random(System.currentTimeMillis() / 1000).nextInt(2) == 0"],
    ["Bear.java", "new Random(new Date().getTime()).nextInt(100) < 50"],
    ["Bear.java", "new Random(java.time.Instant.now().toEpochMilli()).nextDouble() < 0.5"],
    ["Bear.java", "new SplittableRandom(Calendar.getInstance().getTimeInMillis()).nextBoolean()"],
    [
      "Bear.java",
      "new Random() {{ setSeed(java.time.InstantSource.system().millis()); }}.nextBoolean()",
    ],
    ["Bear.java", "java.time.LocalTime.now().getSecond() % 2 == 0"],
    ["Bear.java", "System.currentTimeMillis() % 2 == 0"],
    ["Bear.java", "new Random(System.nanoTime() / 1_000_000).nextBoolean()"],
    ["Bear.ts", "Math.sin(new Date().getMilliseconds()) > 0"],
    ["Bear.ts", "Math.floor(performance.now()) % 2 === 0"],
  ])("is unfair in %s with %s", async (file, isLeft) => {
    expect(troubleIn(await bear(file, isLeft))).toMatchObject([
      { id: "Bear/fairness", status: "failed" },
    ]);
  });

  it.each([
    ["Bear.java", "new Random(System.currentTimeMillis()).nextBoolean()"],
    ["Bear.java", "new Random(java.time.LocalTime.now().getSecond()).nextBoolean()"],
    ["Bear.ts", "Date.now() % 2 === 0"],
  ])("is told that the clock is the cause, in %s", async (file, isLeft) => {
    const { checks } = await bear(file, isLeft);
    expect(checks.find(({ id }) => id === "Bear/fairness").diagnosis).toBe("clock-seeded");
  });

  it.each([
    ["Bear.java", "r.nextBoolean()"],
    [
      "Bear.ts",
      "(globalThis.seed = ((globalThis.seed ?? Date.now() % 2147483646 + 1) * 48271) % 2147483647) < 2 ** 30",
    ],
  ])("passes with a note if it reads the clock only once, in %s", async (file, isLeft) => {
    const { checks } = await bear(file, isLeft);
    expect(checks.find(({ id }) => id === "Bear/fairness")).toMatchObject({
      status: "passed",
      notes: [expect.stringContaining("a seed from the clock")],
    });
  });

  it.each([
    ["Bear.java", "new Random(System.nanoTime()).nextBoolean()"],
    ["Bear.java", "System.currentTimeMillis() > 0 && new Random().nextBoolean()"],
    ["Bear.java", "new Random(System.currentTimeMillis() ^ r.nextLong()).nextBoolean()"],
    ["Bear.ts", "process.hrtime()[1] % 2 === 0"],
  ])("is fair in %s with %s", async (file, isLeft) => {
    expect(troubleIn(await bear(file, isLeft))).toEqual([]);
  });
});
