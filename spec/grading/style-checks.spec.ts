import { readFileSync } from "node:fs";
import path from "node:path";
import { judgeStyle, styleChecks, type StyleSettings } from "../../src/grading/style-checks";
import { FRAMEWORK, sourceFiles } from "../source/sources";
import { ROOT } from "../support/fixtures";

function judgedWith(advice: StyleSettings["advice"]) {
  const text = readFileSync(path.join(ROOT, "fixtures/style/advice/Bear.java"), "utf8");
  const style = {
    files: sourceFiles({ "Bear.java": text }),
    ignoreClasses: FRAMEWORK,
    suppressions: [],
  };
  const settings = { perFinding: 0.25, cap: 2, advice };
  return judgeStyle(style, settings, styleChecks(settings));
}

describe("advice on style", () => {
  it("is by default a note for each habit, and fails nothing", async () => {
    const { verdicts, notes } = await judgedWith(undefined);
    expect([...verdicts.values()].filter(({ status }) => status === "failed")).toEqual([]);
    const lines = notes.map((note) =>
      Number(/^Bear.java:(\d+) \(advice, no points\)/.exec(note)[1]),
    );
    expect(lines).toEqual([2, 4, 14, 15, 16, 18, 30, 34, 37, 37]);
  });

  it("is a check where the assignment charges it", async () => {
    const { verdicts, notes } = await judgedWith("charge");
    expect([verdicts.get("style/advice").status, notes]).toEqual(["failed", []]);
  });

  it("can be turned off", async () => {
    const { verdicts, notes } = await judgedWith("off");
    expect([verdicts.has("style/advice"), notes]).toEqual([false, []]);
  });
});
