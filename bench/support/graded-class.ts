import { readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { cacheFolder } from "../../src/cache-folder";
import type { Result } from "../../src/grading/result";
import type { CourseWay } from "./course-way";
import type { MadeSubmission } from "./made-class";
import { MAIN, measure, type Measured } from "./measure";

export const CLASS_SIZE = Number(process.env.BENCH_CLASS ?? 300);
const MOST_MEGABYTES = 600;
const PAIRS = 5;
/** The baseline shares nothing between submissions, so its time is scaled up from this many. */
const BASELINE_SAMPLE = Math.min(CLASS_SIZE, 20);

/** The whole `grade` command, reports included, on the folder that holds these submissions. */
export async function gradeClass(
  scratch: string,
  made: readonly MadeSubmission[],
  flags: readonly string[] = [],
): Promise<Measured> {
  const [work, out] = [path.dirname(made[0].folder), path.join(scratch, "reports")];
  // This builds the Java host, which happens once on a machine.
  await measure(process.execPath, [MAIN, "check", made[0].folder, ...flags], scratch);
  rmSync(out, { recursive: true, force: true });
  // Recording the models is part of the time.
  for (const file of readdirSync(cacheFolder()).filter((name) => name.endsWith(".recording")))
    rmSync(path.join(cacheFolder(), file));
  const command = [MAIN, "grade", work, "--out", out, ...flags];
  const measured = await measure(process.execPath, command, scratch, true);
  if (measured.code !== 0) throw new Error(`grade ended with exit code ${measured.code}.`);
  const results = readFileSync(path.join(out, "results.json"), "utf8");
  const byId = new Map((JSON.parse(results) as Result).submissions.map((one) => [one.id, one]));
  for (const one of made) {
    const result = byId.get(path.basename(one.folder));
    if (!result) throw new Error(`${one.folder} has no result.`);
    one.verify(result);
  }
  console.log(
    `${made.length} different Java submissions, each with the verdicts of its fixtures: ` +
      `${measured.seconds.toFixed(1)} s, ${measured.megabytes} MB`,
  );
  return measured;
}

/** Takes the class and the baseline in turn, because a machine's speed drifts. `times` is the target. */
export async function compareClass(
  scratch: string,
  made: readonly MadeSubmission[],
  course: CourseWay,
  { flags, times }: { flags: readonly string[]; times: number },
): Promise<void> {
  const ratios: number[] = [];
  let peak = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const { seconds, megabytes } = await gradeClass(scratch, made, flags);
    const limit = pLimit(availableParallelism());
    const start = performance.now();
    const sample = made.slice(0, BASELINE_SAMPLE);
    await Promise.all(sample.map(({ folder }) => limit(() => course.grade(folder))));
    const baseline = ((performance.now() - start) / 1000) * (made.length / sample.length);
    console.log(
      `${course.name}, on every core: ${baseline.toFixed(1)} s (scaled from ${sample.length})`,
    );
    ratios.push(baseline / seconds);
    peak = Math.max(peak, megabytes);
  }
  const shown = ratios.sort((a, b) => a - b).map((ratio) => ratio.toFixed(1));
  console.log(
    `${shown[(PAIRS - 1) / 2]} times the baseline (median of ${PAIRS}, from ${shown[0]} to ${shown[PAIRS - 1]}; ` +
      `target: ${times}), in at most ${peak} MB (target: under ${MOST_MEGABYTES})`,
  );
}
