import { readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { cacheFolder } from "../src/cache-folder";
import type { Result } from "../src/grading/result";
import { courseWay } from "./support/course-way";
import { makeClass } from "./support/made-class";
import { inScratch, MAIN, measure, type Measured } from "./support/measure";

export const CLASS_SIZE = Number(process.env.BENCH_CLASS ?? 300);
const MOST_MEGABYTES = 600;
/** The baseline shares nothing between submissions, so its time is scaled up from this many. */
const BASELINE_SAMPLE = Math.min(CLASS_SIZE, 40);

/** The whole `grade` command, reports included, on a class that is made for it. */
export async function gradeClass(
  scratch: string,
  size: number,
  flags: readonly string[] = [],
): Promise<Measured & { folders: string[] }> {
  const [work, out] = [`class-${size}`, `reports-${size}`].map((name) => path.join(scratch, name));
  const made = makeClass(work, size);
  const folders = made.map(({ folder }) => folder);
  // This builds the Java host, which happens once on a machine.
  await measure(process.execPath, [MAIN, "check", folders[0]], scratch);
  // Recording the models is part of the time.
  for (const file of readdirSync(cacheFolder()).filter((name) => name.endsWith(".recording")))
    rmSync(path.join(cacheFolder(), file));
  const measured = await measure(
    process.execPath,
    [MAIN, "grade", work, "--out", out, ...flags],
    scratch,
    true,
  );
  if (measured.code !== 0) throw new Error(`grade ended with exit code ${measured.code}.`);
  const { submissions } = JSON.parse(
    readFileSync(path.join(out, "results.json"), "utf8"),
  ) as Result;
  const byId = new Map(submissions.map((submission) => [submission.id, submission]));
  for (const one of made) {
    const result = byId.get(path.basename(one.folder));
    if (!result) throw new Error(`${one.folder} has no result.`);
    one.verify(result);
  }
  console.log(
    `${size} different Java submissions, each with the verdicts of its fixtures: ` +
      `${measured.seconds.toFixed(1)} s, ${measured.megabytes} MB`,
  );
  return { ...measured, folders };
}

/** `flags` are for `grade`, and `times` is the target. */
export function compareClass(flags: readonly string[], times: number): Promise<void> {
  return inScratch(async (scratch) => {
    const { seconds, megabytes, folders } = await gradeClass(scratch, CLASS_SIZE, flags);
    const course = await courseWay(scratch);
    const limit = pLimit(availableParallelism());
    const start = performance.now();
    await Promise.all(
      folders.slice(0, BASELINE_SAMPLE).map((one) => limit(() => course.grade(one))),
    );
    const baseline = ((performance.now() - start) / 1000) * (CLASS_SIZE / BASELINE_SAMPLE);
    console.log(
      `${course.name}, on every core: ${baseline.toFixed(1)} s (scaled from ${BASELINE_SAMPLE})`,
    );
    console.log(
      `${(baseline / seconds).toFixed(1)} times the baseline (target: ${times}), ` +
        `in ${megabytes} MB (target: under ${MOST_MEGABYTES})`,
    );
  });
}

export function run(): Promise<void> {
  return compareClass([], 20);
}
