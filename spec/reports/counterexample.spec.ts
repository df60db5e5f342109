import type { CheckResult, Row } from "../../src/grading/result";
import { resultOf } from "../../src/grading/scoring";
import { chargedUnder } from "../../src/grading/verdict";
import { detailOf } from "../../src/reports/ci/check-text";
import { shownTable } from "../../src/reports/counterexample";
import { feedbackText } from "../../src/reports/feedback";
import { classPage } from "../../src/reports/html/class-page";
import { studentPage } from "../../src/reports/html/student-page";

const row = (move: number, answer = "LEFT", more: Partial<Row> = {}): Row => ({
  cells: { move: `${move}`, answer },
  line: 17,
  fields: { turns: `${move}` },
  ...more,
});
const run = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => row(from + at));
const movesOf = (rows: Row[]) => shownTable(rows).rows.map(({ cells }) => cells[0]);

describe("a counterexample's table", () => {
  it("has a column for the line, and one for each field", () => {
    expect(shownTable([row(1), { cells: { move: "2" }, wrong: true }])).toEqual({
      heads: ["move", "answer", "from line", "turns"],
      rows: [{ cells: ["1", "LEFT", "17", "1"] }, { cells: ["2", "", "", ""], wrong: true }],
    });
    expect(shownTable([{ cells: { move: "1" } }]).heads).toEqual(["move"]);
  });

  it("keeps the fields that change when there are many, even one that is named like a column", () => {
    const rows = [1, 2].map((at) =>
      row(at, "HOP", { fields: { a: "0", b: "0", c: "0", d: "0", move: `${-at}` } }),
    );
    const table = shownTable(rows);
    expect(table.heads.slice(3)).toEqual(["a", "b", "c", "move"]);
    expect(table.rows[1].cells).toEqual(["2", "HOP", "17", "0", "0", "0", "-2"]);
  });

  it("folds a long run of like rows, and never the wrong one", () => {
    expect(movesOf([...run(1, 6), row(7, "LEFT", { wrong: true })])).toEqual([
      "1",
      "… 4 more",
      "6",
      "7",
    ]);
    expect(movesOf(run(1, 4))).toEqual(["1", "2", "3", "4"]);
    expect(movesOf([...run(1, 2), row(3, "HOP"), ...run(4, 5)])).toHaveLength(5);
  });

  it("counts the rows that were left out when it was stored", () => {
    const gap = { cells: { move: "… 1,000 more", answer: "" } };
    expect(movesOf([...run(1, 3), gap, ...run(1004, 1006)])).toEqual(["1", "… 1,004 more", "1006"]);
    expect(movesOf([row(1, "HOP"), gap, ...run(1002, 1003)])).toEqual([
      "1",
      "… 1,000 more",
      "1002",
      "1003",
    ]);
  });
});

describe("a result", () => {
  const points = { score: 1, maxScore: 1 };
  const wrong: CheckResult = {
    id: "Lion/moves",
    status: "failed",
    score: 0,
    maxScore: 1,
    message: "It starts over.",
    at: { file: "Lion.java", line: 10, source: "turns = 0;" },
    counterexample: [row(1, "LEFT", { wrong: true })],
  };
  const result = resultOf(
    { id: "work" },
    [
      {
        id: "Bear/moves",
        status: "passed",
        ...points,
        evidence: { strength: "proved", summary: "It is proved." },
      },
      { id: "Bear/world", ...chargedUnder("Bear/text"), ...points },
      wrong,
      {
        id: "Husky/creativity",
        status: "review",
        score: 0,
        maxScore: 2,
        manual: true,
        message: "How much thought?",
        notes: ["It reacts to walls."],
      },
    ],
    [],
  );
  const STAFF_TEXT = [
    "It is proved.",
    "already charged",
    "How much thought?",
    "It reacts to walls.",
  ];

  it("is one line for a species that passed, and has the line of code under a failure", () => {
    expect(feedbackText(result, {}).split("\n").slice(0, 8)).toEqual([
      "✓ Bear moves, world (2/2)",
      "✗ Lion moves (0/1)   Lion.java:10",
      "    move  answer  from line  turns",
      "    1     LEFT    17         1      ◀",
      "  It starts over.",
      "    10 | turns = 0;",
      "? Husky creativity (2 pending)",
      "  The course staff will mark this by hand.",
    ]);
  });

  it("shows the same columns in CI and on the student's page", () => {
    expect(detailOf(wrong)).toContain("from line  turns");
    expect(studentPage("a", result, [])).toMatch(/>from line<.*>turns<.*>17</s);
  });

  it.each(STAFF_TEXT)("says %j to the staff alone", (words) => {
    const whole = { schemaVersion: 1 as const, assignment: "a", seed: "s", submissions: [result] };
    expect(classPage(whole, new Map(), [])).toContain(words);
    expect(feedbackText(result, {}) + studentPage("a", result, [])).not.toContain(words);
  });
});
