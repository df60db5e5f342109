import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { type BuggleTask, taskOf } from "../../../src/worlds/buggles/world";
import { ROOT } from "../../support/fixtures";
import { examine, RUN, submissionOf } from "./harness";

const FIXTURES = path.join(ROOT, "fixtures/buggles");
const NAMES = readdirSync(FIXTURES).filter((name) =>
  existsSync(path.join(FIXTURES, name, "faulty")),
);

it("has answers for each of the eight built-in exercises", () => {
  const shipped = readdirSync(path.join(ROOT, "assignments")).filter((f) =>
    f.startsWith("buggles"),
  );
  expect(shipped).toEqual(NAMES.map((name) => `buggles-${name}.yaml`));
  expect(NAMES).toHaveLength(8);
});

describe.each(NAMES)("buggles-%s", (name) => {
  const assignment = assignmentOf({ assignment: `buggles-${name}` });
  const task = assignment.task as BuggleTask;
  const folders = (kind: string) => readdirSync(path.join(FIXTURES, name, kind));

  it.each(folders("correct"))("passes %s", async (answer) => {
    const checks = await examine(
      task,
      await readSubmission(path.join(FIXTURES, name, "correct", answer)),
    );
    expect(checks).toMatchObject(task.checks.map(({ id }) => ({ id, status: "passed" })));
  });

  it.each(folders("faulty"))("fails %s on a fixed world", async (answer) => {
    const folder = path.join(FIXTURES, name, "faulty", answer);
    const expected = JSON.parse(readFileSync(path.join(folder, "expected.json"), "utf8"));
    const exercises = task.exercises.map((one) => ({ ...one, random: undefined }));
    const fixedOnly = taskOf({ exercises, supplied: [], suppliedPaths: [] });
    const checks = await examine(fixedOnly, await readSubmission(folder));
    const wrong = checks.filter(({ status }) => status !== "passed");
    expect(wrong.map(({ id, status }) => `${id} ${status}`)).toEqual(
      expected.failed.map((id: string) => `${id} failed`),
    );
    expect(wrong[0].diagnosis).toBe(expected.diagnosis);
  });

  it.each(["java", "typescript"] as const)(
    "has a %s starter that earns only compiles",
    async (language) => {
      const checks = await examine(task, submissionOf(await task.starter(language)));
      const right = checks.filter(({ status }) => status === "passed").map(({ id }) => id);
      expect(right).toEqual([`${task.exercises[0].name}/compiles`]);
    },
  );

  it("is out of 10, proves itself, and has a handout with an example", async () => {
    expect(assignment.checks.reduce((sum, { points }) => sum + points, 0)).toBe(10);
    const { shown, problems } = await task.validate(RUN);
    expect(problems).toEqual([]);
    expect(shown.join()).toContain("does nothing fails");
    expect(await task.handout(RUN)).toMatch(/For example[^]*And after[^]*\+---/);
  });
});
