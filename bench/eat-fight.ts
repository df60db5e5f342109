import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ANT_FAULTS, ANT_MODELS, CORRECT_SETS, sourcesIn } from "../spec/support/ant-fixtures";
import { Stream } from "../src/chance";
import type { SubmissionResult } from "../src/grading/result";
import { ENTRIES, writeHusky } from "./contest";
import { courseWay } from "./support/course-way";
import { CLASS_SIZE, compareClass } from "./support/graded-class";
import type { MadeSubmission } from "./support/made-class";
import { inScratch, MAIN, measure } from "./support/measure";

const ANT = ["--assignment", "critters-ant"];
/** Of every ten submissions. Each of these has one faulty species. */
const FAULTY = [1, 4, 7];
/** The sets whose files and constructors the baseline's tests can use. */
const PLAIN_SETS = /critters-ant$|growing-counters|queues|double-equals/;

function write(folder: string, files: Record<string, string>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}

function verify({ id, checks }: SubmissionResult, fails?: string): void {
  const failed = checks
    .filter((check) => check.status === "failed" && !check.id.startsWith("style"))
    .map((check) => check.id);
  if (fails ? !failed.includes(fails) : failed.length > 0)
    throw new Error(`${id} failed [${failed.join()}].`);
}

/** Each class has a constant of its own, so that no two submissions compile alike. */
function makeClass(parent: string): MadeSubmission[] {
  const chance = new Stream("bench");
  const sets = CORRECT_SETS.filter((folder) => PLAIN_SETS.test(folder)).map(sourcesIn);
  return Array.from({ length: CLASS_SIZE }, (_, index) => {
    const fault = FAULTY.includes(index % 10) ? chance.pick(ANT_FAULTS) : undefined;
    const mixed = Object.entries(sets[0]).map(([name, model]) => [
      name,
      chance.pick(sets)[name] ?? model,
    ]);
    const files = Object.entries({
      ...(Object.fromEntries(mixed) as Record<string, string>),
      ...fault?.files,
    }).map(
      ([name, text]) =>
        [name, text.replace(/\}\n$/, `  private static final int COPY = ${index};\n}\n`)] as const,
    );
    const folder = write(path.join(parent, `submission-${index}`), Object.fromEntries(files));
    return { folder, verify: (result) => verify(result, fault?.fails) };
  });
}

async function secondsOf(scratch: string, ...args: string[]): Promise<number> {
  const { code, seconds } = await measure(process.execPath, [MAIN, ...args], scratch);
  if (code !== 0) throw new Error(`${args[0]} ended with exit code ${code}.`);
  return seconds;
}

async function playContests(scratch: string): Promise<void> {
  const husky = sourcesIn(ANT_MODELS)["Husky.java"];
  for (let index = 0; index < ENTRIES; index++) {
    write(path.join(scratch, "eating", `student-${index}`), {
      "Husky.java": husky.replace("% 7", `% ${index + 2}`),
    });
    writeHusky(path.join(scratch, "infecting", `student-${index}`), index);
  }
  const own = await secondsOf(scratch, "contest", "eating", ...ANT, "--out", "eating-reports");
  const other = await secondsOf(scratch, "contest", "infecting", "--out", "infecting-reports");
  console.log(
    `A contest of ${ENTRIES} Java entries: ${own.toFixed(1)} s, and ${other.toFixed(1)} s in the other family`,
  );
  console.log(`${(own / other).toFixed(1)} times as long (target: at most 3)`);
}

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    // This builds the other family's Java host, which happens once on a machine.
    await secondsOf(
      scratch,
      "simulate",
      "--from",
      writeHusky(path.join(scratch, "first"), 0),
      "--rounds",
      "1",
    );
    const made = makeClass(path.join(scratch, "class"));
    const course = await courseWay(scratch, "eat-fight");
    await compareClass(scratch, made, course, { flags: ANT, times: 15 });
    await playContests(scratch);
  });
}
