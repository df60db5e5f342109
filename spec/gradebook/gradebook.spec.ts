import path from "node:path";
import { encode } from "iconv-lite";
import type { Result } from "../../src/grading/result";
import { classOf, ERROR, FAILED, reportsFolder, REVIEW, student } from "../reports/made-up";

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (2000),Critters (2001),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"A, Student",1001,0071,stua,Lab 1,4,,80
"B, Student",1002,0072,stub,Lab 1,5,9,90
"C, Student",1003,0073,stuc,Lab 1,5,9,90
"D, Student",1004,0074,stud,Lab 2,3,,60
"E, Student",1005,0075,stue,Lab 2,3,EX,60
`;
const CANVAS_HEAD =
  "Student,ID,SIS User ID,SIS Login ID,Section,Critters (2001)\nPoints Possible,,,,,20\n";
const ONE = classOf(student("1001", FAILED));

async function filled(roster: string | Buffer, result: Result, options = {}) {
  const reports = reportsFolder({ "roster.csv": roster });
  const { text } = await reports.publish(result, {
    roster: path.join(reports.out, "roster.csv"),
    ...options,
  });
  return { text, csv: reports.read("gradebook.csv") };
}

describe("a Canvas gradebook", () => {
  it("has only settled grades, and everyone else is listed", async () => {
    const { csv, text } = await filled(
      CANVAS,
      classOf(
        student("1001", FAILED),
        student("1002", REVIEW),
        student("1003", ERROR),
        student("1005"),
        student("1009", {}, { name: "dstudent" }),
      ),
    );
    expect(csv).toBe(`${CANVAS_HEAD}"A, Student",1001,0071,stua,Lab 1,14\n`);
    expect(text).toContain("pending points are settled: 1002 (B, Student).");
    expect(text).toContain("error of the grader: 1003 (C, Student).");
    expect(text).toContain("excused: 1005 (E, Student).");
    expect(text).toContain("did not submit: 1004 (D, Student).");
    expect(text).toContain("not on the roster: 1009 (dstudent).");
  });

  it.each<[string, string | Buffer]>([
    ["semicolons", CANVAS.replace(/,(?! )/g, ";").replaceAll(".00", ",00")],
    ["UTF-16", encode(CANVAS, "utf-16le", { addBOM: true })],
    ["a title and empty rows", `\ufeffCS 1 grades,,,\n\n${CANVAS},,,,,,,\n`],
  ])("is the same from a roster with %s", async (_, roster) => {
    expect((await filled(roster, ONE)).csv).toBe((await filled(CANVAS, ONE)).csv);
  });

  it("finds folders that are named by login or name, and gives neither of two a shared row", async () => {
    const { csv, text } = await filled(
      CANVAS,
      classOf(student("STUA"), student("Student B"), student("1003"), student("stuc")),
    );
    expect(
      csv
        .split("\n")
        .slice(2, -1)
        .map((row) => row.split(",")[2]),
    ).toEqual(["1001", "1002"]);
    expect(text).toContain("same row of the roster: 1003 (C, Student); stuc (C, Student).");
  });

  it("asks which column to fill when that is in doubt", async () => {
    const roster = CANVAS.replace("Critters", "HW9");
    await expect(filled(roster, ONE)).rejects.toThrow('--column: "Quiz (2000)" or "HW9 (2001)"');
    expect((await filled(roster, ONE, { column: "hw9" })).csv).toContain("Section,HW9 (2001)\n");
  });

  it("knows a column by its id in full-width brackets", async () => {
    const { csv } = await filled(CANVAS.replace(/ \((\d+)\)/g, "（$1）"), ONE);
    expect(csv).toContain("Section,Critters（2001）\n");
  });

  it("warns of a column with other points, and converts to them on request", async () => {
    const roster = CANVAS.replace("20.00", "100");
    expect((await filled(roster, ONE)).text).toContain(
      "is out of 100, but the scores are out of 20",
    );
    expect((await filled(roster, ONE, { scale: true })).csv).toContain("Lab 1,70\n");
  });

  it("creates a column with its points, and keeps a formula from running", async () => {
    const { csv } = await filled("Student,ID,SIS User ID,Section\n=1+1,1001,7,Lab\n", ONE);
    expect(csv).toBe(
      `Student,ID,Section,critters-2009\nPoints Possible,,,20\n"'=1+1",1001,Lab,14\n`,
    );
  });
});

it.each([
  [
    "Identifier,Full name,Grade,Last modified (submission),Last modified (grade),Feedback comments",
    "Participant",
  ],
  [
    "ID,Vollständiger Name,Bewertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback",
    "Teilnehmer/in",
  ],
])("fills in a Moodle worksheet and leaves its comments alone: %s", async (head, word) => {
  const { csv } = await filled(
    `${head}\n${word} 1001,Student A,,-,-,Good\n${word} 1002,Student B,,-,-,\n`,
    ONE,
  );
  const [id, , grade, , modified] = head.split(",");
  expect(csv).toBe(`${id},${grade},${modified}\n${word} 1001,14,-\n`);
});

it("fills in a Blackboard column by its id, with the feedback as text and every cell in quotes", async () => {
  const head = [
    "Last Name",
    "Username",
    "Total [Total Pts: up to 20 Score] |1",
    "HW9 [Total Pts: 20 Score] |2001",
  ];
  const roster = encode(`${head.join("\t")}\n\tstua\t3\tNeeds Grading\n`, "utf-16le", {
    addBOM: true,
  });
  const message = 'A List<String> of "turns"';
  const { csv } = await filled(roster, classOf(student("stua", { ...FAILED, message })));
  expect(csv).toMatch(
    /^"Last Name","Username","HW9 \[Total Pts: 20 Score\] \|2001","Feedback to Learner","Feedback Format"\n"","stua","14",".*List&lt;String&gt; of ""turns"".*14\/20","SMART_TEXT"\n$/s,
  );
});

it("matches Brightspace by name, since a download's number may be someone else's id", async () => {
  const grade = "Critters Points Grade <Numeric MaxPoints:20>";
  const roster = `OrgDefinedId,Username,Last Name,First Name,${grade},End-of-Line Indicator
#0555,#stua,A,Student,,#
#1001,#stub,B,Student,,#
#0557,#stuc,C,Student,,#
#0558,#stuc2,C,Student,,#
`;
  const { csv, text } = await filled(
    roster,
    classOf(
      student("1001", FAILED, { name: "Student A" }),
      student("1003", {}, { name: "Student C" }),
    ),
  );
  expect(csv).toBe(`OrgDefinedId,Username,${grade},End-of-Line Indicator\n#0555,#stua,14,#\n`);
  expect(text).toContain("more than one row of the roster fits: 1003");
});

it("names the platforms when a roster is from none of them", async () => {
  await expect(filled("who,mark\na,1\n", ONE)).rejects.toThrow(
    /roster.csv has no header.*Canvas, Moodle/,
  );
});
