import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ownWorkFor } from "../../src/grading/supplied-files";
import { readSubmission } from "../../src/intake/single";
import { assignmentOf } from "../../src/library/grading";
import { init } from "../../src/library/init";
import { critterGrader, folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";
import { followGuide } from "../support/guide";

const SAMPLES = path.join(ROOT, "student-submissions");
/** Each compiler spends most of a short run on warming up, and on a library that is not used. */
const JAVAC = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
const TSC = [require.resolve("typescript/lib/tsc.js"), "--lib", "es2022"];

it("follows the student's guide to a starter that compiles and solves nothing", async () => {
  const top = folderWith();
  const [, whole, ...rest] = await followGuide("student.md", top);
  expect([whole, ...rest].map(({ code }) => code)).toEqual([1, 1]);
  for (const name of ["Bear", "Lion", "Tiger"])
    expect(whole.stdout).toContain(`✗ ${name} moves (0/`);
  expect(whole.stdout).not.toMatch(/✗ \w+ (compiles|constructor)/);
  const cwd = `${top}/critters`;
  const sources = readdirSync(cwd).filter((name) => name.endsWith(".java"));
  expect(await run("javac", [...JAVAC, ...sources], { cwd })).toMatchObject({
    code: 0,
    stderr: "",
  });

  // The API files earn no note, compiled or not, until the student changes one.
  expect(whole.stdout).not.toContain("note:");
  const api = readFileSync(`${cwd}/Critter.java`, "utf8");
  writeFileSync(`${cwd}/Critter.java`, api.replaceAll("\n", "\r\n"));
  writeFileSync(`${cwd}/Food.java`, "public class Food extends Critter {}");
  const { files, notes } = ownWorkFor(assignmentOf({}))(await readSubmission(cwd));
  expect(notes).toEqual([]);
  expect(files.map((file) => file.path).join(" ")).toBe(
    "Bear.java Food.java Husky.java Lion.java Tiger.java",
  );
});

it.each([
  ["java", "javac", [...JAVAC, "Spinner.java"]],
  ["typescript", process.execPath, TSC],
] as const)(
  "gives another world's %s starter what it needs to compile",
  async (language, tool, args) => {
    const cwd = folderWith();
    await init(cwd, { assignment: "buggles-pinwheel", language });
    expect(await run(tool, [...args], { cwd })).toMatchObject({ code: 0, stdout: "" });
  },
);

it("writes nothing when a file is in the way", async () => {
  const cwd = folderWith({ "Lion.java": "mine" });
  const { code, stderr } = await critterGrader(["init"], { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, ["Lion.java"]]);
  expect(stderr).toContain("Lion.java would be overwritten");
});

describe("what the instructor's guide writes", () => {
  const top = folderWith();
  beforeAll(async () => {
    for (const outcome of await followGuide("instructor.md", top)) {
      expect(outcome).toMatchObject({ code: 0, stderr: "" });
    }
  });

  it("has a TypeScript starter that compiles with nothing installed", async () => {
    const outcome = await run(process.execPath, TSC, { cwd: `${top}/template` });
    expect(outcome).toMatchObject({ code: 0, stdout: "" });
  });

  it("has a TypeScript starter whose own files earn no note", async () => {
    const { code, stdout } = await critterGrader(["check"], { cwd: `${top}/template` });
    expect([code, stdout]).toEqual([1, expect.not.stringContaining("note:")]);
  });

  it("has a course repo whose own grader grades, and can pack itself again", async () => {
    const cwd = `${top}/course`;
    cpSync(`${SAMPLES}/all-correct-typescript`, `${cwd}/submissions/a`, { recursive: true });
    const commands = /```sh\n([^]*?)```/.exec(readFileSync(`${cwd}/README.md`, "utf8"))?.[1];
    const again = "node .grader/package/dist/cli/main.js init again --course github";
    const same = "cmp .grader/critter-grader.tgz again/.grader/critter-grader.tgz";
    const outcome = await run("bash", ["-ec", `${commands}${again}\n${same}`], { cwd });
    expect(outcome).toMatchObject({ code: 0, stdout: expect.stringContaining("20/20") });
  });

  it("has a bundle that grades in Gradescope's layout, by the instructor's rules", async () => {
    const cwd = folderWith({
      "submission/assignment.yaml": "extends: critters-2009\npoints: { Lion/moves: 0 }",
      "results/results.json": '{"score":20}',
    });
    cpSync(`${SAMPLES}/lion-restarts-after-hop`, `${cwd}/submission`, { recursive: true });
    mkdirSync(`${cwd}/source`);
    await run("jar", ["xf", `${top}/autograder.zip`], { cwd: `${cwd}/source` });
    // On Gradescope, setup.sh has built the Java host by now.
    const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
    if (existsSync(cache)) symlinkSync(cache, `${cwd}/source/cache`);
    cpSync(`${cwd}/source/run_autograder`, `${cwd}/run_autograder`);
    expect((await run("bash", ["-n", "source/setup.sh"], { cwd })).code).toBe(0);
    expect(readFileSync(`${cwd}/run_autograder`, "utf8")).toContain("--seed autumn-7");
    expect((await run("bash", ["run_autograder"], { cwd })).code).toBe(0);
    const { score, tests } = JSON.parse(readFileSync(`${cwd}/results/results.json`, "utf8"));
    expect(score).toBe(19);
    expect(tests).toContainEqual(expect.objectContaining({ name: "Lion/moves", max_score: 3 }));
  });
});
