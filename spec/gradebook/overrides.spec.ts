import { encode } from "iconv-lite";
import {
  classOf,
  contentsOf,
  ERROR,
  FAILED,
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
  ])("%s", async (_, rows, scores) => {
    expect(await scoresWith(...rows)).toEqual(scores);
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
