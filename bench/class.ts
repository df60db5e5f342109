import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import type { Result } from "../src/grading/result";
import { courseWay } from "./support/course-way";
import { makeClass } from "./support/made-class";
import { inScratch, MAIN, measure, type Measured } from "./support/measure";

const CLASS_SIZE = 300;
/** The baseline shares nothing between submissions, so its time is scaled up from this many. */
const BASELINE_SAMPLE = 40;

/** The whole `grade` command, reports included, on a class that is made for it. */
export async function gradeClass(
  scratch: string,
  size: number,
): Promise<Measured & { folders: string[] }> {
  const [work, out] = [`class-${size}`, `reports-${size}`].map((name) => path.join(scratch, name));
  const folders = makeClass(work, size);
  // This builds the Java host, which happens once on a machine.
  await measure(process.execPath, [MAIN, "check", folders[0]], scratch);
  const measured = await measure(
    process.execPath,
    [MAIN, "grade", work, "--out", out],
    scratch,
    true,
  );
  if (measured.code !== 0) throw new Error(`grade ended with exit code ${measured.code}.`);
  const { submissions } = JSON.parse(
    readFileSync(path.join(out, "results.json"), "utf8"),
  ) as Result;
  const full = submissions.filter(({ score, maxScore }) => score === maxScore).length;
  console.log(
    `${submissions.length} Java submissions (${full} with full marks): ` +
      `${measured.seconds.toFixed(1)} s, ${measured.megabytes} MB`,
  );
  return { ...measured, folders };
}

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const { seconds, folders } = await gradeClass(scratch, CLASS_SIZE);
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
    console.log(`${(baseline / seconds).toFixed(1)} times the baseline`);
  });
}
