import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { courseWorkflows, studentWorkflow } from "../../src/scaffold/workflows";
import { folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";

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
  ["a course's sharded workflows", courseWorkflows("github", 3, true)],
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
