import { encode } from "iconv-lite";
import { assignmentOf } from "../../src/library/grading";
import { classIn, classOf, FAILED, publishWith, REVIEW, student } from "../reports/made-up";
import { folderWith } from "../support/command";

const latePolicy = { due: "2026-10-05T21:00:00-07:00", graceMinutes: 15, perDay: 2, most: 6 };
const ONE = { ...classOf(student("a")), latePolicy };
const ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,Critters (7)
Points Possible,,,,,20
"A, Student",1000,91000,sa,AA,
"B, Student",1001,91001,sb,AA,
"C, Student",1002,91002,sc,AB,
`;

describe("the late key", () => {
  const load = (late: string) =>
    assignmentOf({
      assignment: `${folderWith({ "a.yaml": `extends: critters-2009\nlate: ${late}` })}/a.yaml`,
    }).late;

  it("takes points, or a share of the total", () => {
    expect(
      load("{ due: 2026-10-05T21:00:00-07:00, graceMinutes: 15, perDay: 10%, most: 6 }"),
    ).toEqual(latePolicy);
  });

  it.each([
    ["{ due: 2026-10-05 21:00, perDay: 1 }", /has no time zone/],
    ["{ due: 2026-10-05, perDay: 1 }", /has no time of day/],
    ["{ due: 10/05/2026 21:00 -07:00, perDay: 1 }", /is ambiguous/],
    ["{ due: 2026-10-05T21:00Z, perDay: 110% }", /perDay.*0% to 100%/s],
  ])("refuses %s with the cause", (late, message) => {
    expect(() => load(late)).toThrow(message);
  });
});

describe("lateness", () => {
  it.each([
    ["2026-10-05 21:15", "", 20],
    ["2026-10-05 21:15:01", "", 18],
    ["2026-10-06 21:00", "", 18],
    ["2026-10-06 21:01", "", 16],
    ["2026-11-06 08:00", "", 14],
    ["2026-10-06T04:10:00Z", "", 20],
    ["2026-10-07 21:10", "2026-10-07 21:00", 20],
    ["2026-10-08 09:00", "2026-10-07", 18],
    ["", "", 20],
  ])("of work handed in at %j, with the extension %j, leaves %d", async (submitted, due, score) => {
    const { scores } = await publishWith(ONE, {
      students: `student,submitted,due\na,${submitted},${due}`,
    });
    expect(scores.a).toBe(score);
  });

  it("comes off after overrides, stops at 0, and is explained to the student", async () => {
    const two = { ...classOf(student("a"), student("b")), latePolicy };
    const students = "student,submitted\na,2026-10-06 08:00\nb,2026-10-06 08:00";
    const { scores, read } = await publishWith(two, {
      students,
      rows: ["a,total,12,", "b,total,1,"],
    });
    expect(scores).toEqual({ a: 10, b: 0 });
    expect(read("students/a.html")).toContain(
      "1 day late, which costs 2 points. It was handed in at 2026-10-06 08:00 (UTC-07:00)",
    );
  });

  it("takes the kinder reading of a date with no time of day, and says so", async () => {
    const { scores, text } = await publishWith(ONE, {
      students: "student,submitted\na,2026-10-06",
    });
    expect([scores.a, text]).toEqual([18, expect.stringContaining("A date has no time of day")]);
  });

  it.each([
    ["Blackboard", { "HW9_a_attempt_2026-10-06-21-05-00_Lion.java": "" }],
    ["Brightspace", { "1-2 - Student A - Oct 6, 2026 905 PM/Lion.java": "" }],
    [
      "Gradescope",
      {
        "submission_1/Lion.java": "",
        "submission_metadata.yml":
          "submission_1:\n  :submitters:\n  - :sid: a\n  :created_at: 2026-10-07 04:05:00.000000000 Z\n",
      },
    ],
  ])("is taken from %s's download", async (_, files) => {
    const { scores } = await publishWith({ ...(await classIn(folderWith(files))), latePolicy }, {});
    expect(Object.values(scores)).toEqual([16]);
  });

  it.each([
    ["Submitted for grading", "Tuesday, 6 October 2026, 9:05 PM", 16],
    ["Remis pour évaluation", "mardi 6 octobre 2026, 21:05", 16],
    ["Enviado", "martes, 6 de octubre de 2026, 21:05", 16],
    [
      "Submitted - Extension granted until: Tuesday, 6 October 2026, 11:00 PM",
      "Tuesday, 6 October 2026, 9:05 PM",
      20,
    ],
  ])("is taken from Moodle's worksheet: %s", async (status, time, score) => {
    const roster = `Identifier,Status,Grade,Last modified (submission),Last modified (grade)\nParticipant 1,"${status}",,"${time}",-`;
    expect(
      (await publishWith({ ...classOf(student("1")), latePolicy }, { roster })).scores[1],
    ).toBe(score);
  });

  it("is never guessed on Canvas, which may also deduct it", async () => {
    const download = folderWith({ "a_LATE_1000_1_Lion.java": "", "b_1001_2_Lion.java": "" });
    const { scores, text } = await publishWith({ ...(await classIn(download)), latePolicy }, {});
    expect(scores).toEqual({ 1000: 20, 1001: 20 });
    expect(text).toMatch(/lose points twice.\nwarning: Late on Canvas.*--students: 1000.\n$/);
  });
});

describe("a students file", () => {
  const plain =
    "student,section,submitted,due\n007,Salle d'été à côté,2026-10-14 21:30,2026-10-13 21:00\n";
  const withTimes = (submitted: string, due: string) =>
    `student,section,submitted,due\n007,Salle d'été à côté,"${submitted}","${due}"`;
  const CLASS = { ...classOf(student("007")), latePolicy };

  it.each<[string, string | Buffer]>([
    ["semicolons and a title", `Week 9;;;\r\n;;;\r\n${plain.replaceAll(",", ";")};;;\r\n`],
    ["UTF-16 and tabs", encode(plain.replaceAll(",", "\t"), "utf-16le", { addBOM: true })],
    ["Windows-1252", encode(plain, "windows-1252")],
    [
      "other headers, and an id without its zeros",
      plain.replace("student,", "Student ID,").replace("due", "Due Date").replace("007", "7"),
    ],
    ["American dates", withTimes("10/14/26 9:30 PM", "10/13/2026 21:00")],
    ["British dates", withTimes("14/10/2026 21:30", "13/10/2026 21:00:00")],
    ["German dates", withTimes("14.10.2026 21:30", "13.10.26 21:00")],
    ["dates in words", withTimes("Oct 14, 2026 9:30pm", "13-Oct-26 9 PM")],
    ["a spreadsheet's serial numbers", withTimes("46309.8958333333", "46308,875")],
    ["zones", withTimes("2026-10-15T04:30:00.000Z", "2026-10-14 00:00 EDT")],
  ])("reads the same with %s", async (_, students) => {
    expect((await publishWith(CLASS, { students })).result.submissions[0]).toMatchObject({
      section: "Salle d'été à côté",
      lateness: {
        submitted: "2026-10-14T21:30:00-07:00",
        due: "2026-10-13T21:00:00-07:00",
        days: 2,
      },
    });
  });

  it("reads a date in the order that another one shows", async () => {
    const { result } = await publishWith(CLASS, {
      students: withTimes("13/10/2026 08:00", "11/10/2026 21:00"),
    });
    expect(result.submissions[0].lateness?.days).toBe(2);
  });

  it.each([
    [withTimes("10/06/2026 21:00", ""), /line 2: submitted "10\/06\/2026 21:00" is ambiguous/],
    [withTimes("", "Friday"), /line 2: due "Friday" is not a date/],
    [withTimes("6-Oct", ""), /has no year/],
    [withTimes("2026-02-30", ""), /is not a real date/],
    [withTimes("2026-10-06 21:00 CST", ""), /unclear time zone/],
    ["student,section\n007,A\n7,B", /line 3: an earlier line gives 7 another value for section/],
    ["student,due\n007,Oct 6, 2026", /line 2: there are more cells than headers/],
    ["who,when\n007,", /no header row that names the column student/],
  ])("that is %j is refused with the cause", async (students, message) => {
    await expect(publishWith(CLASS, { students })).rejects.toThrow(message);
  });

  it("names students by any id of the roster, and is told of those it lacks", async () => {
    const students = 'student,section,remark\n"91,000",Evening,\nnobody,AA,';
    const { result, text } = await publishWith(classOf(student("1000")), {
      roster: ROSTER,
      students,
    });
    expect(result.submissions[0].section).toBe("Evening");
    expect(text).toMatch(/column "remark" is not used.\n.*line 3 was not applied/);
  });
});

describe("partners", () => {
  const students =
    "student,group,submitted\n1000,Pair 1,2026-10-06 08:00\n1001,pair\u00a01.,\n1002,,\nTotal,,";
  const HANDED_IN = { ...classOf(student("1000", FAILED), student("1002")), latePolicy };

  it("share the work's grade and its lateness, with a roster or without", async () => {
    const { read } = await publishWith(HANDED_IN, { roster: ROSTER, students });
    expect(read("gradebook.csv").match(/\d+$/gm)).toEqual(["20", "12", "12", "20"]);
    expect((await publishWith(HANDED_IN, { students })).scores).toEqual({
      1000: 12,
      1001: 12,
      1002: 20,
    });
  });

  it.each([
    ["1001,Lion/moves,8,", [16, 16]],
    ["1000,total,10,", [8, 8]],
    ["1001,adjustment/absent,-5,", [12, 7]],
  ])("get %j as %j", async (row, expected) => {
    const { scores } = await publishWith(HANDED_IN, { students, rows: [row] });
    expect([scores[1000], scores[1001]]).toEqual(expected);
  });

  it("wait together for a review", async () => {
    const { read } = await publishWith(classOf(student("1000", REVIEW)), {
      roster: ROSTER,
      students,
    });
    expect(read("gradebook.csv")).not.toContain('Student"');
  });

  it("share nothing if they handed in different work", async () => {
    const both = classOf(student("1000", FAILED), student("1001", {}, { digest: "other" }));
    const { scores, text } = await publishWith(both, { students });
    expect(scores).toEqual({ 1000: 14, 1001: 20 });
    expect(text).toContain("1000 and 1001 handed in different work");
  });
});

describe("a student who uploaded nothing", () => {
  const CLASS = classOf(student("1000"));

  it("gets an override's total, which is flagged if work arrives later", async () => {
    const reports = await publishWith(CLASS, {
      roster: ROSTER,
      rows: ["1001,total,20,Partner of 1000", "1002,adjustment,1,"],
    });
    expect(reports.read("gradebook.csv")).toMatch(/1001,91001,sb,AA,20\n$/);
    expect(reports.text).toContain("line 3 was not applied: 1002 (C, Student) has no work.");
    expect((await reports.publish(classOf(student("1000"), student("1001")))).text).toContain(
      "1001's submission has changed",
    );
  });

  it("gets 0 on request, which no row for everyone raises", async () => {
    const rows = ["*,adjustment/bonus,1,", "*,Lion/moves,at least 5,"];
    const { scores } = await publishWith(CLASS, { roster: ROSTER, rows }, { missing: "zero" });
    expect(scores).toEqual({ 1000: 21, 1001: 0, 1002: 0 });
  });

  it("gets no 0 when excused, when graded already, or when the roster is not this class's", async () => {
    const roster = ROSTER.replace("sb,AA,", "sb,AA,EX").replace("sc,AB,", "sc,AB,17");
    expect((await publishWith(CLASS, { roster }, { missing: "zero" })).scores).toEqual({
      1000: 20,
    });
    const strangers = await publishWith(
      classOf(student("x")),
      { roster: ROSTER },
      { missing: "zero" },
    );
    expect(strangers.scores).toEqual({ x: 20 });
    await expect(publishWith(CLASS, {}, { missing: "zero" })).rejects.toThrow("--missing needs");
  });
});
