import path from "node:path";
import { courseWay } from "./support/course-way";
import { CLASS_SIZE, compareClass } from "./support/graded-class";
import { makeClass } from "./support/made-class";
import { inScratch } from "./support/measure";

/** `flags` are for `grade`, and `times` is the target. */
export function compare2009Class(flags: readonly string[], times: number): Promise<void> {
  return inScratch(async (scratch) => {
    const made = makeClass(path.join(scratch, "class"), CLASS_SIZE);
    await compareClass(scratch, made, await courseWay(scratch), { flags, times });
  });
}

export function run(): Promise<void> {
  return compare2009Class([], 20);
}
