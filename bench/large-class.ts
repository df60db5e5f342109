import path from "node:path";
import { CLASS_SIZE, gradeClass } from "./support/graded-class";
import { makeClass } from "./support/made-class";
import { inScratch } from "./support/measure";

const TIMES_AS_MANY = 10;
const TARGET = { time: 11, memory: 1.5 };

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const classOf = (size: number) => makeClass(path.join(scratch, `class-${size}`), size);
    const usual = await gradeClass(scratch, classOf(CLASS_SIZE));
    const large = await gradeClass(scratch, classOf(TIMES_AS_MANY * CLASS_SIZE));
    const [time, memory] = [large.seconds / usual.seconds, large.megabytes / usual.megabytes];
    console.log(
      `${time.toFixed(1)} times the time (target: at most ${TARGET.time}), and ` +
        `${memory.toFixed(2)} times the memory (target: at most ${TARGET.memory})`,
    );
  });
}
