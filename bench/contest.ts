import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { ContestResult } from "../src/contest/result";
import { inScratch, MAIN, measure } from "./support/measure";

export const ENTRIES = Number(process.env.BENCH_ENTRIES ?? 100);
const [WORLDS, ROUNDS] = [10, 1000];
/** The baseline shares nothing between entries, so its time is scaled up from this many. */
const BASELINE_SAMPLE = Math.min(ENTRIES, 5);

const HUSKY = path.join(__dirname, "../student-submissions/all-correct-java/Husky.java");

/** No two are alike: they rest at different times, and half of them draw random numbers. */
export function writeHusky(folder: string, index: number): string {
  const stamina = index % 2 === 0 ? `${1 + index / 2}` : `1 + (int) (Math.random() * ${index + 1})`;
  mkdirSync(folder, { recursive: true });
  const source = readFileSync(HUSKY, "utf8").replaceAll("stamina = 2", `stamina = ${stamina}`);
  writeFileSync(path.join(folder, "Husky.java"), source);
  return folder;
}

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const work = path.join(scratch, "class");
    const folders = Array.from({ length: ENTRIES }, (_, index) =>
      writeHusky(path.join(work, `student-${index}`), index),
    );
    const secondsOf = async (...args: string[]): Promise<number> => {
      const { code, seconds } = await measure(process.execPath, [MAIN, ...args], scratch);
      if (code !== 0) throw new Error(`${args[0]} ended with exit code ${code}.`);
      return seconds;
    };
    // This builds the Java host, which happens once on a machine.
    await secondsOf("simulate", "--from", folders[0], "--rounds", "1");

    const length = ["--worlds", `${WORLDS}`, "--rounds", `${ROUNDS}`];
    const seconds = await secondsOf("contest", work, ...length);
    const stored = readFileSync(path.join(scratch, "reports/contest.json"), "utf8");
    const { ranking } = JSON.parse(stored) as ContestResult;
    if (ranking.some(({ reason }) => reason)) throw new Error("An entry did not play every world.");
    console.log(
      `${ranking.length} Java Huskies against the standard animals, ${WORLDS} worlds of ` +
        `${ROUNDS} rounds each, with reports: ${seconds.toFixed(1)} s`,
    );

    let baseline = 0;
    for (const folder of folders.slice(0, BASELINE_SAMPLE)) {
      baseline += (await secondsOf("simulate", "--from", folder, ...length)) / BASELINE_SAMPLE;
    }
    baseline *= ENTRIES;
    console.log(
      `simulate on each in turn: ${baseline.toFixed(1)} s (scaled from ${BASELINE_SAMPLE})`,
    );
    console.log(`${(baseline / seconds).toFixed(1)} times the baseline`);
  });
}
