import { readFileSync } from "node:fs";
import path from "node:path";
import { Grader } from "../../../../src/grading/grader";
import { readSubmission } from "../../../../src/intake/single";
import { assignmentOf, check, grade } from "../../../../src/library/grading";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";

const fileWith = (text: string) => path.join(folderWith({ "a.yaml": text }), "a.yaml");

function script(name: string, body: string) {
  const imports = 'import { Action, Color, Critter, Neighbor } from "critter-grader";';
  return { [`${name}.ts`]: `${imports}\nexport class ${name} extends Critter {\n${body}\n}` };
}

function java(name: string, body: string) {
  return {
    [`${name}.java`]: `import java.awt.*;\npublic class ${name} extends Critter {\n${body}\n}`,
  };
}

/** The checks of one species that each submission does not pass. */
async function faults(
  text: string,
  species: string,
  submissions: Record<string, string>[],
  edition?: string,
) {
  const grader = new Grader(assignmentOf({ assignment: fileWith(text), edition }));
  const listed = submissions.map((files) => ({
    id: "one",
    read: () => readSubmission(folderWith(files)),
  }));
  const results = await grader.gradeAll(listed).finally(() => grader.close());
  return results.map(({ checks }) =>
    checks.filter(
      ({ id, status }) => id.startsWith(`${species}/`) && !["passed", "blocked"].includes(status),
    ),
  );
}

const ids = (found: { id: string }[][]) => found.map((checks) => checks.map(({ id }) => id).join());

describe("the new species of the manual", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(
    readFileSync(path.join(ROOT, "docs/assignments.md"), "utf8"),
  )!;
  const move = (onWall: string, odds: number) => `
    if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
    if (info.getFront() == Neighbor.EMPTY) {
      this.step = (this.step + 1) % 3;
      return this.step == 0 ? Action.LEFT : Action.HOP;
    }
    ${onWall}
    return Math.random() < ${odds} ? Action.LEFT : Action.RIGHT;`;
  const bodies = [move("", 0.25), move("this.step = 0;", 0.25), move("", 0.5)];

  it("takes under 20 lines", () => {
    expect(example.split("\n").length).toBeLessThan(20);
  });

  it.each([
    [
      "Java",
      (body: string) =>
        java(
          "Fox",
          `private int step;
      public Color getColor() { return Color.ORANGE; }
      public String toString() { return "F"; }
      public Action getMove(CritterInfo info) { ${body} }`,
        ),
    ],
    [
      "TypeScript",
      (body: string) =>
        script(
          "Fox",
          `private step = 0;
      getColor() { return Color.ORANGE; }
      toString() { return "F"; }
      getMove(info) { ${body} }`,
        ),
    ],
  ])("gets checks, counterexamples and diagnoses in %s", async (_, fox) => {
    const [right, restarts, even] = await faults(example, "Fox", bodies.map(fox));
    expect(right).toEqual([]);
    expect(restarts).toMatchObject([
      { id: "Fox/moves", maxScore: 4, diagnosis: "pattern-restarts" },
    ]);
    expect(restarts[0].counterexample).toHaveLength(4);
    expect(even).toMatchObject([{ id: "Fox/fairness", diagnosis: "biased" }]);
  });
});

describe("readings", () => {
  const cat = (fields: string, readings: string) =>
    `species: { Cat: { ${fields}, moves: [{ do: INFECT }] } }\nreadings: { ${readings} }`;
  const texts = (start: string, change: string) =>
    script(
      "Cat",
      `n = ${start}; moved = false;
      toString() { return "abc"[this.n]; }
      getMove(info) { ${change}; this.moved = true; return Action.INFECT; }`,
    );

  it.each([
    ["either", ["", ""]],
    ["allowed", ["", "Cat/text"]],
    ["forbidden", ["Cat/text", ""]],
  ])("holds a random look to randomRepeats: %s", async (reading, expected) => {
    const draw = (count: number) => `Math.floor(Math.random() * ${count})`;
    const cats = [draw(3), `(this.n + 1 + ${draw(2)}) % 3`].map((next) =>
      texts(draw(3), `this.n = ${next}`),
    );
    const text = cat("text: { oneOf: [a, b, c], every: 1 }", `randomRepeats: ${reading}`);
    expect(ids(await faults(text, "Cat", cats))).toEqual(expected);
  });

  it.each([
    ["either", ["", ""]],
    ["onAnswer", ["", "Cat/text"]],
    ["onSight", ["Cat/text", ""]],
  ])("holds a change of look to infectionKnown: %s", async (reading, expected) => {
    const cats = ["this.n = 1", "if (this.moved && info.getFront() == Neighbor.SAME) this.n = 1"];
    const text = cat("text: { first: a, afterInfecting: b }", `infectionKnown: ${reading}`);
    expect(
      ids(
        await faults(
          text,
          "Cat",
          cats.map((change) => texts("0", change)),
        ),
      ),
    ).toEqual(expected);
  });

  it.each([
    ["boxedBoolean: false", ["Cat/constructor", ""]],
    ["secondConstructor: false", ["", "Cat/constructor"]],
  ])("holds a Java constructor to %s", async (reading, expected) => {
    const cats = ["public Cat(Boolean big) {}", "public Cat(boolean big) {} public Cat() {}"].map(
      (start) =>
        java("Cat", `${start} public Action getMove(CritterInfo info) { return Action.INFECT; }`),
    );
    expect(ids(await faults(cat("flag: big", reading), "Cat", cats))).toEqual(expected);
  });
});

describe("the other settings", () => {
  const HOPPER = "species: { Cat: { moves: [{ do: HOP }] } }\n";

  it("keeps a hidden check from check, and counts it in grade", async () => {
    const assignment = fileWith(`${HOPPER}hidden: [Cat/moves]\npoints: { Cat/moves: 10 }`);
    const folder = folderWith({
      "a/Cat.ts": script("Cat", 'toString() { return "C"; }')["Cat.ts"],
      "b/Cat.ts": script("Cat", 'toString() { return "C"; }')["Cat.ts"],
    });
    const [seen] = (await check(path.join(folder, "a"), { assignment })).submissions;
    expect(seen).toMatchObject({ score: 6, maxScore: 6 });
    expect(JSON.stringify(seen)).not.toContain("Cat/moves");
    const [graded] = (await grade(folder, { assignment })).submissions;
    expect(graded).toMatchObject({ score: 6, maxScore: 16 });
    expect(graded.checks).toContainEqual(
      expect.objectContaining({ id: "Cat/moves", hidden: true }),
    );
  });

  it("gives a critter as much memory as the limits say", async () => {
    const hungry = script(
      "Cat",
      `static store = new Uint8Array(0);
      getMove() { if (!globalThis.fed) globalThis.fed = new ArrayBuffer(90e6).byteLength; return Action.HOP; }`,
    );
    const under = async (size: number) =>
      ids(
        await faults(
          `${HOPPER}limits: { memoryMegabytes: ${size}, batchSeconds: 60, callSeconds: 20 }`,
          "Cat",
          [hungry],
        ),
      );
    expect(await under(64)).toEqual(["Cat/moves"]);
    expect(await under(512)).toEqual([""]);
  });

  it("gives critters the methods of the edition that overrides the file's", async () => {
    const wary = script("Cat", "getMove(info) { info.frontThreat(); return Action.HOP; }");
    expect(ids(await faults(HOPPER, "Cat", [wary], "infect-count"))).toEqual(["Cat/moves"]);
    expect(ids(await faults(HOPPER, "Cat", [wary], "threat"))).toEqual([""]);
  });
});
