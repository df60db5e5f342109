import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import { zipOf } from "../intake/sample-files";
import { critterGrader, folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";
import { blocksOf } from "../support/guide";
import { startReview } from "../support/watch";
import { classOf, FAILED, reportsFolder, student } from "../reports/made-up";

const ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,Critters (2001)
Points Possible,,,,,23
"A, Student",1001,,,Lab 1,
"B, Student",1002,,,Lab 1,
"C, Student",1003,,,Lab 1,
"D, Student",1004,,,Lab 1,
"E, Student",1005,,,Lab 2,
"F, Student",1006,,,Lab 2,
`;

const blocks = (language: string) => blocksOf("ta.md", language);

function uploads(prefix: string, sample: string) {
  const folder = path.join(ROOT, "student-submissions", sample);
  return Object.fromEntries(
    readdirSync(folder).map((name, at) => [
      `${prefix}_${5000 + at}_${name}`,
      readFileSync(path.join(folder, name)),
    ]),
  );
}

function download(more = {}) {
  return zipOf({
    ...uploads("astudent_LATE_1001", "all-correct-java"),
    ...uploads("bstudent_1002", "lion-restarts-after-hop"),
    "cstudent_1003_5009_critters.pdf": "%PDF-1.7",
    ...more,
  });
}

it("follows the week of docs/ta.md, from a Canvas zip to the import file and the feedback", async () => {
  const cwd = folderWith({
    "assignment.yaml": blocks("yaml")[0],
    "submissions.zip": await download(),
    "roster.csv": ROSTER,
  });
  const lines = blocks("sh").join("").trim().split("\n");
  const commands = lines.map((line) =>
    [...line.matchAll(/"(.*?)"|\S+/g)].map(([all, quoted]) => quoted ?? all).slice(1),
  );
  const [tuesday, marking, wednesday, thursday, markingAgain, friday, ...others] = commands;
  /** Gives the first item to each student whom the page lists as unmarked. */
  async function mark([name, ...flags]: string[]) {
    expect(name).toBe("review");
    const { ask, stop } = await startReview(flags, { cwd });
    for (const { needs, student, work } of (await ask({})).class.students) {
      if (!needs.includes("unmarked")) continue;
      await ask({
        action: { kind: "toggle", student, work, check: "Husky/creativity", item: "teamwork" },
      });
      await ask({ action: { kind: "accept", student, work } });
    }
    expect(await stop("SIGINT")).toBe(0);
  }
  const read = (name: string) => readFileSync(path.join(cwd, "reports", name), "utf8");
  const grades = () =>
    read("gradebook.csv")
      .split("\n")
      .slice(2, -1)
      .map((row) => row.replace(/.*",(\d+),.*,/, "$1 "));
  expect(others).toEqual([]);

  const first = await critterGrader(tuesday, { cwd });
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("did not submit: 1004") });
  expect(grades()).toEqual([]);
  await mark(marking);
  expect(grades()).toEqual(["1001 22", "1002 21"]);
  expect(read("index.html")).toContain("<code>1003,total,</code>");
  expect(read("overrides.csv")).toBe("student,check,points,comment\n");

  writeFileSync(path.join(cwd, "students.csv"), blocks("csv")[0]);
  writeFileSync(path.join(cwd, "reports/overrides.csv"), blocks("csv")[1]);
  expect((await critterGrader(wednesday, { cwd })).stdout).toContain(blocks("text")[0]);
  const settled = ["1001 20.7", "1002 21.5", "1003 12", "1004 21.5"];
  expect(grades()).toEqual(settled);
  expect(read("students/1004.html")).toMatch(
    /unclear about hops.*hidden until|hidden until.*unclear about hops/s,
  );
  expect(read("students/1004.html")).toContain("class Lion");
  expect(read("students/1002.html")).not.toMatch(/A, Student|C, Student|contest/);
  expect(readdirSync(path.join(cwd, "reports/sources"))).not.toContain("1004");

  cpSync(path.join(ROOT, "student-submissions/all-correct-typescript"), `${cwd}/1005`, {
    recursive: true,
  });
  expect((await critterGrader(thursday, { cwd })).stdout).toContain("New since the last run: 1005");
  await mark(markingAgain);
  expect(grades()).toEqual([...settled, "1005 22"]);
  expect(read("students/1002.html")).toContain("class Lion");

  const late = uploads("estudent_1005", "all-correct-typescript");
  writeFileSync(path.join(cwd, "submissions.zip"), await download(late));
  const last = await critterGrader([...friday, "--json"], { cwd });
  expect(grades()).toEqual([...settled, "1005 22", "1006 0"]);
  expect(last.stderr).toContain("feedback.zip has 4 files");
  expect(last.stdout).toBe(read("results.json"));
  expect(read("overrides.csv")).toBe(blocks("csv")[1]);
  const published = readFileSync(path.join(ROOT, "schemas/results.schema.json"), "utf8");
  const validate = new Ajv().compile(JSON.parse(published));
  validate(JSON.parse(last.stdout));
  expect(validate.errors).toBeNull();

  const nowhere = folderWith();
  const broken = await critterGrader(wednesday, {
    cwd,
    env: { PATH: nowhere, JAVA_HOME: nowhere },
  });
  expect(broken).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("The earlier result of 1001 and 1002 is kept."),
  });
  expect(grades()).toEqual([...settled, "1005 22"]);
  expect(read("students/1002.html")).not.toContain("hidden until");
});

it("grades the free species that the students file names, and updates only by the same rules", async () => {
  const husky = readFileSync(
    path.join(ROOT, "student-submissions/all-correct-typescript/Husky.ts"),
    "utf8",
  );
  const cwd = folderWith({
    "class/a/Wolf.ts": husky.replaceAll("Husky", "Wolf"),
    "class/a/Zebra.ts": husky.replaceAll("Husky", "Zebra"),
    "students.csv": "student,free\na,Zebra.ts",
    "other.yaml": "name: critters-2009\nextends: critters-2009\npoints: { Lion/moves: 9 }",
  });
  const { stdout } = await critterGrader("grade class --students students.csv --json".split(" "), {
    cwd,
  });
  expect(JSON.parse(stdout).submissions[0].notes.join()).toMatch(/Zebra.*staff|staff.*Zebra/);
  for (const flags of ["--seed other", "--assignment other.yaml"]) {
    const refused = await critterGrader(`grade class --update ${flags}`.split(" "), { cwd });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("without --update") });
  }
  const editionAfter = async (flags: string) =>
    JSON.parse((await critterGrader(`grade class --update ${flags}`.split(" "), { cwd })).stdout)
      .submissions[0].edition;
  expect(await editionAfter("--json --edition threat")).toBe("threat");
  expect(await editionAfter("--json")).toBe("infect-count");
});

it("makes the import file when it merges the parts of a class", async () => {
  const parts = [student("1001"), student("1002", FAILED)].map(async (one, at) => {
    const part = reportsFolder();
    await part.publish({ ...classOf(one), shard: { index: at + 1, count: 2, of: "run" } });
    return part.out;
  });
  const cwd = folderWith({
    "roster.csv": ROSTER,
    "reports/overrides.csv": "student,check,points\n1002,Lion/moves,5",
  });
  const args = ["merge", ...(await Promise.all(parts)), "--roster", "roster.csv"];
  expect(await critterGrader(args, { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("did not submit: 1003"),
  });
  expect(readFileSync(`${cwd}/reports/gradebook.csv`, "utf8")).toMatch(
    /1001,.*,20\n.*1002,.*,15\n$/,
  );
});
