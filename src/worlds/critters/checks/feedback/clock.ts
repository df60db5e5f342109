import { failed, type Verdict } from "../../../../grading/verdict";
import type { Trace } from "../../../../species/protocol/trace";

export const CLOCK_REPEATS =
  "Many moves happen in one millisecond, so they all get the same number. Use a random generator with no seed.";

/** A critter that seeds a generator in a field reads the clock fewer times than this. */
const MANY_READS = 4;

function choosesByClock({ scenario, clockReads, seedings, draws }: Trace): boolean {
  const many = MANY_READS * scenario.critters;
  return clockReads >= many && (draws === 0 || seedings >= many);
}

/** For a colour or text whose odds are wrong, the verdict that blames the clock, if that is the cause. */
export function clockVerdict(subject: string, traces: readonly Trace[]): Verdict | undefined {
  if (!traces.some(choosesByClock)) return undefined;
  const message = `${subject} is not chosen at random.\nIt reads the clock for every choice. ${CLOCK_REPEATS}`;
  return failed(message, { diagnosis: "clock-seeded" });
}
