import { chmodSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { courseWorkflows, studentWorkflow } from "../../src/scaffold/workflows";
import { folderWith, MAIN, run } from "../support/command";
import { ROOT } from "../support/fixtures";
import { blocksOf } from "../support/guide";

const ACTION = readFileSync(`${ROOT}/action.yml`, "utf8");
const OWN = readFileSync(`${ROOT}/.github/workflows/ci.yml`, "utf8");
const USER = `on: push
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - { id: grader, uses: ./, with: { path: work, junit: junit.xml } }
      - run: echo "\${{ steps.grader.outputs.max-score }}"
`;

it.each([
  ["a student's workflow", studentWorkflow("github")],
  ["a course's workflows", courseWorkflows("github", 1, true)],
  ["a course's sharded workflows", courseWorkflows("github", 3, true, "it's: #1")],
  ["this repository's workflow", { ".github/workflows/ci.yml": OWN }],
  ["a use of the action", { ".github/workflows/use.yml": USER, "action.yml": ACTION }],
])("actionlint accepts %s", async (_, files) => {
  const cwd = folderWith({ ...files, ".git/HEAD": "" });
  expect(await run("actionlint", [], { cwd })).toEqual({ code: 0, stdout: "", stderr: "" });
});

it("splits GitLab's job and merges its parts", () => {
  const jobs = parse(courseWorkflows("gitlab", 3, true)[".gitlab-ci.yml"] as string);
  expect(jobs.grade).toMatchObject({ parallel: 3, script: [expect.stringContaining("--shard")] });
  expect([jobs.contest.when, jobs["merge-contest"].needs]).toEqual(["manual", ["contest"]]);
});

it("runs the action's step by the instructor's rules, and sets its outputs", async () => {
  const { inputs, runs } = parse(ACTION);
  const env = {
    ...{ GITHUB_ACTION_PATH: ROOT, GITHUB_OUTPUT: "out", JUNIT: "my results.xml" },
    SUBMISSION: `${ROOT}/student-submissions/all-correct-java`,
    RULES: inputs.assignment.default,
  };
  const cwd = folderWith({ "assignment.yaml": "extends: critters-giant" });
  expect((await run("bash", ["-ec", runs.steps.at(-1).run], { cwd, env })).code).toBe(0);
  expect(readFileSync(`${cwd}/out`, "utf8")).toBe("score=20\nmax-score=20\npending=0\n");
  expect(readFileSync(`${cwd}/my results.xml`, "utf8")).toContain('failures="0"');
});

it("ends Autolab's output with the scores, by the Makefile of docs/ci.md", async () => {
  const cwd = folderWith({
    Makefile: blocksOf("ci.md", "makefile")[0],
    "handin.tar": readFileSync(`${ROOT}/fixtures/gradebook/handin.tar`),
    "bin/critter-grader": `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`,
  });
  chmodSync(`${cwd}/bin/critter-grader`, 0o755);
  const env = { PATH: `${cwd}/bin:${process.env.PATH}` };
  const { code, stdout } = await run("sh", ["-c", "make 2>&1"], { cwd, env });
  const { scores } = JSON.parse(stdout.trim().split("\n").at(-1) as string);
  expect([code, scores]).toMatchObject([0, { Bear: 0, Lion: expect.any(Number) }]);
  expect(stdout).toContain("✓ Lion compiles");
});
