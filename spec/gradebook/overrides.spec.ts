import { encode } from "iconv-lite";
import { githubAnnotations } from "../../src/reports/ci/github";
import { junitXml } from "../../src/reports/ci/junit";
import { failedIds, submissionText } from "../../src/reports/terminal";
import {
  classOf,
  contentsOf,
  ERROR,
  FAILED,
  publishWith,
  reportsFolder,
  REVIEW,
  student,
} from "../reports/made-up";

const CLASS = classOf(
  student("007", FAILED),
  student("b", REVIEW, { name: "Student B" }),
  student("c"),
);

async function scoresWith(...rows: string[]) {
  const reports = reportsFolder();
  reports.override(...rows);
  const { result } = await reports.publish(CLASS);
  return result.submissions.map(({ score, pending }) => (pending > 0 ? "pending" : score));
}

describe("an override", () => {
  it.each([
    ["sets a check's points", ["007,Lion/moves,7.5,"], [17.5, "pending", 20]],
    ["settles a review, by name too", ["student b,Lion/moves,0,"], [14, 10, 20]],
    ["for one student wins over one for all", ["c,Lion/moves,1,", "*,Lion/moves,9,"], [19, 19, 11]],
    ["with only a comment changes no mark", ["*,Lion/moves,,See me"], [14, "pending", 20]],
    [
      "sets a total and adjusts it",
      ["b,total,15,", "b,adjustment,-2,", "007,adjustment,-99,"],
      [0, 13, 20],
    ],
    ["that adjusts settles no review", ["*,adjustment,1,"], [15, "pending", 21]],
    [
      "with a name adds to every other adjustment",
      [
        "*,adjustment/bonus,1,",
        "007,adjustment,-2,",
        "007,Adjustment / contest,0.5,",
        "c,adjustment/bonus,2,",
      ],
      [13.5, "pending", 23],
    ],
    [
      "of at least raises, and settles no review",
      ["*,Lion/moves,at least 7.5,"],
      [17.5, "pending", 20],
    ],
    ["of at least full points settles one", ["*,Lion/moves,At Least 10,"], [20, 20, 20]],
    [
      "of at least raises a mark that another row set",
      [
        "*,Lion/moves,at least 6,",
        "007,Lion/moves,5,",
        "b,Lion/moves,8,",
        "007,total,at least 17,",
      ],
      [17, 18, 20],
    ],
  ])("%s", async (_, rows, scores) => {
    expect(await scoresWith(...rows)).toEqual(scores);
  });

  it.each([
    [
      ["*,Lion/moves,5,"],
      'line 2 lowers the mark of 1 student. To only raise marks, write "at least 5".',
    ],
    [["*,adjustment/quiz,-1,"], "line 2 lowers the mark of 3 students."],
    [
      ["*,adjustment,1,", "c,adjustment,-2,"],
      "line 2 does not count for 1 student whose own adjustment replaces it: c.",
    ],
    [["b,Lion/moves,at least 1,"], "line 2 does not settle Lion/moves for b."],
  ])("says what %j does that may be a surprise", async (rows, warning) => {
    expect((await publishWith(CLASS, { rows })).text).toContain(warning);
  });

  it("of at least says who gains on a check that was not tried, and shows only to those it raises", async () => {
    const both = classOf(student("broken", { status: "blocked", score: 0 }), student("correct"));
    const { text, result } = await publishWith(both, { rows: ["*,Lion/moves,at least 5,Unclear"] });
    expect(text).toContain("gives points to 1 student whose Lion/moves was not tried: broken.");
    expect(result.submissions[1]).toEqual(student("correct"));
  });

  it("of part of the points is shown as a mark, unless the grader found a fault", async () => {
    const { read, result } = await publishWith(CLASS, {
      rows: ["b,Lion/moves,7.5,Nice idea", "007,Lion/moves,5,"],
    });
    const shown = [
      read("students/b.html").replace(/<style.*style>/s, ""),
      submissionText(result.submissions[1]),
    ];
    expect(shown.join()).not.toMatch(/✗|failed/);
    expect(shown[0]).toContain("moves marked 7.5/10");
    expect(result.submissions.map(failedIds)).toEqual([["Lion/moves"], [], []]);
    const alone = classOf(result.submissions[1]);
    expect(githubAnnotations(alone, () => undefined)).toBe("");
    expect(junitXml(alone, () => undefined)).not.toContain("<failure");
  });

  it("is read from every file that is named, and says whose it is", async () => {
    const head = "student,check,points\n";
    const reports = reportsFolder({
      "one.csv": `${head}007,total,1`,
      "two.csv": `${head}b,total,2`,
      "clash.csv": `${head}b,total,3`,
    });
    const files = (...names: string[]) => ({
      overrides: names.map((name) => `${reports.out}/${name}.csv`),
    });
    const { result } = await reports.publish(CLASS, files("one", "two"));
    expect(result.submissions.map(({ total }) => total)).toEqual([
      { points: 1, marker: "one" },
      { points: 2, marker: "two" },
      undefined,
    ]);
    await expect(reports.publish(CLASS, files("two", "clash"))).rejects.toThrow(
      /clash.csv, line 2: .*two.csv, line 2 also overrides/,
    );
  });

  it("for everyone gives no grade to a student with an error", async () => {
    const reports = reportsFolder();
    reports.override("*,Lion/moves,0,", "*,total,0,");
    const { result } = await reports.publish(classOf(student("a", ERROR)));
    expect(result.submissions[0].score).toBeNull();
  });

  it("leaves the grader's own mark when it is removed, even from a kept result", async () => {
    const reports = reportsFolder();
    reports.override("a,Lion/moves,9,Fine");
    await reports.publish(classOf(student("a", FAILED)));
    reports.override();
    const { result, text } = await reports.publish(classOf(student("a", ERROR)));
    expect(result.submissions[0].checks).toEqual(student("a", FAILED).checks);
    expect(text).toContain("Lion/moves: 9/10 → 4/10 (override removed)");
  });

  it("is flagged on every run after the work changes, until the TA edits it", async () => {
    const reports = reportsFolder();
    const changed = classOf(student("a", FAILED, { digest: "second" }));
    await reports.publish(classOf(student("a", FAILED)));
    reports.override("a,Lion/moves,9,Fine");
    for (const result of [changed, changed, classOf(student("z")), changed]) {
      const { text } = await reports.publish(result);
      expect(text.includes("a's submission has changed")).toBe(result === changed);
    }
    expect(reports.read("index.html")).toContain("changed since an override");
    expect(reports.read("grades.csv")).toContain("a,,19,");
    reports.override("a,Lion/moves,9,Still fine");
    expect((await reports.publish(changed)).text).not.toContain("has changed");
  });

  it("is reported when its student or check is unknown, or could be either of two", async () => {
    const reports = reportsFolder();
    reports.override("x,Lion/moves,1,", "01,Lion/move,1,", "1,Lion/moves,1,");
    const { text, result } = await reports.publish(classOf(student("01"), student("001")));
    expect(text).toMatch(/line 2 was not applied: no submission has the id "x"/);
    expect(text).toMatch(/line 3 was not applied: .*The nearest is Lion\/moves/);
    expect(text).toMatch(/line 4 was not applied: "1" could be 01 or 001/);
    expect(reports.read("index.html")).toContain("line 2 was not applied");
    expect(result.submissions.map(({ score }) => score)).toEqual([20, 20]);
  });

  it("that came with a joined result is not dropped in silence", async () => {
    const part = reportsFolder();
    part.override("007,Lion/moves,9,");
    const { text } = await reportsFolder().publish((await part.publish(CLASS)).result);
    expect(text).toContain("007 came with an override of Lion/moves");
  });
});

describe("an overrides file", () => {
  const plain = 'student,check,points,comment\n007,Lion/moves,7.5,"Très bien, mostly"\n';
  const semicolons = "student;check;points;comment\r\n007;Lion/moves;7,5;Très bien, mostly\r\n";

  it.each<[string, string | Buffer]>([
    ["semicolons and decimal commas", semicolons],
    ["a byte order mark", `\ufeff${plain}`],
    ["UTF-16 and tabs", encode(semicolons.replaceAll(";", "\t"), "utf-16le", { addBOM: true })],
    ["Windows-1252", encode(plain, "windows-1252")],
    ["other letter case", plain.replace("student,check", "Student,CHECK").replace("Lion", "lion")],
    ["a title and empty rows", `sep=;\nWeek 9;;;\n;;;\n${semicolons};;;\n\n`],
    ["scientific notation", plain.replace("7.5", "7.5E+00")],
    ["an id without its zeros", plain.replace("007", "7")],
    ["a comment without quotes", plain.replaceAll('"', "")],
    [
      "other columns, in another order",
      'Comment,By,Points,Check,Student\n"Très bien, mostly",TA,7.5,Lion/moves,007',
    ],
    ["its header sorted to the end", plain.trim().split("\n").reverse().join("\n")],
  ])("reads the same with %s", async (_, content) => {
    const reports = reportsFolder({ "overrides.csv": content });
    const { result } = await reports.publish(CLASS);
    expect(result.submissions[0].checks[1].override).toMatchObject({
      points: 7.5,
      comment: "Très bien, mostly",
    });
  });

  it.each([
    [["c,Lion/moves,lots,"], /line 2: the points are "lots"/],
    [["", "c,Lion/moves,11,"], /line 3: Lion\/moves is out of 10/],
    [["c,Lion/moves,-1,"], /line 2: .*"adjustment"/],
    [["c,Lion/moves,7,5,Good"], /line 2: if 7,5 is one number, write 7.5/],
    [['c,Lion/moves,1,"Good', "b,Lion/moves,1,"], /line 2: a quote is opened/],
    [["c,Lion/moves,1,", "C,lion/moves,2,"], /line 3: line 2 also overrides/],
    [["c,adjustment,-2,", "c,adjustment,1,"], /line 3: .*such as adjustment\/late/],
    [["c,adjustment,at least 1,"], /line 2: "at least" is for a check/],
    [["c,Lion/moves,at least 7,5"], /line 2: if at least 7,5 is one number/],
    [["1.23457E+11,Lion/moves,1,"], /line 2: a spreadsheet has rounded the id/],
    [[",Lion/moves,1,"], /line 2: there is no student/],
  ])("with %j is refused, and the reports stay as they were", async (rows, message) => {
    const reports = reportsFolder();
    await reports.publish(CLASS);
    reports.override(...rows);
    const before = contentsOf(reports.out);
    await expect(reports.publish(classOf(student("c", FAILED), student("b")))).rejects.toThrow(
      message,
    );
    expect(contentsOf(reports.out)).toEqual(before);
  });

  it.each([
    ["PK\x03\x04", /Save it as CSV/],
    ["c,Lion/moves,1,\n", /no header row that names the columns student, check and points/],
  ])("that is %j is refused with the cause", async (content, message) => {
    await expect(reportsFolder({ "overrides.csv": content }).publish(CLASS)).rejects.toThrow(
      message,
    );
  });
});
