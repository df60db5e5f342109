import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { CheckResult, Result, SubmissionResult } from "../../src/grading/result";
import { totalsOf } from "../../src/grading/scoring";
import { listClass } from "../../src/intake/class";
import { publish, type PublishOptions } from "../../src/library/publishing";
import { folderWith } from "../support/command";

/** A student with 10 points for the Bear, and a Lion worth 10 that is as `lion` says. */
export function student(
  id: string,
  lion: Partial<CheckResult> = {},
  more: Partial<SubmissionResult> = {},
): SubmissionResult {
  const checks: CheckResult[] = [
    { id: "Bear/moves", status: "passed", score: 10, maxScore: 10 },
    { id: "Lion/moves", status: "passed", score: 10, maxScore: 10, ...lion },
    { id: "Husky/creativity", status: "review", score: 0, maxScore: 0, message: "Is it new?" },
  ];
  return { id, ...totalsOf(checks), notes: [], checks, digest: "first", ...more };
}

export const FAILED = { status: "failed", score: 4, message: "It turns early." } as const;
export const REVIEW = { status: "review", score: 0, message: "It is a PDF." } as const;
export const ERROR = { status: "error", score: 0, message: "There is no JDK." } as const;

export function classOf(...submissions: SubmissionResult[]): Result {
  return { schemaVersion: 1, assignment: "critters-2009", seed: "critters", submissions };
}

/** A reports folder, and what a TA does with one. */
export function reportsFolder(files: Record<string, string | Uint8Array> = {}) {
  const out = folderWith(files);
  return {
    out,
    publish: (result: Result, options: Partial<PublishOptions> = {}) =>
      publish(result, { out, ...options }),
    read: (name: string) => readFileSync(path.join(out, name), "utf8"),
    override: (...rows: string[]) =>
      writeFileSync(
        path.join(out, "overrides.csv"),
        ["student,check,points,comment", ...rows].join("\n"),
      ),
  };
}

/** Publishes with a roster, a students file and rows of overrides, each as its text. */
export async function publishWith(
  result: Result,
  files: {
    roster?: string | Buffer;
    students?: string | Buffer;
    rows?: string[];
    "overrides.csv"?: string;
  },
  options: Partial<PublishOptions> = {},
) {
  const { rows, "overrides.csv": overrides, ...sheets } = files;
  const reports = reportsFolder(overrides ? { "overrides.csv": overrides } : {});
  if (rows) reports.override(...rows);
  const paths = Object.entries(sheets).map(([flag, content]) => {
    writeFileSync(path.join(reports.out, `${flag}.csv`), content);
    return [flag, path.join(reports.out, `${flag}.csv`)];
  });
  const published = await reports.publish(result, { ...Object.fromEntries(paths), ...options });
  const { submissions } = published.result;
  const scores = Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
  return { ...reports, ...published, scores };
}

/** A download's real ids and names, with a made-up result for each in turn. */
export async function classIn(download: string, ...lions: Partial<CheckResult>[]) {
  const listing = await listClass(download);
  await listing.close();
  return classOf(
    ...listing.submissions.map(({ id, name, late, origin }, at) =>
      student(id, lions[at], { name, late, origin, digest: id }),
    ),
  );
}

export function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]),
  );
}
