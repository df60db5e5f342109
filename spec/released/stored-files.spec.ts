import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { critterGrader } from "../support/command";
import { jsonIn, releasedFiles, ROOT, succeeds } from "./released";

const CONTEST = "contest class --worlds 2 --rounds 20 --replays 0";
const OVERRIDDEN = { "correct-java": 6.5, "correct-typescript": 5, "lion-restarts-after-hop": 8 };

const textIn = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

function scoresIn(reports: string) {
  const submissions: { id: string; score: number }[] = jsonIn(reports, "results.json").submissions;
  return Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
}

/** Who won, and every world's counts. */
function outcomeIn(folder: string) {
  const { ranking, bouts } = jsonIn(folder, "contest.json");
  return { ranking, bouts };
}

describe("a released reports folder", () => {
  it("is graded again with its overrides, which stay as they are", async () => {
    const folder = releasedFiles();
    const reports = path.join(folder, "reports");
    const overrides = textIn(reports, "overrides.csv");
    const { stdout } = await succeeds("grade class", folder);
    expect(scoresIn(reports)).toEqual(OVERRIDDEN);
    expect(textIn(reports, "overrides.csv")).toBe(overrides);
    expect(textIn(reports, "results.json")).toContain("in person, with Zoë.");
    expect(textIn(reports, "results.json")).not.toContain('"stale"');
    expect(stdout).not.toContain("Marks changed");
    // The grader sets aside a file that it cannot read, or does not know as its own.
    expect(readdirSync(reports, { recursive: true }).join()).not.toContain("saved-");
  });

  it("still knows its marks, and which work each override was written about", async () => {
    const folder = releasedFiles();
    const work = path.join(folder, "class/lion-restarts-after-hop/Lion.java");
    copyFileSync(path.join(folder, "class/correct-java/Lion.java"), work);
    appendFileSync(path.join(folder, "reports/overrides.csv"), "correct-java,Lion/moves,1,\n");
    const { stdout } = await succeeds("grade class", folder);
    expect(stdout).toContain("6.5/8.75 → 3.5/8.75");
    const submissions: { id: string }[] = jsonIn(folder, "reports/results.json").submissions;
    const stale = submissions.filter((one) => JSON.stringify(one).includes('"stale":true'));
    expect(stale.map(({ id }) => id)).toEqual(["lion-restarts-after-hop"]);
  });
});

describe("released shards", () => {
  it("of a grading merge, with their marks and sources", async () => {
    const folder = releasedFiles();
    const merged = path.join(folder, "merged");
    await succeeds("merge shards/grade-2 shards/grade-1 --out merged", folder);
    const stored = ["grade-1", "grade-2"].flatMap(
      (part) => jsonIn(folder, "shards", part, "results.json").submissions,
    );
    expect(jsonIn(merged, "results.json").submissions).toMatchObject(
      stored.sort((a, b) => a.id.localeCompare(b.id)),
    );
    const lion = "correct-typescript/Lion.ts";
    expect(textIn(merged, "sources", lion)).toBe(textIn(folder, "class", lion));
  });

  it("of a contest merge to its ranking", async () => {
    const folder = releasedFiles();
    await succeeds("merge shards/contest-1 shards/contest-2 --out merged", folder);
    expect(outcomeIn(path.join(folder, "merged"))).toMatchObject(outcomeIn(folder));
  });
});

// Another release plays the journal's worlds again, as docs/contest.md says.
it("finishes an interrupted contest with the released ranking", async () => {
  const folder = releasedFiles();
  const released = outcomeIn(folder);
  const journal = path.join(folder, "reports/contest-journal.jsonl");
  copyFileSync(path.join(folder, "contest-journal.jsonl"), journal);
  await succeeds(CONTEST, folder);
  expect(outcomeIn(path.join(folder, "reports"))).toMatchObject(released);
  expect(existsSync(journal)).toBe(false);
});

it.each(["every-key", "buggles", "game-plan"])(
  "reads the released assignment file %s.yaml to the same checks and points",
  async (name) => {
    const folder = path.join(releasedFiles(), "assignments");
    const { stdout } = await succeeds(`assignment show ${name}.yaml --json`, folder);
    expect(JSON.parse(stdout)).toMatchObject(jsonIn(folder, `${name}.json`));
  },
);

describe.each([
  ["java", "Lion.java"],
  ["typescript", "Lion.ts"],
])("a released %s starter", (language, lion) => {
  it("builds, and passes the species that a student has finished", async () => {
    const folder = releasedFiles();
    const cwd = path.join(folder, "starters", language);
    copyFileSync(path.join(folder, `class/correct-${language}`, lion), path.join(cwd, lion));
    const { code, stdout } = await critterGrader(["check", "--json"], { cwd });
    const [result] = JSON.parse(stdout).submissions;
    expect(result.notes).toEqual([]);
    const checks: { id: string; status: string; diagnosis?: string }[] = result.checks;
    const due = checks.filter(({ id }) => /^Lion\/|\/compiles$/.test(id));
    // A species that is still the starter's compiles, and earns nothing.
    const outcomes = due.map(({ status, diagnosis }) => diagnosis ?? status).sort();
    expect([code, ...outcomes]).toEqual([
      1,
      ...Array(3).fill("not-written"),
      ...Array(7).fill("passed"),
    ]);
  });
});

it("keeps the files that released starters name", () => {
  const starter = path.join(ROOT, "fixtures/released/starters/typescript");
  const texts = textIn(starter, "tsconfig.json") + textIn(starter, ".github/workflows/check.yml");
  const named = texts.match(/dist\/[\w./]+/g) ?? [];
  expect(named.filter((file) => existsSync(path.join(ROOT, file)))).toEqual([
    "dist/index.d.ts",
    "dist/cli/main.js",
  ]);
});
