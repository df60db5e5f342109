import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import { zipOf } from "../intake/sample-files";
import { critterGrader, folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";
import { blocksOf } from "../support/guide";
import { classOf, FAILED, reportsFolder, student } from "../reports/made-up";

const ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,Critters (2001)
Points Possible,,,,,20
"A, Student",1001,,,Lab 1,
"B, Student",1002,,,Lab 1,
"C, Student",1003,,,Lab 1,
"D, Student",1004,,,Lab 1,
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

function download(sampleOfB: string) {
  return zipOf({
    ...uploads("astudent_LATE_1001", "all-correct-java"),
    ...uploads("bstudent_1002", sampleOfB),
    "cstudent_1003_5009_critters.pdf": "%PDF-1.7",
  });
}

it("goes from a Canvas zip, through overrides and regrades, to the import file, as the guide says", async () => {
  const cwd = folderWith({
    "submissions.zip": await download("lion-restarts-after-hop"),
    "roster.csv": ROSTER,
  });
  const commands = blocks("sh").map((line) => line.trim().split(" ").slice(1));
  const read = (name: string) => readFileSync(path.join(cwd, "reports", name), "utf8");
  const grades = () =>
    read("gradebook.csv")
      .split("\n")
      .slice(2, -1)
      .map((row) => row.replace(/.*",(\d+),.*,/, "$1 "));
  expect(commands).toHaveLength(3);

  const first = await critterGrader(commands[0], { cwd });
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("did not submit: 1004") });
  expect(grades()).toEqual(["1001 20", "1002 19"]);
  expect(read("index.html")).toContain("<code>1003,total,</code>");
  expect(read("overrides.csv")).toBe("student,check,points,comment\n");

  writeFileSync(path.join(cwd, "reports/overrides.csv"), blocks("csv")[0]);
  expect((await critterGrader(commands[1], { cwd })).stdout).toContain(blocks("text")[0]);
  expect(grades()).toEqual(["1001 18", "1002 19.5", "1003 12"]);
  expect(read("students/1002.html")).toContain("The handout was unclear about hops.");
  expect(read("students/1002.html")).not.toMatch(/astudent|cstudent|One day late/);
  expect(readdirSync(path.join(cwd, "reports/sources/1002"))).toContain("Lion.java");

  writeFileSync(path.join(cwd, "submissions.zip"), await download("all-correct-typescript"));
  const last = await critterGrader([...commands[2], "--json"], { cwd });
  expect(last.stderr).toContain("1002's submission has changed since the override of Lion/moves");
  expect(last.stdout).toBe(read("results.json"));
  expect(read("overrides.csv")).toBe(blocks("csv")[0]);
  const published = readFileSync(path.join(ROOT, "schemas/results.schema.json"), "utf8");
  const validate = new Ajv().compile(JSON.parse(published));
  validate(JSON.parse(last.stdout));
  expect(validate.errors).toBeNull();

  const nowhere = folderWith();
  const broken = await critterGrader(commands[2], {
    cwd,
    env: { PATH: nowhere, JAVA_HOME: nowhere },
  });
  expect(broken).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("The earlier result of 1001 is kept."),
  });
  expect(grades()).toEqual(["1001 18", "1002 19.5", "1003 12"]);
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
