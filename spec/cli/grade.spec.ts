import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { classText } from "../../src/reports/class-text";
import { critterGrader, folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";

const SAMPLES = path.join(ROOT, "student-submissions");
const idsWith = ({ checks }, status) =>
  checks
    .filter((c) => c.status === status)
    .map((c) => c.id)
    .sort();

describe("grade, on the sample class", () => {
  const cwd = folderWith();
  let run, result;
  beforeAll(async () => {
    cpSync(SAMPLES, path.join(cwd, "student-submissions"), { recursive: true });
    run = await critterGrader(["grade"], { cwd });
    result = JSON.parse(readFileSync(path.join(cwd, "reports/results.json"), "utf8"));
  });

  it("finds just the faults that each submission is labelled with, and exits with 0", () => {
    const labels = JSON.parse(
      readFileSync(path.join(ROOT, "fixtures/critters-2009/class.json"), "utf8"),
    );
    expect(run.code).toBe(0);
    expect(result.submissions.map(({ id }) => id)).toEqual(Object.keys(labels).sort());
    for (const submission of result.submissions) {
      const { failed = [], blocked = [] } = labels[submission.id];
      expect([idsWith(submission, "failed"), idsWith(submission, "blocked")]).toEqual([
        failed.sort(),
        blocked.sort(),
      ]);
    }
  });

  it.each(["lion-loops-forever", "lion-does-not-compile"])(
    "grades the Bear and Tiger of %s",
    (name) => {
      const { checks } = result.submissions.find(({ id }) => id === name);
      const others = checks.filter(({ id }) => /^(Bear|Tiger)\//.test(id));
      expect(others.map(({ status }) => status)).toEqual(Array(15).fill("passed"));
    },
  );

  it("prints a line a student and the commonest faults, and each student's feedback on request", () => {
    expect(run.stdout).toMatch(/^lion-restarts-after-hop +19\/20 +Lion\/moves$/m);
    expect(run.stdout).toMatch(/Commonest faults\n +2 students +Lion moves: /);
    expect(run.stdout.split("\n").length).toBeLessThan(result.submissions.length + 20);
    expect(classText(result, true)).toMatch(
      /== lion-restarts-after-hop: 19\/20\n✗ Lion moves \(2\/3\) +Lion\.java/,
    );
  });

  it("writes the same scores to grades.csv", () => {
    const rows = parse(readFileSync(path.join(cwd, "reports/grades.csv")), { columns: true });
    expect(rows.map(({ id, score }) => [id, Number(score)])).toEqual(
      result.submissions.map(({ id, score }) => [id, score]),
    );
  });

  it("gives identical results again, with any number of jobs", async () => {
    const again = await critterGrader(["grade", SAMPLES, "--json", "--jobs", "4"]);
    expect(JSON.parse(again.stdout)).toEqual(result);
  });

  it("gives a submission the result that it gets alone, under another name", async () => {
    const renamed = folderWith();
    cpSync(path.join(SAMPLES, "static-fields-everywhere"), renamed, { recursive: true });
    const alone = await critterGrader(["check", renamed, "--json"]);
    expect(alone.code).toBe(1);
    const inClass = result.submissions.find(({ id }) => id === "static-fields-everywhere");
    expect(JSON.parse(alone.stdout).submissions[0].checks).toEqual(inClass.checks);
  });
});

describe("check", () => {
  it("checks the current folder, and exits with 0 for correct work", async () => {
    const { code, stdout } = await critterGrader(["check"], {
      cwd: path.join(SAMPLES, "all-correct-typescript"),
    });
    expect([code, stdout]).toEqual([0, expect.stringContaining("all-correct-typescript: 20/20")]);
  });

  it("checks one file for its own part only", async () => {
    const file = path.join(SAMPLES, "lion-does-not-compile/Tiger.java");
    const { code, stdout } = await critterGrader(["check", file, "--json"]);
    const parts = JSON.parse(stdout).submissions[0].checks.map(({ id }) => id.split("/")[0]);
    expect([code, new Set(parts)]).toEqual([0, new Set(["Tiger"])]);
  });
});

describe("bad input", () => {
  it.each([
    [["check", "no-such-folder"], /no-such-folder/],
    [["grade", "no-such-folder"], /no-such-folder/],
    [["grade"], /student-submissions/],
    [["check", "."], /empty/],
    [["grade", "."], /empty/],
    [["check", "--frobnicate"], /--frobnicate/],
    [["grade", "--jobs", "none"], /--jobs/],
    [["check", SAMPLES, "--edition", "deluxe"], /deluxe/],
    [["simulate", "--size", "big"], /60x40/],
    [["simulate", "--size", "3x3"], /do not fit/],
    [["simulate", "--species", "Bear,Yeti"], /Yeti/],
  ])("%j gets one clear message and exit code 2", async (args, cause) => {
    const { code, stdout, stderr } = await critterGrader(args);
    expect({ code, stdout, lines: stderr.trim().split("\n").length }).toEqual({
      code: 2,
      stdout: "",
      lines: 1,
    });
    expect(stderr).toMatch(cause);
  });
});
