import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Hosts } from "../../../src/hosts/hosts";
import { assignmentOf, check, grade } from "../../../src/library/grading";
import { parsePlan } from "../../../src/worlds/game-plans/language/parse";
import { critterGrader, folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { startWatch } from "../../support/watch";

const fixture = (name: string) => readFileSync(`${ROOT}/fixtures/game-plans/${name}.txt`, "utf8");
const RIGHT = fixture("carrots-rabbit-replants");

// For the tests that are about files, which need not pay for thousands of frames.
const COUNTING = "world: game-plans\nscenarios: { start: { steps: count rabbit = 1 } }";
const QUICK = `${folderWith({ "quick.yaml": COUNTING })}/quick.yaml`;

async function checksOf(files: Record<string, string>, assignment = QUICK) {
  return (await check(folderWith(files), { assignment })).submissions[0].checks;
}

async function faultsOf(name: string, text = fixture(name)) {
  const checks = await checksOf({ "any name.txt": text }, `plans-${name.split("-")[0]}`);
  return checks.filter(({ status }) => status !== "passed").map(({ id }) => id);
}

it.each([
  ...["carrot", "rabbit", "mole", "roaming-mole"].map((who): [string, string[]] => [
    `carrots-${who}-replants`,
    [],
  ]),
  ["carrots-never-replants", ["Carrots/refill", "Carrots/again"]],
  ["carrots-lacks-otherwise", ["Carrots/once"]],
])("finds in %s the faults %j", async (name, faults) => {
  expect(await faultsOf(name)).toEqual(faults);
});

it.each(["bones", "kitten", "stars"])(
  "passes %s only with all that scores or ends it",
  async (name) => {
    const text = fixture(name);
    expect(await faultsOf(name)).toEqual([]);
    for (const line of text.split("\n").filter((one) => /score|lose|ends/.test(one))) {
      expect(await faultsOf(name, text.replace(line, ""))).not.toEqual([]);
    }
  },
);

it.each([
  ["bones", "right", ["Bones/bounce"]],
  ["stars", "left", ["Stars/miss", "Stars/right-edge"]],
  ["kitten", "right", ["Kitten/wall"]],
])("fails %s if only the %s border works", async (name, side, faults) => {
  const text = fixture(name).replaceAll("the border", `the ${side} border`);
  expect(await faultsOf(name, text)).toEqual(faults);
});

const CASES = `${ROOT}/fixtures/game-plans/cases`;

it.each(readdirSync(CASES))("gives full marks to %s", async (name) => {
  const assignment = `${CASES}/${name}/assignment.yaml`;
  const [{ checks }] = (await check(`${CASES}/${name}/plan.txt`, { assignment })).submissions;
  expect(
    checks.filter(
      ({ status, findings }) =>
        status !== "passed" || findings?.some(({ message }) => message.includes("to win")),
    ),
  ).toEqual([]);
});

it("starts a student with the task and forms that work, and no hidden check", async () => {
  const cwd = folderWith({ "a.yaml": "extends: plans-carrots\nhidden: [Carrots/once]" });
  await critterGrader(["init", "work", "--assignment", "a.yaml"], { cwd });
  const starter = readFileSync(`${cwd}/work/plan.txt`, "utf8");
  expect(starter).toContain("thirty carrots");
  expect(starter).toContain("a quick second meal may");
  expect(starter).not.toContain("One meal brings");
  const forms = starter.slice(starter.indexOf("SENTENCE FORMS")).match(/(?<=^\/\/ {3}).*/gm) ?? [];
  expect(forms.length).toBeGreaterThan(20);
  expect(parsePlan(forms.join("\n")).problems).toEqual([]);
});

it("names what a plan lacks altogether", async () => {
  const checks = await checksOf(
    { "a.txt": "There is a rabbit.\nThere are 9 carrots." },
    "plans-carrots",
  );
  expect(checks.flatMap(({ message }) => message?.split("\n")[2] ?? [])).toEqual([
    "The number comes from line 2.",
    expect.stringContaining("No sentence uses a key."),
    ...Array(2).fill(expect.stringContaining("No sentence removes a carrot.")),
    expect.stringContaining("No sentence makes a new carrot."),
  ]);
});

it("blocks the scenarios of a plan with an error", async () => {
  const [reads, first] = await checksOf({ "a.txt": `${RIGHT}Rabbits wnder.` });
  expect(reads).toMatchObject({ status: "failed", at: { file: "a.txt", line: 5 } });
  expect(first.status).toBe("blocked");
});

it.each<[Record<string, string>, string]>([
  [
    { "a.txt": RIGHT, "README.txt": "There is a bug.", "b.txt": "Sorry that it is late." },
    "passed",
  ],
  [{ "a.txt": RIGHT, "copy/a.txt": RIGHT }, "passed"],
  [{ "a.txt": RIGHT, "b.txt": fixture("owl") }, "review"],
  [{ "a.pdf": "%PDF-", "b.txt": "See the other file." }, "review"],
  [{ "Bear.java": "class Bear {}" }, "review"],
])("picks the plan among documents, or asks (%#)", async (files, status) => {
  expect((await checksOf(files))[0].status).toBe(status);
});

it.each<[string[], string[]]>([
  [
    ["ann.txt", "bo.txt", "README.txt"],
    ["ann", "bo"],
  ],
  [
    ["period 3/ann.txt", "period 3/bo.txt"],
    ["ann", "bo"],
  ],
  [
    ["ann/plan.txt", "bo.txt"],
    ["ann", "bo"],
  ],
  [["ann/plan.txt", "ann/old.txt"], ["ann"]],
  [
    ["ann_11_901_game.txt", "bo_LATE_12_902_x-1.txt"],
    ["11", "12"],
  ],
  [
    ["ann", "bo"].flatMap((who) =>
      [".txt", "_game.txt"].map((end) => `Lab_${who}_attempt_2026-01-02-03-04-05${end}`),
    ),
    ["ann", "bo"],
  ],
])("grades the class %j", async (names, ids) => {
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, RIGHT])));
  const { submissions } = await grade(folder, { assignment: QUICK });
  expect(submissions.map(({ id, score }) => [id, score])).toEqual(ids.map((id) => [id, 2]));
});

it("reports a class with its plans, and flags an override of a plan that has changed", async () => {
  const cwd = folderWith({ "class/ann/plan.txt": `${RIGHT}Rabbits wnder.`, "class/bo.txt": RIGHT });
  const saved = (name: string) => readFileSync(`${cwd}/out/${name}`, "utf8");
  const gradeClass = () =>
    critterGrader(["grade", "class", "--assignment", QUICK, "--out", "out"], { cwd });
  await gradeClass();
  expect(saved("sources/ann/plan.txt")).toContain("Rabbits wnder.");
  expect(saved("students/ann.html")).toMatch(/<code>Rabbits wnder.<\/code><div class="remark/);

  writeFileSync(`${cwd}/out/overrides.csv`, "student,check,points\nann,total,1\nbo,total,1\n");
  writeFileSync(`${cwd}/class/ann/plan.txt`, RIGHT);
  const { stdout, stderr } = await gradeClass();
  expect(`${stdout}${stderr}`.match(/\w+(?='s submission has changed)/g)).toEqual(["ann"]);
});

it("says how each sentence was understood, on request", async () => {
  const cwd = folderWith({ "plan.txt": RIGHT });
  const printed = async (...flags: string[]) =>
    (await critterGrader(["check", "--assignment", QUICK, ...flags], { cwd })).stdout;
  expect(await printed("--explain")).toContain(
    "Line 3 means: When the rabbit touches a carrot, the rabbit destroys the carrot.",
  );
  expect(await printed()).not.toContain("means");
});

function own(yaml: string) {
  return assignmentOf({
    assignment: `${folderWith({ "a.yaml": yaml, "right.txt": RIGHT })}/a.yaml`,
  });
}

it.each([
  ["put owl 3", /put KIND X Y/],
  ["step 3", /expects nothing/],
  ["step 99999; won", /limit is 15,000/],
])("refuses the scenario %j", (steps, message) => {
  expect(() => own(`world: game-plans\nscenarios: { one: { steps: "${steps}" } }`)).toThrow(
    message,
  );
});

it("keeps hidden scenarios from the watch page", async () => {
  const assignment = "extends: plans-carrots\nhidden: [Carrots/once, Carrots/again]";
  const cwd = folderWith({ "a.yaml": assignment, "plan.txt": RIGHT });
  const { ask } = await startWatch(["plan.txt", "--assignment", "a.yaml"], { cwd });
  const sent = JSON.stringify(await ask({}));
  expect(sent.match(/(?<=Carrots\/)\w+/g)).toEqual(["start", "keys", "eat", "quiet", "refill"]);
});

it("proves an assignment with its solution, and hands out none", async () => {
  const validate = (name: string) => {
    const { task, limits } = own(`extends: ${name}\nsolution: right.txt`);
    return task.validate({ seed: "spec", hosts: new Hosts(undefined, limits), thorough: false });
  };
  expect((await validate("plans-carrots")).problems).toEqual([]);
  expect((await validate("plans-bones")).problems[0].message).toMatch(/fails Bones\/start/);
  const { task } = own("extends: plans-kitten");
  expect(await task.handout()).toContain("| Kitten/win |");
  const checks = await checksOf(await task.starter("java"), "plans-kitten");
  expect(checks.filter(({ status }) => status === "passed").map(({ id }) => id)).toEqual([
    "Plan/reads",
    "Kitten/start",
  ]);
});
