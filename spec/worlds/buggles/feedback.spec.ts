import { readFileSync } from "node:fs";
import path from "node:path";
import { Hosts } from "../../../src/hosts/hosts";
import { assignmentOf } from "../../../src/library/grading";
import { ROOT } from "../../support/fixtures";
import { examine, RUN, submissionOf } from "./harness";

const taskOf = (name: string) => assignmentOf({ assignment: `buggles-${name}` }).task;
const check = (name: string, files: Record<string, string>, run = RUN) =>
  examine(taskOf(name), submissionOf(files), run);
const fixture = (file: string) => readFileSync(path.join(ROOT, "fixtures/buggles", file), "utf8");

/** A Weaver whose body, on line 3, is both Java and TypeScript. */
const weavers = (body: string) => ({
  java: {
    "Weaver.java": `import java.awt.*;\nclass Weaver extends Buggle { void weave(Color a, Color b) {\n${body}\n} }`,
  },
  ts: {
    "Weaver.ts": `import { Buggle, Color } from "critter-grader";\nexport class Weaver extends Buggle { weave(a: Color, b: Color) {\n${body}\n} }`,
  },
});

describe.each(["java", "ts"] as const)("in %s", (language) => {
  const cellsOf = async (body: string) =>
    (await check("picnic-blanket", weavers(body)[language]))[1];
  const at = { file: `Weaver.${language}`, line: 3 };

  it("shows a complaint's line, the buggle's cell and the work before it", async () => {
    const cells = await cellsOf("this.paintCell(b); this.left(); this.forward();");
    expect(cells).toMatchObject({
      id: "Weaver/cells",
      status: "failed",
      diagnosis: "complaint",
      at,
    });
    expect(cells.message?.split("\n")).toEqual([
      "Passed 0 of 15 worlds. The smallest that fails is fixed world 1 (1x1), with weave(blue, green).",
      `A buggle complained at ${at.file}:3: FORWARD: Can't move through wall!`,
      "The buggle was on (1,1), facing NORTH.",
      expect.stringMatching(/^Key: /),
      "",
      "(1,1): expected blue, found green",
    ]);
    expect(
      cells.pictures?.map(({ title, rows }) => [title, rows[0][0]?.text, rows[0][0]?.marked]),
    ).toEqual([
      ["Start", ">", undefined],
      ["Expected", "B", true],
      ["Yours", "G^", true],
    ]);
    expect(cells.pictures?.[2].rows[0][0]?.label).toBe("green, a buggle facing NORTH");
  });

  it("stops a program that never ends by its steps", async () => {
    const cells = await cellsOf("while (true) this.left();");
    expect(cells).toMatchObject({ diagnosis: "too-many-steps", at });
    expect(cells.message).toMatch(/12 not tried[^]*after 100,000 steps/);
  });

  it("allows exactly 100,000 calls, and no more even if the error is caught", async () => {
    const turns = (count: number) =>
      `this.paintCell(a); if (a == Color.blue && this.isFacingWall()) for (var i = 2; i < ${count}; i++) this.brushUp();`;
    expect((await cellsOf(turns(100_000))).diagnosis).toBe("wrong-cells");
    const caught = language === "java" ? "Throwable e" : "e";
    expect((await cellsOf(`try { ${turns(100_001)} } catch (${caught}) {}`)).diagnosis).toBe(
      "too-many-steps",
    );
  });

  it("shows the same start of an endless recursion each time", async () => {
    const body = "this.left(); this.weave(a, b);";
    const cells = await cellsOf(body);
    expect(cells).toMatchObject({ diagnosis: "endless-recursion", at });
    expect(await cellsOf(body)).toEqual(cells);
  });

  it("names a method that is nearly the right one", async () => {
    const [[file, text]] = Object.entries(weavers("")[language]);
    const [compiles, cells] = await check("picnic-blanket", {
      [file]: text.replace("weave(", "Weave("),
    });
    expect([compiles.status, cells.diagnosis]).toEqual(["passed", "near-miss"]);
  });

  it("blocks the rest when the class is no Buggle", async () => {
    const [[file, text]] = Object.entries(weavers("")[language]);
    const checks = await check("picnic-blanket", { [file]: text.replace("extends Buggle", "") });
    expect(checks).toMatchObject([{ diagnosis: "wrong-base" }, { status: "blocked" }]);
  });
});

it("keeps the worlds that passed before a loop that calls no buggle", async () => {
  const { hostBindings } = taskOf("picnic-blanket");
  const hosts = new Hosts(hostBindings, {
    callSeconds: 0.5,
    batchSeconds: 5,
    memoryMegabytes: 128,
  });
  const files = weavers(
    "this.paintCell(a); this.left(); if (!this.isFacingWall()) while (true);",
  ).ts;
  const [, cells] = await check("picnic-blanket", files, { ...RUN, hosts }).finally(() =>
    hosts.close(),
  );
  expect(cells.diagnosis).toBe("hangs");
  expect(cells.message).toMatch(/^Passed 1 of 15 worlds/);
});

it("lists ten wrong cells by row, counts the rest, and compares the size", async () => {
  const text =
    "class SignWorld extends BuggleWorld { public void setup() { setDimensions(9, 8); } }";
  const [, { message }] = await check("shop-sign", { "SignWorld.java": text });
  expect(message).toContain(
    "(6,1): expected blue, found white\n(8,1): expected a bagel, found no bagel\n(1,2)",
  );
  expect(message).toContain("… and 5 more cells\nsize: expected 9x9, found 9x8");
});

it("charges a complaint once, and not again under home or value", async () => {
  const text = fixture("wall-inspector/faulty/drops-second-bagel/Inspector.java");
  const [, , home, value] = await check("wall-inspector", { "Inspector.java": text });
  for (const one of [home, value])
    expect(one.notes?.[0]).toContain("charged under Inspector/cells");
});

it("passes a class that notes its home in a field, beside the course's own files", async () => {
  const text = fixture("pinwheel/correct/walks-each-arm/Spinner.java")
    .replace("Buggle {", "Buggle {\nPoint position = getPosition(); Color color; static int world;")
    .replace("setColor(own);", "setColor(own); setPosition(position);");
  const checks = await check("pinwheel", {
    "Spinner.java": `package ps2;\n${text}`,
    "BuggleWorld.java": "public class BuggleWorld extends javax.swing.JApplet {} class Buggle {}",
  });
  expect(checks.map(({ status }) => status)).toEqual(["passed", "passed", "passed"]);
});

it("passes a script that tries itself out at its top level", async () => {
  const text = fixture("picnic-blanket/correct/snakes-ts/Weaver.ts");
  const files = {
    "Weaver.ts": `${text}\nnew Weaver().weave(Color.red, Color.black); new Buggle().forward(8);`,
  };
  expect((await check("picnic-blanket", files))[1].status).toBe("passed");
});

it("keeps Java code away from the grader's side of the world", async () => {
  const [, cells] = await check(
    "picnic-blanket",
    weavers("grader.buggles.RunContext.now.callsLeft = 5;").java,
  );
  expect(cells.status).not.toBe("passed");
  expect(cells.diagnosis).toBe("not-allowed");
});

it("fails a class that is absent", async () => {
  const checks = await check("picnic-blanket", { "Other.java": "class Other {}" });
  expect(checks).toMatchObject([{ diagnosis: "missing" }, { status: "blocked" }]);
});

it.each([
  ["crashes in every world after doing its work", "dropInt(0); forward(9);", "passed", "passed"],
  ["only crashes", "forward(9);", "failed", "failed"],
  ["does nothing", "", "failed", "failed"],
])("blocks no check of a method that %s", async (_, body, home, value) => {
  const text = `class Inspector extends Buggle { int inspect() { ${body} return 0; } }`;
  const checks = await check("wall-inspector", { "Inspector.java": text });
  expect(checks.map(({ status }) => status)).toEqual(["passed", "failed", home, value]);
});

it("grades its own buggle, and not one that a static field holds", async () => {
  const text = fixture("pinwheel/correct/walks-each-arm/Spinner.java").replace(
    "Buggle {",
    "Buggle {\nstatic Buggle spare = new Buggle();",
  );
  const checks = await check("pinwheel", { "Spinner.java": text });
  expect(checks.map(({ status }) => status)).toEqual(["passed", "passed", "passed"]);
});

it("asks for a declaration of run that Java accepts", async () => {
  const text = "class SignWorld extends BuggleWorld { void Run() {} }";
  const [, { message }] = await check("shop-sign", { "SignWorld.java": text });
  expect(message).toContain("declared as public void run()");
});
