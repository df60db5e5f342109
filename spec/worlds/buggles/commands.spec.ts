import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { findJdk } from "../../../src/hosts/java/jdk";
import { critterGrader, folderWith, run } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { startWatch } from "../../support/watch";

const FIXTURES = path.join(ROOT, "fixtures/buggles");

it("grades a class to pages and a gradebook", async () => {
  const cwd = folderWith({
    "roster.csv": [
      "Student,ID,SIS User ID,SIS Login ID,Section,Blanket (42)",
      "    Points Possible,,,,,10",
      ...["java", "script", "wrong"].map((id, index) => `Student ${index},${index + 1},,${id},A,`),
    ].join("\n"),
  });
  const answers = {
    java: "correct/row-by-row",
    script: "correct/snakes-ts",
    wrong: "faulty/misses-top-row",
  };
  for (const [id, answer] of Object.entries(answers)) {
    cpSync(path.join(FIXTURES, "picnic-blanket", answer), path.join(cwd, "class", id), {
      recursive: true,
    });
  }
  const flags = ["--assignment", "buggles-picnic-blanket", "--roster", "roster.csv"];
  const { code, stdout } = await critterGrader(["grade", "class", "--verbose", ...flags], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Passed \d+ of 15 worlds[^]*Start +Expected +Yours[^]*\(1,6\): expected green/,
  );

  const reports = path.join(cwd, "reports");
  const read = (file: string) => readFileSync(path.join(reports, file), "utf8");
  expect(read("gradebook.csv")).toMatch(/java,A,10\s[^]*script,A,10\s[^]*wrong,A,1\s/);
  const page = readdirSync(reports, { recursive: true, encoding: "utf8" }).find((file) =>
    /wrong.*\.html$/.test(file),
  );
  expect(read(page as string)).toMatch(/Expected[^]*Yours[^]*\(1,6\): expected green, found white/);
});

it("writes a Java starter folder in which a course's program runs alone, and passes", async () => {
  const cwd = folderWith();
  await critterGrader(["init", "--assignment", "buggles-shop-sign"], { cwd });
  // The API has a Body of its own, out of sight.
  const [sign, letterer] = readFileSync(
    path.join(FIXTURES, "shop-sign/correct/course-style/SignWorld.java"),
    "utf8",
  )
    .replaceAll("Letterer", "Body")
    .split(/(?=^class Body)/m);
  writeFileSync(path.join(cwd, "SignWorld.java"), `${sign}`);
  writeFileSync(path.join(cwd, "Body.java"), `import java.awt.*;\n${letterer}`);

  const [jdk, classes] = [await findJdk(), folderWith()];
  expect(await run(jdk.javac, ["-d", classes, "SignWorld.java"], { cwd })).toMatchObject({
    code: 0,
  });
  const { stdout } = await run(jdk.java, ["-cp", classes, "SignWorld"]);
  expect(stdout).toMatch(/heading = SOUTH[^]*critter-grader watch/);

  const checked = await critterGrader(["check"], { cwd });
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining("10/10") });
  expect(checked.stdout).not.toContain("Body");
});

const dropper = (count: number) => `import { Buggle } from "critter-grader";
export class Dropper extends Buggle { drop() { this.dropInt(${count}); return 1; } }`;
const DROPPING = `world: buggles
exercises: { Dropper: { method: int drop(), model: model/Dropper.ts, worlds: [{ size: 1x1 }] } }`;

it("refuses to merge shards that were graded with different models", async () => {
  const cwd = folderWith({
    "assignment.yaml": DROPPING,
    "model/Dropper.ts": "",
    "class/a/Dropper.ts": dropper(1),
    "class/b/Dropper.ts": dropper(1),
  });
  const grade = (shard: string, out: string, model: string) => {
    writeFileSync(path.join(cwd, "model/Dropper.ts"), model);
    return critterGrader(["grade", "class", "--shard", shard, "--out", out], { cwd });
  };
  await grade("1/2", "first", dropper(1));
  await grade("2/2", "same", dropper(1).replace("\n", "\r\n"));
  await grade("2/2", "other", dropper(2));
  expect(await critterGrader(["merge", "first", "other"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not parts of one run"),
  });
  expect((await critterGrader(["merge", "first", "same"], { cwd })).code).toBe(0);
});

it("keeps what a hidden check would find out of watch", async () => {
  const cwd = folderWith({
    "assignment.yaml": `${DROPPING}\nhidden: [Dropper/cells]`,
    "model/Dropper.ts": dropper(424242),
    "work/Dropper.ts": dropper(1),
  });
  const answer = await (await startWatch(["work"], { cwd })).ask({});
  expect(answer).toMatchObject({
    worlds: [{ passed: true }],
    film: { ending: "The program has finished." },
  });
  expect(JSON.stringify(answer)).not.toContain("424242");
});
