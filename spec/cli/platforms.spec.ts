import { spawn } from "node:child_process";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { critterGrader, folderWith, MAIN } from "../support/command";
import { ROOT } from "../support/fixtures";
import { followGuide } from "../support/guide";

const SAMPLES = path.join(ROOT, "student-submissions");
const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

function besideSubmission(files: Record<string, string> = {}) {
  const cwd = folderWith(files);
  cpSync(`${SAMPLES}/lion-restarts-after-hop`, `${cwd}/submission`, { recursive: true });
  return cwd;
}

const CLASSROOM = {
  CLASSROOM: "cs1",
  ASSIGNMENT: "critters",
  SUBMISSION_TAG: "submit/2026-10-06T01-05-00Z-abc1234",
  COMMIT_URL: "https://example.org/commit",
  RELEASE_URL: "https://example.org/release",
};

it("runs the commands of docs/ci.md", async () => {
  const cwd = besideSubmission();
  const outcomes = await followGuide("ci.md", cwd);
  expect(outcomes.map(({ code }) => code)).toEqual([1, 1, 1]);
  expect(outcomes[0].stdout).toMatch(/^::error file=submission\/Lion.java,line=\d+,/m);
  expect(read(cwd, "junit.xml")).toContain('failures="1"');
  expect(JSON.parse(read(cwd, "results/results.json")).score).toBeLessThan(1);
  expect(JSON.parse(outcomes[2].stdout.trim().split("\n").pop() as string).scores).toHaveProperty(
    "Lion",
  );
});

it("shows a hidden check to nobody but Gradescope, after grades are published", async () => {
  const cwd = besideSubmission({
    "assignment.yaml": "extends: critters-2009\nhidden: [Lion/moves]",
  });
  const flags = "--junit j.xml --prairielearn p.json --gradescope g.json --autolab".split(" ");
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: "s.md" };
  const { code, stdout } = await critterGrader(["check", "submission", ...flags], { cwd, env });
  const { tests, ...top } = JSON.parse(read(cwd, "g.json"));
  expect(tests.pop()).toMatchObject({ name: "Lion/moves", visibility: "after_published" });
  const files = ["j.xml", "p.json", "s.md"].map((file) => read(cwd, file));
  expect([stdout, JSON.stringify([top, tests]), ...files].join()).not.toMatch(/Lion.moves|getMove/);
  expect([code, top.score]).toEqual([0, undefined]);
});

it("deducts for lateness on Gradescope by its time of submission, and by a student's extension", async () => {
  const dates = (day: string) => ({
    assignment: { due_date: `2026-10-${day}T21:00:00.000000-07:00` },
  });
  const cwd = folderWith({
    "assignment.yaml":
      "extends: critters-2009\npoints: { Husky/creativity: 5 }\nlate: { due: 2026-10-05T21:00:00-07:00, perDay: 10% }",
    "submission_metadata.json": JSON.stringify({
      created_at: "2026-10-07T22:00:00.365935-07:00",
      ...dates("05"),
      users: [dates("06")],
    }),
  });
  cpSync(`${SAMPLES}/all-correct-typescript`, `${cwd}/submission`, { recursive: true });
  await critterGrader(["check", "submission", "--gradescope", "g.json"], { cwd });
  const { score, tests } = JSON.parse(read(cwd, "g.json"));
  expect([score, tests.at(-1)]).toMatchObject([15, { name: "Late", score: -5 }]);
  expect(JSON.stringify(tests)).not.toMatch(/creativity|"failed"/);
});

it("takes neither rules nor a result from the submission", async () => {
  const top = besideSubmission({
    "submission/assignment.yaml": "extends: critters-2009\npoints: { Lion/moves: 0 }",
    "other.json": "untouched",
  });
  const cwd = `${top}/submission`;
  symlinkSync(`${top}/other.json`, `${cwd}/result.json`);
  await critterGrader(["check", "--classroom50", "result.json"], { cwd, env: CLASSROOM });
  expect(JSON.parse(read(cwd, "result.json"))).toMatchObject({
    ...{ classroom: "cs1", submission: CLASSROOM.SUBMISSION_TAG, score: 1900, "max-score": 2000 },
    tests: expect.arrayContaining([
      expect.objectContaining({ "test-name": "Lion/moves", passed: false, "max-score": 300 }),
    ]),
  });
  expect(read(top, "other.json")).toBe("untouched");

  symlinkSync(top, `${cwd}/out`);
  const flags = ["--junit", "out/j.xml", "--gradescope", "result.json"];
  const linked = await critterGrader(["check", ...flags], { cwd });
  expect(linked).toMatchObject({ code: 2, stderr: expect.stringContaining("symbolic link") });
  expect(existsSync(`${cwd}/result.json`)).toBe(false);
});

it("gives no platform a zero for work that cannot be read", async () => {
  const cwd = folderWith({ "work/critters.pdf": "%PDF-1.7", "g.json": "{}", "c.json": "{}" });
  const flags = "--gradescope g.json --classroom50 c.json --prairielearn p.json --github --autolab";
  const env = { ...CLASSROOM, GITHUB_OUTPUT: "out" };
  const outcome = await critterGrader(["check", "work", ...flags.split(" ")], { cwd, env });
  expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining("has no grade") });
  expect(readdirSync(cwd).sort()).toEqual(["out", "p.json", "work"]);
  expect(JSON.parse(read(cwd, "p.json")).gradable).toBe(false);
  expect(read(cwd, "out")).toMatch(/^score=\n/);
  expect(outcome.stdout).toMatch(/{"scores":{("\w+":null,?)+}}\n$/);
});

it("does not take a student's file for the place to write", async () => {
  const cwd = folderWith({ "Bear.java": "class Bear {}" });
  expect((await critterGrader(["check", "--junit", "Bear.java"], { cwd })).code).toBe(2);
  expect(read(cwd, "Bear.java")).toBe("class Bear {}");
});

it("checks again after a save by rename, and stops cleanly", async () => {
  const folder = `${besideSubmission()}/submission`;
  const child = spawn(process.execPath, [MAIN, "check", "--watch", "--json"], { cwd: folder });
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
    if (!stdout.endsWith("\n")) return;
    if (stdout.trim().includes("\n")) return void child.kill("SIGTERM");
    writeFileSync(`${folder}/.saving`, read(SAMPLES, "all-correct-java/Lion.java"));
    renameSync(`${folder}/.saving`, `${folder}/Lion.java`);
  });
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(0);
  const [before, after] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).submissions[0]);
  expect(before.score).toBeLessThan(20);
  expect(after.score).toBe(20);
});
