import { readFileSync } from "node:fs";
import path from "node:path";
import { folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";
import { classIn, classOf, FAILED, publishWith, student } from "../reports/made-up";

const CASES = path.join(ROOT, "fixtures/gradebook");
const textOf = (...parts: string[]) => readFileSync(path.join(CASES, ...parts), "utf8");
const downloadOf = (...names: string[]) =>
  folderWith(Object.fromEntries(names.map((name) => [name, "class Lion {}"])));

/** The first submission scores 14, and the others 20. */
async function imported(download: string, roster: string, more = {}, options = {}) {
  const folder = path.isAbsolute(download) ? download : path.join(CASES, download, "download.zip");
  const reports = await publishWith(await classIn(folder, FAILED), { roster, ...more }, options);
  return { ...reports, rows: reports.read("gradebook.csv").trim().split("\n") };
}

describe("a Moodle group", () => {
  const CASE = "moodle-group-id-taken-for-participant";
  const worksheet = textOf(CASE, "worksheet.csv");

  it.each([
    ["English", worksheet],
    ["French", worksheet.replace("Group", "Groupe").replace("Full name", "Nom complet")],
    ["a worksheet whose names have underscores", worksheet.replaceAll("Team ", "Team_")],
  ])("gives every member the grade, and nobody else, in %s", async (_, roster) => {
    const { rows, text } = await imported(CASE, roster);
    expect(rows.slice(1)).toEqual([
      "Participant 10,14,-",
      "Participant 11,14,-",
      "Participant 12,20,-",
    ]);
    expect(text).toContain("did not submit: Participant 13 (Student D).");
  });

  it("gives nobody a grade when the worksheet's groups cannot be found", async () => {
    const { rows, text } = await imported(CASE, worksheet.replace("Group", "Ryhmä"));
    expect(rows).toHaveLength(1);
    expect(text).toContain("not on the roster: 12 (Team Red); 13 (Team Blue).");
  });

  it("is found in an older site's folder for each member, and as the default group", async () => {
    const download = downloadOf(
      "Team Red-Student B_11_assignsubmission_file_/Lion.java",
      "Default group_assignsubmission_file/Lion.java",
    );
    const { rows } = await imported(download, worksheet.replace("Team Green", "Default group"));
    expect(rows.slice(1)).toEqual(["Participant 11,14,-", "Participant 13,20,-"]);
  });

  it("takes overrides for the group, for one member, and for a student with no work", async () => {
    const rows = [
      "Team Red,Lion/moves,8,",
      "Student B,adjustment,-1,",
      "Participant 13,total,3,",
      "13,total,19,",
    ];
    const done = await imported(CASE, worksheet, { rows });
    expect(done.rows.slice(1).map((row) => row.split(",")[1])).toEqual(["18", "17", "19", "3"]);
    expect(done.text).toContain(
      "line 5 is applied to the Moodle group whose id is 13, and not to Participant 13",
    );
  });

  it("gets a member's extension, named by participant number", async () => {
    const latePolicy = { due: "2026-10-05T21:00:00-07:00", graceMinutes: 0, perDay: 2 };
    const result = { ...(await classIn(path.join(CASES, CASE, "download.zip"))), latePolicy };
    const { scores } = await publishWith(result, {
      roster: worksheet,
      students: "student,due\n12,2026-10-06 21:00",
    });
    expect(scores).toEqual({ 12: 18, 13: 20 });
  });
});

describe("a Moodle worksheet", () => {
  it.each([
    ["fr.csv", "Identifiant,Note,Dernière modification (note)", "Participant"],
    ["es.csv", "Identificador,Calificación,Última modificación (calificación)", "Participante"],
  ])("is read in translation: %s", async (file, head, word) => {
    const CASE = "moodle-french-spanish-no-grades";
    const { rows, text } = await imported(CASE, textOf(CASE, file));
    expect(rows).toEqual([head, `${word}900110,14,-`, `${word}900111,20,-`]);
    expect(text).not.toContain("warning");
  });

  it("is sent back with no comments, and with the way to make a second import count", async () => {
    const CASE = "moodle-feedback-comment-rewritten";
    const { rows, text } = await imported(CASE, textOf(CASE, "worksheet.csv"));
    expect(rows.slice(0, 2)).toEqual([
      "Identifier,Grade,Last modified (grade)",
      'Participant 10,14,"Tuesday, 6 October 2026, 10:00 AM"',
    ]);
    expect(text).toContain('For a second import, tick "Allow updating records');
  });

  it.each([
    ["scale.csv", /will skip these rows, as the assignment is graded on a scale.*: 10 /],
    [
      "locked.csv",
      /will skip these rows, as their grades are locked.*: 10 .*\n.*only a draft: 10 /,
    ],
  ])("has rows that Moodle will skip: %s", async (file, warning) => {
    const CASE = "moodle-rows-that-will-be-skipped";
    expect((await imported(CASE, textOf(CASE, file))).text).toMatch(warning);
  });

  it("is matched under blind marking", async () => {
    const roster =
      "Identificador,Estado,Calificación,Última modificación (calificación)\nParticipante7,Enviado,,-\n";
    const { rows } = await imported(
      downloadOf("Participante_7_assignsubmission_file/Lion.java"),
      roster,
    );
    expect(rows[1]).toBe("Participante7,14,-");
  });
});

describe("a Canvas export", () => {
  const GROUPS = "canvas-group-name-ends-in-number";

  it("is matched to groups whose names end in a number, and no member's 0 replaces their grade", async () => {
    const { rows, text } = await imported(
      GROUPS,
      textOf(GROUPS, "roster.csv"),
      {},
      { missing: "zero" },
    );
    expect(rows.slice(2).map((row) => row.split(",")[2])).toEqual(["1001", "1003", "1005"]);
    expect(text).toContain("Canvas gives them their group's grade if it has one: 1002");
    expect(text).toContain("Not given 0, because Canvas would give it to their whole group");
    expect(text).not.toContain("did not submit");
  });

  it("may have first and last names apart", async () => {
    const CASE = "canvas-split-names-export-refused";
    expect((await imported(CASE, textOf(CASE, "roster.csv"))).rows).toEqual([
      "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Critters (77)",
      "Points Possible,,,,,,20",
      "A,Student,1001,s1,stua,A,14",
      "B,Student,1002,s2,stub,A,20",
    ]);
  });

  it.each([
    ['"Student, Test"', ""],
    ['"prueba, Estudiante de"', "a1".repeat(20)],
  ])("has a test student, %s, who is not missing work", async (name, login) => {
    const roster = `Student,ID,SIS User ID,SIS Login ID,Section\nA,1,,,\n${name},2,,${login},\n`;
    for (const missing of [undefined, "zero"] as const) {
      const { scores, text } = await publishWith(classOf(student("1")), { roster }, { missing });
      expect(scores).toEqual({ 1: 20 });
      expect(text).not.toContain("warning");
    }
  });
});

describe("a number of another kind", () => {
  const roster =
    'Student,ID,SIS User ID,SIS Login ID,Section\n"Alpha, Ann",1001,1002,a,\n"Beta, Ben",1002,7,b,\n';
  const idsIn = (rows: string[]) => rows.slice(2).map((row) => row.split(",")[2]);

  it.each([
    ["a Moodle participant's", "Ann Alpha_1002_assignsubmission_file/Lion.java", ["1001"]],
    ["a Brightspace user's", "1002-5 - Ann Alpha - Oct 5, 2026 905 PM/Lion.java", ["1001"]],
    ["a Canvas user's who has left", "gammagil_7_5001_Lion.java", []],
    ["an anonymous Canvas id", "anon_1002_5001_Lion.java", []],
    ["a folder's that fits two columns", "1002/Lion.java", []],
  ])("is not matched: %s", async (_, upload, ids) => {
    expect(idsIn((await imported(downloadOf(upload), roster)).rows)).toEqual(ids);
  });

  it("is told from the right kind by the other folders", async () => {
    const { rows } = await imported(downloadOf("1002/Lion.java", "7/Lion.java"), roster);
    expect(rows.slice(2)).toEqual(['"Alpha, Ann",1001,1002,a,,14', '"Beta, Ben",1002,7,b,,20']);
  });
});
