import { CLASS_SIZE, gradeClass } from "./class";
import { inScratch } from "./support/measure";

const TIMES_AS_MANY = 10;
const TARGET = { time: 11, memory: 1.5 };

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    const usual = await gradeClass(scratch, CLASS_SIZE);
    const large = await gradeClass(scratch, TIMES_AS_MANY * CLASS_SIZE);
    const [time, memory] = [large.seconds / usual.seconds, large.megabytes / usual.megabytes];
    console.log(
      `${time.toFixed(1)} times the time (target: at most ${TARGET.time}), and ` +
        `${memory.toFixed(2)} times the memory (target: at most ${TARGET.memory})`,
    );
  });
}
