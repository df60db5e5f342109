import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assignmentOf } from "../../../src/library/grading";
import { critterGrader, folderWith } from "../../support/command";
import { modelAssignment } from "../../support/fixtures";
import { blocksOf } from "../../support/guide";

const ANIMALS = path.dirname(modelAssignment("animals"));
const FOUR = ["Ant", "Hippo", "Moth", "Mouse"];

const filesOf = (folder: string, to: string, names = FOUR, extension = "java") =>
  Object.fromEntries(
    names.map((name) => [
      `${to}/${name}.${extension}`,
      readFileSync(path.join(ANIMALS, folder, `${name}.${extension}`), "utf8"),
    ]),
  );
const critter = (name: string, body: string, parent = "Critter") =>
  `import java.awt.Color;\npublic class ${name} extends ${parent} {\n${body}\n}\n`;
const failedIn = ({ checks }) =>
  checks
    .filter(({ id, status }) => status === "failed" && !id.startsWith("style/"))
    .map(({ id }) => id);

async function checked(cwd: string, work: string) {
  const { stdout } = await critterGrader(["check", work, "--json"], { cwd });
  return JSON.parse(stdout).submissions[0];
}

it("goes from four solutions to a starter and a graded class by the guide's three commands", async () => {
  const cwd = folderWith({
    ...filesOf("solution", "solution"),
    ...filesOf("class/correct-second-way-ts", "submissions/correct", FOUR, "ts"),
    ...filesOf("class/wrong-second-way", "submissions/wrong"),
  });
  const commands = blocksOf("instructor.md", "console")[0].trim().split("\n");
  expect(commands).toHaveLength(3);
  for (const command of commands)
    expect(await critterGrader(command.split(" ").slice(1), { cwd })).toMatchObject({ code: 0 });
  expect(readFileSync(path.join(cwd, "starter/Hippo.java"), "utf8")).toContain(
    "public Hippo(int hunger)",
  );
  const { submissions } = JSON.parse(readFileSync(path.join(cwd, "reports/results.json"), "utf8"));
  expect(submissions.map(failedIn)).toEqual([
    [],
    ["Ant/moves", "Hippo/text", "Moth/fairness", "Mouse/color"],
  ]);

  const again = await critterGrader(["assignment", "new", "submissions"], {
    cwd: folderWith({ "submissions/notes.txt": "" }),
  });
  expect(again).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no class that extends Critter"),
  });
});

it("plays a model in simulations as its own class plays, in both hosts", async () => {
  const names = ["Ant", "Bird", "Hippo", "Snake"];
  const cwd = folderWith({
    ...filesOf("solution", "solution", names),
    ...filesOf("class/correct-first-way", "java", ["Hippo"]),
    ...filesOf("class/correct-first-way-ts", "script", ["Hippo"], "ts"),
    "assignment.yaml": `species:\n${names.map((name) => `  ${name}: { model: solution/${name}.java }\n`).join("")}`,
  });
  const results = [];
  for (const from of [[], ["--from", "java"], ["--from", "script"]]) {
    const { stdout } = await critterGrader(
      ["simulate", "--json", "--rounds", "60", "--worlds", "2", ...from],
      { cwd },
    );
    results.push(stdout.replace(/"from".*\n/, ""));
  }
  expect(results[0]).toContain("Hippo");
  expect(results.slice(1)).toEqual([results[0], results[0]]);
});

it("refuses a model that cannot describe a species, and says why", () => {
  const models = {
    Thrower:
      "int age; public Action getMove(CritterInfo info) { return Action.values()[age++ / 40]; }",
    Counter: 'int age; public String toString() { return "" + age++ % 2; }',
    Keeper:
      "double roll; public Action getMove(CritterInfo info) { roll = Math.random(); return Action.HOP; }",
    Blank: "public Color getColor() { return null; }",
    Sized: "public Sized(double size) {}",
  };
  const folder = folderWith({
    ...Object.fromEntries(
      Object.entries(models).map(([name, body]) => [`${name}.java`, critter(name, body)]),
    ),
    "assignment.yaml": `species:\n${Object.keys(models)
      .map((name) => `  ${name}: { model: ${name}.java }\n`)
      .join("")}`,
  });
  expect(() => assignmentOf({ assignment: path.join(folder, "assignment.yaml") })).toThrow(
    /ArrayIndexOutOfBounds[^]*not steady[^]*random choices cannot all be followed[^]*returned null[^]*of type double/,
  );
});

it("checks structure, and writes a starter that has it and earns nothing", async () => {
  const ant = filesOf("solution", "solution", ["Ant"]);
  const red =
    "public FireAnt(boolean left) { super(left); }\npublic Color getColor() { return Color.ORANGE; }";
  const cwd = folderWith({
    ...ant,
    "solution/FireAnt.java": critter("FireAnt", red, "Ant"),
    "assignment.yaml":
      "species:\n  Ant: { model: solution/Ant.java }\n" +
      "  FireAnt: { model: solution/FireAnt.java, extends: Ant, inherits: [getMove], declares: [getColor] }\n",
    ...filesOf("solution", "overrides", ["Ant"]),
    "overrides/FireAnt.java": critter(
      "FireAnt",
      `${red}\npublic Action getMove(CritterInfo info) { return super.getMove(info); }`,
      "Ant",
    ),
    ...filesOf("solution", "copies", ["Ant"]),
    "copies/FireAnt.java": ant["solution/Ant.java"]
      .replaceAll("Ant", "FireAnt")
      .replace("RED", "ORANGE"),
  });
  expect(failedIn(await checked(cwd, "solution"))).toEqual([]);
  for (const work of ["overrides", "copies"])
    expect(failedIn(await checked(cwd, work))).toEqual(["FireAnt/structure"]);

  for (const [language, extension] of [
    ["java", "java"],
    ["typescript", "ts"],
  ]) {
    const files = await assignmentOf({
      assignment: path.join(cwd, "assignment.yaml"),
    }).task.starter(language as "java");
    const text = files[`FireAnt.${extension}`];
    expect(text).toMatch(/FireAnt extends Ant \{[^]*super\(left\);/);
    expect(text).not.toContain("getMove");
    const work = folderWith({
      ...filesOf(extension === "ts" ? "solution-ts" : "solution", ".", ["Ant"], extension),
      [`FireAnt.${extension}`]: text,
    });
    const { checks } = await checked(cwd, work);
    expect(checks.filter(({ score }) => score > 0).map(({ id }) => id.split("/")[0])).toEqual(
      Array(7).fill("Ant"),
    );
  }
});

it("mixes a table with a model, and gives a table's constructor any arguments", async () => {
  const mouse = (text: string) =>
    critter(
      "Mouse",
      `Color shade; int size;\npublic Mouse(Color c, int n) { shade = c; size = n; }\npublic Action getMove(CritterInfo info) { return Action.HOP; }\npublic Color getColor() { return shade; }\npublic String toString() { return ${text}; }`,
    );
  const hippo = filesOf("solution", "wrong", ["Hippo"])["wrong/Hippo.java"];
  const cwd = folderWith({
    ...filesOf("solution", "solution", ["Hippo"]),
    "assignment.yaml": `${blocksOf("models.md", "yaml")[1]}  Hippo: { model: solution/Hippo.java, arguments: [[2]], color: PINK }\n`,
    "right/Mouse.java": mouse('"" + size'),
    "right/Hippo.java": hippo.replace(/left > 0 \? .*/, "Color.PINK;"),
    "wrong/Mouse.java": mouse('"1"'),
    "wrong/Hippo.java": hippo,
  });
  expect(failedIn(await checked(cwd, "right"))).toEqual([]);
  expect(failedIn(await checked(cwd, "wrong"))).toEqual(["Mouse/text", "Hippo/color"]);
});

it("charges a counter that is not shared once, though it spoils both moves and text", async () => {
  const body =
    "static int born; final int number = ++born;\n" +
    "public Action getMove(CritterInfo info) { return number % 2 == 0 ? Action.LEFT : Action.HOP; }\n" +
    'public String toString() { return "" + number; }';
  const cwd = folderWith({
    "solution/Tag.java": critter("Tag", body),
    "work/Tag.java": critter("Tag", body.replace("static ", "")),
    "assignment.yaml": "species:\n  Tag: { model: solution/Tag.java }\n",
  });
  expect(failedIn(await checked(cwd, "work"))).toEqual(["Tag/moves"]);
});

it("notices a changed model when it regrades and when it merges", async () => {
  const cwd = folderWith({
    ...filesOf("solution", "solution", ["Hippo"]),
    "assignment.yaml": "species:\n  Hippo: { model: solution/Hippo.java }\n",
  });
  for (const name of ["first", "second"])
    cpSync(path.join(cwd, "solution"), path.join(cwd, "class", name), { recursive: true });
  const grade = (...flags) => critterGrader(["grade", "class", "--json", ...flags], { cwd });
  expect(
    JSON.parse((await grade("--shard", "1/2", "--out", "one")).stdout).submissions.flatMap(
      failedIn,
    ),
  ).toEqual([]);
  const model = path.join(cwd, "solution/Hippo.java");
  writeFileSync(model, readFileSync(model, "utf8").replace("GRAY", "PINK"));
  await grade("--shard", "2/2", "--out", "two");
  expect((await critterGrader(["merge", "one", "two"], { cwd })).code).toBe(2);
  expect(existsSync(path.join(cwd, "reports/results.json"))).toBe(false);
  expect(JSON.parse((await grade()).stdout).submissions.map(failedIn)).toEqual([
    ["Hippo/color"],
    ["Hippo/color"],
  ]);
});
