import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { courseWay } from "./support/course-way";
import { inScratch, MAIN } from "./support/measure";
import { correctSubmission, ratioText, requireFaults, timesText } from "./support/one-submission";

const RUNS = 9;
const [JAVA_TARGET, SCRIPT_TARGET] = [1.3, 1];

/** Seconds from starting `check` until its process has ended. */
async function check(submission: string, cwd: string): Promise<number> {
  const start = performance.now();
  const args = [MAIN, "check", submission, "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
  const seconds = (performance.now() - start) / 1000;
  requireFaults(stdout, []);
  return seconds;
}

/** One correct submission in each language, checked by a new process. */
export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const [java, typescript] = [correctSubmission("java"), correctSubmission("typescript")];
    const course = await courseWay(scratch);
    // These build the hosts, which happens once on a machine.
    for (const submission of [java, typescript]) await check(submission, scratch);

    const [baseline, inJava, inTypeScript]: number[][] = [[], [], []];
    // They take turns, so that a slow spell of the machine falls on all three.
    for (let round = 0; round < RUNS; round++) {
      baseline.push(await course.pass(java));
      inJava.push(await check(java, scratch));
      inTypeScript.push(await check(typescript, scratch));
    }
    console.log(`${course.name}: ${timesText(baseline)}`);
    console.log(`One Java submission: ${ratioText(inJava, baseline, JAVA_TARGET)}`);
    console.log(`One TypeScript submission: ${ratioText(inTypeScript, baseline, SCRIPT_TARGET)}`);
  });
}
