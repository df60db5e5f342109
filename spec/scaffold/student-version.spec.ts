import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Grader } from "../../src/grading/grader";
import { studentView } from "../../src/grading/scoring";
import { readSubmission } from "../../src/intake/single";
import { assignmentOf, check, grade } from "../../src/library/grading";
import { init } from "../../src/library/init";
import { submissionText } from "../../src/reports/terminal";
import { assignmentFiles } from "../../src/scaffold/assignment-files";
import { folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";

const fixture = (file: string) => path.join(ROOT, "fixtures", file);
const fileIn = (folder: string) => path.join(folder, "assignment.yaml");

/** Writes a starter, and gives its assignment and the text of all its files. */
async function starterOf(assignment: string) {
  const folder = folderWith();
  const { notes } = await init(folder, { assignment });
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile());
  const read = (file: string) => readFileSync(path.resolve(folder, file), "utf8");
  const own = assignmentOf({ assignment: fileIn(folder) });
  return {
    folder,
    notes,
    read,
    own,
    yaml: read("assignment.yaml"),
    everything: all.map(read).join(),
  };
}

/** What a student sees of each piece of work. */
async function resultsOf(assignment: string, works: string[]) {
  const grader = new Grader(assignmentOf({ assignment }), { jobs: 1 });
  const listed = works.map((work) => ({ id: "work", read: () => readSubmission(work) }));
  return (await grader.gradeAll(listed).finally(() => grader.close())).map(studentView);
}

async function expectSameMarks(staff: string, starter: string, works: string[]) {
  const [theirs, ours] = [await resultsOf(staff, works), await resultsOf(fileIn(starter), works)];
  const marksOf = ({ checks }, leftOut: { id: string }[] = []) =>
    checks
      .filter(({ id }) => !leftOut.some((one) => one.id === id))
      .map(({ id, status, score, maxScore }) => `${id} ${status} ${score}/${maxScore}`);
  expect(ours.map((one) => marksOf(one))).toEqual(
    theirs.map((one, at) => marksOf(one, ours[at].notChecked)),
  );
  return ours;
}

const failedIn = ({ checks }) =>
  checks.filter(({ status }) => status === "failed").map(({ id }) => id);

describe("critters with rule tables", () => {
  it("get a starter that checks the staff's animals, and does not name a hidden check", async () => {
    const { folder, everything } = await starterOf(
      fixture("student-versions/hidden-fairness.yaml"),
    );
    writeFileSync(
      `${folder}/Lion.java`,
      "import java.awt.*; public class Lion extends Critter { public Color getColor() { return Color.RED; } }",
    );
    const { assignment, submissions } = await check(folder, {
      assignment: fileIn(folder),
      showHidden: true,
    });
    const text = submissionText(submissions[0]);
    expect(assignment).toBe("hw9");
    expect(text).toMatch(/Color\.BLUE[^]*Fox[^]*1 more check is hidden/);
    expect(text).not.toContain("Tiger");
    expect(text + everything).not.toContain("fairness");
  });

  it("do not pass moves whose table was taken back", async () => {
    const options = { assignment: fixture("student-versions/moves-taken-back.yaml") };
    const [result] = (await check(fixture("student-versions/Tiger.java"), options)).submissions;
    expect(result).toMatchObject({
      maxScore: 1.5,
      notChecked: [{ id: "Tiger/moves", maxScore: 3 }],
    });
    expect(submissionText(result)).toMatch(
      /Tiger moves: not checked here[^]*1.5\/1.5 checked here, out of 4.5/,
    );
  });

  it.each(["{ moves: false, free: true }", "{ moves: false }\npoints: { Tiger/original: 2 }"])(
    "keep a Tiger that is %j as the student's own",
    (tiger) => {
      const folder = folderWith({
        "assignment.yaml": `extends: critters-2009\nspecies:\n  Tiger: ${tiger}`,
      });
      const { checks, notChecked } = assignmentOf({ assignment: fileIn(folder) });
      expect([notChecked, checks.map(({ id }) => id)]).toEqual([
        [],
        expect.arrayContaining(["Tiger/original"]),
      ]);
    },
  );

  it("lose the rules of each hidden check, and keep the other marks", async () => {
    const staff = folderWith({
      "assignment.yaml": `extends: critters-2009 # The Lion is magenta.
species:
  Lion: { color: MAGENTA }
  Bear: { moves: [{ when: { front: EMPTY }, do: HOP }, { when: { front: OTHER }, do: INFECT }, { oneOf: { LEFT: 1, RIGHT: 777 } }] }
hidden: [Tiger/moves, Lion/color, Bear/fairness, style/secret]
late: { due: 2026-10-05T21:00:00-07:00, perDay: 10% }
rubric:
  style/secret: [{ id: a, points: 0, comment: Unseen }]
  style/design: [{ id: b, points: 1 }]
points: { style/design: 1 }`,
    });
    const { folder, yaml, own, notes } = await starterOf(fileIn(staff));
    expect(yaml).not.toMatch(/magenta|777|secret|Unseen|critters-2009|HOP,?\s+(- )?HOP/i);
    expect(own.late).toEqual(assignmentOf({ assignment: fileIn(staff) }).late);
    expect(notes.join()).toContain('"not checked here" for Lion/color and Tiger/moves');

    const work = folderWith();
    cpSync(fixture("models/critters-2009/solution"), work, { recursive: true });
    const [result] = await expectSameMarks(fileIn(staff), folder, [work]);
    expect(result.notChecked?.map(({ id }) => id)).toEqual(["Lion/color", "Tiger/moves"]);
    expect(result.notes).toContain("2 more checks are hidden until grades are out.");
  });
});

describe("critters with models", () => {
  const staffWith = (hidden: string[], species: string[]) => {
    const { species: all } = assignmentOf({
      assignment: fixture("models/animals/solution.yaml"),
    }).written;
    const data = { species: Object.fromEntries(species.map((name) => [name, all[name]])), hidden };
    const folder = folderWith({ "assignment.yaml": JSON.stringify(data) });
    cpSync(fixture("models/animals/solution"), `${folder}/solution`, { recursive: true });
    return fileIn(folder);
  };
  const works = (...species: string[]) =>
    ["correct-second-way", "wrong-second-way"].map((version) =>
      folderWith(
        Object.fromEntries(
          species.map((name) => [
            `${name}.java`,
            readFileSync(fixture(`models/animals/class/${version}/${name}.java`)),
          ]),
        ),
      ),
    );

  it("get recordings that give the staff's marks, and none of the code", async () => {
    const staff = staffWith([], ["Hippo", "Mouse"]);
    const { folder, everything } = await starterOf(staff);
    const statements = readFileSync(fixture("models/animals/solution/Hippo.java"), "utf8").match(
      /^ {8}.*hunger.*/gm,
    );
    expect(statements?.filter((line) => everything.includes(line.trim()))).toEqual([]);
    const results = await expectSameMarks(staff, folder, works("Hippo", "Mouse"));
    expect(results.map(failedIn)).toEqual([[], ["Hippo/text", "Mouse/color"]]);
    expect(Object.keys(await assignmentFiles(assignmentOf({ assignment: staff })))).toEqual([
      "solution/Hippo.java",
      "solution/Mouse.java",
      "assignment.yaml",
    ]);
  });

  it("keep what a hidden check expects out of the recordings", async () => {
    const species = ["Ant", "Hippo", "Moth"];
    const staff = staffWith(["Ant/moves", "Hippo/text", "Moth/fairness"], species);
    const { folder, read } = await starterOf(staff);
    expect(readdirSync(`${folder}/.grader/recordings`)).toEqual(["Hippo.json", "Moth.json"]);
    const { looks } = JSON.parse(read(".grader/recordings/Hippo.json"));
    expect(new Set(looks.map(([, text]) => text))).toEqual(new Set([""]));
    expect(read("Ant.java")).toMatch(/public Ant\(\w+/);
    const results = await expectSameMarks(staff, folder, works(...species));
    expect(results.map(failedIn)).toEqual([[], []]);
    expect(results[0].notChecked?.map(({ id }) => id)).toEqual(["Ant/moves", "Hippo/text"]);
  });
});

describe("Buggles", () => {
  const counter = (body: string) => `import { Buggle } from "critter-grader/buggles";
    import { STAMP } from "./stamp";
    export class Counter extends Buggle { count(n) { ${body} } }`;
  const RIGHT =
    "for (let secret = 0; secret < n; secret++) this.forward(); this.dropInt(STAMP); return n + 313131;";
  const stamp = "export const STAMP = 424242;";
  const staffWith = (hidden: string) =>
    fileIn(
      folderWith({
        "assignment.yaml": `world: buggles
exercises:
  Counter:
    method: int count(int n)
    model: model\\Counter.ts
    compare: [cells, position, value]
    random: { count: 3, bagels: 0.3, arguments: [{ from: 1, to: 5 }] }
hidden: [${hidden}]`,
        "model/Counter.ts": counter(RIGHT),
        "model/stamp.ts": stamp,
        "model/Unused.ts": "export class Unused {}",
      }),
    );
  const works = [
    RIGHT,
    RIGHT.replace("n +", "1 +"),
    RIGHT.replace("return", "this.backward(); return"),
    "this.forward(99);",
    "return 0;",
  ].map((body) => folderWith({ "Counter.js": counter(body), "stamp.js": stamp }));

  it("get a recording that gives the staff's feedback, under any seed", async () => {
    const staff = staffWith("");
    const { folder, everything } = await starterOf(staff);
    expect(everything).not.toMatch(/secret|STAMP/);
    const ours = await resultsOf(fileIn(folder), works);
    expect(ours).toEqual(await resultsOf(staff, works));
    expect(ours.map((one) => failedIn(one).length)).toEqual([0, 1, 1, 3, 3]);
    const { submissions } = await check(works[0], { assignment: fileIn(folder), seed: "other" });
    expect(failedIn(submissions[0])).toEqual([]);
  });

  it.each([
    ["Counter/cells", /424242/],
    ["Counter/value, Counter/position", /31313|"end"|"buggles"/],
    ["Counter/cells, Counter/position, Counter/value", /424242|31313|"bagels":\[\d/],
  ])("with %s hidden, keep those endings out of the recording", async (hidden, secret) => {
    const staff = staffWith(hidden);
    const { folder, read } = await starterOf(staff);
    expect(read(".grader/recordings/Counter.json")).not.toMatch(secret);
    await expectSameMarks(staff, folder, works);
  });

  it("give the staff's repo the model and what it imports", async () => {
    const files = await assignmentFiles(assignmentOf({ assignment: staffWith("") }));
    expect(Object.keys(files)).toEqual(["model/Counter.ts", "model/stamp.ts", "assignment.yaml"]);
    const assignment = fixture("buggles/courses/supplied-world/assignment.yaml");
    expect(Object.keys(await assignmentFiles(assignmentOf({ assignment })))).toEqual([
      "model/Muncher.java",
      "model/PantryWorld.java",
      "assignment.yaml",
    ]);
  });

  it("refuse a recording that is newer, damaged or of another method", async () => {
    const { folder, read, yaml } = await starterOf(staffWith(""));
    const recording = read(".grader/recordings/Counter.json");
    const loading =
      (text: string, rules = yaml) =>
      () => {
        writeFileSync(`${folder}/.grader/recordings/Counter.json`, text);
        writeFileSync(fileIn(folder), rules);
        return assignmentOf({ assignment: fileIn(folder) });
      };
    expect(loading(recording.replace('Version":1', 'Version":2'))).toThrow("newer critter-grader");
    expect(loading(recording.slice(0, 99))).toThrow("is damaged");
    expect(loading(recording, yaml.replace("int n", "Color c"))).toThrow("another method");
  });
});

it("gives a game plan's starter no solution and no hidden scenario, and warns a TA who grades with it", async () => {
  const staff = folderWith({
    "assignment.yaml": `extends: plans-carrots
solution: right.txt
setups: { trap: put carrot 123 456 }
scenarios: { Carrots/surprise: { says: Unseen., steps: field; trap; step 1; count rabbit = 1 } }
hidden: [Carrots/surprise, Carrots/again]`,
    "right.txt": "There is a solving rabbit.",
  });
  const { folder, everything } = await starterOf(fileIn(staff));
  expect(everything).not.toMatch(/solving|right\.txt|trap|123|surprise|Unseen|meal after meal/);
  const plan = "There is a rabbit and 30 carrots.";
  const work = folderWith({ "a/plan.txt": plan, "b/plan.txt": plan });
  const [theirs, ours] = await Promise.all(
    [staff, folder].map((one) => grade(work, { assignment: fileIn(one) })),
  );
  expect(ours.submissions).toEqual(theirs.submissions.map(studentView));
  expect(ours.notes?.[0]).toContain("These marks leave out 2 hidden checks");
  expect(await assignmentFiles(assignmentOf({ assignment: fileIn(staff) }))).toHaveProperty([
    "right.txt",
  ]);
});
