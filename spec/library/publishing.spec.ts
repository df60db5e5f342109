import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { readResult, republish } from "../../src/library/publishing";
import { studentPage } from "../../src/reports/html/student-page";
import { fileNamesOf } from "../../src/reports/store/file-names";
import { ROOT } from "../support/fixtures";
import { folderWith, run } from "../support/command";
import {
  classOf,
  contentsOf,
  ERROR,
  FAILED,
  publishWith,
  reportsFolder,
  student,
} from "../reports/made-up";

const sources = ({ id }: { id: string }) =>
  Promise.resolve([{ path: "Lion.java", text: `// by ${id}\n` }]);
const BOTH = classOf(student("a", FAILED), student("b"));
const saved = (out: string) =>
  Object.entries(contentsOf(out)).filter(([name]) => name.includes(".saved-"));

describe("a regrade", () => {
  it("writes the same bytes, and says that nothing changed", async () => {
    const reports = reportsFolder();
    reports.override("a,Lion/moves,5,Close");
    await reports.publish(BOTH, { sources });
    const first = contentsOf(reports.out);
    expect((await reports.publish(BOTH, { sources })).text).toBe(
      "No marks changed since the last run.\n",
    );
    expect(contentsOf(reports.out)).toEqual(first);
  });

  it("says whose marks changed and why", async () => {
    const reports = reportsFolder();
    await reports.publish(BOTH);
    const { text } = await reports.publish(
      classOf(student("a", {}, { digest: "second" }), student("b", FAILED), student("c")),
    );
    expect(text).toContain(
      "a: 14/20 → 20/20\n    Lion/moves: 4/10 → 10/10 (the submission changed)",
    );
    expect(text).toContain("10/10 → 4/10 (the assignment or the grader changed)");
    expect(text).toContain("New since the last run: c.");
  });

  it("keeps a good result through errors, but no outdated one in the gradebook", async () => {
    const reports = reportsFolder({ "roster.csv": "Student,ID,Section\nA,a,1\nB,b,1\n" });
    await reports.publish(BOTH, { sources });
    const broken = classOf(student("a", ERROR), student("b", ERROR, { digest: "second" }));
    await reports.publish(broken);
    const { result, text } = await reports.publish(broken, {
      roster: path.join(reports.out, "roster.csv"),
    });
    expect(result.submissions.map(({ score }) => score)).toEqual([14, 20]);
    expect(text).toContain(
      "The earlier result of a is kept. This run ended in an error: There is no JDK.",
    );
    expect(reports.read("gradebook.csv")).toMatch(/20\nA,a,1,14\n$/);
    expect(reports.read("students/b.html")).toContain("// by b");
    expect((await reports.publish(BOTH)).result).toEqual(BOTH);
  });

  it("removes the files of a student who is gone, and nobody else's", async () => {
    const own = { "notes.txt": "mine", "students/list.txt": "mine", "index.html": "mine" };
    const reports = reportsFolder(own);
    await reports.publish(BOTH, { sources });
    await reports.publish(classOf(student("a")), { sources });
    const files = contentsOf(reports.out);
    expect(Object.keys(files).filter((name) => name.includes("/"))).toEqual([
      "sources/a/Lion.java",
      "students/a.html",
      "students/list.txt",
    ]);
    expect(Object.values(files).filter((text) => text === "mine")).toHaveLength(3);
    expect(JSON.parse(saved(reports.out)[1][1])).toEqual(BOTH);
  });

  it.each([
    ["is damaged", '{"schemaVersion": 1, "subm'],
    ["is for other", JSON.stringify({ ...BOTH, assignment: "other" })],
    ["holds part 1/2", JSON.stringify({ ...BOTH, shard: { index: 1, count: 2, of: "x" } })],
  ])("saves a results.json that %s, and compares nothing", async (cause, content) => {
    const reports = reportsFolder({ "results.json": content });
    const { text } = await reports.publish(classOf(student("a", ERROR)));
    expect(text).toMatch(
      new RegExp(`^warning: .*${cause}.*It is saved as results.saved-\\w+.json.\n`),
    );
    expect(saved(reports.out).map(([, copy]) => copy)).toEqual([content]);
  });

  it("does not apply another assignment's overrides", async () => {
    const reports = reportsFolder();
    await reports.publish(BOTH);
    reports.override("a,Lion/moves,0,");
    await expect(reports.publish({ ...BOTH, assignment: "other" })).rejects.toThrow("--out");
  });
});

describe("an update", () => {
  const THREE = classOf(student("a", FAILED), student("b"), student("c"));
  const RESUBMITTED = classOf(student("a", {}, { digest: "second" }));

  it("is asked for when a run would drop most of the class", async () => {
    const reports = reportsFolder();
    await reports.publish(THREE, { sources });
    const before = contentsOf(reports.out);
    await expect(reports.publish(RESUBMITTED)).rejects.toThrow("Add --update");
    expect(contentsOf(reports.out)).toEqual(before);
    const { result } = await reports.publish(RESUBMITTED, { replace: true });
    expect(result.submissions).toHaveLength(1);
  });

  it("leaves the reports that grading the whole class again would", async () => {
    const [reports, whole] = [reportsFolder(), reportsFolder()];
    for (const folder of [reports, whole]) {
      folder.override("b,Lion/moves,5,Close", "*,adjustment/bonus,1,");
      await folder.publish(THREE, { sources });
    }
    await reports.publish(RESUBMITTED, {
      update: true,
      sources: (one) => (one.id === "a" ? sources(one) : Promise.resolve(undefined)),
    });
    await whole.publish(classOf(...RESUBMITTED.submissions, ...THREE.submissions.slice(1)), {
      sources,
    });
    const [updated, again] = [reports, whole].map(({ out }) => ({
      ...contentsOf(out),
      "report-manifest.json": "",
    }));
    expect(updated).toEqual(again);
    expect((await reports.publish(THREE)).text).toContain(
      "the last --update, which is undone for a.",
    );
  });

  it("refuses results that it cannot keep", async () => {
    const reports = reportsFolder({ "results.json": "{" });
    await expect(reports.publish(RESUBMITTED, { update: true })).rejects.toThrow(
      "cannot be updated",
    );
  });
});

it("publishes stored results again, by the last run's flags and the files as they are now", async () => {
  const latePolicy = { due: "2026-10-05T21:00:00+00:00", graceMinutes: 0, perDay: 2 };
  const files = {
    roster: "Student,ID,Section\nA,a,1\nB,b,1\nC,c,2\nD,d,2\n",
    students: "student,group,submitted\na,1,2026-10-06 08:00\nc,1,\n",
  };
  const reports = await publishWith({ ...BOTH, latePolicy }, files, { missing: "zero", sources });
  const first = contentsOf(reports.out);
  await republish({ out: reports.out });
  expect(contentsOf(reports.out)).toEqual(first);
  reports.override("a,Lion/moves,9,");
  await republish({ out: reports.out });
  expect(reports.read("gradebook.csv")).toMatch(/A,a,1,17\nB,b,1,20\nC,c,2,17\nD,d,2,0\n$/);
  expect((await reports.publish(BOTH)).text).toMatch(/last run had --students.*\n.*--missing zero/);
});

describe("released pages", () => {
  const SECRET = classOf(student("a", { ...FAILED, hidden: true }));

  it("stay released until the TA says otherwise", async () => {
    const reports = reportsFolder();
    const shown = [];
    for (const release of [undefined, true, undefined, false, undefined]) {
      await reports.publish(SECRET, { release });
      shown.push(reports.read("students/a.html").includes("14/20"));
    }
    expect(shown).toEqual([false, true, true, false, false]);
  });

  it.each([true, false])("are known in a folder that kept no settings: %s", async (release) => {
    const reports = reportsFolder();
    await reports.publish(SECRET, { release });
    const manifest = { ...JSON.parse(reports.read("report-manifest.json")), settings: undefined };
    fs.writeFileSync(path.join(reports.out, "report-manifest.json"), JSON.stringify(manifest));
    await reports.publish(SECRET);
    expect(reports.read("students/a.html").includes("14/20")).toBe(release);
  });

  it("do not release the next assignment in the same folder", async () => {
    const reports = reportsFolder();
    await reports.publish(SECRET, { release: true });
    await reports.publish({ ...SECRET, assignment: "next" });
    expect(reports.read("students/a.html")).not.toContain("14/20");
  });
});

describe("the reports folder", () => {
  it("is left as it was when a report cannot be written", async () => {
    const reports = reportsFolder();
    await reports.publish(BOTH, { sources });
    fs.rmSync(path.join(reports.out, "grades.csv"));
    fs.mkdirSync(path.join(reports.out, "grades.csv"));
    const before = contentsOf(reports.out);
    await expect(reports.publish(classOf(student("c")))).rejects.toThrow("Cannot write reports");
    expect(contentsOf(reports.out)).toEqual(before);
  });

  it.each([1, 2, 4, 6, 9])(
    "is all old or all new for the run after one killed at rename %i",
    async (count) => {
      const next = classOf(student("a"), student("b", FAILED));
      const [reports, unbroken] = [reportsFolder(), reportsFolder()];
      await Promise.all([
        reports.publish(BOTH, { sources }),
        unbroken.publish(count === 1 ? BOTH : next, { sources }),
      ]);
      const script = `
      const fs = require("node:fs"), rename = fs.renameSync;
      let left = ${count};
      fs.renameSync = (...names) => (--left ? rename(...names) : process.kill(process.pid, "SIGKILL"));
      require(${JSON.stringify(path.join(ROOT, "dist/library/publishing"))})
        .publish(${JSON.stringify(next)}, { out: ${JSON.stringify(reports.out)} });`;
      expect(await run(process.execPath, ["-e", script])).toMatchObject({ code: -1, stderr: "" });
      await expect(reports.publish(BOTH, { overrides: ["absent.csv"] })).rejects.toThrow(
        "does not exist",
      );
      expect(contentsOf(reports.out)).toEqual(contentsOf(unbroken.out));
    },
  );

  it("takes two runs in turn", async () => {
    const reports = reportsFolder();
    const texts = await Promise.all(
      [1, 2].map(async () => (await reports.publish(BOTH, { sources })).text),
    );
    expect(texts).toEqual(["", "No marks changed since the last run.\n"]);
  });

  it("gets the sources of joined results from their folders", async () => {
    const [one, two, whole] = [reportsFolder(), reportsFolder(), reportsFolder()];
    await one.publish(classOf(student("a")), { sources });
    await two.publish(classOf(student("A")), { sources });
    const sourcesFrom = [one.out, path.join(two.out, "results.json")];
    const parts = await Promise.all(sourcesFrom.map(readResult));
    await whole.publish(classOf(...parts.flatMap(({ submissions }) => submissions)), {
      sourcesFrom,
    });
    expect(Object.values(contentsOf(path.join(whole.out, "sources")))).toEqual([
      "// by A\n",
      "// by a\n",
    ]);
  });

  it("stores sources under safe and distinct paths", async () => {
    const reports = reportsFolder();
    const paths = ["A.java", "a.java.txt", "A.java/B.JAVA", "con/x:y.ts", `${"n".repeat(300)}.js`];
    await reports.publish(classOf(student("a")), {
      sources: () => Promise.resolve(paths.map((name) => ({ path: name, text: "" }))),
    });
    expect(Object.keys(contentsOf(path.join(reports.out, "sources/a")))).toEqual([
      "A.java",
      "A_java/B.java",
      "_con/x_y.ts",
      "a~2.java",
      `${"n".repeat(60)}.js`,
    ]);
  });

  it("gives any ids safe file names that differ in more than case", () => {
    const id = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("a", "A", "..", "a/b", "a_b", "NUL"),
    );
    const property = fc.property(fc.uniqueArray(id), (ids) => {
      const names = [...fileNamesOf(ids).values()].map((name) => name.toLowerCase());
      expect(new Set(names).size).toBe(ids.length);
      for (const name of names) expect(name).toMatch(/^(?!\.|nul$)[\w.@~-]{1,80}$/);
    });
    fc.assert(property, { seed: 1 });
  });
});

it.each([
  ["[]", /does not hold this grader's results/],
  ['{"schemaVersion": 2}', /format version 2/],
  [JSON.stringify(classOf(student("a"), student("a"))), /two results for a/],
])("says why %s cannot be read as results", async (content, message) => {
  await expect(readResult(folderWith({ "results.json": content }))).rejects.toThrow(message);
});

it("keeps a hidden check and the total from a student's page until they are released", async () => {
  const reports = reportsFolder();
  const secret = {
    ...FAILED,
    hidden: true as const,
    message: "secret",
    findings: [{ file: "Lion.java", line: 1, message: "secret" }],
  };
  reports.override("a,Lion/moves,5,secret", "a,total,13,secret");
  await reports.publish(classOf(student("a", secret)), { sources });
  expect(reports.read("students/a.html")).not.toMatch(/secret|Lion.moves|13\/20/);
  expect(reports.read("index.html")).toContain("secret");
  await reports.publish(classOf(student("a", secret)), { release: true });
  expect(reports.read("students/a.html")).toMatch(/13\/20.*secret/s);
});

it("keeps formulas, escapes and workflow commands as text in the terminal and the spreadsheet", async () => {
  const reports = reportsFolder();
  const name = "=1+1\u001b[2J##[error]\n::error::x";
  await reports.publish(classOf(student("a", {}, { name })));
  const { text } = await reports.publish(classOf(student("a", FAILED, { name })));
  expect(text).toContain("=1+1\\u001b[2J#\\#[error] ::error::x");
  expect(reports.read("grades.csv")).toContain(`a,"'=1+1\\u001b`);
});

it("tells a student once of a note that several checks share", () => {
  const notes = ["Already charged."];
  const checks = ["Lion/steady", "Lion/world"].map(
    (id) => ({ id, status: "passed", score: 1, maxScore: 1, notes }) as const,
  );
  const page = studentPage("critters", student("a", {}, { checks }), []);
  expect(page.match(/Lion steady, world|Already charged/g)).toHaveLength(2);
  expect(page).toContain("Lion steady, world");
});
