import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { encode } from "iconv-lite";
import { Grader } from "../../src/grading/grader";
import type { Result, SubmissionResult } from "../../src/grading/result";
import { listClass } from "../../src/intake/class";
import { assignmentOf } from "../../src/library/grading";
import { COMPILED, type Files, folderOf, renamed, under, zipOf } from "./sample-files";
import { critterGrader } from "../support/command";
import { ROOT } from "../support/fixtures";

const SAMPLE = path.join(ROOT, "student-submissions/all-correct-java");
const CLEAN = Object.fromEntries(
  readdirSync(SAMPLE).map((name) => [name, readFileSync(path.join(SAMPLE, name), "utf8")]),
);
const { "Bear.java": BEAR, "Lion.java": LION, "Tiger.java": TIGER, "Husky.java": HUSKY } = CLEAN;
const WRONG_LION = LION.replaceAll("RED", "BLUE");
const THROWING_LION = `// café — “roar”\n${LION.replace("return Color.RED;", "throw new Error();")}`;

const each = (change: (text: string, name: string) => [string, string | Buffer]): Files =>
  Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => change(text, name)));
const without = (...names: string[]): Files =>
  Object.fromEntries(Object.entries(CLEAN).filter(([name]) => !names.includes(name)));
const critter = (name: string): Files => ({ [`${name}.java`]: HUSKY.replaceAll("Husky", name) });
const withMain = (body: string) =>
  LION.replace(
    /}\s*$/,
    `\n    // Tries it out.\n    public static void main(String[] args) {\n        ${body}\n    }\n}\n`,
  );

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => encode(text, "utf-16le", { addBOM: true }),
  "Windows-1252 and CRLF": (text) => encode(text.replaceAll("\n", "\r\n"), "windows-1252"),
  "lone CRs": (text) => Buffer.from(text.replaceAll("\n", "\r")),
};

/** What is handed in, and what its note must name. */
const REPAIRED: Record<string, [Files, RegExp]> = {
  "IDE folders": [{ ...under("hw 9/é/src", CLEAN), "hw 9/.idea/a.xml": "" }, /subfolder/],
  "files from a Mac": [
    { ...CLEAN, "._Bear.java": "\0\x05", "__MACOSX/._Lion.java": "\0" },
    /__MACOSX|\._/,
  ],
  "stale classes": [{ ...CLEAN, "Lion.class": COMPILED, "node_modules/a/Lion.js": "" }, /\.class/],
  "renamed files": [
    { "bear.java": BEAR, "Lion-1.java": LION, "Tiger (2).java": TIGER, "Husky.java.txt": HUSKY },
    /bear\.java[^]*Lion-1\.java[^]*Tiger \(2\)\.java/,
  ],
  "package lines": [each((text, name) => [name, `package hw.nine;\n${text}`]), /package line/],
  "a package on an import's line": [
    { ...CLEAN, "Lion.java": LION.replace("import", "package hw; import") },
    /package line/,
  ],
  "a module": [
    { ...CLEAN, "module-info.java": "module hw { requires java.desktop; }" },
    /module-info/,
  ],
  "an import that does not resolve": [
    { ...CLEAN, "Lion.java": LION.replace("import", "import org.junit.Test;\nimport") },
    /import of org\.junit\.Test/,
  ],
  "a broken main": [
    { ...CLEAN, "Lion.java": withMain("new CritterFrame(60, 40).start();") },
    /main method/,
  ],
  "two classes in a file": [
    {
      ...without("Tiger.java"),
      "Lion.java": LION + TIGER.replace(/^import.*\n/gm, "").replace("public class", "class"),
    },
    /Tiger is in Lion\.java/,
  ],
  "an untidy old Tiger left beside the Lion": [
    { ...CLEAN, "Lion.java": `${LION}class Tiger extends Critter {\npublic int Hops;int x;\n}\n` },
    /Tiger in Tiger\.java was used/,
  ],
  "an edited framework and a broken stranger": [
    {
      ...CLEAN,
      "Critter.java": "public final class Critter { int broken }",
      "CritterModel.java": "public class CritterModel { static { System.exit(1); } }",
      "Homework3.java": "public class Homework3 { oops",
    },
    /course supplies Critter and CritterModel/,
  ],
  "other Lions": [
    {
      ...CLEAN,
      "Old.java": WRONG_LION,
      "backup/Lion.java": WRONG_LION.replaceAll("BLUE", "PINK"),
      "again/Bear.java": BEAR,
    },
    /Lion in Lion\.java was used/,
  ],
  "a stand-in for Husky": [
    { ...without("Husky.java"), ...critter("Wolf") },
    /Wolf .* in its place/,
  ],
  "two stand-ins": [
    { ...without("Husky.java"), ...critter("Wolf"), ...critter("Fox") },
    /Wolf and Fox\. The best result was kept/,
  ],
};

/** What is handed in, the part that a person must look at, and what the message must name. */
const UNDECIDED: Record<string, [Files, string, RegExp]> = {
  "two Lions": [
    { ...without("Lion.java"), "a/Lion.java": LION, "b/Lion.java": WRONG_LION },
    "Lion",
    /a\/Lion\.java and b\/Lion\.java/,
  ],
  "a PDF": [{ "work.pdf": "%PDF-1.4" }, "Bear", /PDF/],
  "a rar": [{ "work.rar": "Rar!\x1a\x07\0" }, "Bear", /rar/i],
  "a damaged zip": [{ "work.zip": "PK\x03\x04 and no more" }, "Bear", /damaged/],
  "only class files": [{ "Bear.class": COMPILED }, "Bear", /\.class/],
};

const marksOf = ({ checks }: SubmissionResult) =>
  checks.map(({ id, status, score }) => ({ id, status, score }));

describe("grade, on a class that nobody has tidied", () => {
  let result: Result;
  let handedIn: Files;
  let folder: string;
  const resultOf = (id: string) => result.submissions.find((one) => one.id === id);
  const encoded = Object.entries(ENCODINGS);

  beforeAll(async () => {
    const students: Record<string, Files> = {
      clean: CLEAN,
      "a zip in a zip": { "outer.zip": await zipOf({ "inner.zip": await zipOf(CLEAN) }) },
      backslashes: { "work.zip": renamed(await zipOf(under("src", CLEAN)), "src/", "src\\") },
      ...Object.fromEntries([
        ...Object.entries({ ...REPAIRED, ...UNDECIDED }).map(([id, [files]]) => [id, files]),
        ["throws", { ...CLEAN, "Lion.java": THROWING_LION }],
        ...encoded.map(([id, bytes]) => [id, { ...CLEAN, "Lion.java": bytes(THROWING_LION) }]),
      ]),
    };
    handedIn = Object.assign(
      {},
      ...Object.entries(students).map(([id, files]) => under(id, files)),
    );
    folder = folderOf(handedIn);
    result = JSON.parse((await critterGrader(["grade", folder, "--json"])).stdout);
    expect(result.submissions.map(({ id }) => id).sort()).toEqual(Object.keys(students).sort());
  });

  it("gives the clean submission full marks and no note", () => {
    const { score, maxScore, notes } = resultOf("clean");
    expect({ score, notes }).toEqual({ score: maxScore, notes: [] });
  });

  it.each([
    ...Object.entries(REPAIRED).map(([id, [, note]]) => ({ id, note })),
    { id: "a zip in a zip", note: /zip/ },
    { id: "backslashes", note: /backslash/i },
  ])("gives the clean marks and a note for $id", ({ id, note }) => {
    expect(marksOf(resultOf(id))).toEqual(marksOf(resultOf("clean")));
    expect(resultOf(id).notes.join("\n")).toMatch(note);
  });

  it.each(Object.keys(ENCODINGS))("keeps the marks and line numbers of a file with %s", (id) => {
    const line = THROWING_LION.split("throw new")[0].split("\n").length;
    expect(marksOf(resultOf(id))).toEqual(marksOf(resultOf("throws")));
    expect(resultOf(id).checks.find((check) => check.id === "Lion/color").at).toMatchObject({
      line,
    });
    expect(resultOf(id).notes.join()).toContain("Lion.java");
  });

  it.each(Object.keys(UNDECIDED))("leaves %s to a person, and fails nothing", (id) => {
    const [, part, message] = UNDECIDED[id];
    const { checks } = resultOf(id);
    expect(checks.find((check) => check.id === `${part}/compiles`)).toMatchObject({
      status: "review",
      message: expect.stringMatching(message),
    });
    expect(checks.filter(({ status }) => status !== "passed" && status !== "review")).toEqual([]);
  });

  it("changes no original", () => {
    const changed = Object.keys(handedIn).filter(
      (name) => !readFileSync(path.join(folder, name)).equals(Buffer.from(handedIn[name])),
    );
    expect(changed).toEqual([]);
  });

  const grader = new Grader(assignmentOf({ assignment: "critters-2009" }));
  afterAll(() => grader.close());
  const prefixed = (prefix: string) => each((text, name) => [prefix + name, text]);
  const receipt = "submission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '1001'\n";
  it.each([
    ["Canvas", "1001", prefixed("astudent_LATE_1001_5001_")],
    ["Moodle", "1001", prefixed("Student A_1001_assignsubmission_file/")],
    [
      "Blackboard",
      "stua",
      {
        ...prefixed("HW9_stua_attempt_2026-10-05-21-05-00_"),
        "HW9_stua_attempt_2026-10-04-21-05-00_Lion.java": WRONG_LION,
      },
    ],
    ["Brightspace", "1001", prefixed("1001-2001 - Student A - Oct 5, 2026 905 PM/")],
    ["Gradescope", "1001", { ...prefixed("submission_1/"), "submission_metadata.yml": receipt }],
  ])("gives the clean marks in a zip from %s", async (_, id, files) => {
    const download = path.join(folderOf({ "download.zip": await zipOf(files) }), "download.zip");
    const listing = await listClass(download);
    const submissions = await grader.gradeAll(listing.submissions).finally(() => listing.close());
    expect(submissions.map((one) => [one.id, marksOf(one)])).toEqual([
      [id, marksOf(resultOf("clean"))],
    ]);
  });
});
