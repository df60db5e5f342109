import path from "node:path";
import { readSubmission } from "../../../../src/intake/single";
import { assignmentOf } from "../../../../src/library/grading";
import { watch } from "../../../../src/library/watch";
import { FrameBuffer } from "../../../../src/worlds/buggles/page/frame-buffer";
import { buggles } from "../../../../src/worlds/buggles/world";
import { Hosts } from "../../../../src/hosts/hosts";
import { HOST_BINDINGS } from "../../../../src/worlds/buggles/remote/host-bindings";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";
import { RUN, submissionOf } from "../harness";

const COURSES = path.join(ROOT, "fixtures/buggles/courses");
const IMPORTS = 'import { Buggle, BuggleWorld } from "critter-grader/buggles";\n';

async function answer(submission, { request = {}, run = RUN, task = undefined } = {}) {
  const session = await (task ?? (await buggles.claim!(submission))).watch(run);
  const reply = await session.answer(request, submission);
  const buffer = reply.film && new FrameBuffer(reply.film);
  return { ...reply, buffer, steps: buffer?.steps };
}

it("opens the world that uses the file", async () => {
  const reply = await answer(await readSubmission(`${COURSES}/two-worlds/Zigger.java`));
  expect(reply).toMatchObject({
    program: "ZigWorld",
    programs: ["ZigWorld", "AppleWorld"],
    notes: [],
  });
  expect(reply.files[0].path).toBe("Zigger.java");
});

it("opens the world of a helper that names no buggle, and says so when no world uses the file", async () => {
  const { files } = submissionOf({
    "Apple.ts": `${IMPORTS}export class Apple extends BuggleWorld {} // Idle`,
    "Zig.ts": `${IMPORTS}import { far } from "./sizes"; export class Zig extends BuggleWorld { run() { new Buggle().forward(far); } }`,
    "sizes.ts": "export const far = 2;",
    "Idle.ts": `${IMPORTS}export class Idle extends Buggle {}`,
  });
  const watching = (only: string, request = {}) =>
    answer({ ...submissionOf({}), files, only }, { request });
  expect(await watching("sizes.ts")).toMatchObject({ program: "Zig", steps: 3 });
  expect((await watching("Idle.ts")).problem).toContain("no class here that extends BuggleWorld");
  expect((await watching("Idle.ts", { program: "Apple" })).notes).toEqual([
    "This shows Apple, which does not use Idle.ts.",
  ]);
});

it("says when it falls back to critters", async () => {
  const folder = folderWith({
    "Hello.java": "class Hello {}",
    "Lion.java": "class Lion extends Critter {}",
  });
  const noteOn = async (file: string) => {
    const watching = await watch(path.join(folder, file));
    await watching.close();
    return watching.note;
  };
  expect(await noteOn("Hello.java")).toContain("so this shows the Critters of critters-2009");
  expect(await noteOn("Lion.java")).toBeUndefined();
});

describe("a drawing in main", () => {
  const DRAW = "new Buggle().forward(3);";
  const java = (body: string, members = "", base = "extends BuggleWorld") => ({
    "Art.java": `public class Art ${base} { ${members} public static void main(String[] args) { ${body} } }`,
  });
  const LAUNCH = 'runAsApplication(new Art(), "");';
  const RUNS = "public void run() { new Buggle().left(); }";

  it.each([
    ["in a plain class", java(DRAW, "", ""), 4, []],
    ["in a world with no run", java(DRAW), 4, []],
    ["after the world has run", java(LAUNCH + DRAW, RUNS), 6, []],
    ["that only starts the world", java(LAUNCH, RUNS), 2, []],
    ["that never starts the world", java(DRAW, RUNS), 2, ["does not call runAsApplication"]],
    ["that opens a window", java("new javax.swing.JFrame();", RUNS), 2, ["because main fails"]],
    ["that does not compile", java("draw();", RUNS), 2, ["the main method does not compile"]],
    ["at a script's top level", { "art.ts": IMPORTS + DRAW }, 4, []],
    [
      "beside a script's world",
      { "Art.ts": `${IMPORTS}export class Art extends BuggleWorld {}\n${DRAW}` },
      4,
      [],
    ],
  ])("%s is run, or explained", async (_, files, steps, notes) => {
    expect(await answer(submissionOf(files))).toMatchObject({
      steps,
      notes: notes.map((note) => expect.stringContaining(note)),
    });
  });

  it("is said to count for nothing in an exercise", async () => {
    const { task } = assignmentOf({ assignment: "buggles-shop-sign" });
    const files = { "SignWorld.java": java(DRAW)["Art.java"].replace("Art", "SignWorld") };
    const { notes } = await answer(submissionOf(files), { task });
    expect(notes).toEqual([expect.stringContaining("the grader looks only at run()")]);
  });
});

it.each([
  [
    "Spin.java",
    "public class Spin extends BuggleWorld { public void run() {\nBuggle b = new Buggle();\nb.forward(3);\nwhile (true); } }",
  ],
  [
    "Spin.ts",
    `${IMPORTS.trim()} export class Spin extends BuggleWorld { run() {\nconst b = new Buggle();\nb.forward(3);\nwhile (true); } }`,
  ],
])("keeps the steps of %s before it hangs", async (file, text) => {
  const hosts = new Hosts(HOST_BINDINGS, {
    callSeconds: 0.3,
    batchSeconds: 5,
    memoryMegabytes: 128,
  });
  const { film, steps, buffer } = await answer(submissionOf({ [file]: text }), {
    run: { ...RUN, hosts },
  }).finally(() => hosts.close());
  expect([steps, film.passed]).toEqual([4, false]);
  expect(buffer.frameAt(4)).toMatchObject({ buggles: [{ x: 4, y: 1 }], at: { file, line: 3 } });
});

it("starts from what the world lays out, and compares nothing once a parameter is changed", async () => {
  const opened = async (course: string, work: string, request = {}) => {
    const { task } = assignmentOf({ assignment: `${COURSES}/${course}/assignment.yaml` });
    return answer(await readSubmission(`${COURSES}/${course}/${work}`), { task, request });
  };
  const { worlds, buffer, film } = await opened("supplied-world", "edited-world");
  expect(worlds).toEqual([{ title: "Fixed world 1 (4x2): run()", passed: false }]);
  expect(buffer.frameAt(0).grid.bagels.size).toBe(2);
  expect(film.expectedBuggles).toEqual([{ x: 4, y: 1, heading: 1 }]);

  const changed = await opened("parameter-frame", "with-copy", { parameters: { length: "7" } });
  expect(changed).toMatchObject({ steps: 8, parameters: [["length", "7"]] });
  expect([changed.film.expected, changed.film.ending]).toEqual([
    undefined,
    "The program has finished.",
  ]);
});
