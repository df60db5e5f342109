import { readFileSync } from "node:fs";
import path from "node:path";
import { assignmentOf } from "../../../src/library/grading";
import { UsageError } from "../../../src/usage-error";
import { folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { examine, RUN, submissionOf } from "./harness";

const DOCUMENTED = /```yaml\n([^]*?)```/.exec(
  readFileSync(path.join(ROOT, "docs/buggles.md"), "utf8"),
)![1];

const MODEL = `import java.awt.*;
public class Sweeper extends Buggle {
  public int sweep(Color c) {
    int secret = 0;
    while (true) {
      if (isOverBagel()) { pickUpBagel(); paintCell(c); secret++; }
      if (isFacingWall()) return secret;
      forward();
    }
  }
}`;

const ANSWER = `const { Buggle } = require("critter-grader");
module.exports = class Sweeper extends Buggle {
  sweep(c) {
    const here = Number(this.isOverBagel());
    if (here) { this.paintCell(c); this.pickUpBagel(); }
    if (this.isFacingWall()) return here;
    this.forward();
    return here + this.sweep(c);
  }
};`;

function taskOf(yaml: string, model = MODEL) {
  const folder = folderWith({ "sweep.yaml": yaml, "solutions/Sweeper.java": model });
  return assignmentOf({ assignment: path.join(folder, "sweep.yaml") }).task;
}

const failuresOf = async (yaml: string, files: Record<string, string>) =>
  (await examine(taskOf(yaml), submissionOf(files))).filter(({ status }) => status !== "passed");

describe("the documented exercise, made from a model solution", () => {
  it("passes a different solution in another language", async () => {
    expect(await failuresOf(DOCUMENTED, { "Sweeper.js": ANSWER })).toEqual([]);
  });

  it("fails a wrong one without showing the model", async () => {
    const wrong = ANSWER.replace(
      "return here + this.sweep(c)",
      "this.sweep(c); this.backward(); return here",
    );
    const failures = await failuresOf(DOCUMENTED, { "Sweeper.js": wrong });
    expect(failures.map(({ id }) => id)).toEqual(["Sweeper/position", "Sweeper/value"]);
    expect(JSON.stringify(failures)).not.toContain("secret");
  });

  it("proves itself", async () => {
    const { shown, problems } = await taskOf(DOCUMENTED).validate(RUN);
    expect(problems).toEqual([]);
    expect(shown[0]).toContain("the model solution passes in 12 worlds");
  });

  it.each([
    [
      "complains",
      MODEL.replace("if (isFacingWall())", "if (secret > 99)"),
      "complained at Sweeper.java:8",
    ],
    ["does not compile", MODEL.replace("secret++", "secrets++"), "does not compile"],
    [
      "depends on chance",
      MODEL.replace("= 0", "= new java.util.Random().nextInt()"),
      "depends on chance",
    ],
  ])("reports a model that %s", async (_, model, said) => {
    const { problems } = await taskOf(DOCUMENTED, model).validate(RUN);
    expect(problems).toMatchObject([
      { path: ["exercises", "Sweeper", "model"], message: expect.stringContaining(said) },
    ]);
  });

  it("charges no student for a broken model, and quotes none of it", async () => {
    const task = taskOf(DOCUMENTED, MODEL.replace("secret++", "secrets++"));
    const error = await examine(task, submissionOf({ "Sweeper.js": ANSWER })).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(/^The model solution of Sweeper(?!.*secret)/);
  });
});

it("grades a world's class in a given world against a drawing, with no model", async () => {
  const yaml = `world: buggles
exercises:
  Lunch:
    base: BuggleWorld
    worlds: [{ size: 2x1, bagels: [[2, 1]], expected: "+-+-+\\n|R 5|\\n+-+-+" }]`;
  const text = `class Lunch extends BuggleWorld {
    public void run() { Buggle b = new Buggle(); b.forward(); b.pickUpBagel(); b.dropInt(5); }
  }`;
  expect(await failuresOf(yaml, { "Lunch.java": text })).toEqual([]);
  const [wrong] = await failuresOf(yaml, { "Lunch.java": text.replace("(5)", "(6)") });
  expect(wrong.message).toContain('(2,1): expected the text "5", found the text "6"');
});

it("finds that an exercise asks for nothing", async () => {
  const yaml =
    'world: buggles\nexercises: { Idle: { method: void go(), worlds: [{ size: 1x1, expected: "+-+\\n| |\\n+-+" }] } }';
  expect((await taskOf(yaml).validate(RUN)).problems[0].message).toContain("does nothing passes");
});

it.each([
  ["int sweep(Color c)", "sweep(c)", "Write it as in Java"],
  ["int sweep", "void sweep", "has no value to compare"],
  ["arguments: [red]", "arguments: [rouge]", "must be of type Color"],
  ["arguments: [red]", "arguments: []", "sweep takes 1 argument"],
  ["size: 1x1,", "size: 1x1, at: [2, 1],", "(2,1) is outside this 1x1 world"],
  ["| >   o   o | o |", "| >   o   o  | o |", "Line 2 of the drawing does not have its |"],
  ["| >   o", "| >   x", 'Line 2 of the drawing has "x"'],
  ["| >   o", "| >   >", "a second buggle"],
  ["from: 2", "from: 20", "`from` is more than `to`"],
  ["    model: solutions/Sweeper.java\n", "", "need a `model`"],
  ["  Sweeper:", "  Buggle:", "cannot be called"],
])("refuses a file that has %j as %j", (right, wrong, said) => {
  expect(() => taskOf(DOCUMENTED.replace(right, wrong))).toThrow(said);
});
