import fc from "fast-check";
import { parseMetadata } from "../../src/intake/download/gradescope-metadata";
import { recognise } from "../../src/intake/download/recognise";
import { groupUploads } from "../../src/intake/download/group-uploads";
import { BadFile } from "../../src/intake/faults";
import type { Item } from "../../src/intake/storage/item";
import type { Submission } from "../../src/intake/submission";
import { sourceText } from "../../src/intake/work/source-text";
import { UsageError } from "../../src/usage-error";
import { BEAR, fileOf, LION, readClass, readZip, zipOf } from "./sample-files";

const SEED = 2009;

const NAMES = [
  "astudent_LATE_1001_5001_Bear-1.java",
  "LATE_anon_x7Kq2_5001_hw9.zip",
  "astudent_1001_text.html",
  "Student A_1001_assignsubmission_file_Bear.java",
  "HW_9_stua_attempt_2026-10-05-21-05-00_Bear.java",
  "HW_9_stua_attempt_2026-10-05-21-05-00.txt",
  "1001-2001 - Student A - Oct 5, 2026 905 PM - Bear.java",
  "1001-2001 - Student A - Oct 6, 2026 905 PM",
];

function mangledText(samples: readonly string[]): fc.Arbitrary<string> {
  const insert = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom("_", " - ", "\\", "/../", "0", ":", "\n", "*a", "_1".repeat(500)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), insert), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, all]) =>
    all.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sample),
  );
}

function mangledBytes(sample: Buffer): fc.Arbitrary<Buffer> {
  const place = fc.noBias(fc.nat(sample.length - 1));
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), {
    maxLength: 6,
  });
  return fc
    .tuple(
      edits,
      fc.oneof(
        { arbitrary: fc.constant(sample.length), weight: 9 },
        { arbitrary: place, weight: 1 },
      ),
    )
    .map(([all, length]) => {
      const bytes = Buffer.from(sample);
      for (const [at, value] of all) bytes[at] = value;
      return bytes.subarray(0, length);
    });
}

function expectClear({ id, files, unreadable }: Submission): void {
  expect(id).not.toBe("");
  expect(Boolean(unreadable)).toBe(files.length === 0);
  for (const { path } of files) expect(path).not.toMatch(/^\/|(^|\/)\.\.\/|\\|\p{Cc}/u);
}

describe("mangled input", () => {
  it("as download names gives students with distinct ids", async () => {
    const itemNamed = (name: string): Item => ({ kind: "unreadable", name, reason: "is a sample" });
    await fc.assert(
      fc.asyncProperty(fc.array(mangledText(NAMES), { maxLength: 8 }), async (names) => {
        const download = await recognise(names.map(itemNamed));
        const { submissions } = groupUploads(download?.uploads ?? []);
        expect(new Set(submissions.map(({ id }) => id)).size).toBe(submissions.length);
        for (const each of submissions) expectClear(await each.read());
      }),
      { seed: SEED, numRuns: 2000 },
    );
  });

  it("as Gradescope's metadata gives students with ids, or none", () => {
    const sample =
      "submission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '1'\n  :created_at: 2026-10-05 21:05:00 Z\n";
    fc.assert(
      fc.property(mangledText([sample]), (text) => {
        const students = [...parseMetadata(text).values()].flatMap((record) => record.students);
        expect(students.every(({ id }) => id.length > 0)).toBe(true);
      }),
      { seed: SEED, numRuns: 1000 },
    );
  });

  it("as a student's zip gives true sources or a reason", async () => {
    const zip = await zipOf({ "src/Bear.java": BEAR, "a.zip": await zipOf({ "Lion.java": LION }) });
    await fc.assert(
      fc.asyncProperty(mangledBytes(zip), async (bytes) => {
        const submission = await readZip(bytes);
        expectClear(submission);
        for (const { text } of submission.files) expect([BEAR, LION]).toContain(text);
      }),
      { seed: SEED, numRuns: 500 },
    );
  });

  it("as a class's zip gives a class or a usage error", async () => {
    const zip = await zipOf({
      [NAMES[0]]: BEAR,
      [NAMES[1]]: await zipOf({ "Lion.java": LION }),
      "c/Bear.java": BEAR,
    });
    await fc.assert(
      fc.asyncProperty(mangledBytes(zip), (bytes) =>
        readClass(fileOf("class.zip", bytes)).then(
          ({ submissions }) => submissions.forEach(expectClear),
          (error: unknown) => expect(error).toBeInstanceOf(UsageError),
        ),
      ),
      { seed: SEED, numRuns: 500 },
    );
  });

  it("as a source's bytes gives plain lines or a reason", () => {
    const samples = [Buffer.from(BEAR), Buffer.from(`\uFEFF${BEAR}`, "utf16le")].map(mangledBytes);
    fc.assert(
      fc.property(fc.oneof(...samples, fc.uint8Array({ size: "medium" })), (bytes) => {
        let text: string;
        try {
          text = sourceText(Buffer.from(bytes)).text;
        } catch (error) {
          return error instanceof BadFile;
        }
        return !/^\uFEFF|\r/.test(text);
      }),
      { seed: SEED, numRuns: 2000 },
    );
  });
});
