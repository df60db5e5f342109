import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { findJdk } from "../../../src/hosts/java/jdk";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { init } from "../../../src/library/init";
import { detailsOf } from "../../../src/reports/html/check-details";
import { folderWith, run } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { examine, RUN, submissionOf } from "./harness";

const at = (...parts: string[]) => path.join(ROOT, "fixtures/buggles/courses", ...parts);
const text = (...parts: string[]) => readFileSync(at(...parts), "utf8");
const taskIn = (folder: string) => assignmentOf({ assignment: `${folder}/assignment.yaml` }).task;
const check = async (course: string, work: string) =>
  examine(taskIn(at(course)), await readSubmission(at(course, work)));
const statuses = (checks: { status: string }[]) => checks.map(({ status }) => status).join(" ");
const drawn = (picture) => picture.rows.map((row) => row.map((cell) => cell.text ?? ".").join(" "));

describe("a ParameterFrame", () => {
  it.each(["with-copy", "without-copy"])("runs with the world's own values, %s", async (work) => {
    expect(statuses(await check("parameter-frame", work))).toBe("passed passed");
  });

  const SET = `dials.setIntParam("length", 4); dials.setColorParam("paint", Color.blue);
    dials.setBooleanParam("bagel", false); dials.setDoubleParam("scale", 1.0);
    dials.setStringParam("label", "end"); dials.show(); dials.setVisible(true); dials.toFront();`;
  const USE = `b.setColor(dials.getColorParam("paint")); b.forward(dials.getIntParam("length"));
    if (dials.getBooleanParam("bagel")) b.dropBagel(); b.dropString(dials.getStringParam("label"));
    dials.setDoubleResult("width", dials.getDoubleParam("scale") * dials.getIntParam("length"));`;
  const NAMES = '"length", "paint", "bagel", "scale", "label"';
  const java = `import java.awt.*;
    public class Stripe extends BuggleWorld { ParameterFrame dials;
      public void setup() {
        dials = new ParameterFrame("Stripe", 0, 0, 9, 9, new String[] {${NAMES}}, new String[] {"width"});
        ${SET} EventQueue.invokeLater(() -> dials.repaint()); }
      public void run() { Buggle b = new Buggle(); ${USE} } }`;
  const script = `import { Buggle, BuggleWorld, Color, ParameterFrame } from "critter-grader/buggles";
    const dials = new ParameterFrame("Stripe", [${NAMES}], ["width"]);
    export class Stripe extends BuggleWorld {
      setup() { ${SET} }
      run() { const b = new Buggle(); ${USE} } }`;
  const YAML = `world: buggles
exercises:
  Stripe:
    base: BuggleWorld
    model: Stripe.java
    compare: [cells, value]
    worlds:
      - {}
      - parameters: { length: 2, paint: light gray, bagel: true, scale: 2.5, label: "7" }
    random: { count: 3, parameters: { length: { from: 5, to: 8 }, paint: [red, "#ff8800"] } }`;
  const taskOf = (yaml = YAML) =>
    taskIn(folderWith({ "assignment.yaml": yaml, "Stripe.java": java }));
  const task = taskOf();
  const checkScript = (code: string) => examine(task, submissionOf({ "Stripe.ts": code }));

  it("takes the assignment's values of each type, alike in both languages", async () => {
    expect(statuses(await checkScript(script))).toBe("passed passed passed");
    const [, cells] = await checkScript(
      script.replace('forward(dials.getIntParam("length"))', "forward(4)"),
    );
    expect(cells.message).toMatch(
      /^Passed 1 of 5 worlds.*run\(\) and length = 2, paint = light gray/,
    );
    expect(drawn(cells.pictures?.[1]).at(-1)).toBe("L L o7> . . . . . .");
  });

  it("has its results compared as the world's value", async () => {
    const [, cells, value] = await checkScript(script.replace('("scale") *', '("scale") +'));
    expect(cells.status).toBe("passed");
    expect(value.message).toContain("result: expected width = 4, found width = 5");
  });

  it.each([
    ['getIntParam("length")', 'getIntParam("size")', 'there is no parameter "size"'],
    [
      'getIntParam("length")',
      'getIntParam("label")',
      'the parameter "label" is "end", not a whole number',
    ],
  ])("complains in the same words in both languages when %s is %s", async (right, wrong, said) => {
    for (const [file, code] of Object.entries({ "Stripe.java": java, "Stripe.ts": script })) {
      const [, cells] = await examine(task, submissionOf({ [file]: code.replace(right, wrong) }));
      expect(cells.message).toContain(`ParameterFrame: ${said}`);
    }
  });

  it("names a parameter that the student's world, or the model, lacks", async () => {
    const [, cells] = await checkScript(script.replaceAll('"length"', '"size"'));
    expect(cells.message).toContain('Your world has no ParameterFrame with "length".');
    const { problems } = await taskOf(YAML.replace("length: 2", "lenght: 2")).validate(RUN);
    expect(problems[0].message).toContain('The model has no ParameterFrame with "lenght"');
  });
});

describe("a world that the course supplies", () => {
  const task = taskIn(at("supplied-world"));
  const world = text("supplied-world/model/PantryWorld.java");
  const muncher = text("supplied-world/own-file-only/Muncher.java");
  const edited = text("supplied-world/edited-world/PantryWorld.java");
  const yaml = text("supplied-world/assignment.yaml");
  const model = { "model/PantryWorld.java": world, "model/Muncher.java": muncher };

  it.each(["own-file-only", "own-file-only/Muncher.java"])("passes %s", async (work) => {
    expect(statuses(await check("supplied-world", work))).toBe("passed passed");
  });

  it.each(["edited-world", "edited-world/PantryWorld.java"])("fails %s", async (work) => {
    const [, cells] = await check("supplied-world", work);
    expect(cells).toMatchObject({ diagnosis: "wrong-cells", at: { file: "Muncher.java" } });
  });

  it("takes the student's class out of a copy, says so, and leaves the world out of style", async () => {
    const work = submissionOf({ "PantryWorld.java": edited + muncher.replace("public ", "") });
    const { verdicts, notes, style } = await task.examiner(RUN)(work);
    expect(statuses([...verdicts.values()])).toBe("passed passed");
    expect(notes).toEqual([
      expect.stringContaining("supplies PantryWorld, so your own copy was ignored"),
    ]);
    expect(style?.files.map((file) => file.text.includes("setDimensions"))).toEqual([false]);
  });

  it.each([
    ["no class", { "PantryWorld.java": world }, "failed", "There is no class called Muncher"],
    [
      "a wrong method",
      { "Muncher.java": muncher.replace("munch()", "eat()") },
      "failed",
      "is the course's file",
    ],
    [
      "another language",
      { "PantryWorld.ts": "export class PantryWorld {}" },
      "review",
      "must be in Java too",
    ],
  ])("explains why work with %s cannot be run", async (_, files, status, said) => {
    const [compiles] = await examine(task, submissionOf(files));
    expect(compiles).toMatchObject({ status, message: expect.stringContaining(said) });
  });

  it("may be in both languages, and replaces a script of its name", async () => {
    const imports = 'import { Buggle, BuggleWorld } from "critter-grader/buggles";\n';
    const scriptWorld = `${imports}import { Muncher } from "./Muncher";
      export class PantryWorld extends BuggleWorld { setup() { this.setDimensions(4, 2); }
        reset() { super.reset(); this.addBagel(2, 1); this.addBagel(3, 1); } run() { new Muncher().munch(); } }`;
    const both = taskIn(
      folderWith({
        ...model,
        "assignment.yaml": yaml.replace("model/PantryWorld.java", "course"),
        "course/PantryWorld.java": world,
        "course/PantryWorld.ts": scriptWorld,
        "course/Buggle.java": "class Buggle extends javax.swing.JApplet {}",
      }),
    );
    const work = (body: string) =>
      submissionOf({
        "src/Muncher.ts": `${imports}export class Muncher extends Buggle { munch() { this.brushUp(); ${body} } }`,
        "src/PantryWorld.ts": scriptWorld.replace(/this.addBagel.*?;/g, ""),
      });
    const eating = "for (const _ of [1, 2]) { this.forward(); this.pickUpBagel(); }";
    expect(statuses(await examine(both, work(eating)))).toBe("passed passed");
    expect(statuses(await examine(both, work("")))).toBe("passed failed");
    expect(statuses(await examine(both, submissionOf({ "Muncher.java": muncher })))).toBe(
      "passed passed",
    );
  });

  it("goes into a starter that compiles, with the header of the student's class", async () => {
    const cwd = folderWith();
    const assignment = at("supplied-world/assignment.yaml");
    await init(cwd, { assignment });
    expect(readFileSync(`${cwd}/PantryWorld.java`, "utf8")).toBe(world);
    expect(readFileSync(`${cwd}/Muncher.java`, "utf8")).toMatch(
      /class Muncher extends Buggle[^]*public void munch\(\) {\s*\/\/ Your code goes here.\s*}/,
    );
    const sources = readdirSync(cwd).filter((name) => name.endsWith(".java"));
    const flags = ["-J-XX:TieredStopAtLevel=1", "-d", folderWith()];
    expect(await run((await findJdk()).javac, [...flags, ...sources], { cwd })).toMatchObject({
      code: 0,
    });
    for (const work of ["own-file-only", "edited-world"]) {
      const submission = await readSubmission(at("supplied-world", work));
      expect(await examine(taskIn(cwd), submission)).toEqual(await examine(task, submission));
    }
    await expect(init(cwd, { assignment, language: "typescript" })).rejects.toThrow(
      "only for --language java",
    );
  });

  it("is refused when it holds the whole model, or is not there", async () => {
    const folderFor = (named: string) =>
      folderWith({ ...model, "assignment.yaml": yaml.replace("model/PantryWorld.java", named) });
    const { problems } = await taskIn(folderFor("model")).validate(RUN);
    expect(problems[0].message).toContain("students would be given the solution");
    expect(() => taskIn(folderFor("PantryWorld"))).toThrow(/supplied.*There is no .*Name a file/);
  });

  it("counts as a part of the rules, so that shards of two versions are not merged", async () => {
    const digestWith = (code: string) =>
      taskIn(
        folderWith({
          ...model,
          "World.java": code,
          "assignment.yaml": yaml.replace("model/PantryWorld", "World"),
        }),
      ).outsideDigest?.();
    expect(await digestWith(world.replaceAll("\n", "\r\n"))).toBe(await digestWith(world));
    expect(await digestWith(edited)).not.toBe(await digestWith(world));
  });

  it("may lay itself out by chance", async () => {
    const random = world.replace(
      "addBagel(3, 1)",
      "for (int x = 1; x < 5; x++) markTrail(new Location(x, 2), new java.awt.Color(new Randomizer().intBetween(0, 9999)))",
    );
    const folder = folderWith({
      ...model,
      "model/PantryWorld.java": random,
      "assignment.yaml": yaml,
    });
    const { shown, problems } = await taskIn(folder).validate(RUN);
    expect([problems, shown[0]]).toEqual([[], expect.stringContaining("lays out from the seed")]);
  });
});

it("lets a class extend TickBuggle", async () => {
  const yaml = `world: buggles
exercises: { Ticker: { base: TickBuggle, method: void tick(), worlds: [{ size: 1x1, expected: "+-+\\n|o|\\n+-+" }] } }`;
  const starter = await taskIn(folderWith({ "assignment.yaml": yaml })).starter("java");
  expect(starter["Ticker.java"]).toContain("class Ticker extends TickBuggle");
});

describe("the pictures of a world that sets itself up", () => {
  it("show its real start and the expected buggle, and list each wrong cell once", async () => {
    const [, cells] = await check("world-sets-itself-up", "wrong");
    expect(cells.message).toContain("fixed world 1 (4x2)");
    expect(cells.pictures?.map(drawn)).toEqual([
      [". . . .", ". o o ."],
      [". . . .", ". . . >"],
      [". . . .", "> o o ."],
    ]);
    const page = JSON.stringify(detailsOf({ ...cells, score: 0, maxScore: 5 }));
    expect(page.match(/\(2,1\)|column 2, row 1/g)).toHaveLength(1);
  });

  it("are in the handout, but for an ending that is hidden", async () => {
    const task = taskIn(at("world-sets-itself-up"));
    expect(await task.handout(RUN)).toMatch(/before `run\(\)`[^]*\| {5}o {3}o {5}\|[^]*And after/);
    const checks = [{ id: "PantryWorld/cells", points: 5, hidden: true }];
    expect(await task.handout({ ...RUN, checks })).not.toContain("And after");
  });
});
