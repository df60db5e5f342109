import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { ANT_FAULTS, ANT_MODELS, CORRECT_SETS, sourcesIn } from "../spec/support/ant-fixtures";
import { Stream } from "../src/chance";
import type { Result } from "../src/grading/result";
import { CLASS_SIZE } from "./class";
import { ENTRIES, writeHusky } from "./contest";
import { courseWay } from "./support/course-way";
import { inScratch, MAIN, measure } from "./support/measure";

const ANT = ["--assignment", "critters-ant"];
const BASELINE_SAMPLE = Math.min(CLASS_SIZE, 20);
/** Of every ten submissions. Each of these has one faulty species. */
const FAULTY = [1, 4, 7];
/** The sets whose files and constructors the baseline's tests can use. */
const PLAIN_SETS = /critters-ant$|growing-counters|queues|double-equals/;

function write(folder: string, files: Record<string, string>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}

/** Each class has a constant of its own, so that no two submissions compile alike. */
function makeClass(parent: string): { folder: string; fails?: string }[] {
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
    return {
      folder: write(path.join(parent, `submission-${index}`), Object.fromEntries(files)),
      fails: fault?.fails,
    };
  });
}

async function secondsOf(scratch: string, ...args: string[]): Promise<number> {
  const { code, seconds } = await measure(process.execPath, [MAIN, ...args], scratch);
  if (code !== 0) throw new Error(`${args[0]} ended with exit code ${code}.`);
  return seconds;
}

async function gradeClass(scratch: string): Promise<void> {
  const made = makeClass(path.join(scratch, "class"));
  const seconds = await secondsOf(scratch, "grade", "class", ...ANT);
  const { submissions } = JSON.parse(
    readFileSync(path.join(scratch, "reports/results.json"), "utf8"),
  ) as Result;
  for (const { folder, fails } of made) {
    const { checks = [] } = submissions.find(({ id }) => id === path.basename(folder)) ?? {};
    const failed = checks
      .filter(({ id, status }) => status === "failed" && !id.startsWith("style"))
      .map(({ id }) => id);
    if (fails ? !failed.includes(fails) : failed.length > 0)
      throw new Error(`${folder} failed [${failed.join()}].`);
  }
  console.log(`${CLASS_SIZE} different Java submissions: ${seconds.toFixed(1)} s`);

  const course = await courseWay(scratch, "eat-fight");
  const limit = pLimit(availableParallelism());
  const start = performance.now();
  await Promise.all(
    made.slice(0, BASELINE_SAMPLE).map(({ folder }) => limit(() => course.grade(folder))),
  );
  const baseline = ((performance.now() - start) / 1000) * (CLASS_SIZE / BASELINE_SAMPLE);
  console.log(
    `${course.name}, on every core: ${baseline.toFixed(1)} s (scaled from ${BASELINE_SAMPLE})`,
  );
  console.log(`${(baseline / seconds).toFixed(1)} times the baseline (target: 15)`);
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
    // These build the Java hosts, which happens once on a machine.
    await secondsOf(scratch, "simulate", ...ANT, "--from", ANT_MODELS, "--rounds", "1");
    await secondsOf(
      scratch,
      "simulate",
      "--from",
      writeHusky(path.join(scratch, "first"), 0),
      "--rounds",
      "1",
    );
    await gradeClass(scratch);
    await playContests(scratch);
  });
}
