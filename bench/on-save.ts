import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { courseWay } from "./support/course-way";
import { inScratch, MAIN } from "./support/measure";
import { correctSubmission, ratioText, requireFaults, timesText } from "./support/one-submission";

const ROUNDS = 7;
const TARGET = 8;
/** A student reads the verdict and types for at least this long. */
const PAUSE_MS = 1500;

/**
 * `check --watch` on four Java species, from the write of one file to the printed result. The saves
 * break the Lion and fix it in turn. Each changes its code, and no two are alike.
 */
export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const work = path.join(scratch, "work");
    cpSync(correctSubmission("java"), work, { recursive: true });
    const lion = path.join(work, "Lion.java");
    const original = readFileSync(lion, "utf8");
    const course = await courseWay(scratch);

    const watcher = spawn(process.execPath, [MAIN, "check", work, "--watch", "--json"], {
      cwd: scratch,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ended = once(watcher, "close");
    const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
    const result = async (): Promise<string> => {
      const line = await lines.next();
      if (line.done) throw new Error("check --watch ended early.");
      return line.value;
    };
    const save = async (text: string, faults: readonly string[]): Promise<number> => {
      await sleep(PAUSE_MS);
      const start = performance.now();
      writeFileSync(lion, text);
      const json = await result();
      const seconds = (performance.now() - start) / 1000;
      requireFaults(json, faults);
      return seconds;
    };

    const [baseline, breaking, fixing]: number[][] = [[], [], []];
    try {
      requireFaults(await result(), []);
      for (let round = 0; round < ROUNDS; round++) {
        const broken = original.replace('"L"', `"L${round}"`);
        const fixed = original.replace('"L"', `"L${round}".substring(0, 1)`);
        breaking.push(await save(broken, ["Lion/text"]));
        fixing.push(await save(fixed, []));
        baseline.push(await course.pass(work));
      }
    } finally {
      watcher.kill();
      await ended;
    }
    console.log(`${course.name}: ${timesText(baseline)}`);
    console.log(`A save that breaks a check: ${ratioText(breaking, baseline, TARGET)}`);
    console.log(`A save that fixes it: ${ratioText(fixing, baseline, TARGET)}`);
  });
}
